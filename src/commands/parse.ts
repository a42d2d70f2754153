import { visibleLines } from './comment-lines.ts';

const MAX_LINE_LENGTH = 1000;
const INDENTED_CODE = /^(?: {4}| {0,3}\t)/;

export interface TypedCommand {
  /** In lower case. `help` when nothing follows `/restitch`. */
  name: string;
  args: string[];
}

/** A comment that addresses Restitch holds one command, or else a problem to tell its author about. */
export type Parsed = TypedCommand | { problem: 'several' | 'too-long' };

/** The lines that a reader sees as the author's own words: not code blocks, and not hidden. */
const ownLines = (body: string): string[] =>
  [...visibleLines(body)]
    .filter(({ text, block }) => !block && !INDENTED_CODE.test(text))
    .map(({ text }) => text.trim());

/** Words split at white space. Quotes hold one together, and an id copied from a comment may keep its backticks. */
function wordsOf(line: string): string[] {
  const words = line.matchAll(/"([^"]*)"|“([^”]*)”|'([^']*)'|`([^`]*)`|(\S+)/g);
  // A phone's keyboard turns two hyphens into a dash.
  return [...words].map((match) => match.slice(1).join('').replace(/^[–—]/, '--'));
}

/** Undefined unless a line of the comment starts with `/restitch`. */
export function parseCommand(body: string): Parsed | undefined {
  const [line, ...others] = ownLines(body).filter((text) => /^\/restitch(?:\s|$)/i.test(text));
  if (line === undefined) return undefined;
  if (others.length) return { problem: 'several' };
  if (line.length > MAX_LINE_LENGTH) return { problem: 'too-long' };
  const [, name = 'help', ...args] = wordsOf(line);
  return { name: name.toLowerCase(), args };
}
