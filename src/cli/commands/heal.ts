import { Option, type Command } from 'commander';
import type { HealOptions } from '../../heal/heal.ts';
import { interruptible } from '../../runtime/signals.ts';
import { configOption, cwdOption, examples, jsonOption, noModelOption, outOption, type Flags } from '../options.ts';
import { EXIT, printJson, terminalProgress } from '../terminal.ts';

async function run({ json, ...flags }: Flags<HealOptions>, signal: AbortSignal): Promise<void> {
  const { failuresRemain, heal } = await import('../../heal/heal.ts');
  const { printHeal } = await import('../print-heal.ts');
  const result = await heal({ ...flags, signal, progress: terminalProgress });
  const isApplied = !!flags.apply && !result.report.interrupted;
  if (json) printJson(result.report);
  else printHeal(result, isApplied);
  process.exitCode = failuresRemain(result.report, isApplied) ? EXIT.findings : EXIT.ok;
}

export function addHealCommand(program: Command): void {
  program
    .command('heal')
    .description('repair the tests that a harmless UI change broke, and explain every other failure')
    .argument('[specs...]', 'heal only these spec files, named as for `playwright test`')
    .option('-g, --grep <pattern>', 'heal only the tests whose title matches')
    .option('--project <names...>', 'heal only the tests of these Playwright projects')
    .option(
      '--results <paths...>',
      'JSON, blob or HTML reports: files, folders or globs (default: run the suite first)',
    )
    .addOption(
      new Option('--last-failed', 'with no report, run only the tests that did not pass last time').conflicts(
        'results',
      ),
    )
    .option('--baseline <dir>', "what `restitch record` saved (default: the project's latest)")
    .option('--base <ref>', 'replay the failed tests at this commit, to see what their locators found then')
    .option('--apply', 'write the edits of fix.patch to the project')
    .addOption(outOption())
    .addOption(cwdOption())
    .addOption(configOption())
    .addOption(noModelOption())
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        'restitch heal --apply',
        'restitch heal tests/cart.spec.ts --project chromium',
        'restitch heal --results test-results/results.json --base origin/main',
      ),
    )
    .action((files: string[], flags: Flags<HealOptions>) =>
      interruptible((signal) => run({ ...flags, files }, signal)),
    );
}
