import fs from 'node:fs';
import { describeError, SetupError } from '../../config/errors.ts';
import { baselineFilesIn, localBaselineFiles, readBaseline, type Baseline } from './baseline.ts';

/** A baseline that was asked for must open. One that merely lies around is passed over if it does not. */
function readBaselines(project: string, directory: string | undefined, warn: (message: string) => void): Baseline[] {
  if (directory === undefined) {
    return localBaselineFiles(project).flatMap((file) => {
      try {
        return [readBaseline(file)];
      } catch (error) {
        warn(describeError(error).replaceAll('\n', ' '));
        return [];
      }
    });
  }
  const stats = fs.statSync(directory, { throwIfNoEntry: false });
  const files = stats?.isFile() ? [directory] : stats ? baselineFilesIn(directory) : [];
  if (files.length) return files.map(readBaseline);
  throw new SetupError(`Found no baseline in ${directory}.`, {
    reason: stats ? 'It holds no baseline-*.json.gz file.' : 'There is no such folder.',
    remedy: 'Pass the folder that `restitch record --out` wrote, or leave --baseline out.',
  });
}

/** Reads them when they are first asked for. The newest comes first. */
export function lazyBaselines(...where: Parameters<typeof readBaselines>): () => Baseline[] {
  let baselines: Baseline[] | undefined;
  return () => (baselines ??= readBaselines(...where).toSorted((a, b) => b.createdAt.localeCompare(a.createdAt)));
}
