import { runTool } from './gates/commands.ts';
import { isUnedited, lostCode } from './ownership.ts';
import type { Sandbox } from './sandbox.ts';

const CONFIGS = ['.prettierrc', '.prettierrc.*', 'prettier.config.*'];

/** Runs the project's Prettier, if it uses one, on the run's files. A person's lines stay as they are. */
export async function formatFiles(sandbox: Sandbox): Promise<void> {
  const files = Object.entries(sandbox.files);
  const isUsed = sandbox.list(CONFIGS).length > 0 || /"prettier"\s*:/.test(sandbox.read('package.json') ?? '');
  if (!isUsed || !files.length) return;
  await runTool(sandbox, 'prettier', 'prettier', ['--write', ...files.map(([file]) => `./${file}`)]);
  for (const [file, { before }] of files) {
    const text = sandbox.read(file) ?? '';
    if (before === null || isUnedited(before) || !lostCode(file, before, text)) sandbox.write(file, text);
  }
  sandbox.restore();
}
