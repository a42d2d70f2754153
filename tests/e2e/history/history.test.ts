import fs from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { findReplay, findRun, listAttempts, listRuns } from '../../../src/history/browse.ts';
import { openDatabase } from '../../../src/history/database.ts';
import { recordHealPull } from '../../../src/history/heal-pulls.ts';
import { joinShards } from '../../../src/history/join-shards.ts';
import { MEASURES, readMetrics } from '../../../src/history/metrics.ts';
import { recordRun } from '../../../src/history/record-run.ts';
import { findRemarks } from '../../../src/history/remarks.ts';
import { DAY_MS, pruneHistory } from '../../../src/history/retention.ts';
import { contentOf } from '../../../src/history/run-content.ts';
import { reportFiles, sampleReport, testRecord } from '../../support/history-reports.ts';
import { hasPostgres, startPostgres, testOnPostgres } from '../../support/postgres.ts';
import { freePort, restitch, tempDirectory } from '../../support/project.ts';

let postgres, database, db;
beforeAll(async () => {
  postgres = hasPostgres ? await startPostgres() : undefined;
  database = await openDatabase(postgres ? { url: await postgres.createDatabase() } : { folder: tempDirectory() });
  db = database.db;
});
afterAll(() => database.close());

let lastId = 2 ** 40;
function newRepository() {
  const repository = { id: ++lastId, name: `acme/shop-${lastId}` };
  const factsOf = (fields = {}) => ({
    repository,
    key: String(++lastId),
    workflow: '1',
    title: 'Tests',
    url: null,
    branch: 'main',
    commit: null,
    pullNumber: null,
    origin: 'default-branch',
    createdAt: new Date(),
    ...fields,
  });
  const record = (report, fields = {}) => {
    const files = report && reportFiles(report);
    return recordRun(db, factsOf(fields), report && contentOf(report, (name) => Buffer.from(files[name])));
  };
  return { ...repository, factsOf, record };
}
const reportOf = (...tests) => sampleReport({ tests, causes: [] });
const daysAgo = (days) => new Date(Date.now() - days * DAY_MS);

test('stores a run once, with every attempt and its transcript', async () => {
  const { id, record } = newRepository();
  const report = sampleReport();
  const stored = await Promise.all([record(report, { key: 'same' }), record(report, { key: 'same' })]);
  expect(stored.filter(Boolean)).toHaveLength(1);

  const { items } = await listAttempts(db, id, {}, {});
  expect(items.map(({ outcome }) => outcome)).toEqual(['proposed', 'no-fix', 'proposed']);
  const replay = await findReplay(db, id, items[0].id);
  expect(replay.attempt.transcript).toEqual(report.causes[1].attempts[1].transcript);
  expect(replay.captures.sort()).toEqual(['page', 'screenshot']);
  expect((await findReplay(db, id, items[2].id)).cause.diff).toContain("+  await page.getByTestId('pay-now').click();");
  expect(await findReplay(db, newRepository().id, items[0].id)).toBeUndefined();
});

test('text and numbers that PostgreSQL refuses do not lose the run', async () => {
  const { id, record } = newRepository();
  const odd = testRecord(`a\0b\ud800${crypto.getRandomValues(new Uint32Array(2000)).join('')}`, 'flaky');
  const report = sampleReport({ tests: [odd, odd], durationMs: 1e308, notes: ['\0'] });
  report.causes[1].attempts[1].transcript[1].input = JSON.parse(`${'['.repeat(500)}${']'.repeat(500)}`);
  await record(report, { branch: 'x\0' });
  await record(report);
  const [run] = (await listRuns(db, id, {}, {})).items;
  expect((await findRun(db, id, run.id)).tests[0].titlePath[0]).toMatch(/^a\ufffdb\ufffd/);
  expect((await readMetrics(db, id, 7)).total.runs).toBe(2);
});

test('a run with more attempts than any budget allows is stored with a note', async () => {
  const { id, record } = newRepository();
  const report = sampleReport();
  report.causes[1].attempts = Array(10_000).fill(report.causes[0].attempts[0]);
  await record(report);
  const { run, attempts } = await findRun(db, id, (await listRuns(db, id, {}, {})).items[0].id);
  expect([attempts.length, run.details.notes]).toEqual([1, [expect.stringContaining('10000 attempts')]]);
});

testOnPostgres('opens a database that the first release wrote', async () => {
  const url = await postgres.createDatabase();
  await postgres.query(url, fs.readFileSync(new URL('../../fixtures/formats/history-v1.sql', import.meta.url), 'utf8'));
  const old = await openDatabase({ url });
  const replay = await findReplay(old.db, 1, 3).finally(() => old.close());
  expect(replay).toMatchObject({ cause: { locator: "getByTestId('coupon')" }, attempt: { healer: 'model' } });
});

testOnPostgres('what the first release said wrongly of a run is put right, and its shards are joined', async () => {
  const url = await postgres.createDatabase();
  await postgres.query(url, fs.readFileSync(new URL('../../fixtures/formats/history-v1.sql', import.meta.url), 'utf8'));
  const change = { id: 'c', origin: 'diff' };
  const stored = {
    stopped: ['passed', {}, testRecord('t', 'not-run', { nextStep: 'Run it again.' })],
    skipped: ['passed', {}, testRecord('t', 'not-run')],
    meant: ['app-bug', {}, testRecord('t', 'app-bug', { change })],
    crashed: ['unfixed', { runError: { category: 'infrastructure', message: 'Down.' } }, testRecord('t', 'passed')],
    lost: ['flaky', { notes: ['1 of 2 shards sent no report.'] }, testRecord('t', 'flaky')],
    first: ['passed', { shard: { current: 1, total: 2 } }, testRecord('t', 'passed')],
    second: ['unfixed', { shard: { current: 2, total: 2 } }, testRecord('u', 'unfixed')],
  };
  for (const [key, [status, fields, record]] of Object.entries<any>(stored)) {
    const details = { ...sampleReport(fields), tests: undefined, causes: undefined };
    await postgres.query(
      url,
      `with run as (
        insert into restitch.runs (repository_id, key, workflow, title, origin, created_at, status, failed,
          broken_locators, healed, duration_ms, details)
        values (1, '${key}', 'local', '${key}', 'branch', now(), '${status}', 0, 0, 0, 0, '${JSON.stringify(details)}')
        returning id)
      insert into restitch.test_outcomes
      select id, 1, now(), '${record.id}', '', '', '', '${record.outcome}', '${JSON.stringify(record)}' from run`,
    );
  }
  const old = await openDatabase({ url });
  await joinShards(old.db, 1);
  const { items } = await listRuns(old.db, 1, {}, {}).finally(() => old.close());
  expect(Object.fromEntries(items.map(({ title, status, incomplete }) => [title, [status, incomplete]]))).toEqual({
    'Tests #3': ['app-bug', false],
    stopped: ['incomplete', true],
    skipped: ['passed', false],
    meant: ['changed-value', false],
    crashed: ['run-error', false],
    lost: ['flaky', true],
    first: ['unfixed', false],
  });
});

test('paging visits every matching run once, in both directions, even when times tie', async () => {
  const { id, record } = newRepository();
  for (let index = 0; index < 70; index++) {
    await record(undefined, {
      title: `${index}`,
      branch: index % 7 ? 'main' : 'other',
      createdAt: new Date(Math.floor(index / 4)),
    });
  }
  const read = (cursor) => listRuns(db, id, { branch: 'main', status: undefined }, cursor);
  const pages = [await read({})];
  while (pages.at(-1).older) pages.push(await read(pages.at(-1).older));
  const expected = Array.from({ length: 70 }, (_, index) => 69 - index).filter((index) => index % 7);
  expect(pages.flatMap(({ items }) => items.map(({ title }) => Number(title)))).toEqual(expected);
  expect(await read(pages[2].newer)).toEqual(pages[1]);
  expect(await read(pages[1].newer)).toEqual(pages[0]);
});

test("remarks count the workflow's last 20 runs, and look at the default branch's latest", async () => {
  const { record, factsOf } = newRepository();
  const flake = reportOf(testRecord('map', 'flaky'));
  for (let age = 25; age > 1; age--) await record(age % 5 ? undefined : flake, { createdAt: daysAgo(age) });
  await record(flake, { workflow: 'another' });
  await record(flake, { origin: 'fork' });
  await record(reportOf(testRecord('total', 'app-bug')), { createdAt: daysAgo(1) });

  const onBranch = () => findRemarks(db, factsOf({ origin: 'branch' }));
  expect(Object.fromEntries(await onBranch())).toEqual({
    map: ['flaky in 4 of the last 20 runs'],
    total: ['also fails on main'],
  });
  expect((await findRemarks(db, factsOf())).has('total')).toBe(false);
  await record(undefined);
  expect((await onBranch()).has('total')).toBe(false);
});

test('metrics cover one repository and one range', async () => {
  const repository = newRepository();
  await newRepository().record(sampleReport());
  for (const age of [0, 2, 40]) await repository.record(sampleReport(), { createdAt: daysAgo(age) });
  const states = ['merged', 'merged', 'merged', 'closed', 'open'];
  for (const [number, state] of states.entries()) {
    await recordHealPull(db, repository, { number, state: 'open', closedAt: null });
    await recordHealPull(db, repository, { number, state, closedAt: state === 'open' ? null : daysAgo(1) });
  }
  const { total, days, flakiest, mostBroken } = await readMetrics(db, repository.id, 30);
  expect(Object.values(MEASURES).map((measure) => measure(total))).toEqual([0.5, 0.75, 0.02, 12_000]);
  expect(days.filter(({ runs }) => runs)).toHaveLength(2);
  expect(flakiest).toMatchObject([{ title: 'loads the map [chromium]', count: 2 }]);
  expect(mostBroken.map(({ causeId, count }) => `${causeId} ${count}`)).toEqual(['c-coupon 2', 'c-pay 2']);
});

test('retention deletes old runs with their attempts, and keeps the rest', async () => {
  const { id, record } = newRepository();
  for (const age of [1, 100]) await record(sampleReport(), { createdAt: daysAgo(age) });
  for (let count = 0; count < 45; count++) await record(undefined, { createdAt: daysAgo(100) });
  await pruneHistory(db, 90);
  expect((await listRuns(db, id, {}, {})).items).toHaveLength(1);
  expect((await listAttempts(db, id, {}, {})).items).toHaveLength(3);
});

const runDb = (url, ...args) =>
  restitch(['db', ...args], { cwd: tempDirectory(), env: { RESTITCH_DATABASE_URL: url } });

testOnPostgres('db status and db migrate report on a server, and refuse a newer schema', async () => {
  const url = await postgres.createDatabase();
  expect(await runDb(url, 'status')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Pending:  001-history'),
  });
  const migrations = await Promise.all([runDb(url, 'migrate', '--json'), runDb(url, 'migrate', '--json')]);
  expect(migrations.flatMap(({ stdout }) => JSON.parse(stdout).applied)).toEqual([
    '001-history',
    '002-patches-and-sign-outs',
    '003-incomplete-runs',
  ]);
  const status = await runDb(url, 'status', '--json');
  expect([status.code, JSON.parse(status.stdout)]).toMatchObject([0, { pending: [], counts: { runs: 0 } }]);
  expect(status.stdout).not.toContain(postgres.password);

  await postgres.query(url, "insert into restitch.kysely_migration values ('999-future', '2099-01-01T00:00:00.000Z')");
  expect(await runDb(url, 'migrate')).toMatchObject({ code: 2, stderr: expect.stringContaining('Upgrade Restitch') });
  const refused = await runDb(url.replace(postgres.password, 'mistaken'), 'status');
  expect(refused.stderr).toMatch(/password authentication failed.*\nCorrect the user and password/);
  expect(refused.stderr).not.toContain('mistaken');
});

test('a database that cannot be reached is named with the cause and the remedy, never the password', async () => {
  const port = await freePort();
  const down = await runDb(`postgres://ci:hunter22@127.0.0.1:${port}/history?password=hunter22`, 'status');
  expect(down.code).toBe(2);
  expect(down.stderr).toContain(`Cannot reach the database at postgres://ci@127.0.0.1:${port}/history.`);
  expect(down.stderr).toMatch(/ECONNREFUSED.*\nStart PostgreSQL/);
  const malformed = await runDb(`postgres://ci:hunter22/x@127.0.0.1:${port}/history`, 'status');
  expect(malformed.stderr).toContain('percent-encode');
  expect(down.stderr + malformed.stderr).not.toContain('hunter22');
});
