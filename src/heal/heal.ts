// read → classify → recall → probe → propose → check → verify → grade → report
import path from 'node:path';
import { loadSettings } from '../config/settings.ts';
import { VERSION } from '../config/version.ts';
import { REPORT_VERSION, type HealReport } from '../report/heal-report.ts';
import { NEXT_STEP_ONCE_APPLIED } from '../report/outcomes.ts';
import { createPathMapper } from '../results/locate.ts';
import { hasFailed, readResults, type RunResults } from '../results/read.ts';
import { describeLeftovers } from '../runner/tidy.ts';
import { SourceProject } from '../source/project.ts';
import { diskTree } from '../source/tree.ts';
import { findRepository, relativeTo } from '../workspace/git.ts';
import { projectRedactor } from '../workspace/redactor.ts';
import { examine, placesIn } from './examine.ts';
import { explainBehindRepairs, explainInHeal } from './explain/in-heal.ts';
import type { HealOptions, Job } from './options.ts';
import { applyChanges, patchesOf, type Patches } from './output/patches.ts';
import { inFeatureFile, isSettled, testRecord } from './output/records.ts';
import { notesOnResults } from './output/summary.ts';
import { redactPatches, writeOutput } from './output/write.ts';
import { argumentsOfPart } from './part.ts';
import { PhasedProgress } from './progress.ts';
import { lazyBaselines } from './recall/find-baselines.ts';
import { INTERRUPTED } from './runs.ts';
import { isBroken, otherCode } from './subjects.ts';

export type { HealOptions };

export interface HealResult {
  report: HealReport;
  directory: string;
  patches: Patches;
}

/** A report of other code must never read as "all is well". */
function assertSameProject(results: RunResults, localFile: (file: string) => string | undefined): void {
  const telling = results.tests.some(isBroken) ? results.tests.filter(isBroken) : results.tests;
  if (telling.length && !telling.some(({ file }) => localFile(file)))
    throw otherCode(`It names ${telling[0]!.file}, which is not here.`);
}

/**
 * When `signal` aborts, this still resolves, with a report of what was proven by then, and applies nothing. Only while
 * there are no results to report on does it reject, with the signal's reason.
 */
export async function heal(options: HealOptions): Promise<HealResult> {
  const started = new Date();
  const { signal, env = process.env } = options;
  signal?.throwIfAborted();
  const progress = new PhasedProgress(options);
  const repository = findRepository(options.cwd);
  const settings = loadSettings(repository.root);
  const redactor = projectRedactor(repository, settings, { ...process.env, ...env });
  const given = options.results?.length ? await readResults(options.results) : undefined;
  if (given) assertSameProject(given, createPathMapper(given, repository));
  const tree = diskTree(repository.root);
  const source = new SourceProject(tree);
  const baselines = lazyBaselines(repository.directory, options.baseline, (message) => progress.warn(message));
  const job: Job = { options, repository, settings, source, redactor, progress, baselines };
  const { results, findings, output, leftovers } = await examine(job, given);

  progress.enter('explain');
  const deadline = signal?.aborted ? 0 : started.getTime() + settings.heal.maxMinutes * 60_000;
  const brief = { ...job, results, options: { ...options, progress }, deadline };
  leftovers.push(...(await explainInHeal(brief, (test) => isSettled(test, findings.stories.get(test)))));
  explainBehindRepairs(brief, findings.stories);

  const placeOf = placesIn(results, repository);
  const part = argumentsOfPart(options).join(' ');
  const { causes, runs, recall, usage, stories } = findings;
  const report: HealReport = {
    format: 'restitch-report',
    version: REPORT_VERSION,
    id: output.id,
    createdAt: started.toISOString(),
    durationMs: Date.now() - started.getTime(),
    phases: progress.phases,
    interrupted: signal?.aborted || undefined,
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
        ...(part ? [`Only the tests chosen by ${part} were open to repair, and only those are counted.`] : []),
        ...new Set([...findings.notes, ...(signal?.aborted ? [INTERRUPTED] : [])]),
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
  const patches = patchesOf(report.causes, (file) => tree.read(file) ?? '');
  const content = { report, patches, directory: output.path, root: repository.root };
  // If the edits cannot be applied, the folder is whole all the same.
  writeOutput(content, redactor);
  if (options.apply && !report.interrupted && patches.fix) {
    applyChanges(repository.root, patches.fixChanges, path.join(output.path, 'fix.patch'));
    for (const test of report.tests) if (test.outcome === 'healed') test.nextStep = NEXT_STEP_ONCE_APPLIED;
    writeOutput({ ...content, isApplied: true }, redactor);
  }
  return { report, directory: output.path, patches: redactPatches(patches, redactor) };
}

/** Whether the suite would still be red: with fix.patch if it was applied, and without it otherwise. */
export function failuresRemain({ tests, runError, missingShards }: HealReport, isApplied: boolean): boolean {
  const isRed = (test: HealReport['tests'][number]): boolean =>
    test.outcome === 'healed'
      ? !isApplied
      : hasFailed({ ...test, rule: '' }) || (test.outcome === 'not-run' && test.nextStep !== '');
  return runError !== null || missingShards !== undefined || tests.some(isRed);
}
