import fs from 'node:fs';
import path from 'node:path';
import type { JsonObject } from '../public/types.ts';
import type { RunInput, Summary } from '../records.ts';
import { createRedactor, placeholderNames, withPlaceholders } from '../secrets.ts';
import { type EnvironmentConfig, loadEnvironment } from './environment.ts';
import { buildInput } from './input.ts';
import { assertName } from './layout.ts';
import type { Pipeline } from './pipeline.ts';
import type { RepositorySettings } from './repository-settings.ts';

/** What a person chooses for a run. */
export interface Selection {
  env?: string;
  site?: string;
  browserProfile?: string;
  /** By `key` or `<stage>.key`. */
  parameters?: JsonObject;
}

/** Everything that a run needs, read and validated without running any of the project's code. */
export interface Plan {
  project: string;
  pipeline: Pipeline;
  config: EnvironmentConfig;
  parameters: JsonObject;
  input: RunInput;
  /** Environment variables whose values stay out of the evidence, whatever they are called. */
  secretNames: string[];
  /** A saved login, where there is one. */
  loginFile?: string;
  profileDirectory?: string;
}

export const stateDirectory = (project: string, ...parts: string[]): string =>
  path.join(project, '.restitch', 'pipeline', ...parts);

export const loginFileOf = (project: string, { name, site }: EnvironmentConfig): string =>
  stateDirectory(project, 'auth', site ? `${name}.${site}.json` : `${name}.json`);

export function profileDirectoryOf(project: string, name: string): string {
  assertName('a browser profile', name);
  return stateDirectory(project, 'profiles', name);
}

/** `input` is given when a run resumes another. */
export function createPlan(
  project: string,
  pipeline: Pipeline,
  selection: Selection,
  settings: RepositorySettings,
  input?: RunInput,
): Plan {
  const loaded = loadEnvironment(project, selection.env, selection.site);
  const config = { ...loaded, browserProfile: selection.browserProfile ?? loaded.browserProfile };
  const parameters = selection.parameters ?? {};
  input ??= buildInput(project, pipeline, config.dataProfile, parameters);
  const secretNames = [...settings.secretNames, ...placeholderNames([input.stages, config])];
  const redactor = createRedactor({ secretNames });
  // Settings are not stored, but a stage may type them, and a trace keeps what was typed.
  withPlaceholders({ settings: config.settings ?? {} }, redactor);
  const loginFile = loginFileOf(project, config);
  return {
    project,
    pipeline,
    config,
    parameters: withPlaceholders(parameters, redactor),
    input: { ...input, stages: withPlaceholders(input.stages, redactor) as RunInput['stages'] },
    secretNames,
    loginFile: fs.existsSync(loginFile) ? loginFile : undefined,
    profileDirectory: config.browserProfile && profileDirectoryOf(project, config.browserProfile),
  };
}

export function initialSummary({ pipeline, config, parameters }: Plan, runId: string): Summary {
  return {
    version: 1,
    pipeline: pipeline.id,
    runId,
    executor: pipeline.executor,
    env: config.name,
    site: config.site,
    browserProfile: config.browserProfile,
    parameters,
    status: 'running',
    startedAt: new Date().toISOString(),
    stages: pipeline.stages.map(({ name, stage, resumeBoundary }, index) => ({
      name,
      stage,
      resumeBoundary,
      status: 'pending',
      directory: `stages/${String(index + 1).padStart(2, '0')}-${name.replace(/[^\p{L}\p{N}_]+/gu, '-')}`,
    })),
  };
}
