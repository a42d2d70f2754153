import { z } from 'zod';
import { pullSchema } from '../../src/github/schemas.ts';
import { recordHealPull } from '../../src/history/heal-pulls.ts';
import { ownMarked } from '../../src/publish/markers.ts';
import type { WorkContext } from './context.ts';

const datedPullSchema = pullSchema.extend({ closed_at: z.string().nullish() });

/** Asks GitHub how the pull request stands now, so the order of deliveries does not matter. */
export async function noteHealPull({ github, db, repository }: WorkContext, number: number): Promise<void> {
  const pull = await github.request('GET /repos/{owner}/{repo}/pulls/{number}', { number }, datedPullSchema);
  const [ours] = await ownMarked(github, 'heal', [pull]);
  if (!ours) return;
  if (pull.state === 'open') return recordHealPull(db, repository, { number, state: 'open', closedAt: null });
  const state = pull.merged_at ? 'merged' : ours.marker.retired ? 'retired' : 'closed';
  return recordHealPull(db, repository, { number, state, closedAt: new Date(pull.closed_at ?? Date.now()) });
}
