// How much everyday wording runs with no model, and what a replay costs. Usage: node bench/acceptance.mjs [reach|replay]
import { execFile, execSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ensureChromium } from '../scripts/lib/chromium.mjs';
import { root } from '../scripts/lib/root.mjs';
import { serveApps } from './acceptance/serve.mjs';

const ROUNDS = 5;
const source = path.join(root, 'bench', 'acceptance');
const cli = path.resolve(root, process.env.RESTITCH_CLI ?? 'dist/cli.js');
const work = fs.mkdtempSync(path.join(os.tmpdir(), 'restitch-bench-'));
process.on('exit', () => fs.rmSync(work, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit(130));

fs.cpSync(source, path.join(work, 'apps'), { recursive: true });
execSync('npm install --ignore-scripts --no-audit --no-fund --loglevel=error', { cwd: path.join(work, 'apps') });
const { server, url } = await serveApps(path.join(work, 'apps', 'node_modules'));
const env = { ...process.env, CHROMIUM_PATH: await ensureChromium(), BASE_URL: url };

function timed(args) {
  const start = performance.now();
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd: work, env }, (error, stdout, stderr) =>
      resolve({ ok: !error, stdout, stderr, seconds: (performance.now() - start) / 1000 }),
    );
  });
}

async function acceptance(folder) {
  const run = await timed([cli, 'acceptance', folder, '--base-url', url, '--no-model', '--json']);
  if (!run.stdout) throw new Error(run.stderr);
  return { ...run, tests: JSON.parse(run.stdout).tests };
}

async function reach() {
  const { tests } = await acceptance('apps/tests');
  const steps = tests.flatMap(({ file, steps: own }) => own.map((step) => ({ ...step, file: path.basename(file) })));
  const missed = steps.filter(({ status }) => status !== 'passed');
  for (const { file, line, status, expected = '', observed } of missed) {
    console.log(`${file}:${line} ${status}: ${expected} -> ${observed}`);
  }
  const passed = steps.length - missed.length;
  console.log(`With no model: ${passed} of ${steps.length} steps (${((100 * passed) / steps.length).toFixed(1)}%)`);
}

async function replay() {
  const folder = path.join(work, 'replay');
  fs.cpSync(path.join(source, 'replay'), folder, { recursive: true });
  fs.symlinkSync(path.join(root, 'node_modules'), path.join(folder, 'node_modules'), 'junction');
  const playwright = path.join(root, 'node_modules', '@playwright', 'test', 'cli.js');
  const ours = [];
  const theirs = [];
  // The first round saves the steps and warms both up.
  for (let round = 0; round <= ROUNDS; round++) {
    const runs = [await acceptance('replay'), await timed([playwright, 'test', '--config', folder])];
    for (const run of runs) if (!run.ok) throw new Error(run.stdout + run.stderr);
    if (!round) continue;
    if (runs[0].tests[0].steps.some(({ resolvedBy }) => resolvedBy !== 'saved')) throw new Error('It was no replay.');
    ours.push(runs[0].seconds);
    theirs.push(runs[1].seconds);
  }
  const [a, b] = [ours, theirs].map((times) => times.sort((x, y) => x - y)[Math.floor(ROUNDS / 2)]);
  console.log(
    `Replay ${a.toFixed(2)} s, Playwright ${b.toFixed(2)} s: ${(a / b).toFixed(2)} times (median of ${ROUNDS})`,
  );
}

for (const [name, part] of Object.entries({ reach, replay })) if ((process.argv[2] ?? name) === name) await part();
server.close();
