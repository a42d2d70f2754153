// A heal starts Playwright many times, and compiling its bundles is a quarter of each start. Node 20 has no compile
// cache, and the libraries that add one take over the user's files too, where they break `import()`.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import Module from 'node:module';
import os from 'node:os';
import path from 'node:path';
import vm from 'node:vm';
import { writeFileAtomically } from '../runtime/write-file.ts';
import { wrap } from './wrap.ts';

const PLAYWRIGHT_FILE = /[\\/]node_modules[\\/]playwright(-core)?[\\/]lib[\\/]/;
/** Only the bundles are this long. The user's files are imported from smaller ones. */
const MIN_LENGTH = 200_000;

/** Undefined unless it is ours alone: what it holds is run. */
function cacheDirectory(): string | undefined {
  const user = process.getuid?.();
  const directory = path.join(os.tmpdir(), `restitch-code-cache-${user ?? 'user'}`);
  try {
    fs.mkdirSync(directory, { recursive: true, mode: 0o700 });
    return user === undefined || fs.lstatSync(directory).uid === user ? directory : undefined;
  } catch {
    return undefined;
  }
}

function save(script: vm.Script, file: string): void {
  try {
    writeFileAtomically(file, script.createCachedData());
  } catch {
    // The next start is slower, and no more.
  }
}

/** The runner and a worker call different functions, so each `entry` has its own cache. */
export function cachePlaywrightCode(entry: string): void {
  const directory = cacheDirectory();
  if (!directory) return;
  wrap(
    Module.prototype,
    '_compile',
    (original) =>
      function (...args) {
        const [source, filename] = args as [string, string];
        if (source.length < MIN_LENGTH || !PLAYWRIGHT_FILE.test(filename)) return original.apply(this, args);
        // Cached code keeps the path that it was compiled at, and Playwright tells its own frames by their path.
        const key = createHash('sha1')
          .update(`${process.version} ${path.basename(entry)} ${filename}`)
          .update(source);
        const file = path.join(directory, key.digest('hex'));
        const cachedData = fs.existsSync(file) ? fs.readFileSync(file) : undefined;
        const script = new vm.Script(Module.wrap(source), {
          filename,
          cachedData,
          importModuleDynamically: vm.constants.USE_MAIN_CONTEXT_DEFAULT_LOADER,
        });
        // By then it also holds the functions that were compiled on first use.
        if (!cachedData || script.cachedDataRejected) process.once('exit', () => save(script, file));
        const { exports } = this as Module;
        const scope = [exports, Module.createRequire(filename), this, filename, path.dirname(filename)];
        return Reflect.apply(script.runInThisContext() as () => unknown, exports, scope);
      },
  );
}
