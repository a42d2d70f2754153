import fs from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import * as core from '@actions/core';
import { describeError } from '../src/config/errors.ts';
import type { Progress } from '../src/runtime/progress.ts';
import { oneLine } from '../src/text/markdown.ts';

/** GitHub drops a step's whole summary above 1 MiB. */
const MAX_SUMMARY_BYTES = 1_000_000;
const TOO_LONG = 'Part of the result is too long for a job summary. It is in the artifact.';

/** The runner obeys `::name::` at the start of a line and `##[name]` anywhere, and a test's title can hold either. */
const logLine = (lead: string, message: string): void =>
  core.info(`${lead} ${oneLine(stripVTControlCharacters(message)).replaceAll('##[', '## [')}`);

export const actionProgress: Progress = {
  step: (message) => logLine('•', message),
  info: (message) => logLine('  ·', message),
  warn: (message) => core.warning(stripVTControlCharacters(message)),
};

/** Adds Markdown to the job summary, whole or not at all. False when it did not fit. */
export function writeJobSummary(markdown: string): boolean {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (!file) return true;
  const used = fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  const fits = used + Buffer.byteLength(markdown) <= MAX_SUMMARY_BYTES;
  fs.appendFileSync(file, `${fits ? markdown : TOO_LONG}\n\n`);
  return fits;
}

/** For a step that the command can do without. */
export async function orWarn<T>(title: string, work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    core.warning(describeError(error), { title });
    return undefined;
  }
}
