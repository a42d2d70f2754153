import type { JSX } from 'hono/jsx/jsx-runtime';
import { describeRuns, describeSpread, metricsToShow, type Comparison, type Metric } from '../comparison.ts';
import { percent } from '../rates.ts';
import { Chart, Dots, List, renderPage, timeOf } from './layout.tsx';

function MetricChart({ metric, arms }: { metric: Metric; arms: Comparison['arms'] }): JSX.Element {
  const highest = Math.max(0, ...arms.map(({ spread }) => spread[metric.name]?.max ?? 0));
  const scale = metric.format === percent && metric.worse === 'lower' ? 1 : highest || 1;
  const rows = arms.map(({ name, runs, spread: { [metric.name]: spread } }) => {
    const dots = runs.flatMap(({ name: run, figures: { [metric.name]: value } }) => {
      const isBad = value === spread?.worst.value && spread?.min !== spread?.max;
      return value === undefined ? [] : [{ name: `${run}: ${metric.format(value)}`, share: value / scale, isBad }];
    });
    const each = describeRuns(metric, runs);
    return {
      name,
      picture: <Dots label={each} dots={dots} />,
      figure: (
        <>
          {describeSpread(metric, spread)}
          <div class="quiet">Each suite: {each}</div>
        </>
      ),
    };
  });
  return (
    <section>
      <h2>{metric.label}</h2>
      <Chart rows={rows} />
    </section>
  );
}

export function comparisonPage(comparison: Comparison): string {
  const { arms, createdAt } = comparison;
  const rows = arms.flatMap((arm) =>
    arm.runs.map(({ name, order, aborted, audit }) => [
      arm.name,
      name,
      String(order),
      audit ? <a href={`./${encodeURI(audit)}`}>Its audit</a> : `Aborted: ${aborted}`,
    ]),
  );
  return renderPage(
    'Test suites compared',
    <>
      <p class="quiet">
        {timeOf(createdAt)} · A dot is one suite, on a scale that starts at zero. Equal suites share a dot, and an arm's
        worst is red.
      </p>
      <List columns={['Arm', 'Suite', 'Order of measuring', 'Result']} rows={rows} />
      {metricsToShow(comparison).map((metric) => (
        <MetricChart metric={metric} arms={arms} />
      ))}
    </>,
  );
}
