// How well one control fits a deed. Each name must be explained by it or by its record, and its own label by the deed.
import { labelOf, pictureOf } from '../find/controls.ts';
import { marksOf, type Thing } from '../find/scene.ts';
import { wordsIn } from '../find/vocabulary.ts';
import { says } from '../find/wording.ts';
import { kindOf } from '../grammar/nouns.ts';
import type { Kind } from '../operation.ts';
import { isDialog, isInChrome, marksAround } from './layout.ts';
import { POINTERS, wordSet } from './lexicon.ts';
import { around } from './named.ts';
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
  end section name title clicking pressing choosing selecting using via red green blue grey gray`);
const SYNONYMS: Record<string, string[]> = {
  put: ['add'],
  make: ['create'],
  dismiss: ['close', 'cancel'],
  run: ['execute'],
  empty: ['clear'],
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
  /** Those of the names that were in quotes. */
  quoted?: string[];
  /** Words that stand beside a name, as its noun would. */
  nouns?: string[];
  /** Words for something that the named record has: "the cover of Dune". */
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

export function scoreOf(stage: Stage, thing: Thing, aim: Aim): number | undefined {
  const { view } = stage;
  const label = labelOf(thing) || thing.text;
  const [said, coded] = [
    wordsIn(`${label} .`).concat(wordsIn(thing.text)),
    [...marksOf(thing), ...wordsIn(thing.icon), ...wordsIn(thing.attributes.title)],
  ];
  const context = contextOf(stage, thing);
  if (context.record && aim.isRoundabout) return undefined;
  const nearby = wordsIn(context.text);
  const { it } = aim;
  const asked = wordsIn(
    [...aim.names, ...aim.words, ...aim.hints, it, aim.verb, ...(SYNONYMS[aim.verb ?? ''] ?? []), '.'].join(' '),
  );
  const picture = pictureOf(thing);
  if (
    picture.length &&
    !picture.some((word) => hasKin([...asked, ...(aim.names.includes('x') ? ['delete'] : [])], word))
  )
    return undefined;
  if (thing.attributes['aria-haspopup'] && !showsWords(thing) && !picture.length) coded.push('more');
  if (thing.role === 'link' && !thing.text && /^[./#]*$/.test(thing.attributes.href ?? '-') && isInChrome(thing))
    coded.push('logo');
  const isOfControl = (word: string): boolean =>
    DIRECTIONS.has(word) || POINTERS.has(word) || hasKin([...said, ...coded], word);
  if (!(aim.own ?? []).every(isOfControl)) return undefined;
  let [score, isOwn, isPicked] = [0, false, false];
  if (aim.verb) {
    const verbs = [aim.verb, ...(SYNONYMS[aim.verb] ?? [])];
    const isSubmit =
      aim.verb === 'submit' &&
      thing.role === 'button' &&
      (thing.attributes.type ?? (thing.tag === 'button' && 'submit')) === 'submit' &&
      selfAndAncestors(thing).some(({ tag }) => tag === 'form');
    const strength = Math.max(
      verbs.some((verb) => hasWord(said, verb)) ? 4 : 0,
      verbs.some((verb) => hasWord(coded, verb)) ? 3 : 0,
      isSubmit ? 2.5 : 0,
      verbs.some((verb) => hasKin([...said, ...coded], verb)) ? 2 : 0,
    );
    if (!strength) return undefined;
    if (isSubmit) asked.push(...said);
    [score, isOwn] = [strength, true];
  }
  for (const name of [...aim.names, ...(it ? [it] : [])]) {
    const isSymbol =
      !/[\p{L}\d]{2}/u.test(name) &&
      wordsIn(name).some((word) =>
        [word, ...(word === 'cross' ? ['delete'] : [])].some((each) => hasKin([...said, ...coded], each)),
      );
    const isIcon =
      !showsWords(thing) && wordsIn(name).length > 0 && wordsIn(name).every((word) => hasWord(coded, word));
    const isLabel = says(label, name) || says(thing.text, name) || isSymbol || isIcon;
    if (isLabel) [score, isOwn] = [score + (view.isExactly(thing, name) ? 5 : 3), true];
    else if (says(context.text, name)) score += 3;
    else if (context.record || (name !== it && !isAbout(stage, thing, name))) return undefined;
    isPicked ||= says(context.text, name);
  }
  for (const word of aim.words) {
    const isDirection =
      DIRECTIONS.has(singular(word)) ||
      (POINTERS.has(word) && word !== 'more') ||
      (!!kindOf(word) && word !== 'logo') ||
      word === 'back';
    if (hasWord(said, word))
      [score, isOwn] = [score + (isDirection ? 1 : 3), isOwn || !isDirection || said.length === 1];
    else if (hasKin([...said, ...(showsWords(thing) ? [] : coded)], word) && !isDirection)
      [score, isOwn] = [score + 2, true];
    else if (hasWord(nearby, word) && !isDirection) [score, isPicked] = [score + 2, true];
    else if (hasKin(marksAround(thing, 6), word) || hasWord([...stage.topic, ...stage.surroundings.memory.nouns], word))
      score += 0.3;
    else if (!isDirection) {
      // "Remove the scarf" is not about a row that has no scarf, and "the Delete button" is no other button.
      const isElsewhere = hasWord(view.wordsOf(view.page[0]!), word);
      if (
        !aim.names.length &&
        (context.record ? isElsewhere || !isPicked || word !== aim.words.at(-1) : isElsewhere && !aim.verb && !isOwn)
      )
        return undefined;
      score -= 0.5;
    }
  }
  const isEntry = !!context.record && isPicked && !aim.verb && aim.kind !== 'button';
  const extras = said.filter((word) => !hasKin(asked, word) && !IDLE.has(word) && !/^\d+$/.test(word));
  const isWayIn =
    isEntry &&
    (isOwn ||
      said.some((word) => /^(?:view|open|detail|show)$/.test(word)) ||
      thing === context.record ||
      (thing.role === 'link' && context.text.trim().startsWith(thing.text) && !!thing.text));
  const isNamedLink =
    thing.role !== 'button' &&
    !aim.verb &&
    isOwn &&
    (!!context.record || (aim.words.length + aim.names.length > 0 && extras.length <= 1));
  if (!isOwn && !isWayIn) return undefined;
  if (
    !isWayIn &&
    !(isNamedLink && context.record) &&
    (extras.some((word) => WIDER.test(word)) ||
      (showsWords(thing) && extras.length > (aim.names.some((name) => says(label, name)) ? 0 : 2)))
  )
    return undefined;
  score += aim.hints.filter((hint) => hasKin([...said, ...coded], hint)).length + Number(aim.kind === thing.role);
  if (aim.place) score += isIn(thing, aim.place) ? 1.5 : -1.5;
  return (
    score -
    (isWayIn ? 0 : Math.min(2, 0.75 * extras.length)) -
    (context.record && !isPicked && aim.position === undefined && (aim.verb || aim.words.some((word) => !kindOf(word)))
      ? 1
      : 0)
  );
}
