// Playwright hands fixtures over by name, so both ends are found by their shape.
import type { NodePath } from '@babel/traverse';
import type { SourceModule } from './module.ts';
import { argumentsOf, child, children, keyOf, methodCall, unwrap } from './syntax.ts';

export interface Fixture {
  name: string;
  /** The function that sets it up, or the value of an option. */
  definition: NodePath;
}

/** The fixtures that a module's `extend({ … })` calls define. `resolve` finds what a name or a spread stands for. */
export function fixturesIn(module: SourceModule, resolve: (path: NodePath) => NodePath[]): Fixture[] {
  const read = (object: NodePath, seen: NodePath[]): Fixture[] => {
    if (!object.isObjectExpression() || seen.includes(object)) return [];
    return children(object, 'properties').flatMap((property) => {
      if (property.node.type === 'SpreadElement') {
        return resolve(child(property, 'argument')).flatMap((spread) => read(spread, [...seen, object]));
      }
      const name = keyOf(property);
      if (name === undefined) return [];
      if (property.node.type === 'ObjectMethod') return [{ name, definition: property }];
      const value = unwrap(child(property, 'value'));
      const first = value.node.type === 'ArrayExpression' ? children(value, 'elements')[0] : value;
      return first?.node ? resolve(first).map((definition) => ({ name, definition })) : [];
    });
  };
  return module.calls.flatMap((call) => {
    const [object] = methodCall(call)?.method === 'extend' ? argumentsOf(call) : [];
    return object ? resolve(object).flatMap((literal) => read(literal, [])) : [];
  });
}

/** The values that a fixture's function passes to `use`. */
export function providedBy({ definition }: Fixture): NodePath[] {
  if (!definition.isFunction()) return [definition];
  const use = definition.node.params[1];
  const references = use?.type === 'Identifier' ? definition.scope.getBinding(use.name)?.referencePaths : [];
  return (references ?? []).flatMap((use) => (use.key === 'callee' ? argumentsOf(use.parentPath!).slice(0, 1) : []));
}

/** Whether Playwright may be the one to call this function: it is written as an argument, or inside `extend`. */
export function mayTakeFixtures(fn: NodePath): boolean {
  if (fn.listKey === 'arguments') return true;
  const holder = fn.findParent((parent) => !/^(Object|Array|TS)/.test(parent.node.type));
  return holder !== null && methodCall(holder)?.method === 'extend';
}
