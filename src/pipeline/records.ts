// What a run stores. The harness imports only the types, so that a run does not load zod again.
import { z } from 'zod';
import { EXECUTORS } from './executor-names.ts';

export const jsonObjectSchema = z.record(z.string(), z.json());

const failureSchema = z.object({
  category: z.enum(['contract', 'locator', 'check', 'timeout', 'environment', 'stage-code', 'interrupted']),
  phase: z.enum(['session', 'input', 'run', 'output', 'checks']),
  message: z.string(),
  /** The first frame in the project, as `file:line:column`. */
  location: z.string().optional(),
  check: z.string().optional(),
  url: z.string().optional(),
  stack: z.string().optional(),
});

const stageRecordSchema = z.object({
  /** The stage's name in this pipeline. */
  name: z.string(),
  stage: z.string(),
  resumeBoundary: z.boolean(),
  /** `carried`: passed in the run that this one resumes. */
  status: z.enum(['pending', 'running', 'passed', 'failed', 'carried']),
  /** From the run's folder. */
  directory: z.string().regex(/^stages\/\d+-[\p{L}\p{N}_-]+$/u),
  durationMs: z.number().optional(),
});

export const summarySchema = z.object({
  version: z.literal(1),
  pipeline: z.string(),
  runId: z.string(),
  executor: z.enum(EXECUTORS),
  env: z.string(),
  site: z.string().optional(),
  browserProfile: z.string().optional(),
  parameters: jsonObjectSchema,
  resumedFrom: z.string().optional(),
  status: z.enum(['running', 'passed', 'failed', 'interrupted']),
  startedAt: z.string(),
  durationMs: z.number().optional(),
  /** Tells a run in progress from one that was killed. */
  owner: z.object({ host: z.string(), pid: z.int().positive(), deadline: z.string() }).optional(),
  stages: z.array(stageRecordSchema),
  failure: failureSchema.optional(),
});

export const runInputSchema = z.object({
  version: z.literal(1),
  pipeline: z.string(),
  dataProfile: z.string().optional(),
  stages: z.record(z.string(), jsonObjectSchema),
});

export type Failure = z.infer<typeof failureSchema>;
export type StageRecord = z.infer<typeof stageRecordSchema>;
export type Summary = z.infer<typeof summarySchema>;
export type RunInput = z.infer<typeof runInputSchema>;
