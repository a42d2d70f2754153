import { expect, test } from '@jest/globals';
import { inlineProject, playwrightConfig } from '../../support/project.ts';

test('--static names tests as Playwright does, spares a setup, and exits by --fail-on', async () => {
  const project = inlineProject({
    'playwright.config.ts': playwrightConfig({
      extra: `projects: [{ name: 'setup', testMatch: /login/ }, ...['a', 'b'].map((name) => ({ name, dependencies: ['setup'] }))]`,
    }),
    'tests/login.ts': `import { test as setup } from '@playwright/test';
setup('signs in', async ({ page }) => { await page.getByText('Sign in').click(); });`,
    'tests/sizes/size.spec.ts': `import { test } from '@playwright/test';
for (const size of ['S', 'M']) test(\`picks \${size}\`, async ({ page }) => { await page.getByText(size).click(); });`,
  });
  const { code, stdout } = await project.restitch(['audit', '--static', '--json']);
  const { tests, findings } = JSON.parse(stdout);
  expect(tests.map((each) => [each.file, ...each.titlePath, each.findings.length])).toEqual([
    ['login.ts', 'signs in', 0],
    ['sizes/size.spec.ts', 'picks S', 1],
    ['sizes/size.spec.ts', 'picks M', 1],
  ]);
  expect([code, findings]).toMatchObject([1, [{ kind: 'no-assertion', tests: 2 }]]);

  const lenient = await project.restitch(['audit', '--static', '--fail-on', 'no-assertion=1,lint']);
  expect([lenient.code, lenient.stdout]).toEqual([0, expect.stringContaining('size.spec.ts:2  picks S, and 1 more')]);
  const compared = await project.restitch(['audit', 'compare', 'a=.', 'b=.', '--static', '--json']);
  expect(JSON.parse(compared.stdout).arms.map(({ spread }) => spread.tests.max)).toEqual([3, 3]);
  expect(project.git('status', '--porcelain')).toBe('');
});
