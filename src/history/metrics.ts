import { sql, type RawBuilder } from 'kysely';
import { DAY_MS } from './retention.ts';
import type { Db } from './tables.ts';

const TOP = 8;

export interface Totals {
  runs: number;
  brokenLocators: number;
  healed: number;
  durationMs: number;
  /** With `unpricedRuns`, the real cost is higher. */
  dollars: number;
  /** Those that used a model whose price is unknown. */
  unpricedRuns: number;
  merged: number;
  declined: number;
}

export interface Metrics {
  /** One for each UTC day, oldest first. */
  days: (Totals & { day: string })[];
  total: Totals;
  flakiest: { title: string; file: string; count: number }[];
  mostBroken: { causeId: string; locator: string; file: string; count: number }[];
}

const NOTHING: Totals = {
  runs: 0,
  brokenLocators: 0,
  healed: 0,
  durationMs: 0,
  dollars: 0,
  unpricedRuns: 0,
  merged: 0,
  declined: 0,
};

const ratio = (part: number, whole: number): number | undefined => (whole ? part / whole : undefined);

/** Each is undefined where there is nothing to divide by. What failed attempts cost counts too. */
export const MEASURES = {
  healRate: (totals: Totals) => ratio(totals.healed, totals.brokenLocators),
  mergedShare: (totals: Totals) => ratio(totals.merged, totals.merged + totals.declined),
  dollarsPerHeal: (totals: Totals) => ratio(totals.dollars, totals.healed),
  msPerHeal: (totals: Totals) => ratio(totals.durationMs, totals.healed),
};

const dayOf = (column: string): RawBuilder<string> => sql`to_char(${sql.ref(column)} at time zone 'UTC', 'YYYY-MM-DD')`;

function sum(days: Totals[]): Totals {
  const total = { ...NOTHING };
  for (const day of days) for (const name of Object.keys(total) as (keyof Totals)[]) total[name] += day[name];
  return total;
}

/** The last `dayCount` days of one repository, today included. */
export async function readMetrics(db: Db, repositoryId: number, dayCount: number): Promise<Metrics> {
  const since = new Date((Math.floor(Date.now() / DAY_MS) - dayCount + 1) * DAY_MS);
  const inRange = sql<boolean>`repository_id = ${repositoryId} and created_at >= ${since}`;
  const count = sql<number>`count(*)`;
  const [runs, pulls, flakiest, mostBroken] = await Promise.all([
    db
      .selectFrom('runs')
      .select([
        dayOf('created_at').as('day'),
        count.as('runs'),
        sql<number>`sum(broken_locators)`.as('brokenLocators'),
        sql<number>`sum(healed)`.as('healed'),
        sql<number>`coalesce(sum(duration_ms) filter (where broken_locators > 0), 0)`.as('durationMs'),
        sql<number>`coalesce(sum(dollars), 0)`.as('dollars'),
        sql<number>`count(*) filter (where dollars is null)`.as('unpricedRuns'),
      ])
      .where(inRange)
      .groupBy('day')
      .execute(),
    db
      .selectFrom('healPulls')
      .select([
        dayOf('closed_at').as('day'),
        sql<number>`count(*) filter (where state = 'merged')`.as('merged'),
        sql<number>`count(*) filter (where state = 'closed')`.as('declined'),
      ])
      .where('repositoryId', '=', repositoryId)
      .where('closedAt', '>=', since)
      .groupBy('day')
      .execute(),
    db
      .selectFrom('testOutcomes')
      .select(({ fn }) => [fn.max('title').as('title'), fn.max('file').as('file'), count.as('count')])
      .where(inRange)
      .where('outcome', '=', 'flaky')
      .groupBy('testId')
      .orderBy('count', 'desc')
      .orderBy('title')
      .limit(TOP)
      .execute(),
    db
      .selectFrom('causes')
      .select(({ fn }) => ['causeId', fn.max('locator').as('locator'), fn.max('file').as('file'), count.as('count')])
      .where(inRange)
      .groupBy('causeId')
      .orderBy('count', 'desc')
      .orderBy('locator')
      .limit(TOP)
      .execute(),
  ]);
  const days = Array.from({ length: dayCount }, (_, index) => {
    const day = new Date(since.getTime() + index * DAY_MS).toISOString().slice(0, 10);
    return { ...NOTHING, ...runs.find((row) => row.day === day), ...pulls.find((row) => row.day === day), day };
  });
  return { days, total: sum(days), flakiest, mostBroken };
}
