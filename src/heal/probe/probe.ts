import { SetupError } from '../../config/errors.ts';
import type { ListedTest } from '../../hook/protocol.ts';
import { plural } from '../../report/markdown.ts';
import { parseError } from '../../results/error-facts.ts';
import { classifyError } from '../../results/rules.ts';
import { cannotAttach } from '../../runner/launch.ts';
import { ranGreen, ranRed, withPredecessors } from '../../runner/selection.ts';
import { runTests, type HealContext, type Subject } from '../context.ts';
import type { Stories } from '../story.ts';
import type { Prober } from './prober.ts';

/** Tests that failed on one locator, or on one line, are alike: a few stand for all, and verification runs the rest. */
const SAMPLE = 3;

export function sampleOf(subjects: Subject[]): Subject[] {
  const counts = new Map<string, number>();
  return subjects.filter(({ reported: { locator, failedAt, project, blockedBy, file } }) => {
    const keys = blockedBy
      ? [`blocked ${file}`]
      : [`locator ${locator}`, `line ${failedAt?.file}:${failedAt?.line} ${failedAt ? '' : locator}`];
    if (keys.some((key) => (counts.get(project + key) ?? 0) >= SAMPLE)) return false;
    for (const key of keys) counts.set(project + key, (counts.get(project + key) ?? 0) + 1);
    return true;
  });
}

export const judgeFailure = ({ attempts }: ListedTest): ReturnType<typeof classifyError> =>
  classifyError(parseError({ message: attempts.at(-1)?.error ?? '' }));

function assertRan(context: HealContext, prober: Prober, tests: ListedTest[], errors: string[]): void {
  if (prober.uses) return;
  const ran = tests.filter((test) => ranGreen(test) || ranRed(test));
  const failures = ran.filter(ranRed).map(judgeFailure);
  if (!ran.length) {
    throw new SetupError('Playwright ran none of the failed tests.', {
      reason: context.redactor.text(errors[0] ?? 'They were all skipped.'),
      remedy: 'Check that `npx playwright test` runs them here, with the environment of the failed run.',
    });
  }
  const down = failures.find(({ category }) => category === 'infrastructure');
  if (down)
    throw new SetupError('Cannot run the failed tests again.', {
      reason: context.redactor.text(down.evidence),
      remedy: down.nextStep,
    });
  if (failures.some(({ category }) => category === 'broken-locator')) {
    throw cannotAttach(context.session.project, 'tests used locators, and it saw none of them');
  }
}

/** Runs these tests with the prober. False when the heal must stop: the budget is spent, or the app is down. */
export async function probe(
  context: HealContext,
  stories: Stories,
  prober: Prober,
  subjects: Subject[],
): Promise<boolean> {
  const { progress, listing, notes } = context;
  progress.step(`Looking at the live page in ${plural(subjects.length, 'test')}`);
  for (const { listed } of subjects) stories.restart(listed.id);
  const tests = withPredecessors(
    subjects.map(({ listed }) => listed),
    listing.tests,
  );
  const result = await runTests(
    context,
    { purpose: 'probe', causeIds: [] },
    { tests, observer: prober.observer, watchActivity: true, signal: prober.outage.signal },
  );
  if (prober.outage.signal.aborted)
    notes.add(
      `Stopped early, because several pages in a row were broken. That looks like an outage: ${prober.outage.signal.reason}`,
    );
  if (!result) return false;
  assertRan(context, prober, result.tests, result.errors);

  for (const test of result.tests) {
    const story = stories.of(test.id);
    story.isProbed ||= ranGreen(test) || ranRed(test);
    story.passedProbe = ranGreen(test);
    const reported = context.subjects.get(test.id)?.reported;
    for (const cause of story.causes) cause.testIds.add(test.id);
    if (ranGreen(test) && story.refusedAt.size && story.verdict?.kind !== 'slow') {
      story.verdict = { kind: 'slow', evidence: 'Its element arrived in the end, and the test passed.' };
    } else if (ranGreen(test) && !story.causes.size && reported?.category === 'broken-locator') {
      story.verdict ??= { kind: 'flaky', evidence: 'It passed when it was run again, unchanged.' };
    } else if (ranRed(test)) {
      const { evidence, nextStep, category } = judgeFailure(test);
      const prefix = story.causes.size
        ? 'With its locator repaired it fails later.'
        : 'Run again, it fails in another way.';
      const isBug = /^(assertion-mismatch|app-error|not-actionable)$/.test(category);
      story.verdict ??= { kind: isBug ? 'fails-later' : 'no-fix', evidence: `${prefix} ${evidence}`, nextStep };
    }
  }
  return true;
}
