// The moments in a test at which the way to an element, or to an action's effect, may have changed.
import type { LivePage, Use } from '../../hook/protocol.ts';
import { MAX_ADDED_STEPS } from '../../integrity/added-steps.ts';
import type { Reaction } from '../../runner/link.ts';
import { calm } from '../repairs/step/scene.ts';
import type { StepSearch } from '../repairs/step/search.ts';
import type { Stepped } from '../repairs/step/trail.ts';
import type { Stories } from '../story.ts';
import type { Suite } from '../suite.ts';
import type { Trial } from './effect-trials.ts';

const WAITS_FOR_THE_PAGE = /toHave(URL|Title)|waitFor(URL|Response|Request|Event|Navigation)/;
const PLAIN_CHECK = /expect\((received|value)\)/;

/** Ends the test with the refusal's verdict. */
type Stop = (refused: Extract<Stepped, { refusal: unknown }>) => Reaction;

export class Interactions {
  readonly #suite: Suite;
  readonly #stories: Stories;
  readonly #steps: StepSearch;
  readonly #stop: Stop;

  constructor(suite: Suite, stories: Stories, steps: StepSearch, stop: Stop) {
    this.#suite = suite;
    this.#stories = stories;
    this.#steps = steps;
    this.#stop = stop;
  }

  /** How the call goes on. */
  take(stepped: Stepped): Reaction {
    return 'refusal' in stepped ? this.#stop(stepped) : { substitute: stepped.chain, ...stepped.reaction };
  }

  /** The failed run did not come this far, or failed on a plain value that this call may have read. */
  mayBeBlamed({ test, kind }: Use): boolean {
    const { error = '', blockedBy } = this.#suite.subjects.get(test.id)?.reported ?? {};
    const isRead = kind === 'read' || kind === 'query';
    return this.#stories.of(test.id).causes.size > 0 || !!blockedBy || (isRead && PLAIN_CHECK.test(error));
  }

  /** How the test stops, if the action before this call brought up a dialog that cannot be answered. */
  async beforeCall(use: Use, page: LivePage, isBlamed: boolean): Promise<Reaction | undefined> {
    const { dialogs } = this.#steps;
    // A dead locator and a blocked click get their own wait.
    if (isBlamed && use.kind !== 'action' && dialogs.mayBeAsked(use)) await calm(page);
    const stepped = await dialogs.confirm(use, page, isBlamed || this.mayBeBlamed(use));
    return stepped && 'refusal' in stepped ? this.#stop(stepped) : undefined;
  }

  /** With a reaction that does not fail, a dialog has gone and the locator deserves another look. */
  async atDeadLocator(use: Use, page: LivePage): Promise<Reaction | undefined> {
    const { dialogs } = this.#steps;
    const stepped =
      (await dialogs.confirm(use, page, true)) ??
      (this.#hasRoom(use) ? await dialogs.dismissModal(use, page) : undefined);
    return stepped && this.take(stepped);
  }

  /** The call has its match, by `reaction` if there is one. That may still be hidden or covered. */
  async atMatch(use: Use, page: LivePage, isBlamed: boolean, reaction: Reaction = {}): Promise<Reaction> {
    const isOver = reaction.fail || reaction.sabotage || this.#stories.of(use.test.id).dead.has(use.printed);
    if (isOver || !this.#hasRoom(use)) return reaction;
    const chain = reaction.substitute ?? use.chain;
    const mayBeStuck = isBlamed || this.mayBeBlamed(use);
    const stepped =
      (await this.#steps.dialogs.dismissBeforeTyping(use, page, chain)) ??
      (mayBeStuck ? await this.#steps.clearTheWay(use, page, chain, isBlamed) : undefined);
    return stepped ? this.atMatch(use, page, isBlamed, this.take(stepped)) : reaction;
  }

  /** A wait for an address, a response or a download does not pass through the hook, so the next call may never come. */
  async aroundAction(trial: Trial, page: LivePage, reaction: Reaction): Promise<Reaction> {
    const { use } = trial;
    const { dialogs, trails } = this.#steps;
    await trails.follow(trial, page, reaction.substitute ?? use.chain);
    const answer = async (): Promise<Stepped | undefined> => {
      const { error = '' } = this.#suite.subjects.get(use.test.id)?.reported ?? {};
      if (WAITS_FOR_THE_PAGE.test(error)) await calm(page, () => !dialogs.awaitsEffect(use));
      return dialogs.confirm(use, page, false);
    };
    const after: Reaction['after'] = async (result) => {
      await reaction.after?.(result);
      // The action may have closed its page.
      const stepped = result.succeeded && dialogs.awaitsEffect(use) ? await answer().catch(() => undefined) : undefined;
      if (stepped && 'refusal' in stepped) throw new Error(this.#stop(stepped).fail);
    };
    return { ...reaction, after };
  }

  #hasRoom(use: Use): boolean {
    return this.#steps.trails.causesAt(use).length < MAX_ADDED_STEPS;
  }
}
