// What has been proven at each point of a heal. Only one of these is ever reported, so a run that is cut short loses
// nothing, and a proof never outlives an edit that it rested on.
import type { Signal } from '../../report/heal-report.ts';
import type { CauseBook, OpenCause, Repair } from '../causes.ts';
import type { Stories, Story } from '../story.ts';

export type PatchName = NonNullable<Story['healedBy']>;

/** By test id: the patch with which the test passes, and the edits that it went through. */
export type Healed = Map<string, { patch: PatchName; causes: OpenCause[] }>;

interface Proof {
  edits: Map<OpenCause, { repair: Repair | undefined; signals: OpenCause['signals']; witnessIds: Set<string> }>;
  healed: Healed;
}

const stands = ({ edits }: Proof): boolean => [...edits].every(([cause, { repair }]) => cause.repair === repair);

const DOUBTED_SINCE: Signal = {
  name: 'witness',
  met: false,
  detail: 'A doubt was raised about an edit that it was proven with, and no run was left to prove it again.',
};

/** A doubt that came after a proof sends all of it to review, as it was run. */
function underLaterDoubts(proof: Proof): Proof {
  const isSure = (signals: OpenCause['signals']): boolean => [...signals.values()].every(({ met }) => met);
  const sure = [...proof.edits.values()].filter(({ signals }) => isSure(signals));
  if (!sure.some(({ repair }) => repair?.doubts?.length)) return proof;
  for (const { signals } of sure) signals.set(DOUBTED_SINCE.name, DOUBTED_SINCE);
  return { ...proof, healed: new Map([...proof.healed].map(([id, { causes }]) => [id, { patch: 'review', causes }])) };
}

function isBetter(a: Proof, b: Proof): boolean {
  const fixed = ({ healed }: Proof): number => [...healed.values()].filter(({ patch }) => patch === 'fix').length;
  return (fixed(a) - fixed(b) || a.healed.size - b.healed.size) > 0;
}

export class Proofs {
  readonly #book: CauseBook;
  readonly #stories: Stories;
  readonly #kept: Proof[] = [];

  constructor(book: CauseBook, stories: Stories) {
    this.#book = book;
    this.#stories = stories;
  }

  /** Keeps the edits that have a witness now. `reservation` is added to the signals of each. */
  keep(healed: Healed, reservation?: Signal): void {
    const witnessed = this.#book.repaired.filter(({ witnessIds }) => witnessIds.size > 0);
    const edits = witnessed.map((cause) => {
      const signals = new Map(cause.signals);
      if (reservation && [...signals.values()].every(({ met }) => met)) signals.set(reservation.name, reservation);
      return [cause, { repair: cause.repair, signals, witnessIds: new Set(cause.witnessIds) }] as const;
    });
    this.#kept.push({ edits: new Map(edits), healed: new Map(healed) });
  }

  /** Puts the latest proof in force or, when the work was cut short, the best one. */
  settle(wasCutShort: boolean): void {
    const candidates = (wasCutShort ? this.#kept : this.#kept.slice(-1)).filter(stands).map(underLaterDoubts);
    const proof = candidates.reduceRight<Proof | undefined>(
      (best, one) => (!best || isBetter(one, best) ? one : best),
      undefined,
    );
    for (const cause of this.#book.all) Object.assign(cause, { witnessIds: new Set() }, proof?.edits.get(cause));
    this.#stories.forgetHealing();
    this.credit(proof?.healed ?? new Map());
  }

  credit(healed: Healed): void {
    for (const [id, { patch, causes }] of healed) {
      const story = this.#stories.of(id);
      story.healedBy = patch;
      for (const cause of causes) {
        story.causes.add(cause);
        cause.testIds.add(id);
      }
    }
  }
}
