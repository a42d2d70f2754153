import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { createPatch } from 'diff';
import fc from 'fast-check';
import { TextEdits } from '../../../src/heal/explain/text-edits.ts';
import { explanationOf } from '../../../src/heal/explain/wording.ts';
import { Redactor } from '../../../src/redaction/redact.ts';
import { classifyReport } from '../../../src/results/read.ts';
import { repositoryRoot } from '../../support/project.ts';
import { failed, report, spec } from '../results/reports.ts';

const classified = (message) => classifyReport(report([spec('pays', [failed(message)])])).tests[0];
const explained = (message, redactor = new Redactor()) => explanationOf(classified(message), {}, redactor);

test.each(['1.48', '1.66'])('every matcher of Playwright %s gives its values', (version) => {
  const file = path.join(repositoryRoot, `tests/fixtures/results/${version}-matchers.json.gz`);
  const { errors } = JSON.parse(gunzipSync(fs.readFileSync(file)).toString()).suites[0].specs[0].tests[0].results[0];
  const all = errors.map(({ message }) => explained(message));
  const told = all.map(({ evidence }) => evidence.replace(' There was no diff of the app to look in.', ''));
  expect(told.length).toBeGreaterThan(38);
  expect(told.filter((evidence) => !/^[\w.]+ failed.*: (expected .+, )?received .+\.$/.test(evidence))).toEqual([]);
  expect(told).toEqual(
    expect.arrayContaining([
      'toBe failed: expected 2, received 3.',
      'toBe failed: expected three, received four.',
      'toEqual failed: expected "price": 4, received "price": 5.',
      'toStrictEqual failed: expected 3, received nothing.',
      'toHaveLength failed: expected length 3, received length 2.',
      'toHaveProperty failed: expected "Al", received "Bo".',
      'toBeCloseTo failed: expected 1.2, received 1.5.',
      'toBeNull failed: received 1.',
      'not.toBe failed: expected not "Tea", received "Tea".',
      `toHaveText failed on locator('li'): expected "Sugar", received "Milk".`,
      'toHaveTitle failed: expected "Store", received "Shop".',
    ]),
  );
  expect(all[3].change.diff).toMatch(/^- ….{25}dai.{25}…\n\+ ….{25}week.{25}…$/);
  expect(all[4].change.diff).toBe('    "name": "Tea",\n-   "price": 4,\n+   "price": 5,\n    "tags": Array [');
});

test('a long value is redacted before it is cut', () => {
  const [old, now] = ['1', '2'].map((end) => `${'a1b2c3d4'.repeat(12)}${end}`);
  const redactor = Redactor.fromEnvironment({ OLD_TOKEN: old, NEW_TOKEN: now });
  const message = `Error: expect(received).toBe(expected)\n\nExpected: "${old}"\nReceived: "${now}"`;
  expect(JSON.stringify(explained(message, redactor))).not.toContain('a1b2');
});

function lineOf(before, after, expected, received, { isPart = false, about = '' } = {}) {
  const diff = createPatch('b/app.js', `${before}\n`, `${after}\n`, '', '', { context: 0 });
  return new TextEdits(diff, () => true).placeOf({ expected, received, isPart, about }, () => true)?.line;
}

test.each<any>([
  ['a label', '<h1>Your cart</h1>', '<h1>Your basket</h1>', '"Your cart"', '"Your basket"'],
  ['a template', 'say(`Hi, ${name}!`)', 'say(`Welcome back, ${name}!`)', 'Hi, Ann!', 'Welcome back, Ann!'],
  ['a unit', '`${n} items`', '`${n} products`', '3 items', '3 products'],
  ['a word that was added', '<a>Sign in</a>', '<a>Sign in now</a>', 'Sign in', 'Sign in now'],
  ['a word that went', '<a>Buy it now</a>', '<a>Buy it</a>', 'Buy it now', 'Buy it'],
  ['a price in data', '"price": 4.99,', '"price": 5.49,', 'Total: $4.99', 'Total: $5.49'],
  [
    'text in rewritten markup',
    '<p class="a">Order placed</p>',
    '<Note>Thanks, we have it</Note>',
    'Order placed',
    'Thanks, we have it',
  ],
  ['a path', "go('/cart')", "go('/basket')", 'http://shop.test/cart', 'http://shop.test/basket'],
  ['a script without spaces', "t = '保存しました'", "t = '登録しました'", '保存しました', '登録しました'],
  ['an escaped quote', "t = 'It\\'s empty'", "t = 'It\\'s blank'", "It's empty", "It's blank"],
  [
    'a part',
    '<p>Free shipping over $50</p>',
    '<p>Delivery included</p>',
    'Free shipping',
    'Cart Delivery included',
    { isPart: true },
  ],
  [
    'a number that the test names',
    'const PAGE_SIZE = 10;',
    'const PAGE_SIZE = 12;',
    '10',
    '12',
    { about: 'fills a page' },
  ],
  [
    'two places in one value',
    '`Dear ${a}, goodbye`',
    '`Hello ${a}, farewell`',
    'Dear Al, goodbye',
    'Hello Al, farewell',
  ],
])('the diff explains %s', (_, before, after, expected, received, options = {}) => {
  expect(lineOf(before, after, expected, received, options)).toBe(1);
});

test.each<any>([
  ['a sum that went wrong', 'total = a + b', 'total = a - b', '$40.00', '$0.00'],
  ['branches that swapped', "ok ? 'Saved' : 'Failed'", "ok ? 'Failed' : 'Saved'", 'Saved', 'Failed'],
  ['the same digits elsewhere', 'zIndex: 2', 'zIndex: 3', '2', '3', { about: 'counts the rows' }],
  ['the same digits in a text', 'gap = 2', 'gap = 3', '2 items', '3 items'],
  ['a flag', 'debug = true', 'debug = false', 'true', 'false'],
  ['a new label with a wrong number', '`${n} items`', '`${n} products`', '3 items', '0 products'],
  [
    'a label that became another than the one shown',
    '<h1>Your cart</h1>',
    '<h1>Your basket</h1>',
    'Your cart',
    'Not found',
  ],
  [
    'a line that only moved',
    "a('Saved')\nb()\nc()\nd('Failed')",
    "a('Failed')\nb()\nc()\nd('Saved')",
    'Saved',
    'Failed',
  ],
  ['a part of a longer word', "t = 'cartography'", "t = 'basketball'", 'cart', 'basket'],
  ['an empty element', '<h1>Your cart</h1>', '<h1>Your basket</h1>', '"Your cart"', '""'],
])('the diff does not explain %s', (_, before, after, expected, received, options = {}) => {
  expect(lineOf(before, after, expected, received, options)).toBeUndefined();
});

test('long lines of a diff are shown where they differ', () => {
  const line = (end) => `"${'Terms and conditions apply. '.repeat(8)}${end}"`;
  const head = 'Error: expect(received).toEqual(expected)\n\n- Expected  - 1\n+ Received  + 1\n';
  const { evidence, change } = explained(
    `${head}\n  Array [\n-   ${line('Until May')},\n+   ${line('Until June')},\n  ]`,
  );
  expect(evidence).toMatch(/expected ….*Until May", received ….*Until June"/);
  expect(change.diff).toMatch(/^- ….*Until May",\n\+ ….*Until June",$/m);
});

test('a value with a word that is nowhere in the diff or the expected text is never explained', () => {
  const text = fc.array(fc.constantFrom('Your', 'cart', 'basket', '3', '4.99', '<', '"', ':', '\n'), { maxLength: 8 });
  const words = text.map((parts) => parts.join(' '));
  fc.assert(
    fc.property(words, words, words, words, (before, after, expected, received) => {
      expect(lineOf(before, after, expected, `${received} undefined`)).toBeUndefined();
    }),
    { seed: 18, numRuns: 300 },
  );
});
