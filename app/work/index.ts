// Every job may run twice, or be cut off at any line, and must still write nothing twice.
import { answerCommand, receiveCommand } from '../../src/commands/answer.ts';
import { requestOfRun } from '../../src/commands/dispatch/runs.ts';
import { finishCommand } from '../../src/commands/finish.ts';
import type { Database } from '../../src/history/database.ts';
import type { GitHubApp } from '../github-app.ts';
import type { Job } from '../jobs.ts';
import type { WorkContext } from './context.ts';
import { noteHealPull } from './heal-pull.ts';
import { commandHistory } from './history.ts';
import { storeAndPublish } from './run.ts';

async function doTask(context: WorkContext, task: Job['task']): Promise<void> {
  const { github } = context;
  const services = { github, history: commandHistory(context) };
  switch (task.type) {
    case 'command':
      if (await receiveCommand(github, task.request)) await context.inTurn(() => answerCommand(services, task.request));
      return;
    case 'run':
      if (await requestOfRun(github, task.run)) await context.inTurn(() => finishCommand(services, task.run));
      else await storeAndPublish(context, task.run);
      return;
    case 'heal-pull':
      return context.inTurn(() => noteHealPull(context, task.number));
  }
}

/** `lost` aborts when this process's locks are gone, and so its turn. */
export async function doJob(app: GitHubApp, { db, locks }: Database, job: Job, lost: AbortSignal): Promise<void> {
  const { repository, task } = job;
  const context: WorkContext = {
    github: await app.clientFor(job, lost),
    db,
    repository,
    log: app.probot.log.child({ repository: repository.name }),
    inTurn: (work) => locks.hold(`repository ${repository.id}`, work),
  };
  await doTask(context, task);
}
