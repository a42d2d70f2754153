import { createHash, timingSafeEqual } from 'node:crypto';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { FC } from 'hono/jsx';
import type { SignOuts } from '../../history/sign-outs.ts';
import { Notice } from '../parts/layout.tsx';
import { askedPath, returnPath, type Access } from './access.ts';
import { Sessions } from './sessions.ts';

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

const TokenForm: FC<{ next: string; wasWrong?: boolean }> = ({ next, wasWrong }) => (
  <Notice title="Sign in">
    <form class="stack" method="post" action="/sign-in">
      {wasWrong && (
        <p class="callout" role="alert">
          That is not the access token.
        </p>
      )}
      <input type="hidden" name="next" value={next} />
      <label>
        Access token
        <input type="password" name="token" autocomplete="current-password" required autofocus />
      </label>
      <button>Sign in</button>
    </form>
  </Notice>
);

/** Whoever has the operator's token sees every repository. */
export function tokenAccess(token: string, signOuts: SignOuts): Access {
  const sessions = new Sessions<true>(`token:${token}`, signOuts);
  const matches = (given: unknown): boolean =>
    typeof given === 'string' && timingSafeEqual(digest(given.trim()), digest(token));
  const routes = new Hono().get('/sign-in', (context) =>
    context.html(<TokenForm next={returnPath(context.req.query('next'))} />, 401),
  );
  routes.post('/sign-in', bodyLimit({ maxSize: 8192 }), async (context) => {
    const form = await context.req.parseBody();
    if (!matches(form.token)) return context.html(<TokenForm next={returnPath(form.next)} wasWrong />, 401);
    sessions.start(context, true);
    return context.redirect(returnPath(form.next), 303);
  });
  return {
    routes,
    signOut: (context) => sessions.end(context),
    identify: async (context) =>
      (await sessions.read(context)) || matches(context.req.header('authorization')?.replace(/^Bearer /i, ''))
        ? { name: 'Operator', canRead: () => true }
        : undefined,
    refuse: (context) => context.html(<TokenForm next={askedPath(context)} />, 401),
  };
}
