import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { formatEdits } from '../../../src/heal/format.ts';
import { SourceProject } from '../../../src/source/project.ts';
import { diskTree } from '../../../src/source/tree.ts';
import { applyEdits } from '../../../src/text/edits.ts';
import { repositoryRoot, tempDirectory } from '../../support/project.ts';

const spec = `import { expect, test } from '@playwright/test';

test('export', async ({ page }) => {
  await page.goto('/tools');
  await page.locator('#alpha').click({ timeout: undefined });
  await expect(page.locator('output')).toHaveText('done');
});
`;

test.each([
  ['is wrapped where the file was formatted', 62, "await page\n    .locator('#gamma-ray-burst')\n    .click("],
  ['stays on its line where it was not', 59, "await page.locator('#gamma-ray-burst').click("],
])('an edit that grows too long %s', async (_, printWidth, expected) => {
  const root = tempDirectory({
    'package.json': '{ "devDependencies": { "prettier": "3" } }',
    '.prettierrc': JSON.stringify({ singleQuote: true, printWidth }),
    'a.spec.ts': spec,
  });
  fs.symlinkSync(path.join(repositoryRoot, 'node_modules'), path.join(root, 'node_modules'), 'junction');
  const start = spec.indexOf('alpha');
  const edits = [{ file: 'a.spec.ts', start, end: start + 5, text: 'gamma-ray-burst' }];
  const spelling = { edits, integrity: { verdict: 'accept' } };
  const project: any = { source: new SourceProject(diskTree(root)), repository: { root, directory: root } };
  const book: any = { repaired: [{ repair: { spellings: [spelling], echoes: [] } }] };
  await formatEdits(project, book, new AbortController().signal);
  expect(applyEdits(spec, spelling.edits)).toContain(expected);
});
