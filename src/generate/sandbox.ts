// The temp copy in which a run works. Files reach the project only through `deliver`.
import fs from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { SetupError } from '../config/errors.ts';
import { writeFileAtomically } from '../runtime/write-file.ts';
import type { TempDirectory } from '../workspace/cleanup.ts';
import { copyWorkingTree, linkPackages } from '../workspace/copy.ts';
import type { Repository } from '../workspace/git.ts';
import type { RunState } from './run-record.ts';

const readIfThere = (file: string): string | undefined =>
  fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(file, 'utf8') : undefined;

/** The nearest folder above the repository that has packages, as in a monorepo that is not in git. */
function outerPackages(root: string): string | undefined {
  const parent = path.dirname(root);
  if (parent === root) return undefined;
  return fs.existsSync(path.join(parent, 'node_modules')) ? parent : outerPackages(parent);
}

export class Sandbox {
  /** The copy of the repository, and of the project's folder in it. */
  readonly root: string;
  readonly directory: string;
  /** The run's changes, by path from the project's folder. */
  readonly files: RunState['files'];
  readonly #project: string;
  readonly #copy: TempDirectory;

  constructor({ root, directory }: Repository, files: RunState['files']) {
    this.#project = directory;
    this.#copy = copyWorkingTree(root);
    this.root = this.#copy.path;
    this.directory = path.join(this.root, path.relative(root, directory));
    this.files = files;
    const outer = outerPackages(root);
    if (outer) linkPackages(outer, this.root);
    this.restore();
  }

  pathOf(file: string): string {
    return path.join(this.directory, file);
  }

  read(file: string): string | undefined {
    return readIfThere(this.pathOf(file));
  }

  /** As it was before the run. */
  original(file: string): string | undefined {
    return Object.hasOwn(this.files, file) ? (this.files[file]?.before ?? undefined) : this.read(file);
  }

  list(pattern: string | string[]): string[] {
    const ignore = ['**/node_modules/**', '**/.git/**'];
    return globSync(pattern, { cwd: this.directory, ignore, followSymbolicLinks: false }).sort();
  }

  /** Whether the path stays in the copy, also where a link is on the way. */
  holds(file: string): boolean {
    let existing = this.pathOf(file);
    while (!fs.lstatSync(existing, { throwIfNoEntry: false })) existing = path.dirname(existing);
    return fs.existsSync(existing) && `${fs.realpathSync(existing)}${path.sep}`.startsWith(this.root + path.sep);
  }

  /** Writes to the copy without making it one of the run's changes. */
  put(file: string, text: string): void {
    if (!this.holds(file)) {
      throw new SetupError(`Cannot write ${file}.`, {
        reason: 'It lies outside the repository, or behind a link that leads out of it.',
        remedy: 'Name folders of the repository in a profile: test_dir and po_base_dir.',
      });
    }
    writeFileAtomically(this.pathOf(file), text);
  }

  write(file: string, text: string): void {
    const before = this.original(file) ?? null;
    this.put(file, text);
    if (text === before) delete this.files[file];
    else this.files[file] = { before, text };
  }

  /** Takes back all of the run's changes. */
  discard(): void {
    for (const [file, { before }] of Object.entries(this.files)) {
      if (before === null) fs.rmSync(this.pathOf(file), { force: true });
      else this.put(file, before);
      delete this.files[file];
    }
  }

  /** Undoes whatever a tool did to the run's files, such as a lint command with `--fix`. */
  restore(): void {
    for (const [file, { text }] of Object.entries(this.files)) if (this.read(file) !== text) this.put(file, text);
  }

  /** Writes all of the files or, if somebody has changed one in the meantime, none. */
  deliver(): void {
    const entries = Object.entries(this.files);
    for (const [file, { before, text }] of entries) {
      const now = readIfThere(path.join(this.#project, file)) ?? null;
      if (now === before || now === text) continue;
      throw new SetupError(`Cannot write ${file}.`, {
        reason: 'It has changed since this run read it.',
        remedy: 'Start a new run. Nothing was written.',
      });
    }
    for (const [file, { text }] of entries) writeFileAtomically(path.join(this.#project, file), text);
  }

  remove(): void {
    this.#copy.remove();
  }
}
