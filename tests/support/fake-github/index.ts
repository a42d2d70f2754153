// A loopback GitHub over real git repositories. It keeps the rules of the real one that Restitch depends on.
//
//   const fake = await startFakeGitHub();
//   const repo = fake.addRepository({ files: { 'a.txt': 'a' } });
//   const github = fake.client(repo);
//
// Other tests add to it with `fake.route(…)`, `fake.tokens` and `fake.authenticators`.
import { afterAll } from '@jest/globals';
import { connect } from '../../../src/github/connect.ts';
import { addActionsRoutes } from './actions-routes.ts';
import { addGitRoutes } from './git-routes.ts';
import { addPullRoutes } from './pull-routes.ts';
import { FakeRepository } from './repository.ts';
import { addRunnerRoutes } from './runner-routes.ts';
import { FakeServer, refuse } from './server.ts';

export { FakeRepository } from './repository.ts';
export { paged, refuse, reply, type FakeRequest, type Identity } from './server.ts';

export const TOKENS = { workflow: 'workflow-token', readOnly: 'read-only-token', person: 'person-token' };

export class FakeGitHub extends FakeServer {
  /** The repository setting that lets a workflow's token open pull requests. */
  actionsMayOpenPulls = true;
  #lastId = 1000;

  nextId = () => ++this.#lastId;

  /** `from` is a git repository to copy; otherwise `files` become the first commit on main. */
  addRepository({ name = 'acme/shop', files = { 'README.md': 'Shop\n' } as object, from = '' } = {}) {
    const repository = new FakeRepository(this, name, from);
    if (!from) repository.commit('main', files);
    this.repositories.set(name, repository);
    return repository;
  }

  /** Restitch's own client, with no pause between retries. */
  client(repository, { token = TOKENS.workflow, ...options } = {}) {
    return connect({ token, repository: repository.fullName, apiUrl: this.url, retryDelayMs: 0, ...options });
  }
}

const running: FakeGitHub[] = [];
afterAll(() => Promise.all(running.map((fake) => fake.close())));

/** Stops when the test file ends. */
export async function startFakeGitHub() {
  const fake = new FakeGitHub();
  fake.tokens.set(TOKENS.workflow, { login: 'github-actions[bot]', type: 'Bot' });
  fake.tokens.set(TOKENS.readOnly, { login: 'github-actions[bot]', type: 'Bot', readOnly: true });
  fake.tokens.set(TOKENS.person, { login: 'maintainer', type: 'User' });
  fake.route('GET /user', ({ identity }) =>
    identity.type === 'Bot' ? refuse(403, 'Resource not accessible by integration') : identity,
  );
  fake.route('POST /graphql', ({ identity }) => ({ data: { viewer: { login: identity.login } } }));
  fake.route('GET /repos/{owner}/{repo}', ({ repository }) => repository.json());
  for (const addRoutes of [addGitRoutes, addPullRoutes, addActionsRoutes, addRunnerRoutes]) addRoutes(fake);
  running.push(fake);
  await fake.listen();
  return fake;
}
