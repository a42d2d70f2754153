// Where a step may be sought at all.
import { tokensOf } from '../../../elements/names.ts';
import type { LivePage, Use } from '../../../hook/protocol.ts';
import { isDialog } from '../../../identity/place.ts';
import { controlAround } from '../../../identity/ranking.ts';
import { PageView } from '../../../identity/view.ts';
import { closestChange } from '../../../identity/wording.ts';
import type { Chain } from '../../../locator/chain.ts';
import { entersFrame, propertyOf } from '../../../locator/methods.ts';
import type { Fingerprint } from '../../../observed/snapshot.ts';
import type { Repair } from '../../causes.ts';
import { recallFor, type Inquiry } from '../../evidence/inquiry.ts';
import type { Trial } from '../../probe/effect-trials.ts';
import { undone } from './answer.ts';
import { saysItOpens } from './openers.ts';
import { targetOf } from './scene.ts';

export const isInFrame = (chain: Chain): boolean => chain.some(({ method }) => entersFrame(method));

/** An action after which an app may ask "Are you sure?". */
export const mayAsk = ({ method }: Use): boolean =>
  /^(click|dblclick|tap|press|check|uncheck|selectOption)$/.test(method);

/** What the control of an action says or, failing that, is called. */
export function labelOf(inquiry: Inquiry, use: Use): string {
  const remembered = recallFor(inquiry, use, use.chain)?.fingerprint;
  const own = tokensOf(use.chain).filter(({ kind, isOwn }) => isOwn && kind !== 'role' && kind !== 'tag');
  if (!remembered) return own.map(({ value }) => value).join(' ');
  const view = new PageView(remembered);
  const control = controlAround(view, remembered.targets[0]!);
  return view.says(control)[0] ?? [...view.traits(control).identifiers.words].join(' ');
}

/** To open something for a check would change what it claims: that the element shows, or that the action brought it. */
export function mayOpenFor(inquiry: Inquiry, use: Use): boolean {
  if (isInFrame(use.chain) || use.kind === 'absence' || use.kind === 'query') return false;
  if (use.kind === 'action') return true;
  const sighting = recallFor(inquiry, use, use.chain);
  const { added, changed } = sighting ? targetOf(sighting.fingerprint) : {};
  if (!sighting?.isExact || added || changed) return false;
  const isActedOn = (method: string): boolean =>
    recallFor(inquiry, { ...use, method, ordinal: 0 }, use.chain)?.isExact === true;
  return propertyOf(use.method) !== 'presence' || ['click', 'fill', 'check', 'selectOption'].some(isActedOn);
}

const POPUP = /^(dialog|menu):/;

function wasInPopup(remembered: Fingerprint): boolean {
  const view = new PageView(remembered);
  const around = view.ancestors(remembered.targets[0]!).map((index) => view.at(index));
  return around.some((element) => isDialog(element) || /^(menu|listbox)$/.test(element.role ?? ''));
}

/** The last action no longer does its work, or opens what it did. Another way to the element would hide that. */
export async function openedNothing(inquiry: Inquiry, use: Use, page: LivePage, last: Trial): Promise<boolean> {
  const appeared = last.effect?.recalled.appeared ?? [];
  if (undone(last)) return true;
  if (!appeared.length) return false;
  const [signs, remembered] = [await page.signs(false), recallFor(inquiry, use, use.chain)?.fingerprint];
  // A pop-up that did not hold the element may have come and gone by the keyboard.
  const popups = appeared.flatMap((sign) => POPUP.exec(sign)?.[0] ?? []);
  if (popups.length && (!remembered || wasInPopup(remembered)))
    return !signs.some((sign) => popups.some((kind) => sign.startsWith(kind)));
  const lasting = appeared.filter((sign) => !POPUP.test(sign));
  return (
    lasting.length > 0 && !!remembered && !!targetOf(remembered).added && !signs.some((sign) => lasting.includes(sign))
  );
}

/** Matching took a control for the element, which says that it opens something and does not say what the element did. */
export function mayLeadToIt({ heard }: Repair): boolean {
  const { view, targets: [target = -1] = [], recall, change } = heard?.evidence ?? {};
  if (!view || heard?.use.kind !== 'action' || !saysItOpens(view, controlAround(view, target))) return false;
  const lost = change?.lost.flatMap(({ kind, value }) => (kind === 'wording' ? [value] : [])) ?? [];
  const old = recall && view.alike(recall);
  if (old && saysItOpens(old, controlAround(old, recall.targets[0]!))) return false;
  const before = old ? old.says(recall.targets[0]!) : lost;
  return !/^(same|case|spelling)$/.test(closestChange(before, view.says(controlAround(view, target))));
}
