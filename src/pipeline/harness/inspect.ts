import { stageFiles } from '../project/layout.ts';
import type { Executor } from '../public/types.ts';
import { placeholderNames } from '../secrets.ts';
import { type InspectTask, type Problem, toProblem } from './job.ts';
import { loadStage, prepareStages } from './stages.ts';

export interface StageListing {
  id: string;
  executor: Executor;
  description?: string;
  /** The names of the checks in each set. */
  checks: Record<string, string[]>;
}

export interface Inspection {
  stages: StageListing[];
  problems: Problem[];
}

/** Loads every stage and holds every plan to its contracts, opening no session. */
export async function inspect({ project, plans }: InspectTask): Promise<Inspection> {
  const { stages, problems }: Inspection = { stages: [], problems: [] };
  const note = (error: unknown): void => void problems.push(toProblem(error));
  for (const [id, file] of stageFiles(project)) {
    await loadStage(id, file).then(({ executor, description, checks = {} }) => {
      const names = Object.entries(checks).map(([set, members]) => [set, Object.keys(members)] as const);
      stages.push({ id, executor, description, checks: Object.fromEntries(names) });
    }, note);
  }
  for (const plan of plans) {
    // Listing a project must not take the credentials of all its environments.
    const hasCredentials = (name: string): boolean =>
      placeholderNames(plan.input.stages[name]).every((variable) => process.env[variable] !== undefined);
    await prepareStages(plan, (_, { name }) => hasCredentials(name)).catch(note);
  }
  return { stages, problems };
}
