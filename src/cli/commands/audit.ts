import path from 'node:path';
import { Option, type Command } from 'commander';
import type { CompareResult } from '../../audit/compare.ts';
import {
  configOption,
  cwdOption,
  examples,
  jsonOption,
  noModelOption,
  outOption,
  positiveInteger,
} from '../options.ts';
import { EXIT, printJson, printLines, shownPath, terminalProgress } from '../terminal.ts';
import type { GeneratorOptions } from './audit-generator.ts';

interface MeasureFlags {
  runs?: number;
  static?: boolean;
  out?: string;
  json?: boolean;
}

interface AuditFlags extends MeasureFlags {
  cwd: string;
  config?: string;
  changed?: string;
  failOn: string;
}

interface ExperimentFlags extends MeasureFlags, GeneratorOptions {
  config?: string;
  suites: number;
  rubric?: string[];
}

async function audit(paths: string[], { json, failOn, ...options }: AuditFlags): Promise<void> {
  const { breachesOf, parseThresholds } = await import('../../audit/thresholds.ts');
  const thresholds = parseThresholds(failOn, { isStatic: options.static });
  const { runAudit } = await import('../../audit/audit.ts');
  const { summariseAudit } = await import('../../audit/summary.ts');
  const { report, files } = await runAudit({ ...options, paths, progress: terminalProgress });
  const breaches = breachesOf(report, thresholds);
  process.exitCode = breaches.length ? EXIT.findings : EXIT.ok;

  if (json) printJson(report);
  else printLines(summariseAudit(report));
  const say = json ? console.error : console.log;
  if (failOn !== 'any') for (const breach of breaches) terminalProgress.warn(`--fail-on ${breach}`);
  say(`Report: ${shownPath(files.html)}`);
  if (files.patch) say(`Sturdier locators: ${shownPath(files.patch)}`);
}

async function showComparison({ comparison, files }: CompareResult, json: boolean | undefined): Promise<void> {
  const { summariseComparison } = await import('../../audit/summary.ts');
  if (json) printJson(comparison);
  else printLines(summariseComparison(comparison));
  (json ? console.error : console.log)(`Report: ${shownPath(files.html)}`);
  process.exitCode = comparison.arms.some(({ runs }) => runs.some(({ aborted }) => aborted)) ? EXIT.findings : EXIT.ok;
}

async function compare(texts: string[], { json, out, ...options }: MeasureFlags): Promise<void> {
  const { compareArms, findArms } = await import('../../audit/compare.ts');
  const { createOutputDirectory } = await import('../../report/run-directory.ts');
  const arms = findArms(texts);
  const folder = createOutputDirectory(path.resolve(), out).path;
  await showComparison(await compareArms(arms, { ...options, out: folder, progress: terminalProgress }), json);
}

async function experiment(arms: string[], { json, out, ...options }: ExperimentFlags): Promise<void> {
  const { runExperiment } = await import('../../audit/experiment.ts');
  const { createOutputDirectory } = await import('../../report/run-directory.ts');
  const { openGenerator } = await import('./audit-generator.ts');
  const progress = terminalProgress;
  const generator = openGenerator({
    ...options,
    progress: { ...progress, step: (text) => progress.info(text), info() {} },
  });
  if (options.model === false || !process.env.ANTHROPIC_API_KEY?.trim())
    progress.warn('Only Claude reads the conventions. Without it, every arm gets the same suite.');
  const folder = createOutputDirectory(generator.cwd, out).path;
  await showComparison(await runExperiment({ ...options, ...generator, arms, out: folder, progress }), json);
}

const withMeasureFlags = (command: Command): Command =>
  command
    .addOption(
      new Option('--runs <n>', 'how often to repeat each test (default: 10)')
        .argParser(positiveInteger)
        .conflicts('static'),
    )
    .option('--static', 'only read the tests, and run none')
    .addOption(outOption())
    .addOption(jsonOption());

/** In `audit --static compare …` the flag would go to `audit`, and the comparison would run the tests. */
function refuseEarlyFlags(command: Command, subcommand: Command): void {
  const early = command.options.find((option) => command.getOptionValueSource(option.attributeName()) === 'cli');
  if (early) command.error(`error: options go after '${subcommand.name()}', and '${early.long}' is before it`);
}

export function addAuditCommand(program: Command): void {
  const command = program
    .command('audit')
    .description('say which tests cannot be trusted and why, by running and by reading them')
    .argument('[paths...]', 'only the tests in these files or folders, or those that use them')
    .addOption(cwdOption())
    .addOption(configOption())
    .option('--changed <ref>', 'only the tests that the changes since this git ref reach')
    .option(
      '--fail-on <list>',
      'what makes it exit 1: kinds, kind=N, flake-rate=N%, pass-rate=N%, unseen or none',
      'any',
    );
  withMeasureFlags(command)
    .addHelpText(
      'after',
      examples(
        'restitch audit --runs 5',
        'restitch audit tests/checkout --static',
        'restitch audit --static --changed main --fail-on no-assertion,lint=5',
      ),
    )
    .hook('preSubcommand', refuseEarlyFlags)
    .action(audit);

  withMeasureFlags(command.command('compare'))
    .description('audit two or more arms of suites in turn, and show the spread and the worst run of each')
    .argument('<name=folders...>', 'an arm: its name, and project folders as a glob or with commas between')
    .addHelpText('after', examples('restitch audit compare plain="suites/plain-*" guided="suites/guided-*"'))
    .action(compare);

  withMeasureFlags(command.command('experiment'))
    .description('generate several suites from one plan for each arm, and compare them')
    .argument('<name=conventions...>', 'an arm: its name and its conventions file, or `name=` for none')
    .requiredOption('--plan <file>', 'the plan, as for `generate run`')
    .option('--suites <n>', 'how many suites to make for each arm', positiveInteger, 3)
    .option('--rubric <globs...>', 'more files to keep out of the copies, from --cwd')
    .option('--profile <name>', 'the profile that all arms share')
    .option('--profiles-dir <dir>', 'where profiles are (default: profiles/ in --cwd)')
    .option('--base-url <url>', "the app's address (default: the profile's, else the Playwright config's)")
    .addOption(cwdOption())
    .addOption(configOption())
    .addOption(noModelOption())
    .addHelpText('after', examples('restitch audit experiment plain= guided=conventions.md --plan plans/cart.md'))
    .action(experiment);
}
