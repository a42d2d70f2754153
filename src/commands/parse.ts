const MAX_LINE_LENGTH = 1000;

export interface TypedCommand {
  /** In lower case. `help` when nothing follows `/restitch`. */
  name: string;
  args: string[];
}

/** A comment that addresses Restitch holds one command, or else a problem to tell its author about. */
export type Parsed = TypedCommand | { problem: 'several' | 'too-long' };

/** The lines that a reader sees as the author's own words: not code blocks, and not hidden. */
function* ownLines(body: string): Generator<string> {
  let fence: string | undefined;
  let isHidden = false;
  for (const line of body.split(/\r\n?|\n/)) {
    const text = line.trim();
    if (fence) {
      if (text.startsWith(fence) && /^[`~]+$/.test(text)) fence = undefined;
    } else if (isHidden || text.startsWith('<!--')) {
      isHidden = !text.includes('-->');
    } else if (!/^(?: {4}| {0,3}\t)/.test(line)) {
      fence = /^(?:`{3,}(?=[^`]*$)|~{3,})/.exec(text)?.[0];
      if (!fence) yield text;
    }
  }
}

/** Words split at white space. Quotes hold one together, and an id copied from a comment may keep its backticks. */
function wordsOf(line: string): string[] {
  const words = line.matchAll(/"([^"]*)"|“([^”]*)”|'([^']*)'|`([^`]*)`|(\S+)/g);
  // A phone's keyboard turns two hyphens into a dash.
  return [...words].map((match) => match.slice(1).join('').replace(/^[–—]/, '--'));
}

/** Undefined unless a line of the comment starts with `/restitch`. */
export function parseCommand(body: string): Parsed | undefined {
  const [line, ...others] = [...ownLines(body)].filter((text) => /^\/restitch(?:\s|$)/i.test(text));
  if (line === undefined) return undefined;
  if (others.length) return { problem: 'several' };
  if (line.length > MAX_LINE_LENGTH) return { problem: 'too-long' };
  const [, name = 'help', ...args] = wordsOf(line);
  return { name: name.toLowerCase(), args };
}
