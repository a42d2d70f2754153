import type { Category } from '../report/heal-report.ts';
import { truncateAtSpace } from '../text/markdown.ts';
import { type ErrorFacts, parseError } from './error-facts.ts';
import type { ReportedAttempt, ReportedTest } from './reported-run.ts';
import { classifyError } from './rules.ts';
import type { ClassifiedTest, SourceLocation, Classification } from './types.ts';

const MAX_ERROR_LENGTH = 4000;
const MAX_EVIDENCE_LENGTH = 600;

interface Finding {
  verdict: Classification;
  facts: ErrorFacts;
  location?: SourceLocation;
}

type Details = Classification & Partial<ClassifiedTest>;

export const errorText = (facts: ErrorFacts): string => truncateAtSpace(facts.message, MAX_ERROR_LENGTH);

function findingsOf({ errors, status }: ReportedAttempt): Finding[] {
  const findings = (errors.length ? errors : [{}]).map((error: ReportedAttempt['errors'][number]) => {
    const facts = parseError(error);
    // When the test's time runs out, the call that was waiting may only say that its page closed.
    if (status === 'timedOut' && (facts.locator || !facts.headline)) facts.timedOut = true;
    return { facts, verdict: classifyError(facts), location: error.location };
  });
  // "Test timeout exceeded" comes first, and the error of the call that was waiting says more.
  const specific = findings.filter(({ facts, verdict }) => verdict.category !== 'timeout' || facts.call);
  const explained = specific.some(({ verdict }) => verdict.category !== 'unknown');
  return explained || specific[0] === findings[0] ? specific : findings;
}

const isBroken = ({ verdict }: Finding): boolean => verdict.category === 'broken-locator';
const WEAK_EVIDENCE: readonly Category[] = ['broken-locator', 'timeout', 'unknown'];
const APP_MISBEHAVED: readonly Category[] = ['assertion-mismatch', 'app-error'];

/**
 * The error that speaks for an attempt. A failed action ends the test, so later errors follow from it. Soft assertions
 * go on, and then one wrong value outweighs any number of missing elements.
 */
function decisive(findings: Finding[]): Finding | undefined {
  const [first] = findings;
  if (first && (first.verdict.category === 'unknown' || (isBroken(first) && !first.facts.matcher))) return first;
  return findings.find(({ verdict }) => !WEAK_EVIDENCE.includes(verdict.category)) ?? findings.find(isBroken) ?? first;
}

function explainFailure(failures: ReportedAttempt[]): Details {
  const attempts = failures.map(findingsOf);
  const findings = attempts.at(-1) ?? [];
  const last = decisive(findings);
  if (!last) return classifyError(parseError({}));
  // A retry can lose a locator to the state that a real failure left behind.
  const earlier = attempts
    .map(decisive)
    .find((finding) => finding && APP_MISBEHAVED.includes(finding.verdict.category));
  const finding = (isBroken(last) && earlier) || last;
  return {
    ...finding.verdict,
    error: errorText(finding.facts),
    failedAt: finding.location,
    locator: isBroken(finding) ? finding.facts.locator : undefined,
    locators: [...new Set(findings.filter(isBroken).flatMap(({ facts }) => facts.locator ?? []))],
    strictViolation: finding.verdict.rule === 'several-matches',
  };
}

function explainNotRun({ expectedStatus, annotations, attempts }: ReportedTest): Details {
  if (expectedStatus === 'skipped') {
    const note = annotations.find(({ type }) => type === 'skip' || type === 'fixme');
    const why = typeof note?.description === 'string' ? `: ${note.description}` : '.';
    return {
      category: 'not-run',
      rule: 'skipped',
      evidence: `Marked test.${note?.type ?? 'skip'}${why}`,
      nextStep: '',
    };
  }
  const interrupted = attempts.some(({ status }) => status === 'interrupted');
  return {
    category: 'not-run',
    rule: interrupted ? 'interrupted' : 'not-reached',
    evidence: `The run ended before this test ${interrupted ? 'finished' : 'started'}.`,
    nextStep: 'Run the tests again and let them finish.',
  };
}

function explain(test: ReportedTest): Details {
  const finished = test.attempts.filter(({ status }) => status !== 'skipped' && status !== 'interrupted');
  if (finished.length === 0) return explainNotRun(test);
  const failures = finished.filter(({ status }) => status !== test.expectedStatus);
  if (failures.length === 0) return { category: 'passed', rule: 'as-expected', evidence: '', nextStep: '' };

  const failure = explainFailure(failures);
  if (failures.length < finished.length) {
    return {
      category: 'flaky',
      rule: 'passed-on-retry',
      evidence: `Failed ${failures.length} of ${finished.length} attempts. ${failure.evidence}`,
      nextStep: 'Look for a race or for state shared between tests. `restitch audit` can help to find it.',
      error: failure.error,
      failedAt: failure.failedAt,
    };
  }
  if (test.expectedStatus !== 'failed') return failure;
  const passed = failures.at(-1)?.status === 'passed';
  return {
    category: passed ? 'unknown' : 'timeout',
    rule: 'expected-to-fail',
    evidence: `It is marked test.fail, but it ${passed ? 'passed' : 'ran out of time'}.`,
    nextStep: passed ? 'If the bug is mended, remove the mark.' : 'Give the step that fails a timeout of its own.',
    error: failure.error || undefined,
  };
}

export function classifyTest(test: ReportedTest): ClassifiedTest {
  const { id, file, line, titlePath, project, attempts } = test;
  const details = explain(test);
  return {
    id,
    file,
    line,
    titlePath,
    project,
    durationMs: Math.max(attempts.at(-1)?.duration ?? 0, 0),
    ...details,
    evidence: truncateAtSpace(details.evidence, MAX_EVIDENCE_LENGTH),
    locators: details.locators ?? [],
    strictViolation: details.strictViolation ?? false,
  };
}

/** A test that ended red. A flaky one did not. */
export const hasFailed = ({ category }: Classification): boolean => !['passed', 'flaky', 'not-run'].includes(category);
