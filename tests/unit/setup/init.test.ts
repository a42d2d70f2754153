import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { applyInit, planInit } from '../../../src/setup/init.ts';
import { actionlint, testWithActionlint } from '../../support/actionlint.ts';
import { git, repositoryRoot, tempDirectory } from '../../support/project.ts';

const CI = '.github/workflows/ci.yml';
const PUBLISHER = '.github/workflows/restitch.yml';
const CONFIG = "export default { reporter: 'json', webServer: { command: 'node app.js' } };\n";
const HEAD = 'name: Tests\non: push\njobs:\n  test:\n    runs-on: ubuntu-latest\n';
const PLAIN = `${HEAD}    steps:\n      - run: npx playwright test   # all of them\n\n      # Afterwards\n      - run: echo done\n`;

function init(files, { folder = '.', ...options } = {} as any) {
  const root = tempDirectory({ 'playwright.config.ts': CONFIG, ...files });
  git(root, 'init', '--quiet');
  git(root, 'remote', 'add', 'origin', 'git@example.com:acme/shop.git');
  const again = () => planInit({ cwd: path.join(root, folder), publisher: true, ...options });
  const plan = again();
  applyInit(plan);
  const written = Object.fromEntries(plan.changes.map(({ file, after }) => [file, after]));
  return { ...plan, written, again, steps: (file = CI) => parse(written[file]).jobs.test.steps };
}

const SHAPES = {
  plain: PLAIN,
  'saved on Windows': `\ufeff${PLAIN.replaceAll('\n', '\r\n')}`,
  'no last line end': `${HEAD}    steps:\n      - run: npx playwright test`,
  'list not indented': `${HEAD}    steps:\n    - name: Test\n      run: |\n        npm ci\n\n        npx playwright test\n\n    - run: echo done\n`,
  'env after the command': `${HEAD}    steps:\n      - run: yarn playwright test\n        env:\n          A: b\n          # C: d\n      - run: echo done\n`,
  'one-line step': `${HEAD}    steps:\n      - { run: npx playwright test }\n      - run: echo done\n`,
  'anchored steps': `${HEAD}    steps: &steps\n      - run: npx playwright test\n  other:\n    runs-on: ubuntu-latest\n    steps: *steps\n`,
};

test.each(Object.entries(SHAPES))('adds the step after the tests and changes nothing else: %s', (_, text) => {
  const { written, steps, again } = init({ [CI]: text });
  const [first, added, ...rest] = steps();
  expect([first, ...rest]).toEqual(parse(text).jobs.test.steps);
  expect(added).toMatchObject({ uses: 'acme/restitch@main', if: '${{ !cancelled() }}', with: { 'replay-base': true } });
  expect(written[CI].replace(/\r?\n *- name: Heal with[\s\S]*?API_KEY }}/, '')).toBe(text);
  expect(written[CI].includes('\r') && /[^\r]\n/.test(written[CI])).toBe(false);
  expect(again().changes).toEqual([]);
});

test("follows package scripts to the project's folder and config, and says when no report is written", () => {
  const { steps, notes } = init({
    [CI]: `${HEAD}    defaults:\n      run:\n        working-directory: web\n    steps:\n      - run: npm test\n      - run: npm run lint\n`,
    'web/package.json': JSON.stringify({
      scripts: { test: 'npm run e2e', e2e: 'playwright test -c e2e.ts', lint: 'npm run lint' },
    }),
    'web/e2e.ts': "export default { reporter: 'html' };\n// reporter: 'json'\n",
  });
  expect(steps()[1].with).toEqual({
    'working-directory': 'web',
    config: 'e2e.ts',
    'anthropic-api-key': expect.any(String),
  });
  expect(notes.join()).toContain('leave no report');
});

test('the publisher is the documented one, and follows the workflows that call a reusable one', () => {
  const example = fs.readFileSync(path.join(repositoryRoot, 'examples/workflows/publish.yml'), 'utf8');
  expect(parse(init({ [CI]: PLAIN }, { action: 'your-org/restitch@main' }).written[PUBLISHER])).toEqual(parse(example));
  const caller = 'name: C++ [all]\non: push\njobs:\n  tests:\n    uses: ./.github/workflows/ci.yml\n';
  const { written, again } = init({ [CI]: PLAIN.replace('name: Tests\n', ''), '.github/workflows/all.yml': caller });
  expect(parse(written[PUBLISHER]).on.workflow_run.workflows).toEqual([CI, 'C\\+\\+ \\[all\\]']);
  expect(again()).toMatchObject({ changes: [], notes: [] });
  expect(Object.keys(init({ [CI]: PLAIN }, { publisher: false }).written)).toEqual([CI]);
});

const withoutWorkflow = () =>
  init(
    { 'web/playwright.config.ts': CONFIG, 'pnpm-lock.yaml': '', [PUBLISHER]: `${HEAD}    steps:\n      - run: echo\n` },
    { folder: 'web' },
  );

test('writes a test workflow where there is none, and overwrites no file', () => {
  const { written, steps, again } = withoutWorkflow();
  expect(Object.keys(written)).toEqual(['.github/workflows/playwright.yml', '.github/workflows/restitch-2.yml']);
  expect(steps('.github/workflows/playwright.yml').slice(2, 5)).toMatchObject([
    { run: expect.stringContaining('pnpm install') },
    { run: 'pnpm exec playwright install --with-deps', 'working-directory': 'web' },
    { with: { command: 'record', 'working-directory': 'web' } },
  ]);
  expect(again().changes).toEqual([]);
});

test('names what it cannot do', () => {
  expect(() => init({ [CI]: `${HEAD}    steps:\n\t- run: a\n` })).toThrow(/ci\.yml:7 has a mistake/);
  expect(() => init({ 'docs/a.txt': '' }, { folder: 'docs' })).toThrow(/Found no Playwright tests/);
  expect(() => init({}, { action: 'restitch' })).toThrow(/does not name an action/);
  expect(init({ [CI]: `${HEAD}    steps: [{ run: npx playwright test }]\n` }).notes.join()).toContain('by hand');
});

testWithActionlint('all that it writes passes actionlint', () => {
  const results = [...Object.values(SHAPES).map((text) => init({ [CI]: text })), withoutWorkflow()];
  const files = results.flatMap(({ written }, index) =>
    Object.entries(written).map(([file, text]) => [index + file, text]),
  );
  expect(actionlint(Object.fromEntries(files))).toBe('');
});
