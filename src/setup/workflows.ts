// A repository's GitHub workflows, as far as `init` and `doctor` need to understand them.
import path from 'node:path';
import picomatch from 'picomatch';
import { globSync } from 'tinyglobby';
import { z } from 'zod';
import { SetupError } from '../config/errors.ts';
import { MEGABYTE, readTextFile } from '../config/text-file.ts';
import { parseYaml } from '../config/yaml.ts';

/** YAML reads `true` and `3` as other types, and a key with no value as null. */
const text = z.preprocess((value) => value ?? undefined, z.coerce.string().optional()).optional();
const defaultsSchema = z.object({ run: z.object({ 'working-directory': text, shell: text }).nullish() }).nullish();
const permissionsSchema = z.union([z.string(), z.record(z.string(), z.string())]).nullish();
/** One expression may stand for all the variables. */
const envSchema = z.union([z.string(), z.record(z.string(), text)]).nullish();

const stepSchema = z.object({
  id: text,
  env: envSchema,
  shell: text,
  if: text,
  uses: text,
  run: text,
  'working-directory': text,
  'continue-on-error': z.unknown().optional(),
  with: z.record(z.string(), text).nullish(),
});

const jobSchema = z.object({
  env: envSchema,
  'runs-on': z.unknown().optional(),
  strategy: z.unknown().optional(),
  container: z.unknown().optional(),
  uses: text,
  permissions: permissionsSchema,
  defaults: defaultsSchema,
  steps: z.array(stepSchema).default([]),
});

const workflowSchema = z.object({
  name: text,
  env: envSchema,
  on: z.unknown().optional(),
  permissions: permissionsSchema,
  defaults: defaultsSchema,
  jobs: z.record(z.string(), jobSchema).default({}),
});

export type WorkflowStep = z.infer<typeof stepSchema>;
export type Workflow = z.infer<typeof workflowSchema> & {
  /** From the repository root. */
  file: string;
};

/** A step, with where it stands. */
export interface PlacedStep {
  workflow: Workflow;
  jobId: string;
  job: z.infer<typeof jobSchema>;
  index: number;
  step: WorkflowStep;
}

/** One workflow with a mistake does not hide the others. */
export function readWorkflows(root: string): { workflows: Workflow[]; mistakes: SetupError[] } {
  const workflows: Workflow[] = [];
  const mistakes: SetupError[] = [];
  for (const file of globSync('.github/workflows/*.{yml,yaml}', { cwd: root, dot: true }).sort()) {
    try {
      const source = readTextFile(path.join(root, file), { what: 'the workflow', maxBytes: MEGABYTE });
      workflows.push({ ...parseYaml(source, workflowSchema, { file, remedy: 'Mend it, and try again.' }), file });
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      mistakes.push(error);
    }
  }
  return { workflows, mistakes };
}

export const stepsOf = (workflows: Workflow[]): PlacedStep[] =>
  workflows.flatMap((workflow) =>
    Object.entries(workflow.jobs).flatMap(([jobId, job]) =>
      job.steps.map((step, index) => ({ workflow, jobId, job, index, step })),
    ),
  );

/** The Restitch command that a step runs. `action` is a copy of the Action that may go by another name. */
export function commandOf({ uses = '', with: inputs }: WorkflowStep, action?: string): string | undefined {
  const isOurs = /(^|\/)restitch[\w-]*\/?(@|$)/i.test(uses) || uses.split('@')[0] === action?.split('@')[0];
  return isOurs ? (inputs?.command ?? 'heal').toLowerCase() : undefined;
}

/** The names under which `workflow_run` knows a workflow: its own, and those of the workflows that call it. */
export function namesOf(workflow: Workflow, all: Workflow[]): string[] {
  const callers = all.filter(({ jobs }) => Object.values(jobs).some(({ uses }) => uses === `./${workflow.file}`));
  return [workflow, ...callers].map(({ name, file }) => name ?? file);
}

/** The workflows that this one follows with `workflow_run`. */
function followedBy({ on }: Workflow): string[] {
  const trigger = z.object({ workflow_run: z.object({ workflows: z.union([z.string(), z.array(z.string())]) }) });
  return [trigger.safeParse(on).data?.workflow_run.workflows ?? []].flat();
}

/** Whether `publisher` reads the reports of `tested`. GitHub takes a backslash before a pattern character. */
export function isPublishedBy(tested: Workflow, publisher: Workflow, all: Workflow[]): boolean {
  const followed = followedBy(publisher).map((name) => name.replace(/\\(.)/g, '$1'));
  return tested === publisher || namesOf(tested, all).some((name) => followed.includes(name));
}

export const nameOf = ({ workflow, jobId }: PlacedStep): string => `The job "${jobId}" in ${workflow.file}`;

/** The variables that a workflow, a job or a step lists. */
export const variablesOf = ({ env }: { env?: z.infer<typeof envSchema> }): Record<string, string> =>
  Object.fromEntries(
    Object.entries(typeof env === 'string' ? {} : (env ?? {})).map(([name, value]) => [name, value ?? '']),
  );

export const eventsOf = ({ on }: Workflow): string[] =>
  typeof on === 'string' ? [on] : Array.isArray(on) ? on.map(String) : Object.keys(on ?? {});

const patterns = z.union([z.string(), z.array(z.coerce.string())]).optional();
const pushSchema = z.object({ push: z.object({ branches: patterns, 'branches-ignore': patterns, tags: patterns }) });

/** Whether it runs on that branch by itself. A workflow that others call is taken to. */
export function runsOnBranch(workflow: Workflow, branch: string): boolean {
  const events = eventsOf(workflow);
  if (events.includes('schedule') || events.includes('workflow_call')) return true;
  const { branches, 'branches-ignore': ignored, tags } = pushSchema.safeParse(workflow.on).data?.push ?? {};
  const lists = (some: string | string[]): boolean => picomatch.isMatch(branch, [some].flat().filter(Boolean));
  return events.includes('push') && (branches ? lists(branches) : ignored ? !lists(ignored) : !tags);
}
