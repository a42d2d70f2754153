// The only statements that a patch may add: a plain click, beside the use of a locator that it makes way for.
import type { NodePath } from '@babel/traverse';
import { distance } from 'fastest-levenshtein';
import { actsOnApp, builderNamed, matcherNamed } from '../locator/methods.ts';
import { awaitedCall, locatorCallsIn, optionOf, statementOf, type LocatorCall } from '../source/locator-statement.ts';
import { codeOf } from '../source/module.ts';
import { builderCall } from '../source/playwright-calls.ts';
import { playwrightChain } from '../source/static-link.ts';
import { keyOf, plainString, propertyValue, unwrap, type MethodCall } from '../source/syntax.ts';
import type { Values } from '../source/values.ts';
import { isHarmless } from './harmless.ts';

/** For one statement, on both sides of it together. */
export const MAX_ADDED_STEPS = 2;
/** Between a list's field and the element that takes its click. */
export const MAX_WRAPPERS = 3;
const MAX_ADDED_IN_A_BLOCK = 100;
const COMPARED_LENGTH = 300;

/** A statement that was there, with the clicks that are added for it. */
export interface KeptStatement {
  was: NodePath;
  now: NodePath;
  before: LocatorCall[];
  after: LocatorCall[];
}

export const spelling = (path: NodePath): string => codeOf(path).replace(/\s+|,(?=\s*[)}])/g, '');

/** `await <locator>.click()`, with no options, on a locator that is built in the statement. */
function plainClick(values: Values, statement: NodePath): LocatorCall | undefined {
  const call = awaitedCall(statement);
  if (call?.method !== 'click' || call.args.length || !call.subject || statementOf(call.call) !== statement)
    return undefined;
  const { calls } = playwrightChain(values, call.subject);
  const narrows = ({ method }: MethodCall): boolean => /^(find|filter|pick)$/.test(builderNamed(method)!.does);
  return calls.length && calls.every(narrows) && !codeOf(call.call).includes('?.') ? call : undefined;
}

/** Which of `now` are added: the choice that leaves the others most like `was`. */
function addedAmong(was: NodePath[], now: NodePath[], clicks: (LocatorCall | undefined)[]): number[] | undefined {
  const start = (path: NodePath): string => codeOf(path).slice(0, COMPARED_LENGTH);
  const extra = now.length - was.length;
  // By how many are added so far, the cheapest way to come this far.
  let best: ({ cost: number; added: number[] } | undefined)[] = [{ cost: 0, added: [] }];
  for (const [index, statement] of now.entries()) {
    best = Array.from({ length: extra + 1 }, (_, count) => {
      const [keeping, adding, old] = [best[count], clicks[index] && best[count - 1], was[index - count]];
      const kept = keeping && old && { ...keeping, cost: keeping.cost + distance(start(old), start(statement)) };
      return adding && (!kept || adding.cost < kept.cost) ? { ...adding, added: [...adding.added, index] } : kept;
    });
  }
  return best[extra]?.added;
}

const isDenial = ({ method, receiver }: LocatorCall): boolean =>
  keyOf(unwrap(receiver)) === 'not' || matcherNamed(method)?.property === 'absence';

/** Whether `pick` clicks the option that `selectOption` named. A value that is written out may have any label. */
function picksTheSame(values: Values, select: LocatorCall, pick: LocatorCall | undefined): boolean {
  const option = optionOf(select);
  const last = pick && playwrightChain(values, pick.subject!).calls.at(-1);
  if (!option || !last) return false;
  const isOption = last.method === 'getByRole' && plainString(last.args[0]?.node) === 'option';
  const byWording = /^getBy(Text|Title)$/.test(last.method) ? last.args[0] : undefined;
  const name = isOption ? propertyValue(last.args[1], 'name') : byWording;
  const [wanted, given] = [plainString(option.path.node), plainString(name?.node)];
  if (wanted === undefined) return !!name && spelling(name) === spelling(option.path);
  return given !== undefined && (!option.isLabel || given === wanted);
}

/** The locator without the `locator('..')` calls that lead from a list's field to its wrapper. */
export function withoutWrappers(locator: NodePath, hops: number = 0): NodePath {
  const call = hops < MAX_WRAPPERS ? builderCall(locator) : undefined;
  const leadsOut = call?.method === 'locator' && call.args.length === 1 && plainString(call.args[0]!.node) === '..';
  return leadsOut ? withoutWrappers(call.receiver, hops + 1) : locator;
}

/** `selectOption` became a click, which only the pick of its option may follow. */
export const becameClick = ({ was, now }: KeptStatement): boolean =>
  awaitedCall(was)?.method === 'selectOption' && awaitedCall(now)?.method === 'click';

/** Gives each added click to the statement after it or, failing that, to the action before it. */
function placeClicks(values: Values, kept: KeptStatement[], runs: LocatorCall[][]): boolean {
  const mayPrecede = (one: KeptStatement | undefined, click: LocatorCall): boolean =>
    !!one && locatorCallsIn(one.was).some((call) => !isDenial(call) && usesOnly(click, call));
  const usesOnly = (click: LocatorCall, { subject, receiver }: LocatorCall, more: NodePath[] = []): boolean =>
    isHarmless(values, click.subject!, [subject ?? receiver, ...more]);
  for (const [index, [...run]] of runs.entries()) {
    const [previous, next] = [kept[index - 1], kept[index]];
    const action = previous && awaitedCall(previous.was);
    if (previous && action && becameClick(previous)) {
      const pick = run.shift();
      if (!picksTheSame(values, action, pick) || !usesOnly(pick!, action, [optionOf(action)!.path])) return false;
      previous.after.push(pick!);
    }
    const [first] = run;
    const mayFollow =
      first &&
      action &&
      actsOnApp(action.method) &&
      usesOnly(first, action) &&
      previous.before.length + previous.after.length < MAX_ADDED_STEPS;
    const isTooMany = run.length > MAX_ADDED_STEPS - Number(!!next && becameClick(next));
    // A click that can belong to either leaves the next statement more room by belonging to this one.
    if (mayFollow && (isTooMany || !mayPrecede(next, first) || !sharesScope(first, next!)))
      previous.after.push(run.shift()!);
    if (!run.every((click) => mayPrecede(next, click))) return false;
    next?.before.push(...run);
  }
  return kept.every((one) => one.before.length + one.after.length <= MAX_ADDED_STEPS && !isRetried(one));
}

/** To click the statement's own element once more is no step: it hides a click that the app lost. */
function isRetried({ now, before, after }: KeptStatement): boolean {
  const call = awaitedCall(now);
  const own = call?.method === 'click' && call.subject && spelling(call.subject);
  return [...before, ...after].some(({ subject }) => spelling(subject!) === own);
}

/** Whether the click is on something inside the scope in which the statement looked for its own element. */
export function sharesScope(click: LocatorCall, { was }: KeptStatement): boolean {
  const subject = awaitedCall(was)?.subject;
  const scope = subject?.isCallExpression() ? unwrap(subject).get('callee.object') : undefined;
  return !!scope && !Array.isArray(scope) && !!scope.node && spelling(click.subject!).startsWith(`${spelling(scope)}.`);
}

/** The statements of a block before and after a patch that adds some. Undefined unless each one added is a step. */
export function withAddedSteps(values: Values, was: NodePath[], now: NodePath[]): KeptStatement[] | undefined {
  if (now.length - was.length > MAX_ADDED_IN_A_BLOCK) return undefined;
  const clicks = now.map((statement) => plainClick(values, statement));
  const added = addedAmong(was, now, clicks);
  if (!added) return undefined;
  const kept: KeptStatement[] = [];
  const runs: LocatorCall[][] = [[]];
  for (const [index, statement] of now.entries()) {
    if (added.includes(index)) runs.at(-1)!.push(clicks[index]!);
    else {
      kept.push({ was: was[kept.length]!, now: statement, before: [], after: [] });
      runs.push([]);
    }
  }
  return placeClicks(values, kept, runs) ? kept : undefined;
}
