import * as core from '@actions/core';
import { describeError } from '../../src/config/errors.ts';
import type { GitHub } from '../../src/github/client.ts';
import type { WorkflowRun } from '../../src/github/schemas.ts';
import { execute, type PublishResult } from '../../src/publish/execute.ts';
import { plan, type Plan } from '../../src/publish/plan.ts';
import { readRunReports, type RunReport, type RunReports } from '../../src/publish/run-reports.ts';
import { targetOfRun } from '../../src/publish/target.ts';
import { describePlan, describeResult } from '../../src/publish/text/account.ts';
import { paragraphs } from '../../src/publish/text/parts.ts';
import { codeBlock, escapeText } from '../../src/text/markdown.ts';
import { connectJob } from '../github.ts';
import { flagInput, numberInput } from '../inputs.ts';
import { readJob, type Job } from '../job.ts';
import { actionProgress, writeJobSummary } from '../log.ts';

/** With `run-id`, an earlier job of this workflow may have healed that run, and then the reports are here. */
async function findReports(github: GitHub, job: Job, tested: WorkflowRun): Promise<RunReports> {
  const own = await readRunReports(github, tested);
  if (own.reports.length || numberInput('run-id') === undefined || tested.id === job.runId) return own;
  const ours = await readRunReports(github, tested, { holder: await github.getRun(job.runId) });
  return { ...ours, problems: [...own.problems, ...ours.problems] };
}

/** Whatever GitHub refused, the fix is not lost. */
function showTrouble(error: unknown, reports: RunReport[], planned: Plan | undefined): void {
  const patches =
    planned && planned.skipped === undefined
      ? [{ title: 'The proven fix', patch: planned.summary.patch }]
      : reports.map(({ name, files }) => ({
          title: `The patch in ${name}, which could not be checked again`,
          patch: files.get('fix.patch')?.toString(),
        }));
  writeJobSummary(`**Restitch could not publish.** ${escapeText(describeError(error))}`);
  for (const { title, patch } of patches) {
    if (patch) writeJobSummary(`### ${escapeText(title)}\n\n${codeBlock(patch, 'diff')}`);
  }
}

function showResult(result: PublishResult): void {
  const account = describeResult(result);
  for (const line of account) actionProgress.step(line);
  if (result.healPull) core.setOutput('pull-request', result.healPull.number);
  writeJobSummary(paragraphs(result.text, ...account));
  for (const refusal of result.refusals) core.warning(describeError(refusal));
  if (result.refusals.length && flagInput('fail-on-error')) process.exitCode = 1;
}

/** Holds a write token, so it reads everything through the API and needs no checkout. */
export async function run(): Promise<void> {
  const job = readJob();
  const dryRun = flagInput('dry-run');
  const github = connectJob(job);
  const tested = await github.getRun(numberInput('run-id') ?? job.event.workflow_run?.id ?? job.runId);
  const { reports, problems, pages } = await findReports(github, job, tested);
  for (const problem of problems) actionProgress.warn(problem);

  let planned: Plan | undefined;
  try {
    const target = await targetOfRun(github, tested);
    planned = await plan(github, {
      target,
      reports: reports.map(({ report }) => report),
      problems,
      pages,
      progress: actionProgress,
    });
    if (dryRun) writeJobSummary(describePlan(planned));
    else showResult(await execute(github, planned));
  } catch (error) {
    showTrouble(error, reports, planned);
    throw error;
  }
}
