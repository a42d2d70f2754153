import type { FC } from 'hono/jsx';
import type { Replay } from '../../history/browse.ts';
import type { Attempt } from '../../report/heal-report.ts';
import { plural } from '../../text/markdown.ts';
import { formatDollars, formatDuration } from '../../ui/format.ts';
import { Age, Badge, Bar, Card, Code, Diff, Empty, Facts, nameOf } from '../../ui/basics.tsx';
import { Signals } from '../../ui/evidence.tsx';
import { Layout, type Scope } from '../parts/layout.tsx';
import { Transcript } from '../parts/transcript.tsx';
import { Verification } from '../parts/verification.tsx';
import { pathIn } from '../paths.ts';

type Props = Scope & Replay;

const Failure: FC<Props> = ({ attempt, tests }) => {
  const test = tests.find(({ id }) => id === attempt.record.testId);
  return (
    <Card title="The failure" aside={tests.length > 1 && `Shared with ${plural(tests.length - 1, 'other test')}`}>
      {test ? (
        <div class="body">
          <p class="lead">
            <strong>{test.titlePath.join(' › ')}</strong>
            <small>{[`${test.file}:${test.line}`, test.project].filter(Boolean).join(' · ')}</small>
          </p>
          <p>{test.evidence}</p>
          {test.error && (
            <details>
              <summary>{test.error.split('\n')[0]}</summary>
              <Code text={test.error} />
            </details>
          )}
        </div>
      ) : (
        <Empty>The report does not hold this test.</Empty>
      )}
    </Card>
  );
};

const SeenPage: FC<Props> = ({ repository, attempt: { id, record }, captures }) => {
  const [screenshot, page] = ['screenshot', 'page'].map((kind) => pathIn(repository, `/attempts/${id}/${kind}`));
  return (
    <Card title="The page it saw" aside={record.url}>
      {!captures.length && <Empty>No page was captured.</Empty>}
      {captures.includes('screenshot') && (
        <a class="capture" href={screenshot}>
          <img src={screenshot} alt="The page when the locator failed. A chosen element is outlined." />
        </a>
      )}
      {captures.includes('page') && (
        <details class="body" open={!captures.includes('screenshot')}>
          <summary>The captured HTML, with scripts and network off</summary>
          <div class="frame">
            <iframe src={page} sandbox="" title="The captured page" loading="lazy" />
          </div>
        </details>
      )}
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
      <Signals signals={record.signals} />
    </div>
  </Card>
);

const About: FC<Props> = ({ repository, run, attempt, siblings }) => {
  const { healer, durationMs, usage } = attempt.record;
  const others = siblings.filter(({ id }) => id !== attempt.id);
  const tokensIn = usage && usage.inputTokens + usage.cacheReadTokens + usage.cacheWriteTokens;
  return (
    <Card title="About this attempt">
      <Facts
        of={{
          Run: <a href={pathIn(repository, `/runs/${run.id}`)}>{run.title}</a>,
          Branch: run.branch,
          When: <Age of={attempt.createdAt} />,
          Healer: usage?.model ?? nameOf(healer),
          Time: formatDuration(durationMs),
          Tokens: usage && `${tokensIn?.toLocaleString('en')} in, ${usage.outputTokens.toLocaleString('en')} out`,
          Cost: usage && (usage.dollars === null ? 'Price unknown' : formatDollars(usage.dollars)),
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
  const { attempt, cause, viewer, repository } = props;
  const isFromElsewhere = attempt.outcome !== 'proposed';
  return (
    <Layout title={cause.locator} tab="Attempts" viewer={viewer} repository={repository}>
      <header class="heading">
        <div>
          <h1>
            <code>{cause.locator}</code>
          </h1>
          <p class="muted">
            <Badge of={attempt.outcome} /> {cause.file}:{cause.record.line}
          </p>
        </div>
      </header>
      <div class="with-aside">
        <div class="stack">
          {attempt.record.reason !== cause.record.reason && <p class="callout">{attempt.record.reason}</p>}
          <Failure {...props} />
          {cause.diff && (
            <Card title="The change" aside={isFromElsewhere && 'From another attempt'}>
              <div class="body">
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
          <Confidence {...props} />
          <About {...props} />
        </aside>
      </div>
    </Layout>
  );
};
