// What people and earlier runs have already decided, read back from GitHub.
import type { GitHub } from '../github/client.ts';
import type { Comment, Pull } from '../github/schemas.ts';
import { digest } from '../report/digest.ts';
import type { Cause } from '../report/heal-report.ts';
import { formatMarker, ownMarked, type Marked } from './markers.ts';
import { healBranchOf, isFork, type Target } from './target.ts';

export type HealPull = Marked<Pull, 'heal'>;

export interface Decisions {
  /** The summary comment on the target's pull request. */
  summary?: Marked<Comment, 'summary'>;
  /** The open heal pull requests of the target's branch and of its base branch. */
  healPull?: HealPull;
  baseHealPull?: HealPull;
  /** The pull request on which each cause was declined, by cause id. */
  declined: Map<string, number>;
  /** The branch's heal pull requests whose comments decline a cause. */
  declinedOn: number[];
}

/** Tells two fixes of one cause apart, wherever in the file they fall. */
export const fixDigest = ({ edits }: Cause): string =>
  digest(JSON.stringify(edits.map(({ file, text }) => JSON.stringify([file, text])).sort()), 8);

/**
 * A comment of ours that starts with this declines the causes: on a pull request for that one, and on a heal pull
 * request for its branch. Deleting the comment takes it back.
 */
export const declinedMarker = (ids: string[]): string => formatMarker('declined', { ids });

async function healPullsOf(github: GitHub, branch: string): Promise<HealPull[]> {
  const pulls = await github.listPulls(healBranchOf(branch), 'all');
  return ownMarked(
    github,
    'heal',
    pulls.filter((pull) => !isFork(pull)),
  );
}

const isOpen = ({ item }: HealPull): boolean => item.state === 'open';

async function declinedIn(github: GitHub, comments: Comment[]): Promise<string[]> {
  return (await ownMarked(github, 'declined', comments)).flatMap(({ marker }) => marker.ids);
}

/** Pairs of cause id and pull request. The newest heal pull request names the older ones whose comments matter. */
async function declinedByComment(github: GitHub, [newest]: HealPull[]): Promise<[string, number][]> {
  const declined: [string, number][] = [];
  for (const number of newest ? new Set([...newest.marker.declinedOn, newest.item.number]) : []) {
    for (const id of await declinedIn(github, await github.listComments(number))) declined.push([id, number]);
  }
  return declined;
}

const declinedByClosing = ({ item, marker }: HealPull): [string, number][] =>
  item.state === 'closed' && !item.merged_at && !marker.retired
    ? Object.keys(marker.fixes).map((id) => [id, item.number])
    : [];

export async function readDecisions(
  github: GitHub,
  { branch, fork, pull }: Pick<Target, 'branch' | 'fork' | 'pull'>,
): Promise<Decisions> {
  const own = fork || !branch ? [] : await healPullsOf(github, branch);
  const ofBase = pull ? await healPullsOf(github, pull.base.ref) : [];
  const onOwn = await declinedByComment(github, own);
  const onBase = await declinedByComment(github, ofBase);
  const declined = new Map([...[...ofBase, ...own].flatMap(declinedByClosing), ...onBase, ...onOwn]);
  const decisions = {
    healPull: own.find(isOpen),
    baseHealPull: ofBase.find(isOpen),
    declined,
    declinedOn: [...new Set(onOwn.map(([, number]) => number))],
  };
  if (!pull) return decisions;
  const comments = await github.listComments(pull.number);
  for (const id of await declinedIn(github, comments)) declined.set(id, pull.number);
  return { ...decisions, summary: (await ownMarked(github, 'summary', comments))[0] };
}
