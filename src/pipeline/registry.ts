import fs from 'node:fs';
import path from 'node:path';
import { SetupError } from '../config/errors.ts';
import { createTempDirectory } from '../workspace/cleanup.ts';
import type { Inspection, StageListing } from './harness/inspect.ts';
import { INSPECTION_FILE, type Problem, toProblem } from './harness/job.ts';
import { launch } from './launch.ts';
import { loadEnvironment, sitesOf } from './project/environment.ts';
import { environmentFiles, findProject, pipelineFiles } from './project/layout.ts';
import { loadPipeline, type Pipeline, type StageReference } from './project/pipeline.ts';
import { createPlan, type Plan } from './project/plan.ts';
import { loadRepositorySettings } from './project/repository-settings.ts';
import { createRedactor } from './secrets.ts';

const LOAD_TIMEOUT_MS = 120_000;

export interface Registry {
  version: 1;
  environments: { name: string; sites: string[] }[];
  pipelines: (Omit<Pipeline, 'stages'> & {
    stages: Pick<StageReference, 'name' | 'stage' | 'resumeBoundary' | 'checks'>[];
  })[];
  stages: StageListing[];
  problems: Problem[];
}

async function inspectStages(project: string, plans: Plan[]): Promise<Inspection> {
  const scratch = createTempDirectory();
  try {
    const options = { scratch: scratch.path, signal: AbortSignal.timeout(LOAD_TIMEOUT_MS) };
    const { output, aborted } = await launch({ kind: 'inspect', project, plans }, options);
    const file = path.join(scratch.path, INSPECTION_FILE);
    const redactor = createRedactor({ secretNames: plans.flatMap((plan) => plan.secretNames) });
    if (!fs.existsSync(file)) {
      throw new SetupError('Cannot load the stages.', {
        reason: aborted ? `It took more than ${LOAD_TIMEOUT_MS / 1000} s.` : redactor.text(output.trim()),
        remedy: 'A stage file should only define its stage when it is imported.',
      });
    }
    const { stages, problems } = JSON.parse(fs.readFileSync(file, 'utf8')) as Inspection;
    return { stages, problems: redactor.value(problems) };
  } finally {
    scratch.remove();
  }
}

/** Lists the project, and validates every pipeline on every environment and site. No session is opened. */
export async function readRegistry(cwd: string): Promise<Registry> {
  const project = findProject(cwd);
  const found: Problem[] = [];
  const ifValid = <T>(read: () => T): T[] => {
    try {
      return [read()];
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      found.push(toProblem(error));
      return [];
    }
  };
  const configs = environmentFiles(project);
  if (configs.size === 0) ifValid(() => loadEnvironment(project));
  const environments = [...configs].flatMap(([name, file]) => ifValid(() => ({ name, sites: sitesOf(file) })));
  const pipelines = [...pipelineFiles(project).keys()].flatMap((id) => ifValid(() => loadPipeline(project, id)));
  const selections = environments.flatMap(({ name, sites }) =>
    [undefined, ...sites].map((site) => ({ env: name, site })),
  );
  const settings = await loadRepositorySettings(project);
  const plans = pipelines.flatMap((pipeline) =>
    selections.flatMap((selection) => ifValid(() => createPlan(project, pipeline, selection, settings))),
  );
  const { stages, problems } = await inspectStages(project, plans);
  return {
    version: 1,
    environments,
    pipelines: pipelines.map((pipeline) => ({
      ...pipeline,
      stages: pipeline.stages.map(({ name, stage, resumeBoundary, checks }) => ({
        name,
        stage,
        resumeBoundary,
        checks,
      })),
    })),
    stages,
    problems: [...new Map([...found, ...problems].map((problem) => [problem.what + problem.reason, problem])).values()],
  };
}
