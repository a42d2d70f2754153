// Types the tutorial's commands into a shell, in an empty folder, and compares what it shows with what happens.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { copyCheckout } from '../support/checkout.ts';
import { freePort, repositoryRoot, start, tempDirectory } from '../support/project.ts';

const tutorial = fs.readFileSync(path.join(repositoryRoot, 'docs/start/tutorial.md'), 'utf8');
const blocks = [...tutorial.matchAll(/^```(\w+)\n(.*?)\n```/gms)].map(([, kind, text]) => ({
  kind,
  lines: text.split('\n'),
}));

const GIT_IDENTITY = '[user]\nname = Restitch tests\nemail = tests@example.com\n';

function packedRestitch() {
  const source = tempDirectory();
  copyCheckout(source);
  const [{ filename }] = JSON.parse(execSync('npm pack --json', { cwd: source, encoding: 'utf8' }));
  return path.join(source, filename);
}

/** The two choices that the tutorial leaves to its reader: a tarball, and the browser in CHROMIUM_PATH. */
const asTyped = (lines, tarball) =>
  lines
    .filter((line) => line !== 'npx playwright install chromium')
    .map((line) => line.replace(/git\+https:\S+/, tarball));

test('the tutorial works from the installed package alone', async () => {
  const tarball = packedRestitch();
  const home = tempDirectory();
  const env = {
    PORT: String(await freePort()),
    GIT_CONFIG_GLOBAL: path.join(tempDirectory({ config: GIT_IDENTITY }), 'config'),
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
  };
  let cwd = home;
  let output = '';
  const failed = [];

  for (const { kind, lines } of blocks) {
    if (kind === 'sh') {
      for (const line of asTyped(lines, tarball)) {
        const { code, stdout, stderr } = await start('sh', ['-c', line], { cwd, env }).done;
        output = stdout + stderr;
        if (code !== 0) failed.push([line.split(' --')[0], code]);
        if (line.startsWith('cd ')) cwd = path.join(cwd, line.slice('cd '.length));
      }
    } else {
      const shown = kind === 'diff' ? fs.readFileSync(path.join(home, 'healed/fix.patch'), 'utf8') : output;
      for (const line of lines) expect(shown).toContain(line);
    }
  }

  expect(failed).toEqual([
    ['npx playwright test', 1],
    ['npx restitch heal', 1],
  ]);
  const named = [...tutorial.matchAll(/`\.\.\/(healed\/[\w.]+)`/g)].map(([, file]) => file);
  expect(named).not.toEqual([]);
  expect(named.filter((file) => !fs.existsSync(path.join(home, file)))).toEqual([]);
}, 600_000);
