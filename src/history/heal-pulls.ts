import { recordRepository } from './record-run.ts';
import type { Db, Repository, Row } from './tables.ts';

/** What became of a heal PR, as GitHub says now. */
export async function recordHealPull(
  db: Db,
  repository: Repository,
  pull: Pick<Row<'healPulls'>, 'number' | 'state' | 'closedAt'>,
): Promise<void> {
  const row = { ...pull, repositoryId: repository.id, seenAt: new Date() };
  await recordRepository(db, repository);
  await db
    .insertInto('healPulls')
    .values(row)
    .onConflict((conflict) => conflict.columns(['repositoryId', 'number']).doUpdateSet(row))
    .execute();
}
