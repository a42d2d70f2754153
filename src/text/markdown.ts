// Text from tests, pages and the model goes through these, so that it stays text: no markup, links or pings.

const WORD_JOINER = '\u2060';

export function truncate(text: string, maxLength: number): string {
  return text.length <= maxLength ? text : `${text.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** For text that is still to be redacted: half a secret would not be found. */
export function truncateAtSpace(text: string, maxLength: number): string {
  const cut = truncate(text, maxLength);
  return cut === text ? text : `${cut.slice(0, Math.max(cut.lastIndexOf(' '), cut.lastIndexOf('\n')) + 1)}…`;
}

export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** `3 tests`, `1 test`. */
export const plural = (count: number, one: string, many: string = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

/** Plain text on one line, safe in a paragraph, a list item or a table cell. */
export function escapeText(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]|~$]|^[#+=-]|[.)](?<=^\d+.)/g, '\\$&')
    .replace(/&/g, '&amp;')
    .replace(/</g, '&lt;')
    .replace(/>/g, '&gt;')
    .replace(/@|#(?=\d)|:(?=\/\/)|www(?=\.)|\bGH-(?=\d)/gi, `$&${WORD_JOINER}`);
}

function fenceFor(text: string, shortest: number): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  return '`'.repeat(Math.max(shortest, longestRun + 1));
}

export function inlineCode(text: string): string {
  const content = oneLine(text) || ' ';
  const fence = fenceFor(content, 1);
  const padding = content.includes('`') ? ' ' : '';
  return `${fence}${padding}${content}${padding}${fence}`;
}

export function codeBlock(text: string, language: string = ''): string {
  const fence = fenceFor(text, 3);
  return `${fence}${language}\n${text.replace(/\n$/, '')}\n${fence}`;
}

/** Cells are Markdown that is already escaped. A pipe ends a cell even inside code, so bare ones are escaped here. */
export function table(header: string[], rows: string[][]): string {
  const cell = (markdown: string): string =>
    markdown.replace(/\\[\\|]|\|/g, (found) => (found === '|' ? '\\|' : found));
  const line = (cells: string[]): string => `| ${cells.map(cell).join(' | ')} |`;
  return [line(header), line(header.map(() => '---')), ...rows.map(line)].join('\n');
}
