// Proves fix.patch alone, then with review.patch on top. Whenever an edit drops out, what is left is proven again.
import { plural } from '../../text/markdown.ts';
import { spellingOf, withdraw, type CauseBook, type Repair, type RepairedCause } from '../causes.ts';
import type { Inquiry } from '../evidence/inquiry.ts';
import { mayBeHigh, setProposalSignals, setSignal, setWitnessSignals } from '../grade.ts';
import type { Ledger } from '../ledger.ts';
import type { Runs } from '../runs.ts';
import { verdictOnDoubtfulRead, type Stories, type TestVerdict } from '../story.ts';
import type { Subject } from '../suite.ts';
import { challengeEdits } from './challenge.ts';
import { mayWitness, planTrial, type TrialPlan } from './plan.ts';
import { Proofs, type Healed, type PatchName } from './proofs.ts';
import { Stage } from './stage.ts';
import { Trials, usesEdit, type TestTrial, type Trial } from './trial.ts';

const NOT_PROVEN_ALONE = {
  name: 'witness',
  met: false,
  detail: 'The budget ran out before it was proven without the edits that need review.',
} as const;

export class Verifier {
  readonly #inquiry: Inquiry;
  readonly #book: CauseBook;
  readonly #runs: Runs;
  readonly #stories: Stories;
  readonly #healable: Subject[];
  readonly #stage: Stage;
  readonly #trials: Trials;
  readonly #proofs: Proofs;
  /** The repairs as the last verification left them. */
  #verified = new Set<Repair>();
  #healed: Healed = new Map();
  #wasCutShort = false;

  constructor(inquiry: Inquiry, { causes, stories }: Ledger, runs: Runs, healable: Subject[]) {
    this.#inquiry = inquiry;
    this.#book = causes;
    this.#runs = runs;
    this.#stories = stories;
    this.#healable = healable;
    this.#stage = new Stage(inquiry.suite, runs);
    this.#trials = new Trials(inquiry, runs, stories, this.#stage);
    this.#proofs = new Proofs(causes, stories);
  }

  /** Whether a repair has come or gone since the last verification. */
  get isOutOfDate(): boolean {
    const { repaired } = this.#book;
    return repaired.length !== this.#verified.size || repaired.some(({ repair }) => !this.#verified.has(repair));
  }

  async verify(): Promise<void> {
    const book = this.#book;
    const fixes = (): RepairedCause[] => book.repaired.filter(mayBeHigh);
    const doubtful = (): RepairedCause[] => book.repaired.filter((cause) => !mayBeHigh(cause));
    for (const cause of book.repaired) if (!this.#verified.has(cause.repair)) cause.signals.clear();
    for (let proven = Infinity; fixes().length < proven;) {
      this.#startAfresh();
      while (!(await this.#prove('fix', fixes(), [])));
      // A test that only review.patch lets through can still show an edit of fix.patch to be unsafe.
      proven = fixes().length;
      while (!this.#wasCutShort && !(await this.#prove('review', doubtful(), fixes())));
      if (this.#wasCutShort) break;
    }
    this.#verified = new Set(book.repaired.map(({ repair }) => repair));
  }

  /** Leaves causes and stories with what was proven, and nothing else. */
  close(): void {
    const isSpent = this.#wasCutShort || this.#runs.refused > 0;
    this.#proofs.settle(this.#wasCutShort);
    for (const cause of isSpent ? this.#book.repaired.filter(({ witnessIds }) => !witnessIds.size) : []) {
      const reason = `${cause.repair.reason} It may now be ${spellingOf(cause).written}, but the proof was ${this.#runs.notRun}.`;
      cause.refusal = { reason, rules: cause.repair.rules };
    }
    this.#stage.close();
  }

  #startAfresh(): void {
    for (const cause of this.#book.repaired) {
      for (const name of ['witness', 'repeatable'] as const) cause.signals.delete(name);
      cause.witnessIds.clear();
      setProposalSignals(cause, this.#inquiry.suite.source);
    }
    this.#healed = new Map();
    this.#stories.forgetHealing();
  }

  /** False when the set of edits changed, and must be proven again. */
  async #prove(patch: PatchName, edits: RepairedCause[], proven: RepairedCause[]): Promise<boolean> {
    for (const cause of edits) cause.witnessIds.clear();
    if (!edits.length) return this.#accept(new Map());
    const plan = planTrial(this.#inquiry, this.#stories, this.#healable, { edits, proven });
    const hopeless = edits.filter(
      (cause) => !plan.failed.some(({ listed }) => mayWitness(this.#stories.of(listed.id), cause)),
    );
    if (hopeless.length) return this.#dropUnwitnessed(patch, hopeless);
    if (this.#runs.budget.exhausted('runs')) return this.#cutShort();

    const count = plan.failed.length + plan.bystanders.length + plan.guards.length;
    this.#runs.progress.enter('verify');
    this.#runs.progress.step(`Proving ${plural(edits.length, 'edit')} of ${patch}.patch on ${plural(count, 'test')}`);
    const trial = await this.#trials.hold(plan, edits);
    this.#wasCutShort ||= !trial.isComplete;
    if (this.#withdrawObjected(trial, plan)) return false;
    this.#noteFailures(trial, plan);
    const passing = plan.failed
      .flatMap(({ listed }) => trial.tests.get(listed.id) ?? [])
      .filter(({ passes }) => passes);
    const witnesses = (cause: RepairedCause): TestTrial[] => passing.filter((test) => usesEdit(test, cause));
    const unwitnessed = edits.filter((cause) => !witnesses(cause).length);
    if (unwitnessed.length) return trial.isComplete ? this.#dropUnwitnessed(patch, unwitnessed) : this.#cutShort();

    // Another use of an edit may have raised a doubt.
    for (const cause of plan.causes)
      if (cause.repair.doubts?.length) setProposalSignals(cause, this.#inquiry.suite.source);
    for (const cause of edits) this.#gradeWitnesses(cause, witnesses(cause), trial);
    if (patch === 'review') return this.#accept(this.#healedAmong(passing, 'review'));
    const steady = passing.filter(({ failure }) => !failure);
    const repeated = steady.filter(({ passes }) => passes >= this.#inquiry.suite.settings.heal.verifyRuns);
    if (edits.every(mayBeHigh)) await this.#challenge(edits, repeated, trial);
    if (edits.every(mayBeHigh)) return this.#accept(this.#healedAmong(steady, 'fix'));
    // Should no run be left to prove a smaller fix.patch, all of this goes to review, as it was run.
    this.#proofs.keep(this.#healedAmong(passing, 'review'), NOT_PROVEN_ALONE);
    for (const cause of edits) cause.witnessIds.clear();
    return false;
  }

  /** A run that never started must not read like one that failed. */
  #gradeWitnesses(cause: RepairedCause, witnesses: TestTrial[], { isComplete }: Trial): void {
    const { verifyRuns } = this.#inquiry.suite.settings.heal;
    const wasDoubted = cause.signals.get('repeatable')?.met === false;
    setWitnessSignals(cause, witnesses, verifyRuns);
    const passes = Math.max(...witnesses.map((test) => test.passes));
    if (isComplete || wasDoubted || passes >= verifyRuns || witnesses.some(({ failure }) => failure)) return;
    setSignal(cause, 'repeatable', false, `Run ${passes + 1} of ${verifyRuns} was ${this.#runs.notRun}.`);
  }

  async #challenge(edits: RepairedCause[], witnesses: TestTrial[], { tests }: Trial): Promise<void> {
    const { progress } = this.#runs;
    const refusedBefore = this.#runs.refused;
    progress.enter('can-fail');
    await challengeEdits(this.#inquiry.suite, progress, this.#stage, edits, { witnesses, all: [...tests.values()] });
    if (this.#runs.refused === refusedBefore) return;
    for (const cause of edits.filter(({ signals }) => !signals.get('can-fail')?.met))
      setSignal(cause, 'can-fail', false, `The check that the test can still fail there was ${this.#runs.notRun}.`);
  }

  #accept(healed: Healed): true {
    this.#healed = new Map([...healed, ...this.#healed]);
    this.#proofs.credit(this.#healed);
    this.#proofs.keep(this.#healed);
    return true;
  }

  #cutShort(): true {
    this.#runs.noteSpentBudget('runs');
    return (this.#wasCutShort = true);
  }

  #healedAmong(passing: TestTrial[], patch: PatchName): Healed {
    const mended = passing.filter(({ passages, subject }) => passages.length > 0 || subject.reported.blockedBy);
    return new Map(
      mended.map(({ subject, passages }) => [
        subject.listed.id,
        { patch, causes: passages.flatMap(({ causes }) => causes) },
      ]),
    );
  }

  /** Withdraws the edits that lead a test astray, or that break a passing one. True if there were any. */
  #withdrawObjected({ objections, tests }: Trial, { causes, failed, bystanders }: TrialPlan): boolean {
    const object = (objected: RepairedCause[], reason: string): void => {
      for (const cause of objected) if (!objections.has(cause)) objections.set(cause, { reason });
    };
    for (const { listed } of bystanders) {
      const { failure, touched = [] } = tests.get(listed.id) ?? {};
      if (failure) object(touched, `The edit breaks "${listed.titlePath.at(-1)}", which passed: ${failure.evidence}`);
    }
    for (const { listed } of failed) {
      const test = tests.get(listed.id);
      const { refusedAt } = this.#stories.of(listed.id);
      object(
        causes.filter((cause) => test?.passes && refusedAt.has(cause) && !test.touched.includes(cause)),
        `The edit would let "${listed.titlePath.at(-1)}" pass, and nothing showed that it finds the right element there.`,
      );
    }
    for (const [cause, refusal] of objections) withdraw(cause, refusal);
    return objections.size > 0;
  }

  #noteFailures({ tests }: Trial, { failed }: TrialPlan): void {
    for (const { listed, reported } of failed) {
      const test = tests.get(listed.id);
      const story = this.#stories.of(listed.id);
      if (!test) continue;
      const conclude = (verdict: TestVerdict): unknown => this.#stories.conclude(listed.id, verdict);
      const { failure, passes, passages, hasNewBreak, touched } = test;
      // It fails as it did, and only the probe can say why.
      if (failure && !story.isProbed && !touched.length && !reported.blockedBy) continue;
      if (passes && failure) {
        conclude({ kind: 'flaky', evidence: `With the edit it passed, then failed. ${failure.evidence}` });
      } else if (passes && !passages.length && !reported.blockedBy) {
        conclude({ kind: 'flaky', evidence: 'It passed when it was run again, and used no edit.' });
      } else if (failure && (story.isProbed || !(hasNewBreak || failure.category === 'not-run'))) {
        conclude(
          verdictOnDoubtfulRead(test.lastLookedThrough ?? [], failure.evidence) ?? {
            kind: failure.category === 'assertion-mismatch' ? 'fails-later' : 'unproven',
            evidence: `With the edit in place it fails. ${failure.evidence}`,
            nextStep: failure.nextStep,
          },
        );
      }
    }
  }

  /** An edit of fix.patch may still find its witness among the tests that also need an edit of review.patch. */
  #dropUnwitnessed(patch: PatchName, causes: RepairedCause[]): false {
    for (const cause of causes) {
      if (patch === 'fix') {
        setSignal(cause, 'witness', false, 'Its test passes only together with an edit that needs review.');
      } else {
        const reason = `${cause.repair.reason} But no test that failed there passes with the edit, so it is not proven.`;
        Object.assign(cause, { repair: undefined, refusal: { reason, rules: cause.repair.rules } });
        cause.signals.clear();
        setSignal(cause, 'witness', false, 'No test that failed on the old locator passes with the new one.');
      }
    }
    return false;
  }
}
