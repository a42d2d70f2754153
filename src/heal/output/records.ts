// What a heal found out, in the report's terms.
import type { Redactor } from '../../redaction/redact.ts';
import type { Cause, TestRecord } from '../../report/heal-report.ts';
import { OUTCOMES } from '../../report/outcomes.ts';
import type { ClassifiedTest } from '../../results/read.ts';
import { featureLineOf } from '../../source/bdd.ts';
import type { SourceProject } from '../../source/project.ts';
import { blobHash } from '../../text/edits.ts';
import { editsOf, isRepaired, spellingOf, type OpenCause } from '../causes.ts';
import type { Inquiry } from '../evidence/inquiry.ts';
import { confidenceOf } from '../grade.ts';
import type { RepairKind } from '../repairs/kind.ts';
import { kindOf } from '../repairs/kinds.ts';
import { afterGuess, type Story, type TestVerdict } from '../story.ts';
import { reportedId } from '../suite.ts';

type Conclusion = Pick<TestRecord, 'outcome' | 'evidence' | 'nextStep'>;

const LOOK_AT_THE_APP = OUTCOMES['app-bug'].nextStep;
const VERDICTS: Record<TestVerdict['kind'], Pick<Conclusion, 'outcome' | 'nextStep'>> = {
  'app-error': { outcome: 'app-bug', nextStep: "Look at the app's logs. The test was left alone." },
  'app-bug': { outcome: 'app-bug', nextStep: LOOK_AT_THE_APP },
  'fails-later': { outcome: 'app-bug', nextStep: LOOK_AT_THE_APP },
  'no-fix': {
    outcome: 'unfixed',
    nextStep: 'Check whether the element was removed on purpose. If it only changed, update the locator yourself.',
  },
  flaky: { outcome: 'flaky', nextStep: OUTCOMES.flaky.nextStep },
  slow: { outcome: 'flaky', nextStep: 'The element is slow, not gone. Find out why; no change was made.' },
  'not-allowed': { outcome: 'unfixed', nextStep: '' },
  unproven: { outcome: 'unfixed', nextStep: 'Update the locator yourself.' },
};
const BY_CATEGORY: Partial<Record<ClassifiedTest['category'], TestRecord['outcome']>> = {
  passed: 'passed',
  flaky: 'flaky',
  'not-run': 'not-run',
  'assertion-mismatch': 'app-bug',
  'app-error': 'app-bug',
  'not-actionable': 'app-bug',
};

const wordsOf = ({ kind = 'locator' }: Cause): RepairKind['words'] => kindOf({ kind }).words;

function conclude(test: ClassifiedTest, story: Story | undefined, causes: Cause[]): Conclusion {
  const reported = {
    outcome: BY_CATEGORY[test.category] ?? 'unfixed',
    evidence: test.evidence,
    nextStep: test.nextStep,
  };
  if (!story) return reported;
  if (story.healedBy) {
    const edited = causes.filter(({ now }) => now);
    const edits = edited.map((cause) => wordsOf(cause).told(cause));
    const toReview = new Set(
      edited.filter(({ confidence }) => confidence === 'low').map((cause) => wordsOf(cause).toReview),
    );
    const evidence = edits.length
      ? `${edits.join('; ')}.`
      : 'It passes now that the test which it waits on is repaired.';
    return story.healedBy === 'fix'
      ? { outcome: 'healed', evidence, nextStep: OUTCOMES.healed.nextStep }
      : {
          outcome: 'review',
          evidence,
          nextStep: `Read review.patch, and apply it if ${[...toReview].join(', and if ') || 'it is the same element'}.`,
        };
  }
  if (story.verdict) {
    const { kind, evidence, nextStep = VERDICTS[kind].nextStep } = afterGuess(story, story.verdict);
    const outcome = kind === 'not-allowed' && test.blockedBy ? 'not-run' : VERDICTS[kind].outcome;
    return { outcome, nextStep, evidence: kind === 'not-allowed' ? `${test.evidence} ${evidence}` : evidence };
  }
  const refused = causes.find(({ confidence }) => confidence === 'none');
  return refused ? { ...VERDICTS.unproven, evidence: `${test.evidence} ${refused.reason}` } : reported;
}

/** Whether running it again showed more than its report does. */
export const isSettled = (test: ClassifiedTest, story: Story | undefined): boolean =>
  test.category === 'broken-locator' || !!(test.blockedBy || story?.verdict || story?.causes.size);

export function testRecord(
  test: ClassifiedTest,
  story: Story | undefined,
  causes: Cause[],
  placeOf: (file: string) => string | undefined,
  redactor: Redactor,
): TestRecord {
  const { id, line, project, durationMs, category, error, failedAt } = test;
  const own = causes.filter((cause) => [...(story?.causes ?? [])].some((open) => open.id === cause.id));
  const failedIn = failedAt && placeOf(failedAt.file);
  const conclusion = conclude(test, isSettled(test, story) ? story : undefined, own);
  return {
    id,
    file: placeOf(test.file) ?? test.file,
    line,
    project,
    durationMs,
    category: story?.verdict?.kind === 'app-error' ? 'app-error' : category,
    ...redactor.value({ titlePath: test.titlePath, error, ...conclusion }),
    failedAt: failedIn ? { file: failedIn, line: failedAt.line } : undefined,
    change: test.change,
    causeIds: own.map((cause) => cause.id),
  };
}
/** A test that playwright-bdd generated is named by its scenario's line. Where its steps failed is not known. */
export function inFeatureFile(source: SourceProject, test: TestRecord): TestRecord {
  const scenario = featureLineOf(source, test);
  return scenario ? { ...test, ...scenario, failedAt: undefined } : test;
}

export function causeRecord({ suite, redactor }: Inquiry, cause: OpenCause): Cause {
  const { id, place, matchesBefore, attempts, signals } = cause;
  const confidence = confidenceOf(cause);
  const reportedIds = (ids: Set<string>): string[] => [...ids].map((one) => reportedId(suite, one)).sort();
  const record: Cause = {
    id,
    file: place.file,
    line: place.line,
    matchesBefore,
    confidence,
    edits: [],
    testIds: reportedIds(cause.testIds),
    witnessIds: reportedIds(cause.witnessIds),
    ...redactor.value({
      was: place.written,
      reason: cause.refusal?.reason ?? `${cause.repair?.reason ?? ''} The edit was not proven.`.trim(),
      rules: cause.repair ? [...(cause.repair.doubts ?? []), ...cause.repair.rules] : cause.refusal?.rules,
      signals: [...signals.values()],
      attempts,
    }),
  };
  if (confidence === 'none' || !isRepaired(cause)) return record;
  const { written } = spellingOf(cause);
  const { healer, matchesAfter, doubts = [], caveat } = cause.repair;
  const reason = [cause.repair.reason, ...doubts.map(({ detail }) => `But ${detail}.`), caveat]
    .filter(Boolean)
    .join(' ');
  return {
    ...record,
    kind: cause.repair.kind,
    ...redactor.value({ now: written, reason, ...kindOf(cause.repair).record(cause) }),
    healer,
    matchesAfter,
    edits: editsOf(cause).map((edit) => ({ ...edit, blob: blobHash(suite.source.tree.read(edit.file) ?? '') })),
  };
}
