import { answerCommand, receiveCommand } from '../../src/commands/answer.ts';
import { followCommand } from '../../src/commands/follow.ts';
import { requestIn } from '../../src/commands/request.ts';
import { SetupError } from '../../src/config/errors.ts';
import { connectJob } from '../github.ts';
import { readJob } from '../job.ts';
import { actionProgress } from '../log.ts';

/** Slash commands for teams without the App. It holds a write token, so it works through the API and needs no checkout. */
export async function run(): Promise<void> {
  const job = readJob();
  if (job.eventName !== 'issue_comment') {
    throw new SetupError('There is no comment to answer.', {
      reason: `This workflow was started by ${job.eventName || 'no event'}.`,
      remedy: 'Run the slash-command step on issue_comment, as in examples/workflows/slash-commands.yml.',
    });
  }
  const request = requestIn(job.event);
  if (!request) return actionProgress.step('This is not a new comment from a person with a /restitch command.');
  const github = connectJob(job);
  if (!(await receiveCommand(github, request))) return actionProgress.step('The comment has been deleted.');

  const reply = await answerCommand({ github }, request);
  if (reply) await followCommand({ github }, request, reply, actionProgress);
  actionProgress.step(`Answered ${request.commentUrl}`);
}
