import type { Settings } from '../config/settings.ts';
import type { Renames } from '../elements/fit.ts';
import type { ListedTest, Listing } from '../hook/protocol.ts';
import type { Model } from '../model/model.ts';
import type { Budget } from '../report/budget.ts';
import type { RunRecord } from '../report/heal-report.ts';
import { plural } from '../report/markdown.ts';
import type { Progress } from '../report/progress.ts';
import type { Redactor } from '../report/redact.ts';
import type { ClassifiedTest } from '../results/read.ts';
import { ranGreen } from '../runner/selection.ts';
import type { PlaywrightSession, RunOptions, RunResult } from '../runner/session.ts';
import type { SourceProject } from '../source/project.ts';
import type { Repository } from '../workspace/git.ts';
import type { CauseBook } from './causes.ts';
import type { Memory } from './recall/memory.ts';

/** A test of the failed run, as this checkout has it. */
export interface Subject {
  listed: ListedTest;
  reported: ClassifiedTest;
  /** Its spec, from the repository root. */
  file: string;
}

/** What every phase of one heal works with. */
export interface HealContext {
  repository: Repository;
  settings: Settings;
  source: SourceProject;
  session: PlaywrightSession;
  listing: Listing;
  /** By the id that the test has here. */
  subjects: Map<string, Subject>;
  budget: Budget<'runs' | 'causes'>;
  redactor: Redactor;
  progress: Progress;
  /** The folder of the report. */
  out: string;
  memory: Memory;
  renames: Renames;
  model: Model | undefined;
  causes: CauseBook;
  runs: RunRecord[];
  notes: Set<string>;
}

const SETTING_OF = { minutes: 'maxMinutes', runs: 'maxRuns', causes: 'maxCauses' } as const;

/** Says which budget ran out, once. */
export function noteSpentBudget({ budget, notes, progress }: HealContext, unit: 'runs' | 'causes'): string {
  const spent = budget.exhausted(unit) ?? { unit, limit: 0 };
  const note = `The budget of ${plural(spent.limit, spent.unit.slice(0, -1))} ran out (heal.${SETTING_OF[spent.unit]}). What was proven by then is reported.`;
  if (!notes.has(note)) progress.warn(note);
  notes.add(note);
  return note;
}

/** One run of Playwright, within the budget and on the record. Undefined when the budget did not let it finish. */
export async function runTests(
  context: HealContext,
  { purpose, causeIds }: Pick<RunRecord, 'purpose' | 'causeIds'>,
  options: RunOptions,
  session: PlaywrightSession = context.session,
): Promise<RunResult | undefined> {
  const total = options.tests?.length ?? 0;
  const onTestEnd = (ended: number): void => {
    if (total > 20 && ended % 10 === 0) context.progress.info(`${ended} of ${total} tests`);
  };
  const unlessTimeIsUp = (error: unknown): undefined => {
    // A web server that is still starting when the time runs out has not failed.
    if (!context.budget.signal.aborted) throw error;
  };
  const result = context.budget.take('runs')
    ? await session.run({ ...options, onTestEnd }).catch(unlessTimeIsUp)
    : undefined;
  if (!result || result.aborted) {
    if (!options.signal?.aborted) noteSpentBudget(context, 'runs');
    return undefined;
  }
  const tests = result.tests.map((test) => ({
    id: context.subjects.get(test.id)?.reported.id ?? test.id,
    passed: ranGreen(test),
  }));
  context.runs.push({ purpose, causeIds, durationMs: result.durationMs, tests });
  return result;
}
