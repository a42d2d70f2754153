// Small functions that generated files carry, so that a test says `wholeWords('1 item')` and shows no pattern.
import { TROUBLE } from '../../steps/find/tiers.ts';

const source = (text: TemplateStringsArray, ...parts: string[]): string[] =>
  String.raw(text, ...parts)
    .trim()
    .split('\n');

/** The first four build the very patterns of steps/find/wording.ts, by which the walk read the page. */
const HELPERS: Record<string, string[]> = {
  wholeWords: source`
/** The words as whole words: "1 item" is not in "11 items", nor "$12" in "$12.50". */
function wholeWords(text: string): RegExp {
  let start = /^\w/.test(text) ? '\\b' : '';
  if (/^\d/.test(text)) start = '(?<!\\d[.,]|^-|\\s-)\\b';
  if (/^[$€£¥]\d/.test(text)) start = '(?<!-)';
  let end = /\w$/.test(text) ? '\\b' : '';
  if (/\d$/.test(text)) end = '\\b(?!,\\d|\\.\\d*[1-9])';
  return new RegExp(start + loosely(text) + end, 'i');
}`,
  wholeText: source`
/** The text and nothing else. */
function wholeText(text: string): RegExp {
  return new RegExp('^\\s*' + loosely(text) + '\\s*$', 'i');
}`,
  wholeLabel: source`
/** The words and nothing but ornament: "Email *", "→ Next", "Cart (2)". */
function wholeLabel(text: string): RegExp {
  if (/[^ -~]/.test(text) || !/[a-z]/i.test(text)) return new RegExp('^\\s*' + loosely(text) + '[\\s*:]*$', 'i');
  return new RegExp('^\\W*' + loosely(text) + (/\d$/.test(text) ? '\\W*$' : '[\\W\\d]*$'), 'i');
}`,
  loosely: source`
/** A pattern in which spacing and the shape of quotes do not count. */
function loosely(text: string): string {
  const escaped = text.trim().replace(/[.*+?^$${'{}'}()|[\]\\/]/g, '\\$&');
  return escaped.replace(/\s+/g, '\\s*').replace(/['’]/g, "['’]").replace(/["“”]/g, '["“”]');
}`,
  atPath: source`
/** An address with this path, whatever its query or fragment. */
function atPath(pathname: string): RegExp {
  return new RegExp('^https?://[^/]+' + escapeRegExp(pathname.replace(/\/+$/, '')) + '/?([?#]|$)');
}`,
  errorWording: source`
/** What tells an error from other messages. */
function errorWording(): RegExp {
  return /${TROUBLE}/i;
}`,
  escapeRegExp: source`
function escapeRegExp(text: string): string {
  return text.replace(/[^\w\s]/g, '\\$&');
}`,
  requireEnv: source`
function requireEnv(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error('Set the environment variable ' + name + '.');
  return value;
}`,
};

export const PATTERN_HELPER = /^(?:wholeWords|wholeText|wholeLabel|atPath|errorWording)\b/;

/** The helpers that the code calls and that `file`, the text it goes into, lacks. */
export function helpersFor(code: string[], file: string = '', isTyped: boolean = true): string[][] {
  const needed: string[][] = [];
  for (const [name, lines] of Object.entries(HELPERS)) {
    const isCalled = [...code, ...needed.flat()].some((line) => line.includes(`${name}(`));
    if (isCalled && !file.includes(`function ${name}(`)) needed.push(lines);
  }
  return isTyped
    ? needed
    : needed.map((lines) => lines.map((line) => line.replace(/: (?:string|RegExp)(?=\)| \{)/g, '')));
}
