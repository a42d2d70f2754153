import fs from 'node:fs';
import path from 'node:path';
import { SetupError } from '../config/errors.ts';
import type { Progress } from '../report/progress.ts';
import type { Redactor } from '../report/redact.ts';
import { readResults, type RunResults } from '../results/read.ts';
import type { PlaywrightSession } from '../runner/session.ts';
import { createTempDirectory } from '../workspace/cleanup.ts';

/** With no report to read, the suite is run to get one. */
export async function runSuite(
  session: PlaywrightSession,
  progress: Progress,
  redactor: Redactor,
): Promise<RunResults> {
  progress.step('Running the suite');
  const scratch = createTempDirectory();
  const jsonReport = path.join(scratch.path, 'results.json');
  try {
    const { errors, tests } = await session.run({
      jsonReport,
      onTestEnd: (ended) => ended % 10 === 0 && progress.info(`${ended} tests have run`),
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
    return results;
  } finally {
    scratch.remove();
  }
}
