// Small questions about one node, which need no other file.
import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { knownPath } from './traverse.ts';

export type Call = t.CallExpression | t.OptionalCallExpression | t.NewExpression;
export type Member = t.MemberExpression | t.OptionalMemberExpression;

export const isCall = (path: NodePath): path is NodePath<Call> =>
  ['CallExpression', 'OptionalCallExpression', 'NewExpression'].includes(path.node.type);

export const isMember = (path: NodePath): path is NodePath<Member> =>
  ['MemberExpression', 'OptionalMemberExpression'].includes(path.node.type);

export const child = (path: NodePath, key: string): NodePath =>
  knownPath(path, Reflect.get(path.node ?? {}, key)) ?? (path.get(key) as NodePath);

export function children(path: NodePath, key: string): NodePath[] {
  const nodes: unknown = Reflect.get(path.node ?? {}, key);
  const known = Array.isArray(nodes) ? nodes.map((node) => knownPath(path, node)) : undefined;
  return known?.every((each) => each !== undefined) ? known : (path.get(key) as NodePath[]);
}

export const argumentsOf = (call: NodePath): NodePath[] => children(call, 'arguments');

const TYPE_WRAPPERS = ['TSAsExpression', 'TSSatisfiesExpression', 'TSNonNullExpression', 'TSTypeAssertion'];

export const isTypeWrapper = (path: NodePath): boolean => TYPE_WRAPPERS.includes(path.node.type);

/** The expression without `as`, `satisfies` and `!`. */
export const unwrap = (path: NodePath): NodePath => (isTypeWrapper(path) ? unwrap(child(path, 'expression')) : path);

/** The value of a string literal, or of a template without holes. */
export function plainString(node: t.Node | null | undefined): string | undefined {
  if (t.isStringLiteral(node)) return node.value;
  return t.isTemplateLiteral(node) && !node.expressions.length
    ? (node.quasis[0]?.value.cooked ?? undefined)
    : undefined;
}

export function nameOf(node: t.Node): string | undefined {
  if (t.isPrivateName(node)) return `#${node.id.name}`;
  if (t.isNumericLiteral(node)) return String(node.value);
  return t.isIdentifier(node) ? node.name : plainString(node);
}

/** The name that a member expression reads or a property defines. Undefined if only a run can tell. */
export function keyOf({ node }: NodePath): string | undefined {
  const key = 'property' in node ? node.property : 'key' in node ? node.key : 'id' in node ? node.id : undefined;
  if (!key || ('computed' in node && node.computed && t.isIdentifier(key))) return undefined;
  return nameOf(key);
}

export interface MethodCall {
  call: NodePath;
  receiver: NodePath;
  method: string;
  args: NodePath[];
}

/** Each call is asked about many times. */
const methodCalls = new WeakMap<NodePath, MethodCall | undefined>();

/** Reads `receiver.method(args)`. */
export function methodCall(call: NodePath): MethodCall | undefined {
  if (!isCall(call) || call.node.type === 'NewExpression') return undefined;
  if (!methodCalls.has(call)) methodCalls.set(call, readMethodCall(call));
  return methodCalls.get(call);
}

function readMethodCall(call: NodePath): MethodCall | undefined {
  const callee = unwrap(child(call, 'callee'));
  const method = isMember(callee) ? keyOf(callee) : undefined;
  return method === undefined
    ? undefined
    : { call, receiver: child(callee, 'object'), method, args: argumentsOf(call) };
}

/** The value of one property of an object literal. */
export function propertyValue(object: NodePath | undefined, name: string): NodePath | undefined {
  const literal = object && unwrap(object);
  if (!literal?.isObjectExpression()) return undefined;
  const property = literal.get('properties').findLast((each) => each.isObjectProperty() && keyOf(each) === name);
  return property && child(property, 'value');
}

/** Where a name stands within its declaration, which may be a pattern. */
export function declaredAt(declaration: NodePath, name: t.Identifier): NodePath | undefined {
  const { node } = declaration;
  if (node === name) return declaration;
  if (!node || node.start! > name.start! || node.end! < name.end!) return undefined;
  for (const key of t.VISITOR_KEYS[node.type] ?? []) {
    for (const inner of [declaration.get(key)].flat()) {
      const found = declaredAt(inner, name);
      if (found) return found;
    }
  }
  return undefined;
}

/** The expressions that a function returns. */
export function returnsOf(fn: NodePath): NodePath[] {
  const body = child(fn, 'body');
  if (body.node.type !== 'BlockStatement') return [body];
  const returned: NodePath[] = [];
  body.traverse({
    Function: (inner) => inner.skip(),
    ReturnStatement(statement) {
      if (statement.node.argument) returned.push(child(statement, 'argument'));
    },
  });
  return returned;
}

/** The class or object literal that `this` belongs to at a place. */
export function thisOwner(path: NodePath): { owner: NodePath; isStatic: boolean } | undefined {
  const member = path.findParent(
    (parent) => (parent.isFunction() && !parent.isArrowFunctionExpression()) || parent.parent.type === 'ClassBody',
  );
  const holder = member?.parent.type === 'ObjectProperty' ? member.parentPath?.parentPath : member?.parentPath;
  if (!member || !holder) return undefined;
  if (holder.node.type === 'ObjectExpression') return { owner: holder, isStatic: true };
  return holder.node.type === 'ClassBody' ? { owner: holder.parentPath!, isStatic: isStatic(member) } : undefined;
}

export const isStatic = ({ node }: NodePath): boolean => 'static' in node && node.static === true;

export const isGetter = ({ node }: NodePath): boolean => t.isMethod(node) && node.kind === 'get';

/** What a declaration, `require()` or `import()` loads. */
export function importedSpecifier(node: t.Node): string | undefined {
  if (t.isImportDeclaration(node) || t.isExportAllDeclaration(node) || t.isExportNamedDeclaration(node)) {
    return node.source?.value;
  }
  if (t.isTSExternalModuleReference(node)) return node.expression.value;
  const loads =
    t.isCallExpression(node) && (t.isImport(node.callee) || t.isIdentifier(node.callee, { name: 'require' }));
  return loads ? plainString(node.arguments[0]) : undefined;
}

/** For the target of a CommonJS export: the export's name, or `default` for `module.exports` itself. */
export function commonJsExportName(target: NodePath): string | undefined {
  if (t.matchesPattern(target.node, 'module.exports')) return 'default';
  if (!isMember(target)) return undefined;
  const { object } = target.node;
  return t.isIdentifier(object, { name: 'exports' }) || t.matchesPattern(object, 'module.exports')
    ? keyOf(target)
    : undefined;
}

/** `Object.freeze(x)` and its kind, which give back their argument. */
export const returnsItsArgument = ({ node }: NodePath): boolean =>
  t.isCallExpression(node) &&
  ['Object.freeze', 'Object.seal', 'Promise.resolve'].some((name) => t.matchesPattern(node.callee, name));
