import fs from 'node:fs';
import { record, type RecordOptions } from '../../src/heal/record.ts';
import type { HookEntry } from '../../src/runner/launch.ts';
import { createTempDirectory } from '../../src/workspace/cleanup.ts';
import type { ProcessResult } from '../../src/workspace/process.ts';
import { badInput, folderInput, input, listInput, projectInputs, wordsInput, type ProjectInputs } from '../inputs.ts';
import { assertMayRunCode, readJob, type Job } from '../job.ts';
import { actionProgress, orWarn } from '../log.ts';
import { runOwnCommand } from '../own-command.ts';

/** A scheduled run's event does not name the default branch, and always runs on it. */
const isOnDefaultBranch = ({ event, branch }: Job): boolean =>
  !event.pull_request && branch === (event.repository?.default_branch ?? branch);

async function recordProject(
  job: Job,
  project: ProjectInputs,
  how: Pick<RecordOptions, 'args' | 'start'>,
): Promise<number> {
  const out = createTempDirectory().path;
  const { exitCode, directory, file } = await record({ ...project, ...how, out, progress: actionProgress });
  if (!isOnDefaultBranch(job)) actionProgress.info('Only runs on the default branch save the baseline.');
  else if (file) {
    const { saveBaseline } = await import('../baseline-cache.ts');
    await orWarn('The baseline was not saved', () => saveBaseline(job, project, directory, { passed: exitCode === 0 }));
  }
  return exitCode;
}

/** The command runs once, inside the recording of every project. It runs even if none of them can be recorded. */
async function recordAround(
  job: Job,
  [folder, ...others]: string[],
  command: (hooks: Record<string, HookEntry>) => Promise<ProcessResult>,
): Promise<ProcessResult> {
  if (folder === undefined) return command({});
  let running: Promise<ProcessResult> | undefined;
  await orWarn(`No baseline was saved for ${folder}`, async () => {
    const project = projectInputs(folder);
    const start = (hook: HookEntry): Promise<ProcessResult> =>
      (running = recordAround(job, others, (hooks) => command({ ...hooks, [fs.realpathSync(project.cwd)]: hook })));
    await recordProject(job, project, { args: [], start });
  });
  return running ?? recordAround(job, others, command);
}

/** Stands in for `playwright test`, or for the command in `run`, and ends with its exit code. */
export async function run(): Promise<void> {
  const job = readJob();
  assertMayRunCode(job);
  const [command, args] = [input('run'), wordsInput('args')];
  if (command === undefined) {
    process.exitCode = await recordProject(job, projectInputs(), { args });
    return;
  }
  if (args.length) throw badInput('args', 'With "run", the arguments belong in that command.');
  const [first = '.', ...others] = listInput('working-directory');
  const cwd = folderInput('run-directory', input('run-directory') ?? first);
  const { code } = await recordAround(job, [first, ...others], (hooks) => runOwnCommand(command, cwd, hooks));
  process.exitCode = code ?? 1;
}
