import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { root } from '../root.mjs';

const ENTRY = `
  export { createProgram } from './src/cli/program.ts';
  export { parseSettings, settingsSchema } from './src/config/settings.ts';
  export { LIST_PRICES, priceOf } from './src/model/usage.ts';`;

/** A command imports its feature only when it runs, and none runs here. */
const withoutFeatures = {
  name: 'without-features',
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind }) => (kind === 'dynamic-import' ? { external: true } : undefined));
  },
};

/** The declarations that the reference is made of, from today's source rather than from dist/. */
export async function importProduct() {
  const outfile = path.join(root, 'node_modules', '.cache', `reference-${process.pid}.mjs`);
  await build({
    stdin: { contents: ENTRY, resolveDir: root },
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
    plugins: [withoutFeatures],
    logLevel: 'error',
  });
  try {
    return await import(pathToFileURL(outfile).href);
  } finally {
    fs.rmSync(outfile);
  }
}
