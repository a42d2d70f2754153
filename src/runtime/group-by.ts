/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, K>(items: T[], keyOf: (item: T, index: number) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  for (const [index, item] of items.entries()) {
    const key = keyOf(item, index);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
