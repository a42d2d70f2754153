import fs from 'node:fs';
import path from 'node:path';
import pLimit from 'p-limit';
import type { Browser } from 'playwright-core';
import { loadSettings, type Settings } from '../config/settings.ts';
import { openModel, type Model } from '../model/model.ts';
import { Redactor } from '../redaction/redact.ts';
import { createOutputDirectory, ensureStateDirectory } from '../report/run-directory.ts';
import { silentProgress, type Progress } from '../runtime/progress.ts';
import { writeFileAtomically, writeJson } from '../runtime/write-file.ts';
import { assertBaseUrl } from '../steps/base-url.ts';
import { launchBrowser } from '../steps/browser.ts';
import { Secrets } from '../steps/secrets.ts';
import { Session } from '../steps/session.ts';
import { findRepository, git } from '../workspace/git.ts';
import { childEnvironment } from '../workspace/process.ts';
import { CREDENTIALS_FILE, loginVariables, readCredentials, secretNames, type LoginVariables } from './credentials.ts';
import { renderJunit } from './junit.ts';
import { readSetUp } from './preconditions.ts';
import { Recorder } from './recorder.ts';
import { worstStatus, type AcceptanceResult, type TestResult } from './results.ts';
import { SavedSteps, savedStepsPath } from './saved-steps.ts';
import { selectTests, type Filters, type SelectedTest } from './select.ts';
import { renderSummary } from './summary.ts';
import { readTest, type AcceptanceTest, type TestStep } from './test-file.ts';
import { TestRun } from './test-run.ts';

export interface AcceptanceOptions extends Filters {
  /** The project. Other paths are relative to the current directory. */
  cwd: string;
  /** Files and folders; by default the project's tests/integration. */
  paths?: string[];
  baseUrl?: string;
  out?: string;
  /** By default the project's tests/fixtures. */
  fixtures?: string;
  /** By default the project's .restitch/steps. */
  savedSteps?: string;
  /** Resolve every step again. */
  refresh?: boolean;
  workers?: number;
  timeoutSeconds?: number;
  /** Console errors and failed requests that hold one of these texts do not count, besides those in the settings. */
  ignoreErrors?: string[];
  headed?: boolean;
  noModel?: boolean;
  /** Where the model's key is; by default our own environment. */
  env?: NodeJS.ProcessEnv;
  progress?: Progress;
}

interface Run {
  options: AcceptanceOptions;
  progress: Progress;
  settings: Settings;
  browser: Browser;
  model?: Model;
  secrets: Secrets;
  login: LoginVariables;
  loginSteps?: TestStep[];
  folders: { results: string; fixtures: string; savedSteps: string };
}

const DEFAULT_TIMEOUT_SECONDS = 5;
const LONGEST_SECONDS = { fast: 30, medium: 120, slow: Infinity };

/** The address in "Application is running at …". */
const statedUrl = ({ preconditions }: AcceptanceTest): string | undefined =>
  preconditions
    .map(({ text }) => readSetUp(text))
    .map((setUp) => (setUp?.kind === 'running' ? setUp.url : undefined))
    .find((url) => url && URL.canParse(url));

async function runTest({ file, test }: SelectedTest, index: number, run: Run): Promise<TestResult> {
  const { options, progress, settings, folders, login, loginSteps } = run;
  const start = performance.now();
  const stated = statedUrl(test);
  const session = await Session.open(run.browser, {
    baseUrl: options.baseUrl ?? stated,
    writtenOrigin: stated && new URL(stated).origin,
    timeoutMs: (options.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS) * 1000,
    fixtures: folders.fixtures,
    secrets: run.secrets,
    privateSelectors: settings.redact.selectors,
    ignoreErrors: [...settings.steps.ignoreErrors, ...(options.ignoreErrors ?? [])],
  });
  try {
    const { name } = path.parse(file);
    const recorder = new Recorder(
      session,
      folders.results,
      `${index + 1}-${name.replace(/[^\w-]+/g, '-').slice(0, 60)}`,
    );
    const saved = new SavedSteps(savedStepsPath(folders.savedSteps, file), { refresh: !!options.refresh, progress });
    const walk = { session, model: run.model, allowedOrigins: settings.allowedOrigins };
    const entries = await new TestRun(test, { walk, recorder, saved, login, loginSteps }).run();
    saved.write();
    const durationMs = Math.round(performance.now() - start);
    if (test.duration && durationMs > LONGEST_SECONDS[test.duration] * 1000) {
      progress.warn(`${file} is marked ${test.duration}, and took ${Math.round(durationMs / 1000)} s.`);
    }
    return {
      file,
      title: recorder.clean(test.title ?? name),
      priority: test.priority,
      areas: test.areas,
      status: worstStatus(Object.values(entries).flat()),
      durationMs,
      ...entries,
      consoleErrors: session.consoleErrors.map((text) => recorder.clean(text)),
      failedRequests: session.failedRequests.map((text) => recorder.clean(text)),
      screenshot: await recorder.screenshot('end'),
    };
  } finally {
    await session.close();
  }
}

export function openSecrets(
  fixtures: string,
  env: NodeJS.ProcessEnv,
  settings: Settings,
  progress: Progress,
): Pick<Run, 'secrets' | 'login'> {
  const file = path.join(fixtures, CREDENTIALS_FILE);
  const credentials = readCredentials(file);
  const isExposed =
    fs.existsSync(file) && git(fixtures, ['ls-files', '--cached', '--others', '--exclude-standard', CREDENTIALS_FILE]);
  if (isExposed) progress.warn(`${file} is not ignored by git. Add it to .gitignore.`);
  const given = Object.entries(childEnvironment()).filter(([, value]) => value);
  const variables = { ...credentials, ...Object.fromEntries(given) };
  const redactor = Redactor.fromEnvironment({ ...env, ...variables }, [
    ...settings.redact.env,
    ...secretNames(credentials),
  ]);
  return { secrets: new Secrets(variables, redactor), login: loginVariables(variables, Object.keys(credentials)) };
}

function writeResults(result: AcceptanceResult): AcceptanceResult {
  writeJson(path.join(result.directory, 'acceptance.json'), result);
  writeFileAtomically(path.join(result.directory, 'summary.md'), renderSummary(result));
  writeFileAtomically(path.join(result.directory, 'junit.xml'), renderJunit(result));
  return result;
}

/** Runs Markdown acceptance tests and writes their results. It throws a SetupError only when none could run. */
export async function runAcceptance(options: AcceptanceOptions): Promise<AcceptanceResult> {
  const { env = process.env, progress = silentProgress } = options;
  assertBaseUrl(options.baseUrl);
  const { root, directory: project } = findRepository(options.cwd);
  const settings = loadSettings(root);
  const selected = selectTests(project, options.paths ?? [], options);
  const fixtures = path.resolve(options.fixtures ?? path.join(project, 'tests', 'fixtures'));
  const loginFile = path.join(fixtures, 'login.md');
  const loginSteps = fs.existsSync(loginFile) ? readTest(loginFile).steps : undefined;
  const { secrets, login } = openSecrets(fixtures, env, settings, progress);
  for (const { file, test } of selected) {
    for (const { action } of [...(loginSteps ?? []), ...test.steps]) secrets.noticePasswords(action);
    for (const { text } of test.preconditions) secrets.noticePasswords(text);
    for (const { line, text } of test.ignored) progress.warn(`${file}:${line}: the section "${text}" is not run.`);
  }

  const model = await openModel({ settings, env, redactor: secrets.redactor, progress, disabled: options.noModel });
  const output = createOutputDirectory(project, options.out);
  const savedSteps = options.savedSteps ?? ensureStateDirectory(project, 'steps');
  const browser = await launchBrowser(project, { headed: options.headed });
  const folders = { results: output.path, fixtures, savedSteps };
  const run: Run = { options, progress, settings, browser, model, secrets, login, loginSteps, folders };
  const tests = await pLimit(options.workers ?? 1)
    .map(selected, (test, index) => {
      progress.step(`[${index + 1}/${selected.length}] ${test.file}`);
      return runTest(test, index, run);
    })
    .finally(() => browser.close());

  const count = (wanted: string): number => tests.filter(({ status }) => status === wanted).length;
  return writeResults({
    format: 'restitch-acceptance',
    version: 1,
    id: output.id,
    directory: output.path,
    passed: count('passed') === tests.length,
    totals: { passed: count('passed'), failed: count('failed'), unjudged: count('unjudged') },
    tests,
    usage: model?.usage.turns ? model.usage : undefined,
  });
}
