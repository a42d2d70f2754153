import { record } from '../../src/heal/record.ts';
import { createTempDirectory } from '../../src/workspace/cleanup.ts';
import { projectInputs, wordsInput } from '../inputs.ts';
import { assertMayRunCode, readJob, type Job } from '../job.ts';
import { actionProgress, orWarn } from '../log.ts';

/** A scheduled run's event does not name the default branch, and always runs on it. */
const isOnDefaultBranch = ({ event, branch }: Job): boolean =>
  !event.pull_request && branch === (event.repository?.default_branch ?? branch);

/** Stands in for `playwright test`, and ends with its exit code. */
export async function run(): Promise<void> {
  const job = readJob();
  assertMayRunCode(job);
  const { exitCode, directory, file } = await record({
    ...projectInputs(),
    args: wordsInput('args'),
    out: createTempDirectory().path,
    progress: actionProgress,
  });
  process.exitCode = exitCode;
  if (!isOnDefaultBranch(job)) return actionProgress.info('Only runs on the default branch save the baseline.');
  if (!file) return;
  const { saveBaseline } = await import('../baseline-cache.ts');
  await orWarn('The baseline was not saved', () => saveBaseline(job, directory, { passed: exitCode === 0 }));
}
