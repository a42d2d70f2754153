import { expect, test } from '@jest/globals';
import {
  payCause,
  publishingWorld,
  reportOf,
  saveCause,
  SPEC_FILE,
  uploadReport,
} from '../../support/publish-reports.ts';
import { tempDirectory, restitch } from '../../support/project.ts';
import { reply, TOKENS } from '../../support/fake-github/index.ts';

const REPO = '/repos/{owner}/{repo}';
const WRITES = ['git/trees', 'git/commits', 'git/refs', 'pulls', 'issues/{number}/comments'].map(
  (end) => `POST ${REPO}/${end}`,
);

function expectPublishedOnce({ repo, comment }) {
  expect([repo.pulls.length, repo.comments.length]).toEqual([2, 1]);
  expect(repo.git(['rev-list', '--count', 'feature..restitch/heal/feature'])).toBe('1');
  expect(repo.read('restitch/heal/feature', SPEC_FILE)).toContain('pay-now');
  expect(comment()).toContain('Review #2');
}

test('lost replies, 5xx and rate limits on every write end in one commit, one pull request and one comment', async () => {
  const world = await publishingWorld();
  for (const route of WRITES) {
    world.fake.rateLimit(route);
    world.fake.loseReply(route, { status: route.includes('git') ? 502 : 0 });
  }
  world.fake.fail('tarball', 503);
  await world.publishReport(reportOf([payCause()]));
  expectPublishedOnce(world);
});

test.each(WRITES.slice(2))('after a crash at %s, running again finishes the work', async (route) => {
  const world = await publishingWorld();
  const run = world.ran(reportOf([payCause()]));
  world.fake.intercept(route, async (_, proceed) => {
    await proceed();
    world.fake.fail(() => true, 500, { times: Infinity });
    return undefined;
  });
  await expect(world.publishRun(run)).rejects.toMatchObject({ transient: true });
  world.fake.clearFaults();
  await world.publishRun(run);
  expectPublishedOnce(world);
});

test.each([
  [`POST ${REPO}/git/trees`, 404, 'Not Found'],
  [`POST ${REPO}/git/refs`, 403, 'Resource not accessible by integration'],
  [`POST ${REPO}/git/refs`, 422, 'Repository rule violations found'],
])('when %s is refused with %i, the patch goes in the comment', async (route, status, message) => {
  const { fake, publishReport, comment } = await publishingWorld();
  fake.fail(route, status, { message });
  expect((await publishReport(reportOf([payCause()]))).refusals).toMatchObject([{ status }]);
  expect(comment()).toMatch(new RegExp(`${message}[\\s\\S]*\\n\\+.*pay-now`));
});

test('when Actions may not open pull requests, the comment names the setting, and the next run opens it', async () => {
  const world = await publishingWorld();
  world.fake.actionsMayOpenPulls = false;
  const run = world.ran(reportOf([payCause()]));
  await world.publishRun(run);
  expect(world.comment()).toMatch(/Allow GitHub Actions to create[\s\S]*pay-now/);
  world.fake.actionsMayOpenPulls = true;
  await world.publishRun(run);
  expectPublishedOnce(world);
});

test('source that arrives cut short, or is no archive, stops it before any write', async () => {
  const { fake, repo, publishReport } = await publishingWorld();
  const whole = repo.gitBytes(['archive', '--format=tar.gz', '--prefix=shop/', 'feature']);
  for (const bytes of [whole.subarray(0, 300), Buffer.from('<html>Unicorn</html>'), Buffer.alloc(0)]) {
    fake.intercept('tarball', async () => reply(200, bytes));
    await expect(publishReport(reportOf([payCause()]))).rejects.toThrow(/Cannot read the source|did not answer/);
  }
  expect(fake.writes).toEqual([]);
});

test("its own comment is found on any page, and a person's copy of it is never edited", async () => {
  const { fake, repo, pull, ran, publishRun, push, comment } = await publishingWorld();
  fake.maxPageSize = 2;
  await publishRun(ran(reportOf([payCause()])));
  const [ours] = repo.comments.splice(0);
  const copies = [1, 2, 3, 4, 5].map(() => ({ ...repo.comment(pull.number, ours.body, 'visitor') }));
  repo.comments.push(ours);

  push();
  const run = ran(reportOf([payCause()]));
  for (const name of ['a', 'b', 'c']) repo.addArtifact(run, name, { 'a.txt': 'a' });
  uploadReport(repo, run, reportOf([saveCause()]), { slot: 'test-1' });
  await publishRun(run);
  expect(repo.comments).toEqual([...copies, ours]);
  expect(comment()).toContain('2 tests failed');
});

test('`restitch publish` writes from any CI just what its dry run showed', async () => {
  const { fake, repo, pull, comment } = await publishingWorld();
  repo.commit('main', { 'src/other.html': 'other' });
  const reports = tempDirectory({
    'one/report.json': `\ufeff${JSON.stringify(reportOf([payCause()]))}`,
    'two/report.json': JSON.stringify(reportOf([saveCause()])),
  });
  const env = { GITHUB_API_URL: fake.url, GITHUB_TOKEN: TOKENS.workflow, GITHUB_REPOSITORY: repo.fullName };
  const args = ['publish', '--report', reports, '--pull', '1', '--commit', repo.mergeCommit(pull.number), '--json'];

  const planned = JSON.parse((await restitch([...args, '--dry-run'], { env })).stdout);
  expect(fake.writes).toEqual([]);
  const { code, stdout } = await restitch(args, { env });
  expect([code, JSON.parse(stdout).healPull.causeIds]).toEqual([0, ['c0ffee1', '5a7ed02']]);
  expect(repo.pull(2)).toMatchObject({ title: planned.healPull.title, body: planned.healPull.body });
  expect(comment()).toContain(planned.text.replaceAll('the heal pull request', '#2'));

  const tokenless = await restitch(args, { env: { ...env, GITHUB_TOKEN: '', GH_TOKEN: '' } });
  expect([tokenless.code, tokenless.stderr]).toEqual([2, expect.stringContaining('Set GITHUB_TOKEN')]);
});
