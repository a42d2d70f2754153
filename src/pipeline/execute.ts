// Sees one run through: its first records, the process that runs the stages, and the verdict when that process gave none.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Redactor } from '../redaction/redact.ts';
import type { Progress } from '../runtime/progress.ts';
import { writeFileAtomically, writeJson } from '../runtime/write-file.ts';
import { createTempDirectory, onExit } from '../workspace/cleanup.ts';
import type { ProcessResult } from '../workspace/process.ts';
import { REPORTS_FOLDER, type Run, type RunTask } from './harness/job.ts';
import { launch, readRefusal } from './launch.ts';
import type { Plan } from './project/plan.ts';
import { createRedactor, resolveSecrets } from './secrets.ts';
import { asInterrupted, readSummary, type StoredRun } from './store.ts';
import { titleOf } from './title.ts';
import { afterLastStage, withoutVerdict } from './verdict.ts';

/** For servers and sessions to start and stop, on top of the stages' own timeouts. */
const ALLOWANCE_MS = 15 * 60_000;
const PROGRESS_POLL_MS = 250;

export interface ExecuteOptions extends Pick<RunTask, 'visit' | 'saveLoginTo'> {
  headed?: boolean;
  progress: Progress;
  signal?: AbortSignal;
}

/** Shows each stage as it starts. Returns the function that stops watching. */
function followStages(directory: string, progress: Progress): () => void {
  const shown = new Set<string>();
  const look = (): void => {
    const { stages } = readSummary(directory);
    for (const [index, { name, status }] of stages.entries()) {
      if (status === 'pending' || status === 'carried' || shown.has(name)) continue;
      shown.add(name);
      progress.info(`Stage ${index + 1} of ${stages.length}: ${name}`);
    }
  };
  const lookIfReadable = (): void => {
    try {
      look();
    } catch {
      // Windows locks a file while it is replaced. The next look catches up.
    }
  };
  const timer = setInterval(lookIfReadable, PROGRESS_POLL_MS);
  return () => {
    clearInterval(timer);
    lookIfReadable();
  };
}

function keepOutput(result: ProcessResult, directory: string, redactor: Redactor): ProcessResult {
  const output = redactor.text(stripVTControlCharacters(result.output));
  if (output.trim()) writeFileAtomically(path.join(directory, 'output.log'), output);
  return { ...result, output };
}

function assertCredentialsAreSet({ plan, summary, context }: Run): void {
  resolveSecrets(context);
  for (const { name, status } of summary.stages)
    if (status !== 'carried') resolveSecrets(plan.input.stages[name] ?? {});
  resolveSecrets(plan.config.settings ?? {});
}

const limitOf = ({ pipeline }: Plan): number =>
  pipeline.stages.reduce((sum, stage) => sum + stage.timeoutMs, ALLOWANCE_MS);

/** Throws when the run is refused before its first stage, and then leaves no folder: there was no run. */
export async function execute(run: Run, options: ExecuteOptions): Promise<StoredRun> {
  const { plan, directory } = run;
  const { progress, headed, visit, saveLoginTo } = options;
  const summaryFile = path.join(directory, 'summary.json');
  const started = Date.now();
  const owner = { host: os.hostname(), pid: process.pid, deadline: new Date(started + limitOf(plan)).toISOString() };
  const task: RunTask = {
    ...run,
    summary: { ...run.summary, owner },
    kind: 'run',
    title: titleOf(plan),
    visit,
    saveLoginTo,
  };
  const redactor = createRedactor(plan);
  const scratch = createTempDirectory();
  const markIfUnfinished = onExit(() => {
    const summary = fs.existsSync(summaryFile) ? readSummary(directory) : undefined;
    if (summary?.status === 'running') writeJson(summaryFile, asInterrupted(summary));
  });
  const discard = (error: unknown): never => {
    fs.rmSync(directory, { recursive: true, force: true });
    throw error;
  };
  const attempt = async (): Promise<ProcessResult> => {
    assertCredentialsAreSet(run);
    writeJson(path.join(directory, 'input.json'), plan.input);
    writeJson(summaryFile, task.summary);
    const limits = [options.signal, visit ? undefined : AbortSignal.timeout(limitOf(plan))];
    const signal = AbortSignal.any(limits.filter((limit) => limit !== undefined));
    const result = launch(task, { scratch: scratch.path, headed, signal });
    return result.finally(followStages(directory, progress));
  };

  try {
    // The redaction of reports loads while the stages run.
    const [ended, { sealReports }] = await Promise.all([attempt().catch(discard), import('./seal.ts')]);
    const result = keepOutput(ended, directory, redactor);
    const refusal = readRefusal(scratch.path, (problem) => redactor.value(problem));
    if (refusal) discard(refusal);
    const leftOut = await sealReports(
      path.join(scratch.path, REPORTS_FOLDER),
      path.join(directory, REPORTS_FOLDER),
      redactor,
    );
    for (const name of leftOut)
      progress.warn(`${name} is damaged or too large to redact, so it is not in the evidence.`);
    let summary = readSummary(directory);
    if (summary.status === 'running') {
      summary = options.signal?.aborted ? asInterrupted(summary) : await withoutVerdict(summary, directory, result);
    } else if (summary.status === 'passed' && result.code !== 0 && !result.aborted) {
      summary = await afterLastStage(summary, directory, result);
    }
    summary = { ...summary, owner: undefined, durationMs: Date.now() - started };
    writeJson(summaryFile, summary);
    return { directory, summary };
  } finally {
    markIfUnfinished();
    scratch.remove();
  }
}
