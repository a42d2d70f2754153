// The steps that acceptance tests have resolved, kept in the Actions cache so that the next run replays them.
import * as cache from '@actions/cache';
import { ensureStateDirectory, newRunId } from '../src/report/run-directory.ts';
import { digest } from '../src/text/digest.ts';
import { relativeTo } from '../src/workspace/git.ts';
import { workspace } from './inputs.ts';
import type { Job } from './job.ts';
import { orWarn } from './log.ts';

export async function withCachedSteps<T>(job: Job, cwd: string, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = ensureStateDirectory(cwd, 'steps');
  if (!cache.isFeatureAvailable()) return work(folder);
  // An entry is found only under the very path that saved it, which the cache reads from the current folder.
  process.chdir(workspace());
  const place = relativeTo(workspace(), folder);
  const prefix = `restitch-steps-1-${digest(`${place}\n${job.name}`, 12)}-${job.index}-`;
  await orWarn('No saved steps were restored', () => cache.restoreCache([place], prefix, [prefix]));
  const result = await work(folder);
  await orWarn('The steps were not saved', () => cache.saveCache([place], prefix + newRunId()));
  return result;
}
