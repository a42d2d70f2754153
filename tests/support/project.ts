import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from '@jest/globals';

export { freePort } from '../../scripts/lib/free-port.mjs';

export const repositoryRoot = fileURLToPath(new URL('../..', import.meta.url));
export const cliPath = path.join(repositoryRoot, '.build', 'cli.js');

const directories = [];
afterAll(() => directories.forEach((directory) => fs.rmSync(directory, { recursive: true, force: true })));

/** A temp folder with these files, removed when the test file ends. */
export function tempDirectory(files = {}, prefix = 'restitch-test-') {
  const directory = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), prefix)));
  directories.push(directory);
  writeFiles(directory, files);
  return directory;
}

export function writeFiles(directory, files) {
  for (const [name, content] of Object.entries<string | Uint8Array>(files)) {
    fs.mkdirSync(path.dirname(path.join(directory, name)), { recursive: true });
    fs.writeFileSync(path.join(directory, name), content);
  }
}

export function git(directory, ...args) {
  const identity = [
    '-c',
    'user.name=Restitch tests',
    '-c',
    'user.email=tests@example.com',
    '-c',
    'commit.gpgsign=false',
  ];
  return execFileSync('git', [...identity, ...args], { cwd: directory, encoding: 'utf8' });
}

/** The machine's CI variables and keys would change what Playwright and Restitch do. */
const OUTSIDE_VARIABLES = /^(CI$|GITHUB_|ACTIONS_|ANTHROPIC_|JEST_|FORCE_COLOR$|NODE_OPTIONS$|RESTITCH_)/;

/** Node reads these at each of the suite's thousand starts, and only npm talks to anything but loopback. */
const isSpared = (name, command) => name === 'NODE_EXTRA_CA_CERTS' && /^node(\.exe)?$/.test(path.basename(command));

/** Starts a process. `child` is there for tests that signal it. */
export function start(command, args, { cwd = repositoryRoot, env = {} } = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !OUTSIDE_VARIABLES.test(name) && !isSpared(name, command),
  );
  const child = spawn(command, args, { cwd, env: { ...Object.fromEntries(inherited), ...env } });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const done = new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve, reject) => {
    child.on('error', reject).on('close', (code) => resolve({ code, ...output }));
  });
  return { child, output, done };
}

/** Runs the bundled CLI to its end. */
export const restitch = (args, options = {}) => start(process.execPath, [cliPath, ...args], options).done;

/** As source text. With no graphics card, the browser's work grows with its window. */
export const VIEWPORT = '{ width: 640, height: 400 }';
export const BROWSER_FLAGS = "'--disable-background-networking', '--disable-gpu'";

/** A Playwright config on the tests' Chromium. `extra` and `use` are source text. */
export const playwrightConfig = ({ extra = '', use = '' } = {}) => `import { defineConfig } from '@playwright/test';
export default defineConfig({
  testDir: 'tests',
  workers: 1,
  use: { viewport: ${VIEWPORT}, launchOptions: { executablePath: process.env.CHROMIUM_PATH, args: [${BROWSER_FLAGS}] }, ${use} },
  ${extra}
});
`;

/** Each failed test starts a new worker. This preload only caches Playwright's compiled code. */
const QUICK_START = {
  NODE_OPTIONS: `--require ${JSON.stringify(path.join(repositoryRoot, '.build', 'pipeline-preload.cjs'))}`,
};

/** A committed git repository that borrows our node_modules, with a default Playwright config unless `files` has one. */
export function inlineProject(
  files,
  { nodeModules = path.join(repositoryRoot, 'node_modules'), prefix = 'restitch-test-' } = {},
) {
  const hasConfig = Object.keys(files).some((name) => /playwright.*\.config\./.test(name));
  const directory = tempDirectory(
    {
      '.gitignore': 'node_modules\ntest-results\nplaywright-report\n',
      'package.json': '{ "private": true }\n',
      ...(hasConfig ? {} : { 'playwright.config.ts': playwrightConfig() }),
      ...files,
    },
    prefix,
  );
  fs.symlinkSync(nodeModules, path.join(directory, 'node_modules'), 'junction');
  const project = {
    directory,
    read: (name) => fs.readFileSync(path.join(directory, name), 'utf8'),
    write: (more) => writeFiles(directory, more),
    git: (...args) => git(directory, ...args),
    commit(message = 'Change') {
      git(directory, 'add', '--all');
      git(directory, 'commit', '--quiet', '--allow-empty', '--message', message);
    },
    restitch: (args, env = {}) => restitch(args, { cwd: directory, env }),
    /** Runs the project's own Playwright, and gives the path of its JSON report as `results`. */
    async playwright(args = [], env = {}, node = process.execPath) {
      const results = path.join(tempDirectory(), 'results.json');
      const cli = path.join(directory, 'node_modules', '@playwright', 'test', 'cli.js');
      const options = { cwd: directory, env: { ...QUICK_START, ...env, PLAYWRIGHT_JSON_OUTPUT_FILE: results } };
      return { ...(await start(node, [cli, 'test', '--reporter=json', ...args], options).done), results };
    },
  };
  git(directory, 'init', '--quiet', '--initial-branch=main');
  project.commit('Add the project');
  return project;
}
