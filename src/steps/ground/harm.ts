// A control that destroys something is operated only where the deed leaves no other reading.
import { labelOf } from '../find/controls.ts';
import { marksOf, type Thing } from '../find/scene.ts';
import { HARMS, NO_OBJECT, wordsIn } from '../find/vocabulary.ts';
import { says } from '../find/wording.ts';
import { kindOf } from '../grammar/nouns.ts';
import { contextOf, DIRECTIONS, type Aim } from './fit.ts';
import { likeOf, marksAround } from './layout.ts';
import { POINTERS } from './lexicon.ts';
import { singular } from './phrases.ts';
import type { Stage } from './stage.ts';
import { isIn } from './view.ts';
import { hasKin, hasWord } from './words.ts';

const labelWordsOf = (control: Thing): string[] => wordsIn(labelOf(control) || control.text || control.icon);

/** The word by which it destroys. "Cancel" alone only backs out. */
export function harmOf(control: Thing): string | undefined {
  const words = labelWordsOf(control);
  if (control.use !== 'click' || words.join() === 'cancel') return undefined;
  return (control.text ? words.slice(0, 1) : words).find((word) => HARMS.has(word));
}

/** "Open Dune" is no reason to click "Delete Dune". */
export function isUnaskedHarm(control: Thing, { names, words, hints, verb }: Aim): boolean {
  const harm = harmOf(control);
  const asked = [...names, ...words, ...hints, verb ?? ''].flatMap((text) => wordsIn(text));
  const isPictured =
    !control.text &&
    (asked.includes('cross') || wordsIn(control.icon).some((word) => HARMS.has(word) && hasKin(asked, word)));
  const isBackingOut = verb === 'dismiss' && harm === 'discard';
  return !!harm && !hasKin(asked, harm) && !(verb === 'empty' && harm === 'clear') && !isPictured && !isBackingOut;
}

const tellingWords = ({ words }: Aim): string[] =>
  words.filter(
    (word) => !DIRECTIONS.has(singular(word)) && !POINTERS.has(word) && !kindOf(word) && !NO_OBJECT.has(word),
  );

/** Whether the deed describes another record as well as this one, though that may lack the control. */
function hasRival({ view }: Stage, control: Thing, record: Thing, aim: Aim): boolean {
  const label = labelOf(control) || control.text;
  const names = aim.names.filter((name) => says(view.textOf(record), name) && !view.isExactly(control, name));
  const words = tellingWords(aim).filter((word) => hasWord(view.wordsOf(record), word) && !says(label, word));
  if (aim.position !== undefined || aim.it || (!names.length && !words.length && !aim.verb)) return false;
  const bears = (one: Thing, name: string): boolean => view.thingsIn([one]).some((part) => view.isExactly(part, name));
  if (names.some((name) => aim.quoted?.includes(name) && !bears(record, name))) return true;
  return likeOf(record).some(
    (other) =>
      other !== record &&
      names.every((name) => says(view.textOf(other), name) && (bears(other, name) || !bears(record, name))) &&
      words.every((word) => hasWord(view.wordsOf(other), word)),
  );
}

/** Whether the deed, which fits this control best, might still mean something else. */
export function isInDoubt(stage: Stage, control: Thing, aim: Aim): boolean {
  const harm = harmOf(control);
  if (!harm) return false;
  if (aim.isRoundabout) return true;
  const { view, topic, surroundings } = stage;
  const { record, text } = contextOf(stage, control);
  if (aim.place ? !isIn(control, aim.place) && !(record && aim.placeKind === 'list') : aim.placeKind === 'area')
    return true;
  // "Remove Ada from Apollo" leaves Apollo standing.
  const [part, whole] = aim.names;
  if (aim.parts?.includes('') && part && whole && record?.text.startsWith(whole) && !says(labelOf(control), part))
    return true;
  const own = [...labelWordsOf(control), ...marksOf(control), ...wordsIn(control.icon)];
  const words = tellingWords(aim).filter((word) => !hasKin(own, word));
  // "Delete project" does not delete the comment.
  const asked = [...aim.names, ...aim.words, aim.it ?? ''].flatMap((each) => wordsIn(each));
  const objects = wordsIn(control.text).filter((word) => word !== harm && !NO_OBJECT.has(word) && !hasKin(asked, word));
  if (objects.length && words.length && !record) return true;
  const general = [...topic, ...surroundings.memory.nouns, ...marksAround(control, 6)];
  const others = record ? likeOf(record).filter((other) => other !== record) : [];
  const isExplained = (word: string): boolean => {
    if (hasKin(general, word)) return true;
    if (aim.parts?.includes(word)) return false;
    if (hasWord(wordsIn(text), word)) return true;
    // In "the Dune novel", the noun is the writer's own.
    return !!aim.nouns?.includes(word) && !others.some((other) => hasWord(view.wordsOf(other), word));
  };
  return !words.every(isExplained) || (!!record && hasRival(stage, control, record, aim));
}
