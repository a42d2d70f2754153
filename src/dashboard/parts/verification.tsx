import type { FC } from 'hono/jsx';
import type { Cause, RunRecord } from '../../report/heal-report.ts';
import { plural } from '../../text/markdown.ts';
import { formatDuration } from '../../ui/format.ts';
import { Card, Empty } from '../../ui/basics.tsx';

const PURPOSES: Record<RunRecord['purpose'], string> = {
  base: 'Replay on the base commit',
  probe: 'Reproduce the failure and search',
  verify: 'Run the patched test',
  'can-fail': 'Disturb the healed step: it must fail',
};

function resultOf({ purpose, tests }: RunRecord): string {
  // A test that passes during the search does so with a stand-in locator, which proves nothing yet.
  if (purpose === 'probe') return plural(tests.length, 'test');
  const passed = tests.filter((test) => test.passed).length;
  return purpose === 'can-fail'
    ? `${tests.length - passed} of ${tests.length} went red`
    : `${passed} of ${tests.length} passed`;
}

/** One run serves many locators, so only this locator's tests are counted. */
export const Verification: FC<{ cause: Pick<Cause, 'id' | 'testIds'>; runs: RunRecord[] }> = ({ cause, runs }) => {
  const testIds = new Set(cause.testIds);
  const own = runs
    .filter(({ purpose, causeIds }) => purpose === 'base' || purpose === 'probe' || causeIds.includes(cause.id))
    .map((run) => ({ ...run, tests: run.tests.filter(({ id }) => testIds.has(id)) }))
    .filter(({ tests }) => tests.length);
  return (
    <Card title="Verification runs" aside="This locator's tests">
      {!own.length && <Empty>Nothing was run for this locator.</Empty>}
      <ol class="rows">
        {own.map((run) => (
          <li class="split">
            <span class="lead">{PURPOSES[run.purpose]}</span>
            <span class="number muted">
              {resultOf(run)} · {formatDuration(run.durationMs)}
            </span>
          </li>
        ))}
      </ol>
    </Card>
  );
};
