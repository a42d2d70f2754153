// Nothing that was acknowledged is lost, and nothing is posted twice.
import { afterEach, beforeAll, beforeEach, expect } from '@jest/globals';
import { BOT, startFakeGitHubWithApp } from '../../support/fake-github-app.ts';
import { commentEvent, repliesTo } from '../../support/fake-github-commands.ts';
import { addBrokenPull, addHealedRun, PROJECT_FILES, sampleReport, testRecord } from '../../support/history-reports.ts';
import { hasPostgres, startPostgres, testOnPostgres } from '../../support/postgres.ts';
import { until } from '../../support/until.ts';

const COMMENT = 'POST /repos/{owner}/{repo}/issues/{number}/comments';

let world, postgres, url, repository;
let apps = [];
beforeAll(async () => {
  if (hasPostgres) postgres = await startPostgres();
});
beforeEach(async () => {
  world = await startFakeGitHubWithApp();
  url = await postgres.createDatabase();
  repository = world.fake.addRepository({ files: PROJECT_FILES });
});
afterEach(async () => {
  await Promise.all(apps.map((app) => app.stop('SIGKILL')));
  apps = [];
});

async function serve() {
  const app = await world.serve({ RESTITCH_DATABASE_URL: url, LOG_FORMAT: 'json' });
  apps.push(app);
  return app;
}
const count = async (from) => Number((await postgres.query(url, `select count(*) from ${from}`))[0].count);
const untilIdle = () =>
  until('the queue is empty', async () => !(await count("restitch_queue.job where state < 'completed'")));

function expectPublishedOnce({ number, head }) {
  expect(repository.commentsOn(number).filter(({ body }) => body.includes('restitch:summary'))).toHaveLength(1);
  expect(repository.pulls.filter(({ base, user }) => base.ref === head.ref && user.login === BOT)).toHaveLength(1);
}

testOnPostgres('two replicas share duplicate and out-of-order deliveries', async () => {
  const replicas = await Promise.all([serve(), serve()]);
  const { pull, run: older } = addBrokenPull(repository);
  repository.commit('feature', { 'app.js': '// pushed again\n' });
  const newer = addHealedRun(repository, { branch: 'feature' });
  const command = commentEvent(repository, pull.number, '/restitch help');
  const everywhere = replicas.flatMap(({ url: to }) => [
    world.deliverRun(newer, { to, guid: 'the same delivery' }),
    world.deliverRun(newer, { to }),
    world.deliver('issue_comment', command, { to }),
  ]);
  expect(new Set(await Promise.all(everywhere))).toEqual(new Set([200]));
  await untilIdle();
  const writes = world.fake.writes.length;
  await world.deliverRun(older, { to: replicas[0].url });
  await untilIdle();

  expectPublishedOnce(pull);
  expect(repliesTo(repository, command)).toHaveLength(1);
  expect(world.fake.writes).toHaveLength(writes);
  expect([await count('restitch.runs'), await count('restitch.attempts')]).toEqual([2, 6]);
});

testOnPostgres(
  'after kill -9 in the middle of publishing, another replica finishes, and catches up on what was missed',
  async () => {
    const first = await serve();
    const { pull, run } = addBrokenPull(repository);
    const posting = world.fake.hold(COMMENT, { applied: true });
    await world.deliverRun(run);
    await posting.reached;
    await first.stop('SIGKILL');
    posting.release();
    const missed = addBrokenPull(repository, 'missed');
    expect(await world.deliverRun(missed.run)).toBe(0);

    await serve();
    await until('the missed run is published', () => repository.commentsOn(missed.pull.number).length);
    await untilIdle();
    for (const each of [pull, missed.pull]) expectPublishedOnce(each);
    expect(await count('restitch.runs')).toBe(2);
    expect(world.fake.requests.filter(({ path }) => path.endsWith('/attempts'))).toHaveLength(1);
  },
);

testOnPostgres('a database restart loses nothing, and a delivery meanwhile is not acknowledged', async () => {
  const replicas = await Promise.all([serve(), serve()]);
  const to = replicas[0].url;
  const [inHand, refused] = [addBrokenPull(repository), addBrokenPull(repository, 'refused')];
  const opening = world.fake.hold('POST /repos/{owner}/{repo}/pulls');
  await world.deliverRun(inHand.run, { to });
  await opening.reached;
  await postgres.stop();
  expect(await world.deliverRun(refused.run, { to, guid: 'refused' })).toBe(500);
  await postgres.start();
  opening.release();
  await until(
    'the App stores deliveries again',
    async () => (await world.deliverRun(refused.run, { to, guid: 'refused' })) === 200,
  );
  await untilIdle();
  for (const { pull } of [inHand, refused]) expectPublishedOnce(pull);
  expect(await count("restitch_queue.job where state <> 'completed'")).toBe(0);
  expect(replicas[0].log()).toContain('The delivery was not stored');
  expect(replicas[0].log()).not.toContain('head_repository');
});

testOnPostgres(
  "GitHub's passing trouble is retried, a firm refusal waits for a redelivery, and SIGTERM drains",
  async () => {
    const app = await serve();
    const report = sampleReport({ tests: [testRecord('shows the total', 'app-bug')], causes: [] });
    const { pull } = addBrokenPull(repository);
    const run = addHealedRun(repository, { branch: 'feature' }, report);
    world.fake.rateLimit('/artifacts', { seconds: 3600 });
    world.fake.fail(COMMENT, 403);
    await world.deliverRun(run, { guid: 'once' });
    await until('the job is given up', () => app.log().includes('was given up'));
    await untilIdle();
    expect(app.log()).toContain('will be tried again');

    const posting = world.fake.hold(COMMENT);
    await world.deliverRun(run, { guid: 'once' });
    await posting.reached;
    const stopped = app.stop('SIGTERM');
    await until('it takes no more requests', () =>
      fetch(`${app.url}/healthz`).then(
        () => false,
        () => true,
      ),
    );
    posting.release();
    expect((await stopped).code).toBe(0);
    expect(repository.commentsOn(pull.number)).toHaveLength(1);
    expect(await count("restitch_queue.job where state = 'completed'")).toBe(1);
  },
);
