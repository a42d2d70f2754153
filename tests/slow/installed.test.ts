// The package as users get it: the minified bundle, installed by npm, with none of our dev dependencies near.
import { execSync, fork } from 'node:child_process';
import { on, once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from '@jest/globals';
import { bundle } from '../../scripts/lib/bundle.mjs';
import { emitTypes } from '../../scripts/lib/types.mjs';
import { copyCheckout } from '../support/checkout.ts';
import { freePort, git, repositoryRoot, start, tempDirectory } from '../support/project.ts';
import { until } from '../support/until.ts';

const npm = (command, cwd) => execSync(`npm ${command} --loglevel=error`, { cwd, encoding: 'utf8' }).trim();
const readOurs = (file) => fs.readFileSync(path.join(repositoryRoot, file), 'utf8');
const versionOf = (name) => JSON.parse(readOurs(`node_modules/${name}/package.json`)).version;

function commitAll(directory) {
  git(directory, 'init', '--quiet');
  git(directory, 'add', '--all');
  git(directory, 'commit', '--quiet', '--message', 'Add everything');
}

let source;
beforeAll(async () => {
  source = tempDirectory();
  copyCheckout(source);
  await bundle(path.join(source, 'dist'), { release: true });
  emitTypes(path.join(source, 'dist'));
  commitAll(source);
});

const SPECS = {
  'a tarball': () => path.join(source, npm('pack', source)),
  'a git URL': () => `git+${pathToFileURL(source).href}`,
};

function installInNewProject(spec) {
  const compilerOptions = { module: 'nodenext', lib: ['es2023'], types: ['node'], strict: true, skipLibCheck: false };
  const directory = tempDirectory({
    '.gitignore': 'node_modules\ntest-results\n',
    'package.json': '{ "private": true }',
    'tsconfig.json': JSON.stringify({ compilerOptions, files: ['heal-shop.mts'] }),
    'heal-shop.mts': readOurs('tests/fixtures/programs/heal-shop.mts'),
  });
  const tools = ['@playwright/test', '@types/node', 'typescript'].map((name) => `${name}@${versionOf(name)}`);
  npm(`install --save-dev --no-audit --no-fund --prefer-offline ${tools.join(' ')} "${spec}"`, directory);
  fs.cpSync(path.join(directory, 'node_modules/restitch/examples/shop'), path.join(directory, 'shop'), {
    recursive: true,
  });
  commitAll(directory);
  return directory;
}

/** The command lines of the processes that work in a folder. A browser and a web server inherit it. */
function processesIn(folder) {
  return fs.readdirSync('/proc').flatMap((pid) => {
    try {
      return fs.readlinkSync(`/proc/${pid}/cwd`) === folder ? fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8') : [];
    } catch {
      return []; // It is no process, has ended, or is another user's.
    }
  });
}

(process.platform === 'linux' ? test : test.skip).each(Object.keys(SPECS))(
  'with the package from %s, a TypeScript program type-checks, stops a heal with no process left, and heals the shop',
  async (kind) => {
    const cwd = installInNewProject(SPECS[kind]());
    const shop = path.join(cwd, 'shop');
    const compiled = await start(process.execPath, ['node_modules/typescript/bin/tsc'], { cwd }).done;
    expect(compiled).toMatchObject({ code: 0, stdout: '' });

    const temp = tempDirectory();
    const { PATH, HOME, CHROMIUM_PATH } = process.env;
    const env = { PATH, HOME, CHROMIUM_PATH, TMPDIR: temp, PORT: String(await freePort()) };
    const program = fork('heal-shop.mjs', { cwd, env, execArgv: [], silent: true });
    const ended = Promise.all([once(program, 'close'), text(program.stdout), text(program.stderr)]);
    const messages = on(program, 'message');
    const nextMessage = async () =>
      (await Promise.race([messages.next(), ended.then((end) => ({ value: [end] }))])).value[0];
    try {
      expect(await nextMessage()).toEqual({ exitCode: 0, broken: 5 });
      await until('a browser runs', () => processesIn(shop).some((line) => /--headless/.test(line)));
      program.send('abort');
      expect(await nextMessage()).toEqual({ stopped: 'AbortError' });
      expect(processesIn(shop)).toEqual([]);
      expect(fs.readdirSync(temp).filter((name) => /^restitch-(?!code-cache)/.test(name))).toEqual([]);
      expect(git(cwd, 'status', '--porcelain', 'shop/tests')).toBe('');

      program.send('go on');
      const { outcomes, ...rest } = await nextMessage();
      expect(rest).toEqual({ verdict: 'accept', isRefused: true });
      const failed = outcomes.filter((outcome) => outcome !== 'passed');
      expect(failed.sort((a, b) => a.localeCompare(b))).toEqual(['app-bug', 'healed', 'healed', 'healed', 'healed']);
      program.send('go on');
      expect(await ended).toEqual([[0, null], '', '']);
    } finally {
      program.kill();
    }
  },
);
