import type { GitHub } from '../../github/client.ts';
import type { Pull } from '../../github/schemas.ts';
import { proposalsIn, readPublished } from '../../publish/apply.ts';
import { readDecisions, type Decisions } from '../../publish/decisions.ts';
import { failedInRun } from '../../publish/outcomes.ts';
import { isFork } from '../../publish/target.ts';
import { code, fittedTable, paragraphs, placeLink, runLink, shortSha } from '../../publish/text/parts.ts';
import { plural } from '../../text/markdown.ts';
import type { CommandHistory, SlashCommand } from '../command.ts';

const HISTORY_DAYS = 30;
const ROOM_FOR_PROPOSALS = 30_000;

const healPullLine = ({ healPull }: Decisions, branch: string): string =>
  healPull
    ? `The heal pull request for ${code(branch)} is #${healPull.item.number}.`
    : `No heal pull request is open for ${code(branch)}.`;

async function describePull(github: GitHub, pull: Pull): Promise<string> {
  const decisions = await readDecisions(github, { pull, branch: pull.head.ref, fork: isFork(pull) });
  const { target, report } = (await readPublished(github, pull.number)) ?? {};
  if (!decisions.summary) return 'Restitch has reported no failure on this pull request.';
  const summaryLink = `[Summary](${decisions.summary.item.html_url})`;
  if (!target || !report) return `The last run has no report to read. ${summaryLink}`;

  const failed = report.tests.filter(failedInRun).length;
  const headline = report.runError ? 'The tests could not run' : `${plural(failed, 'test')} failed`;
  const rows = proposalsIn(report).map((cause) => [
    code(cause.id),
    placeLink(target, cause),
    code(cause.now ?? ''),
    decisions.declined.has(cause.id) ? 'Declined' : `Reported as ${cause.confidence} confidence`,
  ]);
  return paragraphs(
    `**${headline} at ${shortSha(target.sha)}.** ${summaryLink}${runLink(target)}`,
    target.sha !== pull.head.sha && `The branch has since moved to ${shortSha(pull.head.sha)}.`,
    fittedTable(['Proposal', 'Where', 'New locator', 'State'], rows, ROOM_FOR_PROPOSALS),
    !isFork(pull) && healPullLine(decisions, pull.head.ref),
  );
}

async function describeDefaultBranch(github: GitHub): Promise<string> {
  const branch = (await github.getRepository()).default_branch;
  return healPullLine(await readDecisions(github, { branch, fork: false }), branch);
}

async function describeHistory(history: CommandHistory): Promise<string> {
  const { runs, healed, brokenLocators, merged, declined } = await history.totalsOfLast(HISTORY_DAYS);
  const heals = `${healed} of ${plural(brokenLocators, 'test')} with a broken locator healed`;
  return `In the last ${HISTORY_DAYS} days: ${plural(runs, 'run')}, ${heals}, ${plural(merged, 'heal pull request')} merged and ${declined} closed.`;
}

export const status: SlashCommand = {
  name: 'status',
  usage: '',
  description: 'Says what Restitch last found here, with the ids of its proposals.',
  where: 'both',
  run: async ({ github, pull, history }) =>
    paragraphs(
      await (pull ? describePull(github, pull) : describeDefaultBranch(github)),
      history && (await describeHistory(history)),
    ),
};
