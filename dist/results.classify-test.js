import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  parseJsonReport
} from "./results.json-report.js";
import {
  CANNOT_LOAD,
  classifyError,
  parseError
} from "./results.rules.js";
import {
  portable,
  sharedEnding
} from "./results.paths.js";
import {
  truncateAtSpace
} from "./text.markdown.js";
import {
  digest
} from "./text.digest.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/results/classify-test.ts
var MAX_ERROR_LENGTH = 4e3;
var MAX_EVIDENCE_LENGTH = 600;
var errorText = /* @__PURE__ */ __name((facts) => truncateAtSpace(facts.message, MAX_ERROR_LENGTH), "errorText");
function findingsOf({ errors, status }) {
  const findings = (errors.length ? errors : [{}]).map((error) => {
    const facts = parseError(error);
    if (status === "timedOut" && (facts.locator || !facts.headline)) facts.timedOut = true;
    return { facts, verdict: classifyError(facts), location: error.location };
  });
  const specific = findings.filter(({ facts, verdict }) => verdict.category !== "timeout" || facts.call);
  const explained = specific.some(({ verdict }) => verdict.category !== "unknown");
  return explained || specific[0] === findings[0] ? specific : findings;
}
__name(findingsOf, "findingsOf");
var isBroken = /* @__PURE__ */ __name(({ verdict }) => verdict.category === "broken-locator", "isBroken");
var WEAK_EVIDENCE = ["broken-locator", "timeout", "unknown"];
var APP_MISBEHAVED = ["assertion-mismatch", "app-error"];
function decisive(findings) {
  const [first] = findings;
  if (first && (first.verdict.category === "unknown" || isBroken(first) && !first.facts.matcher)) return first;
  return findings.find(({ verdict }) => !WEAK_EVIDENCE.includes(verdict.category)) ?? findings.find(isBroken) ?? first;
}
__name(decisive, "decisive");
function explainFailure(failures) {
  const attempts = failures.map(findingsOf);
  const findings = attempts.at(-1) ?? [];
  const last = decisive(findings);
  if (!last) return classifyError(parseError({}));
  const earlier = attempts.map(decisive).find((finding2) => finding2 && APP_MISBEHAVED.includes(finding2.verdict.category));
  const finding = isBroken(last) && earlier || last;
  return {
    ...finding.verdict,
    error: errorText(finding.facts),
    failedAt: finding.location,
    locator: isBroken(finding) ? finding.facts.locator : void 0,
    locators: [...new Set(findings.filter(isBroken).flatMap(({ facts }) => facts.locator ?? []))],
    strictViolation: finding.verdict.rule === "several-matches"
  };
}
__name(explainFailure, "explainFailure");
function explainNotRun({ expectedStatus, annotations, attempts }) {
  if (expectedStatus === "skipped") {
    const note = annotations.find(({ type }) => type === "skip" || type === "fixme");
    const why = typeof note?.description === "string" ? `: ${note.description}` : ".";
    return {
      category: "not-run",
      rule: "skipped",
      evidence: `Marked test.${note?.type ?? "skip"}${why}`,
      nextStep: ""
    };
  }
  const interrupted = attempts.some(({ status }) => status === "interrupted");
  return {
    category: "not-run",
    rule: interrupted ? "interrupted" : "not-reached",
    evidence: `The run ended before this test ${interrupted ? "finished" : "started"}.`,
    nextStep: "Run the tests again and let them finish."
  };
}
__name(explainNotRun, "explainNotRun");
function explain(test) {
  const finished = test.attempts.filter(({ status }) => status !== "skipped" && status !== "interrupted");
  if (finished.length === 0) return explainNotRun(test);
  const failures = finished.filter(({ status }) => status !== test.expectedStatus);
  if (failures.length === 0) return { category: "passed", rule: "as-expected", evidence: "", nextStep: "" };
  const failure = explainFailure(failures);
  if (failures.length < finished.length) {
    return {
      category: "flaky",
      rule: "passed-on-retry",
      evidence: `Failed ${failures.length} of ${finished.length} attempts. ${failure.evidence}`,
      nextStep: "Look for a race or for state shared between tests. `restitch audit` can help to find it.",
      error: failure.error,
      failedAt: failure.failedAt
    };
  }
  if (test.expectedStatus !== "failed") return failure;
  const passed = failures.at(-1)?.status === "passed";
  return {
    category: passed ? "unknown" : "timeout",
    rule: "expected-to-fail",
    evidence: `It is marked test.fail, but it ${passed ? "passed" : "ran out of time"}.`,
    nextStep: passed ? "If the bug is mended, remove the mark." : "Give the step that fails a timeout of its own.",
    error: failure.error || void 0
  };
}
__name(explain, "explain");
function classifyTest(test) {
  const { id, file, line, titlePath, project, attempts } = test;
  const details = explain(test);
  return {
    id,
    file,
    line,
    titlePath,
    project,
    durationMs: Math.max(attempts.at(-1)?.duration ?? 0, 0),
    ...details,
    evidence: truncateAtSpace(details.evidence, MAX_EVIDENCE_LENGTH),
    locators: details.locators ?? [],
    strictViolation: details.strictViolation ?? false
  };
}
__name(classifyTest, "classifyTest");
var hasFailed = /* @__PURE__ */ __name(({ category }) => !["passed", "flaky", "not-run"].includes(category), "hasFailed");

// src/results/merge.ts
import path from "node:path";
function describeShards(read) {
  const shards = read.filter((shard) => shard !== void 0);
  if (shards.length < read.length) return { missingShards: [] };
  const seen = new Set(shards.map(({ current, total }) => `${current}/${total}`));
  const missing = [...new Set(shards.map(({ total }) => total))].flatMap(
    (total) => Array.from({ length: total }, (_, index) => index + 1).filter((current) => !seen.has(`${current}/${total}`))
  );
  const missingShards = [...new Set(missing)].sort((a, b) => a - b);
  return { shard: seen.size === 1 && missingShards.length ? shards[0] : void 0, missingShards };
}
__name(describeShards, "describeShards");
function severity(test) {
  if (hasFailed(test)) return test.category === "broken-locator" ? 4 : 5;
  if (test.category === "not-run") return test.blockedBy ? 1 : 0;
  return test.category === "flaky" ? 3 : 2;
}
__name(severity, "severity");
var folderOf = /* @__PURE__ */ __name((reported) => portable(reported).replace(/@\d+(?=\/|$)/g, ""), "folderOf");
function isSameSuite(a, b) {
  const [rootA, rootB] = [folderOf(a.rootDir), folderOf(b.rootDir)];
  if (rootA === rootB || !rootA || !rootB) return true;
  const [homeA, homeB] = [a, b].map(({ configFile }) => configFile && path.posix.dirname(folderOf(configFile)));
  if (homeA && homeB && path.posix.relative(homeA, rootA) !== path.posix.relative(homeB, rootB)) return false;
  const [left, right] = homeA && homeB ? [homeA, homeB] : [rootA, rootB];
  const ending = sharedEnding(left, right);
  const areFellowShards = a.shard && a.shard.total === b.shard?.total && a.shard.current !== b.shard.current;
  const ids = new Set(a.tests.map(({ id }) => id));
  if (areFellowShards && !b.tests.some(({ id }) => ids.has(id))) return ending > 0;
  const beginning = left.split("/").findIndex((segment, index) => segment !== right.split("/")[index]) - 1;
  return ending > beginning && ending > (homeA && homeB ? 0 : 1);
}
__name(isSameSuite, "isSameSuite");
function suitesOf(parts) {
  const suites = [];
  for (const part of parts) {
    const isHome = /* @__PURE__ */ __name((suite) => suite.every((other) => isSameSuite(other, part)), "isHome");
    const home = suites.find((suite) => suite.some(({ rootDir }) => rootDir === part.rootDir)) ?? suites.find(isHome);
    if (!home?.push(part)) suites.push([part]);
  }
  return suites;
}
__name(suitesOf, "suitesOf");
function mergeSuite(parts) {
  const tests = /* @__PURE__ */ new Map();
  for (const test of parts.flatMap((part) => part.tests)) {
    const known = tests.get(test.id);
    if (!known || severity(test) > severity(known)) tests.set(test.id, test);
  }
  const { playwrightVersion, configFile, rootDir } = parts.find((part) => part.configFile) ?? parts.find((part) => part.rootDir) ?? parts[0];
  const telling = parts.filter(({ isHtml }) => !isHtml);
  return {
    runError: parts.find(({ runError }) => runError)?.runError ?? null,
    playwrightVersion,
    configFile,
    rootDir,
    ...describeShards(telling.map(({ shard }) => shard)),
    tests: [...tests.values()]
  };
}
__name(mergeSuite, "mergeSuite");
function asGuests(suite, rootDir, taken) {
  const folder = path.posix.relative(portable(rootDir), portable(suite.rootDir));
  return suite.tests.map((test) => {
    const id = taken.has(test.id) ? `${test.id}-${digest(folder, 8)}` : test.id;
    taken.add(id);
    return { ...test, id, file: path.posix.join(folder, test.file) };
  });
}
__name(asGuests, "asGuests");
function mergeResults(parts) {
  const suites = suitesOf(parts).map(mergeSuite);
  const hasBroken = /* @__PURE__ */ __name(({ tests }) => tests.some(({ category }) => category === "broken-locator"), "hasBroken");
  const main = suites.find(hasBroken) ?? suites[0];
  const others = suites.filter((suite) => suite !== main);
  if (!others.length) return main;
  const taken = new Set(main.tests.map(({ id }) => id));
  const isOneShard = suites.every(({ shard }) => shard && shard.current === main.shard?.current);
  return {
    ...main,
    runError: [main, ...others].find(({ runError }) => runError)?.runError ?? null,
    shard: isOneShard ? main.shard : void 0,
    missingShards: [...new Set(suites.flatMap(({ missingShards }) => missingShards))].sort((a, b) => a - b),
    otherSuites: others.map(({ configFile, rootDir }) => configFile ?? rootDir),
    tests: [...main.tests, ...others.flatMap((suite) => asGuests(suite, main.rootDir, taken))]
  };
}
__name(mergeResults, "mergeResults");

// src/results/classify.ts
var STOPPED_EARLY = /^Testing stopped early after /;
var NO_TESTS = /^No tests found/;
var BAD_DECLARATION = /^(?:duplicate test title|Playwright Test did not expect|\w+(?: hook| ".*")? has unknown parameter)/;
var EMPTY_RUN = {
  category: "infrastructure",
  message: "The run has no tests.",
  nextStep: "Check testDir and testMatch in the Playwright config, and the filters on the command line."
};
function findRunError(run) {
  const errors = run.errors.map(parseError).filter(({ headline }) => !STOPPED_EARLY.test(headline));
  const first = errors.find(({ headline }) => !NO_TESTS.test(headline));
  if (!first) return errors.length ? EMPTY_RUN : null;
  const message = errorText(first) || "Playwright reported an error with no message.";
  if (first.headline.includes("config.webServer")) {
    const nextStep = "Run the config's webServer command by hand to see why it does not start, and check that its port is free.";
    return { category: "infrastructure", message, nextStep };
  }
  const thrownWhileLoading = errors.some(({ headline }) => NO_TESTS.test(headline)) || inTestFile(run);
  if (thrownWhileLoading || CANNOT_LOAD.test(first.headline) || BAD_DECLARATION.test(first.headline)) {
    const nextStep = "Mend the file that does not load. `npx playwright test --list` checks it without running a test.";
    return { category: "import-error", message, nextStep };
  }
  return {
    category: "infrastructure",
    message,
    nextStep: "Mend this error, which is outside any test, and run the tests again."
  };
}
__name(findRunError, "findRunError");
function inTestFile({ tests, errors }) {
  return tests.length === 0 && errors.some(({ location }) => /\.(?:spec|test)\.\w+$/.test(location?.file ?? ""));
}
__name(inTestFile, "inTestFile");
var fileKey = /* @__PURE__ */ __name(({ project, file }) => `${project}
${file}`, "fileKey");
function failedDependency(project, run, failures) {
  const needed = new Set(run.dependencies.get(project));
  for (const name of needed) {
    if (failures.has(name)) return failures.get(name);
    for (const next of run.dependencies.get(name) ?? []) needed.add(next);
  }
  return void 0;
}
__name(failedDependency, "failedDependency");
function firstBy(tests, keyOf) {
  return new Map(tests.toReversed().map((test) => [keyOf(test), test]));
}
__name(firstBy, "firstBy");
function markBlocked(tests, run) {
  const failures = tests.filter(hasFailed);
  const byFile = firstBy(failures, fileKey);
  const byProject = firstBy(failures, ({ project }) => project);
  const started = new Set(run.tests.filter(({ attempts }) => attempts.length).map(({ project }) => project));
  const cutShort = run.errors.length > 0;
  return tests.map((test, index) => {
    if (test.rule !== "not-reached") return test;
    if (run.tests[index]?.attempts.length && !cutShort && byFile.has(fileKey(test))) {
      const evidence2 = "An earlier test of its serial group failed, or a beforeAll hook did.";
      return { ...test, blockedBy: "serial", rule: "blocked-in-group", evidence: evidence2, nextStep: "Mend that failure first." };
    }
    if (started.has(test.project)) return test;
    const guess = cutShort ? void 0 : failures[0];
    const setup = run.dependencies.has(test.project) ? failedDependency(test.project, run, byProject) : guess;
    if (!setup) return test;
    const evidence = `It needs a setup project, and "${setup.project}" failed.`;
    return { ...test, blockedBy: "setup", rule: "blocked-by-setup", evidence, nextStep: "Mend that failure first." };
  });
}
__name(markBlocked, "markBlocked");
function classifyRun(run) {
  const { playwrightVersion, configFile, rootDir } = run;
  const tests = markBlocked(run.tests.map(classifyTest), run);
  return { runError: findRunError(run), playwrightVersion, configFile, rootDir, ...describeShards([run.shard]), tests };
}
__name(classifyRun, "classifyRun");
function classifyReport(report, origin = "the end of the run") {
  const results = classifyRun(parseJsonReport(report, origin));
  return results.tests.length || results.runError ? results : { ...results, runError: EMPTY_RUN };
}
__name(classifyReport, "classifyReport");
function hasFailures({ runError, tests, isPartial = false }) {
  return isPartial || runError !== null || tests.some((test) => hasFailed(test) || test.category === "not-run" && test.rule !== "skipped");
}
__name(hasFailures, "hasFailures");

export {
  hasFailed,
  mergeResults,
  EMPTY_RUN,
  classifyRun,
  classifyReport,
  hasFailures
};
