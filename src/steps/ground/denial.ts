// Finding nothing proves a denial only where the thing would have been found: by its very words, or as it was before.
import { hasMuteControl, rankControls } from '../find/controls.ts';
import { isDialog, isField, makeOf, marksOf, type Thing } from '../find/scene.ts';
import { wordsIn } from '../find/vocabulary.ts';
import { says, withoutNoun } from '../find/wording.ts';
import { antecedentOf, denote, narrow } from './denote.ts';
import { isPlaceholder, listsIn, membersOf } from './kinds.ts';
import { controlOf, isInChrome, isMessage, placeOf } from './layout.ts';
import { splitKind } from './named.ts';
import { bare, nounOf, singular, type Phrase } from './phrases.ts';
import { NOTHING_HERE, spoken } from './speech.ts';
import type { Referent, Stage } from './stage.ts';
import { isDrawn, isIn, type Region } from './view.ts';
import { hasKin, hasWord, isPlural, plainWord } from './words.ts';

/** The same region in an earlier view: the things of the same make and, for records, with the same start. */
function counterpart(past: Stage, now: Stage, region: Region): Region {
  const isSame = (old: Thing, root: Thing): boolean =>
    placeOf(old) === placeOf(root) && (now.recordOf(root) !== root || old.children[0]?.text === root.children[0]?.text);
  return past.view.scene.all.filter((old) => region.some((root) => isSame(old, root)));
}

/** What the phrase stood for when it last stood for anything. */
function formerly(stage: Stage, phrase: Phrase, region: Region): { past: Stage; things: Thing[] } | undefined {
  for (const past of stage.earlier) {
    const found = denote(past, phrase, counterpart(past, stage, region)).filter(
      ({ isLoose, text }) => !isLoose && text === undefined,
    );
    const things = found.map(({ thing }) => thing).filter(({ tag }) => tag !== 'body');
    if (things.length) return { past, things };
  }
  return undefined;
}

/** Where its words are, in any order and any markup. A notice about its removal, or the person's own typing, is not it. */
function traces(stage: Stage, name: string, region: Region): Thing[] {
  const { view } = stage;
  const words = wordsIn(name);
  const scattered =
    words.length > 1
      ? view.smallest(region, (_, thing) => words.every((word) => hasWord(view.wordsOf(thing), word)))
      : [];
  const close = scattered.filter((thing) => thing.ownsText && wordsIn(thing.text).length <= words.length + 1);
  const labelled = view
    .thingsIn(region)
    .filter((thing) => isDrawn(thing) && says(thing.name ?? '', name) && !/\p{L}/u.test(thing.text));
  // "1250" is written "1,250".
  const grouped = /^\D?\d{4,}/.test(name) ? name.replace(/(?<!\.\d*)\B(?=(?:\d{3})+(?!\d))/g, ',') : name;
  const spellings = new Set([name, grouped, name.replace(/(?<=\d),(?=\d{3})/g, '')]);
  return [...[...spellings].flatMap((each) => view.saying(each, region)), ...close, ...labelled].filter(
    (thing) => !stage.isTyped(thing) || region.includes(thing),
  );
}

/** A field that is asked about holds what was typed into it, and offers options that it does not show. */
function isInField({ view }: Stage, name: string, region: Region, isOption: boolean): boolean {
  const isAsked = (field: Thing): boolean =>
    region.some((root) => isIn(field, [root]) && (root === field || root.tag === 'form' || isDialog(root)));
  return view.thingsIn(region).some((field) => {
    const isOffered = !!field.options?.some((option) => says(option, name));
    const isHeld = field.attributes.type === 'password' || says(field.value ?? '', name);
    return isField(field) && (isAsked(field) ? isOffered || isHeld : isOption && isOffered);
  });
}

function isNameAbsent(stage: Stage, phrase: Phrase, name: string, holder: Referent): boolean {
  const { view } = stage;
  const { kind } = splitKind(phrase.words);
  const before = formerly(stage, phrase, holder.region);
  if (!before && (kind === 'button' || kind === 'link')) {
    const scene = view.sceneOf(holder.region.length ? holder.region : view.page);
    if (hasMuteControl(scene) || rankControls(scene, { name: name.toLowerCase(), kind }, 'see').length) return false;
  }
  const rest = before ? undefined : withoutNoun(name);
  if (rest && (phrase.value?.quoted ? view.shown(rest) === 'whole' : view.shown(rest))) return false;
  // A capital may describe a thing that shows no such word, as in "the Progress bar".
  const isCalledSo = (thing: Thing): boolean =>
    isDrawn(thing) && hasKin([...marksOf(thing), ...wordsIn(thing.role)], name);
  const isPluralOfOne = isPlural(name) && view.saying(singular(name), holder.region).length > 0;
  if (!before && !phrase.value?.quoted && (isPluralOfOne || view.thingsIn(holder.region).some(isCalledSo)))
    return false;
  const wasRecord = !!before?.things.some((thing) => before.past.recordOf(thing));
  const isIt = (thing: Thing): boolean => {
    if (wasRecord && isMessage(thing) && !stage.recordOf(thing)) return false;
    return (kind !== 'button' && kind !== 'link') || !!controlOf(thing);
  };
  const owners = phrase.links
    .filter(({ kind: link }) => link === 'of' || link === 'beside')
    .map((link) => ({ ...link, kind: 'in' as const }));
  const places = [...phrase.links.filter(({ kind: link }) => link === 'in' || link === 'under'), ...owners];
  const { where, others } = narrow(stage, places, holder.region);
  // A place that is not on show may well have it. A record that is gone has nothing.
  if (!where.length && places.length > owners.length) return false;
  const isPrompted = stage.surroundings.prompts.some((text) => says(text, name)) && kind === 'dialog';
  if (isPrompted || isInField(stage, name, where, kind === 'option')) return false;
  if (!traces(stage, name, view.page).some(isIt)) return true;
  const isFirm = places.length
    ? places.every(({ phrases }) => denote(stage, phrases[0]!, view.page).every((place) => place.isFirm))
    : holder.isFirm;
  const isGuess =
    holder.isGuess ||
    places.some(({ phrases }) => denote(stage, phrases[0]!, view.page).some((place) => place.isGuess));
  if (isGuess || others.length || !where.length || !(isFirm || before)) return false;
  // A menu may still lead to what had a card.
  const isCard = /^(?:card|row)$/.test(kind ?? '') && !!before && !before.things.every(isInChrome);
  const left = traces(stage, name, where).filter((thing) => isIt(thing) && !(isCard && isInChrome(thing)));
  // The name of an open record may live on in the list, and that of a dialog on its button.
  const isOtherKind =
    !!before && /^(?:dialog|page|form|heading)$/.test(kind ?? '') && !denote(stage, phrase, holder.region).length;
  return !left.some((thing) => !isOtherKind || before.things.some((old) => placeOf(old) === placeOf(thing)));
}

/** The list had records, or the page says that it has none, and nothing like them is there now. */
export function hasNoRecords(stage: Stage, noun: string, region: Region): boolean {
  const { view } = stage;
  if (view.isCut || membersOf(stage, noun, region).length) return false;
  const before = stage.earlier.map((past) => membersOf(past, noun, past.view.page)).find(({ length }) => length) ?? [];
  const places = new Set(before.map(placeOf));
  const isLeft = view
    .thingsIn(region)
    .some(
      (thing) =>
        places.has(placeOf(thing)) &&
        isDrawn(thing) &&
        !isPlaceholder(thing) &&
        !!thing.text &&
        !!stage.recordOf(thing),
    );
  const isKept = before.some(({ text }) => view.scene.things.some((thing) => thing.text === text && isDrawn(thing)));
  const isSaid = spoken(view, NOTHING_HERE, region).length > 0;
  const holder = before[0]?.up;
  const isEmptied = !!holder && view.scene.things.some((thing) => placeOf(thing) === placeOf(holder) && !thing.text);
  return (
    !isLeft &&
    !isKept &&
    (isEmptied || (isSaid && !listsIn(stage, region).length && !membersOf(stage, '', region).length))
  );
}

export function isAbsent(stage: Stage, given: Phrase, holder: Referent): boolean {
  const { view } = stage;
  const antecedent = given.pronoun === 'it' ? antecedentOf(stage) : undefined;
  const phrase = antecedent
    ? { ...antecedent, links: [...antecedent.links.filter(({ kind }) => kind === 'of'), ...given.links] }
    : given;
  const { value } = phrase;
  if (view.isCut || phrase.pronoun || phrase.count || phrase.each || phrase.only || phrase.position !== undefined)
    return false;
  if (value && !value.speech) return isNameAbsent(stage, phrase, value.text, holder);
  if (holder.isGuess) return false;
  // "No row for Ada" is true where there is no Ada.
  const isName = (part: Phrase): boolean => !!part.value && !part.value.speech && !part.none;
  const names = phrase.links.find(
    ({ kind, phrases }) => /^(?:of|with|from|named)$/.test(kind) && phrases.some(isName),
  )?.phrases;
  const { kind } = splitKind(phrase.words);
  const places = phrase.links.filter((link) => link.kind === 'in');
  if (
    (!kind || /^(?:row|item|card)$/.test(kind)) &&
    names?.every(
      (part) =>
        isName(part) && isNameAbsent(stage, bare({ value: part.value, links: places }), part.value!.text, holder),
    )
  )
    return true;
  if (names && names.length > 1) return false;
  const denial = ['no', ...phrase.words].map(plainWord);
  const isAnnounced =
    !value &&
    !phrase.links.length &&
    isPlural(nounOf(phrase)) &&
    (phrase.words.length > 1 || !listsIn(stage, holder.region).length) &&
    spoken(view, denial, holder.region).length > 0;
  if (isAnnounced && !membersOf(stage, singular(nounOf(phrase)), holder.region).length) return true;
  if (denote(stage, phrase, holder.region).some(({ text }) => text === undefined)) return false;
  if (
    !value &&
    (isPlural(nounOf(phrase)) || !phrase.words.length) &&
    phrase.words.length < 2 &&
    !kind?.match(/message|button|link/) &&
    !names
  ) {
    const { where } = narrow(stage, places, holder.region);
    if (hasNoRecords(stage, singular(nounOf(phrase)), where.length ? where : view.page)) return true;
  }
  const before = formerly(stage, phrase, holder.region);
  if (!before) return false;
  const { where } = narrow(stage, places, holder.region);
  const isStillThere = (old: Thing): boolean =>
    view.scene.things.some((thing) => {
      const isSame =
        thing.text === old.text ||
        (!before.past.recordOf(old) && !!old.classes.length && !old.ownsText && !isField(old) && !old.use);
      const isAlike = makeOf(thing) === makeOf(old) && (thing.name ?? '') === (old.name ?? '');
      return (
        isAlike && isSame && isDrawn(thing) && (!!thing.text || !old.text) && (!where.length || isIn(thing, where))
      );
    });
  return !before.things.some(isStillThere);
}
