// Claude's heal rate and cost per heal. It needs ANTHROPIC_API_KEY, and spends money. Usage: node bench/model.mjs [model]
import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { ensureChromium } from '../scripts/lib/chromium.mjs';
import { root } from '../scripts/lib/root.mjs';
import { CASES } from './model/cases.mjs';

const DOLLARS_PER_HEAL_RUN = 2;

if (!process.env.ANTHROPIC_API_KEY?.trim()) {
  console.error(
    'This benchmark asks the real model, so it needs a key. Set ANTHROPIC_API_KEY and run it again.\n' +
      `It spends at most $${2 * DOLLARS_PER_HEAL_RUN} on a model whose price is known.`,
  );
  process.exit(2);
}

const cli = path.resolve(root, process.env.RESTITCH_CLI ?? 'dist/cli.js');
const work = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'restitch-bench-')));
process.on('exit', () => fs.rmSync(work, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit(130));

const REACT = `<script>onclick = oninput = (event) => { event.preventDefault(); document.title = 'done'; }</script>`;
let version = 'before';
const server = http.createServer((request, response) => {
  response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' });
  response.end(`<!doctype html>${CASES[Number(request.url.slice(1))]?.[version] ?? ''}${REACT}`);
});
await once(server.listen(0, '127.0.0.1'), 'listening');
server.unref();

// A title goes to the model, so it must not tell a trap from the rest.
const testOf = ({ was, isField }, index) => `test('case ${index}', async ({ page }) => {
  await page.goto('/${index}');
  await page.${isField ? `getByLabel('${was}').fill('abc')` : `getByRole('button', { name: '${was}' }).click()`};
  await expect(page).toHaveTitle('done');
});\n`;

const use = {
  baseURL: `http://127.0.0.1:${server.address().port}`,
  actionTimeout: 3000,
  launchOptions: { executablePath: await ensureChromium() },
};
const settings = { heal: { maxRuns: 60 }, model: { name: process.argv[2], perRun: { dollars: DOLLARS_PER_HEAL_RUN } } };
const files = {
  'package.json': '{ "private": true }',
  '.gitignore': 'node_modules\ntest-results\n',
  '.github/restitch.yml': JSON.stringify(settings),
  'playwright.config.js': `module.exports = ${JSON.stringify({ use, reporter: [['json', { outputFile: 'results.json' }]] })};`,
  'cases.spec.js': `const { test, expect } = require('@playwright/test');\n${CASES.map(testOf).join('')}`,
};
fs.mkdirSync(path.join(work, '.github'));
for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(work, name), text);
fs.symlinkSync(path.join(root, 'node_modules'), path.join(work, 'node_modules'), 'junction');
execFileSync('git', ['init', '--quiet'], { cwd: work });

function node(args) {
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd: work, maxBuffer: 1e8 }, (error, stdout, stderr) =>
      resolve({ ok: !error, stdout, stderr }),
    );
  });
}

function outcomesOf({ tests, causes }) {
  return CASES.map((one, index) => {
    const { causeIds } = tests.find(({ titlePath }) => titlePath.at(-1) === `case ${index}`);
    const cause = causes.find(({ id }) => causeIds.includes(id));
    return { ...one, healer: cause?.healer, written: cause?.now, confidence: cause?.confidence };
  });
}

async function measure(label, args) {
  console.error(`Healing ${label}`);
  const run = await node([cli, 'heal', '--results', 'results.json', '--json', ...args]);
  if (!run.stdout) throw new Error(run.stderr);
  const report = JSON.parse(run.stdout);
  const outcomes = outcomesOf(report);
  const missed = outcomes.filter(({ now, healer }) => now && healer !== 'matching');
  const healed = missed.filter(({ now, written }) => written?.includes(now));
  const traps = outcomes.filter(({ now }) => !now);
  const wrong = outcomes.filter(({ now, written }) => written && !(now && written.includes(now)));
  const { model = 'no model', toolCalls = 0, dollars = 0 } = report.usage ?? {};
  const money = (amount) => (dollars === null ? 'price unknown' : `$${amount.toFixed(4)}`);

  console.log(`\n${label} (${model}, ${toolCalls} tool calls)`);
  console.log(`  Reworded controls that matching missed: ${missed.length} of ${CASES.length - traps.length}`);
  console.log(`  Healed by Claude: ${healed.length} of ${missed.length}`);
  console.log(`  Traps left red: ${traps.filter(({ written }) => !written).length} of ${traps.length}`);
  console.log(`  Cost: ${money(dollars)}; per heal: ${healed.length ? money(dollars / healed.length) : 'no heal'}`);
  for (const { was, written, healer, confidence } of wrong)
    console.log(`  WRONG (${healer}, ${confidence}): "${was}" became ${written}`);
  for (const note of report.notes) console.log(`  Note: ${note}`);
  if (report.causes.some(({ attempts }) => attempts.some(({ outcome }) => outcome === 'error'))) {
    console.log('  Some jobs ended without an answer, and count as not healed.');
    process.exitCode = 1;
  }
}

console.error('Recording the passing tests');
const recorded = await node([cli, 'record', '--out', 'baseline']);
if (!recorded.ok) throw new Error(recorded.stderr + recorded.stdout);
version = 'after';
console.error('Running them against the changed pages');
await node([path.join(root, 'node_modules', '@playwright', 'test', 'cli.js'), 'test']);
await measure('with nothing remembered', []);
await measure('with a baseline', ['--baseline', 'baseline']);
