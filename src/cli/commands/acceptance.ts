import { InvalidArgumentError, type Command } from 'commander';
import type { AcceptanceOptions } from '../../acceptance/acceptance.ts';
import type { AcceptanceResult } from '../../acceptance/results.ts';
import { cwdOption, examples, jsonOption, noModelOption, outOption, positiveInteger, type Flags } from '../options.ts';
import { printReadings } from '../print-readings.ts';
import { EXIT, paint, printable, printJson, printSummaryPath, terminalProgress } from '../terminal.ts';

interface AcceptanceFlags extends Flags<AcceptanceOptions> {
  priority?: string[];
  area?: string[];
  timeout?: number;
  ignoreError?: string[];
  dryRun?: boolean;
  model: boolean;
}

const COLOURS = { passed: 'green', failed: 'red', unjudged: 'yellow' } as const;

const commaList = (text: string, earlier: string[] = []): string[] => [...earlier, ...text.split(',')];

function ignored(text: string, earlier: string[] = []): string[] {
  if (!text.trim()) throw new InvalidArgumentError('An empty text would ignore every error.');
  return [...earlier, text];
}

async function printResult(result: AcceptanceResult): Promise<void> {
  const { headline, namedEntries, needsAttention } = await import('../../acceptance/results.ts');
  for (const test of result.tests) {
    console.log(`${paint(COLOURS[test.status], test.status.padEnd(8))} ${printable(`${test.title} (${test.file})`)}`);
    for (const entry of namedEntries(test)) {
      const lines = [
        ...(needsAttention(entry) ? [`Expected: ${entry.expected}`, `Observed: ${entry.observed}`] : []),
        ...(entry.likelyCause ? [`Likely cause: ${entry.likelyCause}`] : []),
        ...(entry.suggestion ? [`If this is what you mean, write: ${entry.suggestion}`] : []),
        ...(entry.healed ?? []).map(({ was, now }) => `Healed: ${was} is now ${now}`),
        ...(entry.judgement ? ["This rests on Claude's judgement alone."] : []),
      ];
      const heading = `  ${entry.name} (line ${entry.line}, ${entry.status})`;
      if (lines.length) console.log(printable([heading, ...lines].join('\n    ')));
    }
  }
  console.log(`\n${paint('bold', headline(result))}`);
  printSummaryPath(result.directory);
}

async function run(paths: string[], flags: AcceptanceFlags): Promise<void> {
  const { priority, area, timeout, model, json, ignoreError, dryRun, ...rest } = flags;
  const selection = { ...rest, paths, priorities: priority, areas: area };
  if (dryRun) {
    const { readTests } = await import('../../acceptance/dry-run.ts');
    return printReadings(readTests(selection), json);
  }
  const { runAcceptance } = await import('../../acceptance/acceptance.ts');
  const result = await runAcceptance({
    ...selection,
    timeoutSeconds: timeout,
    ignoreErrors: ignoreError,
    noModel: !model,
    progress: terminalProgress,
  });
  if (json) printJson(result);
  else await printResult(result);
  process.exitCode = result.passed ? EXIT.ok : EXIT.findings;
}

export function addAcceptanceCommand(program: Command): void {
  program
    .command('acceptance')
    .description('run tests that are written in plain Markdown')
    .argument('[paths...]', 'test files or folders (default: tests/integration/)')
    .option('--base-url <url>', 'where the app is running (default: the address in the preconditions)')
    .option('--priority <list>', 'only tests with one of these priorities: critical, high, medium, low', commaList)
    .option('--area <list>', 'only tests in one of these areas', commaList)
    .option('--workers <n>', 'how many tests run at once (default: 1)', positiveInteger)
    .option('--timeout <seconds>', 'how long to wait for an element or a check (default: 5)', positiveInteger)
    .option('--fixtures <dir>', 'uploads, credentials and login.md (default: tests/fixtures/)')
    .option('--saved-steps <dir>', 'where resolved steps are kept (default: .restitch/steps/)')
    .option('--refresh', 'resolve every step again instead of replaying it')
    .option(
      '--ignore-error <text>',
      'do not count console errors and failed requests that hold this text (repeatable)',
      ignored,
    )
    .option('--dry-run', 'say how each step reads, and start no browser')
    .option('--headed', 'show the browser')
    .addOption(cwdOption())
    .addOption(outOption())
    .addOption(noModelOption())
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        'restitch acceptance --base-url http://localhost:3000',
        'restitch acceptance tests/integration --priority critical,high --workers 2',
      ),
    )
    .action(run);
}
