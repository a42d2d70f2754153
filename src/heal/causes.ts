// A cause is one change of the app, at each place where it broke a locator. Every test, shard and browser that uses it shares one repair.
import type { Use } from '../hook/protocol.ts';
import type { Evidence } from '../identity/evidence.ts';
import type { Judgement } from '../identity/judge.ts';
import type { IntegrityVerdict } from '../integrity/check.ts';
import { formatChain, isNested, type Chain, type Link } from '../locator/chain.ts';
import type { Fingerprint } from '../observed/snapshot.ts';
import type { AddedStep, Attempt, Cause, RuleNote, Signal } from '../report/heal-report.ts';
import type { LocatorSite } from '../source/locator-site.ts';
import { digest } from '../text/digest.ts';
import type { TextEdit } from '../text/edits.ts';
import { fillTemplate, matchTemplate, type Template } from './template.ts';

export type Place = Pick<LocatorSite, 'file' | 'line' | 'start' | 'end' | 'written'>;

/** One way to write a repair. */
export interface Spelling {
  to: Template;
  edits: TextEdit[];
  /** The locator as the edits leave it in the source. */
  written: string;
  integrity: IntegrityVerdict;
}

/** The edit at one place. */
export interface Form {
  place: Place;
  from: Template;
  to: Template;
  edits: TextEdit[];
  /** The links before `from`, if the edit builds its locator on the page without them. */
  scope?: Template;
  /** The link after `from`, if the edit leaves nothing in its place to know it by. */
  next?: Template;
}

export interface PlannedStep extends AddedStep {
  /** The links that its statement builds, by which a run knows it. */
  links: Template;
  /** A sentence for the reviewer. */
  why: string;
}

export interface Repair extends Pick<Form, 'scope' | 'next'> {
  /** `repairs/` has what differs between the kinds. */
  kind: NonNullable<Cause['kind']>;
  /** The clicks that a step repair adds. */
  steps?: PlannedStep[];
  from: Template;
  /** The first is proposed. The rest found the same element, and stand by for a test in which the first does not. */
  spellings: [Spelling, ...Spelling[]];
  healer: Attempt['healer'];
  strength: 'strong' | 'weak';
  reason: string;
  rules: RuleNote[];
  /** Raised by its other uses. Each keeps it from `high`. */
  doubts?: RuleNote[];
  /** What a reader should know of its trial. */
  caveat?: string;
  /** The same change at other places. */
  echoes: Form[];
  hasNegativeUses?: boolean;
  /** The old locator has a match, which the call cannot work on. */
  isMisfit?: boolean;
  /** The use that it was made for, and what the judge heard there. */
  heard?: { use: Use; evidence: Evidence };
  matchesAfter: number;
  toolCalls: number;
  /** What it found in that use. */
  found?: Fingerprint;
}

export interface OpenCause {
  id: string;
  place: Place;
  matchesBefore: number;
  testIds: Set<string>;
  attempts: Attempt[];
  repair?: Repair;
  /** Why there is no repair, or why it was withdrawn. */
  refusal?: { reason: string; rules?: RuleNote[] };
  /** Set for good when a repair proves unsafe. */
  isWithdrawn?: boolean;
  signals: Map<Signal['name'], Signal>;
  witnessIds: Set<string>;
}

export type RepairedCause = OpenCause & { repair: Repair };

export const isRepaired = (cause: OpenCause): cause is RepairedCause => cause.repair !== undefined;
export const spellingOf = ({ repair }: RepairedCause): Spelling => repair.spellings[0];

export function formsOf(cause: RepairedCause): Form[] {
  const { from, scope, next, echoes } = cause.repair;
  const { to, edits } = spellingOf(cause);
  return [{ place: cause.place, from, to, edits, scope, next }, ...echoes];
}

export const editsOf = (cause: RepairedCause): TextEdit[] => formsOf(cause).flatMap(({ edits }) => edits);

export function groundsOf(
  { verdict, reason, rules }: Judgement,
  healer: Repair['healer'],
): Pick<Repair, 'strength' | 'reason' | 'rules'> {
  return {
    strength: verdict === 'strong' ? 'strong' : 'weak',
    reason: healer === 'model' ? `Claude picked it. ${reason}` : reason,
    rules,
  };
}

/** A doubt that the repair has already is not said twice. */
export function demote({ repair }: OpenCause, doubt: RuleNote): void {
  if (repair && ![...repair.rules, ...(repair.doubts ?? [])].some(({ id }) => id === doubt.id))
    (repair.doubts ??= []).push(doubt);
}

export function withdraw(cause: OpenCause, refusal: NonNullable<OpenCause['refusal']>): void {
  Object.assign(cause, { repair: undefined, refusal, isWithdrawn: true });
  cause.witnessIds.clear();
}

export class CauseBook {
  readonly #byPlace = new Map<string, OpenCause>();
  readonly #read: (file: string) => string | undefined;

  constructor(read: (file: string) => string | undefined) {
    this.#read = read;
  }

  get all(): OpenCause[] {
    return [...new Set(this.#byPlace.values())].sort(
      (a, b) => a.place.file.localeCompare(b.place.file) || a.place.start - b.place.start,
    );
  }

  get repaired(): RepairedCause[] {
    return this.all.filter(isRepaired);
  }

  at({ file, start }: Place): OpenCause | undefined {
    return this.#byPlace.get(`${file}:${start}`);
  }

  /** From now on this place belongs to `cause`. */
  alias({ file, start }: Place, cause: OpenCause): void {
    this.#byPlace.set(`${file}:${start}`, cause);
  }

  /** For a cause that turned out to be another's: the element had not changed, but the way to it. */
  hand(from: OpenCause, to: OpenCause): void {
    this.#byPlace.delete(`${from.place.file}:${from.place.start}`);
    to.attempts.unshift(...from.attempts);
  }

  absorb(cause: OpenCause, other: RepairedCause): void {
    for (const { place } of formsOf(other)) this.alias(place, cause);
    for (const id of other.testIds) cause.testIds.add(id);
    cause.attempts.push(...other.attempts.filter((attempt) => !cause.attempts.includes(attempt)));
  }

  open(place: Place, matchesBefore: number): OpenCause {
    const { file, start, written } = place;
    // The same text can stand twice in a file. Its line is left out, so that the id holds when lines move.
    const earlier = (this.#read(file) ?? '').slice(0, start).split(written).length - 1;
    const id = digest(JSON.stringify([file, written, earlier]), 8);
    const cause = this.at(place) ?? {
      id,
      place,
      matchesBefore,
      testIds: new Set(),
      attempts: [],
      signals: new Map(),
      witnessIds: new Set(),
    };
    this.#byPlace.set(`${file}:${start}`, cause);
    return cause;
  }
}

export interface Translation {
  chain: Chain;
  causes: RepairedCause[];
}

/** The chain that the other version of the source would have built, going by the look of its links. */
export function translate(chain: Chain, causes: RepairedCause[], direction: 'to-old' | 'to-new'): Translation {
  const result: Translation = { chain: [], causes: [] };
  const translateOptions = (link: Link): Link => {
    const options = Object.entries(link.options ?? {}).map(([name, value]) => {
      const inner = isNested(value) ? translate(value.chain, causes, direction) : undefined;
      result.causes.push(...(inner?.causes ?? []));
      return [name, inner ? { chain: inner.chain } : value] as const;
    });
    return options.length ? { ...link, options: Object.fromEntries(options) } : link;
  };
  const links = chain.map(translateOptions);
  for (let index = 0; index < links.length;) {
    const matches = causes.flatMap((cause) =>
      formsOf(cause).flatMap(({ from, to, scope = [], next = [] }) => {
        const [old, now] = [
          [...scope, ...from, ...next],
          [...to, ...next],
        ];
        const [seen, other] = direction === 'to-old' ? [now, old] : [old, now];
        const bindings = seen.length && !(scope.length && index) ? matchTemplate(seen, links.slice(index)) : undefined;
        return bindings ? [{ cause, length: seen.length, links: fillTemplate(other, bindings) }] : [];
      }),
    );
    const [first] = matches;
    result.chain.push(...(first?.links ?? [links[index]!]));
    result.causes.push(
      ...matches.filter(({ links: same }) => formatChain(same) === formatChain(first!.links)).map(({ cause }) => cause),
    );
    index += first?.length ?? 1;
  }
  return { ...result, causes: [...new Set(result.causes)] };
}
