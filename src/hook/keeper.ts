// A global set-up that does not end. Playwright has started the config's web servers by now, in its own way, and they
// stay up for every run until Restitch ends this process.
import fs from 'node:fs';
import { setTimeout } from 'node:timers/promises';

interface Handover {
  keeperFile: string;
  webServer?: unknown;
  env: NodeJS.ProcessEnv;
  /** Restitch's process, as it was before the servers took their time to start. */
  parent: number;
}

export default async function keepServersUp(): Promise<void> {
  const { keeperFile, webServer, env: before, parent } = Reflect.get(globalThis, '__restitchKeeper') as Handover;
  // Starting a server sets variables that tests read, such as the base URL that `port` implies.
  const env = Object.entries(process.env).filter(
    ([name, value]) => before[name] !== value && !/^(PW_|FORCE_COLOR)/.test(name),
  );
  const servers = [webServer ?? []].flat();
  fs.writeFileSync(`${keeperFile}.tmp`, JSON.stringify({ servers, env: Object.fromEntries(env) }));
  fs.renameSync(`${keeperFile}.tmp`, keeperFile);
  // When asked to stop, or when Restitch is killed outright, failing makes Playwright take the servers down.
  while (fs.existsSync(keeperFile) && process.ppid === parent) await setTimeout(50);
  throw new Error('Restitch is done with the web servers.');
}
