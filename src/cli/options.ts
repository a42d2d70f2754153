// Flags that several commands share, so that one idea has one name everywhere.
import { InvalidArgumentError, Option } from 'commander';

/** What commander gives a command whose flags are named as its feature's options. */
export type Flags<Options> = Omit<Options, 'progress'> & { json?: boolean };

export const cwdOption = (): Option => new Option('--cwd <dir>', 'the project folder').default('.');

export const configOption = (): Option =>
  new Option('--config <file>', 'the Playwright config, when it is not the default one in --cwd');

export const outOption = (): Option => new Option('--out <dir>', 'where results go (default: .restitch/runs/<id>/)');

export const jsonOption = (): Option => new Option('--json', 'print one JSON document; progress goes to stderr');

export const dryRunOption = (): Option => new Option('--dry-run', 'show what would be written, and write nothing');

export const noModelOption = (): Option => new Option('--no-model', 'never call Claude, even with a key');

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Give a whole number of 1 or more.');
  return Number(text);
}

/** For `addHelpText('after', …)`. */
export const examples = (...lines: string[]): string =>
  `\nExample${lines.length > 1 ? 's' : ''}:\n${lines.map((line) => `  $ ${line}`).join('\n')}`;
