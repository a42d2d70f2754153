import { expect, test } from '@jest/globals';
import { findPlaywright } from '../../../src/runner/installation.ts';
import { PlaywrightSession } from '../../../src/runner/session.ts';
import { freePort, inlineProject, playwrightConfig } from '../../support/project.ts';
import { newestModules, OLDEST_PLAYWRIGHT, playwrightModules } from '../../support/toolchains.ts';

// Playwright refuses to load a test where it sees this.
delete process.env.JEST_WORKER_ID;

const spec = `import { test } from '@playwright/test';
let runs = 0;
test.afterAll(() => void runs++);
test('page', async ({ page }) => {
  await page.goto('/');
  await page.evaluate(() => window.opened);
  await page.locator('#run-' + runs).count();
  await page.evaluate(() => window.socket.send('?'));
  await page.locator('#asked').count();
});
test.describe.serial('flow', () => {
  test('first', () => { if (runs === 2) throw new Error('Left over.'); });
  test('second', () => {});
});
test('last', () => {});
`;

/** Like a dev server's client: a socket on which nothing is said, and a slow heartbeat. */
const page = `<script>window.socket = new WebSocket('ws://' + location.host); setInterval(() => {}, 30000);
window.opened = new Promise((resolve) => (socket.onopen = () => resolve()))</script>`;

const server = (port) => `require('http')
  .createServer((_, response) => response.setHeader('content-type', 'text/html').end(${JSON.stringify(page)}))
  .on('upgrade', ({ headers }, socket) => socket.on('error', () => {}).write(
    'HTTP/1.1 101 OK\\r\\nUpgrade: websocket\\r\\nConnection: Upgrade\\r\\nSec-WebSocket-Accept: ' + require('crypto')
      .createHash('sha1').update(headers['sec-websocket-key'] + '258EAFA5-E914-47DA-95CA-C5AB0DC85B11').digest('base64') + '\\r\\n\\r\\n'))
  .listen(${port}, '127.0.0.1');`;

test.each([
  ['the newest Playwright', () => newestModules],
  ['Playwright 1.48', () => playwrightModules(OLDEST_PLAYWRIGHT)],
])('a worker that stands by runs its tests again until one fails, on %s', async (_, modules) => {
  const port = await freePort();
  const files = {
    'playwright.config.ts': playwrightConfig({ extra: `webServer: { command: 'node server.cjs', port: ${port} }` }),
    'server.cjs': server(port),
    'tests/flow.spec.ts': spec,
  };
  const session = new PlaywrightSession(findPlaywright(inlineProject(files, { nodeModules: modules() }).directory));
  async function run(tests) {
    const seen = {};
    const observer = async (use, live) => void (seen[use.chain[0].value] = await live.activity());
    const result = await session.run({ tests, observer, watchActivity: true, keepWorkers: true, reuseWorkers: true });
    const ended = result.tests.map(({ titlePath, attempts: [{ status }] }) => `${titlePath.at(-1)} ${status}`);
    return { seen, ended, tests: result.tests };
  }
  try {
    const first = await run(undefined);
    expect(first.seen).toMatchObject({
      '#run-0': { live: false, listening: true, timers: [] },
      '#asked': { live: true },
    });
    expect(session.workersFor({ tests: first.tests })).toMatchObject({ hasSetup: false });
    expect(session.workersFor({ tests: first.tests, overlay: { other: '' } })).toBeUndefined();

    const second = await run(first.tests.slice(0, 1));
    expect([Object.keys(second.seen)[0], second.ended]).toEqual(['#run-1', ['page passed']]);
    expect((await run(first.tests.slice(1))).ended).toEqual(['first failed', 'last passed']);
  } finally {
    await session.close();
  }
  await expect(fetch(`http://127.0.0.1:${port}`)).rejects.toThrow();
});
