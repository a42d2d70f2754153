// A misspelt option is refused: `aply: true` or `modle: false` must not pass for the default.
import { z } from 'zod';
import { describeIssues, SetupError } from '../config/errors.ts';
import { MEGABYTE } from '../config/text-file.ts';
import { MAX_PATCH_BYTES } from '../integrity/limits.ts';
import type { CheckOptions, ClassifyOptions, HealOptions, ProgressEvent, RecordOptions } from './types.ts';

const text = z.string().min(1);
const callback = <Callback>(): z.ZodCustom<Callback, Callback> =>
  z.custom<Callback>((value) => typeof value === 'function', 'expected a function');

const common = z.strictObject({
  cwd: text.default('.'),
  signal: z.instanceof(AbortSignal, { error: 'expected an AbortSignal' }).optional(),
  onProgress: callback<(event: ProgressEvent) => void>().optional(),
});
/** An empty list is a search that found nothing, and must not stand for "run the whole suite". */
const results = z.array(text).min(1).optional();

const healOptions = common.extend({
  config: text.optional(),
  results,
  files: z.array(text).min(1).optional(),
  grep: text.optional(),
  project: z.array(z.string()).min(1).optional(),
  baseline: text.optional(),
  base: text.optional(),
  out: text.optional(),
  apply: z.boolean().default(false),
  model: z.boolean().default(true),
});

const recordOptions = common.extend({
  config: text.optional(),
  out: text.optional(),
  args: z.array(z.string()).default([]),
  onOutput: callback<(text: string) => void>().optional(),
});

const classifyOptions = common.extend({ results, base: text.optional() });

const checkOptions = common.extend({
  patch: z
    .string()
    .refine(
      (patch) => Buffer.byteLength(patch) <= MAX_PATCH_BYTES,
      `larger than the limit of ${MAX_PATCH_BYTES / MEGABYTE} MB`,
    ),
});

function parserOf<Given, Parsed>(name: string, schema: z.ZodType<Parsed, Given>): (options: Given) => Parsed {
  return (options) => {
    const parsed = schema.safeParse(options);
    if (parsed.success) return parsed.data;
    throw new SetupError(`The options of ${name}() have a mistake.`, {
      reason: describeIssues(parsed.error),
      remedy: 'docs/reference/library.md in Restitch lists the options.',
    });
  };
}

export const parseHealOptions = parserOf<HealOptions, z.output<typeof healOptions>>('heal', healOptions);
export const parseRecordOptions = parserOf<RecordOptions, z.output<typeof recordOptions>>('record', recordOptions);
export const parseClassifyOptions = parserOf<ClassifyOptions, z.output<typeof classifyOptions>>(
  'classify',
  classifyOptions,
);
export const parseCheckOptions = parserOf<CheckOptions, z.output<typeof checkOptions>>('check', checkOptions);
