// The places in one module that read a name, `this`, or the module's own exports.
import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { moduleOf, type SourceModule } from './module.ts';
import { children, thisOwner } from './syntax.ts';

function collect(root: NodePath, fits: (path: NodePath) => boolean): NodePath[] {
  const found: NodePath[] = [];
  root.traverse({
    enter(path) {
      if (fits(path)) found.push(path);
    },
  });
  return found;
}

const isAssignedTo = (path: NodePath): boolean => path.key === 'left' && t.isAssignmentExpression(path.parent);

/** The enum or constructor parameter property that a name means at a place. Babel's scopes know neither. */
export function typeScriptDeclaration(at: NodePath, name: string): NodePath | undefined {
  if (!moduleOf(at).typeScriptNames.has(name)) return undefined;
  const bound = at.scope.getBinding(name)?.scope.path;
  for (const around of at.getAncestry()) {
    const list = t.isBlock(around.node) ? 'body' : t.isClassMethod(around.node) ? 'params' : undefined;
    const found = (list ? children(around, list) : [])
      .map((each) => (each.isExportNamedDeclaration() ? (each.get('declaration') as NodePath) : each))
      .find(({ node }) =>
        t.isTSParameterProperty(node)
          ? name in t.getBindingIdentifiers(node.parameter)
          : t.isTSEnumDeclaration(node) && node.id.name === name,
      );
    if (found || around === bound) return found;
  }
  return undefined;
}

/** Where a declared or assigned name is read. Undefined for a global. */
export function referencesTo(id: NodePath, name: string): { reads: NodePath[]; isExported: boolean } | undefined {
  const special = typeScriptDeclaration(id, name);
  // A function's name lives in the scope around it, where a parameter cannot hide it.
  const binding = (
    id.key === 'id' && t.isFunctionDeclaration(id.parent) ? id.parentPath!.parentPath! : id
  ).scope.getBinding(name);
  const declaration = special ?? binding?.path;
  if (!declaration) return undefined;
  const owner = special ? special.findParent((each) => each.isScopable())! : binding!.scope.path;
  const isSpecialRead = (path: NodePath): boolean =>
    path !== id &&
    t.isIdentifier(path.node, { name }) &&
    t.isReferenced(path.node, path.parent) &&
    typeScriptDeclaration(path, name) === special;
  return {
    reads: special ? collect(owner, isSpecialRead) : binding!.referencePaths.filter(({ node }) => t.isIdentifier(node)),
    isExported: t.isProgram(owner.node) && t.isExportNamedDeclaration(declaration.getStatementParent()?.node),
  };
}

/** `this` and `super` in the members of a class or an object literal, except where a member is assigned. */
export function selfReferences(owner: NodePath, isStatic: boolean): NodePath[] {
  return collect(owner, (path) => {
    const self = t.isThisExpression(path.node) || t.isSuper(path.node) ? thisOwner(path) : undefined;
    return (
      self?.owner === owner && self.isStatic === isStatic && path.key !== 'callee' && !isAssignedTo(path.parentPath!)
    );
  });
}

/** A CommonJS module can read its own exports. */
export function ownExportsReads({ program }: SourceModule): NodePath[] {
  return collect(program, (path) => {
    const isExports =
      t.matchesPattern(path.node, 'module.exports') ||
      (t.isIdentifier(path.node, { name: 'exports' }) && path.key === 'object');
    return isExports && !isAssignedTo(path) && !isAssignedTo(path.parentPath!);
  });
}
