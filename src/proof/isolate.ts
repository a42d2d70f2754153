// Each test with nothing before it, and all of them at once.
import type { ListedTest } from '../hook/protocol.ts';
import { testKey } from '../results/test-key.ts';
import { withPredecessors } from '../runner/selection.ts';
import { groupBy } from '../runtime/group-by.ts';
import { outcomesOf, type Outcomes, type Trials } from './repeat.ts';

export const PARALLEL_WORKERS = 4;
const RETRIALS = 2;

/** What can run alone: a test, or a serial group, whose tests declare that they need each other. */
export function unitsOf(tests: ListedTest[], listing: ListedTest[]): ListedTest[][] {
  return [...groupBy(withPredecessors(tests, listing), ({ serialGroup, id }) => serialGroup ?? id).values()];
}

/** One unit in a Playwright of its own, after its setup projects, whose outcomes are left out. */
async function runAlone(trials: Trials, unit: ListedTest[], into: Outcomes, freshServers: boolean): Promise<void> {
  const { tests } = await trials.run({ tests: unit, args: ['--workers=1'], freshServers });
  const own = new Set(unit.map(testKey));
  outcomesOf({ tests: tests.filter((test) => own.has(testKey(test))) }, into);
}

/** Alone on freshly started servers, twice: one result could be chance. */
export async function runAfresh(trials: Trials, unit: ListedTest[], into: Outcomes): Promise<void> {
  for (let trial = 0; trial < RETRIALS; trial++) await runAlone(trials, unit, into, true);
}

/**
 * Last test first: each then runs before anything that it may lean on has left its traces, on a server or on the
 * disk, and without a restart for every test. A failure is tried again at once, afresh, and goes to `afresh`.
 */
export async function isolateTests(
  trials: Trials,
  units: ListedTest[][],
  onUnitEnd: (ended: number) => void,
): Promise<{ reversed: Outcomes; afresh: Outcomes }> {
  const [reversed, afresh] = [new Map(), new Map()] as [Outcomes, Outcomes];
  for (const [index, unit] of units.toReversed().entries()) {
    await runAlone(trials, unit, reversed, false);
    const hasFailed = unit.some((test) => reversed.get(testKey(test))?.some(({ passed }) => !passed));
    if (hasFailed) await runAfresh(trials, unit, afresh);
    onUnitEnd(index + 1);
  }
  return { reversed, afresh };
}

/** Every test beside the others. A test never runs beside a copy of itself, so each round is a run of its own. */
export async function runInParallel(trials: Trials, tests: ListedTest[], rounds: number): Promise<Outcomes> {
  const outcomes: Outcomes = new Map();
  for (let round = 0; round < rounds; round++) {
    outcomesOf(await trials.run({ tests, args: [`--workers=${PARALLEL_WORKERS}`, '--fully-parallel'] }), outcomes);
  }
  return outcomes;
}
