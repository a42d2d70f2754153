import { z } from 'zod';
import { describeIssues, messageOf, SetupError } from '../../config/errors.ts';
import { MEGABYTE, readTextFile } from '../../config/text-file.ts';
import { refuseLaterFormat } from '../../report/stored.ts';

const MAX_BYTES = 20 * MEGABYTE;
const MAX_DEPTH = 64;

function isTooDeep(value: unknown, depth: number = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth >= MAX_DEPTH || Object.values(value).some((item) => isTooDeep(item, depth + 1));
}

/** `what` names the file in errors: "the pipeline". */
export function readJsonFile<T>(
  file: string,
  schema: z.ZodType<T>,
  what: string,
  remedy: string = 'Correct the file; docs/guides/pipelines.md in Restitch describes it.',
): T {
  const text = readTextFile(file, { what, maxBytes: MAX_BYTES });
  const refuse = (reason: string, cause?: unknown): SetupError =>
    new SetupError(`Cannot use ${what} at ${file}.`, { reason, remedy, cause });
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (cause) {
    const lineOf = (position: string): number => text.slice(0, Number(position)).split('\n').length;
    const detail = messageOf(cause).replace(
      /at position (\d+).*/,
      (_, position: string) => `on line ${lineOf(position)}`,
    );
    throw refuse(`It is not JSON, which has no comments or trailing commas: ${detail}`, cause);
  }
  if (isTooDeep(value)) throw refuse(`It is nested more than ${MAX_DEPTH} levels deep.`);
  // In a stage's data or output, `version` is the project's own key.
  const isVersioned = schema instanceof z.ZodObject && 'version' in schema.shape;
  if (isVersioned) refuseLaterFormat(value, { what: `${what} at ${file}`, version: 1 });
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw refuse(describeIssues(parsed.error));
  return parsed.data;
}
