import { Command } from 'commander';
import { bundledFile } from '../config/bundled-file.ts';
import { VERSION } from '../config/version.ts';
import { addAcceptanceCommand } from './commands/acceptance.ts';
import { addAuditCommand } from './commands/audit.ts';
import { addCheckCommand } from './commands/check.ts';
import { addClassifyCommand } from './commands/classify.ts';
import { addDashboardCommand } from './commands/dashboard.ts';
import { addDbCommand } from './commands/db.ts';
import { addDoctorCommand } from './commands/doctor.ts';
import { addGenerateCommand } from './commands/generate.ts';
import { addHealCommand } from './commands/heal.ts';
import { addInitCommand } from './commands/init.ts';
import { addPipelineCommand } from './commands/pipeline.ts';
import { addPublishCommand } from './commands/publish.ts';
import { addRecordCommand } from './commands/record.ts';
import { addServeCommand } from './commands/serve.ts';
import { addSettingsCommand } from './commands/settings.ts';
import { addSkillsCommand } from './commands/skills.ts';
import { examples } from './options.ts';

// A command's file declares its flags and imports its feature lazily, so that --help starts fast.
const COMMANDS = {
  'Heal:': [addHealCommand, addRecordCommand, addClassifyCommand, addCheckCommand, addDashboardCommand],
  'Set up:': [addInitCommand, addDoctorCommand, addSettingsCommand, addSkillsCommand],
  'On GitHub:': [addPublishCommand, addServeCommand, addDbCommand],
  'Write and judge tests:': [addGenerateCommand, addAcceptanceCommand, addAuditCommand, addPipelineCommand],
};

export function createProgram(): Command {
  const program = new Command('restitch')
    .description('Repairs Playwright tests that a harmless UI change broke, and leaves real bugs red.')
    .version(VERSION)
    .exitOverride()
    .enablePositionalOptions()
    // With its arguments, one long command would push every description off the screen.
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'restitch:')) })
    .showHelpAfterError('Add --help to see the options.')
    .addHelpText('after', examples('restitch record', 'restitch heal --apply'))
    .addHelpText('after', '\nExit codes: 0 all is well, 1 failures or findings remain, 2 could not run.')
    .addHelpText('after', `The manual: ${bundledFile('../docs/README.md')}`);
  for (const [heading, commands] of Object.entries(COMMANDS)) {
    program.commandsGroup(heading);
    for (const addCommand of commands) addCommand(program);
  }
  return program;
}
