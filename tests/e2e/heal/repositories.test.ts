// A server that is already up, and a locator that two tests share.
import { expect, test } from '@jest/globals';
import {
  addedLines,
  button,
  pages,
  PROVE_ONCE,
  scenario,
  siteConfig,
  siteProject,
  spec,
} from '../../support/heal-project.ts';
import { start } from '../../support/project.ts';
import { until } from '../../support/until.ts';

const json = (value) => JSON.stringify(value, null, 2);

test('a server that is already running is used and left up, and is clicked on only when its origin is allowed', async () => {
  // The same heal shows two more things: a selector in JSON that ESM imports, and renames that only the diff tells.
  const toolbar = (id, name) =>
    pages({
      export: `${button(`id="${id}"`, 'Go')}\n${button('id="help"', 'Help', 'wrong')}`,
      files: `<ul>\n<li class="${name}">Plan</li>\n<li class="${name}">Budget</li>\n</ul>`,
    });
  const project = await siteProject(
    (port) => ({
      ...toolbar('export', 'sheet'),
      'package.json': json({ private: true, type: 'module' }),
      'tests/selectors.json': json({ export: '#export' }),
      'playwright.config.ts': siteConfig(port, {
        args: "'--host-resolver-rules=MAP shop.test 127.0.0.1', '--no-proxy-server'",
      }).replace('//127.0.0.1', '//shop.test'),
      'tests/export.spec.ts': spec(
        "import selectors from './selectors.json' with { type: 'json' };\n",
        scenario('export', 'await page.locator(selectors.export).click();'),
        "test('files', async ({ page }) => {\n  await page.goto('/files');\n  expect(await page.locator('.sheet').count()).toBe(2);\n});\n",
      ),
    }),
    { config: null },
  );
  project.write(toolbar('hand-over', 'paper'));
  project.commit('Rename a button');
  const server = start(process.execPath, ['server.cjs'], { cwd: project.directory, env: { HITS: project.hitsFile } });
  const isUp = () =>
    fetch(`http://127.0.0.1:${project.port}`).then(
      ({ ok }) => ok,
      () => false,
    );
  try {
    await until('the server is up', isUp);
    const results = await project.red();
    const origin = `http://shop.test:${project.port}`;
    const barred = await project.heal(['--results', results]);
    expect(barred.tests.export).toMatchObject({
      outcome: 'unfixed',
      nextStep: expect.stringContaining(`${origin} to allowedOrigins`),
    });
    expect([barred.code, barred.report.runs, project.hits()]).toEqual([1, [], []]);

    project.settings(`allowedOrigins: ['${origin}']\nheal: { verifyRuns: 1 }\n`);
    const healed = await project.heal(['--results', results]);
    expect(healed.report.recall.source).toBe('none');
    expect(healed.told('export')).toMatch(/^healed[^]*site\/export\.html:6/);
    expect(addedLines(healed.fix)).toEqual(['"export": "#hand-over"']);
    expect(addedLines(healed.review)).toEqual(["expect(await page.locator('.paper').count()).toBe(2);"]);
    expect(project.git('status', '--porcelain')).toBe('?? .github/\n');
    expect(await isUp()).toBe(true);
  } finally {
    server.child.kill();
  }
});

test('a shared locator is left alone when its repair is right for one test and wrong for another', async () => {
  const names = ['confirm', 'print', 'warning'];
  const project = await siteProject({
    ...pages({
      ...Object.fromEntries(names.map((name) => [name, button(`id="${name}-button"`, name)])),
      'now destructive': button('id="confirm-button"', 'Delete account', 'deleted'),
      'not yet renamed': button('id="print"', 'print'),
      'real bug': '<p id="warning">The order was lost</p>',
    }),
    ...PROVE_ONCE,
    'tests/parts.ts': names.map((name) => `export const ${name} = (page) => page.locator('#${name}');\n`).join(''),
    'tests/shared.spec.ts': spec(
      `import { ${names.join(', ')} } from './parts';\n`,
      ...names.map((name) => scenario(name, `await ${name}(page).click();`)),
      scenario('now destructive', 'await confirm(page).click();'),
      scenario('not yet renamed', 'await print(page).click({ timeout: 20_000 });').replace(
        "('done')",
        "('done', { timeout: 20_000 })",
      ),
      `test('real bug', async ({ page }) => {
  await page.goto('/real bug');
  expect(await warning(page).count()).toBe(0);
});
`,
    ),
  });
  const healed = await project.heal(['--results', await project.red()]);
  expect([healed.fix, healed.review]).toEqual(['', '']);
  expect(healed.told('confirm')).toContain('In "now destructive"');
  expect(healed.told('print')).toContain('"not yet renamed"');
  expect(healed.told('warning')).toContain('In "real bug" the old locator still works');
  expect(healed.told('real bug')).toMatch(/^app-bug/);
  expect(project.hits()).not.toContain('deleted');
});
