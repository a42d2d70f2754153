import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { root } from './root.mjs';

/** Programs that share their chunks. Each command is a lazy import, so `--help` loads almost nothing. */
const PROGRAMS = {
  cli: 'src/cli/main.ts',
  action: 'action/main.ts',

  lint: 'src/audit/lint-thread.ts',
};
/** Imported through Playwright's module loader, where each further file costs a round trip to another thread. */
const LIBRARIES = { pipeline: 'src/pipeline/public/index.ts' };
/** Loaded by the user's Playwright. */
const PRELOADS = {
  hook: 'src/hook/preload.ts',
  worker: 'src/hook/worker.ts',
  reporter: 'src/hook/reporter.ts',
  keeper: 'src/hook/keeper.ts',
  'pipeline-preload': 'src/pipeline/harness/preload.ts',
};
/** Evaluated in the browser. */
const PAGE_SCRIPTS = { page: 'src/page/main.ts' };

// These read files beside their own code, or are optional native add-ons of a dependency.
const EXTERNAL = ['@electric-sql/pglite', 'playwright-core', 'playwright', '@playwright/test', 'pg-native'];
const REQUIRE_SHIM = "import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);";

/** zod re-exports its messages in some fifty languages, which every command would have to load. */
const englishZod = {
  name: 'english-zod',
  setup(bundler) {
    bundler.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    }));
  },
};

/** Babel exports its node tests through a getter each, which an audit calls millions of times. */
const plainBabelTypes = {
  name: 'plain-babel-types',
  setup(bundler) {
    bundler.onLoad({ filter: /@babel[\\/]types[\\/]lib[\\/]index\.js$/ }, ({ path: file }) => ({
      contents: `${fs.readFileSync(file, 'utf8')}\nmodule.exports = { ...exports, __esModule: true };`,
    }));
  },
};

export async function bundle(outdir, { release }) {
  fs.rmSync(outdir, { recursive: true, force: true });
  const common = {
    absWorkingDir: root,
    outdir,
    bundle: true,
    minify: release,
    logLevel: 'error',
    loader: { '.md': 'text', '.css': 'text', '.txt': 'text' },
  };
  const node = { ...common, platform: 'node', target: 'node20', external: EXTERNAL };
  const esm = { ...node, format: 'esm', plugins: [englishZod, plainBabelTypes], banner: { js: REQUIRE_SHIM } };
  await Promise.all([
    // Some libraries branch on a class's name.
    build({ ...esm, entryPoints: PROGRAMS, splitting: true, keepNames: release, chunkNames: 'chunk-[hash]' }),
    build({ ...esm, entryPoints: LIBRARIES }),
    build({ ...node, entryPoints: PRELOADS, format: 'cjs', outExtension: { '.js': '.cjs' } }),
    build({ ...common, entryPoints: PAGE_SCRIPTS, format: 'iife', target: 'es2022', minify: true }),
  ]);
  fs.chmodSync(path.join(outdir, 'cli.js'), 0o755);
}
