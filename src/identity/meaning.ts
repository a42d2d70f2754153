// The words that a nominee lost and gained, for the vetoes that read English.
import type { Hearing } from './hearing.ts';
import type { Seen } from './view.ts';
import { OPPOSITES, TROUBLE } from './vocabulary.ts';
import { RANKING } from './weights.ts';
import { contentWords, stemmed, wordsOf } from './words.ts';

interface Meaning {
  /** The words that a person reads. */
  said: ReadonlySet<string>;
  /** Those and the words of its identifiers. */
  all: ReadonlySet<string>;
}

export interface Shift {
  before: Meaning;
  after: Meaning;
  /** Of what it says or, where one side says nothing, of its identifiers. */
  lost: string[];
  gained: string[];
}

export const anyIn = (words: Iterable<string>, group: ReadonlySet<string>): boolean =>
  [...words].some((word) => group.has(word));

/** What a masked subject says is for its assertion to judge. */
function meaningOf({ view, index }: Seen): Meaning {
  const { wordings, words, identifiers } = view.traits(index);
  return view.isMasked
    ? { said: new Set(), all: identifiers.words }
    : { said: new Set(wordings.flat()), all: words.words };
}

export function shiftOf({ recalled, now, evidence, isReworded }: Hearing): Shift {
  const { lost: names } = evidence.change;
  const before = recalled
    ? meaningOf(recalled.old)
    : {
        said: new Set(
          names.flatMap(({ kind, value, isOwn }) => (kind === 'wording' && isOwn ? contentWords(value) : [])),
        ),
        all: new Set(names.flatMap(({ value }) => wordsOf(value))),
      };
  // Kept words outweigh a longer label beside them.
  const after = { ...meaningOf(now), ...(!isReworded && before.said.size > 0 && { said: before.said }) };
  const [old, today] = before.said.size && after.said.size ? [before.said, after.said] : [before.all, after.all];
  return {
    before,
    after,
    lost: [...old].filter((word) => !today.has(word)),
    gained: [...today].filter((word) => !old.has(word)),
  };
}

/** A word of this list that it has and the old one lacked. */
export const newcomerOf = ({ before, after }: Shift, list: ReadonlySet<string>): string | undefined =>
  [...after.all].find((word) => list.has(word) && !before.all.has(word));

const trouble = stemmed(TROUBLE);
/** On a control or a tile these name a colour. */
const colours = stemmed(['danger', 'warning']);
const errors = new Set([...trouble].filter((word) => !colours.has(word)));

export function namesTrouble(hearing: Hearing): boolean {
  const shift = shiftOf(hearing);
  const isNew = newcomerOf(shift, hearing.isClaim && hearing.family !== 'command' ? trouble : errors) !== undefined;
  return isNew && !anyIn(shift.before.all, trouble);
}

/** "What is wrong?" over a field may only ask. A person decides that. */
export function asksAboutTrouble(hearing: Hearing): boolean {
  const { view, now, family } = hearing;
  const isAsking = family === 'field' && view.says(now.index).every((text) => text.endsWith('?'));
  return isAsking && !anyIn(view.traits(now.index).identifiers.words, errors) && namesTrouble(hearing);
}

const opposites = OPPOSITES.map(([one, other]) => [stemmed(one), stemmed(other)] as const);

export function isReversed({ lost, gained }: Pick<Shift, 'lost' | 'gained'>): boolean {
  const undoes = (a: string, b: string): boolean => /^(un|de|dis|in)$/.test(a.slice(0, -b.length)) && a.endsWith(b);
  return (
    lost.some((one) => gained.some((other) => undoes(one, other) || undoes(other, one))) ||
    opposites.some(
      ([one, other]) => (anyIn(lost, one) && anyIn(gained, other)) || (anyIn(lost, other) && anyIn(gained, one)),
    )
  );
}

/** The very same control, clicked, may have been labelled the wrong way round before. A person decides that. */
export function mayBeRelabelled({ evidence, recalled, family, lead }: Hearing): boolean {
  // Export and Import share their classes and their neighbours too.
  if (!recalled?.look.isSameControl || lead < RANKING.clearLead) return false;
  return evidence.use.isAction && (family === 'command' || family === 'choice');
}
