import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { messageOf } from '../config/errors.ts';

const pending = new Set<() => void>();

// Newest first: a process ends before the folder that it writes to is removed.
process.once('exit', () => {
  for (const task of [...pending].reverse()) {
    try {
      task();
    } catch (error) {
      console.error(`restitch: Could not clean up: ${messageOf(error)}`);
    }
  }
});

/**
 * Makes sure that a synchronous `task` runs, at the latest when the process exits. Doors turn Ctrl-C into an exit.
 * Returns a function that runs it now.
 */
export function onExit(task: () => void): () => void {
  const once = (): void => {
    if (pending.delete(once)) task();
  };
  pending.add(once);
  return once;
}

export interface TempDirectory {
  path: string;
  remove(): void;
}

export function createTempDirectory(): TempDirectory {
  const directory = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'restitch-')));
  return {
    path: directory,
    remove: onExit(() => fs.rmSync(directory, { recursive: true, force: true, maxRetries: 5 })),
  };
}
