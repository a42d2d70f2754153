import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { createBirpc, type BirpcReturn } from 'birpc';

const errorsAsData = (_: string, value: unknown): unknown =>
  value instanceof Error ? { message: value.message } : value;

/** JSON leaves these two as they are, and from Node 22 on `readline` ends a line at them. */
const toLine = (message: unknown): string =>
  JSON.stringify(message, errorsAsData).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');

/** Calls in both directions over a socket, one JSON message a line. A peer without the token is dropped. */
export function openChannel<Remote extends object, Local extends object>(
  socket: Socket,
  token: string,
  functions: Local,
): BirpcReturn<Remote, Local> {
  const channel = createBirpc<Remote, Local>(functions, {
    post: (message: unknown) => socket.write(`${token}${toLine(message)}\n`),
    on: (receive) => {
      createInterface({ input: socket })
        .on('error', () => socket.destroy())
        .on('line', (line) => {
          // A worker that is killed can leave half a line.
          if (line.startsWith(token) && !socket.readableEnded) receive(JSON.parse(line.slice(token.length)));
          else socket.destroy();
        });
    },
    // A call may take as long as a test may.
    timeout: -1,
  });
  socket.setNoDelay().on('error', () => socket.destroy());
  socket.on('close', () => channel.$close(new Error('The Playwright worker ended.')));
  return channel;
}
