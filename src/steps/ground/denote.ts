// What a whole phrase stands for: each of its links narrows the things that it may be.
import { labelOf } from '../find/controls.ts';
import { wordsIn } from '../find/vocabulary.ts';
import { isSameText, says } from '../find/wording.ts';
import { isDescribedAs } from './casts.ts';
import { described, numbersIn } from './described.ts';
import { controlOf, headingOf, isInChrome, placeOf, sectionOf } from './layout.ts';
import { ATTRIBUTES, named, splitKind } from './named.ts';
import { bare, nounOf, type Link, type Phrase } from './phrases.ts';
import { isEdge } from './properties.ts';
import type { Referent, Stage } from './stage.ts';
import { isIn, overlap, type Region } from './view.ts';
import { asName, isPlural } from './words.ts';

export const regionOf = (referents: Referent[]): Region => [...new Set(referents.flatMap(({ region }) => region))];

export const isPlace = ({ kind, phrases: [place] }: Link): boolean =>
  (kind === 'in' || kind === 'under' || (kind === 'to' && !place?.value)) &&
  !!place &&
  !isEdge(place) &&
  place.value?.type !== 'number';

/** What "it" stands for: the subject before, or else the record that the test named last. */
export function antecedentOf(stage: Stage): Phrase | undefined {
  if (stage.antecedent) return stage.antecedent.length === 1 ? stage.antecedent[0] : undefined;
  const isRecord = (name: string): boolean =>
    [stage, ...stage.earlier].some((each) =>
      each.view
        .saying(name)
        .some((thing) => !!each.recordOf(thing) && !isInChrome(thing) && controlOf(thing)?.role !== 'button'),
    );
  const isSetting = (name: string): boolean =>
    stage.view.scene.things.some((thing) => thing.use === 'tick' && isSameText(labelOf(thing), name));
  const { latest, names } = stage.surroundings.memory;
  const name = latest.slice(0, 1).find(isSetting) ?? names.slice(0, 3).find(isRecord);
  return name ? bare({ value: { ...asName(name), quoted: true } }) : undefined;
}

function referredTo(stage: Stage, where: Region): Referent[] {
  const [phrase, { antecedent, opened }] = [antecedentOf(stage), stage];
  if (!antecedent && opened) return [opened];
  if (!phrase) return antecedent ? [] : [{ ...stage.whole, isLoose: true }];
  stage.antecedent = undefined;
  const found = denote(stage, phrase, where);
  stage.antecedent = antecedent;
  return found;
}

function heads(stage: Stage, phrase: Phrase, where: Region): Referent[] {
  if (phrase.pronoun && (phrase.value || phrase.words.length)) return [];
  if (phrase.pronoun) return phrase.pronoun === 'it' ? referredTo(stage, where) : [stage.whole];
  if (phrase.value) return named(stage, phrase, phrase.value, where);
  const words = phrase.words.length ? phrase.words : ['items'];
  const all = described(stage, { ...phrase, words }, where);
  const isOne = !phrase.count && !phrase.each && !phrase.none && !phrase.isIndefinite && phrase.position === undefined;
  const focus =
    all.length > 1 && isOne && !isPlural(words.at(-1)!) && where[0]?.tag === 'body' ? stage.focus : undefined;
  const inFocus = all.filter(({ thing }) => focus && isIn(thing, [focus]));
  const found = inFocus.length && all.every(({ thing }) => stage.recordOf(thing)) ? inFocus : all;
  if (found.length || words.length < 2 || phrase.count) return found;
  // "The cart count" is the count of the cart.
  const owner = bare({ value: asName(words.slice(0, -1).join(' ')) });
  return ATTRIBUTES.has(words.at(-1)!) || words.at(-1) === 'badge'
    ? owned(stage, bare({ words: words.slice(-1) }), owner, where, false)
    : [];
}

/** "The price of the mug", "the row for Ada", "a total of 25", "the list of tables". */
function owned(stage: Stage, phrase: Phrase, owner: Phrase, where: Region, mayMerge: boolean): Referent[] {
  const { kind, noun } = splitKind(phrase.words);
  const isValue =
    !phrase.value &&
    !!owner.value &&
    !owner.words.length &&
    (!!phrase.isIndefinite || /^[^#\p{L}]*\d/u.test(owner.value.text)) &&
    !kind;
  if (isValue && mayMerge && (ATTRIBUTES.has(noun) || owner.value!.type === 'number'))
    return named(stage, { ...phrase, isNounFirst: true }, owner.value!, where, true);
  const owners = denote(stage, owner, stage.view.page);
  const isHolder = !phrase.value && /^(?:row|item|card|page|dialog|section)$/.test(kind ?? '');
  const within = overlap(where, regionOf(owners));
  const parts = within.length && !isHolder ? heads(stage, phrase, within) : [];
  const own = parts.length || phrase.value ? parts : numbersIn(stage, noun, within);
  if (own.length || phrase.value || phrase.count) return own;
  if (owner.pronoun)
    return isHolder || !ATTRIBUTES.has(noun)
      ? kind === 'page' || !within.length
        ? heads(stage, { ...phrase, words: ['details', 'page'] }, where)
        : owners.map((each) => ({ ...each, isLoose: !isHolder }))
      : [];
  if (!mayMerge) return [];
  if (owner.count)
    return heads(stage, phrase, where).filter((head) => stage.relates(head, { kind: 'with', phrases: [owner] }));
  const merged = owner.value ? phrase.words : [...owner.words, ...phrase.words.slice(-1)];
  const whole = bare({ value: owner.value, words: merged, links: owner.links, position: owner.position });
  // "Ada's order" may be her row, where the page is about orders. "Ada's phone" is not.
  const isItsNoun = (referent: Referent): boolean =>
    !owner.value || !!kind || stage.surroundings.memory.nouns.has(noun) || isDescribedAs(stage, referent, noun);
  return denote(stage, whole, where).map((referent) =>
    isItsNoun(referent) ? referent : { ...referent, isLoose: true, isStandIn: true },
  );
}

/** "The archive" is what stands under the title Archive, whatever else on the page has that word. */
function underTitle(stage: Stage, { value, words, links, isDefinite }: Phrase): Region {
  if (value || links.length || !isDefinite || splitKind(words).kind) return [];
  const isIt = (text: string): boolean =>
    wordsIn(text.replace(/\(\d+\)/, '')).join() === wordsIn(words.join(' ')).join();
  const titles = stage.view.scene.things.filter((thing) => thing.tag === 'h1' && isIt(thing.text));
  return titles.length === 1 ? sectionOf(stage.view, titles[0]!) : [];
}

/** "Under the title" is a direction, and "under Saved items" a section or a column. */
function placeFor(stage: Stage, { kind }: Link, place: Phrase): Region | undefined {
  if (
    isEdge(place) ||
    (place.words.length === 1 && !place.isDefinite && /^(?:red|green|blue|yellow|orange|purple)$/.test(nounOf(place)))
  )
    return undefined;
  if (kind === 'under' && !place.value) return undefined;
  const column =
    place.value && !place.words.length ? denote(stage, { ...place, words: ['column'] }, stage.view.page) : [];
  const titled = kind === 'in' ? underTitle(stage, place) : [];
  if (titled.length) return titled;
  const found = column.length
    ? column
    : denote(stage, place, stage.view.page).filter(({ isLoose, isGuess }) => !isLoose || isGuess || place.pronoun);
  if (!found.length) stage.unmet ??= place;
  return regionOf(
    kind === 'under'
      ? found.filter(({ thing }) => column.length || headingOf(thing) || stage.recordOf(thing) || stage.isTitle(thing))
      : found,
  );
}

/** The region that the phrase's places leave, and its other links. */
export function narrow(stage: Stage, links: Link[], scope: Region): { where: Region; others: Link[] } {
  let where = scope;
  const others: Link[] = [];
  for (const link of links) {
    const mayBePlace =
      link.kind === 'in' ||
      link.kind === 'under' ||
      (link.kind === 'to' && !link.phrases[0]?.value && !!link.phrases[0]?.isDefinite);
    const regions =
      mayBePlace && link.phrases[0]?.value?.type !== 'number'
        ? link.phrases.map((place) => placeFor(stage, link, place))
        : [undefined];
    if (regions.includes(undefined)) others.push(link);
    else where = regions.reduce((common: Region, region) => overlap(common, region!), where);
  }
  return { where, others };
}

function pointedAt(stage: Stage, { pointer, value, count }: Phrase, found: Referent[]): Referent[] {
  if (!pointer || value || (count && pointer === 'old')) return found;
  if (pointer === 'old') return found.map((referent) => ({ ...referent, isLoose: true }));
  const [before] = stage.earlier;
  const isNew = ({ thing }: Referent): boolean =>
    [...stage.surroundings.typed].some(
      (text) => text && says(thing.text, text) && !before?.view.saying(text).some((old) => !before.isTyped(old)),
    ) ||
    (!!before && !before.view.scene.things.some((old) => old.text === thing.text && placeOf(old) === placeOf(thing)));
  return found.filter(isNew);
}

export function denote(stage: Stage, phrase: Phrase, scope: Region): Referent[] {
  const { where, others } = narrow(stage, phrase.links, scope);
  const isControl = /^(?:button|link)$/.test(splitKind(phrase.words).kind ?? '');
  const owner = others.find(({ kind }) => kind === 'of' || kind === 'beside' || (kind === 'to' && isControl));
  if (!where.length || (owner && owner.phrases.length > 1)) return [];
  const found = owner
    ? owned(stage, phrase, owner.phrases[0]!, where, owner.kind !== 'beside')
    : heads(stage, phrase, where);
  const rest = others.filter((link) => link !== owner && !isOfTheSet(link));
  const fitting = pointedAt(stage, phrase, found).filter((referent) =>
    rest.every((link) => stage.relates(referent, link)),
  );
  const firm = rest.some(({ kind }) => kind === 'with')
    ? fitting.map((referent) => ({ ...referent, isLoose: false }))
    : fitting;
  return phrase.position === undefined ? firm : firm.slice(phrase.position, phrase.position + 1 || undefined);
}

export const isOfTheSet = ({ kind }: Link): boolean => kind === 'namely' || kind === 'among';
