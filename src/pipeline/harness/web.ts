// The harness inside Playwright. With a job it serves `restitch pipeline`; with none (`playwright test`, or the re-runs
// of `restitch heal`) it plans runs itself, and leaves their evidence in Playwright's output folder.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { describeError, SetupError } from '../../config/errors.ts';
import { isAlive } from '../../runtime/liveness.ts';
import { writeJson } from '../../runtime/write-file.ts';
import type { Plan } from '../project/plan.ts';
import type { ConfigArguments, PlaywrightTest, WebPipeline } from '../public/types.ts';
import { persistentContext, playwrightSession, saveLogin } from './executors/playwright.ts';
import { claimRun, exitWithOwner, type Job, readJob, refuse, REPORTS_FOLDER, type Run, type RunTask } from './job.ts';
import { environmentOf } from './session.ts';
import { prepareRun, StageLoop } from './stage-loop.ts';
import type { PreparedStage } from './stages.ts';

/** For screenshots and reports, on top of the stages' own timeouts. */
const EVIDENCE_ALLOWANCE_MS = 120_000;
/** With no timeout of its own, a dead locator would end as the stage's timeout, which names no locator. */
const DEFAULT_USE = { actionTimeout: 15_000, navigationTimeout: 30_000, trace: 'retain-on-failure' };

interface PlaywrightConfig {
  use?: object;
  projects?: unknown[];
  reporter?: string | unknown[];
}

const directoryOf = (project: URL | string): string =>
  fs.realpathSync(project instanceof URL ? fileURLToPath(project) : project);

const readRunJob = (): Job<RunTask> | undefined => readJob() as Job<RunTask> | undefined;

/** Some reporters do not create the folder that they write to. */
const reportPathIn =
  (folder: string) =>
  (name: string): string => {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    return file;
  };

function configureForJob(job: Job<RunTask>, build: (args: ConfigArguments) => PlaywrightConfig): object {
  const { plan } = job.task;
  const reportPath = reportPathIn(path.join(job.scratch, REPORTS_FOLDER));
  const config = build({ environment: environmentOf(plan.config), reportPath });
  if ((config.projects?.length ?? 0) > 1 && !plan.config.playwrightProject) {
    throw new SetupError('The Playwright config has several projects.', {
      reason: 'A run is one pass through the stages, in one browser.',
      remedy: `Name one as "playwrightProject" in config/${plan.config.name}.json.`,
    });
  }
  const own = (typeof config.reporter === 'string' ? [[config.reporter]] : (config.reporter ?? [])) as string[][];
  const reporter = [
    ['json', { outputFile: reportPath('results.json') }],
    ['html', { outputFolder: reportPath('report'), open: 'never' }],
    ...own.filter(([name]) => name !== 'json' && name !== 'html'),
  ];
  return { ...config, use: { ...DEFAULT_USE, ...config.use }, reporter };
}

export async function configure<Config extends PlaywrightConfig>(
  project: URL | string,
  build: (args: ConfigArguments) => Config,
): Promise<Config> {
  const job = readRunJob();
  if (!job) {
    const directory = directoryOf(project);
    const { hasDefaultEnvironment, loadEnvironment } = await import('../project/environment.ts');
    const reportPath = reportPathIn(path.join(directory, 'artifacts', 'reports'));
    // The config must load even so: each run that `heal` repeats brings its own environment.
    const environment = environmentOf(hasDefaultEnvironment(directory) ? loadEnvironment(directory) : { name: '' });
    const config = build({ environment, reportPath });
    return { ...config, use: { ...DEFAULT_USE, baseURL: environment.baseUrl, ...config.use } };
  }
  // Workers end with the runner, which also closes their browsers and the web server.
  if (process.env.TEST_WORKER_INDEX === undefined) exitWithOwner(job);
  try {
    return configureForJob(job, build) as Config;
  } catch (error) {
    if (error instanceof SetupError) refuse(job.scratch, error);
    throw error;
  }
}

/** The cookies and storage that a profile had at the end of its last run. */
const snapshotOf = (profileDirectory: string): string => path.join(profileDirectory, 'restitch-login.json');

function fixturesFor({ config, loginFile, profileDirectory }: Plan, mayWrite: boolean): object {
  const address = config.baseUrl ? { baseURL: config.baseUrl } : {};
  if (profileDirectory && mayWrite) return { ...address, context: persistentContext(profileDirectory) };
  const login = profileDirectory ? snapshotOf(profileDirectory) : loginFile;
  return login && fs.existsSync(login) ? { ...address, storageState: login } : address;
}

const timeoutOf = ({ pipeline }: Plan): number =>
  pipeline.stages.reduce((sum, { timeoutMs }) => sum + timeoutMs, EVIDENCE_ALLOWANCE_MS);

async function waitForPerson(page: Page, { url, until }: NonNullable<RunTask['visit']>): Promise<void> {
  const closed = new Promise((resolve) => page.once('close', resolve));
  if (url) await page.goto(url);
  await (until ? page.waitForURL(until, { timeout: 0 }) : closed);
}

function servePipeline({ task, scratch, ownerPid }: Job<RunTask>, test: PlaywrightTest): WebPipeline {
  const { plan, visit, saveLoginTo } = task;
  let stages: PreparedStage[] = [];
  // A browser that closes because the command was killed is not the stage's failure.
  const assertOwned = (): void => {
    if (!isAlive(ownerPid)) throw new Error('The command that started this run has ended.');
  };
  return {
    title: task.title,
    use: fixturesFor(plan, true),
    async prepare() {
      claimRun(scratch);
      try {
        stages = await prepareRun(task);
      } catch (error) {
        refuse(scratch, error);
        throw error;
      }
    },
    async run(handles) {
      const { page } = handles as { page: Page };
      test.setTimeout(visit ? 0 : timeoutOf(plan));
      try {
        if (visit) await waitForPerson(page, visit);
        await new StageLoop(task, playwrightSession(test, { ...handles, page }), assertOwned).run(stages);
      } finally {
        // The person may have closed the whole browser.
        if (plan.profileDirectory) await saveLogin(page.context(), snapshotOf(plan.profileDirectory)).catch(() => {});
      }
      if (saveLoginTo) await saveLogin(page.context(), saveLoginTo);
    },
  };
}

function replayPipeline(title: string, run: Omit<Run, 'directory'>, test: PlaywrightTest): WebPipeline {
  let stages: PreparedStage[] = [];
  return {
    title,
    use: fixturesFor(run.plan, false),
    async prepare() {
      stages = await prepareRun(run);
    },
    async run(handles) {
      test.setTimeout(timeoutOf(run.plan));
      const directory = test.info().outputPath('pipeline');
      writeJson(path.join(directory, 'input.json'), run.plan.input);
      const session = playwrightSession(test, handles as { page: Page });
      await new StageLoop({ ...structuredClone(run), directory }, session).run(stages);
    },
  };
}

function refusedPipeline(title: string, refusal: SetupError): WebPipeline {
  const fail = (): Promise<void> => Promise.reject(new Error(describeError(refusal)));
  return { title, use: {}, prepare: fail, run: fail };
}

export async function declarePipelines(project: URL | string, test: PlaywrightTest): Promise<WebPipeline[]> {
  const job = readRunJob();
  if (job) return [servePipeline(job, test)];
  const { planReplays } = await import('../replays.ts');
  return (await planReplays(directoryOf(project))).map((replay) =>
    'run' in replay ? replayPipeline(replay.title, replay.run, test) : refusedPipeline(replay.title, replay.refusal),
  );
}
