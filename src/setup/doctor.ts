import path from 'node:path';
import { globSync } from 'tinyglobby';
import { loadSettings, parseSettings, SETTINGS_PATH, type Settings } from '../config/settings.ts';
import type { Listing } from '../hook/protocol.ts';
import { Redactor } from '../redaction/redact.ts';
import { findPlaywright } from '../runner/installation.ts';
import { howToAllow, isAllowedOrigin } from '../runner/origins.ts';
import { PlaywrightSession } from '../runner/session.ts';
import type { Progress } from '../runtime/progress.ts';
import { SourceProject } from '../source/project.ts';
import { testCodeFiles } from '../source/test-code.ts';
import { diskTree } from '../source/tree.ts';
import { plural, truncate } from '../text/markdown.ts';
import { findRepository, relativeTo, type Repository } from '../workspace/git.ts';
import { projectRedactor } from '../workspace/redactor.ts';
import { checkBrowser } from './check-browser.ts';
import { checkWorkflows } from './check-workflows.ts';
import { advice, ok, problem, problemFrom, type Finding } from './finding.ts';
import { findConfigIn, readConfigHints } from './playwright-config.ts';
import { findTestSteps } from './test-steps.ts';
import { readWorkflows } from './workflows.ts';

export interface DoctorOptions {
  cwd: string;
  config?: string;
  /** False starts no web server and no browser. */
  browser: boolean;
  progress: Progress;
}

/** A file of that name anywhere else would be passed over in silence. */
function settingsFinding({ root, directory }: Repository): Finding {
  const filesIn = (folder: string): string[] =>
    globSync('{,.}restitch.{yml,yaml}', { cwd: folder, dot: true, absolute: true });
  if (filesIn(path.join(root, '.github')).some((file) => !path.basename(file).startsWith('.')))
    return ok('settings', 'The settings are valid.');
  const [stray] = [root, directory, path.join(directory, '.github')].flatMap(filesIn);
  return stray
    ? advice(
        'settings',
        `${relativeTo(root, stray)} is not read.`,
        `Move it to ${SETTINGS_PATH} at the repository root.`,
      )
    : ok('settings', `There is no ${SETTINGS_PATH}, so the defaults apply.`);
}

function checkSettings(repository: Repository): { settings: Settings; finding: Finding } {
  try {
    return { settings: loadSettings(repository.root), finding: settingsFinding(repository) };
  } catch (error) {
    return { settings: parseSettings(''), finding: problemFrom('settings', error) };
  }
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

async function* checkProject(
  { root, directory }: Repository,
  settings: Settings,
  options: DoctorOptions,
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

/** From a folder with no config, such as a monorepo's root, the project is the first one that a workflow tests. */
function testedProject({ root, directory }: Repository): { directory: string; config?: string } | undefined {
  if (directory !== root || findConfigIn(directory)) return undefined;
  const test = findTestSteps(root, readWorkflows(root).workflows).find((one) =>
    readConfigHints(path.join(root, one.directory), one.config),
  );
  const folder = test && path.join(root, test.directory);
  return folder ? { directory: folder, config: test.config && path.join(folder, test.config) } : undefined;
}

/** What in this set-up would stop a heal, or weaken one. */
export async function doctor(options: DoctorOptions): Promise<Finding[]> {
  const repository = findRepository(options.cwd);
  const { settings, finding } = checkSettings(repository);
  const findings = [finding];
  if (!repository.commit) {
    findings.push(advice('git', 'The project has no git commit, so no base can be replayed.', 'Commit it to git.'));
  }
  const tested = options.config ? undefined : testedProject(repository);
  if (tested) {
    const place = relativeTo(repository.root, tested.config ?? tested.directory);
    findings.push(ok('tests', `There is no Playwright config here, so this checks ${place}, which a workflow tests.`));
  }
  const project = { ...repository, directory: tested?.directory ?? repository.directory };
  for await (const found of checkProject(project, settings, { ...options, ...tested })) findings.push(found);
  const key = process.env.ANTHROPIC_API_KEY?.trim();
  findings.push(
    ok(
      'model',
      key
        ? 'ANTHROPIC_API_KEY is set. It was not tried.'
        : 'No ANTHROPIC_API_KEY is set here. Healing works without one.',
    ),
    ...checkWorkflows(repository.root, settings),
  );
  return Redactor.fromEnvironment(process.env, settings.redact.env).value(findings);
}
