import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  REPORTS_FOLDER
} from "./pipeline.harness.job.js";
import {
  classifyReport
} from "./results.rules.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/pipeline/playwright-report.ts
import fs from "node:fs";
import path from "node:path";
var RESULTS = `${REPORTS_FOLDER}/results.json`;
function classifyRun(directory) {
  const file = path.join(directory, RESULTS);
  return fs.existsSync(file) ? classifyReport(JSON.parse(fs.readFileSync(file, "utf8")), file) : void 0;
}
__name(classifyRun, "classifyRun");

export {
  RESULTS,
  classifyRun
};
