import { Migrator, sql, type Migration } from 'kysely';
import { messageOf, SetupError } from '../config/errors.ts';
import type { Db } from './tables.ts';

/** Our tables have a schema of their own, so the database may be shared. */
export const SCHEMA = 'restitch';

// A released migration never changes: add the next one.
const STATEMENTS: Record<string, string> = {
  '001-history': `
    create table restitch.repositories (id bigint primary key, name text not null);

    create table restitch.runs (
      id bigint generated always as identity primary key,
      repository_id bigint not null references restitch.repositories on delete cascade,
      key text not null,
      workflow text not null,
      title text not null,
      url text,
      branch text,
      commit text,
      pull_number integer,
      origin text not null,
      created_at timestamptz not null,
      status text not null,
      failed integer not null,
      broken_locators integer not null,
      healed integer not null,
      duration_ms double precision not null,
      dollars double precision,
      details jsonb not null,
      unique (repository_id, key)
    );
    create index on restitch.runs (repository_id, created_at, id);
    create index on restitch.runs (repository_id, status, created_at, id);
    create index on restitch.runs (repository_id, branch, created_at, id);
    create index on restitch.runs (repository_id, workflow, created_at, id);
    create index on restitch.runs (repository_id, workflow, created_at, id) where origin = 'default-branch';

    create table restitch.test_outcomes (
      run_id bigint not null references restitch.runs on delete cascade,
      repository_id bigint not null,
      created_at timestamptz not null,
      test_id text not null,
      title text not null,
      file text not null,
      category text not null,
      outcome text not null,
      record jsonb not null,
      primary key (run_id, test_id)
    );
    create index on restitch.test_outcomes (repository_id, created_at) where outcome = 'flaky';

    create table restitch.causes (
      run_id bigint not null references restitch.runs on delete cascade,
      repository_id bigint not null,
      created_at timestamptz not null,
      cause_id text not null,
      file text not null,
      locator text not null,
      confidence text not null,
      diff text not null,
      record jsonb not null,
      primary key (run_id, cause_id)
    );
    create index on restitch.causes (repository_id, created_at);

    create table restitch.attempts (
      id bigint generated always as identity primary key,
      run_id bigint not null references restitch.runs on delete cascade,
      repository_id bigint not null,
      created_at timestamptz not null,
      cause_id text not null,
      confidence text not null,
      healer text not null,
      outcome text not null,
      record jsonb not null,
      transcript jsonb not null
    );
    create index on restitch.attempts (run_id, cause_id);
    create index on restitch.attempts (repository_id, created_at, id);
    create index on restitch.attempts (repository_id, outcome, created_at, id);
    create index on restitch.attempts (repository_id, healer, created_at, id);
    create index on restitch.attempts (repository_id, confidence, created_at, id);
    create index on restitch.attempts (repository_id, cause_id, created_at, id);

    create table restitch.captures (
      attempt_id bigint not null references restitch.attempts on delete cascade,
      kind text not null,
      content bytea not null,
      primary key (attempt_id, kind)
    );

    create table restitch.heal_pulls (
      repository_id bigint not null references restitch.repositories on delete cascade,
      number integer not null,
      state text not null,
      closed_at timestamptz,
      seen_at timestamptz not null,
      primary key (repository_id, number)
    );
    create index on restitch.heal_pulls (repository_id, closed_at);
  `,
  '002-patches-and-sign-outs': `
    create table restitch.patches (
      id bigint generated always as identity primary key,
      run_id bigint not null references restitch.runs on delete cascade,
      name text not null,
      cause_ids jsonb not null,
      content bytea not null
    );
    create index on restitch.patches (run_id);

    create table restitch.sign_outs (session_id text primary key, expires_at timestamptz not null);
  `,
  '003-incomplete-runs': `
    alter table restitch.runs
      add column incomplete boolean not null default false,
      add column parts jsonb not null default '[]';
    create index on restitch.runs (repository_id, created_at, id) where incomplete;

    update restitch.runs
    set parts = jsonb_build_array(jsonb_strip_nulls(jsonb_build_object(
      'id', details -> 'id', 'directory', details -> 'directory', 'commit', details -> 'commit',
      'ci', details -> 'ci', 'shard', details -> 'shard')))
    where details -> 'shard' is not null and details -> 'missingShards' is null;

    update restitch.runs
    set incomplete = true, status = case status when 'passed' then 'incomplete' else status end
    where (details -> 'shard' ->> 'total')::bigint > 1
      or details -> 'missingShards' is not null
      or details ->> 'notes' like '%sent no report.%'
      or id in (select run_id from restitch.test_outcomes where outcome = 'not-run' and record ->> 'nextStep' <> '');

    update restitch.runs
    set status = case
      when exists (select from restitch.test_outcomes where run_id = runs.id and outcome = 'unfixed') then 'unfixed'
      else 'changed-value' end
    where status = 'app-bug' and not exists (
      select from restitch.test_outcomes
      where run_id = runs.id and outcome = 'app-bug' and record -> 'change' ->> 'origin' is distinct from 'diff');

    update restitch.runs set status = 'run-error' where jsonb_typeof(details -> 'runError') = 'object';
  `,
};

function migratorFor(db: Db): Migrator {
  const migrations = Object.entries(STATEMENTS).map(([name, statements]): [string, Migration] => [
    name,
    {
      async up(target) {
        await sql.raw(statements).execute(target);
      },
    },
  ]);
  const provider = { getMigrations: () => Promise.resolve(Object.fromEntries(migrations)) };
  return new Migrator({ db: db.withoutPlugins(), provider, migrationTableSchema: SCHEMA });
}

/** Applies what is pending, in one transaction, and gives the names. Replicas may start together. */
export async function migrate(db: Db): Promise<string[]> {
  const { error, results = [] } = await migratorFor(db).migrateToLatest();
  if (!error) return results.map(({ migrationName }) => migrationName);
  const isNewer = /previously executed migration .* is missing/.test(messageOf(error));
  throw new SetupError('Cannot migrate the history database. Nothing was changed.', {
    reason: isNewer ? 'A newer Restitch has migrated it.' : messageOf(error),
    remedy: isNewer ? 'Upgrade Restitch.' : 'Check that the database user may create schemas and tables.',
    cause: error,
  });
}

export async function listMigrations(db: Db): Promise<{ name: string; applied: boolean }[]> {
  const migrations = await migratorFor(db).getMigrations();
  return migrations.map(({ name, executedAt }) => ({ name, applied: executedAt !== undefined }));
}
