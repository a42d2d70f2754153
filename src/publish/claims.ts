// From the edits that a report claims to changes of files that really are in the repository.
import { toLf } from '../config/text-file.ts';
import type { GitHub } from '../github/client.ts';
import type { Cause, Edit } from '../report/heal-report.ts';
import { blobHash, type FileChange, type TextEdit } from '../text/edits.ts';
import { LIMITS } from './limits.ts';
import { causeIdSchema } from './markers.ts';
import { isPlainPath } from './paths.ts';

/** What is wrong with a cause's edits on their face. */
export function findFault({ id, edits }: Cause): string | undefined {
  if (!causeIdSchema.safeParse(id).success) return 'Its id is not one that Restitch makes.';
  if (edits.length > LIMITS.editsPerProposal) return `It has more than ${LIMITS.editsPerProposal} edits.`;
  for (const { file, start, end, text, blob } of edits) {
    if (!isPlainPath(file)) return `${file} is not a path inside the repository.`;
    if (/^\.github\//i.test(file)) return `${file} is not test code.`;
    if (text.length > LIMITS.editLength) return `Its edit is longer than ${LIMITS.editLength} characters.`;
    if (start > end || !/^[0-9a-f]{40}$/.test(blob)) return `Its edit to ${file} is malformed.`;
  }
  return undefined;
}

/** An edit with the text that its offsets count in. */
export interface PlacedEdit extends TextEdit {
  before: string;
}

/** With `eol=crlf` in .gitattributes, checkouts and the tarball have CRLF, while git stores LF and so must we. */
export async function storedText(github: GitHub, { before, after }: FileChange): Promise<string> {
  return before.includes('\r\n') && !(await github.getBlob(blobHash(before))) ? toLf(after) : after;
}

/** A Windows checkout has CRLF where the repository has LF. */
function placeInWindowsCopy(edit: Edit, before: string): PlacedEdit | undefined {
  const copy = before.replaceAll('\n', '\r\n');
  if (blobHash(copy) !== edit.blob) return undefined;
  const [start, end] = [toLf(copy.slice(0, edit.start)).length, toLf(copy.slice(0, edit.end)).length];
  return { file: edit.file, start, end, text: toLf(edit.text), before };
}

/**
 * Finds the version of its file that each edit was made for: the commit's own, or else the merge commit's. A cause's
 * edits are placed all together, or not at all.
 */
export function editPlacer(github: GitHub, files: Map<string, string>): (edits: Edit[]) => Promise<PlacedEdit[]> {
  const otherVersions = new Map<string, string | undefined>();
  async function place(edit: Edit): Promise<PlacedEdit | undefined> {
    const own = files.get(edit.file);
    if (own !== undefined && blobHash(own) === edit.blob) return { ...edit, before: own };
    const inCopy = own === undefined ? undefined : placeInWindowsCopy(edit, own);
    if (inCopy) return inCopy;
    if (!otherVersions.has(edit.blob) && otherVersions.size < LIMITS.proposals) {
      const bytes = await github.getBlob(edit.blob);
      otherVersions.set(edit.blob, bytes && bytes.length <= LIMITS.sourceFileBytes ? bytes.toString() : undefined);
    }
    const before = otherVersions.get(edit.blob);
    // A file that is not UTF-8 has another hash once it is text, and writing it back would damage it.
    return before !== undefined && blobHash(before) === edit.blob ? { ...edit, before } : undefined;
  }
  return async (edits) => {
    const placed: PlacedEdit[] = [];
    for (const edit of edits) {
      const found = await place(edit);
      if (!found) return [];
      placed.push(found);
    }
    return placed;
  };
}
