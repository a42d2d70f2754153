// A Playwright that the hook does not know, and a run that never ends.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { describeError } from '../../../src/config/errors.ts';
import { findPlaywright } from '../../../src/runner/installation.ts';
import { PlaywrightSession } from '../../../src/runner/session.ts';
import { inlineProject, playwrightConfig, tempDirectory } from '../../support/project.ts';

// Playwright refuses to load a test where it sees this.
delete process.env.JEST_WORKER_ID;

const spec = (body) => ({ 'tests/a.spec.ts': `import { test } from '@playwright/test';\n${body}` });

const clicks = (change) =>
  spec(`test('clicks', async ({ browser }) => {
  const context = await browser.newContext();
  ${change}
  const page = await context.newPage();
  await page.setContent('<button>Pay</button>');
  await page.getByRole('button').click();
});`);

async function failureOf(files, options = {}) {
  const session = new PlaywrightSession(findPlaywright(inlineProject(files).directory), options);
  try {
    return await session.run({ observer: () => undefined }).then(() => 'It ran.', describeError);
  } finally {
    await session.close();
  }
}

test('a Playwright that is too old is refused', async () => {
  const nodeModules = tempDirectory({ '@playwright/test/package.json': '{ "version": "1.47.2" }' });
  const { code, stderr } = await inlineProject(clicks(''), { nodeModules }).restitch(['heal']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('Playwright 1.47.2 is too old')]);
});

test('a folder below the config is refused, rather than run on the defaults', () => {
  const directory = tempDirectory({ 'playwright.config.ts': '', ...spec('') });
  expect(() => findPlaywright(path.join(directory, 'tests'))).toThrow(/no Playwright config in/);
});

test('a Playwright that words its calls in another way is refused', async () => {
  const dropNegation = `context.prependListener('page', (page) => {
    const locator = Object.getPrototypeOf(page.locator('x'));
    const { _expect } = locator;
    locator._expect = function (expression, options) { return _expect.call(this, expression, { ...options, isNot: false }); };
  });`;
  expect(await failureOf(clicks(dropNegation))).toMatch(/cannot attach to Playwright[^]*a form that it does not know/);
});

test('a hook that never reaches the workers gives a warning, and no empty baseline', async () => {
  const config = `delete process.env.NODE_OPTIONS;\n${playwrightConfig()}`;
  const project = inlineProject({ ...clicks(''), 'playwright.config.ts': config });
  const { code, stderr } = await project.restitch(['record', '--out', 'baseline']);
  expect(stderr).toMatch(/No baseline was saved.*cannot attach to Playwright.*saw none of them/);
  expect([code, fs.readdirSync(path.join(project.directory, 'baseline'))]).toEqual([0, []]);
});

test('a run that stands still is ended', async () => {
  const files = spec("test.describe.configure({ timeout: 0 });\ntest('spins', () => { for (;;); });");
  expect(await failureOf(files, { silentMinutes: 0.05 })).toMatch(/^Playwright hangs/);
});
