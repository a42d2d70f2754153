// Which tests the spec declares when no `restitch pipeline` command started Playwright.
import { SetupError } from '../config/errors.ts';
import { HOOK_VARIABLE } from '../hook/protocol.ts';
import { listRunDirectories, newRunId } from '../report/run-directory.ts';
import { howToAllow, isAllowedOrigin } from '../runner/origins.ts';
import type { Run } from './harness/job.ts';
import { pipelineFiles, runsDirectory, WEB_SPEC } from './project/layout.ts';
import { loadPipeline, type Pipeline, readPipelineFile } from './project/pipeline.ts';
import { createPlan, initialSummary, type Plan, type Selection } from './project/plan.ts';
import { loadRepositorySettings, type RepositorySettings } from './project/repository-settings.ts';
import { readSummary } from './store.ts';
import { titleOf } from './title.ts';

const RECENT_RUNS = 100;

export type Replay = { title: string } & ({ run: Omit<Run, 'directory'> } | { refusal: SetupError });

/**
 * Failed runs on other environments are declared only where Restitch picks tests from the spec by id, as `heal` does.
 * A run of the whole suite would otherwise act on every environment that ever failed. Workers run only what was picked.
 */
function picksById(): boolean {
  if (!process.env[HOOK_VARIABLE]) return false;
  const args = process.argv.slice(2);
  const listsTheSpec = args.includes('--list') && args.some((arg) => arg.includes(WEB_SPEC));
  return listsTheSpec || args.includes('--last-failed') || process.env.TEST_WORKER_INDEX !== undefined;
}

function failedPlans(project: string, pipeline: Pipeline, settings: RepositorySettings): Plan[] {
  const plans = new Map<string, Plan>();
  for (const run of listRunDirectories(runsDirectory(project, pipeline.id)).slice(0, RECENT_RUNS)) {
    try {
      const { status, env, site, browserProfile, parameters } = readSummary(run.path);
      const selection: Selection = { env, site, browserProfile, parameters };
      const key = JSON.stringify(selection);
      if (status === 'failed' && !plans.has(key)) plans.set(key, createPlan(project, pipeline, selection, settings));
    } catch (error) {
      // An old run may name a config or a parameter that is gone.
      if (!(error instanceof SetupError)) throw error;
    }
  }
  return [...plans.values()];
}

const replayOf = (plan: Plan): Replay => ({
  title: titleOf(plan),
  run: { plan, summary: initialSummary(plan, newRunId()), context: {} },
});

/** Nobody named this environment just now, so it must be one that Restitch may click in. */
function guardedReplayOf(plan: Plan, { allowedOrigins }: RepositorySettings): Replay {
  const { baseUrl } = plan.config;
  if (!baseUrl || isAllowedOrigin(baseUrl, allowedOrigins)) {
    return replayOf(plan);
  }
  const details = { reason: 'Its stages would act on the app there.', remedy: howToAllow(baseUrl) };
  return { title: titleOf(plan), refusal: new SetupError(`Cannot run ${titleOf(plan)} again.`, details) };
}

function replaysOf(project: string, id: string, file: string, settings: RepositorySettings): Replay[] {
  const replays: Replay[] = [];
  try {
    if (readPipelineFile(file).executor !== 'playwright') return [];
    const pipeline = loadPipeline(project, id);
    if (picksById())
      replays.push(...failedPlans(project, pipeline, settings).map((plan) => guardedReplayOf(plan, settings)));
    replays.push(replayOf(createPlan(project, pipeline, {}, settings)));
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    replays.push({ title: id, refusal: error });
  }
  return replays;
}

/** A pipeline that is not valid becomes a test that fails, so that it does not take the others with it. */
export async function planReplays(project: string): Promise<Replay[]> {
  const settings = await loadRepositorySettings(project);
  const replays = [...pipelineFiles(project)].flatMap(([id, file]) => replaysOf(project, id, file, settings));
  return [...new Map(replays.map((replay) => [replay.title, replay])).values()];
}
