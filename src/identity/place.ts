// Where an element sits: its row, its dialog, its section.
import type { PageElement } from '../observed/snapshot.ts';
import type { Seen } from './view.ts';

export const isDialog = ({ tag, role, classes = [] }: PageElement): boolean =>
  /(^|-)(dialog|modal)$/.test(tag) ||
  role === 'dialog' ||
  role === 'alertdialog' ||
  classes.some((name) => /(^|[-_])(modal|dialog)$/i.test(name));

export const dialogOf = ({ view, index }: Seen): number | undefined =>
  [index, ...view.ancestors(index)].find((one) => isDialog(view.at(one)));

/** The words of the closest heading above it. */
export function headingOver({ view, index }: Seen): string | undefined {
  const own = view.at(index).text;
  const heading = view
    .ancestors(index)
    .map((one) => view.at(one).heading)
    .find((text) => text && text !== own && view.read(text).length);
  return heading && view.read(heading).join(' ');
}

/** A wrapper starts with the heading of its first section too, and that heading is not over its other sections. */
export function isUnder({ view, index }: Seen, heading: string): boolean {
  const has = (one: number): boolean => view.read(view.at(one).heading).join(' ') === heading;
  const nearest = view.ancestors(index).filter((one) => view.at(one).heading);
  const at = nearest.findIndex(has);
  const isOfSibling = (wrapper: number): boolean =>
    view.elements.some(
      ({ parent, tag, classes }, one) =>
        parent === wrapper &&
        has(one) &&
        nearest.some(
          (own) =>
            own !== one &&
            view.at(own).parent === wrapper &&
            view.at(own).tag === tag &&
            view.at(own).classes?.[0] === classes?.[0],
        ),
    );
  return at >= 0 && !isOfSibling(nearest[at]!);
}

/** The closest container with a test id or an id that today's page has too, if the element has left it. */
export function homeLeft(old: Seen, { view, index }: Seen): string | undefined {
  for (const ancestor of old.view.ancestors(old.index)) {
    for (const [attribute, value] of old.view.traits(ancestor).hooks) {
      const homes = [...view.elements.keys()].filter((one) => view.at(one).attributes?.[attribute] === value);
      if (homes.length) return homes.some((one) => view.contains(one, index)) ? undefined : `[${attribute}=${value}]`;
    }
  }
  return undefined;
}

/** The closest container with a test id or an id is the one that held the old element. */
export function keptItsBox(old: Seen, now: Seen): boolean {
  const [before, after] = [old, now].map(({ view, index }) =>
    [index, ...view.ancestors(index)].map((one) => [...view.traits(one).hooks].join()).find(Boolean),
  );
  return before !== undefined && before === after;
}
