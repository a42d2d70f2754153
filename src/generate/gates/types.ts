import fs from 'node:fs';
import path from 'node:path';
import type { Gate } from '../run-record.ts';
import type { Sandbox } from '../sandbox.ts';
import { foldersUp, gate, packageFolder, runTool } from './commands.ts';

const STRICT = { strict: true, target: 'es2022', module: 'esnext', moduleResolution: 'bundler', allowJs: true };

/** The project's own TypeScript on these files alone, with the nearest tsconfig.json or else `--strict`. */
export async function typesGate(sandbox: Sandbox, all: string[]): Promise<Gate> {
  const files = all.filter((file) => /\.[cm]?tsx?$/.test(file));
  if (!files[0]) return gate('types', 'not-run', 'None of the files is TypeScript.');
  const own = foldersUp(path.dirname(sandbox.pathOf(files[0])), sandbox.root)
    .map((folder) => path.join(folder, 'tsconfig.json'))
    .find((file) => fs.existsSync(file));
  const folder = own ? path.dirname(own) : sandbox.directory;
  const config = path.join(folder, 'tsconfig.restitch.json');
  const defaults = { ...STRICT, types: packageFolder(sandbox, '@types/node') ? ['node'] : [] };
  const options = { noEmit: true, skipLibCheck: true, composite: false, incremental: false, rootDir: sandbox.root };
  fs.writeFileSync(
    config,
    JSON.stringify({
      extends: own,
      compilerOptions: { ...(own ? {} : defaults), ...options },
      files: files.map((file) => sandbox.pathOf(file)),
      include: own ? ['**/*.d.ts'] : [],
    }),
  );
  const result = await runTool(sandbox, 'typescript', 'tsc', ['--project', config, '--pretty', 'false']);
  fs.rmSync(config);
  if (!result) return gate('types', 'not-run', 'The project has no TypeScript.');
  const errors = result.output.split(/\r?\n(?=\S)/).filter((text) => /error TS\d+/.test(text));
  const ours = errors.filter((text) => files.some((file) => text.startsWith(`${file}(`)));
  if (ours.length) return gate('types', 'failed', ours.join('\n'));
  // After a mistake in its options or in any file's syntax, tsc checks no types at all.
  const hasChecked = errors.length > 0 && errors.every((text) => /\.[cm]?[jt]sx?\(.*error TS(?!1\d{3}:)/.test(text));
  if (result.code !== 0 && !hasChecked) return gate('types', 'not-run', `tsc stopped early:\n${result.output}`);
  return gate('types', 'passed', own ? `tsc with ${path.relative(sandbox.directory, own)}` : 'tsc --strict');
}
