// Shared by the App's benchmarks. They use PGlite, or scratch databases on the server in RESTITCH_BENCH_DATABASE_URL.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import pg from 'pg';
import { root } from '../../scripts/lib/root.mjs';

const server = process.env.RESTITCH_BENCH_DATABASE_URL;
const cleanUps = [];

export const cli = path.resolve(root, process.env.RESTITCH_CLI ?? 'dist/cli.js');
export const databaseKind = server ? 'a PostgreSQL server' : 'PGlite';

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export function scratchFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'restitch-bench-'));
  cleanUps.push(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Straight to the database that these variables name. Restitch must not have an embedded one open. */
export async function connect({ RESTITCH_DATABASE_URL: url, RESTITCH_DATA_DIR: folder }) {
  if (url) {
    const pool = new pg.Pool({ connectionString: url });
    return { query: (text, values) => pool.query(text, values), close: () => pool.end() };
  }
  const { PGlite } = await import('@electric-sql/pglite');
  return PGlite.create(path.join(folder, 'postgres'));
}

/** The variables that name a new, empty database. */
export async function scratchDatabase() {
  if (!server) return { RESTITCH_DATABASE_URL: '', RESTITCH_DATA_DIR: scratchFolder() };
  const name = `restitch_bench_${randomBytes(4).toString('hex')}`;
  const admin = await connect({ RESTITCH_DATABASE_URL: server });
  await admin.query(`create database ${name}`);
  cleanUps.push(() => admin.query(`drop database ${name} with (force)`).finally(admin.close));
  return { RESTITCH_DATABASE_URL: Object.assign(new URL(server), { pathname: name }).href };
}

/** Starts a Node program, and waits until it prints something that matches `ready`. */
export async function startNode(args, env, ready) {
  const child = spawn(process.execPath, args, { cwd: scratchFolder(), env: { ...process.env, ...env } });
  const closed = once(child, 'close');
  const stop = () => (child.kill(), closed);
  cleanUps.push(stop);
  let output = '';
  const match = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        output = (output + text).slice(-4000);
        if (ready.test(output)) resolve(ready.exec(output));
      });
    }
    closed.then(() => reject(new Error(`${args.join(' ')} stopped:\n${output}`)), reject);
  });
  return { match, stop, closed, output: () => output };
}

/** Runs a benchmark that gives true when it met its target, and leaves nothing behind. */
export async function runBenchmark(measure) {
  const cleanUp = async () => {
    while (cleanUps.length) await cleanUps.pop()();
  };
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void cleanUp().finally(() => process.exit(130)));
  process.exitCode = (await measure().finally(cleanUp)) ? 0 : 1;
}
