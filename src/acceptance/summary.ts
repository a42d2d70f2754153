import { describeUsage } from '../model/usage.ts';
import { buildCommandResult, type CommandResult } from '../report/command-result.ts';
import { codeBlock, escapeText, inlineCode, table } from '../text/markdown.ts';
import { headline, namedEntries, needsAttention, STATUSES } from './results.ts';
import type { AcceptanceResult, TestResult } from './results.ts';

function stepCounts({ steps }: TestResult): string {
  return STATUSES.map((status) => ({ status, count: steps.filter((step) => step.status === status).length }))
    .flatMap(({ status, count }) => (count ? [`${count} ${status}`] : []))
    .join(', ');
}

function findings(test: TestResult): string[] {
  return namedEntries(test)
    .filter(needsAttention)
    .flatMap(
      ({ name, status, line, expected = '', observed = '', likelyCause = '', suggestion, judgement, screenshot }) => [
        `### ${escapeText(name)} (${status})`,
        [
          `- **Where:** ${inlineCode(`${test.file}:${line}`)}`,
          `- **Expected:** ${escapeText(expected)}`,
          `- **Observed:** ${escapeText(observed)}${judgement ? " (Claude's judgement)" : ''}`,
          `- **Likely cause:** ${escapeText(likelyCause)}`,
          ...(suggestion ? [`- **If this is what you mean, write:** ${inlineCode(suggestion)}`] : []),
        ].join('\n'),
        ...(screenshot ? [`![Screenshot](${screenshot})`] : []),
      ],
    );
}

function remarks(test: TestResult): string[] {
  const lines = namedEntries(test).flatMap(({ name, status, judgement, healed = [] }) => [
    ...healed.map(({ was, now }) => `- ${escapeText(name)}: **healed**, ${inlineCode(was)} is now ${inlineCode(now)}.`),
    ...(judgement && status === 'passed' ? [`- ${escapeText(name)}: passed on **Claude's judgement alone**.`] : []),
  ]);
  return lines.length ? [lines.join('\n')] : [];
}

const log = (title: string, lines: string[]): string[] =>
  lines.length ? [`### ${title}`, codeBlock(lines.slice(0, 20).join('\n'))] : [];

function details(test: TestResult): string[] {
  const parts = [
    ...findings(test),
    ...remarks(test),
    ...log('Console errors', test.consoleErrors),
    ...log('Failed requests', test.failedRequests),
  ];
  return parts.length ? [`## ${escapeText(test.title)}`, ...parts] : [];
}

export function renderSummary(result: AcceptanceResult): string {
  const { tests, usage } = result;
  const rows = tests.map((test) => [
    escapeText(test.title),
    inlineCode(test.file),
    test.priority,
    test.status === 'passed' ? test.status : `**${test.status}**`,
    stepCounts(test),
    `${(test.durationMs / 1000).toFixed(1)} s`,
  ]);
  const parts = [
    '# Acceptance tests',
    `**${headline(result)}** ${usage ? escapeText(describeUsage(usage)) : 'No model was asked'}.`,
    table(['Test', 'File', 'Priority', 'Result', 'Steps', 'Time'], rows),
    ...[...tests.filter(needsAttention), ...tests.filter((test) => !needsAttention(test))].flatMap(details),
  ];
  return `${parts.join('\n\n')}\n`;
}

/** The reply to `/restitch acceptance`. */
export function toCommandResult(result: AcceptanceResult): CommandResult {
  const rows = result.tests.flatMap((test) =>
    namedEntries(test)
      .filter(needsAttention)
      .map(({ name, line, status, expected = '', observed = '' }) => [
        `${test.file}:${line}`,
        name,
        status,
        expected,
        observed,
      ]),
  );
  const columns = ['Test', 'Where', 'Result', 'Expected', 'Observed'];
  return buildCommandResult({
    command: 'acceptance',
    passed: result.passed,
    headline: headline(result),
    columns,
    rows,
  });
}
