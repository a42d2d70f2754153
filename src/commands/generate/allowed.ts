// Which generated files may be proposed. It is worked out from the repository's source, never from what the run says.
import { posix } from 'node:path';
import type { TreeFile } from '../../github/client.ts';
import { isPlainPath } from '../../publish/paths.ts';
import { SourceProject } from '../../source/project.ts';
import { testCodeFiles } from '../../source/test-code.ts';
import { memoryTree } from '../../source/tree.ts';

const SCRIPT = /\.[cm]?[jt]s$/;
const HIDDEN = /(^|\/)\./;
const TEST_FOLDER = /(^|[/_-])(tests?|e2e|specs?|playwright|page[-_]?objects?|__tests__)$/i;
const PLAYWRIGHT_CONFIG = /(^|\/)playwright[^/]*\.config\.[cm]?[jt]s$/;

export interface Objection {
  path: string;
  /** Completes the path to a sentence. */
  reason: string;
}

const testCodeOf = (files: Map<string, string>): Set<string> => testCodeFiles(new SourceProject(memoryTree(files)));

/** Not the root, which also holds the app. */
const foldersOf = (file: string): string[] =>
  file
    .split('/')
    .slice(0, -1)
    .map((_, index, parts) => parts.slice(0, index + 1).join('/'));

function isTestFolder(folder: string, files: string[], testCode: Set<string>): boolean {
  const inside = files.filter((file) => file.startsWith(`${folder}/`));
  const isNamedSo = TEST_FOLDER.test(folder);
  if (inside.some((file) => testCode.has(file))) return isNamedSo || inside.every((file) => testCode.has(file));
  // A project's first test goes beside its config.
  const configFolders = files.filter((file) => PLAYWRIGHT_CONFIG.test(file)).map((file) => posix.dirname(file));
  return (
    isNamedSo && (configFolders.includes(folder) || (!inside.length && configFolders.includes(posix.dirname(folder))))
  );
}

/** `source` is the commit that the run started from. */
export function objectionsTo(source: Map<string, string>, files: TreeFile[]): Objection[] {
  const odd = files.filter(({ path }) => !isPlainPath(path) || HIDDEN.test(path) || !SCRIPT.test(path));
  if (odd.length)
    return odd.map(({ path }) => ({ path, reason: 'is not a script in a visible folder of the repository' }));

  const before = testCodeOf(source);
  const after = testCodeOf(new Map([...source, ...files.map(({ path, content }) => [path, content] as const)]));
  const known = [...source.keys()];
  const reasonAgainst = (path: string): string | undefined => {
    if (source.has(path) && !before.has(path)) return 'exists, and is not test code';
    if (!source.has(path) && !foldersOf(path).some((folder) => isTestFolder(folder, known, before)))
      return 'is not in a test directory';
    return after.has(path) ? undefined : 'would not be test code';
  };
  return files.flatMap(({ path }) => {
    const reason = reasonAgainst(path);
    return reason ? [{ path, reason }] : [];
  });
}
