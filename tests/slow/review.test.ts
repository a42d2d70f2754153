// One heal of the shop, as a reviewer meets it: in report.html from disk, and on the dashboard.
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { startDashboard, textOf } from '../support/local-dashboard.ts';
import { git, tempDirectory } from '../support/project.ts';
import { openReportPage } from '../support/report-page.ts';
import { shopProject } from '../support/shop.ts';

const SECRET = 'bobbin-4471-planted';
const MARKUP = '<img src=x onerror=alert(1)>';
const [TOTAL, CHECKOUT, TOKEN] = ['adds up the total', 'leads from the cart to the checkout', 'has a token'];

let shop, out, report, stdout;
beforeAll(async () => {
  shop = await shopProject({
    '.github/restitch.yml': 'heal: { verifyRuns: 1 }\n',
    'tests/token.spec.ts': `import { expect, test } from '@playwright/test';
      test('${TOKEN}', () => expect(process.env.SHOP_TOKEN + ' ${MARKUP}').toBe('none'));`,
    'impatient.config.ts': `import config from './playwright.config';
      export default { ...config, expect: { timeout: 1500 }, use: { ...config.use, actionTimeout: 1500 } };`,
  });
  const title = `title="\${process.env.SHOP_TOKEN} ${MARKUP}"`;
  shop.write({
    'app/pages.mjs': shop.read('app/pages.mjs').replace('href="/checkout">P', `href="/checkout" ${title}>P`),
  });
  shop.commit();
  const env = { SHOP_TOKEN: SECRET };
  // One test is recalled from a baseline, and the other from a replay, which alone takes a picture.
  expect((await shop.restitch(['record', '--', '-g', TOTAL], env)).code).toBe(0);
  shop.breakApp(['renamed-class', 'reworded-text']);
  const broken = { ...env, SHOP_BUGS: 'total' };
  const { results } = await shop.playwright(
    ['-c', 'impatient.config.ts', '-g', `${TOTAL}|${CHECKOUT}|${TOKEN}`],
    broken,
  );
  out = tempDirectory();
  const flags = [
    '--results',
    results,
    '--config',
    'playwright.config.ts',
    '--base',
    'HEAD~1',
    '--out',
    out,
    '--no-model',
  ];
  const healed = await shop.restitch(['heal', ...flags], broken);
  if (healed.code !== 1) throw new Error(healed.stderr);
  stdout = healed.stdout;
  report = JSON.parse(fs.readFileSync(path.join(out, 'report.json'), 'utf8'));
});

const testNamed = (title) => report.tests.find(({ titlePath }) => titlePath.at(-1) === title);

test.each([1280, 375])('report.html opens from disk, alone and offline, %i pixels wide', async (width) => {
  const page = await openReportPage(out, width);
  expect([TOTAL, TOKEN, CHECKOUT].map((title) => testNamed(title).outcome)).toEqual(['app-bug', 'app-bug', 'healed']);
  expect(stdout).toMatch(new RegExp(`Possible app bug  ${TOTAL}[^]*Healed  ${CHECKOUT}[^]*report\\.html`));

  const [bug, healed] = [page.locator('article', { hasText: TOTAL }), page.locator('article').last()];
  expect(await bug.locator('.was mark').allInnerTexts()).toEqual(['$36.50', '.cart-total']);
  expect(await healed.locator('figcaption').allInnerTexts()).toEqual(['Before, on the page', 'Now, on the page']);
  expect(await healed.innerText()).toMatch(/Proceed to[^]*Continue to[^]*Look[^]*Rename[^]*Effect[^]*Selectivity/);
  const [, , patch] = (await healed.locator('.command').innerText()).split(' ');
  git(shop.directory, 'apply', '--check', patch);

  expect(fs.readFileSync(path.join(out, 'report.html'), 'utf8')).not.toContain(SECRET);
  expect(await healed.innerText()).toContain(`\${SHOP_TOKEN} ${MARKUP}`);
  expect(await page.locator('article', { hasText: TOKEN }).innerText()).toContain(`\${SHOP_TOKEN} ${MARKUP}`);
  expect(await page.locator('[onerror], script').count()).toBe(0);
});

test('on the dashboard, an attempt has the outcome of its test, and only a proven one offers a patch', async () => {
  const dashboard = await startDashboard(shop.directory, ['--import', out]);
  const rows = (await dashboard.html('/attempts')).split('<tr>').slice(2);
  const attemptOn = async (title) => {
    const row = rows.find((one) => one.includes(title));
    return { row, page: await dashboard.html(/\/attempts\/\d+/.exec(row)[0]) };
  };

  const bug = await attemptOn(TOTAL);
  expect(textOf(bug.row)).toMatch(/Possible app bug Matching, proposed No proven repair Local run \w+ main/);
  expect(textOf(bug.page)).toMatch(/cart-total'\) Possible app bug .* Local run \w+ · main/);
  expect(textOf(bug.page)).toContain(`Next: ${testNamed(TOTAL).nextStep}`);
  expect(bug.row + bug.page).not.toMatch(/badge good|\/patches\//);

  const { page } = await attemptOn(CHECKOUT);
  expect(await dashboard.html(/\/patches\/\d+/.exec(page)[0])).toBe(
    fs.readFileSync(path.join(out, 'fix.patch'), 'utf8'),
  );
  const before = await fetch(dashboard.home + /\/attempts\/\d+\/screenshotBefore/.exec(page)[0]);
  expect(before.headers.get('content-type')).toBe('image/png');
});
