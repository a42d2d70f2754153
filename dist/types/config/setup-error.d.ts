interface SetupErrorDetails {
    reason: string;
    remedy: string;
    cause?: unknown;
}
/** Something the user can mend. It is shown without a stack trace, and the command exits 2. */
export declare class SetupError extends Error {
    readonly name = "SetupError";
    /** Why it happened. */
    readonly reason: string;
    /** What to do about it. */
    readonly remedy: string;
    constructor(what: string, { reason, remedy, cause }: SetupErrorDetails);
}
export {};
