import type { Command } from 'commander';
import type { DoctorOptions } from '../../setup/doctor.ts';
import type { Finding } from '../../setup/finding.ts';
import { configOption, cwdOption, examples, jsonOption, type Flags } from '../options.ts';
import { EXIT, paint, printable, printJson, terminalProgress } from '../terminal.ts';

const COLOURS = { ok: 'green', advice: 'yellow', problem: 'red' } as const;

function print({ status, message, remedy }: Finding): void {
  console.log(`${paint(COLOURS[status], status.padEnd(7))}  ${printable(message)}`);
  if (remedy) console.log(paint('dim', `         ${remedy}`));
}

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description('say what in this set-up would stop a heal, and how to mend it')
    .addOption(cwdOption())
    .addOption(configOption())
    .option('--no-browser', 'do not start the web server or a browser')
    .addOption(jsonOption())
    .addHelpText('after', examples('restitch doctor --cwd apps/shop'))
    .action(async ({ json, ...options }: Flags<DoctorOptions>) => {
      const { doctor } = await import('../../setup/doctor.ts');
      const findings = await doctor({ ...options, progress: terminalProgress });
      const isWell = findings.every(({ status }) => status !== 'problem');
      if (json) printJson({ ok: isWell, findings });
      else findings.forEach(print);
      process.exitCode = isWell ? EXIT.ok : EXIT.findings;
    });
}
