// Which control does a description mean? Each of its words must be borne out by the control, and one control must fit best.
import { APPEARANCE } from '../grammar/descriptions.ts';
import { isWording, type Target } from '../operation.ts';
import {
  ancestorsOf,
  captionOf,
  hasSize,
  isDialog,
  isField,
  isWithin,
  marksOf,
  type Scene,
  type Thing,
} from './scene.ts';
import type { Purpose } from './tiers.ts';
import { holds, holdsKin, kinOf, wordsIn } from './vocabulary.ts';
import { isSameText } from './wording.ts';

export interface Fit {
  thing: Thing;
  score: number;
}

/** A control with one of these in its name does more than the step asks, or the opposite. */
const WIDER = /^(?:all|everything|every|account|forever|permanently|not|don|never|un\w{3,})$/;
/** "Save changes" says no more than "Save". */
const IDLE = /^(?:change|selected|current)$/;
const PROSE = /^(?:body|text|content|editor|description|comment|note|message|document|json|code)$/;
const REFUSAL = /^(?:cancel|no|close|cross|keep|back|dismiss|discard)$/;
const LOOKS = new RegExp(`^(?:${APPEARANCE})$`);

const showsWords = (thing: Thing): boolean =>
  thing.use === 'click' && /\p{L}{2}/u.test(thing.text || (thing.tag === 'input' ? (thing.name ?? '') : ''));

/** What it is called where a person can read it: on it, before it, or in its tooltip. */
export function labelOf(thing: Thing): string {
  const { title, placeholder, alt } = thing.attributes;
  const caption = thing.use === 'click' ? '' : captionOf(thing);
  return (
    [thing.name, thing.use === 'click' && thing.text, caption, placeholder, title, alt, thing.tooltip].find(
      (text) => wordsIn(text || '').length,
    ) || ''
  );
}

function candidates(scene: Scene, { kind }: Target, purpose: Purpose): Thing[] {
  const wanted = (thing: Thing): boolean => {
    if (purpose === 'tick' || kind === 'checkbox' || kind === 'radio') return thing.use === 'tick';
    if (kind === 'dropdown') return thing.use === 'choice' || thing.use === 'click';
    if (purpose === 'enter' || (purpose === 'read' && !kind) || kind === 'field') return isField(thing);
    return thing.use === 'click' || (!kind && thing.use !== undefined);
  };
  return scene.things.filter((thing) => thing.use && (hasSize(thing) || thing.use === 'text') && wanted(thing));
}

function fit(thing: Thing, target: Target, words: string[], hints: string[]): number | undefined {
  const label = labelOf(thing);
  const { title, placeholder, type, href } = thing.attributes;
  const said = [label, title, placeholder, thing.use === 'click' ? '' : captionOf(thing)].flatMap((text) =>
    wordsIn(text),
  );
  const lone = thing.up?.children.length === 1 ? marksOf(thing.up) : [];
  const coded = [
    ...marksOf(thing),
    ...lone,
    ...wordsIn(thing.icon),
    ...(isField(thing) && type !== 'text' ? wordsIn(type) : []),
  ];
  const around = [...ancestorsOf(thing).slice(0, 4).flatMap(marksOf), ...wordsIn(href)];
  // A label that is quoted is what the control shows. Only an icon leaves the writer to find a word for it.
  const isLiteral = isWording(target) && /\p{L}{2}/u.test(target.name ?? '') && showsWords(thing);
  const strength = (word: string): number => {
    if (isLiteral) return said.includes(word) ? 4 : 0;
    const asSaid = holds(said, word) ? 4 : holdsKin(said, word) ? 2 : 0;
    const asCoded = holds(coded, word) ? 3 : holdsKin(coded, word) ? 1.5 : 0;
    const asProse = thing.use === 'text' && PROSE.test(word) ? 3.5 : 0;
    return Math.max(asSaid, asCoded) + Math.min(asSaid, asCoded) / 2 + asProse;
  };
  const strengths = words.map((word) => strength(word) || (!isLiteral && holds(around, word) ? 0.5 : 0));
  const isOwn = strengths.some((each) => each > 0.5) || (isField(thing) && !label);
  if (strengths.includes(0) || !isOwn) return undefined;

  const known = [...words, ...hints];
  const extras = wordsIn(label.replace(/\b(?:this|the current|the selected) \w+|[[(].*[\])]/gi, '')).filter(
    (word) => !known.includes(word) && !holdsKin(known, word) && !IDLE.test(word) && !/^\d+$/.test(word),
  );
  const isWider = thing.use === 'click' && extras.some((word) => WIDER.test(word));
  if (isWider || (isLiteral && extras.length) || (showsWords(thing) && extras.length > 3)) return undefined;
  const help = hints.map((word) =>
    holds([...said, ...coded], word) ? 2 : holdsKin([...said, ...coded], word) ? 1 : holds(around, word) ? 0.5 : 0,
  );
  const asKind = target.kind === thing.role ? 1 : 0;
  return [...strengths, ...help, asKind].reduce((sum, each) => sum + each, 0) - Math.min(3, 0.75 * extras.length);
}

/** Best first. */
export function rankControls(scene: Scene, target: Target, purpose: Purpose): Fit[] {
  const isAction = purpose !== 'see' && purpose !== 'inspect' && purpose !== 'read';
  const all = wordsIn(target.name).filter((word) => !(isAction && !isWording(target) && LOOKS.test(word)));
  // "The search text" is what the search field holds.
  const words =
    all.length > 1 && /^(?:text|term|value|word|query|bar)$/.test(all.at(-1) ?? '') ? all.slice(0, -1) : all;
  const hints = wordsIn(target.hint).filter((word) => !words.includes(word));
  const offers = ({ options }: Thing): boolean =>
    !!options?.some((option) => isSameText(option, target.alongside ?? ''));
  const fitting = candidates(scene, target, purpose);
  const isByOption = !!target.alongside && fitting.some(offers);
  const pool = fitting
    .filter((thing) => !isByOption || offers(thing))
    .filter(({ covered, box }) => !isAction || !covered || box[2] < 12);
  if (!words.length) return [];
  const fits = pool.flatMap((thing) => {
    const score = fit(thing, target, words, hints);
    return score === undefined ? [] : { thing, score };
  });
  // A wrapper with a hand for a pointer is no rival to the button in it.
  const own = fits.filter(({ thing }) => !fits.some((other) => other.thing !== thing && isWithin(other.thing, thing)));
  if (own.length || !isAction || isWording(target)) return own.sort((a, b) => b.score - a.score);

  // A question has one answer that is not a refusal, and a lone field with no name is whatever the step calls it.
  const isAnswer = words.join() === 'confirm' && scene.roots.every((root) => isDialog(root) || root.floats);
  const left = pool.filter((thing) =>
    isAnswer ? showsWords(thing) && !wordsIn(thing.text).some((word) => REFUSAL.test(word)) : purpose === 'enter',
  );
  const [sole, another] = left;
  return sole && !another && (isAnswer || !labelOf(sole) || (isByOption && !sole.name))
    ? [{ thing: sole, score: 0 }]
    : [];
}

/** What a control with no label shows, where its picture is a well-known one. */
export const pictureOf = (thing: Thing): string[] =>
  labelOf(thing) ? [] : wordsIn(thing.icon).filter((word) => kinOf(word).length > 0);

/** A button that shows a picture and has no word anywhere could be any button. */
export const hasMuteControl = (scene: Scene): boolean =>
  scene.things.some(
    (thing) => thing.role === 'button' && hasSize(thing) && !labelOf(thing) && !wordsIn(thing.icon).length,
  );
