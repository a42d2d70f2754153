// Names and values as code. Whatever a plan or a page says stays inside a literal.
import path from 'node:path';
import { parseExpression } from '@babel/parser';
import { isCallExpression, isMemberExpression, isValidIdentifier, type Node } from '@babel/types';
import { escapeForQuote, formatValue, type Pattern } from '../../locator/chain.ts';
import { TROUBLE } from '../../steps/find/tiers.ts';
import { wordsBehind } from '../../steps/find/wording.ts';
import { VARIABLE_PREFIX } from '../plan/variables.ts';

const MAX_NAME_WORDS = 5;
const MAX_LINE_LENGTH = 110;

export const wordsOf = (text: string): string[] =>
  text
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .replace(/['’]/g, '')
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];

export const kebabCase = (text: string): string => wordsOf(text).join('-');

export const pascalCase = (...parts: string[]): string =>
  parts
    .flatMap((part) => wordsOf(part).slice(0, MAX_NAME_WORDS))
    .map((word) => word.replace(/^./u, (letter) => letter.toUpperCase()))
    .join('')
    .replace(/^(?=\d)/, 'The');

export function camelCase(...parts: string[]): string {
  const name = pascalCase(...parts).replace(/^./u, (letter) => letter.toLowerCase());
  return isValidIdentifier(name) ? name : name ? `${name}Element` : 'element';
}

export function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let number = 2; isTaken(name); number++) name = `${wanted}${number}`;
  return name;
}

export const literal = (text: string): string =>
  formatValue(text, text.includes("'") && !text.includes('"') ? '"' : "'");

export const hasVariable = (text: string): boolean => /\$\\?\{[A-Za-z_]\w*\\?\}/.test(text);

const variableCode = (name: string): string =>
  name.startsWith(VARIABLE_PREFIX) ? `data.${name.slice(VARIABLE_PREFIX.length)}` : `requireEnv('${name}')`;

/** `parts` alternate between text and code. */
export function templateCode(parts: string[]): string {
  if (parts.length === 1) return literal(parts[0] ?? '');
  return `\`${parts.map((part, index) => (index % 2 ? `\${${part}}` : escapeForQuote(part, '`'))).join('')}\``;
}

/** A text in which each `${NAME}` is filled in when the test runs. */
export function textCode(text: string): string {
  const parts = text.split(/\$\{([A-Za-z_]\w*)\}/).map((part, index) => (index % 2 ? variableCode(part) : part));
  return parts.length === 3 && !parts[0] && !parts[2] ? parts[1]! : templateCode(parts);
}

export function patternCode({ regex, flags }: Pattern): string {
  const behind = wordsBehind({ regex, flags });
  if (behind?.how === 'containing') return `wholeWords(${textCode(behind.words)})`;
  if (behind?.how === 'entire') return `wholeText(${textCode(behind.words)})`;
  if (behind?.how === 'ornamented') return `wholeLabel(${textCode(behind.words)})`;
  if (regex === TROUBLE) return 'errorWording()';
  if (!hasVariable(regex)) return formatValue({ regex, flags });
  const parts = regex
    .split(/\\\$\\\{([A-Za-z_]\w*)\\\}/)
    .map((part, index) => (index % 2 ? `escapeRegExp(${variableCode(part)})` : part));
  return `new RegExp(${templateCode(parts)}${flags && `, '${flags}'`})`;
}

export function jsonCode(value: unknown): string {
  if (typeof value === 'string') return textCode(value);
  if (Array.isArray(value)) return `[${value.map(jsonCode).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  const fields = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => `${isValidIdentifier(key, false) ? key : literal(key)}: ${jsonCode(item)}`);
  return fields.length ? `{ ${fields.join(', ')} }` : '{}';
}

export const indent = (lines: string[], unit: string = '  '): string[] => lines.map((line) => line && unit + line);

export const block = (opening: string, body: string[], closing: string): string[] => [
  opening,
  ...indent(body),
  closing,
];

/** Groups of lines with a blank line between them. */
export const paragraphs = (...groups: string[][]): string[] =>
  groups.filter((group) => group.length).flatMap((group, index) => (index ? ['', ...group] : group));

/** A long `return` of a locator, with each call of the chain on a line of its own. */
export function wrapChain(statement: string): string[] {
  const code = /^return (this\.(?:page|root)\..*);$/.exec(statement)?.[1];
  const [, component, root] = /^return (new \w+)\((.*)\);$/.exec(statement) ?? [];
  if (root && statement.length > MAX_LINE_LENGTH) {
    const lines = wrapChain(`return ${root};`).map((line) => line.replace(/^return /, '').replace(/;$/, ','));
    return block(`return ${component}(`, lines, ');');
  }
  if (!code || statement.length <= MAX_LINE_LENGTH) return [statement];
  const calls: string[] = [];
  let node: Node = parseExpression(code);
  for (; isCallExpression(node) && isMemberExpression(node.callee); node = node.callee.object) {
    calls.unshift(code.slice(node.callee.object.end!, node.end!) + (calls.length ? '' : ';'));
  }
  return [`return ${code.slice(0, node.end!)}`, ...indent(calls)];
}

export function importPath(from: string, to: string, extension: string): string {
  const relative = path.posix.relative(path.posix.dirname(from), to);
  const specifier = extension
    ? relative.replace(/\.([cm]?)tsx?$/, '.$1js')
    : relative.replace(/(\/index)?\.[jt]sx?$/, '');
  return specifier.startsWith('.') ? specifier : `./${specifier}`;
}
