import { createHash } from 'node:crypto';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';

/** Replaces `start` to `end` of a file's text. Offsets count UTF-16 units of the text as stored, byte order mark included. */
export interface TextEdit {
  /** From the repository root, with forward slashes. */
  file: string;
  start: number;
  end: number;
  text: string;
}

export interface FileChange {
  file: string;
  before: string;
  after: string;
}

const editKey = ({ file, start, end, text }: TextEdit): string => JSON.stringify([file, start, end, text]);

export const overlaps = (a: TextEdit, b: TextEdit): boolean =>
  a.file === b.file && editKey(a) !== editKey(b) && (a.start === b.start || (a.start < b.end && b.start < a.end));

/** Splices from the end backwards, so that offsets stay valid. Identical edits count once; overlapping ones throw. */
export function applyEdits(text: string, edits: TextEdit[]): string {
  const distinct = [...new Map(edits.map((edit) => [editKey(edit), edit])).values()].sort((a, b) => b.start - a.start);
  return distinct.reduce((result, edit, index) => {
    const following = distinct[index - 1];
    if (following && overlaps(edit, following)) throw new Error(`Two edits overlap in ${edit.file}.`);
    return result.slice(0, edit.start) + edit.text + result.slice(edit.end);
  }, text);
}

/** What the edits make of each file that they touch, in path order. */
export function changesOf(edits: TextEdit[], read: (file: string) => string): FileChange[] {
  return [...new Set(edits.map(({ file }) => file))].sort().map((file) => {
    const before = read(file);
    return {
      file,
      before,
      after: applyEdits(
        before,
        edits.filter((edit) => edit.file === file),
      ),
    };
  });
}

/** A patch that `git apply` takes at the repository root. Empty when nothing changes. */
export function formatPatch(changes: FileChange[], context: number = 3): string {
  const options = { context, headerOptions: FILE_HEADERS_ONLY };
  return changes
    .filter(({ before, after }) => before !== after)
    .map(({ file, before, after }) =>
      createTwoFilesPatch(`a/${file}`, `b/${file}`, before, after, undefined, undefined, options),
    )
    .join('');
}

/** The id that git gives a file with this content. */
export function blobHash(content: string | Uint8Array): string {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}
