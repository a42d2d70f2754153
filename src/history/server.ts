import pg from 'pg';
import { codeOf, messageOf, SetupError } from '../config/errors.ts';

const CONNECT_TIMEOUT_MS = 5000;

const REMEDIES: Record<string, string> = {
  ECONNREFUSED: 'Start PostgreSQL there, or correct the host and port in RESTITCH_DATABASE_URL.',
  ENOTFOUND: 'Correct the host name in RESTITCH_DATABASE_URL.',
  '28P01': 'Correct the user and password in RESTITCH_DATABASE_URL.',
  '28000': 'Check that the user exists, and that pg_hba.conf lets it in from this machine.',
  '3D000': 'Create the database (createdb), or correct its name in RESTITCH_DATABASE_URL.',
  '57P03': 'The server is starting or stopping. Try again in a moment.',
};

/** The URL without its password and options, which can hold one too. */
export function describeServer(url: string): string {
  // With a socket, the host is left out and given as an option. `URL` wants one after a user.
  const whole = url.replace('@/', '@localhost/');
  const parsed = /^postgres(ql)?:\/\//i.test(whole) && URL.canParse(whole) ? new URL(whole) : undefined;
  // After a bare `/`, `?` or `#`, part of a password would pass for the port or the path.
  if (!parsed || parsed.hash || `${parsed.pathname}${parsed.search}`.includes('@')) {
    throw new SetupError('RESTITCH_DATABASE_URL is not a PostgreSQL URL.', {
      reason: 'It must look like postgres://user:password@host:5432/database.',
      remedy:
        'Correct it, and percent-encode any / ? # or @ in the password, and any @ in an option. Unset it to use the embedded database.',
    });
  }
  const host = parsed.searchParams.get('host') ?? parsed.host;
  return `postgres://${parsed.username && `${parsed.username}@`}${host}${parsed.pathname}`;
}

export function connectionOptions(url: string): pg.ClientConfig {
  const types = new pg.TypeOverrides();
  // GitHub's ids and our counts fit a number, and PGlite gives them as numbers.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  return {
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    fallback_application_name: 'restitch',
    types,
  };
}

export async function openServerPool(url: string): Promise<pg.Pool> {
  const target = describeServer(url);
  const pool = new pg.Pool(connectionOptions(url));
  // When the server restarts, the query in hand fails and the pool reconnects. Unheard, these events end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  try {
    await pool.query('select 1');
    return pool;
  } catch (cause) {
    await pool.end();
    throw new SetupError(`Cannot reach the database at ${target}.`, {
      reason: messageOf(cause) || (codeOf(cause) ?? 'The connection failed.'),
      remedy: REMEDIES[codeOf(cause) ?? ''] ?? 'Check RESTITCH_DATABASE_URL, its sslmode, and the network between.',
      cause,
    });
  }
}
