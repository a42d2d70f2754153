import type { DetailedRun } from '../../github/workflow-runs.ts';
import { explain, type Services, type SlashCommand } from '../command.ts';
import type { Reply } from '../reply.ts';
import { showResult } from './result.ts';

export async function completeReply(
  { github, history }: Services,
  command: SlashCommand,
  reply: Reply,
  run: DetailedRun,
): Promise<void> {
  const context = { github, history, command, issue: reply.issue, run };
  const text = await (command.finish?.(context) ?? showResult(context)).catch(
    (error: unknown) => `${explain(error, command)} [Run](${run.html_url})`,
  );
  await reply.write(text, { stage: 'done', command: command.name, run: run.id, attempt: run.run_attempt });
}
