// From what GitHub says of a run to what history keeps.
import type { CommandHistory } from '../../src/commands/command.ts';
import { getDetailedRun, type DetailedRun } from '../../src/github/workflow-runs.ts';
import { readMetrics } from '../../src/history/metrics.ts';
import type { RunContent, RunFacts } from '../../src/history/record-run.ts';
import { findRemarks } from '../../src/history/remarks.ts';
import type { Repository } from '../../src/history/tables.ts';
import type { RunReport } from '../../src/publish/run-reports.ts';
import { targetOfRun, type Target } from '../../src/publish/target.ts';
import type { HealReport } from '../../src/report/heal-report.ts';
import { mergeReports } from '../../src/report/merge.ts';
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

/** Shards use the same file names, so each capture's path gains the number of its artifact. */
function withOwnPaths(report: HealReport, index: number): HealReport {
  const own = (path: string | undefined): string | undefined => path && `${index}/${path}`;
  const causes = report.causes.map((cause) => ({
    ...cause,
    attempts: cause.attempts.map((attempt) => ({
      ...attempt,
      screenshot: own(attempt.screenshot),
      page: own(attempt.page),
    })),
  }));
  return { ...report, causes };
}

export function contentOf(reports: RunReport[]): RunContent | undefined {
  const [first, ...rest] = reports.map(({ report }, index) => withOwnPaths(report, index));
  if (!first) return undefined;
  const captures = new Map<string, Buffer>(
    reports.flatMap(({ files }, index) => [...files].map(([path, bytes]) => [`${index}/${path}`, bytes] as const)),
  );
  return {
    report: mergeReports([first, ...rest]),
    patches: reports.flatMap(({ files }) =>
      ['fix.patch', 'review.patch'].map((name) => files.get(name)?.toString() ?? ''),
    ),
    readCapture: (path) => captures.get(path),
  };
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
