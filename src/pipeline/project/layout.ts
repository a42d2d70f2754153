// Where things are in a pipeline project.
import fs from 'node:fs';
import path from 'node:path';
import { SetupError } from '../../config/errors.ts';

/** Names become folder names, so they hold no dots or separators. */
export const NAME = /^[\p{L}\p{N}][\p{L}\p{N}_-]{0,63}$/u;
export const NAME_RULE = 'use letters, digits, - and _, up to 64';
export const WEB_SPEC = 'pipelines.spec';

export function assertName(what: string, name: string): void {
  if (NAME.test(name)) return;
  throw new SetupError(`"${name}" cannot be the name of ${what}.`, {
    reason: 'It becomes the name of a file or folder.',
    remedy: `Please ${NAME_RULE}.`,
  });
}

export function findProject(cwd: string): string {
  if (fs.existsSync(path.join(cwd, 'pipelines'))) return fs.realpathSync(cwd);
  throw new SetupError(`There is no pipeline project at ${path.resolve(cwd)}.`, {
    reason: 'It has no pipelines/ folder.',
    remedy: 'Pass the project as --cwd, or create one with `restitch pipeline init <dir>`.',
  });
}

/** Every file below `directory`, sorted, with forward slashes. */
export function filesBelow(directory: string): string[] {
  if (!fs.existsSync(directory)) return [];
  return fs
    .readdirSync(directory, { recursive: true, encoding: 'utf8' })
    .filter((file) => fs.statSync(path.join(directory, file), { throwIfNoEntry: false })?.isFile())
    .map((file) => file.split(path.sep).join('/'))
    .sort();
}

/** Names and paths of the files in `folder` that match `pattern`, whose first group is the name. */
function filesByName(project: string, folder: string, pattern: RegExp): Map<string, string> {
  return new Map(
    filesBelow(path.join(project, folder)).flatMap((file) => {
      const name = pattern.exec(file)?.[1];
      return name ? [[name, path.join(project, folder, file)] as const] : [];
    }),
  );
}

export const pipelineFiles = (project: string): Map<string, string> =>
  filesByName(project, 'pipelines', /^([^./][^/]*)\.json$/i);

export const environmentFiles = (project: string): Map<string, string> =>
  filesByName(project, 'config', /^([^./][^/]*)\.json$/i);

/** Shared code beside the stages has a name, or a folder, that starts with `_`. */
export const stageFiles = (project: string): Map<string, string> =>
  filesByName(project, 'stages', /^((?:[^_./][^./]*\/)*[^_./][^./]*)\.m?[jt]s$/);

export const dataFiles = (project: string): Map<string, string> =>
  filesByName(project, 'stages', /^(.+)\.data\.json$/i);

export const runsDirectory = (project: string, pipeline: string = ''): string =>
  path.join(project, 'artifacts', 'runs', pipeline);

export const listed = (names: Iterable<string>): string => [...names].join(', ') || 'none';

/** The only choice needs no name. */
export function choose<T>(what: string, name: string | undefined, known: Map<string, T>, remedy: string): [string, T] {
  const entries = [...known];
  const chosen = name === undefined && known.size === 1 ? entries[0] : entries.find(([key]) => key === name);
  if (chosen) return chosen;
  throw new SetupError(name === undefined ? `Say which ${what} to use.` : `There is no ${what} named "${name}".`, {
    reason: `The project has: ${listed(known.keys())}.`,
    remedy,
  });
}
