// One project as `npm init playwright` leaves it, with what real ones add: an install, a `.env` and an app with data.
import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { addedLines, siteConfig } from '../../support/heal-project.ts';
import { freePort, inlineProject, playwrightConfig, start, tempDirectory } from '../../support/project.ts';

const playwright = ({ directory }, args, env = {}) =>
  start(process.execPath, ['node_modules/@playwright/test/cli.js', 'test', ...args], { cwd: directory, env }).done;

test('with no report at all, runs only what failed: no other project, shard or test', async () => {
  const log = path.join(tempDirectory({ log: '' }), 'log');
  const spec = (name, body) => `import { test, expect } from '@playwright/test';
    import fs from 'node:fs';
    test.beforeEach(({}, { project, title }) => fs.appendFileSync(${JSON.stringify(log)}, project.name + ' ' + title + '\\n'));
    test('${name} passes', () => {});
    test('${name} wobbles', () => expect(process.env.FIRST).toBeUndefined());
    test('${name} fails', () => { ${body} });`;
  const project = inlineProject({
    'playwright.config.ts': playwrightConfig({
      extra: "reporter: 'list', projects: [{ name: 'one' }, { name: 'two' }]",
    }),
    '.github/restitch.yml': 'heal: { valueSample: 0 }\n',
    'tests/a.spec.ts': spec('a', 'expect(1).toBe(2);'),
    'tests/b.spec.ts': spec('b', 'expect(1).toBe(2);'),
  });
  await playwright(project, ['--project=two', '--shard=2/2'], { FIRST: '1' });
  fs.writeFileSync(log, '');
  const { code, stdout } = await project.restitch(['heal', '--last-failed', '--json', '--out', tempDirectory()]);
  expect([code, ...JSON.parse(stdout).tests.map(({ outcome }) => outcome)]).toEqual([1, 'flaky', 'app-bug']);
  // The test has no read that takes no match for an answer, so no dead locator can hide behind its check.
  expect(fs.readFileSync(log, 'utf8')).toBe('two b wobbles\ntwo b fails\n');
});

const SECRETS = {
  fromDotEnv: 'planted-dotenv-7f3a91',
  named: 'planted-named-c02e44',
  fromConfig: 'planted-config-5b7d18',
  fromSetup: 'planted-setup-e9a630',
};

const shopPage = (testId) => `<!doctype html><title>Shop</title><main><h1>Shop</h1><p id="keys">KEYS</p>
  <a href="/export" download>Export</a>
  <button data-testid="${testId}" onclick="fetch('/order', { method: 'POST' }).then(() => (document.title = 'Ordered'))">Order</button>
  </main>`;

const shop = (port) => ({
  '.gitignore': 'node_modules\ntest-results\nplaywright-report\n.env\nbuild\n',
  '.env': `SHOP_API_TOKEN="${SECRETS.fromDotEnv}"\r\nexport TENANT=${SECRETS.named} # ours\r\n`,
  '.github/restitch.yml': `heal: { verifyRuns: 1, valueSample: 0 }\nredact: { env: [TENANT] }\n`,
  'playwright.config.ts': `process.loadEnvFile('.env');
    process.env.VAULT_SECRET = Buffer.from('${Buffer.from(SECRETS.fromConfig).toString('hex')}', 'hex').toString();
    ${siteConfig(port, { extra: "reporter: [['html', { open: 'never' }]], globalSetup: './setup.ts'," }).replace('node server.cjs', 'shop-server')}`,
  'setup.ts': `export default () => {
    process.env.SESSION_TOKEN = Buffer.from('${Buffer.from(SECRETS.fromSetup).toString('hex')}', 'hex').toString();
  };`,
  'server.cjs': `const fs = require('node:fs');
    fs.mkdirSync('build', { recursive: true });
    fs.writeFileSync('build/app.js', '');
    require('node:http').createServer((request, response) => {
      if (request.url === '/order') for (const file of ['orders.txt', 'draft.txt', 'receipt.txt']) fs.appendFileSync(file, 'order\\n');
      if (request.url === '/order') fs.rmSync('basket', { recursive: true, force: true });
      if (request.url === '/order' && process.env.NATIVE) require('node:child_process').execSync('echo order >> native.txt');
      const keys = new URL(request.url, 'http://shop').searchParams.get('keys');
      response.setHeader('content-type', 'text/html').end(fs.readFileSync('shop.html', 'utf8').replace('KEYS', keys));
    }).listen(${port}, '127.0.0.1');`,
  'shop.html': shopPage('order'),
  'orders.txt': '',
  'draft.txt': '',
  'native.txt': '',
  'export.html': 'old',
  'basket/item.txt': 'tea',
  'tests/shop.spec.ts': `import { expect, test } from '@playwright/test';
const { SHOP_API_TOKEN, TENANT, VAULT_SECRET, SESSION_TOKEN } = process.env;
const keys = [SHOP_API_TOKEN, TENANT, VAULT_SECRET, SESSION_TOKEN].join(' ');

test('orders', async ({ page }) => {
  await page.goto('/?keys=' + keys);
  await expect(page.getByText(keys)).toBeVisible();
  const download = page.waitForEvent('download');
  await page.getByRole('link').click();
  await (await download).saveAs('export.html');
  await page.getByTestId('order').click();
  await expect(page).toHaveTitle('Ordered');
});

test('knows ' + TENANT, () => expect(process.env.BROKEN ? keys : 'nothing').toBe('nothing'));
`,
});

const filesBelow = (directory) =>
  fs
    .readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));
const textOf = (file) => (file.endsWith('.gz') ? gunzipSync(fs.readFileSync(file)) : fs.readFileSync(file)).toString();

test("heals from the HTML report with the project's own commands, shows no secret and leaves the tree as it was", async () => {
  // The project is one folder below its packages, as in a workspace.
  const commands = tempDirectory({ 'node_modules/.bin/shop-server': '#!/bin/sh\nexec node server.cjs\n' });
  fs.chmodSync(path.join(commands, 'node_modules/.bin/shop-server'), 0o755);
  const project = inlineProject(shop(await freePort()), { prefix: `${path.basename(commands)}/shop-` });
  const [baseline, out] = [tempDirectory(), tempDirectory()];
  const reset = () => [project.git('checkout', '.'), project.git('clean', '-fdq')];

  const recorded = await project.restitch(['record', '--out', baseline, '--', '--reporter=dot']);
  expect(recorded).toMatchObject({ code: 0 });
  reset();
  project.write({ 'shop.html': shopPage('place-order') });
  project.commit('Rename a test id');
  const PATH = `${path.join(commands, 'node_modules/.bin')}${path.delimiter}${process.env.PATH}`;
  await playwright(project, [], { PATH, BROKEN: '1', PATIENCE: '1500' });
  reset();
  project.write({ 'draft.txt': 'my own words\n', 'notes.txt': 'not added yet' });
  fs.rmSync(path.join(project.directory, 'build'), { recursive: true });

  const args = ['--results', 'playwright-report', '--baseline', baseline, '--out', out];
  const healed = await project.restitch(['heal', ...args], { NATIVE: '1' });
  expect(addedLines(textOf(path.join(out, 'fix.patch')))).toEqual(["await page.getByTestId('place-order').click();"]);

  const shown = [healed.stdout, healed.stderr, ...[...filesBelow(out), ...filesBelow(baseline)].map(textOf)].join('\n');
  expect(Object.values(SECRETS).filter((secret) => shown.includes(secret))).toEqual([]);
  const hidden = '${SHOP_API_TOKEN} ${TENANT} ${VAULT_SECRET} ${SESSION_TOKEN}';
  expect(healed.stdout).toContain(hidden);
  expect(filesBelow(baseline).map(textOf).join('')).toContain('${SHOP_API_TOKEN}');
  const classified = await project.restitch(['classify']);
  expect(classified.stdout).toContain('${SHOP_API_TOKEN} ${TENANT}');

  expect(project.git('status', '--porcelain')).toBe(' M draft.txt\n M native.txt\n?? notes.txt\n');
  expect([project.read('draft.txt'), project.read('build/app.js')]).toEqual(['my own words\n', '']);
  expect(healed.stdout).toContain('1 file changed while the tests ran: native.txt.');
});
