// The tests that a change to the test code reaches.
import type { NodePath } from '@babel/traverse';
import { parsePatch } from 'diff';
import { SetupError } from '../config/errors.ts';
import { cached } from '../source/cache.ts';
import { git } from '../workspace/git.ts';
import type { SuiteReader } from './reader.ts';
import type { SuiteTest } from './suite.ts';

/** By file, the lines that differ from where this branch left `ref`. A new file has `'all'`. */
export type Changes = Map<string, number[] | 'all'>;

export function changesSince(root: string, ref: string): Changes {
  const base = ref.startsWith('-') ? undefined : git(root, ['merge-base', ref, 'HEAD'])?.trim();
  if (!base) {
    throw new SetupError(`Cannot tell what changed since ${ref}.`, {
      reason: 'git knows no such commit here, or it shares no history with HEAD.',
      remedy: 'Name a branch, a tag or a commit. In a shallow clone, fetch that history first (`fetch-depth: 0`).',
    });
  }
  const names = (...args: string[]): string[] => (git(root, [...args, '-z']) ?? '').split('\0').filter(Boolean);
  const diff = ['diff', '--no-renames', '--no-ext-diff', '--no-color', base];
  const files = [...names(...diff, '--name-only'), ...names('ls-files', '--others', '--exclude-standard')];
  const changes: Changes = new Map(files.map((file) => [file, 'all']));
  const patch = git(root, [...diff, '--unified=0', '--no-prefix', '--', '*.*js', '*.*ts', '*.*sx']) ?? '';
  for (const { newFileName = '', hunks } of parsePatch(patch)) {
    // Lines that were only removed are charged to the line above them.
    const lines = hunks.flatMap(({ newStart, newLines }) =>
      newLines ? Array.from({ length: newLines }, (_, index) => newStart + index) : [Math.max(1, newStart - 1)],
    );
    if (changes.has(newFileName)) changes.set(newFileName, lines);
  }
  return changes;
}

const spans = ({ node }: NodePath, line: number): boolean => node.loc!.start.line <= line && line <= node.loc!.end.line;

/** A changed line inside a function that tests run reaches those tests. Any other reaches all that import its file. */
export function reachedBy<Test extends SuiteTest>(changes: Changes, tests: Test[], { project }: SuiteReader): Test[] {
  const runners = new Map<NodePath, SuiteTest[]>();
  for (const test of tests) {
    const { body = [], support = [] } = test.reading?.reach ?? {};
    for (const fn of [...body, ...support]) cached(runners, fn, () => []).push(test);
  }
  const reached = new Set<SuiteTest>();
  const wholeFiles = new Set<string>();
  for (const [file, lines] of changes) {
    const module = lines === 'all' ? undefined : project.module(file);
    if (lines === 'all' || !module) {
      wholeFiles.add(file);
      continue;
    }
    const text = module.text.split('\n');
    for (const line of lines) {
      const fn = module.functions.findLast((each) => runners.has(each) && spans(each, line));
      if (fn) runners.get(fn)!.forEach((test) => reached.add(test));
      else if (text[line - 1]?.trim()) wholeFiles.add(file);
    }
  }
  const closures = new Map<string, Set<string>>();
  return tests.filter((test) => {
    const closure = cached(closures, test.spec, () => project.importClosure(test.spec));
    const isOpaque = !test.reading || test.reading.unseen.length > 0;
    return reached.has(test) || [...closure].some((file) => (isOpaque ? changes : wholeFiles).has(file));
  });
}
