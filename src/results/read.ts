import fs from 'node:fs';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { isDynamicPattern } from 'tinyglobby';
import { SetupError } from '../config/errors.ts';
import { classifyRun, EMPTY_RUN, mergeResults } from './classify.ts';
import { reportsIn, reportsMatching } from './find.ts';
import { readReportFile } from './report-file.ts';
import { HOW_TO_REPORT } from './reported-run.ts';
import type { RunResults } from './types.ts';

export { classifyReport, hasFailed, hasFailures } from './classify.ts';
export type { ClassifiedTest, RunError, RunResults } from './types.ts';

function expand(given: string): string[] {
  const exists = fs.existsSync(given);
  if (exists ? !fs.statSync(given).isDirectory() : !isDynamicPattern(given.replaceAll(path.sep, '/'))) return [given];
  const files = exists ? reportsIn(given) : reportsMatching(given);
  if (files.length) return files;
  throw new SetupError(`Found no Playwright report ${exists ? 'in' : 'that matches'} ${given}.`, {
    reason: 'Restitch reads JSON reports and blob reports. An HTML or JUnit report is not enough.',
    remedy: HOW_TO_REPORT,
  });
}

/** Reads and merges JSON and blob reports, given as files, folders or globs. */
export async function readResults(paths: string[]): Promise<RunResults> {
  const files = new Map(paths.flatMap(expand).map((file) => [path.resolve(file), file]));
  const parts: RunResults[] = [];
  for (const file of files.values()) {
    parts.push(classifyRun(await readReportFile(file)));
    // Lets Ctrl-C through between large files.
    await setImmediate();
  }
  const [first, ...rest] = parts;
  if (!first)
    throw new SetupError('Found no Playwright report.', {
      reason: 'None was named with --results, and there is none in the usual places.',
      remedy: HOW_TO_REPORT,
    });
  const results = mergeResults([first, ...rest]);
  if (results.tests.length || results.runError) return results;
  throw new SetupError(`The Playwright report at ${paths.join(', ')} has no tests.`, {
    reason: 'Nothing ran, so it cannot show that anything works.',
    remedy: EMPTY_RUN.nextStep,
  });
}
