// What a string expression spells, as far as that can be known without running it.
import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { argumentsOf, child, isCall, returnsOf, unwrap } from './syntax.ts';
import type { Value, Values } from './values.ts';
import { isText, partsOf } from './written-text.ts';

/** Known text, or an expression whose value only a run can tell. */
export type Piece = string | NodePath;

const MAX_STEPS = 2000;

interface Invocation {
  fn: NodePath;
  call: NodePath;
  outer: Invocation | undefined;
}

/** The expression of a function that does nothing but return it. */
function soleReturn(fn: NodePath): NodePath | undefined {
  const { node } = child(fn, 'body');
  return !t.isBlockStatement(node) || (node.body.length === 1 && t.isReturnStatement(node.body[0]))
    ? returnsOf(fn)[0]
    : undefined;
}

export function soleDefinition(values: Values, path: NodePath): Value | undefined {
  const definitions = values.definitionsOf(path);
  return definitions.length === 1 ? definitions[0] : undefined;
}

export function piecesOf(values: Values, expression: NodePath): Piece[] {
  let steps = 0;
  const read = (path: NodePath, invocation: Invocation | undefined): Piece[] => {
    const value = ++steps > MAX_STEPS ? undefined : soleDefinition(values, path);
    if (value?.kind === 'parameter' && value.fn === invocation?.fn && !value.keys.length) {
      const argument = argumentsOf(invocation.call)[value.index];
      return argument ? read(argument, invocation.outer) : [path];
    }
    if (value?.kind !== 'written') return [unwrap(path)];
    const { node } = value.path;
    if (t.isNumericLiteral(node)) return [String(node.value)];
    if (isText(value.path))
      return partsOf(value.path).flatMap((part) => ('hole' in part ? read(part.hole, invocation) : [part.text]));
    const [fn, ...others] = isCall(value.path) ? values.calleesOf(value.path) : [];
    const returned = fn && !others.length ? soleReturn(fn) : undefined;
    return fn && returned ? read(returned, { fn, call: value.path, outer: invocation }) : [unwrap(path)];
  };
  return read(expression, undefined);
}

/** The string, if all of it is known. */
export function staticText(values: Values, path: NodePath): string | undefined {
  const pieces = piecesOf(values, path);
  return pieces.every((piece) => typeof piece === 'string') ? pieces.join('') : undefined;
}
