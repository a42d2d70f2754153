// How the CLI says that it could not run: lines on stderr and, with --json, a document on stdout.
import { CommanderError } from 'commander';
import { crashFrames, describeError, explainError, type Explanation } from '../config/errors.ts';
import { EXIT, hasPrintedJson, printable, printJson } from './terminal.ts';

/** Read from the words, because a command line that does not parse has no options. What follows `--` is Playwright's. */
function asksForJson(args: string[]): boolean {
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  return own.includes('--json') || (own[0] === 'generate' && own.includes('--ci'));
}

const explainUsage = ({ code, message }: CommanderError): Explanation => ({
  message: 'The command line has a mistake.',
  reason: code === 'commander.help' ? 'It names no command.' : message.replace(/^error: /, ''),
  remedy: 'Add --help to see the options.',
});

/** Returns the exit code. */
export function reportFailure(error: unknown, args: string[]): number {
  // Commander has printed its own words, and ends --help and --version with an error too.
  const isUsage = error instanceof CommanderError;
  if (isUsage && error.exitCode === 0) return EXIT.ok;
  const stack = isUsage ? undefined : crashFrames(error);
  if (!isUsage) console.error(`restitch: ${printable(describeError(error))}`);
  if (process.env.RESTITCH_DEBUG) console.error(error);
  else if (stack) console.error(printable(stack));
  if (asksForJson(args) && !hasPrintedJson())
    printJson({ error: isUsage ? explainUsage(error) : { ...explainError(error), stack } });
  return EXIT.couldNotRun;
}
