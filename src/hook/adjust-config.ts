import path from 'node:path';
import type { HookOptions } from './protocol.ts';

interface Config {
  webServer?: object | object[];
}

/** The overlaid config passes itself through this before Playwright sees it. */
export function adjustConfig(
  config: Config,
  { dropWebServer, keeperFile, refuseRunningServer }: HookOptions['config'],
): object {
  const adjusted: Config & Record<string, unknown> = {
    ...config,
    maxFailures: 0,
    globalTimeout: 0,
    updateSnapshots: 'none',
  };
  // Asking git about the commit and its diff costs seconds in CI, and only the HTML report shows it.
  adjusted.captureGitInfo = { commit: false, diff: false };
  if (dropWebServer) delete adjusted.webServer;
  if (refuseRunningServer && config.webServer) {
    const fresh = (server: object): object => ({ ...server, reuseExistingServer: false });
    adjusted.webServer = Array.isArray(config.webServer) ? config.webServer.map(fresh) : fresh(config.webServer);
  }
  if (keeperFile) {
    Object.assign(globalThis, {
      __restitchKeeper: { keeperFile, webServer: config.webServer, env: { ...process.env }, parent: process.ppid },
    });
    Object.assign(adjusted, { globalSetup: path.join(__dirname, 'keeper.cjs'), globalTeardown: undefined });
  }
  return adjusted;
}
