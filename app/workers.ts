import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'probot';
import { describeError, messageOf, SetupError } from '../src/config/errors.ts';
import { GitHubError } from '../src/github/errors.ts';
import { LaterFormatError } from '../src/report/stored.ts';
import { readQueuedJob, type Job } from './jobs.ts';
import { LANES, type Lane, type Queue, type Taken } from './queue.ts';

const JOBS_AT_ONCE = 4;
/** For retries, and for jobs that another replica added. */
const POLL_MS = 1000;

interface WorkerOptions {
  queue: Queue;
  work: (job: Job, lost: AbortSignal) => Promise<void>;
  log: Logger;
  stopping: AbortSignal;
}

/** A mistake in the settings, or GitHub's firm no, would only repeat. */
function isLasting(error: unknown): boolean {
  // An expired token or key can be mended meanwhile.
  if (error instanceof GitHubError) return !error.transient && error.status !== 401;
  // During an upgrade, a newer replica can take the job.
  return error instanceof SetupError && !(error instanceof LaterFormatError);
}

async function attempt(
  { work, log }: WorkerOptions,
  { id, data }: Taken,
  lost: AbortSignal,
): Promise<'done' | 'retry' | 'give-up'> {
  let subject = `Job ${id}`;
  try {
    const job = readQueuedJob(data);
    subject = `A ${job.task.type} job for ${job.repository.name}`;
    await work(job, lost);
    return 'done';
  } catch (error) {
    if (isLasting(error)) {
      log.error(`${subject} was given up. Redeliver its webhook to try again. ${describeError(error)}`);
      return 'give-up';
    }
    const isExplained = error instanceof SetupError;
    log.warn(
      isExplained ? {} : { err: error },
      `${subject} will be tried again. ${isExplained ? describeError(error) : messageOf(error)}`,
    );
    return 'retry';
  }
}

async function see(options: WorkerOptions, job: Taken): Promise<void> {
  const { queue, log, stopping } = options;
  let outcome: Awaited<ReturnType<typeof attempt>> | undefined;
  // While the database is away, the job stays ours until we can say how it went.
  for (;;) {
    try {
      return await queue.whileHolding(job, async (lost) =>
        queue.settle(job, (outcome ??= await attempt(options, job, lost))),
      );
    } catch (error) {
      log.warn(`Waiting for the database: ${messageOf(error)}`);
      if (stopping.aborted) return;
      await setTimeout(POLL_MS);
    }
  }
}

/** Works through the queue. Once `stopping` aborts it takes nothing new, and resolves when the jobs in hand are done. */
export async function runWorkers(options: WorkerOptions): Promise<void> {
  const { queue, stopping } = options;
  const wakers = new Map<Lane, () => void>();
  queue.onAdded = (lane) => wakers.get(lane)?.();
  stopping.addEventListener('abort', () => wakers.forEach((wake) => wake()));

  async function runLane(lane: Lane): Promise<void> {
    const inHand = new Set<Promise<void>>();
    while (!stopping.aborted) {
      const woken = new Promise<void>((resolve) => wakers.set(lane, resolve));
      const room = JOBS_AT_ONCE - inHand.size;
      for (const job of room ? await queue.take(lane, room) : []) {
        const seen = see(options, job).finally(() => {
          inHand.delete(seen);
          wakers.get(lane)?.();
        });
        inHand.add(seen);
      }
      await Promise.race([woken, setTimeout(POLL_MS, undefined, { ref: false })]);
    }
    await Promise.all(inHand);
  }
  await Promise.all(LANES.map(runLane));
}
