import { afterEach, expect, jest, test } from '@jest/globals';
import { githubAccess } from '../../../src/dashboard/access/github.tsx';
import { closedAccess } from '../../../src/dashboard/access/open-and-closed.tsx';
import { tokenAccess } from '../../../src/dashboard/access/token.tsx';
import { createDashboard } from '../../../src/dashboard/dashboard.tsx';
import { OAUTH, startFakeGitHubWithApp } from '../../support/fake-github-app.ts';

const TOKEN = 'an-operators-access-token';
/** No route has this address, so someone who is let in gets 404, and no database is needed. */
const INSIDE = '/nowhere';

const dashboardWith = (access) => createDashboard({ db: undefined, access, onError() {} });
const cookiesOf = (response) =>
  response.headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; ');
const statusWith = async (dashboard, headers) => (await dashboard.request(INSIDE, { headers })).status;

afterEach(() => jest.restoreAllMocks());

test('the dashboard is closed until the operator opens it', async () => {
  expect(await statusWith(dashboardWith(closedAccess), { authorization: 'Bearer ' })).toBe(403);
});

test('an access token lets in only those who have it, for eight hours', async () => {
  const dashboard = dashboardWith(tokenAccess(TOKEN, new Set()));
  const signIn = (form) =>
    dashboard.request('/sign-in', {
      method: 'POST',
      body: new URLSearchParams(form),
      headers: { 'x-forwarded-proto': 'https' },
    });
  expect((await signIn({ token: 'a guess' })).status).toBe(401);
  expect((await signIn({ token: TOKEN, next: '//elsewhere.example' })).headers.get('location')).toBe('/');
  const signedIn = await signIn({ token: TOKEN, next: '/repositories/1/runs' });
  expect(signedIn.headers.get('location')).toBe('/repositories/1/runs');
  expect(signedIn.headers.get('set-cookie')).toMatch(/HttpOnly; Secure; SameSite=Lax/);

  const cookie = cookiesOf(signedIn);
  for (const headers of [{ cookie }, { authorization: `Bearer ${TOKEN}` }])
    expect(await statusWith(dashboard, headers)).toBe(404);
  for (const headers of [{}, { cookie: cookie.slice(0, -4) }, { authorization: 'Bearer a-guess' }])
    expect(await statusWith(dashboard, headers)).toBe(401);
  expect(await statusWith(dashboardWith(tokenAccess(`${TOKEN}-changed`, new Set())), { cookie })).toBe(401);
  const later = Date.now() + 8.1 * 3_600_000;
  jest.spyOn(Date, 'now').mockReturnValue(later);
  expect(await statusWith(dashboard, { cookie })).toBe(401);
});

test('signing in with GitHub must end in the browser where it began, and lasts only while GitHub honours the token', async () => {
  const { fake, site } = await startFakeGitHubWithApp();
  site.signedIn = 'maintainer';
  const client = {
    id: OAUTH.GITHUB_CLIENT_ID,
    secret: OAUTH.GITHUB_CLIENT_SECRET,
    serverUrl: fake.url,
    apiUrl: fake.url,
  };
  const replica = () => dashboardWith(githubAccess(client, new Set()));
  const [ours, anothers] = [await replica().request('/sign-in'), await replica().request('/sign-in')];
  const callback = (await fetch(ours.headers.get('location'), { redirect: 'manual' })).headers.get('location');
  const comeBack = (cookie) => replica().request(callback, { headers: { cookie } });
  for (const cookie of ['', cookiesOf(anothers)]) expect((await comeBack(cookie)).status).toBe(401);

  const cookie = cookiesOf(await comeBack(cookiesOf(ours)));
  expect(await statusWith(replica(), { cookie })).toBe(404);
  expect((await comeBack(cookiesOf(ours))).status).toBe(401);
  fake.fail('GET /user/installations', 502, { times: Infinity });
  expect(await statusWith(replica(), { cookie })).toBe(500);
  fake.tokens.delete('user-maintainer');
  expect(await statusWith(replica(), { cookie })).toBe(401);
});
