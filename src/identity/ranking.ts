// Today's elements in the order of their likeness to a remembered one.
import { callNamed, worksOn } from '../locator/methods.ts';
import type { Fingerprint, PageElement } from '../observed/snapshot.ts';
import { likeness, type Likeness } from './similarity.ts';
import { familyOf, type PageView, type Seen } from './view.ts';
import { RANKING, WRAPPER } from './weights.ts';

export interface Ranked extends Likeness {
  index: number;
}

/** Whether Playwright's call, such as `fill`, can work on this element at all. */
export function suitsCall(element: PageElement, method: string): boolean {
  const family = familyOf(element);
  if (method === 'frame') return family === 'frame';
  switch (worksOn(method)) {
    case 'field':
      return family === 'field' || family === 'choice';
    case 'choice':
      return family === 'choice' || element.tag === 'label';
    case 'select':
      return element.tag === 'select';
    case 'file':
      return element.attributes?.type === 'file';
    default:
      return element.tag !== 'html';
  }
}

/** A click on an icon or a label is a click on its button, which has more to be known by. */
export function controlAround(view: PageView, index: number): number {
  const isControl = (one: number): boolean =>
    view.traits(one).family === 'command' && view.traits(one).wordings.length > 0;
  const around = [index, ...view.ancestors(index).slice(0, WRAPPER.depth - 1)];
  return around.find((one) => isControl(one) && view.isSameControl(one, index)) ?? index;
}

export class Ranking {
  readonly old: Seen;
  /** The other members of a remembered list. */
  readonly fellows: Seen[];
  readonly lookalikes: Seen[];
  readonly order: Ranked[];
  readonly #view: PageView;

  constructor(recall: Fingerprint, view: PageView, pool: number[], method: string) {
    const before = view.alike(recall);
    const seen = (index: number): Seen => ({
      view: before,
      index: callNamed(method)?.pointer ? controlAround(before, index) : index,
    });
    const [first, ...fellows] = recall.targets.map(seen);
    this.old = first!;
    this.fellows = fellows;
    this.lookalikes = recall.lookalikes.map(seen).filter(({ index }) => !before.isSameControl(index, first!.index));
    this.#view = view;
    this.order = pool
      .filter((index) => suitsCall(view.at(index), method))
      .map((index) => ({ index, ...likeness(this.old, { view, index }) }))
      .sort((a, b) => b.score - a.score);
    // Of a control and its wrappers, the one that is most the old element's kind stands for all.
    const [best] = this.order;
    const [fittest] = this.order
      .slice(0, RANKING.rivals)
      .filter(({ index, score }) => score > best!.score - WRAPPER.margin && view.isSameControl(best!.index, index))
      .sort((a, b) => (b.kind ?? 0) - (a.kind ?? 0));
    if (fittest) this.order.unshift(...this.order.splice(this.order.indexOf(fittest), 1));
  }

  /** The best other element that is neither the same control nor accounted for as some other old element. */
  rivalOf(nominee: number, isList: boolean): Ranked | undefined {
    const view = this.#view;
    const others = [...this.lookalikes, ...(isList ? this.fellows : [])];
    return this.order.slice(0, RANKING.rivals).find(({ index, score }) => {
      if (view.isSameControl(nominee, index) || (view.at(index).hidden && !view.at(nominee).hidden)) return false;
      const isFellow = isList && view.areFellows(nominee, index);
      return !isFellow && !others.some((other) => likeness(other, { view, index }).score > score);
    });
  }
}

const rankings = new WeakMap<number[], { key: unknown[]; ranking: Ranking }>();

/** The nominator and the judge ask the same question of one pool, and a large page takes long to rank. */
export function rank(recall: Fingerprint, view: PageView, pool: number[], method: string): Ranking {
  const [known, key] = [rankings.get(pool), [recall, view, method]];
  if (known?.key.every((part, at) => part === key[at])) return known.ranking;
  const ranking = new Ranking(recall, view, pool, method);
  rankings.set(pool, { key, ranking });
  return ranking;
}
