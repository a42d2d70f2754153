import { groupByChange } from '../report/value-change.ts';
import { groupBy } from '../runtime/group-by.ts';
import { oneLine, plural } from '../text/markdown.ts';
import { hasFailed, hasFailures } from './classify.ts';
import type { ClassifiedTest, RunResults } from './types.ts';

const MAX_TESTS_PER_GROUP = 20;

export interface SummaryLine {
  tone: 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'plain';
  text: string;
}

function nameOf({ project, file, line, titlePath }: ClassifiedTest): string {
  return oneLine([...(project ? [`[${project}]`] : []), `${file}:${line}`, ...titlePath].join(' › '));
}

/** Tests that share a change of a value are told of together. */
function testLines(tests: [ClassifiedTest, ...ClassifiedTest[]]): SummaryLine[] {
  const [{ evidence, change }] = tests;
  return [
    ...tests.map((test): SummaryLine => ({ tone: 'plain', text: `  ${nameOf(test)}` })),
    { tone: 'dim', text: `    ${oneLine(evidence)}` },
    ...(change?.diff?.split('\n') ?? []).map((line): SummaryLine => ({ tone: 'dim', text: `      ${line}` })),
  ];
}

/** Tests that one rule decided share a heading and a next step. */
function groupLines(tests: ClassifiedTest[]): SummaryLine[] {
  const [first] = tests;
  if (!first) return [];
  const more = tests.length - MAX_TESTS_PER_GROUP;
  return [
    { tone: hasFailed(first) ? 'red' : 'yellow', text: `${first.category}: ${plural(tests.length, 'test')}` },
    ...groupByChange(tests.slice(0, MAX_TESTS_PER_GROUP), ({ change }) => change).flatMap(testLines),
    ...(more > 0 ? [{ tone: 'dim' as const, text: `  and ${more} more; --json lists them all` }] : []),
    { tone: 'plain', text: `  Next: ${first.nextStep}\n` },
  ];
}

function groupsOf(tests: ClassifiedTest[]): ClassifiedTest[][] {
  const failedFirst = [...tests.filter(hasFailed), ...tests.filter((other) => !hasFailed(other))];
  const told = failedFirst.filter(({ nextStep }) => nextStep);
  return [...groupBy(told, (test) => `${test.category} ${test.rule} ${test.change?.origin === 'diff'}`).values()];
}

function totals({ tests }: RunResults): string {
  const amounts = new Map<string, number>();
  for (const test of tests) {
    const label = hasFailed(test) ? 'failed' : test.category.replace('-', ' ');
    amounts.set(label, (amounts.get(label) ?? 0) + 1);
  }
  const parts = ['failed', 'flaky', 'not run', 'passed'].filter((label) => amounts.has(label));
  if (parts.length === 0) return 'No test ran.';
  return `${plural(tests.length, 'test')}: ${parts.map((label) => `${amounts.get(label)} ${label}`).join(', ')}.`;
}

/** What `restitch classify` shows a person. */
export function summarise(results: RunResults): SummaryLine[] {
  const { runError, missingShards, tests } = results;
  const lines = groupsOf(tests).flatMap(groupLines);
  if (runError) {
    lines.push(
      { tone: 'red', text: `${runError.category}: an error outside any test` },
      { tone: 'dim', text: runError.message.replace(/^(?=.)/gm, '    ') },
      { tone: 'plain', text: `  Next: ${runError.nextStep}\n` },
    );
  }
  if (missingShards.length) {
    const shards = `shard${missingShards.length > 1 ? 's' : ''} ${missingShards.join(', ')}`;
    lines.push({ tone: 'yellow', text: `This is not the whole run: there is no report for ${shards}.` });
  }
  lines.push({ tone: hasFailures(results) || missingShards.length ? 'bold' : 'green', text: totals(results) });
  return lines;
}
