// Plays a change of the app on a temp repository: record, change, fail, heal.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { ensureChromium } from '../../scripts/lib/chromium.mjs';
import { root } from '../../scripts/lib/root.mjs';
import { codeCacheVariables } from '../lib/code-cache.mjs';
import { cli, timed } from '../lib/measure.mjs';

const playwright = [path.join(root, 'node_modules/@playwright/test/cli.js'), 'test', '--reporter=json'];

async function freePort() {
  const server = net.createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Only the red run gets short timeouts. Its report names the same locators, minutes sooner. */
const configOf = (command, port, executablePath) => `const short = process.env.RED ? 2000 : undefined;
export default {
  testDir: 'tests',
  fullyParallel: true,
  workers: 2,
  expect: { timeout: short },
  use: { baseURL: 'http://127.0.0.1:${port}', actionTimeout: short, launchOptions: ${JSON.stringify({ executablePath })} },
  webServer: { command: ${JSON.stringify(command)}, port: ${port}, env: { PORT: '${port}' } },
};
`;

function commitFiles(project, files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(project, name)), { recursive: true });
    fs.writeFileSync(path.join(project, name), text);
  }
  const identity = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.invalid'];
  for (const args of ['init --quiet', 'add --all', 'commit --quiet --message=Change'])
    execFileSync('git', [...identity, ...args.split(' ')], { cwd: project });
}

export async function withProject({ command, files }, work) {
  const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'restitch-bench-')));
  const cwd = path.join(scratch, 'project');
  try {
    const config = configOf(command, await freePort(), await ensureChromium());
    const ignored = 'node_modules\ntest-results\n';
    commitFiles(cwd, { 'package.json': '{}', '.gitignore': ignored, 'playwright.config.ts': config, ...files });
    fs.symlinkSync(path.join(root, 'node_modules'), path.join(cwd, 'node_modules'), 'junction');
    const runTests = (args = [], env = {}, accept = [0]) =>
      timed([...playwright, ...args], { cwd, env: { ...process.env, ...env }, accept });
    return await work({ scratch, cwd, runTests });
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

/** The report of one failed test, as if each of `titles` had failed in that way. */
function multiplied(json, titles) {
  const report = JSON.parse(json);
  const [suite] = report.suites;
  suite.specs = titles.map((title, index) => ({ ...suite.specs[0], title, id: `test-${index}` }));
  report.stats.unexpected = titles.length;
  return JSON.stringify(report);
}

/** `alike` are the titles of tests that differ in nothing else. `isCountedOnly` leaves out the green runs. */
export function measureHeal({ change, alike, isCountedOnly, ...suite }) {
  return withProject(suite, ({ scratch, cwd, runTests }) => {
    const [baseline, results, out] = ['baseline', 'results.json', 'out'].map((name) => path.join(scratch, name));
    const first = alike ? ['--grep', `${alike[0]}$`] : [];
    timed([cli, 'record', '--out', baseline, '--', ...(isCountedOnly ? first : [])], { cwd });
    const [green, cachedGreen] = isCountedOnly
      ? []
      : [{}, codeCacheVariables(scratch)].map((env) => runTests([], env).seconds);
    commitFiles(cwd, change);
    const red = runTests(first, { RED: '1' }, [1]).stdout;
    fs.writeFileSync(results, alike ? multiplied(red, alike) : red);
    const args = ['heal', '--results', results, '--baseline', baseline, '--out', out, '--no-model', '--json'];
    const { seconds, stdout } = timed([cli, ...args], { cwd, accept: [1] });
    return { report: JSON.parse(stdout), heal: seconds, green, cachedGreen };
  });
}
