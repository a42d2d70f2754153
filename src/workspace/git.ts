import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { SetupError } from '../config/errors.ts';
import { MEGABYTE } from '../config/text-file.ts';
import { childEnvironment } from './process.ts';

/** What a git command printed, or undefined when it failed or there is no git. */
export function git(cwd: string, args: string[], env: NodeJS.ProcessEnv = {}): string | undefined {
  const result = spawnSync('git', ['-c', 'core.quotePath=false', ...args], {
    cwd,
    encoding: 'utf8',
    env: childEnvironment({ GIT_OPTIONAL_LOCKS: '0', ...env }),
    maxBuffer: 256 * MEGABYTE,
  });
  return result.status === 0 ? result.stdout : undefined;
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
  const top = git(directory, ['rev-parse', '--show-toplevel'])?.trim();
  if (!top) return { root: directory, directory };
  return {
    root: fs.realpathSync(top),
    directory,
    commit: git(directory, ['rev-parse', '--verify', '--quiet', 'HEAD'])?.trim(),
    branch: git(directory, ['branch', '--show-current'])?.trim() || undefined,
  };
}

/** `file` as reports and patches name it: from `root`, with forward slashes. */
export const relativeTo = (root: string, file: string): string => path.relative(root, file).split(path.sep).join('/');
