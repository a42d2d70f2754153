// Whether one view of the page bears out a clause. It never shows that a clause is false: it may have misread it.
import { labelOf } from '../find/controls.ts';
import { makeOf, type Thing } from '../find/scene.ts';
import { wordsIn } from '../find/vocabulary.ts';
import { labelled } from './casts.ts';
import type { Clause } from './clauses.ts';
import { hasNoRecords, isAbsent } from './denial.ts';
import { allExist, antecedentOf, areAlone, denote, exists, narrow, relates } from './denote.ts';
import { isInChrome } from './layout.ts';
import { named, splitKind, VIEWS } from './named.ts';
import { bare, nounOf, singular, type Link, type Phrase } from './phrases.ts';
import { isEdge, numberOf, stateOf } from './properties.ts';
import type { Referent, Stage } from './stage.ts';
import { isDrawn } from './view.ts';

const isPlace = ({ kind, phrases: [place] }: Link): boolean =>
  (kind === 'in' || kind === 'under' || (kind === 'to' && !place?.value)) &&
  !!place &&
  !isEdge(place) &&
  place.value?.type !== 'number';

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

/** "The count goes from 2 to 3", "it drops by one". What it was is read off the page before the action. */
function hasChanged(stage: Stage, subject: Phrase, { verb, claims }: Clause): boolean {
  const partOf = (kind: Link['kind']): Phrase[] | undefined => claims.find((link) => link.kind === kind)?.phrases;
  const [from, to, by] = [partOf('from'), partOf('to'), partOf('by')];
  const rest = claims.filter(({ kind }) => !/^(?:from|to|by)$/.test(kind));
  const [before] = stage.earlier;
  const isNow = (on: Stage, links: Link[]): boolean =>
    exists(on, subject, on.view.page, (referent) => links.every((link) => relates(on, referent, link)));
  const [was, now] = [before, stage].map((on) => {
    const [referent, another] = on ? denote(on, subject, on.view.page) : [];
    return on && referent && !another ? numberOf(on, referent) : undefined;
  });
  const step = was === undefined || now === undefined ? undefined : now - was;
  const sign = { rise: 1, fall: -1 }[verb as string];
  if (sign && step !== undefined && Math.sign(step) === -sign) return false;
  if (from && !(before && isNow(before, [{ kind: 'is', phrases: from }]))) return false;
  if (by)
    return (
      !!sign &&
      step === sign * Number(by[0]?.value?.text) &&
      isNow(stage, to ? [...rest, { kind: 'is', phrases: to }] : rest)
    );
  if (!to && !rest.length) return sign ? !!step : false;
  const isPlaced = to?.every((place) => !place.value && !place.count && place.isDefinite);
  return isNow(stage, [...rest, ...(to ? [{ kind: isPlaced ? ('in' as const) : ('is' as const), phrases: to }] : [])]);
}

function isSorted(stage: Stage, { region }: Referent, claims: Link[]): boolean {
  const [by, ...others] = claims;
  const key = by?.kind === 'by' ? by.phrases[0] : undefined;
  const cells = key ? labelled(stage, key.value ? [key.value.text.toLowerCase()] : key.words, region) : [];
  const texts = cells.filter((cell) => makeOf(cell) === makeOf(cells[0]!)).map(({ text }) => text);
  const steps = texts.slice(1).map((text, at) => Math.sign(text.localeCompare(texts[at]!, 'en', { numeric: true })));
  return steps.length > 0 && !others.length && !(steps.includes(1) && steps.includes(-1));
}

function hasState(stage: Stage, subject: Phrase, { state, not, claims }: Clause): boolean {
  const { page } = stage.view;
  const isList = /^(?:list|table|grid|results?|inbox)$/.test(nounOf(subject));
  if (state === 'empty' && isList && !not && !claims.length && !subject.value) {
    const [list] = denote(stage, subject, page);
    return hasNoRecords(stage, singular(subject.words.at(-2) ?? ''), list?.region ?? page);
  }
  const textOf = (on: Stage, things: Thing[]): string =>
    things.map((thing) => thing.value ?? on.view.textOf(thing)).join();
  return exists(stage, withLinks(subject, claims.filter(isPlace)), page, (referent) => {
    if (state === 'sorted') return !not && isSorted(stage, referent, claims);
    const [before] = stage.earlier;
    const [old] = state === 'unchanged' && before ? denote(before, subject, before.view.page) : [];
    const actual = old
      ? textOf(before!, old.region) === textOf(stage, referent.region)
      : stateOf(stage, referent, state!);
    return actual === !not && claims.every((link) => isPlace(link) || relates(stage, referent, link));
  });
}

function isDenied(stage: Stage, subject: Phrase, claims: Link[]): boolean {
  const places = claims.map((link) => (link.kind === 'from' ? { ...link, kind: 'in' as const } : link)).filter(isPlace);
  const rest = claims.filter((link) => link.kind !== 'from' && !isPlace(link));
  if (!rest.length) return isAbsent(stage, withLinks({ ...subject, none: false }, places), stage.whole);
  const [claim, another] = rest;
  if (another || places.length || subject.none || (claim!.kind !== 'with' && claim!.kind !== 'is')) return false;
  const holders = denote(stage, subject, stage.view.page).filter(({ text }) => text === undefined);
  // What is nowhere on the page is not in that place either, whichever place was meant. A named record must be there.
  if (!holders.length && (subject.value || subject.links.length || claim!.kind === 'is')) return false;
  return (holders.length ? holders : [stage.whole]).every((holder) =>
    claim!.phrases.every((phrase) => (claim!.kind === 'with' || !!phrase.value) && isAbsent(stage, phrase, holder)),
  );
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

/** "Its description is X", where no element is a description until X is found to be one. */
function isCast(stage: Stage, subject: Phrase, [claim, another]: Link[]): boolean {
  const [object, second] = claim?.kind === 'is' ? claim.phrases : [];
  const isValue = !!object?.value && !object.words.length && !object.links.length && !object.none;
  const isNoun =
    !subject.value &&
    !subject.count &&
    !subject.each &&
    subject.position === undefined &&
    !splitKind(subject.words).kind &&
    subject.words.length > 0;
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

function holdsOf(stage: Stage, subject: Phrase, clause: Clause): boolean {
  const { verb, state, claims } = clause;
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
    return !isClosed && isDenied(stage, subject, claims);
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
  const isOfSet = ({ kind }: Link): boolean => kind === 'namely' || kind === 'among';
  const own = claims.filter((link) => isPlace(link) || isOfSet(link));
  const rest = claims.filter((link) => !own.includes(link));
  const isTrueOf = (referent: Referent): boolean => rest.every((link) => relates(stage, referent, link));
  return (
    exists(stage, withLinks(subject, own), page, rest.length ? isTrueOf : undefined) || isCast(stage, subject, claims)
  );
}

export function holds(stage: Stage, clause: Clause): boolean {
  const [first] = clause.subjects;
  const isThey = first?.pronoun === 'it' && (stage.antecedent?.length ?? 0) > 1;
  const subjects = isThey ? stage.antecedent!.map((subject) => withLinks(subject, first.links)) : clause.subjects;
  const places = clause.claims.filter(isPlace);
  const wanted = subjects.filter(({ none }) => !none).map((subject) => withLinks(subject, places));
  const isAlone = (): boolean => {
    const others = clause.claims.length > places.length || !!clause.state;
    return !others && areAlone(stage, wanted, stage.view.page);
  };
  const isMet =
    subjects.every((subject) => holdsOf(stage, subject, clause)) && (!first?.only || !!first.count || isAlone());
  const isIt = first?.pronoun === 'it' || first?.links.some(({ phrases }) => phrases[0]?.pronoun === 'it');
  if (!isIt) stage.antecedent = first?.pronoun ? [bare({ words: ['page'] })] : subjects;
  else stage.antecedent ??= stage.opened ? undefined : [antecedentOf(stage) ?? bare({ words: ['page'] })];
  return isMet;
}
