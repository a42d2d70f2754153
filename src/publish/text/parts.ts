// Pieces of both the comment and the pull request. A report's text passes through `prose` or `code` to get in.
import path from 'node:path';
import type { TestRecord } from '../../report/heal-report.ts';
import { escapeText, inlineCode, table, truncate } from '../../text/markdown.ts';
import { isPlainPath } from '../paths.ts';
import type { Target } from '../target.ts';

export const prose = (text: string, maxLength: number = 400): string => escapeText(truncate(text, maxLength));

export const code = (text: string): string => inlineCode(truncate(text, 300));

export const shortSha = (sha: string): string => inlineCode(sha.slice(0, 7));

export const runLink = ({ run }: Target): string => (run ? ` [Run](${run.html_url})` : '');

export function linkTo({ repository, sha }: Target, label: string, file: string, line: number): string {
  if (!isPlainPath(file)) return prose(label, 200);
  const address = encodeURI(file).replace(/[#?()'*~@&]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `[${prose(label, 200)}](${repository.html_url}/blob/${sha}/${address}#L${line})`;
}

export const placeLink = (target: Target, { file, line }: { file: string; line: number }): string =>
  linkTo(target, `${path.posix.basename(file)}:${line}`, file, line);

export const titleOf = ({ titlePath }: TestRecord): string => titlePath.join(' › ');

/** The leading items whose rendered length stays within `room`. */
export function whatFits<T>(items: T[], room: number, lengthOf: (item: T) => number): T[] {
  let used = 0;
  const overflow = items.findIndex((item) => (used += lengthOf(item)) > room);
  return overflow < 0 ? items : items.slice(0, overflow);
}

const omitted = (count: number): string => (count > 0 ? `And ${count} more, in the report.` : '');

export const paragraphs = (...blocks: (string | undefined | false)[]): string => blocks.filter(Boolean).join('\n\n');

export function fittedTable(header: string[], rows: string[][], room: number): string {
  const shown = whatFits(rows, room, (row) => table(row, []).length);
  return paragraphs(shown.length > 0 && table(header, shown), omitted(rows.length - shown.length));
}

export function fittedBlocks(blocks: string[], room: number): string {
  const shown = whatFits(blocks, room, (block) => block.length + 2);
  return paragraphs(...shown, omitted(blocks.length - shown.length));
}
