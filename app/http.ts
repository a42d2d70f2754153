import type http from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Probot } from 'probot';
import type { Access } from '../src/dashboard/access/access.ts';
import { githubAccess } from '../src/dashboard/access/github.tsx';
import { closedAccess } from '../src/dashboard/access/open-and-closed.tsx';
import { tokenAccess } from '../src/dashboard/access/token.tsx';
import { createDashboard } from '../src/dashboard/dashboard.tsx';
import type { Db } from '../src/history/tables.ts';
import type { AppConfig } from './config.ts';
import type { Queue } from './queue.ts';
import { webhookListener } from './webhooks.ts';

function accessOf({ dashboard: { token, oauth } }: AppConfig): Access {
  if (oauth) return githubAccess(oauth);
  return token ? tokenAccess(token) : closedAccess;
}

/** Webhooks, the health check and the dashboard, on one port. */
export async function createListener(
  config: AppConfig,
  probot: Probot,
  db: Db,
  queue: Queue,
): Promise<http.RequestListener> {
  const webhooks = await webhookListener(probot, queue);
  const onError = (error: unknown): void => probot.log.error({ err: error }, 'A dashboard page failed');
  const dashboard = createDashboard({ db, access: accessOf(config), onError });
  const pages = getRequestListener(dashboard.fetch, { overrideGlobalObjects: false });
  return (request, response) => {
    const path = request.url?.replace(/\/?(\?.*)?$/s, '');
    if (path === probot.webhookPath) webhooks(request, response);
    else if (path === '/healthz')
      response.writeHead(200, { 'content-type': 'application/json' }).end('{"status":"ok"}\n');
    else void pages(request, response);
  };
}
