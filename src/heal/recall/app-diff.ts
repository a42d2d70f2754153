// What changed in the app since an earlier commit.
import { parsePatch } from 'diff';
import { git } from '../../workspace/git.ts';

const MAX_DIFF_LENGTH = 5_000_000;
const OPTIONS = [
  '--unified=0',
  '--diff-filter=M',
  '--no-color',
  '--no-ext-diff',
  '--no-textconv',
  '--src-prefix=a/',
  '--dst-prefix=b/',
];

export function resolveCommit(root: string, ref: string): string | undefined {
  return git(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`])?.trim();
}

/**
 * Where the change under test most likely began: on a pull request the merge base, and otherwise the commit before. A
 * root or shallow commit has none, unless the change is not committed yet. `counts` says which edited files are such a
 * change: a job may rewrite its lockfile or its settings before the tests run.
 */
export function guessBase(
  root: string,
  env: NodeJS.ProcessEnv,
  counts: (file: string) => boolean = () => true,
): string | undefined {
  const target = env.GITHUB_BASE_REF && resolveCommit(root, `origin/${env.GITHUB_BASE_REF}`);
  const mergeBase = target ? git(root, ['merge-base', 'HEAD', target])?.trim() : undefined;
  const isEdited = (): boolean =>
    !!git(root, ['diff', '-z', '--name-only', 'HEAD', '--'])
      ?.split('\0')
      .some((file) => file && counts(file));
  return mergeBase ?? (isEdited() ? resolveCommit(root, 'HEAD') : resolveCommit(root, 'HEAD^'));
}

/** The changed lines of the files that were there before, with no context. Empty when there are too many to read. */
export function diffSince(root: string, commit: string): string {
  const diff = git(root, ['diff', ...OPTIONS, commit, '--', ':/', ':!*-lock.*', ':!*.lock', ':!*.min.js']) ?? '';
  return diff.length > MAX_DIFF_LENGTH ? '' : diff;
}

export interface Hunk {
  file: string;
  line: number;
  removed: string[];
  added: string[];
}

export function hunksIn(diff: string, isAppCode: (file: string) => boolean): Hunk[] {
  return parsePatch(diff).flatMap(({ newFileName = '', hunks }) => {
    const file = newFileName.replace(/^b\//, '');
    return (isAppCode(file) ? hunks : []).map(({ lines, newStart }) => {
      const signed = (sign: string): string[] => lines.filter((one) => one.startsWith(sign)).map((one) => one.slice(1));
      return { file, line: newStart, removed: signed('-'), added: signed('+') };
    });
  });
}
