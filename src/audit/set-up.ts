// Actions that only prepare the page, such as closing a cookie banner. No test is expected to notice their loss.
import type { NodePath } from '@babel/traverse';
import { actionKindOf } from '../source/call-kinds.ts';
import type { CallGraph } from '../source/call-graph.ts';
import { codeOf } from '../source/module.ts';
import { child, children, methodCall, plainString } from '../source/syntax.ts';
import type { DeclaredTest } from '../source/test-declarations.ts';

const SET_UP_TITLE = /^\s*(set[ -]?up|given|arrange|background|preconditions?)\b/i;
/** One other test that starts alike may only be about the same feature. */
const MIN_CONTINUING = 2;

function statementsOf({ body }: DeclaredTest): NodePath[] {
  const block = body.isFunction() ? child(body, 'body') : undefined;
  return block?.isBlockStatement() ? children(block, 'body') : [];
}

const callsAt = (graph: CallGraph, { body }: DeclaredTest, statement: NodePath): NodePath[] =>
  graph.callsIn(body).filter((call) => call.isDescendant(statement));

function acts(graph: CallGraph, test: DeclaredTest, statement: NodePath): boolean {
  const called = graph.summaryOf(test.body).next.flatMap(({ fn, at }) => (at.isDescendant(statement) ? [fn] : []));
  return (
    callsAt(graph, test, statement).some(actionKindOf) ||
    [...graph.reach(called)].some((fn) => graph.summaryOf(fn).actions.size > 0)
  );
}

function isSetUpStep(call: NodePath): boolean {
  const { method, args: [title] = [] } = methodCall(call) ?? {};
  return method === 'step' && title !== undefined && SET_UP_TITLE.test(plainString(title.node) ?? '');
}

/** How many statements every test of a group starts with before it goes its own way: a `beforeEach` written out. */
function sharedOpening(graph: CallGraph, group: DeclaredTest[]): number {
  const [first = [], ...others] = group.map((test) => statementsOf(test).map(codeOf));
  const length = first.findIndex((code, index) => others.some((other) => other[index] !== code));
  const shared = length < 0 ? first.length : length;
  const continuing = group.filter((test) =>
    statementsOf(test).some((statement, index) => index >= shared && acts(graph, test, statement)),
  );
  return continuing.length < MIN_CONTINUING ? 0 : shared;
}

/** `inFile` holds all the tests of the test's file. */
export function actsOnlyInSetUp(graph: CallGraph, test: DeclaredTest, inFile: DeclaredTest[]): boolean {
  const statements = statementsOf(test);
  const group = inFile.filter(({ groups }) => groups.at(-1) === test.groups.at(-1));
  const isSetUp = (statement: NodePath): boolean => callsAt(graph, test, statement).some(isSetUpStep);
  const own = statements.slice(sharedOpening(graph, group)).filter((statement) => !isSetUp(statement));
  return own.length < statements.length && !own.some((statement) => acts(graph, test, statement));
}
