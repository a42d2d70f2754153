import { expect, test } from '@jest/globals';
import { PhasedProgress } from '../../../src/heal/progress.ts';
import { Budget } from '../../../src/runtime/budget.ts';

test('a log gets lines with the time left, and a program gets the same as events', () => {
  const [lines, events] = [[], []];
  const write = (line) => lines.push(line);
  const progress = new PhasedProgress({
    progress: { step: write, info: write, warn: write },
    onProgress: (event) => events.push(event),
  });
  const cause = { id: 'a1', file: 'a.ts', line: 3 };
  progress.step('Reading');
  progress.enter('probe');
  progress.countDown({ timeLeftMs: 200_000 });
  progress.step('Looking');
  progress.info('Found', { cause });
  expect(lines).toEqual(['Reading', 'Looking (3 min left)', 'Found']);
  expect(events.at(-1)).toEqual({ level: 'info', phase: 'probe', message: 'Found', cause, timeLeftMs: 200_000 });
  expect(progress.phases.map(({ phase }) => phase)).toEqual(['read', 'probe']);
});

test('a stop ends a budget and its children', () => {
  const stop = new AbortController();
  const budget = new Budget({ minutes: 5, runs: 3 }, undefined, stop.signal);
  const child = new Budget({}, budget);
  expect(child.timeLeftMs).toBeGreaterThan(240_000);
  stop.abort();
  expect([child.take('runs'), child.timeLeftMs, child.exhausted()?.unit]).toEqual([false, 0, 'minutes']);
});
