// Whether one view of the page bears out a clause. It never shows that a clause is false: it may have misread it.
import { labelOf } from '../find/controls.ts';
import { columnOf, makeOf, type Thing } from '../find/scene.ts';
import { wordsIn } from '../find/vocabulary.ts';
import { containing, escapeRegExp, isSameText } from '../find/wording.ts';
import { labelled, states } from './casts.ts';
import { hasChanged, isComplete, isUnchanged } from './change.ts';
import type { Clause } from './clauses.ts';
import { hasNoRecords, isAbsent } from './denial.ts';
import { antecedentOf, denote, isOfTheSet, isPlace, narrow } from './denote.ts';
import { controlOf, isInChrome } from './layout.ts';
import { wordSet } from './lexicon.ts';
import { ATTRIBUTES, named, splitKind, VIEWS } from './named.ts';
import { bare, nounOf, singular, type Link, type Phrase } from './phrases.ts';
import { stateOf } from './properties.ts';
import { allExist, areAlone, exists, isInOrder, isSaidToBeAll, relates } from './relations.ts';
import type { Referent, Stage } from './stage.ts';
import { isDrawn, selfAndAncestors } from './view.ts';
import { isPlural } from './words.ts';

const STATUSES = wordSet('available offered sent restored open closed deleted removed hidden missing dismissed absent');

const withLinks = (phrase: Phrase, links: Link[]): Phrase => ({ ...phrase, links: [...phrase.links, ...links] });

/** A record that is open has a view of its own: its name in a list is not enough. */
function isOpen(stage: Stage, phrase: Phrase, claims: Link[]): boolean {
  const { kind, noun } = splitKind(phrase.words);
  const isTrueOf = (referent: Referent): boolean => claims.every((link) => relates(stage, referent, link));
  const isPart = (kind && !/^(?:table|item|text|tab|message)$/.test(kind)) || VIEWS.has(noun);
  if (isPart) return exists(stage, phrase, stage.view.page, (referent) => !referent.isLoose && isTrueOf(referent));
  const own = { ...phrase, links: phrase.links.filter(({ kind: link }) => link !== 'with') };
  const details = phrase.links.filter((link) => !own.links.includes(link));
  const isShown = denote(stage, own, stage.view.page).some((referent) => {
    const isArea = !referent.thing.ownsText && !stage.recordOf(referent.thing);
    const region = isArea ? referent.region : stage.openRegion(phrase.value?.text ?? referent.thing.text);
    const thing =
      isArea || !region ? referent.thing : stage.view.saying(phrase.value?.text ?? referent.thing.text, region)[0];
    return (
      !!region &&
      !!thing &&
      isTrueOf({ thing, region }) &&
      details.every((link) => relates(stage, { thing, region }, link))
    );
  });
  if (!isShown) stage.unmet ??= phrase;
  return isShown;
}

function isSorted(stage: Stage, { region }: Referent, claims: Link[]): boolean {
  const [by, ...others] = claims;
  const key = by?.kind === 'by' ? by.phrases[0] : undefined;
  const cells = key ? labelled(stage, key.value ? [key.value.text.toLowerCase()] : key.words, region) : [];
  const texts = cells.filter((cell) => makeOf(cell) === makeOf(cells[0]!)).map(({ text }) => text);
  const steps = texts.slice(1).map((text, at) => Math.sign(text.localeCompare(texts[at]!, 'en', { numeric: true })));
  // "1 Feb" comes after "2 Jan", and "3 days" after "5 hours".
  const units = new Set(texts.filter((text) => /^\d/.test(text)).map((text) => text.replace(/[^\p{L}]/gu, '')));
  return steps.length > 0 && units.size < 2 && !others.length && !(steps.includes(1) && steps.includes(-1));
}

/** "Dune is on in Paris": the switch where its row meets each column that is named. Empty unless each has one. */
function switchesIn(stage: Stage, subject: Phrase, [claim, another]: Link[]): Thing[] {
  if (!subject.value || another || (claim?.kind !== 'in' && claim?.kind !== 'of')) return [];
  const { view } = stage;
  const rows = new Set(denote(stage, subject, view.page).flatMap(({ thing }) => stage.recordOf(thing) ?? []));
  const switches = claim.phrases.map(({ value, words, links, none }) => {
    const name = value?.text ?? words[0] ?? '';
    const isUnderIt = (thing: Thing): boolean =>
      selfAndAncestors(thing).some((cell) => /cell/.test(cell.role ?? '') && isSameText(columnOf(cell) ?? '', name));
    const isPlain = name && !links.length && !none && words.length < 3 && rows.size === 1;
    return isPlain ? view.thingsIn([...rows]).filter((thing) => thing.use === 'tick' && isUnderIt(thing)) : [];
  });
  return switches.every(({ length }) => length === 1) ? switches.flat() : [];
}

function hasState(stage: Stage, subject: Phrase, { state, not, claims }: Clause): boolean {
  const { page } = stage.view;
  const isList = /^(?:list|table|grid|results?|inbox)$/.test(nounOf(subject));
  if (state === 'empty' && isList && !not && !claims.length && !subject.value) {
    const [list] = denote(stage, subject, page);
    return hasNoRecords(stage, singular(subject.words.at(-2) ?? ''), list?.region ?? page);
  }
  const switches = /^(?:checked|enabled)$/.test(state!) ? switchesIn(stage, subject, claims) : [];
  if (switches.length) return switches.every(({ states: { checked } }) => checked === !not);
  const phrase = withLinks(subject, claims.filter(isPlace));
  const actualOf = (referent: Referent): boolean | undefined =>
    state === 'unchanged' ? isUnchanged(stage, subject, referent) : stateOf(stage, referent, state!);
  // A second mention that is not struck out does not undo the first.
  const isOfOne = !subject.count && !subject.isIndefinite;
  if (not && isOfOne && denote(stage, phrase, page).some(actualOf)) return false;
  return exists(stage, phrase, page, (referent) => {
    if (state === 'sorted') return !not && isSorted(stage, referent, claims);
    return actualOf(referent) === !not && claims.every((link) => isPlace(link) || relates(stage, referent, link));
  });
}

function isDenied(stage: Stage, subject: Phrase, { verb, verbWord = '', claims, wasSo }: Clause): boolean {
  const links = claims.map((link) =>
    link.kind === 'from' && verb === 'vanish' ? { ...link, kind: 'in' as const } : link,
  );
  const [places, rest] = [links.filter(isPlace), links.filter((link) => !isPlace(link))];
  // What was never there has not gone, and what is not there has not "not changed".
  const { memory, typed } = stage.surroundings;
  const isEvent = wasSo || (verb === 'vanish' && !/^(?:hidden|absent|missing|invisible)$/.test(verbWord));
  const isNeverSeen = ({ value }: Phrase): boolean =>
    isEvent && !!value && !value.speech && !memory.hasShown(value.text, typed);
  if (!rest.length) {
    if (/^(?:become|rise|fall)$/.test(verb) || isNeverSeen(subject)) return false;
    // "The two switches" are all the switches.
    const count = subject.isDefinite && !subject.each ? undefined : subject.count;
    return isAbsent(stage, withLinks({ ...subject, none: false, count }, places), stage.whole);
  }
  const [claim, another] = rest;
  if (another || places.length || subject.none || (claim!.kind !== 'with' && claim!.kind !== 'is')) return false;
  const holders = denote(stage, subject, stage.view.page);
  const lacks = (holder: Referent, phrase: Phrase): boolean =>
    holder.text === undefined
      ? (claim!.kind === 'with' || !!phrase.value) && !isNeverSeen(phrase) && isAbsent(stage, phrase, holder)
      : !!phrase.value && !phrase.value.speech && !holder.text.toLowerCase().includes(phrase.value.text.toLowerCase());
  return holders.length > 0 && holders.every((holder) => claim!.phrases.every((phrase) => lacks(holder, phrase)));
}

/** "Sent" and "available" may only say that a thing is there. Where its record has a status, they claim that. */
function isBelied(stage: Stage, subject: Phrase, { verbWord = '', not }: Clause): boolean {
  if (!STATUSES.has(verbWord)) return false;
  return denote(stage, subject, stage.view.page).some(({ thing, region }) => {
    if (not) return states(stage, region, thing, verbWord);
    const isOffer = /^(?:available|offered)$/.test(verbWord);
    const isOut = region.some((part) =>
      /unavailable|not available|sold out|out of stock/i.test(stage.view.textOf(part)),
    );
    if (isOffer) return isOut || controlOf(thing)?.states.enabled === false;
    const statuses = labelled(stage, ['status'], region).concat(labelled(stage, ['state'], region));
    return statuses.length > 0 && !states(stage, statuses, thing, verbWord);
  });
}

/** An app says that a person is signed in by offering the way out, or no longer the way in. */
function isSignedIn(stage: Stage, { value }: Phrase): boolean {
  const [verb, way, ...rest] = value?.speech ?? [];
  if (!/^(?:logged|signed)$/.test(verb?.key ?? '') || !/^(?:in|out)$/.test(way?.key ?? '')) return false;
  const offers = ({ view }: Stage, word: string): boolean =>
    view.scene.things.some(
      (thing) => thing.use === 'click' && isDrawn(thing) && wordsIn(labelOf(thing)).join() === word,
    );
  if (way!.key === 'out') return !rest.length && offers(stage, 'login') && !offers(stage, 'logout');
  const [as, name, more] = rest;
  const isNamed =
    as?.key === 'as' && !!name && !more && stage.view.saying(name.text).some((thing) => isInChrome(thing));
  const isIn = offers(stage, 'logout') || (isNamed && stage.earlier.some((then) => offers(then, 'login')));
  return isIn && !offers(stage, 'login') && (!as || isNamed);
}

/** The page has the claim in nearly its words, in one place: "Amount due: $310. Please pay." */
function isWrittenOut({ view }: Stage, { words, links }: Phrase, value: string): boolean {
  const label = String.raw`\b${words.map(escapeRegExp).join(' ')}(?::| is| of)? `;
  const holders = view.smallest(view.page, (text) => new RegExp(label, 'i').test(text));
  const claim = new RegExp(`${label}${containing(value).regex}(?=$|\\n|[.,;!](?: |$))`, 'i');
  return !links.length && holders.length > 0 && holders.every((holder) => claim.test(view.textOf(holder).trim()));
}

/** "The cities are Paris and Oslo": each of them is one of the names, and each name is one of them. */
function areEach(stage: Stage, subject: Phrase, [claim, another]: Link[]): boolean {
  const names = claim?.kind === 'is' && !another ? claim.phrases : [];
  const isName = ({ value, words, links, none }: Phrase): boolean => !!value && !words.length && !links.length && !none;
  if (subject.value || subject.count || !isPlural(nounOf(subject)) || names.length < 2 || !names.every(isName))
    return false;
  const all = denote(stage, subject, stage.view.page).filter(({ isLoose }) => !isLoose);
  const matched = names.map(({ value }) => all.find(({ thing }) => stage.view.isExactly(thing, value!.text)));
  return all.length === names.length && all.every((one) => matched.includes(one));
}

/** "Its description is X", where no element is a description until X is found to be one. */
function isCast(stage: Stage, subject: Phrase, [claim, another]: Link[], reads?: boolean): boolean {
  const [object, second] = claim?.kind === 'is' || (claim?.kind === 'with' && reads) ? claim.phrases : [];
  const isValue = !!object?.value && !object.words.length && !object.links.length && !object.none;
  const isNoun =
    !subject.value &&
    !subject.count &&
    !subject.each &&
    subject.position === undefined &&
    !splitKind(subject.words).kind &&
    subject.words.length > 0;
  if (isValue && isNoun && !another && !second && isWrittenOut(stage, subject, object.value!.text)) return true;
  if (
    !isValue ||
    !isNoun ||
    another ||
    second ||
    denote(stage, subject, stage.view.page).some(({ isLoose }) => !isLoose)
  )
    return false;
  const { where, others } = narrow(
    stage,
    subject.links.map((link) => (link.kind === 'of' ? { ...link, kind: 'in' } : link)),
    stage.view.page,
  );
  const found = others.length ? [] : named(stage, { ...subject, isNounFirst: true }, object.value!, where, true);
  return found.some(
    ({ thing }) => /^v?\d\S*$/.test(object.value!.text) || stage.view.isExactly(thing, object.value!.text),
  );
}

function holdsOf(stage: Stage, given: Phrase, clause: Clause): boolean {
  const { verb, verbWord = '', state, claims } = clause;
  const isNew = /^(?:added|created)$/.test(verbWord) && !clause.not && !given.none;
  const subject: Phrase = isNew ? { ...given, pointer: 'new' } : given;
  if (isBelied(stage, subject, clause) || (subject.none && subject.count)) return false;
  const not = clause.not !== (verb === 'vanish');
  const { page } = stage.view;
  if (state)
    return subject.none
      ? hasState(stage, { ...subject, none: false, each: true }, { ...clause, not: !not })
      : hasState(stage, subject, clause);
  if (not && subject.none) return false;
  if (!not && isSignedIn(stage, subject)) return true;
  if (not || subject.none) {
    const isClosed = verb === 'open' || subject.pronoun === 'person';
    return !isClosed && isDenied(stage, subject, clause);
  }
  const isVisit =
    subject.pronoun === 'person' ||
    verb === 'arrive' ||
    (verb === 'become' && /^(?:page|app|browser|view)$/.test(nounOf(subject)));
  const [place] = isVisit ? claims.filter(({ kind }) => kind === 'in' || kind === 'to') : [];
  if (place)
    return place.phrases.every((phrase) =>
      isOpen(
        stage,
        phrase,
        claims.filter((link) => link !== place),
      ),
    );
  if (verb === 'arrive' && !claims.length) return !!stage.earlier[0] && stage.earlier[0].view.url !== stage.view.url;
  if (verb === 'open') return isOpen(stage, subject, claims);
  if (verb === 'narrow') {
    const [first, ...others] = claims.length === 1 && claims[0]!.kind === 'to' ? claims[0]!.phrases : [];
    return (
      !!first && exists(stage, subject, page, (list) => allExist(stage, [{ ...first, only: true }, ...others], list))
    );
  }
  if (
    verb === 'become' ||
    verb === 'rise' ||
    verb === 'fall' ||
    claims.some(({ kind, phrases }) => kind === 'to' && !!phrases[0]?.count)
  )
    return (
      hasChanged(stage, subject, clause) ||
      (verb === 'become' &&
        isCast(
          stage,
          subject,
          claims.map((link) => (link.kind === 'to' ? { ...link, kind: 'is' } : link)),
        ))
    );
  const own = claims.filter((link) => isPlace(link) || isOfTheSet(link));
  const isOfAll = subject.each && !subject.count && !subject.links.length && own.length === claims.length;
  if (isOfAll && !isComplete(stage, subject, denote(stage, withLinks(subject, own), page))) return false;
  const rest = claims.filter((link) => !own.includes(link));
  const isTrueOf = (referent: Referent): boolean => rest.every((link) => relates(stage, referent, link));
  return (
    exists(stage, withLinks(subject, own), page, rest.length ? isTrueOf : undefined) ||
    isCast(stage, subject, claims, clause.verbWord === 'says') ||
    areEach(stage, subject, claims)
  );
}

/** "That order" is "it", where the test has named a record, and "the right one" a panel after "the left panel". */
function pointedBack(stage: Stage, subject: Phrase): Phrase {
  const { kind, noun } = splitKind(subject.words);
  const earlier = splitKind(stage.antecedent?.[0]?.words ?? []);
  if (subject.isProForm && earlier.kind && subject.words.length > 1)
    return { ...subject, words: [...subject.words.slice(0, -1), earlier.noun] };
  const isRecord =
    subject.words.length === 1 &&
    !ATTRIBUTES.has(noun) &&
    !VIEWS.has(noun) &&
    (!kind || /^(?:row|item|card)$/.test(kind));
  const named = subject.pointsBack && !subject.value && isRecord ? antecedentOf(stage) : undefined;
  return named?.value ? withLinks(named, subject.links) : subject;
}

export function holds(stage: Stage, clause: Clause): boolean {
  const [first] = clause.subjects;
  const isThey = first?.pronoun === 'it' && (stage.antecedent?.length ?? 0) > 1;
  const subjects = isThey
    ? stage.antecedent!.map((subject) => withLinks(subject, first.links))
    : clause.subjects.map((subject) => pointedBack(stage, subject));
  const places = clause.claims.filter(isPlace);
  const wanted = subjects.filter(({ none }) => !none).map((subject) => withLinks(subject, places));
  const isAlone = (): boolean => {
    const others = clause.claims.length > places.length || !!clause.state;
    return !others && areAlone(stage, wanted, stage.view.page);
  };
  const isMet =
    subjects.every((subject) => holdsOf(stage, subject, clause)) &&
    (!isSaidToBeAll(subjects) || isAlone()) &&
    (!clause.isOrdered || isInOrder(stage, [subjects, ...clause.claims.map(({ phrases }) => phrases)]));
  const isIt = first?.pronoun === 'it' || first?.links.some(({ phrases }) => phrases[0]?.pronoun === 'it');
  if (!isIt) stage.antecedent = first?.pronoun ? [bare({ words: ['page'] })] : subjects;
  else stage.antecedent ??= stage.opened ? undefined : [antecedentOf(stage) ?? bare({ words: ['page'] })];
  return isMet;
}
