import { parsePatch, type StructuredPatch } from 'diff';
import type { Cause } from '../report/heal-report.ts';

const CONTEXT_LINES = 1;

const isChange = (line: string): boolean => /^[+-]/.test(line);

/** The files of a run's patches. A patch that cannot be read only costs the lines around each edit. */
export function readPatches(texts: string[]): StructuredPatch[] {
  return texts.flatMap((text) => {
    try {
      return parsePatch(text);
    } catch {
      return [];
    }
  });
}

/** The hunks that hold a cause's edits, or else its two locators as a diff. Empty when there is no fix. */
export function diffOfCause(cause: Cause, patches: StructuredPatch[]): string {
  if (cause.now === undefined || !cause.edits.length) return '';
  const hunks = patches.flatMap(({ newFileName, hunks }) => {
    const edits = cause.edits.filter(({ file }) => `b/${file}` === newFileName);
    const adds = (line: string): boolean =>
      line.startsWith('+') && edits.some(({ text }) => line.includes(text.trim().split('\n')[0]!.trim()));
    return hunks
      .filter(({ lines }) => lines.some(adds))
      .flatMap(({ oldStart, lines }) => {
        const first = Math.max(0, lines.findIndex(isChange) - CONTEXT_LINES);
        return [
          `@@ ${edits[0]!.file}:${oldStart + first}`,
          ...lines.slice(first, lines.findLastIndex(isChange) + CONTEXT_LINES + 1),
        ];
      });
  });
  return (hunks.length ? hunks : [`@@ ${cause.file}:${cause.line}`, `-${cause.was}`, `+${cause.now}`]).join('\n');
}
