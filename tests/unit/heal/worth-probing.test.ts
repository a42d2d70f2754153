import { expect, test } from '@jest/globals';
import { worthProbing } from '../../../src/heal/worth-probing.ts';
import { SourceProject } from '../../../src/source/project.ts';
import { memoryTree } from '../../../src/source/tree.ts';

const helpers = `export const rows = (page) => page.locator('tr').count();
export const total = (page) => page.locator('#total').textContent();`;

function isProbed(value, error = 'expect(received).toBe(expected)', line = 3) {
  const spec = `import { expect, test } from '@playwright/test';
import { rows, total } from './helpers'; import { unseen } from './missing';
test('one', async ({ page }) => { expect(await ${value}).toBe(1); });
test('two', async ({ page }) => { expect(await rows(page)).toBe(1); });`;
  const source = new SourceProject(memoryTree(new Map(Object.entries({ 'a.spec.ts': spec, 'helpers.ts': helpers }))));
  const failed: any = { category: 'assertion-mismatch', error, file: 'a.spec.ts', line };
  return worthProbing([failed], source, (file) => file).length > 0;
}

test.each([
  ['page.title()', false],
  ['total(page)', false],
  ['rows(page)', true],
  ["page.locator('#total').isVisible()", true],
  ["total(page).catch(() => '')", true],
  ['unseen(page)', true],
])('a failed check of %s is probed: %s', (value, expected) => expect(isProbed(value)).toBe(expected));

test('so is one inside a poll, and one in a test that the source does not show', () => {
  expect(isProbed('total(page)', 'expect(received) … Timeout while waiting on the predicate')).toBe(true);
  expect(isProbed('total(page)', undefined, 99)).toBe(true);
});
