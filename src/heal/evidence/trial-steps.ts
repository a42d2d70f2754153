// A trial click does no harm: where the step's effect was recorded, any other write is held back in the browser.
import type { LivePage, Use } from '../../hook/protocol.ts';
import { unexpectedWrite } from '../../identity/effect.ts';
import type { EffectEvidence } from '../../identity/evidence.ts';
import type { RequestShape } from '../../observed/effect.ts';
import type { Reaction } from '../../runner/link.ts';
import { StepLog, type LoggedStep } from '../recall/step-log.ts';
import { recallFor, type Inquiry } from './inquiry.ts';

export interface Guard {
  /** The call as the test made it when it passed. Where nothing recalls what that sent, nothing is held back. */
  old: Use;
  /** Set for a click that is added beside that call. Each of its writes is held back, and these without a word. */
  sendsOnly?: (request: string) => boolean;
  /** Called with the request, as `DELETE /api/contracts/:id`, before it would have left. */
  onHeld(request: string): void;
}

const NO_EFFECT = { recalled: { requests: [], appeared: [] }, isShared: false };

export const heldBack = (request: string): string =>
  `it led to ${request}, which the step did not send. Restitch held that back`;

/** The recalled effect, beside what the step has done so far. */
export const withObserved = (effect: EffectEvidence, { effect: observed, background }: LoggedStep): EffectEvidence => ({
  ...effect,
  observed,
  background: [...effect.background, ...background],
});

/** Follows the steps of the tests in one run. */
export class TrialSteps {
  readonly #inquiry: Inquiry;
  readonly #logs = new Map<string, StepLog>();

  constructor(inquiry: Inquiry) {
    this.#inquiry = inquiry;
  }

  /** Call it just before each action. With a guard, the action is a trial. */
  async begin(use: Use, page: LivePage, guard?: Guard): Promise<{ step: LoggedStep; reaction: Reaction }> {
    const recalled = guard && recallFor(this.#inquiry, guard.old, guard.old.chain)?.effect;
    const effect = guard?.sendsOnly ? { ...NO_EFFECT, background: recalled?.background ?? [] } : recalled;
    const holds = (request: RequestShape, step: LoggedStep): boolean => {
      const write = unexpectedWrite(withObserved(effect!, step), request);
      if (write && !guard!.sendsOnly?.(write)) guard!.onHeld(write);
      return write !== undefined;
    };
    const { step, reaction } = this.#logOf(use).begin(use, await page.signs(true), effect && holds);
    if (!guard?.sendsOnly) return { step, reaction };
    return { step, reaction: { ...reaction, onEvent: (event) => reaction.onEvent!(event) && 'quietly' } };
  }

  look(use: Use, page: LivePage): Promise<void> {
    return this.#logOf(use).look(page);
  }

  #logOf({ test }: Use): StepLog {
    if (!this.#logs.has(test.id)) this.#logs.set(test.id, new StepLog(this.#inquiry.names.isConstant));
    return this.#logs.get(test.id)!;
  }
}
