import { expect, test } from '@jest/globals';
import { CauseBook, withdraw } from '../../../src/heal/causes.ts';
import { Stories } from '../../../src/heal/story.ts';
import { Proofs } from '../../../src/heal/verify/proofs.ts';

/** Two edits, proven together by one test. */
function proven() {
  const [book, stories] = [new CauseBook(() => ''), new Stories()];
  const causes = [0, 9].map((start) =>
    Object.assign(book.open({ file: 'a.ts', line: 1, start, end: start + 1, written: 'x' }, 0), {
      repair: {} as any,
      witnessIds: new Set(['test']),
    }),
  );
  const proofs = new Proofs(book, stories);
  proofs.keep(new Map([['test', { patch: 'fix', causes }]]));
  return { proofs, causes, outcome: () => [stories.of('test').healedBy, ...causes.map((one) => one.witnessIds.size)] };
}

test.each([
  ['is still reported when a later verification is cut short', true, ['fix', 1, 1]],
  ['gives way to a later verification that ran to its end', false, [undefined, 0, 0]],
])('a proof %s', (_, wasCutShort, expected) => {
  const { proofs, causes, outcome } = proven();
  for (const cause of causes) cause.witnessIds.clear();
  proofs.keep(new Map());
  proofs.settle(wasCutShort);
  expect(outcome()).toEqual(expected);
});

test.each([true, false])('a proof falls with any edit that it rested on (cut short: %s)', (wasCutShort) => {
  const { proofs, causes, outcome } = proven();
  withdraw(causes[0], { reason: 'It leads another test astray.' });
  proofs.settle(wasCutShort);
  expect(outcome()).toEqual([undefined, 0, 0]);
});

test('a doubt that comes after a proof sends it to review', () => {
  const cause: any = { repair: {}, signals: new Map(), witnessIds: new Set(['one']), testIds: new Set() };
  const stories = new Stories();
  const proofs = new Proofs({ repaired: [cause], all: [cause] } as any, stories);
  proofs.keep(new Map([['one', { patch: 'fix', causes: [cause] }]]));
  cause.repair.doubts = [{ id: 'other-name' }];
  proofs.settle(true);
  expect([stories.of('one').healedBy, cause.signals.get('witness').met]).toEqual(['review', false]);
});
