import { type Command, Option } from 'commander';
import type * as Logins from '../../pipeline/logins.ts';
import { cwdOption, examples, jsonOption } from '../options.ts';
import { printable, printJson, terminalProgress as progress } from '../terminal.ts';

export const envOption = (): Option => new Option('--env <name>', 'which config/<name>.json (default: dev)');
export const siteOption = (): Option => new Option('--site <name>', 'which of the config\'s "sites"');

const loadLogins = (): Promise<typeof Logins> => import('../../pipeline/logins.ts');

const withSignInOptions = (command: Command): Command =>
  command
    .addOption(envOption())
    .addOption(siteOption())
    .addOption(new Option('--stage <id>', 'sign in with this stage instead of by hand').conflicts(['url', 'until']))
    .option('--url <url>', "the page to open (default: the config's baseUrl)")
    .option('--until <glob>', 'finish when the browser reaches this URL, such as "**/home"')
    .option('--headed', 'show the browser (default: only when you sign in by hand)')
    .option('--no-headed', 'hide the browser')
    .addOption(cwdOption());

function addProfile(pipeline: Command): void {
  const profile = pipeline
    .command('profile')
    .description('manage persistent browser profiles')
    .addHelpText(
      'after',
      examples('restitch pipeline profile open buyer', 'restitch pipeline run --browser-profile buyer'),
    );
  withSignInOptions(profile.command('open'))
    .description('open a profile, creating it if it is new')
    .argument('<name>')
    .addHelpText('after', examples('restitch pipeline profile open buyer --env staging'))
    .action(async (name: string, flags: Logins.SignInOptions) => {
      const directory = await (await loadLogins()).openProfile(name, { ...flags, progress });
      console.log(printable(`The profile is in ${directory}. Use it with --browser-profile ${name}.`));
    });
  profile
    .command('list')
    .description('list the profiles')
    .addOption(cwdOption())
    .addOption(jsonOption())
    .addHelpText('after', examples('restitch pipeline profile list'))
    .action(async ({ cwd, json }: { cwd: string; json?: boolean }) => {
      const profiles = [...(await loadLogins()).listProfiles(cwd)].map(([name, directory]) => ({ name, directory }));
      if (json) printJson({ profiles });
      else console.log(profiles.map(({ name }) => name).join('\n') || 'There are no profiles.');
    });
  profile
    .command('remove')
    .description('delete a profile, with its cookies and storage')
    .argument('<name>')
    .addOption(cwdOption())
    .addHelpText('after', examples('restitch pipeline profile remove buyer'))
    .action(async (name: string, { cwd }: { cwd: string }) => {
      (await loadLogins()).removeProfile(cwd, name);
      console.log(`Removed the profile ${name}.`);
    });
}

export function addLoginCommands(pipeline: Command): void {
  withSignInOptions(pipeline.command('auth'))
    .description('sign in once, and save the login for later runs')
    .option('--clear', 'remove the saved login')
    .addHelpText('after', examples('restitch pipeline auth --env staging', 'restitch pipeline auth --stage login'))
    .action(async (flags: Logins.SignInOptions & { clear?: boolean }) => {
      const { clearAuth, saveAuth } = await loadLogins();
      if (flags.clear) console.log((await clearAuth(flags)) ? 'Removed the saved login.' : 'There is no saved login.');
      else console.log(printable(`Saved the login in ${await saveAuth({ ...flags, progress })}.`));
    });
  addProfile(pipeline);
}
