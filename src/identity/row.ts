// Which row or card an element is in, where a page has one such element for each.
import type { PageElement } from '../observed/snapshot.ts';
import { groupBy } from '../runtime/group-by.ts';
import type { Seen } from './view.ts';
import { HOME } from './weights.ts';
import { closestWording, coverage, WordBag } from './words.ts';

export const isRow = ({ tag, role }: PageElement): boolean =>
  /^(tr|li|article)$/.test(tag) || /^(row|listitem|article)$/.test(role ?? '');

export const rowOf = ({ view, index }: Seen): number | undefined =>
  view.ancestors(index).find((one) => isRow(view.at(one)));

/** The largest container that holds this element and none of its twins: its row or card, whatever the markup. */
function unitAmong({ view, index }: Seen, twins: number[]): number | undefined {
  const shared = new Set(twins.flatMap((twin) => (twin === index ? [] : view.ancestors(twin))));
  return shared.size ? view.ancestors(index).findLast((one) => !shared.has(one)) : undefined;
}

/** What a container says besides the element itself. */
export function wordsBeside({ view, index }: Seen, unit: number | undefined): string[] {
  const own = view.read(view.at(index).text);
  return unit === undefined ? [] : view.read(view.at(unit).text).filter((word) => !own.includes(word));
}

/** The look-alikes that said the same, so that only their place told them apart. */
export function twinsOf({ view, index }: Seen, lookalikes: Seen[]): Seen[] {
  const [own, element] = [view.traits(index), view.at(index)];
  return lookalikes.filter((other) => {
    const { tag, classes, icon } = view.at(other.index);
    if (icon !== element.icon) return false;
    return own.wordings.length && !view.isMasked
      ? closestWording(own.wordings, view.traits(other.index).wordings) === 'same'
      : tag === element.tag && classes?.[0] === element.classes?.[0];
  });
}

export function twinsToday({ view, index }: Seen): number[] {
  const { tag, name, text, classes, icon } = view.at(index);
  const isTwin = (other: PageElement): boolean =>
    other.tag === tag &&
    other.classes?.[0] === classes?.[0] &&
    other.icon === icon &&
    (view.isMasked || (other.name ?? other.text) === (name ?? text));
  return view.elements.flatMap((other, one) =>
    one !== index && isTwin(other) && !view.isSameControl(index, one) ? [one] : [],
  );
}

/** The words that few of the other rows have. What every row says does not tell them apart. */
const tellingAmong = (words: string[], others: string[][]): string[] =>
  words.filter((word) => others.filter((other) => other.includes(word)).length <= others.length * HOME.rowsWithWord);

export interface RowKey {
  words: string[];
  /** Those of them that told it from its twins' rows. */
  telling: string[];
  /** The row's attributes that hold one of those, as `data-invoice=INV-41`. */
  marks: string[];
}

function marksOf({ view }: Seen, unit: number | undefined, telling: string[]): string[] {
  const attributes = unit === undefined ? {} : (view.at(unit).attributes ?? {});
  const namesRow = (value: string): boolean =>
    view.read(value).some((word) => word.length > 2 && telling.includes(word));
  return Object.entries(attributes).flatMap(([name, value]) =>
    /^(id|data-.+)$/.test(name) && namesRow(value) ? [`${name}=${value}`] : [],
  );
}

export function rowKeyOf(old: Seen, twins: Seen[]): RowKey {
  const everyone = [old, ...twins].map(({ index }) => index);
  const wordsOfRow = (one: Seen): string[] => wordsBeside(one, unitAmong(one, everyone));
  const words = wordsOfRow(old);
  const telling = tellingAmong(words, twins.map(wordsOfRow));
  const marksOfRow = (one: Seen): string[] => marksOf(one, unitAmong(one, everyone), telling);
  const shared = new Set(twins.flatMap(marksOfRow));
  return { words, telling, marks: marksOfRow(old).filter((mark) => !shared.has(mark)) };
}

/** How much of the key today's row of this element says, from 0 to 1. Undefined where either is silent. */
export function shareOfRow({ telling: key }: RowKey, now: Seen): number | undefined {
  const words = key.length ? wordsBeside(now, unitAmong(now, twinsToday(now)) ?? rowOf(now)) : [];
  return words.length ? coverage(key, new WordBag([words])) : undefined;
}

/** Of an element and its twins, the only one whose row says what the old row said, and no more: "Vivaro Electric" is another van. */
export function twinInRow({ words, telling, marks }: RowKey, { view, index }: Seen): number | undefined {
  const all = telling.length ? [index, ...twinsToday({ view, index })] : [];
  const holders = groupBy(
    all.flatMap((one) => view.ancestors(one)),
    (ancestor) => ancestor,
  );
  const rows = all.map((one) => {
    const unit = view.ancestors(one).findLast((ancestor) => holders.get(ancestor)?.length === 1);
    return { one, unit, says: wordsBeside({ view, index: one }, unit) };
  });
  const covers = (some: string[], by: string[]): boolean => coverage(some, new WordBag([by])) >= HOME.sameRow;
  const [row, ...more] = rows.filter(({ says }) => covers(telling, says));
  if (!row || more.length || rows.length === 1) return undefined;
  // A row that is marked as the same record may well have gained a column.
  if (marksOf({ view, index }, row.unit, telling).some((mark) => marks.includes(mark))) return row.one;
  const others = rows.filter((other) => other !== row).map(({ says }) => says);
  return covers(tellingAmong(row.says, others), words) ? row.one : undefined;
}
