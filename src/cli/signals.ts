import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

let drain: (() => void) | undefined;

/** Exiting, unlike dying of the signal, runs the clean-ups that end child processes and remove temp copies. */
export function exitOnSignals(): void {
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      if (!drain) process.exit(128 + constants.signals[signal]);
      drain();
      drain = undefined;
    });
  }
}

/** For servers: the next signal resolves this instead of exiting. A second one exits at once. */
export function untilStopped(): Promise<void> {
  return new Promise((resolve) => (drain = resolve));
}
