import type { HealReport } from '../../report/heal-report.ts';
import { plural } from '../../text/markdown.ts';
import { isShallow } from '../../workspace/git.ts';
import { nameOf, type Subject } from '../suite.ts';
import { AppCode } from './app-code.ts';
import { diffSince, guessBase, hunksIn, resolveCommit } from './app-diff.ts';
import type { Baseline } from './baseline.ts';
import { Memory } from './memory.ts';
import { AppNames } from './names.ts';
import { renamesInDiff } from './renames.ts';
import { replayBase, type Replaying } from './replay.ts';

const WITHOUT =
  "Only the locators' own words and the app's code could be used. Run `restitch record` on a green commit to heal more.";
const NO_DIFF = "This clone is too shallow to show the app's diff: fetch two commits (`fetch-depth: 2`).";

export interface Recall {
  memory: Memory;
  names: AppNames;
  told: HealReport['recall'];
}

/** A baseline stores its own counts. The diff, and the counts for a test that it lacks, come from a commit. */
function namesSince(
  { suite: { repository, source } }: Replaying,
  green: string | undefined,
  env: NodeJS.ProcessEnv,
): AppNames {
  const code = new AppCode(repository.root, source);
  const known = green && resolveCommit(repository.root, green);
  const commit = known || guessBase(repository.root, env, code.holds);
  if (!commit) return new AppNames(code);
  const diff = diffSince(repository.root, commit);
  const [renames, hunks] = [renamesInDiff(diff, code.holds), hunksIn(diff, code.holds)];
  return new AppNames(code, { census: code.censusAt(commit), isGuess: !known, renames, hunks });
}

/** What is known of the app as it was, and where that came from. Of `recorded`, the newest comes first. */
export async function recall(
  replaying: Replaying,
  subjects: Subject[],
  recorded: Baseline[],
  { base, env }: { base: string | undefined; env: NodeJS.ProcessEnv },
): Promise<Recall> {
  const { progress } = replaying.runs;
  const baselines = [...recorded];
  const details: string[] = [];
  let memory = new Memory(baselines);
  const [newest] = recorded;
  if (newest)
    details.push(`A baseline of ${plural(memory.size, 'test')}, recorded on ${newest.createdAt.slice(0, 10)}.`);

  const unknown = subjects.filter((subject) => !memory.knows(nameOf(subject)));
  if (base && unknown.length) {
    progress.step(`Replaying ${plural(unknown.length, 'test')} at ${base}`);
    const replayed = await replayBase(replaying, base, unknown);
    if ('problem' in replayed) {
      details.push(`Could not replay ${base}: ${replayed.problem}`);
      progress.warn(details.at(-1)!);
    } else {
      details.push(`${plural(replayed.tests.length, 'test')} passed in a replay at ${replayed.commit?.slice(0, 7)}.`);
      baselines.push(replayed);
      memory = new Memory(baselines);
    }
  }

  const names = namesSince(replaying, base ?? newest?.commit, env);
  const told: Recall['told'] = baselines.length
    ? { source: newest ? 'baseline' : 'base', detail: details.join(' ') }
    : { source: 'none', detail: [details[0] ?? 'There was no baseline.', WITHOUT].join(' ') };
  if (!names.hasBase && isShallow(replaying.suite.repository.root)) told.detail += ` ${NO_DIFF}`;
  return { memory, names, told };
}
