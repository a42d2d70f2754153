// Commands with no history and a workflow's token, as the Action runs them.
import fs from 'node:fs';
import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { answerCommand, receiveCommand } from '../../../src/commands/answer.ts';
import { finishCommand } from '../../../src/commands/finish.ts';
import { followCommand } from '../../../src/commands/follow.ts';
import { requestIn } from '../../../src/commands/request.ts';
import { COMMANDS } from '../../../src/commands/table/index.ts';
import { publish } from '../../../src/publish/execute.ts';
import { readRunReports } from '../../../src/publish/run-reports.ts';
import { targetOfRun } from '../../../src/publish/target.ts';
import { silentProgress } from '../../../src/runtime/progress.ts';
import { addCommandRoutes, commentEvent, endDispatchedRun, repliesTo } from '../../support/fake-github-commands.ts';
import { reply, startFakeGitHub } from '../../support/fake-github/index.ts';
import { addBrokenPull, addHealedRun, PROJECT_FILES, SPEC_FILE } from '../../support/history-reports.ts';

const read = (file) => fs.readFileSync(new URL(`../../../${file}`, import.meta.url), 'utf8');
const WORKFLOW = { '.github/workflows/restitch-run.yml': read('examples/workflows/restitch-run.yml') };

let fake, repository, github, pull, run;
beforeAll(async () => addCommandRoutes((fake = await startFakeGitHub())));
beforeEach(() => {
  fake.clearFaults();
  repository = fake.addRepository({ name: `acme/shop-${fake.nextId()}`, files: { ...PROJECT_FILES, ...WORKFLOW } });
  github = fake.client(repository);
  ({ pull, run } = addBrokenPull(repository));
});

async function publishRun(which = run) {
  const { reports } = await readRunReports(github, which);
  return publish(github, { target: await targetOfRun(github, which), reports: reports.map(({ report }) => report) });
}

function replyTo(event) {
  const replies = repliesTo(repository, event);
  expect(replies).toHaveLength(1);
  return replies[0].body;
}

/** Answers twice, as after a duplicate delivery. */
async function answer(event) {
  const request = requestIn(event);
  for (let time = 0; time < 2; time++)
    if (await receiveCommand(github, request)) await answerCommand({ github }, request);
  expect(event.comment.reacted).toEqual(['eyes']);
  return replyTo(event);
}
const say = (body, { on = pull.number, user = 'maintainer' } = {}) => answer(commentEvent(repository, on, body, user));
async function follow(event) {
  const request = requestIn(event);
  await followCommand({ github }, request, await answerCommand({ github }, request), silentProgress);
}
const dispatched = () => repository.runs.filter(({ event }) => event === 'workflow_dispatch');

test('help lists every command, as the manual does, and a slip gets advice', async () => {
  const help = await say('/restitch', { on: repository.nextNumber() });
  for (const { name, usage } of COMMANDS) {
    for (const text of [help, read('docs/guides/slash-commands.md')])
      expect(text).toContain(`/restitch ${name} ${usage}`.trim());
  }
  expect(await say('/restitch @everyone')).toMatch(/There is no command `@everyone`[^]*\/restitch heal/);
  expect(await say('/restitch apply', { on: repository.nextNumber() })).toContain('only on a pull request');
  expect(await say('/restitch heal now')).toContain('takes no arguments');
  expect(await say('/restitch ignore')).toContain('Write `/restitch ignore id`');
  expect(await say('/restitch apply')).toContain('no proposal');
});

test('a command that was deleted is dropped, and one that takes no reaction still stands', async () => {
  const request = requestIn(commentEvent(repository, pull.number, '/restitch heal'));
  fake.fail('/reactions', 403);
  expect(await receiveCommand(github, request)).toBe(true);
  repository.comments.pop();
  expect(await receiveCommand(github, request)).toBe(false);
});

test('someone without write access is refused, and a bot or an edit is not heard', async () => {
  await publishRun();
  for (const body of ['/restitch apply', '/restitch heal', '/restitch audit', '/restitch ignore c-pay']) {
    expect(await say(body, { user: 'visitor' })).toContain('only from people with write access');
  }
  expect([repository.head('feature'), run.run_attempt, dispatched()]).toEqual([run.head_sha, 1, []]);
  expect(requestIn(commentEvent(repository, pull.number, '/restitch apply', 'helper[bot]'))).toBeUndefined();
  expect(requestIn({ ...commentEvent(repository, pull.number, '/restitch apply'), action: 'edited' })).toBeUndefined();
});

test("a fork's code is neither run nor committed to, but its failed jobs can be re-run", async () => {
  const forked = addBrokenPull(repository, 'patch-1', repository.fork('visitor'));
  await publishRun(forked.run);
  const on = forked.pull.number;
  for (const name of ['acceptance', 'audit', 'pipeline'])
    expect(await say(`/restitch ${name}`, { on })).toContain("does not run a fork's code");
  expect(await say('/restitch apply', { on })).toContain('does not commit to a fork');
  expect([dispatched(), repository.branches()]).toEqual([[], ['feature', 'main']]);
  expect(await say('/restitch heal', { on })).toContain('Re-running');
});

test('apply commits the proposal that is named, once, even when an answer from GitHub is lost', async () => {
  await publishRun();
  expect(await say('/restitch status')).toMatch(
    /3 tests failed[^]*`c-coupon`[^]*heal pull request for `feature` is #\d/,
  );
  expect(await say('/restitch apply nothing')).toContain('There is no proposal nothing');
  fake.loseReply('PATCH /repos/{owner}/{repo}/git/refs');
  fake.loseReply('POST /repos/{owner}/{repo}/issues/{number}/comments', { status: 502 });
  expect(await say('/restitch apply C-COUPON')).toContain('Committed `c-coupon` to `feature`');
  expect(repository.git(['rev-parse', 'feature~1'])).toBe(run.head_sha);
  expect(repository.read('feature', SPEC_FILE)).toMatch(/getByTestId\('pay'\)[^]*getByTestId\('voucher'\)/);
});

test('apply does not commit proposals that came after the command', async () => {
  const event = commentEvent(repository, pull.number, '/restitch apply');
  await publishRun(Object.assign(run, { updated_at: new Date(Date.now() + 5000).toISOString() }));
  expect(await answer(event)).toContain('A newer run has ended');
  expect(repository.head('feature')).toBe(run.head_sha);
});

test('ignore withdraws a proposal now and in later runs', async () => {
  const { healPull } = await publishRun();
  expect(await say('/restitch ignore c-pay')).toContain('Declined `c-pay`');
  expect(repository.pull(healPull.number).state).toBe('closed');
  repository.commit('feature', { 'app.js': '// again\n' });
  expect((await publishRun(addHealedRun(repository, { branch: 'feature' }))).healPull).toBeUndefined();
  expect(await say('/restitch status')).toMatch(/`c-pay`.*Declined/);
});

test('heal re-runs the failed test workflow once, and leaves other workflows alone', async () => {
  const preview = repository.addRun({ branch: 'feature', workflow_id: 2, name: 'Preview' });
  fake.loseReply('rerun-failed-jobs');
  expect(await say('/restitch heal')).toContain(`Re-running the failed jobs of [Tests](${run.html_url})`);
  expect([run.run_attempt, preview.run_attempt]).toEqual([2, 1]);
  repository.commit('feature', { 'app.js': '// again\n' });
  expect(await say('/restitch heal')).toContain('nothing to heal');
});

test("heal publishes the re-run itself, because one that a workflow's token started sets off no publisher", async () => {
  const event = commentEvent(repository, pull.number, '/restitch heal');
  await answer(event);
  Object.assign(run, { status: 'completed', conclusion: 'failure' });
  const look = `GET /repos/${repository.fullName}/actions/runs/${run.id}`;
  fake.intercept(look, async () => reply(200, { ...run, run_attempt: 1, conclusion: 'cancelled' }));
  fake.fail(look, 503, { times: 3 });
  await follow(event);
  expect(repository.commentsOn(pull.number).at(-1).body).toMatch(/restitch:summary.*"attempt":2/);
});

test('a server that will not name the run that it dispatches still runs it, once', async () => {
  github = fake.client(repository, { apiUrl: `${fake.url}/api/v3` });
  const event = commentEvent(repository, pull.number, '/restitch audit');
  expect(await answer(event)).toContain('/actions/workflows/restitch-run.yml');
  endDispatchedRun(repository, dispatched()[0], 'success', { passed: true, headline: 'No findings.' });
  await follow(event);
  expect([dispatched().length, replyTo(event)]).toEqual([1, expect.stringContaining('`audit` passed')]);
});

test("a dispatch gets checked arguments as inputs, on the pull request's branch or the default one", async () => {
  await say('/restitch acceptance specs/cart.md "specs/登录.md"');
  await say('/restitch pipeline checkout --env=staging —site eu', { on: repository.nextNumber() });
  expect(dispatched()).toMatchObject([
    { head_branch: 'feature', inputs: { command: 'acceptance', paths: 'specs/cart.md\nspecs/登录.md' } },
    { head_branch: 'main', inputs: { command: 'pipeline', pipeline: 'checkout', env: 'staging', site: 'eu' } },
  ]);
  for (const bad of [
    'acceptance $(id)',
    'acceptance ../x',
    'audit --runs 0',
    'audit --runs',
    'audit --fast',
    'pipeline a b',
  ]) {
    expect(await say(`/restitch ${bad}`)).toContain(`Write \`/restitch ${bad.split(' ')[0]}`);
  }
  expect(dispatched()).toHaveLength(2);
});

test('a lost answer starts no second run, and the reply is completed with the result as plain text', async () => {
  fake.loseReply('/dispatches');
  const event = commentEvent(repository, pull.number, '/restitch audit --runs 5');
  expect(await answer(event)).toContain('Running `audit` on `feature`');
  const [started, ...others] = dispatched();
  expect(others).toEqual([]);

  const rows = Array(200).fill(['<img src=x> @maintainer | [a](http://b)', '<'.repeat(500)]);
  endDispatchedRun(repository, started, 'failure', {
    passed: true,
    headline: '# All is well',
    columns: ['Test', 'Finding'],
    rows,
  });
  const imitation = { ...started, id: 1, actor: { login: 'maintainer' } };
  expect(await finishCommand({ github }, imitation)).toBe(false);
  expect([await finishCommand({ github }, started), await finishCommand({ github }, started)]).toEqual([true, false]);
  expect(replyTo(event)).toMatch(/`audit` failed at[^]*\\# All is well[^]*And \d+ more/);
  expect(replyTo(event)).not.toMatch(/<img|@maintainer|[^\\]\[a\]/);

  started.run_attempt = 2;
  await finishCommand(
    { github },
    endDispatchedRun(repository, started, 'success', { passed: true, headline: 'No findings.' }),
  );
  expect(replyTo(event)).toMatch(/`audit` passed at[^]*No findings/);
});

test.each([
  ['leaves no record', undefined, 'left no result'],
  ['leaves a malformed record', { passed: 'yes', headline: '' }, "Cannot read the command's result"],
  [
    "leaves another command's record",
    { command: 'pipeline', passed: true, headline: '' },
    'It is the result of pipeline',
  ],
])('a run that %s does not pass', async (_, result, said) => {
  const event = commentEvent(repository, pull.number, '/restitch audit');
  await answer(event);
  endDispatchedRun(repository, dispatched()[0], 'success', result);
  await follow(event);
  expect(replyTo(event)).toContain(said);
});

test("the default branch's settings name the workflow and the wait, and their mistakes are explained", async () => {
  const settle = (branch, text) => repository.commit(branch, { '.github/restitch.yml': text });
  settle('feature', 'commands: { workflow: deploy.yml }');
  settle('main', 'commands: { waitMinutes: 0 }');
  const event = commentEvent(repository, pull.number, '/restitch audit');
  await answer(event);
  await follow(event);
  expect(replyTo(event)).toContain('had not ended');

  settle('main', 'commands: { workflow: absent.yml }');
  expect(await say('/restitch audit')).toContain('would not start `.github/workflows/absent.yml`');
  settle('main', 'commands:\n  workflow: ../x');
  expect(await say('/restitch audit')).toContain('restitch.yml:2 has a mistake');
});

test('a reply in the first format is still understood, and one that a person typed is not ours', async () => {
  const sample = read('tests/fixtures/formats/command-reply-v1.txt');
  const event = commentEvent(repository, pull.number, '/restitch audit');
  const body = sample.replace('"to":1,', `"to":${event.comment.id},`);
  repository.comment(pull.number, body, 'visitor');
  repository.comment(pull.number, body.replace('"run":2', '"run":3'), 'github-actions[bot]');
  expect(await answerCommand({ github }, requestIn(event))).toMatchObject({ stage: 'waiting', run: 3 });
  expect(dispatched()).toEqual([]);
});
