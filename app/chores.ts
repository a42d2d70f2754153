import { setTimeout } from 'node:timers/promises';
import { describeError, messageOf, SetupError } from '../src/config/errors.ts';
import type { Database } from '../src/history/database.ts';
import { DAY_MS, pruneHistory, tidyDatabase } from '../src/history/retention.ts';
import { plural } from '../src/text/markdown.ts';
import { catchUp, RECENT_MS } from './catch-up.ts';
import type { GitHubApp } from './github-app.ts';
import type { Queue } from './queue.ts';

const MINUTE_MS = 60_000;
const GITHUB_KEEPS_MS = 3 * DAY_MS;
/** Each look overlaps the last by enough to find a delivery again after its rest. */
const OVERLAP_MS = 2 * RECENT_MS;

interface ChoreOptions {
  app: GitHubApp;
  database: Database;
  queue: Queue;
  retentionDays: number;
  stopping: AbortSignal;
}

/** What is done at start-up and then from time to time. Resolves when `stopping` aborts. */
export async function runChores({ app, database, queue, retentionDays, stopping }: ChoreOptions): Promise<void> {
  const { log } = app.probot;

  /** One replica at a time does a chore, which gives a line for the log when it found something to do. */
  async function repeat(name: string, everyMs: number, chore: () => Promise<string | 0>): Promise<void> {
    while (!stopping.aborted) {
      try {
        const lease = await database.locks.tryAcquire(name);
        const news = lease && (await chore().finally(() => lease.release()));
        if (news) log.info(news);
      } catch (error) {
        log.warn(`Could not ${name}. ${error instanceof SetupError ? describeError(error) : messageOf(error)}`);
      }
      await setTimeout(everyMs, undefined, { signal: stopping }).catch(() => {});
    }
  }

  let since = Date.now() - GITHUB_KEEPS_MS;
  await Promise.all([
    repeat('catch up on missed deliveries', 10 * MINUTE_MS, async () => {
      const startedAt = Date.now();
      const count = await catchUp(app.api, since, stopping);
      since = startedAt - OVERLAP_MS;
      return count && `Asked GitHub to send ${plural(count, 'missed delivery', 'missed deliveries')} again`;
    }),
    repeat('recover interrupted jobs', 2000, async () => {
      const count = await queue.recoverOrphans();
      return count && `Took up ${plural(count, 'interrupted job')}`;
    }),
    repeat('delete old history', 60 * MINUTE_MS, async () => {
      const count = retentionDays && (await pruneHistory(database.db, retentionDays, stopping));
      await tidyDatabase(database);
      return count && `Deleted ${plural(count, 'run')} older than ${plural(retentionDays, 'day')}`;
    }),
  ]);
}
