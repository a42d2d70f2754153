import { createRunDirectory, ensureStateDirectory } from '../report/run-directory.ts';
import { type Progress, silentProgress } from '../runtime/progress.ts';
import { execute } from './execute.ts';
import { readJsonFile } from './project/json-file.ts';
import { findProject, runsDirectory } from './project/layout.ts';
import { loadPipeline } from './project/pipeline.ts';
import { createPlan, initialSummary, type Selection } from './project/plan.ts';
import { loadRepositorySettings } from './project/repository-settings.ts';
import { jsonObjectSchema } from './records.ts';
import type { StoredRun } from './store.ts';

export interface RunOptions extends Selection {
  cwd: string;
  /** May be left out when the project has one pipeline. */
  pipeline?: string;
  /** A JSON file of parameters. `parameters` win over it. */
  parametersFile?: string;
  headed?: boolean;
  progress?: Progress;
  signal?: AbortSignal;
}

/** A failed stage is a result. A project that cannot run throws a SetupError, and leaves no run behind. */
export async function runPipeline(options: RunOptions): Promise<StoredRun> {
  const { progress = silentProgress, parametersFile, headed, signal } = options;
  const project = findProject(options.cwd);
  const pipeline = loadPipeline(project, options.pipeline);
  const fromFile = parametersFile ? readJsonFile(parametersFile, jsonObjectSchema, 'the parameters') : {};
  const parameters = { ...fromFile, ...options.parameters };
  const plan = createPlan(project, pipeline, { ...options, parameters }, await loadRepositorySettings(project));
  if (plan.profileDirectory) ensureStateDirectory(project, 'pipeline');
  const { id, path: directory } = createRunDirectory(runsDirectory(project, pipeline.id));
  progress.step(`Running ${pipeline.id} on ${[plan.config.name, plan.config.site].filter(Boolean).join(', ')}`);
  return execute({ plan, directory, summary: initialSummary(plan, id), context: {} }, { progress, headed, signal });
}
