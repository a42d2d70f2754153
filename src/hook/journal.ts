// Playwright writes where a test tells it to: a saved login, a screenshot. Later tests may need the file, so the write
// is noted and undone at the end rather than stopped.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { wrap } from './wrap.ts';

const ENTRIES = 'entries.jsonl';
const OWN_TEMP_FOLDER = /^playwright(-artifacts|_\w+dev_profile)-$/;

/** `backup` holds the file as it was; without one, `target` did not exist. */
interface Entry {
  target: string;
  backup?: string;
}

/** What the user's own code writes is its own affair. */
function isCalledByPlaywright(): boolean {
  const [, ...frames] = new Error().stack?.split('\n') ?? [];
  return /[\\/]playwright-core[\\/]/.test(frames.find((frame) => !frame.includes(__filename)) ?? '');
}

/** `journal` is a folder in `temp`, which is removed at the end with all that it holds. */
export function keepJournal(journal: string): void {
  const temp = path.dirname(journal);
  const noted = new Set<string>();
  const add = (entry: Entry): void => fs.appendFileSync(path.join(journal, ENTRIES), `${JSON.stringify(entry)}\n`);

  function note(target: string): void {
    const stats = fs.statSync(target, { throwIfNoEntry: false });
    if (noted.has(target) || (stats && !stats.isFile())) return;
    noted.add(target);
    if (!stats) note(path.dirname(target));
    const backup = stats && path.join(journal, randomUUID());
    if (backup) fs.copyFileSync(target, backup);
    add({ target, backup });
  }
  function beforeWrite(target: unknown): void {
    if (typeof target === 'string' && !target.startsWith(temp) && isCalledByPlaywright()) note(path.resolve(target));
  }

  for (const name of ['writeFile', 'mkdir']) {
    wrap(fs.promises, name, (original) => (target, ...rest) => {
      beforeWrite(target);
      return original.call(fs.promises, target, ...rest);
    });
  }
  // A browser that is killed cannot remove its profile.
  wrap(fs.promises, 'mkdtemp', (original) => (prefix, ...rest) => {
    const name = path.basename(String(prefix));
    return original.call(fs.promises, OWN_TEMP_FOLDER.test(name) ? path.join(journal, name) : prefix, ...rest);
  });
}

/** Chromium keeps a socket in a temp folder of its own, and its profile links to it. */
function removeBrowserSockets(journal: string): void {
  for (const profile of fs.readdirSync(journal).filter((name) => name.includes('_profile-'))) {
    const link = path.join(journal, profile, 'SingletonSocket');
    if (!fs.lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) continue;
    const folder = path.dirname(fs.readlinkSync(link));
    if (/chrom|edge/i.test(path.basename(folder))) fs.rmSync(folder, { recursive: true, force: true });
  }
}

/** Puts back what the runs wrote, latest first. Call it when they have ended. */
export function undoJournal(journal: string): void {
  removeBrowserSockets(journal);
  const file = path.join(journal, ENTRIES);
  // The last piece is empty, or half a line from a process that was killed before it wrote anything else.
  const lines = fs.existsSync(file) ? fs.readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
  for (const { target, backup } of lines.map((line) => JSON.parse(line) as Entry).reverse()) {
    const stats = fs.statSync(target, { throwIfNoEntry: false });
    if (backup && fs.existsSync(path.dirname(target))) fs.copyFileSync(backup, target);
    else if (stats?.isFile()) fs.rmSync(target);
    else if (stats && !fs.readdirSync(target).length) fs.rmdirSync(target);
  }
}
