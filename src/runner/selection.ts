import type { ListedTest } from '../hook/protocol.ts';

/** The tests, each with those before it in its serial group, in the listing's order. */
export function withPredecessors(wanted: ListedTest[], listing: ListedTest[]): ListedTest[] {
  const ids = new Set(wanted.map(({ id }) => id));
  const groups = new Set<string>();
  return listing
    .toReversed()
    .filter(({ id, serialGroup }) => {
      if (serialGroup && ids.has(id)) groups.add(serialGroup);
      return ids.has(id) || (serialGroup !== undefined && groups.has(serialGroup));
    })
    .reverse();
}
