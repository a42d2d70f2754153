// Every way of naming an element, in one project and one heal.
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { button, pages, PROVE_ONCE, scenario, siteProject, spec } from '../../support/heal-project.ts';

const field = (attributes) => `<input ${attributes} oninput="say('done')">`;
/** A longer label is trusted only on a control that sends the same write. */
const posting = (id, text, more = '') =>
  button(`id="${id}" ${more} onmousedown="fetch('/${id}', { method: 'POST' })"`, text);
const image = (alt) => `<img id="logo" alt="${alt}" width="40" height="40" onclick="say('done')">`;
const rows = (name) =>
  `<ul>${['Tea', 'Milk'].map((item) => `<li><b>${item}</b> ${button(`class="${name}"`, 'Buy', item === 'Milk' ? 'done' : 'wrong')}</li>`).join('')}</ul>`;
const cards = (name) =>
  `<section><h2 class="${name}">Offer</h2>${button('', 'Take')}</section><section><p>Other</p>${button('', 'Take', 'wrong')}</section>`;
const shadow = (name) =>
  `<div id="host"></div><script>host.attachShadow({ mode: 'open' }).innerHTML = \`${button(`class="${name}"`, 'Archive')}\`</script>`;
const plans = (suffix) =>
  button(`data-testid="plan-free${suffix}"`, 'Free', 'wrong') + button(`data-testid="plan-pro${suffix}"`, 'Pro');

/** The steps; the page, from one of the two names that follow; and what the repaired source holds. */
const WAYS = {
  role: [
    "await page.getByRole('button', { name: 'Save draft' }).click();",
    (name) => posting('keep', name),
    'Save draft',
    'Save as draft',
    "{ name: 'Save as draft' }",
  ],
  text: [
    "await page.getByText('Show details').click();",
    (name) => posting('more', name),
    'Show details',
    'Show all details',
    "'Show all details'",
  ],
  label: [
    "await page.getByLabel('Email address').fill('a');",
    (name) => `<label>${name} ${field('name="email"')}</label>`,
    'Email address',
    'Your email',
    "getByLabel('Your email')",
  ],
  placeholder: [
    "await page.getByPlaceholder('Search products').fill('a');",
    (name) => field(`name="q" placeholder="${name}"`),
    'Search products',
    'Search all products',
    "getByPlaceholder('Search all products')",
  ],
  alt: [
    "await page.getByAltText('Company logo').click();",
    image,
    'Company logo',
    'Logo of the company',
    "getByAltText('Logo of the company')",
  ],
  title: [
    "await page.getByTitle('Print page').click();",
    (name) => posting('print', 'P', `title="${name}"`),
    'Print page',
    'Print this page',
    "getByTitle('Print this page')",
  ],
  testid: [
    'await page.getByTestId("export").click();',
    (name) => button(`data-testid="${name}"`, 'Export'),
    'export',
    'export-button',
    'getByTestId("export-button")',
  ],
  xpath: [
    'await page.locator(\'//button[@id="share"]\').click();',
    (name) => button(`id="${name}"`, 'Share'),
    'share',
    'share-button',
    /share-button|'Share'/,
  ],
  selector: [
    "await page.click('#upload');",
    (name) => button(`id="${name}"`, 'Upload'),
    'upload',
    'upload-button',
    "page.click('#upload-button')",
  ],
  chain: [
    "await page.getByRole('listitem').filter({ hasText: 'Milk' }).locator('.buy').click();",
    rows,
    'buy',
    'buy-button',
    "filter({ hasText: 'Milk' }).locator('.buy-button')",
  ],
  has: [
    "await page.locator('section', { has: page.locator('.offer') }).getByRole('button').click();",
    cards,
    'offer',
    'offer-heading',
    "has: page.locator('.offer-heading')",
  ],
  frame: [
    "await page.frameLocator('#payment').getByText('Pay').click();",
    (name) => `<iframe id="${name}" srcdoc="<button onclick=parent.say('done')>Pay</button>"></iframe>`,
    'payment',
    'payment-frame',
    "frameLocator('#payment-frame')",
  ],
  template: [
    "const plan = (name: string) => page.getByTestId(`plan-${name}`);\n  await plan('pro').click();",
    plans,
    '',
    '-button',
    'getByTestId(`plan-${name}-button`)',
  ],
  'shadow constant': [
    'await page.locator(SELECTORS.archive).click();',
    shadow,
    'archive',
    'archive-button',
    "archive: '.archive-button'",
  ],
  strict: [
    "await page.getByRole('button', { name: 'Send' }).click();",
    (more) => button('id="send"', 'Send') + more,
    '',
    button('', 'Send feedback', 'wrong'),
    "{ name: 'Send', exact: true }",
  ],
};
const site = (isNew) =>
  pages({
    ...Object.fromEntries(
      Object.entries<any>(WAYS).map(([name, [, page, before, after]]) => [name, page(isNew ? after : before)]),
    ),
    opener: '<a href="/selector" target="_blank">Open</a>',
    several: `${button(`id="submit${isNew ? '-button' : ''}"`, 'submit')}<p id="total${isNew ? '-amount' : ''}">Total: 12</p>`,
  });

const SAYS_DONE = "({ page }) => expect(page.locator('output')).toHaveText('done')";

/** Three of the ways are used in a popup, in a hook and in a fixture. */
const PLACES = {
  selector: (name, steps) => `test('${name}', async ({ page: opener }) => {
  await opener.goto('/opener');
  const [page] = await Promise.all([opener.waitForEvent('popup', { timeout: 60_000 }), opener.getByText('Open').click({ timeout: 60_000 })]);
  ${steps}
  await expect(page.locator('output')).toHaveText('done');
});
`,
  testid: (name, steps) => `test.describe(() => {
  test.beforeEach(async ({ page }) => {
    await page.goto('/${name}');
    ${steps}
  });
  test('${name}', ${SAYS_DONE});
});
`,
  xpath: (name, steps) => `const entered = test.extend({
  page: async ({ page }, use) => {
    await page.goto('/${name}');
    ${steps}
    await use(page);
  },
});
entered('${name}', ${SAYS_DONE});
`,
};

const files = {
  ...site(false),
  ...PROVE_ONCE,
  'tests/selectors.ts': "// Saved on Windows.\r\nexport const SELECTORS = {\r\n  archive: '.archive',\r\n};\r\n",
  'tests/ways.spec.ts': spec(
    "import { SELECTORS } from './selectors';\n",
    ...Object.entries<any>(WAYS).map(([name, [steps]]) => (PLACES[name] ?? scenario)(name, steps)),
    scenario(
      'several',
      "await page.locator('#submit').click();\n  await expect(page.locator('#total')).toHaveText('Total: 12');",
    ),
  ),
};

let project;
let healed;
beforeAll(async () => {
  project = await siteProject(files);
  const recorded = await project.restitch(['record']);
  if (recorded.code !== 0) throw new Error(recorded.stdout + recorded.stderr);
  project.write(site(true));
  // Without the app's diff, only what was remembered can identify an element.
  fs.rmSync(path.join(project.directory, '.git'), { recursive: true });
  healed = await project.heal(['--results', await project.red(), '--apply', '--json']);
});

test.each([
  ...Object.entries<any>(WAYS).map(([name, way]) => [name, way.at(-1)]),
  ['several', /'#submit-button'[^]*'#total-amount'/],
])('%s: the locator is repaired where it is built, in the style of its author', (name, source) => {
  expect(healed.told(name)).toMatch(/^healed/);
  expect(project.read('tests/ways.spec.ts') + project.read('tests/selectors.ts')).toMatch(source);
});

test('no look-alike is ever clicked', () => {
  expect(new Set(project.hits())).toEqual(new Set(['done', 'POST /keep', 'POST /more', 'POST /print']));
});

test('line ends are kept', () => {
  expect(project.read('tests/selectors.ts')).toBe(files['tests/selectors.ts'].replace('.archive', '.archive-button'));
});

test('--json prints the report alone, and each repair has its signals, transcript and picture', () => {
  expect(healed.code).toBe(0);
  expect(JSON.parse(healed.stdout)).toEqual(healed.report);
  const [{ confidence, signals, attempts }] = healed.causesOf('testid');
  expect(confidence).toBe('high');
  expect(signals.filter(({ met }) => met).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['witness', 'integrity', 'identity', 'can-fail', 'repeatable']),
  );
  const [{ screenshot, page, transcript }] = attempts;
  expect(transcript).not.toEqual([]);
  expect(fs.readFileSync(path.join(healed.out, screenshot)).subarray(1, 4).toString()).toBe('PNG');
  expect(fs.readFileSync(path.join(healed.out, page), 'utf8')).toMatch(/<button[^>]*export-button[^>]*outline/);
  expect(healed.summary).toContain(screenshot);
});
