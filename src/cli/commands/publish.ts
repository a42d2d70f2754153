import type { Command } from 'commander';
import { describeError, SetupError } from '../../config/errors.ts';
import type { GitHub } from '../../github/client.ts';
import type { Target } from '../../publish/target.ts';
import { cwdOption, dryRunOption, examples, jsonOption, positiveInteger } from '../options.ts';
import { EXIT, printable, printJson, terminalProgress as progress } from '../terminal.ts';

interface PublishFlags {
  report: string[];
  cwd: string;
  repository?: string;
  commit?: string;
  branch?: string;
  pull?: number;
  dryRun?: boolean;
  json?: boolean;
}

function required(value: string | undefined, what: string, remedy: string): string {
  if (value) return value;
  throw new SetupError('Cannot publish.', { reason: `${what} is not known.`, remedy });
}

async function connectTo({ cwd, repository }: PublishFlags): Promise<GitHub> {
  const { connect } = await import('../../github/connect.ts');
  const { originOf } = await import('../../setup/origin.ts');
  const { GITHUB_TOKEN, GH_TOKEN, GITHUB_REPOSITORY } = process.env;
  return connect({
    token: required(GITHUB_TOKEN || GH_TOKEN, 'The token', 'Set GITHUB_TOKEN. A dry run needs one that can read.'),
    repository: required(
      repository || GITHUB_REPOSITORY || originOf(cwd),
      'The repository',
      'Pass --repository owner/name.',
    ),
    progress,
  });
}

/** From the flags, the workflow run or the checkout: never from the report. */
async function findTarget(github: GitHub, { cwd, commit, branch, pull }: PublishFlags): Promise<Target> {
  const { targetOfCommit, targetOfRun } = await import('../../publish/target.ts');
  const { findRepository } = await import('../../workspace/git.ts');
  const runId = Number(process.env.GITHUB_RUN_ID);
  if (runId && !commit && !branch && !pull) return targetOfRun(github, await github.getRun(runId));
  const checkout = findRepository(cwd);
  const sha = required(commit ?? checkout.commit, 'The commit that was tested', 'Pass --commit.');
  return targetOfCommit(github, { sha, branch: branch ?? checkout.branch, pull });
}

async function publishReports(flags: PublishFlags): Promise<void> {
  const { readLocalReports } = await import('../../publish/local-reports.ts');
  const reports = readLocalReports(flags.report);
  const github = await connectTo(flags);
  const { plan } = await import('../../publish/plan.ts');
  const { execute } = await import('../../publish/execute.ts');
  const { describePlan, describeResult, planAsJson } = await import('../../publish/text/account.ts');
  const planned = await plan(github, { target: await findTarget(github, flags), reports, progress });
  if (flags.dryRun) return flags.json ? printJson(planAsJson(planned)) : console.log(printable(describePlan(planned)));

  const result = await execute(github, planned);
  const refusals = result.refusals.map(describeError);
  for (const refusal of refusals) progress.warn(refusal);
  if (flags.json) printJson({ ...result, refusals });
  else console.log(printable([result.text, ...describeResult(result)].filter(Boolean).join('\n\n')));
  process.exitCode = refusals.length ? EXIT.findings : EXIT.ok;
}

export function addPublishCommand(program: Command): void {
  program
    .command('publish')
    .description('open the heal pull request and keep the summary comment, from any CI, with GITHUB_TOKEN')
    .requiredOption('--report <paths...>', "a heal's folder, its report.json, or a folder of shards' folders")
    .option('--repository <owner/name>', 'where to publish (default: GITHUB_REPOSITORY, or the origin remote)')
    .option('--commit <sha>', 'the commit that was tested (default: the one checked out)')
    .option('--branch <name>', 'the branch that was tested (default: the one checked out)')
    .option('--pull <n>', 'the pull request that was tested; needed for a fork', positiveInteger)
    .addOption(dryRunOption())
    .addOption(cwdOption())
    .addOption(jsonOption())
    .addHelpText('after', examples('restitch publish --report restitch-out --pull 481 --dry-run'))
    .action(publishReports);
}
