// A value that changed is explained, and never edited: only a person can say that the new one is right.
import type { Redactor } from '../../redaction/redact.ts';
import { comparisonOf } from '../../results/comparison.ts';
import { createPathMapper } from '../../results/locate.ts';
import type { ClassifiedTest, RunResults } from '../../results/read.ts';
import type { Repository } from '../../workspace/git.ts';
import { guessBase, resolveCommit } from '../recall/app-diff.ts';
import { AppChanges } from './origin.ts';
import { explanationOf, type Findings } from './wording.ts';

/** A snapshot of text is a value too, where its message has the diff. */
export const hasChangedValue = ({ category, error = '' }: ClassifiedTest): boolean =>
  category === 'assertion-mismatch' || (category === 'visual' && comparisonOf(error).diff !== undefined);

/** What the app's diff says of each changed value. `green` is a commit at which the tests passed, if one is known. */
export function findOrigins(
  results: RunResults,
  repository: Repository,
  green: string | undefined,
  env: NodeJS.ProcessEnv,
): Map<ClassifiedTest, Findings> {
  const localFile = createPathMapper(results, repository);
  const tests = results.tests.filter(hasChangedValue);
  // This checkout's diff says nothing of another project's report.
  const isHere = ({ file }: ClassifiedTest): boolean => localFile(file) !== undefined;
  const { root } = repository;
  const since = tests.some(isHere) && ((green && resolveCommit(root, green)) || guessBase(root, env));
  const changes = since ? AppChanges.since(root, since) : undefined;
  return new Map(tests.map((test) => [test, changes && isHere(test) ? changes.originOf(test) : {}]));
}

/** Rewrites each test's evidence and next step in place. Call it when every secret is known. */
export function explainValues(found: Map<ClassifiedTest, Findings>, redactor: Redactor): void {
  for (const [test, findings] of found) Object.assign(test, explanationOf(test, findings, redactor));
}
