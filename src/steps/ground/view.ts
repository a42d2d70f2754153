// The page at one moment, frames included, as something that can be asked many questions without the browser.
import type { Chain } from '../../locator/chain.ts';
import type { Survey } from '../../page/survey.ts';
import { ancestorsOf, hasSize, isWithin, marksOf, Scene, type Thing } from '../find/scene.ts';
import { namesTheApp, wordsIn } from '../find/vocabulary.ts';
import { isSameText, says } from '../find/wording.ts';

/** The things in which to look. */
export type Region = Thing[];

type Test = (text: string, thing: Thing) => boolean;

export interface Frame {
  chain: Chain;
  /** The index of its first thing. */
  start: number;
}

export const isIn = (thing: Thing, region: Region): boolean => region.some((root) => isWithin(thing, root));

/** What two regions have in common. */
export const overlap = (one: Region, other: Region): Region => [
  ...new Set([...one.filter((thing) => isIn(thing, other)), ...other.filter((thing) => isIn(thing, one))]),
];

export const selfAndAncestors = (thing: Thing): Thing[] => [thing, ...ancestorsOf(thing)];

/** Its first words of its own, without those of its children. */
export const ownTextOf = ({ flow, text, children }: Thing): string =>
  children.some(({ gap, text: inner }) => inner && gap === '\n')
    ? String(flow.find((piece) => typeof piece === 'string' && piece.trim()) ?? text).trim()
    : text;

export class View {
  readonly scene: Scene;
  readonly url: string;
  readonly title: string;
  readonly frames: Frame[];
  /** The page has more elements than were surveyed, so nothing can be said to be absent. */
  readonly isCut: boolean;
  readonly #survey: Survey;
  readonly #scenes = new Map<string, Scene>();
  readonly #texts = new Map<Thing, string>();
  readonly #words = new Map<Thing, string[]>();

  constructor(survey: Survey, url: string, title: string, frames: Frame[] = []) {
    [this.#survey, this.scene] = [survey, new Scene(survey)];
    [this.url, this.title, this.frames, this.isCut] = [url, title, frames, survey.isCut];
  }

  get page(): Region {
    return this.scene.roots;
  }

  /** The scene of a region alone. Its things are copies, with the same indices. */
  sceneOf(region: Region): Scene {
    if (region[0] === this.page[0]) return this.scene;
    const scope = region.map(({ index }) => index);
    if (!this.#scenes.has(scope.join())) this.#scenes.set(scope.join(), new Scene(this.#survey, scope));
    return this.#scenes.get(scope.join())!;
  }

  /** All that it shows, in lines. */
  textOf(thing: Thing): string {
    let text = this.#texts.get(thing);
    if (text === undefined) {
      const pieces = thing.flow.map((piece) => {
        const child = typeof piece === 'number' ? this.scene.all[piece] : undefined;
        return child ? child.gap + this.textOf(child) + child.gap : piece;
      });
      text = pieces.join('').replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '));
      this.#texts.set(thing, text);
    }
    return text;
  }

  wordsOf(thing: Thing): string[] {
    if (!this.#words.has(thing)) this.#words.set(thing, [...new Set(wordsIn(this.textOf(thing)))]);
    return this.#words.get(thing)!;
  }

  thingsIn(region: Region): Thing[] {
    const things = new Set(region);
    for (const thing of things) for (const child of thing.children) things.add(child);
    return [...things].sort((a, b) => a.index - b.index);
  }

  /** The smallest things in the region whose text passes the test. */
  smallest(region: Region, passes: Test, mayHold: Test = passes): Thing[] {
    const search = (thing: Thing): Thing[] => {
      if (!mayHold(this.textOf(thing), thing)) return [];
      const inner = thing.children.flatMap(search);
      return inner.length || !passes(this.textOf(thing), thing) ? inner : [thing];
    };
    return [...new Set(region.flatMap(search))].filter(isDrawn);
  }

  /** Where the words stand as text, as a field's value, or as the name of a control or a picture. */
  saying(phrase: string, region: Region = this.page): Thing[] {
    const isNamed = ({ value, name, text, attributes: { placeholder, title }, use }: Thing): boolean =>
      [value, !text && name, !value && placeholder, use && title].some((each) => each && says(each, phrase));
    const named = this.thingsIn(region).filter((thing) => isNamed(thing) && isDrawn(thing));
    // An element may say it though its text runs into its neighbour's.
    const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');
    const texts = this.smallest(
      region,
      (text) => says(text, phrase),
      (text) => letters(text).includes(letters(phrase)),
    );
    return [...new Set([...texts, ...named])];
  }

  /** It shows these words, and nothing else but ornament. */
  isExactly(thing: Thing, phrase: string): boolean {
    const plain = (text: string): string => text.replace(/^[\s"'“(]+|[\s"'”,.:*)]+$/g, '');
    const texts = [...this.textOf(thing).split('\n'), thing.value, thing.name, thing.attributes.title];
    return texts.some((text) => text && isSameText(plain(text), plain(phrase)));
  }

  /** Whether the words may be the writer's name for the app. */
  goesBy(phrase: string): boolean {
    const texts = this.scene.all.flatMap((thing) => [thing.ownsText ? thing.text : '', ...marksOf(thing)]);
    return namesTheApp(phrase, `${this.title} ${new URL(this.url).pathname}`, texts.join(' '));
  }

  shown(phrase: string): 'whole' | 'part' | undefined {
    const things = this.saying(phrase);
    if (!things.length) return undefined;
    return things.some((thing) => this.isExactly(thing, phrase)) ? 'whole' : 'part';
  }
}

/** An option has no box of its own, nor has an element that only groups others. */
export const isDrawn = (thing: Thing): boolean =>
  hasSize(thing) || (thing.tag === 'option' && hasSize(thing.up!)) || thing.children.some(isDrawn);
