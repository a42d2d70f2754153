import { setTimeout } from 'node:timers/promises';
import pg from 'pg';

const RETRY_MS = 50;
/** The server notices within half a minute that a holder's machine is gone. */
const KEEP_ALIVE = 'set tcp_keepalives_idle = 15; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3';

export interface Lease {
  /** Aborts when the database has let go of the lock. Another process may hold it from then on. */
  signal: AbortSignal;
  release(): Promise<void>;
}

interface Session {
  client: pg.Client;
  lost: AbortSignal;
}

/** Named locks that die with their process: advisory locks on a server, and only a list for the embedded database. */
export class Locks {
  readonly #server: pg.ClientConfig | undefined;
  readonly #held = new Set<string>();
  #session: Promise<Session> | undefined;
  #lastQuery: Promise<unknown> = Promise.resolve();

  constructor(server?: pg.ClientConfig) {
    this.#server = server;
  }

  /** Undefined when someone holds it. */
  async tryAcquire(name: string): Promise<Lease | undefined> {
    // One session can take its own advisory lock twice, so holders within this process are listed here.
    if (this.#held.has(name)) return undefined;
    this.#held.add(name);
    const forget = (): void => void this.#held.delete(name);
    if (!this.#server) return { signal: new AbortController().signal, release: () => Promise.resolve(forget()) };
    try {
      const session = await (this.#session ??= this.#connect());
      if (await this.#call(session, 'pg_try_advisory_lock', name)) {
        return {
          signal: session.lost,
          release: () => this.#call(session, 'pg_advisory_unlock', name).then(forget, forget),
        };
      }
    } catch (error) {
      forget();
      throw error;
    }
    forget();
    return undefined;
  }

  /** Waits for the lock, and holds it while `work` runs. */
  async hold<T>(name: string, work: (lost: AbortSignal) => Promise<T>): Promise<T> {
    let lease: Lease | undefined;
    while (!(lease = await this.tryAcquire(name))) await setTimeout(RETRY_MS);
    try {
      return await work(lease.signal);
    } finally {
      await lease.release();
    }
  }

  async close(): Promise<void> {
    const session = await this.#session?.catch(() => undefined);
    await session?.client.end();
  }

  /** A client takes one query at a time. */
  #call({ client }: Session, lockFunction: string, name: string): Promise<boolean> {
    const text = `select ${lockFunction}(hashtextextended($1, 0)) as done`;
    const result = this.#lastQuery.then(() => client.query<{ done: boolean }>(text, [`restitch:${name}`]));
    this.#lastQuery = result.catch(() => {});
    return result.then(({ rows }) => rows[0]!.done);
  }

  async #connect(): Promise<Session> {
    const client = new pg.Client(this.#server);
    const lost = new AbortController();
    const onLost = (): void => {
      if (!lost.signal.aborted) this.#session = undefined;
      lost.abort(new Error('The connection to the database was lost, and its locks with it.'));
    };
    client.on('error', onLost).on('end', onLost);
    try {
      await client.connect();
      await client.query(KEEP_ALIVE);
    } catch (error) {
      onLost();
      throw error;
    }
    return { client, lost: lost.signal };
  }
}
