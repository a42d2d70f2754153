// What a reader is told of a changed value.
import type { Redactor } from '../../redaction/redact.ts';
import type { ValueChange } from '../../report/value-change.ts';
import { comparisonOf, describeComparison, type Comparison } from '../../results/comparison.ts';
import type { ClassifiedTest } from '../../results/read.ts';
import { digest } from '../../text/digest.ts';
import { oneLine, truncate } from '../../text/markdown.ts';
import { matcherOf, type Origin } from './origin.ts';

/** A longer value is cut down to where it differs. */
const MAX_VALUE = 70;
const AROUND = 25;
const MAX_DIFF_LINES = 14;
const MAX_DIFF_WIDTH = 160;

export interface Findings extends Origin {
  /** What went wrong on the page when the test was run again, as a sentence. */
  trouble?: { text: string; isJustBefore: boolean };
}

/** Both texts without most of what they begin and end with alike. */
function whereTheyDiffer(a: string, b: string, width: number): [string, string] {
  if (Math.max(a.length, b.length) <= width) return [a, b];
  let [head, tail] = [0, 0];
  while (head < Math.min(a.length, b.length) && a[head] === b[head]) head++;
  while (tail < Math.min(a.length, b.length) - head && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  const [start, end] = [Math.max(0, head - AROUND), Math.max(0, tail - AROUND)];
  const cut = (text: string): string => {
    const middle = text.slice(start, text.length - end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
    return truncate(`${start ? '…' : ''}${middle}${end ? '…' : ''}`, width);
  };
  return [cut(a), cut(b)];
}

/** A long line that was replaced by another is cut down to where the two differ. */
function narrowed(diff: string[], width: number): string[] {
  const lines = [...diff];
  const changed = (sign: string): number[] => [...diff.keys()].filter((index) => diff[index]!.startsWith(sign));
  const [lost, gained] = [changed('-'), changed('+')];
  for (const [at, index] of lost.length === gained.length ? lost.entries() : []) {
    const [was, now] = whereTheyDiffer(diff[index]!.slice(2), diff[gained[at]!]!.slice(2), width - 2);
    [lines[index], lines[gained[at]!]] = [`- ${was}`, `+ ${now}`];
  }
  return lines.map((line) => truncate(line, width));
}

/** The changed lines, each with one line around it. */
function shortDiff({ expected, received, diff }: Comparison): string | undefined {
  if (!diff) {
    if (!expected || !received || Math.max(expected.length, received.length) <= MAX_VALUE) return undefined;
    const [lost, gained] = whereTheyDiffer(oneLine(expected), oneLine(received), MAX_DIFF_WIDTH);
    return `- ${lost}\n+ ${gained}`;
  }
  const isChanged = (index: number): boolean => /^[-+]/.test(diff[index] ?? '');
  const kept = narrowed(diff, MAX_DIFF_WIDTH).filter((_, index) => [index - 1, index, index + 1].some(isChanged));
  const shown = kept.slice(0, MAX_DIFF_LINES);
  return [...shown, ...(kept.length > shown.length ? ['  …'] : [])].join('\n');
}

function shortened(comparison: Comparison): Comparison {
  const { expected, received, diff } = comparison;
  if (diff) return { diff: narrowed(diff, MAX_VALUE) };
  const [a, b] = whereTheyDiffer(expected ?? '', received ?? '', MAX_VALUE);
  return { expected: expected && a, received: received && b };
}

function conclusionOf({
  since,
  source,
  isWhole,
  trouble,
}: Findings): [origin: ValueChange['origin'], why: string, nextStep?: string] {
  const line =
    source &&
    `${source.file}:${source.line} (${source.commit ? `commit ${source.commit.slice(0, 7)}` : 'not committed yet'})`;
  if (line && isWhole) {
    const nextStep = 'The author probably meant it. If so, update the expected value yourself.';
    return ['diff', `The app's diff changed this very text, in ${line}.`, nextStep];
  }
  const inDiff = line
    ? `The app's diff explains only part of it, in ${line}.`
    : since && `Nothing in the app's diff since ${since.slice(0, 7)} changes this value.`;
  if (trouble?.isJustBefore)
    return ['trouble', `Just before, ${trouble.text}.`, 'Mend that first: the wrong value probably follows from it.'];
  const told = [
    inDiff ?? 'There was no diff of the app to look in.',
    trouble && `Earlier in the test, ${trouble.text}.`,
  ];
  return [since ? 'unexplained' : 'unknown', told.filter(Boolean).join(' ')];
}

/** The error is redacted before it is cut, because half a secret would not be found. */
export function explanationOf(
  test: ClassifiedTest,
  findings: Findings,
  redactor: Redactor,
): Required<Pick<ClassifiedTest, 'evidence' | 'nextStep' | 'change'>> {
  const whole = comparisonOf(redactor.text(test.error ?? ''));
  const short = shortened(whole);
  const values = oneLine(describeComparison(short));
  const subject = redactor.text(
    /^.*? failed(?: on .*?\))?(?=: (?:expected|received) |\.$)/s.exec(test.evidence)?.[0] ??
      `${matcherOf(test) || 'The comparison'} failed`,
  );
  const what = values ? `${subject}: ${values}.` : redactor.text(test.evidence);
  const [origin, why, nextStep = test.nextStep] = conclusionOf(findings);
  const cause = {
    diff: findings.source,
    trouble: findings.trouble?.text,
    // That two counts both went from 3 to 2 does not make them one change.
    unexplained: [
      whole,
      /\p{L}{4}.*"|\d[.,]\d/u.test(whole.expected ?? whole.diff?.join('') ?? '') || [subject, test.failedAt],
    ],
  };
  const id = digest(redactor.text(JSON.stringify(cause[origin === 'unknown' ? 'unexplained' : origin])), 8);
  const { expected, received } = short;
  const change = { id, expected, received, diff: shortDiff(whole), origin, source: findings.source };
  return { evidence: `${what} ${redactor.text(why)}`, nextStep, change };
}
