// Being the most similar proves nothing: something always is. These are the facts that tie two elements together.
import type { Likeness } from './similarity.ts';
import type { Seen } from './view.ts';
import { HOME, TIES } from './weights.ts';
import { closestWording, isDistinctive, isNumber } from './words.ts';
import { saysTheSame } from './wording.ts';

export interface Look {
  tie: 'strong' | 'weak' | 'none';
  facts: string[];
  /** It kept an attribute that names it, or its place and its words: the very same control, whatever it says now. */
  isSameControl: boolean;
  /** It kept a test id, id or `name` that none of its look-alikes had. */
  keptHook: boolean;
  /** Its neighbours, its place or its containers are as they were. The same words elsewhere may be another element. */
  isAtHome: boolean;
  /** The text beside it, if there was any, is much as it was. */
  keptCaption: boolean;
}

interface Ties {
  hook?: string;
  /** How many identifier words the two share, that the old look-alikes mostly lacked. */
  words: number;
  near: boolean;
  place: boolean;
  /** The step before brought up the old text, and now brings up this one and no other. */
  arrival: boolean;
}

function tiesBetween(old: Seen, now: Seen, lookalikes: Seen[], likeness: Likeness): Ties {
  const [before, after] = [old.view.traits(old.index), now.view.traits(now.index)];
  const others = lookalikes.map(({ view, index }) => view.traits(index));
  const hook = [...before.hooks].find(
    ([attribute, value]) =>
      after.hooks.get(attribute) === value && !others.some(({ hooks }) => hooks.get(attribute) === value),
  );
  const isTelling = (word: string): boolean =>
    isDistinctive(word) &&
    others.filter(({ words }) => words.has(word)).length <= others.length * TIES.lookalikesWithWord &&
    now.view.frequency(word) <= Math.max(TIES.rareWord, now.view.elements.length / TIES.rareWord);
  const oldWords = before.wordings.length && !after.wordings.length ? before.words : before.identifiers;
  const { near = 0, caption = 0, place = 0, icon = 0, path = 0 } = likeness;
  const arrivals = old.view.isMasked && old.view.at(old.index).added ? now.view.arrivals : [];
  return {
    hook: hook?.[0],
    words: [...oldWords.words].filter((word) => isTelling(word) && after.words.has(word)).length,
    near: near >= TIES.near || caption >= TIES.caption,
    arrival: arrivals.length > 0 && arrivals.every((index) => now.view.contains(now.index, index)),
    place: place >= (icon >= TIES.icon ? TIES.placeOfIcon : TIES.place) || path >= TIES.path,
  };
}

/** A counter on an icon is not its name. */
export function wordingsOf({ view, index }: Seen): string[][] {
  const { wordings, icon } = view.traits(index);
  return icon.words.size ? wordings.filter((words) => !words.every(isNumber)) : wordings;
}

function tieOf(old: Seen, now: Seen, { hook, words, near, place, arrival }: Ties, likeness: Likeness): Look['tie'] {
  const { family } = old.view.traits(old.index);
  const [before, after] = [wordingsOf(old), wordingsOf(now)];
  const isKin = family === now.view.traits(now.index).family;
  if (hook || (before.length > 0 && saysTheSame(old, now))) return 'strong';
  const sharesWords = closestWording(before, after) !== 'different';
  if (before.length && !old.view.isMasked && family !== 'container') {
    // It says something else now, so its place is all that it has. The judge asks for more than look.
    if (isKin && family !== 'text' && (near || place || words > 0)) return 'strong';
    return words > 0 || sharesWords || (near && place) ? 'weak' : 'none';
  }
  const isCommand = family === 'command' && !old.view.isMasked;
  const shared = words + Number(sharesWords);
  const hasStrangeLabel = !before.length && !old.view.isMasked && (likeness.wording ?? 1) < TIES.gainedLabel;
  const hasOwnCaption = likeness.caption === 1 && isKin;
  const isStrong =
    (shared > 0 && (near || place || arrival || shared > 1)) ||
    (near && (place || family === 'field' || hasOwnCaption) && !isCommand);
  if (isStrong) return hasStrangeLabel && family !== 'field' ? 'weak' : 'strong';
  return shared > 0 || near || arrival || (place && !isCommand) ? 'weak' : 'none';
}

export function lookOf(old: Seen, now: Seen, lookalikes: Seen[], likeness: Likeness): Look {
  const ties = tiesBetween(old, now, lookalikes, likeness);
  const { near = 0, place, path = 0, containers = 0, icon = 0 } = likeness;
  const facts = [
    ties.hook && `the same ${ties.hook}`,
    wordingsOf(old).length > 0 && saysTheSame(old, now) && 'the same wording',
    ties.words && 'the same distinctive words in its attributes',
    icon >= TIES.icon && 'the same icon',
    ties.near && 'the same text around it',
    ties.place && 'the same place on the page',
    ties.arrival && 'the same step that brings it up',
    containers >= TIES.containers && 'the same containers',
  ].filter((fact) => typeof fact === 'string');
  const lostItsNames = old.view.traits(old.index).hooks.size > 0 && !ties.hook;
  const isInPlace = lostItsNames
    ? ties.near || ties.place
    : near >= HOME.near || ties.place || (place === undefined ? path >= HOME.path : place >= HOME.place);
  const isNamedAlike = !!ties.hook || (ties.words > 0 && !lostItsNames);
  return {
    tie: tieOf(old, now, ties, likeness),
    facts,
    isAtHome: isInPlace || (containers >= HOME.containers && isNamedAlike),
    keptCaption: Math.max(likeness.caption ?? 0, likeness.near ?? 1) >= HOME.near,
    keptHook: !!ties.hook,
    isSameControl: !!ties.hook || (ties.words > 0 && (ties.near || ties.place)),
  };
}
