// Completing a reply when the run that its command dispatched has ended.
import { setTimeout } from 'node:timers/promises';
import { getDetailedRun, type DetailedRun } from '../github/workflow-runs.ts';
import { untilSettled } from '../publish/retry.ts';
import { readSettings } from '../publish/settings.ts';
import type { Progress } from '../report/progress.ts';
import type { Services } from './command.ts';
import { completeReply } from './dispatch/complete.ts';
import { findRunFor, requestOfRun } from './dispatch/runs.ts';
import { Reply } from './reply.ts';
import type { CommandRequest } from './request.ts';
import { COMMANDS } from './table/index.ts';

const FIRST_POLL_MS = 1000;
/** A workflow's token has 1,000 requests an hour for the whole repository. */
const SLOWEST_POLL_MS = 30_000;

/** False when no reply was waiting for this run. Safe to repeat. */
export async function finishCommand(services: Services, run: DetailedRun): Promise<boolean> {
  const { github } = services;
  const asked = await requestOfRun(github, run);
  return asked !== undefined && finishReply(services, asked, run);
}

function finishReply(
  services: Services,
  asked: Pick<CommandRequest, 'issue' | 'commentId'>,
  run: DetailedRun,
): Promise<boolean> {
  return untilSettled(services.github, async () => {
    const reply = await Reply.to(services.github, asked.issue, asked.commentId);
    const { command: name, run: awaited = run.id, attempt: shown = 0 } = reply.state ?? {};
    const command = COMMANDS.find((candidate) => candidate.name === name);
    if (!command || awaited !== run.id || shown >= run.run_attempt) return false;
    await completeReply(services, command, reply, run);
    return true;
  });
}

/** For a door that gets no webhook: watches the run, then completes the reply. `runId` is the waiting reply's. */
export async function awaitCommand(
  services: Services,
  request: CommandRequest,
  runId: number | undefined,
  progress: Progress,
): Promise<void> {
  const { github } = services;
  const { workflow, waitMinutes } = (await readSettings(github, await github.getRepository())).commands;
  const deadline = Date.now() + waitMinutes * 60_000;
  for (let pause = FIRST_POLL_MS; ; pause = Math.min(pause * 1.5, SLOWEST_POLL_MS)) {
    const run = runId ? await getDetailedRun(github, runId) : await findRunFor(github, workflow, request);
    if (run?.status === 'completed') {
      await finishReply(services, request, run);
      return;
    }
    if (Date.now() >= deadline) {
      const reply = await Reply.to(github, request.issue, request.commentId);
      if (reply.state?.stage !== 'waiting') return;
      const subject = run ? `[The run](${run.html_url}) had not ended` : 'The run had not appeared';
      return reply.write(
        `${subject} when \`commands.waitMinutes\` (${waitMinutes}) ran out, so its result is not shown here.`,
        reply.state,
      );
    }
    progress.info(`The run is ${run?.status?.replace('_', ' ') ?? 'not listed yet'}`);
    await setTimeout(pause);
  }
}
