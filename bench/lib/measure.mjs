import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { root } from '../../scripts/lib/root.mjs';

export const cli = path.resolve(root, process.env.RESTITCH_CLI ?? 'dist/cli.js');

/** Runs a Node script to its end. Anything but an accepted exit code is an error. */
export function timed(args, { accept = [0], ...options } = {}) {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    ...options,
  });
  if (!accept.includes(status)) throw new Error(`${args.join(' ')} exited with ${status}:\n${stdout}${stderr}`);
  return { seconds: (performance.now() - started) / 1000, stdout };
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export function printTable(header, rows) {
  for (const cells of [header, header.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);
  console.log();
}
