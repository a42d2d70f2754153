// Each shape goes from a link at run time to an edit, and through the integrity check.
import { describe, expect, test } from '@jest/globals';
import { checkChanges } from '../../../src/integrity/check.ts';
import type { Link } from '../../../src/locator/chain.ts';
import { testCodeFiles } from '../../../src/source/test-code.ts';
import { changesOf } from '../../../src/text/edits.ts';
import { css, locate, role, testId } from './locate.ts';
import { projectOf } from './project.ts';

const SPEC = 'tests/a.spec.ts';
const spec = (body: string, top = '') =>
  `import { test, expect } from '@playwright/test';\n${top}\ntest('t', async ({ page }) => {\n${body}\n});\n`;

/** `«old→new»` marks the edit that is expected. Gives the verdict on it. */
function repair(marked: string | Record<string, string>, link: Link, ...replacement: Link[]) {
  const files = Object.entries(typeof marked === 'string' ? { [SPEC]: marked } : marked);
  const version = (side: string) => files.map(([file, text]) => [file, text.replace(/«(.*?)→(.*?)»/g, side)]);
  const { project, site } = locate(Object.fromEntries(version('$1')), link);
  if ('unresolved' in site) throw new Error(site.unresolved);
  const changes = changesOf(site.rewrite(replacement) ?? [], (file) => project.tree.read(file)!);
  expect(changes.map(({ file, after }) => [file, after])).toEqual(
    version('$2')
      .map(([file, text]) => [file, text.replace(/[①②]/g, '')])
      .filter(([file, text]) => text !== project.tree.read(file)),
  );
  const { verdict, reasons } = checkChanges(project, changes);
  return [verdict, reasons[0]?.rule ?? []].flat().join(' ');
}

describe('a name that is a parameter', () => {
  const helper = (call: string) => `const press = (page, label) => page.①${call}.click();`;

  test('stays one when the role changes', () => {
    const code = spec(`await ②press(page, 'Archive');`, helper(`getByRole('«button→menuitem»', { name: label })`));
    expect(repair(code, role('button', 'Archive'), role('menuitem', 'Archive'))).toBe('accept');
  });

  test.each([
    [`await press(page, 'Open');\nawait ②press(page, 'Archive');`, 5],
    [`const last = 'Archive';\nawait ②press(page, last);`, 4],
    [`await page.goto('/');\nawait ②press(page, await pick());`, 5],
  ])('cannot be reworded, and the line to change is named: %s', (body, line) => {
    const code = spec(body, helper(`getByRole('button', { name: label })`));
    const { site } = locate(code, role('button', 'Archive'));
    if ('unresolved' in site) throw new Error(site.unresolved);
    expect(site.rewrite([role('button', 'Put away')])).toBeUndefined();
    expect(site.callers()).toEqual([{ file: 'a.spec.ts', line, written: code.split('\n')[line - 1].replace('②', '') }]);
  });
});

test.each<[string, Link, Link]>([
  ['page.①getByTestId(`«→order-»row-${id}`)', testId('row-7'), testId('order-row-7')],
  ['page.①getByTestId(`«→order-»row-${id}`)', testId('row-row'), testId('order-row-row')],
  ['page.①getByTestId(`${id}«-row→-line»`)', testId('a-1-row'), testId('a-1-line')],
  ['page.①locator(`[data-test«-→»id="${id}"]`)', css('[data-test-id="test"]'), css('[data-testid="test"]')],
  [
    'page.①locator(`«#t→#grid» tr:nth-child(${id}) td:nth-child(${n})`)',
    css('#t tr:nth-child(2) td:nth-child(2)'),
    css('#grid tr:nth-child(2) td:nth-child(2)'),
  ],
  [
    'page.①getByLabel(`«Select→Choose» ${id}`)',
    { method: 'getByLabel', value: 'Select all' },
    { method: 'getByLabel', value: 'Choose all' },
  ],
])("a template's fixed part changes: %s", (locator, link, replacement) =>
  expect(
    repair(spec('await open(page, 1, 2);', `const open = (page, id, n) => ${locator}.click();`), link, replacement),
  ).toBe('accept'),
);

test.each([
  `await page.locator('li').filter({ has: page.①getByTestId('«pin→pinned»') }).click();`,
  `await page.locator('li', { has: page.①getByTestId('«pin→pinned»') }).click();`,
  `const has = page.①getByTestId('«pin→pinned»'); await page.locator('li').filter({ has }).click();`,
])('a link inside a filter: %s', (body) => expect(repair(spec(body), testId('pin'), testId('pinned'))).toBe('accept'));

describe('a label in a table of cases', () => {
  const OLD = `'«Billing→Payments»'`;
  const use = (name: string, url: string) =>
    `{ await page.①getByRole('link', { name: ${name} }).click(); await expect(page).toHaveURL(${url}); }`;
  const reword = (body: string) => repair(spec(body), role('link', 'Billing'), role('link', 'Payments'));
  const rows = `[{ label: 'Team', url: '/team' }, { label: ${OLD}, url: '/billing' }]`;
  const pairs = `[['Team', '/team'], [${OLD}, '/billing']]`;

  test.each([
    `for (const label of ['Team', ${OLD}]) ${use('label', '/./')}`,
    `const rows = ${rows}; for (const row of rows) ${use('row.label', 'row.url')}`,
    `const rows = ${rows}; for (const row of [...rows, other]) { const { label } = row; ${use('label', 'row.url')} }`,
    `for (const { label: text, url } of ${rows} as const) ${use('text', 'url')}`,
    `for (const [label, url] of ${pairs}) ${use('label', 'url')}`,
    `${rows}.forEach(async ({ label, url }) => ${use('label', 'url')});`,
    `${pairs}.forEach(async (pair) => ${use('pair[0]', 'pair[1]')});`,
    `for (const [url, label] of Object.entries({ '/billing': ${OLD} })) ${use('label', 'url')}`,
    `for (const label of Object.values({ a: 'Team', b: ${OLD} })) ${use('label', '/./')}`,
    `for (const menu of [{ labels: [${OLD}] }]) for (const label of menu.labels) ${use('label', '/./')}`,
  ])('%s', (body) => expect(reword(body)).toBe('accept'));

  test.each([
    `for (const [label] of ${pairs}) { ${use('label', '/./')} await expect(page).toHaveTitle(label); }`,
    `for (const pair of ${pairs}) ${use('pair[0]', 'pair.join()')}`,
    `for (const pair of ${pairs}) ${use('pair[0]', "['/', ...pair][1]")}`,
    `for (const { label } of ${rows}) test(\`opens \${label}\`, async () => ${use('label', '/./')});`,
  ])('is refused where it is more than a label: %s', (body) => expect(reword(body)).toBe('reject text-not-a-locator'));

  test('a change of role is made once, in the call', () => {
    const body = `for (const name of ['Team', 'Billing']) await page.①getByRole('«link→tab»', { name }).click();`;
    expect(repair(spec(body), role('link', 'Billing'), role('tab', 'Billing'))).toBe('accept');
  });
});

describe('a label in a JSON file', () => {
  const click = `await page.①getByRole('button', { name: labels.nav.send }).click();`;
  const LABELS = 'tests/data/labels.json';
  const read = (path: string) => `const labels = JSON.parse(fs.readFileSync(${path}, 'utf8'));`;
  const beside = read('`${__dirname}/data/labels.json`');
  const reword = (files: Record<string, string>) =>
    repair(
      { [LABELS]: '{ "nav": { "send": "«Send→Post»" } }', ...files },
      role('button', 'Send'),
      role('button', 'Post'),
    );

  test.each([
    `import labels from './data/labels.json' with { type: 'json' };`,
    beside,
    read(`path.join(__dirname, 'data', 'labels.json')`),
    read(`new URL('./data/labels.json', import.meta.url)`),
    read(`'tests/data/labels.json'`),
    read(`path.resolve(process.cwd(), 'tests/data/labels.json')`),
    `const here = dirname(fileURLToPath(import.meta.url)); const file = here + '/data/labels.json'; ${read('file')}`,
    `const text = await readFile(__dirname + '/data/labels.json'); const labels = JSON.parse(text.toString());`,
  ])('%s', (top) => expect(reword({ [SPEC]: spec(click, top) })).toBe('accept'));

  test("is among the test's files", () =>
    expect([...projectOf({ [SPEC]: spec('', beside), [LABELS]: '{}' }).importClosure(SPEC)]).toEqual([SPEC, LABELS]));

  test('is refused if another test expects it', () => {
    const other = spec('await expect(page).toHaveTitle(labels.nav.send);', beside);
    expect(reword({ [SPEC]: spec(click, beside), 'tests/b.spec.ts': other })).toBe('reject text-not-a-locator');
  });

  test.each([
    ['server.js', `app.get('/labels', () => fs.readFileSync('tests/data/labels.json'))`],
    ['server.js', read(`'tests/data/labels.json'`)],
    ['index.html', `<script>fetch('/data/labels.json')</script>`],
    [
      'tests/b.spec.ts',
      spec(`await page.route('/api', (route) => route.fulfill({ path: 'tests/data/labels.json' }));`),
    ],
  ])('is not test code if %s names it: %s', (file, text) =>
    expect(reword({ [SPEC]: spec(click, beside), [file]: text })).toBe('reject not-test-code'),
  );

  test.each([
    ['src/copy/en.json', read(`'src/copy/en.json'`)],
    ['src/locales/en.json', `import labels from '../src/locales/en.json';`],
  ])("is not test code among the app's files: %s", (file, top) =>
    expect([...testCodeFiles(projectOf({ [SPEC]: spec('', top), [file]: '{}' }))]).toEqual([SPEC]),
  );
});

test.each([
  [`expect(await page.①$eval('«.sum→.total»', (e) => e.textContent)).toBe('4');`, 'accept'],
  [`expect(await page.①$$eval('«.sum→.total»', (all) => all.map((e) => e.textContent))).toEqual(['4']);`, 'accept'],
  [`expect(await page.①isVisible('«.sum→.total»')).toBe(true);`, 'accept'],
  [
    `const row = await page.$('tr'); expect(await row.①$eval('«.sum→.total»', (e) => e.textContent)).toBe('4');`,
    'accept',
  ],
  [`expect(await page.①$$('«.sum→.total»')).toHaveLength(2);`, 'accept'],
  [`expect(await page.①$('«.sum→.total»')).not.toBeNull();`, 'accept'],
  [
    `expect(await page.①$$eval('«.sum→.total»', (all) => all.every((e) => e.hidden))).toBe(true);`,
    'review negative-use',
  ],
  [`expect(await page.①$$('«.sum→.total»')).toHaveLength(0);`, 'review negative-use'],
  [`expect(await page.①$('«.sum→.total»')).toBeNull();`, 'review negative-use'],
  [`await (await page.①$('«.sum→.total»'))?.click();`, 'review negative-use'],
])('a selector in a read: %s', (body, verdict) => expect(repair(spec(body), css('.sum'), css('.total'))).toBe(verdict));
