import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { CHUNK_NAMES, isMostlyVendor, minify, nameChunks, withNames } from './chunks.mjs';
import { licencesOf } from './licences.mjs';
import { root } from './root.mjs';
import { standIns } from './stand-ins.mjs';

/** Programs that share their chunks. Each command is a lazy import, so `--help` loads almost nothing. */
const PROGRAMS = {
  cli: 'src/cli/main.ts',
  action: 'action/main.ts',
  index: 'src/library/index.ts',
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

async function write({ outputFiles, metafile }, { minifyVendor }) {
  const names = nameChunks(metafile);
  const outputs = new Map(Object.entries(metafile.outputs).map(([file, output]) => [path.resolve(root, file), output]));
  const writeOne = async ({ path: file, text }) => {
    const code = withNames(text, names);
    const isMinified = minifyVendor && isMostlyVendor(outputs.get(file));
    fs.writeFileSync(withNames(file, names), isMinified ? await minify(code) : code);
  };
  await Promise.all(outputFiles.map(writeOne));
}

/** Without `release`, nothing is minified afterwards, which is quicker. */
export async function bundle(outdir, { release }) {
  const common = {
    absWorkingDir: root,
    outdir,
    bundle: true,
    write: false,
    metafile: true,
    logLevel: 'error',
    loader: { '.md': 'text', '.css': 'text', '.txt': 'text' },
  };
  const node = { ...common, platform: 'node', target: 'node20', external: EXTERNAL };
  // Some libraries branch on a class's name.
  const esm = { ...node, format: 'esm', keepNames: true, plugins: [standIns], banner: { js: REQUIRE_SHIM } };
  const [programs, libraries, ...scripts] = await Promise.all([
    build({ ...esm, entryPoints: PROGRAMS, splitting: true, chunkNames: CHUNK_NAMES }),
    build({ ...esm, entryPoints: LIBRARIES }),
    build({ ...node, entryPoints: PRELOADS, format: 'cjs', outExtension: { '.js': '.cjs' } }),
    // It is sent to every page, so it is small, but it keeps its names for stacks.
    build({
      ...common,
      entryPoints: PAGE_SCRIPTS,
      format: 'iife',
      target: 'es2022',
      minifyWhitespace: true,
      minifySyntax: true,
    }),
  ]);
  fs.rmSync(outdir, { recursive: true, force: true });
  fs.mkdirSync(outdir, { recursive: true });
  for (const modules of [programs, libraries]) await write(modules, { minifyVendor: release });
  for (const script of scripts) await write(script, { minifyVendor: false });
  const metafiles = [programs, libraries, ...scripts].map(({ metafile }) => metafile);
  fs.writeFileSync(path.join(outdir, 'THIRD-PARTY-LICENSES.txt'), licencesOf(metafiles));
  fs.chmodSync(path.join(outdir, 'cli.js'), 0o755);
}
