import type { Command } from 'commander';
import { readTextFile } from '../../config/text-file.ts';
import type { IntegrityVerdict } from '../../integrity/check.ts';
import { MAX_PATCH_BYTES } from '../../integrity/limits.ts';
import { cwdOption, examples, jsonOption } from '../options.ts';
import { EXIT, paint, printable, printJson } from '../terminal.ts';

const HEADLINES = {
  accept: ['green', 'accept: only locators change, and every assertion claims what it did.'],
  review: [
    'yellow',
    'review: only locators change or steps are added, but a person should confirm what the tests now claim.',
  ],
  reject: ['red', 'reject: this is not a plain locator repair.'],
} as const;

function printVerdict({ verdict, reasons }: IntegrityVerdict): void {
  const [style, headline] = HEADLINES[verdict];
  console.log(paint(style, headline));
  for (const { file, line, rule, message } of reasons) {
    console.log(printable(`  ${file ? `${file}:${line}  ` : ''}${message} (${rule})`));
  }
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('say whether a patch only repairs locators: accept, review or reject')
    .requiredOption('--patch <file>', 'a unified diff from the repository root, not yet applied')
    .addOption(cwdOption())
    .addOption(jsonOption())
    .addHelpText('after', examples('restitch check --patch fix.patch'))
    .action(async ({ patch, cwd, json }: { patch: string; cwd: string; json?: boolean }) => {
      const text = readTextFile(patch, { what: 'the patch', maxBytes: MAX_PATCH_BYTES });
      const { check } = await import('../../heal/check.ts');
      const result = check({ cwd, patch: text });
      if (json) printJson(result);
      else printVerdict(result);
      process.exitCode = result.verdict === 'accept' ? EXIT.ok : EXIT.findings;
    });
}
