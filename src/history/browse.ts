// What the dashboard reads. Every query is bound to one repository, so an id from another finds nothing.
import { sql } from 'kysely';
import { jsonObjectFrom } from 'kysely/helpers/postgres';
import type { Cause, TestRecord } from '../report/heal-report.ts';
import { mostPressingFirst, outcomeOf } from '../report/outcomes.ts';
import { readPage, type Cursor, type Page } from './paging.ts';
import type { CaptureKind, Db, Repository, Row } from './tables.ts';

export const MAX_ROWS_SHOWN = 500;
/** Branches are suggested from this many of the latest runs, so that a long history costs no more. */
const RUNS_FOR_BRANCHES = 500;

export type RunSummary = Omit<Row<'runs'>, 'details' | 'parts'>;
export type RunFilter = { status?: Row<'runs'>['status']; branch?: string };
export type AttemptFilter = Partial<Pick<Row<'attempts'>, 'outcome' | 'healer' | 'confidence' | 'causeId'>>;
export type AttemptSummary = Pick<
  Row<'attempts'>,
  'id' | 'causeId' | 'createdAt' | 'healer' | 'outcome' | 'confidence'
>;
export type ListedAttempt = AttemptSummary & {
  cause: Row<'causes'>['record'];
  test: TestRecord | null;
  run: Pick<Row<'runs'>, 'id' | 'title' | 'branch'>;
};
export type PatchSummary = Pick<Row<'patches'>, 'id' | 'name' | 'causeIds'>;

export interface RunDetail {
  run: Row<'runs'>;
  /** Those that did not pass. */
  tests: TestRecord[];
  causes: Row<'causes'>[];
  attempts: AttemptSummary[];
  patches: PatchSummary[];
}

export interface Replay {
  attempt: Row<'attempts'>;
  run: Row<'runs'>;
  cause: Row<'causes'>;
  tests: TestRecord[];
  captures: CaptureKind[];
  /** Every attempt on this cause in this run, in order. */
  siblings: AttemptSummary[];
  /** The one that holds its cause's repair. */
  patch: PatchSummary | undefined;
}

const RUN_SUMMARY = [
  'id',
  'repositoryId',
  'key',
  'workflow',
  'title',
  'url',
  'branch',
  'commit',
  'pullNumber',
  'origin',
  'createdAt',
  'status',
  'incomplete',
  'failed',
  'brokenLocators',
  'healed',
  'durationMs',
  'dollars',
] as const;
const ATTEMPT_SUMMARY = ['id', 'causeId', 'createdAt', 'healer', 'outcome', 'confidence'] as const;

export const listRepositories = (db: Db): Promise<Repository[]> =>
  db.selectFrom('repositories').selectAll().orderBy('name').execute();

export const findRepository = (db: Db, id: number): Promise<Repository | undefined> =>
  db.selectFrom('repositories').selectAll().where('id', '=', id).executeTakeFirst();

export function listRuns(
  db: Db,
  repositoryId: number,
  { status, branch }: RunFilter,
  cursor: Cursor,
): Promise<Page<RunSummary>> {
  // A run can be incomplete beside any other result.
  const filter = status === 'incomplete' ? { branch, incomplete: true } : { branch, status };
  const query = db
    .selectFrom('runs')
    .select(RUN_SUMMARY)
    .where((where) => where.and(filter));
  return readPage(query, 'runs', repositoryId, cursor);
}

/** The most recent first. */
export async function listBranches(db: Db, repositoryId: number): Promise<string[]> {
  const latest = db.selectFrom('runs').select('branch').where('repositoryId', '=', repositoryId);
  const runs = await latest.orderBy('createdAt', 'desc').limit(RUNS_FOR_BRANCHES).execute();
  return [...new Set(runs.flatMap(({ branch }) => branch ?? []))];
}

export function listAttempts(
  db: Db,
  repositoryId: number,
  filter: AttemptFilter,
  cursor: Cursor,
): Promise<Page<ListedAttempt>> {
  const query = db
    .selectFrom('attempts')
    .select(ATTEMPT_SUMMARY)
    .select((select) => [
      select
        .selectFrom('causes')
        .select('causes.record')
        .whereRef('causes.runId', '=', 'attempts.runId')
        .whereRef('causes.causeId', '=', 'attempts.causeId')
        .$castTo<Omit<Cause, 'attempts'>>()
        .as('cause'),
      select
        .selectFrom('testOutcomes')
        .select('testOutcomes.record')
        .whereRef('testOutcomes.runId', '=', 'attempts.runId')
        .where('testOutcomes.testId', '=', sql<string>`attempts.record ->> 'testId'`)
        .as('test'),
      jsonObjectFrom(
        select
          .selectFrom('runs')
          .select(['runs.id', 'runs.title', 'runs.branch'])
          .whereRef('runs.id', '=', 'attempts.runId'),
      ).as('run'),
    ])
    .where((where) => where.and(filter));
  return readPage(query.$castTo<ListedAttempt>(), 'attempts', repositoryId, cursor);
}

const findRunRow = (db: Db, repositoryId: number, id: number): Promise<Row<'runs'> | undefined> =>
  db.selectFrom('runs').selectAll().where('id', '=', id).where('repositoryId', '=', repositoryId).executeTakeFirst();

const listPatches = (db: Db, runId: number): Promise<PatchSummary[]> =>
  db.selectFrom('patches').select(['id', 'name', 'causeIds']).where('runId', '=', runId).orderBy('id').execute();

export async function findRun(db: Db, repositoryId: number, id: number): Promise<RunDetail | undefined> {
  const run = await findRunRow(db, repositoryId, id);
  if (!run) return undefined;
  const [tests, causes, attempts, patches] = await Promise.all([
    db
      .selectFrom('testOutcomes')
      .select('record')
      .where('runId', '=', id)
      .where('outcome', '<>', 'passed')
      .orderBy(sql`array_position(array['app-bug', 'unfixed', 'review', 'healed', 'flaky'], outcome)`)
      .orderBy('file')
      .orderBy('title')
      .limit(MAX_ROWS_SHOWN)
      .execute(),
    db
      .selectFrom('causes')
      .selectAll()
      .where('runId', '=', id)
      .orderBy('file')
      .orderBy('locator')
      .limit(MAX_ROWS_SHOWN)
      .execute(),
    db.selectFrom('attempts').select(ATTEMPT_SUMMARY).where('runId', '=', id).orderBy('id').execute(),
    listPatches(db, id),
  ]);
  const records = tests.map(({ record }) => record).sort((a, b) => mostPressingFirst(outcomeOf(a), outcomeOf(b)));
  return { run, tests: records, causes, attempts, patches };
}

export async function findReplay(db: Db, repositoryId: number, id: number): Promise<Replay | undefined> {
  const attempt = await db
    .selectFrom('attempts')
    .selectAll()
    .where((where) => where.and({ id, repositoryId }))
    .executeTakeFirst();
  if (!attempt) return undefined;
  const { runId, causeId } = attempt;
  const [run, cause, captures, siblings, patches] = await Promise.all([
    findRunRow(db, repositoryId, runId),
    db
      .selectFrom('causes')
      .selectAll()
      .where((where) => where.and({ runId, causeId }))
      .executeTakeFirst(),
    db.selectFrom('captures').select('kind').where('attemptId', '=', id).execute(),
    db
      .selectFrom('attempts')
      .select(ATTEMPT_SUMMARY)
      .where((where) => where.and({ runId, causeId }))
      .orderBy('id')
      .execute(),
    listPatches(db, runId),
  ]);
  if (!run || !cause) return undefined;
  const tests = await db
    .selectFrom('testOutcomes')
    .select('record')
    .where('runId', '=', runId)
    .where('testId', 'in', [attempt.record.testId, ...cause.record.testIds.slice(0, MAX_ROWS_SHOWN)])
    .execute();
  return {
    attempt,
    run,
    cause,
    siblings,
    patch: patches.find(({ causeIds }) => causeIds.includes(cause.record.id)),
    tests: tests.map(({ record }) => record),
    captures: captures.map(({ kind }) => kind),
  };
}

export const readPatch = (
  db: Db,
  repositoryId: number,
  id: number,
): Promise<Pick<Row<'patches'>, 'name' | 'content'> | undefined> =>
  db
    .selectFrom('patches')
    .innerJoin('runs', 'runs.id', 'patches.runId')
    .select(['name', 'content'])
    .where('patches.id', '=', id)
    .where('repositoryId', '=', repositoryId)
    .executeTakeFirst();

export async function readCapture(
  db: Db,
  repositoryId: number,
  attemptId: number,
  kind: CaptureKind,
): Promise<Uint8Array | undefined> {
  const row = await db
    .selectFrom('captures')
    .innerJoin('attempts', 'attempts.id', 'captures.attemptId')
    .select('content')
    .where((where) => where.and({ attemptId, kind, repositoryId }))
    .executeTakeFirst();
  return row?.content;
}
