import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll } from '@jest/globals';
import { globSync } from 'tinyglobby';
import { freePort, inlineProject, repositoryRoot, start } from './project.ts';

export const shopDirectory = path.join(repositoryRoot, 'examples', 'shop');
export const shopCredentials = { email: 'demo@example.com', password: 'needle-and-thread' };

const running = new Set<() => Promise<void>>();
afterAll(() => Promise.all([...running].map((stop) => stop())));

/** Starts the shop, on a free port unless `env` has a PORT. It stops when the test file ends, or on `stop()`. */
export async function startShop(env = {}, cwd = shopDirectory) {
  const { child, output, done } = start(process.execPath, ['server.mjs'], { cwd, env: { PORT: '0', ...env } });
  const stop = async () => {
    running.delete(stop);
    child.kill();
    await done;
  };
  running.add(stop);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const address = /(http:\S+)\n/.exec(output.stdout);
      if (address) resolve(address[1]);
    });
    done.then(({ stderr }) => reject(new Error(`The shop stopped: ${stderr}`)), reject);
  });
  return { url, stop };
}

function shopFiles() {
  const ignore = ['node_modules', 'test-results', 'playwright-report', '.restitch'];
  const names = globSync('**', { cwd: shopDirectory, dot: true, ignore });
  return Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join(shopDirectory, name))]));
}

/** The shop as an `inlineProject`, with `files` laid over it. All that it runs gets the shop's own free PORT. */
export async function shopProject(files = {}, options = {}) {
  const project = inlineProject({ ...shopFiles(), ...files }, options);
  const port = await freePort();
  const env = { PORT: String(port) };
  const switchBreakages = (state, names) => {
    execFileSync(process.execPath, ['breakages.mjs', state, ...names], { cwd: project.directory });
    project.commit(`Switch breakages ${state}`);
  };
  switchBreakages('off', []);
  return {
    ...project,
    port,
    env,
    url: `http://127.0.0.1:${port}`,
    restitch: (args, more = {}) => project.restitch(args, { ...env, ...more }),
    playwright: (args = [], more = {}, node = process.execPath) => project.playwright(args, { ...env, ...more }, node),
    /** Switches these breakages on (all five by default) and commits, so HEAD~1 is the app before. */
    breakApp: (names = []) => switchBreakages('on', names),
    mendApp: (names = []) => switchBreakages('off', names),
    /** For commands that start no web server themselves. */
    serve: (more = {}) => startShop({ ...env, ...more }, project.directory),
  };
}
