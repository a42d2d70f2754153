import type { FC } from 'hono/jsx';
import type { Replay } from '../../history/browse.ts';
import type { CaptureKind } from '../../history/tables.ts';
import type { Attempt, TestRecord } from '../../report/heal-report.ts';
import { outcomeOf } from '../../report/outcomes.ts';
import { plural } from '../../text/markdown.ts';
import { formatCost, formatDuration } from '../../ui/format.ts';
import { AddedSteps } from '../../ui/added-steps.tsx';
import { Age, Badge, Bar, Card, Diff, Empty, Facts, nameOf } from '../../ui/basics.tsx';
import { BeforeAfter } from '../../ui/before-after.tsx';
import { Evidence } from '../../ui/evidence.tsx';
import { Failure, TestName, TestNextStep } from '../../ui/tests.tsx';
import { Layout, type Scope } from '../parts/layout.tsx';
import { Patches } from '../parts/patches.tsx';
import { Transcript } from '../parts/transcript.tsx';
import { Verification } from '../parts/verification.tsx';
import { pathIn } from '../paths.ts';

type Props = Scope & Replay;

const testOf = ({ attempt, tests }: Replay): TestRecord | undefined =>
  tests.find(({ id }) => id === attempt.record.testId);

/** An attempt that found an element says nothing of whether its test passes, so the test's own outcome comes first. */
const TestCard: FC<Props> = (props) => {
  const { tests, run } = props;
  const test = testOf(props);
  return (
    <Card title="The test" aside={tests.length > 1 && `Its locator fails ${plural(tests.length - 1, 'other test')}`}>
      {test ? (
        <>
          <div class="body">
            <TestName test={test} />
            <p>{test.evidence}</p>
            <Failure test={test} />
          </div>
          <TestNextStep test={test} directory={run.details?.directory ?? '.'} />
        </>
      ) : (
        <Empty>The report does not hold this test.</Empty>
      )}
    </Card>
  );
};

const SeenPage: FC<Props> = ({ repository, attempt: { id, record }, cause, captures }) => {
  const pathOf = (kind: CaptureKind): string | undefined =>
    captures.includes(kind) ? pathIn(repository, `/attempts/${id}/${kind}`) : undefined;
  const [before, after, page] = [pathOf('screenshotBefore'), pathOf('screenshot'), pathOf('page')];
  return (
    <Card title="Before and after" aside={record.url}>
      <div class="body">
        <BeforeAfter id="element" attempt={record} pictures={{ before, after }} kind={cause.record.kind} />
        {!captures.length && <p class="muted">No page was captured.</p>}
        {page && (
          <details open={!after}>
            <summary>The captured HTML, with scripts and network off</summary>
            <div class="frame">
              <iframe src={page} sandbox="" title="The captured page" loading="lazy" />
            </div>
          </details>
        )}
      </div>
    </Card>
  );
};

const Candidates: FC<{ candidates: Attempt['candidates'] }> = ({ candidates }) => (
  <Card title="Candidates and vetoes" aside="Best first">
    {!candidates.length && <Empty>No element was a candidate.</Empty>}
    <ol class="rows ranking">
      {candidates.map(({ element, score, veto }) => (
        <li class={veto ? 'vetoed' : undefined}>
          <span class="lead">
            <code>{element}</code>
            {veto && (
              <small>
                <Badge of="vetoed" /> {veto}
              </small>
            )}
          </span>
          <Bar share={score} />
          <span class="number">{score.toFixed(2)}</span>
        </li>
      ))}
    </ol>
  </Card>
);

const Confidence: FC<Props> = ({ cause: { record } }) => (
  <Card title="Why this confidence" aside={<Badge of={record.confidence} />}>
    <div class="body">
      <p>{record.reason}</p>
      <Evidence cause={record} />
    </div>
  </Card>
);

const About: FC<Props> = ({ repository, attempt, siblings }) => {
  const { healer, durationMs, usage } = attempt.record;
  const others = siblings.filter(({ id }) => id !== attempt.id);
  const tokensIn = usage && usage.inputTokens + usage.cacheReadTokens + usage.cacheWriteTokens;
  return (
    <Card title="About this attempt">
      <Facts
        of={{
          Result: nameOf(attempt.outcome),
          When: <Age of={attempt.createdAt} />,
          Healer: usage?.model ?? nameOf(healer),
          Time: formatDuration(durationMs),
          Tokens: usage && `${tokensIn?.toLocaleString('en')} in, ${usage.outputTokens.toLocaleString('en')} out`,
          Cost: usage && formatCost(usage.dollars),
          'Other attempts':
            others.length > 0 &&
            others.map((other) => (
              <a class="line" href={pathIn(repository, `/attempts/${other.id}`)}>
                {nameOf(other.healer)}, {nameOf(other.outcome).toLowerCase()}
              </a>
            )),
        }}
      />
    </Card>
  );
};

export const ReplayPage: FC<Props> = (props) => {
  const { attempt, cause, run, patch, viewer, repository } = props;
  const test = testOf(props);
  const isFromElsewhere = attempt.outcome !== 'proposed';
  return (
    <Layout title={cause.locator} tab="Attempts" viewer={viewer} repository={repository}>
      <header class="heading">
        <div>
          <h1>
            <code>{cause.locator}</code>
          </h1>
          <p class="muted">
            {test && <Badge of={outcomeOf(test)} />} {cause.file}:{cause.record.line} ·{' '}
            <a href={pathIn(repository, `/runs/${run.id}`)}>{run.title}</a>
            {run.branch && ` · ${run.branch}`}
          </p>
        </div>
      </header>
      <div class="with-aside">
        <div class="stack">
          <TestCard {...props} />
          {attempt.record.reason !== cause.record.reason && (
            <p class="callout">This attempt: {attempt.record.reason}</p>
          )}
          {cause.diff && (
            <Card title="The change" aside={isFromElsewhere && 'From another attempt'}>
              <div class="body">
                <AddedSteps steps={cause.record.steps} />
                <Diff text={cause.diff} />
              </div>
            </Card>
          )}
          <SeenPage {...props} />
          <Candidates candidates={attempt.record.candidates} />
          <Card title="Steps and tool calls">
            {attempt.transcript.length ? (
              <Transcript entries={attempt.transcript} />
            ) : (
              <Empty>None were recorded.</Empty>
            )}
          </Card>
          <Verification cause={cause.record} runs={props.run.details?.runs ?? []} />
        </div>
        <aside class="stack">
          <Patches repository={repository} patches={patch ? [patch] : []} />
          <Confidence {...props} />
          <About {...props} />
        </aside>
      </div>
    </Layout>
  );
};
