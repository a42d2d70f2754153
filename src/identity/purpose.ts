// What a control is for: where it leads, or where its value goes.
import type { PageElement } from '../observed/snapshot.ts';
import { matchOf } from './effect.ts';
import type { Hearing } from './hearing.ts';
import { opensSameForm } from './sequel.ts';
import { isNamingAttribute } from './stability.ts';
import type { Family, Seen } from './view.ts';
import { isDistinctive, wordsOf } from './words.ts';

/** `tabpanel2` is whichever panel comes second. */
const namesPanel = (id: string): boolean =>
  isNamingAttribute('aria-controls', id) &&
  !/\d/.test(id) &&
  /\p{L}{3}/u.test(id.replace(/tabs?|panel?|content|one|two|three|first|second|third/gi, ''));

/** What a radio button sends, and under which name. `on` and `2` are whichever option has that place. */
function optionOf({ attributes: { type, name, value = '' } = {} }: PageElement): string | undefined {
  const isNamed =
    type === 'radio' && !!name && /^\p{L}[\p{L}_-]{2,}$/u.test(value) && !/^(yes|true|false|off)$/i.test(value);
  return isNamed ? `${name}=${value}` : undefined;
}

const WRITTEN_ON: Partial<Record<Family, string[]>> = {
  command: ['href', 'aria-controls'],
  field: ['name', 'id'],
  frame: ['name', 'id'],
  choice: ['value'],
};

/** An address with a query is too unsteady to rank by, and still says where a link leads. */
function hookOf({ view, index }: Seen, attribute: string): string | undefined {
  const value = view.at(index).attributes?.[attribute];
  // Inside a web component every field may be `#input`.
  if (attribute === 'id' && !wordsOf(value ?? '').some(isDistinctive)) return undefined;
  if (attribute === 'value') return optionOf(view.at(index));
  if (attribute === 'aria-controls')
    return view.at(index).role === 'tab' && namesPanel(value ?? '') ? value : undefined;
  const isQuery = attribute === 'href' && /\?\w+=/.test(value ?? '') && !view.reveals(value!);
  return isQuery ? value : view.traits(index).hooks.get(attribute);
}

/** The value of an attribute that named the old element and none of its look-alikes. */
function ownHook({ recalled }: Hearing, attribute: string): string | undefined {
  const value = recalled && hookOf(recalled.old, attribute);
  return recalled?.lookalikes.some((other) => hookOf(other, attribute) === value) ? undefined : value;
}

/** For a field, a radio button, a frame, a link or a tab, what it does is written on it. */
export function keptPurpose(hearing: Hearing): string | undefined {
  const { now, family, deadWordings } = hearing;
  if (deadWordings.some(({ isOwn }) => !isOwn)) return undefined;
  // What is written on a control counts for nothing once a trial has shown otherwise.
  const { effect } = hearing.evidence;
  const isTried = family === 'command' && !!effect?.observed && effect.recalled.appeared.length > 0;
  if (isTried && !matchOf(effect.recalled, effect.observed!, effect.background)) return undefined;
  return WRITTEN_ON[family]?.find(
    (one) => hookOf(now, one) !== undefined && hookOf(now, one) === ownHook(hearing, one),
  );
}

/** An entry of a page's standing navigation, which a script may draw with no address on it. */
function isNavigationEntry({ view, index }: Seen): boolean {
  const isNavigation = (one: number): boolean =>
    /^(nav|aside)$/.test(view.at(one).tag) || /^(navigation|menubar|tablist)$/.test(view.at(one).role ?? '');
  const { role = '', added } = view.at(index);
  return /^(link|menuitem|tab)$/.test(role) && !added && view.ancestors(index).some(isNavigation);
}

/** All that the old element did was to lead to an address of its own, and this one leads there. */
function isPlainLink(hearing: Hearing): boolean {
  const { sameEffect, evidence, recalled, now } = hearing;
  if (!evidence.effect) return !!keptPurpose(hearing);
  // A tab leads to its panel.
  if (keptPurpose(hearing) === 'aria-controls' && !evidence.effect.recalled.destination) return true;
  // A button may do anything on its way, so one that took a link's place must keep some of its words.
  const isKin =
    !!keptPurpose(hearing) ||
    (!!recalled && [recalled.old, now].every(isNavigationEntry)) ||
    (hearing.rewording !== 'other' && ownHook(hearing, 'href') !== undefined);
  return isKin && sameEffect?.by === 'destination' && !!sameEffect.isComplete;
}

/** It sends a form by its address, as a search does. What was typed is there, so it has discarded nothing. */
const submitsByAddress = ({ sameEffect, evidence: { effect } }: Hearing): boolean =>
  sameEffect?.by === 'destination' && !!sameEffect.isComplete && !!effect?.recalled.submits;

/** It is not merely another option of what the old element did. */
export const isSameAction = (hearing: Hearing): boolean =>
  hearing.sameEffect?.by === 'write'
    ? hearing.isWhole(hearing.sameEffect)
    : isPlainLink(hearing) || submitsByAddress(hearing) || opensSameForm(hearing);
