import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  readJsonFile,
  runInputSchema,
  summarySchema
} from "./pipeline.records.js";
import {
  NAME,
  assertName,
  runsDirectory
} from "./pipeline.project.layout.js";
import {
  listRunDirectories
} from "./report.run-directory.js";
import {
  isAlive
} from "./runtime.liveness.js";
import {
  SetupError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/pipeline/store.ts
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
var STORED_REMEDY = "If a newer Restitch wrote it, upgrade. Otherwise restore the file, or start a new run.";
var readSummary = /* @__PURE__ */ __name((directory) => readJsonFile(path.join(directory, "summary.json"), summarySchema, "the run's summary", STORED_REMEDY), "readSummary");
var readInput = /* @__PURE__ */ __name((directory) => readJsonFile(path.join(directory, "input.json"), runInputSchema, "the run's input", STORED_REMEDY), "readInput");
var stoppedStage = /* @__PURE__ */ __name(({ stages }) => stages.find(({ status }) => status !== "passed" && status !== "carried"), "stoppedStage");
function asInterrupted(summary) {
  const message = "The run was stopped before it finished.";
  const phase = summary.stages.some(({ status }) => status === "running") ? "run" : "session";
  return { ...summary, status: "interrupted", owner: void 0, failure: { category: "interrupted", phase, message } };
}
__name(asInterrupted, "asInterrupted");
var hasLiveOwner = /* @__PURE__ */ __name(({ owner }) => owner?.host === os.hostname() && Date.now() < Date.parse(owner.deadline) && isAlive(owner.pid), "hasLiveOwner");
function newestRun(project, { pipeline, runId }) {
  if (pipeline !== void 0) assertName("a pipeline", pipeline);
  const root = runsDirectory(project);
  const pipelines = fs.existsSync(root) ? fs.readdirSync(root).filter((name) => NAME.test(name)) : [];
  return pipelines.filter((name) => name === (pipeline ?? name)).flatMap((name) => listRunDirectories(path.join(root, name))).filter(({ id }) => id === (runId ?? id)).sort((a, b) => b.id.localeCompare(a.id)).find((candidate) => fs.existsSync(path.join(candidate.path, "summary.json")))?.path;
}
__name(newestRun, "newestRun");
function findRun(project, choice) {
  const { pipeline, runId: run } = choice;
  const directory = run && fs.existsSync(run) ? path.resolve(run) : newestRun(project, choice);
  if (!directory) {
    throw new SetupError(`There is no run${run ? ` "${run}"` : ""}${pipeline ? ` of "${pipeline}"` : ""}.`, {
      reason: `Runs are kept in ${runsDirectory(project)}.`,
      remedy: "Start one with `restitch pipeline run`, or pass the id or folder of one as --run-id."
    });
  }
  const summary = readSummary(directory);
  return {
    directory,
    summary: summary.status === "running" && !hasLiveOwner(summary) ? asInterrupted(summary) : summary
  };
}
__name(findRun, "findRun");

export {
  STORED_REMEDY,
  readSummary,
  readInput,
  stoppedStage,
  asInterrupted,
  findRun
};
