// PGlite does not lock its folder, and two processes on one folder lose rows without a word.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import lockfile from 'proper-lockfile';
import { z } from 'zod';
import { codeOf, SetupError } from '../config/errors.ts';
import { isAlive } from '../runtime/liveness.ts';
import { writeJson } from '../runtime/write-file.ts';

const HEARTBEAT_MS = 1000;

/** How long a holder's heartbeat must have stopped before its lock is taken, by what is known of its process. */
const PATIENCE = {
  // Not at once: two containers can share a host name, and cannot see each other's processes.
  gone: { stale: 4000, retries: { retries: 12, factor: 1, minTimeout: 500 } },
  elsewhere: { stale: 30_000 },
  // It may only be busy or suspended. Its id may also have been reused, so even this wait ends.
  running: { stale: 10 * 60_000 },
};

const holderSchema = z.object({ pid: z.int().positive(), host: z.string() });
type Holder = z.infer<typeof holderSchema>;

function readHolder(file: string): Holder | undefined {
  try {
    return holderSchema.parse(JSON.parse(fs.readFileSync(file, 'utf8')));
  } catch {
    // There is none, or a power cut left it empty.
    return undefined;
  }
}

/** A restarted container gives us the id that the last holder had. */
const isRunning = (pid: number): boolean => pid !== process.pid && isAlive(pid);

/** Takes the folder for this process, and gives the function that lets it go. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const lockfilePath = path.join(folder, 'lock');
  const holderFile = path.join(folder, 'holder.json');
  const holder = readHolder(holderFile);
  const state = holder?.host !== os.hostname() ? 'elsewhere' : isRunning(holder.pid) ? 'running' : 'gone';
  try {
    const release = await lockfile.lock(folder, { lockfilePath, update: HEARTBEAT_MS, ...PATIENCE[state] });
    writeJson(holderFile, { pid: process.pid, host: os.hostname() } satisfies Holder);
    return () => {
      fs.rmSync(holderFile, { force: true });
      return release();
    };
  } catch (cause) {
    if (codeOf(cause) !== 'ELOCKED') throw cause;
    throw new SetupError(`The embedded database in ${folder} is in use.`, {
      reason: `${holder ? `Process ${holder.pid} on ${holder.host}` : 'Another process'} has it open, and it takes one process at a time.`,
      remedy:
        'Stop that process, choose another RESTITCH_DATA_DIR, or share a server through RESTITCH_DATABASE_URL. If it has just been killed, try again in half a minute.',
      cause,
    });
  }
}
