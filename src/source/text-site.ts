// Follows one string argument to where it is written, guided by the value that it had at run time.
import type { NodePath } from '@babel/traverse';
import type { SourcePosition } from '../locator/chain.ts';
import type { TextEdit } from '../text/edits.ts';
import { placeHoles, spell, type Hole } from './holes.ts';
import { codeOf, moduleOf } from './module.ts';
import type { SourceProject } from './project.ts';
import { staticText } from './static-text.ts';
import { argumentsOf, isCall, keyOf, methodCall, returnsOf, unwrap } from './syntax.ts';
import { cellsOf } from './tables.ts';
import type { Value } from './values.ts';
import { editLiteral, isText, partsOf, quoteNear, type LiteralPart } from './written-text.ts';

export interface TextSite {
  /** The literal, template or concatenation. */
  path: NodePath;
  holes: Hole[];
  rewrite(text: string): TextEdit[] | undefined;
}

export interface TextSearch {
  project: SourceProject;
  /** The stack above the call that takes the text. Without it, a parameter is data and is not followed. */
  callers?: SourcePosition[];
}

export function findTextSite(search: TextSearch, argument: NodePath, text: string): TextSite | undefined {
  const { values } = search.project;
  const seen = new Set<NodePath>();
  const follow = (value: Value): TextSite[] => {
    const cells = cellsOf(values, value);
    if (cells) return cells.filter(({ kind }) => kind === 'written').flatMap(follow);
    if (value.kind === 'parameter') {
      if (seen.has(value.fn)) return [];
      seen.add(value.fn);
      return passedValues(search, value, (passed) => passed.flatMap(follow));
    }
    if (value.kind !== 'written' || seen.has(value.path)) return [];
    seen.add(value.path);
    if (isText(value.path)) return [readSite(search.project, value.path, text) ?? []].flat();
    const returned = isCall(value.path) ? values.calleesOf(value.path).flatMap(returnsOf) : [];
    return returned.flatMap((path) => values.definitionsOf(path).flatMap(follow));
  };
  const sites = values.definitionsOf(argument).flatMap(follow);
  const literals = sites.filter(({ holes }) => !holes.length);
  const best = literals.length ? literals : sites;
  return best.length === 1 ? best[0] : undefined;
}

/** Tries the calls on the stack, then any other: a constructor has returned by the time a method uses its argument. */
function passedValues(
  { project, callers }: TextSearch,
  { fn, index, keys }: Extract<Value, { kind: 'parameter' }>,
  follow: (passed: Value[]) => TextSite[],
): TextSite[] {
  if (!callers) return [];
  const { values } = project;
  const sitesFrom = (calls: NodePath[]): TextSite[] =>
    calls.flatMap((call) => {
      const argument = argumentsOf(call)[index];
      return argument
        ? follow(keys.reduce((held, key) => values.membersOf(held, key), values.definitionsOf(argument)))
        : [];
    });
  for (const { file, line } of callers) {
    const onLine = (project.module(file)?.calls ?? []).filter((call) => {
      const callees = call.node.callee.loc?.end.line === line ? values.calleesOf(call) : undefined;
      return callees && (callees.includes(fn) || (!callees.length && callsByName(call, fn)));
    });
    const sites = sitesFrom(onLine);
    if (sites.length) return sites;
  }
  const files = new Set([moduleOf(fn), ...callers].flatMap(({ file }) => [...project.importClosure(file)]));
  const calls = [...files].flatMap((file) => project.module(file)?.calls ?? []);
  return sitesFrom(calls.filter((call) => values.calleesOf(call).includes(fn)));
}

function callsByName(call: NodePath, fn: NodePath): boolean {
  const name = keyOf(fn);
  return name !== undefined && methodCall(call)?.method === name;
}

function readSite(project: SourceProject, path: NodePath, text: string): TextSite | undefined {
  const gaps: LiteralPart[][] = [[]];
  const expressions: NodePath[] = [];
  for (const part of partsOf(path)) {
    if ('hole' in part) {
      expressions.push(part.hole);
      gaps.push([]);
    } else gaps.at(-1)!.push(part);
  }
  const known = expressions.map((expression) => staticText(project.values, expression));
  const spans = matchHoles(gaps.map(joinParts), known, text);
  if (!spans) return undefined;
  const holes = spans.map(([start, end], index) => ({
    code: codeOf(expressions[index]!),
    path: expressions[index]!,
    value: text.slice(start, end),
    left: text.slice(0, start),
    right: text.slice(end),
  }));

  function editConstant(wanted: string): TextEdit[] | undefined {
    for (const [index, { left, value, right }] of holes.entries()) {
      const isInside = wanted.length > left.length + right.length && wanted.startsWith(left) && wanted.endsWith(right);
      // A constant between quotes is text that selects data.
      const isData = known[index] === undefined || /["']/.test(left.replace(/"[^"]*"|'[^']*'/g, ''));
      if (!isInside || isData) continue;
      const constant = findTextSite({ project }, unwrap(expressions[index]!), value);
      return constant?.rewrite(wanted.slice(left.length, wanted.length - right.length));
    }
    return undefined;
  }

  function rewrite(wanted: string): TextEdit[] | undefined {
    if (wanted === text) return [];
    const placed = placeHoles(holes, wanted);
    if (placed.holes.length < holes.length) return editConstant(wanted);
    const inOrder = placed.holes.every((hole, index) => hole === holes[index]);
    const edits = gaps.map((parts, index) => (inOrder ? editGap(path, parts, placed.gaps[index]!) : undefined));
    if (edits.every((edit) => edit !== undefined)) return edits.flat();
    return [
      { file: moduleOf(path).file, start: path.node.start!, end: path.node.end!, text: spell(placed, quoteNear(path)) },
    ];
  }

  return { path, holes, rewrite };
}

const joinParts = (parts: LiteralPart[]): string => parts.map(({ text }) => text).join('');

/** Where each hole's value lies in the text. One that is not known takes as little as it can. */
function matchHoles(gaps: string[], known: (string | undefined)[], text: string): [number, number][] | undefined {
  const failed = new Set<string>();
  const match = (index: number, at: number): [number, number][] | undefined => {
    if (!text.startsWith(gaps[index]!, at) || failed.has(`${index} ${at}`)) return undefined;
    const start = at + gaps[index]!.length;
    if (index === known.length) return start === text.length ? [] : undefined;
    const value = known[index];
    for (let end = start; end <= text.length; end++) {
      const rest = value === undefined || text.slice(start, end) === value ? match(index + 1, end) : undefined;
      if (rest) return [[start, end], ...rest];
    }
    failed.add(`${index} ${at}`);
    return undefined;
  };
  return match(0, 0);
}

/** Edits the text between two holes, if the change lies within one of the literals that it is made of. */
function editGap(owner: NodePath, parts: LiteralPart[], wanted: string): TextEdit[] | undefined {
  const current = joinParts(parts);
  if (current === wanted) return [];
  for (const [index, part] of parts.entries()) {
    const [left, right] = [joinParts(parts.slice(0, index)), joinParts(parts.slice(index + 1))];
    if (wanted.length < left.length + right.length || !wanted.startsWith(left) || !wanted.endsWith(right)) continue;
    return editLiteral(owner, part, wanted.slice(left.length, wanted.length - right.length));
  }
  return undefined;
}
