import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  external_exports
} from "./vendor.zod.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/audit/rates.ts
var Z = 1.96;
function rateOf(count, of) {
  if (!of) return { count, of, rate: null, low: 0, high: 1 };
  const centre = (count + Z * Z / 2) / (of + Z * Z);
  const half = Z / (of + Z * Z) * Math.sqrt(count * (of - count) / of + Z * Z / 4);
  return { count, of, rate: count / of, low: count ? centre - half : 0, high: count < of ? centre + half : 1 };
}
__name(rateOf, "rateOf");
var percent = /* @__PURE__ */ __name((share) => `${Number((share * 100).toFixed(1))}%`, "percent");
var intervalOf = /* @__PURE__ */ __name(({ low, high }) => `95% interval ${percent(low)} to ${percent(high)}`, "intervalOf");
var describeRate = /* @__PURE__ */ __name(({ rate, count, of }) => rate === null ? "nothing to count" : `${percent(rate)} (${count} of ${of})`, "describeRate");

// src/audit/report.ts
var AUDIT_FILE = "audit.json";
var AUDIT_PATCH_FILE = "locators.patch";
var FINDING_KINDS = {
  failing: "Fails every time, alone and with the others",
  flaky: "Passes and fails under the same conditions",
  "order-dependent": "Its result depends on what ran before it",
  "parallel-unsafe": "Fails only while other tests run",
  "cannot-fail": "Stays green when its actions do nothing",
  "no-assertion": "Checks nothing",
  "weak-check": "A check or an action that does less than it seems to",
  "hard-wait": "Sleeps for a fixed time",
  "brittle-locator": "Finds an element by something that a restyling or a new build changes",
  lint: "Breaks a rule of eslint-plugin-playwright"
};
var KINDS = Object.keys(FINDING_KINDS);
var FOUND_ONLY_BY_RUNNING = ["failing", "flaky", "order-dependent", "parallel-unsafe"];
var placeSchema = external_exports.object({ file: external_exports.string(), line: external_exports.int(), column: external_exports.int() });
var findingSchema = external_exports.object({
  kind: external_exports.enum(KINDS),
  /** For `lint`, the plugin's rule; for `weak-check` and `brittle-locator`, what makes it so. */
  rule: external_exports.string().optional(),
  place: placeSchema,
  evidence: external_exports.string(),
  remedy: external_exports.string(),
  /** The locator that the patch puts there. */
  replacement: external_exports.string().optional()
});
var tallySchema = external_exports.object({ passed: external_exports.int(), of: external_exports.int() });
var testSchema = external_exports.object({
  /** As Playwright's reports give it: from the config's test folder. */
  file: external_exports.string(),
  titlePath: external_exports.array(external_exports.string()),
  /** Absent when nothing was run. */
  project: external_exports.string().optional(),
  findings: external_exports.array(findingSchema),
  runs: external_exports.object({
    repeated: tallySchema,
    /** The repeats again, where they had several workers and its file had a failure. */
    oneWorker: tallySchema.optional(),
    alone: tallySchema,
    parallel: tallySchema,
    canFail: external_exports.boolean().nullable()
  }).optional()
});
var rateSchema = external_exports.object({
  count: external_exports.int(),
  of: external_exports.int(),
  rate: external_exports.number().nullable(),
  low: external_exports.number(),
  high: external_exports.number()
});
var measuredSchema = external_exports.object({
  runs: external_exports.int(),
  firstRun: rateSchema,
  /** Failures of flaky tests, among all repeated runs of tests that did not fail for another reason. */
  flake: rateSchema,
  alone: rateSchema,
  parallel: rateSchema,
  canFail: rateSchema,
  cores: external_exports.int(),
  /** `load` is the highest one-minute load average (null on Windows); `cpuBusy` the share of all cores in use. */
  phases: external_exports.array(
    external_exports.object({ name: external_exports.string(), durationMs: external_exports.number(), load: external_exports.number().nullable(), cpuBusy: external_exports.number() })
  )
});
var unseenSchema = external_exports.object({
  kind: external_exports.enum(["file", "call", "locator", "test"]),
  place: placeSchema,
  what: external_exports.string(),
  reason: external_exports.string()
});
var auditReportSchema = external_exports.object({
  format: external_exports.literal("restitch-audit"),
  version: external_exports.literal(1),
  createdAt: external_exports.string(),
  commit: external_exports.string().optional(),
  /** The ref of `--changed`. */
  changed: external_exports.string().optional(),
  /** The part of the suite that was asked for, from the repository's root. */
  paths: external_exports.array(external_exports.string()).optional(),
  /** Null with `--static`. */
  measured: measuredSchema.nullable(),
  tests: external_exports.array(testSchema),
  /** Each finding once, with the number of tests that reach it, which can be none. */
  findings: external_exports.array(findingSchema.extend({ tests: external_exports.int() })),
  /** What the audit could not follow or try. */
  unseen: external_exports.array(unseenSchema)
});
var countOf = /* @__PURE__ */ __name(({ findings }, kind) => findings.filter((finding) => finding.kind === kind).length, "countOf");
var kindsSought = /* @__PURE__ */ __name(({ measured }) => KINDS.filter((kind) => measured || !FOUND_ONLY_BY_RUNNING.includes(kind)), "kindsSought");
var testName = /* @__PURE__ */ __name(({ titlePath, project }) => `${project ? `[${project}] ` : ""}${titlePath.join(" \u203A ")}`, "testName");

export {
  rateOf,
  percent,
  intervalOf,
  describeRate,
  AUDIT_FILE,
  AUDIT_PATCH_FILE,
  FINDING_KINDS,
  KINDS,
  countOf,
  kindsSought,
  testName
};
