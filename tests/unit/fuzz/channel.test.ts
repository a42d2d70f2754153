import { once } from 'node:events';
import net from 'node:net';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { openChannel } from '../../../src/hook/channel.ts';

test('any text from a page crosses the link whole, on one line for every version of Node', async () => {
  let sent = '';
  const server = net.createServer((socket) => {
    openChannel(socket, 'token', { echo: (text) => text });
    socket.on('data', (bytes) => (sent += bytes.toString()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const socket = net.connect((server.address() as net.AddressInfo).port, '127.0.0.1');
  const channel = openChannel<{ echo(text: string): string }, object>(socket, 'token', {});
  const text = fc.string({
    unit: fc.constantFrom('a', '\n', '\r', '\u2028', '\u2029', '\\', '"', '\ud83d', 'é', '\0'),
  });
  try {
    await fc.assert(
      fc.asyncProperty(text, async (each) => expect(await channel.echo(each)).toBe(each)),
      { seed: 7, numRuns: 100 },
    );
    expect(sent).not.toMatch(/[\r\u2028\u2029]/);
  } finally {
    socket.destroy();
    server.close();
  }
});
