import type { Insertable } from 'kysely';
import { MEGABYTE } from '../config/text-file.ts';
import type { Cause, TestRecord } from '../report/heal-report.ts';
import { describeMissingShards } from '../report/merge.ts';
import { isIncomplete, statusOf } from '../report/outcomes.ts';
import type { Patch, RunContent } from './run-content.ts';
import { storableJson, storableKey, storableMeasure, storableText } from './storable.ts';
import { CAPTURE_KINDS, type Db, type Repository, type Row, type Tables } from './tables.ts';

export const MAX_CAPTURE_BYTES = 5 * MEGABYTE;
/** Many attempts can name one file, so the size of the artifact alone bounds nothing. */
const MAX_CAPTURE_BYTES_PER_RUN = 100 * MEGABYTE;
const MAX_PATCH_BYTES_PER_RUN = 10 * MEGABYTE;
const MAX_ATTEMPTS_PER_RUN = 10_000;
const ROWS_PER_INSERT = 500;

/** Where a run came from. The App takes this from GitHub, never from the report. */
export type RunFacts = Pick<
  Row<'runs'>,
  'key' | 'workflow' | 'title' | 'url' | 'branch' | 'commit' | 'pullNumber' | 'origin' | 'createdAt'
> & { repository: Repository };

type Parent = Pick<Row<'attempts'>, 'runId' | 'repositoryId' | 'createdAt'>;

export const FAILED_OUTCOMES: TestRecord['outcome'][] = ['healed', 'review', 'app-bug', 'unfixed'];

type Totals = Omit<Insertable<Tables['runs']>, keyof RunFacts | 'repositoryId'>;

const GREEN: Totals = {
  status: 'passed',
  incomplete: false,
  failed: 0,
  brokenLocators: 0,
  healed: 0,
  durationMs: 0,
  dollars: 0,
  details: 'null',
  parts: '[]',
};

function totalsOf({ report, parts, hasGaps = false }: RunContent): Totals {
  const failed = report.tests.filter(({ outcome }) => FAILED_OUTCOMES.includes(outcome));
  const dollars = report.usage ? report.usage.dollars : 0;
  const incomplete = hasGaps || isIncomplete(report) || describeMissingShards(parts).length > 0;
  return {
    status: statusOf(report, incomplete),
    incomplete,
    failed: failed.length,
    brokenLocators: failed.filter((test) => test.category === 'broken-locator' || test.outcome === 'healed').length,
    healed: failed.filter(({ outcome }) => outcome === 'healed').length,
    durationMs: storableMeasure(report.durationMs),
    dollars: dollars === null ? null : storableMeasure(dollars),
    details: storableJson({ ...report, tests: undefined, causes: undefined }),
    parts: storableJson(parts),
  };
}

export async function recordRepository(db: Db, { id, name }: Repository): Promise<void> {
  await db
    .insertInto('repositories')
    .values({ id, name })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ name }).where('repositories.name', '<>', name))
    .execute();
}

async function recordTests(db: Db, parent: Parent, tests: TestRecord[]): Promise<void> {
  for (let start = 0; start < tests.length; start += ROWS_PER_INSERT) {
    const rows = tests.slice(start, start + ROWS_PER_INSERT).map((test) => ({
      ...parent,
      testId: storableKey(test.id),
      title: storableText(test.titlePath.join(' › ') + (test.project && ` [${test.project}]`)),
      file: storableText(test.file),
      category: test.category,
      outcome: test.outcome,
      record: storableJson(test),
    }));
    await db
      .insertInto('testOutcomes')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

async function recordCause(db: Db, parent: Parent, cause: Cause, diff: string): Promise<void> {
  await db
    .insertInto('causes')
    .values({
      ...parent,
      causeId: storableKey(cause.id),
      file: storableText(cause.file),
      locator: storableText(cause.was),
      confidence: cause.confidence,
      diff: storableText(diff),
      record: storableJson({ ...cause, attempts: undefined }),
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function recordAttempts(db: Db, parent: Parent, content: RunContent): Promise<void> {
  let room = MAX_CAPTURE_BYTES_PER_RUN;
  for (const { id: causeId, confidence, attempts } of content.report.causes) {
    for (const { transcript, ...attempt } of attempts) {
      const { id: attemptId } = await db
        .insertInto('attempts')
        .values({
          ...parent,
          causeId: storableKey(causeId),
          confidence,
          healer: attempt.healer,
          outcome: attempt.outcome,
          record: storableJson(attempt),
          transcript: storableJson(transcript),
        })
        .returning('id')
        .executeTakeFirstOrThrow();
      for (const kind of CAPTURE_KINDS) {
        const bytes = attempt[kind] ? content.readCapture(attempt[kind]) : undefined;
        if (!bytes || bytes.length > Math.min(room, MAX_CAPTURE_BYTES)) continue;
        room -= bytes.length;
        await db.insertInto('captures').values({ attemptId, kind, content: bytes }).execute();
      }
    }
  }
}

async function recordPatches(db: Db, { runId }: Parent, patches: Patch[]): Promise<void> {
  let room = MAX_PATCH_BYTES_PER_RUN;
  for (const { name, content, causeIds } of patches.filter((patch) => (room -= patch.content.length) >= 0))
    await db
      .insertInto('patches')
      .values({ runId, name, content, causeIds: storableJson(causeIds) })
      .execute();
}

async function recordContent(db: Db, parent: Parent, content: RunContent): Promise<void> {
  await recordTests(db, parent, content.report.tests);
  for (const cause of content.report.causes) await recordCause(db, parent, cause, content.diffOf(cause));
  await recordAttempts(db, parent, content);
  await recordPatches(db, parent, content.patches);
}

/** Far more than the budgets of a real run allow would keep the database from other work. */
function withinLimits(content: RunContent): RunContent {
  const { report } = content;
  let room = MAX_ATTEMPTS_PER_RUN;
  const causes = report.causes.filter(({ attempts }) => (room -= attempts.length || 1) >= 0);
  if (causes.length === report.causes.length) return content;
  const note = `History keeps ${MAX_ATTEMPTS_PER_RUN} attempts of one run. The report has the rest.`;
  return { ...content, report: { ...report, causes, notes: [...report.notes, note] } };
}

/** Stores a run whole or not at all. False when its key is there already. A green run may have no content. */
export async function recordRun(db: Db, { repository, ...facts }: RunFacts, given?: RunContent): Promise<boolean> {
  const content = given && withinLimits(given);
  await recordRepository(db, repository);
  return db.transaction().execute(async (transaction) => {
    const run = await transaction
      .insertInto('runs')
      .values({
        ...facts,
        ...(content ? totalsOf(content) : GREEN),
        repositoryId: repository.id,
        key: storableKey(facts.key),
        title: storableText(facts.title),
        branch: facts.branch && storableKey(facts.branch),
        commit: facts.commit && storableKey(facts.commit),
      })
      .onConflict((conflict) => conflict.columns(['repositoryId', 'key']).doNothing())
      .returning('id')
      .executeTakeFirst();
    if (run && content)
      await recordContent(
        transaction,
        { runId: run.id, repositoryId: repository.id, createdAt: facts.createdAt },
        content,
      );
    return run !== undefined;
  });
}

/** The run `runId` keeps its address and gets this content, and the `others` go. */
export async function replaceRuns(db: Db, runId: number, others: number[], given: RunContent): Promise<void> {
  const content = withinLimits(given);
  await db.transaction().execute(async (transaction) => {
    const run = await transaction
      .updateTable('runs')
      .set(totalsOf(content))
      .where('id', '=', runId)
      .returning(['repositoryId', 'createdAt'])
      .executeTakeFirstOrThrow();
    await transaction.deleteFrom('runs').where('id', 'in', others).execute();
    for (const table of ['testOutcomes', 'causes', 'attempts', 'patches'] as const)
      await transaction.deleteFrom(table).where('runId', '=', runId).execute();
    await recordContent(transaction, { ...run, runId }, content);
  });
}

/** Whether a workflow has ever left a report. Only then are its green runs worth keeping. */
export async function knowsWorkflow(db: Db, repositoryId: number, workflow: string): Promise<boolean> {
  const query = db.selectFrom('runs').select('id').where('repositoryId', '=', repositoryId);
  return (await query.where('workflow', '=', workflow).limit(1).executeTakeFirst()) !== undefined;
}
