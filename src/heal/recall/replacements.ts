// Where a hunk takes a name out, the names that it brings in may stand in its place. That is enough to nominate an
// element, and is no evidence for the judge: only a rename is.
import type { Replacement } from '../../elements/by-diff.ts';
import { quotes, type BareName } from '../../elements/names.ts';
import { countNames, type NameKind } from '../../identity/census.ts';
import { isNamingClass } from '../../identity/stability.ts';
import { isDistinctive, overlap, plainWords, WordBag, wordsOf } from '../../identity/words.ts';
import { groupBy } from '../../runtime/group-by.ts';
import { STYLESHEET } from './app-code.ts';
import type { Hunk } from './app-diff.ts';
import { MAX_LINE, type Renames } from './renames.ts';

const MAX_DEPARTURES = 20;
const MAX_REPLACEMENTS = 12;
/** A hunk that brings no more names of a kind than this needs no other sign of which one is meant. */
const FEW = 3;
/** The share of their other words that two lines have in common, from which one is an edit of the other. */
const ALIKE = 0.5;
/** What each sign adds to a replacement's clarity. Together they stay below a rename's. */
const SIGNS = { sameHunk: 0.3, line: 0.35, words: 0.3 };
const CATALOGUE_KEY = /^\s*["']?([\w.-]+)["']?\s*[:=]/;

/** A name on a changed line. */
interface Mention {
  kind: NameKind | 'any';
  value: string;
  text: string;
  hunk: Hunk;
  line: number;
}

/** Whether the app's code has more or less of a name than it had. */
export type TrendOf = (name: BareName) => 'more' | 'less' | undefined;

function mentionsIn(hunks: Hunk[], side: 'removed' | 'added'): Mention[] {
  return hunks.flatMap((hunk) =>
    hunk[side].flatMap((text, at) => {
      const keys = text.length > MAX_LINE ? [] : countNames(new Map(), text, STYLESHEET.test(hunk.file)).keys();
      return [...keys]
        .filter((key) => !key.endsWith('*'))
        .map((key) => {
          const [kind, value] = [key.slice(0, key.indexOf(':')), key.slice(key.indexOf(':') + 1)];
          return { kind: kind as Mention['kind'], value, text, hunk, line: hunk.line + at };
        });
    }),
  );
}

const isOfKind = ({ kind }: Mention, wanted: NameKind): boolean =>
  kind === wanted || (kind === 'any' && wanted !== 'wording');

const likenessOf = (one: string[], other: string[]): number => overlap(new WordBag([one]), new WordBag([other]));
const wordsAround = ({ text, value }: Mention): string[] => plainWords(text.replaceAll(value, ' '));
const tellingWords = ({ value }: Mention): string[] => wordsOf(value).filter(isDistinctive);

export class Replacements {
  readonly #hunks: Hunk[];
  readonly #renames: Renames;
  #removed: Mention[] | undefined;
  #added: Map<string, Mention[]> | undefined;

  constructor(hunks: Hunk[], renames: Renames) {
    this.#hunks = hunks;
    this.#renames = renames;
  }

  /** The texts that have left the code and that this wording would have found, the shortest first. */
  textsQuotedBy(name: BareName, trendOf: TrendOf): string[] {
    return [...new Set(this.#departuresOf(name, trendOf).map(({ value }) => value))];
  }

  /** The plainest first. */
  of(name: BareName, trendOf: TrendOf): Replacement[] {
    const departures = this.#departuresOf(name, trendOf);
    const renamed = [...new Set([name.value, ...departures.map(({ value }) => value)])].flatMap((from) => {
      const rename = this.#renames.get(from);
      return rename ? [{ from, ...rename, clarity: 1 }] : [];
    });
    const guessed = departures
      .filter(({ value }) => !this.#renames.has(value))
      .flatMap((old) => this.#guessesFor(old, name, trendOf));
    const all = [...renamed, ...guessed].sort((a, b) => b.clarity - a.clarity);
    return [...groupBy(all, ({ to }) => to).values()].map(([best]) => best).slice(0, MAX_REPLACEMENTS);
  }

  /** A name that only moved is as present as it was, and has not been replaced. */
  #departuresOf(name: BareName, trendOf: TrendOf): Mention[] {
    const isNamed = ({ value }: Mention): boolean =>
      name.kind === 'wording' ? quotes(name, value) : value === name.value;
    return (this.#removed ??= mentionsIn(this.#hunks, 'removed'))
      .filter((one) => isOfKind(one, name.kind) && isNamed(one) && trendOf({ ...name, value: one.value }) === 'less')
      .sort((a, b) => a.value.length - b.value.length)
      .slice(0, MAX_DEPARTURES);
  }

  #guessesFor(old: Mention, name: BareName, trendOf: TrendOf): Replacement[] {
    this.#added ??= groupBy(mentionsIn(this.#hunks, 'added'), ({ hunk }) => hunk.file);
    const arrivals = (this.#added.get(old.hunk.file) ?? []).filter(
      (one) =>
        isOfKind(one, name.kind) &&
        (name.kind !== 'class' || isNamingClass(one.value)) &&
        trendOf({ ...name, value: one.value }) === 'more',
    );
    const areFew = new Set(arrivals.flatMap(({ hunk, value }) => (hunk === old.hunk ? [value] : []))).size <= FEW;
    return arrivals.flatMap((now) => {
      const isSameEntry = name.kind === 'wording' && this.#isRekeyed(old, now);
      const isSameHunk = now.hunk === old.hunk || isSameEntry;
      const line = isSameEntry ? 1 : likenessOf(wordsAround(old), wordsAround(now));
      const words = likenessOf(tellingWords(old), tellingWords(now));
      if (!words && !(isSameHunk && (areFew || line >= ALIKE))) return [];
      const clarity = SIGNS.sameHunk * Number(isSameHunk) + SIGNS.line * line + SIGNS.words * words;
      return { from: old.value, to: now.value, place: `${now.hunk.file}:${now.line}`, clarity };
    });
  }

  /** A sorted catalogue moves an entry whose key changes. The code that asks for it shows the new key. */
  #isRekeyed(old: Mention, now: Mention): boolean {
    const [before, after] = [old, now].map(({ text }) => CATALOGUE_KEY.exec(text)?.[1]);
    const endsIn = (path: string, key: string | undefined): boolean => !!key && `.${path}`.endsWith(`.${key}`);
    return before !== after && [...this.#renames].some(([from, { to }]) => endsIn(from, before) && endsIn(to, after));
  }
}
