import type { HealReport } from '../report/heal-report.ts';
import { OUTCOMES, tally, testsToTell } from '../report/outcomes.ts';
import { plural } from '../text/markdown.ts';

function withoutFailures({ runError, missingShards, shard, tests }: HealReport): string {
  if (runError) return 'The run failed outside any test.';
  const none = `none of ${plural(tests.length, 'test')} failed.`;
  if (missingShards)
    return `This is not the whole run: ${plural(missingShards.length, 'shard')} sent no report. In the rest, ${none}`;
  return `Nothing to heal${shard ? ` in shard ${shard.current} of ${shard.total}` : ''}: ${none}`;
}

/** A heal in one sentence. */
export function headline(report: HealReport): string {
  const told = testsToTell(report);
  if (!told.length) return withoutFailures(report);
  const counts = tally(told).map(([outcome, count]) => `${count} ${OUTCOMES[outcome].label.toLowerCase()}`);
  return `${told.length} of ${plural(report.tests.length, 'test')} did not pass: ${counts.join(', ')}.`;
}
