// The statements that a patch may add for a person to review, and every other.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { check, outcome, spec } from './edit.ts';

const verdictOn = (body, top = '') => outcome({ 'tests/a.spec.ts': spec(body, top) });
const MORE = "await page.getByRole('button', { name: 'More' }).click();";
const SAVE = "await page.getByRole('button', { name: 'Save' }).click();";
const SAVED = "await expect(page.getByRole('status')).toHaveText('Saved');";
const ROW = "page.getByRole('row', { name: 'Ivy' })";
const option = (name) => `await page.getByRole('option', { name: ${name} }).click();`;
const picks = (was, name) => `await page.getByLabel('Size').«selectOption(${was});→click();\n${option(name)}»`;

test.each([
  ['a click before an action', `«→${MORE}\n»${SAVE}`],
  ['two', `«→${MORE}\n${MORE}\n»${SAVE}`],
  ['a click before a check', `«→${MORE}\n»${SAVED}`],
  ['a confirmation at the end', `${SAVE}«→\n${MORE}»`],
  ['one on each side', `«→${MORE}\n»${SAVE}«→\n${MORE}»\nawait page.reload();`],
  ['steps for neighbours', `«→${MORE}\n»${SAVE}«→\n${MORE}\n${MORE}\n${MORE}»\n${SAVE}`],
  ['a new role with it', `«→${MORE}\n»await page.getByRole('«button→menuitem»', { name: 'Save' }).click();`],
  [
    'an item that leaves the scope which its opener keeps',
    `await ${ROW}.«→getByLabel('More').click();\nawait page.»getByRole('«button→menuitem»', { name: 'Edit' }).click();`,
  ],
  ['a list for a select', picks("{ label: 'Large' }", "'Large', exact: true")],
  [
    'a click on its wrapper',
    `await page.locator('#size').«selectOption('l');→locator('..').click();\n${option("'Large'")}»`,
  ],
  ['a label for a value', picks("'l'", "'Large'")],
  ['a parameter', `const size = process.env.SIZE;\n${picks('size', 'size')}`],
  ["the page's own method", `await page.«selectOption('#size', 'Large');→click('#size');\n${option("'Large'")}»`],
])('is for review: %s', (_, body) => expect(verdictOn(body)).toBe('review step-added'));

test.each([
  ['a wait', 'await page.waitForTimeout(500);'],
  ['a reload', 'await page.reload();'],
  ['a forced click', "await page.getByText('x').click({ force: true });"],
  ['a click that is not awaited', "page.getByText('x').click();"],
  ['a click whose failure is caught', "await page.getByText('x').click().catch(() => {});"],
  ['a click that may be left out', `if (await page.getByText('x').isVisible()) ${MORE}`],
  ['an optional click', "await page?.getByText('x').click();"],
  ['a click on either of two', "await page.getByText('x').or(page.getByText('y')).click();"],
  ['typing', "await page.getByLabel('x').fill('y');"],
  ['a script', "await page.locator('x').evaluate((one) => one.remove());"],
  ['a mock', "await page.route('**', (route) => route.fulfill());"],
  ['a skip', 'test.skip();'],
  ['code in the locator', 'await page.getByText(String(process.exit(0))).click();'],
  ['code as its receiver', "await require('child_process').execSync('x').locator('y').click();"],
  ["a helper's click", 'await helper.click();'],
  ["a helper's builder", "await helper.getByText('x').click();"],
  ['the same click again', SAVE],
  ['three clicks', [MORE, MORE, MORE].join('\n')],
  ['a comment with it', `// @ts-nocheck\n${MORE}`],
])('is rejected before an action: %s', (_, added) => {
  const top = 'const helper = { click() {}, getByText() { process.exit(0); } };';
  expect(verdictOn(`«→${added}\n»${SAVE}\n${SAVED}`, top)).toMatch(/^reject/);
});

test.each([
  ['a click beside no locator', `await page.goto('/');«→\n${MORE}»\nawait page.reload();`],
  [
    'a click that makes a denial true',
    `await page.goto('/');«→\n${MORE}»\nawait expect(page.getByText('x')).not.toBeVisible();`,
  ],
  ['a click in place of a check', `${SAVE}\n«${SAVED}→${MORE}\n${MORE}»`],
  ['a step with a new expected value', `«→${MORE}\n»await expect(page.locator('p')).toHaveText('«Saved→Failed»');`],
  ['a step with a forced action', `«→${MORE}\n»await page.getByText('Save').click(«→{ force: true }»);`],
  ['another option', picks("{ label: 'Large' }", "'Small'")],
  ['a lost parameter', `const size = process.env.SIZE;\n${picks('size', "'Large'")}`],
  ['a select that becomes any click', `await page.getByLabel('Size').«selectOption('Large');→click();\n${MORE}»`],
  ['a select that picks nothing', `await page.getByLabel('Size').«selectOption('Large')→click()»;`],
  ['a forced list', `await page.getByLabel('Size').«selectOption('l');→click({ force: true });\n${option("'Large'")}»`],
])('is rejected: %s', (_, body) => expect(verdictOn(body)).toMatch(/^reject/));

test('no mixture of added statements is accepted, and only clicks reach review', () => {
  const others = ['await page.reload();', 'return;', "await page.getByText('x').hover();"];
  const added = fc.array(fc.constantFrom(MORE, MORE, SAVE, ...others), { maxLength: 3 });
  fc.assert(
    fc.property(fc.tuple(added, added, added), (runs) => {
      fc.pre(runs.flat().length > 0);
      const [first, second, third] = runs.map((run) => `«→${run.map((line) => `${line}\n`).join('')}»`);
      const { verdict } = check({ 'tests/a.spec.ts': spec(`${first}${SAVE}\n${second}${SAVED}\n${third}`) });
      expect(runs.flat().some((line) => others.includes(line)) ? ['reject'] : ['reject', 'review']).toContain(verdict);
    }),
    { seed: 18, numRuns: 60 },
  );
});
