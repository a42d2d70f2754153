import { ABBREVIATIONS, COMPOUNDS, FILLER, STRUCTURAL } from './vocabulary.ts';

const COMPOUND = new RegExp(`\\b(${COMPOUNDS.map((pair) => pair.replace('-', ' ')).join('|')})\\b`, 'g');
/** As in `loginbutton`. */
const GLUED_KIND = /(?<=[a-z]{3})(button|btn|link|icon|input|field|menu)\b/g;
const CROSS = /(?<!\d\s?)[×✕✖](?!\s?\d)/g;
/** Scripts without spaces are compared a character at a time. */
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Thai', 'Lao', 'Khmer', 'Myanmar']
  .map((script) => `\\p{Script_Extensions=${script}}`)
  .join('');
const WORD = new RegExp(`(?=\\p{L})[${UNSPACED}]\\p{M}*|(?:(?![${UNSPACED}])[\\p{L}\\p{M}])+\\d*|\\p{N}+`, 'gu');

/** Without letter case, in any script: `STRASSE` and `Straße` fold alike, and so do `İ` and `i`. */
export const fold = (text: string): string =>
  text.normalize('NFKC').toUpperCase().toLowerCase().replaceAll('ς', 'σ').replaceAll('i\u0307', 'i');

/** A text's words as they are written, but for case. No list and no stemming has a say in it. */
export const plainWords = (text: string): string[] => fold(text).match(WORD) ?? [];

/** Its words between spaces, so that `includes` finds whole words only. */
export const spaced = (text: string): string => ` ${plainWords(text).join(' ')} `;

/** Crude, but the same on both sides: page, pages, paging and pagination all become `pag`. */
export function stem(word: string): string {
  const full = Object.hasOwn(ABBREVIATIONS, word) ? ABBREVIATIONS[word]! : word;
  const cut = full.replace(/(?<=..)ies$/, 'y').replace(/(?<=...)(ination|inate|ings?|ed|es|e|(?<!s)s)$/, '');
  // "Notes" is no negation.
  return cut === 'not' && full !== 'not' ? 'note' : cut;
}

/** The words of a text or of an identifier in any case style, stemmed. */
export function wordsOf(text: string): string[] {
  const split = fold(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))
    .replace(GLUED_KIND, ' $1')
    .replace(CROSS, ' close ');
  const words = (split.match(WORD) ?? []).join(' ').replace(COMPOUND, (pair) => pair.replace(' ', ''));
  return words ? words.split(' ').map(stem) : [];
}

export const stemmed = (words: string[]): Set<string> => new Set(words.map(stem));

const filler = stemmed(FILLER);
const structural = stemmed(STRUCTURAL);

export const isNumber = (word: string): boolean => /^\d+$/.test(word);

/** The words that carry a text's meaning. */
export const contentWords = (text: string): string[] => wordsOf(text).filter((word) => !filler.has(word));

/** Whether a word of an identifier says which thing is meant. */
export const isDistinctive = (word: string): boolean => !filler.has(word) && !structural.has(word) && !isNumber(word);

/** A set of words that also knows `word count` as `wordcount`. */
export class WordBag {
  readonly words: ReadonlySet<string>;
  readonly #joined = new Set<string>();

  constructor(phrases: string[][]) {
    this.words = new Set(phrases.flat());
    for (const phrase of phrases) phrase.forEach((word, index) => index && this.#joined.add(phrase[index - 1] + word));
  }

  has(word: string): boolean {
    return this.words.has(word) || this.#joined.has(word);
  }

  /** Like `has`, for a word of a phrase whose neighbour it may be written together with here. */
  hasFrom(phrase: string[], index: number): boolean {
    const [before = '\0', word = '', after = '\0'] = [phrase[index - 1], phrase[index], phrase[index + 1]];
    return this.words.has(before + word) || this.words.has(word + after) || this.has(word);
  }
}

/** How much of `words` is in `bag`, from 0 to 1. */
export function coverage(words: Iterable<string>, bag: WordBag, weight: (word: string) => number = () => 1): number {
  let found = 0;
  let total = 0;
  for (const word of words) {
    total += weight(word);
    if (bag.has(word)) found += weight(word);
  }
  return total ? found / total : 0;
}

export function overlap(a: WordBag, b: WordBag, weight?: (word: string) => number): number {
  const [forth, back] = [coverage(a.words, b, weight), coverage(b.words, a, weight)];
  return forth + back ? (2 * forth * back) / (forth + back) : 0;
}

/** From closest to furthest. */
const REWORDINGS = ['same', 'extended', 'shortened', 'reworded', 'different'] as const;
export type Rewording = (typeof REWORDINGS)[number];

export function compareWording(before: string[], after: string[]): Rewording {
  const presence = (words: string[], other: string[]): boolean[] => {
    const bag = new WordBag([other]);
    return words.map((_, index) => bag.hasFrom(words, index));
  };
  const [kept, known] = [presence(before, after), presence(after, before)];
  if (!kept.some(Boolean)) return 'different';
  if (kept.every(Boolean) && known.every(Boolean)) return 'same';
  if (kept.every(Boolean)) return 'extended';
  return known.every(Boolean) ? 'shortened' : 'reworded';
}

/** The closest relation between any text of one element and any of the other. */
export function closestWording(before: string[][], after: string[][]): Rewording {
  const relations = before.flatMap((one) => after.map((other) => compareWording(one, other)));
  return REWORDINGS.find((relation) => relations.includes(relation)) ?? 'different';
}
