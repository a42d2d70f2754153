// Every way of naming an element, in one project and one heal.
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { button, pages, PROVE_ONCE, scenario, siteProject, spec } from '../../support/heal-project.ts';

const field = (attributes) => `<input ${attributes} oninput="say('done')">`;
const image = (alt) => `<img id="logo" alt="${alt}" width="40" height="40" onclick="say('done')">`;
const rows = (name) =>
  `<ul>${['Tea', 'Milk'].map((item) => `<li><b>${item}</b> ${button(`class="${name}"`, 'Buy', item === 'Milk' ? 'done' : 'wrong')}</li>`).join('')}</ul>`;
const cards = (name) =>
  `<section><h2 class="${name}">Offer</h2>${button('', 'Take')}</section><section><p>Other</p>${button('', 'Take', 'wrong')}</section>`;
const shadow = (id) =>
  `<div id="host"></div><script>host.attachShadow({ mode: 'open' }).innerHTML = \`${button(`id="${id}"`, 'Play')}\`</script>`;
const plans = (suffix) =>
  button(`data-testid="plan-free${suffix}"`, 'Free', 'wrong') + button(`data-testid="plan-pro${suffix}"`, 'Pro');

/** The steps; the page, from one of the two names that follow; and what the repaired source holds. */
const WAYS = {
  role: [
    "await page.getByRole('button', { name: 'Save draft' }).click();",
    (name) => button('id="keep"', name),
    'Save draft',
    'Save as draft',
    "{ name: 'Save as draft' }",
  ],
  text: [
    "await page.getByText('Show details').click();",
    (name) => button('id="more"', name),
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
    (name) => button(`id="print" title="${name}"`, 'P'),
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
    'offer-title',
    "has: page.locator('.offer-title')",
  ],
  frame: [
    "await page.frameLocator('#payment').getByText('Pay').click();",
    (name) => `<iframe id="${name}" srcdoc="<button onclick=parent.say('done')>Pay</button>"></iframe>`,
    'payment',
    'payment-frame',
    "frameLocator('#payment-frame')",
  ],
  shadow: ["await page.locator('#play').click();", shadow, 'play', 'play-button', "locator('#play-button')"],
  template: [
    "const plan = (name: string) => page.getByTestId(`plan-${name}`);\n  await plan('pro').click();",
    plans,
    '',
    '-button',
    'getByTestId(`plan-${name}-button`)',
  ],
  constant: [
    'await page.locator(SELECTORS.archive).click();',
    (name) => button(`class="${name}"`, 'Archive'),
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
const renamed = (suffix, ...ids) => ids.map((id) => button(`id="${id}${suffix}"`, id)).join('\n');
const site = (isNew) => {
  const suffix = isNew ? '-button' : '';
  return pages({
    ...Object.fromEntries(
      Object.entries<any>(WAYS).map(([name, [, page, before, after]]) => [name, page(isNew ? after : before)]),
    ),
    opener: '<a href="/popup" target="_blank">Open</a>',
    popup: renamed(suffix, 'approve'),
    several: `${renamed(suffix, 'submit')}<p id="total${isNew ? '-amount' : ''}">Total: 12</p>`,
    hook: renamed(suffix, 'start'),
    fixture: renamed(suffix, 'enter'),
    vacuous: renamed(suffix, 'refresh'),
  });
};

const files = {
  ...site(false),
  ...PROVE_ONCE,
  'tests/selectors.ts': "// Saved on Windows.\r\nexport const SELECTORS = {\r\n  archive: '.archive',\r\n};\r\n",
  'tests/ways.spec.ts': spec(
    "import { SELECTORS } from './selectors';\n",
    ...Object.entries<any>(WAYS).map(([name, [steps]]) => scenario(name, steps)),
    scenario(
      'several',
      "await page.locator('#submit').click();\n  await expect(page.locator('#total')).toHaveText('Total: 12');",
    ),
    `test('popup', async ({ page }) => {
  await page.goto('/opener');
  const [popup] = await Promise.all([page.waitForEvent('popup', { timeout: 60_000 }), page.getByText('Open').click({ timeout: 60_000 })]);
  await popup.locator('#approve').click();
  await expect(popup.locator('output')).toHaveText('done');
});

test.describe(() => {
  test.beforeEach(async ({ page }) => {
    await page.goto('/hook');
    await page.locator('#start').click();
  });
  test('hook', ({ page }) => expect(page.locator('output')).toHaveText('done'));
});

const entered = test.extend({
  page: async ({ page }, use) => {
    await page.goto('/fixture');
    await page.locator('#enter').click();
    await use(page);
  },
});
entered('fixture', ({ page }) => expect(page.locator('output')).toHaveText('done'));

test('vacuous', async ({ page }) => {
  await page.goto('/vacuous');
  await page.locator('#refresh').click();
});
`,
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
  ['popup', "popup.locator('#approve-button')"],
  ['hook', "locator('#start-button')"],
  ['fixture', "locator('#enter-button')"],
])('%s: the locator is repaired where it is built, in the style of its author', (name, source) => {
  expect(healed.told(name)).toMatch(/^healed/);
  expect(project.read('tests/ways.spec.ts') + project.read('tests/selectors.ts')).toMatch(source);
});

test('no look-alike is ever clicked', () => {
  expect(new Set(project.hits())).toEqual(new Set(['done']));
});

test('line ends are kept', () => {
  expect(project.read('tests/selectors.ts')).toBe(files['tests/selectors.ts'].replace('.archive', '.archive-button'));
});

test('a test that would pass without the step is low, and is not applied', () => {
  expect(healed.told('vacuous')).toMatch(/^review[^]*Nothing checks this step/);
  expect(healed.causesOf('vacuous')).toMatchObject([{ confidence: 'low' }]);
  expect(healed.review).toContain("+  await page.locator('#refresh-button').click();");
  expect(healed.fix).not.toContain('#refresh-button');
  expect(project.read('tests/ways.spec.ts')).toContain("locator('#refresh')");
  expect(healed.code).toBe(1);
});

test('--json prints the report alone, and each repair has its signals, transcript and picture', () => {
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
