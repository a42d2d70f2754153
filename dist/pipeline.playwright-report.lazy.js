import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  RESULTS,
  classifyRun
} from "./pipeline.playwright-report.js";
import "./pipeline.harness.job.js";
import "./results.rules.js";
import "./results.json-report.js";
import "./results.comparison.js";
import "./results.paths.js";
import "./locator.methods.js";
import "./runtime.write-file.js";
import "./package.js";
import "./text.markdown.js";
import "./vendor.zod.js";
import "./runtime.liveness.js";
import "./text.digest.js";
import "./config.errors.js";
import "./vendor.esbuild.js";
export {
  RESULTS,
  classifyRun
};
