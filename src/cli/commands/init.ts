import { createInterface } from 'node:readline/promises';
import type { Command } from 'commander';
import type { InitOptions } from '../../setup/init.ts';
import { configOption, cwdOption, dryRunOption, examples, jsonOption, type Flags } from '../options.ts';
import { EXIT, paint, printable, printJson, printPatch } from '../terminal.ts';

type InitFlags = Flags<InitOptions> & { dryRun?: boolean; yes?: boolean };

async function confirm(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl-C and Ctrl-D at the prompt mean no.
  const answer = await terminal.question(`${question} [y/N] `).catch(() => '');
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

async function init({ dryRun, yes, json, ...options }: InitFlags): Promise<void> {
  const { applyInit, planInit } = await import('../../setup/init.ts');
  const { formatPatch } = await import('../../text/edits.ts');
  const plan = planInit(options);
  const files = plan.changes.map(({ file }) => file);
  const patch = formatPatch(plan.changes);
  if (patch && !json) printPatch(patch);

  const asks = process.stdin.isTTY && !yes && !json;
  const written = files.length > 0 && !dryRun && (!asks || (await confirm('Write these changes?')));
  if (written) applyInit(plan);
  if (plan.isStuck || (files.length && !dryRun && !written)) process.exitCode = EXIT.findings;
  if (json) return printJson({ written, files, patch, notes: plan.notes });
  const outcome = files.length || plan.isStuck ? 'Nothing was written.' : 'The workflows need no change.';
  console.log(paint('bold', written ? `Wrote ${files.join(' and ')}.` : outcome));
  for (const note of plan.notes) console.log(paint('yellow', `- ${printable(note)}`));
}

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description("make the test step record, add the heal step and the publisher's workflow, showing the change first")
    .addOption(cwdOption())
    .addOption(configOption())
    .option('--action <owner/repo@ref>', "where the Action is (default: restitch@main under this repository's owner)")
    .option('--no-publisher', "leave out the publisher's workflow, because the App publishes")
    .option('--no-record', 'leave the test steps as they are, and replay the base instead of saving a baseline')
    .option('--new-workflow', 'write a test workflow even though a job seems to run Playwright already')
    .addOption(dryRunOption())
    .option('--yes', 'do not ask first; without a terminal it never asks')
    .addOption(jsonOption())
    .addHelpText('after', examples('restitch init --dry-run', 'restitch init --action acme/restitch@main'))
    .action(init);
}
