// Healing a part of a suite. Playwright does the choosing, so each filter means what it means there.
import { SetupError } from '../config/errors.ts';
import { createPathMapper } from '../results/locate.ts';
import type { ClassifiedTest, RunResults } from '../results/read.ts';
import { testKey } from '../results/test-key.ts';
import { withPredecessors } from '../runner/selection.ts';
import type { PlaywrightSession } from '../runner/session.ts';
import type { Repository } from '../workspace/git.ts';

export interface Part {
  /** Spec files, as `playwright test` takes them: parts of paths, patterns, or `file:line`. */
  files?: string[];
  grep?: string;
  project?: string[];
}

/** For `playwright test`. Empty for the whole suite. */
export function argumentsOfPart({ files = [], grep, project = [] }: Part): string[] {
  return [
    // As a pattern this says the same, and cannot be taken for a flag.
    ...files.map((file) => file.replace(/^-/, '[-]')),
    ...(grep ? [`--grep=${grep}`] : []),
    ...project.map((name) => `--project=${name}`),
  ];
}

/** The reported tests that the part chooses, with their setup projects and those before them in a serial group. */
export async function testsOfPart(
  session: PlaywrightSession,
  results: RunResults,
  repository: Repository,
  part: Part,
): Promise<ClassifiedTest[]> {
  const args = argumentsOfPart(part);
  const [chosen, all] = await Promise.all([
    session.list([], args),
    session.list(results.tests.map(({ file }) => file)),
  ]);
  const localFile = createPathMapper(results, repository);
  const keys = new Set(withPredecessors(chosen.tests, all.tests).map(testKey));
  const tests = results.tests.filter((test) => keys.has(testKey({ ...test, file: localFile(test.file) })));
  if (tests.length) return tests;
  throw new SetupError(`Found no test to heal for ${args.join(' ')}.`, {
    reason: chosen.errors[0] ?? 'The report has none of the tests that this chooses.',
    remedy: 'See what `npx playwright test --list` chooses with the same files, --grep and --project.',
  });
}
