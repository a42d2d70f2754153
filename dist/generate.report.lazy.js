import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  describeCost,
  describeProblem,
  headlineOf,
  summaryMarkdown,
  writeReport
} from "./generate.run-record.js";
import "./report.heal-report.js";
import "./report.value-change.js";
import "./steps.operation.js";
import "./report.stored.js";
import "./runtime.group-by.js";
import "./locator.chain.js";
import "./locator.methods.js";
import "./runtime.write-file.js";
import "./package.js";
import "./report.transcript.js";
import "./text.markdown.js";
import "./vendor.zod.js";
import "./workspace.git.js";
import "./runtime.liveness.js";
import "./text.digest.js";
import "./config.text-file.js";
import "./config.errors.js";
import "./vendor.esbuild.js";
export {
  describeCost,
  describeProblem,
  headlineOf,
  summaryMarkdown,
  writeReport
};
