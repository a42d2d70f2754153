// A dispatched run belongs to a branch, not to a conversation. Its title, made from the `request` input, leads back.
import type { GitHub } from '../../github/client.ts';
import { listDispatchedRuns, type DetailedRun } from '../../github/workflow-runs.ts';
import type { CommandRequest } from '../request.ts';

type Asked = Pick<CommandRequest, 'issue' | 'commentId'>;

export const requestInput = ({ issue, commentId }: Asked): string => `comment-${issue}-${commentId}`;

/** The command that a run answers. Anyone with write access can start a run with that title, so we must have started it. */
export async function requestOfRun(github: GitHub, run: DetailedRun): Promise<Asked | undefined> {
  const [, issue, commentId] = /\bcomment-(\d{1,9})-(\d{1,15})\b/.exec(run.display_title) ?? [];
  if (!issue || run.event !== 'workflow_dispatch') return undefined;
  const isOurs = run.actor?.login.toLowerCase() === (await github.login()).toLowerCase();
  return isOurs ? { issue: Number(issue), commentId: Number(commentId) } : undefined;
}

export async function findRunFor(
  github: GitHub,
  workflow: string,
  request: CommandRequest,
): Promise<DetailedRun | undefined> {
  for (const run of await listDispatchedRuns(github, workflow, request.createdAt)) {
    if ((await requestOfRun(github, run))?.commentId === request.commentId) return run;
  }
  return undefined;
}
