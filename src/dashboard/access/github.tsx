import { randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import type { FC } from 'hono/jsx';
import { authorizeUrl, exchangeCode, readUser, type OAuthClient } from '../../github/sign-in.ts';
import type { SignOuts } from '../../history/sign-outs.ts';
import { Notice } from '../parts/layout.tsx';
import { askedPath, returnPath, type Access, type Viewer } from './access.ts';
import { SealedCookie } from './sealed-cookie.ts';
import { Sessions } from './sessions.ts';

/** Someone who loses access on GitHub loses it here within this time. */
const RECHECK_MS = 60_000;
const SIGN_IN_SECONDS = 10 * 60;

const Invitation: FC<{ next: string; problem?: string }> = ({ next, problem }) => (
  <Notice title="Sign in">
    {problem && (
      <p class="callout" role="alert">
        {problem}
      </p>
    )}
    <p>You will see the repositories that you can read on GitHub.</p>
    <a class="button" href={`/sign-in?next=${encodeURIComponent(next)}`}>
      Sign in with GitHub
    </a>
  </Notice>
);

/** People see what GitHub lets their own token read. */
export function githubAccess(client: OAuthClient, signOuts: SignOuts): Access {
  const sessions = new Sessions<string>(`github:${client.secret}`, signOuts);
  const pending = new SealedCookie<{ state: string; next: string }>('restitch_sign_in', SIGN_IN_SECONDS, client.secret);
  const viewers = new Map<string, Viewer>();

  async function viewerOf(token: string): Promise<Viewer | undefined> {
    const user = await readUser(client, token);
    if (!user) return undefined;
    const viewer: Viewer = { name: user.login, canRead: (id) => user.repositoryIds.has(id) };
    viewers.set(token, viewer);
    setTimeout(() => viewers.delete(token), RECHECK_MS).unref();
    return viewer;
  }

  const routes = new Hono()
    .get('/sign-in', (context) => {
      const state = randomUUID();
      pending.write(context, { state, next: returnPath(context.req.query('next')) });
      return context.redirect(authorizeUrl(client, state));
    })
    .get('/sign-in/callback', async (context) => {
      const { code, state } = context.req.query();
      const started = pending.read(context)?.value;
      pending.clear(context);
      const token = code && started && started.state === state ? await exchangeCode(client, code) : undefined;
      if (!token) {
        const problem = 'That sign-in was cancelled, took too long, or began in another browser.';
        return context.html(<Invitation next={started?.next ?? '/'} problem={problem} />, 401);
      }
      sessions.start(context, token);
      return context.redirect(started!.next);
    });

  return {
    routes,
    signOut: (context) => sessions.end(context),
    async identify(context) {
      const token = await sessions.read(context);
      return token ? (viewers.get(token) ?? viewerOf(token)) : undefined;
    },
    refuse: (context) => context.html(<Invitation next={askedPath(context)} />, 401),
  };
}
