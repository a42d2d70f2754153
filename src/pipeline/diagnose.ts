import path from 'node:path';
import { hasFailed } from '../results/classify.ts';
import type { ClassifiedTest } from '../results/types.ts';
import { carriedOutputs } from './boundary.ts';
import { REPORTS_FOLDER } from './harness/job.ts';
import { classifyRun, RESULTS } from './playwright-report.ts';
import { filesBelow, findProject } from './project/layout.ts';
import type { Failure, Summary } from './records.ts';
import { findRun, type RunChoice, stoppedStage, type StoredRun } from './store.ts';

export interface Diagnosis extends Partial<Omit<Failure, 'stack'>> {
  version: 1;
  pipeline: string;
  runId: string;
  status: Summary['status'];
  directory: string;
  /** Missing when the run passed, or failed before its first stage. */
  stage?: string;
  resumeAt?: string;
  /** What `restitch classify` makes of Playwright's report. */
  classification?: Pick<ClassifiedTest, 'category' | 'evidence'>;
  /** From `directory`. */
  evidence: string[];
  suggestions: string[];
}

const ADVICE: Record<Failure['category'], string> = {
  contract: 'A value does not fit its schema. Find out whether the app, the stage or the contract is wrong.',
  locator:
    'Look at the screenshot. If the element is there, update its locator; if it is gone, that may be an app bug.',
  check: 'The app did not show what was expected. Treat it as an app bug until you know better, and keep the check.',
  timeout: 'See what the stage was waiting for in the screenshot, and whether a backend call was slow or failed.',
  environment: 'Check that the app, the browser or the device is up, and that the config points at it.',
  'stage-code': 'The stage threw an error of its own. Start at the place that it names.',
  interrupted: 'A stage may have been half done. Check what it left in the app.',
};

function evidenceOf(directory: string, stageDirectory: string | undefined): string[] {
  const general = [
    'input.json',
    'output.log',
    'performance-summary.md',
    RESULTS,
    `${REPORTS_FOLDER}/report/index.html`,
  ];
  const files = filesBelow(directory);
  return [
    ...files.filter((file) => stageDirectory && file.startsWith(`${stageDirectory}/`)),
    ...files.filter((file) => general.includes(file) || file.endsWith('/trace.zip')),
  ];
}

/** For a command that a person will paste. */
function argument(file: string): string {
  const relative = path.relative('.', file);
  return /^[\p{L}\p{N}_./\\:-]+$/u.test(relative) ? relative : JSON.stringify(relative);
}

export function diagnoseRun(project: string, { directory, summary }: StoredRun): Diagnosis {
  const { pipeline, runId, status } = summary;
  const base = { version: 1, pipeline, runId, status, directory } as const;
  if (!summary.failure) return { ...base, evidence: evidenceOf(directory, undefined), suggestions: [] };

  const { stack: _, ...failure } = summary.failure;
  const stage = failure.phase === 'session' && status === 'failed' ? undefined : stoppedStage(summary);
  const resumeAt = summary.stages[carriedOutputs({ directory, summary }).length]?.name;
  const test = classifyRun(directory)?.tests.find(hasFailed);
  const evidence = evidenceOf(directory, stage?.directory);
  const trace = evidence.find((file) => file.endsWith('/trace.zip'));
  const cwd = path.relative('.', project) ? ` --cwd ${argument(project)}` : '';
  const suggestions = [
    ADVICE[failure.category],
    test?.category === 'broken-locator' &&
      `Let Restitch try a repair: restitch heal${cwd} --results ${argument(path.join(directory, RESULTS))}`,
    trace && `Step through it: npx playwright show-trace ${argument(path.join(directory, trace))}`,
    `Then go on from ${resumeAt}: restitch pipeline resume${cwd} --run-id ${runId}`,
  ].filter((line) => typeof line === 'string');
  const classification = test && { category: test.category, evidence: test.evidence };
  return { ...base, stage: stage?.name, ...failure, resumeAt, classification, evidence, suggestions };
}

export function diagnose(choice: RunChoice): Diagnosis {
  const project = findProject(choice.cwd);
  return diagnoseRun(project, findRun(project, choice));
}
