import { rowKeyOf, rowOf, shareOfRow, wordsBeside } from '../row.ts';
import type { Veto } from '../rule.ts';
import type { Seen } from '../view.ts';
import { HOME } from '../weights.ts';
import { coverage, WordBag } from '../words.ts';

function inAnotherRow(old: Seen, now: Seen, twins: Seen[]): boolean {
  if (twins.length) return (shareOfRow(rowKeyOf(old, twins), now) ?? 1) < HOME.rowWords;
  const [before, after] = [wordsBeside(old, rowOf(old)), wordsBeside(now, rowOf(now))];
  // What a row starts with is the row's name, and is known by its own words.
  const [row, own] = [old.view.at(rowOf(old) ?? old.index).text, old.view.at(old.index).text];
  return (
    !(own && row?.startsWith(own)) &&
    before.length > 0 &&
    after.length > 0 &&
    coverage(before, new WordBag([after])) === 0
  );
}

export const otherRow: Veto = {
  id: 'other-row',
  accuses: 'if-alone',
  check: ({ recalled, now }) =>
    !!recalled && inAnotherRow(recalled.old, now, recalled.twins) && 'it sits in another row',
};
