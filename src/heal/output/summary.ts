// summary.md: what needs a person first, then the evidence for each edit.
import type { Cause, HealReport, TestRecord } from '../../report/heal-report.ts';
import { codeBlock, escapeText, inlineCode, plural, table } from '../../report/markdown.ts';
import type { Patches } from './patches.ts';

const MAX_ROWS = 200;

export const OUTCOME_LABELS: [TestRecord['outcome'], string][] = [
  ['app-bug', 'possible app bug'],
  ['unfixed', 'no fix'],
  ['review', 'needs review'],
  ['healed', 'healed'],
  ['flaky', 'flaky'],
  ['not-run', 'not run'],
];

/** The tests that a reader must hear of, the most pressing first. A test that was skipped on purpose is not one. */
export function testsToTell({ tests }: HealReport): TestRecord[] {
  return OUTCOME_LABELS.flatMap(([outcome]) =>
    tests.filter((test) => test.outcome === outcome && test.nextStep !== ''),
  );
}

export const titleOf = ({ titlePath, project }: TestRecord): string =>
  `${project ? `[${project}] ` : ''}${titlePath.join(' › ')}`;

export function headline(report: HealReport): string {
  const told = testsToTell(report);
  if (!told.length)
    return report.runError
      ? 'The run failed outside any test.'
      : `Nothing to heal: none of ${plural(report.tests.length, 'test')} failed.`;
  const counts = OUTCOME_LABELS.map(
    ([outcome, label]) => [told.filter((test) => test.outcome === outcome).length, label] as const,
  );
  return `${told.length} of ${plural(report.tests.length, 'test')} did not pass: ${counts
    .filter(([count]) => count)
    .map(([count, label]) => `${count} ${label}`)
    .join(', ')}.`;
}

function causeSection({ file, line, was, now, confidence, reason, signals, attempts }: Cause): string {
  const screenshot = attempts.findLast((attempt) => attempt.screenshot)?.screenshot;
  return [
    `### ${escapeText(`${file}:${line}`)} (${confidence})`,
    now ? `${inlineCode(was)} → ${inlineCode(now)}` : inlineCode(was),
    escapeText(reason),
    signals.map(({ met, detail }) => `- ${met ? '✓' : '✗'} ${escapeText(detail)}`).join('\n'),
    screenshot && `[The page](${screenshot})`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function summaryOf(report: HealReport, { fix, review }: Patches): string {
  const told = testsToTell(report);
  const rows = told
    .slice(0, MAX_ROWS)
    .map((test) => [
      `${escapeText(titleOf(test))}<br>${inlineCode(`${test.file}:${test.line}`)}`,
      OUTCOME_LABELS.find(([outcome]) => outcome === test.outcome)![1],
      escapeText(test.evidence),
      escapeText(test.nextStep),
    ]);
  const sections = [
    `# Restitch\n\n**${headline(report)}**`,
    report.runError && codeBlock(report.runError.message),
    report.notes.map((note) => `- ${escapeText(note)}`).join('\n'),
    rows.length > 0 && table(['Test', 'Result', 'Evidence', 'Next step'], rows),
    told.length > MAX_ROWS && `report.json has ${told.length - MAX_ROWS} more.`,
    report.causes.length > 0 && `## Locators\n\n${escapeText(report.recall.detail)}`,
    ...report.causes.map(causeSection),
    fix && `## fix.patch\n\n${codeBlock(fix, 'diff')}`,
    review && `## review.patch\n\nIt applies on top of fix.patch.\n\n${codeBlock(review, 'diff')}`,
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}
