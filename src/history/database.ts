import fs from 'node:fs';
import path from 'node:path';
import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPool } from 'kysely';
import type { ClientConfig } from 'pg';
import { SetupError } from '../config/errors.ts';
import { ensureStateDirectory } from '../report/run-directory.ts';
import { silentProgress, type Progress } from '../runtime/progress.ts';
import { openEmbeddedPool } from './embedded.ts';
import { Locks } from './locks.ts';
import { migrate, SCHEMA } from './migrations.ts';
import { connectionOptions, describeServer, openServerPool } from './server.ts';
import type { Db, Tables } from './tables.ts';

export type DatabaseLocation = { url: string } | { folder: string };

export interface Database {
  db: Db;
  locks: Locks;
  /** Where it is, safe to print. */
  target: string;
  /** Other processes may be using it too. */
  isShared: boolean;
  close(): Promise<void>;
}

export function locateDatabase(env: NodeJS.ProcessEnv, project: string): DatabaseLocation {
  if (!fs.statSync(project, { throwIfNoEntry: false })?.isDirectory()) {
    throw new SetupError(`Cannot open the project at ${project}.`, {
      reason: 'It is not a folder.',
      remedy: 'Check --cwd.',
    });
  }
  const url = env.RESTITCH_DATABASE_URL?.trim();
  if (url) return { url };
  return { folder: path.resolve(env.RESTITCH_DATA_DIR || ensureStateDirectory(project, 'history')) };
}

function databaseOn(pool: PostgresPool, target: string, server?: ClientConfig): Database {
  const locks = new Locks(server);
  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({ pool }),
    // Keys inside jsonb are a report's own.
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
  const close = async (): Promise<void> => {
    await locks.close();
    await pool.end();
  };
  return { db: db.withSchema(SCHEMA), locks, target, isShared: server !== undefined, close };
}

/** Connects, and changes no table. */
export async function connectDatabase(location: DatabaseLocation, progress: Progress): Promise<Database> {
  if ('folder' in location) {
    return databaseOn(await openEmbeddedPool(location.folder, progress), location.folder);
  }
  const { url } = location;
  return databaseOn(await openServerPool(url), describeServer(url), connectionOptions(url));
}

/** Connects and migrates. */
export async function openDatabase(location: DatabaseLocation, progress: Progress = silentProgress): Promise<Database> {
  const database = await connectDatabase(location, progress);
  try {
    for (const name of await migrate(database.db)) progress.info(`Applied the migration ${name}`);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
