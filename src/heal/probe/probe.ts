import { SetupError } from '../../config/errors.ts';
import type { ListedTest } from '../../hook/protocol.ts';
import { parseError } from '../../results/error-facts.ts';
import { classifyError } from '../../results/rules.ts';
import { cannotAttach } from '../../runner/launch.ts';
import { ranGreen, ranRed, withPredecessors } from '../../runner/selection.ts';
import { plural } from '../../text/markdown.ts';
import type { OpenCause } from '../causes.ts';
import type { Inquiry } from '../evidence/inquiry.ts';
import type { Ledger } from '../ledger.ts';
import type { Runs } from '../runs.ts';
import { FAILS_LATER, verdictOnDoubtfulRead, type Story, type TestVerdict } from '../story.ts';
import { mayHideADeadLocator } from '../subjects.ts';
import type { Subject } from '../suite.ts';
import type { Prober } from './prober.ts';

/** Tests that failed on one locator, or on one line, are alike: a few stand for all, and verification runs the rest. */
const SAMPLE = 3;

export function sampleOf(subjects: Subject[]): Subject[] {
  const counts = new Map<string, number>();
  return subjects.filter(({ reported: { locator, failedAt, project, blockedBy, file } }) => {
    const keys = blockedBy
      ? [`blocked ${file}`]
      : [
          ...(locator ? [`locator ${locator}`] : []),
          `line ${failedAt?.file}:${failedAt?.line} ${failedAt ? '' : locator}`,
        ];
    if (keys.some((key) => (counts.get(project + key) ?? 0) >= SAMPLE)) return false;
    for (const key of keys) counts.set(project + key, (counts.get(project + key) ?? 0) + 1);
    return true;
  });
}

export const judgeFailure = ({ attempts }: ListedTest): ReturnType<typeof classifyError> =>
  classifyError(parseError({ message: attempts.at(-1)?.error ?? '' }));

function assertRan({ redactor }: Inquiry, runs: Runs, prober: Prober, tests: ListedTest[], errors: string[]): void {
  if (prober.uses) return;
  const ran = tests.filter((test) => ranGreen(test) || ranRed(test));
  const failures = ran.filter(ranRed).map(judgeFailure);
  if (!ran.length) {
    throw new SetupError('Playwright ran none of the failed tests.', {
      reason: redactor.text(errors[0] ?? 'They were all skipped.'),
      remedy: 'Check that `npx playwright test` runs them here, with the environment of the failed run.',
    });
  }
  const down = failures.find(({ category }) => category === 'infrastructure');
  if (down)
    throw new SetupError('Cannot run the failed tests again.', {
      reason: redactor.text(down.evidence),
      remedy: down.nextStep,
    });
  if (failures.some(({ category }) => category === 'broken-locator')) {
    throw cannotAttach(runs.session.project, 'tests used locators, and it saw none of them');
  }
}

/** A reworded control that nothing ties to the old one may just be another. One that lost its effect is a fact. */
function mayBeAnother({ repair }: OpenCause): boolean {
  const ids = [...(repair?.rules ?? []), ...(repair?.doubts ?? [])].map(({ id }) => id);
  return ids.includes('no-effect') && !ids.includes('effect-changed');
}

/** A query that found nothing may be why a later check failed, and then that check says nothing against the app. */
function verdictOnRed(test: ListedTest, story: Story, wasBroken: boolean): TestVerdict | undefined {
  const { causes, suspects, lastLookedThrough = [] } = story;
  const { evidence, nextStep, category } = judgeFailure(test);
  const empty = suspects.findLast(({ kind }) => kind === 'query');
  const mayFollow = wasBroken || mayHideADeadLocator(test.attempts.at(-1)?.error ?? '');
  if (empty && !causes.size && mayFollow && /^(assertion-mismatch|unknown|timeout)$/.test(category)) {
    return {
      kind: 'no-fix',
      evidence: `${evidence} Before that, ${empty.printed} matched nothing.`,
      nextStep: 'Check that locator first: it may be dead. With a baseline, Restitch can tell.',
    };
  }
  if (!causes.size)
    return wasBroken
      ? verdictOnOther(category, `Run again, it fails in another way. ${evidence}`, nextStep)
      : undefined;
  return (
    verdictOnDoubtfulRead([...lastLookedThrough, ...[...causes].filter(mayBeAnother)], evidence) ?? {
      ...verdictOnOther(category, `${FAILS_LATER} ${evidence}`, nextStep),
      error: test.attempts.at(-1)?.error,
    }
  );
}

const verdictOnOther = (category: string, evidence: string, nextStep: string): TestVerdict => ({
  kind: /^(assertion-mismatch|app-error|not-actionable)$/.test(category) ? 'fails-later' : 'no-fix',
  evidence,
  nextStep,
});

/** `expect.poll` and `toPass` keep their own time, which runs on while Restitch searches. Verification will tell. */
const wasOutwaited = (test: ListedTest, { causes, dead }: Story): boolean =>
  causes.size > 0 && !dead.size && /while waiting on the predicate/.test(test.attempts.at(-1)?.error ?? '');

/** Runs these tests with the prober. False when the heal must stop: the budget is spent, or the app is down. */
export async function probe(
  inquiry: Inquiry,
  { stories, notes }: Ledger,
  runs: Runs,
  prober: Prober,
  subjects: Subject[],
): Promise<boolean> {
  const { suite } = inquiry;
  runs.progress.enter('probe');
  runs.progress.step(`Looking at the live page in ${plural(subjects.length, 'test')}`);
  for (const { listed } of subjects) stories.restart(listed.id);
  const tests = withPredecessors(
    subjects.map(({ listed }) => listed),
    suite.listing.tests,
  );
  const result = await runs.run(
    { purpose: 'probe', causeIds: [] },
    { tests, observer: prober.observer, watchActivity: true, signal: prober.outage.signal },
  );
  prober.conclude();
  if (prober.outage.signal.aborted)
    notes.add(
      `Stopped early, because several pages in a row were broken. That looks like an outage: ${prober.outage.signal.reason}`,
    );
  for (const { id } of tests) for (const cause of stories.of(id).causes) cause.testIds.add(id);
  if (!result) return false;
  assertRan(inquiry, runs, prober, result.tests, result.errors);

  for (const test of result.tests) {
    const story = stories.of(test.id);
    const wasBroken = suite.subjects.get(test.id)?.reported.category === 'broken-locator';
    story.isProbed ||= ranGreen(test) || ranRed(test);
    story.passedProbe = ranGreen(test) || wasOutwaited(test, story);
    for (const cause of story.causes) cause.testIds.add(test.id);
    let verdict: TestVerdict | undefined;
    if (ranRed(test) && !story.passedProbe)
      verdict = verdictOnRed(
        test,
        story,
        wasBroken || story.dead.size > 0 || !!suite.subjects.get(test.id)?.reported.blockedBy,
      );
    else if (story.passedProbe && story.dead.size)
      verdict = { kind: 'slow', evidence: 'Its element arrived in the end, and the test passed.' };
    else if (story.passedProbe && !story.causes.size && wasBroken)
      verdict = { kind: 'flaky', evidence: 'It passed when it was run again, unchanged.' };
    if (verdict) stories.conclude(test.id, verdict);
  }
  return true;
}
