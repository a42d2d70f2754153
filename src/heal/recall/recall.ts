import fs from 'node:fs';
import { describeError, SetupError } from '../../config/errors.ts';
import type { HealReport } from '../../report/heal-report.ts';
import { plural } from '../../report/markdown.ts';
import type { HealContext, Subject } from '../context.ts';
import { baselineFilesIn, localBaselineFiles, readBaseline, type Baseline } from './baseline.ts';
import { Memory } from './memory.ts';
import { renamesSince } from './renames.ts';
import { replayBase, resolveCommit } from './replay.ts';

const WITHOUT = "Only the locators' own words could be used. Run `restitch record` on a green commit to heal more.";

/** A baseline that was asked for must open. One that merely lies around is passed over if it does not. */
export function readBaselines(
  project: string,
  directory: string | undefined,
  warn: (message: string) => void,
): Baseline[] {
  if (directory === undefined) {
    return localBaselineFiles(project).flatMap((file) => {
      try {
        return [readBaseline(file)];
      } catch (error) {
        warn(describeError(error).replaceAll('\n', ' '));
        return [];
      }
    });
  }
  const stats = fs.statSync(directory, { throwIfNoEntry: false });
  const files = stats?.isFile() ? [directory] : stats ? baselineFilesIn(directory) : [];
  if (files.length) return files.map(readBaseline);
  throw new SetupError(`Found no baseline in ${directory}.`, {
    reason: stats ? 'It holds no baseline-*.json.gz file.' : 'There is no such folder.',
    remedy: 'Pass the folder that `restitch record --out` wrote, or leave --baseline out.',
  });
}

export const nameOf = ({ file, listed }: Subject): { file: string; titlePath: string[]; project: string } => ({
  file,
  titlePath: listed.titlePath,
  project: listed.project,
});

/** Fills the context's memory of the old app, and says where that came from. */
export async function recall(
  context: HealContext,
  subjects: Subject[],
  recorded: Baseline[],
  base: string | undefined,
): Promise<HealReport['recall']> {
  const { repository, progress, source } = context;
  const baselines = [...recorded];
  const details: string[] = [];
  context.memory = new Memory(baselines);
  const newest = baselines.toSorted((a, b) => b.createdAt.localeCompare(a.createdAt))[0];
  if (newest)
    details.push(`A baseline of ${plural(context.memory.size, 'test')}, recorded on ${newest.createdAt.slice(0, 10)}.`);

  const unknown = subjects.filter((subject) => !context.memory.knows(nameOf(subject)));
  if (base && unknown.length) {
    progress.step(`Replaying ${plural(unknown.length, 'test')} at ${base}`);
    const replayed = await replayBase(context, base, unknown);
    if ('problem' in replayed) {
      details.push(`Could not replay ${base}: ${replayed.problem}`);
      progress.warn(details.at(-1)!);
    } else {
      details.push(`${plural(replayed.tests.length, 'test')} passed in a replay at ${replayed.commit?.slice(0, 7)}.`);
      baselines.push(replayed);
      context.memory = new Memory(baselines);
    }
  }

  const since = resolveCommit(repository.root, base ?? newest?.commit ?? '');
  if (since) {
    const testCode = new Set(
      [...new Set(subjects.map(({ file }) => file))].flatMap((file) => [...source.importClosure(file)]),
    );
    context.renames = renamesSince(
      repository.root,
      since,
      (file) => testCode.has(file) || /\.(spec|test)\./.test(file),
    );
  }
  if (!baselines.length) return { source: 'none', detail: [details[0] ?? 'There was no baseline.', WITHOUT].join(' ') };
  return { source: newest ? 'baseline' : 'base', detail: details.join(' ') };
}
