import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  LIMITS
} from "./publish.limits.js";
import {
  parseHealReport
} from "./report.heal-report.js";
import "./report.value-change.js";
import "./report.stored.js";
import "./runtime.group-by.js";
import {
  globSync
} from "./vendor.picomatch.js";
import "./report.transcript.js";
import "./vendor.zod.js";
import {
  readTextFile
} from "./config.text-file.js";
import {
  SetupError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/publish/local-reports.ts
import fs from "node:fs";
import path from "node:path";
var REMEDY = "Pass the folder that `restitch heal` wrote, or a folder of such folders.";
function reportFilesAt(given) {
  if (!fs.statSync(given, { throwIfNoEntry: false })?.isDirectory()) return [given];
  const files = globSync(["report.json", "*/report.json"], { cwd: given, absolute: true }).sort();
  if (files.length) return files;
  throw new SetupError(`Found no Restitch report in ${given}.`, { reason: "It holds no report.json.", remedy: REMEDY });
}
__name(reportFilesAt, "reportFilesAt");
function readLocalReports(paths) {
  const files = new Set(paths.flatMap(reportFilesAt).map((file) => path.resolve(file)));
  const options = { what: "the Restitch report", maxBytes: LIMITS.reportBytes, remedy: REMEDY };
  const reports = [...files].map((file) => parseHealReport(readTextFile(file, options), file));
  const commits = new Set(reports.flatMap(({ ci, commit }) => ci?.headSha ?? commit ?? []));
  if (commits.size <= 1) return reports;
  throw new SetupError("These reports are about different commits.", {
    reason: `They name ${[...commits].slice(0, 5).join(", ")}.`,
    remedy: "Pass only the reports of one test run."
  });
}
__name(readLocalReports, "readLocalReports");
export {
  readLocalReports
};
