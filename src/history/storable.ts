// A report is anyone's text. What PostgreSQL would refuse is mended here, so one odd title cannot lose a run.

const MAX_DEPTH = 64;
const MAX_KEY_LENGTH = 200;
const MAX_MEASURE = 1e12;

/** PostgreSQL holds neither NUL nor half a surrogate pair. */
export const storableText = (text: string): string => text.replaceAll('\0', '\ufffd').replace(/\p{Cs}/gu, '\ufffd');

/** Short enough for an index. */
export const storableKey = (text: string): string => storableText(text.slice(0, MAX_KEY_LENGTH));

/** Sums of these neither overflow nor go below zero. */
export const storableMeasure = (value: number): number => Math.min(Math.max(value, 0), MAX_MEASURE);

function mend(value: unknown, depth: number): unknown {
  if (typeof value === 'string') return storableText(value);
  if (typeof value !== 'object' || value === null) return value;
  if (depth > MAX_DEPTH) return '(nested too deeply)';
  if (Array.isArray(value)) return value.map((item) => mend(item, depth + 1));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [storableText(key), mend(item, depth + 1)]));
}

export const storableJson = (value: unknown): string => JSON.stringify(mend(value, 0));
