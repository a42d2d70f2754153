import type { Rate } from './report.ts';

const Z = 1.96;

/** With Wilson's interval, which stays honest at 0 of 10. */
export function rateOf(count: number, of: number): Rate {
  if (!of) return { count, of, rate: null, low: 0, high: 1 };
  const centre = (count + (Z * Z) / 2) / (of + Z * Z);
  const half = (Z / (of + Z * Z)) * Math.sqrt((count * (of - count)) / of + (Z * Z) / 4);
  return { count, of, rate: count / of, low: count ? centre - half : 0, high: count < of ? centre + half : 1 };
}

export const percent = (share: number): string => `${Number((share * 100).toFixed(1))}%`;

export const intervalOf = ({ low, high }: Rate): string => `95% interval ${percent(low)} to ${percent(high)}`;

export const describeRate = ({ rate, count, of }: Rate): string =>
  rate === null ? 'nothing to count' : `${percent(rate)} (${count} of ${of})`;
