import fs from 'node:fs';
import path from 'node:path';
import type { Listing } from '../hook/protocol.ts';
import type { PlaywrightSession } from '../runner/session.ts';
import { truncate } from '../text/markdown.ts';
import { advice, ok, problem, type Finding } from './finding.ts';

const TITLE = 'restitch-doctor';

function ownTest(file: string, cli: string): string {
  const from = path.basename(path.dirname(cli)) === 'playwright' ? 'playwright/test' : '@playwright/test';
  return `${file.endsWith('.cjs') ? `const { test } = require('${from}');` : `import { test } from '${from}';`}
test.use({ storageState: { cookies: [], origins: [] } });
test('${TITLE}', async ({ page }) => {
  await page.setContent('<button>Check</button>');
  await page.getByRole('button').click();
});
`;
}

/** Runs one test of ours in place of a spec file: that takes the project's server, browsers and loader, and our hook. */
export async function checkBrowser(session: PlaywrightSession, { projects, tests }: Listing): Promise<Finding> {
  const supporting = new Set(projects.flatMap(({ dependencies, teardown }) => [...dependencies, teardown]));
  const { file } = tests.find(({ project }) => !supporting.has(project)) ?? tests[0]!;
  let isHooked = false;
  const result = await session.run({
    overlay: { [fs.realpathSync(file)]: ownTest(file, session.project.cli) },
    args: ['--no-deps', '--pass-with-no-tests', `--grep=${TITLE}`],
    observer: () => void (isHooked = true),
  });
  const [error] = [
    ...result.errors,
    ...result.tests.flatMap(({ attempts }) => attempts.flatMap((one) => one.error ?? [])),
  ];
  if (error !== undefined) {
    const remedy = /executable doesn't exist/i.test(error)
      ? 'Install the browser: npx playwright install --with-deps'
      : 'Make `npx playwright test` work here first.';
    return problem('browser', `A test cannot open a page: ${truncate(error.trim().split('\n')[0]!, 400)}`, remedy);
  }
  if (isHooked) return ok('browser', 'The browser starts, and the hook attaches.');
  if (result.tests.length) {
    return problem(
      'browser',
      'The hook saw no locator.',
      'Let Playwright launch the browser, and do not clear NODE_OPTIONS.',
    );
  }
  return advice(
    'browser',
    "The browser was not checked: the config left out Restitch's own test.",
    'Try `restitch heal`.',
  );
}
