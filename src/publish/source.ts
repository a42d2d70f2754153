import { once } from 'node:events';
import { Parser, type ReadEntry } from 'tar';
import { messageOf, SetupError } from '../config/errors.ts';
import type { GitHub } from '../github/client.ts';
import { inMegabytes, LIMITS } from './limits.ts';

/** What it takes to follow imports and to tell test code from the app's. */
const SOURCE_FILE = /\.([cm]?[jt]sx?|jsonc?|vue|svelte|astro|html?|mdx)$|(^|\/)pnpm-workspace\.yaml$/;

export interface Source {
  /** Text by path. Links, installed packages and very large files are left out. */
  files: Map<string, string>;
  executables: Set<string>;
}

/** The parser is not a Node stream, so it cannot end a pipeline. It takes each chunk at once. */
async function feed(parser: Parser, chunks: AsyncIterable<Uint8Array>): Promise<void> {
  let failed = false;
  parser.on('error', () => (failed = true));
  for await (const chunk of chunks) {
    if (failed) return;
    parser.write(Buffer.from(chunk));
  }
  parser.end();
}

/** A commit's source, from one download and in memory. None of it is written to disk or run. */
export async function readSource(github: GitHub, sha: string): Promise<Source> {
  const source: Source = { files: new Map(), executables: new Set() };
  let size = 0;
  const onReadEntry = (entry: ReadEntry): void => {
    const file = entry.path.replace(/^[^/]+\//, '');
    const wanted = entry.type === 'File' && SOURCE_FILE.test(file) && !/(^|\/)node_modules\//.test(file);
    if (!wanted || entry.size > LIMITS.sourceFileBytes) return entry.resume();
    size += entry.size;
    if (size > LIMITS.sourceBytes) return parser.abort(new Error(`It is above ${inMegabytes(LIMITS.sourceBytes)}.`));
    if ((entry.mode ?? 0) & 0o100) source.executables.add(file);
    const chunks: Buffer[] = [];
    entry.on('end', () => source.files.set(file, Buffer.concat(chunks).toString()));
    entry.on('data', (chunk) => chunks.push(chunk));
  };
  const parser = new Parser({ strict: true, onReadEntry });
  try {
    await Promise.all([once(parser, 'end'), feed(parser, github.downloadTarball(sha))]);
  } catch (cause) {
    if (cause instanceof SetupError) throw cause;
    const remedy = 'Apply fix.patch from the report by hand.';
    throw new SetupError(`Cannot read the source at ${sha}.`, { reason: messageOf(cause), remedy, cause });
  }
  return source;
}
