// input.json: base stage data, then the data profile, then parameters, with generated values fixed.
import { randomBytes, randomUUID } from 'node:crypto';
import { z } from 'zod';
import { SetupError } from '../../config/errors.ts';
import { isObject, mapStrings, merge } from '../json.ts';
import type { Json, JsonObject } from '../public/types.ts';
import { jsonObjectSchema, type RunInput } from '../records.ts';
import { readJsonFile } from './json-file.ts';
import { dataFiles, listed } from './layout.ts';
import type { Pipeline } from './pipeline.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const MAX_PARAMETER_DEPTH = 32;

const dataSchema = z.object({ profiles: z.record(z.string(), jsonObjectSchema).optional() }).catchall(z.json());

function readData(file: string | undefined): { base: JsonObject; profiles: Map<string, JsonObject> } {
  const { profiles = {}, ...base } = file ? readJsonFile(file, dataSchema, 'the stage data') : {};
  return { base, profiles: new Map(Object.entries(profiles)) };
}

/** A misspelt profile would quietly run on the base data. */
function assertKnownProfile(files: Iterable<string>, dataProfile: string): void {
  const known = new Set<string>();
  for (const file of files) {
    for (const name of readData(file).profiles.keys()) known.add(name);
    if (known.has(dataProfile)) return;
  }
  throw new SetupError(`The config names the data profile "${dataProfile}", which no stage has.`, {
    reason: `The stages' data has: ${listed(known)}.`,
    remedy: 'Correct "dataProfile", or add the profile under "profiles" in a stage\'s .data.json.',
  });
}

/** A command line has only text: it stays text where the data has text, and is read as JSON elsewhere. */
function typedLike(old: Json | undefined, value: Json): Json {
  if (typeof value !== 'string' || typeof old === 'string') return value;
  try {
    return JSON.parse(value) as Json;
  } catch {
    return value;
  }
}

function withValue(data: JsonObject, keys: string[], value: Json): JsonObject {
  const old = keys.reduce<Json | undefined>((item, key) => (isObject(item) ? item[key] : undefined), data);
  return merge(data, keys.reduceRight<Json>((item, key) => ({ [key]: item }), typedLike(old, value)) as JsonObject);
}

/** `key` reaches every stage whose data has it, and `<stage>.key` one stage. Dots go deeper. */
function applyParameter(stages: Map<string, JsonObject>, parameter: string, value: Json): void {
  const [first = '', ...rest] = parameter.split('.');
  const forOne = stages.has(first) && rest.length > 0;
  const targets = [...stages].filter(([name, data]) => (forOne ? name === first : Object.hasOwn(data, first)));
  if (targets.length === 0 || rest.length > MAX_PARAMETER_DEPTH) {
    throw new SetupError(`No stage takes the parameter "${parameter}".`, {
      reason: `The stages' data has: ${listed(new Set([...stages.values()].flatMap(Object.keys)))}.`,
      remedy: `Correct the name, or write <stage>.<key> to add a key to one of: ${listed(stages.keys())}.`,
    });
  }
  for (const [name, data] of targets) stages.set(name, withValue(data, forOne ? rest : [first, ...rest], value));
}

/** One generator serves a run, so that `{{unique}}` is the same in every stage. */
function createGenerator(): (text: string, where: string) => string {
  const now = Date.now();
  const fixed = new Map([
    ['unique', randomBytes(4).toString('hex')],
    ['uuid', randomUUID()],
    ['timestamp', new Date(now).toISOString()],
  ]);
  return (text, where) =>
    text.replace(/\\?\{\{([^{}]*)\}\}/g, (token, inner: string) => {
      if (token.startsWith('\\')) return token.slice(1);
      const name = inner.replace(/\s/g, '').toLowerCase();
      const date = /^date([+-]\d{1,5})?$/.exec(name);
      const value = date ? new Date(now + Number(date[1] ?? 0) * DAY_MS).toISOString().slice(0, 10) : fixed.get(name);
      if (value !== undefined) return value;
      throw new SetupError(`Cannot generate ${token} for ${where}.`, {
        reason: 'The generated values are {{unique}}, {{uuid}}, {{timestamp}}, {{date}} and {{date+N}}.',
        remedy: 'Correct the name, or put a backslash before it to keep it as text.',
      });
    });
}

export function buildInput(
  project: string,
  pipeline: Pipeline,
  dataProfile: string | undefined,
  parameters: JsonObject,
): RunInput {
  const files = dataFiles(project);
  if (dataProfile !== undefined) assertKnownProfile(files.values(), dataProfile);
  const stages = new Map(
    pipeline.stages.map(({ name, stage, data }) => {
      const { base, profiles } = readData(files.get(stage));
      return [name, merge(merge(base, data), profiles.get(dataProfile ?? '') ?? {})];
    }),
  );
  for (const [parameter, value] of Object.entries(parameters)) applyParameter(stages, parameter, value);
  const generate = createGenerator();
  const fixed = mapStrings(Object.fromEntries(stages), (text, keys) => generate(text, keys.join('.')));
  return { version: 1, pipeline: pipeline.id, dataProfile, stages: fixed as RunInput['stages'] };
}
