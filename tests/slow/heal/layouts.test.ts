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
