import fs from 'node:fs';
import path from 'node:path';

/** A kill or a full disk leaves the old content, never half a file. A file that is replaced keeps its permissions. */
export function writeFileAtomically(file: string, content: string | Uint8Array): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const staging = `${file}.${process.pid}.tmp`;
  try {
    fs.writeFileSync(staging, content);
    const old = fs.statSync(file, { throwIfNoEntry: false });
    if (old) fs.chmodSync(staging, old.mode);
    // In a container, root writes to files that belong to someone else.
    if (old?.uid && process.getuid?.() === 0) fs.chownSync(staging, old.uid, old.gid);
    fs.renameSync(staging, file);
  } finally {
    fs.rmSync(staging, { force: true });
  }
}

export function writeJson(file: string, value: unknown): void {
  writeFileAtomically(file, `${JSON.stringify(value, null, 2)}\n`);
}
