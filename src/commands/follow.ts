// For a door that gets no webhook. A run that a workflow's token started sets off no other workflow when it ends, so
// the job that answered the command has to watch it.
import { setTimeout } from 'node:timers/promises';
import { GitHubError } from '../github/errors.ts';
import { getDetailedRun, type DetailedRun } from '../github/workflow-runs.ts';
import { publish } from '../publish/execute.ts';
import { readRunReports } from '../publish/run-reports.ts';
import { readSettings } from '../publish/settings.ts';
import { targetOfRun } from '../publish/target.ts';
import { describeResult } from '../publish/text/account.ts';
import type { Progress } from '../runtime/progress.ts';
import type { Services } from './command.ts';
import { findRunFor } from './dispatch/runs.ts';
import { finishReply } from './finish.ts';
import { Reply, type ReplyState } from './reply.ts';
import type { CommandRequest } from './request.ts';

const FIRST_POLL_MS = 250;
/** A workflow's token has 1,000 requests an hour for the whole repository. */
const SLOWEST_POLL_MS = 30_000;

interface Watch extends Services {
  request: CommandRequest;
  workflow: string;
  waitMinutes: number;
  deadline: number;
  progress: Progress;
}

/** The run once it has ended, or as it was last seen when time ran out. */
async function watchRun(
  { deadline, progress }: Watch,
  look: () => Promise<DetailedRun | undefined>,
): Promise<DetailedRun | undefined> {
  let run: DetailedRun | undefined;
  for (let pause = FIRST_POLL_MS; ; pause = Math.min(pause * 2, SLOWEST_POLL_MS)) {
    try {
      run = await look();
    } catch (error) {
      // A new run may not be readable yet, and an hour is long enough to meet an outage.
      if (!(error instanceof GitHubError && (error.transient || error.status === 404))) throw error;
    }
    if (run?.status === 'completed' || Date.now() >= deadline) return run;
    progress.info(`The run is ${run?.status?.replace('_', ' ') ?? 'not listed yet'}`);
    await setTimeout(pause);
  }
}

async function followDispatch(watch: Watch, id: number | undefined): Promise<void> {
  const { github, request, workflow, waitMinutes } = watch;
  const run = await watchRun(watch, () => (id ? getDetailedRun(github, id) : findRunFor(github, workflow, request)));
  if (run?.status === 'completed') {
    await finishReply(watch, request, run);
    return;
  }
  const reply = await Reply.to(github, request.issue, request.commentId);
  if (reply.state?.stage !== 'waiting') return;
  const subject = run ? `[The run](${run.html_url}) had not ended` : 'The run had not appeared';
  await reply.write(
    `${subject} when \`commands.waitMinutes\` (${waitMinutes}) ran out, so its result is not shown here.`,
    reply.state,
  );
}

async function followRerun(watch: Watch, { id, attempt }: { id: number; attempt: number }): Promise<void> {
  const { github, waitMinutes, progress } = watch;
  const run = await watchRun(watch, async () => {
    const latest = await getDetailedRun(github, id);
    return latest.run_attempt >= attempt ? latest : undefined;
  });
  if (run?.status !== 'completed') {
    return progress.warn(`Run ${id} outlasted commands.waitMinutes (${waitMinutes}), so it was not published.`);
  }
  const { reports, ...rest } = await readRunReports(github, run);
  const target = await targetOfRun(github, run);
  const result = await publish(github, { target, reports: reports.map(({ report }) => report), ...rest, progress });
  for (const line of describeResult(result)) progress.step(line);
}

/** Waits for what a command started: completes the reply to a dispatch, and publishes a re-run. */
export async function followCommand(
  services: Services,
  request: CommandRequest,
  { stage, run, reruns = [] }: ReplyState,
  progress: Progress,
): Promise<void> {
  if (stage !== 'waiting' && !reruns.length) return;
  const { github } = services;
  const { commands } = await readSettings(github, await github.getRepository());
  const watch = { ...services, ...commands, request, progress, deadline: Date.now() + commands.waitMinutes * 60_000 };
  progress.step('Waiting for the run that the command started');
  if (stage === 'waiting') await followDispatch(watch, run);
  for (const rerun of reruns) await followRerun(watch, rerun);
}
