// `heal` with `run-id`: the tests failed in another workflow run, which left their results as artifacts.
import path from 'node:path';
import picomatch from 'picomatch';
import { SetupError } from '../src/config/errors.ts';
import { MEGABYTE } from '../src/config/text-file.ts';
import type { GitHub } from '../src/github/client.ts';
import type { Artifact, WorkflowRun } from '../src/github/schemas.ts';
import { downloadArtifact, readArtifact } from '../src/publish/artifact.ts';
import { newestArtifacts } from '../src/publish/run-reports.ts';
import { EVENTS_FILE } from '../src/results/blob-report.ts';
import { reportsIn } from '../src/results/find.ts';
import { writeFileAtomically } from '../src/runtime/write-file.ts';
import { createTempDirectory } from '../src/workspace/cleanup.ts';
import { git } from '../src/workspace/git.ts';
import { connectJob } from './github.ts';
import { input } from './inputs.ts';
import { forkRefusal, type Job } from './job.ts';
import { actionProgress, orWarn } from './log.ts';

/** Blob reports carry traces and videos. */
const MAX_BYTES = 1024 * MEGABYTE;

function assertCheckedOut({ id, head_sha }: WorkflowRun, cwd: string): void {
  const head = git(cwd, ['rev-parse', 'HEAD'])?.trim();
  const parents = git(cwd, ['cat-file', 'commit', 'HEAD'])?.match(/(?<=^parent )\w+/gm) ?? [];
  if (head === head_sha || parents[1] === head_sha) return;
  throw new SetupError(`The checkout is not the commit that run ${id} tested.`, {
    reason: `The run tested ${head_sha}, and ${head ?? 'nothing'} is checked out.`,
    remedy: `Give actions/checkout that commit as "ref".`,
  });
}

const mayBeReport = (file: string): boolean => /\.(json|zip)$|(^|\/)index\.html$/i.test(file);

async function reportFilesOf(github: GitHub, artifact: Artifact): Promise<Map<string, Buffer>> {
  const unpack = (wanted: (file: string) => boolean): Promise<Map<string, Buffer>> =>
    readArtifact(github, artifact, { wanted, maxBytes: MAX_BYTES, maxUnpackedBytes: MAX_BYTES });
  if (!mayBeReport(artifact.name)) return unpack(mayBeReport);
  // One that was uploaded with `archive: false` is the file itself, under the file's name. The zips
  // inside a blob report are traces.
  const inside = await unpack((file) => file === EVENTS_FILE || mayBeReport(file)).catch(() => undefined);
  if (inside?.size && !inside.has(EVENTS_FILE)) return inside;
  return new Map([[path.basename(artifact.name), await downloadArtifact(github, artifact, MAX_BYTES)]]);
}

export async function fetchFailedRun(
  job: Job,
  id: number,
  cwd: string,
): Promise<{ run: WorkflowRun; results: string[] }> {
  const github = connectJob(job);
  const run = await github.getRun(id);
  // Only a fork's own job is without secrets.
  if (run.head_repository?.id !== run.repository.id && !job.fork) throw forkRefusal(job.eventName);
  // A later job of the same run has the checkout that its event gives.
  if (id !== job.runId) assertCheckedOut(run, cwd);

  const pattern = input('results-artifact') ?? '*';
  const isWanted = picomatch(pattern, { dot: true });
  const artifacts = (await github.listArtifacts(id)).filter(
    ({ name }) => isWanted(name) && !name.startsWith('restitch-'),
  );
  const { path: directory } = createTempDirectory();
  for (const artifact of newestArtifacts(artifacts, run.run_attempt)) {
    actionProgress.step(`Downloading ${artifact.name}`);
    const files = await orWarn('An artifact was left out', () => reportFilesOf(github, artifact));
    for (const [file, bytes] of files ?? [])
      writeFileAtomically(path.join(directory, String(artifact.id), file), bytes);
  }
  const results = reportsIn(directory);
  if (results.length) return { run, results };
  throw new SetupError(`Run ${id} left no Playwright report.`, {
    reason: `No artifact that matches "${pattern}" holds a JSON or blob report.`,
    remedy: 'Upload the report with actions/upload-artifact, also when the tests fail.',
  });
}
