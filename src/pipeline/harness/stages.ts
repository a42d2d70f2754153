// Loads the project's stage modules and refuses whatever can be known to be wrong before a session opens.
import { pathToFileURL } from 'node:url';
import { codeOf, messageOf, SetupError } from '../../config/errors.ts';
import { EXECUTORS } from '../executor-names.ts';
import { isObject } from '../json.ts';
import { listed } from '../project/layout.ts';
import type { Pipeline, StageReference } from '../project/pipeline.ts';
import type { Plan } from '../project/plan.ts';
import type { Check, Executor, Stage } from '../public/types.ts';
import { resolveSecrets } from '../secrets.ts';
import { enforce, isSchema } from './contract.ts';

const STAGE_KEYS = ['executor', 'description', 'contract', 'run', 'checks'];
const CONTRACT_KEYS = ['input', 'output', 'context'] as const;
const DEFAULT_CHECK_SET = 'default';

export type AnyStage = Stage<Executor, unknown, unknown>;

export interface SelectedCheck {
  set: string;
  name: string;
  check: Check<never>;
}

export interface PreparedStage {
  reference: StageReference;
  definition: AnyStage;
  checks: SelectedCheck[];
  input: unknown;
}

export async function importDefault(file: string, what: string): Promise<unknown> {
  try {
    return ((await import(pathToFileURL(file).href)) as { default?: unknown }).default;
  } catch (cause) {
    const remedy = codeOf(cause)?.endsWith('MODULE_NOT_FOUND')
      ? 'Check the path that it names, and run `npm install` in the project.'
      : `Correct ${file}.`;
    throw new SetupError(`Cannot load ${what}.`, { reason: messageOf(cause), remedy, cause });
  }
}

/** Stages run without a type check, and a misspelt `checks` would let every run pass. */
function unknownKey(object: object, known: readonly string[]): string | undefined {
  const key = Object.keys(object).find((name) => !known.includes(name));
  return key && `"${key}" is not one of ${listed(known)}.`;
}

function faultOf(stage: Partial<AnyStage> | undefined): string | undefined {
  if (!isObject(stage as unknown) || !stage) return 'It has no default export of defineStage({ … }).';
  if (!EXECUTORS.some((name) => name === stage.executor)) return `"executor" must be one of ${listed(EXECUTORS)}.`;
  for (const part of CONTRACT_KEYS) {
    const schema = stage.contract?.[part];
    if (isSchema(schema) || (part === 'context' && schema === undefined)) continue;
    return `"contract.${part}" must be a Standard Schema, such as z.object({ … }).`;
  }
  if (typeof stage.run !== 'function') return '"run" must be a function.';
  if (!isObject((stage.checks ?? {}) as unknown)) return '"checks" must be an object of check sets.';
  const [badSet] =
    Object.entries(stage.checks ?? {}).find(
      ([, set]) => !isObject(set as unknown) || Object.values(set).some((check) => typeof check !== 'function'),
    ) ?? [];
  if (badSet) return `The check set "${badSet}" must be an object of named functions.`;
  return unknownKey(stage, STAGE_KEYS) ?? unknownKey(stage.contract ?? {}, CONTRACT_KEYS);
}

export async function loadStage(id: string, file: string): Promise<AnyStage> {
  const stage = (await importDefault(file, `the stage "${id}"`)) as AnyStage;
  const reason = faultOf(stage);
  if (!reason) return stage;
  const remedy = `Correct ${file}. If it is shared code, start its name with _.`;
  throw new SetupError(`The stage "${id}" is not valid.`, { reason, remedy });
}

function selectChecks(pipeline: Pipeline, reference: StageReference, definition: AnyStage): SelectedCheck[] {
  const sets = new Map(Object.entries(definition.checks ?? {}));
  const wanted = reference.checks ?? (sets.has(DEFAULT_CHECK_SET) ? [DEFAULT_CHECK_SET] : []);
  return [...new Set(wanted)].flatMap((set) => {
    const checks = sets.get(set);
    if (checks) return Object.entries(checks).map(([name, check]) => ({ set, name, check }));
    throw new SetupError(`The pipeline "${pipeline.id}" selects an unknown check set, "${set}".`, {
      reason: `The stage "${reference.stage}" has: ${listed(sets.keys())}.`,
      remedy: `Correct "checks" in pipelines/${pipeline.id}.json.`,
    });
  });
}

async function parseInput({ input }: Plan, { name, stage }: StageReference, definition: AnyStage): Promise<unknown> {
  const data = resolveSecrets(input.stages[name] ?? {});
  try {
    return await enforce(definition.contract.input, data, 'input');
  } catch (cause) {
    throw new SetupError(`The stage "${name}" cannot take its input.`, {
      reason: messageOf(cause),
      remedy: `Correct stages/${stage}.data.json, the parameters or the contract.`,
      cause,
    });
  }
}

/** `needsInput` is false for stages that will not run, whose credentials need not be set. */
export async function prepareStages(
  plan: Plan,
  needsInput: (index: number, reference: StageReference) => boolean = () => true,
): Promise<PreparedStage[]> {
  const { pipeline } = plan;
  const prepared: PreparedStage[] = [];
  // Loading is mostly waiting for the loader's thread. Faults are still named in the pipeline's order, below.
  await Promise.allSettled(pipeline.stages.map(({ stage, file }) => loadStage(stage, file)));
  for (const [index, reference] of pipeline.stages.entries()) {
    const definition = await loadStage(reference.stage, reference.file);
    if (definition.executor !== pipeline.executor) {
      throw new SetupError(`The pipeline "${pipeline.id}" mixes executors.`, {
        reason: `It runs on ${pipeline.executor}, and the stage "${reference.stage}" is for ${definition.executor}.`,
        remedy: 'Keep one executor in each pipeline.',
      });
    }
    const checks = selectChecks(pipeline, reference, definition);
    const input = needsInput(index, reference) ? await parseInput(plan, reference, definition) : undefined;
    prepared.push({ reference, definition, checks, input });
  }
  return prepared;
}
