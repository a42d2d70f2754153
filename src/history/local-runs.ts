import fs from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { describeError, SetupError } from '../config/errors.ts';
import { MEGABYTE, readTextFile } from '../config/text-file.ts';
import { healReportSchema, parseHealReport } from '../report/heal-report.ts';
import { listRunDirectories } from '../report/run-directory.ts';
import type { Progress } from '../runtime/progress.ts';
import { joinShards } from './join-shards.ts';
import { MAX_CAPTURE_BYTES, recordRun, type RunFacts } from './record-run.ts';
import { contentOf } from './run-content.ts';
import type { Db, Repository } from './tables.ts';

const MAX_REPORT_BYTES = 200 * MEGABYTE;
const REPORT_FILE = 'report.json';

/** The report files in a folder or beneath it, or the file itself. */
export function findReportFiles(place: string): string[] {
  const stats = fs.statSync(place, { throwIfNoEntry: false });
  if (stats?.isFile()) return [path.resolve(place)];
  const options = { cwd: place, absolute: true, dot: true, ignore: ['**/node_modules', '**/.git'] };
  const files = stats ? globSync(`**/${REPORT_FILE}`, options).sort() : [];
  if (files.length) return files;
  throw new SetupError(`Cannot import ${place}.`, {
    reason: stats ? `There is no ${REPORT_FILE} in it or beneath it.` : 'The folder does not exist.',
    remedy: 'Give a folder that `restitch heal` wrote, or one that holds several. Unzip an artifact first.',
  });
}

/** Other commands keep their runs there too. */
export const findProjectReports = (project: string): string[] =>
  listRunDirectories(path.join(project, '.restitch', 'runs'))
    .map((run) => path.join(run.path, REPORT_FILE))
    .filter((file) => fs.existsSync(file))
    .reverse();

/** A downloaded report may name any path, so only files within its own folder are read. */
function readWithin(folder: string, name: string): Buffer | undefined {
  const named = path.resolve(folder, name);
  if (!fs.existsSync(named)) return undefined;
  const file = fs.realpathSync(named);
  const stats = fs.statSync(file);
  const isInside = file.startsWith(fs.realpathSync(folder) + path.sep);
  return isInside && stats.isFile() && stats.size <= MAX_CAPTURE_BYTES ? fs.readFileSync(file) : undefined;
}

/** Other commands and tools use the same file name. What is not even JSON may be a damaged heal report. */
function isAnotherKind(json: string): boolean {
  try {
    return (JSON.parse(json) as { format?: unknown } | null)?.format !== healReportSchema.shape.format.value;
  } catch {
    return false;
  }
}

async function importReport(db: Db, repository: Repository, file: string, known: Set<string>): Promise<boolean> {
  const json = readTextFile(file, { what: 'the report', maxBytes: MAX_REPORT_BYTES });
  if (isAnotherKind(json)) return false;
  const report = parseHealReport(json, file);
  if (known.has(report.id)) return false;
  const facts: RunFacts = {
    repository,
    key: report.id,
    workflow: 'local',
    title: report.ci ? `${report.ci.job} #${report.ci.runId}` : `Local run ${report.id.slice(-4)}`,
    url: null,
    branch: report.branch ?? null,
    commit: report.commit ?? null,
    pullNumber: null,
    origin: 'branch',
    createdAt: new Date(report.createdAt),
  };
  return recordRun(
    db,
    facts,
    contentOf(report, (name) => readWithin(path.dirname(file), name)),
  );
}

/** Stores the reports that are new, and gives their number. One that cannot be read is named and skipped. */
export async function importReports(
  db: Db,
  repository: Repository,
  files: string[],
  progress: Progress,
): Promise<number> {
  const stored = await db
    .selectFrom('runs')
    .select(['key', 'parts'])
    .where('repositoryId', '=', repository.id)
    .execute();
  const known = new Set(stored.flatMap(({ key, parts }) => [key, ...parts.map(({ id }) => id)]));
  // A run's folder is named for its id, which saves reading it again.
  const unread = files.filter((file) => !known.has(path.basename(path.dirname(file))));
  let imported = 0;
  for (const [index, file] of unread.entries()) {
    if (index % 100 === 99) progress.info(`Read ${index + 1} of ${unread.length} reports`);
    try {
      if (await importReport(db, repository, file, known)) imported++;
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      progress.warn(describeError(error));
    }
  }
  await joinShards(db, repository.id);
  return imported;
}
