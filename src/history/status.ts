import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import { listMigrations } from './migrations.ts';
import type { Db } from './tables.ts';

const READY_WITHIN_MS = 3000;

export interface Status {
  applied: string[];
  pending: string[];
  /** Absent until the tables are up to date. */
  counts?: Record<'repositories' | 'runs' | 'attempts', number>;
}

/** Whether the database answers now. One that hangs does not. */
export function isAnswering(db: Db): Promise<boolean> {
  const answer = sql`select 1`.execute(db).then(
    () => true,
    () => false,
  );
  return Promise.race([answer, setTimeout(READY_WITHIN_MS, false, { ref: false })]);
}

export async function readStatus(db: Db): Promise<Status> {
  const migrations = await listMigrations(db);
  const applied = migrations.filter((migration) => migration.applied).map(({ name }) => name);
  const pending = migrations.filter((migration) => !migration.applied).map(({ name }) => name);
  if (pending.length) return { applied, pending };
  const count = async (table: 'repositories' | 'runs' | 'attempts'): Promise<number> => {
    const query = db.selectFrom(table).select(({ fn }) => fn.countAll<number>().as('count'));
    return (await query.executeTakeFirstOrThrow()).count;
  };
  const counts = {
    repositories: await count('repositories'),
    runs: await count('runs'),
    attempts: await count('attempts'),
  };
  return { applied, pending, counts };
}
