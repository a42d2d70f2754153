import { runAcceptance } from '../../src/acceptance/acceptance.ts';
import { renderSummary, toCommandResult } from '../../src/acceptance/summary.ts';
import { allowModel, runAsTest } from '../as-test.ts';
import { input, pathsInput } from '../inputs.ts';
import { actionProgress } from '../log.ts';
import { withCachedSteps } from '../steps-cache.ts';

/** A job summary cannot show a file of an artifact. */
const withoutScreenshots = (markdown: string): string => markdown.replace(/^!\[Screenshot\]\(.*\)\n+/gm, '');

export const run = (): Promise<void> =>
  runAsTest('acceptance', async ({ job, cwd, out }) => {
    const options = {
      cwd,
      out,
      paths: pathsInput('paths', cwd),
      baseUrl: input('base-url'),
      priorities: input('priority')?.split(','),
      areas: input('area')?.split(','),
      noModel: !allowModel(job),
      progress: actionProgress,
    };
    const result = await withCachedSteps(job, cwd, (savedSteps) => runAcceptance({ ...options, savedSteps }));
    return { record: toCommandResult(result), summary: withoutScreenshots(renderSummary(result)) };
  });
