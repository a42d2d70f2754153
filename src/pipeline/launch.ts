// Starts the process that runs the project's code: its Playwright, or Node with its tsx.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundledFile } from '../config/bundled-file.ts';
import { SetupError } from '../config/errors.ts';
import { projectEnvironment } from '../runner/environment.ts';
import { findPlaywright } from '../runner/installation.ts';
import { writeJson } from '../runtime/write-file.ts';
import { nodeCommand, type ProcessResult, runProcess } from '../workspace/process.ts';
import {
  type Job,
  JOB_FORMAT,
  JOB_VARIABLE,
  type Problem,
  REFUSAL_FILE,
  REPORTS_FOLDER,
  toSetupError,
} from './harness/job.ts';
import { WEB_SPEC } from './project/layout.ts';

export interface LaunchOptions {
  /** A private temp folder. */
  scratch: string;
  headed?: boolean;
  signal?: AbortSignal;
}

function findLoader(project: string): string {
  try {
    return createRequire(path.join(project, 'package.json')).resolve('tsx');
  } catch (cause) {
    throw new SetupError(`tsx is not installed in ${project}.`, {
      reason: "Restitch loads TypeScript stages with the project's own tsx.",
      remedy: 'Run `npm install` there. If package.json does not list it, run `npm install --save-dev tsx`.',
      cause,
    });
  }
}

function standaloneArguments(project: string): string[] {
  const loader = pathToFileURL(findLoader(project)).href;
  const entry = JSON.stringify(pathToFileURL(bundledFile('pipeline.js')).href);
  return ['--import', loader, '--input-type=module', '--eval', `await (await import(${entry}))._serveJob();`];
}

function playwrightArguments(project: string, name: string | undefined, { scratch, headed }: LaunchOptions): string[] {
  const { cli } = findPlaywright(project);
  const output = path.join(scratch, REPORTS_FOLDER, 'output');
  const flags = [`--output=${output}`, '--workers=1', '--retries=0', '--repeat-each=1'];
  const choices = [...(name ? [`--project=${name}`] : []), ...(headed ? ['--headed'] : [])];
  // Workers inherit Node's arguments, and the web server does not.
  return ['--require', bundledFile('pipeline-preload.cjs'), cli, 'test', WEB_SPEC, ...flags, ...choices];
}

/** These would send Playwright's reports somewhere else, unredacted. */
const WITHOUT_REPORT_OVERRIDES = {
  PLAYWRIGHT_JSON_OUTPUT_FILE: undefined,
  PLAYWRIGHT_HTML_OUTPUT_DIR: undefined,
  PLAYWRIGHT_HTML_REPORT: undefined,
  PLAYWRIGHT_HTML_OPEN: 'never',
};

export function launch(task: Job['task'], options: LaunchOptions): Promise<ProcessResult> {
  const { scratch, signal } = options;
  const project = task.kind === 'run' ? task.plan.project : task.project;
  const args =
    task.kind === 'run' && task.plan.pipeline.executor === 'playwright'
      ? playwrightArguments(project, task.plan.config.playwrightProject, options)
      : standaloneArguments(project);
  const file = path.join(scratch, 'job.json');
  writeJson(file, { format: JOB_FORMAT, ownerPid: process.pid, scratch, task } satisfies Job);
  const env = projectEnvironment({ directory: project }, { ...WITHOUT_REPORT_OVERRIDES, [JOB_VARIABLE]: file });
  return runProcess(nodeCommand(), args, { cwd: project, env, signal });
}

/** Why the process refused to start the run, if it did. */
export function readRefusal(scratch: string, redact: (problem: Problem) => Problem): SetupError | undefined {
  const file = path.join(scratch, REFUSAL_FILE);
  return fs.existsSync(file) ? toSetupError(redact(JSON.parse(fs.readFileSync(file, 'utf8')) as Problem)) : undefined;
}
