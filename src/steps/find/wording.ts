// How closely a text on the page must follow the words in a step.
import type { Pattern } from '../../locator/chain.ts';

export const escapeRegExp = (text: string): string => text.replace(/[.*+?^${}()|[\]\\/]/g, '\\$&');

/** Letter case, spacing and the shape of quotes do not count. */
const loosely = (text: string): string =>
  escapeRegExp(text.trim()).replace(/\s+/g, '\\s*').replace(/['’]/g, "['’]").replace(/["“”]/g, '["“”]');

const caseBlind = (regex: string): Pattern => ({ regex, flags: 'i' });

function opening(text: string): string {
  if (/^[$€£¥]?\d/.test(text)) return /^\d/.test(text) ? String.raw`(?<!\d[.,]|^-|\s-)\b` : '(?<!-)';
  return /^\w/.test(text) ? String.raw`\b` : text.startsWith('${') ? String.raw`(?<!\w)` : '';
}

function closing(text: string): string {
  if (/\d$/.test(text)) return String.raw`\b(?!,\d|\.\d*[1-9])`;
  return /\w$/.test(text) ? String.raw`\b` : text.endsWith('}') ? String.raw`(?!\w)` : '';
}

/** The words as whole words: "1 item" is not in "11 items", nor "$12" in "$12.50". */
export const containing = (text: string): Pattern => caseBlind(opening(text) + loosely(text) + closing(text));

export const startingWith = (text: string): Pattern => caseBlind(String.raw`^\W*${loosely(text)}${closing(text)}`);

/** The words and nothing but ornament: "Email *", "→ Next", "Cart (2)". */
export function ornamented(text: string): Pattern {
  // To a regular expression, letters of other alphabets are ornament too.
  if (/[^\x20-\x7e]/.test(text) || !/[a-z]/i.test(text)) return caseBlind(String.raw`^\s*${loosely(text)}[\s*:]*$`);
  return caseBlind(String.raw`^\W*${loosely(text)}${/\d$/.test(text) ? '\\W' : '[\\W\\d]'}*$`);
}

/** A label with its value after it: "Total: none", "Total $12". */
export const labelling = (text: string): Pattern => caseBlind(String.raw`^\s*${loosely(text)}\s*(:\s*\S|\W*\d)`);

export const entire = (text: string): Pattern => caseBlind(String.raw`^\s*${loosely(text)}\s*$`);

const BUILDERS = { containing, entire, ornamented, startingWith, labelling };
const OPENINGS = /^(?:\^\\[Ws]\*|\(\?<![^)]*\))?(?:\\b)?/;
const CLOSINGS = /(?:\\b(?:\(\?!.*\))?|\(\?!\\w\)|(?:\[\\W\\d\]|\\W|\[\\s\*:\]|\\s)\*\$|\\s\*\(:.*\))$/;

/** The words that one of these patterns was made from. */
export function wordsBehind(pattern: Pattern): { how: keyof typeof BUILDERS; words: string } | undefined {
  const words = pattern.regex
    .replace(OPENINGS, '')
    .replace(CLOSINGS, '')
    .replace(/\\s\*|\[(['"])[’“”]+\]|\\(.)/g, (_, quote?: string, escaped?: string) => quote ?? escaped ?? ' ');
  const how = (Object.keys(BUILDERS) as (keyof typeof BUILDERS)[]).find(
    (name) => BUILDERS[name](words).regex === pattern.regex,
  );
  return how && { how, words };
}

const toRegExp = ({ regex, flags }: Pattern): RegExp => new RegExp(regex, flags);

/** Whether a reader finds the phrase in the text. "Not saved" does not say "saved". */
export const says = (text: string, phrase: string): boolean =>
  new RegExp(String.raw`(?<!\b(?:not|no|never) |n['’]t )${containing(phrase).regex}`, 'i').test(text);

/** A name without its first word, which may be the writer's own: "1.0.0" from "Version 1.0.0". */
export const withoutNoun = (name: string): string | undefined => /^\p{L}+ ([\p{Lu}\d#].*)$/u.exec(name)?.[1];

export const isSameText = (text: string, expected: string): boolean =>
  toRegExp(caseBlind(`^${loosely(expected)}$`)).test(text.trim());

/** "$12" from "Total: $12". */
export const withoutLabel = (text: string, label: string): string =>
  text.replace(toRegExp(caseBlind(String.raw`^\s*${loosely(label)}\s*:?`)), '');
