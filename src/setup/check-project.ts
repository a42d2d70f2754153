import type { Settings } from '../config/settings.ts';
import type { Listing } from '../hook/protocol.ts';
import { findPlaywright } from '../runner/installation.ts';
import { howToAllow, isAllowedOrigin } from '../runner/origins.ts';
import { PlaywrightSession } from '../runner/session.ts';
import type { Progress } from '../runtime/progress.ts';
import { SourceProject } from '../source/project.ts';
import { testCodeFiles } from '../source/test-code.ts';
import { diskTree } from '../source/tree.ts';
import { plural, truncate } from '../text/markdown.ts';
import { relativeTo, type Repository } from '../workspace/git.ts';
import { projectRedactor } from '../workspace/redactor.ts';
import { checkBrowser } from './check-browser.ts';
import { advice, ok, problem, problemFrom, type Finding } from './finding.ts';

export interface ProjectCheckOptions {
  config?: string;
  /** False starts no web server and no browser. */
  browser: boolean;
  progress: Progress;
}

function checkOrigins({ projects }: Listing, { allowedOrigins }: Settings): Finding[] {
  const urls = projects.flatMap(({ baseURL }) => (baseURL && URL.canParse(baseURL) ? [baseURL] : []));
  const refused = new Set(
    urls.filter((url) => !isAllowedOrigin(url, allowedOrigins)).map((url) => new URL(url).origin),
  );
  if (!refused.size) return urls.length ? [ok('origins', 'Restitch may click on every baseURL.')] : [];
  return [...refused].map((origin) => problem('origins', `Restitch may not click on ${origin}.`, howToAllow(origin)));
}

function checkTestCode(root: string, { tests }: Listing): Finding {
  const editable = testCodeFiles(new SourceProject(diskTree(root)));
  const specs = [...new Set(tests.map(({ file }) => relativeTo(root, file)))];
  const locked = specs.filter((file) => !editable.has(file));
  if (!locked.length) return ok('test-code', `Restitch may edit locators in ${plural(editable.size, 'file')}.`);
  return (locked.length === specs.length ? problem : advice)(
    'test-code',
    `${plural(locked.length, 'spec file')} will never be edited, such as ${locked[0]}.`,
    "Restitch edits UTF-8 files inside the repository that import Playwright's test and that the app does not import.",
  );
}

/** Each check needs the one before it, so the first that cannot be made is the last finding. */
export async function* checkProject(
  { root, directory }: Repository,
  settings: Settings,
  options: ProjectCheckOptions,
): AsyncGenerator<Finding> {
  let check: Finding['check'] = 'playwright';
  let session: PlaywrightSession | undefined;
  try {
    session = new PlaywrightSession(findPlaywright(directory, options.config), {
      redactor: projectRedactor({ root, directory }, settings),
    });
    yield ok(check, `Playwright ${session.project.version} is installed.`);
    check = 'tests';
    options.progress.step('Listing the tests');
    const listing = await session.list();
    if (listing.errors.length || !listing.tests.length) {
      const reason = truncate(listing.errors[0] ?? 'There are none.', 600);
      yield problem(check, `Cannot list the tests: ${reason}`, 'Make `npx playwright test --list` work here first.');
      return;
    }
    const count = plural(listing.tests.length, 'test');
    yield session.project.configFile
      ? ok(check, `The config loads, with ${count}.`)
      : advice(
          check,
          `There is no Playwright config in ${directory}, so its ${count} would run on Playwright's defaults.`,
          'If the config is elsewhere, pass its folder as --cwd, or the file as --config.',
        );
    yield* checkOrigins(listing, settings);
    yield checkTestCode(root, listing);
    if (!options.browser) return;
    check = 'browser';
    options.progress.step('Starting the web server and the browser');
    yield await checkBrowser(session, listing);
  } catch (error) {
    yield problemFrom(check, error);
  } finally {
    await session?.close();
  }
}
