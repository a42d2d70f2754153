// Which tests the spec declares when no `restitch pipeline` command started Playwright.
import { createHash } from 'node:crypto';
import { SetupError } from '../config/errors.ts';
import { listRunDirectories, newRunId } from '../report/run-directory.ts';
import type { Run } from './harness/job.ts';
import { loadEnvironment } from './project/environment.ts';
import { pipelineFiles, runsDirectory } from './project/layout.ts';
import { loadPipeline, type Pipeline, readPipelineFile } from './project/pipeline.ts';
import { createPlan, initialSummary, type Plan, type Selection } from './project/plan.ts';
import { readSummary } from './store.ts';

const RECENT_RUNS = 100;

export type Replay = Omit<Run, 'directory'> & { title: string };

function isDefault({ project, config }: Plan): boolean {
  try {
    const { name, site, browserProfile } = loadEnvironment(project);
    return name === config.name && site === config.site && browserProfile === config.browserProfile;
  } catch (error) {
    if (error instanceof SetupError) return false;
    throw error;
  }
}

/** Playwright makes a test's id from its title, so the id in a report says which selection to run again. */
export function titleOf(plan: Plan): string {
  const { pipeline, config, parameters } = plan;
  const hash = createHash('sha256').update(JSON.stringify(parameters)).digest('hex').slice(0, 8);
  const hasParameters = Object.keys(parameters).length > 0;
  if (isDefault(plan) && !hasParameters) return pipeline.id;
  const parts = [config.name, config.site, config.browserProfile && `profile ${config.browserProfile}`];
  return `${pipeline.id} (${[...parts, hasParameters && `parameters ${hash}`].filter(Boolean).join(', ')})`;
}

/**
 * Runs on other environments are declared only where tests are picked by id, as `restitch heal` picks them. Anything
 * else that runs the whole suite would act on every environment that ever failed. Workers run only what was picked.
 */
const picksById = (): boolean =>
  Boolean(process.env.RESTITCH_HOOK) &&
  (process.argv.includes('--last-failed') || process.env.TEST_WORKER_INDEX !== undefined);

function failedPlans(project: string, pipeline: Pipeline): Plan[] {
  const plans = new Map<string, Plan>();
  for (const run of listRunDirectories(runsDirectory(project, pipeline.id)).slice(0, RECENT_RUNS)) {
    try {
      const { status, env, site, browserProfile, parameters } = readSummary(run.path);
      const selection: Selection = { env, site, browserProfile, parameters };
      const key = JSON.stringify(selection);
      if (status === 'failed' && !plans.has(key)) plans.set(key, createPlan(project, pipeline, selection));
    } catch (error) {
      // An old run may name a config or a parameter that is gone.
      if (!(error instanceof SetupError)) throw error;
    }
  }
  return [...plans.values()];
}

export function planReplays(project: string): Replay[] {
  const plans = [...pipelineFiles(project)]
    .filter(([, file]) => readPipelineFile(file).executor === 'playwright')
    .map(([id]) => loadPipeline(project, id))
    .flatMap((pipeline) => [createPlan(project, pipeline, {}), ...(picksById() ? failedPlans(project, pipeline) : [])]);
  return [...new Map(plans.map((plan) => [titleOf(plan), plan]))].map(([title, plan]) => ({
    title,
    plan,
    summary: initialSummary(plan, newRunId()),
    context: {},
  }));
}
