// The parts of the app's diff that took a dead name out, as Claude reads them.
import type { BareName } from '../../elements/names.ts';
import { fold } from '../../identity/words.ts';
import { truncate } from '../../text/markdown.ts';
import type { Hunk } from '../recall/app-diff.ts';

const MAX_HUNKS = 4;
/** Of the removed lines, and of the added ones. */
const MAX_LINES = 10;
const LINES_BEFORE = 3;
const MAX_LINE_LENGTH = 300;

function holds(line: string, { kind, value }: BareName): boolean {
  if (kind === 'wording') return fold(line).includes(fold(value));
  const pieces = line.split(value);
  return pieces.some((piece, at) => at > 0 && !/[\w-]$/.test(pieces[at - 1]!) && !/^[\w-]/.test(piece));
}

/** `censor` gets each line whole, before it is cut. */
export function hunksHolding(hunks: Hunk[], names: BareName[], censor: (line: string) => string): string {
  const found = hunks.flatMap((hunk) => {
    const at = hunk.removed.findIndex((line) => names.some((name) => holds(line, name)));
    return at < 0 ? [] : [{ ...hunk, at }];
  });
  const shown = found.slice(0, MAX_HUNKS).map(({ file, line, removed, added, at }) => {
    const show = (sign: string, lines: string[]): string[] => {
      const start = Math.max(0, Math.min(at - LINES_BEFORE, lines.length - MAX_LINES));
      return lines.slice(start, start + MAX_LINES).map((one) => sign + truncate(censor(one).trim(), MAX_LINE_LENGTH));
    };
    return [`${file}:${line}`, ...show('- ', removed), ...show('+ ', added)].join('\n');
  });
  if (found.length > MAX_HUNKS) shown.push(`(${found.length - MAX_HUNKS} more)`);
  return shown.join('\n\n');
}
