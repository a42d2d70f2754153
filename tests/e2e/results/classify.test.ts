import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { inlineProject, playwrightConfig, restitch, tempDirectory } from '../../support/project.ts';

const spec = (body) => `import { test, expect } from '@playwright/test';\n${body}`;

test('explains a real run alike from its JSON and blob reports, and shows no secret', async () => {
  const projects = `projects: [
    { name: 'setup', testMatch: /auth/ },
    { name: 'member', dependencies: ['setup'] },
    { name: 'guest', repeatEach: 2 },
  ]`;
  const project = inlineProject({
    'playwright.config.ts': playwrightConfig({ extra: projects }).replace("testDir: 'tests',", ''),
    'auth.setup.ts': spec(
      `test('signs in', ({ page }) => page.getByLabel('Code').fill(process.env.SHOP_PASSWORD, { timeout: 2000 }));`,
    ),
    'cart.spec.ts': spec(
      `test.describe('cart', () => test('totals', () => expect(process.env.SHOP_PASSWORD).toBe('40')));`,
    ),
  });
  const env = { SHOP_PASSWORD: 'correct-horse-9' };
  const { results } = await project.playwright(['--reporter=json,blob'], env);

  const fromJson = await project.restitch(['classify', '--results', results, '--json'], env);
  const fromBlob = await project.restitch(['classify', '--results', 'blob-report', '--json'], env);
  expect(fromJson.code).toBe(1);
  expect(JSON.parse(fromJson.stdout)).toMatchObject({
    runError: null,
    tests: [
      { file: 'auth.setup.ts', category: 'broken-locator', locator: "getByLabel('Code')" },
      { project: 'member', titlePath: ['cart', 'totals'], category: 'not-run', blockedBy: 'setup' },
      { project: 'guest', category: 'assertion-mismatch' },
      { project: 'guest', category: 'assertion-mismatch' },
    ],
  });
  // A blob lists each test's own id, where JSON has one for all the projects and repeats of a spec.
  expect(JSON.parse(fromBlob.stdout)).toEqual(JSON.parse(fromJson.stdout));

  const summary = await project.restitch(['classify'], env);
  expect(summary.stdout).toContain("getByLabel('Code') matched nothing.");
  expect(summary.stdout).toContain('4 tests: 3 failed, 1 not run.');
  expect(summary.stdout + fromJson.stdout).toContain('${SHOP_PASSWORD}');
  expect(summary.stdout + fromJson.stdout).not.toContain(env.SHOP_PASSWORD);
});

test('a green shard exits 0 only in its own job; a file that does not load exits 1', async () => {
  const project = inlineProject({
    'tests/a.spec.ts': spec(`test('a', () => {});`),
    'tests/b.spec.ts': spec(`test('b', () => {});`),
  });
  await project.playwright(['--reporter=blob', '--shard=1/2']);
  const own = await project.restitch(['classify']);
  expect(own).toMatchObject({ code: 0, stdout: expect.stringContaining('no report for shard 2') });
  const gathered = await project.restitch(['heal', '--results', 'blob-report/*.zip', '--out', tempDirectory()]);
  expect(gathered).toMatchObject({ code: 1, stdout: expect.stringContaining('not the whole run') });
  expect(gathered.stdout).not.toContain('Nothing to heal');

  fs.appendFileSync(path.join(project.directory, 'tests/b.spec.ts'), `throw new Error('SHOP_URL is not set');`);
  const { results } = await project.playwright(['--reporter=json,blob']);
  for (const report of [results, 'blob-report']) {
    const { code, stdout } = await project.restitch(['classify', '--json', '--results', report]);
    expect([code, JSON.parse(stdout).runError]).toEqual([1, 'import-error']);
  }
});

test('bad input exits 2 with a message and no stack trace', async () => {
  const cwd = tempDirectory({ 'empty.json': '' });
  for (const args of [[], ['--results', 'empty.json']]) {
    const { code, stdout, stderr } = await restitch(['classify', '--json', ...args], { cwd });
    expect([code, JSON.parse(stdout).error.message]).toEqual([2, expect.stringMatching(/Playwright report/)]);
    expect(stderr).toMatch(/Playwright report/);
    expect(stderr).not.toMatch(/^\s+at /m);
  }
});
