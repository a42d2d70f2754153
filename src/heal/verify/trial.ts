// Runs tests against one set of edits, with no substitution, as often as the settings ask.
import type { ListedTest } from '../../hook/protocol.ts';
import { ranGreen, ranRed, withPredecessors } from '../../runner/selection.ts';
import type { RepairedCause } from '../causes.ts';
import type { HealContext, Subject } from '../context.ts';
import { judgeFailure } from '../probe/probe.ts';
import type { Stories } from '../story.ts';
import type { Stage } from './stage.ts';
import { emptyTrace, Watcher, type Trace } from './watcher.ts';

export interface TestTrial extends Trace {
  subject: Subject;
  passes: number;
  durationMs: number;
  failure?: ReturnType<typeof judgeFailure>;
}

export interface Trial {
  tests: Map<string, TestTrial>;
  objections: Map<RepairedCause, string>;
  /** False when the budget ended it early. */
  isComplete: boolean;
}

export interface TrialPlan {
  causes: RepairedCause[];
  /** Tests that failed, and that the edits may mend or must not mend. */
  failed: Subject[];
  /** Tests that passed, and must still pass. They run once. */
  bystanders: Subject[];
}

export class Trials {
  readonly #context: HealContext;
  readonly #stories: Stories;
  readonly stage: Stage;

  constructor(context: HealContext, stories: Stories, stage: Stage) {
    this.#context = context;
    this.#stories = stories;
    this.stage = stage;
  }

  async hold(plan: TrialPlan): Promise<Trial> {
    const trial: Trial = { tests: new Map(), objections: new Map(), isComplete: false };
    let subjects = [...plan.failed, ...plan.bystanders];
    for (let run = 0; run < this.#context.settings.heal.verifyRuns && subjects.length; run++) {
      if (!(await this.#run(plan.causes, subjects, trial)) || !(await this.#retryOnFreshServers(plan, subjects, trial)))
        return trial;
      if (run === 0 && this.#missedPatch(plan, trial) && this.stage.switchToCopy()) return this.hold(plan);
      if (trial.objections.size) break;
      subjects = plan.failed.filter(({ listed }) => {
        const { failure, passages = [] } = trial.tests.get(listed.id) ?? {};
        return !failure && (passages.length > 0 || this.#stories.of(listed.id).causes.size > 0);
      });
    }
    return { ...trial, isComplete: true };
  }

  /** A test that the probe got through still met the old locator, so it cannot have run the patched file. */
  #missedPatch({ failed }: TrialPlan, { tests, objections }: Trial): boolean {
    return (
      !objections.size &&
      failed.some(({ listed }) => {
        const { hasNewBreak, passages = [] } = tests.get(listed.id) ?? {};
        return this.#stories.of(listed.id).passedProbe && hasNewBreak && !passages.length;
      })
    );
  }

  /** A test that passed a moment ago may have tripped on what it left behind. A server that we started can forget it. */
  async #retryOnFreshServers(plan: TrialPlan, subjects: Subject[], trial: Trial): Promise<boolean> {
    const tripped = subjects.filter((subject) => {
      const { failure, passes = 0 } = trial.tests.get(subject.listed.id) ?? {};
      return (
        failure && (passes > 0 || this.#stories.of(subject.listed.id).passedProbe || plan.bystanders.includes(subject))
      );
    });
    if (!tripped.length || trial.objections.size) return true;
    this.#context.progress.info('A test that had passed failed, so it runs again on a restarted web server');
    await this.#context.session.stopServers();
    return this.#run(plan.causes, tripped, trial);
  }

  async #run(causes: RepairedCause[], subjects: Subject[], trial: Trial): Promise<boolean> {
    const watcher = new Watcher(this.#context, this.#stories, causes, this.stage.root);
    const tests = withPredecessors(
      subjects.map(({ listed }) => listed),
      this.#context.listing.tests,
    );
    const result = await this.stage.run('verify', causes, { tests, observer: watcher.observer });
    if (!result) return false;
    const ended = new Map<string, ListedTest>(result.tests.map((test) => [test.id, test]));
    for (const subject of subjects) {
      const { id } = subject.listed;
      const test = ended.get(id);
      const trace = watcher.traces.get(id) ?? emptyTrace();
      const passed = !!test && ranGreen(test);
      const notRun = {
        category: 'not-run',
        rule: 'not-run',
        evidence: result.errors[0] ?? 'It did not run.',
        nextStep: 'Mend the test that it waits on.',
      } as const;
      const earlier = trial.tests.get(id);
      trial.tests.set(id, {
        ...trace,
        subject,
        passages:
          passed || !earlier
            ? trace.passages.filter((passage) => passage.causes.every((cause) => this.stage.hasLoaded(result, cause)))
            : earlier.passages,
        passes: (earlier?.passes ?? 0) + Number(passed),
        durationMs: test?.attempts.at(-1)?.durationMs ?? 0,
        failure: passed ? undefined : test && ranRed(test) ? judgeFailure(test) : notRun,
      });
    }
    for (const [cause, reason] of watcher.objections) trial.objections.set(cause, reason);
    return true;
  }
}
