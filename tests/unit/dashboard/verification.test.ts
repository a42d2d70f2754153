import { expect, test } from '@jest/globals';
import { renderToString } from 'hono/jsx/dom/server';
import { Verification } from '../../../src/dashboard/parts/verification.tsx';

const run = (purpose, causeIds, tests) => ({
  purpose,
  causeIds,
  durationMs: 2000,
  tests: Object.entries(tests).map(([id, passed]) => ({ id, passed })),
});

test("a replay counts only its own locator's tests, and shows a disturbed test's failure as the wanted result", () => {
  const runs = [
    run('probe', [], { ours: true, other: false }),
    run('verify', ['pay', 'coupon'], { ours: true, other: false }),
    run('can-fail', ['pay', 'coupon'], { ours: false, other: true }),
    run('verify', ['pay', 'coupon'], { other: true }),
    run('verify', ['coupon'], { ours: false }),
  ];
  const html = renderToString(Verification({ cause: { id: 'pay', testIds: ['ours'] }, runs }));
  expect(html.match(/[^>]+(?= · 2\.0 s)/g)).toEqual(['1 test', '1 of 1 passed', '1 of 1 went red']);
});
