// A locator, taken apart. Each step describes one element on the way down, by a few tokens that must all hold.
import type { Chain, Pattern } from './chain.ts';

export interface Token {
  /**
   * `data` selects which row or option is meant, and `fixed` is a condition of the author's: neither ever changes.
   * `opaque` is selector text that is not one way down, and can only be replaced whole.
   */
  kind: 'tag' | 'role' | 'id' | 'class' | 'attribute' | 'testId' | 'wording' | 'position' | 'data' | 'fixed' | 'opaque';
  value: string;
  /** As written in a selector string; empty for an argument of a call. */
  source: string;
  attribute?: string;
  /** How the attribute is compared: `=`, `^=` and so on. Without one, it only has to be there. */
  operator?: string;
  /** For wording in a selector string: it is the whole text. */
  exact?: boolean;
  pattern?: Pattern;
  /** A pseudo-class in lower case, or the one that an XPath predicate or an engine (`nth=`, `visible=`) amounts to. */
  pseudo?: string;
  /** XPath's: `parent`, `following-sibling`. */
  axis?: string;
  /** The selectors inside an opaque token, `:has()`, `:not()` and their like: the steps of each alternative. */
  inner?: Part[][];
  /** Syntax that the parser does not know, and that could mean anything. */
  isUnreadable?: true;
  /** The link whose `hasText` option this is. */
  hasTextOf?: number;
  /** Matches every element for which the token holds. */
  probe: Chain;
}

export interface LocatorStep {
  /** The index of its link in the chain. */
  link: number;
  /** `call` is a whole `getBy…` call; `engine` is a part such as `text=Pay`. */
  syntax: 'css' | 'xpath' | 'engine' | 'call';
  /** What joins it to the step before, as written: ` > `, `//`, ` >> `. */
  lead: string;
  tokens: Token[];
}

/** A step of a selector string, before it has a place in a chain. */
export type Part = Omit<LocatorStep, 'link'>;

/** What a token means, without where it is written. */
export type Reading = Omit<Token, 'source' | 'probe'>;

export const selectorChain = (selector: string): Chain => [{ method: 'locator', value: selector }];

export const isChildStep = ({ lead }: LocatorStep): boolean => /(^|[^>])>\s*$|(^|[^/])\/$/.test(lead);

/** It says which thing, and not only which tag or place. */
export const isNamed = ({ tokens }: LocatorStep): boolean =>
  tokens.some(({ kind }) => kind !== 'tag' && kind !== 'position' && kind !== 'fixed');

/** The selector text of consecutive steps of one link. */
export function selectorText(steps: Pick<LocatorStep, 'lead' | 'syntax' | 'tokens'>[]): string {
  return steps
    .map(({ lead, syntax, tokens }) => {
      const text = tokens.map(({ source }) => source).join('');
      const needsStar =
        syntax === 'xpath' ? !tokens.some(({ kind }) => kind === 'tag') && !text.startsWith('*') : text === '';
      return `${lead}${needsStar ? '*' : ''}${text}`;
    })
    .join('');
}

export const withoutStrings = (text: string): string => text.replace(/"(\\.|[^"\\])*"|'(\\.|[^'\\])*'/gs, '""');

/** Like `splitOutside`, without the separators. */
export const piecesOutside = (text: string, separator: RegExp): string[] =>
  splitOutside(text, separator).filter((_, index) => index % 2 === 0);

/** Splits at each separator that stands outside quotes and brackets. The separators are kept, at the odd indices. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const sticky = new RegExp(separator.source, 'y');
  const parts: string[] = [];
  let start = 0;
  let depth = 0;
  let quote = '';
  for (let index = 0; index < text.length; index++) {
    const char = text[index]!;
    sticky.lastIndex = index;
    const match = !quote && depth === 0 ? sticky.exec(text)?.[0] : undefined;
    if (match) {
      parts.push(text.slice(start, index), match);
      start = index + match.length;
      index = start - 1;
    } else if (char === '\\') index++;
    else if (quote) quote = char === quote ? '' : quote;
    else if (/["']/.test(char) && (depth > 0 || !/\w/.test(text[index - 1] ?? ''))) quote = char;
    else if (/[[(]/.test(char)) depth++;
    else if (/[\])]/.test(char)) depth--;
  }
  return [...parts, text.slice(start)];
}
