import { plural } from '../text/markdown.ts';

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

/** Rounding never makes "nearly all" into all, or "a few" into none. */
export function formatPercent(share: number): string {
  if (share > 0.999 && share < 1) return '>99.9%';
  return share > 0 && share < 0.001 ? '<0.1%' : `${Math.round(share * 1000) / 10}%`;
}

/** A heal can cost a fraction of a cent. */
export function formatDollars(dollars: number): string {
  if (dollars > 0 && dollars < 0.001) return '<$0.001';
  return `$${dollars.toFixed(dollars > 0 && dollars < 0.1 ? 3 : 2)}`;
}

/** Null is the cost of a model whose price is unknown. */
export const formatCost = (dollars: number | null): string => (dollars === null ? 'Unknown' : formatDollars(dollars));

export function formatDuration(ms: number): string {
  if (ms < SECOND) return `${Math.round(ms)} ms`;
  if (ms < 10 * SECOND) return `${(ms / SECOND).toFixed(1)} s`;
  const seconds = Math.round(ms / SECOND);
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

export const formatDay = (day: Date | string): string =>
  new Date(day).toLocaleDateString('en', { month: 'short', day: 'numeric', timeZone: 'UTC' });

export function formatAge(time: Date): string {
  const age = Date.now() - time.getTime();
  if (age < MINUTE) return 'just now';
  if (age < HOUR) return `${Math.floor(age / MINUTE)} min ago`;
  if (age < DAY) return `${plural(Math.floor(age / HOUR), 'hour')} ago`;
  return age < 14 * DAY ? `${plural(Math.floor(age / DAY), 'day')} ago` : time.toISOString().slice(0, 10);
}
