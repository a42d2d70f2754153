import { DAY_MS } from './retention.ts';
import type { Db } from './tables.ts';

/** The sessions that were ended before their cookie expired. */
export interface SignOuts {
  has(sessionId: string): Promise<boolean>;
  add(sessionId: string, expiresAt: Date): Promise<void>;
}

/** In the database, so that every replica knows them, and a restart forgets none. */
export const storedSignOuts = (db: Db): SignOuts => ({
  async has(sessionId) {
    const query = db.selectFrom('signOuts').select('sessionId').where('sessionId', '=', sessionId);
    return (await query.executeTakeFirst()) !== undefined;
  },
  async add(sessionId, expiresAt) {
    await db
      .insertInto('signOuts')
      .values({ sessionId, expiresAt })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    // A day late, in case another replica's clock is behind.
    await db
      .deleteFrom('signOuts')
      .where('expiresAt', '<', new Date(Date.now() - DAY_MS))
      .execute();
  },
});
