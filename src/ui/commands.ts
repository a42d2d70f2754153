// The commands that a reader is offered to copy. A report's text stays one word of the shell in them.
import path from 'node:path';
import type { TestRecord } from '../report/heal-report.ts';

/** A control character could end the line where it is pasted. Spaces are part of the name. */
const quote = (word: string): string =>
  /^[\w./:=@+-]+$/.test(word) ? word : `'${word.replace(/\p{Cc}/gu, ' ').replaceAll("'", `'\\''`)}'`;

/** Every shell of Windows takes forward slashes, and its own does not take single quotes. */
const asPath = (file: string): string => quote((/^[-=]/.test(file) ? `./${file}` : file).replaceAll(path.sep, '/'));

export const applyCommand = (patches: string[]): string => `git apply ${patches.map(asPath).join(' ')}`;

/** From the repository root. `directory` is the Playwright project's. */
export function rerunCommand({ file, line, project, outcome }: TestRecord, directory: string): string {
  // Playwright reads the path as a pattern, and runs a scenario from a generated file with other lines.
  const pattern = path.posix
    .relative(directory, file)
    .replace(/^(\.\.\/)+/, '')
    .replace(/[\\^$*+?()[\]{}|]|^-/g, '\\$&');
  const words = [
    quote(file.endsWith('.feature') ? pattern : `${pattern}:${line}`),
    project && quote(`--project=${project}`),
    outcome === 'flaky' ? '--repeat-each=10' : '--headed',
  ];
  return `${directory === '.' ? '' : `cd ${asPath(directory)} && `}npx playwright test ${words.filter(Boolean).join(' ')}`;
}
