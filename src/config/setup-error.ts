// In a file of its own, because the package's types include it and must import nothing.
interface SetupErrorDetails {
  reason: string;
  remedy: string;
  cause?: unknown;
}

/** Something the user can mend. It is shown without a stack trace, and the command exits 2. */
export class SetupError extends Error {
  override readonly name = 'SetupError';
  /** Why it happened. */
  readonly reason: string;
  /** What to do about it. */
  readonly remedy: string;

  constructor(what: string, { reason, remedy, cause }: SetupErrorDetails) {
    super(what, { cause });
    this.reason = reason;
    this.remedy = remedy;
  }
}
