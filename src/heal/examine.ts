// Gets the results of a run and, where a locator may be to blame, has them investigated.
import { describeError, SetupError } from '../config/errors.ts';
import { createOutputDirectory } from '../report/run-directory.ts';
import { createPathMapper, findLocalConfig } from '../results/locate.ts';
import type { ClassifiedTest, RunResults } from '../results/read.ts';
import { argumentsFor } from '../runner/arguments.ts';
import { findPlaywright } from '../runner/installation.ts';
import { PlaywrightSession } from '../runner/session.ts';
import type { Leftovers } from '../runner/tidy.ts';
import { MAX_SILENT_MINUTES } from '../runner/watchdog.ts';
import { oneLine } from '../text/markdown.ts';
import { relativeTo, type Repository } from '../workspace/git.ts';
import { mayBeUnconfirmed } from './explain/in-heal.ts';
import { runSuite } from './first-run.ts';
import type { Findings } from './investigate.ts';
import { lockProject } from './lock.ts';
import type { Job } from './options.ts';
import { argumentsOfPart, testsOfPart } from './part.ts';
import { learnVariables } from './secrets.ts';
import { isBroken } from './subjects.ts';
import { worthProbing } from './worth-probing.ts';

export interface Examination {
  /** Of the part that was asked for. */
  results: RunResults;
  findings: Findings;
  output: ReturnType<typeof createOutputDirectory>;
  leftovers: Leftovers[];
}

const nothingToRepair = (notes: string[] = []): Findings => ({
  causes: [],
  runs: [],
  notes,
  stories: new Map(),
  recall: { source: 'none', detail: 'No test failed on a locator.' },
});

/** Where a file of the report is here, from the repository root. */
export function placesIn(results: RunResults, repository: Repository): (file: string) => string | undefined {
  const localFile = createPathMapper(results, repository);
  return (file) => {
    const local = localFile(file);
    return local && relativeTo(repository.root, local);
  };
}

function suspectsIn(job: Job, results: RunResults): ClassifiedTest[] {
  const { source, repository } = job;
  const suspects = worthProbing(results.tests, source, placesIn(results, repository));
  return [...new Set([...suspects, ...mayBeUnconfirmed(job, results)])];
}

async function withoutRunning(job: Job, results: RunResults, notes?: string[]): Promise<Examination> {
  const { repository, options, redactor } = job;
  await learnVariables(results, repository, options.config, redactor);
  const output = createOutputDirectory(repository.directory, options.out);
  return { results, findings: nothingToRepair(notes), output, leftovers: [] };
}

async function byRunning(job: Job, given: RunResults | undefined): Promise<Examination> {
  const { options, repository, settings, redactor, progress } = job;
  const project = findPlaywright(repository.directory, options.config ?? (given && findLocalConfig(given, repository)));
  const baselines = job.baselines();
  const unlock = lockProject(project.configFile ?? project.directory);
  const session = new PlaywrightSession(project, {
    args: argumentsFor('manner', options.args),
    privateSelectors: settings.redact.selectors,
    redactor,
    // The budget must end a hanging test first, because it keeps what is proven.
    silentMinutes: Math.max(MAX_SILENT_MINUTES, settings.heal.maxMinutes),
  });
  let examined: Omit<Examination, 'leftovers'>;
  try {
    const whole = given ?? (await runSuite(session, progress, redactor, options));
    const isPart = given && argumentsOfPart(options).length > 0;
    const results = isPart ? { ...whole, tests: await testsOfPart(session, whole, repository, options) } : whole;
    const output = createOutputDirectory(repository.directory, options.out);
    const suspects = suspectsIn(job, results);
    // Loaded late, to spare a green run its cost.
    const { investigate } = await import('./investigate.ts');
    const findings = suspects.length
      ? await investigate(job, { session, whole, part: results.tests, suspects, baselines, out: output.path })
      : nothingToRepair();
    examined = { results, findings, output };
  } finally {
    await session.close();
    unlock();
  }
  return { ...examined, leftovers: [session.leftovers()] };
}

/** Without `given`, the suite is run first. */
export async function examine(job: Job, given: RunResults | undefined): Promise<Examination> {
  if (!given || argumentsOfPart(job.options).length) return byRunning(job, given);
  if (!suspectsIn(job, given).length) return withoutRunning(job, given);
  try {
    return await byRunning(job, given);
  } catch (error) {
    // A wrong value can be reported from the results alone, on a machine where the tests cannot run.
    if (!(error instanceof SetupError) || given.tests.some(isBroken)) throw error;
    const why = oneLine(describeError(error));
    return withoutRunning(job, given, [`The failed tests could not be run again, to look for a dead locator. ${why}`]);
  }
}
