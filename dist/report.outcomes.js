import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  isMeant
} from "./report.value-change.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/report/outcomes.ts
var OUTCOMES = {
  "run-error": {
    label: "Run failed",
    tone: "bad",
    nextStep: "Mend this error, which is outside any test, and run the tests again."
  },
  "app-bug": {
    label: "Possible app bug",
    tone: "bad",
    nextStep: "The test was left alone. If the change was meant, update the test yourself."
  },
  unfixed: { label: "No fix", tone: "bad", nextStep: "Read the error, and mend the test or the app yourself." },
  "changed-value": {
    label: "Changed value",
    tone: "warn",
    nextStep: "If the new value is right, update the expected value yourself."
  },
  review: {
    label: "Needs review",
    tone: "warn",
    nextStep: "Read review.patch, and apply it if it is the same element."
  },
  healed: { label: "Healed", tone: "good", nextStep: "Apply fix.patch." },
  flaky: {
    label: "Flaky",
    tone: "info",
    nextStep: "No change was made. `restitch audit` can help to find the cause."
  },
  "not-run": { label: "Not run", tone: "warn", nextStep: "Run the tests again and let them finish." },
  incomplete: {
    label: "Incomplete",
    tone: "warn",
    nextStep: "Part of this run has no result, so it does not show that every test passes."
  },
  skipped: { label: "Skipped", tone: "plain", nextStep: "" },
  passed: { label: "Passed", tone: "plain", nextStep: "" }
};
var NEXT_STEP_ONCE_APPLIED = "fix.patch is applied. Read the change, and commit it.";
var ORDER = Object.keys(OUTCOMES);
var RUN_STATUSES = ORDER.filter((outcome) => outcome !== "not-run" && outcome !== "skipped");
var mostPressingFirst = /* @__PURE__ */ __name((a, b) => ORDER.indexOf(a) - ORDER.indexOf(b), "mostPressingFirst");
function outcomeOf(test) {
  if (test.outcome === "app-bug" && isMeant(test)) return "changed-value";
  return test.outcome === "not-run" && !test.nextStep ? "skipped" : test.outcome;
}
__name(outcomeOf, "outcomeOf");
var labelOf = /* @__PURE__ */ __name((test) => OUTCOMES[outcomeOf(test)].label, "labelOf");
var nextStepOf = /* @__PURE__ */ __name((test) => test.nextStep || OUTCOMES[outcomeOf(test)].nextStep, "nextStepOf");
var titleOf = /* @__PURE__ */ __name(({ titlePath, project }) => `${project ? `[${project}] ` : ""}${titlePath.join(" \u203A ")}`, "titleOf");
var testsToTell = /* @__PURE__ */ __name(({ tests }) => tests.filter((test) => !["passed", "skipped"].includes(outcomeOf(test))).sort((a, b) => mostPressingFirst(outcomeOf(a), outcomeOf(b))), "testsToTell");
function tally(tests) {
  const counts = /* @__PURE__ */ new Map();
  for (const outcome of tests.map(outcomeOf)) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  return [...counts];
}
__name(tally, "tally");
var isIncomplete = /* @__PURE__ */ __name(({ tests, missingShards }) => missingShards !== void 0 || tests.some((test) => outcomeOf(test) === "not-run"), "isIncomplete");
function statusOf(report, isPartial) {
  if (report.runError) return "run-error";
  const outcomes = new Set(report.tests.map(outcomeOf));
  if (isPartial) outcomes.add("incomplete");
  return RUN_STATUSES.find((status) => outcomes.has(status)) ?? "passed";
}
__name(statusOf, "statusOf");

export {
  OUTCOMES,
  NEXT_STEP_ONCE_APPLIED,
  RUN_STATUSES,
  mostPressingFirst,
  outcomeOf,
  labelOf,
  nextStepOf,
  titleOf,
  testsToTell,
  tally,
  isIncomplete,
  statusOf
};
