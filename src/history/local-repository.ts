// A local project's place in history. Its id is kept in the project, so that it outlasts a move or a new name.
import fs from 'node:fs';
import path from 'node:path';
import { SetupError } from '../config/errors.ts';
import { readTextFile } from '../config/text-file.ts';
import { ensureStateDirectory } from '../report/run-directory.ts';
import { writeFileAtomically } from '../runtime/write-file.ts';
import { digest } from '../text/digest.ts';
import type { Database } from './database.ts';
import { recordRepository } from './record-run.ts';
import type { Repository } from './tables.ts';

function readId(file: string): number {
  const text = readTextFile(file, { what: "the project's id in history", maxBytes: 100 }).trim();
  if (/^-\d{1,15}$/.test(text)) return Number(text);
  throw new SetupError(`Cannot read ${file}.`, {
    reason: 'It should hold the negative number that history knows this project by.',
    remedy: 'Delete it, and Restitch writes it again.',
  });
}

/** With no id on file, the project's own database can only be about it, whatever its folder was called then. */
async function firstId({ db, target }: Database, folder: string): Promise<number> {
  const isOwn = fs.existsSync(target) && fs.realpathSync(target) === path.join(folder, '.restitch', 'history');
  const fullest = db.selectFrom('runs').select('repositoryId').where('repositoryId', '<', 0).groupBy('repositoryId');
  const known = isOwn ? await fullest.orderBy(({ fn }) => fn.countAll(), 'desc').executeTakeFirst() : undefined;
  return known?.repositoryId ?? -1 - Number.parseInt(digest(folder, 10), 16);
}

export async function openLocalRepository(database: Database, project: string): Promise<Repository> {
  const folder = fs.realpathSync(project);
  const file = path.join(ensureStateDirectory(folder), 'history-id');
  if (!fs.existsSync(file)) writeFileAtomically(file, `${await firstId(database, folder)}\n`);
  const repository = { id: readId(file), name: path.basename(folder) };
  await recordRepository(database.db, repository);
  return repository;
}
