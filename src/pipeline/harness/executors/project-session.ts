import path from 'node:path';
import { SetupError } from '../../../config/errors.ts';
import type { Executor } from '../../public/types.ts';
import { importDefault } from '../stages.ts';

/** The project's own function that opens a session, with the client package that the project installed. */
export async function loadOpener<Options, Client>(
  project: string,
  executor: Executor,
): Promise<(options: Options) => Promise<Client>> {
  const file = `executors/${executor}.ts`;
  const open = await importDefault(path.join(project, file), file);
  if (typeof open === 'function') return open as (options: Options) => Promise<Client>;
  throw new SetupError(`Cannot use ${file}.`, {
    reason: 'Its default export must be a function that opens the session.',
    remedy: `See the file that \`restitch pipeline init --executor ${executor}\` writes.`,
  });
}
