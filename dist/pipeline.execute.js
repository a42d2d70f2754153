import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  asInterrupted,
  readSummary,
  stoppedStage
} from "./pipeline.store.js";
import {
  launch,
  loadEnvironment,
  readRefusal
} from "./pipeline.project.input.js";
import {
  createRedactor,
  resolveSecrets
} from "./pipeline.records.js";
import {
  REPORTS_FOLDER
} from "./pipeline.harness.job.js";
import {
  writeFileAtomically,
  writeJson
} from "./runtime.write-file.js";
import {
  createTempDirectory,
  onExit
} from "./workspace.git.js";
import {
  digest
} from "./text.digest.js";
import {
  SetupError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/pipeline/execute.ts
import fs from "node:fs";
import os from "node:os";
import path2 from "node:path";
import { stripVTControlCharacters } from "node:util";

// src/pipeline/title.ts
function isDefault({ project, config }) {
  try {
    const { name, site, browserProfile } = loadEnvironment(project);
    return name === config.name && site === config.site && browserProfile === config.browserProfile;
  } catch (error) {
    if (error instanceof SetupError) return false;
    throw error;
  }
}
__name(isDefault, "isDefault");
function titleOf(plan) {
  const { pipeline, config, parameters } = plan;
  const hash = digest(JSON.stringify(parameters), 8);
  const hasParameters = Object.keys(parameters).length > 0;
  if (isDefault(plan) && !hasParameters) return pipeline.id;
  const parts = [config.name, config.site, config.browserProfile && `profile ${config.browserProfile}`];
  return `${pipeline.id} (${[...parts, hasParameters && `parameters ${hash}`].filter(Boolean).join(", ")})`;
}
__name(titleOf, "titleOf");

// src/pipeline/verdict.ts
import path from "node:path";
var OUTPUT_TAIL = 3e3;
async function playwrightErrors(directory) {
  const { classifyRun } = await import("./pipeline.playwright-report.lazy.js");
  const { runError, tests = [] } = classifyRun(directory) ?? {};
  const failed = tests.find(({ error }) => error);
  return {
    inTest: failed && `${failed.error}
${failed.nextStep}`,
    outside: runError ? `${runError.message}
${runError.nextStep}` : void 0
  };
}
__name(playwrightErrors, "playwrightErrors");
async function withoutVerdict(summary, directory, result) {
  const stage = stoppedStage(summary);
  const inStage = stage?.status === "running";
  const { inTest, outside } = await playwrightErrors(directory);
  const output = outside ?? inTest ?? result.output.slice(-OUTPUT_TAIL).trim();
  const headline = result.aborted ? "The run passed its time limit." : "The run ended with no verdict.";
  const failure = inStage ? { category: result.aborted ? "timeout" : "stage-code", phase: "run", message: `${headline}
${output}` } : { category: "environment", phase: "session", message: output || headline };
  if (inStage) {
    stage.status = "failed";
    writeJson(path.join(directory, stage.directory, "error.json"), failure);
  }
  return { ...summary, status: "failed", failure };
}
__name(withoutVerdict, "withoutVerdict");
async function afterLastStage(summary, directory, result) {
  const error = summary.executor === "playwright" ? (await playwrightErrors(directory)).inTest : result.output.slice(-OUTPUT_TAIL);
  const last = summary.stages.at(-1);
  if (error === void 0 || !last) return summary;
  const headline = "An error came after the last stage. Look for a missing `await`, or a fixture that fails as it ends.";
  const failure = { category: "stage-code", phase: "checks", message: `${headline}
${error}`.trim() };
  last.status = "failed";
  writeJson(path.join(directory, last.directory, "error.json"), failure);
  return { ...summary, status: "failed", failure };
}
__name(afterLastStage, "afterLastStage");

// src/pipeline/execute.ts
var ALLOWANCE_MS = 15 * 6e4;
var PROGRESS_POLL_MS = 250;
function followStages(directory, progress) {
  const shown = /* @__PURE__ */ new Set();
  const look = /* @__PURE__ */ __name(() => {
    const { stages } = readSummary(directory);
    for (const [index, { name, status }] of stages.entries()) {
      if (status === "pending" || status === "carried" || shown.has(name)) continue;
      shown.add(name);
      progress.info(`Stage ${index + 1} of ${stages.length}: ${name}`);
    }
  }, "look");
  const lookIfReadable = /* @__PURE__ */ __name(() => {
    try {
      look();
    } catch {
    }
  }, "lookIfReadable");
  const timer = setInterval(lookIfReadable, PROGRESS_POLL_MS);
  return () => {
    clearInterval(timer);
    lookIfReadable();
  };
}
__name(followStages, "followStages");
function keepOutput(result, directory, redactor) {
  const output = redactor.text(stripVTControlCharacters(result.output));
  if (output.trim()) writeFileAtomically(path2.join(directory, "output.log"), output);
  return { ...result, output };
}
__name(keepOutput, "keepOutput");
function assertCredentialsAreSet({ plan, summary, context }) {
  resolveSecrets(context);
  for (const { name, status } of summary.stages)
    if (status !== "carried") resolveSecrets(plan.input.stages[name] ?? {});
  resolveSecrets(plan.config.settings ?? {});
}
__name(assertCredentialsAreSet, "assertCredentialsAreSet");
var limitOf = /* @__PURE__ */ __name(({ pipeline }) => pipeline.stages.reduce((sum, stage) => sum + stage.timeoutMs, ALLOWANCE_MS), "limitOf");
async function execute(run, options) {
  const { plan, directory } = run;
  const { progress, headed, visit, saveLoginTo } = options;
  const summaryFile = path2.join(directory, "summary.json");
  const started = Date.now();
  const owner = { host: os.hostname(), pid: process.pid, deadline: new Date(started + limitOf(plan)).toISOString() };
  const task = {
    ...run,
    summary: { ...run.summary, owner },
    kind: "run",
    title: titleOf(plan),
    visit,
    saveLoginTo
  };
  const redactor = createRedactor(plan);
  const scratch = createTempDirectory();
  const markIfUnfinished = onExit(() => {
    const summary = fs.existsSync(summaryFile) ? readSummary(directory) : void 0;
    if (summary?.status === "running") writeJson(summaryFile, asInterrupted(summary));
  });
  const discard = /* @__PURE__ */ __name((error) => {
    fs.rmSync(directory, { recursive: true, force: true });
    throw error;
  }, "discard");
  const attempt = /* @__PURE__ */ __name(async () => {
    assertCredentialsAreSet(run);
    writeJson(path2.join(directory, "input.json"), plan.input);
    writeJson(summaryFile, task.summary);
    const limits = [options.signal, visit ? void 0 : AbortSignal.timeout(limitOf(plan))];
    const signal = AbortSignal.any(limits.filter((limit) => limit !== void 0));
    const result = launch(task, { scratch: scratch.path, headed, signal });
    return result.finally(followStages(directory, progress));
  }, "attempt");
  try {
    const [ended, { sealReports }] = await Promise.all([attempt().catch(discard), import("./pipeline.seal.lazy.js")]);
    const result = keepOutput(ended, directory, redactor);
    const refusal = readRefusal(scratch.path, (problem) => redactor.value(problem));
    if (refusal) discard(refusal);
    const leftOut = await sealReports(
      path2.join(scratch.path, REPORTS_FOLDER),
      path2.join(directory, REPORTS_FOLDER),
      redactor
    );
    for (const name of leftOut)
      progress.warn(`${name} is damaged or too large to redact, so it is not in the evidence.`);
    let summary = readSummary(directory);
    if (summary.status === "running") {
      summary = options.signal?.aborted ? asInterrupted(summary) : await withoutVerdict(summary, directory, result);
    } else if (summary.status === "passed" && result.code !== 0 && !result.aborted) {
      summary = await afterLastStage(summary, directory, result);
    }
    summary = { ...summary, owner: void 0, durationMs: Date.now() - started };
    writeJson(summaryFile, summary);
    return { directory, summary };
  } finally {
    markIfUnfinished();
    scratch.remove();
  }
}
__name(execute, "execute");

export {
  execute
};
