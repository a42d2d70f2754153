import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { writeFileAtomically } from '../runtime/write-file.ts';

export interface RunDirectory {
  id: string;
  path: string;
}

const RUN_ID = /^\d{8}-\d{9}-[0-9a-f]{4}$/;

/** Sorts by time, and is safe as a folder name everywhere: `20261225-130405123-9f2c`. */
export function newRunId(): string {
  const [day, time] = new Date()
    .toISOString()
    .replace(/[-:.Z]/g, '')
    .split('T');
  return `${day}-${time}-${randomBytes(2).toString('hex')}`;
}

/** A folder under the project's `.restitch/`, which ignores itself in git. */
export function ensureStateDirectory(project: string, ...parts: string[]): string {
  const directory = path.join(project, '.restitch', ...parts);
  fs.mkdirSync(directory, { recursive: true });
  writeFileAtomically(path.join(project, '.restitch', '.gitignore'), '*\n');
  return directory;
}

/** A new folder under `parent`. Runs are never overwritten. */
export function createRunDirectory(parent: string): RunDirectory {
  const id = newRunId();
  fs.mkdirSync(parent, { recursive: true });
  fs.mkdirSync(path.join(parent, id));
  return { id, path: path.join(parent, id) };
}

/** The folder for a command's results: `--out` when given, else a new one under `.restitch/runs/`. */
export function createOutputDirectory(project: string, out?: string): RunDirectory {
  if (!out) return createRunDirectory(ensureStateDirectory(project, 'runs'));
  fs.mkdirSync(out, { recursive: true });
  return { id: newRunId(), path: path.resolve(out) };
}

/** The runs under `parent`, newest first. */
export function listRunDirectories(parent: string): RunDirectory[] {
  const ids = fs.existsSync(parent) ? fs.readdirSync(parent).filter((name) => RUN_ID.test(name)) : [];
  return ids
    .sort()
    .reverse()
    .map((id) => ({ id, path: path.join(parent, id) }));
}
