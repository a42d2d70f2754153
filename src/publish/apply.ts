// The publisher's half of `/restitch apply` and `/restitch ignore`. The caller checks who is asking.
import type { GitHub } from '../github/client.ts';
import type { Pull } from '../github/schemas.ts';
import type { Cause, HealReport } from '../report/heal-report.ts';
import { writeCommit } from './commit.ts';
import { readDecisions } from './decisions.ts';
import { gather } from './gather.ts';
import { causeIdSchema, ownMarked } from './markers.ts';
import type { PublishOptions } from './plan.ts';
import { untilSettled } from './retry.ts';
import { readRunReports } from './run-reports.ts';
import { isFork, targetOfRun } from './target.ts';
import { healTitle } from './text/heal-pull.ts';
import { vet } from './vet.ts';

export interface Published extends PublishOptions {
  /** Every report on that commit, merged. Undefined once the artifacts have expired. */
  report: HealReport | undefined;
}

/** The run that a pull request's summary comment shows, read again. Pass it to `publish` to refresh the comment. */
export async function readPublished(github: GitHub, pull: number): Promise<Published | undefined> {
  const [summary] = await ownMarked(github, 'summary', await github.listComments(pull));
  if (!summary?.marker.run) return undefined;
  const run = await github.getRun(summary.marker.run.id);
  const target = await targetOfRun(github, run);
  const found = await readRunReports(github, run);
  const findings = { reports: found.reports.map(({ report }) => report), problems: found.problems };
  return { target, ...findings, report: (await gather(github, target, findings)).report };
}

/** The causes that `apply` and `ignore` can name. */
export const proposalsIn = ({ causes }: HealReport): Cause[] =>
  causes.filter(
    ({ id, confidence, edits }) => confidence !== 'none' && edits.length && causeIdSchema.safeParse(id).success,
  );

export type ApplyResult =
  | { status: 'applied' | 'already-applied'; sha: string; causeIds: string[] }
  /** `reason` is plain text, which may quote the report: escape it. */
  | { status: 'refused'; reason: string };

const refused = (reason: string): ApplyResult => ({ status: 'refused', reason });

interface Chosen {
  causes: Cause[];
  /** The person meant this very proposal, and not whatever the report calls proven. */
  isSingledOut: boolean;
}

/** With no id, the proven edits; failing those, the only one that there is. */
async function choose(github: GitHub, pull: Pull, report: HealReport, id?: string): Promise<Chosen> {
  const proposals = proposalsIn(report);
  if (id !== undefined)
    return { causes: proposals.filter((cause) => cause.id.toLowerCase() === id.toLowerCase()), isSingledOut: true };
  const { declined } = await readDecisions(github, { pull, branch: pull.head.ref, fork: false });
  const open = proposals.filter((cause) => !declined.has(cause.id));
  const isSingledOut = open.length === 1;
  return { causes: isSingledOut ? open : open.filter(({ confidence }) => confidence === 'high'), isSingledOut };
}

function nothingChosen(report: HealReport, id?: string): ApplyResult {
  const ids = proposalsIn(report).map((cause) => cause.id);
  if (!ids.length) return refused('The last run left no proposal.');
  const what = id === undefined ? 'No proven fix is waiting, so name a proposal' : `There is no proposal ${id}`;
  return refused(`${what}. The ids are ${ids.slice(0, 20).join(', ')}.`);
}

/** Checks proposals again against the pull request's head as it is now, and commits them there. Safe to repeat. */
export async function applyProposals(
  github: GitHub,
  { pull: number, report, id }: { pull: number; report: HealReport; id?: string },
): Promise<ApplyResult> {
  const pull = await github.getPull(number);
  if (pull.state !== 'open') return refused('The pull request is closed.');
  if (isFork(pull)) return refused('Restitch does not commit to a fork. Apply the patch from the summary comment.');
  if (pull.head.ref === (await github.getRepository()).default_branch) {
    return refused('Restitch does not commit to the default branch.');
  }
  const { causes, isSingledOut } = await choose(github, pull, report, id);
  if (!causes.length) return nothingChosen(report, id);
  const causeIds = causes.map((cause) => cause.id);

  return untilSettled(github, async (): Promise<ApplyResult> => {
    const tip = await github.getBranch(pull.head.ref);
    if (!tip) return refused('The branch is gone.');
    const message = `${healTitle(causes)}\n\nRestitch-Causes: ${causeIds.join(' ')}`;
    if ((await github.getCommit(tip)).message.startsWith(`${message}\n`)) {
      return { status: 'already-applied', sha: tip, causeIds };
    }
    const { proposals, files } = await vet(github, { sha: tip, causes, requested: isSingledOut });
    const unfit = proposals.find(({ status, fitsHead }) => status === 'refused' || !fitsHead);
    if (unfit?.status === 'refused') return refused(`${unfit.cause.id} cannot be applied. ${unfit.doubt}`);
    const doubted = proposals.find(({ status }) => status === 'review');
    if (doubted && !isSingledOut)
      return refused(`${doubted.cause.id} needs a review, so apply the proposals by id. ${doubted.doubt}`);
    if (!unfit && !files.length) return refused('These edits do not pass the check together. Apply them one by one.');
    if (unfit)
      return refused(
        `${unfit.cause.file} on this branch is not the version that was tested. Let the tests run on an up-to-date branch.`,
      );
    const sha = await writeCommit(github, { parent: tip, message, files });
    await github.moveBranch(pull.head.ref, sha, { force: false });
    return { status: 'applied', sha, causeIds };
  });
}
