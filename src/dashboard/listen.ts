import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { codeOf, messageOf, SetupError } from '../config/errors.ts';

const CLOSE_GRACE_MS = 5000;
/** Longer than proxies keep an idle connection. With Node's 5 seconds, a delivery can be sent down one as it closes. */
const KEEP_ALIVE_MS = 125_000;

export interface Listening {
  port: number;
  /** Lets the requests in hand finish. */
  close(): Promise<void>;
}

interface Address {
  port: number;
  host: string | undefined;
  /** How the user chooses another. */
  remedy: string;
}

export async function listen(handler: http.RequestListener, { port, host, remedy }: Address): Promise<Listening> {
  const server = http.createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, handler).listen(port, host);
  await once(server, 'listening').catch((cause: unknown) => {
    const reason = codeOf(cause) === 'EADDRINUSE' ? 'Another program is using it.' : messageOf(cause);
    throw new SetupError(`Cannot listen on port ${port}.`, { reason, remedy, cause });
  });
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      const timer = setTimeout(() => server.closeAllConnections(), CLOSE_GRACE_MS);
      await once(server.close(), 'close');
      clearTimeout(timer);
    },
  };
}
