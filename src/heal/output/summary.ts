// summary.md: what needs a person first, then the evidence for each edit.
import type { Cause, HealReport } from '../../report/heal-report.ts';
import { labelOf, nextStepOf, testsToTell, titleOf } from '../../report/outcomes.ts';
import { groupByChange } from '../../report/value-change.ts';
import type { RunResults } from '../../results/read.ts';
import { codeBlock, escapeText, inlineCode, table } from '../../text/markdown.ts';
import { headline } from '../../ui/headline.ts';
import type { Patches } from './patches.ts';

const MAX_ROWS = 200;

/** What a reader should know of the reports that a heal started from. */
export function notesOnResults(results: RunResults, { lastFailed }: { lastFailed?: boolean }): string[] {
  const { isPartial, missingShards, otherSuites, configFile, rootDir } = results;
  return [
    isPartial && `The reports of these shards are missing: ${missingShards.join(', ')}.`,
    otherSuites &&
      `Only the tests of ${configFile ?? rootDir} were open to repair. Heal each of these from its own reports: ${otherSuites.join(', ')}.`,
    lastFailed &&
      'With no report to read, only the tests that did not pass were run again, and only those are counted.',
  ].filter((note) => typeof note === 'string');
}

/** What was known of the app as it was, and how to know more. Empty when no test failed on a locator. */
export function recallAdvice({ recall, tests, ci }: HealReport): string {
  const broken = tests.filter(({ category }) => category === 'broken-locator');
  if (!broken.length) return '';
  const record = ci
    ? 'run the tests through the Action with `command: record`, on the default branch too'
    : 'run `restitch record` on a green commit';
  const replay = ci ? 'set `replay-base: true`' : 'pass `--base` with a commit at which the tests passed';
  const isAllHealed = broken.every(({ outcome }) => outcome === 'healed' || outcome === 'flaky');
  const hasTriedReplay = /\breplay\b/.test(recall.detail);
  const more = {
    none: `For more, ${record}${hasTriedReplay ? '' : `, or ${replay}`}.`,
    base: `A baseline spares the replay: ${record}.`,
    baseline: isAllHealed || hasTriedReplay ? '' : `For tests that the baseline does not know, ${replay}.`,
  };
  return more[recall.source];
}

function changeOf({ kind, was, now }: Cause): string {
  if (!now) return inlineCode(was);
  if (kind !== 'step') return `${inlineCode(was)} → ${inlineCode(now)}`;
  return `**Added step.** ${inlineCode(was)} becomes:\n\n${codeBlock(now, 'ts')}`;
}

function causeSection(cause: Cause): string {
  const { file, line, confidence, reason, signals, attempts } = cause;
  const screenshot = attempts.findLast((attempt) => attempt.screenshot)?.screenshot;
  return [
    `### ${escapeText(`${file}:${line}`)} (${confidence})`,
    changeOf(cause),
    escapeText(reason),
    signals.map(({ met, detail }) => `- ${met ? '✓' : '✗'} ${escapeText(detail)}`).join('\n'),
    screenshot && `[The page](${screenshot})`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function summaryOf(report: HealReport, { fix, review }: Patches): string {
  const told = testsToTell(report);
  const groups = groupByChange(told.slice(0, MAX_ROWS), ({ change }) => change);
  const rows = groups.map(([first, ...rest]) => [
    [first, ...rest]
      .map((test) => `${escapeText(titleOf(test))}<br>${inlineCode(`${test.file}:${test.line}`)}`)
      .join('<br>'),
    labelOf(first),
    escapeText(first.evidence),
    escapeText(nextStepOf(first)),
  ]);
  const diffs = groups.flatMap(([test]) =>
    test.change?.diff ? `${escapeText(titleOf(test))}\n\n${codeBlock(test.change.diff, 'diff')}` : [],
  );
  const advice = recallAdvice(report);
  const sections = [
    `# Restitch\n\n**${headline(report)}**`,
    told.length > 0 && '[The report with pictures](report.html)',
    report.runError && codeBlock(report.runError.message),
    report.notes.map((note) => `- ${escapeText(note)}`).join('\n'),
    rows.length > 0 && table(['Test', 'Result', 'Evidence', 'Next step'], rows),
    told.length > MAX_ROWS && `report.json has ${told.length - MAX_ROWS} more.`,
    diffs.length > 0 && '## Expected (−) and received (+)',
    ...diffs,
    (report.causes.length > 0 || advice) &&
      `## Locators\n\n**Recall:** ${escapeText(report.recall.detail)} ${advice}`.trimEnd(),
    ...report.causes.map(causeSection),
    fix && `## fix.patch\n\n${codeBlock(fix, 'diff')}`,
    review && `## review.patch\n\nIt applies on top of fix.patch.\n\n${codeBlock(review, 'diff')}`,
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}
