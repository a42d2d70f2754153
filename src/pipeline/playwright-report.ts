import fs from 'node:fs';
import path from 'node:path';
import { classifyReport } from '../results/classify.ts';
import { REPORTS_FOLDER } from './harness/job.ts';

/** From a run's folder. */
export const RESULTS = `${REPORTS_FOLDER}/results.json`;

/** Undefined for a run that left no report: it was killed, or is not on the web. */
export function classifyRun(directory: string): ReturnType<typeof classifyReport> | undefined {
  const file = path.join(directory, RESULTS);
  return fs.existsSync(file) ? classifyReport(JSON.parse(fs.readFileSync(file, 'utf8')), file) : undefined;
}
