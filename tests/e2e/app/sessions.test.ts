// Signing in and out, costs and readiness, on replicas that share a PostgreSQL server.
import { beforeAll, expect } from '@jest/globals';
import { OAUTH, startFakeGitHubWithApp } from '../../support/fake-github-app.ts';
import { addHealedRun, PROJECT_FILES, sampleReport } from '../../support/history-reports.ts';
import { textOf } from '../../support/local-dashboard.ts';
import { hasPostgres, startPostgres, testOnPostgres } from '../../support/postgres.ts';
import { until } from '../../support/until.ts';

const TOKEN = 'an-operators-access-token';

let world, postgres;
beforeAll(async () => {
  world = await startFakeGitHubWithApp();
  if (hasPostgres) postgres = await startPostgres();
});

const ask = (url, cookie = '', options = {}) => fetch(url, { redirect: 'manual', headers: { cookie }, ...options });
const cookiesOf = (response) =>
  response.headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; ');

const withToken = async ({ url }) =>
  cookiesOf(await ask(`${url}/sign-in`, '', { method: 'POST', body: new URLSearchParams({ token: TOKEN }) }));

async function withGitHub({ url }, login = 'maintainer') {
  Object.assign(world.site, { url, signedIn: login });
  const started = await ask(`${url}/sign-in`);
  const callback = (await ask(started.headers.get('location'))).headers.get('location');
  return cookiesOf(await ask(callback, cookiesOf(started)));
}

for (const [way, variables, signIn] of [
  ['the access token', { RESTITCH_DASHBOARD_TOKEN: TOKEN }, withToken],
  ['GitHub', OAUTH, withGitHub],
] as const) {
  testOnPostgres(`signing out ends every copy of a cookie from ${way}, on each replica and for good`, async () => {
    const env = { ...variables, RESTITCH_DATABASE_URL: await postgres.createDatabase() };
    const replicas = [await world.serve(env), await world.serve(env)];
    const [copy, otherBrowser] = [await signIn(replicas[0]), await signIn(replicas[0])];
    const statuses = (cookie) => Promise.all(replicas.map(async ({ url }) => (await ask(url, cookie)).status));
    expect(await statuses(copy)).toEqual([200, 200]);
    const again = await ask(`${replicas[1].url}/sign-in?next=/repositories/1/runs`, copy);
    expect([again.status, again.headers.get('location')]).toEqual([302, '/repositories/1/runs']);

    await ask(`${replicas[0].url}/sign-out`, copy, { method: 'POST' });
    expect(await statuses(copy)).toEqual([401, 401]);
    expect((await ask(`${replicas[1].url}/sign-in`, copy)).headers.get('location')).not.toBe('/');
    await replicas[0].stop('SIGKILL');
    replicas[0] = await world.serve(env);
    expect([await statuses(copy), await statuses(otherBrowser)].flat()).toEqual([401, 401, 200, 200]);
    await Promise.all(replicas.map((replica) => replica.stop('SIGKILL')));
  });
}

testOnPostgres(
  "a repository's costs and patches reach only its readers, and readiness follows the database",
  async () => {
    const [ours, theirs] = ['acme/ours', 'acme/theirs'].map((name) =>
      world.fake.addRepository({ name, files: PROJECT_FILES }),
    );
    world.site.readers = { maintainer: [ours], outsider: [theirs] };
    const app = await world.serve({ ...OAUTH, RESTITCH_DATABASE_URL: await postgres.createDatabase() });
    for (const [repository, dollars] of [
      [ours, 0.5],
      [ours, null],
      [theirs, 7],
    ]) {
      const run = addHealedRun(repository, {}, sampleReport({ usage: { ...sampleReport().usage, dollars } }));
      await world.deliverRun(run);
      await until('the run is stored', () => app.log().includes(`Run ${run.id}/1`));
    }
    const [maintainer, outsider] = [await withGitHub(app), await withGitHub(app, 'outsider')];
    const get = (repository, path, cookie) => ask(`${app.url}/repositories/${repository.id}${path}`, cookie);
    expect(textOf(await (await get(ours, '', maintainer)).text())).toContain(
      'At least $0.50 of model use in all: 1 run',
    );
    expect(textOf(await (await get(theirs, '', outsider)).text())).toContain('$7.00 of model use in all');
    const [patch] = /\/patches\/\d+/.exec(await (await get(ours, '/runs/1', maintainer)).text());
    const answers = [
      get(ours, patch, maintainer),
      get(ours, patch, outsider),
      get(theirs, patch, outsider),
      get(ours, patch, ''),
    ];
    expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([200, 404, 404, 401]);

    const health = () =>
      Promise.all(['healthz', 'readyz'].map(async (path) => (await ask(`${app.url}/${path}`)).status));
    expect(await health()).toEqual([200, 200]);
    await postgres.stop();
    expect(await health()).toEqual([200, 503]);
    await postgres.start();
    await until('the App is ready again', async () => (await health())[1] === 200);
  },
);
