// Whether the page gives a value the part that a noun claims for it: its label, its neighbours, its markup or its form.
import { isField, marksOf, type Thing } from '../find/scene.ts';
import { wordsIn } from '../find/vocabulary.ts';
import { escapeRegExp, isSameText, says } from '../find/wording.ts';
import { controlOf, headingOf, isTrouble, labelsOf, likeOf, marksAround } from './layout.ts';
import { wordSet } from './lexicon.ts';
import { singular } from './phrases.ts';
import type { Referent, Stage } from './stage.ts';
import { isIn, selfAndAncestors, type Region } from './view.ts';
import { hasKin, hasWord, type Word } from './words.ts';

export const TITLES = wordSet('title name heading headline subject');
const SHAPES: Record<string, RegExp> = {
  version: /^v?\d+\.\d+/,
  price: /^[$€£¥]/,
  amount: /^[$€£¥]/,
  email: /@/,
  address: /@|^https?:/,
  url: /^https?:/,
  date: /\d{4}/,
  file: /\.\w{2,4}$/,
  size: /^\d[\d.]* ?[kmg]?i?b(?:ytes)?$/i,
};
const HUES: Record<string, [number, number]> = {
  red: [340, 20],
  orange: [15, 45],
  yellow: [40, 70],
  green: [75, 170],
  blue: [185, 255],
  purple: [255, 300],
};

export const hasHue = (thing: Thing, colour: string): boolean => {
  const [from = 0, to = 0] = HUES[colour] ?? [];
  const hues = selfAndAncestors(thing)
    .slice(0, 3)
    .flatMap((up) => up.hues);
  return hues.some((hue) => (from > to ? hue >= from || hue < to : hue >= from && hue < to));
};

export const isLabelFor = (label: string, words: string[]): boolean => {
  const own = wordsIn(label);
  const isAddress = /^to:?$/i.test(label.trim()) && /^(?:to|recipient)$/.test(words.join());
  return isAddress || (own.length <= words.length + 2 && words.length > 0 && words.every((word) => hasKin(own, word)));
};

/** The values in the region that these words label. A label with the very words beats one with a synonym. */
export function labelled({ view }: Stage, words: string[], region: Region): Thing[] {
  const values = view.thingsIn(region).flatMap((thing) => {
    const isValue = (thing.ownsText || isField(thing) || thing.role === 'cell') && !thing.text.endsWith(':');
    const label = isValue ? labelsOf(view, thing).find((each) => isLabelFor(each, words)) : undefined;
    return label === undefined ? [] : { thing, own: wordsIn(label) };
  });
  const same = values.filter(({ own }) => words.every((word) => hasWord(own, word)));
  const exact = same.filter(({ own }) => own.length === words.length);
  return ([exact, same].find(({ length }) => length) ?? values).map(({ thing }) => thing);
}

/** The words next to the value in its line: "the code is 738214". A number takes only its very neighbours. */
export function wordsBeside({ view }: Stage, anchor: Thing, { text, type }: Word): string[] {
  const holder =
    selfAndAncestors(anchor)
      .slice(0, 3)
      .find((up) => up.text !== text && !/cell/.test(up.children[0]?.role ?? '')) ?? anchor;
  const lines = view.textOf(holder).trim().split('\n');
  const line = lines.length === 2 ? lines.join(' ') : (lines.find((each) => says(each, text)) ?? '');
  const [before = '', after = ''] = line.split(new RegExp(escapeRegExp(text), 'i'));
  const reach = type === 'number' ? 2 : 3;
  const near = (part: string): string[] => wordsIn(part.replace(/\b(?:is|are|was)\b/g, ''));
  return [
    ...near(before.split(/[,;\d]/).at(-1) ?? '').slice(-reach - 1),
    ...near(after.split(/[,;.\d]/)[0] ?? '').slice(0, reach),
  ];
}

/** The lone number on an entry or a tab counts what the app calls its records. */
function isBadge(stage: Stage, anchor: Thing, noun: string): boolean {
  const { view } = stage;
  const holder = stage.recordOf(anchor) ?? controlOf(anchor);
  const isSole =
    !!holder &&
    view.thingsIn([holder]).filter(({ text, children }) => /^\d+$/.test(text) && !children.length).length === 1;
  const isOfRecords =
    /^(?:count|number|total|item|entry|record)$/.test(noun) ||
    hasWord([...stage.topic, ...stage.surroundings.memory.nouns], noun);
  return isSole && isOfRecords && hasKin(marksAround(anchor, 1), 'count');
}

/** Whether the value is the thing's "sender" or "total". Undefined where the page does not say. */
export function isCastAs(stage: Stage, anchor: Thing, value: Word, words: string[]): boolean | undefined {
  const { view } = stage;
  const noun = singular(words.at(-1) ?? '');
  const record = stage.recordOf(anchor);
  // An "invoice number" stands under "invoice".
  for (const own of [words, [noun], ...(/^(?:number|id|code)$/.test(noun) ? [words.slice(0, -1)] : [])]) {
    const rivals = labelled(stage, own, record ? [record] : view.page).filter(
      (each) => record || !stage.recordOf(each),
    );
    if (rivals.some((rival) => isIn(anchor, [rival]) || isIn(rival, [anchor]))) return true;
    // "Job data" is not the label of the job.
    const isItsLabel = (label: string): boolean => hasKin(wordsIn(label).slice(-1), own.at(-1) ?? '');
    if (rivals.some((rival) => labelsOf(view, rival).some(isItsLabel))) return false;
  }
  const labels = labelsOf(view, anchor).flatMap((label) => wordsIn(label));
  const told = [...labels, ...wordsBeside(stage, anchor, value), ...marksAround(anchor, record ? 2 : 3)];
  if (hasKin(told, noun)) return true;
  if (noun === 'title' && !record && isSameText(view.title, value.text)) return true;
  if (TITLES.has(noun)) return !!headingOf(anchor) || (!!record && record.text.startsWith(value.text)) || undefined;
  if (labels.length) return undefined;
  if (value.type === 'number' && isBadge(stage, anchor, noun)) return true;
  const shape = SHAPES[noun];
  const others = shape
    ? view.thingsIn(record ? [record] : view.page).filter(({ ownsText, text }) => ownsText && shape.test(text))
    : [];
  const isProse =
    value.text.split(' ').length > 2 &&
    !headingOf(anchor) &&
    /description|body|reason|summary|comment|message|blurb|tagline|command/.test(noun);
  return (
    (shape?.test(value.text) && others.every(({ text }) => says(text, value.text) || says(text, `v${value.text}`))) ||
    isProse ||
    undefined
  );
}

/** Whether the region says the word of the thing. "Not paid" does not say "paid", nor an Archive button "archived". */
export function states({ view }: Stage, region: Region, thing: Thing, word: string): boolean {
  const isDenied = new RegExp(String.raw`(?:\b(?:not|no|never)|n['’]t) (?:yet )?${escapeRegExp(word)}\b`, 'i');
  const isOffer = (part: Thing): boolean => {
    const control = controlOf(part);
    return word.endsWith('ed') && control?.use === 'click' && !isIn(thing, [control]) && !says(view.textOf(part), word);
  };
  return view
    .smallest(region, (_, part) => hasWord(view.wordsOf(part), word))
    .some((part) => !isOffer(part) && !isDenied.test(view.textOf(part)));
}

/** A word that describes the thing. It may be passed over only where it is the page's word for all things of the sort. */
export function isDescribedAs(stage: Stage, { thing, region }: Referent, word: string): boolean {
  const { view } = stage;
  const record = stage.recordOf(thing);
  const own = record ? [record] : region.length === 1 && region[0]!.tag !== 'body' ? region : [thing];
  if (/^(?:error|warning)$/.test(word)) return isTrouble(thing);
  if (/^(?:success|confirmation)$/.test(word) && !record) return !isTrouble(thing);
  if (word in HUES) return hasHue(thing, word);
  const parts = record ? [record, ...record.children.filter(({ use }) => use !== 'click')] : [];
  if (hasKin([...marksAround(thing, 3), ...parts.flatMap(marksOf)], word) || states(stage, own, thing, word))
    return true;
  if (record && likeOf(record).some((other) => hasWord(view.wordsOf(other), word))) return false;
  return hasWord([...stage.topic, ...marksAround(thing, 12)], word);
}
