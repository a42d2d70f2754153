import fs from 'node:fs';
import path from 'node:path';
import { SetupError } from '../../config/errors.ts';
import type { Cause } from '../../report/heal-report.ts';
import { writeFileAtomically } from '../../runtime/write-file.ts';
import { changesOf, formatPatch, type FileChange } from '../../text/edits.ts';
import { applyCommand } from '../../ui/commands.ts';

export interface Patches {
  fix: string;
  /** It applies on top of `fix`. */
  review: string;
  fixChanges: FileChange[];
}

export function patchesOf(causes: Cause[], read: (file: string) => string): Patches {
  const fixChanges = changesOf(
    causes.filter(({ confidence }) => confidence === 'high').flatMap(({ edits }) => edits),
    read,
  );
  const fixed = new Map(fixChanges.map(({ file, after }) => [file, after]));
  const all = changesOf(
    causes.flatMap(({ edits }) => edits),
    read,
  );
  return {
    fix: formatPatch(fixChanges),
    review: formatPatch(all.map((change) => ({ ...change, before: fixed.get(change.file) ?? change.before }))),
    fixChanges,
  };
}

/** All or nothing: a file that was edited while the heal ran is no longer what was proven. */
export function applyChanges(root: string, changes: FileChange[], patchFile: string): void {
  const edited = changes.find(
    ({ file, before }) => !fs.readFileSync(path.join(root, file)).equals(Buffer.from(before)),
  );
  if (edited) {
    throw new SetupError('The repairs were not applied.', {
      reason: `${edited.file} changed while Restitch was running, or is not UTF-8.`,
      remedy: `Run it again, or try: ${applyCommand([patchFile])}`,
    });
  }
  for (const { file, after } of changes) writeFileAtomically(fs.realpathSync(path.join(root, file)), after);
}
