import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { SetupError } from '../config/errors.ts';
import { MEGABYTE } from '../config/text-file.ts';
import { foldersUp } from './folders.ts';
import { childEnvironment } from './process.ts';

let trusted: string | undefined;

/**
 * Lets our own git commands into the repositories at and below `directory`, whoever owns them. In a container job the
 * runner's user owns the checkout, and the steps run as another. Only for a folder whose code we were asked to run.
 */
export function trustWorkspace(directory: string): void {
  trusted = fs.existsSync(directory) ? fs.realpathSync(directory) : undefined;
}

/** From `directory` up to the trusted workspace. Empty outside it. */
function trustedFolders(directory: string): string[] {
  if (!trusted || !fs.existsSync(directory)) return [];
  const folders = foldersUp(fs.realpathSync(directory));
  return folders.slice(0, folders.indexOf(trusted) + 1);
}

function runGit(cwd: string, args: string[], env: NodeJS.ProcessEnv, input?: string): SpawnSyncReturns<string> {
  // Before 2.46 git takes no pattern here, and the repository may start at any of these folders.
  const trust = trustedFolders(cwd).flatMap((folder) => ['-c', `safe.directory=${folder.replaceAll(path.sep, '/')}`]);
  return spawnSync('git', ['-c', 'core.quotePath=false', ...trust, ...args], {
    cwd,
    input,
    encoding: 'utf8',
    env: childEnvironment({ GIT_OPTIONAL_LOCKS: '0', ...env }),
    maxBuffer: 256 * MEGABYTE,
  });
}

/** What a git command printed, or undefined when it failed or there is no git. */
export function git(cwd: string, args: string[], env: NodeJS.ProcessEnv = {}, input?: string): string | undefined {
  const result = runGit(cwd, args, env, input);
  return result.status === 0 ? result.stdout : undefined;
}

/** Undefined outside a repository, and without git. A repository that git refuses to open is an error. */
function topOfRepository(directory: string): string | undefined {
  const { status, stdout, stderr, error } = runGit(directory, ['rev-parse', '--show-toplevel'], { LC_ALL: 'C' });
  if (status === 0) return stdout.trim() || undefined;
  if (error || /not a git repository/i.test(stderr)) return undefined;
  throw new SetupError(`git cannot open the repository that holds ${directory}.`, {
    reason: stderr.trim().replace(/\s+/g, ' '),
    remedy: 'Restitch needs it to find its settings and to write the paths of a patch. Make `git status` work there.',
  });
}

/** In an image without git, actions/checkout unpacks an archive, and patches still apply at the top of that. */
function topWithoutGit(directory: string): string {
  const inWorkspace = trustedFolders(directory);
  const holding = (name: string) => (folder: string) => fs.existsSync(path.join(folder, name));
  return foldersUp(directory).find(holding('.git/HEAD')) ?? inWorkspace.findLast(holding('.github')) ?? directory;
}

export interface Repository {
  /** Where patches apply: the top of the git repository, or the project itself outside one. A real path. */
  root: string;
  /** The project's folder, as a real path. */
  directory: string;
  commit?: string;
  branch?: string;
}

export function findRepository(cwd: string): Repository {
  if (!fs.statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new SetupError(`Cannot open the project at ${cwd}.`, {
      reason: 'There is no such folder.',
      remedy: 'Pass the folder that holds the Playwright config as --cwd.',
    });
  }
  const directory = fs.realpathSync(cwd);
  const top = topOfRepository(directory);
  if (!top) return { root: topWithoutGit(directory), directory };
  return {
    root: fs.realpathSync(top),
    directory,
    commit: git(directory, ['rev-parse', '--verify', '--quiet', 'HEAD'])?.trim(),
    branch: git(directory, ['branch', '--show-current'])?.trim() || undefined,
  };
}

/** `file` as reports and patches name it: from `root`, with forward slashes. */
export const relativeTo = (root: string, file: string): string => path.relative(root, file).split(path.sep).join('/');

export const isShallow = (root: string): boolean =>
  git(root, ['rev-parse', '--is-shallow-repository'])?.trim() === 'true';
