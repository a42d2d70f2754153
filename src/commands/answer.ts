import { acknowledge, canWrite } from '../github/commenters.ts';
import type { GitHub } from '../github/client.ts';
import { untilSettled } from '../publish/retry.ts';
import { code } from '../publish/text/parts.ts';
import { explain, UsageError, type Services, type SlashCommand } from './command.ts';
import { Reply, type ReplyState } from './reply.ts';
import type { CommandRequest } from './request.ts';
import { helpText } from './table/help.ts';
import { COMMANDS } from './table/index.ts';

const PROBLEMS = {
  several: 'That comment holds more than one command, so none was run. Give each its own comment.',
  'too-long': 'That command is too long, so it was not run.',
};

function misplacement({ name, where }: SlashCommand, { isPull }: CommandRequest): string | undefined {
  if (where === 'both' || (where === 'pull') === isPull) return undefined;
  return `\`/restitch ${name}\` works only on ${where === 'pull' ? 'a pull request' : 'an issue'}.`;
}

async function carryOut(services: Services, request: CommandRequest, reply: Reply): Promise<string | undefined> {
  const { github } = services;
  const { parsed } = request;
  if (!(await canWrite(github, request.author)))
    return 'Restitch takes commands only from people with write access to this repository.';
  if ('problem' in parsed) return PROBLEMS[parsed.problem];
  const command = COMMANDS.find(({ name }) => name === parsed.name);
  if (!command) return `There is no command ${code(parsed.name)}.\n\n${helpText(COMMANDS)}`;
  const misplaced = misplacement(command, request);
  if (misplaced) return misplaced;
  try {
    if (parsed.args.length && !command.usage) throw new UsageError('That command takes no arguments.');
    const pull = request.isPull ? await github.getPull(request.issue) : undefined;
    return await command.run({ ...services, request, args: parsed.args, pull, reply, commands: COMMANDS });
  } catch (error) {
    return explain(error, command);
  }
}

/** The reaction that says a command was seen. False when its comment has been deleted, which takes it back. */
export const receiveCommand = (github: GitHub, { commentId }: CommandRequest): Promise<boolean> =>
  acknowledge(github, commentId);

/** Checks a command, carries it out and replies once, however often it is called. Two calls must not overlap. */
export function answerCommand(services: Services, request: CommandRequest): Promise<ReplyState | undefined> {
  return untilSettled(services.github, async () => {
    const reply = await Reply.to(services.github, request.issue, request.commentId);
    if (reply.state && reply.state.stage !== 'working') return reply.state;
    const text = await carryOut(services, request, reply);
    if (text !== undefined) await reply.write(text, { stage: 'done' });
    return reply.state;
  });
}
