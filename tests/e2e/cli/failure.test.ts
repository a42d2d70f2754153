import path from 'node:path';
import { expect, test } from '@jest/globals';
import { cliPath, restitch, start, tempDirectory } from '../../support/project.ts';

const words = expect.stringMatching(/\w+ \w+/);
const preloading = (source) => ({
  NODE_OPTIONS: `--require ${JSON.stringify(path.join(tempDirectory({ 'fault.cjs': source }), 'fault.cjs'))}`,
});

test.each([
  ['classify --results gone.json --json', 'does not exist'],
  ['heal --json', 'Playwright'],
  ['heal --json --mend', "unknown option '--mend'"],
  ['check --json', "'--patch <file>' not specified"],
  ['mend --json', "unknown command 'mend'"],
  ['generate run --plan gone.md --ci', 'does not exist'],
])('`%s` exits 2 with an error document', async (line, said) => {
  const { code, stdout, stderr } = await restitch(line.split(' '), { cwd: tempDirectory() });
  expect(JSON.parse(stdout)).toEqual({ error: { message: words, reason: words, remedy: words } });
  expect({ code, stdout, stderr }).toEqual({
    code: 2,
    stdout: expect.stringContaining(said),
    stderr: expect.stringContaining(said),
  });
  expect(stderr).not.toMatch(/^ +at /m);
});

test.each(['heal', 'record -- --json'])('`%s` asks for no document, and gets none', async (line) => {
  expect(await restitch(line.split(' '), { cwd: tempDirectory() })).toMatchObject({ code: 2, stdout: '' });
});

test('a crash gives a stack with our own functions and files', async () => {
  const env = preloading(`require('node:child_process').spawnSync = () => { throw new TypeError('Planted'); };
    require('node:module').syncBuiltinESMExports();`);
  const { code, stdout, stderr } = await restitch(['classify', '--json'], { cwd: tempDirectory(), env });
  const stack = expect.stringMatching(/at findRepository \(.*workspace\.git\.js:\d+[^]*at classify \(/);
  expect({ code, stderr, ...JSON.parse(stdout) }).toMatchObject({
    code: 2,
    stderr: stack,
    error: { message: 'Planted', reason: 'This is a bug in Restitch.', stack },
  });
});

test('an error outside the command exits 2, and adds no second document', async () => {
  const env = preloading("process.once('beforeExit', () => { throw new Error('A stray error'); });");
  const { code, stdout, stderr } = await restitch(['settings', '--json'], { cwd: tempDirectory(), env });
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining('A stray error') });
  expect(JSON.parse(stdout)).toHaveProperty('heal');
});

test('a reader that stops early is no failure', async () => {
  const { child, done } = start(process.execPath, [cliPath, 'settings'], { cwd: tempDirectory() });
  child.stdout.destroy();
  expect(await done).toMatchObject({ code: 0, stderr: '' });
});
