// A check of a plain value can hide a dead locator only where the test takes "no match" for an answer.
import type { NodePath } from '@babel/traverse';
import { callNamed } from '../locator/methods.ts';
import type { ClassifiedTest } from '../results/read.ts';
import { CallGraph } from '../source/call-graph.ts';
import type { SourceProject } from '../source/project.ts';
import { methodCall } from '../source/syntax.ts';
import { declarationsIn } from '../source/test-declarations.ts';
import { reachOfTest } from '../source/test-reach.ts';
import { isBroken, isSuspect } from './subjects.ts';

const PLAIN_CHECK = /expect\((received|value)\)/g;

/** A read that does not wait, or one whose timeout may be caught. */
function takesNoMatch(call: NodePath): boolean {
  const method = methodCall(call)?.method ?? '';
  if (callNamed(method)?.kind === 'probe' || /^(catch|then|allSettled|race|any)$/.test(method)) return true;
  return call.findParent((each) => each.isTryStatement() && !!each.node.handler) !== null;
}

/** True too where the source does not show all that the test runs. */
function mayTakeNoMatch(source: SourceProject, graph: CallGraph, file: string, line: number): boolean {
  const module = source.module(file);
  const test =
    module && declarationsIn(source.values, module).tests.find(({ call }) => call.node.loc?.start.line === line);
  if (!test) return true;
  const { body, support } = reachOfTest(source, graph, test);
  const mayTake = (fn: NodePath): boolean =>
    graph.summaryOf(fn).unfollowed.length > 0 || graph.callsIn(fn).some(takesNoMatch);
  return !body.size || [...body, ...support].some(mayTake);
}

/** The tests in which the probe may find a dead locator. `placeOf` gives a spec's path from the repository root. */
export function worthProbing(
  tests: ClassifiedTest[],
  source: SourceProject,
  placeOf: (file: string) => string | undefined,
): ClassifiedTest[] {
  const graph = new CallGraph(source);
  return tests.filter(isSuspect).filter((test) => {
    const file = placeOf(test.file);
    const hasOtherSign = isBroken(test) || isSuspect({ ...test, error: test.error?.replace(PLAIN_CHECK, '') });
    return hasOtherSign || !file || mayTakeNoMatch(source, graph, file, test.line);
  });
}
