// The frame of the commands that are the job's test: a summary, outputs, an artifact, and a red step when they fail.
import fs from 'node:fs';
import path from 'node:path';
import * as core from '@actions/core';
import { globSync } from 'tinyglobby';
import { describeError } from '../src/config/errors.ts';
import { LIMITS } from '../src/publish/limits.ts';
import { Redactor } from '../src/redaction/redact.ts';
import {
  buildCommandResult,
  COMMAND_ARTIFACT_PREFIX,
  COMMAND_RESULT_FILE,
  type CommandResult,
} from '../src/report/command-result.ts';
import { writeJson } from '../src/runtime/write-file.ts';
import { codeBlock } from '../src/text/markdown.ts';
import { projectInputs, secretInput, type ProjectInputs } from './inputs.ts';
import { assertMayRunCode, createJobDirectory, readJob, type Job } from './job.ts';
import { actionProgress, orWarn, writeJobSummary } from './log.ts';
import { uploadDirectory } from './upload.ts';

export interface TestStep extends ProjectInputs {
  job: Job;
  /** Whatever is put in this folder is uploaded. */
  out: string;
}

export interface TestOutcome {
  record: CommandResult;
  /** Markdown. */
  summary: string;
}

/** Puts the key where the model looks for it, which child processes never see. False when no model may be asked. */
export function allowModel({ fork }: Job): boolean {
  const key = secretInput('anthropic-api-key', 'ANTHROPIC_API_KEY');
  if (key === undefined || fork) return false;
  process.env.ANTHROPIC_API_KEY = key;
  return true;
}

function isTooLargeToAnswerFrom(directory: string): boolean {
  const files = globSync('**', { cwd: directory, absolute: true, followSymbolicLinks: false });
  const bytes = files.reduce((sum, file) => sum + fs.statSync(file).size, 0);
  return files.length >= LIMITS.artifactFiles || bytes > LIMITS.artifactBytes / 2;
}

/** Gives the name of the artifact with the results. A reply must download the record's, so large results go apart. */
async function upload(job: Job, out: string, record: CommandResult): Promise<string> {
  const home = isTooLargeToAnswerFrom(out) ? createJobDirectory() : out;
  writeJson(path.join(home, COMMAND_RESULT_FILE), record);
  const name = await uploadDirectory(job, COMMAND_ARTIFACT_PREFIX, home);
  return home === out ? name : uploadDirectory(job, 'restitch-results', out);
}

async function report(job: Job, out: string, { record, summary }: TestOutcome): Promise<void> {
  writeJobSummary(summary);
  core.setOutput('passed', record.passed);
  core.setOutput('results', out);
  await orWarn('The results were not uploaded', async () => core.setOutput('artifact', await upload(job, out, record)));
}

function troubleOutcome(command: string, error: unknown): TestOutcome {
  const text = Redactor.fromEnvironment(process.env).text(describeError(error));
  const [headline = '', ...details] = text.split('\n');
  const rows = details.map((line) => [line]);
  return {
    record: buildCommandResult({ command, passed: false, headline, columns: ['Details'], rows }),
    summary: `**Restitch could not run \`${command}\`.**\n\n${codeBlock(text)}`,
  };
}

export async function runAsTest(command: string, work: (step: TestStep) => Promise<TestOutcome>): Promise<void> {
  const job = readJob();
  assertMayRunCode(job);
  const out = createJobDirectory();
  let outcome: TestOutcome;
  try {
    outcome = await work({ ...projectInputs(), job, out });
  } catch (error) {
    // Whoever asked in a comment gets the reason there.
    await report(job, out, troubleOutcome(command, error));
    throw error;
  }
  await report(job, out, outcome);
  if (outcome.record.passed) actionProgress.step(outcome.record.headline);
  else core.setFailed(outcome.record.headline);
}
