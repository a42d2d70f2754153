// Follows an expression backwards, to what it can stand for: through names, imports, members, fixtures and calls.
import type { Binding, NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { cached } from './cache.ts';
import { fixturesIn, mayTakeFixtures, providedBy, type Fixture } from './fixtures.ts';
import { moduleOf, type SourceModule } from './module.ts';
import type { SourceProject } from './project.ts';
import { typeScriptDeclaration } from './references.ts';
import {
  child,
  children,
  commonJsExportName,
  importedSpecifier,
  isCall,
  isGetter,
  isMember,
  isStatic,
  keyOf,
  nameOf,
  plainString,
  returnsItsArgument,
  returnsOf,
  argumentsOf,
  thisOwner,
  unwrap,
} from './syntax.ts';

export type Value =
  /** A literal, function, class or enum, or an expression that cannot be followed further. */
  | { kind: 'written'; path: NodePath }
  | { kind: 'instance'; path: NodePath }
  /** Argument `index` of `fn`, or the member of it that `keys` lead to. */
  | { kind: 'parameter'; fn: NodePath; index: number; keys: string[] }
  | { kind: 'module'; module: SourceModule }
  | { kind: 'package'; specifier: string; keys: string[] }
  | { kind: 'unknown' };

const UNKNOWN: Value[] = [{ kind: 'unknown' }];
const MAX_DEPTH = 150;
const MAX_ALTERNATIVES = 1000;

const written = (path: NodePath): Value[] => [{ kind: 'written', path }];
const orUnknown = (values: Value[]): Value[] => (values.length ? values : UNKNOWN);

export const writtenPaths = (values: Value[]): NodePath[] =>
  values.flatMap((value) => (value.kind === 'written' ? [value.path] : []));

export class Values {
  readonly #project: SourceProject;
  readonly #definitions = new Map<t.Node, Value[]>();
  readonly #declarations = new Map<Binding, Value[]>();
  readonly #results = new Map<t.Node, Value[]>();
  readonly #ownFixtures = new Map<string, Fixture[]>();
  readonly #visibleFixtures = new Map<string, Fixture[]>();
  /** The objects whose spreads are being read, as two can be made of each other. */
  readonly #spreading = new Set<NodePath>();
  #depth = 0;

  constructor(project: SourceProject) {
    this.#project = project;
  }

  /** Where the expression's value is written. A call is an answer in itself. */
  definitionsOf(path: NodePath): Value[] {
    return this.#once(this.#definitions, path, () => this.#define(unwrap(path)));
  }

  /** As `definitionsOf`, but a call to one of the project's functions stands for what that returns. */
  of(path: NodePath): Value[] {
    return this.definitionsOf(path).flatMap((value) => this.#evaluate(value));
  }

  /** The project's functions, methods and constructors that a call may run. */
  calleesOf(call: NodePath): NodePath[] {
    return writtenPaths(this.of(child(call, 'callee'))).flatMap((callee) => {
      if (callee.isFunction()) return [callee];
      const members = this.lineageOf(callee).flatMap((owner) => children(owner, 'body.body'));
      return members.filter((member) => member.isClassMethod({ kind: 'constructor' })).slice(0, 1);
    });
  }

  /** A class and those that it extends, nearest first. */
  lineageOf(path: NodePath): NodePath[] {
    const lineage: NodePath[] = [];
    for (let next: NodePath | undefined = path; next?.isClass() && !lineage.includes(next);) {
      lineage.push(next);
      next = next.node.superClass ? writtenPaths(this.of(child(next, 'superClass')))[0] : undefined;
    }
    return lineage;
  }

  /** The fixtures that a file defines or imports. */
  fixturesFor(file: string): Fixture[] {
    const definedIn = (each: string): Fixture[] =>
      cached(this.#ownFixtures, each, () => {
        this.#ownFixtures.set(each, []); // A definition may itself name a fixture.
        const module = this.#project.module(each);
        return module ? fixturesIn(module, (path) => writtenPaths(this.of(path))) : [];
      });
    return cached(this.#visibleFixtures, file, () => [...this.#project.importClosure(file)].flatMap(definedIn));
  }

  /** With no key, every member. */
  membersOf(holders: Value[], key: string | undefined): Value[] {
    return holders
      .flatMap((holder) => this.#evaluate(holder))
      .flatMap((holder) => orUnknown(this.#member(holder, key)));
  }

  #once(cache: Map<t.Node, Value[]>, { node }: NodePath, compute: () => Value[]): Value[] {
    if (this.#depth > MAX_DEPTH) return UNKNOWN;
    return cached(cache, node, () => {
      cache.set(node, UNKNOWN); // What a definition that refers to itself sees.
      this.#depth++;
      const values = [...new Set(compute())];
      this.#depth--;
      return values.length > MAX_ALTERNATIVES ? UNKNOWN : values;
    });
  }

  #evaluate(value: Value): Value[] {
    if (value.kind !== 'written' || !isCall(value.path)) return [value];
    const call = value.path;
    return this.#once(this.#results, call, () => {
      const callees = writtenPaths(this.of(child(call, 'callee')));
      const results = callees.flatMap((callee): Value[] => {
        if (callee.isClass()) return [{ kind: 'instance', path: callee }];
        return callee.isFunction() ? returnsOf(callee).flatMap((returned) => this.of(returned)) : [];
      });
      return results.length ? results : [value];
    });
  }

  #define(path: NodePath): Value[] {
    const { node } = path;
    const follow = (...keys: string[]): Value[] => keys.flatMap((key) => this.definitionsOf(child(path, key)));
    const specifier = importedSpecifier(node);
    if (specifier !== undefined) return this.#load(specifier, path);
    if (t.isIdentifier(node)) return this.#name(path, node.name);
    if (t.isAwaitExpression(node)) return follow('argument');
    if (t.isConditionalExpression(node)) return follow('consequent', 'alternate');
    if (t.isLogicalExpression(node)) return follow('left', 'right');
    if (t.isThisExpression(node) || t.isSuper(node)) return this.#self(path);
    if (isMember(path)) return this.membersOf(follow('object'), keyOf(path) ?? this.#computedKey(path));
    if (returnsItsArgument(path)) return argumentsOf(path).flatMap((argument) => this.definitionsOf(argument));
    return written(path);
  }

  #computedKey(member: NodePath): string | undefined {
    const [key, ...others] = this.definitionsOf(child(member, 'property'));
    return key?.kind === 'written' && !others.length ? plainString(key.path.node) : undefined;
  }

  #self(path: NodePath): Value[] {
    const self = thisOwner(path);
    const owner = self && (path.node.type === 'Super' ? this.lineageOf(self.owner)[1] : self.owner);
    return owner ? [{ kind: self.isStatic || path.key === 'callee' ? 'written' : 'instance', path: owner }] : UNKNOWN;
  }

  #name(at: NodePath, name: string): Value[] {
    const special = typeScriptDeclaration(at, name);
    if (special) return special.listKey === 'params' ? this.#parameter(special) : written(special);
    const binding = at.scope.getBinding(name);
    if (!binding) return UNKNOWN;
    const assigned = binding.constantViolations.flatMap((change) => {
      const isPlain = change.isAssignmentExpression({ operator: '=' }) && t.isIdentifier(change.node.left);
      return isPlain ? this.definitionsOf(child(change, 'right')) : UNKNOWN;
    });
    return orUnknown([...cached(this.#declarations, binding, () => this.#declared(binding)), ...assigned]);
  }

  #declared({ path, identifier }: Binding): Value[] {
    const { node } = path;
    if (t.isImportDeclaration(path.parent)) {
      const loaded = this.#load(path.parent.source.value, path);
      if (t.isImportNamespaceSpecifier(node)) return loaded;
      return this.membersOf(loaded, t.isImportSpecifier(node) ? nameOf(node.imported) : 'default');
    }
    if (t.isTSImportEqualsDeclaration(node)) return this.definitionsOf(child(path, 'moduleReference'));
    if (t.isFunction(node) || t.isClass(node) || t.isTSEnumDeclaration(node)) return written(path);
    let target = node === identifier ? path : undefined;
    path.traverse({
      Identifier(each) {
        if (each.node === identifier) target = each;
      },
      Function: (inner) => inner.skip(),
    });
    return target ? this.#received(target) : UNKNOWN;
  }

  /** What a declared name, or a pattern around it, receives. */
  #received(target: NodePath): Value[] {
    const parent = target.parentPath!;
    if (target.listKey === 'params') return this.#parameter(target);
    switch (parent.node.type) {
      case 'VariableDeclarator':
        if (parent.parentPath?.key === 'left') return UNKNOWN;
        return parent.node.init ? this.definitionsOf(child(parent, 'init')) : [];
      case 'AssignmentPattern':
        return [...this.#received(parent), ...this.definitionsOf(child(parent, 'right'))];
      case 'TSParameterProperty':
        return this.#received(parent);
      case 'ArrayPattern':
        return this.membersOf(this.#received(parent), String(target.key));
      case 'ObjectProperty':
        return this.membersOf(this.#received(parent.parentPath!), keyOf(parent));
      default:
        return UNKNOWN;
    }
  }

  #parameter(parameter: NodePath): Value[] {
    const declared = parameter.isTSParameterProperty() ? parameter.node.parameter : parameter.node;
    const annotation = 'typeAnnotation' in declared ? declared.typeAnnotation : undefined;
    const type = t.isTSTypeAnnotation(annotation) ? annotation.typeAnnotation : undefined;
    const typeName = t.isTSTypeReference(type) ? nameOf(type.typeName) : undefined;
    const named = typeName ? writtenPaths(this.#name(parameter, typeName)).find((path) => path.isClass()) : undefined;
    if (named) return [{ kind: 'instance', path: named }];
    return [{ kind: 'parameter', fn: parameter.parentPath!, index: Number(parameter.key), keys: [] }];
  }

  #load(specifier: string, from: NodePath): Value[] {
    const file = this.#project.resolve(specifier, moduleOf(from).file);
    if (file === undefined) return [{ kind: 'package', specifier, keys: [] }];
    const module = this.#project.module(file);
    if (!module) return UNKNOWN;
    const whole = from.node.type === 'CallExpression' || from.node.type === 'TSExternalModuleReference';
    const assigned = whole ? this.#assignedExports(module, 'default') : [];
    const hasNamedExports = module.assignments.some(
      (each) => (commonJsExportName(each.get('left')) ?? 'default') !== 'default',
    );
    return assigned.length && !hasNamedExports ? assigned : [{ kind: 'module', module }];
  }

  #assignedExports(module: SourceModule, name: string): Value[] {
    const assignments = module.assignments.filter((each) => commonJsExportName(each.get('left')) === name);
    return assignments.flatMap((each) => this.definitionsOf(each.get('right')));
  }

  #export(module: SourceModule, name: string, seen: Set<SourceModule>): Value[] {
    if (seen.has(module)) return [];
    seen.add(module);
    const statements = children(module.program, 'body');
    const own = [...statements.flatMap((each) => this.#exportedBy(each, name)), ...this.#assignedExports(module, name)];
    if (own.length) return own;
    if (name === 'default') return [{ kind: 'module', module }];
    const whole = module.file.endsWith('.json')
      ? this.#exportedBy(statements[0]!, 'default')
      : this.#assignedExports(module, 'default');
    const starred = statements.flatMap((each) =>
      each.isExportAllDeclaration() ? this.#load(each.node.source.value, each) : [],
    );
    const found = [...whole, ...starred].flatMap((holder) =>
      holder.kind === 'module' ? this.#export(holder.module, name, seen) : this.membersOf([holder], name),
    );
    const inProject = found.filter(({ kind }) => kind !== 'package' && kind !== 'unknown');
    return inProject.length ? inProject : found;
  }

  #exportedBy(statement: NodePath, name: string): Value[] {
    const { node } = statement;
    if (t.isExportDefaultDeclaration(node))
      return name === 'default' ? this.definitionsOf(child(statement, 'declaration')) : [];
    if (!t.isExportNamedDeclaration(node)) return [];
    if (t.isTSEnumDeclaration(node.declaration) && node.declaration.id.name === name)
      return written(child(statement, 'declaration'));
    if (node.declaration)
      return name in t.getOuterBindingIdentifiers(node.declaration) ? this.#name(statement, name) : [];
    const specifier = children(statement, 'specifiers').find((each) => nameOf(child(each, 'exported').node) === name);
    if (!specifier) return [];
    return this.#once(this.#definitions, specifier, () => {
      const local = t.isExportSpecifier(specifier.node) ? nameOf(specifier.node.local) : undefined;
      if (!node.source) return this.#name(statement, local ?? name);
      const loaded = this.#load(node.source.value, statement);
      return local === undefined ? loaded : this.membersOf(loaded, local);
    });
  }

  #member(holder: Value, key: string | undefined): Value[] {
    if (holder.kind === 'instance') return this.#classMember(holder.path, key, false);
    if (holder.kind === 'written') return this.#literalMember(holder.path, key);
    if (holder.kind === 'unknown' || key === undefined) return [];
    if (holder.kind === 'module') return this.#export(holder.module, key, new Set());
    if (holder.kind === 'parameter' && holder.index === 0 && !holder.keys.length && mayTakeFixtures(holder.fn)) {
      const fixtures = this.fixturesFor(moduleOf(holder.fn).file).filter(({ name }) => name === key);
      const provided = fixtures.filter(({ definition }) => definition !== holder.fn).flatMap(providedBy);
      if (provided.length) return provided.flatMap((path) => this.definitionsOf(path));
    }
    return [{ ...holder, keys: [...holder.keys, key] }];
  }

  #literalMember(path: NodePath, key: string | undefined): Value[] {
    const named = (list: string): NodePath[] =>
      children(path, list).filter((member) => key === undefined || keyOf(member) === key);
    switch (path.node.type) {
      case 'ClassDeclaration':
      case 'ClassExpression':
        return this.#classMember(path, key, true);
      case 'TSEnumDeclaration':
        return named('members').flatMap((member) => this.#memberValue(member));
      case 'ArrayExpression': {
        const elements = children(path, 'elements').filter(
          (each) => each.node && (key ?? String(each.key)) === String(each.key),
        );
        return elements.flatMap((element) => this.definitionsOf(element));
      }
      case 'ObjectExpression': {
        const own = named('properties').flatMap((member) => this.#memberValue(member));
        const spreads = children(path, 'properties').filter((each) => each.isSpreadElement());
        if (this.#spreading.has(path)) return own;
        this.#spreading.add(path);
        const sources = spreads.flatMap((each) => this.of(child(each, 'argument')));
        const spread = sources.flatMap((source) => this.#member(source, key));
        this.#spreading.delete(path);
        return [...own, ...spread];
      }
      default:
        return [];
    }
  }

  #memberValue(member: NodePath): Value[] {
    if (isGetter(member)) return returnsOf(member).flatMap((returned) => this.definitionsOf(returned));
    if (t.isMethod(member.node)) return member.node.kind === 'set' ? [] : written(member);
    const value = child(member, t.isTSEnumMember(member.node) ? 'initializer' : 'value');
    return value.node ? this.definitionsOf(value) : [];
  }

  #classMember(path: NodePath, key: string | undefined, wantStatic: boolean): Value[] {
    const fits = (member: NodePath): boolean => key === undefined || keyOf(member) === key;
    for (const owner of this.lineageOf(path)) {
      const members = children(owner, 'body.body').filter((member) => isStatic(member) === wantStatic);
      const assignments = moduleOf(owner).assignments.filter((each) => {
        const left = each.get('left');
        return isMember(left) && t.isThisExpression(left.node.object) && fits(left) && thisOwner(each)?.owner === owner;
      });
      const parameters = members
        .flatMap((member) => (member.isClassMethod({ kind: 'constructor' }) ? children(member, 'params') : []))
        .filter(({ node }) => t.isTSParameterProperty(node) && (key ?? '') in t.getBindingIdentifiers(node.parameter));
      const found = [
        ...members.filter(fits).flatMap((member) => this.#memberValue(member)),
        ...assignments.flatMap((each) =>
          each.node.operator === '+=' ? UNKNOWN : this.definitionsOf(each.get('right')),
        ),
        ...parameters.flatMap((parameter) => this.#parameter(parameter)),
      ];
      if (found.length) return found;
    }
    return [];
  }
}
