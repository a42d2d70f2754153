// The smallest edit that makes one builder call build something else.
import { isDeepStrictEqual } from 'node:util';
import type { NodePath } from '@babel/traverse';
import { formatValue, isNested, type Link, type LinkValue } from '../locator/chain.ts';
import type { TextEdit } from '../text/edits.ts';
import { jointLike, methodStart } from './chain-edits.ts';
import { placeHoles, spell, type Hole } from './holes.ts';
import { codeOf, moduleOf } from './module.ts';
import { builderChain, isNamedLikeAPage } from './playwright-calls.ts';
import { unwrap, type MethodCall } from './syntax.ts';
import type { TextSite } from './text-site.ts';
import { quoteNear } from './written-text.ts';

/** One argument of a builder call, or one of its options. */
export interface Slot {
  /** Undefined for the first argument. */
  option: string | undefined;
  path: NodePath;
  value: LinkValue;
  /** Where its text is written, unless it is data or not a string. */
  site: TextSite | undefined;
}

export const isInline = ({ path, site }: Slot): boolean => site?.path === unwrap(path);

/** A literal other than a string, such as a number or a pattern. */
const isPlain = ({ path, site }: Slot): boolean => !site && unwrap(path).isLiteral();

/** The expressions in a slot that a rewrite of the call must keep. */
export function holesOf(slot: Slot): Hole[] {
  if (isInline(slot)) return slot.site!.holes;
  return typeof slot.value === 'string'
    ? [{ code: codeOf(slot.path), path: slot.path, value: slot.value, left: '', right: '' }]
    : [];
}

export const isParameter = (slot: Slot): boolean =>
  typeof slot.value !== 'string' && !isPlain(slot) && !isNested(slot.value);

export const valueIn = (link: Link, { option }: Slot): LinkValue | undefined =>
  option === undefined ? link.value : link.options?.[option];

export function hasSameShape(a: Link, b: Link): boolean {
  const shape = ({ method, value, options = {} }: Link): unknown[] => [
    method,
    value === undefined,
    Object.keys(options).sort(),
  ];
  return isDeepStrictEqual(shape(a), shape(b));
}

/** Undefined if a parameter would be lost. With `keepsCall`, also if the call would have to be written anew. */
export function rewriteCall(
  found: MethodCall,
  link: Link,
  slots: Slot[],
  replacement: Link[],
  keepsCall: boolean,
): TextEdit[] | undefined {
  const { file } = moduleOf(found.call);
  const [start, end] = [methodStart(found), found.call.node.end!];
  const same = replacement.findIndex((each) => isSameLink(each, link));
  const at = same >= 0 ? same : replacement.findIndex((each) => hasSameShape(link, each) && editSlots(slots, each));
  if (at < 0) {
    const text = keepsCall ? undefined : writeLinks(found, slots, replacement);
    return text === undefined ? undefined : [{ file, start, end, text }];
  }
  const write = (links: Link[]): string => writeLinks(found, slots, links, true)!;
  const [before, after] = [replacement.slice(0, at), replacement.slice(at + 1)];
  return [
    ...(before.length ? [{ file, start, end: start, text: write(before) + jointLike(found) }] : []),
    ...editSlots(slots, replacement[at]!)!,
    ...(after.length ? [{ file, start: end, end, text: jointLike(found) + write(after) }] : []),
  ];
}

const isSameLink = (a: Link, b: Link): boolean =>
  a.method === b.method && isDeepStrictEqual([a.value, a.options ?? {}], [b.value, b.options ?? {}]);

function editSlots(slots: Slot[], link: Link): TextEdit[] | undefined {
  const edits = slots.map((slot) => {
    const wanted = valueIn(link, slot)!;
    if (isDeepStrictEqual(wanted, slot.value)) return [];
    if (slot.site && typeof wanted === 'string') return slot.site.rewrite(wanted);
    if (!isPlain(slot) || isNested(wanted)) return undefined;
    const { start, end } = slot.path.node;
    return [
      { file: moduleOf(slot.path).file, start: start!, end: end!, text: formatValue(wanted, quoteNear(slot.path)) },
    ];
  });
  return edits.every((edit) => edit !== undefined) ? edits.flat() : undefined;
}

/**
 * Writes the links with the slots' expressions in them. Undefined if one of those has no place, unless the links
 * `areAdded` beside the call, which then still holds them.
 */
function writeLinks(found: MethodCall, slots: Slot[], links: Link[], areAdded: boolean = false): string | undefined {
  const { call } = found;
  const quote = quoteNear(call);
  const { root } = builderChain(call);
  const page = isNamedLikeAPage(root) ? codeOf(root) : `${codeOf(root)}.page()`;
  const holesBySlot = new Map(slots.map((slot) => [slot, holesOf(slot)]));
  const holes = new Set(areAdded ? [] : [...holesBySlot.values()].flat());
  const hasExpressions = (slot: Slot): boolean =>
    isParameter(slot) || (isNested(slot.value) && !isAllLiteral(slot.path));
  const expressions = new Set(areAdded ? [] : slots.filter(hasExpressions));

  const writeValue = (value: LinkValue, isRole: boolean): string => {
    const same = slots.find((slot) => isDeepStrictEqual(slot.value, value) && (slot.option === undefined || !isRole));
    if (same) {
      expressions.delete(same);
      for (const hole of holesBySlot.get(same)!) holes.delete(hole);
      return codeOf(same.path);
    }
    if (isNested(value)) return `${page}.${writeChain(value.chain)}`;
    if (typeof value !== 'string' || isRole) return formatValue(value, quote);
    const placed = placeHoles([...holes], value);
    for (const hole of placed.holes) holes.delete(hole);
    return spell(placed, quote);
  };
  const writeLink = ({ method, value, options = {} }: Link): string => {
    // Options go first: a parameter's value is more likely to be the text than a word of the selector.
    const fields = Object.entries(options).map(([name, option]) => {
      const code = writeValue(option, false);
      return code === name ? name : `${name}: ${code}`;
    });
    const args = value === undefined ? [] : [writeValue(value, method === 'getByRole')];
    return `${method}(${[...args, ...(fields.length ? [`{ ${fields.join(', ')} }`] : [])].join(', ')})`;
  };
  const writeChain = (chain: Link[], joint: string = '.'): string =>
    chain.toReversed().map(writeLink).reverse().join(joint);

  const text = writeChain(links, jointLike(found));
  return holes.size || expressions.size ? undefined : text;
}

/** Whether a nested locator is written out in full, with no variable in it. */
function isAllLiteral(path: NodePath): boolean {
  const { root, calls } = builderChain(path);
  let hasVariable = !calls.length || !isNamedLikeAPage(root);
  path.traverse({
    ReferencedIdentifier(name) {
      if (name.node !== root.node) hasVariable = true;
    },
  });
  return !hasVariable;
}
