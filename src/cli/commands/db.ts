import type { Command } from 'commander';
import type { Database } from '../../history/database.ts';
import { cwdOption, examples, jsonOption } from '../options.ts';
import { EXIT, printJson, terminalProgress } from '../terminal.ts';

interface DbFlags {
  cwd: string;
  json?: boolean;
}

async function withDatabase(cwd: string, work: (database: Database) => Promise<void>): Promise<void> {
  const { connectDatabase, locateDatabase } = await import('../../history/database.ts');
  const database = await connectDatabase(locateDatabase(process.env, cwd), terminalProgress);
  await work(database).finally(() => database.close());
}

async function runMigrate({ db, target }: Database, { json }: DbFlags): Promise<void> {
  const { migrate } = await import('../../history/migrations.ts');
  const applied = await migrate(db);
  if (json) printJson({ target, applied });
  else console.log(applied.length ? `Applied ${applied.join(', ')} to ${target}` : `${target} is up to date`);
}

async function runStatus({ db, target }: Database, { json }: DbFlags): Promise<void> {
  const { readStatus } = await import('../../history/status.ts');
  const status = await readStatus(db);
  process.exitCode = status.pending.length ? EXIT.findings : EXIT.ok;
  if (json) return printJson({ target, ...status });
  console.log(`Database: ${target}`);
  console.log(`Applied:  ${status.applied.join(', ') || 'none'}`);
  console.log(
    `Pending:  ${status.pending.length ? `${status.pending.join(', ')} (run \`restitch db migrate\`)` : 'none'}`,
  );
  for (const [name, count] of Object.entries(status.counts ?? {})) console.log(`  ${count} ${name}`);
}

export function addDbCommand(program: Command): void {
  const db = program
    .command('db')
    .description('manage the history database: RESTITCH_DATABASE_URL, or else the embedded one')
    .addHelpText('after', examples('restitch db status', 'restitch db migrate'));
  const subcommands = [
    ['migrate', 'apply pending migrations; `serve` and `dashboard` also do when they start', runMigrate],
    ['status', 'show migrations and what is stored; exit 1 when a migration is pending', runStatus],
  ] as const;
  for (const [name, description, run] of subcommands) {
    db.command(name)
      .description(description)
      .addOption(cwdOption())
      .addOption(jsonOption())
      .addHelpText('after', examples(`restitch db ${name}`))
      .action((flags: DbFlags) => withDatabase(flags.cwd, (database) => run(database, flags)));
  }
}
