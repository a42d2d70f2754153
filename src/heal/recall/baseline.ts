// A baseline on disk: gzipped JSON, one file for each recording. A folder of them reads as their union.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { globSync } from 'tinyglobby';
import { z } from 'zod';
import { messageOf, SetupError } from '../../config/errors.ts';
import { MEGABYTE } from '../../config/text-file.ts';
import type { Chain } from '../../locator/chain.ts';
import { effectSchema } from '../../observed/effect.ts';
import { fingerprintSchema } from '../../observed/snapshot.ts';
import { listRunDirectories, newRunId } from '../../report/run-directory.ts';
import { parseStored } from '../../report/stored.ts';
import { writeFileAtomically } from '../../runtime/write-file.ts';

export const BASELINE_VERSION = 1;
const MAX_UNPACKED_BYTES = 400 * MEGABYTE;
const LOCAL_RECORDINGS = 10;

/** By a digest of each name, how often it stands in the app's code. */
const countsSchema = z.record(z.string(), z.int());

const recordedUseSchema = z.object({
  locator: z.string(),
  /** An index in the baseline's list, which tests share. */
  fingerprint: z.int().min(0),
  /** Playwright's call, and how often the test had made it on this locator before. */
  method: z.string().optional(),
  ordinal: z.int().optional(),
  /** How long the call waited for its element. */
  waitedMs: z.number().min(0).optional(),
  effect: effectSchema.optional(),
  /** What the page sent by itself, or for the step before. */
  background: effectSchema.shape.requests.optional(),
  /** The locator's names in the scripts and styles that the page had loaded. */
  code: z.object({ digest: z.string(), counts: countsSchema }).optional(),
});

const recordedTestSchema = z.object({
  /** From the repository root. */
  file: z.string(),
  titlePath: z.array(z.string()),
  project: z.string(),
  /** The key of every link that the test used, to tell which tests an edit can affect. */
  links: z.array(z.string()),
  uses: z.array(recordedUseSchema),
});

const baselineSchema = z.object({
  format: z.literal('restitch-baseline'),
  version: z.literal(BASELINE_VERSION),
  createdAt: z.iso.datetime(),
  commit: z
    .string()
    .regex(/^[\da-f]+$/)
    .optional(),
  tests: z.array(recordedTestSchema),
  names: countsSchema.optional(),
  fingerprints: z.array(
    fingerprintSchema.refine(
      ({ elements, targets, lookalikes }) =>
        targets.length > 0 &&
        elements.every(({ parent }, index) => parent < index) &&
        [...targets, ...lookalikes].every((index) => elements[index]),
      'its elements do not form a tree',
    ),
  ),
});

export type RecordedUse = z.infer<typeof recordedUseSchema>;
export type RecordedTest = z.infer<typeof recordedTestSchema>;
export type Baseline = z.infer<typeof baselineSchema>;

/** Names a locator by what it says, not by where it stands, and without repeating any data that it holds. */
export function locatorKey(chain: Chain): string {
  const calls = chain.map(({ method, value, options = {} }) => [
    method,
    value,
    Object.entries(options).sort(([a], [b]) => (a < b ? -1 : 1)),
  ]);
  return createHash('sha256').update(JSON.stringify(calls)).digest('base64url').slice(0, 12);
}

export const pathOf = (url: string): string => (URL.canParse(url) ? new URL(url).pathname : url);

export function writeBaseline(directory: string, baseline: Baseline): string {
  const file = path.join(directory, `baseline-${newRunId()}.json.gz`);
  writeFileAtomically(file, gzipSync(JSON.stringify(baseline)));
  return file;
}

export function readBaseline(file: string): Baseline {
  const [what, remedy] = [`the baseline ${file}`, 'Run `restitch record` again on a green commit.'];
  let json: string;
  try {
    json = gunzipSync(fs.readFileSync(file), { maxOutputLength: MAX_UNPACKED_BYTES }).toString();
  } catch (cause) {
    const reason = `It is damaged, or unpacks to more than ${MAX_UNPACKED_BYTES / MEGABYTE} MB: ${messageOf(cause)}`;
    throw new SetupError(`Cannot read ${what}.`, { reason, remedy, cause });
  }
  return parseStored(json, baselineSchema, { what, version: BASELINE_VERSION, remedy });
}

export const baselineFilesIn = (directory: string): string[] =>
  globSync('**/baseline-*.json.gz', { cwd: directory, absolute: true });

/** The latest recordings of a project. Several count, because one may cover only a shard or a few tests. */
export function localBaselineFiles(project: string): string[] {
  const runs = listRunDirectories(path.join(project, '.restitch', 'runs'));
  return runs
    .flatMap((run) => globSync('baseline-*.json.gz', { cwd: run.path, absolute: true }))
    .slice(0, LOCAL_RECORDINGS);
}
