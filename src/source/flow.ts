// Follows a value forwards, to every place that does something with it.
import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { fixtureHandedOverBy, fixtureParameters, importsOfExport } from './flow-exports.ts';
import {
  ClassMembers,
  ELEMENT,
  elementAt,
  INSTANCE,
  isElement,
  mayHold,
  opened,
  RESULT,
  shifted,
  within,
  type Route,
  type State,
} from './flow-state.ts';
import { moduleOf } from './module.ts';
import type { SourceProject } from './project.ts';
import { ownExportsReads, referencesTo, selfReferences } from './references.ts';
import {
  argumentsOf,
  child,
  children,
  commonJsExportName,
  isCall,
  isGetter,
  isMember,
  isStatic,
  isTypeWrapper,
  keyOf,
  methodCall,
  nameOf,
  returnsItsArgument,
} from './syntax.ts';
import { VISITS } from './tables.ts';

const MAX_KEYS = 12;
const MAX_CALLS = 12;
const MAX_STEPS = 200_000;

export interface Allowance {
  steps: number;
}

/** An expression whose parent does more than pass it on. If there are `keys`, it is a container of the value. */
export interface Arrival extends State {
  path: NodePath;
}

/** Several flows may share one. Once it is used up, every value is lost. */
export const newAllowance = (): Allowance => ({ steps: MAX_STEPS });

export function followValue(
  project: SourceProject,
  start: NodePath,
  route?: Route,
  allowance: Allowance = newAllowance(),
): Arrival[] {
  return new Flow(project, allowance).run(start, {
    calls: route?.calls ?? [],
    wasArgument: route?.wasArgument ?? false,
    keys: [],
  });
}

const calls = (call: NodePath, ...names: string[]): boolean =>
  names.some((name) => t.matchesPattern(child(call, 'callee').node, name));

class Flow {
  readonly #project: SourceProject;
  readonly #allowance: Allowance;
  readonly #queue: Arrival[] = [];
  readonly #seen = new Map<t.Node, Set<string>>();
  readonly #arrivals: Arrival[] = [];
  readonly #members = new ClassMembers();

  constructor(project: SourceProject, allowance: Allowance) {
    this.#allowance = allowance;
    this.#project = project;
  }

  run(start: NodePath, state: State): Arrival[] {
    this.#reach(start, state);
    for (const { path, ...next } of this.#queue) {
      const isTooFar = this.#allowance.steps-- < 0 || next.keys.length > MAX_KEYS || next.calls.length > MAX_CALLS;
      if (isTooFar) this.#lose(path, next);
      else if (!this.#move(path, next)) this.#arrivals.push({ ...next, path });
    }
    return this.#arrivals;
  }

  #isNew(node: t.Node, role: string, { keys, calls, wasArgument }: State): boolean {
    const id = JSON.stringify([role, keys, calls.map(({ call }) => [moduleOf(call).file, call.node.end]), wasArgument]);
    const seen = this.#seen.get(node) ?? new Set();
    this.#seen.set(node, seen);
    return !seen.has(id) && Boolean(seen.add(id));
  }

  #reach(path: NodePath, state: State): true {
    if (this.#isNew(path.node, 'value', state)) this.#queue.push({ ...state, path });
    return true;
  }

  /** The value went where it cannot be followed. The key makes sure that no one takes it for a known use. */
  #lose(path: NodePath, state: State): true {
    this.#arrivals.push({ ...within(state, '\0lost'), path });
    return true;
  }

  /** False if the parent does something else with the value than pass it on. */
  #move(path: NodePath, state: State): boolean {
    const parent = path.parentPath!;
    const { node } = parent;
    const isContainer = state.keys.length > 0;
    if (isContainer && t.isObjectExpression(path.node)) this.#reachThis(path, true, state);
    if (isTypeWrapper(parent) || t.isAwaitExpression(node) || t.isLogicalExpression(node))
      return this.#reach(parent, state);
    if (path.listKey === 'arguments') return this.#pass(path, parent, state);
    if (isMember(parent) && path.key === 'object') {
      return isContainer && this.#members.each(state, (held) => this.#read(parent, held) || this.#lose(path, held));
    }
    if (isCall(parent)) {
      const yields = state.keys[0] === RESULT || state.keys[0] === INSTANCE;
      return yields ? this.#reach(parent, opened(state)) : isContainer;
    }
    switch (`${node.type}.${path.listKey ?? path.key}`) {
      case 'ConditionalExpression.consequent':
      case 'ConditionalExpression.alternate':
        return this.#reach(parent, state);
      case 'VariableDeclarator.init':
        return this.#bind(child(parent, 'id'), state);
      case 'AssignmentPattern.right':
        return this.#bind(child(parent, 'left'), state);
      case 'AssignmentExpression.right':
        if (!t.isAssignmentExpression(node) || !['=', '??=', '||='].includes(node.operator)) return false;
        if (!t.isExpressionStatement(parent.parent)) this.#reach(parent, state);
        return this.#bind(child(parent, 'left'), state);
      case 'ObjectProperty.value':
      case 'ClassProperty.value':
      case 'ClassPrivateProperty.value':
      case 'TSEnumMember.initializer':
        return this.#define(parent, state);
      case 'ArrayExpression.elements': {
        const isRow =
          parent.listKey === 'elements' && !children(parent, 'elements').some((each) => each.isSpreadElement());
        return this.#reach(parent, within(state, isRow ? elementAt(Number(path.key)) : ELEMENT));
      }
      case 'SpreadElement.argument':
        return isContainer && parent.listKey !== 'arguments' && this.#reach(parent.parentPath!, shifted(state));
      case 'ForOfStatement.right': {
        const left = child(parent, 'left');
        return (
          isElement(state.keys[0]) &&
          this.#bind(left.isVariableDeclaration() ? child(left, 'declarations.0.id') : left, opened(state))
        );
      }
      case 'ReturnStatement.argument':
      case 'ArrowFunctionExpression.body':
        return this.#return(path, state);
      case 'ExportDefaultDeclaration.declaration':
        return moduleOf(path).file.endsWith('.json')
          ? this.#export(path, state, true)
          : this.#export(path, within(state, 'default'));
      case 'ExportSpecifier.local':
        return this.#export(path, within(state, nameOf(child(parent, 'exported').node)!));
      case 'ClassDeclaration.superClass':
      case 'ClassExpression.superClass':
        return state.keys[0] === INSTANCE
          ? this.#store(parent, false, opened(state))
          : this.#store(parent, true, state);
      default:
        // A container that is only tested, or named in a type, gives nothing away.
        return isContainer && (path.key === 'test' || /^(TS|Unary|Binary|ExpressionStatement|ForIn)/.test(node.type));
    }
  }

  #read(member: NodePath, state: State): boolean {
    const key = keyOf(member);
    const call = member.key === 'callee' ? member.parentPath! : undefined;
    if (mayHold(state, key)) return this.#reach(member, opened(state));
    if (state.keys[0] === RESULT) return !call;
    const [callback] = call ? argumentsOf(call) : [];
    if (key === 'then') return callback?.isFunction() === true && this.#enter(callback, 0, state);
    if (!isElement(state.keys[0]) || !call) return true;
    const visits = VISITS.includes(key ?? '');
    return visits && callback?.isFunction() === true && this.#enter(callback, 0, opened(state));
  }

  #pass(argument: NodePath, call: NodePath, state: State): boolean {
    const callees = this.#project.values.calleesOf(call);
    for (const fn of callees) {
      this.#enter(fn, Number(argument.key), { ...state, calls: [...state.calls, { call, fn }], wasArgument: true });
    }
    if (callees.length) return true;
    if (returnsItsArgument(call) || calls(call, 'Promise.all')) return this.#reach(call, state);
    if (calls(call, 'console.log', 'console.info', 'console.debug', 'console.warn', 'console.error')) return true;
    const fixture = fixtureHandedOverBy(this.#project, call);
    if (fixture !== undefined) return this.#provide(call, within(state, fixture));
    if (!state.keys.length) return false;
    if (calls(call, 'Object.keys')) return true;
    const listed = calls(call, 'Object.values')
      ? [ELEMENT]
      : calls(call, 'Object.entries')
        ? [ELEMENT, '1']
        : undefined;
    if (listed) return this.#members.each(state, (held) => this.#reach(call, within(opened(held), ...listed)));
    const method = methodCall(call)?.method;
    if (method === 'extend' || method === 'use') {
      return this.#provide(call, { ...state, keys: state.keys.filter((key, index) => index !== 1 || !isElement(key)) });
    }
    if (state.keys[0] !== RESULT) return false;
    if (method === 'step' || method === 'then') return this.#reach(call, opened(state));
    return method === 'map' && this.#reach(call, within(opened(state), ELEMENT));
  }

  #enter(fn: NodePath, index: number, state: State): true {
    const parameters = children(fn, 'params');
    const rest = parameters.find((parameter) => parameter.isRestElement() && Number(parameter.key) <= index);
    if (rest) return this.#bind(child(rest, 'argument'), within(state, ELEMENT));
    return parameters[index] ? this.#bind(parameters[index], state) : this.#lose(fn, state);
  }

  #return(returned: NodePath, state: State): true {
    const fn = returned.getFunctionParent();
    const entered = state.calls.at(-1);
    if (!fn) return true;
    if (entered?.fn === fn) return this.#reach(entered.call, { ...state, calls: state.calls.slice(0, -1) });
    const result = isGetter(fn) ? state : within(state, RESULT);
    return t.isMethod(fn.node) ? this.#define(fn, result) : this.#declare(fn, result);
  }

  /** A function, class or enum holds the value. */
  #declare(path: NodePath, state: State): true {
    const id = child(path, 'id');
    if (id.node) this.#bind(id, state);
    return path.isExpression() || t.isExportDefaultDeclaration(path.parent) ? this.#reach(path, state) : true;
  }

  /** A member of an object literal, class or enum holds the value. */
  #define(member: NodePath, state: State): true {
    const key = keyOf(member);
    const holder = member.parentPath!;
    if (key === undefined) return this.#lose(member, state);
    if (t.isObjectExpression(holder.node)) return this.#reach(holder, within(state, key));
    if (t.isTSEnumDeclaration(holder.node)) return this.#declare(holder, within(state, key));
    return this.#store(holder.parentPath!, isStatic(member), within(state, key));
  }

  /** A class, or each of its instances, holds the value. */
  #store(owner: NodePath, onClass: boolean, { keys, wasArgument }: State): true {
    const state = { keys, wasArgument, calls: [] };
    if (!owner.isClass()) return this.#reach(owner, state);
    if (!this.#isNew(owner.node, `store ${onClass}`, state)) return true;
    const holder = { keys: [this.#members.add(owner, onClass, state)], wasArgument: false, calls: [] };
    if (!this.#isNew(owner.node, 'holder', holder)) return true;
    for (const each of this.#project.values.lineageOf(owner)) this.#reachThis(each, onClass, holder);
    return this.#declare(owner, onClass ? holder : within(holder, INSTANCE));
  }

  #reachThis(owner: NodePath, onClass: boolean, state: State): void {
    for (const self of selfReferences(owner, onClass)) this.#reach(self, state);
  }

  #bind(target: NodePath, state: State): true {
    if (!this.#isNew(target.node, 'target', state)) return true;
    if (isMember(target)) return this.#write(target, state);
    switch (target.node.type) {
      case 'Identifier':
        return this.#reachReferences(target, target.node.name, state);
      case 'AssignmentPattern':
        return this.#bind(child(target, 'left'), state);
      case 'TSParameterProperty': {
        const [name = ''] = Object.keys(t.getBindingIdentifiers(target.node.parameter));
        this.#store(target.parentPath!.parentPath!.parentPath!, false, within(state, name));
        return this.#bind(child(target, 'parameter'), state);
      }
      case 'ObjectPattern':
      case 'ArrayPattern':
        return state.keys.length
          ? this.#members.each(state, (held) => this.#destructure(target, held))
          : this.#lose(target, state);
      default:
        return this.#lose(target, state);
    }
  }

  #destructure(target: NodePath, state: State): true {
    for (const part of children(target, t.isObjectPattern(target.node) ? 'properties' : 'elements')) {
      const isProperty = t.isObjectProperty(part.node);
      if (t.isRestElement(part.node)) this.#bind(child(part, 'argument'), shifted(state));
      else if (part.node && mayHold(state, isProperty ? keyOf(part) : String(part.key))) {
        this.#bind(isProperty ? child(part, 'value') : part, opened(state));
      }
    }
    return true;
  }

  #reachReferences(id: NodePath, name: string, state: State): true {
    const references = referencesTo(id, name);
    if (!references) return this.#lose(id, state);
    if (references.isExported) this.#export(id, within(state, name));
    for (const read of references.reads) this.#reach(read, state);
    return true;
  }

  /** `holder.key = value`. */
  #write(target: NodePath, state: State): true {
    if (t.matchesPattern(target.node, 'module.exports')) return this.#export(target, state, true);
    const key = keyOf(target);
    if (key === undefined) return this.#lose(target, state);
    if (commonJsExportName(target) !== undefined) return this.#export(target, within(state, key), true);
    for (const holder of this.#project.values.of(child(target, 'object'))) {
      const isKnown = holder.kind === 'instance' || (holder.kind === 'written' && !isCall(holder.path));
      if (isKnown) this.#store(holder.path, holder.kind === 'written', within(state, key));
      else this.#lose(target, state);
    }
    return true;
  }

  #export(at: NodePath, { keys, wasArgument }: State, isWhole: boolean = false): true {
    const module = moduleOf(at);
    const state = { keys, wasArgument, calls: [] };
    if (!this.#isNew(module.program.node, 'export', state)) return true;
    for (const { path, keys: inner, is } of importsOfExport(this.#project, module, keys, isWhole)) {
      if (is === 'expression') this.#reach(path, { ...state, keys: inner });
      else if (is === 'pattern') this.#bind(path, { ...state, keys: inner });
      else this.#lose(at, state);
    }
    for (const read of isWhole ? ownExportsReads(module) : []) this.#reach(read, state);
    return true;
  }

  #provide(at: NodePath, state: State): true {
    for (const parameter of fixtureParameters(this.#project, moduleOf(at).file))
      this.#bind(parameter, { ...state, calls: [] });
    return true;
  }
}
