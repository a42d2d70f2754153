import type { FC } from 'hono/jsx';
import type { RunSummary } from '../../history/browse.ts';
import { MEASURES, type Metrics, type Totals } from '../../history/metrics.ts';
import { plural } from '../../text/markdown.ts';
import { formatDollars, formatDuration, formatPercent } from '../../ui/format.ts';
import { Bar, Card, Empty } from '../../ui/basics.tsx';
import { Chart } from '../parts/chart.tsx';
import { Layout, type Scope } from '../parts/layout.tsx';
import { RunTable } from '../parts/lists.tsx';
import { pathIn } from '../paths.ts';

export const RANGES = [7, 30, 90];

/** A run whose price is unknown is never counted as free. */
function costOf(dollars: number, totals?: Totals): string {
  if (!totals?.unpricedRuns) return formatDollars(dollars);
  return dollars >= 0.001 ? `≥ ${formatDollars(dollars)}` : 'Unknown';
}

function describeCost({ dollars, unpricedRuns }: Totals): string {
  if (!unpricedRuns) return `${formatDollars(dollars)} of model use in all`;
  const unknown = `${plural(unpricedRuns, 'run')} used a model whose price is unknown`;
  return dollars >= 0.001 ? `At least ${formatDollars(dollars)} of model use in all: ${unknown}` : unknown;
}

const Charts: FC<{ metrics: Metrics }> = ({ metrics }) => {
  const { healed, brokenLocators, merged, declined } = metrics.total;
  return (
    <div class="charts">
      <Chart
        title="Heal rate"
        caption={`${healed} of ${plural(brokenLocators, 'test')} with a broken locator`}
        metrics={metrics}
        measure={MEASURES.healRate}
        format={formatPercent}
        ceiling={1}
      />
      <Chart
        title="Heal PRs merged"
        caption={merged + declined ? `${merged} merged, ${declined} closed` : 'None merged or closed yet'}
        metrics={metrics}
        measure={MEASURES.mergedShare}
        format={formatPercent}
        ceiling={1}
      />
      <Chart
        title="Cost per heal"
        caption={describeCost(metrics.total)}
        metrics={metrics}
        measure={MEASURES.dollarsPerHeal}
        format={costOf}
      />
      <Chart
        title="Time per heal"
        caption="Search and proof, per healed test"
        metrics={metrics}
        measure={MEASURES.msPerHeal}
        format={formatDuration}
      />
    </div>
  );
};

const Ranking: FC<{ items: { name: unknown; file: string; count: number }[] }> = ({ items }) => (
  <ol class="rows ranking">
    {items.map(({ name, file, count }) => (
      <li>
        <span class="lead">
          {name}
          <small>{file}</small>
        </span>
        <Bar share={count / items[0]!.count} />
        <span class="number">{plural(count, 'run')}</span>
      </li>
    ))}
  </ol>
);

export const OverviewPage: FC<Scope & { metrics: Metrics; runs: RunSummary[] }> = ({ metrics, runs, ...scope }) => {
  const { repository } = scope;
  const flakiest = metrics.flakiest.map((test) => ({ ...test, name: test.title }));
  const mostBroken = metrics.mostBroken.map((cause) => ({
    ...cause,
    name: (
      <a href={pathIn(repository, '/attempts', { causeId: cause.causeId })}>
        <code>{cause.locator}</code>
      </a>
    ),
  }));
  return (
    <Layout title="Overview" tab="Overview" {...scope}>
      <header class="heading">
        <div>
          <h1>Overview</h1>
          <p class="muted">
            {plural(metrics.total.runs, 'run')} in the last {metrics.days.length} days
          </p>
        </div>
        <nav class="segments" aria-label="Range">
          {RANGES.map((days) => (
            <a href={pathIn(repository, '', { days })} aria-current={days === metrics.days.length ? 'true' : undefined}>
              {days} days
            </a>
          ))}
        </nav>
      </header>
      <Charts metrics={metrics} />
      <div class="halves">
        <Card title="Locators that break most">
          {mostBroken.length ? <Ranking items={mostBroken} /> : <Empty>No locator broke in this range.</Empty>}
        </Card>
        <Card title="Flakiest tests">
          {flakiest.length ? <Ranking items={flakiest} /> : <Empty>No test was flaky in this range.</Empty>}
        </Card>
      </div>
      <Card title="Latest runs" aside={<a href={pathIn(repository, '/runs')}>All runs</a>}>
        {runs.length ? (
          <RunTable repository={repository} runs={runs} />
        ) : (
          <Empty>
            No runs yet. Run <code>restitch heal</code>, then load this page again.
          </Empty>
        )}
      </Card>
    </Layout>
  );
};
