import type { PageElement } from '../../observed/snapshot.ts';
import type { Veto } from '../rule.ts';
import type { Seen } from '../view.ts';
import { HOME } from '../weights.ts';
import { coverage, WordBag } from '../words.ts';

const isRow = ({ tag, role }: PageElement): boolean =>
  /^(tr|li|article)$/.test(tag) || /^(row|listitem|article)$/.test(role ?? '');

const rowOf = ({ view, index }: Seen): number | undefined => view.ancestors(index).find((one) => isRow(view.at(one)));

/** The largest container that holds this element and none of its twins: its row or card, whatever the markup. */
function unitAmong({ view, index }: Seen, twins: number[]): number | undefined {
  return twins.length
    ? view.ancestors(index).findLast((one) => !twins.some((twin) => view.contains(one, twin)))
    : undefined;
}

/** What a container says besides the element itself. */
function keyOf({ view, index }: Seen, unit: number | undefined): string[] {
  const own = view.read(view.at(index).text);
  return unit === undefined ? [] : view.read(view.at(unit).text).filter((word) => !own.includes(word));
}

function twinsToday({ view, index }: Seen): number[] {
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

function inAnotherRow(old: Seen, now: Seen, twins: Seen[]): boolean {
  if (!twins.length) {
    const [before, after] = [keyOf(old, rowOf(old)), keyOf(now, rowOf(now))];
    // What a row starts with is the row's name, and is known by its own words.
    const [row, own] = [old.view.at(rowOf(old) ?? old.index).text, old.view.at(old.index).text];
    return (
      !(own && row?.startsWith(own)) &&
      before.length > 0 &&
      after.length > 0 &&
      coverage(before, new WordBag([after])) === 0
    );
  }
  const everyone = [old, ...twins].map(({ index }) => index);
  const keyAmong = (one: Seen): string[] =>
    keyOf(
      one,
      unitAmong(
        one,
        everyone.filter((index) => index !== one.index),
      ),
    );
  // What every row says (its buttons, its labels) does not tell them apart.
  const others = twins.map(keyAmong);
  const telling = keyAmong(old).filter(
    (word) => others.filter((key) => key.includes(word)).length <= others.length * HOME.rowsWithWord,
  );
  const after = keyOf(now, unitAmong(now, twinsToday(now)) ?? rowOf(now));
  return telling.length > 0 && after.length > 0 && coverage(telling, new WordBag([after])) < HOME.rowWords;
}

export const otherRow: Veto = {
  id: 'other-row',
  accuses: 'always',
  check: ({ recalled, now }) =>
    !!recalled && inAnotherRow(recalled.old, now, recalled.twins) && 'it sits in another row',
};
