import { SetupError } from '../config/errors.ts';
import type { GitHub } from '../github/client.ts';
import { GitHubError, isRefusal, unlessMissing } from '../github/errors.ts';
import type { Artifact, WorkflowRun } from '../github/schemas.ts';
import { parseHealReport, type HealReport } from '../report/heal-report.ts';
import { parseArtifactName, REPORT_ARTIFACT_PREFIX } from './artifact-name.ts';
import { ArtifactError, readArtifact } from './artifact.ts';
import { inMegabytes, LIMITS } from './limits.ts';
import { isRed } from './outcomes.ts';

const ESSENTIALS = ['report.json', 'fix.patch', 'review.patch'];
const PAGE = 'report.html';

export interface RunReport {
  /** The artifact's name. */
  name: string;
  report: HealReport;
  /** By path within the report's folder: the patches and, when asked for, screenshots and pages. */
  files: Map<string, Buffer>;
}

export interface RunReports {
  reports: RunReport[];
  /** Why artifacts were left out, as plain text. */
  problems: string[];
  /** The addresses of the artifacts that hold the report.html of a red run. */
  pages: string[];
}

interface ReadOptions {
  /** Also unpack screenshots and pages. */
  captures?: boolean;
  /** The run that holds the artifacts, when another run healed this one's failures. */
  holder?: WorkflowRun;
}

/** A re-run may leave earlier attempts' artifacts in place, so each job's newest one stands. */
export function newestArtifacts(artifacts: Artifact[], attempt: number): Artifact[] {
  const newest = new Map<string, Artifact>();
  const named = artifacts.map((artifact) => ({ artifact, attempt: 0, ...parseArtifactName(artifact.name) }));
  for (const entry of named.sort((a, b) => a.attempt - b.attempt || a.artifact.id - b.artifact.id)) {
    if (entry.attempt <= attempt) newest.set(entry.slot, entry.artifact);
  }
  return [...newest.values()].sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

function reportIn(artifact: Artifact, files: Map<string, Buffer>): HealReport {
  const json = files.get('report.json');
  if (!json) throw new ArtifactError(artifact, 'It holds no report.json.');
  if (json.length > LIMITS.reportBytes) {
    throw new ArtifactError(
      artifact,
      `Its report.json is larger than the limit of ${inMegabytes(LIMITS.reportBytes)}.`,
    );
  }
  return parseHealReport(json.toString(), `in the artifact ${artifact.name}`);
}

/** The run whose tests a report is about: this one or, after a heal with `run-id`, another of the same commit. */
async function subjectOf(github: GitHub, { ci }: HealReport, run: WorkflowRun): Promise<WorkflowRun | undefined> {
  if (!ci) return run;
  if (ci.headSha !== run.head_sha) return undefined;
  const subject = ci.runId === run.id ? run : await unlessMissing(github.getRun(ci.runId));
  return subject?.head_sha === run.head_sha && ci.runAttempt <= subject.run_attempt ? subject : undefined;
}

/** A job that passed when it was re-run may have left no new report to replace its red one. */
const isOvertaken = (report: HealReport, run: WorkflowRun): boolean =>
  run.conclusion === 'success' && isRed(report) && (report.ci?.runAttempt ?? run.run_attempt) < run.run_attempt;

/** The reports that a run's heal steps uploaded. One bad artifact does not hide the others. */
export async function readRunReports(
  github: GitHub,
  run: WorkflowRun,
  { captures = false, holder = run }: ReadOptions = {},
): Promise<RunReports> {
  const ours = (await github.listArtifacts(holder.id)).filter(({ name }) => name.startsWith(REPORT_ARTIFACT_PREFIX));
  const found: RunReports = { reports: [], problems: [], pages: [] };
  let size = 0;
  for (const [index, artifact] of newestArtifacts(ours, holder.run_attempt).entries()) {
    if (index >= LIMITS.reportsPerRun || size > LIMITS.runBytes) {
      const limit = `${LIMITS.reportsPerRun} reports and ${inMegabytes(LIMITS.runBytes)}`;
      found.problems.push(`Some reports were not read: the limit for one run is ${limit}.`);
      break;
    }
    try {
      size += Math.min(artifact.size_in_bytes, LIMITS.artifactBytes);
      const paths = new Set<string>();
      const wanted = (path: string): boolean => {
        paths.add(path);
        return ESSENTIALS.includes(path) || (captures && path !== PAGE && /\.(png|html)$/.test(path));
      };
      const files = await readArtifact(github, artifact, { wanted });
      for (const file of files.values()) size += file.length;
      const report = reportIn(artifact, files);
      const subject = await subjectOf(github, report, run);
      if (!subject) throw new ArtifactError(artifact, 'Its report is about another run, attempt or commit.');
      files.delete('report.json');
      if (isOvertaken(report, subject)) continue;
      found.reports.push({ name: artifact.name, report, files });
      if (paths.has(PAGE) && isRed(report)) found.pages.push(`${holder.html_url}/artifacts/${artifact.id}`);
    } catch (error) {
      if (!(error instanceof SetupError) || (error instanceof GitHubError && !isRefusal(error, 404, 410))) throw error;
      found.problems.push(`${error.message} ${error.reason}`);
    }
  }
  return found;
}
