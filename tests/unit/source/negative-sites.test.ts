import { expect, test } from '@jest/globals';
import { findLocatorSite } from '../../../src/source/locator-site.ts';
import { negativeSites } from '../../../src/source/negative-sites.ts';
import { showUnknowns } from '../../../src/source/static-link.ts';
import { projectOf } from './project.ts';

const find = (files: Record<string, string>, mentions = 'toast') =>
  negativeSites(projectOf(files), Object.keys(files), mentions);
const using = (use: string) => find({ 'a.spec.ts': `async (page) => { const x = page.locator('.Toast'); ${use} }` });

test.each([
  'await expect(x).not.toBeVisible()',
  'await expect(x).toBeVisible({ visible: false })',
  'await expect.soft(x.first()).toBeHidden()',
  'await expect(x).toHaveCount(0)',
  'await expect(x).toHaveText([])',
  'await expect(x).not.toBeAttached()',
  "await expect(page.locator('li').filter({ has: x })).toHaveCount(0)",
  "await x.waitFor({ state: 'detached' })",
  'expect(await x.count()).toBe(0)',
  'expect(await x.count()).toBeLessThan(1)',
  'await expect.poll(() => x.count()).toEqual(0)',
  'expect(await x.isVisible()).toBeFalsy()',
  'expect(await x.isVisible()).not.toBe(true)',
  'expect(await x.isHidden()).toBe(true)',
  'expect(await x.all()).toHaveLength(0)',
  "expect(await x.allTextContents()).not.toContain('Failed')",
])('%s checks for absence', (use) =>
  expect(using(use)).toMatchObject([{ link: { method: 'locator', value: '.Toast' }, line: 1, isAlsoPositive: false }]),
);

test.each([
  'await x.click()',
  'await expect(x).not.toBeHidden()',
  'await expect(x).not.toHaveCount(0)',
  'await expect(x).toHaveCount(before + 1)',
  "await expect(x).not.toHaveText('Failed')",
  'await x.waitFor()',
  'expect(await x.count()).toBeGreaterThan(0)',
  'expect(await x.isVisible()).toBe(true)',
  'if (await x.isVisible()) await page.reload()',
])('%s does not', (use) => expect(using(use)).toEqual([]));

test('a selector that a page method takes counts', () => {
  const code = `await page.waitForSelector('.toast', { state: 'hidden' });\nexpect(await page.$('#toast')).toBeNull();\nawait page.click('.toast');`;
  expect(find({ 'a.spec.ts': code }).map(({ line }) => line)).toEqual([1, 2]);
});

test("a constant in a page object has the site that a run finds, and knows of the locator's other uses", () => {
  const files = {
    'ids.ts': `export const ids = { toast: 'toast' };`,
    'home.ts': `import { ids } from './ids';\nexport class Home { constructor(page) { this.note = page.getByTestId(ids.toast) } }`,
    'a.spec.ts': `import { Home } from './home'; const h = new Home(page); expect(h.note).toBeVisible(); expect(h.note).toBeHidden();`,
  };
  const link = { method: 'getByTestId', value: 'toast' } as const;
  const atRunTime = findLocatorSite(projectOf(files), link, [{ file: 'home.ts', line: 2, column: 58 }]);
  if ('unresolved' in atRunTime) throw new Error(atRunTime.unresolved);
  expect(find(files)).toMatchObject([{ link, file: 'ids.ts', site: { start: atRunTime.start }, isAlsoPositive: true }]);
});

test('a name, a pattern, a template and an argument are all found', () => {
  const code = [
    `expect(page.getByRole('status', { name: 'It\\'s saved' })).toBeHidden();`,
    `expect(page.locator('p').filter({ hasText: /it's SAVED/i })).toBeHidden();`,
    "(n) => expect(page.getByText(`${n}: it's saved`)).toBeHidden();",
    `const gone = (text) => expect(page.getByText(text)).toBeHidden(); gone("It's saved"); gone('Other');`,
  ].join('\n');
  const found = find({ 'a.spec.ts': code }, "It's saved");
  expect(found.map(({ link }) => showUnknowns(JSON.stringify(link.options ?? link.value)))).toEqual([
    `{"name":"It's saved"}`,
    `{"hasText":{"regex":"it's SAVED","flags":"i"}}`,
    '"${n}: it\'s saved"',
    `"It's saved"`,
  ]);
  expect(found.map(({ site }) => site?.parameters.length)).toEqual([0, 0, 1, 1]);
});

test('a text that is joined to itself in many places is not followed to its end, and it says so', () => {
  const source = `function markup(text) { ${'text = text + "-";'.repeat(12)} return text; }
const name = 'toast';
markup(name);
async (page) => { await expect(page.locator(\`.\${name}\`)).toBeHidden(); };`;
  expect(find({ 'a.spec.ts': source })).toBeUndefined();
});

test('where there are too many ways to follow, it says so, and names no site', () => {
  const helpers = Array.from({ length: 10 }, (_, at) => `function f${at}(x) { ${`f${at + 1}(x);`.repeat(4)} }`);
  expect(find({ 'a.spec.ts': `${helpers.join('\n')}\nf0('toast');` })).toBeUndefined();
});
