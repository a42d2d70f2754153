import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  info,
  warning
} from "./vendor.actions.http-client.js";
import {
  oneLine
} from "./text.markdown.js";
import {
  describeError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// action/log.ts
import fs from "node:fs";
import { stripVTControlCharacters } from "node:util";
var MAX_SUMMARY_BYTES = 1e6;
var TOO_LONG = "Part of the result is too long for a job summary. It is in the artifact.";
var logLine = /* @__PURE__ */ __name((lead, message) => info(`${lead} ${oneLine(stripVTControlCharacters(message)).replaceAll("##[", "## [")}`), "logLine");
var actionProgress = {
  step: /* @__PURE__ */ __name((message) => logLine("\u2022", message), "step"),
  info: /* @__PURE__ */ __name((message) => logLine("  \xB7", message), "info"),
  warn: /* @__PURE__ */ __name((message) => warning(stripVTControlCharacters(message)), "warn")
};
function writeJobSummary(markdown) {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (!file) return true;
  const used = fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  const fits = used + Buffer.byteLength(markdown) <= MAX_SUMMARY_BYTES;
  fs.appendFileSync(file, `${fits ? markdown : TOO_LONG}

`);
  return fits;
}
__name(writeJobSummary, "writeJobSummary");
async function orWarn(title, work) {
  try {
    return await work();
  } catch (error) {
    warning(describeError(error), { title });
    return void 0;
  }
}
__name(orWarn, "orWarn");

export {
  actionProgress,
  writeJobSummary,
  orWarn
};
