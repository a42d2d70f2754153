// Reading runs back.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { SetupError } from '../config/errors.ts';
import { listRunDirectories } from '../report/run-directory.ts';
import { isAlive } from '../runtime/liveness.ts';
import { readJsonFile } from './project/json-file.ts';
import { assertName, NAME, runsDirectory } from './project/layout.ts';
import { type RunInput, runInputSchema, type StageRecord, type Summary, summarySchema } from './records.ts';

export const STORED_REMEDY = 'If a newer Restitch wrote it, upgrade. Otherwise restore the file, or start a new run.';

export interface StoredRun {
  directory: string;
  summary: Summary;
}

export interface RunChoice {
  cwd: string;
  pipeline?: string;
  /** A run's id or its folder. Without it, the newest run. */
  runId?: string;
}

export const readSummary = (directory: string): Summary =>
  readJsonFile(path.join(directory, 'summary.json'), summarySchema, "the run's summary", STORED_REMEDY);

export const readInput = (directory: string): RunInput =>
  readJsonFile(path.join(directory, 'input.json'), runInputSchema, "the run's input", STORED_REMEDY);

/** The failed stage, or else the first that did not finish. */
export const stoppedStage = ({ stages }: Summary): StageRecord | undefined =>
  stages.find(({ status }) => status !== 'passed' && status !== 'carried');

export function asInterrupted(summary: Summary): Summary {
  const message = 'The run was stopped before it finished.';
  const phase = summary.stages.some(({ status }) => status === 'running') ? 'run' : 'session';
  return { ...summary, status: 'interrupted', owner: undefined, failure: { category: 'interrupted', phase, message } };
}

/** The deadline covers a process id that has since gone to another program. */
const hasLiveOwner = ({ owner }: Summary): boolean =>
  owner?.host === os.hostname() && Date.now() < Date.parse(owner.deadline) && isAlive(owner.pid);

function newestRun(project: string, { pipeline, runId }: RunChoice): string | undefined {
  if (pipeline !== undefined) assertName('a pipeline', pipeline);
  const root = runsDirectory(project);
  const pipelines = fs.existsSync(root) ? fs.readdirSync(root).filter((name) => NAME.test(name)) : [];
  return pipelines
    .filter((name) => name === (pipeline ?? name))
    .flatMap((name) => listRunDirectories(path.join(root, name)))
    .filter(({ id }) => id === (runId ?? id))
    .sort((a, b) => b.id.localeCompare(a.id))
    .find((candidate) => fs.existsSync(path.join(candidate.path, 'summary.json')))?.path;
}

/** A run that was killed could not say so, and is read as interrupted. */
export function findRun(project: string, choice: RunChoice): StoredRun {
  const { pipeline, runId: run } = choice;
  const directory = run && fs.existsSync(run) ? path.resolve(run) : newestRun(project, choice);
  if (!directory) {
    throw new SetupError(`There is no run${run ? ` "${run}"` : ''}${pipeline ? ` of "${pipeline}"` : ''}.`, {
      reason: `Runs are kept in ${runsDirectory(project)}.`,
      remedy: 'Start one with `restitch pipeline run`, or pass the id or folder of one as --run-id.',
    });
  }
  const summary = readSummary(directory);
  return {
    directory,
    summary: summary.status === 'running' && !hasLiveOwner(summary) ? asInterrupted(summary) : summary,
  };
}
