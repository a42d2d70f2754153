// A statement as clauses. Each has subjects, a polarity, and what is claimed of them. Verbs only say which kind of claim.
import { kindOf } from '../grammar/nouns.ts';
import {
  AUXILIARIES,
  COMPARISON,
  DETERMINERS,
  IDIOMS,
  JOINTS,
  LINKS,
  NEGATIONS,
  PERSONS,
  PRONOUNS,
  UNPROVABLE,
  type StateName,
  type VerbClass,
} from './lexicon.ts';
import { bare, isEmptyPhrase, nounOf, PhraseReader, type Link, type Phrase } from './phrases.ts';
import { isContent, isVerb, predicateIn, predicateOf, takesObjects, withSpeech } from './verbs.ts';
import { isValue, plainWord, wordsOf, type Lexing, type Word } from './words.ts';

export interface Clause {
  subjects: Phrase[];
  verb: VerbClass;
  not: boolean;
  /** It says that this has changed: "no longer". */
  wasSo?: boolean;
  /** Its list is "in that order". */
  isOrdered?: boolean;
  state?: StateName;
  /** The verb as it was written. */
  verbWord?: string;
  claims: Link[];
}

/** That a thing "cannot be removed" does not say whether it is there. */
const ABILITY = /\bcan ?(?:not )?(?:anymore )?be (?:removed|deleted|closed|dismissed|hidden|opened|added|created)\b/i;

interface Segment {
  joint: Word[];
  words: Word[];
}

function segmentsOf(words: Word[]): Segment[] {
  const segments: Segment[] = [{ joint: [], words: [] }];
  for (const word of words) {
    const last = segments.at(-1)!;
    const isReason = word.key === 'as' && last.joint.length > 0 && !last.words.length;
    if (!JOINTS.has(word.key) && !isReason) last.words.push(word);
    else if (last.words.length) segments.push({ joint: [word], words: [] });
    else last.joint.push(word);
  }
  return segments.filter((segment) => segment.words.length);
}

const joined = (segments: Segment[]): Word[] =>
  segments.flatMap(({ joint, words }, at) => [...(at ? joint : []), ...words]);

const isStrong = ({ joint }: Segment): boolean =>
  joint.length > 1 || !/^(?:,|and|or|nor|plus)$/.test(joint[0]?.key ?? '');

/** Names between two verbs end the first clause or start the second. */
function groupsOf(segments: Segment[]): Segment[][] {
  const groups: Segment[][] = [];
  let waiting: Segment[] = [];
  for (const segment of segments) {
    const at = predicateIn(segment.words);
    const last = groups.at(-1);
    // In "with the total updated", the participle is no verb of a clause.
    const verb = segment.words[at]?.key ?? '';
    const isAside =
      !!last &&
      LINKS.has(segment.words[0]!.key) &&
      !isValue(segment.words[at - 1]) &&
      !AUXILIARIES.has(verb) &&
      !verb.endsWith('s');
    if (at < 0 || isAside) {
      waiting.push(segment);
      continue;
    }
    const run = [...waiting, segment];
    let start = 0;
    if (last && at === 0) start = waiting.length;
    else if (last) {
      const subject = segment.words.slice(0, at);
      const lacksSubjects =
        /^(?:are|have|were|remain|appear)$/.test(segment.words[at]!.key) && subject.length === 1 && isValue(subject[0]);
      const strong = run.findLastIndex(isStrong);
      if (strong >= 0) start = strong;
      else if (takesObjects(joined(last))) start = lacksSubjects ? Math.max(0, waiting.length - 1) : waiting.length;
    }
    // A note with no verb may come first: "No errors, and Dune is listed".
    else if (waiting.length === 1 && !LINKS.has(waiting[0]!.words[0]!.key) && segment.joint.length > 1) {
      groups.push([run.shift()!]);
    }
    if (start) groups.push(...trailing(groups.pop()!, run.slice(0, start)));
    groups.push(run.slice(start));
    waiting = [];
  }
  return groups.length ? [...groups.slice(0, -1), ...trailing(groups.at(-1)!, waiting)] : [waiting];
}

/** What has no verb goes on with the clause before, or repeats it: "A is listed, but not B". */
function trailing(group: Segment[], rest: Segment[]): Segment[][] {
  const [first] = rest;
  if (!first) return [group];
  const isCompany =
    isValue(first.words[0]) && /^(?:is|are)$/.test(joined(group).at(-2)?.key ?? '') && isContent(joined(group).at(-1));
  const goesOn = (takesObjects(joined(group)) && !isCompany) || LINKS.has(first.words[0]!.key);
  const isApposition = first.joint.length === 1 && first.joint[0]!.key === ',' && !NEGATIONS.has(first.words[0]!.key);
  const isParallel =
    isValue(first.words[0]) && LINKS.get(first.words[1]?.key ?? '') === 'with' && isValue(group[0]!.words[0]);
  return (goesOn || isApposition) && !isParallel ? [[...group, ...rest]] : [group, rest];
}

function readAll(words: Word[]): Phrase[] | undefined {
  const reader = new PhraseReader(words.at(-1)?.key === ',' ? words.slice(0, -1) : words);
  const phrases = reader.list();
  return reader.isDone && !reader.isBroken ? phrases : undefined;
}

const asLinks = (kind: Link['kind'], phrases: Phrase[]): Link[] => {
  const [first] = phrases;
  if (!first || !isEmptyPhrase(first) || first.none) return [{ kind, phrases }];
  const others = phrases.slice(1);
  return [...first.links, ...others.flatMap((phrase) => asLinks('is', [phrase]))];
};

function clauseOf(words: Word[], before: Clause | undefined): Clause | undefined {
  const at = predicateIn(words);
  if (at < 0) {
    const subjects = readAll(words);
    if (!subjects || (!before && subjects.some(isEmptyPhrase))) return undefined;
    const [first] = subjects;
    // A note has no verb, and says that its things are there.
    if (!before || first!.links.length) return { subjects, verb: 'exist', not: false, claims: [] };
    if (before.not && !first!.none) return undefined;
    return { ...before, not: !!first!.none, subjects: subjects.map((subject) => ({ ...subject, none: false })) };
  }
  const start = words[at - 1]?.key === 'not' ? at - 1 : at;
  const { rest, isCopula, ...predicate } = predicateOf(words.slice(start));
  // "Below the list there is a form".
  const lead = words.slice(0, start);
  const turn = LINKS.has(lead[0]?.key ?? '')
    ? lead.findLastIndex(
        ({ key }, index) =>
          key === ',' ||
          PERSONS.has(key) ||
          PRONOUNS.has(key) ||
          (index > 1 && DETERMINERS.has(key) && !LINKS.has(lead[index - 1]!.key)),
      )
    : 0;
  const [opening, another] = (turn && readAll(turn < 0 ? lead : lead.slice(0, turn))) || [];
  const fronted = turn ? (another ? undefined : opening?.links) : [];
  const own = turn < 0 ? [plainWord('there')] : lead.slice(turn).filter(({ key }, index) => index > 0 || key !== ',');
  const subjects = own.length ? readAll(own) : (before?.subjects ?? [bare({ pronoun: 'it' })]);
  const objects = readAll(rest);
  if (!subjects || !objects || !fronted) return undefined;
  if (isCopula && !rest.length)
    return fronted.length ? undefined : before && { ...before, subjects, not: predicate.not };

  const isPerson = subjects[0]?.pronoun === 'person';
  if (isPerson && own.length > 1) return undefined;
  const isThere = isPerson && own[0]?.key === 'there';
  const hasObjects = !isEmptyPhrase(objects[0]!) || !!objects[0]!.none;
  if (
    hasObjects &&
    (isThere || (isPerson && (predicate.verb === 'have' || (!isCopula && predicate.verb === 'exist'))))
  ) {
    const things = objects.map((object) => ({ ...object, links: [...object.links, ...fronted] }));
    return { ...predicate, verb: 'exist', subjects: things, claims: [] };
  }
  const isSpeech = isPerson && isCopula && !LINKS.has(rest[0]?.key ?? '');
  if (isSpeech && fronted.length) return undefined;
  if (isSpeech) {
    const value: Word = { text: rest.map(({ text }) => text).join(' '), key: '', type: 'name', speech: rest };
    return { ...predicate, subjects: [bare({ value })], claims: [] };
  }
  // "Two books are listed, Dune and Emma".
  if (subjects[0]!.count && rest[0]?.key === ',' && objects.length > 1)
    return {
      ...predicate,
      subjects,
      claims: [...objects[0]!.links, { kind: 'namely', phrases: objects.slice(1) }, ...fronted],
    };
  const isKindOfPlace = kindOf(nounOf(subjects[0]!)) === 'page';
  const owns = predicate.verb === 'have' || (isKindOfPlace && predicate.verb === 'open');
  return { ...predicate, subjects, claims: [...asLinks(owns ? 'with' : 'is', objects), ...fronted] };
}

/** Undefined when a part of the sentence is not understood. */
export function clausesOf(masked: string, lexing: Lexing): Clause[] | undefined {
  const text = IDIOMS.reduce((result, [idiom, word]) => result.replace(idiom, word), masked).trim();
  const all = withSpeech(wordsOf(text, { ...lexing, isVerb }));
  const words = all.filter(({ key }) => key !== 'in-order');
  // Two places in a row would be read as one inside the other.
  const isEitherPlace = ({ key }: Word, at: number): boolean =>
    /^n?or$/.test(key) && LINKS.has(words[at + 1]?.key ?? '');
  if (
    !words.length ||
    COMPARISON.test(text.replace(/\b(?:says?|explains?|states?|warns?) that .*/i, '')) ||
    ABILITY.test(text) ||
    words.some(({ key }) => UNPROVABLE.has(key)) ||
    words.some(isEitherPlace)
  )
    return undefined;
  const clauses: Clause[] = [];
  for (const group of groupsOf(segmentsOf(words))) {
    const [own, last, joint] = [joined(group), clauses.at(-1), group[0]?.joint.map(({ key }) => key) ?? []];
    // Nobody can tell how far a denial reaches in "is not ticked or disabled".
    const isInReach =
      last?.not && predicateIn(own) === 0 && !AUXILIARIES.has(own[0]!.key) && !own[0]!.key.endsWith('s');
    if (!own.length || isInReach || joint.includes('or') || joint.includes('nor')) return undefined;
    // "Which" is said of the last thing named.
    const thing = last?.claims.at(-1)?.phrases.at(-1);
    const isRelative = joint.includes('which') && !!last && !!thing;
    const clause = clauseOf(own, isRelative ? { ...last, subjects: [thing] } : last);
    const isDenial = !!clause?.not || own.some(({ key }) => NEGATIONS.has(key));
    if (!clause || (!isDenial && own.some(({ key }) => key === 'or'))) return undefined;
    const isOrdered = all.some(({ key }, at) => key === 'in-order' && own.includes(all[at - 1]!));
    clauses.push({ ...clause, isOrdered, wasSo: own.some(({ wasSo }) => wasSo) });
  }
  return clauses;
}
