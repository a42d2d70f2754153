import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import fs from 'node:fs';
import path from 'node:path';
import vm from 'node:vm';
import { linksFor } from '../../../src/generate/container.ts';
import { describeContracts, extractContracts } from '../../../src/generate/contracts.ts';
import { planGate } from '../../../src/generate/gates/plan.ts';
import { lostCode } from '../../../src/generate/ownership.ts';
import { parsePlan } from '../../../src/generate/plan/plan.ts';
import { draftFiles } from '../../../src/generate/templates/draft.ts';
import { helpersFor } from '../../../src/generate/templates/helpers.ts';
import { containing, entire, ornamented } from '../../../src/steps/find/wording.ts';
import { parseModule } from '../../../src/source/module.ts';
import { shopDirectory } from '../../support/shop.ts';

const layout = {
  testDir: 'tests',
  pageObjectDir: 'tests/pages',
  barrel: 'tests/pages/index.ts',
  fixtures: 'tests/fixtures.ts',
  spec: 'tests/a.spec.ts',
  uploads: 'tests/fixtures',
  importExtension: '',
};
const role = (value, name) => ({ method: 'getByRole', value, options: { name, exact: true } });
const click = (name, kind = 'button') => ({
  operation: { do: 'click', target: { name, kind } },
  locator: [role(kind, name)],
});
const removeRow = (row) => ({
  operation: { do: 'click', target: { name: 'Remove', within: { kind: 'row', name: row } } },
  locator: [role('row', row), role('button', 'Remove')],
});
const sees = (name) => ({
  operation: { check: 'visible', target: { name, quoted: true } },
  locator: [{ method: 'getByText', value: name, options: { exact: true } }],
});
const totalIs = (value) => ({
  operation: { check: 'text', match: 'equals', value, target: { name: 'total' } },
  locator: [{ method: 'getByTestId', value: 'total' }],
  seen: { literal: true },
});

function draft(played, files = {}, title = 'A step', more = {}) {
  return draftFiles({
    plan: parsePlan(
      '---\nid: A\ncomponent: cart\nvariables: { note: "n-<uuid4>" }\n---\nScenario: A\nThen x',
      'plan.md',
    ),
    preconditions: [],
    layout,
    walked: [{ title: 'A', tags: [], steps: played.map((one) => ({ title, played: [one] })) }],
    contracts: Object.entries(files).flatMap(([file, text]) => extractContracts(file, text)),
    read: (file) => files[file],
    ...more,
  });
}

const shopFiles = Object.fromEntries(
  ['tests/fixtures.ts', 'tests/pages/cart-page.ts', 'tests/pages/login-page.ts'].map((file) => [
    file,
    fs.readFileSync(path.join(shopDirectory, file), 'utf8'),
  ]),
);

test('data is passed by the test, so two rows share one member', () => {
  const { support, spec, added } = draft([removeRow('Mug'), removeRow('Hat'), sees('${plan_note}')]);
  expect(added).toEqual(['CartPage.row', 'CartPage.text', 'CartRow.removeButton', 'CartRow.remove']);
  expect(support['tests/pages/cart/cart-page.ts']).not.toMatch(/Mug|Hat|note/);
  expect(support['tests/pages/cart/cart-page.ts']).toContain("return new CartRow(this.page.getByRole('row', { name,");
  expect(support['tests/pages/index.ts']).toBe("export { CartPage } from './cart/cart-page';\n");
  expect(spec).toContain("await cartPage.row('Hat').remove();");
  expect(spec).toContain('data = { note: `n-${randomUUID()}` };');
  expect(spec).toContain('await expect(cartPage.text(data.note)).toBeVisible();');
});

const fill = (name, value, locator = [role('textbox', name)]) => ({
  operation: { do: 'fill', target: { name }, value },
  locator,
});
const WRITE_A_PAGE = [
  click('New page'),
  fill('Title', 'Rules'),
  fill('Type the text for this page', 'Be kind'),
  click('Save'),
];

test('a form is one method, named for its purpose, and the next plan uses it', () => {
  const first = draft(WRITE_A_PAGE);
  expect(first.spec).toContain("await cartPage.createPage('Rules', 'Be kind');");
  expect(first.support['tests/pages/cart/cart-page.ts']).toMatch(
    /createPage\(title: string, text: string\).*\n.*newPageButton.click.*\n.*titleField.fill\(title\).*\n.*textField.fill\(text\).*\n.*saveButton/,
  );
  expect(draft(WRITE_A_PAGE, first.support)).toMatchObject({ added: [], reused: ['CartPage.createPage'] });
  expect(draft([fill('Email', 'a'), fill('Password', 'b'), click('Sign in')]).spec).toContain("signIn('a', 'b')");
});

test('a page object from an earlier release, with a method for each click, is used as it is', () => {
  const file = 'tests/pages/cart/cart-page.ts';
  const text = `export class CartPage {
  readonly page: Page;
  async clickRemove(row: string | RegExp) { await this.page.getByRole('row', { name: row, exact: true }).getByRole('button', { name: 'Remove', exact: true }).click(); }
  async fillNote(value: string) { await this.page.getByRole('textbox', { name: 'Note', exact: true }).fill(value); }
  async clickSave() { await this.page.getByRole('button', { name: 'Save', exact: true }).click(); }
}`;
  const { spec, added } = draft([removeRow('Mug'), fill('Note', 'x'), click('Save')], { [file]: text });
  expect(added).toEqual([]);
  expect(spec).toMatch(/clickRemove\('Mug'\)[^]*fillNote\('x'\)[^]*clickSave\(\)/);
});

test('a pattern is written as a helper, which builds what the walk used', () => {
  const { spec } = draft([{ ...sees('1 item'), locator: [{ method: 'getByText', value: containing('1 item') }] }]);
  expect(spec).toContain("expect(cartPage.textMatching(wholeWords('1 item')))");
  const code = helpersFor(['wholeWords(', 'wholeText(', 'wholeLabel('], '', false).flat().join('\n');
  const { wholeWords, wholeText, wholeLabel } = vm.runInNewContext(`${code}; ({ wholeWords, wholeText, wholeLabel })`);
  const unit = fc.constantFrom('a', '1', ' ', '$', '€', '.', '-', '/', '\\', "'", '“', '[', 'é');
  fc.assert(
    fc.property(
      fc.string({ unit }).filter((text) => text.trim() !== ''),
      (text) => {
        expect([wholeWords(text).source, wholeText(text).source]).toEqual([containing(text).regex, entire(text).regex]);
        expect(wholeLabel(text).source).toBe(ornamented(text).regex);
      },
    ),
    { seed: 2, numRuns: 300 },
  );
});

const open = (url) => ({ operation: { do: 'open', url } });
const PAGE = 'tests/pages/cart/cart-page.ts';

test('addresses that differ only in their data share a method, which the next plan uses', () => {
  const opens = [
    '/queue/mail?status=failed',
    '/queue/bills?status=done',
    '/queue/bills',
    '/orders/17',
    '/help/faq',
    '/',
  ].map(open);
  const { spec, support } = draft(opens);
  expect(spec.match(/(?<=cartPage\.).*(?=;)/g)).toEqual([
    "openQueueByStatus('mail', 'failed')",
    "openQueueByStatus('bills', 'done')",
    "openQueue('bills')",
    "openOrdersById('17')",
    'openHelpFaq()',
    'openHome()',
  ]);
  expect(support[PAGE]).toContain('await this.page.goto(`/queue/${name}?status=${status}`);');
  expect(draft(opens, support).added).toEqual([]);
});

test('a method opens the very address of the plan', () => {
  const unit = fc.constantFrom(
    '/',
    '/a',
    '/7',
    'b',
    '?q=1',
    '&q=x=',
    '#',
    '`',
    '$',
    "'",
    '\\',
    '.html',
    'http://h',
    '%20',
  );
  fc.assert(
    fc.property(fc.array(fc.string({ unit, minLength: 1 }), { minLength: 1, maxLength: 3 }), (urls) => {
      const { spec, support } = draft(urls.map(open));
      const source = support[PAGE].replace(/^import .*|^export |readonly .*|: (?:Page|string|Promise<void>)/gm, '');
      const visited = [];
      const calls = spec.match(/(?<=await )cartPage\..*/g).join('');
      vm.runInNewContext(`${source}; const cartPage = new CartPage(page); ${calls}`, {
        page: { goto: (url) => visited.push(url) },
      });
      expect(visited).toEqual(urls);
    }),
    { seed: 3, numRuns: 60 },
  );
});

const inside = (scope, { operation, locator }) => ({ operation, locator: [scope, ...locator] });
const DIALOG = { method: 'getByRole', value: 'alertdialog' };
const firstOf = ({ operation, locator }) => ({ operation, locator: [...locator, { method: 'first' }] });

test.each([
  ['its place', [firstOf(sees('A')), sees('B')], 'firstText text'],
  [
    'a scope',
    [click('Delete'), inside(DIALOG, click('Delete'))],
    'deleteButton delete deleteButtonInDialog deleteInDialog',
  ],
  ['having no scope', [inside(DIALOG, click('Save')), click('Save')], 'saveButton save saveButtonOnPage saveOnPage'],
  [
    "a scope's name",
    ['Billing', 'Delivery'].map((name) => inside(role('group', name), click('Edit'))),
    'editButton edit editButtonInDelivery editInDelivery',
  ],
  ['a role', [click('Export'), click('Export', 'link')], 'exportButton export exportLink clickExportLink'],
  ['a sign', [click('+'), click('−')], 'plusButton clickPlus minusButton clickMinus'],
  ['an address', [open('/eu/help/faq'), open('/us/help/faq')], 'openHelpFaq openUsHelpFaq'],
  [
    'a field',
    [
      click('New tag'),
      fill('Title', 'a'),
      click('Save'),
      click('New tag'),
      fill('Title', 'a'),
      fill('Colour', 'b'),
      click('Save'),
    ],
    'newTagButton titleField saveButton createTag colourField createTagWithColour',
  ],
])('two members are told apart by %s, not by a number', (_, played, names) => {
  expect(draft(played).added.join(' ').replaceAll('CartPage.', '')).toBe(names);
});

test('a label with ornament is written in words', () => {
  const locator = [{ method: 'getByRole', value: 'button', options: { name: ornamented('confirm') } }];
  const { support } = draft([{ ...click('confirm'), locator }]);
  expect(support[PAGE]).toMatch(/name: wholeLabel\('confirm'\)[^]*function wholeLabel\(/);
  expect(draft([{ ...click('confirm'), locator }], support).added).toEqual([]);
});

test.each([
  [{ tag: 'li', testId: 'job', classes: ['job-row'] }, ['listitem', 'job', '.job-row']],
  [{ tag: 'div', testId: 'job-17', classes: ['flex', 'mt-2', 'active', 'css-1x2y3z', 'sc-bdVaJa'] }, []],
  [{ tag: 'div', classes: ['card-xqyZlH', 'card-BRjpw_'] }, ['[class*="card-"]']],
])('a container goes by what the next build keeps: %j', (markup, values) => {
  expect(linksFor(markup).map(({ value }) => value)).toEqual(values);
});

test('what the set-up leaves behind is said once', () => {
  const request = { method: 'POST', path: '/seed' };
  const scenario = (title) => ({
    title,
    tags: [],
    steps: [{ title, played: [sees('C')] }],
    writes: [{ ...request, values: [] }],
  });
  const { spec } = draft([], {}, '', { preconditions: [{ title: 'Seed', request }], walked: ['A', 'B'].map(scenario) });
  expect(spec.match(/Leaves behind.*\n.*\(async/g)).toEqual([
    'Leaves behind what POST /seed stores.\n  test.beforeEach(async',
  ]);
  expect(spec.match(/Leaves behind/g)).toHaveLength(1);
});

test('a test says what it leaves behind', () => {
  const writes = [{ method: 'POST', path: '/notes', values: ['<note>\n*/'] }];
  const { spec } = draft([], {}, '', {
    walked: [{ title: 'A', tags: [], steps: [{ title: 'B', played: [sees('C')] }], writes }],
  });
  expect(spec).toContain('  // Leaves behind "<note> */" (POST /notes).\n  test(');
});

test('the password for basic authentication is read when a test runs, not when the suite loads', () => {
  const { spec } = draft([click('Go')], {}, 'A step', { httpCredentials: { username: 'ada', password: '${DOOR}' } });
  expect(spec).toMatch(/httpCredentials: \(.*\) =>\s+use\(.*username: 'ada', password: requireEnv\('DOOR'\)/);
});

test('a second plan uses what the first one wrote, and only adds to it', () => {
  const first = draft([removeRow('Mug'), sees('Empty')]).support;
  const second = draft([removeRow('Hat'), click('Pay'), sees('Paid')], first);
  const file = 'tests/pages/cart/cart-page.ts';
  expect(second.reused).toEqual(['CartPage.row', 'CartPage.text', 'CartRow.remove']);
  expect(Object.keys(second.support)).toEqual([file]);
  expect(lostCode(file, first[file], second.support[file])).toBeUndefined();
});

test("a person's members are recognised by what they do, in any page object", () => {
  const { spec, support } = draft([click('Proceed to checkout', 'link'), open('/login')], shopFiles);
  expect(spec).toContain('await cartPage.checkOut();');
  expect(spec).toContain('await loginPage.goto();');
  expect(Object.keys(support)).toEqual(['tests/pages/index.ts']);
  const file = 'tests/pages/cart-page.ts';
  expect(describeContracts(extractContracts(file, shopFiles[file]))).toContain(
    'async saveForLater(name: string): Promise<void>',
  );
});

test("a person's class is extended in its own style, and a taken name is left alone", () => {
  const file = 'tests/pages/cart/basket.js';
  const text =
    'export default class BasketPage {\r\n\tconstructor(page) { this.page = page; }\r\n\tpay() { pay(1); }\r\n}\r\n';
  const { support } = draft([click('Pay')], { [file]: text });
  expect(support[file]).toContain('\r\n\tasync clickPayButton() {\r\n\t\tawait this.payButton.click();\r\n\t}\r\n}');
  expect(support['tests/fixtures.ts']).toContain("import BasketPage from './pages/cart/basket';");
  expect(lostCode(file, text, support[file])).toBeUndefined();
});

test('a fixture is added by new lines, or else lives in the spec', () => {
  const file = 'tests/fixtures.ts';
  const without = shopFiles[file].replace(/^.*[cC]artPage.*\n/gm, '');
  const added = draft([click('Pay')], { [file]: without }).support[file];
  expect(added).toMatch(/import \{ CartPage \}[^]*cartPage: CartPage;\n\}[^]*new CartPage\(page\)/);
  expect(lostCode(file, without, added)).toBeUndefined();
  const { support, spec } = draft([click('Pay')], { [file]: "export { test } from './other';\n" });
  expect(support[file]).toBeUndefined();
  expect(spec).toContain('const test = base.extend<{ cartPage: CartPage }>');
});

test('whatever a page or a plan says stays text', () => {
  const unit = fc.constantFrom("'", '"', '`', '\\', '${', '}', '\n', '*/', '\u2028', 'a', '1', ' ', '中', '²', 'class');
  fc.assert(
    fc.property(fc.string({ unit, minLength: 1 }), (text) => {
      const { support, spec } = draft([click(text), removeRow(text), sees(text), totalIs(text)], {}, text);
      for (const code of [spec, ...Object.values(support)])
        expect(parseModule('a.ts', code)).not.toHaveProperty('error');
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each([
  ['an expected value', "'$5'", "'$6'"],
  ['a text that is looked for', "'Paid'", "'Failed'"],
  ['a matcher', 'toHaveText', 'toContainText'],
  ['a negation', '.toBeVisible', '.not.toBeVisible'],
  ['a condition', 'await expect(cartPage.total)', 'if (ok) await expect(cartPage.total)'],
  ['a skip', "test('A'", "test.skip('A'"],
  ['a mock', 'await cartPage.pay()', "await page.route('**', mock)"],
])('the plan gate notices %s', (_, was, now) => {
  const { spec } = draft([click('Pay'), totalIs('$5'), sees('Paid')]);
  expect(
    planGate(
      'a.ts',
      spec,
      spec.replace(was, () => now),
    ).status,
  ).toBe('failed');
  expect(planGate('a.ts', spec, spec.replaceAll('cartPage', 'basket').replaceAll("'", '"')).status).toBe('passed');
});
