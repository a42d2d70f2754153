// Has one plan written into tests several times for each arm, and compares the suites.
import fs from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { SetupError } from '../config/errors.ts';
import { MEGABYTE, readTextFile } from '../config/text-file.ts';
import { findPlaywright } from '../runner/installation.ts';
import { silentProgress } from '../runtime/progress.ts';
import { writeFileAtomically } from '../runtime/write-file.ts';
import { digest } from '../text/digest.ts';
import type { TempDirectory } from '../workspace/cleanup.ts';
import { copyWorkingTree } from '../workspace/copy.ts';
import { findRepository, git } from '../workspace/git.ts';
import { assertRuns } from './audit.ts';
import {
  compareArms,
  interleave,
  parseArms,
  reasonOf,
  type Arm,
  type CompareOptions,
  type CompareResult,
  type Suite,
} from './compare.ts';
import type { Effort } from './comparison.ts';

export interface Generation {
  /** The project, in a sealed copy. */
  cwd: string;
  config?: string;
  plan: string;
  /** The arm's text. It is all that differs between arms. */
  conventions?: string;
  /** Where to keep the run's record. */
  out: string;
}

export interface Generated extends Effort {
  /** From the copy's root. */
  files: string[];
  aborted?: string;
}

export interface ExperimentOptions extends Omit<CompareOptions, 'inputs'> {
  cwd: string;
  config?: string;
  plan: string;
  /** `name=conventions.md`, or `name=` for an arm that is told nothing. */
  arms: string[];
  /** How many to make for each arm. */
  suites: number;
  /** Globs of more files that say how suites are judged, from the project's folder. */
  rubric?: string[];
  generate: (generation: Generation) => Promise<Generated>;
}

/** Instructions for agents would reach every arm, and earlier results show what is measured. */
const GIVEAWAYS = [
  '**/{.claude,.agents,.codex,.cursor}',
  '**/{AGENTS,CLAUDE}.md',
  '**/{audit,comparison}.{json,html,sarif}',
];
const MAX_SUITES = 100;

function readConventions(arms: string[]): { name: string; file?: string; text?: string }[] {
  return [...parseArms(arms, 'plain= guided=conventions.md')].map(([name, [file, ...others]]) => {
    if (others.length) {
      throw new SetupError(`The arm "${name}" is given twice.`, {
        reason: 'An arm has one conventions file.',
        remedy: 'Give each arm its own name.',
      });
    }
    return file ? { name, file, text: readTextFile(file, { what: 'the conventions', maxBytes: MEGABYTE }) } : { name };
  });
}

/** Where a file of the repository is in a copy. Undefined for one outside it. */
function inCopy(root: string, copy: string, file: string): string | undefined {
  const relative = path.relative(root, fs.realpathSync(file));
  return path.isAbsolute(relative) || relative.split(path.sep)[0] === '..' ? undefined : path.join(copy, relative);
}

/** The working tree without its history, and without anything that tells how a suite will be judged. */
function seal(root: string, directory: string, hidden: string[], rubric: string[]): TempDirectory {
  const copy = copyWorkingTree(root);
  const find = (patterns: string[], cwd: string): string[] =>
    globSync(patterns, {
      cwd,
      dot: true,
      absolute: true,
      onlyFiles: false,
      followSymbolicLinks: false,
      ignore: ['**/node_modules/**'],
    });
  const rubrics = rubric.flatMap((pattern) => {
    const found = find([pattern], directory);
    if (found.length) return found;
    throw new SetupError(`--rubric ${pattern} matches no file.`, {
      reason: 'A rubric that is left in the copies would spoil the experiment.',
      remedy: "Check the pattern: it starts at the project's folder.",
    });
  });
  const named = [...hidden, ...rubrics].flatMap((file) => inCopy(root, copy.path, file) ?? []);
  for (const file of [...find(GIVEAWAYS, copy.path), ...named]) {
    if (file !== copy.path) fs.rmSync(file, { recursive: true, force: true });
  }
  return copy;
}

export async function runExperiment(options: ExperimentOptions): Promise<CompareResult> {
  const { out, suites, generate, progress = silentProgress } = options;
  assertRuns(options.runs);
  if (suites > MAX_SUITES) {
    const details = { reason: `The limit is ${MAX_SUITES} for each arm.`, remedy: 'Check --suites.' };
    throw new SetupError(`Cannot make ${suites} suites.`, details);
  }
  const { root, directory } = findRepository(options.cwd);
  const { configFile } = findPlaywright(directory, options.config);
  const conventions = readConventions(options.arms);
  const planText = readTextFile(options.plan, { what: 'the plan', maxBytes: MEGABYTE });
  const frozenPlan = path.join(out, 'inputs', path.basename(options.plan));
  writeFileAtomically(frozenPlan, planText);

  const master = seal(root, directory, [out, ...conventions.flatMap(({ file }) => file ?? [])], options.rubric ?? []);
  const copies = [master];
  const make = async (arm: (typeof conventions)[number], number: number): Promise<Suite> => {
    const copy = copyWorkingTree(master.path);
    copies.push(copy);
    git(copy.path, ['init', '--quiet']);
    const place = {
      cwd: inCopy(root, copy.path, directory)!,
      config: configFile && inCopy(root, copy.path, configFile),
    };
    // A plan's own place matters to the files that it uploads.
    const plan = inCopy(root, copy.path, options.plan) ?? frozenPlan;
    writeFileAtomically(plan, planText);
    const name = `${arm.name}/${number}`;
    try {
      const generation = { ...place, plan, conventions: arm.text, out: path.join(out, name, 'generate') };
      const { files, aborted, turns, dollars } = await generate(generation);
      return { name, ...place, files, aborted, effort: { turns, dollars } };
    } catch (error) {
      if (!(error instanceof SetupError) || options.signal?.aborted) throw error;
      return { name, ...place, aborted: reasonOf(error) };
    }
  };

  try {
    const arms: Arm[] = conventions.map(({ name }) => ({ name, suites: [] }));
    const jobs = arms.map((arm, index) => Array.from({ length: suites }, () => ({ arm, given: conventions[index]! })));
    for (const { arm, given } of interleave(jobs)) {
      progress.step(`Generating suite ${arm.suites.length + 1} of ${suites} for ${arm.name}`);
      arm.suites.push(await make(given, arm.suites.length + 1));
    }
    const hashes = conventions.map(({ name, text }) => [name, text === undefined ? null : digest(text)] as const);
    const inputs = { plan: digest(planText), conventions: Object.fromEntries(hashes) };
    return await compareArms(arms, { ...options, inputs });
  } finally {
    for (const copy of copies) copy.remove();
  }
}
