import type { FC } from 'hono/jsx';
import { MAX_ROWS_SHOWN, type AttemptSummary, type RunDetail } from '../../history/browse.ts';
import type { Repository, Row } from '../../history/tables.ts';
import type { TestRecord } from '../../report/heal-report.ts';
import { describeMissingShards } from '../../report/merge.ts';
import { groupByChange } from '../../report/value-change.ts';
import { formatCost, formatDuration } from '../../ui/format.ts';
import { AddedSteps } from '../../ui/added-steps.tsx';
import { Age, Badge, Card, Diff, Empty, Facts, nameOf } from '../../ui/basics.tsx';
import { Failure, RunNotices, TestName, TestNextStep } from '../../ui/tests.tsx';
import { Layout, type Scope } from '../parts/layout.tsx';
import { RunBadges } from '../parts/lists.tsx';
import { Patches } from '../parts/patches.tsx';
import { pathIn } from '../paths.ts';

const cutNotice = (rows: unknown[]): string => (rows.length === MAX_ROWS_SHOWN ? `The first ${MAX_ROWS_SHOWN}` : '');

type CauseProps = { repository: Repository; cause: Row<'causes'>; attempts: AttemptSummary[] };

const CauseRow: FC<CauseProps> = ({ repository, cause: { record, diff }, attempts }) => (
  <li id={`cause-${record.id}`}>
    <div class="split">
      <span class="lead">
        <code>{record.was}</code>
        <small>
          {record.file}:{record.line} · id {record.id}
        </small>
      </span>
      <Badge of={record.confidence} />
    </div>
    <AddedSteps steps={record.steps} />
    <p>{record.reason}</p>
    {diff && <Diff text={diff} />}
    <p class="actions">
      {attempts.map(({ id, healer, outcome }) => (
        <a class="button quiet" href={pathIn(repository, `/attempts/${id}`)}>
          Replay: {nameOf(healer)}, {nameOf(outcome).toLowerCase()}
        </a>
      ))}
    </p>
  </li>
);

/** `others` share the change of a value with `test`. */
type TestProps = { test: TestRecord; others: TestRecord[]; locators: Map<string, string>; directory: string };

const TestRow: FC<TestProps> = ({ test, others, locators, directory }) => (
  <li>
    <TestName test={test} />
    <p>{test.evidence}</p>
    {others.length > 0 && (
      <p class="muted">
        The same change fails{' '}
        {others.map(({ titlePath, file, line }) => `${titlePath.join(' › ')} (${file}:${line})`).join(', ')}.
      </p>
    )}
    {test.causeIds
      .filter((id) => locators.has(id))
      .map((id) => (
        <a class="line" href={`#cause-${id}`}>
          <code>{locators.get(id)}</code> ↓
        </a>
      ))}
    <Failure test={test} />
    <TestNextStep test={test} directory={directory} />
  </li>
);

export const RunPage: FC<Scope & RunDetail> = ({ run, tests, causes, attempts, patches, ...scope }) => {
  const { runError, notes = [], directory = '.' } = run.details ?? {};
  const locators = new Map(causes.map(({ record }) => [record.id, record.was]));
  return (
    <Layout title={run.title} tab="Runs" {...scope}>
      <header class="heading">
        <div>
          <h1>{run.title}</h1>
          <p class="muted">
            <RunBadges run={run} /> <Age of={run.createdAt} />
          </p>
        </div>
        {run.url && (
          <a class="button quiet" href={run.url}>
            Open on GitHub
          </a>
        )}
      </header>
      <div class="with-aside">
        <div class="stack">
          <RunNotices error={runError?.message} isIncomplete={run.incomplete} />
          {[...describeMissingShards(run.parts), ...notes].map((note) => (
            <p class="callout">{note}</p>
          ))}
          <Card title="Tests that did not pass" aside={cutNotice(tests)}>
            {!tests.length && <Empty>{runError ? 'The run stopped before any test failed.' : 'None.'}</Empty>}
            <ul class="rows">
              {groupByChange(tests, ({ change }) => change).map(([test, ...others]) => (
                <TestRow test={test} others={others} locators={locators} directory={directory} />
              ))}
            </ul>
          </Card>
          {causes.length > 0 && (
            <Card title="Causes and repairs" aside={cutNotice(causes)}>
              <ul class="rows">
                {causes.map((cause) => (
                  <CauseRow
                    repository={scope.repository}
                    cause={cause}
                    attempts={attempts.filter(({ causeId }) => causeId === cause.causeId)}
                  />
                ))}
              </ul>
            </Card>
          )}
        </div>
        <aside class="stack">
          <Patches repository={scope.repository} patches={patches} />
          <Card title="About this run">
            <Facts
              of={{
                Branch: run.branch && `${run.branch}${run.origin === 'fork' ? ' (fork)' : ''}`,
                'Pull request': run.pullNumber && `#${run.pullNumber}`,
                Commit: run.commit && <code>{run.commit.slice(0, 7)}</code>,
                Reports: run.parts.length > 1 && run.parts.length,
                Failed: run.failed,
                Healed: run.healed,
                'Heal time': run.details && formatDuration(run.durationMs),
                'Model cost': run.details && formatCost(run.dollars),
                Playwright: run.details?.playwrightVersion,
              }}
            />
          </Card>
          {run.details?.recall.detail && (
            <Card title="Recall">
              <p class="body">{run.details.recall.detail}</p>
            </Card>
          )}
        </aside>
      </div>
    </Layout>
  );
};
