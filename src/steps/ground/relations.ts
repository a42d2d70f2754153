// Whether the page has what a phrase names, and whether what is said of it holds.
import { makeOf, type Thing } from '../find/scene.ts';
import { wordsIn } from '../find/vocabulary.ts';
import { escapeRegExp, says } from '../find/wording.ts';
import { hasHue, isCastAs, labelled } from './casts.ts';
import { denote, isOfTheSet, isPlace, narrow, regionOf } from './denote.ts';
import { described } from './described.ts';
import { controlOf, isInChrome, labelsOf, likeOf } from './layout.ts';
import { STATE_WORDS, type StateName } from './lexicon.ts';
import { named } from './named.ts';
import { bare, nounOf, singular, type Link, type Phrase } from './phrases.ts';
import { isAtEdge, isBefore, isEdge, isMarkedAs, isValued, stateOf } from './properties.ts';
import { isSpokenIn } from './speech.ts';
import type { Referent, Stage } from './stage.ts';
import { isDrawn, isIn, ownTextOf, type Region } from './view.ts';
import { asName, hasKin, hasWord, isPlural, type Word } from './words.ts';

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

/** "Owned by Ada" and "assigned to Bob" hold where a label with that stem has the name: Owner, Assignee. */
function isDoneBy(stage: Stage, { region }: Referent, { words: [verb = '', ...more], links }: Phrase): boolean {
  const [link, another] = links;
  const [agent, second] = link?.phrases ?? [];
  if (!verb.endsWith('ed') || more.length || another || second || !agent?.value || agent.none) return false;
  const nouns = { by: ['er', 'or'], to: ['ee'] }[link!.kind as string]?.map((end) => verb.slice(0, -2) + end) ?? [];
  return nouns
    .flatMap((noun) => labelled(stage, [noun], region))
    .some((cell) => stage.view.isExactly(cell, agent.value!.text));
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
  if (!value && isDoneBy(stage, referent, phrase)) return true;
  if (!phrase.links.every((link) => relates(stage, referent, link))) return false;
  if (value && !words.length) return isValued(stage, referent, value);
  if (phrase.count)
    return (
      exists(stage, { ...phrase, links: [] }, region) ||
      isValued(stage, referent, asName(`${phrase.count.number} ${words.join(' ')}`))
    );
  if (value) return named(stage, { ...phrase, isNounFirst: true }, value, region, true).length > 0;
  const state = words.length === 1 ? STATE_WORDS.get(words[0]!) : undefined;
  const actual = state && stateOf(stage, referent, state.replace('!', '') as StateName);
  if (state && actual !== undefined) return actual !== state.startsWith('!');
  const isCast = isCastAs(stage, thing, asName(thing.text), words);
  // "It is the winter sale", of a record by that name.
  const isItsName = words.length > 1 && words.every((word) => hasWord(wordsIn(ownTextOf(thing)), word));
  if (phrase.isDefinite) return isCast === true || (isItsName && thing.tag !== 'body');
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

export const isSaidToBeAll = (phrases: Phrase[]): boolean => phrases.some(({ only, count }) => only && !count);

/** Their list has no record but theirs. */
export function areAlone(stage: Stage, given: Phrase[], scope: Region): boolean {
  const phrases = given.flatMap(distributed);
  const found = phrases.map((phrase) => {
    const records = denote(stage, phrase, scope).flatMap(({ thing }) => stage.recordOf(thing) ?? []);
    // A menu may lead to them too.
    return records.every(isInChrome) ? records : records.filter((record) => !isInChrome(record));
  });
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
  return phrases.every(isThere) && (!isSaidToBeAll(phrases) || areAlone(stage, wanted, region));
}

/** Whether the longest list of things in the clause lies on the page in the order in which it is written. */
export function isInOrder(stage: Stage, lists: Phrase[][]): boolean {
  const within = (list: Phrase[]): Phrase[][] => [
    list,
    ...list.flatMap(({ links }) => links.flatMap(({ phrases }) => within(phrases))),
  ];
  const [longest = []] = lists.flatMap(within).sort((a, b) => b.length - a.length);
  const things = longest.map((phrase) => denote(stage, phrase, stage.view.page).map(({ thing }) => thing));
  return things.length > 1 && things.slice(1).every((later, at) => isBefore(things[at]!, later));
}
