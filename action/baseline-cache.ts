// Each job of a matrix keeps its own baseline in the Actions cache. A heal reads them all, since tests move between shards.
import fs from 'node:fs';
import path from 'node:path';
import * as cache from '@actions/cache';
import { ensureStateDirectory, listRunDirectories, newRunId } from '../src/report/run-directory.ts';
import { digest } from '../src/text/digest.ts';
import { createTempDirectory } from '../src/workspace/cleanup.ts';
import { relativeTo } from '../src/workspace/git.ts';
import { input, workspace, type ProjectInputs } from './inputs.ts';
import type { Job } from './job.ts';
import { actionProgress } from './log.ts';

/** An entry is found only under the very path that saved it, so this is relative to the workspace. */
const STAGE = '.restitch/cache';
const MAX_JOBS = 256;
const RECENT_RED_RUNS = 4;

function keyPrefix({ cwd, config }: ProjectInputs, index: number): string {
  const project = [relativeTo(workspace(), cwd), config && relativeTo(cwd, config), input('baseline-key')];
  return `restitch-baseline-1-${digest(JSON.stringify(project), 12)}-${index}-`;
}

async function withStage<T>(work: (stage: string) => Promise<T>): Promise<T> {
  // The cache reads relative paths from the current folder.
  process.chdir(workspace());
  const stage = ensureStateDirectory(workspace(), path.basename(STAGE));
  try {
    return await work(stage);
  } finally {
    fs.rmSync(stage, { recursive: true, force: true });
  }
}

const restore = async (prefix: string): Promise<boolean> =>
  (await cache.restoreCache([STAGE], prefix, [prefix])) !== undefined;

/** A folder with every baseline that the default branch saved for this project; undefined when there is none. */
export async function restoreBaselines(job: Job, project: ProjectInputs): Promise<string | undefined> {
  if (!cache.isFeatureAvailable()) return undefined;
  const { path: directory } = createTempDirectory();
  for (let index = 0; index < MAX_JOBS; index++) {
    const found = await withStage(async (stage) => {
      if (!(await restore(keyPrefix(project, index)))) return false;
      fs.cpSync(stage, path.join(directory, String(index)), { recursive: true, preserveTimestamps: true });
      return true;
    });
    if (!found && index >= job.index) break;
  }
  return fs.readdirSync(directory).length ? directory : undefined;
}

/** A red run knows nothing of the tests that failed, which are the ones to heal. So it adds to what was saved before. */
export async function saveBaseline(
  job: Job,
  project: ProjectInputs,
  directory: string,
  { passed }: { passed: boolean },
): Promise<void> {
  if (!cache.isFeatureAvailable())
    return actionProgress.warn('This runner has no cache, so the baseline was not saved.');
  await withStage(async (stage) => {
    if (!passed) await restore(keyPrefix(project, job.index));
    // The oldest stays: it is from the last green run.
    for (const run of listRunDirectories(stage).slice(RECENT_RED_RUNS - 1, -1))
      fs.rmSync(run.path, { recursive: true });
    const id = newRunId();
    fs.cpSync(directory, path.join(stage, id), { recursive: true, preserveTimestamps: true });
    const saved = (await cache.saveCache([STAGE], keyPrefix(project, job.index) + id)) >= 0;
    if (saved) actionProgress.info('Saved the baseline to the cache.');
    else actionProgress.warn('The cache did not take the baseline. The log above says why.');
  });
}
