// Local reports arrive one by one, on any day. Those that are shards of one run are stored as one.
import { sql } from 'kysely';
import type { Attempt } from '../report/heal-report.ts';
import { replaceRuns } from './record-run.ts';
import { mergeContents, type RunContent } from './run-content.ts';
import { CAPTURE_KINDS, type Db, type Part, type Row } from './tables.ts';

/** Outside GitHub Actions nothing names a run, so its shards are known by their commit, and by being this close. */
const MAX_SPREAD_MS = 6 * 60 * 60 * 1000;

type Stored = Pick<Row<'runs'>, 'id' | 'createdAt' | 'parts'>;
type Group = [Stored, ...Stored[]];

const runKeyOf = ({ ci, commit, directory, shard }: Part): string =>
  JSON.stringify(ci ? [ci.repository, ci.runId, ci.runAttempt] : [commit, directory, shard?.total]);

function belongsTo(group: Group, { parts, createdAt }: Stored): boolean {
  if (parts[0]!.ci) return true;
  const taken = new Set(group.flatMap((run) => run.parts.map(({ shard }) => shard?.current)));
  const isClose = createdAt.getTime() - group[0].createdAt.getTime() <= MAX_SPREAD_MS;
  return isClose && !parts.some(({ shard }) => taken.has(shard?.current));
}

/** `runs` come oldest first. */
function groupsOf(runs: Stored[]): Group[] {
  const groups: Group[] = [];
  const latest = new Map<string, Group>();
  for (const run of runs) {
    const key = runKeyOf(run.parts[0]!);
    const group = latest.get(key);
    if (group && belongsTo(group, run)) group.push(run);
    else latest.set(key, groups[groups.push([run]) - 1]!);
  }
  return groups;
}

/** A run as it was stored. The files that it came from may be gone. */
async function readContent(db: Db, { id: runId, parts }: Stored): Promise<RunContent> {
  const [{ details }, tests, causes, attempts, captures, patches] = await Promise.all([
    db.selectFrom('runs').select('details').where('id', '=', runId).executeTakeFirstOrThrow(),
    db.selectFrom('testOutcomes').select('record').where('runId', '=', runId).execute(),
    db.selectFrom('causes').select(['causeId', 'record', 'diff']).where('runId', '=', runId).execute(),
    db.selectFrom('attempts').selectAll().where('runId', '=', runId).orderBy('id').execute(),
    db
      .selectFrom('captures')
      .innerJoin('attempts', 'attempts.id', 'captures.attemptId')
      .select(['attemptId', 'kind', 'content'])
      .where('runId', '=', runId)
      .execute(),
    db.selectFrom('patches').select(['name', 'content', 'causeIds']).where('runId', '=', runId).execute(),
  ]);
  const attemptsOf = new Map(causes.map(({ causeId }): [string, Attempt[]] => [causeId, []]));
  for (const { id, causeId, record, transcript } of attempts) {
    const paths = Object.fromEntries(CAPTURE_KINDS.map((kind) => [kind, record[kind] && `${id}/${kind}`]));
    attemptsOf.get(causeId)?.push({ ...record, ...paths, transcript });
  }
  const diffs = new Map(causes.map(({ record, diff }) => [record.id, diff]));
  const files = new Map(captures.map(({ attemptId, kind, content }) => [`${attemptId}/${kind}`, content]));
  return {
    report: {
      ...details!,
      tests: tests.map(({ record }) => record),
      causes: causes.map(({ causeId, record }) => ({ ...record, attempts: attemptsOf.get(causeId)! })),
    },
    parts,
    patches,
    diffOf: ({ id }) => diffs.get(id) ?? '',
    readCapture: (path) => files.get(path),
  };
}

export async function joinShards(db: Db, repositoryId: number): Promise<void> {
  const sharded = await db
    .selectFrom('runs')
    .select(['id', 'createdAt', 'parts'])
    .where('repositoryId', '=', repositoryId)
    .where(sql<boolean>`parts -> 0 -> 'shard' is not null`)
    .orderBy('createdAt')
    .orderBy('id')
    .execute();
  for (const [first, ...others] of groupsOf(sharded).filter(({ length }) => length > 1)) {
    const contents = await Promise.all([readContent(db, first), ...others.map((run) => readContent(db, run))]);
    const ids = others.map(({ id }) => id);
    await replaceRuns(db, first.id, ids, mergeContents(contents));
  }
}
