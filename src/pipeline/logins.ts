// Saved logins and persistent profiles. Both open the browser through the project's Playwright config.
import fs from 'node:fs';
import { SetupError } from '../config/errors.ts';
import { createRunDirectory, ensureStateDirectory } from '../report/run-directory.ts';
import { silentProgress } from '../runtime/progress.ts';
import { createTempDirectory } from '../workspace/cleanup.ts';
import { execute } from './execute.ts';
import { choose, findProject, NAME } from './project/layout.ts';
import { type Pipeline, singleStagePipeline } from './project/pipeline.ts';
import {
  createPlan,
  initialSummary,
  loginFileOf,
  type Plan,
  profileDirectoryOf,
  stateDirectory,
} from './project/plan.ts';
import { loadRepositorySettings } from './project/repository-settings.ts';
import type { RunOptions } from './run.ts';

export interface SignInOptions extends Pick<RunOptions, 'cwd' | 'env' | 'site' | 'headed' | 'progress'> {
  /** A stage that signs in. Without one, a person does. */
  stage?: string;
  url?: string;
  /** A glob of the URL that shows that the person is signed in. */
  until?: string;
}

const SIGN_IN = 'sign-in';

async function planSignIn({ cwd, env, site, stage }: SignInOptions, browserProfile?: string): Promise<Plan> {
  const project = findProject(cwd);
  const byHand: Pipeline = { id: SIGN_IN, executor: 'playwright', daily: false, stages: [] };
  const pipeline = stage ? singleStagePipeline(project, SIGN_IN, stage) : byHand;
  ensureStateDirectory(project, 'pipeline');
  return createPlan(project, pipeline, { env, site, browserProfile }, await loadRepositorySettings(project));
}

async function signIn(plan: Plan, options: SignInOptions, saveLoginTo?: string): Promise<void> {
  const { stage, url = plan.config.baseUrl, until, progress = silentProgress } = options;
  const visit = stage ? undefined : { url, until };
  const byHand = until ? `Sign in. The browser closes at ${until}` : 'Sign in, then close the tab';
  progress.step(stage ? `Signing in with ${stage}` : byHand);
  const scratch = createTempDirectory();
  try {
    const { id, path: directory } = createRunDirectory(scratch.path);
    const run = { plan, directory, summary: initialSummary(plan, id), context: {} };
    const { summary } = await execute(run, { progress, headed: options.headed ?? !stage, visit, saveLoginTo });
    if (summary.status === 'passed') return;
    throw new SetupError('Could not sign in.', {
      reason: summary.failure?.message ?? '',
      remedy: stage ? 'Add --headed to watch the stage.' : 'On a machine with no display, sign in with --stage.',
    });
  } finally {
    scratch.remove();
  }
}

/** Signs in from a clean browser, and returns the file that later runs on that environment and site start from. */
export async function saveAuth(options: SignInOptions): Promise<string> {
  const plan = await planSignIn(options);
  const file = loginFileOf(plan.project, plan.config);
  const staging = `${file}.new`;
  fs.rmSync(staging, { force: true });
  await signIn({ ...plan, loginFile: undefined, profileDirectory: undefined }, options, staging);
  if (!fs.existsSync(staging)) {
    throw new SetupError('The login was not saved.', {
      reason: 'The browser ended before its cookies could be read.',
      remedy: 'Close only the tab, or pass --until with the URL that follows the login.',
    });
  }
  fs.renameSync(staging, file);
  return file;
}

/** Returns whether there was a login to remove. */
export async function clearAuth(options: SignInOptions): Promise<boolean> {
  const { loginFile } = await planSignIn({ ...options, stage: undefined });
  if (loginFile) fs.rmSync(loginFile);
  return loginFile !== undefined;
}

/** Opens a profile, which is created if it is new, and returns its folder. */
export async function openProfile(name: string, options: SignInOptions): Promise<string> {
  const plan = await planSignIn(options, name);
  await signIn(plan, options);
  return profileDirectoryOf(plan.project, name);
}

/** The folder of each profile, by name. */
export function listProfiles(cwd: string): Map<string, string> {
  const project = findProject(cwd);
  const root = stateDirectory(project, 'profiles');
  const names = fs.existsSync(root) ? fs.readdirSync(root).filter((name) => NAME.test(name)) : [];
  return new Map(names.sort().map((name) => [name, profileDirectoryOf(project, name)]));
}

export function removeProfile(cwd: string, name: string): void {
  const [, directory] = choose('browser profile', name, listProfiles(cwd), 'Check the name.');
  fs.rmSync(directory, { recursive: true, maxRetries: 5 });
}
