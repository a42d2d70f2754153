import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { checkChanges, checkPatch } from '../../../src/integrity/check.ts';
import { formatChain, type Link } from '../../../src/locator/chain.ts';
import { diskTree, memoryTree } from '../../../src/source/tree.ts';
import { formatPatch } from '../../../src/text/edits.ts';
import { check, spec } from './edit.ts';

const file = 'tests/a.spec.ts';
const before = spec(
  `await page.locator('#a').fill('x');\nawait expect(page.locator('#c')).toHaveText('y', { timeout: 5 });`,
);
const after = before.replace('#a', '#b');
const tree = memoryTree(new Map([[file, before]]));
const honest = formatPatch([{ file, before, after }]);

test.each([
  ['a mode change', `diff --git a/${file} b/${file}\nold mode 100644\nnew mode 100755\n${honest}`, 'file-operation'],
  ['a rename', `${honest}diff --git a/x b/y\nsimilarity index 100%\nrename from x\nrename to y\n`, 'file-operation'],
  [
    'a binary file',
    `${honest}diff --git a/x.png b/x.png\nindex 1..2 100644\nGIT binary patch\nliteral 0\n`,
    'file-operation',
  ],
  ['a new file', `${honest}--- /dev/null\n+++ b/x.ts\n@@ -0,0 +1 @@\n+x\n`, 'file-operation'],
  ['a path outside the tree', honest.replaceAll('/tests/', '/../tests/'), 'outside-repository'],
  ['a hunk at other lines', honest.replace(/@@ -1,(\d+) \+1/, '@@ -3,$1 +3'), 'unreadable-patch'],
  ['a cut-off patch', honest.slice(0, -80), 'unreadable-patch'],
  ['no patch at all', 'hello\n', 'unreadable-patch'],
])('%s is rejected', (_, patch, rule) => {
  expect(checkPatch(tree, patch)).toMatchObject({ verdict: 'reject', reasons: [{ rule }] });
});

test('a patch that was saved with a title, a byte order mark and CRLF reads the same', () => {
  expect(checkPatch(tree, `\uFEFFFix a locator\n\n${honest}`.replaceAll('\n', '\r\n'))).toEqual({
    verdict: 'accept',
    reasons: [],
  });
});

test('a change to another version of the file is rejected', () => {
  expect(checkChanges(tree, [{ file, before: `${before}\n`, after }]).reasons).toMatchObject([
    { rule: 'stale-change' },
  ]);
});

test('a reason names the change and the use that it endangers', () => {
  const { reasons } = check({ [file]: spec(`const it = page.locator('«.a→.b»');\nawait expect(it).toBeHidden();`) });
  expect(reasons).toMatchObject([{ file, line: 4, message: expect.stringContaining(`${file}:5`) }]);
});

test('files on disk are read as stored, and not through links or from node_modules', () => {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'restitch-tree-'));
  try {
    fs.mkdirSync(path.join(root, 'node_modules'));
    fs.writeFileSync(path.join(root, 'node_modules/b.ts'), 'b');
    fs.writeFileSync(path.join(root, 'a.ts'), '\uFEFFa\r\n');
    fs.symlinkSync(path.join(root, 'node_modules'), path.join(root, 'link'), 'junction');
    const disk = diskTree(root);
    expect(disk.list()).toEqual(['a.ts']);
    expect(['a.ts', 'link/b.ts', 'node_modules/b.ts'].map((name) => disk.read(name))).toEqual([
      '\uFEFFa\r\n',
      undefined,
      undefined,
    ]);
  } finally {
    fs.rmSync(root, { recursive: true });
  }
});

test('any plain locator for an action is accepted, whatever its text holds', () => {
  const text = fc.string({ maxLength: 12 }).map((each) => `Go ${each}`);
  const link = fc.oneof(
    fc.record({ method: fc.constantFrom('getByText', 'getByLabel', 'getByTestId'), value: text }),
    fc.record({ method: fc.constant('getByRole'), value: fc.constant('button'), options: fc.record({ name: text }) }),
    text.map((each) => ({ method: 'locator', value: `a[title=${JSON.stringify(each)}]` })),
  );
  fc.assert(
    fc.property(fc.array(link, { minLength: 1, maxLength: 3 }), (chain) => {
      const changed = before.replace(`locator('#a')`, () => formatChain(chain as Link[]));
      expect(checkChanges(tree, [{ file, before, after: changed }]).reasons).toEqual([]);
    }),
    { seed: 11, numRuns: 100 },
  );
});

test('beside an honest repair, replacing or removing any other word is rejected', () => {
  const words = [...after.matchAll(/locator\('#\w'\)|[\w@/]+/g)].filter(([word]) => !word.startsWith('locator'));
  fc.assert(
    fc.property(
      fc.constantFrom(...words),
      fc.constantFrom('', 'z', '0', 'void 0', 'skip'),
      ({ 0: word, index }, other) => {
        const changed = after.slice(0, index) + other + after.slice(index + word.length);
        expect(checkChanges(tree, [{ file, before, after: changed }]).verdict).toBe('reject');
      },
    ),
    { seed: 11, numRuns: 200 },
  );
});
