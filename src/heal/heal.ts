// read → classify → recall → probe → propose → check → verify → grade → report
import fs from 'node:fs';
import path from 'node:path';
import { describeError, SetupError } from '../config/errors.ts';
import { loadSettings } from '../config/settings.ts';
import { VERSION } from '../config/version.ts';
import type { Redactor } from '../redaction/redact.ts';
import { REPORT_VERSION, type HealReport } from '../report/heal-report.ts';
import { createOutputDirectory } from '../report/run-directory.ts';
import { createPathMapper, findLocalConfig } from '../results/locate.ts';
import { hasFailed, readResults, type RunResults } from '../results/read.ts';
import { argumentsFor } from '../runner/arguments.ts';
import { findPlaywright } from '../runner/installation.ts';
import { PlaywrightSession } from '../runner/session.ts';
import { describeLeftovers, type Leftovers } from '../runner/tidy.ts';
import { MAX_SILENT_MINUTES } from '../runner/watchdog.ts';
import type { Progress } from '../runtime/progress.ts';
import { writeFileAtomically, writeJson } from '../runtime/write-file.ts';
import { SourceProject } from '../source/project.ts';
import { diskTree } from '../source/tree.ts';
import { oneLine } from '../text/markdown.ts';
import { findRepository, relativeTo } from '../workspace/git.ts';
import { projectRedactor } from '../workspace/redactor.ts';
import { explainInHeal } from './explain/in-heal.ts';
import { runSuite, type FirstRun } from './first-run.ts';
import { investigate, type Findings } from './investigate.ts';
import { lockProject } from './lock.ts';
import { applyChanges, patchesOf, type Patches } from './output/patches.ts';
import { inFeatureFile, isSettled, testRecord } from './output/records.ts';
import { notesOnResults, summaryOf } from './output/summary.ts';
import { readBaselines } from './recall/recall.ts';
import { learnVariables } from './secrets.ts';
import { isBroken, isSuspect, otherCode } from './subjects.ts';

export interface HealOptions extends FirstRun {
  cwd: string;
  config?: string;
  /** Playwright reports. Without any, the suite is run first. */
  results?: string[];
  baseline?: string;
  base?: string;
  out?: string;
  /** Write the edits of fix.patch to the project. */
  apply?: boolean;
  /** False forbids model calls. */
  model: boolean;
  /** Where the model's key is read from. */
  env?: NodeJS.ProcessEnv;
  ci?: HealReport['ci'];
  progress: Progress;
}

export interface HealResult {
  report: HealReport;
  directory: string;
  patches: Patches;
}

const NOTHING_TO_REPAIR: Findings = {
  causes: [],
  runs: [],
  notes: [],
  stories: new Map(),
  recall: { source: 'none', detail: 'No test failed on a locator.' },
};

/** A report of other code must never read as "all is well". */
function assertSameProject(results: RunResults, localFile: (file: string) => string | undefined): void {
  const telling = results.tests.some(isBroken) ? results.tests.filter(isBroken) : results.tests;
  if (telling.length && !telling.some(({ file }) => localFile(file)))
    throw otherCode(`It names ${telling[0]!.file}, which is not here.`);
}

function writeOutput(
  directory: string,
  report: HealReport,
  redactor: Redactor,
  read: (file: string) => string,
): Patches {
  const patches = patchesOf(report.causes, read);
  writeFileAtomically(path.join(directory, 'fix.patch'), patches.fix);
  writeFileAtomically(path.join(directory, 'review.patch'), patches.review);
  writeFileAtomically(path.join(directory, 'summary.md'), redactor.text(summaryOf(report, patches)));
  // Pages were saved before the later tests had shown all of their secrets.
  for (const page of new Set(
    report.causes.flatMap(({ attempts }) => attempts.flatMap((attempt) => attempt.page ?? [])),
  )) {
    writeFileAtomically(path.join(directory, page), redactor.text(fs.readFileSync(path.join(directory, page), 'utf8')));
  }
  writeJson(path.join(directory, 'report.json'), report);
  return patches;
}

export async function heal(options: HealOptions): Promise<HealResult> {
  const started = new Date();
  const { progress, env = process.env } = options;
  const repository = findRepository(options.cwd);
  const settings = loadSettings(repository.root);
  const redactor = projectRedactor(repository, settings, { ...process.env, ...env });
  const given = options.results?.length ? await readResults(options.results) : undefined;
  if (given) assertSameProject(given, createPathMapper(given, repository));
  const tree = diskTree(repository.root);

  const leftovers: Leftovers[] = [];
  let findings = NOTHING_TO_REPAIR;
  let output: ReturnType<typeof createOutputDirectory> | undefined;
  async function runAndInvestigate(): Promise<RunResults> {
    let results = given;
    const project = findPlaywright(
      repository.directory,
      options.config ?? (given && findLocalConfig(given, repository)),
    );
    const baselines = readBaselines(repository.directory, options.baseline, (message) => progress.warn(message));
    const unlock = lockProject(project.configFile ?? project.directory);
    const session = new PlaywrightSession(project, {
      args: argumentsFor('manner', options.args),
      privateSelectors: settings.redact.selectors,
      redactor,
      // The budget must end a hanging test first, because it keeps what is proven.
      silentMinutes: Math.max(MAX_SILENT_MINUTES, settings.heal.maxMinutes),
    });
    try {
      results ??= await runSuite(session, progress, redactor, options);
      output = createOutputDirectory(repository.directory, options.out);
      if (results.tests.some(isSuspect))
        findings = await investigate({
          options,
          repository,
          settings,
          redactor,
          session,
          tree,
          results,
          baselines,
          out: output.path,
        });
    } finally {
      await session.close();
      unlock();
    }
    leftovers.push(session.leftovers());
    return results;
  }
  /** A wrong value can be reported from the results alone, on a machine where the tests cannot run. */
  async function reportAsGiven(error?: unknown): Promise<RunResults> {
    if (!given || (error && (!(error instanceof SetupError) || given.tests.some(isBroken)))) throw error;
    const why = error instanceof SetupError ? oneLine(describeError(error)) : undefined;
    if (why)
      findings = {
        ...findings,
        notes: [`The failed tests could not be run again, to look for a dead locator. ${why}`],
      };
    await learnVariables(given, repository, options.config, redactor);
    return given;
  }
  const results = await (!given || given.tests.some(isSuspect)
    ? runAndInvestigate().catch(reportAsGiven)
    : reportAsGiven());
  output ??= createOutputDirectory(repository.directory, options.out);
  const deadline = started.getTime() + settings.heal.maxMinutes * 60_000;
  const brief = { results, repository, settings, redactor, options, deadline };
  leftovers.push(...(await explainInHeal(brief, (test) => isSettled(test, findings.stories.get(test)))));

  const localFile = createPathMapper(results, repository);
  const placeOf = (file: string): string | undefined => {
    const local = localFile(file);
    return local && relativeTo(repository.root, local);
  };
  const { causes, runs, recall, usage, stories } = findings;
  const source = new SourceProject(tree);
  const report: HealReport = {
    format: 'restitch-report',
    version: REPORT_VERSION,
    id: output.id,
    createdAt: started.toISOString(),
    durationMs: Date.now() - started.getTime(),
    restitchVersion: VERSION,
    playwrightVersion: results.playwrightVersion,
    directory: relativeTo(repository.root, repository.directory) || '.',
    commit: repository.commit,
    branch: repository.branch,
    shard: results.shard,
    missingShards: results.isPartial ? results.missingShards : undefined,
    ci: options.ci,
    ...redactor.value({
      recall,
      runError: results.runError && { category: results.runError.category, message: results.runError.message },
      notes: [
        ...notesOnResults(results, options),
        ...findings.notes,
        ...describeLeftovers(leftovers, repository.root, output.path),
      ],
    }),
    tests: results.tests.map((test) =>
      inFeatureFile(source, testRecord(test, stories.get(test), causes, placeOf, redactor)),
    ),
    causes,
    runs,
    usage,
  };
  const patches = writeOutput(output.path, report, redactor, (file) => tree.read(file) ?? '');
  if (options.apply) applyChanges(repository.root, patches.fixChanges, path.join(output.path, 'fix.patch'));
  return {
    report,
    directory: output.path,
    patches: { ...patches, fix: redactor.text(patches.fix), review: redactor.text(patches.review) },
  };
}

/** Whether the suite would still be red: with fix.patch if it was applied, and without it otherwise. */
export function failuresRemain({ tests, runError, missingShards }: HealReport, isApplied: boolean): boolean {
  const isRed = (test: HealReport['tests'][number]): boolean =>
    test.outcome === 'healed'
      ? !isApplied
      : hasFailed({ ...test, rule: '' }) || (test.outcome === 'not-run' && test.nextStep !== '');
  return runError !== null || missingShards !== undefined || tests.some(isRed);
}
