import os from 'node:os';
import path from 'node:path';
import lockfile from 'proper-lockfile';
import { codeOf, SetupError } from '../config/errors.ts';
import { digest } from '../text/digest.ts';
import { onExit } from '../workspace/cleanup.ts';

const STALE_MS = 20_000;

/** Two heals in one project would fight over its web server's port and its saved logins. Returns the release. */
export function lockProject(directory: string): () => void {
  const name = `restitch-${digest(directory, 16)}`;
  try {
    // A long search can keep the lock from being renewed in time. That is no reason to fail, then or at the release.
    let isLost = false;
    const options = { realpath: false, stale: STALE_MS, onCompromised: () => (isLost = true) };
    const release = lockfile.lockSync(path.join(os.tmpdir(), name), options);
    return onExit(() => isLost || release());
  } catch (cause) {
    if (codeOf(cause) !== 'ELOCKED') throw cause;
    throw new SetupError(`Another heal is running in ${directory}.`, {
      reason: 'Both would start the same web server.',
      remedy: `Wait for it to end. If it was killed, its lock lapses within ${STALE_MS / 1000} seconds.`,
      cause,
    });
  }
}
