import { SetupError } from '../config/errors.ts';
import type { GitHub } from '../github/client.ts';
import { GitHubError } from '../github/errors.ts';
import type { Pull } from '../github/schemas.ts';
import type { DetailedRun } from '../github/workflow-runs.ts';
import type { Totals } from '../history/metrics.ts';
import { paragraphs, prose } from '../publish/text/parts.ts';
import type { Reply } from './reply.ts';
import type { CommandRequest } from './request.ts';

/** What the App remembers of the repository. Every command works without it. */
export interface CommandHistory {
  remarksOn(runId: number): Promise<ReadonlyMap<string, string[]>>;
  totalsOfLast(days: number): Promise<Totals>;
}

/** What a door gives to the commands. */
export interface Services {
  github: GitHub;
  history?: CommandHistory;
}

export interface CommandContext extends Services {
  request: CommandRequest;
  args: string[];
  /** Undefined on an issue. */
  pull: Pull | undefined;
  reply: Reply;
  commands: readonly SlashCommand[];
}

export interface FinishedContext extends Services {
  command: SlashCommand;
  /** Where the command was given. */
  issue: number;
  run: DetailedRun;
}

export interface SlashCommand {
  name: string;
  /** What may follow the name, such as `[id]`. Empty when nothing may. */
  usage: string;
  description: string;
  where: 'pull' | 'issue' | 'both';
  /** Gives the reply as Markdown, or nothing when it has written the reply itself. It runs again after a crash. */
  run(context: CommandContext): Promise<string | undefined> | string;
  /** Acts on the run that it dispatched, and gives the reply. The default shows the run's result. It too may run again. */
  finish?(context: FinishedContext): Promise<string>;
}

/** A command that cannot be carried out as it was given. The message is the reply, as Markdown. */
export class Refusal extends Error {}

/** The arguments are not as `usage` says. The message is Markdown. */
export class UsageError extends Refusal {}

export const synopsisOf = ({ name, usage }: SlashCommand): string => `\`${`/restitch ${name} ${usage}`.trim()}\``;

export function openPull({ pull }: CommandContext): Pull {
  if (pull?.state !== 'open') throw new Refusal('This pull request is closed.');
  return pull;
}

/** The reply for trouble that would only repeat. Anything else is thrown on, for the door to try again. */
export function explain(error: unknown, command: SlashCommand): string {
  if (error instanceof UsageError) return `${error.message} Write ${synopsisOf(command)}.`;
  if (error instanceof Refusal) return error.message;
  if (!(error instanceof SetupError) || (error instanceof GitHubError && (error.transient || error.status === 401)))
    throw error;
  const isForbidden = error instanceof GitHubError && error.status === 403;
  const remedy = isForbidden
    ? 'Commands need write permission for actions, contents, issues and pull requests.'
    : error.remedy;
  return paragraphs(
    `**\`/restitch ${command.name}\` could not finish.** ${prose(error.message)}`,
    prose(error.reason),
    prose(remedy),
  );
}
