// One view of the page, with all that the test has established by the time a sentence is read against it.
import { isField, isMarked, type Thing } from '../find/scene.ts';
import { controlOf, isInChrome, isTitle, placeOf, recordOf, topicOf } from './layout.ts';
import type { Memory } from './memory.ts';
import type { Link, Phrase } from './phrases.ts';
import { isDrawn, isIn, type Region, type View } from './view.ts';
import type { IsName, Shown } from './words.ts';

/** What a phrase stands for. */
export interface Referent {
  thing: Thing;
  /** What it "shows" or "has". */
  region: Region;
  /** The markup leaves no doubt about where the region ends, so a denial may rest on it. */
  isFirm?: boolean;
  /** The phrase has a noun that the page does not bear out. It can be a subject, and proves nothing by itself. */
  isLoose?: boolean;
  /** It stands in for a part of itself that the page does not label: the mug, for "the mug's price". */
  isStandIn?: boolean;
  /** Nothing but its being new says that it is the place that is meant, so no denial may rest on it. */
  isGuess?: boolean;
  /** For what is no element: the address, or the browser's own box. */
  text?: string;
}

export interface Surroundings {
  memory: Memory;
  /** What the person typed. In a field it shows nothing about the app. */
  typed: ReadonlySet<string>;
  /** What the browser's own boxes said in this step. */
  prompts: string[];
  /** Claims hold phrases and phrases hold claims ("the row with no owner"), so the one reaches the other through here. */
  relates: (stage: Stage, referent: Referent, link: Link) => boolean;
  isAbsent: (stage: Stage, phrase: Phrase, holder: Referent) => boolean;
}

function without(region: Region, parts: Thing[]): Region {
  return region.flatMap((thing) => {
    if (parts.includes(thing)) return [];
    return parts.some((part) => isIn(part, [thing])) ? without(thing.children, parts) : [thing];
  });
}

export class Stage {
  readonly view: View;
  readonly surroundings: Surroundings;
  /** What "it" stands for. */
  antecedent: Phrase[] | undefined;
  /** The first phrase that the page did not bear out. */
  unmet: Phrase | undefined;
  /** Where records were in any view. A list of one is still a list. */
  readonly #known: Set<string>;
  readonly #records = new Map<Thing, Thing | undefined>();
  #topic: string[] | undefined;
  #earlier: Stage[] | undefined;

  constructor(view: View, surroundings: Surroundings) {
    [this.view, this.surroundings] = [view, surroundings];
    const groups = surroundings.memory.views.flatMap(({ scene }) => scene.groups);
    const lists = groups.filter(
      ({ members: [first], isEvident }) => first?.classes.length && (isEvident || isMarked(first, /^card$/)),
    );
    this.#known = new Set(lists.map(({ members }) => placeOf(members[0]!)));
  }

  /** The page before each action, latest first. */
  get earlier(): Stage[] {
    this.#earlier ??= this.surroundings.memory.views.map((view) => new Stage(view, this.surroundings));
    for (const stage of this.#earlier) stage.antecedent = this.antecedent;
    return this.#earlier;
  }

  get topic(): string[] {
    return (this.#topic ??= topicOf(this.view, this.#known));
  }

  get whole(): Referent {
    return { thing: this.view.page[0]!, region: this.view.page };
  }

  readonly shown: Shown = (phrase) => {
    const ways = [this.view, ...this.surroundings.memory.views].map((view) => view.shown(phrase));
    return ways.includes('whole') ? 'whole' : ways.find(Boolean);
  };

  readonly isName: IsName = (word) =>
    [this.view, ...this.surroundings.memory.views].some(({ scene }) =>
      scene.things.some(
        (thing) => thing.text === word && (thing.role === 'heading' || controlOf(thing)?.use === 'click'),
      ),
    );

  recordOf(thing: Thing): Thing | undefined {
    if (!this.#records.has(thing)) this.#records.set(thing, recordOf(this.view, thing, this.#known));
    return this.#records.get(thing);
  }

  relates(referent: Referent, link: Link): boolean {
    return this.surroundings.relates(this, referent, link);
  }

  /** It is about no record: the entries of a menu or a toolbar are none. */
  isFree(thing: Thing): boolean {
    return isInChrome(thing) || !this.recordOf(thing);
  }

  lacks(holder: Referent, phrase: Phrase): boolean {
    return this.surroundings.isAbsent(this, phrase, holder);
  }

  isTitle(thing: Thing): boolean {
    return isTitle(this.view, thing, this.#known);
  }

  isTyped(thing: Thing): boolean {
    return isField(thing) && this.surroundings.typed.has(thing.value ?? '');
  }

  /** An entry of a list, or a control, only leads to what it names. */
  isWayTo(thing: Thing): boolean {
    if (this.isTitle(thing)) return false;
    const record = this.recordOf(thing);
    const isEntry =
      !!record && record.role !== 'article' && this.view.thingsIn([record]).some(({ use }) => use === 'click');
    return isEntry || controlOf(thing)?.use === 'click' || isInChrome(thing) || this.isTyped(thing);
  }

  /** The view of the record that bears this name, without the list that leads to it. */
  openRegion(name: string): Region | undefined {
    const mentions = this.view.saying(name);
    const own = mentions.find((thing) => this.isTitle(thing)) ?? mentions.find((thing) => !this.isWayTo(thing));
    if (!own) return undefined;
    const article = this.recordOf(own);
    if (article?.role === 'article') return [article];
    const lists = mentions.flatMap(
      (thing) => (this.isWayTo(thing) && !isInChrome(thing) && this.recordOf(thing)?.up) || [],
    );
    return without(
      this.view.page,
      lists.filter((list) => !isIn(own, [list])),
    );
  }

  /** The record that the last action named, for "the price" where each record has one. */
  get focus(): Thing | undefined {
    const records = this.surroundings.memory.latest
      .flatMap((name) =>
        this.view.saying(name).filter((thing) => this.view.isExactly(thing, name) && !isInChrome(thing)),
      )
      .flatMap((thing) => this.recordOf(thing) ?? []);
    return new Set(records).size === 1 ? records[0] : undefined;
  }

  /** What the last action that changed the page has brought up, outside the lists that were there. */
  get fresh(): Region {
    const keyOf = (thing: Thing): string => `${placeOf(thing)} ${thing.text} ${thing.value ?? ''}`;
    const isLeaf = (thing: Thing): boolean => (!!thing.ownsText || isField(thing)) && isDrawn(thing);
    const leaves = this.view.scene.things.filter(isLeaf);
    for (const { view } of this.earlier.slice(0, 3)) {
      const old = new Set(view.scene.things.filter(isLeaf).map(keyOf));
      const news = new Set(leaves.filter((leaf) => !old.has(keyOf(leaf)) && !this.isTyped(leaf)));
      const isMostlyNew = (up: Thing): boolean => {
        const own = this.view.thingsIn([up]).filter(isLeaf);
        return up.parent >= 0 && own.filter((leaf) => news.has(leaf)).length > 0.6 * own.length;
      };
      const search = (thing: Thing): Region =>
        news.has(thing) || isMostlyNew(thing) ? [thing] : thing.children.flatMap(search);
      if (news.size) return this.view.page.flatMap(search);
    }
    return [];
  }

  /** What the test has opened last and is on show: "the email", after a click on its subject. */
  get opened(): Referent | undefined {
    const wasEntry = (name: string): boolean =>
      this.earlier.some((stage) =>
        stage.view
          .saying(name)
          .some((thing) => !!stage.recordOf(thing) && !isInChrome(thing) && controlOf(thing)?.role !== 'button'),
      );
    for (const name of this.surroundings.memory.names.slice(0, 6)) {
      const region = wasEntry(name) || this.surroundings.typed.has(name) ? this.openRegion(name) : undefined;
      const [thing] = region ? this.view.saying(name, region) : [];
      if (region && thing) return { thing, region };
    }
    return undefined;
  }
}
