// A Markdown file as its headings and lines of text, each with its line number.
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { toString } from 'mdast-util-to-string';

export type Line =
  /** A code block that swallows the rest of the file. */
  | { type: 'unclosed'; line: number; text: string }
  | { type: 'heading'; line: number; text: string; depth: number }
  /** `text` is as it was typed: Markdown would take the stars out of `Type "2*3*4"`. */
  | { type: 'text'; line: number; text: string; startsBlock: boolean };

const CODE_OR_MARKUP = /`[^`]*`|\\([!-/:-@[-`{-~])|<(https?:\/\/[^\s>]+)>|\[[^[\]]*\]\(([^\s()]+)\)/g;

const plain = (source: string): string =>
  source
    .replace(
      CODE_OR_MARKUP,
      (code, escaped?: string, bare?: string, linked?: string) => escaped ?? bare ?? linked ?? code,
    )
    .replace(/^[\s>]*(?:\[[ xX]\]\s+)?|\s*(?:\\|<br\s*\/?>)?\s*$/g, '');

export function markdownLines(markdown: string): Line[] {
  const source = markdown
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/^#{2,6}(?=\p{L})/gmu, '$& ');
  const visit = (node: Nodes): Line[] => {
    const { start, end } = node.position ?? { start: { line: 1, offset: 0 }, end: { offset: 0 } };
    if (node.type === 'heading')
      return [{ type: 'heading', line: start.line, text: toString(node), depth: node.depth }];
    const isFenced = node.type === 'code' && /^(?:```|~~~)/.test(source.slice(start.offset, end.offset));
    if (isFenced && !/\n\s*(?:```+|~~~+)\s*$/.test(source.slice(start.offset, end.offset))) {
      return [{ type: 'unclosed', line: start.line, text: '' }];
    }
    if (isFenced) return [{ type: 'text', line: start.line, text: `\`${node.value}\``, startsBlock: false }];
    if (node.type !== 'paragraph' && node.type !== 'html' && node.type !== 'code') {
      return 'children' in node ? node.children.flatMap(visit) : [];
    }
    const typed = source
      .slice(start.offset, end.offset)
      .replace(/<!--[^]*?-->/g, (comment) => comment.replace(/./g, ''));
    return typed
      .split('\n')
      .map((text, index): Line => ({ type: 'text', line: start.line + index, text: plain(text), startsBlock: !index }))
      .filter(({ text }) => text);
  };
  return visit(fromMarkdown(source));
}
