// How the command hands work to the process that runs the project's code, and how that process answers.
import fs from 'node:fs';
import path from 'node:path';
import { messageOf, SetupError } from '../../config/errors.ts';
import { VERSION } from '../../config/version.ts';
import { isAlive } from '../../runtime/liveness.ts';
import { writeJson } from '../../runtime/write-file.ts';
import type { Plan } from '../project/plan.ts';
import type { JsonObject } from '../public/types.ts';
import type { Summary } from '../records.ts';

export const JOB_VARIABLE = 'RESTITCH_PIPELINE_JOB';
export const JOB_FORMAT = 1;
export const REFUSAL_FILE = 'refusal.json';
export const INSPECTION_FILE = 'inspection.json';
/** In the scratch folder, and under the same name in the run's folder once it is redacted. */
export const REPORTS_FOLDER = 'playwright';
const OWNER_POLL_MS = 100;

export interface Run {
  plan: Plan;
  directory: string;
  summary: Summary;
  /** The run context so far; empty unless the run resumes another. */
  context: JsonObject;
}

export interface RunTask extends Run {
  kind: 'run';
  /** The Playwright test's title. */
  title: string;
  /** Opens the browser for a person, until they close it or it reaches a URL that matches `until`. */
  visit?: { url?: string; until?: string };
  saveLoginTo?: string;
}

export interface InspectTask {
  kind: 'inspect';
  project: string;
  plans: Plan[];
}

export interface Job<Task extends RunTask | InspectTask = RunTask | InspectTask> {
  format: number;
  ownerPid: number;
  /** A private temp folder. */
  scratch: string;
  task: Task;
}

export interface Problem {
  what: string;
  reason: string;
  remedy: string;
}

export const toProblem = (error: unknown): Problem =>
  error instanceof SetupError
    ? { what: error.message, reason: error.reason, remedy: error.remedy }
    : { what: messageOf(error), reason: '', remedy: '' };

export const toSetupError = ({ what, reason, remedy }: Problem): SetupError => new SetupError(what, { reason, remedy });

export function readJob(): Job | undefined {
  const file = process.env[JOB_VARIABLE];
  if (!file) return undefined;
  const job = JSON.parse(fs.readFileSync(file, 'utf8')) as Job;
  if (job.format === JOB_FORMAT) return job;
  throw new SetupError(`The project's Restitch, ${VERSION}, cannot take this run.`, {
    reason: 'The command that started it comes from another version.',
    remedy: 'Use the same version of Restitch in package.json and where the command runs.',
  });
}

/** A retry, or a second copy of the spec, would act on the app again and write over the first pass's evidence. */
export function claimRun(scratch: string): void {
  const claim = path.join(scratch, 'claimed');
  if (fs.existsSync(claim)) throw new Error('A run is one pass through the stages, and Playwright started a second.');
  fs.writeFileSync(claim, '');
}

/** Says that the run must not start, and why. */
export function refuse(scratch: string, error: unknown): void {
  writeJson(path.join(scratch, REFUSAL_FILE), toProblem(error));
}

/** A command that dies of `kill -9` cannot end us, and stages must not go on acting on the app with nobody watching. */
export function exitWithOwner({ ownerPid, scratch }: Job): void {
  setInterval(() => {
    if (isAlive(ownerPid)) return;
    process.once('exit', () => fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
    process.exit(1);
  }, OWNER_POLL_MS).unref();
}
