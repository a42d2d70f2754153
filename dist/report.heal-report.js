import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  valueChangeSchema
} from "./report.value-change.js";
import {
  parseStored
} from "./report.stored.js";
import {
  transcriptEntrySchema,
  usageSchema
} from "./report.transcript.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/report/element-facts.ts
var elementFactsSchema = external_exports.object({
  /** Its role and tag, as `link <a>`. */
  kind: external_exports.string(),
  says: external_exports.string().optional(),
  /** Its attributes and classes, as `type="submit"` and `.primary`. */
  marks: external_exports.array(external_exports.string()),
  near: external_exports.string().optional(),
  /** The containers that have a role, the innermost last. */
  within: external_exports.array(external_exports.string()),
  /** How many elements the locator matched. The facts are of the first. */
  count: external_exports.int()
});
var sizeSchema = external_exports.object({ width: external_exports.number(), height: external_exports.number() });
var focusSchema = external_exports.object({ picture: sizeSchema, box: sizeSchema.extend({ x: external_exports.number(), y: external_exports.number() }) });

// src/report/heal-report.ts
var REPORT_VERSION = 1;
var categorySchema = external_exports.enum([
  "broken-locator",
  "not-actionable",
  "assertion-mismatch",
  "visual",
  "timeout",
  "missing-method",
  "import-error",
  "infrastructure",
  "app-error",
  "flaky",
  "not-run",
  "passed",
  "unknown"
]);
var placeSchema = external_exports.object({ file: external_exports.string(), line: external_exports.int() });
var testRecordSchema = external_exports.object({
  /** Playwright's id: the same on every machine for one file, title and project. */
  id: external_exports.string(),
  file: external_exports.string(),
  line: external_exports.int(),
  titlePath: external_exports.array(external_exports.string()),
  project: external_exports.string(),
  durationMs: external_exports.number(),
  /** What the failed run alone says. */
  category: categorySchema,
  /**
   * `healed` passes with fix.patch, and `review` with review.patch on top. `app-bug` is left red because the app
   * looks broken, and `unfixed` for any other reason.
   */
  outcome: external_exports.enum(["passed", "healed", "review", "flaky", "app-bug", "unfixed", "not-run"]),
  /** Plain text, like `nextStep`. Both are empty for a test that passed. */
  evidence: external_exports.string(),
  nextStep: external_exports.string(),
  error: external_exports.string().optional(),
  failedAt: placeSchema.optional(),
  change: valueChangeSchema.optional(),
  causeIds: external_exports.array(external_exports.string())
});
var ruleNoteSchema = external_exports.object({
  id: external_exports.string(),
  says: external_exports.enum(["veto", "gap", "doubt", "ground"]),
  detail: external_exports.string()
});
var attemptSchema = external_exports.object({
  healer: external_exports.enum(["matching", "model"]),
  testId: external_exports.string(),
  startedAt: external_exports.iso.datetime(),
  durationMs: external_exports.number(),
  outcome: external_exports.enum(["proposed", "vetoed", "no-fix", "error"]),
  reason: external_exports.string(),
  url: external_exports.string().optional(),
  /** Paths within the report's folder: a PNG, and the page's HTML without scripts. The chosen element is outlined in both. */
  screenshot: external_exports.string().optional(),
  page: external_exports.string().optional(),
  focus: focusSchema.optional(),
  /** The same of the old element. Only a replay of the base commit takes this picture. */
  screenshotBefore: external_exports.string().optional(),
  focusBefore: focusSchema.optional(),
  /** What the locator found when its test last passed, and the chosen element. */
  before: elementFactsSchema.optional(),
  after: elementFactsSchema.optional(),
  /** Best first. Scores run from 0 to 1. */
  candidates: external_exports.array(external_exports.object({ element: external_exports.string(), score: external_exports.number(), veto: external_exports.string().optional() })),
  rules: external_exports.array(ruleNoteSchema).optional(),
  transcript: external_exports.array(transcriptEntrySchema),
  usage: usageSchema.optional()
});
var editSchema = external_exports.object({
  file: external_exports.string(),
  /** Offsets in the unpatched file, so any set of causes can be applied with `applyEdits`. */
  start: external_exports.int().min(0),
  end: external_exports.int().min(0),
  text: external_exports.string(),
  /** The git blob hash of the unpatched file. */
  blob: external_exports.string()
});
var signalSchema = external_exports.object({
  name: external_exports.enum([
    "witness",
    "integrity",
    "match-count",
    "can-fail",
    "tool-calls",
    "identity",
    "repeatable",
    "agreement"
  ]),
  met: external_exports.boolean(),
  detail: external_exports.string()
});
var addedStepSchema = external_exports.object({
  /** `open` a menu, tab or section; `pick` an option of a list; `confirm` in a dialog; `dismiss` a banner. */
  does: external_exports.enum(["open", "pick", "confirm", "dismiss"]),
  /** What is clicked, as `button "More actions"`. */
  control: external_exports.string(),
  /** The statement. */
  code: external_exports.string()
});
var causeSchema = external_exports.object({
  /** Short, and made from the file and the old locator, so it is the same in every run and after lines move. */
  id: external_exports.string(),
  file: external_exports.string(),
  line: external_exports.int(),
  /** Absent means `locator`. A `step` is never `high`, and its `was` and `now` are whole statements, one on a line. */
  kind: external_exports.enum(["locator", "step"]).optional(),
  steps: external_exports.array(addedStepSchema).optional(),
  was: external_exports.string(),
  matchesBefore: external_exports.int(),
  now: external_exports.string().optional(),
  matchesAfter: external_exports.int().optional(),
  confidence: external_exports.enum(["high", "low", "none"]),
  /** Why this is the same element, or why there is no fix. */
  reason: external_exports.string(),
  healer: external_exports.enum(["matching", "model"]).optional(),
  /** Empty when the confidence is `none`. */
  edits: external_exports.array(editSchema),
  signals: external_exports.array(signalSchema),
  /** The judge's last word on it, the deciding rule first. */
  rules: external_exports.array(ruleNoteSchema).optional(),
  testIds: external_exports.array(external_exports.string()),
  /** Tests that failed on it and pass with the edit. */
  witnessIds: external_exports.array(external_exports.string()),
  attempts: external_exports.array(attemptSchema)
});
var runRecordSchema = external_exports.object({
  purpose: external_exports.enum(["base", "probe", "verify", "can-fail"]),
  /** The causes whose edits were in place. */
  causeIds: external_exports.array(external_exports.string()),
  durationMs: external_exports.number(),
  tests: external_exports.array(external_exports.object({ id: external_exports.string(), passed: external_exports.boolean() }))
});
var healReportSchema = external_exports.object({
  format: external_exports.literal("restitch-report"),
  version: external_exports.literal(REPORT_VERSION),
  id: external_exports.string(),
  createdAt: external_exports.iso.datetime(),
  durationMs: external_exports.number(),
  /** Where that time went, in the order in which each phase first began. */
  phases: external_exports.array(external_exports.object({ phase: external_exports.string(), durationMs: external_exports.number() })).optional(),
  /** A signal ended the heal. What was proven by then is reported. */
  interrupted: external_exports.boolean().optional(),
  restitchVersion: external_exports.string(),
  playwrightVersion: external_exports.string().optional(),
  /** The Playwright project's folder; `.` at the root. */
  directory: external_exports.string(),
  /** The commit that was checked out: on a pull request, the merge commit. */
  commit: external_exports.string().optional(),
  branch: external_exports.string().optional(),
  shard: external_exports.object({ current: external_exports.int(), total: external_exports.int() }).optional(),
  /** Set when the reports of a whole run were asked for, and those of these shards were not among them. */
  missingShards: external_exports.array(external_exports.int()).optional(),
  /** What the test job says about itself. A publisher takes these facts from GitHub instead. */
  ci: external_exports.object({
    repository: external_exports.string(),
    runId: external_exports.number(),
    runAttempt: external_exports.int(),
    job: external_exports.string(),
    headSha: external_exports.string()
  }).optional(),
  recall: external_exports.object({ source: external_exports.enum(["baseline", "base", "none"]), detail: external_exports.string() }),
  runError: external_exports.object({ category: external_exports.enum(["import-error", "infrastructure"]), message: external_exports.string() }).nullable(),
  /** What a reader should know: a budget that ran out, missing shards, an outage. */
  notes: external_exports.array(external_exports.string()),
  tests: external_exports.array(testRecordSchema),
  causes: external_exports.array(causeSchema),
  runs: external_exports.array(runRecordSchema),
  usage: usageSchema.optional()
});
var UNCHECKED_STEP = "Nothing checks this step";
var isWaived = /* @__PURE__ */ __name(({ met, detail }) => met && detail.startsWith(UNCHECKED_STEP), "isWaived");
function parseHealReport(json, origin) {
  return parseStored(json, healReportSchema, {
    what: `the Restitch report ${origin}`,
    version: REPORT_VERSION,
    remedy: "Use the report.json that `restitch heal` wrote, unchanged."
  });
}
__name(parseHealReport, "parseHealReport");

export {
  REPORT_VERSION,
  categorySchema,
  attemptSchema,
  causeSchema,
  healReportSchema,
  UNCHECKED_STEP,
  isWaived,
  parseHealReport
};
