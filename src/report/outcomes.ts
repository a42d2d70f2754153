// The one table of outcomes. The terminal, the summary, the comment, the annotations and the pages all read it.
import type { HealReport, TestRecord } from './heal-report.ts';
import { isMeant } from './value-change.ts';

export type Tone = 'good' | 'warn' | 'bad' | 'info' | 'plain';

interface OutcomeRow {
  label: string;
  tone: Tone;
  /** What a reader is told unless the test's record has something more exact. */
  nextStep: string;
}

/** What most needs a person comes first. `run-error` and `incomplete` are said of a whole run, and the rest of a test. */
export const OUTCOMES = {
  'run-error': {
    label: 'Run failed',
    tone: 'bad',
    nextStep: 'Mend this error, which is outside any test, and run the tests again.',
  },
  'app-bug': {
    label: 'Possible app bug',
    tone: 'bad',
    nextStep: 'The test was left alone. If the change was meant, update the test yourself.',
  },
  unfixed: { label: 'No fix', tone: 'bad', nextStep: 'Read the error, and mend the test or the app yourself.' },
  'changed-value': {
    label: 'Changed value',
    tone: 'warn',
    nextStep: 'If the new value is right, update the expected value yourself.',
  },
  review: {
    label: 'Needs review',
    tone: 'warn',
    nextStep: 'Read review.patch, and apply it if it is the same element.',
  },
  healed: { label: 'Healed', tone: 'good', nextStep: 'Apply fix.patch.' },
  flaky: {
    label: 'Flaky',
    tone: 'info',
    nextStep: 'No change was made. `restitch audit` can help to find the cause.',
  },
  'not-run': { label: 'Not run', tone: 'warn', nextStep: 'Run the tests again and let them finish.' },
  incomplete: {
    label: 'Incomplete',
    tone: 'warn',
    nextStep: 'Part of this run has no result, so it does not show that every test passes.',
  },
  skipped: { label: 'Skipped', tone: 'plain', nextStep: '' },
  passed: { label: 'Passed', tone: 'plain', nextStep: '' },
} as const satisfies Record<string, OutcomeRow>;

/** Of a healed test, after `--apply`. */
export const NEXT_STEP_ONCE_APPLIED = 'fix.patch is applied. Read the change, and commit it.';

export type Outcome = keyof typeof OUTCOMES;
/** A record's `outcome`, with two cases that a reader must tell apart from it. */
export type TestOutcome = Exclude<Outcome, 'run-error' | 'incomplete'>;
export type RunStatus = Exclude<Outcome, 'not-run' | 'skipped'>;

const ORDER = Object.keys(OUTCOMES) as Outcome[];

export const RUN_STATUSES = ORDER.filter((outcome) => outcome !== 'not-run' && outcome !== 'skipped');

export const mostPressingFirst = (a: Outcome, b: Outcome): number => ORDER.indexOf(a) - ORDER.indexOf(b);

type Tested = Pick<TestRecord, 'outcome' | 'nextStep' | 'change'>;

export function outcomeOf(test: Tested): TestOutcome {
  if (test.outcome === 'app-bug' && isMeant(test)) return 'changed-value';
  // A test that was skipped on purpose has no next step.
  return test.outcome === 'not-run' && !test.nextStep ? 'skipped' : test.outcome;
}

export const labelOf = (test: Tested): string => OUTCOMES[outcomeOf(test)].label;

export const nextStepOf = (test: Tested): string => test.nextStep || OUTCOMES[outcomeOf(test)].nextStep;

export const titleOf = ({ titlePath, project }: TestRecord): string =>
  `${project ? `[${project}] ` : ''}${titlePath.join(' › ')}`;

/** The tests that a reader must hear of, the most pressing first. */
export const testsToTell = ({ tests }: Pick<HealReport, 'tests'>): TestRecord[] =>
  tests
    .filter((test) => !['passed', 'skipped'].includes(outcomeOf(test)))
    .sort((a, b) => mostPressingFirst(outcomeOf(a), outcomeOf(b)));

/** How many of the tests have each outcome, in the order in which they come. */
export function tally(tests: Tested[]): [TestOutcome, number][] {
  const counts = new Map<TestOutcome, number>();
  for (const outcome of tests.map(outcomeOf)) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  return [...counts];
}

/** Tests that nobody skipped have no result: after Ctrl-C, `-x`, a failed setup or a lost shard. */
export const isIncomplete = ({ tests, missingShards }: Pick<HealReport, 'tests' | 'missingShards'>): boolean =>
  missingShards !== undefined || tests.some((test) => outcomeOf(test) === 'not-run');

/** The most pressing outcome in a run. Only a whole run can have passed. */
export function statusOf(report: Pick<HealReport, 'tests' | 'runError'>, isPartial: boolean): RunStatus {
  if (report.runError) return 'run-error';
  const outcomes = new Set<Outcome>(report.tests.map(outcomeOf));
  if (isPartial) outcomes.add('incomplete');
  return RUN_STATUSES.find((status) => outcomes.has(status)) ?? 'passed';
}
