import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { codeOf } from '../source/module.ts';
import { playwrightChain, staticValue, unknownsIn } from '../source/static-link.ts';
import { argumentsOf, child, children, isCall, isMember, keyOf, methodCall, unwrap } from '../source/syntax.ts';
import type { Values } from '../source/values.ts';

/** Whether evaluating a locator's new argument can do nothing that evaluating the `old` ones did not. */
export function isHarmless(values: Values, expression: NodePath, old: NodePath[]): boolean {
  const spelling = (path: NodePath): string => codeOf(path).replace(/\s+/g, ' ');
  const kept = new Set(old.map(spelling));
  for (const argument of old) argument.traverse({ Expression: (inner) => void kept.add(spelling(inner)) });

  const check = (wrapped: NodePath): boolean => {
    const path = unwrap(wrapped);
    const { node } = path;
    if (kept.has(spelling(path)) || t.isIdentifier(node) || t.isThisExpression(node)) return true;
    if (t.isTemplateLiteral(node)) return children(path, 'expressions').every(check);
    if (t.isLiteral(node)) return true;
    if (t.isUnaryExpression(node, { operator: '-' })) return t.isNumericLiteral(node.argument);
    if (t.isBinaryExpression(node, { operator: '+' })) return check(child(path, 'left')) && check(child(path, 'right'));
    if (t.isObjectExpression(node)) {
      return children(path, 'properties').every((property) => {
        if (t.isSpreadElement(property.node)) return check(child(property, 'argument'));
        return t.isObjectProperty(property.node) && keyOf(property) !== undefined && check(child(property, 'value'));
      });
    }
    if (isMember(path))
      return keyOf(path) !== undefined && !isCall(unwrap(child(path, 'object'))) && check(child(path, 'object'));
    if (!isCall(path)) return false;
    if (methodCall(path)?.method === 'page' && !argumentsOf(path).length && !values.calleesOf(path).length)
      return check(child(path, 'callee'));
    const { root, calls } = playwrightChain(values, path);
    if (calls.length) return check(root) && calls.every(({ args }) => args.every(check));
    // A function that only returns a template is read through, and then it is not itself among the unknowns.
    const isReadThrough = !unknownsIn(staticValue(values, path)).includes(spelling(path));
    return isReadThrough && check(child(path, 'callee')) && argumentsOf(path).every(check);
  };
  return check(expression);
}
