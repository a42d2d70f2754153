import type { Command } from 'commander';
import { cwdOption, examples, jsonOption } from '../options.ts';
import { printJson } from '../terminal.ts';

export function addSettingsCommand(program: Command): void {
  program
    .command('settings')
    .description('print the settings in force as JSON, defaults included')
    .addOption(cwdOption())
    .option('--schema', 'print the JSON Schema of .github/restitch.yml instead')
    .addOption(jsonOption().hideHelp())
    .addHelpText('after', examples('restitch settings'))
    .action(async ({ cwd, schema }: { cwd: string; schema?: boolean }) => {
      const { loadSettings, settingsSchema } = await import('../../config/settings.ts');
      const { findRepository } = await import('../../workspace/git.ts');
      printJson(schema ? settingsSchema.toJSONSchema({ io: 'input' }) : loadSettings(findRepository(cwd).root));
    });
}
