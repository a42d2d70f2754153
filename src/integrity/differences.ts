// The allow-list. Two versions of a file must be the same tree, except in builder chains, in strings and for added steps.
import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import type { Chain, LinkValue } from '../locator/chain.ts';
import { awaitedCall } from '../source/locator-statement.ts';
import { codeOf, type SourceModule } from '../source/module.ts';
import { builderCall, isNamedLikeAPage } from '../source/playwright-calls.ts';
import { playwrightChain, staticLink, staticValue, unknownsIn } from '../source/static-link.ts';
import { argumentsOf, isCall, methodCall, unwrap, type MethodCall } from '../source/syntax.ts';
import { isText } from '../source/written-text.ts';
import { oneLine, truncate } from '../text/markdown.ts';
import { becameClick, sharesScope, withAddedSteps, withoutWrappers, type KeptStatement } from './added-steps.ts';
import { isHarmless } from './harmless.ts';
import type { RuleId } from './rule-table.ts';
import { selectorCallTaking, type Versions } from './text-uses.ts';
import { breach, type Objection } from './verdict.ts';

/** `path` is the place before the patch. */
export type Difference = { path: NodePath } &
  /** With `leavesScope`, it was built on another locator and is now built on the page. */
  (
    | { kind: 'chain'; before: Chain; after: Chain; leavesScope?: true }
    /** `page.click(selector)` became `page.getByRole(…).click()`. */
    | { kind: 'call'; call: MethodCall; before: Chain; after: Chain }
    | { kind: 'text'; before: LinkValue; after: LinkValue }
    | { kind: 'step' | 'refused'; objection: Objection }
  );

/** How a node is spelt or where it stands, as opposed to what it means. */
const LAYOUT = new Set(['start', 'end', 'loc', 'range', 'extra', 'shorthand']);

function excerpt(path: NodePath | undefined): string {
  const code = path?.node ? oneLine(codeOf(path)) : '';
  return code ? `"${truncate(code, 80)}"` : 'nothing';
}

const refused = (path: NodePath, rule: RuleId, message: string): Difference[] => [
  { kind: 'refused', path, objection: breach(rule, message) },
];

const notALocator = (at: NodePath, was: NodePath | undefined, now: NodePath | undefined): Difference[] =>
  refused(
    was?.node ? was : at,
    'not-a-locator',
    `The patch turns ${excerpt(was)} into ${excerpt(now)}, which is not a change of locator.`,
  );

export function differencesOf(versions: Versions, before: SourceModule, after: SourceModule): Difference[] {
  const differences = compare(versions, before.program, after.program);
  const comments = ({ comments }: SourceModule): string =>
    JSON.stringify(comments.map(({ value }) => value.replace(/\s+/g, ' ')));
  if (comments(before) === comments(after) || differences.some(({ kind }) => kind === 'refused')) return differences;
  return [
    ...differences,
    ...refused(
      before.program,
      'comment-changed',
      'The patch changes a comment, and comments can steer compilers and linters.',
    ),
  ];
}

function compare(versions: Versions, was: NodePath, now: NodePath): Difference[] {
  if (!was.node || !now.node) return !was.node && !now.node ? [] : notALocator(was.parentPath!, was, now);
  if (!t.isProgram(was.node) && was.node.type === now.node.type && codeOf(was) === codeOf(now)) return [];
  const change = asChain(versions, was, now) ?? asConvertedCall(versions, was, now) ?? asText(versions, was, now);
  if (!change) return compareParts(versions, was, now);
  if (!('objection' in change)) return change;
  // The change may lie deeper, inside an expression that is otherwise kept.
  const deeper = compareParts(versions, was, now);
  return deeper.some(({ kind }) => kind === 'refused')
    ? [{ kind: 'refused', path: was, objection: change.objection }]
    : deeper;
}

function compareParts(versions: Versions, was: NodePath, now: NodePath): Difference[] {
  const keys = t.VISITOR_KEYS[was.node.type] ?? [];
  const attributes = ({ node }: NodePath): string =>
    JSON.stringify(
      Object.entries(node)
        .filter(([key]) => !LAYOUT.has(key) && !keys.includes(key))
        .sort(([a], [b]) => a.localeCompare(b)),
    );
  if (attributes(was) !== attributes(now)) return notALocator(was, was, now);
  return keys.flatMap((key) => compareLists(versions, was, [was.get(key)].flat(), [now.get(key)].flat()));
}

function compareLists(versions: Versions, parent: NodePath, was: NodePath[], now: NodePath[]): Difference[] {
  if (was.length === now.length) return was.flatMap((each, index) => compare(versions, each, now[index]!));
  const mayHaveSteps = parent.isBlockStatement() && now.length > was.length && now[0]?.listKey === 'body';
  const kept = mayHaveSteps ? withAddedSteps(versions.after.values, was, now) : undefined;
  if (kept) return kept.flatMap((statement) => compareKept(versions, statement));
  const onlyIn = (list: NodePath[], other: NodePath[]): NodePath | undefined => {
    const codes = new Set(other.map((each) => each.node && codeOf(each)));
    return list.find((each) => each.node && !codes.has(codeOf(each)));
  };
  const [removed, added] = [onlyIn(was, now), onlyIn(now, was)];
  if (was.length > now.length)
    return refused(removed ?? parent, 'code-removed', `The patch removes ${excerpt(removed ?? was.at(-1))}.`);
  return refused(was[Number(added?.key)] ?? parent, 'code-added', `The patch adds ${excerpt(added ?? now.at(-1))}.`);
}

function compareKept(versions: Versions, statement: KeptStatement): Difference[] {
  const { was, now, before, after } = statement;
  const added = [...before, ...after].map(({ call }) => excerpt(call)).join(' and ');
  if (!added) return compare(versions, was, now);
  const objection = breach(
    'step-added',
    `The patch adds a step: ${added}. Only a person can say that the app should need it.`,
  );
  const changes = becameClick(statement)
    ? asOpenedList(versions, statement)
    : (asMovedToPopup(versions, statement) ?? compare(versions, was, now));
  return [{ kind: 'step', path: was, objection }, ...changes];
}

/** `selectOption` became a click on the same element or its wrapper, with no options. */
function asOpenedList(versions: Versions, { was, now }: KeptStatement): Difference[] {
  const [old, fresh] = [awaitedCall(was)!, awaitedCall(now)!];
  const selector = old.args.slice(0, old.subject ? 0 : 1);
  return [
    ...compare(versions, old.receiver, withoutWrappers(fresh.receiver)),
    ...compareLists(versions, was, selector, fresh.args),
  ];
}

/** A menu is drawn at the end of the page. Its item leaves the scope, which the click that opens the menu keeps. */
function asMovedToPopup(versions: Versions, statement: KeptStatement): Difference[] | undefined {
  const [old, fresh] = [awaitedCall(statement.was), awaitedCall(statement.now)];
  const [from, to] = [old, fresh].map((call) => call?.subject && builderCall(call.subject));
  if (!old || !fresh || !from || !to || old.method !== fresh.method || old.subject !== old.receiver) return undefined;
  const hasLeft = !isNamedLikeAPage(from.receiver) && isNamedLikeAPage(to.receiver) && fresh.subject === fresh.receiver;
  const { values } = versions.after;
  if (!hasLeft || !statement.before.some((click) => sharesScope(click, statement))) return undefined;
  if (values.calleesOf(to.call).length || !isHarmless(values, to.receiver, [from.receiver])) return undefined;
  const [before, after] = [[staticLink(versions.before.values, from)], [staticLink(values, to)]];
  const fault = checkIngredients(versions, from.args, to.args, before, after);
  return [
    fault && 'objection' in fault
      ? { kind: 'refused', path: old.subject, ...fault }
      : { kind: 'chain', path: old.subject, before, after, leavesScope: true },
    ...compareLists(versions, statement.was, old.args, fresh.args),
  ];
}

type Attempt = Difference[] | { objection: Objection } | undefined;

/** A new locator may be made of literals, constants, and exactly the run-time expressions that the old one had. */
function checkIngredients(
  versions: Versions,
  was: NodePath[],
  now: NodePath[],
  before: unknown,
  after: unknown,
): Attempt {
  const [had, has] = [unknownsIn(before), unknownsIn(after)];
  const gained = has.find((code) => !had.includes(code));
  const unsafe = now.find((path) => !isHarmless(versions.after.values, path, was));
  if (gained !== undefined || unsafe) {
    const code = gained === undefined ? excerpt(unsafe) : `"${gained}"`;
    return {
      objection: breach(
        'code-in-locator',
        `The new locator depends on ${code}, which is computed while the test runs.`,
      ),
    };
  }
  const passed = was
    .map(unwrap)
    .filter(isCall)
    .flatMap(argumentsOf)
    .map((argument) => staticValue(versions.before.values, argument));
  const data = passed.filter((value) => typeof value !== 'object').map(String);
  const lost =
    had.find((code) => !has.includes(code)) ??
    data.find((text) => !JSON.stringify(after).includes(JSON.stringify(text).slice(1, -1)));
  return lost === undefined
    ? undefined
    : { objection: breach('parameter-lost', `The new locator no longer uses "${lost}".`) };
}

function asChain(versions: Versions, was: NodePath, now: NodePath): Attempt {
  if (!was.isExpression() || !now.isExpression() || was.key === 'callee') return undefined;
  const [old, fresh] = [playwrightChain(versions.before.values, was), playwrightChain(versions.after.values, now)];
  if (!old.calls.length && !fresh.calls.length) return undefined;
  if ((!old.calls.length || !fresh.calls.length) && isNamedLikeAPage(old.root)) return undefined;
  const before = old.calls.map((call) => staticLink(versions.before.values, call));
  const after = fresh.calls.map((call) => staticLink(versions.after.values, call));
  const argumentsIn = ({ calls }: typeof old): NodePath[] => calls.flatMap(({ args }) => args);
  const fault = checkIngredients(versions, argumentsIn(old), argumentsIn(fresh), before, after);
  if (fault) return fault;
  const isOptional = ({ calls }: typeof old): boolean =>
    calls.some(({ call }) => t.isOptionalCallExpression(call.node));
  if (isOptional(fresh) && !isOptional(old)) return notALocator(was, was, now);
  if (movesToPage(versions, old.root, fresh.root))
    return [{ kind: 'chain', path: was, before, after, leavesScope: true }];
  const isSame = JSON.stringify(before) === JSON.stringify(after);
  return [
    ...compare(versions, old.root, fresh.root),
    ...(isSame ? [] : [{ kind: 'chain' as const, path: was, before, after }]),
  ];
}

/** `field.…` became `page.…`, `this.page.…` or `field.page().…`, with no call added or lost. */
function movesToPage({ after }: Versions, was: NodePath, now: NodePath): boolean {
  if (isNamedLikeAPage(was) || !isNamedLikeAPage(now)) return false;
  const asked = methodCall(now);
  if (asked) return !asked.args.length && !after.values.calleesOf(now).length && codeOf(asked.receiver) === codeOf(was);
  return [was, now].every((path) => /^[\w$]+(\.#?[\w$]+)*$/.test(codeOf(path)));
}

function asConvertedCall(versions: Versions, was: NodePath, now: NodePath): Attempt {
  const [old, fresh] = [methodCall(was), methodCall(now)];
  const [selector, ...rest] = old?.args ?? [];
  if (!old || !selector || old.method !== fresh?.method || fresh.args.length !== rest.length) return undefined;
  const { root, calls } = playwrightChain(versions.after.values, fresh.receiver);
  if (!calls.length || was.node.type !== now.node.type || !selectorCallTaking(versions.before, selector))
    return undefined;
  const before: Chain = [{ method: 'locator', value: staticValue(versions.before.values, selector) }];
  const after = calls.map((call) => staticLink(versions.after.values, call));
  return (
    checkIngredients(
      versions,
      [selector],
      calls.flatMap(({ args }) => args),
      before,
      after,
    ) ?? [
      ...compare(versions, old.receiver, root),
      ...compareLists(versions, was, rest, fresh.args),
      { kind: 'call', path: was, call: old, before, after },
    ]
  );
}

function asText(versions: Versions, was: NodePath, now: NodePath): Attempt {
  const isTextual = (path: NodePath): boolean => isText(path) || t.isRegExpLiteral(path.node);
  if (!isTextual(was) && !isTextual(now) && !selectorCallTaking(versions.before, was)) return undefined;
  if (!was.isExpression() || !now.isExpression() || was.key === 'quasi') return undefined;
  const [before, after] = [staticValue(versions.before.values, was), staticValue(versions.after.values, now)];
  const isTextValue = (value: LinkValue): boolean =>
    typeof value === 'string' || (typeof value === 'object' && 'regex' in value);
  if (!isTextValue(before) || !isTextValue(after)) return undefined;
  const isRespelt = was.isLiteral() && now.isLiteral() && JSON.stringify(before) === JSON.stringify(after);
  return (
    checkIngredients(versions, [was], [now], before, after) ??
    (isRespelt ? [] : [{ kind: 'text', path: was, before, after }])
  );
}
