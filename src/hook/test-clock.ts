import type { TestInfo } from '@playwright/test';

interface Running {
  start: number;
  slot: { timeout: number; elapsed: number };
}

/** A hook or a fixture can have a timeout of its own, which `testInfo.timeout` does not show. */
const running = (info: TestInfo): Running | undefined =>
  (Reflect.get(info, '_timeoutManager') as { _running?: Running } | undefined)?._running;

const runningSlot = (info: TestInfo): Running['slot'] | undefined => running(info)?.slot;

/** Shortens the test's timeout. Without Playwright's count of the time used, it stays as it is. */
export function limitTestClock(info: TestInfo, timeLeft: number): void {
  const { start, slot } = running(info) ?? {};
  if (start === undefined || !slot) return;
  const timeout = Math.round(slot.elapsed + Math.max(0, performance.now() - start) + timeLeft);
  if (!slot.timeout || timeout < slot.timeout) info.setTimeout(timeout);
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
