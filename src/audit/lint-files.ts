// ESLint takes a third of a static audit, so for a large suite it runs on a second core.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { bundledFile } from '../config/bundled-file.ts';
import type { LintResult } from '../source/lint.ts';

const MIN_FILES_FOR_A_THREAD = 20;

/** `texts` are by file. A thread has been started by the time this returns. */
export async function lintFiles(texts: Map<string, string>): Promise<Map<string, LintResult>> {
  if (!texts.size) return new Map();
  if (texts.size < MIN_FILES_FOR_A_THREAD) return (await import('../source/lint.ts')).lintAll(texts);
  // With this much room, a file's syntax tree is gone before the collector would copy it.
  const thread = new Worker(bundledFile('lint.js'), {
    workerData: texts,
    resourceLimits: { maxYoungGenerationSizeMb: 192 },
  });
  const [results] = await once(thread, 'message');
  return results as Map<string, LintResult>;
}
