// What people and earlier runs have already decided, read back from GitHub.
import type { GitHub } from '../github/client.ts';
import type { Comment, Pull } from '../github/schemas.ts';
import type { Cause } from '../report/heal-report.ts';
import { digest } from '../text/digest.ts';
import { healBranchOf, isHealBranch, namesOfBranch } from './branches.ts';
import { formatMarker, ownMarked, type Marked } from './markers.ts';
import { isFork, type Target } from './target.ts';

export type HealPull = Marked<Pull, 'heal'>;

export interface Decisions {
  /** The summary comment on the target's pull request. */
  summary?: Marked<Comment, 'summary'>;
  /** The open heal pull requests of the target's branch and of its base branch. */
  healPull?: HealPull;
  baseHealPull?: HealPull;
  /** Open heal pull requests of other branches, which GitHub moved here when those were merged and deleted. */
  moved: HealPull[];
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

const healPullsAmong = (github: GitHub, pulls: Pull[]): Promise<HealPull[]> =>
  ownMarked(
    github,
    'heal',
    pulls.filter((pull) => !isFork(pull) && isHealBranch(pull.head.ref)).sort((a, b) => b.number - a.number),
  );

/** A branch's heal pull requests under either name, and those that were moved to it. The newest come first. */
async function healPullsOf(github: GitHub, branch?: string): Promise<{ made: HealPull[]; moved: HealPull[] }> {
  if (!branch) return { made: [], moved: [] };
  const names: string[] = namesOfBranch(healBranchOf(branch));
  const made: Pull[] = [];
  for (const name of names) made.push(...(await github.listPulls(name, 'all')));
  const moved = (await github.listOpenPullsInto(branch)).filter(
    ({ head, base }) => base.ref === branch && !names.includes(head.ref),
  );
  return { made: await healPullsAmong(github, made), moved: await healPullsAmong(github, moved) };
}

const isOpen = ({ item }: HealPull): boolean => item.state === 'open';

async function declinedIn(github: GitHub, comments: Comment[]): Promise<string[]> {
  return (await ownMarked(github, 'declined', comments)).flatMap(({ marker }) => marker.ids);
}

/** Pairs of cause id and pull request. A heal pull request names the older ones whose comments matter. */
async function declinedByComment(github: GitHub, newest: HealPull[]): Promise<[string, number][]> {
  const declined: [string, number][] = [];
  for (const number of new Set(newest.flatMap(({ item, marker }) => [...marker.declinedOn, item.number]))) {
    for (const id of await declinedIn(github, await github.listComments(number))) declined.push([id, number]);
  }
  return declined;
}

/** GitHub records the deletion of a base branch and the closing that follows as two events, in either order. */
const SAME_ACT_MS = 5000;

async function wentWithItsBase(github: GitHub, { number }: Pull): Promise<boolean> {
  const events = await github.listEvents(number);
  const sinceRevived = events.slice(
    events.findLastIndex(({ event }) => /^(reopened|base_ref_changed|automatic_base_change_succeeded)$/.test(event)) +
      1,
  );
  const timeOf = (name: string): number =>
    Date.parse(sinceRevived.findLast(({ event }) => event === name)?.created_at ?? '');
  return Math.abs(timeOf('base_ref_deleted') - timeOf('closed')) <= SAME_ACT_MS;
}

/** Whether a person closed it. Restitch closes one that is not needed, and GitHub one whose base branch is deleted. */
export const wasDeclined = async (github: GitHub, { item, marker }: HealPull): Promise<boolean> =>
  item.state === 'closed' && !item.merged_at && !marker.retired && !(await wentWithItsBase(github, item));

async function declinedByClosing(github: GitHub, pulls: HealPull[]): Promise<[string, number][]> {
  const declined: [string, number][] = [];
  for (const pull of pulls) {
    if (!(await wasDeclined(github, pull))) continue;
    for (const id of Object.keys(pull.marker.fixes)) declined.push([id, pull.item.number]);
  }
  return declined;
}

export async function readDecisions(
  github: GitHub,
  { branch, fork, pull }: Pick<Target, 'branch' | 'fork' | 'pull'>,
): Promise<Decisions> {
  const own = await healPullsOf(github, fork ? undefined : branch);
  const ofBase = await healPullsOf(github, pull?.base.ref);
  const onOwn = await declinedByComment(github, [...own.made.slice(0, 1), ...own.moved]);
  const onBase = await declinedByComment(github, [...ofBase.made.slice(0, 1), ...ofBase.moved]);
  const closed = await declinedByClosing(github, [...ofBase.made, ...own.made]);
  const declined = new Map([...closed, ...onBase, ...onOwn]);
  const healPull = own.made.find(isOpen);
  const decisions = {
    healPull,
    baseHealPull: ofBase.made.find(isOpen) ?? ofBase.moved.find(({ item }) => item.number !== healPull?.item.number),
    moved: own.moved,
    declined,
    declinedOn: [...new Set(onOwn.map(([, number]) => number))],
  };
  if (!pull) return decisions;
  const comments = await github.listComments(pull.number);
  for (const id of await declinedIn(github, comments)) declined.set(id, pull.number);
  return { ...decisions, summary: (await ownMarked(github, 'summary', comments))[0] };
}
