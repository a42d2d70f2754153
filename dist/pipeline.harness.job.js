import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  SetupError,
  messageOf
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/pipeline/harness/job.ts
var JOB_VARIABLE = "RESTITCH_PIPELINE_JOB";
var JOB_FORMAT = 1;
var REFUSAL_FILE = "refusal.json";
var INSPECTION_FILE = "inspection.json";
var REPORTS_FOLDER = "playwright";
var toProblem = /* @__PURE__ */ __name((error) => error instanceof SetupError ? { what: error.message, reason: error.reason, remedy: error.remedy } : { what: messageOf(error), reason: "", remedy: "" }, "toProblem");
var toSetupError = /* @__PURE__ */ __name(({ what, reason, remedy }) => new SetupError(what, { reason, remedy }), "toSetupError");

export {
  JOB_VARIABLE,
  JOB_FORMAT,
  REFUSAL_FILE,
  INSPECTION_FILE,
  REPORTS_FOLDER,
  toProblem,
  toSetupError
};
