// All the code that one test runs: its body, and the hooks and fixtures around it.
import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { reachable } from './cache.ts';
import type { CallGraph } from './call-graph.ts';
import type { Fixture } from './fixtures.ts';
import { moduleOf } from './module.ts';
import type { SourceProject } from './project.ts';
import { child, children, keyOf, propertyValue } from './syntax.ts';
import type { DeclaredTest } from './test-declarations.ts';
import { writtenPaths } from './values.ts';

export interface TestReach {
  /** The test's function and all that it calls. */
  body: Set<NodePath>;
  /** The hooks and fixtures themselves. */
  around: NodePath[];
  /** Those and all that they call. */
  support: Set<NodePath>;
  /** The functions that the test waits for, as opposed to handlers of requests and events. */
  foreground: Set<NodePath>;
  /** The assertions that judge what the body did: its own, and those of teardowns and of functions that fixtures set up. */
  verdicts: NodePath[];
  setupAssertions: NodePath[];
}

function fixtureNamesOf(fn: NodePath): string[] {
  const [first] = children(fn, 'params');
  return first?.isObjectPattern() ? children(first, 'properties').flatMap((each) => keyOf(each) ?? []) : [];
}

function isAutomatic({ definition }: Fixture): boolean {
  const [, options] = definition.listKey === 'elements' ? children(definition.parentPath!, 'elements') : [];
  return t.isBooleanLiteral(propertyValue(options, 'auto')?.node, { value: true });
}

/** Where a fixture hands over to the test. What follows is its teardown. */
function handOverOf(fn: NodePath): number {
  const [, use] = children(fn, 'params');
  const [first] = t.isIdentifier(use?.node) ? (fn.scope.getBinding(use.node.name)?.referencePaths ?? []) : [];
  return first?.parent.end ?? Infinity;
}

function fixturesOf(project: SourceProject, test: DeclaredTest, users: NodePath[]): NodePath[] {
  const visible = project.values.fixturesFor(moduleOf(test.call).file).filter((each) => each.definition.isFunction());
  const neededBy = (fn: NodePath): NodePath[] => {
    const names = fixtureNamesOf(fn);
    return visible.filter(({ name }) => names.includes(name)).map(({ definition }) => definition);
  };
  // A file can import several `test`s, and an automatic fixture belongs only to those that extend its own.
  const extended = extendCallsOf(project, child(test.call, 'callee'));
  const automatic = visible
    .filter((each) => isAutomatic(each) && (!extended.size || each.definition.findParent((at) => extended.has(at))))
    .map(({ definition }) => definition);
  const isPlainTest = project.values.of(rootName(test.call)).every(({ kind }) => kind === 'package');
  return isPlainTest ? [] : [...reachable([...automatic, ...users.flatMap(neededBy)], neededBy)];
}

function rootName(path: NodePath): NodePath {
  if (path.isCallExpression()) return rootName(child(path, 'callee'));
  return path.isMemberExpression() ? rootName(child(path, 'object')) : path;
}

/** The `extend` and `mergeTests` calls that made this `test`. */
function extendCallsOf(project: SourceProject, callee: NodePath): Set<NodePath> {
  const madeBy = (name: NodePath): NodePath[] =>
    writtenPaths(project.values.of(name)).filter((path) => path.isCallExpression());
  return reachable(madeBy(rootName(callee)), (call) => {
    const made = child(call, 'callee');
    return (made.isMemberExpression() ? [child(made, 'object')] : children(call, 'arguments')).flatMap(madeBy);
  });
}

export function reachOfTest(project: SourceProject, graph: CallGraph, test: DeclaredTest): TestReach {
  const [own, before, after] = [[test.body], test.before, test.after].map((expressions) =>
    expressions.flatMap((expression) => graph.functionsOf(expression)),
  ) as [NodePath[], NodePath[], NodePath[]];
  const fixtures = fixturesOf(project, test, [...own, ...before, ...after]);
  const around = [...before, ...after, ...fixtures];
  const body = graph.reach(own);
  const support = graph.reach(around);
  const assertionsIn = (functions: Set<NodePath>): NodePath[] =>
    [...functions].flatMap((fn) => graph.summaryOf(fn).assertions);

  const inTeardown = fixtures.flatMap((fn) => {
    const handOver = handOverOf(fn);
    const { assertions, next } = graph.summaryOf(fn);
    // A handler that a fixture installs asserts while the test runs.
    const later = next.filter(({ at, background }) => background || at.node.start! >= handOver);
    return [
      ...assertions.filter(({ node }) => node.start! >= handOver),
      ...assertionsIn(graph.reach(later.map((edge) => edge.fn))),
    ];
  });
  return {
    body,
    around,
    support,
    foreground: graph.reach([...own, ...around], { background: false }),
    verdicts: [...assertionsIn(body), ...assertionsIn(graph.reach(after)), ...inTeardown],
    setupAssertions: assertionsIn(support),
  };
}
