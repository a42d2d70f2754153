import { z } from 'zod';
import { SetupError } from '../../config/errors.ts';
import { EXECUTORS } from '../executor-names.ts';
import type { Executor, JsonObject } from '../public/types.ts';
import { jsonObjectSchema } from '../records.ts';
import { nameSchema } from './environment.ts';
import { readJsonFile } from './json-file.ts';
import { assertName, choose, listed, pipelineFiles, stageFiles } from './layout.ts';

const MAX_STAGES = 500;
const timeoutSchema = z.number().positive().max(3600);

const referenceSchema = z.strictObject({
  stage: z.string(),
  as: nameSchema.optional(),
  resumeBoundary: z.boolean().default(false),
  checks: z.array(z.string()).optional(),
  data: jsonObjectSchema
    .refine((data) => !('profiles' in data), 'put "profiles" in the stage\'s .data.json')
    .default({}),
  timeoutSeconds: timeoutSchema.optional(),
});

const pipelineSchema = z.strictObject({
  version: z.literal(1).optional(),
  description: z.string().optional(),
  executor: z.enum(EXECUTORS),
  daily: z.boolean().default(false),
  stageTimeoutSeconds: timeoutSchema.default(120),
  stages: z
    .array(z.preprocess((item) => (typeof item === 'string' ? { stage: item } : item), referenceSchema))
    .min(1)
    .max(MAX_STAGES),
});

export interface StageReference {
  /** Unique in the pipeline: the stage's id, or `as`. */
  name: string;
  stage: string;
  file: string;
  resumeBoundary: boolean;
  checks?: string[];
  data: JsonObject;
  timeoutMs: number;
}

export interface Pipeline {
  id: string;
  description?: string;
  executor: Executor;
  daily: boolean;
  stages: StageReference[];
}

type PipelineFile = z.infer<typeof pipelineSchema>;

export const readPipelineFile = (file: string): PipelineFile => readJsonFile(file, pipelineSchema, 'the pipeline');

export function loadPipeline(project: string, name?: string): Pipeline {
  const [id, file] = choose('pipeline', name, pipelineFiles(project), 'Name a file in pipelines/, without .json.');
  assertName('a pipeline', id);
  return resolvePipeline(project, id, readPipelineFile(file));
}

/** A pipeline that exists for one command, such as a login. */
export function singleStagePipeline(project: string, id: string, stage: string): Pipeline {
  return resolvePipeline(project, id, pipelineSchema.parse({ executor: 'playwright', stages: [stage] }));
}

function resolvePipeline(project: string, id: string, definition: PipelineFile): Pipeline {
  const { description, executor, daily, stageTimeoutSeconds } = definition;
  const files = stageFiles(project);
  const names = new Set<string>();
  const stages = definition.stages.map(({ as, timeoutSeconds, ...reference }): StageReference => {
    const file = files.get(reference.stage);
    if (!file) {
      throw new SetupError(`The pipeline "${id}" uses an unknown stage, "${reference.stage}".`, {
        reason: `The project has: ${listed(files.keys())}.`,
        remedy: `Correct the name, or create stages/${reference.stage}.ts.`,
      });
    }
    const name = as ?? reference.stage;
    if (names.has(name)) {
      throw new SetupError(`The pipeline "${id}" has two stages named "${name}".`, {
        reason: 'Input and evidence are kept by name.',
        remedy: 'Give one of them another name with "as".',
      });
    }
    names.add(name);
    return { ...reference, name, file, timeoutMs: (timeoutSeconds ?? stageTimeoutSeconds) * 1000 };
  });
  return { id, description, executor, daily, stages };
}
