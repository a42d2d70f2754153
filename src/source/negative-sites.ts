// The locators that name a text and are checked for absence. After a rename they match nothing, and pass unnoticed.
import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import type { Link, LinkValue, SourcePosition } from '../locator/chain.ts';
import { expectationsOf } from './absence.ts';
import type { Route } from './flow-state.ts';
import { followValue, newAllowance, type Allowance, type Arrival } from './flow.ts';
import { findLocatorSite, type LocatorSite } from './locator-site.ts';
import { purposesOfCall, usesOfLocator, type Purpose } from './locator-uses.ts';
import { moduleOf } from './module.ts';
import { builderCall, SELECTOR_METHODS } from './playwright-calls.ts';
import type { SourceProject } from './project.ts';
import { staticLink, staticValue } from './static-link.ts';
import { child, isMember, methodCall, unwrap } from './syntax.ts';
import { isText, partsOf } from './written-text.ts';

export interface NegativeSite {
  link: Link;
  site: LocatorSite | undefined;
  /** The site's place or, with no site, the call's. */
  file: string;
  line: number;
  /** Another use of the same locator needs a match. */
  isAlsoPositive: boolean;
}

interface Built {
  link: Link;
  frames: SourcePosition[];
  purposes: Purpose[];
}

/** For one literal. Text that reaches code which builds markup is joined to other text without end. */
const MAX_JOINS = 30;

const plain = (text: string): string => text.replaceAll('\\', '').toLowerCase();

/**
 * The links whose value, `name` or `hasText` holds `mentions`, in a string or a pattern that `files` spell out.
 * Undefined when there are too many ways to follow.
 */
export function negativeSites(project: SourceProject, files: string[], mentions: string): NegativeSite[] | undefined {
  const allowance = newAllowance();
  const holds = (text: string): boolean => plain(text).includes(plain(mentions));
  const found = new Map<string, NegativeSite & { isNegative: boolean }>();
  const built = (mentions ? files : [])
    .filter((file) => holds(project.tree.read(file) ?? ''))
    .flatMap((file) => literalsIn(project, file, holds))
    .map((literal) => linksMadeOf(project, literal, allowance));
  if (allowance.steps < 0 || !built.every((links) => links !== undefined)) return undefined;
  for (const { link, frames, purposes } of built.flat()) {
    const located = findLocatorSite(project, link, frames);
    const site = 'unresolved' in located ? undefined : located;
    const { file, line } = site ?? frames[0]!;
    const key = JSON.stringify([file, site?.start ?? line, link]);
    const entry = found.get(key) ?? { link, site, file, line, isAlsoPositive: false, isNegative: false };
    const expected = purposes.flatMap((purpose) => expectationsOf(project, purpose));
    entry.isNegative ||= expected.includes('absent');
    entry.isAlsoPositive ||= expected.includes('present');
    found.set(key, entry);
  }
  return [...found.values()].flatMap(({ isNegative, ...entry }) => (isNegative ? [entry] : []));
}

function literalsIn(project: SourceProject, file: string, holds: (text: string) => boolean): NodePath[] {
  const literals: NodePath[] = [];
  const note = (path: NodePath, ...texts: string[]): void => {
    if (texts.some(holds)) literals.push(path);
  };
  project.module(file)?.program.traverse({
    StringLiteral: (path) => note(path, path.node.value),
    RegExpLiteral: (path) => note(path, path.node.pattern),
    TemplateLiteral: (path) => note(path, ...path.node.quasis.map(({ value }) => value.raw)),
  });
  return literals;
}

/** What a text becomes where it is added to another, or put into a template. Undefined anywhere else. */
function joinedAt(project: SourceProject, { path, keys }: Arrival, value: string): string | undefined {
  const parent = path.parentPath!;
  const isSum = t.isBinaryExpression(parent.node, { operator: '+' });
  if (keys.length || !(isSum || isText(parent))) return undefined;
  const parts = isSum ? ['left', 'right'].map((side) => ({ hole: child(parent, side) })) : partsOf(parent);
  const texts = parts.map((part) => {
    if (!('hole' in part)) return part.text;
    const held = part.hole === path ? value : staticValue(project.values, part.hole);
    return typeof held === 'object' ? '' : held;
  });
  return texts.join('');
}

/** Undefined when it cannot follow the literal to its end. */
function linksMadeOf(project: SourceProject, literal: NodePath, allowance: Allowance): Built[] | undefined {
  const texts: { from: NodePath; value: LinkValue; route?: Route }[] = [
    { from: literal, value: staticValue(project.values, literal) },
  ];
  const built: Built[] = [];
  for (const { from, value, route } of texts) {
    for (const arrival of followValue(project, from, route, allowance)) {
      if (allowance.steps < 0 || texts.length > MAX_JOINS) return undefined;
      const joined = typeof value === 'string' ? joinedAt(project, arrival, value) : undefined;
      if (joined === undefined) built.push(...linkAt(project, arrival, value));
      else texts.push({ from: arrival.path.parentPath!, value: joined, route: arrival });
    }
  }
  return built;
}

function linkAt(project: SourceProject, arrival: Arrival, value: LinkValue): Built[] {
  const { path, keys, calls } = arrival;
  const call = path.listKey === 'arguments' ? methodCall(path.parentPath!) : undefined;
  if (!call) return [];
  const frames = [call.call, ...calls.map((each) => each.call).reverse()].map(frameOf);
  const isFirst = path.key === 0 && !keys.length;
  if (isFirst && SELECTOR_METHODS.has(call.method))
    return [{ link: { method: 'locator', value }, frames, purposes: purposesOfCall(project, call, arrival) }];
  const option = keys.join('.');
  if (!builderCall(call.call) || !(isFirst || option === 'name' || option === 'hasText')) return [];
  const written = staticLink(project.values, call);
  const link = isFirst ? { ...written, value } : { ...written, options: { ...written.options, [option]: value } };
  return [{ link, frames, purposes: usesOfLocator(project, call.call, arrival) }];
}

/** Where a stack trace would place the call. */
function frameOf(call: NodePath): SourcePosition {
  const callee = unwrap(child(call, 'callee'));
  const { line, column } = (isMember(callee) ? child(callee, 'property') : callee).node.loc!.start;
  return { file: moduleOf(call).file, line, column: column + 1 };
}
