import type { HealReport, TestRecord } from '../report/heal-report.ts';
import { outcomeOf } from '../report/outcomes.ts';

/** Whether the test made its run red. One that passed on Playwright's own retry did not. */
export const failedInRun = ({ outcome, category }: TestRecord): boolean =>
  outcome === 'flaky' ? category !== 'flaky' : outcome !== 'passed' && outcome !== 'not-run';

export const isRed = ({ tests, runError }: HealReport): boolean =>
  runError !== null || tests.some((test) => failedInRun(test) || outcomeOf(test) === 'not-run');
