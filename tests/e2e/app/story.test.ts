import fs from 'node:fs';
import { beforeAll, expect, test } from '@jest/globals';
import { newPage } from '../../support/dashboard-browser.ts';
import { BOT, OAUTH, startFakeGitHubWithApp } from '../../support/fake-github-app.ts';
import { commentEvent, endDispatchedRun, repliesTo } from '../../support/fake-github-commands.ts';
import {
  addBrokenPull,
  addHealedRun,
  PROJECT_FILES,
  sampleReport,
  SPEC,
  SPEC_FILE,
  testRecord,
} from '../../support/history-reports.ts';
import { startPostgres, testOnPostgres } from '../../support/postgres.ts';
import { repositoryRoot, restitch, tempDirectory } from '../../support/project.ts';
import { until } from '../../support/until.ts';

const FILES = {
  ...PROJECT_FILES,
  '.github/workflows/restitch-run.yml': fs.readFileSync(`${repositoryRoot}/examples/workflows/restitch-run.yml`),
};

const PLAN = '---\nid: HI-1\n---\nScenario: Greet\n  Then they see "Hello"';

let world;
beforeAll(async () => (world = await startFakeGitHubWithApp()));

async function say(repository, number, body, expected, description = '') {
  const event = commentEvent(repository, number, body);
  Object.assign(event.issue, { body: description });
  expect(await world.deliver('issue_comment', event)).toBe(200);
  await until(`the reply to ${body}`, () =>
    repliesTo(repository, event).some((reply) => !reply.body.includes('"working"')),
  );
  expect(repliesTo(repository, event).map((reply) => reply.body)).toEqual([expect.stringMatching(expected)]);
  return event;
}

async function signIn(login, url) {
  world.site.signedIn = login;
  const page = await newPage();
  expect((await page.goto(url)).status()).toBe(401);
  await page.getByRole('link', { name: 'Sign in with GitHub' }).click();
  await page.getByRole('button', { name: 'Sign out' }).waitFor();
  return page;
}

async function playStory(name, env) {
  const { fake, site, serve, deliver, deliverRun } = world;
  const repository = fake.addRepository({ name, files: FILES });
  const other = fake.addRepository({ name: `${name}-other`, files: FILES });
  site.readers = { maintainer: [repository], outsider: [other] };
  const app = await serve({ ...env, ...OAUTH });

  const onMain = sampleReport({
    tests: [testRecord('shows the total', 'app-bug'), testRecord('loads the map', 'flaky')],
    causes: [],
  });
  for (const run of [addHealedRun(repository, {}, onMain), addHealedRun(other, {}, onMain)]) {
    await deliverRun(run);
    await until('the run on main is stored', () => app.log().includes(`Run ${run.id}/1`));
  }

  // A red run becomes a pull request and a comment. A forged delivery of it, and a bot's command, do nothing.
  const { pull, run } = addBrokenPull(repository);
  const forged = addBrokenPull(repository, 'forged');
  expect(await deliverRun(forged.run, { secret: 'development' })).toBe(400);
  const fromBot = commentEvent(repository, pull.number, '/restitch help', 'helper[bot]');
  expect(await deliver('issue_comment', fromBot)).toBe(200);
  expect(await deliverRun(run)).toBe(200);
  const summary = await until('the comment', () =>
    repository.commentsOn(pull.number).find(({ user }) => user.login === BOT),
  );
  const healPull = repository.pulls.find(({ user }) => user.login === BOT);
  expect(repository.read(healPull.head.ref, SPEC_FILE)).toMatch(/'pay-now'[^]*'coupon'/);
  expect(summary.body).toMatch(
    new RegExp(`open \`report.html\` in \\[the artifact]\\(${run.html_url}/artifacts/\\d+\\)`),
  );
  expect(summary.body).toMatch(/shows the total.*also fails on main/);
  expect(summary.body).toMatch(/loads the map.*flaky in 2 of the last 2 runs/);

  await say(repository, pull.number, '/restitch apply c-coupon', /Committed `c-coupon`/);
  expect(repository.read('feature', SPEC_FILE)).toMatch(/'pay'[^]*'voucher'/);
  expect(repository.git(['log', '--format=%an', `${run.head_sha}..feature`])).toBe(BOT);

  const audit = await say(repository, pull.number, '/restitch audit', /Running `audit`/);
  await deliverRun(
    endDispatchedRun(repository, repository.runs.at(-1), 'success', { passed: true, headline: 'No findings.' }),
  );
  await until('the reply has the result', () => repliesTo(repository, audit)[0].body.includes('No findings.'));

  const generate = await say(repository, repository.nextNumber(), '/restitch generate', /Running `generate`/, PLAN);
  const generating = repository.runs.at(-1);
  expect(generating.inputs.plan).toBe(PLAN);
  const done = { passed: true, headline: 'Done.' };
  await deliverRun(endDispatchedRun(repository, generating, 'success', done, { 'tests/hi-1.spec.ts': SPEC }));
  await until('the reply has the result', () => repliesTo(repository, generate)[0].body.includes('"done"'));
  const draft = repository.pulls.at(-1);
  expect(repliesTo(repository, generate)[0].body).toContain(`The generated tests are in #${draft.number}.`);
  expect([draft.draft, repository.read(draft.head.ref, 'tests/hi-1.spec.ts')]).toEqual([true, SPEC]);

  // The news that it was opened comes after the news that it was merged.
  repository.mergePull(healPull.number);
  for (const action of ['closed', 'opened'])
    await deliver('pull_request', { action, pull_request: healPull, repository: repository.json() });

  const page = await signIn('maintainer', app.url);
  expect(await page.locator('.repository').innerText()).toBe(name);
  await until(
    'the merge is counted',
    async () => (await page.reload(), page.getByText('1 merged, 0 closed').isVisible()),
  );
  await say(
    repository,
    repository.nextNumber(),
    '/restitch status',
    /2 runs, 1 of 2 tests .* healed, 1 heal pull request merged/,
  );
  await page.getByRole('link', { name: `Tests #${run.id}` }).click();
  await page.waitForURL(/runs\/\d+$/);
  const runUrl = page.url();
  await page.getByRole('link', { name: 'Replay: Claude' }).click();
  await page.waitForURL(/attempts\/\d+$/);
  expect(await page.locator('main').innerText()).toMatch(
    /getByTestId\('voucher'\)[^]*query_selector[^]*Low confidence/,
  );
  expect(await page.locator('img.picture').evaluate((image) => image.naturalWidth)).toBe(1);
  await page.getByText('The captured HTML').click();
  expect(await page.frameLocator('iframe').locator('#state').innerText()).toBe('inert');

  // Nothing of it reaches a stranger, or someone who can read only the other repository, under either one's address.
  const home = `${app.url}/repositories/${repository.id}`;
  const details = [runUrl, page.url(), `${page.url()}/screenshot`, `${page.url()}/page`];
  const outsider = await signIn('outsider', home);
  for (const url of [home, `${home}/runs`, `${home}/attempts`, ...details]) {
    const statuses = [
      (await page.request.get(url)).status(),
      (await outsider.request.get(url)).status(),
      (await fetch(url)).status,
    ];
    expect([url, ...statuses]).toEqual([url, 200, 404, 401]);
  }
  for (const url of details) {
    expect((await outsider.request.get(url.replace(home, `${app.url}/repositories/${other.id}`))).status()).toBe(404);
  }
  await outsider.goto(app.url);
  expect(await outsider.locator('.repository').innerText()).toBe(other.fullName);
  await page.getByRole('button', { name: 'Sign out' }).click();
  await page.getByRole('link', { name: 'Sign in with GitHub' }).waitFor();
  expect((await page.request.get(runUrl)).status()).toBe(401);

  expect(repository.commentsOn(forged.pull.number)).toEqual([]);
  expect([fromBot.comment.reacted, repliesTo(repository, fromBot)]).toEqual([undefined, []]);
  return { app, repository };
}

test('from webhook to dashboard on the embedded database, which refuses a second App and survives kill -9', async () => {
  const env = { RESTITCH_DATA_DIR: tempDirectory() };
  const { app, repository } = await playStory('acme/embedded', env);
  const second = await restitch(['serve'], { cwd: tempDirectory(), env: { ...world.variables, ...env, PORT: '0' } });
  expect([second.code, second.stderr]).toEqual([2, expect.stringContaining('is in use')]);

  const { pull, run } = addBrokenPull(repository, 'interrupted');
  const opening = world.fake.hold('POST /repos/{owner}/{repo}/pulls', { applied: true });
  await world.deliverRun(run);
  await opening.reached;
  await app.stop('SIGKILL');
  opening.release();
  const restarted = await world.serve(env);
  await until('the run is published', () => restarted.log().includes(`Run ${run.id}/1`));
  expect(repository.commentsOn(pull.number)).toHaveLength(1);
  expect(repository.pulls.filter(({ base }) => base.ref === 'interrupted')).toHaveLength(1);
  expect((await fetch(`${restarted.url}/repositories/${repository.id}`)).status).toBe(403);
  expect((await restarted.stop('SIGTERM')).code).toBe(0);
});

test('refuses to start without a webhook secret', async () => {
  const { code, stderr } = await restitch(['serve'], {
    cwd: tempDirectory(),
    env: { ...world.variables, WEBHOOK_SECRET: '' },
  });
  expect([code, stderr]).toEqual([2, expect.stringContaining('WEBHOOK_SECRET is not set')]);
});

testOnPostgres('from webhook to dashboard on a PostgreSQL server', async () => {
  const postgres = await startPostgres();
  const { app } = await playStory('acme/served', { RESTITCH_DATABASE_URL: await postgres.createDatabase() });
  expect(await world.deliver('workflow_run', { action: 'completed', workflow_run: 'nonsense' })).toBe(200);
  expect([0, 413]).toContain(await world.deliver('ping', { zen: 'x'.repeat(26 * 2 ** 20) }));
  expect((await app.stop('SIGTERM')).code).toBe(0);
  expect(app.log()).not.toContain(postgres.password);
});
