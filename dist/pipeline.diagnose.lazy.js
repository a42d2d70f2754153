import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  carriedOutputs
} from "./pipeline.boundary.js";
import {
  RESULTS,
  classifyRun
} from "./pipeline.playwright-report.js";
import {
  findRun,
  stoppedStage
} from "./pipeline.store.js";
import "./pipeline.records.js";
import {
  REPORTS_FOLDER
} from "./pipeline.harness.job.js";
import "./pipeline.json.js";
import {
  filesBelow,
  findProject
} from "./pipeline.project.layout.js";
import {
  hasFailed
} from "./results.rules.js";
import "./results.json-report.js";
import "./results.comparison.js";
import "./results.paths.js";
import "./redaction.redact.js";
import "./report.stored.js";
import "./redaction.secret-names.js";
import "./locator.methods.js";
import "./report.run-directory.js";
import "./runtime.write-file.js";
import "./pipeline.executor-names.js";
import "./package.js";
import "./text.markdown.js";
import "./vendor.zod.js";
import "./runtime.liveness.js";
import "./text.digest.js";
import "./config.text-file.js";
import "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/pipeline/diagnose.ts
import path from "node:path";
var ADVICE = {
  contract: "A value does not fit its schema. Find out whether the app, the stage or the contract is wrong.",
  locator: "Look at the screenshot. If the element is there, update its locator; if it is gone, that may be an app bug.",
  check: "The app did not show what was expected. Treat it as an app bug until you know better, and keep the check.",
  timeout: "See what the stage was waiting for in the screenshot, and whether a backend call was slow or failed.",
  environment: "Check that the app, the browser or the device is up, and that the config points at it.",
  "stage-code": "The stage threw an error of its own. Start at the place that it names.",
  interrupted: "A stage may have been half done. Check what it left in the app."
};
function evidenceOf(directory, stageDirectory) {
  const general = [
    "input.json",
    "output.log",
    "performance-summary.md",
    RESULTS,
    `${REPORTS_FOLDER}/report/index.html`
  ];
  const files = filesBelow(directory);
  return [
    ...files.filter((file) => stageDirectory && file.startsWith(`${stageDirectory}/`)),
    ...files.filter((file) => general.includes(file) || file.endsWith("/trace.zip"))
  ];
}
__name(evidenceOf, "evidenceOf");
function argument(file) {
  const relative = path.relative(".", file);
  return /^[\p{L}\p{N}_./\\:-]+$/u.test(relative) ? relative : JSON.stringify(relative);
}
__name(argument, "argument");
function diagnoseRun(project, { directory, summary }) {
  const { pipeline, runId, status } = summary;
  const base = { version: 1, pipeline, runId, status, directory };
  if (!summary.failure) return { ...base, evidence: evidenceOf(directory, void 0), suggestions: [] };
  const { stack: _, ...failure } = summary.failure;
  const stage = failure.phase === "session" && status === "failed" ? void 0 : stoppedStage(summary);
  const resumeAt = summary.stages[carriedOutputs({ directory, summary }).length]?.name;
  const test = classifyRun(directory)?.tests.find(hasFailed);
  const evidence = evidenceOf(directory, stage?.directory);
  const trace = evidence.find((file) => file.endsWith("/trace.zip"));
  const cwd = path.relative(".", project) ? ` --cwd ${argument(project)}` : "";
  const suggestions = [
    ADVICE[failure.category],
    test?.category === "broken-locator" && `Let Restitch try a repair: restitch heal${cwd} --results ${argument(path.join(directory, RESULTS))}`,
    trace && `Step through it: npx playwright show-trace ${argument(path.join(directory, trace))}`,
    `Then go on from ${resumeAt}: restitch pipeline resume${cwd} --run-id ${runId}`
  ].filter((line) => typeof line === "string");
  const classification = test && { category: test.category, evidence: test.evidence };
  return { ...base, stage: stage?.name, ...failure, resumeAt, classification, evidence, suggestions };
}
__name(diagnoseRun, "diagnoseRun");
function diagnose(choice) {
  const project = findProject(choice.cwd);
  return diagnoseRun(project, findRun(project, choice));
}
__name(diagnose, "diagnose");
export {
  diagnose,
  diagnoseRun
};
