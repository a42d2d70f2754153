// A repository's GitHub workflows, as far as `init` and `doctor` need to understand them.
import fs from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { z } from 'zod';
import { SetupError } from '../config/errors.ts';
import { MEGABYTE, readTextFile } from '../config/text-file.ts';
import { parseYaml } from '../config/yaml.ts';

/** YAML reads `true` and `3` as other types, and a key with no value as null. */
const text = z.preprocess((value) => value ?? undefined, z.coerce.string().optional()).optional();
const defaultsSchema = z.object({ run: z.object({ 'working-directory': text }).nullish() }).nullish();
const permissionsSchema = z.union([z.string(), z.record(z.string(), z.string())]).nullish();

const stepSchema = z.object({
  if: text,
  uses: text,
  run: text,
  'working-directory': text,
  'continue-on-error': z.unknown().optional(),
  with: z.record(z.string(), text).nullish(),
});

const jobSchema = z.object({
  uses: text,
  permissions: permissionsSchema,
  defaults: defaultsSchema,
  steps: z.array(stepSchema).default([]),
});

const workflowSchema = z.object({
  name: text,
  on: z.unknown().optional(),
  permissions: permissionsSchema,
  defaults: defaultsSchema,
  jobs: z.record(z.string(), jobSchema).default({}),
});

export type Step = z.infer<typeof stepSchema>;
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
  step: Step;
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
export function commandOf({ uses = '', with: inputs }: Step, action?: string): string | undefined {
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

const manifestSchema = z.object({ scripts: z.record(z.string(), z.string()).default({}) });
const RUNS_PLAYWRIGHT = /\bplaywright(?:@\S+)?\s+test\b.*/;
const RUNS_SCRIPT = /\b(?:npm|pnpm|yarn|bun)\s+(?:run(?:-script)?\s+)?([\w:.-]+)(.*)/g;

function scriptsIn(directory: string): Map<string, string> {
  const file = path.join(directory, 'package.json');
  if (!fs.existsSync(file)) return new Map();
  const source = readTextFile(file, { what: 'the package', maxBytes: MEGABYTE });
  return new Map(Object.entries(parseYaml(source, manifestSchema, { file, remedy: 'Mend it.' }).scripts));
}

/** The `playwright test` line that a shell command comes to, through package scripts. */
function playwrightLine(command: string, scripts: Map<string, string>, seen: Set<string>): string | undefined {
  const direct = RUNS_PLAYWRIGHT.exec(command)?.[0];
  if (direct) return direct;
  for (const [, name = '', rest] of command.matchAll(RUNS_SCRIPT)) {
    if (seen.has(name)) continue;
    const line = playwrightLine(`${scripts.get(name) ?? ''} ${rest}`, scripts, seen.add(name));
    if (line) return line;
  }
  return undefined;
}

export interface TestStep extends PlacedStep {
  /** The project's folder from the repository root, and its config from there. Either may hold an expression. */
  directory: string;
  config?: string;
  /** The `playwright test` command line. */
  line: string;
}

function asTestStep(root: string, placed: PlacedStep, action?: string): TestStep | undefined {
  const { step, job, workflow } = placed;
  if (commandOf(step, action) === 'record') {
    const { 'working-directory': directory = '.', config, args = '' } = step.with ?? {};
    return { ...placed, directory, config, line: `playwright test ${args}` };
  }
  const command = (step.run ?? '').replace(/^\s*#.*/gm, '').replace(/\\\r?\n/g, ' ');
  const start = [step, job.defaults?.run, workflow.defaults?.run]
    .map((place) => place?.['working-directory'])
    .find(Boolean);
  const directory = path.posix.join(start ?? '.', /(?:^|&&)\s*cd\s+([\w./-]+)/m.exec(command)?.[1] ?? '.');
  const line = playwrightLine(command, scriptsIn(path.join(root, directory)), new Set());
  const config = /\s(?:--config[= ]|-c )\s*["']?((?:\$\{\{.*?\}\}|[^\s"'])+)/.exec(line ?? '')?.[1];
  return line ? { ...placed, directory, config, line } : undefined;
}

/** The steps that run Playwright's tests. */
export const findTestSteps = (root: string, workflows: Workflow[], action?: string): TestStep[] =>
  stepsOf(workflows).flatMap((placed) => asTestStep(root, placed, action) ?? []);

/** The heal step that comes after a test step in its job, for the same folder. */
export function healStepAfter({ job, index, directory }: TestStep, action?: string): Step | undefined {
  const isHere = (step: Step): boolean =>
    path.posix.relative(step.with?.['working-directory'] ?? '.', directory) === '';
  return job.steps.slice(index + 1).find((step) => commandOf(step, action) === 'heal' && isHere(step));
}
