// Orders of events that real workers reach only by chance.
import fs from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { Crew } from '../../../src/runner/crew.ts';
import { tempDirectory } from '../../support/project.ts';

const byId = (ids) => ids.split('').map((id) => ({ id }));

function crewOf(kept) {
  const crew = new Crew(tempDirectory());
  fs.writeFileSync(crew.files.testsFile, JSON.stringify({ ids: kept.split(''), hasSetup: false }));
  const ran = [];
  function worker(...groups) {
    const one: any = {
      async runGroup({ entries }) {
        ran.push(entries.map(({ testId }) => testId).join(''));
        if (one.dies) {
          crew.left(one);
          throw new Error('The Playwright worker ended.');
        }
        return { tests: entries.map(({ testId }) => ({ id: testId, passed: true })), isSpent: false };
      },
      standBy: () => void crew.standBy(one).then(() => (one.hasStopped = true)),
    };
    crew.joined(one);
    for (const ids of groups) crew.tookGroup(one, { entries: ids.split('').map((testId) => ({ testId })) });
    return one;
  }
  return { crew, ran, worker, endTests: () => fs.writeFileSync(crew.files.overFile, '') };
}

test('workers stand by, run the chosen tests once each in their first groups, and stop when dismissed', async () => {
  const { crew, ran, worker, endTests } = crewOf('abcd');
  const workers = [worker('abc'), worker('bc', 'd')];
  workers[0].standBy();
  expect(crew.canRun(byId('a'))).toBe(false);
  endTests();
  workers[1].standBy();
  await crew.ready;
  expect([crew.canRun(byId('ad')), crew.canRun(byId('az'))]).toEqual([true, false]);
  await crew.run(byId('acd'));
  expect([ran, workers.some(({ hasStopped }) => hasStopped)]).toEqual([['ac', 'd'], false]);
  crew.dismiss();
  await setImmediate();
  expect(workers.every(({ hasStopped }) => hasStopped)).toBe(true);
});

test('no worker holds up Playwright: not that of a set-up, nor one whose slot a failed worker may need', async () => {
  const { crew, worker } = crewOf('abc');
  const [setup, early, failed, late] = ['s', 'a', 'b', 'c'].map((id) => worker(id));
  for (const one of [setup, early]) one.standBy();
  await setImmediate();
  expect([setup.hasStopped, early.hasStopped]).toEqual([true, undefined]);
  crew.left(failed);
  late.standBy();
  await setImmediate();
  expect([early.hasStopped, late.hasStopped]).toEqual([true, true]);
});

test('nor the only worker, when Playwright stops it with tests still to run', async () => {
  const only = crewOf('ab').worker('a');
  only.standBy();
  await setImmediate();
  expect(only.hasStopped).toBe(true);
});

test('a test in a worker that dies is neither green nor red, and the next is left for another', async () => {
  const { crew, worker, endTests } = crewOf('ab');
  const only = Object.assign(worker('a', 'b'), { dies: true });
  endTests();
  only.standBy();
  expect(await crew.run(byId('ab'))).toMatchObject([{ id: 'a', passed: false, attempts: [{ status: 'interrupted' }] }]);
  expect(crew.canRun(byId('b'))).toBe(false);
});
