import { listMigrations } from './migrations.ts';
import type { Db } from './tables.ts';

export interface Status {
  applied: string[];
  pending: string[];
  /** Absent until the tables are up to date. */
  counts?: Record<'repositories' | 'runs' | 'attempts', number>;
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
