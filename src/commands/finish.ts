// Completing a reply when the run that its command dispatched has ended.
import type { DetailedRun } from '../github/workflow-runs.ts';
import { untilSettled } from '../publish/retry.ts';
import type { Services } from './command.ts';
import { completeReply } from './dispatch/complete.ts';
import { requestOfRun } from './dispatch/runs.ts';
import { Reply } from './reply.ts';
import type { CommandRequest } from './request.ts';
import { COMMANDS } from './table/index.ts';

/** False when no reply was waiting for this run. Safe to repeat. */
export async function finishCommand(services: Services, run: DetailedRun): Promise<boolean> {
  const { github } = services;
  const asked = await requestOfRun(github, run);
  return asked !== undefined && finishReply(services, asked, run);
}

export function finishReply(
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
