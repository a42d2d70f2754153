import fs from 'node:fs';
import path from 'node:path';
import { cli } from './measure.mjs';

/** Variables that give a plain Playwright run Restitch's cache of compiled code, and nothing else of its hook. */
export function codeCacheVariables(scratch) {
  const options = path.join(scratch, 'code-cache.json');
  fs.writeFileSync(options, JSON.stringify({ overlay: {}, config: {} }));
  const hook = path.join(path.dirname(cli), 'hook.cjs');
  return { RESTITCH_HOOK: options, NODE_OPTIONS: `--require ${JSON.stringify(hook)}` };
}
