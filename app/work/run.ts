import { describeError } from '../../src/config/errors.ts';
import type { DetailedRun } from '../../src/github/workflow-runs.ts';
import { knowsWorkflow, recordRun } from '../../src/history/record-run.ts';
import { findRemarks } from '../../src/history/remarks.ts';
import { publish } from '../../src/publish/execute.ts';
import { readRunReports } from '../../src/publish/run-reports.ts';
import { targetOfRun, testsItsCommit } from '../../src/publish/target.ts';
import { describeResult } from '../../src/publish/text/account.ts';
import type { WorkContext } from './context.ts';
import { noteHealPull } from './heal-pull.ts';
import { contentOfRun, factsOf } from './history.ts';

export async function storeAndPublish(context: WorkContext, run: DetailedRun): Promise<void> {
  const { github, db, repository, log } = context;
  if (!testsItsCommit(run)) return;
  const found = await readRunReports(github, run, { captures: true });
  const { reports, problems, pages } = found;
  const isKnownPass = run.conclusion === 'success' && (await knowsWorkflow(db, repository.id, String(run.workflow_id)));
  // Most runs of a repository have nothing to do with us, and cost this one request.
  if (!reports.length && !problems.length && !isKnownPass) return;

  await context.inTurn(async () => {
    // Read in turn, because the branch may have moved while we waited.
    const target = await targetOfRun(github, run);
    const facts = factsOf(repository, run, target);
    if (reports.length || isKnownPass) await recordRun(db, facts, contentOfRun(run, found));
    const remarks = await findRemarks(db, facts);
    const result = await publish(github, {
      target,
      reports: reports.map(({ report }) => report),
      problems,
      pages,
      remarks,
    });
    for (const number of [result.healPull?.number, result.retired, ...(result.retiredMoved ?? [])])
      if (number) await noteHealPull(context, number);
    for (const trouble of [...problems, ...result.refusals.map(describeError)])
      log.warn(`Run ${facts.key}: ${trouble}`);
    log.info(`Run ${facts.key}: ${describeResult(result).join(' ')}`);
  });
}
