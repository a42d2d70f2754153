import type { Chain } from '../locator/chain.ts';
import type { Segment } from '../locator/parse-chain.ts';
import type { LocatorStep, Token } from '../locator/step.ts';
import type { PageView } from '../identity/view.ts';

/** A broken stretch of a locator, and what the page says about each of its parts. */
export interface SearchSpace {
  view: PageView;
  chain: Chain;
  segment: Segment;
  steps: LocatorStep[];
  /** The steps before this one still match and are kept: they are the scope. */
  firstOpen: number;
  /** What the scope matches; undefined when there is none. */
  scope: number[] | undefined;
  /** The elements that may be the one: those in the scope or, when the locator matched too many, its matches. */
  pool: number[];
  /** The elements for which each token of the open steps holds. */
  holds: Map<Token, Set<number>>;
  /** For each link, the values that reach it from outside. */
  parameters: string[][];
  /** Playwright's call, or `frame`. */
  method: string;
  /** The chain stands for several elements: it is used as a list, or a position picks from it. */
  isPlural: boolean;
  /** The element's own text is what the test checks. */
  textIsChecked: boolean;
  testIdAttribute: string;
}

export const holdsOn = ({ holds }: SearchSpace, token: Token, index: number): boolean =>
  holds.get(token)?.has(index) ?? false;

/** `app-card` has become `.app-card` on this element, or the reverse. */
export function isNamesake({ view }: SearchSpace, { kind, value }: Token, index: number): boolean {
  const { tag, classes = [] } = view.at(index);
  const [isTag, isClass] = [tag === value, classes.includes(value)];
  return isTag !== isClass && kind === (isTag ? 'class' : 'tag');
}

/** A redesign often moves a text or a label into a new wrapper inside the element. */
function holdsInside(space: SearchSpace, token: Token, index: number): boolean {
  if (token.source === '') return false;
  const { view } = space;
  for (const holder of space.holds.get(token) ?? []) {
    const isClose = holder > index && view.ancestors(holder).slice(0, 3).includes(index);
    if (isClose && (view.isSameControl(index, holder) || (!view.at(holder).text && view.at(index).role))) return true;
  }
  return false;
}

/** Whether the author's data and conditions, which never change, are true of this element. */
export function keepsData(space: SearchSpace, step: LocatorStep, index: number): boolean {
  return step.tokens.every(
    (token) =>
      (token.kind !== 'data' && token.kind !== 'fixed') ||
      holdsOn(space, token, index) ||
      (token.kind === 'data' && step.syntax === 'css' && holdsInside(space, token, index)),
  );
}

/** The containers of an element that lie within the scope, nearest first. */
export function containersInScope({ view, scope }: SearchSpace, index: number): number[] {
  const ancestors = view.ancestors(index);
  const end = scope ? ancestors.findLastIndex((one) => scope.includes(one)) : ancestors.length - 1;
  return ancestors.slice(0, Math.max(end, 0));
}

/** A condition such as "has the text Mug" is true of the whole page. It counts only for the element's own row or card. */
export function isTight(space: SearchSpace, step: LocatorStep, container: number, inner: number): boolean {
  if (!step.tokens.some(({ kind }) => kind === 'data')) return true;
  const { view } = space;
  const between = view.ancestors(inner).filter((one) => one > container);
  const isUnit = (one: number): boolean => !!view.at(one).heading || /^(tr|li|article)$/.test(view.at(one).tag);
  const hasUnitSibling = (one: number): boolean =>
    !!view.at(one).repeated &&
    view.elements.some(
      (other, at) =>
        other.parent === view.at(one).parent &&
        other.tag === view.at(one).tag &&
        other.classes?.[0] === view.at(one).classes?.[0] &&
        keepsData(space, step, at) &&
        other.tag !== 'td' &&
        !!other.classes,
    );
  return !between.some((one) => !keepsData(space, step, one) && (isUnit(one) || hasUnitSibling(one)));
}
