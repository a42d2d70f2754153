import { expect, test } from '@jest/globals';
import { afterGuess } from '../../../src/heal/story.ts';

const cause = (line, repair?, witnesses = []): any => ({
  place: { file: 'a.spec.ts', line, written: "getByLabel('Town')" },
  repair,
  witnessIds: new Set(witnesses),
});
const verdict = { kind: 'no-fix', evidence: "getByText('Saved'): No element has its words." } as const;

function told(first) {
  const last = cause(9);
  return afterGuess({ causes: new Set([first, last]), refusedAt: new Set([last]) }, verdict);
}

test('a test that stops after a doubtful repair sends the reader to that repair', () => {
  expect(told(cause(4, { strength: 'weak' }))).toMatchObject({
    evidence: expect.stringMatching(/^getByLabel\('Town'\) has only a doubtful repair.*getByText\('Saved'\)/),
    nextStep: expect.stringContaining('a.spec.ts:4'),
  });
});

test.each([
  ['sure', cause(4, { strength: 'strong' })],
  ['proven by another test', cause(4, { strength: 'weak' }, ['other'])],
])('after a repair that is %s, the later locator is the one to look at', (_, first) => {
  expect(told(first)).toBe(verdict);
});
