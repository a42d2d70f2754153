// The controls that say they open something, the likeliest first.
import { tokensOf } from '../../../elements/names.ts';
import type { PageView } from '../../../identity/view.ts';
import { isDistinctive, wordsOf } from '../../../identity/words.ts';
import type { Chain } from '../../../locator/chain.ts';
import type { Fingerprint, PageElement } from '../../../observed/snapshot.ts';
import { isRow, targetOf } from './scene.ts';
import { destroys, namesADeed, namesAnOpener } from './words.ts';

/** At this distance from the old element, in pixels, nearness counts half. */
const NEAR = 200;
const WEIGHT = { controlsIt: 8, inScope: 4, nearness: 3, sharedWord: 2, declared: 1 };

/** By its markup, in any language. */
function declaresOpening(view: PageView, index: number): boolean {
  const { tag, role, parent, attributes = {} } = view.at(index);
  if (tag === 'summary') return !('open' in (view.at(parent).attributes ?? {}));
  if (role === 'tab') return attributes['aria-selected'] !== 'true';
  const hasPopup = (attributes['aria-haspopup'] ?? 'false') !== 'false';
  return (
    attributes['aria-expanded'] === 'false' || hasPopup || 'popovertarget' in attributes || 'commandfor' in attributes
  );
}

/** A click on it cannot be meant to send a form, begin a deletion, leave the page or fill in a field. */
export function maySafelyOpen(view: PageView, index: number): boolean {
  const { tag, role, hidden, attributes = {} } = view.at(index);
  const isOff = 'disabled' in attributes || attributes['aria-disabled'] === 'true';
  if (hidden || isOff || attributes['aria-expanded'] === 'true' || role === 'combobox') return false;
  if (view.traits(index).family !== 'command') return false;
  if (declaresOpening(view, index)) return attributes['aria-haspopup'] !== 'dialog' || !view.says(index).some(destroys);
  const isInForm = view.ancestors(index).some((one) => view.at(one).tag === 'form');
  const submits = tag === 'button' && isInForm && attributes.type !== 'button';
  return !submits && (attributes.href ?? '#').startsWith('#') && !view.says(index).some(namesADeed);
}

export function saysItOpens(view: PageView, index: number): boolean {
  if (!maySafelyOpen(view, index)) return false;
  const names = [
    ...view.says(index).filter((text) => text.length < 40),
    ...view.traits(index).hooks.values(),
    view.at(index).icon ?? '',
  ];
  // An item of a menu is named after its menu, and only opens another if it says so.
  const isItem = /^(menuitem\w*|option)$/.test(view.at(index).role ?? '');
  return declaresOpening(view, index) || (!isItem && names.some(namesAnOpener) && !names.some(namesADeed));
}

export interface Clues {
  chain: Chain;
  remembered: Fingerprint | undefined;
  /** Today's matches of the locator's scope, and its own hidden ones. */
  scope: number[];
  hidden: number[];
}

function nearness({ box: a }: PageElement, { box: b }: PageElement): number {
  return a && b ? NEAR / (NEAR + Math.hypot(a[0] - b[0], a[1] - b[1])) : 0;
}

export function rankOpeners(view: PageView, pool: number[], { chain, remembered, scope, hidden }: Clues): number[] {
  const words = tokensOf(chain)
    .flatMap(({ kind, value }) => (kind === 'role' || kind === 'tag' ? [] : wordsOf(value)))
    .filter(isDistinctive);
  const around = hidden.flatMap((one) => view.ancestors(one));
  const scoreOf = (index: number): number => {
    const { tag, parent, attributes = {} } = view.at(index);
    const controlled = attributes['aria-controls'] ?? attributes.popovertarget ?? attributes.commandfor;
    const controlsIt = around.some(
      (one) => (tag === 'summary' && one === parent) || (!!controlled && view.at(one).attributes?.id === controlled),
    );
    return (
      WEIGHT.controlsIt * Number(controlsIt) +
      WEIGHT.inScope * Number(scope.some((one) => view.contains(one, index))) +
      WEIGHT.nearness * (remembered ? nearness(targetOf(remembered), view.at(index)) : 0) +
      WEIGHT.sharedWord * Number(words.some((word) => view.traits(index).words.has(word))) +
      WEIGHT.declared * Number(declaresOpening(view, index))
    );
  };
  const isInOtherRow = (index: number): boolean =>
    scope.some((one) => isRow(view.at(one))) &&
    !scope.some((one) => view.contains(one, index)) &&
    view.ancestors(index).some((one) => isRow(view.at(one)));
  const openers = pool.filter((index) => saysItOpens(view, index) && !isInOtherRow(index));
  const isInner = (index: number): boolean =>
    view.ancestors(index).some((one) => known.has(one) && view.isSameControl(one, index));
  const known = new Set(openers);
  return openers
    .filter((index) => !isInner(index))
    .map((index) => ({ index, score: scoreOf(index) }))
    .sort((a, b) => b.score - a.score)
    .map(({ index }) => index);
}
