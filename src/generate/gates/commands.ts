// Running the project's own tools.
import fs from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { z } from 'zod';
import { truncate } from '../../text/markdown.ts';
import { nodeCommand, runProcess, type ProcessResult } from '../../workspace/process.ts';
import type { Gate } from '../run-record.ts';
import type { Sandbox } from '../sandbox.ts';

const MINUTES = 10;
const MAX_DETAIL = 6000;
/** What sh and cmd.exe exit with when there is no such program. */
const NOT_FOUND = [127, 9009];

export const gate = (name: Gate['name'], status: Gate['status'], detail: string): Gate => ({
  name,
  status,
  detail: truncate(detail.trim(), MAX_DETAIL),
});

export function foldersUp(from: string, top: string): string[] {
  return from === top || path.dirname(from) === from ? [from] : [from, ...foldersUp(path.dirname(from), top)];
}

export function packageFolder({ directory, root }: Sandbox, name: string): string | undefined {
  return foldersUp(directory, root)
    .map((folder) => path.join(folder, 'node_modules', name))
    .find((folder) => fs.existsSync(path.join(folder, 'package.json')));
}

async function run(sandbox: Sandbox, command: string, args: string[], env?: NodeJS.ProcessEnv): Promise<ProcessResult> {
  const signal = AbortSignal.timeout(MINUTES * 60_000);
  const result = await runProcess(command, args, { cwd: sandbox.directory, env, shell: !!env, signal });
  const output = stripVTControlCharacters(result.output).replaceAll(sandbox.directory + path.sep, '');
  return { ...result, output: result.aborted ? `It did not end within ${MINUTES} minutes.` : output };
}

/** Undefined when the project does not have the package. */
export async function runTool(
  sandbox: Sandbox,
  name: string,
  bin: string,
  args: string[],
): Promise<ProcessResult | undefined> {
  const folder = packageFolder(sandbox, name);
  if (!folder) return undefined;
  const manifest = z
    .object({ bin: z.union([z.string(), z.record(z.string(), z.string())]) })
    .safeParse(JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8')));
  const script = typeof manifest.data?.bin === 'string' ? manifest.data.bin : manifest.data?.bin[bin];
  return script ? run(sandbox, nodeCommand(), [path.join(folder, script), ...args]) : undefined;
}

/** Runs a profile's command. File names travel in variables, so the shell never reads them as syntax. */
export async function commandGate(
  name: Gate['name'],
  command: string,
  sandbox: Sandbox,
  files: string[],
): Promise<Gate> {
  const variables = files.map((file, index) => [`RESTITCH_FILE_${index}`, file.replace(/^-/, './-')] as const);
  const list = variables.map(([key]) => (process.platform === 'win32' ? `"%${key}%"` : `"$${key}"`)).join(' ');
  const bins = foldersUp(sandbox.directory, sandbox.root).map((folder) => path.join(folder, 'node_modules', '.bin'));
  const env = { ...Object.fromEntries(variables), PATH: [...bins, process.env.PATH].join(path.delimiter) };
  const { code, output } = await run(
    sandbox,
    command.replace(/(["']?)\{files\}\1/g, () => list),
    [],
    env,
  );
  sandbox.restore();
  if (code === 0) return gate(name, 'passed', command);
  return gate(name, NOT_FOUND.includes(code ?? 0) ? 'not-run' : 'failed', `${command}\n${output}`);
}
