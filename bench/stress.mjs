// Ten times any input may cost twelve times the time and memory, and input past a limit is refused at once.
//   node bench/stress.mjs [growth|limits|page] [part of a name]
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ensureChromium } from '../scripts/lib/chromium.mjs';
import { root } from '../scripts/lib/root.mjs';
import { cli, printTable } from './lib/measure.mjs';
import { GROWTH, LIMITS } from './stress/inputs.mjs';
import { ordersProject } from './stress/page.mjs';

const MAX_GROWTH = 12;
/** A refusal's time, over that of the same command on a small input. */
const MAX_REFUSAL = 5;
const CAPS = { growth: { megabytes: 1024, seconds: 240 }, limits: { megabytes: 256, seconds: 30 } };
const PRINT_PEAK_MEMORY = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

const [part, only = ''] = process.argv.slice(2);
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'restitch bénch '));
const isChosen = ({ name }) => name.toLowerCase().includes(only.toLowerCase());

/** A number stands for that many zero bytes, which take no room on the disk. */
function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, typeof content === 'number' ? '' : content);
    if (typeof content === 'number') fs.truncateSync(file, content);
  }
  return folder;
}

const project = (files) => write(fs.mkdtempSync(path.join(scratch, 'project-')), files);

/** Runs the CLI under the caps. `isRight` says whether it printed what it should. */
function run(cwd, command, says, { megabytes, seconds } = CAPS.growth) {
  const started = performance.now();
  const args = [`--max-old-space-size=${megabytes}`, '--import', PRINT_PEAK_MEMORY, cli, ...command.split(' ')];
  const options = { cwd, encoding: 'utf8', maxBuffer: Infinity, timeout: seconds * 1000, killSignal: 'SIGKILL' };
  const { stdout, stderr, status } = spawnSync(process.execPath, args, options);
  const isRight = status !== null && says.test(stdout + stderr);
  if (!isRight) console.error(`restitch ${command} ended with ${status}:\n${(stdout + stderr).slice(-600)}`);
  const peak = Number(stderr.trim().split('\n').at(-1)) / 1024;
  return { isRight, status, seconds: (performance.now() - started) / 1000, megabytes: peak };
}

const describe = ({ seconds, megabytes }) => `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`;

function row(cells, isWell) {
  console.error(`${isWell ? 'ok' : 'FAILED'}: ${cells.join(', ')}`);
  if (!isWell) process.exitCode = 1;
  return isWell ? cells : [...cells.slice(0, -1), `${cells.at(-1)} FAILED`];
}

function growthRow(name, small, large) {
  const ratios = [large.seconds / small.seconds, large.megabytes / small.megabytes];
  const cells = [name, describe(small), describe(large), ...ratios.map((ratio) => `${ratio.toFixed(1)}×`)];
  return row(cells, small.isRight && large.isRight && Math.max(...ratios) <= MAX_GROWTH);
}

const GROWTH_HEADER = ['Input', 'Small', 'Ten times as large', 'Time', 'Memory'];

function growth() {
  const rows = GROWTH.filter(isChosen).map(({ name, size, files, command, says }) => {
    const [small, large] = [size, 10 * size].map((each) => run(project(files(each)), command, says));
    return growthRow(`${name} (${size.toLocaleString('en')})`, small, large);
  });
  printTable(GROWTH_HEADER, rows);
}

function limits() {
  const rows = LIMITS.filter(isChosen).map(({ name, like, files, says }) => {
    const usual = like.files(1);
    const plain = run(project(usual), like.command, like.says);
    const refusal = run(project({ ...usual, ...files() }), like.command, says, CAPS.limits);
    const ratio = refusal.seconds / plain.seconds;
    const isWell = refusal.isRight && refusal.status !== 0 && ratio <= MAX_REFUSAL;
    return row([name, describe(refusal), `${ratio.toFixed(1)}×`], isWell);
  });
  printTable(['Past a limit', 'Refused in', 'Time over a small input'], rows);
}

async function page() {
  process.env.CHROMIUM_PATH = await ensureChromium();
  const [small, large] = [5000, 50_000].map((elements) => {
    const cwd = project(ordersProject(elements, 'export'));
    fs.symlinkSync(path.join(root, 'node_modules'), path.join(cwd, 'node_modules'), 'junction');
    const record = run(cwd, 'record --out baseline', /Recorded \d elements/);
    write(cwd, ordersProject(elements, 'export-button'));
    const playwright = [path.join(root, 'node_modules/@playwright/test/cli.js'), 'test'];
    spawnSync(process.execPath, playwright, { cwd, env: { ...process.env, ACTION_TIMEOUT: '500' } });
    const heal = (more) => run(cwd, `heal --no-model --results results.json${more}`, /#export-button[^]*1 healed/);
    return { record, heal: heal(''), 'heal --baseline': heal(' --baseline baseline') };
  });
  const rows = Object.keys(small).map((name) => growthRow(`Elements (5,000): ${name}`, small[name], large[name]));
  printTable(GROWTH_HEADER, rows);
}

try {
  for (const [name, measure] of Object.entries({ growth, limits, page })) if (!part || part === name) await measure();
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
