import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  execute
} from "./pipeline.execute.js";
import {
  carriedOutputs
} from "./pipeline.boundary.js";
import {
  findRun,
  readInput
} from "./pipeline.store.js";
import {
  createPlan,
  initialSummary,
  loadPipeline,
  loadRepositorySettings
} from "./pipeline.project.input.js";
import "./pipeline.records.js";
import "./pipeline.harness.job.js";
import "./pipeline.json.js";
import {
  findProject,
  listed,
  runsDirectory
} from "./pipeline.project.layout.js";
import "./runner.environment.js";
import "./redaction.redact.js";
import "./report.stored.js";
import {
  silentProgress
} from "./runtime.progress.js";
import "./runner.plug-n-play.js";
import "./redaction.secret-names.js";
import {
  createRunDirectory
} from "./report.run-directory.js";
import {
  writeJson
} from "./runtime.write-file.js";
import "./pipeline.executor-names.js";
import "./package.js";
import "./config.bundled-file.js";
import "./vendor.zod.js";
import "./workspace.git.js";
import "./runtime.liveness.js";
import "./text.digest.js";
import "./config.text-file.js";
import {
  SetupError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/pipeline/resume.ts
import path from "node:path";
function assertResumable({ runId, status, owner }) {
  if (status === "passed") {
    throw new SetupError(`There is nothing to resume in run ${runId}.`, {
      reason: "It passed.",
      remedy: "Start a new one with `restitch pipeline run`, or name an earlier one with --run-id."
    });
  }
  if (status === "running") {
    throw new SetupError(`Cannot resume run ${runId}.`, {
      reason: `It is still running, as process ${owner?.pid}.`,
      remedy: "Wait for it, or stop it."
    });
  }
}
__name(assertResumable, "assertResumable");
function assertSameStages(summary, pipeline) {
  const [was, now] = [summary, pipeline].map(
    ({ stages }) => listed(stages.map(({ name, stage }) => name === stage ? name : `${stage} as ${name}`))
  );
  if (was === now) return;
  throw new SetupError(`Cannot resume run ${summary.runId}: the pipeline's stages have changed.`, {
    reason: `The run had: ${was}. The pipeline has: ${now}.`,
    remedy: "Start a new run with `restitch pipeline run`."
  });
}
__name(assertSameStages, "assertSameStages");
function assertSameSite({ runId, site }, { config }) {
  if (config.site === site) return;
  throw new SetupError(`Cannot resume run ${runId} on the site "${config.site}".`, {
    reason: `It ran on no site, and config/${config.name}.json now has a "defaultSite".`,
    remedy: "Start a new run with `restitch pipeline run`."
  });
}
__name(assertSameSite, "assertSameSite");
async function resumePipeline(options) {
  const { progress = silentProgress, headed, signal } = options;
  const project = findProject(options.cwd);
  const old = findRun(project, options);
  assertResumable(old.summary);
  const pipeline = loadPipeline(project, old.summary.pipeline);
  assertSameStages(old.summary, pipeline);
  const plan = createPlan(
    project,
    pipeline,
    old.summary,
    await loadRepositorySettings(project),
    readInput(old.directory)
  );
  assertSameSite(old.summary, plan);
  const outputs = carriedOutputs(old, pipeline.stages);
  const start = outputs.length;
  const { id, path: directory } = createRunDirectory(runsDirectory(project, pipeline.id));
  const summary = { ...initialSummary(plan, id), resumedFrom: old.summary.runId };
  for (const [index, record] of summary.stages.slice(0, start).entries()) {
    record.status = "carried";
    writeJson(path.join(directory, record.directory, "output.json"), outputs[index]);
  }
  const context = Object.fromEntries(outputs.flatMap((output) => Object.entries(output)));
  progress.step(`Resuming ${pipeline.id} at ${summary.stages[start]?.name}`);
  return execute({ plan, directory, summary, context }, { progress, headed, signal });
}
__name(resumePipeline, "resumePipeline");
export {
  resumePipeline
};
