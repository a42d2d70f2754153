// What the probe, the verifier and the report ask of a repair, whatever its kind.
import type { LivePage, Use } from '../../hook/protocol.ts';
import type { Challenge } from '../../proof/can-fail.ts';
import type { Cause } from '../../report/heal-report.ts';
import type { OpenCause, RepairedCause } from '../causes.ts';
import type { Inquiry } from '../evidence/inquiry.ts';
import type { Guard } from '../evidence/trial-steps.ts';
import type { Stories } from '../story.ts';

export type Objection = NonNullable<OpenCause['refusal']>;

/** A call that worked thanks to edits. */
export interface Passage {
  chain: string;
  kind: Use['kind'];
  causes: RepairedCause[];
}

/** A call of a patched test that goes through edits. */
export interface Meeting {
  causes: RepairedCause[];
  /** What an action may send. */
  guard: Omit<Guard, 'onHeld'>;
  /** A passage, an objection, or nothing when the edits make no difference here. `isThere`: the locator has a match. */
  inspect(isThere: boolean): Promise<Passage | Objection | undefined>;
}

/** Follows the repairs of one kind through one run of the patched files. */
export interface Replay {
  /** Is told of every call, in order. */
  meet(use: Use, page: LivePage): Promise<Meeting | undefined>;
}

export interface PatchedRun {
  inquiry: Inquiry;
  stories: Stories;
  /** Every edit that is in place, of any kind. */
  causes: RepairedCause[];
  /** The repository, or the copy of it that runs. */
  root: string;
}

export interface RepairKind {
  /** One change of the app can need it at many places, which then are one cause. */
  unites: boolean;
  /** How to read it: as the evidence of a healed test, as what a reviewer must agree to, and as what a witness showed. */
  words: { told(cause: Cause): string; toReview: string; witnessed: string };
  /** What the report says of it besides its edits. */
  record(cause: RepairedCause): Pick<Cause, 'steps'>;
  /** `own` are the causes of this kind. */
  replay(own: RepairedCause[], run: PatchedRun): Replay;
  /** How to spoil a call that goes through it, where skipping or disturbing the call would show nothing. */
  spoil(cause: RepairedCause, passage: Passage): Challenge['spoil'];
}
