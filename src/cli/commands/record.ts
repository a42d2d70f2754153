import type { Command } from 'commander';
import { configOption, cwdOption, examples, outOption } from '../options.ts';
import { terminalProgress } from '../terminal.ts';

export function addRecordCommand(program: Command): void {
  program
    .command('record')
    .description('run the suite as it is, and remember what each locator points at')
    .argument('[playwright-args...]', 'after --, passed to `playwright test`')
    .showHelpAfterError("Playwright's own flags go after --, as in: restitch record -- --shard=1/4")
    .addOption(outOption())
    .addOption(cwdOption())
    .addOption(configOption())
    .addHelpText('after', examples('restitch record', 'restitch record --out baseline -- --shard=1/4'))
    .action(async (args: string[], flags: { cwd: string; config?: string; out?: string }) => {
      const { record } = await import('../../heal/record.ts');
      process.exitCode = (await record({ ...flags, args, progress: terminalProgress })).exitCode;
    });
}
