import { describe, expect, test } from '@jest/globals';
import { contradiction, matchOf, unexpectedWrite } from '../../../src/identity/effect.ts';
import { effectOf } from './evidence.ts';

const stepThat = (...events) => ({
  recalled: effectOf(...events),
  background: effectOf('POST /ping').requests,
  isShared: false,
});
const graphql = (query) => `POST /graphql ${JSON.stringify({ query })}`;

describe('the guard of a trial click', () => {
  test.each([
    ['another method', 'PUT /notes/7', 'DELETE /notes/7', 'PUT /notes/8'],
    ['another path', 'POST /orders', 'POST /refunds', 'POST /orders {"note":"x y"}'],
    ['a write where there was none', 'GET /orders', 'POST /orders', 'GET /refunds'],
    ['a write that the page does not send by itself', '', 'POST /pong', 'POST /ping'],
    ['a flag set the other way', 'PATCH /a {"paid":true}', 'PATCH /a {"paid":false}', 'PATCH /a {"paid":true,"b":1}'],
    ['another constant', 'POST /a do=approve', 'POST /a do=reject', 'POST /a do=approve&n=2'],
    ['another mutation', ...['mutation Save { a }', 'mutation Drop { a }', 'query Drop { a }'].map(graphql)],
  ])('holds back %s, and lets its look-alike go', (_, recalled, other, alike) => {
    const [held, passed] = [other, alike].map((one) => unexpectedWrite(stepThat(recalled), effectOf(one).requests[0]));
    expect(held).toContain(other.split(' ')[0]);
    expect(passed).toBeUndefined();
  });
});

test.each([
  ['to /orders/7', 'to /refunds/7', 'to /orders/8'],
  ['to /plans?period=monthly', 'to /plans?period=yearly', 'to /plans?period=monthly&page=2'],
])('a step that led %s is contradicted by one that leads %s, and not %s', (recalled, other, alike) => {
  expect(contradiction({ ...stepThat(recalled), observed: effectOf(other) })).toMatch(/leads to/);
  expect(contradiction({ ...stepThat(recalled), observed: effectOf(alike) })).toBeFalsy();
});

test.each([
  ['write', ['POST /orders', 'GET /a'], ['POST /orders']],
  ['read', ['GET /orders'], ['GET /orders']],
  ['destination', ['to /cart'], ['to /cart']],
  ['appeared', ['dialog: New order'], ['dialog: New order']],
  [undefined, [], []],
  [undefined, ['POST /ping'], ['POST /ping']],
  [undefined, ['POST /orders', 'to /cart'], ['to /cart']],
  [undefined, ['POST /orders', 'POST /mails'], ['POST /orders']],
  [undefined, ['POST /orders {"a":1}'], ['POST /orders {"b":1}']],
  [undefined, ['dialog: New order'], ['dialog: New customer']],
])('the same effect is shown by %s when %j is followed by %j', (by, before, after) => {
  const { recalled, background } = stepThat(...before);
  expect(matchOf(recalled, effectOf(...after), background)?.by).toBe(by);
});
