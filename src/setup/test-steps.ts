// The steps that run Playwright's tests, with all that a heal needs to run them the same way.
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { parseTestArguments, splitWords, wordsOfArguments } from '../runner/arguments.ts';
import { OLDEST_MINOR } from '../runner/installation.ts';
import { inFolder } from './launchers.ts';
import { Packages } from './packages.ts';
import { findConfigIn } from './playwright-config.ts';
import { isSafeInArgs } from './safe-args.ts';
import { UNKNOWN } from './shell.ts';
import { traceCommand, type Invocation } from './trace.ts';
import { commandOf, stepsOf, variablesOf, type PlacedStep, type WorkflowStep, type Workflow } from './workflows.ts';

/** One run of Playwright. A step that runs several has one of these for each. */
export interface TestStep extends PlacedStep {
  /** The project's folder from the repository root, and its config from there. Either may hold an expression. */
  directory: string;
  config?: string;
  /** For `playwright test`, without the config. */
  args: string[];
  /** What the step and its scripts set, beyond the job's variables. */
  env: Record<string, string>;
  wrappers: string[];
  /** The variables and arguments whose values only the running shell knows. They are left out above. */
  unknown: string[];
  /** The package allows a Playwright that is too old for Restitch. */
  mayBeTooOld: boolean;
}

/** Where a step's command starts. */
export function startingFolder({ step, job, workflow }: PlacedStep): string {
  const places = step.uses ? [step.with] : [step, job.defaults?.run, workflow.defaults?.run];
  return foldersIn(places.map((place) => place?.['working-directory']).find(Boolean))[0]!;
}

/** The folders in a `working-directory`, from the repository root. */
export const foldersIn = (lines: string = ''): string[] =>
  lines
    .trim()
    .split('\n')
    .map((line) => inFolder('.', line.trim()));

export const wordsIn = (args: string = ''): string[] => splitWords(args) ?? [];

const strategySchema = z.object({
  matrix: z.looseObject({ include: z.array(z.record(z.string(), z.unknown())).catch([]) }),
});

/** The folders that one with a `${{ matrix.name }}` or an `${{ env.NAME }}` stands for, as far as the workflow shows. */
function foldersBehind(folder: string, { job, workflow }: PlacedStep): string[] {
  const [expression, context, name = ''] = /\$\{\{\s*(matrix|env)\.([\w-]+)\s*\}\}/.exec(folder) ?? [];
  if (!expression) return [];
  const { matrix } = strategySchema.safeParse(job.strategy).data ?? {};
  const places = context === 'env' ? [variablesOf(workflow), variablesOf(job)] : [matrix, ...(matrix?.include ?? [])];
  const values = places.flatMap((place) => place?.[name]).filter((value) => typeof value === 'string');
  return values.map((value) =>
    inFolder(
      '.',
      folder.replace(expression, () => value),
    ),
  );
}

/** One heal step can serve several folders only if the tests run the same way in each, and right there. */
function traceInEach(folder: string, folders: string[], trace: (folder: string) => Invocation[]): Invocation[] {
  const [first = [], ...others] = folders.map((one) =>
    trace(one).flatMap((found) => (found.directory === one ? { ...found, directory: folder } : [])),
  );
  return others.every((other) => isDeepStrictEqual(other, first)) ? first : [];
}

function invocationsOf(placed: PlacedStep, packages: Packages, action?: string): Invocation[] {
  const { step, job, workflow } = placed;
  const [own, shared] = [variablesOf(step), { ...variablesOf(workflow), ...variablesOf(job) }];
  const valueOf = (name: string): string | undefined => {
    if (Object.hasOwn(own, name)) return own[name];
    if (Object.hasOwn(shared, name)) return `\${{ env.${name} }}`;
    return name === 'GITHUB_WORKSPACE' ? '${{ github.workspace }}' : undefined;
  };
  const trace = (command: string = '', directory = startingFolder(placed)): Invocation[] => {
    const traceIn = (folder: string): Invocation[] => traceCommand(command, folder, packages, valueOf);
    const found = traceIn(directory);
    return found.length ? found : traceInEach(directory, foldersBehind(directory, placed), traceIn);
  };
  const { run, command, args, config, 'run-directory': runDirectory } = step.with ?? {};
  if (!step.uses) return trace(step.run);
  const ours = commandOf(step, action);
  // Another action that takes a command, to retry it or to give it a display.
  if (!ours) return trace(run ?? command).map((found) => ({ ...found, wrappers: [step.uses!, ...found.wrappers] }));
  if (ours !== 'record') return [];
  const traced = trace(run, runDirectory && inFolder('.', runDirectory));
  const given = [...(config ? ['--config', config] : []), ...wordsIn(args)];
  const wrappers = run ? ['a command that Restitch cannot follow'] : [];
  return traced.length ? traced : [{ directory: startingFolder(placed), env: {}, wrappers, args: given }];
}

/** Playwright also takes a config's folder for it. */
function configFile(root: string, directory: string, given: string | undefined): string | undefined {
  const inside = given && findConfigIn(path.join(root, directory, given));
  const file = given && path.posix.join(given, inside ?? '');
  return file === findConfigIn(path.join(root, directory)) ? undefined : file;
}

function allowsOldPlaywright(packages: Packages, directory: string): boolean {
  const manifests = [packages.around(directory).directory, '.'].map((folder) =>
    packages.text(`${folder}/package.json`),
  );
  return Number(/"(?:@playwright\/test|playwright)":\s*"\D*1\.(\d+)/.exec(manifests.join())?.[1]) < OLDEST_MINOR;
}

function asTestStep(packages: Packages, placed: PlacedStep, { directory, args, env, wrappers }: Invocation): TestStep {
  const parsed = parseTestArguments(args);
  const known = parsed
    .filter(({ flag, value }) => !`${flag}${value}`.includes(UNKNOWN))
    .filter(({ flag, value }) => flag === '--config' || isSafeInArgs(`${flag}${value}`, placed));
  const variables = Object.entries({ ...variablesOf(placed.step), ...env });
  const isKnown = ([, value]: [string, string]): boolean => !value.includes(UNKNOWN);
  return {
    ...placed,
    directory,
    mayBeTooOld: allowsOldPlaywright(packages, directory),
    config: configFile(packages.root, directory, known.findLast(({ flag }) => flag === '--config')?.value),
    args: wordsOfArguments(known.filter(({ flag }) => flag !== '--config')),
    env: Object.fromEntries(variables.filter(isKnown)),
    wrappers,
    unknown: [
      ...(typeof placed.step.env === 'string' ? ["the step's env"] : []),
      ...variables.filter((variable) => !isKnown(variable)).map(([name]) => name),
      ...parsed.filter((argument) => !known.includes(argument)).map(({ flag }) => flag || 'an argument'),
    ],
  };
}

export function findTestSteps(root: string, workflows: Workflow[], action?: string): TestStep[] {
  const packages = new Packages(root);
  return stepsOf(workflows).flatMap((placed) =>
    invocationsOf(placed, packages, action)
      .filter(({ directory }) => !directory.includes(UNKNOWN))
      .map((invocation) => asTestStep(packages, placed, invocation)),
  );
}

/** The heal step that comes after a test step in its job, for the same folder. One for the same config goes first. */
export function healStepAfter({ job, index, directory, config }: TestStep, action?: string): WorkflowStep | undefined {
  const heals = job.steps
    .slice(index + 1)
    .filter(
      (step) => commandOf(step, action) === 'heal' && inFolder('.', step.with?.['working-directory']) === directory,
    );
  return heals.find((step) => step.with?.config === config) ?? heals[0];
}
