import { CompiledQuery, sql } from 'kysely';
import PgBoss from 'pg-boss';
import type { Database } from '../src/history/database.ts';
import { storableJson } from '../src/history/storable.ts';
import { digest } from '../src/text/digest.ts';
import type { Job } from './jobs.ts';

const SCHEMA = 'restitch_queue';

/** Commands have their own, so that a person does not wait behind a pile of runs. */
export const LANES = ['commands', 'events'] as const;
export type Lane = (typeof LANES)[number];

/** The pause starts near a second and doubles, so a job is tried for about half a day. */
const RETRIES = { retryLimit: 15, retryDelay: 1, retryBackoff: true };
/** For a job that hangs. One whose process died is found much sooner, by its lock. */
const EXPIRE_SECONDS = 30 * 60;

export interface Taken {
  id: string;
  lane: Lane;
  data: unknown;
}

/** A delivery has the same job id on every replica. */
const jobIdOf = (deliveryId: string): string => digest(deliveryId, 32);

const lockOf = (id: string): string => `job ${id}`;

/** pg-boss, in the history's database. */
export class Queue {
  /** Called when this process has added to a lane. */
  onAdded: (lane: Lane) => void = () => {};
  readonly #boss: PgBoss;
  readonly #database: Database;

  private constructor(database: Database) {
    const plain = database.db.withoutPlugins();
    const db: PgBoss.Db = { executeSql: (text, values) => plain.executeQuery(CompiledQuery.raw(text, values)) };
    this.#boss = new PgBoss({ db, schema: SCHEMA, schedule: false });
    this.#database = database;
  }

  static async open(database: Database, onError: (error: unknown) => void): Promise<Queue> {
    const queue = new Queue(database);
    await database.locks.hold('queue set-up', async () => {
      await queue.#boss.on('error', onError).start();
      for (const name of LANES) await queue.#boss.createQueue(name);
    });
    return queue;
  }

  /** A delivery that is there already adds nothing, unless its job was given up: then it is tried again. */
  async add(deliveryId: string, job: Job): Promise<void> {
    const lane = job.task.type === 'command' ? 'commands' : 'events';
    const id = jobIdOf(deliveryId);
    const data = JSON.parse(storableJson(job)) as object;
    if (!(await this.#boss.send(lane, data, { id, ...RETRIES, expireInSeconds: EXPIRE_SECONDS }))) {
      await this.#boss.resume(lane, id);
      await this.#boss.retry(lane, id);
    }
    this.onAdded(lane);
  }

  async take(lane: Lane, count: number): Promise<Taken[]> {
    const jobs = await this.#boss.fetch(lane, { batchSize: count, priority: false });
    return jobs.map(({ id, data }) => ({ id, lane, data }));
  }

  /** The lock shows the other replicas that the job's process is alive. */
  whileHolding(job: Taken, work: (lost: AbortSignal) => Promise<void>): Promise<void> {
    return this.#database.locks.hold(lockOf(job.id), work);
  }

  async settle({ lane, id }: Taken, outcome: 'done' | 'retry' | 'give-up'): Promise<void> {
    const verb = ({ done: 'complete', retry: 'fail', 'give-up': 'cancel' } as const)[outcome];
    await this.#boss[verb](lane, id);
  }

  /** Puts back the jobs whose process has died, and gives their number. */
  async recoverOrphans(): Promise<number> {
    const { db, locks, isShared } = this.#database;
    // A restart of the server frees the locks of live processes too. Those get time to see their last request through.
    const { rows } = await sql<Taken>`
      select id, name as lane from ${sql.id(SCHEMA, 'job')}
      where state = 'active' and started_on < now() - interval '3 seconds'
        and (not ${isShared} or started_on > pg_postmaster_start_time() or pg_postmaster_start_time() < now() - interval '90 seconds')
    `.execute(db);
    let recovered = 0;
    for (const job of rows) {
      const lease = await locks.tryAcquire(lockOf(job.id));
      if (!lease) continue;
      await this.settle(job, 'retry').finally(() => lease.release());
      recovered++;
    }
    return recovered;
  }

  close(): Promise<void> {
    return this.#boss.stop({ graceful: false });
  }
}
