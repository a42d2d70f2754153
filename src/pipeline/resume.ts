import path from 'node:path';
import { SetupError } from '../config/errors.ts';
import { createRunDirectory } from '../report/run-directory.ts';
import { silentProgress } from '../runtime/progress.ts';
import { writeJson } from '../runtime/write-file.ts';
import { carriedOutputs } from './boundary.ts';
import { execute } from './execute.ts';
import { findProject, listed, runsDirectory } from './project/layout.ts';
import { loadPipeline, type Pipeline } from './project/pipeline.ts';
import { createPlan, initialSummary, type Plan } from './project/plan.ts';
import { loadRepositorySettings } from './project/repository-settings.ts';
import type { JsonObject } from './public/types.ts';
import type { Summary } from './records.ts';
import type { RunOptions } from './run.ts';
import { findRun, readInput, type RunChoice, type StoredRun } from './store.ts';

export type ResumeOptions = RunChoice & Pick<RunOptions, 'headed' | 'progress' | 'signal'>;

function assertResumable({ runId, status, owner }: Summary): void {
  if (status === 'passed') {
    throw new SetupError(`There is nothing to resume in run ${runId}.`, {
      reason: 'It passed.',
      remedy: 'Start a new one with `restitch pipeline run`, or name an earlier one with --run-id.',
    });
  }
  if (status === 'running') {
    throw new SetupError(`Cannot resume run ${runId}.`, {
      reason: `It is still running, as process ${owner?.pid}.`,
      remedy: 'Wait for it, or stop it.',
    });
  }
}

function assertSameStages(summary: Summary, pipeline: Pipeline): void {
  const [was, now] = [summary, pipeline].map(({ stages }) =>
    listed(stages.map(({ name, stage }) => (name === stage ? name : `${stage} as ${name}`))),
  );
  if (was === now) return;
  throw new SetupError(`Cannot resume run ${summary.runId}: the pipeline's stages have changed.`, {
    reason: `The run had: ${was}. The pipeline has: ${now}.`,
    remedy: 'Start a new run with `restitch pipeline run`.',
  });
}

/** A run on no site must not go on at a default site that the config has gained since. */
function assertSameSite({ runId, site }: Summary, { config }: Plan): void {
  if (config.site === site) return;
  throw new SetupError(`Cannot resume run ${runId} on the site "${config.site}".`, {
    reason: `It ran on no site, and config/${config.name}.json now has a "defaultSite".`,
    remedy: 'Start a new run with `restitch pipeline run`.',
  });
}

/** Starts a new run at a boundary of an old one, with that run's input and the context that it had there. */
export async function resumePipeline(options: ResumeOptions): Promise<StoredRun> {
  const { progress = silentProgress, headed, signal } = options;
  const project = findProject(options.cwd);
  const old = findRun(project, options);
  assertResumable(old.summary);
  const pipeline = loadPipeline(project, old.summary.pipeline);
  assertSameStages(old.summary, pipeline);
  const plan = createPlan(
    project,
    pipeline,
    old.summary,
    await loadRepositorySettings(project),
    readInput(old.directory),
  );
  assertSameSite(old.summary, plan);
  const outputs = carriedOutputs(old, pipeline.stages);
  const start = outputs.length;

  const { id, path: directory } = createRunDirectory(runsDirectory(project, pipeline.id));
  const summary = { ...initialSummary(plan, id), resumedFrom: old.summary.runId };
  // Copied, so that this run can be resumed in its turn after the old one is deleted.
  for (const [index, record] of summary.stages.slice(0, start).entries()) {
    record.status = 'carried';
    writeJson(path.join(directory, record.directory, 'output.json'), outputs[index]);
  }
  const context = Object.fromEntries(outputs.flatMap((output) => Object.entries(output))) as JsonObject;
  progress.step(`Resuming ${pipeline.id} at ${summary.stages[start]?.name}`);
  return execute({ plan, directory, summary, context }, { progress, headed, signal });
}
