import { parseError } from '../../results/error-facts.ts';
import type { ClassifiedTest, RunResults } from '../../results/read.ts';
import { classifyError } from '../../results/rules.ts';
import type { Leftovers } from '../../runner/tidy.ts';
import type { Job } from '../options.ts';
import { FAILS_LATER, type Story } from '../story.ts';
import { mayAwaitAnAnswer } from '../subjects.ts';
import { explainValues, findOrigins, hasChangedValue } from './explain.ts';
import { watchAgain, type Watching } from './watch-again.ts';
import { explanationOf } from './wording.ts';

type Known = Pick<Job, 'repository' | 'baselines'> & { options: Pick<Job['options'], 'base' | 'env'> };
type Brief = Watching & Known;

/** Against `--base`, or else the commit of the newest baseline. */
function originsOf({ repository, options, baselines }: Known, results: RunResults): ReturnType<typeof findOrigins> {
  return findOrigins(results, repository, options.base ?? baselines()[0]?.commit, options.env ?? process.env);
}

const nameOf = ({ project, titlePath }: Pick<ClassifiedTest, 'project' | 'titlePath'>): string =>
  JSON.stringify([project, titlePath]);

/** The tests that may only lack the answer to a new dialog: there is recall to show it, and the diff has no other reason. */
export function mayBeUnconfirmed(known: Known, results: RunResults): ClassifiedTest[] {
  const failed = results.tests.filter(mayAwaitAnAnswer);
  const baselines = failed.length ? known.baselines() : [];
  const recorded = new Set(baselines.flatMap(({ tests }) => tests.map(nameOf)));
  const waiting = failed.filter((test) => known.options.base ?? recorded.has(nameOf(test)));
  if (!waiting.length) return [];
  const origins = originsOf(known, results);
  return waiting.filter((test) => !origins.get(test)?.isWhole);
}

/** One commit often renames an element and changes a text, and the failed run only got as far as the first. */
export function explainBehindRepairs(brief: Brief, stories: Map<ClassifiedTest, Story>): void {
  const { results, redactor } = brief;
  const later = [...stories].flatMap(([test, { verdict }]) => {
    if (!verdict?.error) return [];
    const facts = parseError({ message: verdict.error });
    const failure = { ...test, ...classifyError(facts), error: facts.message };
    return hasChangedValue(failure) ? [{ test, verdict, failure }] : [];
  });
  if (!later.length) return;
  const tests = later.map(({ failure }) => failure);
  const origins = originsOf(brief, { ...results, tests });
  for (const { test, verdict, failure } of later) {
    const { evidence, nextStep, change } = explanationOf(failure, origins.get(failure)!, redactor);
    Object.assign(verdict, { evidence: `${FAILS_LATER} ${evidence}`, nextStep });
    test.change = change;
  }
}

/** Explains the changed values in `results`, but for the tests that a repair has accounted for. */
export async function explainInHeal(
  brief: Brief,
  isSettled: (test: RunResults['tests'][number]) => boolean,
): Promise<Leftovers[]> {
  const { results, redactor } = brief;
  if (!results.tests.some(hasChangedValue)) return [];
  const found = originsOf(brief, results);
  for (const test of found.keys()) if (isSettled(test)) found.delete(test);
  const leftovers = await watchAgain(found, brief);
  explainValues(found, redactor);
  return leftovers ? [leftovers] : [];
}
