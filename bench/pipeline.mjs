// What the pipeline harness adds to the starter's four stages, against the same steps as one plain Playwright test.
// Both use the same app, browser, reporters and trace setting. Usage: node bench/pipeline.mjs [rounds]
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ensureChromium } from '../scripts/lib/chromium.mjs';
import { root } from '../scripts/lib/root.mjs';
import { cli, median, timed } from './lib/measure.mjs';

const LIMIT = 1.2;
const rounds = Number(process.argv[2] ?? 9);
const env = { ...process.env, CHROMIUM_PATH: await ensureChromium() };

const PLAIN_CONFIG = `import { defineConfig } from '@playwright/test';
export default defineConfig({
  testDir: 'plain',
  workers: 1,
  reporter: [['list'], ['json', { outputFile: 'test-results/results.json' }], ['html', { open: 'never' }]],
  use: {
    baseURL: 'http://127.0.0.1:4780',
    actionTimeout: 10_000,
    trace: 'retain-on-failure',
    launchOptions: { executablePath: process.env.CHROMIUM_PATH },
  },
  webServer: { command: 'node app/server.mjs 4780', wait: { stdout: /Listening/ } },
});`;

const PLAIN_TEST = `import { expect, test } from '@playwright/test';
test('an order is placed, reviewed, approved and shipped', async ({ page }) => {
  const customer = 'Customer ' + Date.now();
  await page.goto('/');
  await page.getByLabel('Customer').fill(customer);
  await page.getByLabel('Quantity').fill('2');
  await page.getByRole('button', { name: 'Place order' }).click();
  const orderId = await page.getByTestId('order-id').innerText();
  await expect(page.getByRole('status')).toHaveText('new');
  await expect(page.getByTestId('quantity')).toHaveText('2');

  await page.goto('/orders/' + orderId);
  await expect(page.getByTestId('customer')).toHaveText(customer);

  await page.getByTestId('approve-order').click();
  await expect(page.getByRole('status')).toHaveText('approved');

  await page.goto('/orders/' + orderId);
  await page.getByLabel('Carrier').selectOption('Post');
  await page.getByRole('button', { name: 'Ship order' }).click();
  expect(await page.getByTestId('tracking').innerText()).toContain('Post');
  await expect(page.getByRole('status')).toHaveText('shipped');
});`;

function createProject(directory) {
  const write = (name, text) => {
    fs.mkdirSync(path.dirname(path.join(directory, name)), { recursive: true });
    fs.writeFileSync(path.join(directory, name), text);
  };
  timed([cli, 'pipeline', 'init', directory]);
  write('plain.config.ts', PLAIN_CONFIG);
  write('plain/orders.spec.ts', PLAIN_TEST);
  write('node_modules/restitch/package.json', fs.readFileSync(path.join(root, 'package.json')));
  fs.cpSync(path.dirname(cli), path.join(directory, 'node_modules/restitch/dist'), { recursive: true });
  for (const name of ['@playwright', 'zod']) {
    fs.symlinkSync(path.join(root, 'node_modules', name), path.join(directory, 'node_modules', name), 'junction');
  }
}

const directory = fs.mkdtempSync(path.join(os.tmpdir(), 'restitch-bench-'));
try {
  createProject(directory);
  const commands = {
    plain: ['node_modules/@playwright/test/cli.js', 'test', '--config=plain.config.ts'],
    pipeline: [cli, 'pipeline', 'run'],
  };
  const times = { plain: [], pipeline: [] };
  // Round 0 fills the caches. The two take turns, so that a busy spell slows both.
  for (let round = 0; round <= rounds; round++) {
    for (const [name, args] of Object.entries(commands)) {
      const { seconds } = timed(args, { cwd: directory, env });
      if (round > 0) times[name].push(Math.round(seconds * 1000));
    }
  }
  for (const [name, values] of Object.entries(times))
    console.log(`${name}: median ${median(values)} ms (${values.join(', ')})`);
  const ratio = median(times.pipeline.map((time, round) => time / times.plain[round]));
  console.log(`pipeline / plain, median of the rounds: ${ratio.toFixed(2)} (at most ${LIMIT})`);
  process.exitCode = ratio <= LIMIT ? 0 : 1;
} finally {
  fs.rmSync(directory, { recursive: true, force: true });
}
