import type { HealContext } from '../context.ts';
import type { Break } from '../probe/find-break.ts';
import { propose, type Proposal } from '../probe/propose.ts';
import type { Grounds, Refusal } from '../probe/search.ts';
import { judgePick } from './judge.ts';
import { lookUp, type Pointer } from './pointer.ts';

export type Finding = { proposal: Proposal; grounds: Grounds } | { refusal: Refusal };

/** The one way from Claude's pointer to an edit, for a test run and for its answer alike. It clicks nothing. */
export class Examiner {
  /** Once a pick is vetoed the search is over: the runner-up is never promoted. */
  veto: Refusal | undefined;
  readonly notes: string[] = [];
  readonly #context: HealContext;
  readonly #broken: Break;

  constructor(context: HealContext, broken: Break) {
    this.#context = context;
    this.#broken = broken;
  }

  async examine(pointer: Pointer): Promise<Finding> {
    if (this.veto) return { refusal: this.veto };
    const judgement = judgePick(this.#broken, await lookUp(this.#broken, pointer));
    const { status, reason } = judgement;
    if (status === 'vetoed') this.veto = { isVeto: true, reason };
    if (status !== 'found') return { refusal: this.veto ?? { isVeto: false, reason } };
    const proposal = await propose(this.#context, this.#broken, judgement.targets, (note) => this.notes.push(note));
    return typeof proposal === 'string'
      ? { refusal: { isVeto: false, reason: `${reason} No edit was made: ${proposal}` } }
      : { proposal, grounds: { healer: 'model', strength: judgement.strength, reason, toolCalls: 0 } };
  }
}
