import { sql } from 'kysely';
import type { Database } from './database.ts';
import type { Db } from './tables.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;
/** Small deletes, so that the embedded database can answer webhooks between them. */
const RUNS_PER_DELETE = 20;

/** Deletes the runs, with all that belongs to them, and the PRs that ended more than `days` ago. Gives the runs deleted. */
export async function pruneHistory(db: Db, days: number, signal?: AbortSignal): Promise<number> {
  const cutoff = new Date(Date.now() - days * DAY_MS);
  let total = 0;
  for (const { id } of await db.selectFrom('repositories').select('id').execute()) {
    const old = db.selectFrom('runs').select('id').where('repositoryId', '=', id).where('createdAt', '<', cutoff);
    while (!signal?.aborted) {
      const deleted = await db
        .deleteFrom('runs')
        .where('id', 'in', old.limit(RUNS_PER_DELETE))
        .returning('id')
        .execute();
      total += deleted.length;
      if (deleted.length < RUNS_PER_DELETE) break;
    }
    await db.deleteFrom('healPulls').where('repositoryId', '=', id).where('closedAt', '<', cutoff).execute();
  }
  return total;
}

/** A server reuses the space of deleted rows and gathers statistics by itself. The embedded database must be told to. */
export async function tidyDatabase({ db, isShared }: Database): Promise<void> {
  if (!isShared) await sql`vacuum analyze`.execute(db);
}
