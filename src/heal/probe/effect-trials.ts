// The judge's last word on a repaired action comes when the step has shown what it does.
import type { LivePage, Use } from '../../hook/protocol.ts';
import { effectChanged } from '../../identity/doubts/effect.ts';
import { contradiction, lostEffect } from '../../identity/effect.ts';
import type { EffectEvidence } from '../../identity/evidence.ts';
import { Hearing } from '../../identity/hearing.ts';
import { otherEffect } from '../../identity/vetoes/other-effect.ts';
import type { Reaction } from '../../runner/link.ts';
import { demote, groundsOf, isRepaired, withdraw, type OpenCause, type RepairedCause } from '../causes.ts';
import { askJudge, recallFor, type Inquiry } from '../evidence/inquiry.ts';
import { heldBack, TrialSteps, withObserved } from '../evidence/trial-steps.ts';
import type { LoggedStep } from '../recall/step-log.ts';
import type { Stories, TestVerdict } from '../story.ts';
import { isFavourable, refusalOf, type Refusal } from './propose.ts';

export interface Trial {
  use: Use;
  causes: RepairedCause[];
  effect: EffectEvidence | undefined;
  step: LoggedStep;
  onEvent: NonNullable<Reaction['onEvent']>;
}

const isRelabelled = ({ repair }: OpenCause): boolean => !!repair?.rules.some(({ id }) => id === 'no-effect');

/** Another effect is a fact against the app, unless the page has another new element that may be the right one. */
function refusalFor(causes: RepairedCause[], detail: string): Refusal {
  const evidence = causes.find(isRepaired)?.repair.heard?.evidence;
  const nominee = evidence ? `, ${evidence.view.describe(evidence.targets[0]!)},` : '';
  return {
    reason: `The closest thing${nominee} was refused: ${detail}.`,
    accuses: !evidence || !new Hearing(evidence).mayBeElsewhere,
    rules: [{ id: otherEffect.id, says: 'veto', detail }],
  };
}

export class EffectTrials {
  readonly #inquiry: Inquiry;
  readonly #stories: Stories;
  #steps: TrialSteps;
  #trials: Trial[] = [];
  readonly #refused = new Map<string, TestVerdict>();

  constructor(inquiry: Inquiry, stories: Stories) {
    this.#inquiry = inquiry;
    this.#stories = stories;
    this.#steps = new TrialSteps(inquiry);
  }

  /** Why this test must not go on: one of its clicks was refused. */
  refusalIn({ test }: Use): TestVerdict | undefined {
    return this.#refused.get(test.id);
  }

  /** How to watch a call that goes ahead, through the edits of `causes` if there are any. */
  async watch(use: Use, page: LivePage, causes: RepairedCause[]): Promise<Reaction> {
    if (use.kind !== 'action') {
      const isOnTrial = this.#trials.some((trial) => trial.use.test.id === use.test.id && trial.causes.length > 0);
      return isOnTrial ? { after: () => this.#steps.look(use, page) } : {};
    }
    // A relabelled control may only open the same "Are you sure?", and differ in what the next step sends.
    const relabelled = this.#trials.findLast(
      (trial) => trial.use.test.id === use.test.id && trial.causes.some(isRelabelled),
    );
    const tried = causes.length ? causes : (relabelled?.causes ?? []);
    const effect = recallFor(this.#inquiry, use, use.chain)?.effect;
    const onHeld = (request: string): void => this.#refuse(use, tried, refusalFor(tried, heldBack(request)));
    const { step, reaction } = await this.#steps.begin(use, page, tried.length ? { old: use, onHeld } : undefined);
    this.#trials.push({ use, causes, effect, step, onEvent: reaction.onEvent! });
    return reaction;
  }

  /** The latest action of this call's test. */
  lastOf({ test }: Use): Trial | undefined {
    return this.#trials.findLast(({ use }) => use.test.id === test.id);
  }

  /** Call it when the run has ended. */
  conclude(): void {
    for (const trial of this.#trials) this.#conclude(trial);
    this.#trials = [];
    this.#steps = new TrialSteps(this.#inquiry);
    this.#refused.clear();
  }

  #conclude({ use, causes, effect, step }: Trial): void {
    const tried = effect && { ...withObserved(effect, step), sequel: this.#sequelOf(use, effect) };
    const other = tried && contradiction(tried);
    if (other && causes.length) return this.#refuse(use, causes, refusalFor(causes, other));
    // Whatever step it is that no longer does what it did, the locators after it may be dead because of that.
    const changed = other ?? (tried && lostEffect(tried));
    const doubt = { id: effectChanged.id, says: 'doubt', detail: `at ${use.printed}, ${changed}` } as const;
    for (const cause of changed ? this.#stories.of(use.test.id).causes : [])
      if (cause.repair?.heard?.use !== use) demote(cause, doubt);
    for (const { repair } of causes.filter(isRepaired)) {
      if (repair.heard?.use !== use) continue;
      const judgement = tried && askJudge(use, { ...repair.heard.evidence, effect: tried });
      if (judgement && !isFavourable(judgement)) return this.#refuse(use, causes, refusalOf(judgement));
      if (judgement) Object.assign(repair, groundsOf(judgement, repair.healer));
      const gap = effect
        ? step.unguardedBy && `the page uses ${step.unguardedBy}`
        : 'nothing recalls what the step sends';
      if (gap) repair.caveat = `The trial of this step could not be guarded: ${gap}.`;
    }
  }

  /** Memory hands out one object for each recorded step, so the trial of that step holds the very same. */
  #sequelOf({ test }: Use, { sequel }: EffectEvidence): EffectEvidence['sequel'] {
    if (!sequel) return undefined;
    const next = this.#trials.find(
      ({ use, effect }) => use.test.id === test.id && effect?.recalled === sequel.recalled,
    );
    return { ...sequel, observed: next?.step.effect };
  }

  #refuse(use: Use, causes: RepairedCause[], { reason, rules, accuses }: Refusal): void {
    if (this.#refused.has(use.test.id)) return;
    const verdict: TestVerdict = { kind: accuses ? 'app-bug' : 'no-fix', evidence: `${use.printed}: ${reason}` };
    const story = this.#stories.conclude(use.test.id, verdict);
    for (const cause of causes) {
      withdraw(cause, { reason, rules });
      story.refusedAt.add(cause);
    }
    this.#refused.set(use.test.id, verdict);
  }
}
