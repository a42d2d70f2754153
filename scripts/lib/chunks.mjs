// dist/ is committed, and stacks name its files. So a chunk is named after what it holds, and not after its hash, which
// would change with every chunk that it imports. Our own code stays readable, and that of others is minified.
import path from 'node:path';
import { transform } from 'esbuild';
import { packageOf } from './bundled-package.mjs';

export const CHUNK_NAMES = 'chunk-[hash]';
const HASHED_NAME = /chunk-[A-Z\d]{8}\.js/g;

/** `src/heal/probe/prober.ts` gives `heal.probe.prober`, and every file of zod gives `vendor.zod`. */
function stemOf(input) {
  const words = packageOf(input) ? `vendor/${packageOf(input).name}` : input.replace(/^src\/|\.\w+$/g, '');
  return words.match(/[\w-]+/g).join('.');
}

/** The stems of a file's inputs with their bytes, the largest first. */
function sharesOf({ inputs }) {
  const shares = new Map();
  for (const [input, { bytesInOutput }] of Object.entries(inputs))
    shares.set(stemOf(input), (shares.get(stemOf(input)) ?? 0) + bytesInOutput);
  return [...shares].map(([stem, bytes]) => ({ stem, bytes })).sort((a, b) => b.bytes - a.bytes);
}

/** The one chunk with neither an entry point nor an input holds esbuild's helpers. */
const stemOfChunk = (output) =>
  output.entryPoint ? `${stemOf(output.entryPoint)}.lazy` : (sharesOf(output)[0]?.stem ?? 'vendor.esbuild');

/** New file names by old ones. */
export function nameChunks({ outputs }) {
  const chunks = Object.entries(outputs).filter(([file]) => file.match(HASHED_NAME));
  const taken = new Map();
  return new Map(
    chunks.map(([file, output]) => {
      const stem = stemOfChunk(output);
      const count = (taken.get(stem) ?? 0) + 1;
      taken.set(stem, count);
      return [path.basename(file), count === 1 ? `${stem}.js` : `${stem}.${count}.js`];
    }),
  );
}

export const withNames = (text, names) => text.replace(HASHED_NAME, (hashed) => names.get(hashed) ?? hashed);

export const isMostlyVendor = (output) =>
  sharesOf(output).reduce((lead, { stem, bytes }) => lead + (stem.startsWith('vendor.') ? bytes : -bytes), 0) > 0;

/** Our functions in such a file keep their names, through `keepNames`. Short lines keep an uncaught error readable. */
export async function minify(text) {
  return (await transform(text, { minify: true, format: 'esm', target: 'node20', lineLimit: 500 })).code;
}
