// Runs the tests alone, repeatedly and in parallel, and gathers what each did.
import type { ListedTest, Listing } from '../hook/protocol.ts';
import { isolateTests, PARALLEL_WORKERS, runAfresh, runInParallel, unitsOf } from '../proof/isolate.ts';
import { repeatTests, type Outcomes, type Trials } from '../proof/repeat.ts';
import { testKey } from '../results/test-key.ts';
import { withPredecessors } from '../runner/selection.ts';
import { plural } from '../text/markdown.ts';
import { failuresIn, needsRetrial, type Observations } from './diagnose.ts';
import type { Phases } from './phases.ts';

const MAX_PARALLEL_ROUNDS = 3;
const MAX_RETRIAL_ROUNDS = 3;

export interface Bench {
  trials: Trials;
  phases: Phases;
  listing: Listing;
}

/** With several workers a failure may be a collision, so the files that had one are repeated with a single worker. */
async function repeat(
  { trials, phases, listing }: Bench,
  tests: ListedTest[],
  times: number,
): Promise<{ inOrder: Outcomes; crowded: Outcomes }> {
  const { outcomes, workers } = await phases.run('repeated', `Running all ${plural(times, 'time')}`, () =>
    repeatTests(trials, {
      tests: tests.length < listing.tests.length ? tests : undefined,
      times,
      onTestEnd: phases.counter(tests.length * times),
    }),
  );
  if (workers <= 1) return { inOrder: outcomes, crowded: new Map() };
  const files = new Set(tests.filter((test) => failuresIn(outcomes.get(testKey(test)) ?? [])).map(({ file }) => file));
  if (!files.size) return { inOrder: new Map(), crowded: outcomes };
  const suspects = tests.filter(({ file }) => files.has(file));
  const message = `Repeating ${plural(files.size, 'file')} with one worker`;
  const serial = await phases.run('one worker', message, () =>
    repeatTests(trials, { tests: suspects, times, workers: 1, onTestEnd: phases.counter(suspects.length * times) }),
  );
  return { inOrder: serial.outcomes, crowded: outcomes };
}

/** `ownRun` holds the tests that are no setup: those run before every other anyway. */
export async function observeStability(
  bench: Bench,
  { wanted, ownRun, runs }: { wanted: ListedTest[]; ownRun: ListedTest[]; runs: number },
): Promise<(test: ListedTest) => Observations> {
  const { trials, phases, listing } = bench;
  const tests = withPredecessors(wanted, listing.tests);
  const units = unitsOf(ownRun, listing.tests);
  const { reversed, afresh } = await phases.run('alone', 'Running each test alone', () =>
    isolateTests(trials, units, phases.counter(units.length)),
  );
  const { inOrder, crowded } = await repeat(bench, tests, runs);
  const parallel = await phases.run('parallel', `Running all at once, with ${PARALLEL_WORKERS} workers`, () =>
    runInParallel(trials, tests, Math.min(runs, MAX_PARALLEL_ROUNDS)),
  );
  const observationsOf = (test: ListedTest): Observations => {
    const of = (outcomes: Outcomes): Observations['inOrder'] => outcomes.get(testKey(test)) ?? [];
    return {
      inOrder: of(inOrder),
      crowded: of(crowded),
      reversed: of(reversed),
      afresh: of(afresh),
      parallel: of(parallel),
    };
  };

  const isSuspect = (unit: ListedTest[]): boolean => unit.some((test) => needsRetrial(observationsOf(test)));
  const suspects = units.filter(isSuspect);
  if (suspects.length) {
    await phases.run('retrials', `Trying ${plural(suspects.length, 'suspect')} on fresh servers`, async () => {
      for (const unit of suspects) {
        for (let round = 0; round < MAX_RETRIAL_ROUNDS && isSuspect(unit); round++)
          await runAfresh(trials, unit, afresh);
      }
    });
  }
  return observationsOf;
}
