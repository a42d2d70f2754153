import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  usageSchema
} from "./report.transcript.js";
import {
  plural
} from "./text.markdown.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/acceptance/results.ts
var PRIORITIES = ["critical", "high", "medium", "low"];
var DURATIONS = ["fast", "medium", "slow"];
var STATUSES = ["passed", "failed", "unjudged", "skipped"];
var entrySchema = external_exports.object({
  title: external_exports.string(),
  line: external_exports.int(),
  status: external_exports.enum(STATUSES),
  /** The costliest way in which any of its sentences was resolved. */
  resolvedBy: external_exports.enum(["saved", "grammar", "claude", "nobody"]).optional(),
  /** Its verdict rests on Claude's judgement, with no check of ours behind it. */
  judgement: external_exports.boolean().optional(),
  healed: external_exports.array(external_exports.object({ was: external_exports.string(), now: external_exports.string() })).optional(),
  /** The sentences that did not pass. */
  expected: external_exports.string().optional(),
  observed: external_exports.string().optional(),
  likelyCause: external_exports.string().optional(),
  /** A sentence that the grammar reads, to write instead. */
  suggestion: external_exports.string().optional(),
  screenshot: external_exports.string().optional(),
  transcript: external_exports.string().optional()
});
var testResultSchema = external_exports.object({
  file: external_exports.string(),
  title: external_exports.string(),
  priority: external_exports.enum(PRIORITIES),
  areas: external_exports.array(external_exports.string()),
  status: external_exports.enum(["passed", "failed", "unjudged"]),
  durationMs: external_exports.number(),
  preconditions: external_exports.array(entrySchema),
  steps: external_exports.array(entrySchema),
  criteria: external_exports.array(entrySchema),
  consoleErrors: external_exports.array(external_exports.string()),
  failedRequests: external_exports.array(external_exports.string()),
  /** The page when the test ended. */
  screenshot: external_exports.string().optional()
});
var acceptanceResultSchema = external_exports.object({
  format: external_exports.literal("restitch-acceptance"),
  version: external_exports.literal(1),
  id: external_exports.string(),
  /** The results folder. */
  directory: external_exports.string(),
  /** Every test passed. */
  passed: external_exports.boolean(),
  totals: external_exports.object({ passed: external_exports.int(), failed: external_exports.int(), unjudged: external_exports.int() }),
  tests: external_exports.array(testResultSchema),
  usage: usageSchema.optional()
});
var worstStatus = /* @__PURE__ */ __name((all) => ["failed", "unjudged"].find((bad) => all.some(({ status }) => status === bad)) ?? "passed", "worstStatus");
var namedEntries = /* @__PURE__ */ __name(({ preconditions, steps, criteria }) => [
  ...preconditions.map((entry) => ({ ...entry, name: `Precondition: ${entry.title}` })),
  ...steps.map((entry, index) => ({ ...entry, name: `Step ${index + 1}: ${entry.title}` })),
  ...criteria.map((entry) => ({ ...entry, name: `Success criterion: ${entry.title}` }))
], "namedEntries");
var needsAttention = /* @__PURE__ */ __name(({ status }) => status === "failed" || status === "unjudged", "needsAttention");
function headline({ tests, totals }) {
  const counts = Object.entries(totals).flatMap(([status, count]) => count ? [`${count} ${status}`] : []);
  return `${plural(tests.length, "acceptance test")}: ${counts.join(", ")}.`;
}
__name(headline, "headline");

export {
  PRIORITIES,
  DURATIONS,
  STATUSES,
  acceptanceResultSchema,
  worstStatus,
  namedEntries,
  needsAttention,
  headline
};
