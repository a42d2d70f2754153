import babelTraverse, { type cache, type NodePath } from '@babel/traverse';
import type * as t from '@babel/types';

// The default import is the function in a bundle, and an object that holds it under plain Node.
export const traverse = babelTraverse.default ?? babelTraverse;

const { path: paths } = Reflect.get(traverse, 'cache') as typeof cache;

/** The path that parsing made for a child. `path.get()` finds the same one, and is slow to set its context again. */
export const knownPath = (parent: NodePath, node: unknown): NodePath | undefined =>
  paths.get(parent.node)?.get(node as t.Node);
