import { once } from 'node:events';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Budget } from '../../../src/runtime/budget.ts';

test('children together never take more than their parent has, nor one more than its own cap', () => {
  const cap = fc.nat(6);
  fc.assert(
    fc.property(cap, fc.tuple(cap, cap), fc.array(fc.nat(1)), (total, caps, turns) => {
      const parent = new Budget({ runs: total });
      const children = caps.map((runs) => new Budget({ runs }, parent));
      const granted = turns.filter((turn) => children[turn].take('runs'));
      const wanted = caps.map((runs, child) => Math.min(runs, turns.filter((turn) => turn === child).length));
      expect(granted).toHaveLength(Math.min(total, wanted[0] + wanted[1]));
      expect(parent.spent('runs')).toBe(granted.length);
      children.forEach((child, index) => expect(child.spent('runs')).toBeLessThanOrEqual(caps[index]));
    }),
    { seed: 3 },
  );
});

test('a cost that is known only afterwards is recorded past the cap, and names that cap', () => {
  const parent = new Budget<string>({ tokens: 100 });
  const child = new Budget({}, parent);
  child.spend('tokens', 150);
  expect([parent.spent('tokens'), child.remaining('tokens')]).toEqual([150, 0]);
  expect(child.exhausted('runs', 'tokens')).toEqual({ unit: 'tokens', limit: 100 });
  expect(child.exhausted('runs')).toBeUndefined();
});

test("when a parent's time is up, its children can take nothing", async () => {
  const child = new Budget({ runs: 5 }, new Budget({ minutes: 0.0001 }));
  expect(child.take('runs')).toBe(true);
  await once(child.signal, 'abort');
  expect([child.take('runs'), child.exhausted('runs')]).toEqual([false, { unit: 'minutes', limit: 0.0001 }]);
});
