// Projects as teams really lay them out.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import {
  addedLines,
  button,
  pages,
  PROVE_ONCE,
  scenario,
  siteConfig,
  siteProject,
  spec,
} from '../../support/heal-project.ts';
import { start, tempDirectory } from '../../support/project.ts';
import { newestModules } from '../../support/toolchains.ts';
import { until } from '../../support/until.ts';

const json = (value) => JSON.stringify(value, null, 2);
const exportPage = pages({ export: button('id="export-button"', 'Export') });
const newest = JSON.parse(fs.readFileSync(path.join(newestModules, '@playwright/test/package.json'), 'utf8')).version;

const workspace = (port, range) => ({
  ...PROVE_ONCE,
  ...exportPage,
  'packages/pages/package.json': json({ name: '@shop/pages', version: '1.0.0', main: 'index.ts' }),
  'packages/pages/index.ts': "export const exportButton = (page) => page.locator('#export');\n",
  'packages/e2e/package.json': json({
    name: 'e2e',
    devDependencies: { '@playwright/test': newest, '@shop/pages': range },
  }),
  'packages/e2e/playwright.config.ts': siteConfig(port, { server: '../../server.cjs' }),
  'packages/e2e/tests/export.spec.ts': spec(
    "import { exportButton } from '@shop/pages';\n",
    scenario('export', 'await exportButton(page).click();'),
  ),
});
const PNPM_STORE = path.join(os.tmpdir(), 'restitch-pnpm-store');

test.each([
  [
    'npm',
    '*',
    { 'package.json': json({ private: true, workspaces: ['packages/*'] }) },
    'npm install --no-audit --no-fund',
  ],
  [
    'pnpm',
    'workspace:*',
    { 'pnpm-workspace.yaml': 'packages: [packages/*]\n' },
    `npx --yes --prefer-offline pnpm@9 install --store-dir "${PNPM_STORE}"`,
  ],
])('a page object in another package of a %s workspace is repaired there', async (_, range, manifest, install) => {
  const project = await siteProject((port) => ({ ...workspace(port, range), ...manifest }), { config: null });
  fs.unlinkSync(path.join(project.directory, 'node_modules'));
  execSync(`${install} --prefer-offline --ignore-scripts`, { cwd: project.directory, stdio: 'pipe' });
  const cwd = path.join(project.directory, 'packages', 'e2e');
  const results = path.join(tempDirectory(), 'results.json');
  const cli = fs.existsSync(path.join(cwd, 'node_modules/@playwright')) ? cwd : project.directory;
  const env = { PATIENCE: '400', PLAYWRIGHT_JSON_OUTPUT_FILE: results };
  await start(process.execPath, [path.join(cli, 'node_modules/@playwright/test/cli.js'), 'test', '--reporter=json'], {
    cwd,
    env,
  }).done;

  const healed = await project.heal(['--cwd', 'packages/e2e', '--results', results]);
  expect(healed.told('export')).toMatch(/^healed/);
  project.git('apply', path.join(healed.out, 'fix.patch'));
  expect(project.read('packages/pages/index.ts')).toContain("'#export-button'");
});

test('a second config with paths, its own test id, a login, a global set-up and a serial group', async () => {
  const config = {
    use: "testIdAttribute: 'data-qa',",
    extra: `globalSetup: './global-setup.ts',
  projects: [
    { name: 'setup', testMatch: /auth.setup/ },
    { name: 'shop', dependencies: ['setup'], use: { storageState: '.auth/user.json' } },
  ],`,
  };
  const project = await siteProject(
    (port) => ({
      'playwright.config.ts': "throw new Error('This is not the config of the failed run.');\n",
      'playwright.shop.config.ts': siteConfig(port, config),
      'tsconfig.json': json({ compilerOptions: { baseUrl: '.', paths: { '@pages/*': ['tests/pages/*'] } } }),
      'global-setup.ts': `import { request } from '@playwright/test';
export default async () => {
  process.env.CART = '/cart';
  await (await request.newContext()).storageState({ path: '.auth/api.json' });
};
`,
      ...pages({
        login: button('data-qa="enter-button" onmousedown="localStorage.user = 1"', 'Enter'),
        cart: `<template id="members">${button('id="add"', 'Add', 'added')}${button('data-qa="order-button"', 'Order')}</template>
<script>if (localStorage.user) members.replaceWith(members.content)</script>`,
      }),
      'tests/auth.setup.ts': spec(
        scenario('login', "await page.getByTestId('enter').click();").replace(
          /\}\);\n$/,
          "  await page.context().storageState({ path: '.auth/user.json' });\n});\n",
        ),
      ),
      'tests/pages/cart.ts':
        "export class Cart {\n  constructor(readonly page) {}\n  get order() {\n    return this.page.getByTestId('order');\n  }\n}\n",
      'tests/cart.spec.ts': spec(`import { Cart } from '@pages/cart';
test.describe.serial('cart', () => {
  let page;
  test('add', async ({ browser }) => {
    page = await browser.newPage();
    await page.goto(process.env.CART);
    await page.locator('#add').click();
  });
  test('order', async () => {
    await new Cart(page).order.click();
    await expect(page.locator('output')).toHaveText('done');
  });
  test('receipt', () => expect(page.locator('output')).toHaveText('done'));
});
`),
    }),
    { config: null },
  );
  const results = await project.red(['--config', 'playwright.shop.config.ts']);
  fs.rmSync(path.join(project.directory, '.auth'), { recursive: true });

  const healed = await project.heal(['--results', results]);
  for (const title of ['login', 'add', 'order', 'receipt']) expect(healed.told(title)).toMatch(/^healed/);
  expect(addedLines(healed.fix)).toEqual([
    "await page.getByTestId('enter-button').click();",
    "return this.page.getByTestId('order-button');",
  ]);
  expect(fs.existsSync(path.join(project.directory, '.auth'))).toBe(false);
});

test('a server that is already running is used and left up, and is clicked on only when its origin is allowed', async () => {
  // The same heal shows two more things: a selector in JSON that ESM imports, and renames that only the diff tells.
  const toolbar = (id, name) =>
    pages({
      export: `${button(`id="${id}"`, 'Go')}\n${button('id="help"', 'Help', 'wrong')}`,
      files: `<ul>\n<li class="${name}">Plan</li>\n<li class="${name}">Budget</li>\n</ul>`,
    });
  const project = await siteProject(
    (port) => ({
      ...toolbar('export', 'sheet'),
      'package.json': json({ private: true, type: 'module' }),
      'tests/selectors.json': json({ export: '#export' }),
      'playwright.config.ts': siteConfig(port, {
        args: "'--host-resolver-rules=MAP shop.test 127.0.0.1', '--no-proxy-server'",
      }).replace('//127.0.0.1', '//shop.test'),
      'tests/export.spec.ts': spec(
        "import selectors from './selectors.json' with { type: 'json' };\n",
        scenario('export', 'await page.locator(selectors.export).click();'),
        "test('files', async ({ page }) => {\n  await page.goto('/files');\n  expect(await page.locator('.sheet').count()).toBe(2);\n});\n",
      ),
    }),
    { config: null },
  );
  project.write(toolbar('hand-over', 'paper'));
  project.commit('Rename a button');
  const server = start(process.execPath, ['server.cjs'], { cwd: project.directory, env: { HITS: project.hitsFile } });
  const isUp = () =>
    fetch(`http://127.0.0.1:${project.port}`).then(
      ({ ok }) => ok,
      () => false,
    );
  try {
    await until('the server is up', isUp);
    const results = await project.red();
    const origin = `http://shop.test:${project.port}`;
    const barred = await project.heal(['--results', results]);
    expect(barred.tests.export).toMatchObject({
      outcome: 'unfixed',
      nextStep: expect.stringContaining(`${origin} to allowedOrigins`),
    });
    expect([barred.code, barred.report.runs, project.hits()]).toEqual([1, [], []]);

    project.settings(`allowedOrigins: ['${origin}']\nheal: { verifyRuns: 1 }\n`);
    const healed = await project.heal(['--results', results]);
    expect(healed.report.recall.source).toBe('none');
    expect(healed.told('export')).toMatch(/^healed[^]*site\/export\.html:6/);
    expect(addedLines(healed.fix)).toEqual(['"export": "#hand-over"']);
    expect(addedLines(healed.review)).toEqual(["expect(await page.locator('.paper').count()).toBe(2);"]);
    expect(project.git('status', '--porcelain')).toBe('?? .github/\n');
    expect(await isUp()).toBe(true);
  } finally {
    server.child.kill();
  }
});

test('a shared locator is left alone when its repair is right for one test and wrong for another', async () => {
  const names = ['confirm', 'print', 'warning'];
  const project = await siteProject({
    ...pages({
      ...Object.fromEntries(names.map((name) => [name, button(`id="${name}-button"`, name)])),
      'now destructive': button('id="confirm-button"', 'Delete account', 'deleted'),
      'not yet renamed': button('id="print"', 'print'),
      'real bug': '<p id="warning">The order was lost</p>',
    }),
    ...PROVE_ONCE,
    'tests/parts.ts': names.map((name) => `export const ${name} = (page) => page.locator('#${name}');\n`).join(''),
    'tests/shared.spec.ts': spec(
      `import { ${names.join(', ')} } from './parts';\n`,
      ...names.map((name) => scenario(name, `await ${name}(page).click();`)),
      scenario('now destructive', 'await confirm(page).click();'),
      scenario('not yet renamed', 'await print(page).click({ timeout: 20_000 });').replace(
        "('done')",
        "('done', { timeout: 20_000 })",
      ),
      `test('real bug', async ({ page }) => {
  await page.goto('/real bug');
  expect(await warning(page).count()).toBe(0);
});
`,
    ),
  });
  const healed = await project.heal(['--results', await project.red()]);
  expect([healed.fix, healed.review]).toEqual(['', '']);
  expect(healed.told('confirm')).toContain('In "now destructive"');
  expect(healed.told('print')).toContain('"not yet renamed"');
  expect(healed.told('warning')).toContain('In "real bug" the old locator still works');
  expect(healed.told('real bug')).toMatch(/^app-bug/);
  expect(project.hits()).not.toContain('deleted');
});
