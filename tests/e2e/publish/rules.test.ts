import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { applyProposals, readPublished } from '../../../src/publish/apply.ts';
import { declinedMarker } from '../../../src/publish/decisions.ts';
import { publish } from '../../../src/publish/execute.ts';
import { proposeFiles } from '../../../src/publish/pull-request.ts';
import { causeOf, payCause, publishingWorld, reportOf, saveCause } from '../../support/publish-reports.ts';
import { SPEC, SPEC_FILE, testOf, uploadReport } from '../../support/publish-reports.ts';

const HEAL_BRANCH = 'restitch/heal/feature';
const PAID = SPEC.replace("'pay'", "'pay-now'");
const low = { confidence: 'low', signals: [{ name: 'identity', met: false, detail: 'No baseline.' }] };

/** Whether the last diff in a comment applies to a checkout of the branch. */
function applies(comment, repo, branch) {
  const patch = [...comment.matchAll(/```diff\n([\s\S]*?\n)```/g)].at(-1)![1];
  return execFileSync('git', ['apply', '--check'], { cwd: repo.checkout(branch), input: patch }).length === 0;
}

test('proven edits go to one pull request and the rest to one comment, both kept up to date until green', async () => {
  const { fake, repo, ran, publishRun, publishReport, push, comment } = await publishingWorld({
    [SPEC_FILE]: { content: SPEC, mode: '100755' },
    '.github/restitch.yml': '\ufeffpublish:\r\n  labels: [tests]\r\n',
  });
  const bug = testOf('shows the total', 'app-bug', { evidence: 'Expected $40, got $0.' });
  const run = ran(reportOf([payCause(), saveCause(low)], { tests: [testOf('loads the map', 'flaky'), bug] }));
  const remarks = new Map([['loads the map', ['flaky in 4 of the last 20 runs']]]);
  const { healPull } = await publishRun(run, { remarks });

  expect(healPull).toMatchObject({ number: 2, causeIds: ['c0ffee1'], status: 'opened' });
  expect(repo.pull(2)).toMatchObject({ base: { ref: 'feature' }, labels: [{ name: 'tests' }], merged_at: null });
  expect(repo.read(HEAL_BRANCH, SPEC_FILE)).toBe(PAID);
  expect(repo.git(['diff', '--summary', '--name-only', 'feature', HEAL_BRANCH])).toBe(SPEC_FILE);
  expect(repo.git(['ls-tree', HEAL_BRANCH, SPEC_FILE])).toMatch(/^100755/);
  const stable = (text) => text.replaceAll(run.head_sha, 'SHA').replaceAll(run.head_sha.slice(0, 7), 'SHA');
  expect(stable(`${repo.pull(2).title}\n${repo.pull(2).body}`)).toMatchSnapshot('pull request');
  expect(stable(comment())).toMatchSnapshot('comment');

  const writes = fake.writes.length;
  await publishRun(run, { remarks });
  expect(fake.writes).toHaveLength(writes);

  const head = push();
  expect((await publishReport(reportOf([payCause(), saveCause()]))).healPull).toMatchObject({
    number: 2,
    status: 'updated',
  });
  expect(repo.git(['rev-parse', `${HEAL_BRANCH}^`])).toBe(head);
  expect(repo.pull(2).title).toBe('test: update 2 locators in pay.spec.ts');

  push();
  expect(await publishReport(reportOf())).toMatchObject({ retired: 2, comment: { status: 'updated' } });
  expect(comment().split('\n')).toEqual([expect.stringMatching(/^<!--/), expect.stringContaining('The tests passed')]);
  expect(repo.comments).toHaveLength(1);

  // Restitch closed it, so nobody declined it.
  push();
  expect((await publishReport(reportOf([payCause()]))).healPull).toMatchObject({ number: 3, status: 'opened' });
});

test('a green run posts nothing new, and clears a failure even when it uploads no report', async () => {
  const { fake, publishReport, push, comment } = await publishingWorld();
  await publishReport(reportOf());
  expect(fake.writes).toEqual([]);
  await publishReport(reportOf([payCause()]));
  push();
  expect(await publishReport(undefined, { workflow_id: 7 })).toMatchObject({ skipped: expect.any(String) });
  // A job may have died before its tests ran, so the heal pull request stays.
  expect((await publishReport(reportOf(), { conclusion: 'failure' })).retired).toBeUndefined();
  expect(comment()).toContain('failed elsewhere');
  expect(await publishReport(undefined)).toMatchObject({ retired: 2 });
  expect(comment()).toContain('The tests passed');
});

test("a fork gets the patch in the comment, and is not mistaken for this repository's branch of the same name", async () => {
  const { repo, publishReport, comment } = await publishingWorld();
  const fork = repo.fork('visitor');
  fork.commit('feature', { 'src/page.html': 'theirs' });
  const { number } = repo.openPull({ head: 'feature', from: fork, user: 'visitor' });
  await publishReport(reportOf([payCause()]), { from: fork });
  expect(comment(number)).toContain('does not commit to a fork');
  expect(applies(comment(number), fork, 'feature')).toBe(true);
  expect(repo.comments).toHaveLength(1);
  expect([repo.branches(), fork.branches()]).toEqual(Array(2).fill(['feature', 'main']));
});

test('a head that has moved gets no commit, and an older run never undoes a newer one', async () => {
  const { fake, repo, ran, publishRun, publishReport, push, comment } = await publishingWorld();
  const old = ran(reportOf([payCause()]));
  push();
  await publishRun(old);
  expect(comment()).toMatch(/has moved[\s\S]*\+.*pay-now/);

  const held = fake.hold('GET /repos/{owner}/{repo}/tarball');
  const racing = publishReport(reportOf([payCause()]));
  await held.reached;
  push();
  held.release();
  expect((await racing).healPull).toBeUndefined();
  expect(repo.branches()).toEqual(['feature', 'main']);

  await publishReport(reportOf());
  expect((await publishRun(old)).skipped).toMatch(/newer run/);
  expect(comment()).toContain('The tests passed');
});

test("an edit made on the merge commit is committed only when the head's file is the same", async () => {
  const { repo, pull, publishReport, comment } = await publishingWorld();
  const text = `// Payments\n${SPEC}`;
  repo.commit('main', { [SPEC_FILE]: text });
  await publishReport(reportOf([payCause({ text })], { commit: repo.mergeCommit(pull.number) }));
  expect(repo.branches()).toEqual(['feature', 'main']);
  expect(comment()).toContain('after you merge or rebase');
  expect(applies(comment(), repo, 'main')).toBe(true);

  repo.commit('main', { [SPEC_FILE]: SPEC, 'src/other.html': 'other' });
  await publishReport(reportOf([payCause()], { commit: repo.mergeCommit(pull.number) }));
  expect(repo.git(['rev-parse', `${HEAL_BRANCH}^`])).toBe(repo.head('feature'));
  expect(repo.pull(2).body).toContain('merged into its base');
});

test('an edit made on a checkout with CRLF keeps the line ends that git stores', async () => {
  const { repo, publishReport } = await publishingWorld();
  const crlf = (text) => text.replaceAll('\n', '\r\n');
  const storedAfter = async (files) => {
    repo.commit('feature', files);
    await publishReport(reportOf([payCause({ text: crlf(SPEC) })]));
    expect(repo.git(['rev-parse', `${HEAL_BRANCH}^`])).toBe(repo.head('feature'));
    return repo.read(HEAL_BRANCH, SPEC_FILE);
  };
  expect(await storedAfter({ 'a.txt': 'a' })).toBe(PAID);
  expect(await storedAfter({ '.gitattributes': '*.ts text eol=crlf\n' })).toBe(PAID);
  expect(await storedAfter({ '.gitattributes': null, [SPEC_FILE]: crlf(SPEC) })).toBe(crlf(PAID));
});

test('a closed heal pull request declines its causes, and no others', async () => {
  const { repo, publishReport, push, comment } = await publishingWorld();
  await publishReport(reportOf([payCause()]));
  repo.closePull(2);
  push();
  const { healPull } = await publishReport(reportOf([payCause(), saveCause()]));
  expect(healPull).toMatchObject({ number: 3, causeIds: ['5a7ed02'] });
  expect(repo.read(HEAL_BRANCH, SPEC_FILE)).toContain("getByTestId('pay')");
  expect(comment()).toContain('declined in #2');
});

test('a heal branch that a person has pushed to or amended is left alone, until their work is merged', async () => {
  const { fake, repo, publishReport, push, comment } = await publishingWorld();
  await publishReport(reportOf([payCause()]));
  const message = repo.git(['log', '-1', '--format=%B', HEAL_BRANCH]);
  push();
  const held = fake.hold('POST /repos/{owner}/{repo}/git/commits');
  const racing = publishReport(reportOf([payCause()]));
  await held.reached;
  const theirs = repo.commit(HEAL_BRANCH, { 'notes.md': 'Mine' }, { message });
  held.release();
  await racing;
  expect(comment()).toMatch(/leaves it alone[\s\S]*\+.*pay-now/);
  push();
  await publishReport(reportOf());
  expect([repo.head(HEAL_BRANCH), repo.pull(2).state]).toEqual([theirs, 'open']);

  repo.mergePull(2);
  expect((await publishReport(reportOf([saveCause({ text: PAID })]))).healPull).toMatchObject({ status: 'opened' });
});

test("drift that the base branch's heal pull request fixes gets a link, and the rest its own", async () => {
  const { repo, publishReport, comment } = await publishingWorld();
  await publishReport(reportOf([payCause()]));
  const onMain = await publishReport(reportOf([payCause()]), { branch: 'main' });
  expect(repo.pull(onMain.healPull!.number).base.ref).toBe('main');
  expect(onMain.comment).toBeUndefined();

  expect(await publishReport(reportOf([payCause()]))).toMatchObject({ retired: 2 });
  expect((await publishReport(reportOf([payCause(), saveCause()]))).healPull!.causeIds).toEqual(['5a7ed02']);
  expect(comment()).toContain('#3 fixes it there');
  const otherFix = causeOf('c0ffee1', "getByTestId('pay')", "getByTestId('pay-later')");
  expect((await publishReport(reportOf([otherFix]))).healPull!.causeIds).toEqual(['c0ffee1']);
});

test('nothing is written for its own branches, cancelled runs, closed pull requests or events that test no branch', async () => {
  const { fake, repo, pull, publishReport } = await publishingWorld();
  repo.commit(HEAL_BRANCH, { 'a.txt': 'a' });
  repo.openPull({ head: HEAL_BRANCH, base: 'feature' });
  const runs = [
    { branch: HEAL_BRANCH },
    { conclusion: 'cancelled' },
    ...['workflow_run', 'issue_comment', 'pull_request_target', 'merge_group'].map((event) => ({
      branch: 'main',
      event,
    })),
  ];
  for (const run of runs) expect((await publishReport(reportOf([payCause()]), run)).skipped).toBeDefined();
  repo.closePull(pull.number);
  expect((await publishReport(reportOf([payCause()]))).skipped).toMatch(/no longer open/);
  expect(fake.writes).toEqual([]);
});

test("comment-only mode is the default branch's to set", async () => {
  const { repo, publishReport, comment } = await publishingWorld({
    '.github/restitch.yml': 'publish:\n  mode: comment\n',
  });
  repo.commit('feature', { '.github/restitch.yml': 'publish:\n  mode: pull-request\n' });
  await publishReport(reportOf([payCause()]));
  expect(repo.branches()).toEqual(['feature', 'main']);
  expect(applies(comment(), repo, 'feature')).toBe(true);
});

test("shards, re-runs and a commit's other workflows end in one account", async () => {
  const { repo, ran, publishRun, publishReport, comment } = await publishingWorld();
  const shard = (current, causes) => reportOf(causes, { shard: { current, total: 3 } });
  const run = repo.addRun({ branch: 'feature', run_attempt: 2 });
  uploadReport(repo, run, shard(1, [payCause()]), { slot: 'test-0', attempt: 1 });
  uploadReport(repo, run, shard(2, [saveCause()]), { slot: 'test-1', attempt: 1 });
  uploadReport(repo, run, shard(2, [payCause()]), { slot: 'test-1', attempt: 2 });
  expect((await publishRun(run)).healPull!.causeIds).toEqual(['c0ffee1']);
  expect(comment()).toContain('1 of 3 shards sent no report');

  await publishReport(reportOf(), { workflow_id: 2 });
  expect(comment()).toContain('1 test failed');
  const other = ran(reportOf([saveCause()]), { workflow_id: 2 });
  expect((await publishRun(other)).healPull!.causeIds).toEqual(['c0ffee1', '5a7ed02']);

  Object.assign(run, { run_attempt: 3, conclusion: 'success' });
  expect((await publishRun(run)).healPull!.causeIds).toEqual(['5a7ed02']);
});

test('a run that healed another run of the commit is published, until that other run passes', async () => {
  const { repo, ran, publishRun, publishReport, push } = await publishingWorld();
  const failed = ran(undefined, { conclusion: 'failure' });
  const ci = { repository: repo.fullName, runId: failed.id, runAttempt: 1, job: 'heal', headSha: failed.head_sha };
  const healing = ran(reportOf([payCause()], { ci }), {
    workflow_id: 2,
    event: 'workflow_dispatch',
    conclusion: 'success',
  });
  expect((await publishRun(healing)).healPull).toMatchObject({ status: 'opened' });
  Object.assign(failed, { run_attempt: 2, conclusion: 'success' });
  expect((await publishRun(healing)).skipped).toBeDefined();
  push();
  expect(await publishReport(reportOf())).toMatchObject({ retired: 2 });
});

test('a proposal is committed to the branch on request, once, and never a weakened test', async () => {
  const { fake, repo, github, pull, publishReport } = await publishingWorld();
  const weakened = causeOf('bad', "toHaveText('Paid')", 'toBeVisible()', low);
  await publishReport(reportOf([payCause(low), saveCause(low), weakened]));
  const { report } = (await readPublished(github, pull.number))!;
  const apply = (id?) => applyProposals(github, { pull: pull.number, report: report!, id });
  expect(await apply()).toEqual({ status: 'refused', reason: expect.stringContaining('c0ffee1, 5a7ed02') });
  expect(await apply('bad')).toMatchObject({ status: 'refused' });

  const head = repo.head('feature');
  fake.loseReply('PATCH /repos/{owner}/{repo}/git/refs');
  expect(await apply('C0FFEE1')).toMatchObject({ status: 'applied' });
  expect(await apply('c0ffee1')).toMatchObject({ status: 'already-applied' });
  expect(await apply('5a7ed02')).toEqual({ status: 'refused', reason: expect.stringContaining('not the version') });
  expect([repo.read('feature', SPEC_FILE), repo.git(['rev-parse', 'feature^'])]).toEqual([PAID, head]);
});

test('a declined cause stays declined with no database, and only our own comment can decline it', async () => {
  const { repo, github, pull, publishReport, push } = await publishingWorld();
  repo.comment(pull.number, declinedMarker(['5a7ed02']), 'visitor');
  expect((await publishReport(reportOf([payCause(), saveCause()]))).healPull!.causeIds).toHaveLength(2);
  await github.createComment(pull.number, `${declinedMarker(['c0ffee1'])}\nDeclined.`);
  expect((await publish(github, (await readPublished(github, pull.number))!)).healPull!.causeIds).toEqual(['5a7ed02']);

  // Declined on a heal pull request of main, it outlives that one and the next.
  const onMain = async (causes) => (await publishReport(reportOf(causes), { branch: 'main' })).healPull!;
  await github.createComment((await onMain([payCause()])).number, declinedMarker(['c0ffee1']));
  for (let round = 0; round < 2; round++) {
    await onMain([]);
    push('main');
    expect((await onMain([payCause(), saveCause()])).causeIds).toEqual(['5a7ed02']);
  }
});

test('any files can be proposed as a draft pull request', async () => {
  const { repo, github } = await publishingWorld();
  const commit = { parent: repo.head('main')!, message: 'Add', files: [{ path: 'tests/new/a.spec.ts', content: 'a' }] };
  const draft = { branch: 'restitch/generate/7', base: 'main', commit, title: 'Add', body: 'Tests', draft: true };
  expect((await proposeFiles(github, draft)).status).toBe('opened');
  expect((await proposeFiles(github, draft)).status).toBe('unchanged');
  expect([repo.pull(2).draft, repo.read(draft.branch, 'tests/new/a.spec.ts')]).toEqual([true, 'a']);
});
