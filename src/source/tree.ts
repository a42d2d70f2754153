import fs from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { MEGABYTE } from '../config/text-file.ts';
import type { FileChange } from '../text/edits.ts';

/** A repository's files. Paths start at its root and use forward slashes; text is as stored, BOM and CRLF included. */
export interface SourceTree {
  read(file: string): string | undefined;
  list(): string[];
}

const SKIPPED_FOLDERS = ['node_modules', '.git', '.restitch'];
const MAX_FILE_BYTES = 5 * MEGABYTE;

/** Whether a path is in its plain form and stays among the repository's own files. */
export function isTreePath(file: string): boolean {
  if (/[\\\0]|^[a-z]:/i.test(file)) return false;
  return file.split('/').every((part) => !['', '.', '..', ...SKIPPED_FOLDERS].includes(part.toLowerCase()));
}

/** Each file is read once. Symbolic links, files over 5 MB and files that are not UTF-8 cannot be read. */
export function diskTree(root: string): SourceTree {
  const realRoot = fs.realpathSync(root);
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  const texts = new Map<string, string | undefined>();
  let files: string[] | undefined;

  function load(file: string): string | undefined {
    const absolute = path.join(realRoot, file);
    try {
      const stats = fs.statSync(absolute, { throwIfNoEntry: false });
      if (!stats?.isFile() || stats.size > MAX_FILE_BYTES || fs.realpathSync(absolute) !== absolute) return undefined;
      return decoder.decode(fs.readFileSync(absolute));
    } catch {
      return undefined;
    }
  }

  return {
    read(file) {
      if (!texts.has(file)) texts.set(file, isTreePath(file) ? load(file) : undefined);
      return texts.get(file);
    },
    list() {
      const ignore = SKIPPED_FOLDERS.map((folder) => `**/${folder}/**`);
      files ??= globSync('**', { cwd: realRoot, dot: true, followSymbolicLinks: false, ignore })
        .filter(isTreePath)
        .sort();
      return files;
    },
  };
}

export function memoryTree(files: Map<string, string>): SourceTree {
  return {
    read: (file) => (isTreePath(file) ? files.get(file) : undefined),
    list: () => [...files.keys()].filter(isTreePath).sort(),
  };
}

export function withChanges(tree: SourceTree, changes: FileChange[]): SourceTree {
  const changed = new Map(changes.map(({ file, after }) => [file, after]));
  return {
    read: (file) => changed.get(file) ?? tree.read(file),
    list: () => [...new Set([...tree.list(), ...changed.keys()])].sort(),
  };
}
