import path from 'node:path';
import { globSync } from 'tinyglobby';
import { SetupError } from '../config/errors.ts';
import { loadSettings } from '../config/settings.ts';
import { Redactor } from '../redaction/redact.ts';
import { isScript } from '../source/module.ts';
import { relativeTo } from '../workspace/git.ts';
import { staticGates } from './gates/static.ts';
import { openProject, type ProjectOptions } from './project.ts';
import type { Gate } from './run-record.ts';
import { Sandbox } from './sandbox.ts';

/** Lint, types and structural checks on files of the project. Globs start at the current folder or else at the project's. */
export async function validateFiles(
  globs: string[],
  options: ProjectOptions,
): Promise<{ files: string[]; gates: Gate[] }> {
  const { profile, repository } = openProject(options);
  const patterns = globs.map((glob) => glob.replaceAll(path.sep, '/'));
  const find = (cwd: string): string[] =>
    globSync(patterns, { cwd, absolute: true, ignore: ['**/node_modules/**'] })
      .map((file) => relativeTo(repository.directory, file))
      .filter((file) => isScript(file) && !file.startsWith('../'))
      .sort();
  const files = [process.cwd(), repository.directory].map(find).find((found) => found.length);
  if (!files) {
    throw new SetupError(`No script of the project matches ${globs.join(', ')}.`, {
      reason: `The project is ${repository.directory}.`,
      remedy: 'Check --files.',
    });
  }
  const redactor = Redactor.fromEnvironment(process.env, loadSettings(repository.root).redact.env);
  const sandbox = new Sandbox(repository, {});
  try {
    const checked = files.map((file) => ({ file, text: sandbox.read(file) ?? '', before: null }));
    return { files, gates: redactor.value(await staticGates(sandbox, checked, profile)) };
  } finally {
    sandbox.remove();
  }
}
