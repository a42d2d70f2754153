import type { RunRecord } from '../report/heal-report.ts';
import { ranGreen } from '../runner/selection.ts';
import type { PlaywrightSession, RunOptions, RunResult } from '../runner/session.ts';
import type { Budget } from '../runtime/budget.ts';
import { plural } from '../text/markdown.ts';
import type { Ledger } from './ledger.ts';
import type { PhasedProgress } from './progress.ts';
import { reportedId, type Suite } from './suite.ts';

const SETTING_OF = { minutes: 'maxMinutes', runs: 'maxRuns', causes: 'maxCauses' } as const;

export const INTERRUPTED = 'The heal was stopped before its end. What was proven by then is reported.';

/** `stop` is the caller's signal, which ends the budget too. */
type Means = Pick<Runs, 'session' | 'budget' | 'progress'> & { stop?: AbortSignal };

/** Runs Playwright within the budget, and on the record. */
export class Runs {
  readonly session: PlaywrightSession;
  readonly budget: Budget<'runs' | 'causes'>;
  readonly progress: PhasedProgress;
  /** How many runs the budget did not let finish. */
  refused = 0;
  readonly #stop: AbortSignal | undefined;
  readonly #suite: Pick<Suite, 'subjects'>;
  readonly #ledger: Ledger;

  constructor(means: Means, suite: Pick<Suite, 'subjects'>, ledger: Ledger) {
    this.session = means.session;
    this.budget = means.budget;
    this.progress = means.progress;
    this.#stop = means.stop;
    this.#suite = suite;
    this.#ledger = ledger;
  }

  /** What stands in place of a run's result, once the budget allows no more runs. */
  get notRun(): string {
    if (this.#stop?.aborted) return 'not run: the heal was stopped';
    return this.budget.signal.aborted ? 'not run: out of time' : 'not run: out of runs';
  }

  /** Says which budget ran out, once. */
  noteSpentBudget(unit: 'runs' | 'causes'): string {
    const spent = this.budget.exhausted(unit) ?? { unit, limit: 0 };
    const note = this.#stop?.aborted
      ? INTERRUPTED
      : `The budget of ${plural(spent.limit, spent.unit.slice(0, -1))} ran out (heal.${SETTING_OF[spent.unit]}). What was proven by then is reported.`;
    if (!this.#ledger.notes.has(note)) this.progress.warn(note);
    this.#ledger.notes.add(note);
    return note;
  }

  /** Undefined when the budget did not let it finish. */
  async run(
    { purpose, causeIds }: Pick<RunRecord, 'purpose' | 'causeIds'>,
    options: RunOptions,
    session: PlaywrightSession = this.session,
  ): Promise<RunResult | undefined> {
    const total = options.tests?.length ?? 0;
    const onTestEnd = (ended: number): void => {
      if (total > 20 && ended % 10 === 0) this.progress.info(`${ended} of ${total} tests`, { tests: { ended, total } });
    };
    const unlessTimeIsUp = (error: unknown): undefined => {
      // A web server that is still starting when the time runs out has not failed.
      if (!this.budget.signal.aborted) throw error;
    };
    const result = this.budget.take('runs')
      ? await session.run({ ...options, onTestEnd }).catch(unlessTimeIsUp)
      : undefined;
    if (!result || result.aborted) {
      if (options.signal?.aborted) return undefined;
      this.refused++;
      this.noteSpentBudget('runs');
      return undefined;
    }
    const tests = result.tests.map((test) => ({ id: reportedId(this.#suite, test.id), passed: ranGreen(test) }));
    this.#ledger.runs.push({ purpose, causeIds, durationMs: result.durationMs, tests });
    return result;
  }
}
