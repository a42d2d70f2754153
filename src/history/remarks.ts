import { plural } from '../text/markdown.ts';
import { FAILED_OUTCOMES, type RunFacts } from './record-run.ts';
import type { Db } from './tables.ts';

const RECENT_RUNS = 20;

/** What history says of tests, by id, as plain text: "flaky in 4 of the last 20 runs", "also fails on main". */
export async function findRemarks(
  db: Db,
  run: Pick<RunFacts, 'repository' | 'workflow' | 'origin' | 'createdAt'>,
): Promise<Map<string, string[]>> {
  const remarks = new Map<string, string[]>();
  const add = (testId: string, remark: string): unknown =>
    remarks.set(testId, [...(remarks.get(testId) ?? []), remark]);
  const newestFirst = db
    .selectFrom('runs')
    .select(['id', 'branch'])
    .where('repositoryId', '=', run.repository.id)
    .where('workflow', '=', run.workflow)
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc');

  // A stranger's fork can claim anything, so it has no say in what others are told.
  const recent = await newestFirst
    .where('origin', '<>', 'fork')
    .where('createdAt', '<=', run.createdAt)
    .limit(RECENT_RUNS)
    .execute();
  if (recent.length > 1) {
    const flakes = await db
      .selectFrom('testOutcomes')
      .select(({ fn }) => ['testId', fn.countAll<number>().as('count')])
      .where(
        'runId',
        'in',
        recent.map(({ id }) => id),
      )
      .where('outcome', '=', 'flaky')
      .groupBy('testId')
      .execute();
    for (const { testId, count } of flakes)
      add(testId, `flaky in ${count} of the last ${plural(recent.length, 'run')}`);
  }

  if (run.origin === 'default-branch') return remarks;
  const base = await newestFirst.where('origin', '=', 'default-branch').limit(1).executeTakeFirst();
  if (!base) return remarks;
  const failures = db.selectFrom('testOutcomes').select('testId').where('runId', '=', base.id);
  for (const { testId } of await failures.where('outcome', 'in', FAILED_OUTCOMES).execute()) {
    add(testId, `also fails on ${base.branch}`);
  }
  return remarks;
}
