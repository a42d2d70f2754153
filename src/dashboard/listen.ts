import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { codeOf, messageOf, SetupError } from '../config/errors.ts';

const CLOSE_GRACE_MS = 5000;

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
  const server = http.createServer(handler).listen(port, host);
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
