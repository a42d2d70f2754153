// The dashboard's run list at 100,000 attempts may take twice its time at 10,000. Other pages are shown beside it.
import { cli, connect, databaseKind, percentile, runBenchmark, scratchDatabase, startNode } from './app/common.mjs';

const SIZES = [10_000, 100_000];
const MAX_GROWTH = 2;
const SAMPLES = 60;

/** A hundred runs a day, each with one broken locator and two attempts on it. A larger history is a longer one. */
const seed = (attempts) => [
  `insert into restitch.repositories values (1, 'acme/shop')`,
  `insert into restitch.runs (repository_id, key, workflow, title, branch, commit, origin, created_at, status, failed,
     broken_locators, healed, duration_ms, dollars, details)
   select 1, n, '1', 'Tests #' || n, 'branch-' || n % 50, md5(n::text), 'branch',
     now() - (${attempts / 2} - n) * interval '864 seconds', case when n % 100 = 0 then 'app-bug' else 'healed' end,
     1, 1, 1, 20000, 0, 'null'
   from generate_series(1, ${attempts / 2}) n`,
  `insert into restitch.test_outcomes
   select id, 1, created_at, 'test-' || id % 40, 'a test', 'a.spec.ts', 'flaky', 'flaky', '{}' from restitch.runs`,
  `insert into restitch.causes
   select id, 1, created_at, 'cause-' || id % 200, 'a.spec.ts', 'getByText(''Pay'')', 'high', '',
     '{"was": "getByText(''Pay'')", "file": "a.spec.ts", "line": 3}' from restitch.runs`,
  `insert into restitch.attempts (run_id, repository_id, created_at, cause_id, confidence, healer, outcome, record, transcript)
   select id, 1, created_at, 'cause-' || id % 200, 'high', healer, case when id % 100 = 0 then 'vetoed' else 'proposed' end,
     '{}', jsonb_build_array(jsonb_build_object('type', 'note', 'text', repeat('a step ', 40)))
   from restitch.runs, unnest(array['matching', 'model']) healer`,
];

const PAGES = {
  'run list': () => '/runs',
  'run list, half-way back': (attempts) => `/runs?before=${attempts / 4}`,
  'run list, by result': () => '/runs?status=app-bug',
  'run list, by branch': () => '/runs?branch=branch-7',
  'attempt list': () => '/attempts',
  'attempt list, by outcome': () => '/attempts?outcome=vetoed',
  overview: () => '',
};

async function startDashboard(attempts) {
  console.error(`Storing ${attempts} attempts`);
  const env = await scratchDatabase();
  await (
    await startNode([cli, 'db', 'migrate'], env, /Applied/)
  ).closed;
  const database = await connect(env);
  for (const statement of seed(attempts)) await database.query(statement);
  // A server gathers statistics by itself within a minute. The embedded database gets only what Restitch does for it.
  if (env.RESTITCH_DATABASE_URL) await database.query('analyze');
  await database.close();
  const { match } = await startNode([cli, 'dashboard', '--port', '0'], env, /(http:\S+)\/ /);
  return { attempts, url: `${match[1]}/repositories/1` };
}

async function time(url) {
  const start = performance.now();
  const html = await (await fetch(url)).text();
  const elapsed = performance.now() - start;
  if (html.split('<tr>').length < 7) throw new Error(`${url} lists nothing.`);
  return elapsed;
}

await runBenchmark(async () => {
  const dashboards = await Promise.all(SIZES.map(startDashboard));
  console.log(`Median time of a page on ${databaseKind}, at ${SIZES.join(' and ')} attempts`);
  let isMet = true;
  for (const [name, pathOf] of Object.entries(PAGES)) {
    const times = dashboards.map(() => []);
    // In turns, so that a busy moment costs both sizes alike.
    for (let sample = 0; sample < SAMPLES; sample++) {
      for (const [index, { url, attempts }] of dashboards.entries())
        times[index].push(await time(url + pathOf(attempts)));
    }
    const [small, large] = times.map((each) => percentile(each, 0.5));
    console.log(
      `${name.padEnd(26)} ${small.toFixed(1)} ms, ${large.toFixed(1)} ms: ${(large / small).toFixed(2)} times`,
    );
    if (name.startsWith('run list') && large / small > MAX_GROWTH) isMet = false;
  }
  return isMet;
});
