import type { Command } from 'commander';
import type { ClassifyOptions } from '../../heal/classify.ts';
import { cwdOption, examples, jsonOption, type Flags } from '../options.ts';
import { EXIT, printJson, printLines } from '../terminal.ts';

async function run({ json, ...options }: Flags<ClassifyOptions>): Promise<void> {
  const { classify } = await import('../../heal/classify.ts');
  const { summarise } = await import('../../results/summary.ts');
  const { results, failuresRemain } = await classify(options);
  process.exitCode = failuresRemain ? EXIT.findings : EXIT.ok;
  if (!json) return printLines(summarise(results));
  const { runError, ...rest } = results;
  const details = { runErrorMessage: runError?.message, runErrorNextStep: runError?.nextStep };
  printJson({ runError: runError?.category ?? null, ...details, ...rest });
}

export function addClassifyCommand(program: Command): void {
  program
    .command('classify')
    .description('say why each test of a Playwright run failed, from its report alone')
    .option(
      '--results <paths...>',
      'JSON, blob or HTML reports: files, folders or globs (default: the usual places in --cwd)',
    )
    .option('--base <ref>', "look for changed values in the app's diff since this commit (default: the commit before)")
    .addOption(cwdOption())
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        'restitch classify --results test-results/results.json',
        'restitch classify --results "shards/*.zip" --json',
      ),
    )
    .action(run);
}
