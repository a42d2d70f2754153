import { expect, test } from '@jest/globals';
import { isHopeless } from '../../../src/heal/probe/settle.ts';

function givesUp({ kind = 'action', renamed = false, standIn = false, waitedMs = 400, page = {}, ...known }: any) {
  const { isBusy = false, isPolling = false, count = 0, ...activity } = page;
  const foresight = { ...known, isRenamed: async () => renamed, hasStandIn: async () => standIn };
  const moment: any = { count, waitedMs, isBusy, isPolling, activity: { quietFor: 400, ...activity } };
  return isHopeless({ kind } as any, foresight, moment);
}

const timedOut = { hasTimedOut: true };
const recalled = { usualWaitMs: 0 };
const repaired = { renamed: true, standIn: true, waitedMs: 0, page: { isBusy: true } };

test.each([
  ['has timed out before', timedOut, {}],
  ['has lost a name from the code', { renamed: true }, { renamed: false }],
  ['was there at once in a green run', recalled, { usualWaitMs: 200 }],
  ['has had three times its usual wait', { usualWaitMs: 200, waitedMs: 600 }, { ...timedOut, usualWaitMs: 200 }],
  ['is on a page with nothing under way', timedOut, { ...timedOut, page: { isBusy: true } }],
  ['is on a page that has stopped changing', { renamed: true }, { renamed: true, page: { quietFor: 200 } }],
  [
    'is renamed and whose successor is there, beside an idle socket',
    ...[true, false].map((isThere) => ({
      renamed: true,
      hasSuccessor: async () => isThere,
      page: { listening: true },
    })),
  ],
  [
    'is a second overdue, beside an idle socket',
    ...[timedOut, {}].map((known) => ({ ...known, waitedMs: 1000, page: { listening: true } })),
  ],
  [
    'is a second overdue, on a page with a loop',
    ...[recalled, timedOut].map((known) => ({ ...known, waitedMs: 1000, page: { live: true } })),
  ],
  [
    'is overdue on a page that does not poll',
    ...[false, true].map((isPolling) => ({ ...recalled, waitedMs: 9000, page: { live: true, isPolling } })),
  ],
  ['is renamed, and its repair has a match', repaired, { ...repaired, renamed: false }],
  ['is repaired and acted on, not checked', repaired, { ...repaired, kind: 'assertion' }],
  [
    'this test has had repaired',
    ...[true, false].map((standIn) => ({ wasReplaced: true, standIn, waitedMs: 0, page: { quietFor: 100 } })),
  ],
  ['has several matches on a still page', { page: { count: 2 } }, { page: { count: 2, live: true } }],
])('the probe stops waiting for a locator that %s, and not for its look-alike', async (_, dead, lookalike) => {
  expect([await givesUp(dead), await givesUp(lookalike)]).toEqual([true, false]);
});
