import { buffer } from 'node:stream/consumers';
import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { describeError } from '../../../src/config/errors.ts';
import { API_VERSION } from '../../../src/github/api.ts';
import { readUser } from '../../../src/github/sign-in.ts';
import { paged, startFakeGitHub, TOKENS } from '../../support/fake-github/index.ts';

let fake, repo, github;
beforeAll(async () => {
  fake = await startFakeGitHub();
  repo = fake.addRepository();
  github = fake.client(repo);
});
beforeEach(() => {
  fake.clearFaults();
  fake.requests.length = 0;
});

const isPost = ({ method }) => method === 'POST';
const explained = (request) => request.then(() => 'no error', describeError);

test('reads every page of a list, with the API version pinned', async () => {
  for (let index = 0; index < 230; index++) repo.comment(1, `Comment ${index}`);
  expect((await github.listComments(1)).map(({ body }) => body)).toEqual(repo.commentsOn(1).map(({ body }) => body));
  expect(fake.requests.map(({ headers }) => headers['x-github-api-version'])).toEqual(Array(3).fill(API_VERSION));
});

test('commits to a branch whose name needs escaping, and downloads through a redirect', async () => {
  const parent = await github.getCommit(await github.getBranch('main'));
  const tree = await github.createTree(parent.tree.sha, [{ path: 'tests/é a.ts', content: '\ufeffa\r\n' }]);
  await github.createBranch('fix/#1%', await github.createCommit({ message: 'Add', tree, parents: [parent.sha] }));
  expect(await github.getBranch('fix/#1%')).toBe(repo.head('fix/#1%'));
  expect(String(await github.getFile('tests/é a.ts', 'fix/#1%'))).toBe('\ufeffa\r\n');
  expect(await github.getBranch('fix')).toBeUndefined();

  const artifact = repo.addArtifact(repo.addRun(), 'results', { 'a.txt': 'a' });
  expect((await buffer(github.downloadArtifact(artifact.id))).equals(artifact.zip)).toBe(true);
});

test('retries a read after a 5xx, and a write after a rate limit', async () => {
  fake.fail('GET', 502, { times: 2 });
  expect((await github.getRepository()).id).toBe(repo.id);
  fake.rateLimit(isPost);
  await github.createComment(2, 'Once');
  expect(repo.commentsOn(2)).toHaveLength(1);
});

test('never sends a POST again that may have taken effect', async () => {
  for (const status of [0, 502]) {
    fake.loseReply(isPost, { status });
    await expect(github.createComment(10, 'Hello')).rejects.toMatchObject({ uncertain: true });
  }
  expect(repo.commentsOn(10)).toHaveLength(2);
});

test('sends nothing once it is told to stop, and does not take that for an outage', async () => {
  const stopped = fake.client(repo, { signal: AbortSignal.abort(new Error('The lock is lost.')) });
  await expect(stopped.getRepository()).rejects.toThrow('The lock is lost.');
  expect(fake.requests).toEqual([]);
});

test('says what to do about each refusal', async () => {
  expect(await explained(fake.client(repo, { token: 'wrong' }).getRepository())).toMatch(/401.*\n.*\n.*valid one/);
  const readOnly = fake.client(repo, { token: TOKENS.readOnly });
  expect(await explained(readOnly.createComment(1, 'Hi'))).toMatch(/403.*\n.*\n.*pull-requests: write/);
  expect(await explained(github.getRun(1))).toMatch(/404 to GET \/repos\/acme\/shop\/actions\/runs\/1/);
  expect(await explained(github.createComment(1, 'x'.repeat(70_000)))).toMatch(/422.*\n.*65536/);
  fake.rateLimit('GET', { seconds: 900 });
  expect(await explained(github.getRepository())).toMatch(/Try again in 900 seconds/);
  fake.fail('GET', 200);
  expect(await explained(github.getRepository())).toMatch(/Cannot understand GitHub's answer/);
});

test('knows which account it writes as, for a person and for an installation', async () => {
  fake.tokens.set('installation', { login: 'restitch[bot]', type: 'Bot' });
  expect(await fake.client(repo, { token: 'installation' }).login()).toBe('restitch[bot]');
  expect(await fake.client(repo, { token: 'installation', apiUrl: `${fake.url}/api/v3` }).login()).toBe(
    'restitch[bot]',
  );
  expect(await fake.client(repo, { token: TOKENS.person }).login()).toBe('maintainer');
});

test('a person can read the repositories of the installations that let them in', async () => {
  fake.route('GET /user/installations', (request) => paged(request, [{ id: 1 }, { id: 2 }], 'installations'));
  fake.route('GET /user/installations/{id}/repositories', (request) => paged(request, [repo.json()], 'repositories'));
  fake.fail('installations/1/', 403, { message: 'This installation has been suspended' });
  expect([...(await readUser({ apiUrl: fake.url }, TOKENS.person)).repositoryIds]).toEqual([repo.id]);
  expect(await readUser({ apiUrl: fake.url }, 'revoked')).toBeUndefined();
});
