import type { CommonOptions, ProgressEvent } from './types.ts';

interface Supervision {
  signal: AbortSignal;
  onProgress: (event: ProgressEvent) => void;
  /** For any other callback of the caller. */
  guard: <Argument>(callback: ((argument: Argument) => void) | undefined) => (argument: Argument) => void;
}

/**
 * Callbacks are called from timers and streams, where an error would end the caller's process, and from inside a heal,
 * where it would pass for a test's trouble. So one that fails aborts the work, with its error as the reason.
 */
export function supervise({ signal, onProgress }: CommonOptions): Supervision {
  signal?.throwIfAborted();
  const failure = new AbortController();
  const guard: Supervision['guard'] = (callback) => (argument) => {
    const fail = (error: unknown): void => failure.abort(error);
    try {
      Promise.resolve(callback?.(argument)).catch(fail);
    } catch (error) {
      fail(error);
    }
  };
  return {
    signal: AbortSignal.any([failure.signal, ...(signal ? [signal] : [])]),
    onProgress: guard(onProgress),
    guard,
  };
}
