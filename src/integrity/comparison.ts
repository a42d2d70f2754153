// One locator before and after the patch, as one of its uses sees it.
import vm from 'node:vm';
import { isPattern, type Pattern } from '../locator/chain.ts';
import { showUnknowns } from '../source/static-link.ts';
import type { Claim } from './claims.ts';
import type { RuleId } from './rule-table.ts';
import type { Condition, StepFacts, TextFact } from './selector-facts.ts';

export interface Comparison {
  before: StepFacts[];
  after: StepFacts[];
  claim: Claim;
  /** A use that needs a match makes the same change, and no rule objects to it there. */
  isProvenRename?: boolean;
}

export interface LocatorRule {
  id: RuleId;
  /** What is wrong, if anything. */
  check(comparison: Comparison): string | false | undefined;
}

export const CONTAINER_ROLE =
  /^role=(dialog|alertdialog|form|region|navigation|toolbar|menu|menubar|tabpanel|tablist|group|search|table|grid|list|listbox|banner|complementary|contentinfo|main)$/;

export const normal = (text: string): string => text.replace(/\s+/g, ' ').trim().toLowerCase();
export const spelling = ({ text }: TextFact): string =>
  isPattern(text) ? `/${text.regex}/${text.flags}` : normal(text);
export const quoted = (text: string): string => `"${showUnknowns(text)}"`;
export const shown = ({ text }: TextFact): string => (isPattern(text) ? `/${text.regex}/` : quoted(text));
export const textsOf = (steps: StepFacts[]): TextFact[] => steps.flatMap(({ texts }) => texts);
export const conditionsOf = (steps: StepFacts[]): Condition[] => steps.flatMap(({ conditions }) => conditions);

/** The items of `list` that `other` has no partner for. */
export function missingFrom<Item>(other: Item[], list: Item[], id: (item: Item) => string = JSON.stringify): Item[] {
  const left = other.map((item) => id(item));
  return list.filter((item) => {
    const index = left.indexOf(id(item));
    if (index >= 0) left.splice(index, 1);
    return index < 0;
  });
}

export const gained = <Item>({ before, after }: Comparison, of: (step: StepFacts) => Item[]): Item[] =>
  missingFrom(before.flatMap(of), after.flatMap(of));

export const newTexts = ({ before, after }: Comparison): TextFact[] =>
  missingFrom(textsOf(before), textsOf(after), spelling);

/** The words of a text, or of a name in any case style. */
export const wordsIn = (text: string): string[] =>
  text
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** `aria-invalid="true"` says "invalid", and `aria-invalid="false"` says "not invalid". */
export function wordsOf({ kind, key, value }: Condition): string[] {
  if (kind !== 'attribute' || !/^(true|false)$/.test(value)) return wordsIn(value);
  return [...(value === 'false' ? ['not'] : []), ...wordsIn(key)];
}

export const isWithin = (words: string[], others: string[]): boolean =>
  words.length > 0 && words.every((word) => others.includes(word));

/** What the locator no longer asks for, and what it newly asks for. `.cartTotal` and a test id `cart-total` are one. */
export function changeIn({ before, after }: Comparison): { lost: Condition[]; added: Condition[] } {
  const id = ({ kind, key, value, isLoose = false }: Condition): string =>
    JSON.stringify(
      kind === 'name' ? [kind, wordsIn(value), isLoose] : [kind, key, kind === 'text' ? normal(value) : value, isLoose],
    );
  const [was, now] = [conditionsOf(before), conditionsOf(after)];
  // From the end, so that of two equal conditions it is the scope's that counts as changed.
  const changed = (other: Condition[], list: Condition[]): Condition[] =>
    missingFrom(other, list.toReversed(), id).reverse();
  return { lost: changed(now, was), added: changed(was, now) };
}

/** A pattern from a patch can be made to run for ever. One that does, or is invalid, counts as matching. */
export function matches({ regex, flags }: Pattern, text: string): boolean {
  try {
    return (
      vm.runInNewContext('new RegExp(regex, flags).test(text)', { regex, flags, text }, { timeout: 1000 }) === true
    );
  } catch {
    return true;
  }
}

export const climbs = (step: StepFacts | undefined): boolean => /^(\.\.|parent::|ancestor)/.test(step?.name ?? '');
