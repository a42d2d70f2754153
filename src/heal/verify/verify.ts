// Proves fix.patch alone, then with review.patch on top. Whenever an edit drops out, what is left is proven again.
import { plural } from '../../report/markdown.ts';
import { spellingOf, translate, withdraw, type RepairedCause } from '../causes.ts';
import { noteSpentBudget, type HealContext, type Subject } from '../context.ts';
import { mayBeHigh, setProposalSignals, setSignal } from '../grade.ts';
import { nameOf } from '../recall/recall.ts';
import type { Stories } from '../story.ts';
import { fillTemplate } from '../template.ts';
import { challengeEdits } from './challenge.ts';
import type { TestTrial, Trial, TrialPlan, Trials } from './trial.ts';

const usesEdit = ({ passages }: TestTrial, cause: RepairedCause): boolean =>
  passages.some(({ causes }) => causes.includes(cause));

export class Verifier {
  /** Tests that were not probed, and met a break that the others did not show. */
  readonly unexplored = new Set<Subject>();
  readonly #context: HealContext;
  readonly #stories: Stories;
  readonly #trials: Trials;
  readonly #failed: Subject[];

  constructor(context: HealContext, stories: Stories, trials: Trials, failed: Subject[]) {
    this.#context = context;
    this.#stories = stories;
    this.#trials = trials;
    this.#failed = failed;
  }

  async verify(): Promise<void> {
    const { causes: book } = this.#context;
    for (const cause of book.repaired) {
      for (const name of ['witness', 'repeatable'] as const) cause.signals.delete(name);
      cause.witnessIds.clear();
      setProposalSignals(cause);
    }
    for (const { listed } of this.#failed) this.#stories.of(listed.id).healedBy = undefined;
    while (!(await this.#prove('fix', book.repaired.filter(mayBeHigh), [])));
    if (this.#context.budget.exhausted('runs') && book.repaired.some(({ witnessIds }) => witnessIds.size))
      return this.#giveUp();
    const proven = (): RepairedCause[] =>
      book.repaired.filter((cause) => mayBeHigh(cause) && cause.witnessIds.size > 0);
    const fixes = proven().length;
    while (
      !(await this.#prove(
        'review',
        book.repaired.filter((cause) => !mayBeHigh(cause)),
        proven(),
      ))
    );
    // A test that only review.patch lets through has shown an edit of fix.patch to be unsafe.
    if (proven().length < fixes) await this.verify();
  }

  #giveUp(): void {
    if (this.#context.causes.repaired.some(({ witnessIds }) => !witnessIds.size))
      noteSpentBudget(this.#context, 'runs');
  }

  /** False when the set of edits changed, and must be proven again. */
  async #prove(patch: 'fix' | 'review', edits: RepairedCause[], proven: RepairedCause[]): Promise<boolean> {
    const plan = this.#plan(edits, proven);
    for (const cause of edits) cause.witnessIds.clear();
    if (!edits.length) return true;
    const isHopeless = (cause: RepairedCause): boolean =>
      !plan.failed.some(({ listed }) => !this.#stories.of(listed.id).isProbed || this.#mayWitness(listed.id, cause));
    const hopeless = edits.filter(isHopeless);
    if (hopeless.length) return this.#dropUnwitnessed(patch, hopeless);

    this.#context.progress.step(
      `Proving ${plural(edits.length, 'edit')} of ${patch}.patch on ${plural(plan.failed.length + plan.bystanders.length, 'test')}`,
    );
    const trial = await this.#trials.hold(plan);
    if (!this.#acceptObjections(trial, plan)) return false;
    const passing = [...trial.tests.values()].filter((test) => test.passes > 0 && plan.failed.includes(test.subject));
    const witnesses = (cause: RepairedCause): TestTrial[] => passing.filter((test) => usesEdit(test, cause));
    this.#noteFailures(trial, plan);
    const unwitnessed = edits.filter((cause) => !witnesses(cause).length);
    if (unwitnessed.length && trial.isComplete) return this.#dropUnwitnessed(patch, unwitnessed);

    for (const cause of edits) this.#grade(cause, witnesses(cause));
    if (patch === 'fix') {
      const steady = passing.filter(({ failure }) => !failure);
      if (edits.every(mayBeHigh)) await challengeEdits(this.#context, this.#trials.stage, edits, steady);
      // With no run left, nothing could prove a smaller fix.patch: all of it goes to review, as it was run.
      const canGoOn = !this.#context.budget.exhausted('runs');
      if (!edits.every(mayBeHigh) && canGoOn) return false;
      if (!edits.every(mayBeHigh)) {
        for (const cause of edits.filter(mayBeHigh))
          setSignal(
            cause,
            'witness',
            false,
            'The budget ran out before it was proven without the edits that need review.',
          );
        this.#credit(passing, 'review');
        return true;
      }
    }
    this.#credit(passing, patch);
    return true;
  }

  #credit(passing: TestTrial[], patch: 'fix' | 'review'): void {
    for (const { subject, passages } of passing) {
      const story = this.#stories.of(subject.listed.id);
      for (const cause of passages.flatMap(({ causes }) => causes)) {
        story.causes.add(cause);
        cause.testIds.add(subject.listed.id);
      }
      if (passages.length || subject.reported.blockedBy) story.healedBy ??= patch;
      else story.verdict ??= { kind: 'flaky', evidence: 'It passed when it was run again, and used no edit.' };
    }
  }

  #mayWitness(testId: string, cause: RepairedCause): boolean {
    const { passedProbe, causes, suspects } = this.#stories.of(testId);
    return (
      (passedProbe && causes.has(cause)) ||
      suspects.some((chain) => translate(chain, [cause], 'to-new').causes.length > 0) ||
      (causes.has(cause) && suspects.length > 0)
    );
  }

  #plan(edits: RepairedCause[], proven: RepairedCause[]): TrialPlan {
    const causes = [...proven, ...edits];
    const failed = this.#failed.filter(({ listed }) => {
      const story = this.#stories.of(listed.id);
      if (story.healedBy) return false;
      if (!story.isProbed) return true;
      // An edit must not carry a test past the place where it was refused.
      if (edits.some((cause) => story.refusedAt.has(cause))) return true;
      const hasAllItNeeds = [...story.causes].every((cause) => causes.includes(cause as RepairedCause));
      const metEdit = story.suspects.some((chain) => translate(chain, edits, 'to-new').causes.length > 0);
      const isWaiting = this.#context.subjects.get(listed.id)?.reported.blockedBy !== undefined;
      return hasAllItNeeds && ((story.passedProbe && (story.causes.size > 0 || isWaiting)) || metEdit);
    });
    return { causes, failed, bystanders: this.#bystanders(edits) };
  }

  /** A sample of the passing tests that an edit can reach. */
  #bystanders(edits: RepairedCause[]): Subject[] {
    const { subjects, source, memory, settings } = this.#context;
    const reaches = (subject: Subject, cause: RepairedCause): boolean => {
      if (!spellingOf(cause).edits.some(({ file }) => source.importClosure(subject.file).has(file))) return false;
      const isConstant = cause.repair.from.every(({ values }) =>
        values.every(([, value]) => 'fixed' in value || ('parts' in value && value.parts.length === 1)),
      );
      const recorded = isConstant
        ? memory.usesLink(nameOf(subject), fillTemplate(cause.repair.from, new Map())[0]!)
        : undefined;
      return recorded ?? true;
    };
    const candidates = [...subjects.values()].filter(({ reported }) => reported.category === 'passed');
    const byCause = edits.map((cause) =>
      candidates.filter((subject) => reaches(subject, cause)).slice(0, settings.heal.passingSample),
    );
    const inTurn = Array.from({ length: settings.heal.passingSample }, (_, index) =>
      byCause.flatMap((tests) => tests[index] ?? []),
    );
    return [...new Set(inTurn.flat())].slice(0, settings.heal.passingSample);
  }

  /** Withdraws the edits that lead a test astray, or that break a passing one. False if there were any. */
  #acceptObjections({ objections, tests }: Trial, { bystanders }: TrialPlan): boolean {
    for (const { listed } of bystanders) {
      const { failure, touched = [] } = tests.get(listed.id) ?? {};
      for (const cause of failure ? touched : []) {
        if (!objections.has(cause))
          objections.set(cause, `The edit breaks "${listed.titlePath.at(-1)}", which passed: ${failure?.evidence}`);
      }
    }
    for (const [cause, reason] of objections) withdraw(cause, reason);
    return objections.size === 0;
  }

  #noteFailures({ tests }: Trial, { failed }: TrialPlan): void {
    for (const subject of failed) {
      const { failure, hasNewBreak, passes } = tests.get(subject.listed.id) ?? {};
      const story = this.#stories.of(subject.listed.id);
      if (!failure || passes) continue;
      if (!story.isProbed && (hasNewBreak || failure.category === 'not-run')) this.unexplored.add(subject);
      else
        story.verdict ??= {
          kind: failure.category === 'assertion-mismatch' ? 'fails-later' : 'unproven',
          evidence: `With the edit in place it fails. ${failure.evidence}`,
          nextStep: failure.nextStep,
        };
    }
  }

  /** An edit of fix.patch may still find its witness among the tests that also need an edit of review.patch. */
  #dropUnwitnessed(patch: 'fix' | 'review', causes: RepairedCause[]): false {
    for (const cause of causes) {
      if (patch === 'fix')
        setSignal(cause, 'witness', false, 'Its test passes only together with an edit that needs review.');
      else
        cause.refusal = `${cause.repair.reason} But no test that failed there passes with the edit, so it is not proven.`;
      if (patch === 'review') Object.assign(cause, { repair: undefined });
    }
    return false;
  }

  #grade(cause: RepairedCause, witnesses: TestTrial[]): void {
    const { verifyRuns } = this.#context.settings.heal;
    const best = witnesses.toSorted((a, b) => b.passes - a.passes)[0];
    if (!best) return setSignal(cause, 'witness', false, 'The budget ran out before the edit was proven.');
    for (const { subject } of witnesses) cause.witnessIds.add(subject.listed.id);
    const title = `"${best.subject.listed.titlePath.at(-1)}"`;
    if (!cause.signals.has('witness'))
      setSignal(
        cause,
        'witness',
        true,
        `${title} failed on the old locator and passes with the new one, while the old one still has no match.`,
      );
    const detail = best.failure
      ? `Not repeatable: ${title} passed, then failed. ${best.failure.evidence}`
      : `${title} passed ${best.passes} of ${verifyRuns} runs.`;
    setSignal(cause, 'repeatable', best.passes >= verifyRuns, detail);
  }
}
