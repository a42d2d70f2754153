// Decides what to write, and writes nothing.
import type { Settings } from '../config/settings.ts';
import type { GitHub } from '../github/client.ts';
import { silentProgress, type Progress } from '../runtime/progress.ts';
import { formatPatch } from '../text/edits.ts';
import { healBranchOf, nameToUse } from './branches.ts';
import { fixDigest, readDecisions, type Decisions, type HealPull } from './decisions.ts';
import { gather, type Findings, type Gathered } from './gather.ts';
import { formatMarker, type Marker } from './markers.ts';
import type { Delivery, Proposal } from './proposal.ts';
import { inspectBranch, noteOnChecks, type PullDraft } from './pull-request.ts';
import { planRetirement, whyNotNeeded, type Retirement } from './retire.ts';
import { readSettings } from './settings.ts';
import { reasonToIgnore, type Target } from './target.ts';
import type { Summary } from './text/comment.ts';
import { formatHealPull, healTitle } from './text/heal-pull.ts';
import { paragraphs } from './text/parts.ts';
import { vet, type Vetted } from './vet.ts';

export interface PublishOptions extends Findings {
  target: Target;
  /** What history says of tests, by id, as plain text: "flaky in 4 of the last 20 runs". */
  remarks?: ReadonlyMap<string, string[]>;
  /** The default branch's, when the caller has read them already. */
  settings?: Settings;
  progress?: Progress;
}

export interface Writes {
  summary: Summary;
  delivery: Delivery;
  /** The heal pull request, to open or to bring up to date. */
  healPull?: PullDraft & { causeIds: string[]; labels: string[] };
  /** A heal pull request that is no longer needed, to close. */
  retire?: Retirement;
  /** The same for those that GitHub moved here. With `healPull`, they close only once that is open. */
  retireMoved: Retirement[];
  /** Where the summary goes. Its text is `formatComment(summary, delivery)`. */
  comment?: { pull: number; marker: Marker<'summary'> };
}

export type Plan = { skipped: string } | ({ skipped?: undefined } & Writes);

export const MOVED = 'The branch has moved since this run, so nothing was committed.';
export const LEFT_ALONE =
  'Someone has pushed to the heal branch, so Restitch leaves it alone until it is merged or deleted. Deleting it closes its pull request, which declines the edits there.';
const REPLACED = 'the branch that it was made for is merged, and this branch has a heal pull request of its own';

/** Runs can end in any order, and an older one must not undo what a newer one wrote. */
export function isOlderThan(shown: Marker<'summary'>, { sha, tip, run }: Target): boolean {
  if (shown.sha === sha) return shown.run?.id === run?.id && (shown.run?.attempt ?? 0) > (run?.run_attempt ?? 0);
  return sha !== tip && (shown.sha === tip || (shown.run?.id ?? 0) > (run?.id ?? 0));
}

function reasonNotToCommit({ fork, sha, tip }: Target, settings: Settings, proven: Proposal[]): string | undefined {
  if (fork) return 'Restitch does not commit to a fork.';
  if (settings.publish.mode === 'comment') return 'The settings ask for comments only.';
  if (tip !== sha) return tip ? MOVED : 'The run was not for a branch, or the branch is gone.';
  if (proven.every(({ fitsHead }) => fitsHead)) return undefined;
  return 'The base branch has changed the same file, so the patch fits only after you merge or rebase.';
}

async function draftHealPull(
  github: GitHub,
  target: Target,
  gathered: Gathered,
  vetted: Vetted,
  { declinedOn }: Decisions,
): Promise<PullDraft> {
  const causes = vetted.proven.map(({ cause }) => cause);
  const fixes = Object.fromEntries(causes.map((cause) => [cause.id, fixDigest(cause)]));
  const marker = formatMarker('heal', { fixes, workflows: gathered.failedWorkflows, declinedOn });
  const title = healTitle(causes);
  return {
    branch: await nameToUse(github, healBranchOf(target.branch)),
    base: target.branch,
    commit: { parent: target.sha, message: title, files: vetted.files },
    title,
    body: `${marker}\n${paragraphs(formatHealPull(target, causes, gathered.report!), await noteOnChecks(github))}`,
  };
}

async function planRetirements(
  github: GitHub,
  target: Target,
  pulls: HealPull[],
  why: (pull: HealPull) => string | undefined,
): Promise<Retirement[]> {
  const planned: (Retirement | undefined)[] = [];
  for (const pull of pulls) planned.push(await planRetirement(github, target, pull, why(pull)));
  return planned.filter((retirement) => retirement !== undefined);
}

/** A run with no reports matters only when it is a pass of a workflow that we have said is failing. */
function clearsEarlierFailure({ run }: Target, { summary, healPull, moved }: Decisions): boolean {
  const watched = [summary, healPull, ...moved].flatMap((marked) => marked?.marker.workflows ?? []);
  return run?.conclusion === 'success' && watched.includes(run.workflow_id);
}

function planComment({ pull, sha, run }: Target, gathered: Gathered, { summary }: Decisions): Writes['comment'] {
  if (!pull || (gathered.green && !summary)) return undefined;
  const workflows = [...new Set([...(summary?.marker.workflows ?? []), ...gathered.failedWorkflows])];
  return { pull: pull.number, marker: { sha, run: run && { id: run.id, attempt: run.run_attempt }, workflows } };
}

/** All that publishing would write, as data. */
export async function plan(github: GitHub, options: PublishOptions): Promise<Plan> {
  const { target, reports, problems = [], progress = silentProgress } = options;
  const nothing = { skipped: 'The run has no Restitch report.' };
  const ignored = reasonToIgnore(target);
  if (ignored) return { skipped: ignored };
  const silent = !reports.length && !problems.length;
  if (silent && target.run?.conclusion !== 'success') return nothing;

  const decisions = await readDecisions(github, target);
  if (silent && !clearsEarlierFailure(target, decisions)) return nothing;
  const gathered = await gather(github, target, options);
  if (gathered.superseded || (decisions.summary && isOlderThan(decisions.summary.marker, target))) {
    return { skipped: 'A newer run has taken its place.' };
  }

  const settings = options.settings ?? (await readSettings(github, target.repository));
  const { report, green } = gathered;
  const vetted = await vet(github, { sha: target.sha, causes: report?.causes ?? [], decisions, progress });
  const summary: Summary = {
    target,
    report,
    green,
    problems: gathered.problems,
    pages: gathered.pages,
    proposals: vetted.proposals,
    patch: formatPatch(vetted.changes),
    remarks: Object.fromEntries(options.remarks ?? []),
  };
  const comment = planComment(target, gathered, decisions);
  const asPatch = (reason: string): Writes => ({
    summary,
    comment,
    retireMoved: [],
    delivery: { by: 'patch', reason },
  });
  const { healPull: open, moved } = decisions;
  if (!vetted.proven.length) {
    const why = (pull: HealPull): string | undefined => whyNotNeeded(pull, summary, gathered.workflows);
    const retire = open && (await planRetirement(github, target, open, why(open)));
    return { ...asPatch('No fix is proven.'), retire, retireMoved: await planRetirements(github, target, moved, why) };
  }

  const reason = reasonNotToCommit(target, settings, vetted.proven);
  if (reason) return asPatch(reason);
  const draft = await draftHealPull(github, target, gathered, vetted, decisions);
  const { branch, pull } = await inspectBranch(github, draft.branch);
  const causeIds = vetted.proven.map(({ cause }) => cause.id);
  const retireMoved = await planRetirements(github, target, moved, () => REPLACED);
  const isTwinOf = ({ item, marker }: HealPull): boolean =>
    !retireMoved.some(({ number }) => number === item.number) && causeIds.every((id) => id in marker.fixes);
  if (branch === 'theirs' || (!pull && moved.some(isTwinOf))) return asPatch(LEFT_ALONE);
  const healPull = { ...draft, causeIds, labels: settings.publish.labels };
  return { summary, comment, healPull, retireMoved, delivery: { by: 'pull', pull: pull?.number } };
}
