// comparison.json: arms of suites side by side. A mean hides the one bad run, so every figure keeps its runs.
import { z } from 'zod';
import { percent } from './rates.ts';
import { countOf, KINDS, kindsSought, type AuditReport } from './report.ts';

export const COMPARISON_FILE = 'comparison.json';

export interface Metric {
  name: string;
  label: string;
  worse: 'higher' | 'lower';
  format: (value: number) => string;
}

const plain = (value: number): string => String(Number(value.toFixed(2)));
const higherIsWorse = (name: string, label: string, format: Metric['format'] = plain): Metric => ({
  name,
  label,
  worse: 'higher',
  format,
});
const passRate = (name: string, label: string): Metric => ({ name, label, worse: 'lower', format: percent });

const METRICS: Metric[] = [
  { name: 'tests', label: 'Tests', worse: 'lower', format: plain },
  passRate('firstRun', 'Pass on the first run'),
  higherIsWorse('flake', 'Flake rate', percent),
  passRate('alone', 'Pass alone'),
  passRate('parallel', 'Pass in parallel'),
  passRate('canFail', 'Can fail'),
  higherIsWorse('findingsPerTest', 'Findings per test'),
  ...KINDS.map((kind) => higherIsWorse(kind, `Findings: ${kind}`)),
  higherIsWorse('unseen', 'Not seen'),
  higherIsWorse('turns', 'Turns'),
  higherIsWorse('dollars', 'Cost', (value) => `$${value.toFixed(2)}`),
  higherIsWorse('cpuBusy', 'Cores busy', percent),
];

const runSchema = z.object({
  name: z.string(),
  /** Its place in the order of measuring, from 1. */
  order: z.int(),
  /** Why there is no audit of it. */
  aborted: z.string().optional(),
  /** Its own audit, from the comparison's folder. */
  audit: z.string().optional(),
  /** By the name of the metric. One that was not measured is absent. */
  figures: z.record(z.string(), z.number()),
});

const spreadSchema = z.object({
  min: z.number(),
  median: z.number(),
  max: z.number(),
  worst: z.object({ run: z.string(), value: z.number() }),
});

export const comparisonSchema = z.object({
  format: z.literal('restitch-audit-comparison'),
  version: z.literal(1),
  createdAt: z.string(),
  /** For an experiment: the SHA-256 of what was held fixed, and of what each arm was given. */
  inputs: z.object({ plan: z.string(), conventions: z.record(z.string(), z.string().nullable()) }).optional(),
  arms: z.array(z.object({ name: z.string(), runs: z.array(runSchema), spread: z.record(z.string(), spreadSchema) })),
});

export type Comparison = z.infer<typeof comparisonSchema>;
export type ComparedRun = z.infer<typeof runSchema>;
export type Spread = z.infer<typeof spreadSchema>;

export interface Effort {
  turns: number;
  /** Null when the model's price is unknown. */
  dollars: number | null;
}

export function figuresOfRun(report: AuditReport | undefined, effort: Effort | undefined): ComparedRun['figures'] {
  const { measured, tests, findings, unseen } = report ?? {};
  const figures = {
    tests: tests?.length,
    firstRun: measured?.firstRun.rate,
    flake: measured?.flake.rate,
    alone: measured?.alone.rate,
    parallel: measured?.parallel.rate,
    canFail: measured?.canFail.rate,
    findingsPerTest: findings && tests?.length ? findings.length / tests.length : undefined,
    ...(report && Object.fromEntries(kindsSought(report).map((kind) => [kind, countOf(report, kind)]))),
    unseen: unseen?.length,
    turns: effort?.turns,
    dollars: effort?.dollars,
    cpuBusy: measured?.phases.find(({ name }) => name === 'repeated')?.cpuBusy,
  };
  return Object.fromEntries(Object.entries(figures).filter((entry): entry is [string, number] => entry[1] != null));
}

export function spreadOf(runs: ComparedRun[]): Record<string, Spread> {
  const spreads = METRICS.flatMap(({ name, worse }): [string, Spread][] => {
    const sorted = runs
      .flatMap(({ name: run, figures }) => (name in figures ? [{ run, value: figures[name]! }] : []))
      .sort((a, b) => a.value - b.value);
    const [lowest, highest] = [sorted[0], sorted.at(-1)];
    if (!lowest || !highest) return [];
    const middle = (sorted.length - 1) / 2;
    const median = (sorted[Math.floor(middle)]!.value + sorted[Math.ceil(middle)]!.value) / 2;
    return [[name, { min: lowest.value, median, max: highest.value, worst: worse === 'higher' ? highest : lowest }]];
  });
  return Object.fromEntries(spreads);
}

/** Those that were measured, less the kinds of finding that no suite has. */
export function metricsToShow({ arms }: Comparison): Metric[] {
  const isKind = (name: string): boolean => (KINDS as string[]).includes(name);
  return METRICS.filter(({ name }) => arms.some(({ spread }) => spread[name] && (!isKind(name) || spread[name].max)));
}

export function describeSpread(metric: Metric, spread: Spread | undefined): string {
  if (!spread) return 'not measured';
  const [min, median, max, worst] = [spread.min, spread.median, spread.max, spread.worst.value].map((value) =>
    metric.format(value),
  );
  return spread.min === spread.max
    ? `all ${min}`
    : `${min} to ${max}, median ${median}, worst ${worst} (${spread.worst.run})`;
}

/** The figure of each run, in order, with a word for one that has none. */
export const describeRuns = (metric: Metric, runs: ComparedRun[]): string =>
  runs
    .map(({ figures, aborted }) =>
      metric.name in figures ? metric.format(figures[metric.name]!) : aborted ? 'aborted' : 'none',
    )
    .join(', ');
