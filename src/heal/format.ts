// An edit should leave a file as the project's own formatter would.
import fs from 'node:fs';
import path from 'node:path';
import { diffLines } from 'diff';
import { z } from 'zod';
import { checkChanges } from '../integrity/check.ts';
import { changesOf, overlaps, type FileChange, type TextEdit } from '../text/edits.ts';
import { createTempDirectory } from '../workspace/cleanup.ts';
import { nodeCommand, runProcess } from '../workspace/process.ts';
import { editsOf, spellingOf, type CauseBook } from './causes.ts';
import type { Suite } from './suite.ts';

/** Runs as a child process, because a Prettier config is the project's code. Gives null for a file that it ignores. */
const FORMAT_SCRIPT = `
const [job, result] = process.argv.slice(1), fs = require('node:fs');
Promise.all(JSON.parse(fs.readFileSync(job, 'utf8')).map(async ({ file, text }) => {
  const prettier = require('node:module').createRequire(file)('prettier');
  if ((await prettier.getFileInfo(file, { ignorePath: '.prettierignore' })).ignored) return null;
  return prettier.format(text, { ...(await prettier.resolveConfig(file, { editorconfig: true })), filepath: file });
}).map((formatted) => formatted.catch(() => null))).then((texts) => fs.writeFileSync(result, JSON.stringify(texts)));`;

type Project = Pick<Suite, 'source' | 'repository'>;

function usesPrettier({ source, repository }: Project): boolean {
  const manifests = [
    'package.json',
    path.posix.join(path.relative(repository.root, repository.directory).replaceAll(path.sep, '/'), 'package.json'),
  ];
  return manifests.some((file) => source.tree.read(file)?.includes('"prettier"'));
}

async function runPrettier(
  { repository }: Project,
  signal: AbortSignal,
  texts: { file: string; text: string }[],
): Promise<(string | null)[]> {
  const scratch = createTempDirectory();
  const [job, result] = [path.join(scratch.path, 'job.json'), path.join(scratch.path, 'result.json')];
  fs.writeFileSync(
    job,
    JSON.stringify(texts.map(({ file, text }) => ({ file: path.join(repository.root, file), text }))),
  );
  await runProcess(nodeCommand(), ['--input-type=commonjs', '-e', FORMAT_SCRIPT, job, result], {
    cwd: repository.root,
    signal,
  });
  const formatted = fs.existsSync(result)
    ? z.array(z.string().nullable()).parse(JSON.parse(fs.readFileSync(result, 'utf8')))
    : [];
  scratch.remove();
  return formatted;
}

/** One edit that spans the lines which differ. */
function editBetween({ file, before, after }: FileChange): TextEdit {
  const parts = diffLines(before, after);
  const common = (part: (typeof parts)[number] | undefined): number =>
    part && !part.added && !part.removed ? part.value.length : 0;
  const [head, tail] = [common(parts[0]), common(parts.at(-1))];
  return { file, start: head, end: before.length - tail, text: after.slice(head, after.length - tail) };
}

/** Re-wraps each edit with Prettier, where the project has it and the file was formatted before. */
export async function formatEdits(
  project: Project,
  book: Pick<CauseBook, 'repaired'>,
  signal: AbortSignal,
): Promise<void> {
  if (!usesPrettier(project)) return;
  const read = (file: string): string => project.source.tree.read(file) ?? '';
  const jobs = book.repaired.map(spellingOf).flatMap((spelling) => {
    const [change, ...more] = changesOf(spelling.edits, read);
    return change && !more.length ? [{ spelling, change }] : [];
  });
  const formatted = await runPrettier(
    project,
    signal,
    jobs.flatMap(({ change: { file, before, after } }) => [
      { file, text: before },
      { file, text: after },
    ]),
  );
  for (const [index, { spelling, change }] of jobs.entries()) {
    const [before, after] = formatted.slice(2 * index);
    if (before !== change.before || !after || after === change.after) continue;
    const edit = editBetween({ ...change, after });
    const others = book.repaired.flatMap(editsOf).filter((other) => !spelling.edits.includes(other));
    const isSafe =
      !others.some((other) => overlaps(edit, other)) &&
      checkChanges(project.source, [{ ...change, after }]).verdict === spelling.integrity.verdict;
    if (isSafe) spelling.edits = [edit];
  }
}
