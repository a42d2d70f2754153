import type { z } from 'zod';

interface SetupErrorDetails {
  reason: string;
  remedy: string;
  cause?: unknown;
}

/** Something the user can mend. Doors print it without a stack trace; the CLI exits 2. */
export class SetupError extends Error {
  override readonly name = 'SetupError';
  readonly reason: string;
  readonly remedy: string;

  constructor(what: string, { reason, remedy, cause }: SetupErrorDetails) {
    super(what, { cause });
    this.reason = reason;
    this.remedy = remedy;
  }
}

export function messageOf(error: unknown): string {
  if (typeof error === 'object' && error !== null && 'message' in error) return String(error.message);
  return String(error);
}

/** The `code` of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;
}

const SYSTEM_REMEDIES: Record<string, string> = {
  ENOSPC: 'The disk is full. Free some space, or point --out and the temp folder (TMPDIR) at another disk.',
  EDQUOT: 'The disk quota is used up. Free some space, or point --out and the temp folder (TMPDIR) at another disk.',
  EACCES: 'Check the permissions of that path.',
  EPERM: 'Check the permissions of that path.',
  EROFS: 'That disk is read-only. Choose another place.',
  EEXIST: 'A file is in the way. Move it, or choose another place.',
  ENOTDIR: 'A file is in the way. Move it, or choose another place.',
};

/** What happened, why, and what to do, as lines for a person. */
export function describeError(error: unknown): string {
  if (error instanceof SetupError) {
    // A child process that met a full disk is blamed for whatever it was doing.
    const remedy = /\bENOSPC: no space left/.test(error.reason) ? SYSTEM_REMEDIES.ENOSPC : error.remedy;
    return [error.message, error.reason, remedy].filter(Boolean).join('\n');
  }
  const remedy =
    SYSTEM_REMEDIES[codeOf(error) ?? ''] ??
    'This is a bug in Restitch. Run again with RESTITCH_DEBUG=1 and report the output.';
  return `${messageOf(error)}\n${remedy}`;
}

/** The first few problems that zod found, as `path: message`. */
export function describeIssues(error: z.ZodError): string {
  return error.issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length ? `${path.join('.')}: ${message}` : message))
    .join('; ');
}
