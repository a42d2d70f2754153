import { describe, expect, test } from '@jest/globals';
import { outcome, spec } from './edit.ts';

const LOCATOR = `page.locator('«.a→.b»')`;

// Each row: how the locator travels, the support file, the spec's imports, and the expression that is asserted on.
describe.each([
  [
    'a getter',
    `export class P { constructor(private page) {} get x() { return this.${LOCATOR}; } }`,
    `import { P } from './p';`,
    'new P(page).x',
  ],
  [
    'a private field',
    `export default class { #x; constructor(page) { this.#x = ${LOCATOR}; } x = () => this.#x; }`,
    `import P from './p';`,
    'new P(page).x()',
  ],
  [
    'a subclass',
    `class A { x = ${LOCATOR}; } export class P extends A { y() { return this.x; } }`,
    `import { P } from './p';`,
    'new P().y()',
  ],
  [
    'a field that a base class reads',
    `class A { y() { return this.x; } } export class P extends A { x = ${LOCATOR}; }`,
    `import { P } from './p';`,
    'new P().y()',
  ],
  [
    'a fluent page object',
    `export class P { x = ${LOCATOR}; a() { return this; } async b() { return this; } }`,
    `import { P } from './p';`,
    '(await new P().a().b()).a().x',
  ],
  [
    'page objects that hold each other',
    `class H { constructor(readonly p) {} go() { return new P(); } } export class P { x = ${LOCATOR}; h = new H(this); }`,
    `import { P } from './p';`,
    'new P().h.go().h.p.x',
  ],
  [
    'a factory',
    `module.exports = (page) => ({ x: ${LOCATOR}, y() { return this.x; } });`,
    `const make = require('./p');`,
    'make(page).y()',
  ],
  [
    'a helper and a rest pattern',
    `export function all(page) { const { y, ...rest } = { x: ${LOCATOR}, y: 1 }; return rest; }`,
    `import * as p from './p';`,
    'p.all(page).x.first()',
  ],
  ['an enum', `export enum S { A = '«.a→.b»' }`, `import { S } from './p';`, 'page.locator(S.A)'],
  [
    'a static member',
    `export class S { static a = '«.a→.b»'; }`,
    `import { S } from './p';`,
    'page.locator(`${S.a} b`)',
  ],
  [
    'a list of all constants',
    `const S = { a: '«.a→.b»' } as const; export type K = keyof typeof S; export { S as T };`,
    `import { T } from './p';`,
    'page.locator(Object.values(T)[0])',
  ],
  [
    'a whole test id',
    `export const byId = (page, id) => page.getByTestId(id);`,
    `import { byId } from './p';`,
    `byId(page, '«a→b»')`,
  ],
])('a locator is followed through %s', (_, support, imports, subject) => {
  const asserted = (matcher: string) =>
    outcome({ 'tests/p.ts': support, 'tests/a.spec.ts': spec(`await expect(${subject}).${matcher};`, imports) });
  test('to a positive assertion', () => expect(asserted(`toHaveText('x')`)).toBe('accept'));
  test('to a negative one', () => expect(asserted('toBeHidden()')).toBe('review negative-use'));
});

test.each([
  ['a locator', LOCATOR, 'thing'],
  ['a function', `async () => ${LOCATOR}`, 'await thing()'],
  ['a page object', `new (class { x = ${LOCATOR}; })()`, 'thing.x'],
])('a locator is followed through a fixture that hands over %s', (_, value, subject) => {
  const asserted = (matcher: string) =>
    outcome({
      'tests/fixtures.ts': `import { test as base } from '@playwright/test';
        export const test = base.extend({ thing: [async ({ page }, use) => { await use(${value}); }, { auto: true }] });`,
      'tests/index.ts': `export * from './fixtures';`,
      'tests/a.spec.ts': `import { test } from '.'; test('t', async ({ thing }) => { await expect(${subject}).${matcher}; });`,
    });
  expect([asserted('toBeEnabled()'), asserted('not.toBeVisible()')]).toEqual(['accept', 'review negative-use']);
});

test('members of the same name, and other callers of a helper, are not mixed up', () => {
  const top = `class A { x = ${LOCATOR}; } class B { x = page.locator('.c'); } const same = (it) => it;`;
  const body = 'await same(new A().x).click(); await expect(same(new B().x)).toBeHidden();';
  expect(outcome({ 'tests/a.spec.ts': spec(body, top) })).toBe('accept');
});

test('a selector in a JSON file may change, unless the app or an unreadable file uses it too', () => {
  const files = {
    'ids.json': '{ "go": "«#a→#b»" }\n',
    'tests/a.spec.ts': spec('await page.click(ids.go);', `import ids from '../ids.json';`),
  };
  expect(outcome(files)).toBe('accept');
  expect(outcome({ ...files, 'src/ab-test/go.tsx': `import ids from '../../ids.json';` })).toBe('reject not-test-code');
  expect(outcome({ ...files, 'tests/b.spec.ts': `import ids from '../ids.json'; (` })).toBe(
    'reject text-not-a-locator',
  );
});
