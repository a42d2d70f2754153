import fs from 'node:fs';
import path from 'node:path';
import * as core from '@actions/core';
import { SetupError } from '../../src/config/errors.ts';
import { heal, type HealOptions, type HealResult } from '../../src/heal/heal.ts';
import { REPORT_ARTIFACT_PREFIX } from '../../src/publish/artifact-name.ts';
import { isHealBranch } from '../../src/publish/branches.ts';
import { findResults } from '../../src/results/find.ts';
import { lastRunStatus } from '../../src/results/last-run.ts';
import { hasFailures, readResults } from '../../src/results/read.ts';
import { HOW_TO_REPORT } from '../../src/results/reported-run.ts';
import { argumentsFor, argumentsToHeal } from '../../src/runner/arguments.ts';
import { interruptible } from '../../src/runtime/signals.ts';
import { codeBlock } from '../../src/text/markdown.ts';
import { annotate } from '../annotations.ts';
import {
  input,
  listInput,
  numberInput,
  pathsInput,
  projectInputs,
  secretInput,
  wordsInput,
  type ProjectInputs,
} from '../inputs.ts';
import { assertMayRunCode, createJobDirectory, readJob, type Job } from '../job.ts';
import { actionProgress, orWarn, writeJobSummary } from '../log.ts';
import { findBase } from '../replay-base.ts';

/** Without `results`, the heal runs tests to get some: those that failed, or else those that `args` choose. */
type TestRun = Pick<HealOptions, 'results' | 'lastFailed' | 'ci'>;

/** Never the whole suite, which may hold projects and shards that this job did not run. Undefined when all is well. */
function resultsOfThisJob(cwd: string): TestRun | undefined {
  const given = pathsInput('results', cwd);
  const results = given.length ? given : findResults(cwd);
  if (results.length) return { results };
  const status = lastRunStatus(cwd);
  if (status === 'passed') return undefined;
  if (status === 'failed') {
    actionProgress.warn(`Found no Playwright report, so the tests that failed run once more. ${HOW_TO_REPORT}`);
    return { lastFailed: true };
  }
  if (input('job-status') === 'failure' && argumentsFor('selection', wordsInput('args')).length) {
    actionProgress.warn(`Found no Playwright report, so the tests that "args" chooses run again. ${HOW_TO_REPORT}`);
    return {};
  }
  throw new SetupError('Found no Playwright report.', {
    reason: `There is no report and no .last-run.json under ${cwd}, so the tests may not have run.`,
    remedy: 'If they did, check "working-directory", or name their JSON, blob or HTML report in "results".',
  });
}

async function findTestRun(job: Job, cwd: string): Promise<TestRun | undefined> {
  const { repository, runId, runAttempt, name, headSha } = job;
  const ci = runId && headSha ? { repository, runId, runAttempt, job: name, headSha } : undefined;
  const id = numberInput('run-id');
  if (id === undefined) {
    const here = resultsOfThisJob(cwd);
    return here && { ...here, ci };
  }
  const { run, results } = await (await import('../failed-run.ts')).fetchFailedRun(job, id, cwd);
  return { results, ci: { repository, runId: id, runAttempt: run.run_attempt, job: name, headSha: run.head_sha } };
}

async function findRecall(job: Job, project: ProjectInputs): Promise<{ baseline?: string; base?: string }> {
  const { restoreBaselines } = await import('../baseline-cache.ts');
  return {
    baseline: await orWarn('No baseline was restored', () => restoreBaselines(job, project)),
    base: findBase(job, project.cwd),
  };
}

/** summary.md links to the files beside it, and a job summary has nothing beside it. */
function withoutFileLinks(markdown: string, { repository, runId }: Job): string {
  const artifacts = `${process.env.GITHUB_SERVER_URL}/${repository}/actions/runs/${runId}#artifacts`;
  return markdown.replace(/^\[([\w ]+)\]\(([\w./-]+)\)$/gm, `$1 is \`$2\` in [the artifact](${artifacts}).`);
}

function show({ report, directory, patches }: HealResult, job: Job): void {
  const fits = writeJobSummary(withoutFileLinks(fs.readFileSync(path.join(directory, 'summary.md'), 'utf8'), job));
  if (!fits && patches.fix) writeJobSummary(`## fix.patch\n\n${codeBlock(patches.fix, 'diff')}`);
  annotate(report);
  core.setOutput('healed', report.tests.filter(({ outcome }) => outcome === 'healed').length);
  core.setOutput('report', path.join(directory, 'report.json'));
  core.setOutput('patch', path.join(directory, 'fix.patch'));
}

/** Never touches the job's status or the working tree: the step that ran the tests has already decided. */
export async function run(): Promise<void> {
  // It stands however this ends, until there is a result to replace it.
  core.setOutput('healed', 0);
  const job = readJob();
  assertMayRunCode(job);
  if (!job.fork && isHealBranch(job.branch)) {
    return actionProgress.step('This is a heal branch, and Restitch does not heal its own work.');
  }
  const key = secretInput('anthropic-api-key', 'ANTHROPIC_API_KEY');
  const project = projectInputs();
  const tested = await findTestRun(job, project.cwd);
  if (!tested) return actionProgress.step('The tests passed, and left no report to upload.');
  const { results } = tested;
  const isGreen = results !== undefined && !hasFailures(await readResults(results));
  const options: HealOptions = {
    ...project,
    ...(isGreen ? {} : await findRecall(job, project)),
    ...tested,
    files: listInput('paths'),
    grep: input('grep'),
    project: listInput('project'),
    args: argumentsToHeal(wordsInput('args')),
    out: createJobDirectory(),
    model: key !== undefined && !job.fork,
    env: { ...process.env, ANTHROPIC_API_KEY: key },
    progress: actionProgress,
  };
  // A job that is cancelled still shows and uploads what was proven.
  await interruptible(async (signal) => {
    const result = await heal({ ...options, signal });
    const { report, directory } = result;
    show(result, job);
    // A green report goes up too: it is what shrinks the comment, and history counts the passes.
    const { uploadDirectory } = await import('../upload.ts');
    core.setOutput('artifact', await uploadDirectory(job, REPORT_ARTIFACT_PREFIX, directory, report.shard?.current));
  });
}
