import type { GitHub } from '../../github/client.ts';
import { isRefusal } from '../../github/errors.ts';
import type { Pull } from '../../github/schemas.ts';
import { listDetailedRuns, rerunFailedJobs, type DetailedRun } from '../../github/workflow-runs.ts';
import { REPORT_ARTIFACT_PREFIX } from '../../publish/artifact-name.ts';
import { prose, shortSha } from '../../publish/text/parts.ts';
import { openPull, Refusal, type SlashCommand } from '../command.ts';

/** A re-run keeps the first run's privileges, so `pull_request_target`, which has secrets for a fork, is not here. */
const EVENTS = ['pull_request', 'push'];

const linkTo = ({ name, html_url }: DetailedRun): string => `[${prose(name ?? 'Run', 100)}](${html_url})`;

/** Each workflow's latest run on the head. */
async function latestRuns(github: GitHub, { head }: Pull): Promise<DetailedRun[]> {
  const runs = (await listDetailedRuns(github, head.sha))
    .filter(
      (run) => EVENTS.includes(run.event) && run.head_branch === head.ref && run.head_repository?.id === head.repo?.id,
    )
    .sort((a, b) => a.id - b.id);
  return [...new Map(runs.map((run) => [run.workflow_id, run])).values()];
}

/** Where it is plain which workflows heal, a failed build or preview is left alone. */
async function thoseThatHeal(github: GitHub, runs: DetailedRun[]): Promise<DetailedRun[]> {
  const reporting: DetailedRun[] = [];
  for (const run of runs) {
    if ((await github.listArtifacts(run.id)).some(({ name }) => name.startsWith(REPORT_ARTIFACT_PREFIX)))
      reporting.push(run);
  }
  return reporting.length ? reporting : runs;
}

async function rerun(github: GitHub, run: DetailedRun): Promise<void> {
  try {
    await rerunFailedJobs(github, run.id);
  } catch (error) {
    if (!isRefusal(error, 403) || /not accessible/i.test(error.reason)) throw error;
    throw new Refusal(
      `GitHub would not re-run ${linkTo(run)}: ${prose(error.reason)}\n\nA push to the branch starts a new run.`,
    );
  }
}

export const heal: SlashCommand = {
  name: 'heal',
  usage: '',
  description: 'Re-runs the failed jobs, and so their heal step.',
  where: 'pull',
  async run(context) {
    const { github, request, reply } = context;
    const pull = openPull(context);
    const runs = await latestRuns(github, pull);
    // After a crash, our own re-run is already there.
    const isRestarted = (run: DetailedRun): boolean =>
      run.run_attempt > 1 && Date.parse(run.run_started_at ?? '') >= Date.parse(request.createdAt);
    const wanted = runs.filter(
      (run) => isRestarted(run) || run.conclusion === 'failure' || run.conclusion === 'timed_out',
    );
    const head = shortSha(pull.head.sha);
    if (!wanted.length) {
      const running = runs.filter(({ status }) => status !== 'completed');
      return running.length
        ? `Nothing has failed at ${head} yet. Still running: ${running.map(linkTo).join(', ')}.`
        : `No workflow run failed at ${head}, so there is nothing to heal.`;
    }
    const chosen = await thoseThatHeal(github, wanted);
    for (const run of chosen) if (!isRestarted(run)) await rerun(github, run);
    const text = `Re-running the failed jobs of ${chosen.map(linkTo).join(', ')} at ${head}. The summary comment will show the result.`;
    // Any other token's re-run sets off the publisher when it ends.
    if (!(await github.isWorkflowToken())) return text;
    const reruns = chosen.map((run) => ({ id: run.id, attempt: run.run_attempt + (isRestarted(run) ? 0 : 1) }));
    await reply.write(text, { stage: 'done', reruns });
    return undefined;
  },
};
