// The child process for work that needs no Playwright: Appium and mini-program runs, and the registry.
import path from 'node:path';
import { writeJson } from '../../runtime/write-file.ts';
import { createRedactor } from '../secrets.ts';
import { openAppium } from './executors/appium.ts';
import { openMiniProgram } from './executors/miniprogram.ts';
import { describeFailure } from './failure.ts';
import { inspect } from './inspect.ts';
import { exitWithOwner, INSPECTION_FILE, readJob, refuse, type RunTask } from './job.ts';
import { ifPossible } from './session.ts';
import { prepareRun, StageLoop } from './stage-loop.ts';

async function serveRun(task: RunTask, scratch: string): Promise<void> {
  const { plan, summary, directory } = task;
  const stages = await prepareRun(task).catch((error: unknown) => refuse(scratch, error));
  if (!stages) return;
  const open = plan.pipeline.executor === 'appium' ? openAppium : openMiniProgram;
  const session = await open(plan).catch((error: unknown) => {
    const failure = describeFailure(error, 'session', plan.project, createRedactor(plan));
    writeJson(path.join(directory, 'summary.json'), { ...summary, status: 'failed', failure });
  });
  if (!session) return;
  await new StageLoop(task, session).run(stages).catch(console.error);
  await ifPossible(session.close());
}

export async function serveJob(): Promise<never> {
  const job = readJob();
  if (!job) throw new Error('This is the entry of a process that `restitch pipeline` starts.');
  exitWithOwner(job);
  if (job.task.kind === 'run') await serveRun(job.task, job.scratch);
  else writeJson(path.join(job.scratch, INSPECTION_FILE), await inspect(job.task));
  // A stage that timed out, or a client's socket, would keep the process alive.
  process.exit(0);
}
