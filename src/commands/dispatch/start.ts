import { isRefusal, unlessMissing } from '../../github/errors.ts';
import { dispatchWorkflow } from '../../github/workflow-runs.ts';
import { readSettings } from '../../publish/settings.ts';
import { isFork } from '../../publish/target.ts';
import { code, prose } from '../../publish/text/parts.ts';
import { openPull, Refusal, type CommandContext, type SlashCommand } from '../command.ts';
import { completeReply } from './complete.ts';
import { findRunFor, requestInput } from './runs.ts';

/** Inputs that are undefined are not sent, so a workflow declares only those that its team uses. */
export type Inputs = Record<string, string | undefined>;

function branchOfPull(context: CommandContext): string {
  const pull = openPull(context);
  if (!isFork(pull)) return pull.head.ref;
  throw new Refusal(
    "Restitch does not run a fork's code, because a dispatched workflow has this repository's secrets. Review the change, push it to a branch here, and ask on that pull request.",
  );
}

function refusalFor(error: unknown, workflow: string, branch: string): unknown {
  if (!isRefusal(error, 404, 422)) return error;
  const file = code(`.github/workflows/${workflow}`);
  return new Refusal(
    `GitHub would not start ${file}: ${prose(error.reason)}\n\nIt must be on the default branch and on ${code(branch)}, run on \`workflow_dispatch\`, and declare the inputs that docs/guides/slash-commands.md in Restitch lists. The setting \`commands.workflow\` names the file.`,
  );
}

/** Starts the command workflow on the pull request's branch or the default one, and leaves the reply waiting for it. */
export async function dispatch(context: CommandContext, command: SlashCommand, given: Inputs): Promise<undefined> {
  const { github, request, reply } = context;
  const repository = await github.getRepository();
  const branch = context.pull ? branchOfPull(context) : repository.default_branch;
  const { workflow } = (await readSettings(github, repository)).commands;
  const subject = `\`${command.name}\` on ${code(branch)}`;

  // The reply comes first. Finding it later means that a crash may have hidden a run which did start.
  const earlier = reply.state && (await unlessMissing(findRunFor(github, workflow, request)));
  if (earlier?.status === 'completed') {
    await completeReply(context, command, reply, earlier);
    return undefined;
  }
  await reply.write(`Starting ${subject}.`, { stage: 'working', command: command.name });

  const entries = Object.entries({ ...given, command: command.name, request: requestInput(request) });
  const inputs = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  const run =
    earlier?.id ??
    (await dispatchWorkflow(github, { workflow, branch, inputs }).catch((error: unknown) => {
      throw refusalFor(error, workflow, branch);
    }));
  const link = `${repository.html_url}/actions/${run ? `runs/${run}` : `workflows/${workflow}`}`;
  await reply.write(`Running ${subject}. The result will appear here. [Run](${link})`, {
    stage: 'waiting',
    command: command.name,
    run,
  });
  return undefined;
}
