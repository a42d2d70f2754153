import { parsePatch, type StructuredPatchHunk } from 'diff';
import type { Cause } from '../report/heal-report.ts';
import { truncate } from '../text/markdown.ts';

// The patches are the test job's, so the search through them is bounded. Past that, only the lines around an edit are lost.
const MAX_PATCH_LENGTH = 500_000;
const MAX_SEARCHES = 1000;
const MAX_DIFF_LENGTH = 20_000;

/** One replaced line, or a block where lines cannot be paired. A hunk can hold the changes of many causes. */
interface Change {
  file: string;
  line: number;
  removed: string;
  added: string;
  text: string;
}

function changesInHunk(file: string, hunk: StructuredPatchHunk): Change[] {
  const lines = hunk.lines.filter((line) => !line.startsWith('\\'));
  const oldLines = lines.filter((line) => !line.startsWith('+')).map((line) => ` ${line.slice(1)}`);
  const changeAt = (at: number, removed: string[], added: string[]): Change => {
    const before = oldLines.slice(Math.max(0, at - 1), at);
    const after = oldLines.slice(at + removed.length, at + removed.length + 1);
    const line = hunk.oldStart + at;
    const text = [`@@ ${file}:${line - before.length}`, ...before, ...removed, ...added, ...after].join('\n');
    return { file, line, removed: removed.join('\n'), added: added.join('\n'), text };
  };
  const marks = lines.map((line) => line[0] ?? ' ').join('');
  let addedSoFar = 0;
  return [...marks.matchAll(/-+\+*|\++/g)].flatMap(({ 0: { length }, index }) => {
    const block = lines.slice(index, index + length);
    const removed = block.filter((line) => line.startsWith('-'));
    const added = block.slice(removed.length);
    const at = index - addedSoFar;
    addedSoFar += added.length;
    return removed.length === added.length
      ? removed.map((line, offset) => changeAt(at + offset, [line], [added[offset]!]))
      : [changeAt(at, removed, added)];
  });
}

function changesIn(patch: string): Change[] {
  try {
    return parsePatch(patch).flatMap(({ newFileName = '', hunks }) =>
      hunks.flatMap((hunk) => changesInHunk(newFileName.replace(/^b\//, ''), hunk)),
    );
  } catch {
    return [];
  }
}

function changesOf({ was, now = '', line, edits }: Cause, changes: Change[]): Change[] {
  const files = new Set(edits.map(({ file }) => file));
  const nearby = changes.filter(({ file }) => files.has(file));
  const whole = nearby.filter(({ removed, added }) => removed.includes(was) && added.includes(now));
  if (whole.length) return whole;
  // A locator can span lines. An edit is then only a few letters, which another cause's line may hold too.
  const start = edits[0]!.text.trim().split(/\r?\n/, 1)[0]!;
  return nearby
    .filter(({ added }) => added.includes(start))
    .sort((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line))
    .slice(0, edits.length);
}

/** Gives a cause's diff: the lines that hold its edits, or else its two locators. Empty when there is no fix. */
export function diffFinder(patches: string[]): (cause: Cause) => string {
  let room = MAX_PATCH_LENGTH;
  const changes = [...new Set(patches)].filter((patch) => (room -= patch.length) >= 0).flatMap(changesIn);
  let searches = 0;
  return (cause) => {
    const { file, line, was, now, edits } = cause;
    if (now === undefined || !edits.length) return '';
    const found = searches++ < MAX_SEARCHES ? changesOf(cause, changes) : [];
    // Shards that met one cause each bring its change.
    const texts = [...new Set(found.map(({ text }) => text))];
    return truncate(
      texts.join('\n') || [`@@ ${file}:${line}`, was.replace(/^/gm, '-'), now.replace(/^/gm, '+')].join('\n'),
      MAX_DIFF_LENGTH,
    );
  };
}
