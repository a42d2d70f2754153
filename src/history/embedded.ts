import fs from 'node:fs';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import { codeOf, messageOf, SetupError } from '../config/errors.ts';
import type { Progress } from '../runtime/progress.ts';
import { lockFolder } from './folder-lock.ts';

async function startPglite(folder: string, progress: Progress): Promise<PGlite> {
  const { PGlite } = await import('@electric-sql/pglite');
  const data = path.join(folder, 'postgres');
  // A first start that was killed leaves half a database, which never held a row.
  const unfinished = path.join(folder, 'creating');
  if (fs.existsSync(unfinished)) fs.rmSync(data, { recursive: true, force: true });
  if (!fs.existsSync(data)) {
    progress.step(`Creating the embedded database in ${folder} (first start only)`);
    fs.writeFileSync(unfinished, '');
  }
  const lite = await PGlite.create(data);
  fs.rmSync(unfinished, { force: true });
  return lite;
}

function clientOf(lite: PGlite, release: () => void): PostgresPoolClient {
  const query = async (text: string, values: readonly unknown[]): Promise<unknown> => {
    try {
      const results = values.length ? [await lite.query(text, [...values])] : await lite.exec(text);
      // Kysely reports affected rows only when `command` names a write.
      return { rows: results.flatMap(({ rows }) => rows), rowCount: results.at(-1)?.affectedRows, command: 'UPDATE' };
    } catch (error) {
      // The queue sends whole transactions as one text, and a failed one would block the only session.
      if (/^\s*BEGIN;/i.test(text)) await lite.exec('ROLLBACK');
      throw error;
    }
  };
  return { query, release } as PostgresPoolClient;
}

/** PGlite as a pool of one client. Inside a transaction, a query on the outer handle would wait for ever. */
export async function openEmbeddedPool(folder: string, progress: Progress): Promise<PostgresPool> {
  fs.mkdirSync(folder, { recursive: true });
  const unlock = await lockFolder(folder);
  const lite = await startPglite(folder, progress).catch(async (cause: unknown) => {
    await unlock();
    throw new SetupError(`Cannot open the embedded database in ${folder}.`, {
      reason: messageOf(cause),
      remedy:
        codeOf(cause) === 'ERR_MODULE_NOT_FOUND'
          ? 'Install Restitch with its dependencies (npm install), or set RESTITCH_DATABASE_URL.'
          : 'Restore that folder from a backup, or move it away to start with an empty history.',
      cause,
    });
  });
  let lastTurn = Promise.resolve();
  const connect = async (): Promise<PostgresPoolClient> => {
    const previous = lastTurn;
    let release = (): void => {};
    lastTurn = new Promise((resolve) => (release = resolve));
    await previous;
    // PGlite computes on this thread. Without a pause, a row of queries would keep requests and timers waiting.
    await setImmediate();
    return clientOf(lite, release);
  };
  return {
    connect,
    async end() {
      const client = await connect();
      await lite.close();
      client.release();
      await unlock();
    },
  };
}
