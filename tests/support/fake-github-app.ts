// The fake GitHub with one App registered: its keys and tokens, its webhook deliveries, and signing in through it.
import { createHmac, createVerify, generateKeyPairSync, randomUUID } from 'node:crypto';
import { afterAll } from '@jest/globals';
import { addCommandRoutes } from './fake-github-commands.ts';
import { paged, refuse, reply, startFakeGitHub } from './fake-github/index.ts';
import { appPermissions } from './fake-github/permissions.ts';
import { cliPath, freePort, start, tempDirectory } from './project.ts';
import { until } from './until.ts';

export const BOT = 'restitch[bot]';
export const OAUTH = { GITHUB_CLIENT_ID: 'client-id', GITHUB_CLIENT_SECRET: 'client-secret' };
const [APP_ID, INSTALLATION_ID, WEBHOOK_SECRET] = [4242, 77, 'webhook-secret'];

function addAppRoutes(fake) {
  fake.authenticators.push((token) => {
    const [header, claims, signature] = token.split('.');
    if (
      !signature ||
      !createVerify('RSA-SHA256').update(`${header}.${claims}`).verify(publicKey, signature, 'base64url')
    )
      return;
    const { iss, exp } = JSON.parse(Buffer.from(claims, 'base64url').toString());
    return Number(iss) === APP_ID && exp * 1000 > Date.now()
      ? { login: 'the app itself', type: 'Bot', readOnly: true }
      : undefined;
  });
  const appRoute = (route, handler) =>
    fake.route(route, (request) =>
      request.identity.login === 'the app itself'
        ? handler(request)
        : refuse(401, 'A JSON web token could not be decoded'),
    );
  appRoute('GET /app', () => ({ id: APP_ID, slug: 'restitch' }));
  appRoute(`POST /app/installations/${INSTALLATION_ID}/access_tokens`, () => {
    const token = `installation-${randomUUID()}`;
    fake.tokens.set(token, { login: BOT, type: 'Bot', permissions: appPermissions() });
    return reply(201, { token, expires_at: new Date(Date.now() + 3_600_000).toISOString(), permissions: {} });
  });
  return appRoute;
}

/** `readers` gives the repositories of each person. `signedIn` is who the browser is at GitHub. */
function addSignInRoutes(fake, site) {
  const codes = new Map();
  const authorize = ({ query }) => {
    if (query.get('client_id') !== OAUTH.GITHUB_CLIENT_ID) refuse(404, 'Not Found');
    const code = randomUUID();
    codes.set(code, site.signedIn);
    return reply(302, undefined, { location: `${site.url}/sign-in/callback?code=${code}&state=${query.get('state')}` });
  };
  const exchange = ({ body }) => {
    if (body.client_secret !== OAUTH.GITHUB_CLIENT_SECRET) return { error: 'incorrect_client_credentials' };
    const login = codes.get(body.code);
    if (!codes.delete(body.code)) return { error: 'bad_verification_code' };
    fake.tokens.set(`user-${login}`, { login, type: 'User' });
    return { access_token: `user-${login}` };
  };
  fake.route('GET /login/oauth/authorize', authorize, { anonymous: true });
  fake.route('POST /login/oauth/access_token', exchange, { anonymous: true });
  fake.route('GET /user/installations', (request) => paged(request, [{ id: INSTALLATION_ID }], 'installations'));
  fake.route(`GET /user/installations/${INSTALLATION_ID}/repositories`, (request) =>
    paged(
      request,
      (site.readers[request.identity.login] ?? []).map((repository) => repository.json()),
      'repositories',
    ),
  );
}

const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
const servers = [];
afterAll(() => Promise.all(servers.map(({ child, done }) => (child.kill('SIGKILL'), done))));

export async function startFakeGitHubWithApp() {
  const fake = await startFakeGitHub();
  /** `url` is the address in the App's settings: the server that was started last. */
  const site = { url: '', signedIn: '', readers: {} };
  const deliveries = [];
  addCommandRoutes(fake);
  addSignInRoutes(fake, site);

  /** Sends a delivery once, as GitHub does, and gives the status: 0 when nothing answered. */
  async function deliver(
    event,
    payload,
    { guid = randomUUID() as string, secret = WEBHOOK_SECRET, to = site.url } = {},
  ) {
    const body = JSON.stringify({ installation: { id: INSTALLATION_ID }, ...payload });
    const headers = {
      'content-type': 'application/json',
      'x-github-event': event,
      'x-github-delivery': guid,
      'x-hub-signature-256': `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`,
    };
    const status_code = await fetch(`${to}/api/github/webhooks`, { method: 'POST', headers, body }).then(
      ({ status }) => status,
      () => 0,
    );
    // A forgery is not GitHub's, and so is not in its log.
    if (secret === WEBHOOK_SECRET) {
      deliveries.unshift({
        id: fake.nextId(),
        guid,
        event,
        action: payload.action,
        status_code,
        delivered_at: new Date().toISOString(),
        body,
      });
    }
    return status_code;
  }
  const appRoute = addAppRoutes(fake);
  appRoute('GET /app/hook/deliveries', (request) =>
    paged(
      request,
      deliveries.map((delivery) => ({ ...delivery, body: undefined })),
    ),
  );
  appRoute('POST /app/hook/deliveries/{id}/attempts', async ({ params }) => {
    const { event, body, guid } = deliveries.find(({ id }) => id === Number(params.id)) ?? refuse(404, 'Not Found');
    await deliver(event, JSON.parse(body), { guid });
    return reply(202, {});
  });

  const variables = {
    APP_ID: String(APP_ID),
    PRIVATE_KEY: privateKey.export({ type: 'pkcs1', format: 'pem' }),
    WEBHOOK_SECRET,
    GITHUB_API_URL: fake.url,
    HOST: '127.0.0.1',
  };

  /** `restitch serve`, from the bundle. */
  async function serve(env) {
    const PORT = String(await freePort());
    const url = (site.url = `http://127.0.0.1:${PORT}`);
    const server = start(process.execPath, [cliPath, 'serve'], {
      cwd: tempDirectory(),
      env: { ...variables, PORT, ...env },
    });
    servers.push(server);
    const log = () => server.output.stdout + server.output.stderr;
    await until('the App is up', () => {
      if (server.child.exitCode !== null) throw new Error(log());
      return fetch(`${url}/healthz`).then(
        ({ ok }) => ok,
        () => false,
      );
    });
    const stop = (signal) => (server.child.kill(signal), server.done);
    return { url, log, stop };
  }

  const deliverRun = (run, options?) =>
    deliver('workflow_run', { action: 'completed', workflow_run: run, repository: run.repository }, options);
  return { fake, site, variables, serve, deliver, deliverRun };
}
