import type { Repository } from '../history/tables.ts';

export type Query = Record<string, string | number | undefined>;

/** A path within one repository's pages. */
export function pathIn({ id }: Repository, rest: string = '', query: Query = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return `/repositories/${id}${rest}${given.length ? `?${new URLSearchParams(given).toString()}` : ''}`;
}
