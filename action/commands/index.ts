import { SetupError } from '../../src/config/errors.ts';
import { input } from '../inputs.ts';

interface ActionCommand {
  /** Lazy, so that a step loads only its own command's code. */
  load(): Promise<{ run(): Promise<void> }>;
  /** True when the step stands in for the tests: if it cannot run, the job must not look green. */
  troubleFails: boolean;
}

const COMMANDS: Record<string, ActionCommand> = {
  heal: { load: () => import('./heal.ts'), troubleFails: false },
  record: { load: () => import('./record.ts'), troubleFails: true },
  publish: { load: () => import('./publish.ts'), troubleFails: false },
  acceptance: { load: () => import('./acceptance.ts'), troubleFails: true },
  audit: { load: () => import('./audit.ts'), troubleFails: true },
  pipeline: { load: () => import('./pipeline.ts'), troubleFails: true },
  generate: { load: () => import('./generate.ts'), troubleFails: true },
  'slash-command': { load: () => import('./slash-command.ts'), troubleFails: true },
};

export function chooseCommand(): ActionCommand {
  const name = input('command')?.toLowerCase() ?? 'heal';
  if (Object.hasOwn(COMMANDS, name)) return COMMANDS[name]!;
  throw new SetupError(`Restitch has no command "${name}".`, {
    reason: `The commands are ${Object.keys(COMMANDS).join(', ')}.`,
    remedy: 'Correct the "command" input.',
  });
}
