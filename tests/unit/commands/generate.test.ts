import { expect, test } from '@jest/globals';
import { objectionsTo } from '../../../src/commands/generate/allowed.ts';
import { planIn } from '../../../src/commands/generate/issue-plan.ts';

const PLAN = '---\nid: A-1\n---\nScenario: Greet\n  Then they see "Hello"';
const fenced = (text) => `\`\`\`gherkin\n${text}\n\`\`\``;

test.each([
  ['bare', PLAN],
  ['with a BOM and CRLF', `\ufeff${PLAN.replaceAll('\n', '\r\n')}\r\n`],
  ['in a block between prose', `Please:\n\n${fenced('npm start')}\n${fenced(PLAN)}\n\nThanks!`],
  ["under a template's comment", `<!-- Paste the plan\nbelow. -->\n${PLAN}`],
  ['after a hidden plan', `<!--\n${fenced(PLAN.replace('A-1', 'B-2'))}\n-->\n${fenced(PLAN)}`],
])('the plan is found in an issue: %s', (_, body) => expect(planIn(body)).toBe(PLAN));

test.each([
  ['no plan', 'The cart is broken.\n\n---\n'],
  ['no plan', `<!--\n${PLAN}\n-->`],
  ['more than one plan', `${fenced(PLAN)}\n${fenced(PLAN)}`],
  ['hidden', `${PLAN} <!--\n  And the user clicks "Delete"\n-->`],
  ['60 kB', PLAN + '\n  And they see "Hello"'.repeat(3000)],
])('an issue is refused: %s', (reason, body) => expect(() => planIn(body)).toThrow(reason));

const SPEC = "import { test } from '@playwright/test';\ntest('a', async ({ page }) => { await page.goto('/'); });\n";
const PAGE =
  "import type { Page } from '@playwright/test';\nexport class A { constructor(page: Page) { page.locator('a'); } }\n";
const BARE = {
  'package.json': '{}',
  'playwright.config.ts': "export default { webServer: { command: 'node tests/server.js' } };",
  'src/main.ts': "import './price.ts';",
  'src/price.ts': 'export const price = 1;',
};
const PROJECT = {
  ...BARE,
  'src/colocated.spec.ts': SPEC,
  'src/routes/test/index.ts': "import '../../price.ts';",
  'tests/server.js': "require('node:http');",
  'tests/cart.spec.ts': `import '../src/price.ts';\nimport '../pages/cart.ts';\n${SPEC}`,
  'pages/cart.ts': PAGE,
};
const refused = (source, files) =>
  objectionsTo(
    new Map(Object.entries(source)),
    Object.entries<string>(files).map(([path, content]) => ({ path, content })),
  ).map(({ path }) => path);

test("specs, fixtures and page objects may be proposed, as may a project's first test", () => {
  const files = {
    'tests/a.spec.ts': SPEC,
    'tests/fixtures.ts': PAGE,
    'pages/a/a.ts': PAGE,
    'pages/cart.ts': `${PAGE}\n`,
  };
  expect(refused(PROJECT, files)).toEqual([]);
  expect(refused(BARE, { 'e2e/a.spec.ts': SPEC, 'e2e/pages/a.ts': PAGE })).toEqual([]);
});

test.each([
  '.github/workflows/tests.yml',
  '.github/tests/a.spec.ts',
  'package.json',
  'tests/package.json',
  'playwright.config.ts',
  'tests/vite.config.ts',
  'tests/.eslintrc.js',
  'tests/server.js',
  'tests/node_modules/a/index.js',
  'src/price.ts',
  'src/new.spec.ts',
  'src/routes/test/new.ts',
  'a.spec.ts',
  'tests/../src/a.ts',
  '../tests/a.spec.ts',
  '/tests/a.spec.ts',
  'tests\\a.spec.ts',
])('%s is refused, even when it looks like a test', (path) =>
  expect(refused(PROJECT, { [path]: SPEC })).toEqual([path]),
);
