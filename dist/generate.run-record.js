import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  categorySchema
} from "./report.heal-report.js";
import {
  chainSchema,
  operationSchema
} from "./steps.operation.js";
import {
  parseStored
} from "./report.stored.js";
import {
  writeFileAtomically,
  writeJson
} from "./runtime.write-file.js";
import {
  VERSION
} from "./package.js";
import {
  transcriptEntrySchema,
  usageSchema
} from "./report.transcript.js";
import {
  codeBlock,
  escapeText,
  inlineCode,
  plural,
  table
} from "./text.markdown.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  relativeTo
} from "./workspace.git.js";
import {
  MEGABYTE,
  readTextFile
} from "./config.text-file.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/generate/report.ts
import path2 from "node:path";

// src/generate/run-record.ts
import path from "node:path";
var STATE_FILE = "state.json";
var REPORT_FILE = "generate-report.json";
var VERSION2 = 1;
var stateNameSchema = external_exports.enum([
  "analyse-plan",
  "check-page-objects",
  "build-page-objects",
  "validate-page-objects",
  "write-test",
  "validate-test",
  "repair",
  "run-test",
  "classify",
  "heal",
  "can-it-fail",
  "deliver",
  "done",
  "failed"
]);
var layoutSchema = external_exports.object({
  testDir: external_exports.string(),
  pageObjectDir: external_exports.string(),
  barrel: external_exports.string().optional(),
  fixtures: external_exports.string(),
  spec: external_exports.string(),
  /** Where uploads come from. */
  uploads: external_exports.string(),
  /** `.js` where imports need an extension. */
  importExtension: external_exports.string()
});
var playedSchema = external_exports.object({
  operation: operationSchema,
  locator: chainSchema.optional(),
  /** What the page showed, where that decides how a check is written. */
  seen: external_exports.object({
    /** The expected value is there letter for letter. */
    literal: external_exports.boolean().optional(),
    tag: external_exports.string().optional(),
    attribute: external_exports.tuple([external_exports.string(), external_exports.string()]).optional()
  }).optional()
});
var walkedStepSchema = external_exports.object({
  title: external_exports.string(),
  isEvent: external_exports.boolean(),
  isBackground: external_exports.boolean(),
  played: external_exports.array(playedSchema),
  /** The method of a request by which the page's script changed something during the step. */
  sent: external_exports.string().optional()
});
var walkedScenarioSchema = external_exports.object({
  title: external_exports.string(),
  tags: external_exports.array(external_exports.string()),
  steps: external_exports.array(walkedStepSchema),
  /** The requests by which it changed data, with the typed values that each carried. */
  writes: external_exports.array(external_exports.object({ method: external_exports.string(), path: external_exports.string(), values: external_exports.array(external_exports.string()) })).optional()
});
var problemSchema = external_exports.object({
  /** `difference`: the app does not do what the plan says. `unreadable`: the step could not be turned into code. */
  kind: external_exports.enum(["difference", "unreadable", "gate", "run"]),
  message: external_exports.string(),
  scenario: external_exports.string().optional(),
  step: external_exports.string().optional(),
  /** In the plan. */
  line: external_exports.int().optional()
});
var gateSchema = external_exports.object({
  name: external_exports.enum(["lint", "types", "structure", "plan", "run", "can-fail"]),
  status: external_exports.enum(["passed", "failed", "not-run"]),
  detail: external_exports.string()
});
var attemptSchema = external_exports.object({
  agent: external_exports.enum(["steps", "builder", "writer", "repairer"]),
  outcome: external_exports.string(),
  transcript: external_exports.array(transcriptEntrySchema)
});
var common = {
  version: external_exports.literal(VERSION2),
  id: external_exports.string(),
  createdAt: external_exports.iso.datetime(),
  command: external_exports.enum(["run", "build-pom", "write-test", "heal"]),
  /** The states that were finished, in order. */
  history: external_exports.array(external_exports.object({ state: stateNameSchema, durationMs: external_exports.number() })),
  gates: external_exports.array(gateSchema),
  problems: external_exports.array(problemSchema),
  notes: external_exports.array(external_exports.string()),
  /** The members of existing page objects that the test uses, as `Class.member`. */
  reused: external_exports.array(external_exports.string()),
  attempts: external_exports.array(attemptSchema),
  usage: usageSchema.optional()
};
var stateSchema = external_exports.object({
  format: external_exports.literal("restitch-generate-state"),
  ...common,
  /** Paths are absolute. */
  input: external_exports.object({
    plan: external_exports.string(),
    planHash: external_exports.string(),
    profile: external_exports.string().optional(),
    profilesDir: external_exports.string(),
    baseUrl: external_exports.string().optional(),
    config: external_exports.string().optional(),
    project: external_exports.string().optional()
  }),
  next: stateNameSchema,
  layout: layoutSchema.optional(),
  /** The Playwright project that runs the test, and the base URL that its config gives. */
  target: external_exports.object({ project: external_exports.string(), baseUrl: external_exports.string().optional() }).optional(),
  walked: external_exports.array(walkedScenarioSchema),
  /** By path from the project's folder. `before` is null for a new file. */
  files: external_exports.record(external_exports.string(), external_exports.object({ before: external_exports.string().nullable(), text: external_exports.string() })),
  /** The spec as the templates wrote it, which is the measure of what the plan expects. */
  draftSpec: external_exports.string().optional(),
  /** A person has edited the spec since it was delivered, so it must not pass for generated again. */
  isSpecEdited: external_exports.boolean().optional(),
  failures: external_exports.array(
    external_exports.object({ category: categorySchema, evidence: external_exports.string(), test: external_exports.string(), line: external_exports.int().optional() })
  ),
  /** Every failure that was acted on, to notice one that comes back. */
  handled: external_exports.array(external_exports.string()),
  /** What the next agent is told went wrong. */
  feedback: external_exports.string().optional(),
  /** The tests of the last run that passed, with what can-it-fail needs to know of them. */
  passed: external_exports.array(
    external_exports.object({
      id: external_exports.string(),
      title: external_exports.string(),
      serialGroup: external_exports.string().optional(),
      actions: external_exports.int(),
      durationMs: external_exports.number(),
      slowestCallMs: external_exports.number()
    })
  )
});
var reportSchema = external_exports.object({
  format: external_exports.literal("restitch-generate-report"),
  ...common,
  /** `partial`: the scenarios in `leftOut` failed, and the others were delivered. */
  status: external_exports.enum(["done", "partial", "failed"]),
  leftOut: external_exports.array(external_exports.string()).optional(),
  restitchVersion: external_exports.string(),
  durationMs: external_exports.number(),
  plan: external_exports.object({ id: external_exports.string(), feature: external_exports.string(), file: external_exports.string(), scenarios: external_exports.int() }),
  /** The project's folder from the repository root. */
  directory: external_exports.string(),
  /** They are in the project unless the status is `failed`. */
  files: external_exports.array(
    external_exports.object({
      /** From the repository root. */
      path: external_exports.string(),
      change: external_exports.enum(["created", "changed"]),
      /** Where its text is, from the run's folder. */
      copy: external_exports.string()
    })
  ),
  turns: external_exports.number(),
  /** Null when the model's price is unknown. */
  dollars: external_exports.number().nullable()
});
function readRecord(file, schema) {
  const text = readTextFile(file, { what: "the run's record", maxBytes: 200 * MEGABYTE });
  return parseStored(text, schema, { what: file, version: VERSION2, remedy: "Start a new run." });
}
__name(readRecord, "readRecord");
var readRunState = /* @__PURE__ */ __name((directory) => readRecord(path.join(directory, STATE_FILE), stateSchema), "readRunState");
var readGenerateReport = /* @__PURE__ */ __name((directory) => readRecord(path.join(directory, REPORT_FILE), reportSchema), "readGenerateReport");
function newRunState(id, command, input) {
  return {
    format: "restitch-generate-state",
    version: VERSION2,
    id,
    createdAt: (/* @__PURE__ */ new Date()).toISOString(),
    command,
    input,
    next: "analyse-plan",
    history: [],
    walked: [],
    files: {},
    gates: [],
    problems: [],
    notes: [],
    reused: [],
    attempts: [],
    failures: [],
    handled: [],
    passed: []
  };
}
__name(newRunState, "newRunState");

// src/generate/report.ts
var KINDS = {
  difference: "The plan and the app differ",
  unreadable: "This step cannot become code",
  gate: "The generated code was not accepted",
  run: "The generated test failed"
};
function headlineOf({ status, plan, files, leftOut }) {
  if (status === "failed") return `${plan.id}: nothing was written to the project.`;
  const rest = leftOut ? `, without ${leftOut.length} of ${plural(plan.scenarios, "scenario")}` : "";
  return `${plan.id}: ${files.length ? `${plural(files.length, "file")} written` : "the project is up to date"}${rest}.`;
}
__name(headlineOf, "headlineOf");
function describeProblem({ kind, line, step, scenario }, plan) {
  const where = [line && `${plan}:${line}`, scenario && `in "${scenario}"`].filter(Boolean).join(", ");
  return `${KINDS[kind]}${where && ` (${where})`}${step ? `: ${step}` : "."}`;
}
__name(describeProblem, "describeProblem");
function describeCost({ turns, dollars }) {
  return `${plural(turns, "model turn")}, ${dollars === null ? "price unknown" : `$${dollars.toFixed(turns ? 4 : 2)}`}`;
}
__name(describeCost, "describeCost");
function summaryMarkdown(report) {
  const { problems, files, gates, notes, reused, plan, status } = report;
  const gateRows = gates.map((gate) => [
    gate.name,
    gate.status.replace("-", " "),
    escapeText(gate.detail.split("\n")[0] ?? "")
  ]);
  const sections = [
    `**${escapeText(headlineOf(report))}** ${escapeText(plan.feature)}, ${plural(plan.scenarios, "scenario")}.`,
    ...problems.map((problem) => `${escapeText(describeProblem(problem, plan.file))}

${codeBlock(problem.message)}`),
    status !== "failed" && files.map((file) => `- ${inlineCode(file.path)} (${file.change})`).join("\n"),
    reused.length > 0 && `Reused: ${reused.map(inlineCode).join(", ")}`,
    gates.length > 0 && table(["Gate", "Result", "Detail"], gateRows),
    ...notes.map(escapeText),
    `${escapeText(describeCost(report))}.`
  ];
  return `${sections.filter(Boolean).join("\n\n")}
`;
}
__name(summaryMarkdown, "summaryMarkdown");
function writeReport({ state, run, plan, repository, redactor }) {
  const files = Object.entries(state.files).map(([file, { before, text }]) => {
    const fromRoot = relativeTo(repository.root, path2.join(repository.directory, file));
    const copy = `files/${fromRoot}.txt`;
    writeFileAtomically(path2.join(run.path, copy), text);
    return { path: fromRoot, change: before === null ? "created" : "changed", copy };
  });
  const { version, id, createdAt, command, history, gates, problems, notes, reused, attempts, usage } = state;
  const isDelivered = /* @__PURE__ */ __name((title) => state.next !== "done" || command === "heal" || state.walked.some((each) => each.title === title), "isDelivered");
  const leftOut = plan.scenarios.map(({ title }) => title).filter((title) => !isDelivered(title));
  const report = {
    format: "restitch-generate-report",
    version,
    id,
    createdAt,
    command,
    status: state.next !== "done" ? "failed" : leftOut.length ? "partial" : "done",
    ...leftOut.length > 0 && { leftOut: redactor.value(leftOut) },
    restitchVersion: VERSION,
    durationMs: history.reduce((sum, { durationMs }) => sum + durationMs, 0),
    plan: {
      id: plan.id,
      feature: plan.feature,
      file: relativeTo(repository.directory, state.input.plan),
      scenarios: plan.scenarios.length
    },
    directory: relativeTo(repository.root, repository.directory) || ".",
    files,
    reused,
    history,
    turns: usage?.turns ?? 0,
    dollars: usage ? usage.dollars : 0,
    usage,
    ...redactor.value({ gates, problems, notes, attempts })
  };
  writeJson(path2.join(run.path, REPORT_FILE), report);
  writeFileAtomically(path2.join(run.path, "summary.md"), summaryMarkdown(report));
  return report;
}
__name(writeReport, "writeReport");

export {
  STATE_FILE,
  readRunState,
  readGenerateReport,
  newRunState,
  headlineOf,
  describeProblem,
  describeCost,
  summaryMarkdown,
  writeReport
};
