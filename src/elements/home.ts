// Vetoes on where an element sits: a twin in another row, card or dialog is another element.
import type { PageElement } from '../report/snapshot.ts';
import type { PageView, Seen } from './view.ts';
import { coverage, WordBag } from './words.ts';

export const isRow = ({ tag, role }: PageElement): boolean =>
  /^(tr|li|article)$/.test(tag) || /^(row|listitem|article)$/.test(role ?? '');

export const isDialog = ({ tag, role, classes = [] }: PageElement): boolean =>
  tag === 'dialog' ||
  role === 'dialog' ||
  role === 'alertdialog' ||
  classes.some((name) => /(^|[-_])(modal|dialog)$/i.test(name));

/** What an element's row says besides the element itself. Undefined outside a row, or in one that only wraps it. */
function rowKey({ view, index }: Seen): Set<string> | undefined {
  const own = new Set(view.read(view.at(index).text));
  const isUnit = (one: number): boolean =>
    isRow(view.at(one)) ||
    (!!view.at(one).repeated && view.at(one).text !== view.at(index).text && !/^t[dh]$/.test(view.at(one).tag));
  const ancestors = view.ancestors(index);
  const row = ancestors.find((one) => isRow(view.at(one))) ?? ancestors.find(isUnit);
  const key = row === undefined ? [] : view.read(view.at(row).text).filter((word) => !own.has(word));
  return key.length ? new Set(key) : undefined;
}

function headingOver({ view, index }: Seen): string | undefined {
  const own = view.at(index).text;
  const heading = view
    .ancestors(index)
    .map((one) => view.at(one).heading)
    .find((text) => text && text !== own && view.read(text).length);
  return heading && view.read(heading).join(' ');
}

/** The closest container with a test id or an id that today's page has too. */
function survivingHome(old: Seen, view: PageView): { mark: string; indices: number[] } | undefined {
  for (const ancestor of old.view.ancestors(old.index)) {
    for (const [attribute, value] of old.view.traits(ancestor).hooks) {
      const indices = [...view.elements.keys()].filter((one) => view.at(one).attributes?.[attribute] === value);
      if (indices.length) return { mark: `[${attribute}=${value}]`, indices };
    }
  }
  return undefined;
}

function inAnotherRow(old: Seen, now: Seen, twins: Seen[]): boolean {
  const before = rowKey(old);
  if (!before) return false;
  const after = rowKey(now);
  const twinKeys = twins.map(rowKey).filter((key) => key !== undefined);
  // What every row says (its buttons, its labels) does not tell them apart.
  const telling = [...before].filter((word) => !twinKeys.some((key) => key.has(word)));
  if (twinKeys.length && telling.length) {
    const context = now.view.ancestors(now.index).filter((one) => now.view.at(one).repeated || isRow(now.view.at(one)));
    const said = after ? [...after] : context.slice(0, 1).flatMap((one) => now.view.read(now.view.at(one).text));
    return after !== undefined && coverage(telling, new WordBag([said])) < 0.5;
  }
  const inRow = ({ view, index }: Seen): boolean => view.ancestors(index).some((one) => isRow(view.at(one)));
  return after !== undefined && inRow(old) && inRow(now) && coverage(before, new WordBag([[...after]])) === 0;
}

/** `twins` are the old look-alikes that said the same as the old element, so that only their place told them apart. */
export function movedHouse(old: Seen, now: Seen, twins: Seen[]): string | undefined {
  const dialogOf = ({ view, index }: Seen): number | undefined =>
    [index, ...view.ancestors(index)].find((one) => isDialog(view.at(one)));
  const [oldDialog, newDialog] = [dialogOf(old), dialogOf(now)];
  const hasOpenDialog = now.view.elements.some((element) => isDialog(element) && !element.hidden);
  if (oldDialog !== undefined && newDialog === undefined && (hasOpenDialog || twins.length))
    return 'it is outside the dialog that held the old one';
  if (inAnotherRow(old, now, twins)) return 'it sits in another row';

  const [before, after] = [headingOver(old), headingOver(now)];
  if (before && after && before !== after) {
    const isStillThere = now.view.elements.some(
      ({ heading }, one) =>
        heading && !now.view.contains(one, now.index) && now.view.read(heading).join(' ') === before,
    );
    const isUnderIt = now.view
      .ancestors(now.index)
      .some((one) => now.view.read(now.view.at(one).heading).join(' ') === before);
    if (!isUnderIt && (isStillThere || twins.some((twin) => headingOver(twin) === after)))
      return 'it sits under another heading';
    const shared = coverage(before.split(' '), new WordBag([after.split(' ')]));
    if (oldDialog !== undefined && newDialog !== undefined && !isUnderIt && shared === 0)
      return 'it sits in another dialog';
  }
  const outside = leftHome(old, now);
  return outside && twins.length ? outside : undefined;
}

/** On its own this is only a doubt: redesigns do move things. */
export function leftHome(old: Seen, now: Seen): string | undefined {
  const home = survivingHome(old, now.view);
  const isInside = home?.indices.some((one) => now.view.contains(one, now.index));
  return home && !isInside ? `it is outside ${home.mark}, which held the old one` : undefined;
}
