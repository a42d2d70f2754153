// A string expression as the parts that it is written in, and the edit that makes it spell something else.
import { parseExpression } from '@babel/parser';
import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { escapeForQuote, type Quote } from '../locator/chain.ts';
import type { TextEdit } from '../text/edits.ts';
import { moduleOf } from './module.ts';
import { child, children, unwrap } from './syntax.ts';

/** Text between quotes. `start` and `end` leave the quotes out. */
export interface LiteralPart {
  text: string;
  start: number;
  end: number;
  quote: Quote;
}

export type Part = LiteralPart | { hole: NodePath };

const isConcatenation = ({ node }: NodePath): boolean => t.isBinaryExpression(node, { operator: '+' });

/** A string literal, a template, or a `+` with one of them in it. */
export function isText(path: NodePath): boolean {
  if (isConcatenation(path)) return isText(unwrap(child(path, 'left'))) || isText(unwrap(child(path, 'right')));
  return t.isStringLiteral(path.node) || t.isTemplateLiteral(path.node);
}

export function partsOf(expression: NodePath): Part[] {
  const path = unwrap(expression);
  const { node } = path;
  if (!isText(path)) return [{ hole: expression }];
  if (t.isStringLiteral(node)) {
    const quote = moduleOf(path).text[node.start!] as Quote;
    return [{ text: node.value, start: node.start! + 1, end: node.end! - 1, quote }];
  }
  if (!t.isTemplateLiteral(node)) return [...partsOf(child(path, 'left')), ...partsOf(child(path, 'right'))];
  const holes = children(path, 'expressions').map((hole) => ({ hole }));
  return node.quasis.flatMap(({ value, start, end }, index): Part[] => [
    { text: value.cooked ?? value.raw, start: start!, end: end!, quote: '`' },
    ...holes.slice(index, index + 1),
  ]);
}

const CHARACTER = /\\(?:u\{[\da-f]+\}|u[\da-f]{4}|x[\da-f]{2}|[0-7]{1,3}|\r\n|.)|\r\n|./gisu;

function cook(character: string): string {
  if (character.startsWith('\\')) return (parseExpression(`"${character}"`) as t.StringLiteral).value;
  return character.startsWith('\r') ? '\n' : character;
}

/** Changes only the characters that differ, so the author's escapes around them stay. */
export function editLiteral(owner: NodePath, part: LiteralPart, text: string): TextEdit[] {
  if (text === part.text) return [];
  const { file, text: source } = moduleOf(owner);
  const characters = source.slice(part.start, part.end).match(CHARACTER) ?? [];
  let { start, end } = part;
  let middle = text;
  // A `$` or a `{` that stayed could join the new text and open a hole.
  const canStay = (character: string): boolean => part.quote !== '`' || !/^[${]$/.test(character);
  while (characters.length && canStay(characters[0]!) && middle.startsWith(cook(characters[0]!))) {
    start += characters[0]!.length;
    middle = middle.slice(cook(characters.shift()!).length);
  }
  while (characters.length && canStay(characters.at(-1)!) && middle.endsWith(cook(characters.at(-1)!))) {
    end -= characters.at(-1)!.length;
    middle = middle.slice(0, middle.length - cook(characters.pop()!).length);
  }
  return [{ file, start, end, text: escapeForQuote(middle, part.quote) }];
}

/** The quote of the nearest string that is not a template. */
export function quoteNear(path: NodePath): Quote {
  let quote: Quote | undefined;
  const { text } = moduleOf(path);
  path.find(({ node }) => {
    t.traverseFast(node, (inner) => {
      if (t.isStringLiteral(inner)) quote ??= text[inner.start!] as Quote;
    });
    return quote !== undefined;
  });
  return quote ?? "'";
}
