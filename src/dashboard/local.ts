import { getRequestListener } from '@hono/node-server';
import pLimit from 'p-limit';
import { describeError } from '../config/errors.ts';
import { locateDatabase, openDatabase } from '../history/database.ts';
import { openLocalRepository } from '../history/local-repository.ts';
import { findProjectReports, findReportFiles, importReports } from '../history/local-runs.ts';
import { tidyDatabase } from '../history/retention.ts';
import type { Progress } from '../runtime/progress.ts';
import { plural } from '../text/markdown.ts';
import { loopbackAccess } from './access/open-and-closed.tsx';
import { createDashboard } from './dashboard.tsx';
import { listen, type Listening } from './listen.ts';

interface LocalOptions {
  project: string;
  port: number;
  imports: string[];
  env: NodeJS.ProcessEnv;
  progress: Progress;
}

/** The dashboard alone, on loopback. A heal that ends while it runs shows on the next page load. */
export async function startLocalDashboard({ project, port, imports, env, progress }: LocalOptions): Promise<Listening> {
  const location = locateDatabase(env, project);
  const named = imports.flatMap(findReportFiles);
  const database = await openDatabase(location, progress);
  const { db } = database;
  const onError = (error: unknown): void => progress.warn(describeError(error));

  try {
    const repository = await openLocalRepository(database, project);
    const found = [...findProjectReports(project), ...named];
    const seen = new Set(found);
    // A page and its pictures are asked for at once, and each must not store the same report.
    const inTurn = pLimit(1);
    const importNew = async (): Promise<void> => {
      const unseen = findProjectReports(project).filter((file) => !seen.has(file));
      if (unseen.length) await importReports(db, repository, unseen, progress);
      for (const file of unseen) seen.add(file);
    };
    const count = await importReports(db, repository, found, progress);
    progress.info(`Found ${plural(count, 'new heal report')}`);
    await tidyDatabase(database);
    const dashboard = createDashboard({ db, access: loopbackAccess, onError });
    const respond = async (request: Request): Promise<Response> => {
      await inTurn(importNew).catch(onError);
      return dashboard.fetch(request);
    };
    const handler = getRequestListener(respond, { overrideGlobalObjects: false });
    const address = { port, host: '127.0.0.1', remedy: 'Choose another with --port.' };
    const server = await listen((request, response) => void handler(request, response), address);
    return { port: server.port, close: () => server.close().then(() => database.close()) };
  } catch (error) {
    await database.close();
    throw error;
  }
}
