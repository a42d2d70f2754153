import type { FC, PropsWithChildren } from 'hono/jsx';
import type { Attempt, Cause, TestRecord } from '../../../report/heal-report.ts';
import { nextStepOf, OUTCOMES, type TestOutcome } from '../../../report/outcomes.ts';
import { plural } from '../../../text/markdown.ts';
import { AddedSteps } from '../../../ui/added-steps.tsx';
import { Badge, Diff } from '../../../ui/basics.tsx';
import { BeforeAfter, type Pictures } from '../../../ui/before-after.tsx';
import { Evidence } from '../../../ui/evidence.tsx';
import { Failure, NextStep, TestName, TestNextStep } from '../../../ui/tests.tsx';
import { REPAIRED } from './matters.ts';

const TESTS_SHOWN = 3;

/** What every card of one report shares. */
export interface Setting {
  /** The Playwright project's folder. */
  directory: string;
  /** By confidence, the command that takes a repair further, and what a reader should know before running it. */
  apply: Record<'high' | 'low', { command: string; caution: string }>;
}

const Tests: FC<{ tests: TestRecord[] }> = ({ tests }) => {
  const rest = tests.slice(TESTS_SHOWN);
  return (
    <>
      {tests.slice(0, TESTS_SHOWN).map((test) => (
        <TestName test={test} />
      ))}
      {rest.length > 0 && (
        <details>
          <summary>{plural(rest.length, 'more test')}</summary>
          {rest.map((test) => (
            <TestName test={test} />
          ))}
        </details>
      )}
    </>
  );
};

const Frame: FC<PropsWithChildren<{ id: string; outcome: TestOutcome }>> = ({ id, outcome, children }) => (
  <article id={id} class={`card matter is-${OUTCOMES[outcome].tone}`}>
    {children}
  </article>
);

type TestsProps = { id: string; outcome: TestOutcome; tests: [TestRecord, ...TestRecord[]]; setting: Setting };

/** The tests share one change or one reason, so the first speaks for them all. */
export const TestsCard: FC<TestsProps> = ({ id, outcome, tests, setting }) => (
  <Frame id={id} outcome={outcome}>
    <div class="body">
      <Tests tests={tests} />
      <p>{tests[0].evidence}</p>
      <Failure test={tests[0]} />
    </div>
    <TestNextStep test={tests[0]} directory={setting.directory} />
  </Frame>
);

export interface CauseView {
  cause: Cause;
  tests: TestRecord[];
  diff: string;
  /** The one that the cause's result came from. */
  attempt: Attempt | undefined;
  pictures: Pictures;
}

const CauseNextStep: FC<CauseView & { setting: Setting }> = ({ cause: { confidence }, tests, setting }) => {
  const [test] = tests;
  if (confidence === 'none')
    return test ? (
      <TestNextStep test={test} directory={setting.directory} />
    ) : (
      <NextStep text={OUTCOMES.unfixed.nextStep} />
    );
  const { command, caution } = setting.apply[confidence];
  const outcome = REPAIRED[confidence];
  const repaired = tests.find((one) => one.outcome === outcome);
  return (
    <NextStep text={repaired ? nextStepOf(repaired) : OUTCOMES[outcome].nextStep} command={command}>
      {caution && <small>{caution}</small>}
    </NextStep>
  );
};

export const CauseCard: FC<CauseView & { id: string; outcome: TestOutcome; setting: Setting }> = (props) => {
  const { id, outcome, cause, tests, diff, attempt, pictures } = props;
  const told = cause.confidence === 'none' ? (tests[0]?.evidence ?? '') : '';
  return (
    <Frame id={id} outcome={outcome}>
      <header>
        <div class="lead">
          <h2>
            <code>{cause.was}</code>
          </h2>
          <small>
            {cause.file}:{cause.line} · id {cause.id}
          </small>
        </div>
        <Badge of={outcome} />
      </header>
      <div class="body">
        {told && <p>{told}</p>}
        <AddedSteps steps={cause.steps} />
        {!told.includes(cause.reason) && <p>{cause.reason}</p>}
        {diff && <Diff text={diff} />}
        {attempt && <BeforeAfter id={id} attempt={attempt} pictures={pictures} kind={cause.kind} />}
        <div class="halves">
          <Evidence cause={cause} />
        </div>
        {tests.length > 0 && <h3>{tests.length === 1 ? 'The test' : `The ${tests.length} tests`} that failed on it</h3>}
        <Tests tests={tests} />
        {told && <Failure test={tests[0]!} />}
      </div>
      <CauseNextStep {...props} />
    </Frame>
  );
};
