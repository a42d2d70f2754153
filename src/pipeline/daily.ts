import path from 'node:path';
import { describeError, SetupError } from '../config/errors.ts';
import { createRunDirectory } from '../report/run-directory.ts';
import { silentProgress } from '../runtime/progress.ts';
import { writeFileAtomically, writeJson } from '../runtime/write-file.ts';
import { relativeTo } from '../workspace/git.ts';
import { type Outcome, outcomeOf, renderOutcomes } from './outcome.ts';
import { loadEnvironment } from './project/environment.ts';
import { findProject, pipelineFiles } from './project/layout.ts';
import { readPipelineFile } from './project/pipeline.ts';
import { type RunOptions, runPipeline } from './run.ts';

export type DailyOptions = Pick<RunOptions, 'cwd' | 'env' | 'site' | 'progress' | 'signal'>;

export interface DailyResult {
  version: 1;
  status: 'passed' | 'failed';
  /** Holds this record as summary.json, and as summary.md. */
  directory: string;
  pipelines: Outcome[];
}

/** A file that cannot be read may have been marked, so it counts: its failure must not go unseen. */
function isDaily(file: string): boolean {
  try {
    return readPipelineFile(file).daily;
  } catch {
    return true;
  }
}

/** Runs every pipeline marked `daily`, one after another. One that fails or cannot start does not stop the rest. */
export async function runDaily(options: DailyOptions): Promise<DailyResult> {
  const { progress = silentProgress, env, site, signal } = options;
  const project = findProject(options.cwd);
  loadEnvironment(project, env, site); // A bad config is one error, not one for each pipeline.
  const ids = [...pipelineFiles(project)].filter(([, file]) => isDaily(file)).map(([id]) => id);
  if (ids.length === 0) {
    throw new SetupError('No pipeline is marked for the daily run.', {
      reason: 'Running nothing would look like a pass.',
      remedy: 'Add "daily": true to a file in pipelines/.',
    });
  }
  const pipelines: Outcome[] = [];
  for (const pipeline of ids) {
    try {
      signal?.throwIfAborted();
      const run = await runPipeline({ cwd: project, pipeline, env, site, progress, signal });
      pipelines.push(outcomeOf({ ...run, directory: relativeTo(project, run.directory) }));
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      progress.warn(error.message);
      pipelines.push({ pipeline, status: 'refused', message: describeError(error) });
    }
  }
  const status = pipelines.every((outcome) => outcome.status === 'passed') ? 'passed' : 'failed';
  const directory = createRunDirectory(path.join(project, 'artifacts', 'daily')).path;
  const summary = { version: 1, status, pipelines } as const;
  writeJson(path.join(directory, 'summary.json'), summary);
  writeFileAtomically(path.join(directory, 'summary.md'), renderOutcomes(pipelines));
  return { ...summary, directory };
}
