import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { start, tempDirectory } from '../../support/project.ts';

/** Starts the demo with a stand-in for the CLI, and a temp folder of its own. */
function demo(cliSource) {
  const temp = tempDirectory();
  const RESTITCH_CLI = path.join(tempDirectory({ 'cli.mjs': cliSource }), 'cli.mjs');
  const env = { RESTITCH_CLI, TMPDIR: temp, TEMP: temp };
  return { ...start(process.execPath, ['scripts/demo.mjs'], { env }), leftovers: () => fs.readdirSync(temp) };
}

test('the demo fails, and removes its copy, when a step goes wrong', async () => {
  const { done, leftovers } = demo('process.exitCode = 2;');
  expect(await done).toMatchObject({ code: 1, stderr: expect.stringContaining('restitch record') });
  expect(leftovers()).toEqual([]);
});

// On Windows, one process cannot send Ctrl-C to another.
const posixTest = process.platform === 'win32' ? test.skip : test;

posixTest('Ctrl-C ends the running step and removes the copy', async () => {
  const { child, output, done, leftovers } = demo('console.log("recording"); setInterval(() => {}, 1000);');
  await new Promise<void>((resolve) => child.stdout.on('data', () => output.stdout.includes('recording') && resolve()));
  expect(leftovers()).toHaveLength(1);
  child.kill('SIGINT');
  expect((await done).code).toBe(130);
  expect(leftovers()).toEqual([]);
});
