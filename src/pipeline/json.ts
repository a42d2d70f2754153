import type { Json, JsonObject } from './public/types.ts';

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Objects merge key by key; arrays and other values replace. */
export function merge(base: JsonObject, over: JsonObject): JsonObject {
  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(over)) {
    const old = merged.get(key);
    merged.set(key, isObject(old) && isObject(value) ? merge(old, value) : value);
  }
  return Object.fromEntries(merged);
}

/** A copy with every string replaced. `keys` leads to the string. */
export function mapStrings(data: JsonObject, replace: (text: string, keys: string[]) => string): JsonObject {
  const visit = (value: Json, keys: string[]): Json => {
    if (typeof value === 'string') return replace(value, keys);
    if (Array.isArray(value)) return value.map((item, index) => visit(item, [...keys, String(index)]));
    if (!isObject(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, visit(item, [...keys, key])]));
  };
  return visit(data, []) as JsonObject;
}
