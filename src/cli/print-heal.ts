import path from 'node:path';
import type { HealResult } from '../heal/heal.ts';
import { nextStepOf, outcomeOf, OUTCOMES, testsToTell, titleOf } from '../report/outcomes.ts';
import { groupByChange } from '../report/value-change.ts';
import { oneLine } from '../text/markdown.ts';
import { applyCommand } from '../ui/commands.ts';
import { headline } from '../ui/headline.ts';
import { paint, printable, printPatch, shownPath } from './terminal.ts';

const MAX_TESTS = 30;
const COLOURS = { good: 'green', warn: 'yellow', bad: 'red', info: 'cyan', plain: 'dim' } as const;

function printTitled(title: string, patch: string): void {
  if (!patch) return;
  console.log(`\n${paint('bold', title)}`);
  printPatch(patch);
}

export function printHeal({ report, directory, patches }: HealResult, isApplied: boolean): void {
  const tests = testsToTell(report);
  for (const group of groupByChange(tests.slice(0, MAX_TESTS), ({ change }) => change)) {
    const [test] = group;
    console.log();
    for (const one of group) {
      const title = printable(oneLine(titleOf(one)));
      const { label, tone } = OUTCOMES[outcomeOf(one)];
      console.log(`${paint(COLOURS[tone], label)}  ${title}  ${paint('dim', `${one.file}:${one.line}`)}`);
    }
    console.log(printable(`  ${oneLine(test.evidence)}`));
    if (test.change?.diff) console.log(paint('dim', test.change.diff.replace(/^/gm, '    ')));
    if (test.outcome !== 'healed') console.log(paint('dim', `  Next: ${oneLine(nextStepOf(test))}`));
  }
  if (tests.length > MAX_TESTS) console.log(paint('dim', `\nand ${tests.length - MAX_TESTS} more`));
  printTitled(isApplied ? 'fix.patch (applied)' : 'fix.patch', patches.fix);
  printTitled('review.patch (not applied: read it first)', patches.review);

  console.log(`\n${paint('bold', headline(report))}`);
  const withoutRecall =
    report.recall.source === 'none' && report.causes.some(({ confidence }) => confidence !== 'high');
  for (const note of [report.runError?.message, ...report.notes, withoutRecall && report.recall.detail])
    if (note) console.log(paint('yellow', note));
  console.log(`Report: ${shownPath(path.join(directory, 'report.html'))}`);
  if (patches.fix && !isApplied)
    console.log(
      printable(
        `To take the fix, run this at the repository root: ${applyCommand([path.join(directory, 'fix.patch')])}`,
      ),
    );
}
