// Leaves the project as a session found it. The hook notes what Node processes write, and git shows the rest.
import path from 'node:path';
import { openJournal, undoJournal } from '../hook/journal.ts';
import { plural } from '../text/markdown.ts';
import { relativeTo } from '../workspace/git.ts';
import { TreeGuard } from '../workspace/tree-guard.ts';

const MAX_NAMED = 10;

/** Absolute paths that differ from what they were, and were left so. */
export interface Leftovers {
  changed: string[];
  added: string[];
}

export class Tidy {
  readonly #journal: string;
  readonly #guard: TreeGuard | undefined;
  #stuck: string[] = [];

  /** `journal` is an empty folder. */
  constructor(journal: string, directory: string) {
    this.#journal = journal;
    this.#guard = TreeGuard.of(directory);
    if (this.#guard) openJournal(journal, { root: this.#guard.root, ignored: this.#guard.ignored });
  }

  /** Puts back what our own processes wrote. Call it once, when they have ended. */
  undo(): void {
    this.#stuck = undoJournal(this.#journal, (targets) => this.#guard?.notIgnored(targets) ?? new Set());
  }

  /**
   * What differs after `undo`. A program that is not Node wrote it, or a person did. On GitHub's runner there is no
   * person, and tracked files are put back. `CI` does not show that: people set it on their own machines.
   */
  leftovers(env: NodeJS.ProcessEnv = process.env): Leftovers {
    const guard = this.#guard;
    if (!guard) return { changed: this.#stuck, added: [] };
    const restored = env.GITHUB_ACTIONS === 'true' ? guard.changed() : [];
    guard.restore(restored);
    const absolute = (file: string): string => path.join(guard.root, file);
    const added = guard.added().map(absolute);
    const known = new Set([...added, ...restored.map(absolute)]);
    const changed = [...guard.changed().map(absolute), ...this.#stuck.filter((file) => !known.has(file))];
    return { changed: [...new Set(changed)], added };
  }
}

/** A sentence for each kind of leftover. `out` is the folder that the command itself writes to. */
export function describeLeftovers(all: Leftovers[], root: string, out: string): string[] {
  const sentence = (files: string[], verb: string): string[] => {
    const names = files.filter((file) => relativeTo(out, file).startsWith('../')).map((file) => relativeTo(root, file));
    const more = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : '';
    const list = names.slice(0, MAX_NAMED).join(', ') + more;
    const why = 'Restitch puts back only what it saw its own runs write';
    return names.length ? [`${plural(names.length, 'file')} ${verb} while the tests ran: ${list}. ${why}.`] : [];
  };
  const of = (kind: keyof Leftovers): string[] => [...new Set(all.flatMap((leftovers) => leftovers[kind]))];
  return [...sentence(of('changed'), 'changed'), ...sentence(of('added'), 'appeared')];
}
