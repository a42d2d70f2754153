import { posix } from 'node:path';
import { escapePath } from 'tinyglobby';
import type { Settings } from '../config/settings.ts';
import type { Model } from '../model/model.ts';
import type { Redactor } from '../redaction/redact.ts';
import type { RunDirectory } from '../report/run-directory.ts';
import type { Progress } from '../runtime/progress.ts';
import type { Repository } from '../workspace/git.ts';
import { extractContracts, type Contract } from './contracts.ts';
import type { Plan } from './plan/plan.ts';
import type { Profile } from './profile.ts';
import type { ProjectRunner } from './project-runner.ts';
import type { Gate, Layout, Problem, RunState } from './run-record.ts';
import type { Sandbox } from './sandbox.ts';

/** What every state works with. Only `state` outlives the process. */
export interface Context {
  state: RunState;
  run: RunDirectory;
  repository: Repository;
  settings: Settings;
  plan: Plan;
  profile: Profile;
  sandbox: Sandbox;
  runner: ProjectRunner;
  redactor: Redactor;
  model: Model | undefined;
  progress: Progress;
  /** Playwright's JSON report of the spec's latest run in this process. It is not redacted, so it is never saved. */
  lastReport?: string;
  save(): void;
}

/** For every state after the first, which chooses it. */
export const layoutOf = ({ state }: Context): Layout => state.layout!;

/** The app's address as the command or the profile gives it. It may hold `${NAME}`. */
export const givenBaseUrl = ({ state, profile }: Context): string | undefined =>
  state.input.baseUrl ?? profile.base_url;

export function contractsOf(context: Context): Contract[] {
  const { sandbox } = context;
  const files = sandbox.list(posix.join(escapePath(layoutOf(context).pageObjectDir), '**/*.{ts,js,mts,mjs}'));
  return files.flatMap((file) => extractContracts(file, sandbox.read(file) ?? ''));
}

export function recordGates({ state, progress }: Context, gates: Gate[]): void {
  state.gates = [...state.gates.filter((old) => !gates.some(({ name }) => name === old.name)), ...gates];
  for (const { name, status } of gates) progress.info(`${name}: ${status.replace('-', ' ')}`);
}

export function fail({ state }: Context, ...problems: Problem[]): 'failed' {
  state.problems.push(...problems);
  return 'failed';
}
