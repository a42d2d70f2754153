// Starting workflow runs, and the fields of a run that history and slash commands need.
import { z } from 'zod';
import { REPO, type GitHub } from './client.ts';
import { isRefusal } from './errors.ts';
import { runSchema, userSchema } from './schemas.ts';

const ACTIONS = `${REPO}/actions`;

export const detailedRunSchema = runSchema.extend({
  name: z.string().nullish(),
  run_number: z.number().optional(),
  display_title: z.string().default(''),
  actor: userSchema.optional(),
  run_started_at: z.string().optional(),
  updated_at: z.string(),
});

export type DetailedRun = z.infer<typeof detailedRunSchema>;

export const getDetailedRun = (github: GitHub, id: number): Promise<DetailedRun> =>
  github.request(`GET ${ACTIONS}/runs/{id}`, { id }, detailedRunSchema);

export const listDetailedRuns = (github: GitHub, headSha: string): Promise<DetailedRun[]> =>
  github.list(`GET ${ACTIONS}/runs`, { head_sha: headSha }, detailedRunSchema, 'workflow_runs');

/** `workflow` is a file name, and `since` a time as GitHub writes it. */
export function listDispatchedRuns(github: GitHub, workflow: string, since: string): Promise<DetailedRun[]> {
  const parameters = { workflow, event: 'workflow_dispatch', created: `>=${since}` };
  return github.list(`GET ${ACTIONS}/workflows/{workflow}/runs`, parameters, detailedRunSchema, 'workflow_runs');
}

export async function rerunFailedJobs(github: GitHub, id: number): Promise<void> {
  await github.request(`POST ${ACTIONS}/runs/{id}/rerun-failed-jobs`, { id }, z.unknown());
}

/** Gives the new run's id, unless the server is one that does not tell. */
export async function dispatchWorkflow(
  github: GitHub,
  { workflow, branch, inputs }: { workflow: string; branch: string; inputs: Record<string, string> },
): Promise<number | undefined> {
  // In full, because a tag can have the branch's name.
  const parameters = { workflow, ref: `refs/heads/${branch}`, inputs };
  const startedSchema = z.object({ workflow_run_id: z.number() }).optional().catch(undefined);
  const route = `POST ${ACTIONS}/workflows/{workflow}/dispatches`;
  try {
    return (await github.request(route, { ...parameters, return_run_details: true }, startedSchema))?.workflow_run_id;
  } catch (error) {
    // An older Enterprise Server refuses the question, and has then started nothing.
    if (!isRefusal(error, 422) || !error.reason.includes('return_run_details')) throw error;
    await github.request(route, parameters, z.unknown());
    return undefined;
  }
}
