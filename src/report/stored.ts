// Reading back what Restitch itself has stored. Every such record has a `version`.
import { z } from 'zod';
import { describeIssues, messageOf, SetupError } from '../config/errors.ts';

interface Origin {
  /** Completes "Cannot read …": `the baseline at a/b.json`. */
  what: string;
  /** The latest format version that this release knows. */
  version: number;
}

export class LaterFormatError extends SetupError {}

export function refuseLaterFormat(value: unknown, { what, version }: Origin): void {
  const later = z.object({ version: z.number().gt(version) }).safeParse(value).data;
  if (!later) return;
  throw new LaterFormatError(`Cannot read ${what}.`, {
    reason: `A newer Restitch wrote it in format version ${later.version}, and this one reads up to ${version}.`,
    remedy: 'Upgrade Restitch.',
  });
}

/** `remedy` is for a record that is damaged. */
export function parseStored<T>(json: string, schema: z.ZodType<T>, origin: Origin & { remedy: string }): T {
  const damaged = (reason: string, cause: unknown): SetupError =>
    new SetupError(`Cannot read ${origin.what}.`, { reason, remedy: origin.remedy, cause });
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (cause) {
    throw damaged(`It is not JSON: ${messageOf(cause)}`, cause);
  }
  refuseLaterFormat(value, origin);
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw damaged(describeIssues(parsed.error), parsed.error);
  return parsed.data;
}
