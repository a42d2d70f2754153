import { headingOver, homeLeft, isUnder } from '../place.ts';
import { isRow, rowOf, wordsBeside } from '../row.ts';
import type { Veto } from '../rule.ts';
import type { Seen } from '../view.ts';

/** A row that became a card has one of its cells for a heading. Its section is that of the list of cards. */
function placeOf(old: Seen, now: Seen): Seen {
  const { view } = now;
  const around = view.ancestors(now.index);
  const card =
    around.find((one) => isRow(view.at(one))) ?? around.find((one) => view.at(one).heading && view.at(one).repeated);
  const title = card === undefined ? [] : view.read(view.at(card).heading);
  const cells = wordsBeside(old, rowOf(old));
  const isOwnTitle = title.length > 0 && title.every((word) => cells.includes(word));
  return isOwnTitle && title.join(' ') !== headingOver(old) ? { view, index: view.at(card!).parent } : now;
}

export const otherSection: Veto = {
  id: 'other-section',
  accuses: 'if-alone',
  check({ recalled, now, view }) {
    if (!recalled) return undefined;
    const { old, twins } = recalled;
    const place = placeOf(old, now);
    const [before, after] = [headingOver(old), headingOver(place)];
    if (before && after && !isUnder(place, before)) {
      const isStillThere = view.elements.some(
        ({ heading }, one) => heading && !view.contains(one, now.index) && view.read(heading).join(' ') === before,
      );
      if (isStillThere || twins.some((twin) => headingOver(twin) === after)) return 'it sits under another heading';
    }
    // On its own, leaving a container is only a doubt: redesigns do move things.
    const home = twins.length ? homeLeft(old, now) : undefined;
    return home && `it is outside ${home}, which held the old one`;
  },
};
