// acceptance.json, which is also what `--json` prints.
import { z } from 'zod';
import { usageSchema } from '../report/transcript.ts';
import { plural } from '../text/markdown.ts';

export const PRIORITIES = ['critical', 'high', 'medium', 'low'] as const;
export const DURATIONS = ['fast', 'medium', 'slow'] as const;
export const STATUSES = ['passed', 'failed', 'unjudged', 'skipped'] as const;

export type Priority = (typeof PRIORITIES)[number];
export type Duration = (typeof DURATIONS)[number];
export type Status = (typeof STATUSES)[number];

/** A step, a precondition or a success criterion. Paths are relative to the results folder. */
const entrySchema = z.object({
  title: z.string(),
  line: z.int(),
  status: z.enum(STATUSES),
  /** The costliest way in which any of its sentences was resolved. */
  resolvedBy: z.enum(['saved', 'grammar', 'claude', 'nobody']).optional(),
  /** Its verdict rests on Claude's judgement, with no check of ours behind it. */
  judgement: z.boolean().optional(),
  healed: z.array(z.object({ was: z.string(), now: z.string() })).optional(),
  /** The sentences that did not pass. */
  expected: z.string().optional(),
  observed: z.string().optional(),
  likelyCause: z.string().optional(),
  /** A sentence that the grammar reads, to write instead. */
  suggestion: z.string().optional(),
  screenshot: z.string().optional(),
  transcript: z.string().optional(),
});

const testResultSchema = z.object({
  file: z.string(),
  title: z.string(),
  priority: z.enum(PRIORITIES),
  areas: z.array(z.string()),
  status: z.enum(['passed', 'failed', 'unjudged']),
  durationMs: z.number(),
  preconditions: z.array(entrySchema),
  steps: z.array(entrySchema),
  criteria: z.array(entrySchema),
  consoleErrors: z.array(z.string()),
  failedRequests: z.array(z.string()),
  /** The page when the test ended. */
  screenshot: z.string().optional(),
});

export const acceptanceResultSchema = z.object({
  format: z.literal('restitch-acceptance'),
  version: z.literal(1),
  id: z.string(),
  /** The results folder. */
  directory: z.string(),
  /** Every test passed. */
  passed: z.boolean(),
  totals: z.object({ passed: z.int(), failed: z.int(), unjudged: z.int() }),
  tests: z.array(testResultSchema),
  usage: usageSchema.optional(),
});

export type Entry = z.output<typeof entrySchema>;
export type TestResult = z.output<typeof testResultSchema>;
export type AcceptanceResult = z.output<typeof acceptanceResultSchema>;

export const worstStatus = (all: { status: Status }[]): TestResult['status'] =>
  (['failed', 'unjudged'] as const).find((bad) => all.some(({ status }) => status === bad)) ?? 'passed';

/** All that a test judged, each with a name such as "Step 2: Pay". */
export const namedEntries = ({ preconditions, steps, criteria }: TestResult): (Entry & { name: string })[] => [
  ...preconditions.map((entry) => ({ ...entry, name: `Precondition: ${entry.title}` })),
  ...steps.map((entry, index) => ({ ...entry, name: `Step ${index + 1}: ${entry.title}` })),
  ...criteria.map((entry) => ({ ...entry, name: `Success criterion: ${entry.title}` })),
];

export const needsAttention = ({ status }: { status: Status }): boolean => status === 'failed' || status === 'unjudged';

export function headline({ tests, totals }: AcceptanceResult): string {
  const counts = Object.entries(totals).flatMap(([status, count]) => (count ? [`${count} ${status}`] : []));
  return `${plural(tests.length, 'acceptance test')}: ${counts.join(', ')}.`;
}
