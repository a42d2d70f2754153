// The evidence about one nominee, with what several rules need to know worked out once.
import { callNamed, propertyOf } from '../locator/methods.ts';
import { isTelling, matchOf, type Match } from './effect.ts';
import type { Evidence, Name } from './evidence.ts';
import { lookOf, wordingsOf, type Look } from './look.ts';
import { controlAround, rank, type Ranked } from './ranking.ts';
import { bearerOf, fateOf, isNewInCode, variablePart } from './rename.ts';
import { opensSameForm, sameSetting } from './sequel.ts';
import { likeness } from './similarity.ts';
import type { Family, PageView, Seen } from './view.ts';
import { RANKING, SENTENCE_WORDS } from './weights.ts';
import { closestChange, furthest, labelsOf, type TextChange } from './wording.ts';
import { spaced } from './words.ts';

/** What recall adds. */
export interface Recalled {
  old: Seen;
  /** All that the locator matched, up to the first few. */
  members: Seen[];
  lookalikes: Seen[];
  /** The look-alikes that said the same, so that only their place told them apart. */
  twins: Seen[];
  /** Of its own twins it alone is in the old element's row. */
  isInItsRow: boolean;
  score: number;
  look: Look;
  /** Today's other elements that are not accounted for as an old look-alike, the likeliest first. */
  rivals: Ranked[];
}

function recalledOf({ recall, view, pool, use }: Evidence, now: Seen): Recalled | undefined {
  if (!recall) return undefined;
  const ranking = rank(recall, view, pool ?? [now.index], use.isSubject ? use.method : '');
  const { old, fellows, lookalikes, twins } = ranking;
  const alike = likeness(old, now);
  return {
    old,
    members: [old, ...fellows],
    lookalikes,
    twins,
    isInItsRow: ranking.isInItsRow(now.index),
    score: alike.score,
    look: lookOf(old, now, lookalikes, alike),
    rivals: ranking.rivalsOf(now.index, use.isList && recall.count > 1),
  };
}

/** The step brought up a sentence, and the page shows that very sentence. It is then not gone, whichever element has it. */
function isSaidAgain(old: Seen, { elements }: PageView): boolean {
  const { added, text = '' } = old.view.at(old.index);
  const isMessage = !!added && text.split(' ').length >= SENTENCE_WORDS;
  return isMessage && elements.some((one) => one.ownsText && !one.hidden && one.text === text);
}

export class Hearing {
  readonly evidence: Evidence;
  readonly view: PageView;
  readonly now: Seen;
  readonly family: Family;
  readonly recalled: Recalled | undefined;
  /** The test asks only whether the locator matches, or how often, so the locator is the claim. */
  readonly isClaim: boolean;
  /** The lost names that the element no longer has. */
  readonly dead: Name[];
  /** The gained names that the remembered element did not have. */
  readonly fresh: Name[];
  /** How far what it says has changed. */
  readonly rewording: TextChange;
  readonly sameEffect: Match | undefined;
  /** How a later request shows that a field or a switch sets what it did. */
  readonly sameSetting: string | undefined;

  constructor(evidence: Evidence) {
    const { view, targets, use, change } = evidence;
    const isClicked = use.isSubject && callNamed(use.method)?.pointer;
    this.evidence = evidence;
    this.view = view;
    this.now = { view, index: isClicked ? controlAround(view, targets[0]!) : targets[0]! };
    this.family = view.traits(this.now.index).family;
    this.recalled = recalledOf(evidence, this.now);
    this.isClaim =
      /^(presence|absence|count)$/.test(propertyOf(use.method) ?? '') || use.method.startsWith('querySelector');
    this.dead = change.lost.filter((name) => bearerOf({ view, index: targets[0]! }, name) === undefined);
    const old = this.recalled?.old;
    this.fresh = (change.gained ?? []).filter((name) => !old || bearerOf(old, name) === undefined);
    this.rewording = this.#rewording();
    this.sameEffect = this.#sameEffect();
    this.sameSetting = sameSetting(this);
  }

  get deadWordings(): Name[] {
    return this.dead.filter(({ kind }) => kind === 'wording');
  }

  get isReworded(): boolean {
    return this.rewording !== 'same' && this.rewording !== 'case';
  }

  /** Something besides its look shows that it is the element: what it does, or a rename that leads to it alone. */
  get isCorroborated(): boolean {
    const { level, rivals = [] } = this.evidence.wordFit ?? {};
    const isNamed = level === 'full' && !rivals.length && !this.isReworded && !this.evidence.change.hasMoved;
    // Where look could not choose, the other might do nearly the same, so every part must be known.
    const isLongShot = this.lead < RANKING.tie || this.recalled?.look.tie === 'none';
    const isShown = isLongShot ? this.isWhole(this.sameEffect) : !!this.sameEffect;
    return (
      isShown ||
      !!this.sameSetting ||
      opensSameForm(this) ||
      (isNamed && this.dead.every((name) => this.wasRenamed(name)))
    );
  }

  /** No part of a write or a destination is unknown, but perhaps the id of the record in whose row the nominee is. */
  isWhole(match: Match | undefined): boolean {
    const { recalled, now } = this;
    if (match?.isComplete) return true;
    if (!match?.isAboutOneRecord || !recalled?.isInItsRow) return false;
    // The address shows that the verb means the same. In "Pay yearly" the unseen id may be a price's, so the rest must stay.
    const objectOf = (seen: Seen): string | undefined => labelsOf(seen)[0]?.split(' ').slice(1).join(' ');
    return objectOf(recalled.old) === objectOf(now);
  }

  /** Its name is not in the app's code as it was, and the page has another element of its kind that the old page lacked. */
  get mayBeElsewhere(): boolean {
    const { view, now, recalled, dead } = this;
    if (recalled && isSaidAgain(recalled.old, view)) return true;
    if (!recalled || !dead.length || dead.some((name) => /^(unchanged|present)$/.test(fateOf(name)))) return false;
    if (this.evidence.hasOtherNewcomer) return true;
    const { old, rivals } = recalled;
    // A message may have moved out of the scope in which it was looked for.
    const arrivals = old.view.at(old.index).added ? view.arrivals.filter((one) => !view.contains(now.index, one)) : [];
    const { family } = old.view.traits(old.index);
    return [...rivals.map(({ index }) => index), ...arrivals].some((index) => view.traits(index).family === family);
  }

  /** Its own effect is recalled, so a guarded trial shows whether it is the element, or has shown that it is. */
  get standsTrial(): boolean {
    const { effect } = this.evidence;
    return isTelling(effect) && (!effect.observed || !!this.sameEffect);
  }

  /** By how much it is more like the old element than its closest rival is. */
  get lead(): number {
    const [rival] = this.recalled?.rivals ?? [];
    return rival ? this.recalled!.score - rival.score : 1;
  }

  /** Whether someone changed this name: the old one went, and a new one came. */
  wasRenamed(name: Name): boolean {
    const fate = fateOf(name);
    const { gained = [], newKinds } = this.evidence.change;
    // A template's new fixed part is a rename only around the same value.
    if (name.fixedPart && !gained.some(({ value }) => spaced(value).includes(spaced(variablePart(name))))) return false;
    if (fate === 'absent') return gained.some((one) => one.source.now > 0);
    if (fate !== 'gone' && fate !== 'fewer') return false;
    if (this.fresh.some(isNewInCode)) return true;
    // Where a name was dropped for good, the element's old label or its new tag may stand in.
    return fate === 'gone' && !this.isClaim && (this.fresh.length === 0 || newKinds.length > 0);
  }

  #sameEffect(): Match | undefined {
    const {
      view,
      now,
      family,
      evidence: { effect },
    } = this;
    const match =
      effect?.observed && !effect.isShared ? matchOf(effect.recalled, effect.observed, effect.background) : undefined;
    const isForm = (index: number): boolean => view.at(index).tag === 'form' || view.at(index).role === 'search';
    // Two check boxes often leave as many items. A button is known by that only where it belongs to a search.
    const isSearch = family === 'field' || (family === 'command' && view.ancestors(now.index).some(isForm));
    return match?.by === 'narrowed' && !isSearch ? undefined : match;
  }

  #rewording(): TextChange {
    const { view, now, recalled } = this;
    const around = view.ancestors(now.index).flatMap((one) => view.at(one).name ?? view.at(one).heading ?? []);
    const said = this.deadWordings.map(({ value, isOwn }) =>
      closestChange([value], isOwn ? view.says(now.index) : around),
    );
    const old = recalled?.old;
    // A container shows data, and the value of a masked subject is for its assertion to judge.
    const isLabelled = old && wordingsOf(old).length > 0 && old.view.traits(old.index).family !== 'container';
    const isCompared = isLabelled && !view.isMasked && labelsOf(old).length > 0;
    return furthest([...said, ...(isCompared ? [closestChange(labelsOf(old), labelsOf(now))] : [])]);
  }
}
