// How well one control fits a deed. Each name must be explained by it or by its record, and its own label by the deed.
import { labelOf, pictureOf } from '../find/controls.ts';
import { isDialog, marksOf, type Thing } from '../find/scene.ts';
import { wordsIn } from '../find/vocabulary.ts';
import { isSameText, says } from '../find/wording.ts';
import { kindOf } from '../grammar/nouns.ts';
import type { Kind } from '../operation.ts';
import { isDeed } from './deeds.ts';
import { isInChrome, marksAround } from './layout.ts';
import { POINTERS, wordSet } from './lexicon.ts';
import { around, VIEWS } from './named.ts';
import { singular } from './phrases.ts';
import type { Stage } from './stage.ts';
import { isIn, selfAndAncestors, type Region } from './view.ts';
import { hasKin, hasWord } from './words.ts';

/** A control with one of these in its label does more than the step asks, or the opposite. */
const WIDER = /^(?:all|everything|every|account|forever|permanently|not|don|never|un\w{3,})$/;
const IDLE = wordSet('change selected current item now');
export const DIRECTIONS =
  wordSet(`top bottom left right upper lower corner side through over down out page screen view row entry
  card item list table grid menu navigation header footer sidebar toolbar breadcrumb dialog popup pop-up modal form panel tab
  end section name title version mode one them very clicking pressing choosing selecting using via red green blue grey gray`);
const SYNONYMS: Record<string, string[]> = {
  put: ['add'],
  make: ['create'],
  dismiss: ['close', 'cancel'],
  run: ['execute'],
  empty: ['clear'],
  finish: ['done'],
  rename: ['edit'],
  undo: ['revert'],
};

export interface Aim {
  /** The words that name the control, or the record that it is in. */
  names: string[];
  words: string[];
  /** Those that stand before "icon" or "button", and so are about the control itself. */
  own?: string[];
  /** The purpose: it only helps to choose. */
  hints: string[];
  /** The name that "it" stands for. */
  it?: string;
  /** The verb that the control must answer to. */
  verb?: string;
  position?: number;
  kind?: Kind | 'text';
  /** Where the step says that it is, if the page has such a place. */
  place?: Region;
  /** The sort of place that the step names, found or not. */
  placeKind?: 'list' | 'area';
  /** A name after "under" or "on", at the end: it says where the control is, and may be a tab to go to first. */
  tab?: string;
  /** Those of the names that were in quotes. */
  quoted?: string[];
  /** Words that stand beside a name, as its noun would. */
  nouns?: string[];
  /** Words for something that the named record has: "the cover of Dune". A name among them is empty. */
  parts?: string[];
  /** It tells its record by a word that is not read here: "below Dune", "the other one", "two books". */
  isRoundabout?: boolean;
}

const showsWords = (thing: Thing): boolean =>
  /\p{L}{2}/u.test(thing.text || (thing.tag === 'input' ? (thing.name ?? '') : ''));

/** What the control is about: its record or, outside any, the section that it lies in. */
export function contextOf(stage: Stage, thing: Thing): { text: string; record?: Thing } {
  const record = isInChrome(thing) ? undefined : stage.recordOf(thing);
  const holder = record ?? selfAndAncestors(thing).findLast(isDialog);
  return { record, text: holder ? stage.view.textOf(holder) : '' };
}

/** The control lies under that title, or in the view of the record of that name which was opened. */
function isAbout(stage: Stage, control: Thing, name: string): boolean {
  const isOver = (anchor: Thing): boolean => stage.isTitle(anchor) && isIn(control, around(stage, anchor, name).region);
  return stage.view.saying(name).some(isOver) || says(stage.opened?.thing.text ?? '', name);
}

/** A control with all that it may be called by. */
interface Candidate {
  thing: Thing;
  label: string;
  /** The words that a person reads on it, and those that only its markup has. */
  said: string[];
  coded: string[];
  context: ReturnType<typeof contextOf>;
}

/** What the words of the deed have made of a control so far. */
interface Fit {
  score: number;
  /** A word is about the control itself. */
  isOwn?: boolean;
  /** A word singles out its record. */
  isPicked?: boolean;
}

const sum = (a: Fit, b: Fit): Fit => ({
  score: a.score + b.score,
  isOwn: a.isOwn || b.isOwn,
  isPicked: a.isPicked || b.isPicked,
});

function candidateOf(stage: Stage, thing: Thing): Candidate {
  const label = labelOf(thing) || thing.text;
  const coded = [...marksOf(thing), ...wordsIn(thing.icon), ...wordsIn(thing.attributes.title)];
  if (thing.attributes['aria-haspopup'] && !showsWords(thing) && !pictureOf(thing).length) coded.push('more');
  if (thing.role === 'link' && !thing.text && /^[./#]*$/.test(thing.attributes.href ?? '-') && isInChrome(thing))
    coded.push('logo');
  const said = [...wordsIn(`${label} .`), ...wordsIn(thing.text)];
  return { thing, label, said, coded, context: contextOf(stage, thing) };
}

const isSubmit = (thing: Thing): boolean =>
  thing.role === 'button' &&
  (thing.attributes.type ?? (thing.tag === 'button' && 'submit')) === 'submit' &&
  selfAndAncestors(thing).some(({ tag }) => tag === 'form');

function fitOfVerb({ thing, said, coded }: Candidate, verb: string | undefined): Fit | undefined {
  if (!verb) return { score: 0 };
  const verbs = [verb, ...(SYNONYMS[verb] ?? [])];
  const score = Math.max(
    verbs.some((each) => hasWord(said, each)) ? 4 : 0,
    verbs.some((each) => hasWord(coded, each)) ? 3 : 0,
    verb === 'submit' && isSubmit(thing) ? 2.5 : 0,
    verbs.some((each) => hasKin([...said, ...coded], each)) ? 2 : 0,
  );
  return score ? { score, isOwn: true } : undefined;
}

function fitOfName(stage: Stage, candidate: Candidate, name: string, aim: Aim): Fit | undefined {
  const [isPronoun, isPlace] = [name === aim.it, name === aim.tab && aim.names.length > 1];
  const { thing, label, said, coded, context } = candidate;
  const words = wordsIn(name);
  const isSymbol =
    !/[\p{L}\d]{2}/u.test(name) &&
    [...words, ...(words.includes('cross') ? ['delete'] : [])].some((each) => hasKin([...said, ...coded], each));
  const isIcon = !showsWords(thing) && words.length > 0 && words.every((word) => hasWord(coded, word));
  const isPicked = says(context.text, name);
  if (isPicked && isPlace) return { score: 3, isPicked };
  if (says(label, name) || says(thing.text, name) || isSymbol || isIcon)
    return { score: stage.view.isExactly(thing, name) ? 5 : 3, isOwn: true, isPicked };
  if (isPicked) return { score: 3, isPicked };
  return !context.record && (isPronoun || isAbout(stage, thing, name)) ? { score: 0 } : undefined;
}

function fitOfWord(
  stage: Stage,
  candidate: Candidate,
  aim: Aim,
  word: string,
  { isOwn, isPicked }: Fit,
): Fit | undefined {
  const { thing, said, coded, context } = candidate;
  const { view, topic, surroundings } = stage;
  const isDirection =
    DIRECTIONS.has(singular(word)) ||
    (POINTERS.has(word) && word !== 'more') ||
    (!!kindOf(word) && word !== 'logo') ||
    word === 'back';
  if (hasWord(said, word)) return { score: isDirection ? 1 : 3, isOwn: !isDirection || said.length === 1 };
  if (!isDirection && hasKin([...said, ...(showsWords(thing) ? [] : coded)], word)) return { score: 2, isOwn: true };
  if (!isDirection && hasWord(wordsIn(context.text), word)) return { score: 2, isPicked: true };
  if (hasKin(marksAround(thing, 6), word) || hasWord([...topic, ...surroundings.memory.nouns], word))
    return { score: 0.3 };
  if (isDirection) return { score: 0 };
  // The link to Dune is not the way to "Dune's history".
  const isWhole = aim.names.some((name) => isSameText(thing.text, name)) && context.text.trim().startsWith(thing.text);
  if (isWhole && !!context.record && aim.parts?.includes(word) && !VIEWS.has(singular(word))) return undefined;
  // A code is a name, though the page may not have it, and "the newest" is not any one.
  if (
    /^\p{L}{4,}-\p{L}{4,}|^(?:new|old|lat|earli|high|low|bigg|larg|small)est$/u.test(word) &&
    !aim.own?.includes(word)
  )
    return undefined;
  // "Remove the scarf" is not about a row that has no scarf, and "the Delete button" is no other button.
  const isElsewhere = hasWord(view.wordsOf(view.page[0]!), word);
  const isAgainst = context.record
    ? isElsewhere || !isPicked || word !== aim.words.at(-1)
    : isElsewhere && !aim.verb && !isOwn;
  return isAgainst && !aim.names.length ? undefined : { score: -0.5 };
}

/** Undefined when the control does not bear out some word of the deed. */
function fitOf(stage: Stage, candidate: Candidate, aim: Aim): Fit | undefined {
  const parts = [
    () => fitOfVerb(candidate, aim.verb),
    ...aim.names.map((name) => () => fitOfName(stage, candidate, name, aim)),
    () => (aim.it ? fitOfName(stage, candidate, aim.it, aim) : { score: 0 }),
    ...aim.words.map((word) => (fit: Fit) => fitOfWord(stage, candidate, aim, word, fit)),
  ];
  let fit: Fit = { score: 0 };
  for (const part of parts) {
    const next = part(fit);
    if (!next) return undefined;
    fit = sum(fit, next);
  }
  return fit;
}

/** The deed names a record, and this control is how one opens it. */
function isWayIn({ thing, said, context }: Candidate, aim: Aim, { isOwn, isPicked }: Fit): boolean {
  if (!context.record || !isPicked || aim.verb || aim.kind === 'button' || (!isOwn && aim.names.length > 1 && aim.tab))
    return false;
  const isItsName = thing.role === 'link' && !!thing.text && context.text.trim().startsWith(thing.text);
  return (
    !!isOwn || isItsName || thing === context.record || said.some((word) => /^(?:view|open|detail|show)$/.test(word))
  );
}

/** Undefined when the deed cannot mean this control. */
export function scoreOf(stage: Stage, thing: Thing, aim: Aim): number | undefined {
  const candidate = candidateOf(stage, thing);
  const { label, said, coded, context } = candidate;
  const { names, words, hints, it, verb } = aim;
  const asked = wordsIn([...names, ...words, ...hints, it, verb, ...(SYNONYMS[verb ?? ''] ?? []), '.'].join(' '));
  const picture = pictureOf(thing);
  const isOtherPicture =
    picture.length > 0 && !picture.some((word) => hasKin([...asked, ...(names.includes('x') ? ['delete'] : [])], word));
  const isOfControl = (word: string): boolean =>
    DIRECTIONS.has(word) || POINTERS.has(word) || hasKin([...said, ...coded], word);
  if ((context.record && aim.isRoundabout) || isOtherPicture || !(aim.own ?? []).every(isOfControl)) return undefined;
  const fit = fitOf(stage, candidate, aim);
  if (!fit) return undefined;

  // What its label says and the deed does not.
  const isExplained = isWayIn(candidate, aim, fit) || (verb === 'submit' && isSubmit(thing));
  const extras = isExplained
    ? []
    : said.filter((word) => !hasKin(asked, word) && !IDLE.has(word) && !/^\d+$/.test(word));
  const isRecordsLink = thing.role !== 'button' && !verb && !!context.record;
  const mostExtras = !showsWords(thing) ? Infinity : names.some((name) => says(label, name)) ? 0 : 2;
  // "The newest email" is not "Refresh emails".
  const isOtherDeed =
    extras[0] === said[0] &&
    said.length > 1 &&
    isDeed(said[0]!) &&
    !(aim.own ?? []).length &&
    !hasKin(asked, said[0]!) &&
    !words.some((word) => hasKin(wordsIn(thing.icon), word));
  const saysMore = isOtherDeed || extras.some((word) => WIDER.test(word)) || extras.length > mostExtras;
  if ((!fit.isOwn && !isExplained) || (saysMore && !isRecordsLink)) return undefined;

  const help = hints.filter((hint) => hasKin([...said, ...coded], hint)).length + Number(aim.kind === thing.role);
  const place = aim.place ? (isIn(thing, aim.place) ? 1.5 : -1.5) : 0;
  const isAnyRecord =
    !!context.record && !fit.isPicked && aim.position === undefined && (!!verb || words.some((word) => !kindOf(word)));
  return fit.score + help + place - Math.min(2, 0.75 * extras.length) - Number(isAnyRecord);
}
