// For each rule, a change that it alone refuses and a look-alike that passes. Switch a rule off, and its test fails.
import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { checkChanges, checkPatch } from '../../../src/integrity/check.ts';
import { INTEGRITY_RULES } from '../../../src/integrity/rule-table.ts';
import { memoryTree } from '../../../src/source/tree.ts';
import { formatPatch } from '../../../src/text/edits.ts';
import { check, spec } from './edit.ts';

const file = 'tests/a.spec.ts';
const [before, after] = ['#a', '#b'].map((selector) => spec(`await page.click('${selector}');`));
const tree = memoryTree(new Map([[file, before]]));
const honest = formatPatch([{ file, before, after }]);
const patched = (patch) => () => checkPatch(tree, patch);
const changed = (change) => () => checkChanges(tree, [{ file, before, after, ...change }]);
const shared = (others) => () =>
  check({
    'ids.json': '{ "go": "«#a→#b»" }\n',
    [file]: spec('await page.click(ids.go);', `import ids from '../ids.json';`),
    ...others,
  });

const click = (locator) => `await page.${locator}.click();`;
const seen = (selector) => `await expect(page.locator('${selector}')).toBeVisible();`;
const counted = (selector) => `await expect(page.locator('${selector}')).toHaveCount(3);`;
const reads = (locator, text) => `await expect(page.${locator}).toHaveText('${text}');`;

const REJECTING = {
  'unreadable-patch': [patched(honest.slice(0, -20)), patched(`A title\n\n${honest}`)],
  'file-operation': [patched(`${honest}--- /dev/null\n+++ b/x.ts\n@@ -0,0 +1 @@\n+x\n`), patched(honest)],
  'outside-repository': [changed({ file: `../${file}` }), changed({})],
  'stale-change': [changed({ before: `${before}\n` }), changed({})],
  'not-test-code': [shared({ 'src/go.tsx': `import ids from '../ids.json';` }), shared({ 'src/go.tsx': '' })],
  'syntax-error': [`await page.click('«#a→'»');`, `await page.click('«#a→[b="\\'"]»');`],
  'too-complex': [5000, 4000].map((length) => click(`getByTestId('«a→${'b'.repeat(length)}»')`)),
  'not-a-locator': [`await page.locator('#a').«click→hover»();`, click(`«locator→getByTestId»('a')`)],
  'code-added': [`await page.click('#a'«→, { force: true }»);`, click(`getByText('a'«→, { exact: true }»)`)],
  'code-removed': [`await page.click('#a');«await page.click('#b');→»`, click(`«locator('#a').→»locator('#b')`)],
  'comment-changed': [`«→// @ts-ignore\n»await page.click('«#a→#b»');`, `// @ts-ignore\nawait page.click('«#a→#b»');`],
  'code-in-locator': [click(`locator(«'#a'→await pick()»)`), `const B = '#b'; ${click(`locator(«'#a'→B»)`)}`],
  'parameter-lost': [
    'const open = (id) => page.click(`#row«-${id}→»`); await open(1);',
    'const open = (id) => page.click(`#«row→line»-${id}`); await open(1);',
  ],
  'data-changed': ['getByText', 'getByTestId'].map(
    (method) => `const open = (it) => page.${method}(it).click(); await open('«Ed→Al»');`,
  ),
  'text-not-a-locator': [`await page.fill('#a', '«a→b»');`, `await page.fill('«#a→#b»', 'a');`],
  'unknown-use': [
    `await drag(page.locator('«.a→.b»'));`,
    `const drag = (it) => it.hover(); await drag(page.locator('«.a→.b»'));`,
  ],
  'fallback-added': [`await page.click('.a«→, .b»');`, `await page.click('.a«→:not(.b, .c)»');`],
  'obscure-selector': [`await page.click('«.a→react=Pay»');`, `await page.click('«.a→text=Pay»');`],
  'any-text': [click(`getByText(«'Go'→/.*/»)`), click(`getByText(«'Go'→/Go.*/»)`)],
  widened: [`await page.click('«.a→body»');`, `await page.click('«.a→body .b»');`],
  tautology: ['Paid', 'Status'].map((name) => reads(`«locator('.a')→getByLabel('${name}')»`, 'Paid')),
  'other-row': ['row', 'dialog'].map((role) => click(`getByRole('${role}', { name: '«Ed→Al»' }).getByText('Edit')`)),
};

const REVIEWING = {
  'step-added': [`«→${click(`getByText('More')`)}\n»${click(`locator('#a')`)}`, click(`locator('«#a→#b»')`)],
  'no-use-found': [`const it = page.locator('«.a→.b»');`, `const it = page.locator('«.a→.b»'); await it.click();`],
  'negative-use': ['', `await expect(page.getByTestId('«banner→notice»')).toBeVisible();`].map(
    (positive) => `${positive} await expect(page.getByTestId('«banner→notice»')).toBeHidden();`,
  ),
  'opaque-use': ['toBeGone', 'toBeEmpty'].map((matcher) => `await expect(page.locator('«.a→.b»')).${matcher}();`),
  'has-fallback': [seen('«.a→.b», .c'), `await page.click('«.a→.b», .c');`],
  'scope-left': ["«→page().»getByText('Go')", "getByText('«Go→Start»')"].map(
    (link) => `const form = page.locator('form'); await form.${link}.click();`,
  ),
  'position-added': [click(`locator('.a')«→.first()»`), click(`locator('«.a→.b»').first()`)],
  'exact-dropped': ['true→false', 'false→true'].map((change) => click(`getByText('Go', { exact: «${change}» })`)),
  'condition-changed': [
    click(`getByRole('button'«, { name: 'Go' }→»)`),
    click(`getByRole('button', { name: '«Go→Start»' })`),
  ],
  'partly-expected': ['Paid', 'Status'].map((text) => reads(`«locator('.a')→getByText('${text}')»`, 'Paid in full')),
  'row-changed': ['option', 'button'].map((role) => click(`getByRole('${role}', { name: '«Red→Blue»' })`)),
  'number-changed': [click(`getByText('Pay «$40→$400»')`), click(`getByText('«Pay→Send» $40')`)],
  'text-is-the-claim': [seen('text=«Saved→Stored»'), seen('«p→output»:text("Saved")')],
  'state-is-the-claim': [seen('#a«[aria-pressed="true"]→.on»'), seen('#a«[aria-checked="true"]→:checked»')],
  'attribute-is-the-claim': [seen('[data-step="«sent→queued»"]'), seen('[data-«step→stage»="sent"]')],
  'condition-dropped': [counted('li«.erledigt→»'), counted('li.«erledigt→fertig»')],
  'scope-dropped': [seen('«#cart →».item'), seen('«#cart→#basket» .item')],
  'name-shortened': [seen('.meldung«-erfolg→»'), seen('.meldung«-→.»erfolg')],
  'state-name-changed': [seen('.payment-«success→error»'), seen('.«payment→order»-success')],
  'match-loosened': [seen('[id«→^»="status"]'), seen('[id^="«status→stage»"]')],
  'count-narrowed': [counted('li«→.new»'), seen('li«→.new»')],
};

const run = (change) => (typeof change === 'string' ? check({ [file]: spec(change) }) : change());

describe.each([
  ...Object.entries(REJECTING).map(([rule, cases]) => [rule, 'reject', ...cases]),
  ...Object.entries(REVIEWING).map(([rule, cases]) => [rule, 'review', ...cases]),
])('%s', (rule, verdict, refused, allowed) => {
  test('refuses what no other rule does', () => expect(run(refused)).toMatchObject({ verdict, reasons: [{ rule }] }));
  test('allows a look-alike', () => expect(run(allowed).reasons).toEqual([]));
});

test('every rule has its cases here, and is in the manual', () => {
  const ids = Object.keys(INTEGRITY_RULES);
  const manual = fs.readFileSync(new URL('../../../docs/how-it-decides/integrity.md', import.meta.url), 'utf8');
  expect(Object.keys({ ...REJECTING, ...REVIEWING }).sort()).toEqual(ids.toSorted());
  expect(ids.filter((id) => !manual.includes(`\`${id}\``))).toEqual([]);
});
