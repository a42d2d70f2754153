// A value that an assertion did not find. It is explained, and never edited.
import { z } from 'zod';
import { groupBy } from '../runtime/group-by.ts';

export const valueChangeSchema = z.object({
  /** The same for the tests that share one change. */
  id: z.string(),
  /** As the matcher printed them, cut down to where they differ. */
  expected: z.string().optional(),
  received: z.string().optional(),
  /** For long values: lines that start with `-` (expected), `+` (received) or a space. */
  diff: z.string().optional(),
  /**
   * `diff`: the app's diff changed this very text. `trouble`: a request failed or the page threw. `unexplained`: the
   * diff does not do it. `unknown`: there was no diff to read.
   */
  origin: z.enum(['diff', 'trouble', 'unexplained', 'unknown']).catch('unknown'),
  /** The app's line. `commit` is absent while the change is not committed. */
  source: z.object({ file: z.string(), line: z.int(), commit: z.string().optional() }).optional(),
});

export type ValueChange = z.infer<typeof valueChangeSchema>;

/** The items in their order, with those that share a change gathered at the first of them. */
export function groupByChange<T>(
  items: T[],
  changeOf: (item: T) => Pick<ValueChange, 'id'> | undefined,
): [T, ...T[]][] {
  return [...groupBy(items, (item, index) => changeOf(item)?.id ?? index).values()];
}

/** Whether the app's author probably meant it, so that "possible app bug" would accuse them. */
export const isMeant = ({ change }: { change?: ValueChange }): boolean => change?.origin === 'diff';
