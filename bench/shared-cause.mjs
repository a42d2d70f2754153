// One page-object line breaks 100 tests, with Playwright's default timeouts. The search must not grow with the tests.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ensureChromium } from '../scripts/lib/chromium.mjs';
import { root } from '../scripts/lib/root.mjs';
import { cli, printTable, timed } from './lib/measure.mjs';

const TESTS = 100;
const project = fs.mkdtempSync(path.join(os.tmpdir(), 'restitch-bench-'));
const write = (name, text) => fs.writeFileSync(path.join(project, name), text);
const showApp = (testId) =>
  write(
    'app.html',
    `<h1>Basket</h1><button data-testid="${testId}" onclick="document.title = 'Paid'">Pay</button><button>Cancel</button>`,
  );

write('package.json', '{ "private": true }');
write(
  'playwright.config.ts',
  `export default { fullyParallel: true, workers: 2, use: { launchOptions: { executablePath: ${JSON.stringify(await ensureChromium())} } } };`,
);
write('basket.ts', `export const payButton = (page) => page.getByTestId('pay');\n`);
const test = (_, index) => `test('pays ${index}', async ({ page }) => {
  await page.goto(pathToFileURL('app.html').href);
  await payButton(page).click();
  await expect(page).toHaveTitle('Paid');
});`;
write(
  'basket.spec.ts',
  `import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { payButton } from './basket';
${Array.from({ length: TESTS }, test).join('\n')}`,
);
fs.symlinkSync(path.join(root, 'node_modules'), path.join(project, 'node_modules'), 'junction');

try {
  const playwright = [path.join(root, 'node_modules/@playwright/test/cli.js'), 'test', '--reporter=json'];
  showApp('pay');
  const green = timed(playwright, { cwd: project }).seconds;
  showApp('pay-now');
  // Only the red run gets a short action timeout: waiting out 100 default ones would take 25 minutes.
  write(
    'red.config.ts',
    `import base from './playwright.config';\nexport default { ...base, use: { ...base.use, actionTimeout: 200 } };`,
  );
  write('results.json', timed([...playwright, '--config=red.config.ts'], { cwd: project, accept: [1] }).stdout);

  const args = [
    'heal',
    '--results',
    'results.json',
    '--config',
    'playwright.config.ts',
    '--out',
    'out',
    '--no-model',
    '--json',
  ];
  const heal = timed([cli, ...args], { cwd: project, accept: [1] });
  const { tests, causes } = JSON.parse(heal.stdout);
  const healed = tests.filter(({ outcome }) => outcome === 'healed').length;
  const lines = fs.readFileSync(path.join(project, 'out/fix.patch'), 'utf8').match(/^\+(?!\+)/gm)?.length ?? 0;
  const searches = causes.flatMap(({ attempts }) => attempts).length;
  printTable(
    ['Healed', 'Lines changed', 'Searches', 'Green run', 'Heal', 'Heal/green'],
    [
      [
        `${healed}/${TESTS}`,
        lines,
        searches,
        `${green.toFixed(1)} s`,
        `${heal.seconds.toFixed(1)} s`,
        (heal.seconds / green).toFixed(2),
      ],
    ],
  );
} finally {
  fs.rmSync(project, { recursive: true, force: true });
}
