// The statement in which a locator is used, as far as adding a step beside it needs to know.
import type { NodePath } from '@babel/traverse';
import { callNamed, matcherNamed } from '../locator/methods.ts';
import { isNamedLikeAPage } from './playwright-calls.ts';
import { argumentsOf, child, isCall, isMember, methodCall, unwrap, type MethodCall } from './syntax.ts';

/** An action, a read or an assertion on a locator. */
export interface LocatorCall extends MethodCall {
  /** The locator. Undefined for `page.click(selector)`, whose first argument is the selector. */
  subject: NodePath | undefined;
}

export function locatorCall(path: NodePath): LocatorCall | undefined {
  const found = methodCall(path);
  const known = callNamed(found?.method);
  if (found && known)
    return { ...found, subject: known.onPage && isNamedLikeAPage(found.receiver) ? undefined : found.receiver };
  if (!found || !matcherNamed(found.method)) return undefined;
  const receiver = unwrap(found.receiver);
  const expectation = isMember(receiver) ? unwrap(child(receiver, 'object')) : receiver;
  const [subject] = isCall(expectation) ? argumentsOf(expectation) : [];
  return subject && { ...found, subject };
}

/** The call of a statement that is `await locator.method(…)` and nothing more. */
export function awaitedCall(statement: NodePath): LocatorCall | undefined {
  const expression = statement.isExpressionStatement() ? child(statement, 'expression') : undefined;
  return expression?.isAwaitExpression() ? locatorCall(child(expression, 'argument')) : undefined;
}

/** The statement that makes this call, if it stands in a block where another can be awaited beside it. */
export function statementOf(call: NodePath): NodePath | undefined {
  const holder = call.findParent((each) => each.isStatement() || each.isFunction());
  const isPlain = holder?.isExpressionStatement() || holder?.isReturnStatement() || holder?.isVariableDeclaration();
  return holder && isPlain && holder.parentPath?.isBlockStatement() && holder.getFunctionParent()?.node.async
    ? holder
    : undefined;
}

/** The calls on locators that a statement makes itself. */
export function locatorCallsIn(statement: NodePath): LocatorCall[] {
  const found: LocatorCall[] = [];
  statement.traverse({
    CallExpression(path) {
      const call = locatorCall(path);
      if (call && statementOf(path) === statement) found.push(call);
    },
  });
  return found;
}

/** What `selectOption` is told to pick. `isLabel`: it is written as `{ label }`. */
export function optionOf({ method, subject, args }: LocatorCall): { path: NodePath; isLabel: boolean } | undefined {
  const [option, ...more] = args.slice(subject ? 0 : 1);
  if (method !== 'selectOption' || !option || more.length || option.isArrayExpression()) return undefined;
  if (!option.isObjectExpression()) return { path: option, isLabel: false };
  const [property, ...others] = option.get('properties');
  const key = property?.isObjectProperty() && !others.length ? child(property, 'key').node : undefined;
  const name = key?.type === 'Identifier' ? key.name : undefined;
  return name === 'label' || name === 'value'
    ? { path: child(property!, 'value'), isLabel: name === 'label' }
    : undefined;
}
