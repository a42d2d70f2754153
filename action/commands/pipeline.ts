import fs from 'node:fs';
import path from 'node:path';
import { runDaily } from '../../src/pipeline/daily.ts';
import { headlineOf, outcomeOf, renderOutcomes, type Outcome } from '../../src/pipeline/outcome.ts';
import { runPipeline } from '../../src/pipeline/run.ts';
import { buildCommandResult } from '../../src/report/command-result.ts';
import { runAsTest } from '../as-test.ts';
import { badInput, flagInput, input } from '../inputs.ts';
import { actionProgress } from '../log.ts';

async function runChosen(cwd: string): Promise<Outcome[]> {
  const pipeline = input('pipeline');
  const options = { cwd, env: input('env'), site: input('site'), progress: actionProgress };
  if (!flagInput('daily')) return [outcomeOf(await runPipeline({ ...options, pipeline }))];
  if (pipeline) throw badInput('pipeline', 'With "daily", the pipelines that are marked for it are run.');
  return (await runDaily(options)).pipelines;
}

/** In the artifact, a pipeline's evidence is in a folder of its name. */
function keepEvidence(outcome: Outcome, cwd: string, out: string): Outcome {
  if (!outcome.directory) return outcome;
  fs.cpSync(path.resolve(cwd, outcome.directory), path.join(out, outcome.pipeline), { recursive: true });
  return { ...outcome, directory: `${outcome.pipeline}/` };
}

export const run = (): Promise<void> =>
  runAsTest('pipeline', async ({ cwd, out }) => {
    const outcomes = (await runChosen(cwd)).map((outcome) => keepEvidence(outcome, cwd, out));
    const rows = outcomes
      .filter(({ status }) => status !== 'passed')
      .map(({ pipeline, status, stage = '', category = '', message = '' }) => [
        pipeline,
        status,
        stage,
        category,
        message,
      ]);
    const columns = ['Pipeline', 'Result', 'Stage', 'Category', 'Why'];
    const headline = headlineOf(outcomes);
    return {
      record: buildCommandResult({ command: 'pipeline', passed: !rows.length, headline, columns, rows }),
      summary: `# Pipelines\n\n${renderOutcomes(outcomes)}`,
    };
  });
