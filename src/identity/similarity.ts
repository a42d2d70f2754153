// How alike a remembered element and one of today's page are, feature by feature.
import { distance } from 'fastest-levenshtein';
import { isNamingClass } from './stability.ts';
import type { PageView, Seen } from './view.ts';
import { FEATURE_WEIGHTS, KIND, LIKENESS, SPELLING_MIN_LENGTH, WIDER_BY_WORDS } from './weights.ts';
import { coverage, isDistinctive, overlap, WordBag, wordsOf } from './words.ts';

const LANDMARK = /^(header|footer|nav|main|aside|form|dialog)$/;

export type Feature = keyof typeof FEATURE_WEIGHTS;
/** From 0 to 1. A feature that the old element did not have is absent. */
export type Likeness = Partial<Record<Feature, number>> & { score: number };

const spelling = (a: string, b: string): number => 1 - distance(a, b) / Math.max(a.length, b.length, 1);

/** "Enviar" and "enviado", in any language that inflects at a word's end. */
const sharesRoot = (a: string, b: string): boolean =>
  Math.min(a.length, b.length) >= SPELLING_MIN_LENGTH &&
  a.slice(0, SPELLING_MIN_LENGTH) === b.slice(0, SPELLING_MIN_LENGTH);

const from = (floor: number, share: number): number => floor + (1 - floor) * share;
const bothWays = (kept: number, known: number): number => LIKENESS.kept * kept + (1 - LIKENESS.kept) * known;

/** Rare words tell more. One that left the page may be a library's prefix or the very thing that is gone. */
function rarityIn(view: PageView): (word: string) => number {
  return (word) => {
    const frequency = view.frequency(word);
    return (
      (isDistinctive(word) ? 1 : LIKENESS.structuralWord) *
      (view.isLibraryPrefix(word) ? LIKENESS.libraryPrefix : 1) *
      (frequency ? 1 / (1 + Math.log(frequency) / 2) : LIKENESS.vanishedWord)
    );
  };
}

function wording(old: Seen, now: Seen): number | undefined {
  const [before, after] = [old.view.traits(old.index), now.view.traits(now.index)];
  if (!before.wordings.length) {
    // An icon that gained a label is the same if its attributes said so all along.
    if (old.view.isMasked || !after.wordings.length) return undefined;
    return from(LIKENESS.gainedLabel, Math.max(...after.wordings.map((words) => coverage(words, before.identifiers))));
  }
  const compare = (a: string[], b: string[]): number => {
    // Where the expected value was cut out, an element that shows a wrong value must not lose by it.
    if (old.view.isMasked) return coverage(a, new WordBag([b]));
    // Half the words in common is much less than half the same: "Join a meeting", "Host a meeting".
    const shared = overlap(new WordBag([a]), new WordBag([b])) ** LIKENESS.partialPower;
    // "Book service" is more like "Schedule service" than like "Service history".
    const isAligned = shared === 1 || a[0] === b[0] || a.at(-1) === b.at(-1);
    if (shared > 0) return isAligned ? shared : LIKENESS.reordered * shared;
    const inflected = a.filter((word) => b.some((other) => sharesRoot(word, other))).length / a.length;
    const respelt = a.length > 3 ? 0 : 2 * spelling(a.join(' '), b.join(' ')) - 1;
    return Math.max(LIKENESS.inflected * inflected, respelt);
  };
  const pairs = before.wordings.flatMap((a) => after.wordings.map((b) => compare(a, b)));
  if (pairs.length) return Math.max(...pairs);
  // One that lost its label says nothing else instead, and its attributes may still say the same.
  return (
    (old.view.isMasked ? 0 : LIKENESS.lostLabel) +
    LIKENESS.labelInIdentifiers * coverage(before.wordings[0]!, after.identifiers)
  );
}

function hooks(old: Seen, now: Seen): number | undefined {
  const [before, after] = [old.view.traits(old.index).hooks, now.view.traits(now.index).hooks];
  if (!before.size) return undefined;
  const wrappers = now.view
    .ancestors(now.index)
    .slice(0, 2)
    .map((index) => now.view.traits(index).hooks);
  const isInWrapper =
    now.view.traits(now.index).family === 'command' &&
    wrappers.some((outer) => [...before].some(([name, value]) => outer.get(name) === value));
  if (isInWrapper) return LIKENESS.hookOnWrapper;
  // To have lost its names is not to have another element's.
  if (!after.size) return LIKENESS.lostHooks;
  const bag = (value: string): WordBag =>
    new WordBag([wordsOf(value.replace(/^https?:\/\/(www\.)?|\.[a-z]+\.(com|org|net|io)\b/g, ''))]);
  const scores = [...before].map(([attribute, value]) => {
    const other = after.get(attribute);
    if (other === value) return 1;
    return Math.max(
      0,
      ...[...after.values()].map(
        (one) => LIKENESS.alikeHook * overlap(bag(value), bag(one), rarityIn(now.view)) ** LIKENESS.partialPower,
      ),
    );
  });
  return (Math.max(...scores) + scores.reduce((sum, score) => sum + score) / scores.length) / 2;
}

function identifiers(old: Seen, now: Seen): number | undefined {
  const [before, after] = [old.view.traits(old.index), now.view.traits(now.index)];
  if (!before.identifiers.words.size) return undefined;
  const [rarityThen, rarityNow] = [rarityIn(old.view), rarityIn(now.view)];
  const rarity = (word: string): number => rarityThen(word) * rarityNow(word);
  // Where the old one showed a value and nothing else, what another says is no name: a heading may have any word.
  const names = old.view.isMasked && !before.wordings.length ? after.identifiers : after.words;
  // One word that both pages keep for this element says more than all the classes that a new library brings.
  const rarest = Math.max(0, ...[...before.identifiers.words].filter((word) => names.has(word)).map(rarity));
  const shared = bothWays(
    coverage(before.identifiers.words, names, rarity),
    coverage(after.identifiers.words, before.words, rarity),
  );
  return Math.max(shared, (shared + rarest) / 2);
}

function kind(old: Seen, now: Seen): number {
  const [before, after] = [old.view.at(old.index), now.view.at(now.index)];
  const sameFamily = old.view.traits(old.index).family === now.view.traits(now.index).family;
  const sameType = before.attributes?.type === after.attributes?.type;
  return (
    KIND.family * Number(sameFamily) +
    KIND.role * Number(before.role === after.role) +
    KIND.tag * Number(before.tag === after.tag) +
    KIND.type * Number(sameType)
  );
}

function icon(old: Seen, now: Seen): number | undefined {
  const [before, after] = [old.view.traits(old.index).icon, now.view.traits(now.index).icon];
  if (!before.words.size) return undefined;
  return after.words.size ? from(LIKENESS.anyIcon, overlap(before, after, rarityIn(now.view))) : 0;
}

/** A select is known by what it offers. */
function options(old: Seen, now: Seen): number | undefined {
  const offers = ({ view, index }: Seen): WordBag =>
    new WordBag([view.at(index).tag === 'select' ? view.read(view.at(index).text) : []]);
  return offers(old).words.size ? overlap(offers(old), offers(now)) : undefined;
}

function near(old: Seen, now: Seen): number | undefined {
  const [before, after] = [old.view.traits(old.index).near, now.view.traits(now.index).near];
  if (!before.words.size) return undefined;
  return old.view.isMasked ? coverage(before.words, after) : overlap(before, after);
}

/** What a checked value is called. A table's header may become a card's class, and a label may move below its value. */
function caption(old: Seen, now: Seen): number | undefined {
  const [before, after] = [old.view.traits(old.index).caption, now.view.traits(now.index)];
  if (!old.view.isMasked || !before.words.size) return undefined;
  return Math.max(
    overlap(before, after.caption),
    overlap(before, after.near),
    LIKENESS.captionInIdentifiers * coverage(before.words, after.identifiers),
    LIKENESS.captionAmongOthers * coverage(before.words, after.near),
  );
}

/** A text area's text is never recorded, so only a name that it kept can show that this is the same box. */
export function isSameArea(old: Seen, now: Seen): boolean {
  const { tag, classes = [] } = old.view.at(old.index);
  return (
    tag === 'textarea' && classes.some((one) => isNamingClass(one) && now.view.at(now.index).classes?.includes(one))
  );
}

/** A checked text has become something that holds other texts too. */
export function isWider(old: Seen, now: Seen): boolean {
  const words = ({ view, index }: Seen): number => view.read(view.at(index).text).length;
  const isWrapped = !!old.view.at(old.index).ownsText && !isSameArea(old, now) && !now.view.at(now.index).ownsText;
  return old.view.isMasked && isWrapped && words(now) > words(old) + WIDER_BY_WORDS;
}

/** Remembers what `derive` makes of each element, for as long as its view lives. */
function perElement<T>(derive: (seen: Seen) => T): (seen: Seen) => T {
  const caches = new WeakMap<PageView, Map<number, T>>();
  return (seen) => {
    if (!caches.has(seen.view)) caches.set(seen.view, new Map());
    const cache = caches.get(seen.view)!;
    if (!cache.has(seen.index)) cache.set(seen.index, derive(seen));
    return cache.get(seen.index)!;
  };
}

/** The words of a container and of those around it; the further out, the lighter. */
const wordsAround = perElement(({ view, index }): { weights: Map<string, number>; bag: WordBag } => {
  const weights = new Map<string, number>();
  (index < 0 ? [] : [index, ...view.ancestors(index)]).forEach((ancestor, depth) => {
    const { role, tag, heading, name } = view.at(ancestor);
    if (tag === 'body' || tag === 'html') return;
    const { identifiers: named, hooks: hooked } = view.traits(ancestor);
    const telling = [...view.read(heading ?? name), ...[...hooked.values()].flatMap(wordsOf)];
    for (const word of [...named.words, ...wordsOf(LANDMARK.test(tag) ? tag : (role ?? '')), ...telling]) {
      const weight = (telling.includes(word) ? LIKENESS.containerName : 1) / (1 + depth / LIKENESS.containerFade);
      weights.set(word, Math.max(weights.get(word) ?? 0, weight));
    }
  });
  return { weights, bag: new WordBag([...weights.keys()].map((word) => [word])) };
});

const surroundings = ({ view, index }: Seen): ReturnType<typeof wordsAround> =>
  wordsAround({ view, index: view.at(index).parent });

function containers(old: Seen, now: Seen): number | undefined {
  const [before, after] = [surroundings(old), surroundings(now)];
  if (!before.weights.size) return undefined;
  const rarity = rarityIn(now.view);
  const weighted =
    ({ weights }: typeof before) =>
    (word: string) =>
      rarity(word) * (weights.get(word) ?? 0);
  return bothWays(
    coverage(before.weights.keys(), after.bag, weighted(before)),
    coverage(after.weights.keys(), before.bag, weighted(after)),
  );
}

function place(old: Seen, now: Seen): number | undefined {
  const [before, after] = [old.view.at(old.index).box, now.view.at(now.index).box];
  if (!before) return undefined;
  if (!after) return 0;
  const apart = Math.hypot(before[0] - after[0], before[1] - after[1]);
  const ratio = (a: number, b: number): number => Math.min(a, b) / Math.max(a, b, 1);
  // The width of a text follows its value.
  const size = old.view.isMasked
    ? ratio(before[3], after[3])
    : (ratio(before[2], after[2]) + ratio(before[3], after[3])) / 2;
  return LIKENESS.position / (1 + apart / LIKENESS.halfwayPixels) + (1 - LIKENESS.position) * size;
}

const code = (text: string): string =>
  String.fromCharCode(Array.from(text).reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) % 50_000, 7));

/** The way down from the root, one character for each tag and one for each tag at its position. */
const route = perElement(({ view, index }): string => {
  const { tag, position, parent } = view.at(index);
  return (parent < 0 ? '' : route({ view, index: parent })) + code(tag) + code(`${tag}${position}`);
});

const path = (old: Seen, now: Seen): number => spelling(route(old), route(now));

const FEATURES = { wording, hooks, identifiers, kind, icon, options, near, caption, containers, place, path };

export function likeness(old: Seen, now: Seen): Likeness {
  const result: Likeness = { score: 0 };
  let total = 0;
  for (const feature of Object.keys(FEATURES) as Feature[]) {
    const value = FEATURES[feature](old, now);
    if (value === undefined) continue;
    result[feature] = value;
    result.score += FEATURE_WEIGHTS[feature] * value;
    total += FEATURE_WEIGHTS[feature];
  }
  result.score /= total;
  const [before, after] = [old.view.at(old.index), now.view.at(now.index)];
  if (after.hidden && !before.hidden) result.score *= LIKENESS.hidden;
  if (isWider(old, now)) result.score *= LIKENESS.wider;
  if (old.view.isMasked && before.added && !after.added && now.view.arrivals.length)
    result.score *= LIKENESS.thereBefore;
  return result;
}
