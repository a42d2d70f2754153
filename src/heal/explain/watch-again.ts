// A report does not say what went wrong on the page, so tests whose value the diff does not explain are run once more.
import { SetupError } from '../../config/errors.ts';
import type { Settings } from '../../config/settings.ts';
import type { Listing } from '../../hook/protocol.ts';
import type { Trouble } from '../../hook/troubles.ts';
import type { Redactor } from '../../redaction/redact.ts';
import { createPathMapper, findLocalConfig } from '../../results/locate.ts';
import type { ClassifiedTest, RunResults } from '../../results/read.ts';
import { testKey } from '../../results/test-key.ts';
import { argumentsFor } from '../../runner/arguments.ts';
import { findPlaywright } from '../../runner/installation.ts';
import { howToAllow, isAllowedOrigin } from '../../runner/origins.ts';
import { ranRed, withPredecessors } from '../../runner/selection.ts';
import { PlaywrightSession } from '../../runner/session.ts';
import type { Leftovers } from '../../runner/tidy.ts';
import type { Progress } from '../../runtime/progress.ts';
import { plural, truncateAtSpace } from '../../text/markdown.ts';
import type { Repository } from '../../workspace/git.ts';
import { lockProject } from '../lock.ts';
import { learnTyped } from '../secrets.ts';
import type { Findings } from './wording.ts';

const MAX_TROUBLE_LENGTH = 200;

export interface Watching {
  results: RunResults;
  repository: Repository;
  settings: Settings;
  redactor: Redactor;
  options: { config?: string; args?: string[]; progress: Progress; signal?: AbortSignal };
  /** When the heal's time is up. */
  deadline: number;
}

/** Since the test's last action, and before it. */
interface Seen {
  recent: Trouble[];
  earlier: Trouble[];
}

function troubleOf({ recent, earlier }: Seen): Findings['trouble'] {
  const just = recent.find(({ isGrave }) => isGrave) ?? recent[0];
  const trouble = just ?? earlier.findLast(({ isGrave }) => isGrave);
  return trouble && { text: truncateAtSpace(trouble.text, MAX_TROUBLE_LENGTH), isJustBefore: just !== undefined };
}

/** Whether Restitch may click where this project, and those that it waits on, run. */
function mayRun(name: string, listing: Listing, allowed: string[]): boolean {
  const { baseURL, dependencies = [] } = listing.projects.find((project) => project.name === name) ?? {};
  return (
    (!baseURL || isAllowedOrigin(baseURL, allowed)) && dependencies.every((setup) => mayRun(setup, listing, allowed))
  );
}

async function watch(
  session: PlaywrightSession,
  watching: Watching,
  wanted: [ClassifiedTest, Findings][],
): Promise<void> {
  const { results, repository, settings, redactor } = watching;
  const localFile = createPathMapper(results, repository);
  const listing = await session.list(wanted.map(([{ file }]) => file));
  const findings = new Map(wanted.map(([test, found]) => [testKey({ ...test, file: localFile(test.file) }), found]));
  const tests = listing.tests.filter(
    (test) => findings.has(testKey(test)) && mayRun(test.project, listing, settings.allowedOrigins),
  );
  if (!tests.length) return;

  watching.options.progress.step(`Watching ${plural(tests.length, 'test')} with a wrong value for errors on the page`);
  const seen = new Map<string, Seen>(tests.map(({ id }) => [id, { recent: [], earlier: [] }]));
  const run = await session.run({
    tests: withPredecessors(tests, listing.tests),
    freshServers: true,
    watchActivity: true,
    onTrouble: (id, trouble) => void seen.get(id)?.recent.push(trouble),
    async observer(use, page) {
      if (use.kind !== 'action') return undefined;
      if (!isAllowedOrigin(use.pageUrl, settings.allowedOrigins)) {
        seen.delete(use.test.id);
        return { fail: howToAllow(use.pageUrl) };
      }
      const own = seen.get(use.test.id);
      own?.earlier.push(...own.recent.splice(0));
      await learnTyped(redactor, use, page, use.chain);
      return undefined;
    },
  });
  // What went wrong in a run that ended otherwise explains nothing.
  for (const test of run.tests.filter((one) => ranRed(one) && /expect\(/.test(one.attempts.at(-1)?.error ?? ''))) {
    const [found, own] = [findings.get(testKey(test)), seen.get(test.id)];
    if (found && own) found.trouble = troubleOf(own);
  }
}

/** Adds what it sees to `found`. Where the tests cannot run, the values are explained without. */
export async function watchAgain(
  found: Map<ClassifiedTest, Findings>,
  watching: Watching,
): Promise<Leftovers | undefined> {
  const { results, repository, settings, redactor, options, deadline } = watching;
  const wanted = [...found].filter(([, { isWhole }]) => !isWhole).slice(0, settings.heal.valueSample);
  if (!wanted.length || deadline <= Date.now()) return undefined;
  let unlock: (() => void) | undefined;
  let session: PlaywrightSession | undefined;
  try {
    const project = findPlaywright(repository.directory, options.config ?? findLocalConfig(results, repository));
    unlock = lockProject(project.configFile ?? project.directory);
    const timeIsUp = AbortSignal.timeout(Math.max(1, Math.ceil(deadline - Date.now())));
    session = new PlaywrightSession(project, {
      args: argumentsFor('manner', options.args),
      privateSelectors: settings.redact.selectors,
      redactor,
      signal: options.signal ? AbortSignal.any([options.signal, timeIsUp]) : timeIsUp,
    });
    await watch(session, watching, wanted);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    options.progress.info(`The tests with a wrong value were not run again. ${error.message}`);
  } finally {
    await session?.close();
    unlock?.();
  }
  return session?.leftovers();
}
