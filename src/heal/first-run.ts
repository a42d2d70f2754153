import fs from 'node:fs';
import path from 'node:path';
import { SetupError } from '../config/errors.ts';
import type { ListedTest } from '../hook/protocol.ts';
import type { Redactor } from '../redaction/redact.ts';
import { readLastFailed } from '../results/last-run.ts';
import { readResults, type ClassifiedTest, type RunResults } from '../results/read.ts';
import { withPredecessors } from '../runner/selection.ts';
import type { PlaywrightSession } from '../runner/session.ts';
import { plural } from '../text/markdown.ts';
import { createTempDirectory } from '../workspace/cleanup.ts';
import { argumentsOfPart, type Part } from './part.ts';
import type { PhasedProgress } from './progress.ts';

export interface FirstRun extends Part {
  /** Run only the tests that did not pass last time, after their setup projects and those before them in a group. */
  lastFailed?: boolean;
  /** For `playwright test`, such as the `--project` and `--shard` of the run that failed. */
  args?: string[];
  /** Ends the work early. */
  signal?: AbortSignal;
}

/** An id holds its project, so this runs no project and no shard that the last run did not. */
async function lastFailedTests(
  session: PlaywrightSession,
  ids: Set<string>,
  redactor: Redactor,
  filters: string[],
): Promise<ListedTest[]> {
  const [all, part = all] = await Promise.all([session.list(), filters.length ? session.list([], filters) : undefined]);
  const failed = part.tests.filter(({ id }) => ids.has(id));
  if (failed.length) return withPredecessors(failed, all.tests);
  throw new SetupError('Cannot find the tests that failed in the last run.', {
    reason: redactor.text(part.errors[0] ?? 'The config lists none of them.'),
    remedy: 'Give this command the config and the environment of that run, or its report.',
  });
}

const asFlaky = (test: ClassifiedTest): ClassifiedTest => ({
  ...test,
  category: 'flaky',
  rule: 'passed-on-retry',
  evidence: 'It did not pass in the last run, and passed when it was run again.',
  nextStep: 'Look for a race or for state shared between tests. `restitch audit` can help to find it.',
});

/** With no report to read, the suite is run to get one. */
export async function runSuite(
  session: PlaywrightSession,
  progress: PhasedProgress,
  redactor: Redactor,
  { lastFailed, args = [], signal, ...part }: FirstRun = {},
): Promise<RunResults> {
  if (signal) session.endOn(signal);
  progress.enter('suite');
  const failedIds = new Set(lastFailed ? readLastFailed(session.project.directory) : []);
  progress.step(lastFailed ? `Running the ${plural(failedIds.size, 'test')} that did not pass` : 'Running the suite');
  const filters = argumentsOfPart(part);
  const scratch = createTempDirectory();
  const jsonReport = path.join(scratch.path, 'results.json');
  try {
    const chosen = lastFailed ? await lastFailedTests(session, failedIds, redactor, filters) : undefined;
    const { errors, tests } = await session.run({
      jsonReport,
      // A shard of the chosen tests would leave some of them out.
      ...(chosen ? { tests: chosen } : { args: [...filters, ...args] }),
      onTestEnd: (ended) => ended % 10 === 0 && progress.info(`${ended} tests have run`, { tests: { ended } }),
    });
    if (!fs.existsSync(jsonReport) || !tests.length) {
      const reason = redactor.text(errors[0] ?? 'It found no tests.');
      throw new SetupError('Playwright could not run the suite.', {
        reason,
        remedy: 'Check that `npx playwright test` works here.',
      });
    }
    const results = await readResults([jsonReport]);
    const [down] = results.tests.filter(({ category }) => category === 'infrastructure');
    if (down && !results.tests.some(({ category }) => category === 'broken-locator')) {
      throw new SetupError('Playwright could not run the suite.', {
        reason: redactor.text(down.evidence),
        remedy: down.nextStep,
      });
    }
    const isFlake = ({ id, category }: ClassifiedTest): boolean => failedIds.has(id) && category === 'passed';
    return { ...results, tests: results.tests.map((test) => (isFlake(test) ? asFlaky(test) : test)) };
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    scratch.remove();
  }
}
