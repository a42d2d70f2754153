// What a reader decides on, one thing at a time: a cause with its tests, or tests that no cause accounts for.
import type { Cause, HealReport, TestRecord } from '../../../report/heal-report.ts';
import { mostPressingFirst, outcomeOf, testsToTell, type TestOutcome } from '../../../report/outcomes.ts';
import { groupByChange } from '../../../report/value-change.ts';

export type Matter = { outcome: TestOutcome } & (
  { cause: Cause; tests: TestRecord[] } | { cause?: undefined; tests: [TestRecord, ...TestRecord[]] }
);

/** By confidence, what a repair makes of its tests. */
export const REPAIRED = { high: 'healed', low: 'review' } as const;

const isRepaired = ({ outcome }: TestRecord): boolean => outcome === 'healed' || outcome === 'review';

/** The most pressing first. */
export function mattersOf(report: HealReport): Matter[] {
  const told = testsToTell(report);
  const testsOf = new Map(report.causes.map(({ id }): [string, TestRecord[]] => [id, []]));
  for (const test of told) for (const id of test.causeIds) testsOf.get(id)?.push(test);

  const ofCauses = report.causes.map((cause): Matter => {
    const tests = testsOf.get(cause.id)!;
    const unrepaired = tests[0] && !isRepaired(tests[0]) ? outcomeOf(tests[0]) : 'unfixed';
    return { cause, tests, outcome: cause.confidence === 'none' ? unrepaired : REPAIRED[cause.confidence] };
  });
  // A test that gets past a repair and fails later has trouble of its own, and so has one whose value changed.
  const accounted = new Set(
    ofCauses.flatMap(({ cause, tests }) =>
      tests.filter((test) => isRepaired(test) || (cause?.confidence === 'none' && !test.change)),
    ),
  );
  // A run that was stopped leaves hundreds of tests with one and the same thing to say.
  const ofTests = groupByChange(
    told.filter((test) => !accounted.has(test)),
    ({ change, outcome, evidence }) => (outcome === 'not-run' ? { id: evidence } : change),
  ).map((tests): Matter => ({ tests, outcome: outcomeOf(tests[0]) }));
  return [...ofTests, ...ofCauses].sort((a, b) => mostPressingFirst(a.outcome, b.outcome));
}
