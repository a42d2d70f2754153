import type { TestInfo } from '@playwright/test';

interface Slot {
  timeout: number;
}

/** A hook or a fixture can have a timeout of its own, which `testInfo.timeout` does not show. */
const runningSlot = (info: TestInfo): Slot | undefined =>
  (Reflect.get(info, '_timeoutManager') as { _running?: { slot?: Slot } } | undefined)?._running?.slot;

/** Times the test out if it has not reached its teardown by then. */
export function limitTestClock(info: TestInfo, timeLeft: number): void {
  const slot = runningSlot(info);
  setTimeout(() => slot && runningSlot(info) === slot && info.setTimeout(1), timeLeft).unref();
}

/** Keeps the time that Restitch spends looking out of the test's timeout. Returns the function that starts it again. */
export function stopTestClock(info: TestInfo): () => void {
  const slot = runningSlot(info);
  const timeout = slot?.timeout ?? info.timeout;
  // No limit, or a concurrent call has stopped the clock already.
  if (timeout === 0) return () => {};
  const stoppedAt = Date.now();
  info.setTimeout(0);
  return () => {
    if (runningSlot(info) === slot) info.setTimeout(timeout + Date.now() - stoppedAt);
  };
}
