// A test as every page shows it: its outcome, what was seen, and what to do next.
import type { FC, PropsWithChildren } from 'hono/jsx';
import type { TestRecord } from '../report/heal-report.ts';
import { nextStepOf, outcomeOf, OUTCOMES } from '../report/outcomes.ts';
import { Badge, Code, Diff, Sentence } from './basics.tsx';
import { rerunCommand } from './commands.ts';

export const TestName: FC<{ test: TestRecord }> = ({ test }) => (
  <div class="split test">
    <span class="lead">
      <strong>{test.titlePath.join(' › ')}</strong>
      <small>{[`${test.file}:${test.line}`, test.project].filter(Boolean).join(' · ')}</small>
    </span>
    <Badge of={outcomeOf(test)} />
  </div>
);

export const NextStep: FC<PropsWithChildren<{ text: string; command?: string }>> = ({ text, command, children }) => (
  <div class="next">
    <p>
      <strong>Next:</strong> <Sentence text={text} />
    </p>
    {command && <pre class="command">{command}</pre>}
    {children}
  </div>
);

/** A repaired test's command is its patch's, so it has none of its own. `directory` is the Playwright project's. */
export const TestNextStep: FC<PropsWithChildren<{ test: TestRecord; directory: string }>> = ({
  test,
  directory,
  children,
}) => {
  const isRerun = ['app-bug', 'unfixed', 'flaky'].includes(test.outcome);
  const text = nextStepOf(test);
  return text ? (
    <NextStep text={text} command={isRerun ? rerunCommand(test, directory) : undefined}>
      {children}
    </NextStep>
  ) : null;
};

const RunNotice: FC<{ of: 'run-error' | 'incomplete' }> = ({ of }) => (
  <p class={`callout is-${OUTCOMES[of].tone}`}>
    <strong>{OUTCOMES[of].label}.</strong> {OUTCOMES[of].nextStep}
  </p>
);

/** What is wrong with a run as a whole. */
export const RunNotices: FC<{ error: string | undefined; isIncomplete: boolean }> = ({ error, isIncomplete }) => (
  <>
    {error !== undefined && <RunNotice of="run-error" />}
    {error && <Code text={error} />}
    {isIncomplete && <RunNotice of="incomplete" />}
  </>
);

/** The changed value, where it is long, and Playwright's own words. */
export const Failure: FC<{ test: TestRecord }> = ({ test: { change, error } }) => (
  <>
    {change?.diff && <Diff text={`@@ Expected (−) and received (+)\n${change.diff}`} />}
    {error && (
      <details>
        <summary>Playwright's error</summary>
        <Code text={error} />
      </details>
    )}
  </>
);
