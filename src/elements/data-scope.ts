// A table has become cards, so `getByRole('row')` is dead. The text that chose the row still says where to look.
import { isRow } from '../identity/row.ts';
import type { PageView } from '../identity/view.ts';
import type { LocatorStep } from '../locator/step.ts';
import { keepsData, type SearchSpace } from './search-space.ts';

/** The row or card around an element: by its markup or, failing that, the nearest of several alike that has a heading. */
function unitAround(view: PageView, index: number): number | undefined {
  const around = [index, ...view.ancestors(index)];
  const isCard = (one: number): boolean => !!view.at(one).repeated && !!view.at(one).heading;
  return around.find((one) => isRow(view.at(one)) || isCard(one));
}

function unitsWithData(space: SearchSpace, step: LocatorStep): number[] {
  const { view, pool } = space;
  const holders = pool.filter((index) => !view.at(index).hidden && keepsData(space, step, index));
  const parents = new Set(holders.map((index) => view.at(index).parent));
  return holders.flatMap((index) => (parents.has(index) ? [] : (unitAround(view, index) ?? [])));
}

/** The same search, among the elements in the rows that hold the data of its outer steps, if there are such rows. */
export function withinData(space: SearchSpace): SearchSpace {
  const { steps, firstOpen, view } = space;
  const step = steps.slice(firstOpen, -1).findLast(({ tokens }) => tokens.some(({ kind }) => kind === 'data'));
  const inside = new Set(step ? view.within(unitsWithData(space, step)) : []);
  const pool = space.pool.filter((index) => inside.has(index));
  return pool.length ? { ...space, pool } : space;
}
