import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import { SetupError } from '../config/errors.ts';

const STOP_GRACE_MS = 5000;

const keeperSchema = z.object({
  servers: z.array(
    z.object({ url: z.string().optional(), port: z.number().optional(), reuseExistingServer: z.boolean().optional() }),
  ),
  env: z.record(z.string(), z.string()),
});

export interface WebServers extends z.infer<typeof keeperSchema> {
  stop(): Promise<void>;
}

/** Runs Playwright as the keeper. Resolves, when it ends, with what went wrong. */
type RunKeeper = (keeperFile: string, signal: AbortSignal) => Promise<string>;

/** Has Playwright start the config's web servers, and keeps them up until `stop`. */
export async function keepWebServers(scratch: string, runKeeper: RunKeeper): Promise<WebServers> {
  const keeperFile = path.join(scratch, 'keeper.json');
  const kill = new AbortController();
  const ended = runKeeper(keeperFile, kill.signal);
  while (!fs.existsSync(keeperFile)) {
    const trouble = await Promise.race([ended, setTimeout(25)]);
    if (trouble === undefined) continue;
    throw new SetupError("Cannot start the config's web server.", {
      reason: trouble,
      remedy: 'Check that `npx playwright test` can start the app here.',
    });
  }
  return {
    ...keeperSchema.parse(JSON.parse(fs.readFileSync(keeperFile, 'utf8'))),
    async stop() {
      // Playwright's own teardown honours `gracefulShutdown`.
      fs.rmSync(keeperFile, { force: true });
      await Promise.race([ended, setTimeout(STOP_GRACE_MS, undefined, { ref: false })]);
      kill.abort();
      await ended;
    },
  };
}
