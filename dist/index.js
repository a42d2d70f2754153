import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  MAX_PATCH_BYTES
} from "./integrity.limits.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  MEGABYTE
} from "./config.text-file.js";
import {
  SetupError,
  describeIssues
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/library/options.ts
var text = external_exports.string().min(1);
var callback = /* @__PURE__ */ __name(() => external_exports.custom((value) => typeof value === "function", "expected a function"), "callback");
var common = external_exports.strictObject({
  cwd: text.default("."),
  signal: external_exports.instanceof(AbortSignal, { error: "expected an AbortSignal" }).optional(),
  onProgress: callback().optional()
});
var results = external_exports.array(text).min(1).optional();
var healOptions = common.extend({
  config: text.optional(),
  results,
  files: external_exports.array(text).min(1).optional(),
  grep: text.optional(),
  project: external_exports.array(external_exports.string()).min(1).optional(),
  baseline: text.optional(),
  base: text.optional(),
  out: text.optional(),
  apply: external_exports.boolean().default(false),
  model: external_exports.boolean().default(true)
});
var recordOptions = common.extend({
  config: text.optional(),
  out: text.optional(),
  args: external_exports.array(external_exports.string()).default([]),
  onOutput: callback().optional()
});
var classifyOptions = common.extend({ results, base: text.optional() });
var checkOptions = common.extend({
  patch: external_exports.string().refine(
    (patch) => Buffer.byteLength(patch) <= MAX_PATCH_BYTES,
    `larger than the limit of ${MAX_PATCH_BYTES / MEGABYTE} MB`
  )
});
function parserOf(name, schema) {
  return (options) => {
    const parsed = schema.safeParse(options);
    if (parsed.success) return parsed.data;
    throw new SetupError(`The options of ${name}() have a mistake.`, {
      reason: describeIssues(parsed.error),
      remedy: "docs/reference/library.md in Restitch lists the options."
    });
  };
}
__name(parserOf, "parserOf");
var parseHealOptions = parserOf("heal", healOptions);
var parseRecordOptions = parserOf("record", recordOptions);
var parseClassifyOptions = parserOf(
  "classify",
  classifyOptions
);
var parseCheckOptions = parserOf("check", checkOptions);

// src/library/supervise.ts
function supervise({ signal, onProgress }) {
  signal?.throwIfAborted();
  const failure = new AbortController();
  const guard = /* @__PURE__ */ __name((callback2) => (argument) => {
    const fail = /* @__PURE__ */ __name((error) => failure.abort(error), "fail");
    try {
      Promise.resolve(callback2?.(argument)).catch(fail);
    } catch (error) {
      fail(error);
    }
  }, "guard");
  return {
    signal: AbortSignal.any([failure.signal, ...signal ? [signal] : []]),
    onProgress: guard(onProgress),
    guard
  };
}
__name(supervise, "supervise");

// src/library/index.ts
async function heal(options = {}) {
  const given = parseHealOptions(options);
  const { signal, onProgress } = supervise(given);
  const feature = await import("./heal.heal.lazy.js");
  const { report, directory, patches } = await feature.heal({ ...given, signal, onProgress });
  if (report.interrupted) signal.throwIfAborted();
  const failuresRemain = feature.failuresRemain(report, given.apply);
  return { failuresRemain, report, patches: { fix: patches.fix, review: patches.review }, directory };
}
__name(heal, "heal");
async function record(options = {}) {
  const given = parseRecordOptions(options);
  const { signal, onProgress, guard } = supervise(given);
  const feature = await import("./heal.record.lazy.js");
  const onOutput = guard(given.onOutput);
  const { exitCode, directory, file } = await feature.record({ ...given, signal, onProgress, onOutput });
  signal.throwIfAborted();
  return { exitCode, baseline: file && directory };
}
__name(record, "record");
async function classify(options = {}) {
  const given = parseClassifyOptions(options);
  const { signal, onProgress } = supervise(given);
  onProgress({ level: "step", phase: "read", message: "Reading the results" });
  const feature = await import("./heal.classify.lazy.js");
  const { results: results2, failuresRemain } = await feature.classify(given);
  signal.throwIfAborted();
  return { failuresRemain, tests: results2.tests, runError: results2.runError };
}
__name(classify, "classify");
async function check(options) {
  const given = parseCheckOptions(options);
  const { signal, onProgress } = supervise(given);
  onProgress({ level: "step", phase: "check", message: "Checking the patch" });
  const feature = await import("./heal.check.lazy.js");
  signal.throwIfAborted();
  return feature.check(given);
}
__name(check, "check");
export {
  SetupError,
  check,
  classify,
  heal,
  record
};
