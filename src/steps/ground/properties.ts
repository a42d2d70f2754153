// What can be read off one thing: its value, its state, and where it lies.
import { descendantsOf, isField, makeOf, marksOf, type Thing } from '../find/scene.ts';
import { wordsIn } from '../find/vocabulary.ts';
import { isSameText, says, withoutLabel } from '../find/wording.ts';
import { hasHue } from './casts.ts';
import { controlOf, isChosen, isInChrome, labelsOf, likeOf } from './layout.ts';
import type { StateName } from './lexicon.ts';
import { nounOf, type Phrase } from './phrases.ts';
import { isSpokenIn } from './speech.ts';
import type { Referent, Stage } from './stage.ts';
import { isIn, selfAndAncestors, type Region } from './view.ts';
import { hasWord, type Word } from './words.ts';

const EDGE = /^(?:top|bottom|upper|lower|left|right|end|corner|side)$/;
const DONE = /^(?:done|complete|completed|finished)$/;

export const isEdge = ({ value, words }: Phrase): boolean =>
  !value && words.length > 0 && words.every((word) => EDGE.test(word));

/** In a list, the top is its first record. Elsewhere it is a part of the window. */
export function isAtEdge(stage: Stage, thing: Thing, edge: Phrase, regionOf: (phrase: Phrase) => Region): boolean {
  const whole = edge.links[0]?.phrases[0];
  const isOfPage = /^(?:page|screen|window)$/.test(whole ? nounOf(whole) : '');
  const holder = whole && !isOfPage ? regionOf(whole) : undefined;
  if (holder && !isIn(thing, holder)) return false;
  const record = isOfPage ? undefined : stage.recordOf(thing);
  const like = record ? likeOf(record) : [];
  const { width, height, all } = stage.view.scene;
  const [left, top, wide, high] = holder?.[0]?.box ?? [0, 0, width, Math.max(height, all[0]!.box[3])];
  const [x, y, w, h] = thing.box;
  const isStacked = like.length === 1 || like[0]?.box[1] !== like[1]?.box[1];
  return edge.words.every((word) => {
    if (/top|upper/.test(word))
      return record && isStacked ? like[0] === record : y - top < 0.3 * Math.min(high, height);
    if (/bottom|lower|end/.test(word)) return record && isStacked ? like.at(-1) === record : y + h - top > 0.7 * high;
    if (word === 'left') return x + w / 2 - left < 0.45 * wide;
    return word !== 'right' || x + w / 2 - left > 0.5 * wide || x - left > 0.2 * wide;
  });
}

/** Each is in one place, and the first is read before the second. */
export function isBefore(firsts: Thing[], seconds: Thing[]): boolean {
  const isEarlier = ({ box: a }: Thing, { box: b }: Thing): boolean =>
    Math.abs(a[1] - b[1]) < a[3] / 2 ? a[0] < b[0] : a[1] < b[1];
  const pairs = firsts.flatMap((first) => seconds.map((second) => [first, second] as const));
  const alike = pairs.filter(([first, second]) => makeOf(first) === makeOf(second));
  const meant = alike.length ? alike : pairs;
  return meant.length > 0 && meant.every(([first, second]) => isEarlier(first, second));
}

/** What a label, a field or a short region shows, as texts that may each be its value. */
function valuesOf({ view }: Stage, { thing, region, isStandIn }: Referent): string[] {
  const field = controlOf(thing);
  if (field && isField(field)) return [field.value ?? field.text];
  // A value with a label of its own is not the one that has none.
  const texts = view
    .thingsIn(region)
    .filter(
      (part) => (part.ownsText || isField(part)) && !(isStandIn && part !== thing && labelsOf(view, part).length),
    );
  return texts.flatMap((part) => {
    const text = part.value ?? view.textOf(part).trim();
    return [
      text,
      ...[...labelsOf(view, part), ...(part === thing ? [] : [thing.text])].map((label) =>
        withoutLabel(text, label.replace(/:$/, '')),
      ),
    ];
  });
}

export function numberOf(stage: Stage, referent: Referent): number | undefined {
  const numbers = new Set(valuesOf(stage, referent).flatMap((text) => text.match(/-?\d[\d,]*(?:\.\d+)?/g) ?? []));
  return numbers.size === 1 ? Number([...numbers][0]!.replaceAll(',', '')) : undefined;
}

export function isValued(stage: Stage, referent: Referent, value: Word): boolean {
  const texts = valuesOf(stage, referent);
  if (value.speech) return texts.some((text) => isSpokenIn(value.speech!, text));
  const plain = (text: string): string => text.trim().replace(/^["'“[(]\s*|\s*["'”\])],?$|^v(?=\d)/g, '');
  const isOneNumber = value.type === 'number' && numberOf(stage, referent) !== undefined;
  return texts.some(
    (text) =>
      isSameText(plain(text), plain(value.text)) ||
      ((isOneNumber || /^\d+ \p{L}/u.test(value.text)) && says(text, value.text)),
  );
}

const ticksOf = (stage: Stage, { thing, region }: Referent): Thing[] => {
  const label = selfAndAncestors(thing).find(({ tag }) => tag === 'label');
  const own = stage.view.thingsIn([label ?? thing]).filter(({ use }) => use === 'tick');
  return own.length ? own : stage.view.thingsIn(region).filter(({ use }) => use === 'tick');
};

/** Undefined when the thing has no such state, so that neither the claim nor its denial can pass. */
export function stateOf(stage: Stage, referent: Referent, state: StateName): boolean | undefined {
  const { thing } = referent;
  const control = controlOf(thing);
  const chain = selfAndAncestors(thing);
  const [tick, another] = ticksOf(stage, referent);
  const record = stage.recordOf(thing);
  const switches = record ? stage.view.thingsIn([record]).filter(({ use }) => use === 'tick') : [];
  switch (state) {
    case 'checked':
      return another ? undefined : (tick?.states.checked ?? control?.states.checked);
    case 'enabled':
      if (switches.length && control?.use !== 'tick' && control?.role !== 'button' && !(control && isField(control)))
        return switches.length > 1 || switches[0]!.role !== 'switch' ? undefined : switches[0]!.states.checked;
      // A class may be all that disables it.
      return control?.states.enabled && control.classes.some((name) => /disabled$/i.test(name))
        ? undefined
        : control?.states.enabled;
    case 'editable':
      return control?.states.editable;
    case 'expanded':
      return chain.slice(0, 3).find(({ states }) => states.expanded !== undefined)?.states.expanded;
    case 'selected':
      return isChosen(thing) ?? (another ? undefined : tick?.states.checked);
    case 'focused':
      return control && control === stage.view.scene.focus;
    case 'struck':
      if (chain.slice(0, 4).some(({ states }) => states.struck)) return true;
      return descendantsOf(thing).some(({ states }) => states.struck) ? undefined : false;
    case 'bold':
    case 'dark': {
      // It is a matter of its letters: of nearly all of them for a theme, and of its first for a weight.
      const texts = stage.view.thingsIn([thing]).filter((part) => part.ownsText && part.states[state] !== undefined);
      if (state === 'bold') return texts[0]?.states.bold;
      const share = texts.filter(({ states }) => states.dark).length / texts.length;
      return share > 0.7 ? true : share < 0.3 ? false : undefined;
    }
    case 'empty':
      return control && isField(control) && control.value !== undefined ? !control.value : undefined;
    default:
      return undefined;
  }
}

/** "The order is pending": its record says so in a few words of its own, or its markup does. */
export function isMarkedAs(stage: Stage, referent: Referent, words: string[]): boolean {
  const { view } = stage;
  const { thing, region } = referent;
  const [word = ''] = words;
  if (words.length === 1 && hasHue(thing, word)) return true;
  if (words.length === 1 && word === 'active' && controlOf(thing) && isChosen(thing)) return true;
  if (!words.length) return true;
  const record = stage.recordOf(thing);
  if (region[0]?.tag === 'body') return false;
  // A list under a chosen tab holds what the tab says.
  const isTab = (tab: Thing): boolean =>
    isInChrome(tab) &&
    !!isChosen(tab) &&
    wordsIn(tab.text.replace(/\d/g, '')).join() === wordsIn(words.join(' ')).join();
  if (record && !isInChrome(record) && view.saying(words.join(' ')).some(isTab)) return true;
  const marks = [thing, ...(record ? [record] : [])].flatMap(marksOf);
  if (
    DONE.test(word) &&
    ((marks.some((mark) => DONE.test(mark)) && !marks.includes('not')) || stateOf(stage, referent, 'struck'))
  )
    return true;
  const isSaid = (part: Thing): boolean => {
    const text = part.value ?? part.text;
    const own = wordsIn(withoutLabel(text, (labelsOf(view, part)[0] ?? '').replace(/:$/, '')));
    const isOffer = controlOf(part)?.use === 'click' && controlOf(part) !== controlOf(thing);
    return (
      (!!part.ownsText || isField(part)) &&
      !isOffer &&
      own.length <= words.length &&
      own.join(' ') === wordsIn(words.join(' ')).join(' ')
    );
  };
  return (
    view.thingsIn(region).some(isSaid) ||
    (words.length === 1 && /ed$|^unread$/.test(word) && marks.includes(word) && hasWord(marks, word))
  );
}
