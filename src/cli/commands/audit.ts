import path from 'node:path';
import { Option, type Command } from 'commander';
import type { CompareResult } from '../../audit/compare.ts';
import type { Line } from '../../audit/summary.ts';
import { configOption, cwdOption, examples, jsonOption, outOption, positiveInteger } from '../options.ts';
import { EXIT, paint, printable, printJson, terminalProgress } from '../terminal.ts';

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

function printLines(lines: Line[]): void {
  for (const { tone, text } of lines) console.log(tone === 'plain' ? printable(text) : paint(tone, text));
}

const shown = (file: string): string => path.relative('.', file);

async function audit({ json, failOn, ...options }: AuditFlags): Promise<void> {
  const { breachesOf, parseThresholds } = await import('../../audit/thresholds.ts');
  const thresholds = parseThresholds(failOn, { isStatic: options.static });
  const { runAudit } = await import('../../audit/audit.ts');
  const { summariseAudit } = await import('../../audit/summary.ts');
  const { report, files } = await runAudit({ ...options, progress: terminalProgress });
  const breaches = breachesOf(report, thresholds);
  process.exitCode = breaches.length ? EXIT.findings : EXIT.ok;

  if (json) printJson(report);
  else printLines(summariseAudit(report));
  if (failOn !== 'any') for (const breach of breaches) terminalProgress.warn(`--fail-on ${breach}`);
  terminalProgress.info(`Report: ${shown(files.html)}, with JSON and SARIF beside it`);
  if (files.patch) terminalProgress.info(`Sturdier locators: ${shown(files.patch)}`);
}

async function showComparison({ comparison, files }: CompareResult, json: boolean | undefined): Promise<void> {
  const { summariseComparison } = await import('../../audit/summary.ts');
  if (json) printJson(comparison);
  else printLines(summariseComparison(comparison));
  terminalProgress.info(`Report: ${shown(files.html)}, with JSON beside it`);
  process.exitCode = comparison.arms.some(({ runs }) => runs.some(({ aborted }) => aborted)) ? EXIT.findings : EXIT.ok;
}

async function compare(texts: string[], { json, out, ...options }: MeasureFlags): Promise<void> {
  const { compareArms, findArms } = await import('../../audit/compare.ts');
  const { createOutputDirectory } = await import('../../report/run-directory.ts');
  const arms = findArms(texts);
  const folder = createOutputDirectory(path.resolve(), out).path;
  await showComparison(await compareArms(arms, { ...options, out: folder, progress: terminalProgress }), json);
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

export function addAuditCommand(program: Command): void {
  const command = program
    .command('audit')
    .description('say which tests cannot be trusted and why, by running and by reading them')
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
      examples('restitch audit --runs 5', 'restitch audit --static --changed main --fail-on no-assertion,lint=5'),
    )
    .action(audit);

  withMeasureFlags(command.command('compare'))
    .description('audit two or more arms of suites in turn, and show the spread and the worst run of each')
    .argument('<name=folders...>', 'an arm: its name, and project folders as a glob or with commas between')
    .addHelpText('after', examples('restitch audit compare plain="suites/plain-*" guided="suites/guided-*"'))
    .action(compare);
}
