import * as core from '@actions/core';
import type { HealReport } from '../src/report/heal-report.ts';
import { labelOf, nextStepOf, OUTCOMES } from '../src/report/outcomes.ts';
import { oneLine, truncate } from '../src/text/markdown.ts';
import { printable } from '../src/text/printable.ts';

/** GitHub shows no more of one level for a step. */
const MAX_PER_LEVEL = 10;

/** Errors on the lines that need a person, and proposals on the lines that they would change. */
export function annotate({ tests, causes }: HealReport): void {
  const left = ['app-bug', 'unfixed'].flatMap((outcome) => tests.filter((test) => test.outcome === outcome));
  for (const test of left.slice(0, MAX_PER_LEVEL)) {
    const { file, line } = test.failedAt ?? test;
    const title = `${labelOf(test)}: ${test.titlePath.join(' › ')}`;
    core.error(truncate(printable(`${test.evidence}\n${nextStepOf(test)}`), 2000), {
      title: truncate(oneLine(printable(title)), 200),
      file,
      startLine: line,
    });
  }
  const levels = [
    { confidence: 'low', title: OUTCOMES.review.label, show: core.warning },
    { confidence: 'high', title: OUTCOMES.healed.label, show: core.notice },
  ];
  for (const { confidence, title, show } of levels) {
    for (const cause of causes.filter((each) => each.confidence === confidence).slice(0, MAX_PER_LEVEL)) {
      const message = `Was: ${cause.was}\nNow: ${cause.now}\n${cause.reason}`;
      show(truncate(printable(message), 2000), { title, file: cause.file, startLine: cause.line });
    }
  }
}
