import { z } from 'zod';
import { REPO, type GitHub } from './client.ts';
import { isRefusal, unlessMissing } from './errors.ts';

/** GitHub folds its other roles into these: maintain is `write`, and triage is `read`. */
export async function canWrite(github: GitHub, username: string): Promise<boolean> {
  const route = `GET ${REPO}/collaborators/{username}/permission`;
  const answer = await unlessMissing(github.request(route, { username }, z.object({ permission: z.string() })));
  return answer?.permission === 'write' || answer?.permission === 'admin';
}

/** False when the comment has been deleted. GitHub keeps one reaction of a kind for each account. */
export async function acknowledge(github: GitHub, id: number): Promise<boolean> {
  const route = `POST ${REPO}/issues/comments/{id}/reactions`;
  try {
    await github.request(route, { id, content: 'eyes' }, z.unknown(), { repeatable: true });
    return true;
  } catch (error) {
    // A locked conversation takes no reactions, and its command still stands.
    if (isRefusal(error, 403, 404)) return error.status === 403;
    throw error;
  }
}
