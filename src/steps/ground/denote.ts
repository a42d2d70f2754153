// What a whole phrase stands for, and whether the page has it: each of its links narrows the things that it may be.
import { makeOf, type Thing } from '../find/scene.ts';
import { wordsIn } from '../find/vocabulary.ts';
import { escapeRegExp, says } from '../find/wording.ts';
import { hasHue, isCastAs, isDescribedAs } from './casts.ts';
import { described, numbersIn } from './described.ts';
import { controlOf, headingOf, isInChrome, labelsOf, likeOf, placeOf } from './layout.ts';
import { ATTRIBUTES, named, splitKind } from './named.ts';
import { bare, nounOf, singular, type Link, type Phrase } from './phrases.ts';
import { isAtEdge, isBefore, isEdge, isMarkedAs, isValued } from './properties.ts';
import { isSpokenIn } from './speech.ts';
import type { Referent, Stage } from './stage.ts';
import { isDrawn, isIn, overlap, type Region } from './view.ts';
import { hasKin, isPlural, type Word } from './words.ts';

const regionOf = (referents: Referent[]): Region => [...new Set(referents.flatMap(({ region }) => region))];
const asName = (text: string): Word => ({ text, key: '', type: 'name' });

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
  const name = stage.surroundings.memory.names.slice(0, 3).find(isRecord);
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
  const found = described(stage, { ...phrase, words }, where);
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
  if (owner.count) return heads(stage, phrase, where).filter(({ region }) => exists(stage, owner, region));
  const merged = owner.value ? phrase.words : [...owner.words, ...phrase.words.slice(-1)];
  const whole = bare({ value: owner.value, words: merged, links: owner.links, position: owner.position });
  // "Ada's order" may be her row, where the page is about orders. "Ada's phone" is not.
  const isItsNoun = (referent: Referent): boolean =>
    !owner.value || !!kind || stage.surroundings.memory.nouns.has(noun) || isDescribedAs(stage, referent, noun);
  return denote(stage, whole, where).map((referent) =>
    isItsNoun(referent) ? referent : { ...referent, isLoose: true, isStandIn: true },
  );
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
  const found = column.length
    ? column
    : denote(stage, place, stage.view.page).filter(({ isLoose }) => !isLoose || place.pronoun);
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
    rest.every((link) => relates(stage, referent, link)),
  );
  const firm = rest.some(({ kind }) => kind === 'with')
    ? fitting.map((referent) => ({ ...referent, isLoose: false }))
    : fitting;
  return phrase.position === undefined ? firm : firm.slice(phrase.position, phrase.position + 1 || undefined);
}

const isOfTheSet = ({ kind }: Link): boolean => kind === 'namely' || kind === 'among';

/** "From Ada" holds where the page puts that word, or one like it, before her name. */
function isAddressed(stage: Stage, { region }: Referent, way: string, { value }: Phrase): boolean {
  const noun = { from: 'sender', to: 'recipient', by: 'author' }[way] ?? way;
  return (
    !!value &&
    stage.view.saying(value.text, region).some((anchor) => {
      const line = stage.view.textOf(anchor.up ?? anchor).replace(/\s+/g, ' ');
      const isSpelt = [`${way} `, `${way}: `].some((word) => says(line, word + value.text));
      return (
        isSpelt || (isCastAs(stage, anchor, value, [noun]) ?? (way === 'by' && !labelsOf(stage.view, anchor).length))
      );
    })
  );
}

/** What follows "is" or "as". */
function isSo(stage: Stage, referent: Referent, phrase: Phrase): boolean {
  const { thing, region } = referent;
  const { value, words, position, only, none } = phrase;
  if (none) return stage.lacks(referent, { ...phrase, none: false });
  if (position !== undefined || (only && !phrase.count)) {
    const record = stage.recordOf(thing);
    const { where, others } = narrow(stage, phrase.links, stage.view.page);
    const like = record ? likeOf(record) : [];
    // "The only admin" says more than "the only row".
    if (
      value ||
      (only && position === undefined && !words.length && !phrase.isDefinite) ||
      (words.length && !described(stage, bare({ words, each: true }), where).some((each) => each.thing === record))
    )
      return false;
    return (
      !!record && isIn(thing, where) && !others.length && (only ? like.length === 1 : like.at(position ?? 0) === record)
    );
  }
  if (!phrase.links.every((link) => relates(stage, referent, link))) return false;
  if (value && !words.length) return isValued(stage, referent, value);
  if (phrase.count)
    return (
      exists(stage, { ...phrase, links: [] }, region) ||
      isValued(stage, referent, asName(`${phrase.count.number} ${words.join(' ')}`))
    );
  if (value) return named(stage, { ...phrase, isNounFirst: true }, value, region, true).length > 0;
  const isCast = isCastAs(stage, thing, asName(thing.text), words);
  if (phrase.isDefinite) return isCast === true;
  // "Marked as done" claims "done", and "marked" alone claims a mark.
  const own = words.filter((word) => !/^(?:marked|flagged|labell?ed|set)$/.test(word));
  const isToldElsewhere = own.length > 0 || !phrase.links.every(isPlace);
  return (phrase.isIndefinite && isCast === true) || isMarkedAs(stage, referent, isToldElsewhere ? own : words);
}

export function relates(stage: Stage, referent: Referent, link: Link): boolean {
  const { kind, phrases } = link;
  const { thing, region, text } = referent;
  if (text !== undefined) {
    const isSaid = ({ value, words, none }: Phrase): boolean =>
      !none &&
      (value?.speech
        ? isSpokenIn(value.speech, text)
        : value
          ? says(text, value.text) && (!value.isPrefix || text.startsWith(value.text))
          : words.length > 0 && words.every((word) => hasKin(wordsIn(text), word)));
    return kind === 'with' && phrases.every(isSaid);
  }
  const others = (phrase: Phrase): Thing[] => denote(stage, phrase, stage.view.page).map((other) => other.thing);
  switch (kind) {
    case 'with':
    case 'among':
    case 'namely':
      return allExist(stage, phrases, referent);
    case 'without':
      return phrases.every((phrase) => stage.lacks(referent, phrase));
    case 'is':
    case 'as':
    case 'named':
      return phrases.every((phrase) => isSo(stage, referent, phrase));
    case 'before':
    case 'after':
      return phrases.every((phrase) =>
        isBefore(kind === 'before' ? [thing] : others(phrase), kind === 'before' ? others(phrase) : [thing]),
      );
    case 'beside':
    case 'of':
      return phrases.every((phrase) =>
        denote(stage, phrase, stage.view.page).some((other) => isIn(thing, other.region) || isIn(other.thing, region)),
      );
    default:
      return phrases.every((phrase) => {
        if (isEdge(phrase))
          return isAtEdge(stage, thing, phrase, (list) => regionOf(denote(stage, list, stage.view.page)));
        if (phrase.value?.type === 'number' && !phrase.words.length) return isValued(stage, referent, phrase.value);
        if (kind === 'from' || kind === 'by' || (kind === 'to' && phrase.value))
          return isAddressed(stage, referent, kind, phrase);
        const { where, others: left } = narrow(stage, [{ kind, phrases: [phrase] }], stage.view.page);
        if (!left.length) return isIn(thing, where);
        return kind === 'under' ? isBefore(others(phrase), [thing]) : kind === 'in' && hasHue(thing, nounOf(phrase));
      });
  }
}

/** "Tabs for A and B" are a tab for each. */
function distributed(phrase: Phrase): Phrase[] {
  const link = phrase.links.find(
    ({ kind, phrases }) => /^(?:of|named|to|namely)$/.test(kind) && (phrases.length > 1 || kind === 'named'),
  );
  if (!link || phrase.value || (link.kind === 'namely' && !/^(?:tab|button|link|field|column)s$/.test(nounOf(phrase))))
    return [phrase];
  const words = [...phrase.words.slice(0, -1), singular(nounOf(phrase))];
  const links = phrase.links.filter((other) => other !== link);
  const parts = link.phrases.map((part) =>
    bare({ words, none: phrase.none, links: [{ kind: 'of', phrases: [part] }, ...links] }),
  );
  return phrase.count ? [...parts, { ...phrase, links }] : parts;
}

/** The number is written on the page, beside its noun or under it: "France has 30 days". */
function isStated(stage: Stage, { count, words, links }: Phrase, scope: Region): boolean {
  if (count?.bound !== 'equals' || !words.length) return false;
  const value: Word = { text: String(count.number), key: '', type: 'number' };
  return denote(
    stage,
    bare({ value, words, isNounFirst: true, links: links.filter((link) => !isOfTheSet(link)) }),
    scope,
  ).some(
    ({ thing }) =>
      isCastAs(stage, thing, value, words) === true || isCastAs(stage, thing, value, words.slice(0, 1)) === true,
  );
}

/** "The price" among several is no claim about any one of them, nor is "Ada" where two rows have an Ada. */
function hasRivals(stage: Stage, phrase: Phrase, all: Referent[], found: Referent[]): boolean {
  if (!phrase.value) return all.every(({ thing }) => stage.recordOf(thing) || controlOf(thing));
  const holderOf = ({ thing }: Referent): Thing | undefined => stage.recordOf(thing) ?? controlOf(thing);
  const holders = found.map(holderOf);
  const isRival = (one: Referent, other: Referent): boolean =>
    makeOf(one.thing) === makeOf(other.thing) &&
    !!holderOf(one) &&
    likeOf(holderOf(one)!).some((holder) => holder === holderOf(other) && !holders.includes(holder));
  return found.some((one) => all.some((other) => isRival(one, other)));
}

/** A heading "Invites" over "No invites yet" is no invite. */
function isSaidToLack({ view }: Stage, phrase: Phrase, scope: Region): boolean {
  const { value, words, count, isIndefinite } = phrase;
  const noun = value ? value.text : nounOf(phrase);
  if (!noun || count || value?.quoted || (value && words.length) || !(isIndefinite || isPlural(noun))) return false;
  const denial = new RegExp(String.raw`^\s*no ${escapeRegExp(singular(noun))}(?:e?s)?(?: yet| found)?\W*$`, 'i');
  return view.thingsIn(scope).some((thing) => denial.test(thing.text) && isDrawn(thing));
}

/** Whether the page has what the phrase says, with `isTrueOf` holding of it, of each of them, or of so many. */
export function exists(
  stage: Stage,
  phrase: Phrase,
  scope: Region,
  isTrueOf?: (referent: Referent) => boolean,
): boolean {
  const parts = distributed(phrase);
  if (parts[0] !== phrase) return parts.every((part) => exists(stage, part, scope, isTrueOf));
  const all = denote(stage, phrase, scope).filter(({ isLoose }) => !isLoose || isTrueOf);
  const found = isTrueOf ? all.filter(isTrueOf) : all;
  const { count } = phrase;
  const members: Referent = { thing: scope[0]!, region: found.length ? regionOf(found) : scope };
  const isNamed = (link: Link): boolean => !isOfTheSet(link) || allExist(stage, link.phrases, members);
  let holds = found.length > 0;
  if (count) {
    const isMet = {
      equals: found.length === count.number,
      'at-least': found.length >= count.number,
      'at-most': found.length <= count.number,
    };
    holds = all.length ? isMet[count.bound] : !isTrueOf && isStated(stage, phrase, scope);
    // What was not surveyed, or not borne out, may count all the same.
    const isCeiling = count.bound === 'at-most' || !count.number;
    if ((stage.view.isCut && count.bound !== 'at-least') || (isCeiling && found.length < all.length)) holds = false;
  }
  const isOfAll = phrase.each || (!count && !phrase.isIndefinite && hasRivals(stage, phrase, all, found));
  if (isOfAll) holds &&= found.length === all.length;
  holds &&= phrase.links.every(isNamed) && !isSaidToLack(stage, phrase, scope);
  if (!holds) stage.unmet ??= phrase;
  return holds;
}

/** Their list has no record but theirs. */
export function areAlone(stage: Stage, phrases: Phrase[], scope: Region): boolean {
  const found = phrases.map((phrase) =>
    denote(stage, phrase, scope).flatMap(({ thing }) => stage.recordOf(thing) ?? []),
  );
  // "The row has only an Edit button" is not about the other rows.
  if (found.flat().some((record) => scope.some((root) => isIn(root, [record])))) return false;
  const lists = (found[0] ?? []).map((record) => likeOf(record));
  const isTheirs = (record: Thing): boolean => record.text === '..' || found.some((own) => own.includes(record));
  return (
    lists.length > 0 &&
    lists.every((list) => list.every(isTheirs) && list.filter(({ text }) => text !== '..').length <= phrases.length)
  );
}

export function allExist(stage: Stage, phrases: Phrase[], holder: Referent): boolean {
  const { region } = holder;
  const isThere = (phrase: Phrase): boolean => {
    if (phrase.none) return distributed(phrase).every((part) => stage.lacks(holder, part));
    // The value of a field or of a label may be any plain words.
    const isValue =
      !phrase.value && !phrase.isDefinite && !phrase.isIndefinite && !phrase.count && !phrase.links.length;
    return (
      exists(stage, phrase, region) ||
      (isValue &&
        !isPlural(nounOf(phrase)) &&
        region.length === 1 &&
        region[0]!.tag !== 'body' &&
        stage.view.saying(phrase.words.join(' '), region).length > 0)
    );
  };
  const wanted = phrases.filter(({ none }) => !none);
  return phrases.every(isThere) && (!phrases[0]?.only || !!phrases[0].count || areAlone(stage, wanted, region));
}
