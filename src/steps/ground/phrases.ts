// Noun phrases: what is named, how many, and what else is said of it. No noun is known here; the page resolves them.
import { countOf, kindOf, positionOf } from '../grammar/nouns.ts';
import { DETERMINERS, LINKS, PERSONS, POINTERS, PRONOUNS, STATE_WORDS, type LinkKind } from './lexicon.ts';
import { asName, isPlural, isValue, type Word } from './words.ts';

export interface Link {
  kind: LinkKind;
  phrases: Phrase[];
}

export interface Phrase {
  /** The name or number in it. */
  value?: Word;
  /** Its other content words. The last is the noun. */
  words: string[];
  /** The noun stands before the value, which is then its value: "the sender Ada". */
  isNounFirst?: boolean;
  /** With no article, the last word of "Dune overdue" is no mere noun for the name. */
  isTagged?: boolean;
  count?: { number: number; bound: 'equals' | 'at-least' | 'at-most' };
  position?: number;
  only?: boolean;
  each?: boolean;
  none?: boolean;
  isIndefinite?: boolean;
  isDefinite?: boolean;
  /** Its noun is "one", which may stand for the noun before. */
  isProForm?: boolean;
  pronoun?: 'it' | 'person';
  /** "That order" is the one that the test named last. */
  pointsBack?: boolean;
  /** "The new row" and "the same row" are not any row. */
  pointer?: 'new' | 'old';
  links: Link[];
}

export const bare = (more: Partial<Phrase> = {}): Phrase => ({ words: [], links: [], ...more });

export const nounOf = ({ words }: Phrase): string => words.at(-1) ?? '';

export const isEmptyPhrase = ({ value, words, pronoun, count, position, only }: Phrase): boolean =>
  !value && !words.length && !pronoun && !count && position === undefined && !only;

const SEPARATORS = new Set(['and', 'or', 'nor', ',', 'plus', 'but', '/', '>', '›', '→']);
const OPENERS = new Set([':', '(', '-', '–', '—']);

const isInteger = ({ key, type, text }: Word): boolean =>
  type === 'number' ? /^\d+$/.test(text) : type === 'word' && countOf(key) >= 0;

/** Reads phrases from the left, and stops at the first word that continues none. */
export class PhraseReader {
  readonly #words: Word[];
  #at = 0;
  /** A preposition has nothing after it. */
  isBroken = false;

  constructor(words: Word[]) {
    this.#words = words;
  }

  get isDone(): boolean {
    return this.#at >= this.#words.length;
  }

  #key(ahead: number = 0): string {
    return this.#words[this.#at + ahead]?.key ?? '';
  }

  #endsPhrase(ahead: number = 0): boolean {
    const word = this.#words[this.#at + ahead];
    return !word || word.type === 'mark' || SEPARATORS.has(word.key) || LINKS.has(word.key);
  }

  #take(phrase: Phrase, word: Word): void {
    const { key } = word;
    const isLast = this.#endsPhrase();
    const isFresh = !phrase.value && !phrase.words.length;
    if (/^(?:no|not|neither|none|nothing)$/.test(key)) phrase.none = true;
    else if (/^(?:only|just|sole)$/.test(key)) phrase.only = true;
    else if (key === 'exactly') phrase.only ||= !isInteger(this.#words[this.#at] ?? word);
    else if (/^(?:each|every|all|everything)$/.test(key)) phrase.each = true;
    else if (PRONOUNS.has(key) || (isLast && /^(?:this|that|these|those)$/.test(key))) phrase.pronoun = 'it';
    else if (PERSONS.has(key) && isFresh && !phrase.isDefinite && !phrase.count && !key.startsWith('user'))
      phrase.pronoun = 'person';
    else if (DETERMINERS.has(key)) {
      phrase[/^(?:an?|some|any|another)$/.test(key) ? 'isIndefinite' : 'isDefinite'] = true;
      if (key === 'another') phrase.pointer = 'new';
      if (key === 'that' || key === 'this') phrase.pointsBack = true;
      if (/^(?:its|their|his|her)$/.test(key)) phrase.links.push({ kind: 'of', phrases: [bare({ pronoun: 'it' })] });
    } else if ((key === 'at-least' || key === 'at-most') && isInteger(this.#words[this.#at] ?? word))
      phrase.count = { number: countOf(this.#words[this.#at++]!.text), bound: key };
    else if (key === 'starting-with' && isValue(this.#words[this.#at]))
      phrase.value = { ...this.#words[this.#at++]!, isPrefix: true };
    else if (key === 'single' && phrase.isIndefinite) phrase.count = { number: 1, bound: 'equals' };
    else if (isFresh && !phrase.count && isInteger(word) && this.#counts(phrase, word))
      phrase.count = { number: countOf(word.key || word.text), bound: 'equals' };
    else if (isFresh && phrase.position === undefined && positionOf(key) !== undefined && this.#key() !== 'name')
      phrase.position = positionOf(key);
    else if (word.isOwner) {
      const owner = isValue(word) ? { value: word } : { words: [...phrase.words.splice(0), key] };
      phrase.links.push({ kind: 'of', phrases: [bare(owner)] });
    } else if (isValue(word) || isInteger(word)) {
      const value: Word = isValue(word) ? word : { text: String(countOf(key)), key: '', type: 'number' };
      if (/^ones?$/.test(key) && (phrase.isDefinite || !isFresh)) {
        phrase.words.push('item');
        phrase.isProForm = true;
      } else if (phrase.value) phrase.links.push({ kind: 'with', phrases: [bare({ value })] });
      else Object.assign(phrase, { value, isNounFirst: phrase.words.length > 0 && isLast });
    } else if (key === 'left' && isLast && phrase.words.length && (phrase.none || phrase.count)) return;
    else if (key === 'ones') phrase.words.push('items');
    else if (POINTERS.has(key) && !(isLast && isFresh)) {
      if (/^(?:other|remaining)$/.test(key)) phrase.isDefinite = true;
      if ((/^new|ed$/.test(key) && key !== 'seeded') || (key === 'more' && phrase.count)) phrase.pointer = 'new';
      else if (/^(?:same|original|previous|earlier|other|more|chosen|matching|corresponding)$/.test(key))
        phrase.pointer = 'old';
    } else phrase.words.push(key);
  }

  /** "3 items" and "all three" count. In "the total is 3", it is a value. */
  #counts({ each, only, isDefinite }: Phrase, word: Word): boolean {
    if (word.key === 'one' && isDefinite) return false;
    return !this.#endsPhrase() || (word.type === 'word' && (!!each || !!only || !!isDefinite || this.#key() === 'of'));
  }

  #head(): Phrase {
    const phrase = bare();
    while (!this.#endsPhrase()) {
      const word = this.#words[this.#at]!;
      const isFull = !!phrase.value || phrase.words.length > 0;
      if (isFull && DETERMINERS.has(word.key)) break;
      this.#at++;
      this.#take(phrase, word);
    }
    // "Dune first" and "Pause disabled" have left out their "is".
    const last = nounOf(phrase);
    const position = positionOf(last);
    if (
      (phrase.value || phrase.words.length > 1) &&
      !phrase.isNounFirst &&
      (position !== undefined || STATE_WORDS.has(last))
    ) {
      phrase.words.pop();
      phrase.links.push({ kind: 'is', phrases: [bare(position === undefined ? { words: [last] } : { position })] });
    }
    const isDetermined = phrase.isDefinite || phrase.isIndefinite || phrase.count || phrase.each || phrase.none;
    if (phrase.value?.type === 'name' && phrase.words.length && !phrase.isNounFirst && !isDetermined)
      phrase.isTagged = true;
    // "All of the rows", "one of them".
    if (this.#key() === 'of' && !phrase.value && !phrase.words.length && (phrase.each || phrase.none || phrase.count)) {
      this.#at++;
      const whole = this.#head();
      const isOne = phrase.count?.number === 1;
      if (isOne) return bare({ words: whole.pronoun ? ['item'] : whole.words.map(singular), isIndefinite: true });
      return { ...whole, ...phrase, words: whole.words, value: whole.value, links: whole.links };
    }
    return phrase;
  }

  /** `inner`: it follows a preposition that binds closely, so later places and details are the outer phrase's. */
  phrase(inner: boolean = false): Phrase {
    const phrase = this.#head();
    for (;;) {
      const hasComma = this.#key() === ',';
      const kind = LINKS.get(this.#key(hasComma ? 1 : 0));
      if (kind) {
        if (inner && (hasComma || !/^(?:of|named)$/.test(kind))) return phrase;
        this.#at += hasComma ? 2 : 1;
        this.#link(phrase, hasComma && kind === 'with' && (phrase.count || isPlural(nounOf(phrase))) ? 'among' : kind);
      } else if (!this.#apposition(phrase, inner)) return phrase;
    }
  }

  #link(phrase: Phrase, kind: LinkKind): void {
    const isWide = /^(?:with|without|among)$/.test(kind);
    const isSeveral = isWide || (/^(?:of|named|to)$/.test(kind) && (isPlural(nounOf(phrase)) || isEmptyPhrase(phrase)));
    const phrases = isSeveral ? this.list(!isWide, isWide) : [this.phrase(true)];
    const [first] = phrases;
    this.isBroken ||= isEmptyPhrase(first!) && !first!.none && !first!.each && !first!.links.length;
    // In "cards for A and B only", it is the cards that are all there is.
    if (kind === 'of' && phrases.at(-1)!.only) phrase.only = true;
    // "A button to restore it" is a restore button.
    const isPurpose = kind === 'to' && first?.pronoun === 'it' && first.words.length === 1 && !first.links.length;
    if (isPurpose && /^(?:button|link)$/.test(kindOf(nounOf(phrase)) ?? '')) {
      phrase.words.unshift(...first.words);
      return;
    }
    if (kind === 'named' && first && !first.value && first.words.length === 1 && !first.isDefinite)
      first.value = asName(first.words.pop()!);
    if (kind === 'named' && phrases.length === 1 && !phrase.value && first?.value && !isEmptyPhrase(phrase)) {
      phrase.value = first.value;
      phrase.links.push(...first.links);
    } else phrase.links.push({ kind, phrases });
  }

  /** "Two tables, Customers and Orders", "its subject, Welcome". */
  #apposition(phrase: Phrase, inner: boolean): boolean {
    const next = this.#words[this.#at + 1];
    const isOpener = OPENERS.has(this.#key());
    if (!next || (inner && !phrase.count) || (!isOpener && this.#key() !== ',')) return false;
    const isSole = isValue(next) && this.#words.slice(this.#at + 2).every(({ type }) => type === 'mark');
    if (isSole && !phrase.value && !phrase.count && phrase.words.length && !isPlural(nounOf(phrase))) {
      Object.assign(phrase, { value: next, isNounFirst: true });
      this.#at = this.#words.length;
      return true;
    }
    const isListing = !!phrase.count && !SEPARATORS.has(next.key) && !isInteger(next) && !/^(?:an?|no)$/.test(next.key);
    if (!isOpener && !isListing) return false;
    this.#at++;
    phrase.links.push({ kind: 'namely', phrases: this.list() });
    if (this.#key() === ')') this.#at++;
    return true;
  }

  /** Whether what follows the separator has a "with" of its own: "Ada with 3 and Bob with 5". */
  #isParallel(): boolean {
    const rest = this.#words.slice(this.#at).filter(({ key }, at) => at > 1 || !SEPARATORS.has(key));
    const end = rest.findIndex(({ key }) => SEPARATORS.has(key) || LINKS.has(key));
    return LINKS.get(rest[end]?.key ?? '') === 'with' && rest.slice(0, end).some(isValue);
  }

  list(inner: boolean = false, yields: boolean = false): Phrase[] {
    const phrases = [this.phrase(inner)];
    while (SEPARATORS.has(this.#key()) && !(yields && this.#isParallel())) {
      const start = this.#at;
      while (SEPARATORS.has(this.#key())) this.#at++;
      const joint = this.#words[this.#at - 1]?.key;
      const next = this.isDone ? undefined : this.phrase(inner);
      if (!next) break;
      const isDenied = !!phrases.at(-1)?.none && (joint === 'or' || joint === 'nor' || this.#hasOrAhead(joint));
      const last = phrases.at(-1)!;
      // "A column for Paris and one for Oslo".
      if (last.isIndefinite && next.value?.text === '1' && !next.words.length && next.links[0]?.kind === 'of')
        Object.assign(next, { value: undefined, words: last.words, isIndefinite: true });
      // "All the books but Dune" is no list of two.
      if ((isEmptyPhrase(next) && !next.none && !next.links.length) || (joint === 'but' && last.each && !next.none)) {
        this.#at = start;
        break;
      }
      // Nor is "Bob, the admin".
      if (joint === ',' && this.isDone && last.value && next.isDefinite && !next.value)
        last.links.push({ kind: 'is', phrases: [next] });
      else phrases.push(isDenied ? { ...next, none: true } : next);
    }
    return shareWords(phrases);
  }

  #hasOrAhead(joint: string | undefined): boolean {
    return joint === ',' && this.#words.slice(this.#at).some(({ key }) => key === 'or' || key === 'nor');
  }
}

export const singular = (word: string): string =>
  isPlural(word) ? word.replace(/ies$/, 'y').replace(/(?<=sh|ch|ss|x)es$|s$/, '') : word;

const isOneTerm = ({ value, words, links, count }: Phrase): boolean =>
  !count && !links.length && (value ? !words.length : words.length > 0);

/** "The Name and Email fields", "the columns Size and Date", "Ada and Bob in the sidebar". */
function shareWords(phrases: Phrase[]): Phrase[] {
  const [first, last] = [phrases[0]!, phrases.at(-1)!];
  if (first === last) return phrases;
  // Among names, a lone word is a name too.
  const isLone = (one: Phrase): boolean =>
    one.words.length === 1 &&
    isOneTerm(one) &&
    !one.isDefinite &&
    !one.isIndefinite &&
    !one.none &&
    !isPlural(nounOf(one));
  const named = phrases.find(({ value, words }) => value?.type === 'name' && !words.length);
  if (named && phrases.some(isLone))
    return shareWords(
      phrases.map((one) => (isLone(one) ? bare({ value: { text: nounOf(one), key: '', type: 'name' } }) : one)),
    );
  const hasNoun = (phrase: Phrase): boolean =>
    isPlural(nounOf(phrase)) && !phrase.count && (!!phrase.value || phrase.words.length > 1);
  const holder = hasNoun(last) && !last.isNounFirst && !last.isDefinite && !last.isIndefinite ? last : undefined;
  const source = holder ?? (first.isNounFirst && hasNoun(first) ? first : undefined);
  const noun = source && singular(nounOf(source));
  const places = last.links.filter(({ kind }) => kind === 'in' || kind === 'under');
  const isPosition = places.some(({ phrases: [place] }) => /^(?:top|bottom|end)$/.test(nounOf(place!)));
  return phrases.map((phrase) => {
    const own = phrase === source ? phrase.words.slice(0, -1) : phrase.words;
    const takesNoun = noun && (phrase === source || (isOneTerm(phrase) && (!!holder || !!phrase.value)));
    return {
      ...phrase,
      ...(takesNoun && { words: [...own, noun], isNounFirst: source.isNounFirst, isTagged: false }),
      links: phrase.links.length || isPosition || phrase.none !== last.none ? phrase.links : places,
    };
  });
}
