import { setTimeout } from 'node:timers/promises';
import { messageOf } from '../src/config/errors.ts';
import { listen, type Listening } from '../src/dashboard/listen.ts';
import { locateDatabase, openDatabase } from '../src/history/database.ts';
import type { Progress } from '../src/runtime/progress.ts';
import { runChores } from './chores.ts';
import { readConfig } from './config.ts';
import { connectApp } from './github-app.ts';
import { createListener } from './http.ts';
import { Queue } from './queue.ts';
import { doJob } from './work/index.ts';
import { runWorkers } from './workers.ts';

/** Under the 30 seconds that most platforms allow between SIGTERM and SIGKILL. */
const DRAIN_MS = 25_000;

export interface RunningApp {
  /** Finishes the requests and jobs in hand. False when time ran out: the next start takes those jobs up again. */
  drain(): Promise<boolean>;
}

export async function startApp(env: NodeJS.ProcessEnv, cwd: string, progress: Progress): Promise<RunningApp> {
  const config = readConfig(env);
  const app = await connectApp(config);
  const { log } = app.probot;
  const database = await openDatabase(locateDatabase(env, cwd), progress);
  let queue: Queue | undefined;
  let server: Listening;
  try {
    queue = await Queue.open(database, (error) => log.warn(`The queue's upkeep failed: ${messageOf(error)}`));
    const address = { port: config.port, host: config.host, remedy: 'Choose another with PORT.' };
    server = await listen(await createListener(config, app.probot, database.db, queue), address);
  } catch (error) {
    await queue?.close();
    await database.close();
    throw error;
  }

  const stop = new AbortController();
  const stopping = stop.signal;
  const working = Promise.all([
    runWorkers({ queue, log, stopping, work: (job, lost) => doJob(app, database, job, lost) }),
    runChores({ app, database, queue, stopping, retentionDays: config.retentionDays }),
  ]);
  log.info(
    `Listening on port ${server.port}. Webhooks go to ${app.probot.webhookPath}. History is in ${database.target}.`,
  );

  const finish = async (): Promise<true> => {
    await Promise.all([server.close(), working]);
    await queue.close();
    await database.close();
    return true;
  };
  return {
    async drain() {
      log.info('Stopping: finishing the work in hand');
      stop.abort();
      const isDrained = await Promise.race([finish(), setTimeout(DRAIN_MS, false, { ref: false })]);
      if (!isDrained) log.warn('Some work did not finish in time. It stays in the queue.');
      return isDrained;
    },
  };
}
