import { afterAll } from '@jest/globals';
import { cliPath, start } from './project.ts';
import { until } from './until.ts';

const servers = [];
afterAll(() => Promise.all(servers.map(({ child, done }) => (child.kill('SIGKILL'), done))));

/** What a page says, with a space for each tag. */
export const textOf = (html) =>
  html
    .replace(/<style>[^]*?<\/style>|<[^>]*>/g, ' ')
    .replace(/&(lt|gt|quot|#39|amp);/g, (_, name) => ({ lt: '<', gt: '>', quot: '"', '#39': "'", amp: '&' })[name])
    .replace(/\s+/g, ' ');

/** `restitch dashboard` in a project. It stops when the test file ends, or on `stop()`. */
export async function startDashboard(cwd, args = [], env = {}) {
  const server = start(process.execPath, [cliPath, 'dashboard', '--port', '0', ...args], { cwd, env });
  servers.push(server);
  const url = await until('the dashboard is up', () => {
    if (server.child.exitCode !== null) throw new Error(server.output.stderr);
    return /http:\S+/.exec(server.output.stdout)?.[0];
  });
  const home = (await fetch(url)).url;
  const html = async (path = '') => (await fetch(home + path)).text();
  return { ...server, url, home, html, stop: () => (server.child.kill('SIGTERM'), server.done) };
}
