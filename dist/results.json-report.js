import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  external_exports
} from "./vendor.zod.js";
import {
  SetupError,
  describeIssues
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/results/reported-run.ts
var MAX_SUITE_DEPTH = 100;
var MAX_SHARDS = 1e4;
var locationSchema = external_exports.object({ file: external_exports.string(), line: external_exports.int(), column: external_exports.int() });
var statusSchema = external_exports.enum(["passed", "failed", "timedOut", "skipped", "interrupted"]);
var annotationsSchema = external_exports.array(external_exports.object({ type: external_exports.string(), description: external_exports.unknown().optional() }));
var shardSchema = external_exports.object({ current: external_exports.int().min(1), total: external_exports.int().min(1).max(MAX_SHARDS) });
var errorSchema = external_exports.object({
  message: external_exports.string().optional(),
  /** What was thrown, when it was not an Error. */
  value: external_exports.string().optional(),
  snippet: external_exports.string().optional(),
  location: locationSchema.optional()
});
var attemptSchema = external_exports.object({
  // Absent when the run was killed during the attempt.
  status: statusSchema.default("interrupted"),
  duration: external_exports.number(),
  errors: external_exports.array(errorSchema)
});
var DOWNLOAD_AGAIN = "Download it again, or run the tests again and let them finish.";
var HOW_TO_REPORT = `Add ['json', { outputFile: 'test-results/results.json' }] to "reporter" in the Playwright config, run the tests, and pass that file.`;
function unreadableReport(origin, reason, remedy = HOW_TO_REPORT) {
  return new SetupError(`Cannot read the Playwright report at ${origin}.`, { reason, remedy });
}
__name(unreadableReport, "unreadableReport");
function assertSuiteDepth(depth, origin) {
  if (depth <= MAX_SUITE_DEPTH) return;
  throw unreadableReport(
    origin,
    `Its groups nest more than ${MAX_SUITE_DEPTH} deep.`,
    "Check that it is the right file."
  );
}
__name(assertSuiteDepth, "assertSuiteDepth");

// src/results/json-report.ts
import { createHash } from "node:crypto";
var reportSchema = external_exports.object({
  config: external_exports.object({
    rootDir: external_exports.string(),
    configFile: external_exports.string().nullish(),
    version: external_exports.string().optional(),
    shard: shardSchema.nullish(),
    filteredProjects: external_exports.array(external_exports.object({ name: external_exports.string(), dependencies: external_exports.array(external_exports.string()) })).catch([])
  }),
  suites: external_exports.array(external_exports.unknown()),
  errors: external_exports.array(errorSchema)
});
var specSchema = external_exports.object({
  id: external_exports.string(),
  title: external_exports.string(),
  file: external_exports.string(),
  line: external_exports.int(),
  tests: external_exports.array(
    external_exports.object({
      projectId: external_exports.string().optional(),
      projectName: external_exports.string().default(""),
      expectedStatus: statusSchema,
      annotations: annotationsSchema.default([]),
      results: external_exports.array(attemptSchema)
    })
  )
});
var suiteSchema = external_exports.object({
  title: external_exports.string(),
  specs: external_exports.array(specSchema).default([]),
  suites: external_exports.array(external_exports.unknown()).default([])
});
var REPORT_START = /^\{\s{0,40}"config"\s{0,40}:\s{0,40}\{/m;
var CONFIG_FIELDS = /"config"\s{0,40}:\s{0,40}\{[^{}]{0,4000}"(?:rootDir|configFile|forbidOnly)"\s{0,40}:/;
var LAST_FIELDS = /"stats":\s?\{[^{}]{0,200}"startTime"[^{}]{0,1000}"unexpected":[^{}]{0,200}"flaky":/;
var startsLikeJsonReport = /* @__PURE__ */ __name((head) => /"(?:rootDir|configFile|forbidOnly)"\s{0,40}:/.test(head) && (REPORT_START.test(head) || !startsLikeJson(head) && CONFIG_FIELDS.test(head)), "startsLikeJsonReport");
var endsLikeJsonReport = /* @__PURE__ */ __name((tail) => LAST_FIELDS.test(tail), "endsLikeJsonReport");
var startsLikeJson = /* @__PURE__ */ __name((head) => /^\s*(?:\{\s*["}]|\[\s*(?:[[{"\]]|-?[\d.]+\s*[,\]]))/.test(head), "startsLikeJson");
function endOfObject(text, start) {
  let depth = 0;
  let inString = false;
  for (let index = start; index < text.length; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === "\\" ? 1 : 0;
    else if (character === "{") depth++;
    else if (character === "}" && --depth === 0) return index + 1;
  }
  return text.length;
}
__name(endOfObject, "endOfObject");
function withoutBanner(text, origin) {
  const start = text.search(REPORT_START);
  if (start < 0) return text;
  const end = endOfObject(text, start);
  if (REPORT_START.test(text.slice(end))) {
    throw unreadableReport(origin, "It holds more than one report.", "Write each run's report to a file of its own.");
  }
  return text.slice(start, end);
}
__name(withoutBanner, "withoutBanner");
function parseJsonText(text, origin) {
  if (!text.trim())
    throw unreadableReport(origin, "The file is empty: the run may have ended before it wrote its report.");
  const json = withoutBanner(text, origin);
  try {
    return JSON.parse(json);
  } catch {
    if (!REPORT_START.test(json) && CONFIG_FIELDS.test(json)) {
      const remedy = "Have Playwright write the report to a file: set PLAYWRIGHT_JSON_OUTPUT_FILE.";
      throw unreadableReport(origin, "A log has put text of its own into the lines of the report.", remedy);
    }
    if (/^\s*\{/.test(json)) throw unreadableReport(origin, "Its JSON is cut off or damaged.", DOWNLOAD_AGAIN);
    throw unreadableReport(origin, "It is neither a JSON report nor a blob report, nor Playwright's HTML report.");
  }
}
__name(parseJsonText, "parseJsonText");
function siblingId(specId, projectId, titles, repeat) {
  const [file = "", ...rest] = titles;
  const name = `[project=${projectId}]${[file.replaceAll("\\", "/"), ...rest].join("")}`;
  const hash = createHash("sha1").update(repeat ? `${name} (repeat:${repeat})` : name);
  return `${specId.split("-")[0]}-${hash.digest("hex").slice(0, 20)}`;
}
__name(siblingId, "siblingId");
function testsOfSpec(spec, parents) {
  const titles = [...parents, spec.title];
  const repeats = /* @__PURE__ */ new Map();
  return spec.tests.map((test, index) => {
    const projectId = test.projectId ?? test.projectName;
    const repeat = repeats.get(projectId) ?? 0;
    repeats.set(projectId, repeat + 1);
    return {
      id: index === 0 ? spec.id : siblingId(spec.id, projectId, titles, repeat),
      file: spec.file,
      line: spec.line,
      titlePath: titles.slice(1).filter(Boolean),
      project: test.projectName,
      expectedStatus: test.expectedStatus,
      annotations: test.annotations,
      attempts: test.results
    };
  });
}
__name(testsOfSpec, "testsOfSpec");
function checked(schema, value, origin) {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw unreadableReport(
    origin,
    `It is JSON, but not what Playwright's JSON reporter writes (${describeIssues(parsed.error)}).`
  );
}
__name(checked, "checked");
function parseJsonReport(value, origin) {
  const { config, suites, errors } = checked(reportSchema, value, origin);
  const tests = [];
  const visit = /* @__PURE__ */ __name((unchecked, parents) => {
    assertSuiteDepth(parents.length, origin);
    const suite = checked(suiteSchema, unchecked, origin);
    const titles = [...parents, suite.title];
    for (const spec of suite.specs) for (const test of testsOfSpec(spec, titles)) tests.push(test);
    for (const child of suite.suites) visit(child, titles);
  }, "visit");
  for (const suite of suites) visit(suite, []);
  return {
    playwrightVersion: config.version,
    configFile: config.configFile ?? void 0,
    rootDir: config.rootDir,
    shard: config.shard ?? void 0,
    dependencies: new Map(config.filteredProjects.map(({ name, dependencies }) => [name, dependencies])),
    errors,
    tests
  };
}
__name(parseJsonReport, "parseJsonReport");

export {
  locationSchema,
  statusSchema,
  annotationsSchema,
  shardSchema,
  errorSchema,
  attemptSchema,
  DOWNLOAD_AGAIN,
  HOW_TO_REPORT,
  unreadableReport,
  assertSuiteDepth,
  startsLikeJsonReport,
  endsLikeJsonReport,
  startsLikeJson,
  parseJsonText,
  parseJsonReport
};
