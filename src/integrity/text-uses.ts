// A string may change only if every place that it reaches takes it as part of a locator.
import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import type { Chain, Link, LinkValue } from '../report/locator.ts';
import { followValue, type Arrival, type Route } from '../source/flow.ts';
import { purposesOfCall, usesOfLocator, type LocatorUse } from '../source/locator-uses.ts';
import { lineOf, moduleOf } from '../source/module.ts';
import { builderCall, isNamedLikeAPage, SELECTOR_METHODS, takesSelector } from '../source/playwright-calls.ts';
import type { SourceProject } from '../source/project.ts';
import { staticLink, staticValue } from '../source/static-link.ts';
import { methodCall, unwrap, type MethodCall } from '../source/syntax.ts';
import { writtenPaths } from '../source/values.ts';
import { partsOf } from '../source/written-text.ts';
import { reject, type Objection } from './verdict.ts';

export interface LocatorChange {
  before: Chain;
  after: Chain;
  uses: LocatorUse[];
}

interface TextChange {
  before: LinkValue;
  after: LinkValue;
}

const TEXT_OPTIONS = ['name', 'description', 'hasText', 'hasNotText'];
/** A locator has these methods too, and there the first argument is data: `locator.fill(text)`. */
const TAKES_DATA = /^(dispatchEvent|fill|getAttribute|press|selectOption|setChecked|setInputFiles|type)$/;
const MAX_JOINS = 10;

export const placeName = (path: NodePath): string => `${moduleOf(path).file}:${lineOf(path)}`;

/** The call, if this argument is the selector of `page.click(selector)` or one of its kind. */
export function selectorCallTaking({ values }: SourceProject, argument: NodePath): MethodCall | undefined {
  const found = argument.listKey === 'arguments' ? methodCall(argument.parentPath!) : undefined;
  if (!found || !SELECTOR_METHODS.has(found.method)) return undefined;
  if (Number(argument.key) > (found.method === 'dragAndDrop' ? 1 : 0) || values.calleesOf(found.call).length)
    return undefined;
  const receivers = values.of(found.receiver);
  if (writtenPaths(receivers).some((path) => builderCall(path))) return undefined;
  const isPage =
    isNamedLikeAPage(found.receiver) || receivers.some((each) => each.kind === 'parameter' && each.keys[0] === 'page');
  const isOpened = writtenPaths(receivers).some((path) =>
    /^(newPage|frame|mainFrame|waitForEvent)$/.test(methodCall(path)?.method ?? ''),
  );
  return (isPage || isOpened) && (found.args.length > 1 || !TAKES_DATA.test(found.method)) ? found : undefined;
}

export const usesOfSelectorCall = (project: SourceProject, call: MethodCall, route?: Route): LocatorUse[] =>
  purposesOfCall(project, call, route).map((purpose) => ({ ...purpose, path: call.call, complete: (links) => links }));

/** The locators that change with a string, and an objection for each other place that it reaches. */
export function effectsOfText(
  project: SourceProject,
  start: NodePath,
  startChange: TextChange,
): (LocatorChange | Objection)[] {
  const follow = (
    from: NodePath,
    change: TextChange,
    route: Route | undefined,
    joins: number,
  ): (LocatorChange | Objection)[] =>
    followValue(project, from, route).flatMap((arrival) => {
      const { path, keys, wasArgument } = arrival;
      if (!keys.length && t.isTSTypeQuery(path.parent)) return [];
      const joined = keys.length || joins > MAX_JOINS ? undefined : join(project, path, change);
      if (!joined) return [effectAt(project, arrival, change)];
      return wasArgument ? [dataChanged(path)] : follow(path.parentPath!, joined, arrival, joins + 1);
    });
  const effects = follow(start, startChange, undefined, 0);
  return effects.length
    ? effects
    : [reject('text-not-a-locator', 'The patch changes a string that no locator is seen to use.')];
}

const dataChanged = (path: NodePath): Objection =>
  reject('data-changed', `The changed string is an argument that picks the data to test, at ${placeName(path)}.`);

/** The change to the template or concatenation that this expression is a part of. */
function join({ values }: SourceProject, path: NodePath, { before, after }: TextChange): TextChange | undefined {
  const parent = path.parentPath!;
  if (typeof before !== 'string' || typeof after !== 'string') return undefined;
  const isTemplate = t.isTemplateLiteral(parent.node) && parent.key !== 'quasi';
  if (!isTemplate && !t.isBinaryExpression(parent.node, { operator: '+' })) return undefined;
  const parts = isTemplate
    ? partsOf(parent)
    : [parent.get('left'), parent.get('right')].flat().map((hole) => ({ hole }));
  const spell = (text: string): string =>
    parts
      .map((part) =>
        'hole' in part ? (unwrap(part.hole) === unwrap(path) ? text : staticValue(values, part.hole)) : part.text,
      )
      .map((value) => (typeof value === 'object' ? JSON.stringify(value) : value))
      .join('');
  return { before: spell(before), after: spell(after) };
}

function effectAt(project: SourceProject, arrival: Arrival, { before, after }: TextChange): LocatorChange | Objection {
  const { path, keys, wasArgument } = arrival;
  const call = keys.length ? undefined : selectorCallTaking(project, path);
  if (call) {
    const chain = (value: LinkValue): Chain => [{ method: 'locator', value }];
    return { before: chain(before), after: chain(after), uses: usesOfSelectorCall(project, call, arrival) };
  }
  const builder = path.listKey === 'arguments' ? builderCall(path.parentPath!) : undefined;
  const [option, ...deeper] = keys;
  if (!builder || deeper.length || (option === undefined ? path.key !== 0 : !TEXT_OPTIONS.includes(option))) {
    return reject(
      'text-not-a-locator',
      `The changed string is used for something other than a locator at ${placeName(path)}.`,
    );
  }
  if (wasArgument && (option !== undefined || !takesSelector(builder.method))) return dataChanged(path);
  const link = staticLink(project.values, builder);
  const using = (value: LinkValue): Link =>
    option === undefined ? { ...link, value } : { ...link, options: { ...link.options, [option]: value } };
  return { before: [using(before)], after: [using(after)], uses: usesOfLocator(project, builder.call, arrival) };
}
