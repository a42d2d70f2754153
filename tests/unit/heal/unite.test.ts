import { expect, test } from '@jest/globals';
import { editsOf } from '../../../src/heal/causes.ts';
import { Ledger } from '../../../src/heal/ledger.ts';
import { slotsOf } from '../../../src/heal/probe/slots.ts';
import { spell } from '../../../src/heal/probe/spell.ts';
import { uniteCauses } from '../../../src/heal/unite.ts';
import { SourceProject } from '../../../src/source/project.ts';
import { memoryTree } from '../../../src/source/tree.ts';
import { applyEdits } from '../../../src/text/edits.ts';

const css = (value): any => [{ method: 'locator', value }];
const spec = (...lines) =>
  `import { expect, test } from '@playwright/test'; test('a', async ({ page }) => {\n${lines.join('\n')}\n});`;
const shown = (selector) => `await expect(page.locator('${selector}')).toBeVisible();`;
const hidden = (selector) => `await expect(page.locator('${selector}')).toBeHidden();`;

/** The probe repaired the first lines of a.spec.ts, each as `[from, to]`. `left`: how often the app still has the name. */
function unite(lines, repairs, { other = [], left = 0, matchesBefore = 0 } = {}) {
  const files = new Map([
    ['a.spec.ts', spec(...lines)],
    ['b.spec.ts', spec(...other)],
  ]);
  const source = new SourceProject(memoryTree(files));
  const suite: any = { source, repository: { root: '/' }, subjects: new Map([['a', { file: 'a.spec.ts' }]]) };
  const ledger = new Ledger((file) => files.get(file));
  for (const [index, [from, to, strength = 'strong']] of repairs.entries()) {
    const frames = [{ file: '/a.spec.ts', line: index + 2, column: lines[index].indexOf('locator') + 1 }];
    const slots = slotsOf(suite, css(from), [{ frames, inner: {} }]);
    const spelt: any = spell(source, ledger.causes, { chain: css(from), slots, changes: new Map([[0, css(to)]]) });
    const heard = { evidence: { change: { lost: [{ source: { before: 2, now: left }, scripts: { now: 0 } }] } } };
    const cause = ledger.causes.open(slots[0].place, matchesBefore);
    cause.repair = { kind: 'locator', ...spelt.get(slots[0]), strength, rules: [], echoes: [], toolCalls: 0, heard };
    cause.testIds.add('a');
    ledger.stories.of('a').causes.add(cause);
  }
  uniteCauses(suite, ledger);
  const { repaired } = ledger.causes;
  const edits = repaired.flatMap(editsOf);
  const patched = (file) =>
    applyEdits(
      files.get(file),
      edits.filter((edit) => edit.file === file),
    );
  return {
    causes: [repaired.length, ledger.stories.of('a').causes.size],
    here: patched('a.spec.ts'),
    there: patched('b.spec.ts'),
    doubts: repaired.flatMap(({ repair }) => repair.doubts ?? []).map(({ id }) => id),
    hasNegativeUses: repaired.some(({ repair }) => repair.hasNegativeUses),
  };
}

const rename = ['.banner', '.notice'];

test('one rename is one cause, however it is written', () => {
  expect(unite([shown('.banner'), shown('main .banner')], [rename, ['main .banner', 'main .notice']])).toMatchObject({
    causes: [1, 1],
    here: spec(shown('.notice'), shown('main .notice')),
  });
});

test.each([
  ['one name becomes two', ['.banner', '.toast']],
  ['only one of them is sure', [...rename, 'weak']],
])('two edits stay two causes when %s', (_, second) => {
  expect(unite([shown('.banner'), shown('.banner')], [rename, second]).causes).toEqual([2, 2]);
});

test.each(
  [
    (name) => hidden(name),
    (name) => hidden(`main ${name}`),
    (name) => `await expect(page.locator('${name}')).not.toBeVisible();`,
    (name) => `await expect(page.locator('${name}')).toHaveCount(0);`,
    (name) => `await page.waitForSelector('${name}', { state: 'detached' });`,
  ].map((write) => [write('.banner'), write('.notice')]),
)('a negative use is repaired with its rename: %s', (before, after) => {
  expect(unite([shown('.banner'), before], [rename])).toMatchObject({
    here: spec(shown('.notice'), after),
    doubts: [],
    hasNegativeUses: true,
  });
});

test('a negative use of a longer name is left alone', () => {
  expect(unite([shown('.banner'), hidden('.banner-ad')], [rename])).toMatchObject({
    here: spec(shown('.notice'), hidden('.banner-ad')),
    doubts: [],
    hasNegativeUses: false,
  });
});

test('a locator that is built once and also checked for absence must still be shown able to fail there', () => {
  const lines = [`const it = page.locator('.banner');`, 'await it.click();', 'await expect(it).toBeHidden();'];
  expect(unite(lines, [rename]).hasNegativeUses).toBe(true);
  expect(unite(lines.slice(0, 2), [rename]).hasNegativeUses).toBe(false);
});

test.each([
  ['is repaired when the name left the app', 0, '.notice'],
  ['is left when the app still has the name', 1, '.banner'],
])('a negative use in a spec that never failed %s', (_, left, expected) => {
  expect(unite([shown('.banner')], [rename], { other: [hidden('.banner')], left }).there).toBe(spec(hidden(expected)));
});

test('a narrower locator leaves a check of absence as wide as it was', () => {
  const { here } = unite([shown('.banner'), hidden('.banner')], [['.banner', '.banner.top']], { matchesBefore: 2 });
  expect(here).toBe(spec(shown('.banner.top'), hidden('.banner')));
});

test('a negative use that cannot be rewritten makes it half a repair', () => {
  const lines = (written) => [shown('.banner'), `await expect(page.locator(${written})).toBeHidden();`];
  const reshaped = [['.banner', '.notice']];
  expect(unite(lines(`'.BANNER'`), reshaped).doubts).toEqual(['half-repair']);
  expect(unite(lines(`'.banner'`), reshaped).doubts).toEqual([]);
});
