// A locator is dead when the test waits on it and the settled page has no match. Settling is a guess, so the less
// there is to show that waiting cannot help, the longer the wait.
import { setTimeout } from 'node:timers/promises';
import type { LivePage, PageActivity, Use } from '../../hook/protocol.ts';
import type { Chain } from '../../locator/chain.ts';

const QUIET_MS = 350;
/** Enough where the locator's repair is known, and has its match. */
const BRIEF_QUIET_MS = 100;
const POLL_MS = 40;
/** For a page that can be changed from outside, or by a loop of its own. */
const MARGIN_MS = 1000;
/** An element may be this many times slower than it was in a green run. */
const SLOWDOWN = 3;
/** How long a pending request or timer can hold up a locator that is known to be dead. */
const PATIENCE_WHEN_KNOWN = 10_000;
const PATIENCE = 30_000;

export const isUsable = (use: Use, count: number): boolean => count === 1 || (count > 1 && !use.strict);

export interface Foresight {
  /** It waited out its timeout in the failed run. */
  hasTimedOut: boolean;
  /** This test has waited for it already, and gone on with a repair. */
  wasReplaced: boolean;
  /** How long this very call waited for its element in a green run. */
  usualWaitMs?: number;
  /** One of its names has left the app's code, so no wait can bring it back. */
  isRenamed(): Promise<boolean>;
  /** With the names that the app's diff gives in place of its own, it has its match. */
  hasSuccessor(): Promise<boolean>;
  /** A repair that is known for it has its match on the page. */
  hasStandIn(): Promise<boolean>;
}

export const TIMED_OUT: Foresight = {
  hasTimedOut: true,
  wasReplaced: false,
  isRenamed: async () => false,
  hasSuccessor: async () => false,
  hasStandIn: async () => false,
};

export interface Settled {
  /** The chain that came alive, if one did. */
  alive?: Chain;
  count: number;
  waitedMs: number;
  activity: PageActivity;
  /** Nothing is under way that could still bring the element. */
  isStill: boolean;
}

interface Moment extends Pick<Settled, 'count' | 'waitedMs' | 'activity'> {
  isBusy: boolean;
  isPolling: boolean;
}

/** Whether it is safe to stop before the call's own wait is over. */
export async function isHopeless(use: Use, foresight: Foresight, moment: Moment): Promise<boolean> {
  const { count, waitedMs, activity, isBusy, isPolling } = moment;
  const { hasTimedOut, wasReplaced, usualWaitMs } = foresight;
  const isCalm = !isBusy && activity.quietFor >= BRIEF_QUIET_MS;
  // An action takes its element as soon as it is there. A check is compared with what it saw on a settled page.
  if ((isCalm || use.kind === 'action') && (await foresight.hasStandIn()))
    if ((wasReplaced && isCalm) || (await foresight.isRenamed())) return true;
  if (isBusy || Math.min(activity.quietFor, waitedMs + QUIET_MS / 2) < QUIET_MS) return false;
  if (count > 1) return !activity.live;

  const isRecalled = usualWaitMs !== undefined;
  const overdueMs = waitedMs - SLOWDOWN * (usualWaitMs ?? 0);
  if (activity.live) return isRecalled && !isPolling && overdueMs >= MARGIN_MS;
  if (overdueMs < 0) return false;
  if (!hasTimedOut && !wasReplaced && !isRecalled && !(await foresight.isRenamed())) return false;
  // The old name cannot come back, but a socket may still bring its successor.
  return !activity.listening || overdueMs >= MARGIN_MS || ((await foresight.isRenamed()) && foresight.hasSuccessor());
}

/** Waits for the locator to come alive, and for its match to be one that `fits`. */
export async function settle(
  use: Use,
  page: LivePage,
  foresight: Foresight,
  fits?: () => Promise<boolean>,
): Promise<Settled> {
  const started = Date.now();
  const realWait = Math.min(use.timeout || Infinity, use.test.expectTimeout || Infinity, PATIENCE);
  const patience =
    foresight.hasTimedOut || foresight.wasReplaced
      ? PATIENCE_WHEN_KNOWN
      : Math.max(PATIENCE_WHEN_KNOWN, Math.min(use.timeout || PATIENCE, PATIENCE));
  let requestsAtStart: number | undefined;
  for (;;) {
    const activity = await page.activity();
    const count = await page.count(use.chain);
    const waitedMs = Date.now() - started;
    if (isUsable(use, count) && (!fits || (await fits())))
      return { alive: use.chain, count, waitedMs, activity, isStill: false };
    const isBusy =
      activity.loading || activity.openRequests > 0 || activity.timers.some((due) => waitedMs + due < patience);
    // A page that keeps asking its server may be waiting for the very thing that the test is.
    if (!isBusy) requestsAtStart ??= activity.scriptRequests;
    const isPolling = activity.live && activity.scriptRequests > (requestsAtStart ?? Infinity);
    const hasWaited =
      waitedMs >= realWait && (!isBusy || waitedMs >= patience) && (!isPolling || waitedMs >= PATIENCE_WHEN_KNOWN);
    if (hasWaited || (await isHopeless(use, foresight, { count, waitedMs, activity, isBusy, isPolling }))) {
      // Playwright's own wait would be for the old name.
      const isStill = (!isBusy && !activity.live && activity.quietFor >= QUIET_MS) || (await foresight.isRenamed());
      return { count, waitedMs, activity, isStill };
    }
    await setTimeout(Math.min(250, POLL_MS + waitedMs / 10));
  }
}
