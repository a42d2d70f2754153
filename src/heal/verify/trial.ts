// Runs tests against one set of edits, with no substitution, as often as the settings ask.
import type { ListedTest } from '../../hook/protocol.ts';
import type { Observer } from '../../runner/link.ts';
import { ranGreen, ranRed, withPredecessors } from '../../runner/selection.ts';
import { editsOf, type RepairedCause } from '../causes.ts';
import type { Inquiry } from '../evidence/inquiry.ts';
import type { Runs } from '../runs.ts';
import type { Subject } from '../suite.ts';
import { judgeFailure } from '../probe/probe.ts';
import type { Stories } from '../story.ts';
import type { TrialPlan } from './plan.ts';
import type { Stage } from './stage.ts';
import { emptyTrace, Watcher, type Trace } from './watcher.ts';

/** Every test runs once with the edits. Further runs prove an edit steady, so a few of its witnesses stand for all. */
const REPEATED_PER_EDIT = 3;
const GRACE_MS = 3000;

export interface TestTrial extends Trace {
  subject: Subject;
  passes: number;
  durationMs: number;
  failure?: ReturnType<typeof judgeFailure>;
}

export interface Trial {
  tests: Map<string, TestTrial>;
  objections: Watcher['objections'];
  /** False when the budget ended it early. */
  isComplete: boolean;
}

export const usesEdit = ({ passages }: TestTrial, cause: RepairedCause): boolean =>
  passages.some(({ causes }) => causes.includes(cause));

function failureOf(subject: Subject, test: ListedTest | undefined, errors: string[]): TestTrial['failure'] {
  // A test under `test.fail` that counted as passed is meant to stay red.
  if (test && (subject.reported.category === 'passed' ? test.passed : ranGreen(test))) return undefined;
  if (test && (ranRed(test) || ranGreen(test))) return judgeFailure(test);
  const evidence = errors[0] ?? 'It did not run.';
  return { category: 'not-run', rule: 'not-run', evidence, nextStep: 'Mend the test that it waits on.' };
}

function toRepeat(tests: TestTrial[]): TestTrial[] {
  const counts = new Map<RepairedCause, number>();
  return tests.filter(({ passages }) => {
    const causes = [...new Set(passages.flatMap((passage) => passage.causes))];
    if (causes.every((cause) => (counts.get(cause) ?? 0) >= REPEATED_PER_EDIT)) return false;
    for (const cause of causes) counts.set(cause, (counts.get(cause) ?? 0) + 1);
    return true;
  });
}

/** A worker that has run a test before may hold state that it trips on. It is tried on a new one soon, not at its timeout. */
function impatient(observer: Observer, { tests }: Trial): Observer {
  const begun = new Set<string>();
  return async (use, page) => {
    const durationMs = begun.has(use.test.id) ? undefined : tests.get(use.test.id)?.durationMs;
    begun.add(use.test.id);
    return { ...(await observer(use, page)), timeLeft: durationMs && 3 * durationMs + GRACE_MS };
  };
}

/** What a test ran of the edits in place. */
const routeOf = ({ subject, touched }: TestTrial): string =>
  JSON.stringify([subject.listed.id, [...new Set(touched)].flatMap(editsOf)]);

export class Trials {
  readonly #inquiry: Inquiry;
  readonly #runs: Runs;
  readonly #stories: Stories;
  readonly #stage: Stage;
  /** By route. A pass still counts when only edits that the test never reached have come or gone since. */
  readonly #passes = new Map<string, number>();

  constructor(inquiry: Inquiry, runs: Runs, stories: Stories, stage: Stage) {
    this.#inquiry = inquiry;
    this.#runs = runs;
    this.#stories = stories;
    this.#stage = stage;
  }

  /** Each of `edits` needs a witness. When one has none, the set will change, and nothing is repeated. */
  async hold(plan: TrialPlan, edits: RepairedCause[]): Promise<Trial> {
    const { verifyRuns } = this.#inquiry.suite.settings.heal;
    const trial: Trial = { tests: new Map(), objections: new Map(), isComplete: false };
    let subjects = [...plan.failed, ...plan.bystanders, ...plan.guards];
    for (let run = 0; run < verifyRuns && subjects.length; run++) {
      if (!(await this.#run(plan, subjects, trial, run > 0))) return trial;
      if (trial.objections.size) break;
      if ([...trial.tests.values()].some(({ missedPatch }) => missedPatch) && this.#stage.switchToCopy())
        return this.hold(plan, edits);
      if (!(await this.#retryOnFreshServers(plan, subjects, trial))) return trial;
      if (trial.objections.size) break;
      const passing = plan.failed
        .flatMap(({ listed }) => trial.tests.get(listed.id) ?? [])
        .filter(({ passes }) => passes);
      if (!edits.every((cause) => passing.some((test) => usesEdit(test, cause)))) break;
      subjects = toRepeat(passing.filter(({ failure }) => !failure))
        .filter(({ passes }) => passes < verifyRuns)
        .map(({ subject }) => subject);
    }
    return { ...trial, isComplete: true };
  }

  /** A test that passed a moment ago may have tripped on what it left behind. A server that we started can forget it. */
  async #retryOnFreshServers(plan: TrialPlan, subjects: Subject[], trial: Trial): Promise<boolean> {
    const tripped = subjects.filter((subject) => {
      const { failure, passes = 0, touched = [] } = trial.tests.get(subject.listed.id) ?? {};
      if (!failure || plan.guards.includes(subject)) return false;
      if (plan.bystanders.includes(subject)) return touched.length > 0;
      return passes > 0 || this.#stories.of(subject.listed.id).passedProbe;
    });
    if (!tripped.length) return true;
    this.#runs.progress.info('A test that had passed failed, so it runs again on a restarted web server');
    await this.#runs.session.stopServers();
    return this.#run(plan, tripped, trial);
  }

  async #run(plan: TrialPlan, subjects: Subject[], trial: Trial, isRepeat = false): Promise<boolean> {
    const watcher = new Watcher(this.#inquiry, this.#stories, plan, this.#stage.root);
    const tests = withPredecessors(
      subjects.map(({ listed }) => listed),
      this.#inquiry.suite.listing.tests,
    );
    const reuseWorkers = isRepeat && this.#stage.hasWorkersFor(plan.causes, tests);
    const observer = reuseWorkers ? impatient(watcher.observer, trial) : watcher.observer;
    const result = await this.#stage.run('verify', plan.causes, { tests, observer, reuseWorkers });
    for (const [cause, reason] of watcher.objections) trial.objections.set(cause, reason);
    if (!result) return false;
    const ended = new Map(result.tests.map((test) => [test.id, test]));
    for (const subject of subjects) {
      const { id } = subject.listed;
      const [test, earlier, trace] = [ended.get(id), trial.tests.get(id), watcher.traces.get(id) ?? emptyTrace()];
      const failure = failureOf(subject, test, result.errors);
      const passages = trace.passages.filter(({ causes }) => causes.every((one) => this.#stage.hasLoaded(result, one)));
      const now: TestTrial = {
        ...trace,
        subject,
        failure,
        passages: failure && earlier ? earlier.passages : passages,
        touched: [...(earlier?.touched ?? []), ...trace.touched],
        passes: (earlier?.passes ?? 0) + Number(!failure),
        durationMs: test?.attempts.at(-1)?.durationMs ?? 0,
      };
      const route = routeOf(now);
      if (!earlier && !failure) now.passes += this.#passes.get(route) ?? 0;
      now.passes = Math.min(now.passes, this.#inquiry.suite.settings.heal.verifyRuns);
      this.#passes.set(route, failure ? 0 : now.passes);
      trial.tests.set(id, now);
    }
    return true;
  }
}
