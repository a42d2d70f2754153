// Audits several arms of suites in turn, so that a change in the machine's load falls on all of them alike.
import fs from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { z } from 'zod';
import { SetupError } from '../config/errors.ts';
import { MEGABYTE, readTextFile } from '../config/text-file.ts';
import { Redactor } from '../redaction/redact.ts';
import { parseStored } from '../report/stored.ts';
import { silentProgress } from '../runtime/progress.ts';
import { writeFileAtomically, writeJson } from '../runtime/write-file.ts';
import { oneLine, truncate } from '../text/markdown.ts';
import { relativeTo } from '../workspace/git.ts';
import { assertRuns, runAudit, type AuditOptions } from './audit.ts';
import {
  COMPARISON_FILE,
  figuresOfRun,
  spreadOf,
  type ComparedRun,
  type Comparison,
  type Effort,
} from './comparison.ts';
import { comparisonPage } from './pages/comparison-page.tsx';

export interface Suite extends Pick<AuditOptions, 'cwd' | 'config' | 'files'> {
  name: string;
  effort?: Effort;
  /** Why there is nothing to audit. */
  aborted?: string;
}

export interface Arm {
  name: string;
  suites: Suite[];
}

export interface CompareOptions extends Pick<AuditOptions, 'runs' | 'static' | 'progress' | 'signal'> {
  /** A folder for the results. */
  out: string;
  inputs?: Comparison['inputs'];
}

export interface CompareResult {
  comparison: Comparison;
  files: { json: string; html: string };
}

/** Reads `name=value` arguments. A name that comes again adds to its arm. */
export function parseArms(texts: string[], example: string): Map<string, string[]> {
  const refuse = (reason: string): SetupError =>
    new SetupError('Cannot read the arms.', { reason, remedy: `Write two or more, such as ${example}.` });
  const arms = new Map<string, string[]>();
  for (const text of texts) {
    const [, name, value = ''] = /^([\p{L}\p{N}][\p{L}\p{N}_-]{0,39})=(.*)$/su.exec(text) ?? [];
    if (!name) throw refuse(`"${text}" does not start with a name (letters, digits, - and _) and an equals sign.`);
    arms.set(name, [...(arms.get(name) ?? []), value]);
  }
  if (arms.size < 2) throw refuse('There is only one, so there is nothing to compare.');
  return arms;
}

/** The first of each arm, then the second of each; and each round starts with another arm. */
export function interleave<Item>(arms: Item[][]): Item[] {
  const rounds = Math.max(...arms.map(({ length }) => length));
  return Array.from({ length: rounds }, (_, round) =>
    arms.flatMap((_arm, index) => arms[(index + round) % arms.length]!.slice(round, round + 1)),
  ).flat();
}

const effortSchema = z.object({
  format: z.literal('restitch-generate-report'),
  turns: z.number(),
  dollars: z.number().nullable(),
});

/** What all the runs of `generate` in a project took, failed ones included. */
function effortIn(directory: string): Effort | undefined {
  const files = globSync('.restitch/**/generate-report.json', { cwd: directory, dot: true, absolute: true });
  const efforts = files.map((file) => {
    const text = readTextFile(file, { what: "generate's report", maxBytes: 200 * MEGABYTE });
    const origin = { what: `generate's report at ${file}`, version: 1, remedy: 'Remove it, or generate again.' };
    return parseStored(text, effortSchema, origin);
  });
  if (!efforts.length) return undefined;
  const total = (pick: (effort: Effort) => number): number => efforts.reduce((sum, each) => sum + pick(each), 0);
  const isPriced = efforts.every(({ dollars }) => dollars !== null);
  return { turns: total(({ turns }) => turns), dollars: isPriced ? total(({ dollars }) => dollars ?? 0) : null };
}

/** Each value is a project's folder, several with commas between, or a glob of them. */
export function findArms(texts: string[]): Arm[] {
  const foldersOf = (pattern: string): string[] => {
    if (fs.statSync(pattern, { throwIfNoEntry: false })?.isDirectory()) return [pattern];
    if (/^[^{]*,/.test(pattern)) return pattern.split(',').flatMap((part) => foldersOf(part.trim()));
    const options = { onlyDirectories: true, expandDirectories: false, absolute: path.isAbsolute(pattern) };
    const found = pattern ? globSync(pattern, options).sort((a, b) => a.localeCompare(b, 'en', { numeric: true })) : [];
    if (found.length) return found;
    throw new SetupError(`Cannot find the suites at "${pattern}".`, {
      reason: 'No folder matches.',
      remedy: 'Name the folders that hold each Playwright config, from the current folder.',
    });
  };
  return [...parseArms(texts, 'plain="suites/plain-*" guided="suites/guided-*"')].map(([name, patterns]) => ({
    name,
    suites: patterns.flatMap(foldersOf).map((cwd) => ({ name: cwd.replace(/[/\\]$/, ''), cwd, effort: effortIn(cwd) })),
  }));
}

export const reasonOf = (error: SetupError): string => truncate(oneLine(`${error.message} ${error.reason}`), 500);

async function measure(suite: Suite, folder: string, options: CompareOptions): Promise<Omit<ComparedRun, 'order'>> {
  const { name, effort, cwd, config, files: chosen } = suite;
  const unmeasured = { name, aborted: suite.aborted, figures: figuresOfRun(undefined, effort) };
  if (suite.aborted) return unmeasured;
  try {
    const { report, files } = await runAudit({ ...options, cwd, config, files: chosen, out: folder });
    return { name, audit: relativeTo(options.out, files.html), figures: figuresOfRun(report, effort) };
  } catch (error) {
    if (!(error instanceof SetupError) || options.signal?.aborted) throw error;
    return { ...unmeasured, aborted: reasonOf(error) };
  }
}

export async function compareArms(arms: Arm[], options: CompareOptions): Promise<CompareResult> {
  const { out, inputs, progress = silentProgress } = options;
  assertRuns(options.runs);
  const queue = interleave(arms.map((arm) => arm.suites.map((suite, index) => ({ arm, suite, index }))));
  const runs = new Map<Suite, ComparedRun>();
  for (const [position, { arm, suite, index }] of queue.entries()) {
    progress.step(`Suite ${position + 1} of ${queue.length}: ${suite.name} (${arm.name})`);
    const run = await measure(suite, path.join(out, arm.name, String(index + 1)), options);
    if (run.aborted) progress.warn(`Aborted: ${run.aborted}`);
    runs.set(suite, { ...run, order: position + 1 });
  }
  const comparison = Redactor.fromEnvironment(process.env).value<Comparison>({
    format: 'restitch-audit-comparison',
    version: 1,
    createdAt: new Date().toISOString(),
    inputs,
    arms: arms.map(({ name, suites }) => {
      const own = suites.map((suite) => runs.get(suite)!);
      return { name, runs: own, spread: spreadOf(own) };
    }),
  });
  const files = { json: path.join(out, COMPARISON_FILE), html: path.join(out, 'comparison.html') };
  writeJson(files.json, comparison);
  writeFileAtomically(files.html, comparisonPage(comparison));
  return { comparison, files };
}
