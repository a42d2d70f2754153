import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { auditReportSchema } from '../../../src/audit/report.ts';
import { freePort, inlineProject, playwrightConfig, tempDirectory } from '../../support/project.ts';

const server = (port) => `let seeded = false;
require('http').createServer((request, response) => {
  if (request.url === '/seed') seeded = true;
  if (request.url === '/seeded') return response.end(String(seeded));
  response.setHeader('content-type', 'text/html').end(\`<h1>Counter</h1><output>0</output>
    <button class="btn-primary" onclick="document.querySelector('output').textContent++">Add</button>\`);
}).listen(${port});`;

const pages = `import { test as base, expect, type Page } from '@playwright/test';
const expectText = (locator, text) => expect(locator).toHaveText(text);
export class Counter {
  constructor(readonly page: Page) {}
  add() { return this.page.getByRole('button', { name: 'Add' }).click(); }
  async shows(count: number) { await expectText(this.page.getByRole('status'), String(count)); }
}
export const test = base.extend<{ counter: Counter }>({
  counter: async ({ page }, use) => { await page.goto('/'); await use(new Counter(page)); },
});
`;

const browserSpec = `import { expect } from '@playwright/test';
import { test } from './pages';
test.beforeEach(async ({ counter }) => {
  await counter.add();
  await counter.shows(1);
});
test('acts only in its set-up', async ({ page, counter }) => {
  await test.step('Set up', () => counter.add());
  await expect(page.getByRole('heading')).toHaveText('Counter');
});
test('vacuous', async ({ page, counter }) => {
  await counter.add();
  await expect(page.getByRole('heading')).toBeVisible();
});
test('styled', async ({ page, counter }) => {
  await page.locator('.btn-primary').click();
  await counter.shows(2);
});
`;

// The flake counts its runs and the collision is a worker's number, so that neither depends on chance or on speed.
const stateSpec = `import fs from 'node:fs';
import { expect, test } from '@playwright/test';
test.describe('state', () => {
  test.only('seeds', async ({ request }) => {
    await expect(await request.get('/seed')).toBeOK();
  });
  test('leans on the seed', async ({ request }) => {
    expect(await (await request.get('/seeded')).text()).toBe('true');
  });
});
test('fails every other time', () => {
  fs.appendFileSync(process.env.TALLY, '.');
  expect(fs.statSync(process.env.TALLY).size % 2).toBe(1);
});
test('collides', () => {
  expect(test.info().config.workers).toBe(1);
});
`;

test('names each fault that only running shows, spares the rest, and offers a proven locator', async () => {
  const port = await freePort();
  const extra = `retries: 2, webServer: { command: 'node server.cjs', port: ${port} }`;
  const project = inlineProject({
    'playwright.config.ts': playwrightConfig({ extra }),
    'server.cjs': server(port),
    'tests/pages.ts': pages,
    'tests/browser.spec.ts': browserSpec,
    'tests/state.spec.ts': stateSpec,
  });
  const out = tempDirectory();
  const env = { TALLY: path.join(out, 'tally') };
  const { code, stdout, stderr } = await project.restitch(['audit', '--runs', '2', '--json', '--out', out], env);

  expect([code, stderr]).toEqual([1, expect.stringContaining('Sturdier locators')]);
  const report = auditReportSchema.parse(JSON.parse(stdout));
  expect(report.tests.map((each) => [each.file, ...each.titlePath, each.findings.map(({ kind }) => kind)])).toEqual([
    ['browser.spec.ts', 'acts only in its set-up', []],
    ['browser.spec.ts', 'vacuous', ['cannot-fail']],
    ['browser.spec.ts', 'styled', ['brittle-locator']],
    ['state.spec.ts', 'state', 'seeds', ['lint']],
    ['state.spec.ts', 'state', 'leans on the seed', ['order-dependent']],
    ['state.spec.ts', 'fails every other time', ['flaky']],
    ['state.spec.ts', 'collides', ['parallel-unsafe']],
  ]);
  expect(report.tests[1].findings[0].evidence).toContain("getByRole('button', { name: 'Add' }).click()");
  expect(report.measured).toMatchObject({ flake: { count: 1, of: 10 }, canFail: { count: 2, of: 3 } });
  expect(report.unseen.map(({ what }) => what)).toEqual(['state › seeds', 'collides']);
  expect(project.git('status', '--porcelain', '--ignored')).toBe('!! node_modules\n');

  const patch = path.join(out, 'locators.patch');
  expect(fs.readFileSync(patch, 'utf8')).toContain("+  await page.getByRole('button', { name: 'Add' }).click();");
  expect((await project.restitch(['check', '--patch', patch])).code).toBe(0);
});
