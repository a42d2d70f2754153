// Measures a suite, by reading it and by running it.
import path from 'node:path';
import { SetupError } from '../config/errors.ts';
import { loadSettings } from '../config/settings.ts';
import type { Listing } from '../hook/protocol.ts';
import { Trials } from '../proof/repeat.ts';
import type { Redactor } from '../redaction/redact.ts';
import { createOutputDirectory } from '../report/run-directory.ts';
import { CONFIG_NAMES, findPlaywright } from '../runner/installation.ts';
import { PlaywrightSession } from '../runner/session.ts';
import { silentProgress, type Progress } from '../runtime/progress.ts';
import { SourceProject } from '../source/project.ts';
import { diskTree } from '../source/tree.ts';
import { plural } from '../text/markdown.ts';
import { findRepository, relativeTo } from '../workspace/git.ts';
import { projectRedactor } from '../workspace/redactor.ts';
import { assemble } from './assemble.ts';
import { changesSince, reachedBy, type Changes } from './changed.ts';
import { measureSuite } from './measure.ts';
import { writeAudit, type AuditFiles } from './output.ts';
import { Part, resolvePaths } from './part.ts';
import { Phases } from './phases.ts';
import { startOf } from './places.ts';
import { SuiteReader } from './reader.ts';
import type { AuditReport } from './report.ts';
import { focusRemovals, guessSuite, listedSuite, overlayOf, type Guess, type Narrow, type SuiteTest } from './suite.ts';

const DEFAULT_RUNS = 10;
const MAX_RUNS = 1000;

export interface AuditOptions {
  /** The Playwright project. */
  cwd: string;
  config?: string;
  out?: string;
  runs?: number;
  /** Only read the tests. */
  static?: boolean;
  /** Only the tests that the changes since this git ref reach. */
  changed?: string;
  /** Only the tests in these files and folders, or that use them. They start at the current folder, or at `cwd`. */
  paths?: string[];
  /** Only the tests in these files, and the findings in them. They start at the repository's root. */
  files?: string[];
  progress?: Progress;
  signal?: AbortSignal;
}

export interface AuditResult {
  report: AuditReport;
  files: AuditFiles;
}

interface Audit extends AuditOptions {
  root: string;
  directory: string;
  /** From the repository's root. */
  configFile: string | undefined;
  reader: SuiteReader;
  guess: Guess;
  changes: Changes | undefined;
  part: Part | undefined;
  narrow: Narrow;
  redactor: Redactor;
  privateSelectors: string[];
  progress: Progress;
}

type Outcome = ReturnType<typeof assemble> & { patch?: string };

function findConfigFile(project: SourceProject, root: string, directory: string, config?: string): string | undefined {
  if (config) return relativeTo(root, findPlaywright(directory, config).configFile!);
  return CONFIG_NAMES.map((name) => relativeTo(root, path.join(directory, name))).find(
    (file) => project.tree.read(file) !== undefined,
  );
}

/** The tests to audit, and the files whose own findings count. */
function scopeOf<Test extends SuiteTest>(
  audit: Audit,
  read: Test[],
  specs: string[],
): { tests: Test[]; files: Set<string> } {
  const { changes, reader, configFile, directory, part, files: chosen } = audit;
  const all = part?.testsAmong(read) ?? read;
  if (!all.length) {
    throw new SetupError(`There are no Playwright tests to audit in ${directory}.`, {
      reason:
        specs.flatMap((spec) => reader.readFile(spec).unseen).map(({ what, reason }) => `${what}: ${reason}`)[0] ??
        'No spec file declares a test.',
      remedy: 'Pass the folder that holds the Playwright config as --cwd, or the config as --config.',
    });
  }
  const files = [...new Set([...specs, ...all.map(({ spec }) => spec)])]
    .flatMap((spec) => [...reader.project.importClosure(spec)])
    .filter((file) => part?.holds(file) ?? true);
  if (chosen) return { tests: all.filter(({ spec }) => chosen.includes(spec)), files: new Set(chosen) };
  if (!changes || changes.has(configFile ?? '')) return { tests: all, files: new Set(files) };
  return { tests: reachedBy(changes, all, reader), files: new Set(files.filter((file) => changes.has(file))) };
}

function assertListed({ errors, tests }: Listing): void {
  if (tests.length || errors.every((error) => error.includes('No tests found'))) return;
  throw new SetupError('Playwright cannot load the tests.', {
    reason: errors.join('\n').slice(0, 2000),
    remedy: 'Mend that, or make a static audit, which reads the tests and runs none.',
  });
}

/** Playwright is asked for its list only where the source cannot tell it, and is done without if it cannot answer. */
async function auditByReading(audit: Audit): Promise<Outcome> {
  const { reader, guess, root, directory, config, signal } = audit;
  const unlisted = (reason?: string): Outcome => {
    const place = startOf(audit.configFile ?? guess.specs[0] ?? '');
    const unseen = reason ? [{ kind: 'test' as const, place, what: "Playwright's list of tests", reason }] : [];
    return assemble({ reader, unseen, ...scopeOf(audit, guess.tests, guess.specs) });
  };
  if (guess.isExact) return unlisted();

  let session: PlaywrightSession | undefined;
  let listing: Listing;
  try {
    session = new PlaywrightSession(findPlaywright(directory, config), { redactor: audit.redactor, signal });
    listing = await session.list();
    assertListed(listing);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return unlisted(`${error.message} Tests were found by their file names, and computed titles are shown as written.`);
  } finally {
    await session?.close();
  }
  // Each browser lists the same test again.
  const named = (await listedSuite(reader, root, listing, audit.narrow)).map(
    (test) => [JSON.stringify([test.spec, test.titlePath]), test] as const,
  );
  return assemble({ reader, unseen: [], ...scopeOf(audit, [...new Map(named).values()], []) });
}

async function auditByRunning(audit: Audit): Promise<Outcome> {
  const { reader, root, directory, config, guess, progress, redactor, privateSelectors, signal } = audit;
  const session = new PlaywrightSession(findPlaywright(directory, config), { privateSelectors, redactor, signal });
  try {
    let listing: Listing = await session.list();
    const specs = new Set([...guess.allSpecs, ...listing.tests.map(({ file }) => relativeTo(root, file))]);
    const unfocus = focusRemovals(reader, [...specs]);
    const overlay = overlayOf(root, reader.project, unfocus);
    if (unfocus.length) listing = await session.run({ args: ['--list'], overlay });
    assertListed(listing);
    const scope = scopeOf(audit, await listedSuite(reader, root, listing, audit.narrow), []);
    if (!scope.tests.length) return assemble({ reader, unseen: [], ...scope });

    progress.info(`${plural(scope.tests.length, 'test')} to run, with retries off`);
    const bench = { trials: new Trials(session, overlay), phases: new Phases(progress), listing };
    const runs = audit.runs ?? DEFAULT_RUNS;
    const measurement = await measureSuite(bench, scope.tests, { root, reader, runs, redactor, unfocus });
    return { ...assemble({ reader, unseen: [], measurement, ...scope }), patch: measurement.patch };
  } finally {
    await session.close();
  }
}

export function assertRuns(runs: number = DEFAULT_RUNS): void {
  if (Number.isInteger(runs) && runs >= 1 && runs <= MAX_RUNS) return;
  throw new SetupError(`Cannot repeat the tests ${runs} times.`, {
    reason: `The number of runs is a whole number from 1 to ${MAX_RUNS}.`,
    remedy: `Choose one of those, or leave it out for ${DEFAULT_RUNS}.`,
  });
}

/** Leaves the project as it is, and writes the report in all its forms to the output folder. */
export async function runAudit(options: AuditOptions): Promise<AuditResult> {
  const { progress = silentProgress, changed } = options;
  assertRuns(options.runs);
  const { root, directory, commit } = findRepository(options.cwd);
  const { redact } = loadSettings(root);
  const redactor = projectRedactor({ root, directory }, { redact });
  const changes = changed === undefined ? undefined : changesSince(root, changed);
  const reader = new SuiteReader(new SourceProject(diskTree(root)));
  const configFile = findConfigFile(reader.project, root, directory, options.config);
  const paths = options.paths?.length ? resolvePaths(options.paths, { root, directory }) : undefined;
  const part = paths && new Part(paths, reader);
  const narrow: Narrow = (specs) => part?.specsAmong(specs) ?? specs;
  // A folder that cannot be written is better known before the runs than after them.
  if (options.out) createOutputDirectory(directory, options.out);

  progress.step('Reading the tests');
  await reader.prepare(options.files ?? []);
  const guess = await guessSuite(reader, relativeTo(root, directory), configFile, narrow);
  const context = { root, directory, configFile, reader, guess, changes, redactor, privateSelectors: redact.selectors };
  const audit: Audit = { ...options, ...context, part, narrow, progress };
  const { patch = '', ...outcome } = await (options.static ? auditByReading(audit) : auditByRunning(audit));

  const report = redactor.value<AuditReport>({
    format: 'restitch-audit',
    version: 1,
    createdAt: new Date().toISOString(),
    commit,
    changed,
    paths,
    ...outcome,
  });
  const folder = createOutputDirectory(directory, options.out).path;
  return { report, files: writeAudit(folder, report, patch, reader.project.tree) };
}
