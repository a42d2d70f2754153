import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  parseStored
} from "./report.stored.js";
import {
  truncate
} from "./text.markdown.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/report/command-result.ts
var COMMAND_RESULT_VERSION = 1;
var COMMAND_RESULT_FILE = "command-result.json";
var COMMAND_ARTIFACT_PREFIX = "restitch-command";
var COMMAND_RESULT_LIMITS = { bytes: 4 * 1024 * 1024, text: 500, columns: 6, rows: 200 };
var textSchema = external_exports.string().max(COMMAND_RESULT_LIMITS.text);
var cellsSchema = external_exports.array(textSchema).max(COMMAND_RESULT_LIMITS.columns);
var commandResultSchema = external_exports.object({
  format: external_exports.literal("restitch-command-result"),
  version: external_exports.literal(COMMAND_RESULT_VERSION),
  /** The slash command's name, such as `audit`. */
  command: external_exports.string().regex(/^[a-z-]{1,40}$/),
  passed: external_exports.boolean(),
  headline: textSchema,
  /** The headings of `rows`. */
  columns: cellsSchema,
  /** What needs a person comes first: a reply shows only as many as fit. */
  rows: external_exports.array(cellsSchema).max(COMMAND_RESULT_LIMITS.rows),
  omittedRows: external_exports.int().min(0).default(0)
});
function buildCommandResult(result) {
  const { text, columns, rows } = COMMAND_RESULT_LIMITS;
  const fit = /* @__PURE__ */ __name((cells) => cells.slice(0, columns).map((cell) => truncate(cell, text)), "fit");
  return {
    format: "restitch-command-result",
    version: COMMAND_RESULT_VERSION,
    command: result.command,
    passed: result.passed,
    headline: truncate(result.headline, text),
    columns: fit(result.columns),
    rows: result.rows.slice(0, rows).map(fit),
    omittedRows: Math.max(0, result.rows.length - rows)
  };
}
__name(buildCommandResult, "buildCommandResult");
function parseCommandResult(json, origin) {
  return parseStored(json, commandResultSchema, {
    what: `the command's result in ${origin}`,
    version: COMMAND_RESULT_VERSION,
    remedy: "Use the same version of Restitch in the workflow and where commands are answered."
  });
}
__name(parseCommandResult, "parseCommandResult");

export {
  COMMAND_RESULT_FILE,
  COMMAND_ARTIFACT_PREFIX,
  COMMAND_RESULT_LIMITS,
  buildCommandResult,
  parseCommandResult
};
