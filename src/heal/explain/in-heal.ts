import type { ClassifiedTest, RunResults } from '../../results/read.ts';
import type { Leftovers } from '../../runner/tidy.ts';
import type { Baseline } from '../recall/baseline.ts';
import { readBaselines } from '../recall/recall.ts';
import { mayAwaitAnAnswer } from '../subjects.ts';
import { explainValues, findOrigins, hasChangedValue } from './explain.ts';
import { watchAgain, type Watching } from './watch-again.ts';

interface Brief extends Watching {
  options: Watching['options'] & { base?: string; baseline?: string; env?: NodeJS.ProcessEnv };
}

type Known = Pick<Brief, 'repository'> & { options: Pick<Brief['options'], 'base' | 'baseline' | 'env'> };

function newestBaseline({ repository, options }: Known): Baseline | undefined {
  const baselines = readBaselines(repository.directory, options.baseline, () => undefined);
  return baselines.toSorted((a, b) => b.createdAt.localeCompare(a.createdAt))[0];
}

/** The tests that may only lack the answer to a new dialog: there is recall to show it, and the diff has no other reason. */
export function mayBeUnconfirmed(known: Known, results: RunResults): ClassifiedTest[] {
  const { repository, options } = known;
  const waiting = results.tests.filter(mayAwaitAnAnswer);
  const baseline = waiting.length ? newestBaseline(known) : undefined;
  if (!waiting.length || !(baseline ?? options.base)) return [];
  const origins = findOrigins(results, repository, options.base ?? baseline?.commit, options.env ?? process.env);
  return waiting.filter((test) => !origins.get(test)?.isWhole);
}

/** Explains the changed values in `results`, but for the tests that a repair has accounted for. */
export async function explainInHeal(
  brief: Brief,
  isSettled: (test: RunResults['tests'][number]) => boolean,
): Promise<Leftovers[]> {
  const { results, repository, redactor, options } = brief;
  if (!results.tests.some(hasChangedValue)) return [];
  const found = findOrigins(
    results,
    repository,
    options.base ?? newestBaseline(brief)?.commit,
    options.env ?? process.env,
  );
  for (const test of found.keys()) if (isSettled(test)) found.delete(test);
  const leftovers = await watchAgain(found, brief);
  explainValues(found, redactor);
  return leftovers ? [leftovers] : [];
}
