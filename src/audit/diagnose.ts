// From a test's outcomes under each condition to what is wrong with it.
import { PARALLEL_WORKERS } from '../proof/isolate.ts';
import type { Outcome } from '../proof/repeat.ts';
import { oneLine, truncate } from '../text/markdown.ts';
import { intervalOf, rateOf } from './rates.ts';
import type { Finding } from './report.ts';

export interface Observations {
  /** Repeated with one worker, in the suite's order. */
  inOrder: Outcome[];
  /** Repeated with the config's several workers. Empty when it has one. */
  crowded: Outcome[];
  /** Alone, after the tests that follow it in the suite. */
  reversed: Outcome[];
  /** Alone on freshly started servers. Only suspects run so. */
  afresh: Outcome[];
  parallel: Outcome[];
}

export type Diagnosis = Pick<Finding, 'kind' | 'evidence' | 'remedy'>;

/** A test that fails half of the time fails so often in a row once in 64 times. */
const CONVINCING_FAILURES = 6;

export const failuresIn = (outcomes: Outcome[]): number => outcomes.filter(({ passed }) => !passed).length;
const allFail = (outcomes: Outcome[]): boolean => outcomes.length > 0 && failuresIn(outcomes) === outcomes.length;
const allPass = (outcomes: Outcome[]): boolean => outcomes.length > 0 && !failuresIn(outcomes);
const isMixed = (outcomes: Outcome[]): boolean => failuresIn(outcomes) > 0 && !allFail(outcomes);
const share = (outcomes: Outcome[]): string => `${failuresIn(outcomes)} of ${outcomes.length}`;

/** Green at first and red ever after is what leftovers look like. A short series can look so by chance. */
function wearsOut({ inOrder, reversed }: Observations): boolean {
  const [first, ...rest] = inOrder;
  return first?.passed === true && allFail(rest) && (rest.length > 1 || allFail(reversed));
}

/** Whether runs on fresh servers would help to tell the kinds apart. */
export function needsRetrial(seen: Observations): boolean {
  // Another test's failure replaces the worker, so a test that leans on its state can look flaky in order.
  if (isMixed(seen.inOrder) && allFail(seen.afresh)) return seen.afresh.length < CONVINCING_FAILURES;
  if (seen.afresh.length) return false;
  if (isMixed(seen.inOrder)) return wearsOut(seen);
  return failuresIn([...seen.inOrder, ...seen.crowded, ...seen.parallel]) > 0;
}

function flaky(outcomes: Outcome[], conditions: string): Diagnosis {
  const interval = intervalOf(rateOf(failuresIn(outcomes), outcomes.length));
  return {
    kind: 'flaky',
    evidence: `It failed ${share(outcomes)} runs ${conditions} (${interval}).`,
    remedy: 'Find what it does not wait for, or what varies between runs: time, random data, the network.',
  };
}

const orderDependent = (evidence: string): Diagnosis => ({
  kind: 'order-dependent',
  evidence,
  remedy: 'Have it create its own data and remove it afterwards, or declare the order with test.describe.serial.',
});

function diagnoseSerial(seen: Observations): Diagnosis | undefined {
  const { inOrder, crowded, reversed, afresh, parallel } = seen;
  const alone = [...reversed, ...afresh];
  const together = inOrder.length ? inOrder : crowded;
  if (isMixed(afresh)) return flaky([...alone, ...inOrder], 'with no other test running');
  if (wearsOut(seen))
    return orderDependent(`It passed first, then failed all ${inOrder.length - 1} later runs: it trips on leftovers.`);
  if (isMixed(inOrder) && failuresIn(afresh) < CONVINCING_FAILURES) return flaky(inOrder, 'with one worker');
  if (allFail([...alone, ...together, ...parallel])) {
    const remedy = 'Run `restitch heal` to learn whether the test or the app is at fault.';
    const runs = [...alone, ...inOrder, ...crowded, ...parallel];
    return { kind: 'failing', evidence: `It failed ${share(runs)} runs.`, remedy };
  }
  if (allFail(alone))
    return orderDependent(`It failed ${share(alone)} runs alone, and ${share(together)} with the tests before it.`);
  if (allFail(inOrder)) return orderDependent(`It passed alone, and failed ${share(inOrder)} runs after other tests.`);
  if (allFail(afresh)) return orderDependent('It passed after other tests, and failed alone on fresh servers.');
  // One failure could be chance; but with a fresh start it is green, and in the suite's order too.
  if (allFail(reversed) && allPass(afresh))
    return flaky([...alone, ...inOrder], 'with no other test running; the one failure came in reverse order');
  return undefined;
}

function diagnoseParallel({ inOrder, crowded, reversed, afresh, parallel }: Observations): Diagnosis | undefined {
  const beside = [...parallel, ...(failuresIn(crowded) ? crowded : [])];
  if (!failuresIn(beside)) return undefined;
  if (!failuresIn(parallel) && failuresIn(crowded) === 1) return flaky(crowded, "with the config's workers");
  const serial = inOrder.length + reversed.length + afresh.length;
  const workers = failuresIn(crowded) ? 'several' : PARALLEL_WORKERS;
  return {
    kind: 'parallel-unsafe',
    evidence: `It failed ${share(beside)} runs with ${workers} workers, and none of ${serial} with one.`,
    remedy: 'Give it an account, record or file of its own. If the load was high, rule out a mere timeout first.',
  };
}

export function diagnose(seen: Observations): Diagnosis | undefined {
  const diagnosis = diagnoseSerial(seen) ?? diagnoseParallel(seen);
  const { inOrder, afresh, reversed, parallel, crowded } = seen;
  const error = [...inOrder, ...afresh, ...reversed, ...parallel, ...crowded].find((outcome) => outcome.error)?.error;
  if (!diagnosis || !error) return diagnosis;
  return { ...diagnosis, evidence: `${diagnosis.evidence} ${truncate(oneLine(error.split('Call log:')[0]!), 300)}` };
}
