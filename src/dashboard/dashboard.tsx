import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { listRepositories } from '../history/browse.ts';
import type { Db } from '../history/tables.ts';
import { ICON } from '../ui/basics.tsx';
import { returnPath, type Access } from './access/access.ts';
import { RepositoriesPage } from './pages/lists.tsx';
import { Notice } from './parts/layout.tsx';
import { pathIn } from './paths.ts';
import { repositoryRoutes, type Env } from './repository-routes.tsx';
import { style } from './styles/index.ts';

/** Our own pages have no script either. */
const HEADERS = {
  'content-security-policy':
    "default-src 'none'; style-src 'self'; img-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-store',
};

interface DashboardOptions {
  db: Db;
  access: Access;
  onError: (error: unknown) => void;
}

export function createDashboard({ db, access, onError }: DashboardOptions): Hono<Env> {
  const app = new Hono<Env>({ strict: false });
  app.use(async (context, next) => {
    await next();
    const { headers } = context.res;
    for (const [name, value] of Object.entries(HEADERS)) if (!headers.has(name)) headers.set(name, value);
  });

  const asset = (type: string): Record<string, string> => ({ 'content-type': type, 'cache-control': 'max-age=300' });
  app.get('/assets/style.css', (context) => context.body(style, 200, asset('text/css; charset=utf-8')));
  app.get('/assets/icon.svg', (context) => context.body(ICON, 200, asset('image/svg+xml')));
  app.get('/sign-in', async (context, next) =>
    (await access.identify(context)) ? context.redirect(returnPath(context.req.query('next'))) : next(),
  );
  if (access.routes) app.route('/', access.routes);
  app.post('/sign-out', async (context) => {
    await access.signOut?.(context);
    return context.redirect('/', 303);
  });

  app.use(async (context, next) => {
    const viewer = await access.identify(context);
    if (!viewer) return access.refuse(context);
    context.set('viewer', viewer);
    return next();
  });
  app.get('/', async (context) => {
    const { viewer } = context.var;
    const repositories = (await listRepositories(db)).filter(({ id }) => viewer.canRead(id));
    if (repositories.length === 1) return context.redirect(pathIn(repositories[0]!));
    return context.html(<RepositoriesPage viewer={viewer} repositories={repositories} />);
  });
  app.route('/', repositoryRoutes(db));

  app.notFound((context) =>
    context.html(
      <Notice title="Not found" viewer={context.var.viewer}>
        <p>This page does not exist, has been deleted with old history, or is in a repository that you cannot read.</p>
        <a class="button" href="/">
          Go to the start
        </a>
      </Notice>,
      404,
    ),
  );
  app.onError((error, context) => {
    if (error instanceof HTTPException) return error.getResponse();
    onError(error);
    return context.html(
      <Notice title="This page could not be shown">
        <p>Try again in a moment. The server's log has the cause.</p>
      </Notice>,
      500,
    );
  });
  return app;
}
