import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { extract } from 'tar';
import { copyCheckout } from '../../support/checkout.ts';
import { copyPackage } from '../../support/pipeline-project.ts';
import { inlineProject, repositoryRoot, start, tempDirectory, writeFiles } from '../../support/project.ts';

const APP = '<button data-testid="pay-now" onclick="document.title = 42">Pay</button>';
const SPEC = `import fs from 'node:fs';
import { expect, test } from '@playwright/test';
test('pays', async ({ page }) => {
  await page.setContent(fs.readFileSync('app/pay.html', 'utf8'));
  await page.getByTestId('pay').click({ timeout: 1000 });
  await expect(page).toHaveTitle('42');
});
`;

describe('the package', () => {
  const LEFTOVERS = [
    'examples/shop/node_modules/a/index.js',
    'examples/shop/test-results/results.json',
    'examples/shop/.restitch/runs/1/report.json',
    'examples/shop/tests/fixtures/test-credentials.env',
  ];
  let source;
  let shipped: string[];
  const read = (file) => fs.readFileSync(path.join(source, file), 'utf8');

  beforeAll(() => {
    source = tempDirectory();
    copyCheckout(source);
    writeFiles(source, Object.fromEntries(LEFTOVERS.map((file) => [file, 'x'])));
    const [{ files }] = JSON.parse(execSync('npm pack --dry-run --json', { cwd: source, encoding: 'utf8' }));
    shipped = files.map((file) => file.path);
  });

  test('has every page that a message, a skill or an input names', () => {
    const texts = shipped.filter((file) => /^(dist\/(?!vendor\.|THIRD)|action\.yml|app\/)/.test(file)).map(read);
    const named = new Set(texts.join('\n').match(/(?<![\w/])docs\/[\w/-]+\.md/g));
    expect(named.size).toBeGreaterThan(5);
    expect([...named].filter((page) => !shipped.includes(page))).toEqual([]);
  });

  test('has the shop, and neither our source nor what a run left behind', () => {
    expect(shipped).toEqual(expect.arrayContaining(['examples/shop/server.mjs', 'LICENSE', 'README.md']));
    expect(shipped.filter((file) => LEFTOVERS.includes(file) || /^(src|tests|bench)\//.test(file))).toEqual([]);
  });

  test('has the licence of every package whose code it holds', () => {
    const code = shipped.filter((file) => /^dist\/.*\.c?js$/.test(file)).map(read);
    // Until it is minified, the bundle names each of its sources in a comment.
    const sources = code.join('\n').matchAll(/^\/\/ \S*node_modules\/((?:@[^/]+\/)?[^/]+)\//gm);
    const bundled = new Set([...sources].map(([, name]) => name));
    const licences = read('dist/THIRD-PARTY-LICENSES.txt');
    expect([...bundled]).toEqual(expect.arrayContaining(['zod', '@babel/parser']));
    expect([...bundled].filter((name) => !licences.includes(`\n${name} `))).toEqual([]);
    expect(licences).toContain(fs.readFileSync(path.join(repositoryRoot, 'node_modules/zod/LICENSE'), 'utf8').trim());
  });
});

test("the packed package needs no build step, and heals a project with nothing but the project's Playwright", async () => {
  const source = tempDirectory();
  copyPackage(source);
  const [{ filename }] = JSON.parse(execSync('npm pack --json', { cwd: source, encoding: 'utf8' }));

  const nodeModules = path.join(tempDirectory(), 'node_modules');
  const installed = path.join(nodeModules, 'restitch');
  fs.mkdirSync(installed, { recursive: true });
  await extract({ file: path.join(source, filename), cwd: installed, strip: 1 });
  const playwright = path.join(repositoryRoot, 'node_modules', '@playwright');
  fs.symlinkSync(playwright, path.join(nodeModules, '@playwright'), 'junction');
  const { bin, scripts } = JSON.parse(fs.readFileSync(path.join(installed, 'package.json'), 'utf8'));
  // Any of these makes npm install the dev dependencies and build, when the package comes from git.
  expect(Object.keys(scripts).filter((name) => /^(build|prepare|prepack|(pre|post)?install)$/.test(name))).toEqual([]);

  const project = inlineProject({ 'app/pay.html': APP, 'tests/pay.spec.ts': SPEC }, { nodeModules });
  const command = [path.join(installed, bin.restitch), 'heal', '--apply'];
  const { code, stdout, stderr } = await start(process.execPath, command, { cwd: project.directory }).done;
  expect(code ? stdout + stderr : '').toBe('');
  expect(project.read('tests/pay.spec.ts')).toBe(SPEC.replace("getByTestId('pay')", "getByTestId('pay-now')"));
});
