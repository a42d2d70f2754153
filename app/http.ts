import type http from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Probot } from 'probot';
import type { Access } from '../src/dashboard/access/access.ts';
import { githubAccess } from '../src/dashboard/access/github.tsx';
import { closedAccess } from '../src/dashboard/access/open-and-closed.tsx';
import { tokenAccess } from '../src/dashboard/access/token.tsx';
import { createDashboard } from '../src/dashboard/dashboard.tsx';
import { storedSignOuts } from '../src/history/sign-outs.ts';
import { isAnswering } from '../src/history/status.ts';
import type { Db } from '../src/history/tables.ts';
import type { AppConfig } from './config.ts';
import type { Queue } from './queue.ts';
import { webhookListener } from './webhooks.ts';

function accessOf({ dashboard: { token, oauth } }: AppConfig, db: Db): Access {
  if (oauth) return githubAccess(oauth, storedSignOuts(db));
  return token ? tokenAccess(token, storedSignOuts(db)) : closedAccess;
}

function answer(response: http.ServerResponse, code: number, body: object): void {
  response.writeHead(code, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(`${JSON.stringify(body)}\n`);
}

/** Without its database the App can neither queue a delivery nor show a page. */
async function answerReadiness(response: http.ServerResponse, db: Db): Promise<void> {
  if (await isAnswering(db)) answer(response, 200, { status: 'ready' });
  else answer(response, 503, { status: 'not ready', reason: 'The database does not answer.' });
}

/** Webhooks, the health checks and the dashboard, on one port. */
export async function createListener(
  config: AppConfig,
  probot: Probot,
  db: Db,
  queue: Queue,
): Promise<http.RequestListener> {
  const webhooks = await webhookListener(probot, queue);
  const onError = (error: unknown): void => probot.log.error({ err: error }, 'A dashboard page failed');
  const dashboard = createDashboard({ db, access: accessOf(config, db), onError });
  const pages = getRequestListener(dashboard.fetch, { overrideGlobalObjects: false });
  return (request, response) => {
    const path = request.url?.replace(/\/?(\?.*)?$/s, '');
    if (path === probot.webhookPath) webhooks(request, response);
    else if (path === '/healthz') answer(response, 200, { status: 'ok' });
    else if (path === '/readyz') void answerReadiness(response, db);
    else void pages(request, response);
  };
}
