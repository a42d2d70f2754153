import type { GitHub } from '../github/client.ts';
import type { WorkflowRun } from '../github/schemas.ts';
import type { HealReport } from '../report/heal-report.ts';
import { describeMissingShards, mergeReports } from '../report/merge.ts';
import { isRed } from './outcomes.ts';
import { readRunReports } from './run-reports.ts';
import { testsItsCommit, type Target } from './target.ts';

export interface Findings {
  reports: HealReport[];
  /** Why some reports are absent, as plain text. */
  problems?: string[];
  /** Where each report.html can be downloaded. */
  pages?: string[];
}

/** All that is known about a commit's tests. */
export interface Gathered {
  report: HealReport | undefined;
  /** Nothing failed, and nothing is unaccounted for. */
  green: boolean;
  problems: string[];
  pages: string[];
  /** The workflows that passed or are still running, and those in which tests failed. */
  workflows: number[];
  failedWorkflows: number[];
  /** The same workflow has run again on this commit. */
  superseded: boolean;
}

interface Source extends Findings {
  run?: WorkflowRun;
}

async function runsBeside(github: GitHub, run: WorkflowRun): Promise<WorkflowRun[]> {
  const runs = (await github.listRuns(run.head_sha)).filter(
    (other) =>
      testsItsCommit(other) &&
      other.head_branch === run.head_branch &&
      other.head_repository?.id === run.head_repository?.id,
  );
  return runs.sort((a, b) => a.id - b.id);
}

const isAccountedFor = ({ run, reports, problems = [] }: Source): boolean =>
  run?.conclusion === 'success' || !(problems.length || describeMissingShards(reports).length);

/** A run that failed with only green reports may have lost a job before its tests ran. */
const hasPassed = ({ run, reports }: Source): boolean =>
  run?.conclusion ? run.conclusion === 'success' : reports.length > 0;

const hasFailedTests = ({ run, reports }: Source): boolean =>
  reports.some((report) => isRed(report) && (report.ci?.runId ?? run?.id) === run?.id);

/** Adds what the commit's other workflows reported, so that they share one comment and do not undo each other. */
export async function gather(github: GitHub, { run }: Target, findings: Findings): Promise<Gathered> {
  const beside = run ? await runsBeside(github, run) : [];
  const newest = new Map(beside.map((other) => [other.workflow_id, other]));
  const sources: Source[] = [{ ...findings, run }];
  const isNew = ({ id, ci }: HealReport): boolean =>
    !findings.reports.some((known) => known.id === id && known.ci?.runId === ci?.runId);
  for (const other of newest.values()) {
    if (other.workflow_id === run?.workflow_id) continue;
    const { reports, ...rest } = await readRunReports(github, other);
    sources.push({ run: other, reports: reports.map(({ report }) => report).filter(isNew), ...rest });
  }
  // The same order whichever workflow ends last, and so the same text.
  sources.sort((a, b) => (a.run?.workflow_id ?? 0) - (b.run?.workflow_id ?? 0));

  const workflowsWhere = (test: (source: Source) => boolean): number[] =>
    sources.filter(test).flatMap((source) => source.run?.workflow_id ?? []);
  const [first, ...rest] = sources.flatMap(({ reports }) => reports);
  const report = first && mergeReports([first, ...rest]);
  const isRepeat = (other: WorkflowRun): boolean =>
    other.workflow_id === run?.workflow_id &&
    other.event === run.event &&
    other.status === 'completed' &&
    (other.id === run.id ? other.run_attempt > run.run_attempt : other.id > run.id);
  return {
    report,
    green: !(report && isRed(report)) && sources.every(isAccountedFor),
    problems: sources.flatMap(({ problems = [] }) => problems),
    pages: [...new Set(sources.flatMap(({ pages = [] }) => pages))],
    workflows: workflowsWhere(hasPassed),
    failedWorkflows: workflowsWhere(hasFailedTests),
    superseded: beside.some(isRepeat),
  };
}
