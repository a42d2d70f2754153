import type { Command } from 'commander';
import { untilStopped } from '../../runtime/signals.ts';
import { examples } from '../options.ts';
import { EXIT, terminalProgress } from '../terminal.ts';

const VARIABLES = `
It is set up through the environment. docs/guides/app.md in Restitch has the whole list.
  APP_ID, WEBHOOK_SECRET            from the GitHub App's settings
  PRIVATE_KEY or PRIVATE_KEY_PATH   its private key
  PORT                              3000 by default
  RESTITCH_DATABASE_URL             a PostgreSQL server, in place of the embedded database`;

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('run the GitHub App: pull requests, slash commands, history and the dashboard')
    .addHelpText('after', VARIABLES)
    .addHelpText('after', examples('APP_ID=123 PRIVATE_KEY_PATH=app.pem WEBHOOK_SECRET=… restitch serve'))
    .action(async () => {
      const { startApp } = await import('../../../app/serve.ts');
      const app = await startApp(process.env, process.cwd(), terminalProgress);
      await untilStopped();
      // A job that is still stuck would keep the process alive.
      if (!(await app.drain())) process.exit(EXIT.findings);
    });
}
