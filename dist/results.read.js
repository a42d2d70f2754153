import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  readReportFile,
  reportsIn,
  reportsMatching
} from "./results.blob-report.js";
import {
  EMPTY_RUN,
  classifyRun,
  mergeResults
} from "./results.rules.js";
import {
  HOW_TO_REPORT
} from "./results.json-report.js";
import {
  isDynamicPattern
} from "./vendor.picomatch.js";
import {
  SetupError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/results/read.ts
import fs from "node:fs";
import path from "node:path";
import { setImmediate } from "node:timers/promises";
var GATHERED = /(^|[\\/])all-blob-reports[\\/]/;
function expand(given) {
  const exists = fs.existsSync(given);
  if (exists ? !fs.statSync(given).isDirectory() : !isDynamicPattern(given.replaceAll(path.sep, "/"))) return [given];
  const files = exists ? reportsIn(given) : reportsMatching(given);
  if (files.length) return files;
  throw new SetupError(`Found no Playwright report ${exists ? "in" : "that matches"} ${given}.`, {
    reason: "Restitch reads JSON, blob and HTML reports. A JUnit report is not enough.",
    remedy: HOW_TO_REPORT
  });
}
__name(expand, "expand");
var isOwnShard = /* @__PURE__ */ __name(({ shard }, paths) => shard !== void 0 && paths.every((given) => fs.statSync(given, { throwIfNoEntry: false })?.isFile() && !GATHERED.test(given)), "isOwnShard");
async function readResults(paths) {
  const files = new Map(paths.flatMap(expand).map((file) => [path.resolve(file), file]));
  const parts = [];
  for (const file of files.values()) {
    const run = await readReportFile(file);
    parts.push({ ...classifyRun(run), isHtml: run.isHtml });
    await setImmediate();
  }
  const [first, ...rest] = parts;
  if (!first)
    throw new SetupError("Found no Playwright report.", {
      reason: "None was named with --results, and there is none in the usual places.",
      remedy: HOW_TO_REPORT
    });
  const results = mergeResults([first, ...rest]);
  if (results.missingShards.length && !isOwnShard(results, paths)) results.isPartial = true;
  if (results.tests.length || results.runError) return results;
  throw new SetupError(`The Playwright report at ${paths.join(", ")} has no tests.`, {
    reason: "Nothing ran, so it cannot show that anything works.",
    remedy: EMPTY_RUN.nextStep
  });
}
__name(readResults, "readResults");

export {
  readResults
};
