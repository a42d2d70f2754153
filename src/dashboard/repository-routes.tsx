// Every page that shows a repository's data is here, behind one check.
import { Hono, type Context } from 'hono';
import { z } from 'zod';
import {
  findReplay,
  findRepository,
  findRun,
  listAttempts,
  listBranches,
  listRuns,
  readCapture,
  readPatch,
} from '../history/browse.ts';
import { readMetrics } from '../history/metrics.ts';
import { storableKey } from '../history/storable.ts';
import { CAPTURE_KINDS, type CaptureKind, type Db } from '../history/tables.ts';
import { attemptSchema, causeSchema } from '../report/heal-report.ts';
import { RUN_STATUSES } from '../report/outcomes.ts';
import { AttemptsPage, RunsPage } from './pages/lists.tsx';
import { OverviewPage, RANGES } from './pages/overview.tsx';
import { ReplayPage } from './pages/replay.tsx';
import { RunPage } from './pages/run.tsx';
import type { Scope } from './parts/layout.tsx';

export type Env = { Variables: Scope };

const LATEST_RUNS = 6;
const ID = ':id{[0-9]{1,15}}';
/** A captured page is a stranger's: no script, no network, no forms, and no share in our origin. */
const CAPTURE_POLICY =
  "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'";
const CAPTURE_TYPES: Record<CaptureKind, string> = {
  screenshot: 'image/png',
  screenshotBefore: 'image/png',
  page: 'text/html; charset=utf-8',
};

/** A filter that is empty or makes no sense filters nothing. */
const lenient = <T extends z.ZodType>(schema: T): z.ZodCatch<z.ZodOptional<T>> => schema.optional().catch(undefined);
const textSchema = z.string().trim().min(1).transform(storableKey);
const idSchema = z.coerce.number().pipe(z.int().positive());
const cursorSchema = z.object({ before: lenient(idSchema), after: lenient(idSchema) });
const runFilterSchema = z.object({ status: lenient(z.enum(RUN_STATUSES)), branch: lenient(textSchema) });
const attemptFilterSchema = z.object({
  outcome: lenient(attemptSchema.shape.outcome),
  healer: lenient(attemptSchema.shape.healer),
  confidence: lenient(causeSchema.shape.confidence),
  causeId: lenient(textSchema),
});

const idOf = (context: Context): number => Number(context.req.param('id'));

export function repositoryRoutes(db: Db): Hono<Env> {
  const routes = new Hono<Env>().basePath('/repositories/:repository{-?[0-9]{1,15}}');

  routes.use('*', async (context, next) => {
    const id = Number(context.req.param('repository'));
    // One answer for "not yours" and "not there", so that nobody learns which repositories exist.
    const repository = context.var.viewer.canRead(id) ? await findRepository(db, id) : undefined;
    if (!repository) return context.notFound();
    context.set('repository', repository);
    return next();
  });

  routes.get('/', async (context) => {
    const { id } = context.var.repository;
    const days = RANGES.find((range) => String(range) === context.req.query('days')) ?? 30;
    const [metrics, { items }] = await Promise.all([readMetrics(db, id, days), listRuns(db, id, {}, {})]);
    return context.html(<OverviewPage {...context.var} metrics={metrics} runs={items.slice(0, LATEST_RUNS)} />);
  });

  routes.get('/runs', async (context) => {
    const filter = runFilterSchema.parse(context.req.query());
    const page = await listRuns(db, context.var.repository.id, filter, cursorSchema.parse(context.req.query()));
    const branches = await listBranches(db, context.var.repository.id);
    return context.html(<RunsPage {...context.var} page={page} filter={filter} branches={branches} />);
  });

  routes.get(`/runs/${ID}`, async (context) => {
    const detail = await findRun(db, context.var.repository.id, idOf(context));
    return detail ? context.html(<RunPage {...context.var} {...detail} />) : context.notFound();
  });

  routes.get('/attempts', async (context) => {
    const filter = attemptFilterSchema.parse(context.req.query());
    const page = await listAttempts(db, context.var.repository.id, filter, cursorSchema.parse(context.req.query()));
    return context.html(<AttemptsPage {...context.var} page={page} filter={filter} />);
  });

  routes.get(`/attempts/${ID}`, async (context) => {
    const replay = await findReplay(db, context.var.repository.id, idOf(context));
    return replay ? context.html(<ReplayPage {...context.var} {...replay} />) : context.notFound();
  });

  routes.get(`/patches/${ID}`, async (context) => {
    const patch = await readPatch(db, context.var.repository.id, idOf(context));
    if (!patch) return context.notFound();
    const headers = {
      'content-type': 'text/plain; charset=utf-8',
      'content-disposition': `attachment; filename="${patch.name}"`,
    };
    return context.body(new Uint8Array(patch.content), 200, headers);
  });

  for (const kind of CAPTURE_KINDS) {
    routes.get(`/attempts/${ID}/${kind}`, async (context) => {
      const content = await readCapture(db, context.var.repository.id, idOf(context), kind);
      if (!content) return context.notFound();
      const headers = { 'content-type': CAPTURE_TYPES[kind], 'content-security-policy': CAPTURE_POLICY };
      return context.body(new Uint8Array(content), 200, headers);
    });
  }
  return routes;
}
