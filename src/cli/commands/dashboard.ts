import { InvalidArgumentError, type Command } from 'commander';
import { untilStopped } from '../../runtime/signals.ts';
import { cwdOption, examples } from '../options.ts';
import { terminalProgress } from '../terminal.ts';

interface DashboardFlags {
  cwd: string;
  port: number;
  import?: string[];
}

function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}

export function addDashboardCommand(program: Command): void {
  program
    .command('dashboard')
    .description("browse the project's runs and replay attempts, on loopback")
    .addOption(cwdOption())
    .option('--port <n>', 'the port; 0 picks a free one', portNumber, 4700)
    .option('--import <dirs...>', 'also take in the heal reports in these folders')
    .addHelpText('after', examples('restitch dashboard', 'restitch dashboard --import downloaded-artifacts'))
    .action(async ({ cwd, port, import: imports = [] }: DashboardFlags) => {
      const { startLocalDashboard } = await import('../../dashboard/local.ts');
      const options = { project: cwd, port, imports, env: process.env, progress: terminalProgress };
      const dashboard = await startLocalDashboard(options);
      const stopped = untilStopped();
      console.log(`The dashboard is at http://127.0.0.1:${dashboard.port}/ (Ctrl-C stops it)`);
      await stopped;
      await dashboard.close();
    });
}
