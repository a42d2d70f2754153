import { expect, test } from '@jest/globals';
import { createTwoFilesPatch } from 'diff';
import { diffFinder } from '../../../src/ui/cause-diff.ts';

const BEFORE = ['open();', "locator('.box');", "locator('.box-title');", 'locator(', "  '.box-foot',", ');', ''];
const diffOf = diffFinder([
  createTwoFilesPatch('a/page.ts', 'b/page.ts', BEFORE.join('\n'), BEFORE.join('\n').replaceAll('box', 'card')),
]);
const cause = (line, was) => ({
  file: 'page.ts',
  line,
  was,
  now: was.replace('box', 'card'),
  edits: [{ file: 'page.ts', text: 'card' }],
});

test("a cause's diff leaves out the changes of its neighbours", () => {
  expect(diffOf(cause(3, "locator('.box-title')")).split('\n')).toEqual([
    '@@ page.ts:2',
    " locator('.box');",
    "-locator('.box-title');",
    "+locator('.card-title');",
    ' locator(',
  ]);
});

test('a locator that spans lines gets the change nearest to it', () => {
  expect(diffOf(cause(5, "locator('.box-foot')"))).toBe(
    "@@ page.ts:4\n locator(\n-  '.box-foot',\n+  '.card-foot',\n );",
  );
});
