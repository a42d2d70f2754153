import type { z } from 'zod';
import { SetupError } from './setup-error.ts';

export { SetupError };

export function messageOf(error: unknown): string {
  if (typeof error === 'object' && error !== null && 'message' in error) return String(error.message);
  return String(error);
}

/** The `code` of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;
}

const DISK_FULL = 'The disk is full. Free some space, or point --out and the temp folder (TMPDIR) at another disk.';
const SYSTEM_REMEDIES: Record<string, string> = {
  ENOSPC: DISK_FULL,
  EDQUOT: 'The disk quota is used up. Free some space, or point --out and the temp folder (TMPDIR) at another disk.',
  EACCES: 'Check the permissions of that path.',
  EPERM: 'Check the permissions of that path.',
  EROFS: 'That disk is read-only. Choose another place.',
  EEXIST: 'A file is in the way. Move it, or choose another place.',
  ENOTDIR: 'A file is in the way. Move it, or choose another place.',
};

/** What happened, why, and what to do. */
export interface Explanation {
  message: string;
  reason: string;
  remedy: string;
}

const systemRemedyOf = (error: unknown): string | undefined => SYSTEM_REMEDIES[codeOf(error) ?? ''];

export function explainError(error: unknown): Explanation {
  const message = messageOf(error);
  if (error instanceof SetupError) {
    // A child process that met a full disk is blamed for whatever it was doing.
    const isDiskFull = /\bENOSPC: no space left/.test(error.reason);
    return { message, reason: error.reason, remedy: isDiskFull ? DISK_FULL : error.remedy };
  }
  const remedy = systemRemedyOf(error);
  if (remedy) return { message, reason: `The system refused with ${codeOf(error)}.`, remedy };
  return {
    message,
    reason: 'This is a bug in Restitch.',
    remedy: 'Run again with RESTITCH_DEBUG=1 and report the output.',
  };
}

/** The explanation as lines for a person. */
export function describeError(error: unknown): string {
  const { message, reason, remedy } = explainError(error);
  return [message, reason, remedy].filter(Boolean).join('\n');
}

/** The `at …` lines of a bug of ours. Undefined for what the user can mend. */
export function crashFrames(error: unknown): string | undefined {
  if (!(error instanceof Error) || error instanceof SetupError || systemRemedyOf(error)) return undefined;
  return error.stack?.match(/^ {4}at .*/gm)?.join('\n');
}

/** The first few problems that zod found, as `path: message`. */
export function describeIssues(error: z.ZodError): string {
  return error.issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length ? `${path.join('.')}: ${message}` : message))
    .join('; ');
}
