import babelTraverse, { type cache, type NodePath } from '@babel/traverse';
import * as t from '@babel/types';

// The default import is the function in a bundle, and an object that holds it under plain Node.
export const traverse = babelTraverse.default ?? babelTraverse;

const { path: paths } = Reflect.get(traverse, 'cache') as typeof cache;

/** The path that parsing made for a child. `path.get()` finds the same one, and is slow to set its context again. */
export const knownPath = (parent: NodePath, node: unknown): NodePath | undefined =>
  paths.get(parent.node)?.get(node as t.Node);

/** Entering a program makes Babel find all of its bindings, and with them a path for every node that has children. */
export function programOf(ast: t.File): NodePath<t.Program> {
  let program!: NodePath<t.Program>;
  traverse(ast, {
    Program(path) {
      program = path;
    },
    shouldSkip: (path) => path.parent !== ast,
  });
  return program;
}

/** Visits those paths in the order of the source, outer ones first, at a fraction of the cost of a second traversal. */
export function walkBranches(parent: NodePath, visit: (path: NodePath) => void): void {
  const known = paths.get(parent.node);
  if (!known) return;
  for (const key of t.VISITOR_KEYS[parent.node.type] ?? []) {
    const value: unknown = Reflect.get(parent.node, key);
    for (const node of Array.isArray(value) ? value : [value]) {
      const path = known.get(node as t.Node);
      if (!path) continue;
      visit(path);
      walkBranches(path, visit);
    }
  }
}
