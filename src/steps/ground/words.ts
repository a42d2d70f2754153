// A sentence as words. Where a name ends is the page's business: "Try it out" is one name on a page that has it.
import { holdsKin, isPartOf, wordsIn } from '../find/vocabulary.ts';
import { countOf, kindOf } from '../grammar/nouns.ts';
import {
  AUXILIARIES,
  DETERMINERS,
  FILLERS,
  JOINTS,
  LINKS,
  NEGATIONS,
  PERSONS,
  PRONOUNS,
  STATE_WORDS,
  wordSet,
} from './lexicon.ts';

export interface Word {
  text: string;
  /** In lower case. Empty for a name or a number, so that neither is taken for grammar. */
  key: string;
  type: 'name' | 'number' | 'word' | 'mark';
  quoted?: boolean;
  isOwner?: boolean;
  /** "No longer" or "any more" follows it, so what is denied was once so. */
  wasSo?: boolean;
  /** A text that starts with it is meant. */
  isPrefix?: boolean;
  /** Reported speech is one name, which the page may put in other words. */
  speech?: Word[];
}

/** How a page has, or had, a run of words: as all the text of an element, or as part of one. */
export type Shown = (phrase: string) => 'whole' | 'part' | undefined;

/** Whether a link or a heading is that very word, in lower case too. */
export type IsName = (word: string) => boolean;

export const plainWord = (key: string): Word => ({ text: key, key, type: 'word' });

export const asName = (text: string): Word => ({ text, key: '', type: 'name' });

export const isValue = (word: Word | undefined): boolean => word?.type === 'name' || word?.type === 'number';

const SMALL = wordSet('only just all each every exactly whose up back one ones other others both');
const CLASSES = [DETERMINERS, PERSONS, PRONOUNS, AUXILIARIES, NEGATIONS, LINKS, JOINTS, FILLERS, SMALL];

export const isFunctionWord = (key: string): boolean => CLASSES.some((words) => words.has(key));

export const isPlural = (key: string): boolean => /[^sui]s$|^(?:people|children)$/.test(key);

/** "shipped", "shipping" and "ships" are one word. */
export const stemOf = (word: string): string =>
  word.length < 5
    ? word.replace(/(?<=...)e$/, '')
    : word.replace(/(?:(?<=(.))\1)?(?:ed|ing)$|e$/, '').replace(/i$/, 'y');

/** Whether these words of a page have the word, in any form. */
export const hasWord = (words: string[], word: string): boolean =>
  wordsIn(word).every((part) =>
    words.some((other) => stemOf(other) === stemOf(part) || `${other}ed` === part || isPartOf(part, other)),
  ) && wordsIn(word).length > 0;

export const hasKin = (words: string[], word: string): boolean =>
  hasWord(words, word) || holdsKin(words, wordsIn(word).join(''));

/** The form of a verb that a lexicon has: "carries", "carried" and "carrying" are "carry". */
export function baseIn(lexicon: { has(word: string): boolean }, key: string): string | undefined {
  const stem = key.replace(/(?:es|ed|ing)$/, '');
  const forms = [key, key.replace(/s$/, ''), stem, stem === key ? '' : `${stem}e`, key.replace(/ie[sd]$/, 'y')];
  return [...forms, /(.)\1$/.test(stem) ? stem.slice(0, -1) : ''].find((form) => form && lexicon.has(form));
}

const TOKEN =
  /⟦\d+⟧(?:'s)?|[-+]?[$€£¥]?\d[\d.,:/]*(?<![.,:/])%?(?![\p{L}\d_-])|[#@.$^~]?[\p{L}\d_]+(?:[-.'/@:+][\p{L}\d_]+)*|\S/gu;
const CODE = /\d|[_@#./:]|.\p{Lu}/u;

function wordOf(token: string, values: string[]): Word {
  const text = token.replace(/'s$/i, '');
  const owner = text === token ? {} : { isOwner: true };
  const quoted = /^⟦(\d+)⟧$/.exec(text)?.[1];
  if (quoted && values[Number(quoted)] === '/') return { text: '/', key: '/', type: 'mark' };
  if (quoted) return { text: values[Number(quoted)] ?? '', key: '', type: 'name', quoted: true, ...owner };
  if (/^[,:;()–—/>›→'-]$/.test(text)) return { text, key: text, type: 'mark' };
  if (!/[\p{L}\d]/u.test(text)) return { text, key: '', type: 'name' };
  if (!/\p{L}/u.test(text)) return { text, key: '', type: text.startsWith('#') ? 'name' : 'number', ...owner };
  const isPlain = /^(?:I|URL|NOT?|\d+(?:st|nd|rd|th))$/.test(text) || !(CODE.test(text) || /^\p{Lu}/u.test(text));
  return isPlain
    ? { text, key: text.toLowerCase(), type: 'word', ...owner }
    : { text, key: '', type: 'name', ...owner };
}

const MAX_NAME_WORDS = 9;
const spelt = (words: Word[]): string => words.map(({ text }) => text).join(' ');

/** How many words make up a name here: those in capitals, or as many as the page has in a row. 0 if none starts. */
function lengthOfName(words: Word[], shown: Shown): number {
  const [first] = words;
  if (!first || first.quoted || first.type === 'mark' || isFunctionWord(first.key)) return 0;
  const isName = first.type === 'name';
  let length =
    isName || (first.key.includes('-') && !!shown(first.text) && !kindOf(first.key) && !STATE_WORDS.has(first.key))
      ? 1
      : 0;
  for (let at = 1; at < Math.min(words.length, MAX_NAME_WORDS) && !words[at - 1]?.isOwner; at++) {
    const [word, next] = [words[at]!, words[at + 1]];
    if (word.quoted || word.type === 'mark' || AUXILIARIES.has(word.key)) break;
    const how = shown(spelt(words.slice(0, at + 1)));
    const isCounting = word.type === 'number' && isPlural(next?.key ?? '');
    // In "the Orders table", the noun stays a noun even where the page has both words.
    const isNoun = !!kindOf(word.key) || !!kindOf(word.key, true);
    if (isName && length === at && isValue(word) && !isCounting && (how || word.type === 'name')) length++;
    else if (
      how === 'whole' &&
      (isName
        ? !isNoun || !shown(spelt(words.slice(0, at))) || at > 1 || !next || !isFunctionWord(next.key)
        : first.type === 'number' && at > 1)
    )
      length = at + 1;
    else if (how && isName && !isFunctionWord(word.key) && !isNoun && shown(first.text) !== 'whole') length = at + 1;
    else if (how && first.type === 'number' && (at > 1 || word.type === 'name') && !isFunctionWord(word.key))
      length = at + 1;
  }
  return length;
}

/** The capital that starts a sentence makes no name of a word that is known, or that only describes the next. */
function startsPlain([first, second]: Word[], shown: Shown, isVerb: (key: string) => boolean): boolean {
  if (!first || first.quoted || first.type !== 'name' || CODE.test(first.text)) return false;
  const key = first.text.toLowerCase();
  if (second && !second.quoted && shown(`${first.text} ${second.text}`) === 'whole' && !isFunctionWord(key))
    return false;
  if (isFunctionWord(key) || countOf(key) >= 0 || kindOf(key) || kindOf(key, true)) return true;
  const isCode = isValue(second) && (!!second?.quoted || /\d/.test(second!.text));
  if (isCode && !shown(`${first.text} ${second!.text}`)) return true;
  const isModifier = second?.type === 'word' && !isFunctionWord(second.key) && !isVerb(second.key);
  return shown(first.text) !== 'whole' && (isModifier || (isPlural(key) && !shown(first.text)));
}

export interface Lexing {
  values: string[];
  shown: Shown;
  isName?: IsName;
  /** Whether a word can follow a subject. Without it, the first word is a verb. */
  isVerb?: (key: string) => boolean;
}

export function wordsOf(masked: string, { values, shown, isName, isVerb }: Lexing): Word[] {
  const words = (masked.match(TOKEN) ?? []).map((token) => wordOf(token, values));
  const [first] = words;
  if (first && !first.quoted && (!isVerb || startsPlain(words, shown, isVerb)))
    words[0] = plainWord(first.text.toLowerCase());
  const joined: Word[] = [];
  for (let at = 0; at < words.length;) {
    const { key } = words[at]!;
    const isCounted =
      words[at - 1]?.type === 'number' ||
      countOf(words[at - 1]?.key ?? '') >= 0 ||
      /^(?:no|all)$/.test(words[at - 1]?.key ?? '');
    // In "no reports card" and "reports: 3", the word can only be a name.
    const next = words[at + 1]?.key ?? '';
    const isHeadword = !!isVerb && (/^(?:card|row|tab|link|button)$/.test(next) || (next === ':' && at === 0));
    const mayBeOther = isCounted || (isVerb ? isVerb(key) : at === 0);
    const isPlain = !key || isFunctionWord(key) || !!kindOf(key) || (mayBeOther && !isHeadword);
    const length = lengthOfName(words.slice(at), shown) || Number(!isPlain && !!isName?.(key));
    const parts = words.slice(at, (at += length || 1));
    joined.push(length ? { text: spelt(parts), key: '', type: 'name', isOwner: parts.at(-1)?.isOwner } : parts[0]!);
  }
  return joined
    .map((word, at) => (joined[at + 1]?.key === 'anymore' ? { ...word, wasSo: true } : word))
    .filter(({ key }) => !FILLERS.has(key) && key !== "'");
}
