import { parsePatch } from 'diff';
import type { Cause } from '../report/heal-report.ts';
import { truncate } from '../report/markdown.ts';

const CONTEXT_LINES = 1;
// The patches are the test job's, so the search through them is bounded. Past that, only the lines around an edit are lost.
const MAX_PATCH_LENGTH = 500_000;
const MAX_SEARCHES = 1000;
const MAX_DIFF_LENGTH = 20_000;

interface Hunk {
  file: string;
  added: string;
  text: string;
}

const isChange = (line: string): boolean => /^[+-]/.test(line);

function hunksIn(patch: string): Hunk[] {
  try {
    return parsePatch(patch).flatMap(({ newFileName = '', hunks }) =>
      hunks.map(({ oldStart, lines }) => {
        const file = newFileName.replace(/^b\//, '');
        const first = Math.max(0, lines.findIndex(isChange) - CONTEXT_LINES);
        const shown = lines.slice(first, lines.findLastIndex(isChange) + CONTEXT_LINES + 1);
        const added = lines.filter((line) => line.startsWith('+')).join('\n');
        return { file, added, text: [`@@ ${file}:${oldStart + first}`, ...shown].join('\n') };
      }),
    );
  } catch {
    return [];
  }
}

/** Gives a cause's diff: the hunks that hold its edits, or else its two locators. Empty when there is no fix. */
export function diffFinder(patches: string[]): (cause: Cause) => string {
  let room = MAX_PATCH_LENGTH;
  const hunks = [...new Set(patches)].filter((patch) => (room -= patch.length) >= 0).flatMap(hunksIn);
  let searches = 0;
  return ({ file, line, was, now, edits }) => {
    if (now === undefined || !edits.length) return '';
    const found = edits.flatMap((edit) => {
      const start = edit.text.trim().split(/\r?\n/, 1)[0]!;
      return searches++ < MAX_SEARCHES
        ? hunks.filter((hunk) => hunk.file === edit.file && hunk.added.includes(start))
        : [];
    });
    // Shards that met one cause each bring its hunk.
    const texts = [...new Set(found.map(({ text }) => text))];
    return truncate(texts.join('\n') || `@@ ${file}:${line}\n-${was}\n+${now}`, MAX_DIFF_LENGTH);
  };
}
