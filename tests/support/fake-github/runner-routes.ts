// The service that only a job can reach, with its runtime token: artifact uploads and the cache.
import { randomUUID } from 'node:crypto';
import { reply } from './server.ts';

const TWIRP = 'POST /twirp/github.actions.results.api.v1';

const base64url = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

/** The variables by which a job of `run` reaches this service. */
export function runtimeEnvironment(fake, run) {
  return {
    ACTIONS_RESULTS_URL: fake.url,
    ACTIONS_CACHE_SERVICE_V2: 'true',
    ACTIONS_RUNTIME_TOKEN: `${base64url({ alg: 'none' })}.${base64url({ scp: `Actions.Results:${run.id}:job` })}.`,
  };
}

/** What a pull request saves, only that pull request sees. */
const cacheScope = (run) => `${run.event === 'pull_request' ? 'pull' : 'heads'}/${run.head_branch}`;

export function addRunnerRoutes(fake) {
  const uploads = new Map<string, { blocks: Map<string, Buffer>; bytes?: Buffer }>();
  const pending = new Map<string, string>();

  function twirp(method, handler) {
    const authorised = ({ headers, body }) => {
      const claims = Buffer.from(headers.authorization?.split('.')[1] ?? '', 'base64url').toString();
      const runId = Number(/Actions\.Results:(\d+)/.exec(claims)?.[1]);
      for (const repository of fake.repositories.values()) {
        const run = repository.runs.find(({ id }) => id === runId);
        if (run) return handler(body, run, repository);
      }
      return reply(401, { code: 'unauthenticated', msg: 'invalid token' });
    };
    fake.route(`${TWIRP}.${method}`, authorised, { anonymous: true });
  }

  function startUpload(name) {
    const id = randomUUID();
    uploads.set(id, { blocks: new Map() });
    pending.set(name, id);
    return { ok: true, signed_upload_url: `${fake.url}/account/container/${id}` };
  }
  const uploaded = (name) => uploads.get(pending.get(name)!)!.bytes;

  function putBlob({ params, query, raw }) {
    const upload = uploads.get(params.id)!;
    if (query.get('comp') === 'block') upload.blocks.set(query.get('blockid'), raw);
    else if (query.get('comp') !== 'blocklist') upload.bytes = raw;
    else {
      const order = [...raw.toString().matchAll(/<Latest>(.*?)</g)];
      upload.bytes = Buffer.concat(order.map(([, id]) => upload.blocks.get(id)!));
    }
    return reply(201, Buffer.alloc(0));
  }
  fake.route('PUT /account/container/{id}', putBlob, { anonymous: true });

  twirp('ArtifactService/CreateArtifact', ({ name }, run, repository) =>
    repository.artifacts.some((artifact) => artifact.runId === run.id && artifact.name === name)
      ? reply(409, { code: 'already_exists', msg: 'an artifact with this name already exists on the workflow run' })
      : startUpload(`${run.id}/${name}`),
  );
  twirp('ArtifactService/FinalizeArtifact', ({ name }, run, repository) => ({
    ok: true,
    artifact_id: String(repository.addArtifact(run, name, uploaded(`${run.id}/${name}`)).id),
  }));

  twirp('CacheService/CreateCacheEntry', ({ key, version }, run, { caches }) => {
    if (!['push', 'pull_request', 'schedule', 'workflow_dispatch'].includes(run.event)) {
      return { ok: false, message: 'cache write denied: this event may only read the cache' };
    }
    const taken = caches.some(
      (entry) => entry.key === key && entry.version === version && entry.scope === cacheScope(run),
    );
    return taken ? reply(409, { code: 'already_exists', msg: 'cache entry exists' }) : startUpload(key);
  });
  twirp('CacheService/FinalizeCacheEntryUpload', ({ key, version }, run, { caches }) => {
    caches.push({ key, version, scope: cacheScope(run), bytes: uploaded(key) });
    return { ok: true, entry_id: String(fake.nextId()) };
  });
  twirp('CacheService/GetCacheEntryDownloadURL', ({ key, restore_keys = [], version }, run, repository) => {
    const base = repository.pulls.find(({ head }) => head.ref === run.head_branch)?.base.ref;
    const newestFirst = repository.caches.filter((entry) => entry.version === version).reverse();
    const [found] = [cacheScope(run), `heads/${base}`, `heads/${repository.defaultBranch}`].flatMap((scope) =>
      [key, ...restore_keys].flatMap((prefix) =>
        newestFirst.filter((entry) => entry.scope === scope && entry.key.startsWith(prefix)),
      ),
    );
    if (!found) return { ok: false };
    const address = `/downloads/${randomUUID()}`;
    fake.route(`GET ${address}`, () => reply(200, found.bytes), { anonymous: true });
    return { ok: true, signed_download_url: fake.url + address, matched_key: found.key };
  });
}
