import type { NodePath } from '@babel/traverse';
import { oneLine, truncate } from '../report/markdown.ts';
import { codeOf, moduleOf } from '../source/module.ts';
import { child, methodCall, unwrap } from '../source/syntax.ts';
import type { Place } from './report.ts';

/** A method call is placed at its name, as a stack trace does. */
export function placeOf(path: NodePath): Place {
  const named = methodCall(path) ? child(unwrap(child(path, 'callee')), 'property') : path;
  const { line, column } = named.node.loc!.start;
  return { file: moduleOf(path).file, line, column: column + 1 };
}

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
