// Decides what to write, and writes nothing.
import type { Settings } from '../config/settings.ts';
import type { GitHub } from '../github/client.ts';
import { formatPatch } from '../report/edits.ts';
import { silentProgress, type Progress } from '../report/progress.ts';
import { fixDigest, readDecisions, type Decisions } from './decisions.ts';
import { gather, type Findings, type Gathered } from './gather.ts';
import { formatMarker, type Marker } from './markers.ts';
import type { Delivery, Proposal } from './proposal.ts';
import { inspectBranch, type PullDraft } from './pull-request.ts';
import { readSettings } from './settings.ts';
import { healBranchOf, reasonToIgnore, type Target } from './target.ts';
import type { Summary } from './text/comment.ts';
import { formatHealPull, healTitle } from './text/heal-pull.ts';
import { paragraphs, runLink, shortSha } from './text/parts.ts';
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
  retire?: { number: number; body: string };
  /** Where the summary goes. Its text is `formatComment(summary, delivery)`. */
  comment?: { pull: number; marker: Marker<'summary'> };
}

export type Plan = { skipped: string } | ({ skipped?: undefined } & Writes);

export const MOVED = 'The branch has moved since this run, so nothing was committed.';
export const LEFT_ALONE =
  'Someone has pushed to the heal branch, so Restitch leaves it alone until it is merged or deleted. Deleting it closes its pull request, which declines the edits there.';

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

function draftHealPull(target: Target, gathered: Gathered, vetted: Vetted, { declinedOn }: Decisions): PullDraft {
  const causes = vetted.proven.map(({ cause }) => cause);
  const fixes = Object.fromEntries(causes.map((cause) => [cause.id, fixDigest(cause)]));
  const marker = formatMarker('heal', { fixes, workflows: gathered.failedWorkflows, declinedOn });
  const title = healTitle(causes);
  return {
    branch: healBranchOf(target.branch),
    base: target.branch,
    commit: { parent: target.sha, message: title, files: vetted.files },
    title,
    body: `${marker}\n${formatHealPull(target, causes, gathered.report!)}`,
  };
}

/** A red run that does not mention a cause proves nothing about it: the app may just have been down. */
async function planRetirement(
  github: GitHub,
  { target, green, proposals }: Summary,
  workflows: number[],
  { healPull }: Decisions,
): Promise<Writes['retire']> {
  if (!healPull || target.sha !== target.tip) return undefined;
  const { item: pull, marker } = healPull;
  const passes = green && marker.workflows.every((id) => workflows.includes(id));
  const settled = proposals.filter(({ status }) => status === 'declined' || status === 'on-base');
  if (!passes && !Object.keys(marker.fixes).every((id) => settled.some(({ cause }) => cause.id === id)))
    return undefined;
  if ((await inspectBranch(github, pull.head.ref)).branch === 'theirs') return undefined;
  const why = passes
    ? `the tests pass at ${shortSha(target.sha)} without it`
    : 'its edits were declined, or are proposed on the base branch';
  const notice = `${formatMarker('heal', { ...marker, retired: true })}\n**Closed by Restitch: ${why}.**${runLink(target)}`;
  return { number: pull.number, body: paragraphs(notice, '---', pull.body.replace(/^.*\n/, '')) };
}

/** A run with no reports matters only when it is a pass of a workflow that we have said is failing. */
function clearsEarlierFailure({ run }: Target, { summary, healPull }: Decisions): boolean {
  const watched = [...(summary?.marker.workflows ?? []), ...(healPull?.marker.workflows ?? [])];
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
    proposals: vetted.proposals,
    patch: formatPatch(vetted.changes),
    remarks: Object.fromEntries(options.remarks ?? []),
  };
  const comment = planComment(target, gathered, decisions);
  if (!vetted.proven.length) {
    const retire = await planRetirement(github, summary, gathered.workflows, decisions);
    return { summary, comment, retire, delivery: { by: 'patch', reason: 'No fix is proven.' } };
  }

  const reason = reasonNotToCommit(target, settings, vetted.proven);
  if (reason) return { summary, comment, delivery: { by: 'patch', reason } };
  const draft = draftHealPull(target, gathered, vetted, decisions);
  const { branch, pull } = await inspectBranch(github, draft.branch);
  if (branch === 'theirs') return { summary, comment, delivery: { by: 'patch', reason: LEFT_ALONE } };
  const causeIds = vetted.proven.map(({ cause }) => cause.id);
  const healPull = { ...draft, causeIds, labels: settings.publish.labels };
  return { summary, comment, healPull, delivery: { by: 'pull', pull: pull?.number } };
}
