// An audit in words, for the terminal and the page.
import { plural } from '../text/markdown.ts';
import { describeRuns, describeSpread, metricsToShow, type Comparison } from './comparison.ts';
import { conclusionOf } from './conclusion.ts';
import { testsByFinding } from './ranking.ts';
import { describeRate, intervalOf, percent } from './rates.ts';
import { FINDING_KINDS, KINDS, testName, type AuditReport, type Finding, type Measured, type Rate } from './report.ts';

export interface Line {
  tone: 'plain' | 'bold' | 'dim' | 'red' | 'green' | 'yellow';
  text: string;
}

const MAX_LISTED = 20;

export function headlineOf({ tests, findings, changed }: AuditReport): string {
  if (!tests.length && !findings.length) return `The changes since ${changed} reach no test.`;
  if (!findings.length) return `No findings in ${plural(tests.length, 'test')}.`;
  const affected = tests.filter((test) => test.findings.length).length;
  const unreached = findings.filter((finding) => !finding.tests).length;
  const rest = unreached ? ` No test reaches ${unreached} of them.` : '';
  return `${plural(findings.length, 'finding')}, in ${affected} of ${plural(tests.length, 'test')}.${rest}`;
}

export const figuresOf = (measured: Measured): { label: string; rate: Rate }[] => [
  { label: 'Pass on the first run', rate: measured.firstRun },
  { label: `Flake rate over ${plural(measured.runs, 'run')}`, rate: measured.flake },
  { label: 'Pass alone', rate: measured.alone },
  { label: 'Pass in parallel', rate: measured.parallel },
  { label: 'Can fail', rate: measured.canFail },
];

export function describeLoad({ phases, cores }: Measured): string {
  const loads = phases.flatMap(({ load }) => load ?? []);
  const busiest = `up to ${percent(Math.max(0, ...phases.map(({ cpuBusy }) => cpuBusy)))} busy`;
  return `${plural(cores, 'core')}, ${busiest}${loads.length ? `, load average up to ${Math.max(...loads)}` : ''}`;
}

/** Names the tests that reach a finding: the first, and how many more. */
export function testNamer(report: AuditReport): (finding: Finding) => string {
  const testsOf = testsByFinding(report);
  return (finding) => {
    const [first = 'reached by no test', ...others] = testsOf(finding).map(testName);
    return others.length ? `${first}, and ${others.length} more` : first;
  };
}

function listed<Item>(items: Item[], linesOf: (item: Item) => Line[]): Line[] {
  const rest = items.length - MAX_LISTED;
  const more: Line[] = rest > 0 ? [{ tone: 'dim', text: `  … and ${rest} more, in the report` }] : [];
  return [...items.slice(0, MAX_LISTED).flatMap(linesOf), ...more];
}

export function summariseAudit(report: AuditReport): Line[] {
  const { findings, unseen, measured } = report;
  const testsOf = testNamer(report);
  const gap: Line = { tone: 'plain', text: '' };
  const lines: Line[] = [];
  for (const kind of KINDS) {
    const found = findings.filter((finding) => finding.kind === kind);
    if (!found.length) continue;
    const entries = listed(found, (finding) => [
      { tone: 'bold', text: `  ${finding.place.file}:${finding.place.line}  ${testsOf(finding)}` },
      { tone: 'plain', text: `    ${finding.evidence}${finding.rule ? ` (${finding.rule})` : ''}` },
      { tone: 'dim', text: `    ${finding.remedy}` },
    ]);
    lines.push({ tone: 'red', text: `${kind} (${found.length}): ${FINDING_KINDS[kind]}` }, ...entries, gap);
  }
  if (unseen.length) {
    const entries = listed(unseen, ({ place, what, reason }) => [
      { tone: 'plain', text: `  ${place.file}:${place.line}  ${what}  ${reason}` },
    ]);
    lines.push(
      { tone: 'yellow', text: `Not seen (${unseen.length}): what the audit could not follow` },
      ...entries,
      gap,
    );
  }
  if (measured) {
    for (const { label, rate } of figuresOf(measured)) {
      const interval = rate === measured.flake && rate.of ? `, ${intervalOf(rate)}` : '';
      lines.push({ tone: 'plain', text: `${label.padEnd(26)}${describeRate(rate)}${interval}` });
    }
    lines.push({ tone: 'plain', text: `${'Machine'.padEnd(26)}${describeLoad(measured)}` }, gap);
  }
  const scope = `${measured || !report.tests.length ? '' : ' Nothing was run.'}${unseen.length ? ` ${unseen.length} not seen.` : ''}`;
  return [...lines, { tone: findings.length ? 'red' : 'green', text: headlineOf(report) + scope }];
}

export function summariseComparison(comparison: Comparison): Line[] {
  const { arms } = comparison;
  const width = Math.max(...arms.map(({ name }) => name.length)) + 2;
  const figures = metricsToShow(comparison).flatMap((metric): Line[] => [
    { tone: 'bold', text: metric.label },
    ...arms.map(({ name, runs, spread }): Line => ({
      tone: 'plain',
      text: `  ${name.padEnd(width)}${describeSpread(metric, spread[metric.name])}  [${describeRuns(metric, runs)}]`,
    })),
  ]);
  const aborted = arms.flatMap((arm) =>
    arm.runs.flatMap((run): Line[] =>
      run.aborted ? [{ tone: 'red', text: `Aborted: ${run.name} (${arm.name}). ${run.aborted}` }] : [],
    ),
  );
  const { headline, leads, cautions } = conclusionOf(comparison);
  const conclusion: Line[] = [
    { tone: 'bold', text: headline },
    ...leads.map((lead): Line => ({ tone: 'plain', text: `  ${lead}` })),
    ...cautions.map((text): Line => ({ tone: 'yellow', text })),
    { tone: 'plain', text: '' },
  ];
  return [...conclusion, ...figures, ...aborted];
}
