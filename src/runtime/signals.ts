import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const ECHO_MS = 500;

const exitCodeOf = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

let drain: ((signal: NodeJS.Signals) => void) | undefined;
let deafUntil = 0;

/** Exiting, unlike dying of the signal, runs the clean-ups that end child processes and remove temp copies. */
export function exitOnSignals(): void {
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      if (Date.now() < deafUntil) return;
      if (!drain) process.exit(exitCodeOf(signal));
      drain(signal);
      drain = undefined;
    });
  }
}

/** For servers: the next signal resolves this instead of exiting. A second one exits at once. */
export function untilStopped(): Promise<void> {
  return new Promise((resolve) => (drain = () => resolve()));
}

/**
 * For work that has something to save: the next signal aborts it instead of exiting, and gives the exit code. A second
 * one exits at once, unless it is the same Ctrl-C, passed on by npm or another parent.
 */
export async function interruptible(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const stop = new AbortController();
  let received: NodeJS.Signals | undefined;
  drain = (signal) => {
    received = signal;
    deafUntil = Date.now() + ECHO_MS;
    stop.abort();
  };
  try {
    await work(stop.signal);
  } catch (error) {
    if (error !== stop.signal.reason) throw error;
  } finally {
    drain = undefined;
  }
  if (received) process.exitCode = exitCodeOf(received);
}
