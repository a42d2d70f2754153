import type { HealReport, TestRecord } from '../../report/heal-report.ts';
import { mostPressingFirst, nextStepOf, outcomeOf, OUTCOMES, type TestOutcome } from '../../report/outcomes.ts';
import { groupByChange } from '../../report/value-change.ts';
import { formatPatch } from '../../text/edits.ts';
import { codeBlock, plural, truncate } from '../../text/markdown.ts';
import { LIMITS } from '../limits.ts';
import { failedInRun } from '../outcomes.ts';
import type { Delivery, Proposal } from '../proposal.ts';
import type { Target } from '../target.ts';
import { code, fittedBlocks, fittedTable, linkTo, paragraphs, placeLink, prose } from './parts.ts';
import { runLink, shortSha, titleOf } from './parts.ts';

/** What the summary comment says, short of where the proven edits went. */
export interface Summary {
  target: Target;
  report: HealReport | undefined;
  green: boolean;
  problems: string[];
  /** Where each report.html can be downloaded. */
  pages: string[];
  proposals: Proposal[];
  /** The proven edits. */
  patch: string;
  /** Plain text from history, by test id. */
  remarks: Record<string, string[]>;
}

const ROOM = { patch: 20_000, reviews: 16_000, oneDiff: 4000, values: 6000, notes: 3000, margin: 600 };

const MAX_TESTS_PER_ROW = 5;
const MAX_PAGES = 10;

/** In the order in which they are shown. */
const GROUPS = {
  person: ['needs you', 'need you'],
  review: ['has a proposal to review', 'have a proposal to review'],
  fixed: ['has a fix', 'have a fix'],
  flaky: ['is flaky', 'are flaky'],
} as const;

interface Row {
  test: TestRecord;
  group: keyof typeof GROUPS;
  next: string;
}

const step = (outcome: TestOutcome, markdown: string): string => `**${OUTCOMES[outcome].label}.** ${markdown}`;

/** The publisher checks each edit again, so here its own verdict stands in place of the report's. */
function rowForRepair(test: TestRecord, proposals: Proposal[], delivery: Delivery): Row {
  const having = (status: Proposal['status']): Proposal[] => proposals.filter((proposal) => proposal.status === status);
  const [refused] = having('refused');
  const [declined] = having('declined');
  if (refused || !proposals.length) {
    return { test, group: 'person', next: `**Edit refused.** ${prose(refused?.doubt ?? 'The report holds none.')}` };
  }
  if (declined) return { test, group: 'person', next: `Its fix was declined in #${declined.pull}.` };
  const ids = having('review').map(({ cause }) => code(cause.id));
  if (ids.length) return { test, group: 'review', next: step('review', `Read ${ids.slice(0, 5).join(', ')} below`) };
  const [onBase] = having('on-base');
  const pull = delivery.by === 'pull' && (delivery.pull ? `Review #${delivery.pull}` : 'Review the heal pull request');
  const steps = [
    having('proven').length > 0 && (pull || 'Apply the patch below'),
    onBase && `Also broken on the base branch; #${onBase.pull} fixes it there`,
  ];
  return { test, group: 'fixed', next: step('healed', steps.filter(Boolean).join('. ')) };
}

function rowsOf({ report, proposals }: Summary, delivery: Delivery): Row[] {
  const byId = new Map(proposals.map((proposal) => [proposal.cause.id, proposal]));
  const rows = (report?.tests ?? []).flatMap((test): Row[] => {
    const next = step(outcomeOf(test), prose(nextStepOf(test), 300));
    if (test.outcome === 'flaky') return [{ test, group: 'flaky', next }];
    if (test.outcome === 'app-bug' || test.outcome === 'unfixed') return [{ test, group: 'person', next }];
    const own = test.causeIds.flatMap((id) => byId.get(id) ?? []);
    return failedInRun(test) ? [rowForRepair(test, own, delivery)] : [];
  });
  const rank = ({ group }: Row): number => Object.keys(GROUPS).indexOf(group);
  return rows.sort((a, b) => rank(a) - rank(b) || mostPressingFirst(outcomeOf(a.test), outcomeOf(b.test)));
}

function pagesLine({ pages }: Summary): string {
  const links = pages.slice(0, MAX_PAGES).map((url, index) => `[artifact ${index + 1}](${url})`);
  if (!links.length) return '';
  const more = pages.length > MAX_PAGES ? `, and ${pages.length - MAX_PAGES} more` : '';
  const where = pages.length === 1 ? `[the artifact](${pages[0]})` : links.join(', ') + more;
  return `For pictures and all the evidence, open \`report.html\` in ${where}.`;
}

function notRunLine({ report }: Summary): string {
  const count = report?.tests.filter((test) => outcomeOf(test) === 'not-run').length;
  return count
    ? `**${OUTCOMES.incomplete.label}.** ${plural(count, 'test')} did not run. ${OUTCOMES['not-run'].nextStep}`
    : '';
}

function headline({ target, report }: Summary, rows: Row[]): string {
  const at = shortSha(target.sha);
  if (!rows.some(({ test }) => failedInRun(test))) {
    const what = report?.runError ? 'The test run failed' : 'Some test results are missing';
    return `**${what} at ${at}.**${runLink(target)}`;
  }
  const counts = Object.entries(GROUPS).flatMap(([name, [one, many]]) => {
    const count = rows.filter(({ group }) => group === name).length;
    return count ? [plural(count, one, many)] : [];
  });
  return `**${plural(rows.length, 'test')} failed at ${at}: ${counts.join(', ')}.**${runLink(target)}`;
}

function testTable({ target, remarks }: Summary, rows: Row[], room: number): string {
  const manyProjects = new Set(rows.map(({ test }) => test.project)).size > 1;
  const nameOf = ({ test }: Row): string =>
    linkTo(target, titleOf(test), test.file, test.line) + (manyProjects ? ` (${prose(test.project, 60)})` : '');
  const cells = groupByChange(rows, ({ test }) => test.change).map((group) => {
    const [{ test, next }] = group;
    const history = Object.hasOwn(remarks, test.id) ? ` *History: ${prose(remarks[test.id]!.join('; '))}.*` : '';
    const more = group.length - MAX_TESTS_PER_ROW;
    const names = [...group.slice(0, MAX_TESTS_PER_ROW).map(nameOf), ...(more > 0 ? [`and ${more} more`] : [])];
    return [names.join(', '), prose(test.evidence, test.change ? 700 : undefined) + history, next];
  });
  return fittedTable(['Test', 'Evidence', 'Next step'], cells, room);
}

function valueSection(rows: Row[]): string {
  const blocks = groupByChange(rows, ({ test }) => test.change).flatMap(([{ test }]) =>
    test.change?.diff ? paragraphs(prose(titleOf(test), 200), codeBlock(truncate(test.change.diff, 2500), 'diff')) : [],
  );
  return blocks.length ? paragraphs('### Expected (−) and received (+)', fittedBlocks(blocks, ROOM.values)) : '';
}

const diffOrPointer = (patch: string, room: number, file: string): string => {
  const diff = codeBlock(patch, 'diff');
  return diff.length <= room ? diff : `The diff is too long to show here. It is in the report's \`${file}\`.`;
};

function reviewSection({ target, proposals }: Summary): string {
  const blocks = proposals
    .filter(({ status }) => status === 'review')
    .map(({ cause, changes, doubt }) =>
      paragraphs(
        `${code(cause.id)} in ${placeLink(target, cause)}: ${cause.kind === 'step' ? '**Added step.** ' : ''}${prose(cause.reason)} **Not proven:** ${prose(doubt ?? '')}`,
        diffOrPointer(formatPatch(changes), ROOM.oneDiff, 'review.patch'),
      ),
    );
  if (!blocks.length) return '';
  const commands =
    'With slash commands set up, `/restitch apply <id>` commits one and `/restitch ignore <id>` declines it.';
  return paragraphs(
    '### Proposals to review',
    fittedBlocks(blocks, ROOM.reviews),
    target.pull && !target.fork && commands,
  );
}

function patchSection({ patch }: Summary, delivery: Delivery): string {
  if (delivery.by === 'pull' || !patch) return '';
  return paragraphs(
    '### The proven fix',
    `${prose(delivery.reason, 800)} Save the patch and run \`git apply\` on it at the repository root.`,
    diffOrPointer(patch, ROOM.patch, 'fix.patch'),
  );
}

function greenLine({ target, report }: Summary): string {
  const flaky = report?.tests.filter(({ outcome }) => outcome === 'flaky').length;
  const caveat =
    target.run?.conclusion === 'failure' ? ' The run failed elsewhere, or in a job that sent no report.' : '';
  return `**The tests passed at ${shortSha(target.sha)}**${flaky ? ` (${flaky} on a retry)` : ''}.${caveat}${runLink(target)}`;
}

/** What needs a person comes first. Each section has its own room, and the table takes what is left. */
export function formatComment(summary: Summary, delivery: Delivery): string {
  if (summary.green) return greenLine(summary);
  const { report, problems } = summary;
  const rows = rowsOf(summary, delivery);
  const notes = [...problems, ...(report?.notes ?? [])].map((note) => `> ${prose(note)}`);
  const above = paragraphs(
    headline(summary, rows),
    pagesLine(summary),
    report?.runError?.message && codeBlock(truncate(report.runError.message, 1500)),
  );
  const below = paragraphs(
    notRunLine(summary),
    valueSection(rows),
    reviewSection(summary),
    patchSection(summary, delivery),
    fittedBlocks(notes, ROOM.notes),
  );
  const room = LIMITS.bodyLength - above.length - below.length - ROOM.margin;
  return paragraphs(above, testTable(summary, rows, room), below);
}
