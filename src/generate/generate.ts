// From a plan to page objects and a spec. This file opens or resumes a run; machine.ts takes it through its states.
import fs from 'node:fs';
import path from 'node:path';
import { SetupError } from '../config/errors.ts';
import { loadSettings } from '../config/settings.ts';
import { addUsage, openModel } from '../model/model.ts';
import { Redactor } from '../redaction/redact.ts';
import { createOutputDirectory, createRunDirectory, type RunDirectory } from '../report/run-directory.ts';
import { findPlaywright } from '../runner/installation.ts';
import { silentProgress, type Progress } from '../runtime/progress.ts';
import { writeJson } from '../runtime/write-file.ts';
import { assertBaseUrl } from '../steps/base-url.ts';
import { digest } from '../text/digest.ts';
import type { Repository } from '../workspace/git.ts';
import type { Context } from './context.ts';
import { runMachine } from './machine.ts';
import { readPlan, type Plan } from './plan/plan.ts';
import type { Profile } from './profile.ts';
import { ProjectRunner } from './project-runner.ts';
import { openProject, type ProjectOptions } from './project.ts';
import { writeReport } from './report.ts';
import { findRun, reopenForHeal } from './resume.ts';
import { newRunState, STATE_FILE, type GenerateReport, type RunState } from './run-record.ts';
import { Sandbox } from './sandbox.ts';
import { secretsFor } from './walk.ts';

export { summaryMarkdown } from './report.ts';
export { readGenerateReport, type GenerateReport } from './run-record.ts';

export interface GenerateOptions extends ProjectOptions {
  /** `run` by default. `heal` needs `resume`. */
  command?: RunState['command'];
  /** The plan's file, unless a run is resumed. */
  plan?: string;
  /** The id of a run to go on with. */
  resume?: string;
  baseUrl?: string;
  config?: string;
  /** The Playwright project to run the spec in. The default is the first that takes it. */
  project?: string;
  /** Holds a folder for each run. The default is `.restitch/runs` in `cwd`. */
  artifactsDir?: string;
  /** False forbids model calls. */
  model?: boolean;
  progress?: Progress;
}

export interface GenerateResult {
  report: GenerateReport;
  /** The run's folder. The text of each of `report.files` is at its `copy` in here. */
  directory: string;
}

interface Opened {
  run: RunDirectory;
  state: RunState;
  plan: Plan;
  profile: Profile;
  repository: Repository;
}

const planHash = (plan: Plan): string => digest(JSON.stringify(plan));

function startRun(options: GenerateOptions): Opened {
  const { command = 'run', cwd, artifactsDir, baseUrl, project } = options;
  if (!options.plan) {
    throw new SetupError('There is no plan.', { reason: '', remedy: 'Pass --plan FILE, or --resume ID.' });
  }
  const plan = readPlan(options.plan);
  const { profile, profilesDir, repository } = openProject(options);
  const config = findPlaywright(repository.directory, options.config).configFile;
  const run = artifactsDir ? createRunDirectory(path.resolve(artifactsDir)) : createOutputDirectory(path.resolve(cwd));
  const input = {
    plan: fs.realpathSync(options.plan),
    planHash: planHash(plan),
    profile: options.profile,
    profilesDir,
  };
  return {
    run,
    plan,
    profile,
    repository,
    state: newRunState(run.id, command, { ...input, baseUrl, config, project }),
  };
}

function resumeRun(id: string, options: GenerateOptions): Opened {
  const { run, state } = findRun(options.artifactsDir ?? path.join(options.cwd, '.restitch', 'runs'), id);
  const plan = readPlan(state.input.plan);
  if (planHash(plan) !== state.input.planHash) {
    throw new SetupError(`Cannot go on with run ${id}.`, {
      reason: `${state.input.plan} has changed since it started.`,
      remedy: 'Start a new run.',
    });
  }
  state.input.baseUrl = options.baseUrl ?? state.input.baseUrl;
  const { profile, repository } = openProject({ ...state.input, cwd: options.cwd });
  if (options.command === 'heal') reopenForHeal(state, repository.directory);
  return { run, state, plan, profile, repository };
}

function redactorFor({ plan, profile }: Opened, names: string[]): Redactor {
  const redactor = Redactor.fromEnvironment(process.env, names);
  const secrets = secretsFor(plan, redactor);
  for (const password of [profile.auth?.password, ...plan.setup.map(({ login }) => login?.password)]) {
    if (password) secrets.hidePassword(password);
  }
  return redactor;
}

/** Throws a `SetupError` for what the user must mend first. The run can be resumed after that. */
export async function runGenerate(options: GenerateOptions): Promise<GenerateResult> {
  const { progress = silentProgress } = options;
  assertBaseUrl(options.baseUrl || undefined);
  const opened = options.resume ? resumeRun(options.resume, options) : startRun(options);
  const { run, state, repository } = opened;
  const settings = loadSettings(repository.root);
  const redactor = redactorFor(opened, settings.redact.env);
  const model = await openModel({ settings, env: process.env, redactor, progress, disabled: options.model === false });
  const project = findPlaywright(repository.directory, state.input.config);
  progress.step(`Run ${run.id}`);

  // `state.usage` is what earlier processes and the heal engine spent. The model counts the rest itself.
  const withUsage = (): RunState =>
    model?.usage.turns ? { ...state, usage: addUsage(state.usage, model.usage) } : state;
  const save = (): void => writeJson(path.join(run.path, STATE_FILE), withUsage());
  const sandbox = new Sandbox(repository, state.files);
  let runner: ProjectRunner | undefined;
  try {
    runner = new ProjectRunner(project, sandbox, redactor);
    const context: Context = { ...opened, settings, sandbox, runner, redactor, model, progress, save };
    await runMachine(context);
    return { report: writeReport({ ...context, state: withUsage() }), directory: run.path };
  } finally {
    await runner?.close();
    sandbox.remove();
  }
}
