import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { codeOf, moduleOf, type SourceModule } from '../source/module.ts';
import { child, children, methodCall, unwrap } from '../source/syntax.ts';
import { oneLine, truncate } from '../text/markdown.ts';
import type { Place } from './report.ts';

/** A method call is placed at its name, as a stack trace does. */
export function placeOf(path: NodePath): Place {
  const named = methodCall(path) ? child(unwrap(child(path, 'callee')), 'property') : path;
  const { line, column } = named.node.loc!.start;
  return { file: moduleOf(path).file, line, column: column + 1 };
}

export const startOf = (file: string): Place => ({ file, line: 1, column: 1 });

export const placeKey = ({ file, line, column }: Place): string => `${file}:${line}:${column}`;

export const byPlace = (a: { place: Place }, b: { place: Place }): number =>
  a.place.file.localeCompare(b.place.file, 'en') || a.place.line - b.place.line || a.place.column - b.place.column;

export const excerpt = (path: NodePath): string => truncate(oneLine(codeOf(path)), 100);

/** Whether a place lies inside a node of its file. */
export function holds(path: NodePath, { file, line, column }: Place): boolean {
  const { start, end } = path.node.loc!;
  const isAfterStart = line > start.line || (line === start.line && column > start.column);
  return (
    isAfterStart && (line < end.line || (line === end.line && column <= end.column)) && moduleOf(path).file === file
  );
}

type Position = Omit<Place, 'file'>;

/** The innermost node that covers a range, as ESLint gives it. */
export function pathAt({ program, text }: SourceModule, from: Position, to: Position): NodePath | undefined {
  // ESLint counts from 1, and does not count a BOM.
  const compare = (at: Position, { line, column }: Position): number =>
    at.line - line || at.column + (at.line === 1 && text.startsWith('\uFEFF') ? 1 : 0) - (column + 1);
  const covers = ({ node }: NodePath): boolean =>
    !!node?.loc && compare(from, node.loc.start) >= 0 && compare(to, node.loc.end) <= 0;
  const innermost = (path: NodePath): NodePath => {
    const keys = t.VISITOR_KEYS[path.node.type] ?? [];
    const inner = keys.flatMap((key) =>
      Array.isArray(Reflect.get(path.node, key)) ? children(path, key) : child(path, key),
    );
    const next = inner.find(covers);
    return next ? innermost(next) : path;
  };
  const found = innermost(program);
  return found === program ? undefined : found;
}
