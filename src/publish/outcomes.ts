import type { HealReport, TestRecord } from '../report/heal-report.ts';

/** Whether the test made its run red. One that passed on Playwright's own retry did not. */
export const failedInRun = ({ outcome, category }: TestRecord): boolean =>
  outcome === 'flaky' ? category !== 'flaky' : outcome !== 'passed' && outcome !== 'not-run';

/** A test that was skipped on purpose has no next step. */
const wasPrevented = ({ outcome, nextStep }: TestRecord): boolean => outcome === 'not-run' && nextStep !== '';

export const isRed = ({ tests, runError }: HealReport): boolean =>
  runError !== null || tests.some((test) => failedInRun(test) || wasPrevented(test));
