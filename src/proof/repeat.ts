// The same tests again and again, with retries off.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { SetupError } from '../config/errors.ts';
import type { ListedTest } from '../hook/protocol.ts';
import { testKey } from '../results/test-key.ts';
import type { PlaywrightSession, RunOptions, RunResult } from '../runner/session.ts';
import { createTempDirectory } from '../workspace/cleanup.ts';

export interface Outcome {
  passed: boolean;
  error?: string;
}

/** By `testKey`, in the order of running. A test that was skipped has no outcome. */
export type Outcomes = Map<string, Outcome[]>;

/** The same for every repetition of a test, which its id is not. */
export function outcomesOf({ tests }: Pick<RunResult, 'tests'>, into: Outcomes = new Map()): Outcomes {
  for (const test of tests) {
    const attempt = test.attempts.at(-1);
    if (!attempt || test.skipped || attempt.status === 'interrupted') continue;
    const key = testKey(test);
    if (!into.has(key)) into.set(key, []);
    into.get(key)!.push({ passed: test.passed, error: test.passed ? undefined : attempt.error });
  }
  return into;
}

/** Runs of one suite, which always load the same overlay. */
export class Trials {
  readonly #session: PlaywrightSession;
  readonly #overlay: Record<string, string>;

  constructor(session: PlaywrightSession, overlay: Record<string, string> = {}) {
    this.#session = session;
    this.#overlay = overlay;
  }

  async list(args: string[] = []): Promise<ListedTest[]> {
    // A listing starts no server of its own.
    return (await this.#session.run({ args: ['--list', ...args], overlay: this.#overlay, freshServers: true })).tests;
  }

  /**
   * Unless it says otherwise, a run has web servers of its own, with nothing in their memory. One in which nothing
   * could start says nothing about any test, so it throws.
   */
  async run(options: RunOptions): Promise<RunResult> {
    const overlay = { ...this.#overlay, ...options.overlay };
    const result = await this.#session.run({ freshServers: true, ...options, overlay });
    const hasStarted = result.tests.some(({ attempts }) => attempts.length);
    if (result.aborted || (!hasStarted && result.errors.length)) {
      throw new SetupError('Playwright could not run the tests.', {
        reason: result.aborted ? 'The run was stopped.' : result.errors.join('\n').slice(0, 2000),
        remedy: 'Check that `npx playwright test` works here.',
      });
    }
    return result;
  }
}

interface Repetition {
  /** The whole suite when absent. */
  tests?: ListedTest[];
  times: number;
  /** The config's own number when absent. */
  workers?: number;
  onTestEnd?: RunOptions['onTestEnd'];
}

const workersSchema = z.object({
  config: z.object({ workers: z.number(), metadata: z.object({ actualWorkers: z.number().optional() }).optional() }),
});

/** One `playwright test --repeat-each`. `workers` is how many really ran at once. */
export async function repeatTests(
  trials: Trials,
  { tests, times, workers, onTestEnd }: Repetition,
): Promise<{ outcomes: Outcomes; workers: number }> {
  const repeat = `--repeat-each=${times}`;
  const wanted = new Set(tests?.map(testKey));
  // Each repetition has an id of its own, which only a listing tells.
  const copies = tests && (await trials.list([repeat])).filter((test) => wanted.has(testKey(test)));
  const temp = createTempDirectory();
  try {
    const jsonReport = path.join(temp.path, 'report.json');
    const args = [repeat, ...(workers ? [`--workers=${workers}`] : [])];
    const result = await trials.run({ tests: copies, args, jsonReport, onTestEnd });
    const { config } = workersSchema.parse(JSON.parse(fs.readFileSync(jsonReport, 'utf8')));
    return { outcomes: outcomesOf(result), workers: config.metadata?.actualWorkers ?? config.workers };
  } finally {
    temp.remove();
  }
}
