// Today's elements in the order of their likeness to a remembered one.
import { callNamed, worksOn } from '../locator/methods.ts';
import type { Fingerprint, PageElement } from '../observed/snapshot.ts';
import { rowKeyOf, twinInRow, twinsOf, twinsToday, type RowKey } from './row.ts';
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
  readonly twins: Seen[];
  readonly order: Ranked[];
  readonly #rowKey: RowKey;
  readonly #isInRow = new Map<number, boolean>();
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
    this.twins = twinsOf(this.old, this.lookalikes);
    this.#rowKey = rowKeyOf(this.old, this.twins);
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
    this.#putFirst(fittest?.index);
    // Likeness says which of a row's controls it is, and the row's words say which row.
    this.#putFirst(fittest && twinInRow(this.#rowKey, { view, index: fittest.index }));
  }

  /** Only its row told the old element from its twins, and this one alone of its own twins is in that row. */
  isInItsRow(nominee: number): boolean {
    if (!this.#isInRow.has(nominee))
      this.#isInRow.set(nominee, twinInRow(this.#rowKey, { view: this.#view, index: nominee }) === nominee);
    return this.#isInRow.get(nominee)!;
  }

  /** The best other elements, less the same control, its twins in other rows, and what the old page had as well. */
  rivalsOf(nominee: number, isList: boolean): Ranked[] {
    const view = this.#view;
    const known = [...this.lookalikes, ...(isList ? this.fellows : [])];
    const inOtherRows = new Set(this.isInItsRow(nominee) ? twinsToday({ view, index: nominee }) : []);
    return this.order.slice(0, RANKING.rivals).filter(({ index, score }) => {
      if (view.isSameControl(nominee, index) || (view.at(index).hidden && !view.at(nominee).hidden)) return false;
      if (inOtherRows.has(index) || (isList && view.areFellows(nominee, index))) return false;
      return !known.some((other) => likeness(other, { view, index }).score > score);
    });
  }

  #putFirst(index: number | undefined): void {
    const at = this.order.findIndex((one) => one.index === index);
    if (at > 0) this.order.unshift(...this.order.splice(at, 1));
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
