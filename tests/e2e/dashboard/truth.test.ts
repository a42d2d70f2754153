// The dashboard says only what is true of stopped runs, shards, costs and a project that has moved.
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { reportFiles, sampleReport, testRecord } from '../../support/history-reports.ts';
import { startDashboard, textOf } from '../../support/local-dashboard.ts';
import { hasPostgres, startPostgres } from '../../support/postgres.ts';
import { inlineProject, start, tempDirectory, writeFiles } from '../../support/project.ts';
import { until } from '../../support/until.ts';

let postgres;
beforeAll(async () => (postgres = hasPostgres ? await startPostgres() : undefined));

/** A server's database where there is one: it is ready sooner than the embedded. */
const newDatabase = async () => (postgres ? { RESTITCH_DATABASE_URL: await postgres.createDatabase() } : {});

function downloaded(...reports) {
  const folder = tempDirectory();
  for (const [index, report] of reports.entries()) writeFiles(path.join(folder, `job-${index}`), reportFiles(report));
  return folder;
}
const showing = async (...reports) =>
  startDashboard(tempDirectory(), ['--import', downloaded(...reports)], await newDatabase());

/** The badges of each run in the list, newest first, and its page. */
async function runsOn({ html }, query = '') {
  const rows = (await html(`/runs${query}`)).split('<tr>').slice(2);
  return Promise.all(
    rows.map(async (row) => ({
      badges: Array.from(row.matchAll(/class="badge \w+">(.*?)</g), ([, label]) => label),
      page: await html(/\/runs\/\d+/.exec(row)[0]),
    })),
  );
}
const badgesOn = async (dashboard, query = '') => (await runsOn(dashboard, query)).map(({ badges }) => badges);

const costing = (dollars, fields = {}) => sampleReport({ usage: { ...sampleReport().usage, dollars }, ...fields });

test('a cost that is unknown is never shown as none', async () => {
  const project = tempDirectory();
  const add = (report) => writeFiles(path.join(project, '.restitch', 'runs', report.id), reportFiles(report));
  add(costing(null));
  const dashboard = await startDashboard(project, [], await newDatabase());
  const overview = textOf(await dashboard.html());
  expect(overview).toContain('Cost per heal Unknown 1 run used a model whose price is unknown');
  expect(overview).not.toContain('$0');
  expect(textOf((await runsOn(dashboard))[0].page)).toContain('Model cost Unknown');

  add(costing(0.5));
  expect(textOf(await dashboard.html())).toContain('Cost per heal ≥ $0.25 At least $0.50 of model use in all');
});

test('rounding hides neither one test that was not healed, nor a small cost', async () => {
  const tests = Array.from({ length: 250 }, (_, index) => testRecord(`test ${index}`, index ? 'healed' : 'unfixed'));
  const overview = textOf(await (await showing(costing(0.08, { tests }))).html());
  expect(overview).toContain('Heal rate 99.6% 249 of 250 tests');
  expect(overview).toContain('Cost per heal <$0.001 $0.080 of model use in all');
});

// On Windows, one process cannot send Ctrl-C to another.
const posixTest = process.platform === 'win32' ? test.skip : test;

posixTest('a run that Ctrl-C or -x stopped is incomplete, and one with a skipped test is not', async () => {
  const project = inlineProject({
    'tests/four.spec.ts': `import { test } from '@playwright/test';
      for (const name of ['a', 'b', 'c', 'd']) test(name, async () => {
        test.skip(name === 'd' && !process.env.MODE);
        if (process.env.MODE === 'fail') throw new Error('It broke.');
        if (process.env.MODE === 'hang') await new Promise(() => console.log('hanging'));
      });`,
  });
  const interrupted = path.join(tempDirectory(), 'results.json');
  const hanging = start(process.execPath, ['node_modules/@playwright/test/cli.js', 'test', '--reporter=json,line'], {
    cwd: project.directory,
    env: { MODE: 'hang', PLAYWRIGHT_JSON_OUTPUT_FILE: interrupted },
  });
  await until('a test is under way', () => hanging.output.stdout.includes('hanging'));
  hanging.child.kill('SIGINT');
  await hanging.done;
  const [stopped, whole] = [await project.playwright(['-x'], { MODE: 'fail' }), await project.playwright()];
  for (const results of [interrupted, stopped.results, whole.results])
    await project.restitch(['heal', '--results', results, '--no-model']);

  const dashboard = await startDashboard(project.directory, [], await newDatabase());
  const runs = await runsOn(dashboard);
  expect(runs.map(({ badges }) => badges)).toEqual([['Passed'], ['No fix', 'Incomplete'], ['Incomplete']]);
  expect(runs[2].page.match(/>Not run</g)).toHaveLength(4);
  expect(await badgesOn(dashboard, '?status=incomplete')).toHaveLength(2);
  expect(await badgesOn(dashboard, '?status=passed')).toHaveLength(1);
  const [first] = fs.readdirSync(path.join(project.directory, '.restitch', 'runs')).sort();
  expect(textOf(project.read(`.restitch/runs/${first}/report.html`))).toContain('Not run: 4 Incomplete.');
});

const green = (current, total, fields = {}) =>
  sampleReport({ shard: { current, total }, tests: [testRecord(`green ${current}`, 'passed')], causes: [], ...fields });

test('the shards of a run are one run, which names those that are missing until they are imported', async () => {
  const [project, env] = [tempDirectory(), await newDatabase()];
  const first = downloaded(sampleReport({ shard: { current: 1, total: 3 } }), green(3, 3));
  let dashboard = await startDashboard(project, ['--import', first], env);
  const [partial, ...others] = await runsOn(dashboard);
  expect([partial.badges, others]).toEqual([['Possible app bug', 'Incomplete'], []]);
  expect(partial.page).toContain('1 of 3 shards sent no report: shard 2.');
  await dashboard.stop();

  const late = downloaded(green(2, 3));
  fs.rmSync(path.join(first, 'job-0'), { recursive: true });
  dashboard = await startDashboard(project, ['--import', first, late], env);
  const runs = await runsOn(dashboard);
  expect(runs.map(({ badges }) => badges)).toEqual([['Possible app bug']]);
  const [{ page }] = runs;
  expect(page).not.toContain('sent no report');
  expect(textOf(page)).toMatch(/\+ await page.getByTestId\('pay-now'\).*Reports 3 Failed 3 .*Model cost \$0.060/);
  expect(await dashboard.html(/\/patches\/\d+/.exec(page)[0])).toContain("'pay-now'");
  expect((await fetch(`${dashboard.home}${/\/attempts\/\d+/.exec(page)[0]}/screenshot`)).status).toBe(200);
});

test('shards of different runs stay apart, and the branch filter suggests their branches', async () => {
  const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();
  const inCi = (runId) => ({ repository: 'acme/shop', runId, runAttempt: 1, job: 'test', headSha: 'abc' });
  const dashboard = await showing(
    green(2, 2, { createdAt: hoursAgo(30) }),
    ...[1, 2, 1].map((current, index) => green(current, 2, { createdAt: hoursAgo(5 - index) })),
    green(2, 2, { createdAt: hoursAgo(2), commit: 'another', branch: 'fix/"quoted"' }),
    ...[7, 8, 7].map((runId, index) =>
      green(index ? 2 : 1, 2, { ci: inCi(runId), createdAt: hoursAgo(1 - index / 4) }),
    ),
  );
  expect((await badgesOn(dashboard)).flat().join()).toBe('Incomplete,Passed,Incomplete,Incomplete,Passed,Incomplete');
  expect(await dashboard.html('/runs')).toMatch(
    /list="branches".*<datalist id="branches"><option value="main"><\/option><option value="fix\/&quot;quoted&quot;">/,
  );
});

test('an attempt whose test stays red shows that outcome and next step, and nothing green', async () => {
  const report = sampleReport();
  const nextStep = 'Look at the total.';
  report.tests = [testRecord('pays by card', 'app-bug', { causeIds: ['c-pay'], nextStep })];
  report.causes = [{ ...report.causes[0], confidence: 'none', edits: [], now: undefined, signals: [] }];
  const { html } = await showing(report);
  const [list, page] = [await html('/attempts'), await html('/attempts/1')];
  expect(textOf(list)).toMatch(
    /pays by card .* Possible app bug Matching, proposed No proven repair Local run \w+ main/,
  );
  expect(textOf(page)).toMatch(
    /\('pay'\) Possible app bug .* Local run \w+ · main .* pays by card .* Next: Look at the total/,
  );
  expect(list + page).not.toMatch(/badge good|\/patches\//);
});

test('history stays with a project whose folder is renamed', async () => {
  const [parent, env] = [tempDirectory({ 'old/package.json': '{}' }), await newDatabase()];
  await (await startDashboard(path.join(parent, 'old'), ['--import', downloaded(sampleReport())], env)).stop();
  fs.renameSync(path.join(parent, 'old'), path.join(parent, 'new'));
  const dashboard = await startDashboard(path.join(parent, 'new'), [], env);
  expect(await badgesOn(dashboard)).toEqual([['Possible app bug']]);
  expect(await dashboard.html()).toContain('<span class="repository">new<');
});
