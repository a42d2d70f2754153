import fs from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { SetupError } from '../config/errors.ts';
import { readTextFile } from '../config/text-file.ts';
import { parseHealReport, type HealReport } from '../report/heal-report.ts';
import { LIMITS } from './limits.ts';

const REMEDY = 'Pass the folder that `restitch heal` wrote, or a folder of such folders.';

function reportFilesAt(given: string): string[] {
  if (!fs.statSync(given, { throwIfNoEntry: false })?.isDirectory()) return [given];
  const files = globSync(['report.json', '*/report.json'], { cwd: given, absolute: true }).sort();
  if (files.length) return files;
  throw new SetupError(`Found no Restitch report in ${given}.`, { reason: 'It holds no report.json.', remedy: REMEDY });
}

/** The reports at these paths: each a report.json, its folder, or a folder of shards' folders. */
export function readLocalReports(paths: string[]): HealReport[] {
  const files = new Set(paths.flatMap(reportFilesAt).map((file) => path.resolve(file)));
  const options = { what: 'the Restitch report', maxBytes: LIMITS.reportBytes, remedy: REMEDY };
  const reports = [...files].map((file) => parseHealReport(readTextFile(file, options), file));
  const commits = new Set(reports.flatMap(({ ci, commit }) => ci?.headSha ?? commit ?? []));
  if (commits.size <= 1) return reports;
  throw new SetupError('These reports are about different commits.', {
    reason: `They name ${[...commits].slice(0, 5).join(', ')}.`,
    remedy: 'Pass only the reports of one test run.',
  });
}
