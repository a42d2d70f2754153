import type { ListedTest, Listing } from '../hook/protocol.ts';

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

/** Whether other tests wait on this one, so that Playwright must see its failure as one. */
export function hasDependants(test: Pick<ListedTest, 'serialGroup' | 'project'>, { projects }: Listing): boolean {
  return test.serialGroup !== undefined || projects.some(({ dependencies }) => dependencies.includes(test.project));
}

/** It ran to its end and passed. */
export const ranGreen = ({ attempts }: ListedTest): boolean => attempts.at(-1)?.status === 'passed';

export const ranRed = ({ attempts }: ListedTest): boolean => /^(failed|timedOut)$/.test(attempts.at(-1)?.status ?? '');
