import { expect, test } from '@jest/globals';
import { Stories, verdictOnDoubtfulRead } from '../../../src/heal/story.ts';

function verdictAfter(...kinds) {
  const stories = new Stories();
  for (const [at, kind] of kinds.entries()) stories.conclude('test', { kind, evidence: `finding ${at}` });
  return stories.of('test').verdict;
}

test.each([
  ['not-allowed', 'slow'],
  ['slow', 'app-error'],
  ['app-error', 'app-bug'],
  ['app-bug', 'flaky'],
  ['flaky', 'no-fix'],
  ['no-fix', 'fails-later'],
  ['fails-later', 'unproven'],
])('%s explains %s, whichever is found first', (cause, result) => {
  expect([verdictAfter(cause, result).kind, verdictAfter(result, cause).kind]).toEqual([cause, cause]);
});

test('of two verdicts of one kind, the first keeps its evidence', () => {
  expect(verdictAfter('app-bug', 'app-bug').evidence).toBe('finding 0');
});

test('a test that is probed again starts with no verdict', () => {
  const stories = new Stories();
  stories.conclude('test', { kind: 'no-fix', evidence: '' });
  stories.restart('test');
  expect(stories.of('test').verdict).toBeUndefined();
});

test('a wrong value in a doubtful match is no fix, and no fact against the app', () => {
  const through = (repair) => verdictOnDoubtfulRead([{ repair }] as never, 'Expected 3, received 7.')?.kind;
  const matches = [{ strength: 'weak' }, { strength: 'strong', doubts: [{}] }, { strength: 'strong' }];
  expect(matches.map(through)).toEqual(['no-fix', 'no-fix', undefined]);
});
