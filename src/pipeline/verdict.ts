// The verdict of a run whose process gave none, or failed after giving one.
import path from 'node:path';
import { writeJson } from '../runtime/write-file.ts';
import type { ProcessResult } from '../workspace/process.ts';
import type { Failure, Summary } from './records.ts';
import { stoppedStage } from './store.ts';

const OUTPUT_TAIL = 3000;

/** What Playwright says went wrong: in its test, and outside it (the web server, the spec file, a reporter). */
async function playwrightErrors(directory: string): Promise<{ inTest?: string; outside?: string }> {
  const { classifyRun } = await import('./playwright-report.ts');
  const { runError, tests = [] } = classifyRun(directory) ?? {};
  const failed = tests.find(({ error }) => error);
  return {
    inTest: failed && `${failed.error}\n${failed.nextStep}`,
    outside: runError ? `${runError.message}\n${runError.nextStep}` : undefined,
  };
}

export async function withoutVerdict(summary: Summary, directory: string, result: ProcessResult): Promise<Summary> {
  const stage = stoppedStage(summary);
  const inStage = stage?.status === 'running';
  const { inTest, outside } = await playwrightErrors(directory);
  const output = outside ?? inTest ?? result.output.slice(-OUTPUT_TAIL).trim();
  const headline = result.aborted ? 'The run passed its time limit.' : 'The run ended with no verdict.';
  const failure: Failure = inStage
    ? { category: result.aborted ? 'timeout' : 'stage-code', phase: 'run', message: `${headline}\n${output}` }
    : { category: 'environment', phase: 'session', message: output || headline };
  if (inStage) {
    stage.status = 'failed';
    writeJson(path.join(directory, stage.directory, 'error.json'), failure);
  }
  return { ...summary, status: 'failed', failure };
}

/**
 * For a process that failed although every stage had passed. An assertion that nobody awaited, or a fixture that checks
 * as it ends, fails the last stage. A reporter can change only Playwright's exit code, and that changes nothing.
 */
export async function afterLastStage(summary: Summary, directory: string, result: ProcessResult): Promise<Summary> {
  const error =
    summary.executor === 'playwright' ? (await playwrightErrors(directory)).inTest : result.output.slice(-OUTPUT_TAIL);
  const last = summary.stages.at(-1);
  if (error === undefined || !last) return summary;
  const headline =
    'An error came after the last stage. Look for a missing `await`, or a fixture that fails as it ends.';
  const failure: Failure = { category: 'stage-code', phase: 'checks', message: `${headline}\n${error}`.trim() };
  last.status = 'failed';
  writeJson(path.join(directory, last.directory, 'error.json'), failure);
  return { ...summary, status: 'failed', failure };
}
