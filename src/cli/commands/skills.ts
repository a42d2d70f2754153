import { Argument, type Command } from 'commander';
import type { SkillOptions } from '../../setup/skills.ts';
import { cwdOption, examples, jsonOption } from '../options.ts';
import { EXIT, paint, printJson } from '../terminal.ts';

type Flags = Omit<SkillOptions, 'agent'> & { json?: boolean };

async function install(agent: SkillOptions['agent'], { json, ...options }: Flags): Promise<void> {
  const { installSkills } = await import('../../setup/skills.ts');
  const files = installSkills({ ...options, agent });
  const isKept = files.some(({ result }) => result === 'kept');
  process.exitCode = isKept ? EXIT.findings : EXIT.ok;
  if (json) return printJson({ files });
  for (const { file, result } of files)
    console.log(paint(result === 'kept' ? 'yellow' : 'green', result.padEnd(12)) + file);
  if (isKept) console.log('What was kept has been edited. Pass --force to overwrite it.');
}

export function addSkillsCommand(program: Command): void {
  const example = examples('restitch skills install claude');
  program
    .command('skills')
    .description('give coding agents our Playwright conventions and a runbook for Restitch')
    .addHelpText('after', example)
    .command('install')
    .description('write the two skills to .claude/skills/ or .agents/skills/')
    .addArgument(new Argument('<agent>', 'whose folder').choices(['claude', 'codex', 'all']))
    .option('--force', 'overwrite copies that were edited')
    .addOption(cwdOption())
    .addOption(jsonOption())
    .addHelpText('after', example)
    .action(install);
}
