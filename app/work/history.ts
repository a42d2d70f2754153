// From what GitHub says of a run to what history keeps.
import type { CommandHistory } from '../../src/commands/command.ts';
import { getDetailedRun, type DetailedRun } from '../../src/github/workflow-runs.ts';
import { readMetrics } from '../../src/history/metrics.ts';
import type { RunFacts } from '../../src/history/record-run.ts';
import { findRemarks } from '../../src/history/remarks.ts';
import { contentOf, mergeContents, type RunContent } from '../../src/history/run-content.ts';
import type { Repository } from '../../src/history/tables.ts';
import type { RunReports } from '../../src/publish/run-reports.ts';
import { targetOfRun, type Target } from '../../src/publish/target.ts';
import type { WorkContext } from './context.ts';

export function factsOf(repository: Repository, run: DetailedRun, target: Target): RunFacts {
  const isDefault = target.branch === target.repository.default_branch && run.event !== 'pull_request';
  const title = `${run.name ?? 'Run'} #${run.run_number ?? run.id}`;
  return {
    repository,
    key: `${run.id}/${run.run_attempt}`,
    workflow: String(run.workflow_id),
    title: run.run_attempt > 1 ? `${title}, attempt ${run.run_attempt}` : title,
    url: run.html_url,
    branch: run.head_branch,
    commit: run.head_sha,
    pullNumber: target.pull?.number ?? null,
    origin: target.fork ? 'fork' : isDefault ? 'default-branch' : 'branch',
    createdAt: new Date(run.updated_at),
  };
}

/** A job that passes need not upload a report, so in a run that passed nothing is missing. */
export function contentOfRun({ conclusion }: DetailedRun, { reports, problems }: RunReports): RunContent | undefined {
  const [first, ...rest] = reports.map(({ report, files }) => contentOf(report, (path) => files.get(path)));
  if (!first) return undefined;
  const content = mergeContents([first, ...rest]);
  if (conclusion === 'success') return { ...content, parts: [] };
  const report = { ...content.report, notes: [...problems, ...content.report.notes] };
  return { ...content, report, hasGaps: problems.length > 0 };
}

export function commandHistory({ github, db, repository }: WorkContext): CommandHistory {
  return {
    async remarksOn(runId) {
      const run = await getDetailedRun(github, runId);
      return findRemarks(db, factsOf(repository, run, await targetOfRun(github, run)));
    },
    totalsOfLast: async (days) => (await readMetrics(db, repository.id, days)).total,
  };
}
