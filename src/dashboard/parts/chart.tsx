import type { FC } from 'hono/jsx';
import type { Metrics, Totals } from '../../history/metrics.ts';
import { formatDay } from '../../ui/format.ts';

const HEIGHT = 100;
/** A day that measured zero still shows, unlike a day with nothing to measure. */
const SHORTEST_BAR = 2;

interface ChartProps {
  title: string;
  caption: string;
  metrics: Metrics;
  measure: (totals: Totals) => number | undefined;
  /** `totals` are those that the value was measured on. The top of the scale has none. */
  format: (value: number, totals?: Totals) => string;
  /** The top of the scale; otherwise the highest day. */
  ceiling?: number;
}

/** The figure for the whole range, over one bar a day. */
export const Chart: FC<ChartProps> = ({ title, caption, metrics: { days, total }, measure, format, ceiling }) => {
  const bars = days.flatMap((totals, index) => {
    const value = measure(totals);
    return value === undefined ? [] : [{ index, value, label: `${formatDay(totals.day)}: ${format(value, totals)}` }];
  });
  const top = ceiling ?? Math.max(0, ...bars.map(({ value }) => value));
  const overall = measure(total);
  const description = `${title} by day. ${bars.map(({ label }) => label).join('; ') || 'No data.'}`;
  return (
    <section class="card chart">
      <h2>{title}</h2>
      <p class="figure">{overall === undefined ? '–' : format(overall, total)}</p>
      <p class="muted">{caption}</p>
      <span class="axis top" aria-hidden="true">
        {bars.length && top ? format(top) : '\u00a0'}
      </span>
      <svg viewBox={`0 0 ${days.length} ${HEIGHT}`} preserveAspectRatio="none" role="img" aria-label={description}>
        {bars.map(({ index, value, label }) => {
          const height = Math.max(SHORTEST_BAR, top ? (value / top) * HEIGHT : 0);
          return (
            <rect x={index + 0.14} width="0.72" y={(HEIGHT - height).toFixed(1)} height={height.toFixed(1)}>
              <title>{label}</title>
            </rect>
          );
        })}
      </svg>
      <span class="axis" aria-hidden="true">
        <span>{formatDay(days[0]!.day)}</span>
        <span>{formatDay(days.at(-1)!.day)}</span>
      </span>
    </section>
  );
};
