import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { messageOf } from '../config/errors.ts';
import { isAlive } from '../runtime/liveness.ts';
import { digest } from '../text/digest.ts';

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

/** Containers can share a temp folder, and a process id means nothing in another one. */
function machineTag(): string {
  const namespace = '/proc/self/ns/pid';
  return digest(`${os.hostname()} ${fs.existsSync(namespace) ? fs.readlinkSync(namespace) : ''}`, 6);
}

/** A process that is killed outright cannot remove its folders, so the next one does. */
function removeAbandoned(prefix: string): void {
  for (const name of fs.readdirSync(os.tmpdir())) {
    const pid = name.startsWith(prefix) ? /^(\d+)-\w{6}$/.exec(name.slice(prefix.length))?.[1] : undefined;
    if (!pid || isAlive(Number(pid))) continue;
    try {
      fs.rmSync(path.join(os.tmpdir(), name), { recursive: true, force: true });
    } catch {
      // It is another user's, or another process is removing it.
    }
  }
}

let ownPrefix: string | undefined;

export function createTempDirectory(): TempDirectory {
  if (!ownPrefix) removeAbandoned((ownPrefix = `restitch-${machineTag()}-`));
  const directory = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), `${ownPrefix}${process.pid}-`)));
  return {
    path: directory,
    remove: onExit(() => fs.rmSync(directory, { recursive: true, force: true, maxRetries: 5 })),
  };
}
