// A patch as the changes that it makes. Whatever git could apply differently from us is refused.
import { applyPatch, parsePatch, type StructuredPatch } from 'diff';
import { messageOf } from '../config/errors.ts';
import { isTreePath, type SourceTree } from '../source/tree.ts';
import type { FileChange } from '../text/edits.ts';
import { breach, type IntegrityReason, type Objection } from './verdict.ts';

const FILE_OPERATION =
  /^((old|new|new file|deleted file) mode|(rename|copy) (from|to|old|new)|GIT binary patch|Binary files|index \S+ 1[26]0000)\b.*/m;
const ONLY_EDITS = 'A repair only edits the text of existing files.';

const unreadable = (why: string): Objection => breach('unreadable-patch', `${why} Make the patch with "git diff".`);

export function readPatch(tree: SourceTree, text: string): { changes: FileChange[]; reasons: IntegrityReason[] } {
  const refuse = (objection: Objection): ReturnType<typeof readPatch> => ({
    changes: [],
    reasons: [{ ...objection, file: '', line: 1 }],
  });
  let sections: StructuredPatch[];
  try {
    sections = parsePatch(text.replace(/^\uFEFF/, '')).filter((section) => section.hunks.length || section.oldFileName);
  } catch (error) {
    return refuse(unreadable(`The patch is damaged: ${messageOf(error)}.`));
  }
  if (!sections.length) return refuse(unreadable('The patch changes nothing, or is not a unified diff.'));

  const changes = new Map<string, FileChange>();
  const reasons: IntegrityReason[] = [];
  for (const section of sections) {
    // As git does, drop the first part of each name.
    const [from, to] = [section.oldFileName, section.newFileName].map((name) =>
      name === '/dev/null' ? undefined : name?.replace(/^[^/]+\//, ''),
    );
    const file = from ?? to ?? '';
    const before = changes.get(file)?.after ?? tree.read(file);
    const after =
      from === to
        ? apply(section, file, before)
        : breach('file-operation', `The patch adds, deletes or renames this file. ${ONLY_EDITS}`);
    if (typeof after === 'string') changes.set(file, { file, before: tree.read(file)!, after });
    else reasons.push({ ...after, file, line: 1 });
  }
  if (reasons.length) return { changes: [...changes.values()], reasons };

  const operation = FILE_OPERATION.exec(text)?.[0];
  if (operation) return refuse(breach('file-operation', `The patch says "${operation}". ${ONLY_EDITS}`));
  const hunks = sections.flatMap((section) => section.hunks).length;
  if (hunks !== text.match(/^@@ -/gm)?.length) return refuse(unreadable('The patch has a hunk outside any file.'));
  return { changes: [...changes.values()], reasons };
}

function apply(section: StructuredPatch, file: string, before: string | undefined): string | Objection {
  if (!isTreePath(file)) return breach('outside-repository', "The path is not among the repository's own files.");
  if (!section.hunks.length)
    return breach('file-operation', `The patch changes the file's mode, or is binary. ${ONLY_EDITS}`);
  if (before === undefined) return unreadable('The repository has no such text file.');
  const lines = before.split(/\r?\n/);
  // A hunk that has to be moved to fit might land on other lines when git applies it.
  const fits = section.hunks.every(({ oldStart, lines: hunk }) =>
    hunk
      .filter((line) => !/^[+\\]/.test(line))
      .every((line, index) => line.slice(1).replace(/\r$/, '') === lines[oldStart - 1 + index]),
  );
  return (
    (fits && applyPatch(before, section)) || unreadable('The patch does not fit the file as it is now, or empties it.')
  );
}
