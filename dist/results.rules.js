import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  parseJsonReport
} from "./results.json-report.js";
import {
  comparisonOf,
  describeComparison
} from "./results.comparison.js";
import {
  portable,
  sharedEnding
} from "./results.paths.js";
import {
  FINDER_NAMES
} from "./locator.methods.js";
import {
  truncateAtSpace
} from "./text.markdown.js";
import {
  digest
} from "./text.digest.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/results/error-facts.ts
import { stripVTControlCharacters } from "node:util";
var MAX_LINE_LENGTH = 2e3;
var LOG_START = /^(?:Call log:|=+ logs =+)$/i;
var EXCERPT_LINE = /^[> ] {0,8}\d* \|(?: |$)/;
var FAILED_SOURCE_LINE = /^> {1,8}\d+ \|(.*)/;
var STACK_LINE = /^ {3,4}at \S/;
var LOG_BULLET = /^(?:- +)?(?:\d+ × )?/;
var CALL = /^([a-z]\w*\.\w+): /;
var MATCHER = /^(?:Error: )?(?:Timed out \d+ms waiting for )?expect\([\w ]*\)\.((?:\w+\.){0,2}\w+)\(/;
var EXPECTED = /^Expected(?: \w+)?: +(.*)/;
var RECEIVED = /^Received(?: \w+)?: +(.*)/;
var NOT_FOUND = /^(?:Error|Received(?: \w+)?): +<?element\(s\) not found>?$/;
var STRICT = /^(?:[\w.]+: ){0,3}strict mode violation: (.+) resolved to (\d+) elements/;
var TIMEOUT = /^(?:[\w.]+: ){0,2}(?:Test timeout of \d+ms|Timeout \d+ms exceeded|Timed out \d+ms|(?:Fixture )?"[^"]*" (?:hook )?timeout of \d+ms|Tearing down "|Worker teardown timeout)/;
var WAITING = new RegExp(
  `^waiting for (${FINDER_NAMES}\\(.*?)(?: to be (?:visible|hidden|attached|detached|enabled))?$`
);
var RESOLVED = /^locator resolved to (?!0 elements)/;
var OBSTACLE = /^(?:element is (?:not \w+|outside of the viewport)|element was detached from the DOM|did not find some options|option being selected is not enabled|<.* intercepts pointer events$)/;
var NAVIGATION = /^waiting for.* navigations? to finish/;
function linesOf(text) {
  return text.split("\n").map((line) => stripVTControlCharacters(truncateAtSpace(line, MAX_LINE_LENGTH)).trimEnd());
}
__name(linesOf, "linesOf");
function firstMatch(lines, pattern) {
  for (const line of lines) {
    const match = pattern.exec(line);
    if (match) return match;
  }
  return void 0;
}
__name(firstMatch, "firstMatch");
function readCallLog(log) {
  let facts = { resolved: false, awaitingNavigation: false };
  for (const line of log) {
    if (facts.resolved && line.startsWith("unexpected value ")) break;
    const locator = WAITING.exec(line)?.[1];
    if (locator && locator !== facts.locator) facts = { locator, resolved: false, awaitingNavigation: false };
    if (RESOLVED.test(line)) facts.resolved = true;
    if (line.startsWith("locator resolved to hidden ")) facts.obstacle = "element is not visible";
    if (OBSTACLE.test(line)) facts.obstacle = line;
    if (/^\w+ action done$/.test(line)) facts.obstacle = void 0;
    if (NAVIGATION.test(line)) facts.awaitingNavigation = true;
    else if (/^(?:navigated to |navigations have finished)/.test(line) || locator) facts.awaitingNavigation = false;
  }
  return facts;
}
__name(readCallLog, "readCallLog");
function parseError({ message, value, snippet = "" }) {
  const all = linesOf(message ?? value ?? "");
  const lines = all.filter((line) => !EXCERPT_LINE.test(line) && !STACK_LINE.test(line));
  const logStart = lines.findIndex((line) => LOG_START.test(line));
  const head = logStart < 0 ? lines : lines.slice(0, logStart);
  const log = lines.slice(head.length + 1).map((line) => line.trimStart().replace(LOG_BULLET, ""));
  const headline = (head.find(Boolean) ?? "").replace(/^(?:Timeout)?Error: /, "");
  const strict = firstMatch(head, STRICT);
  const logFacts = readCallLog(log);
  return {
    ...logFacts,
    message: lines.join("\n").trim(),
    headline,
    call: CALL.exec(headline)?.[1],
    matcher: firstMatch(head, MATCHER)?.[1],
    expected: firstMatch(head, EXPECTED)?.[1],
    received: firstMatch(head, RECEIVED)?.[1],
    locator: strict?.[1] ?? logFacts.locator,
    notFound: head.some((line) => NOT_FOUND.test(line)),
    strictMatches: strict && Number(strict[2]),
    timedOut: [...head, ...log].some((line) => TIMEOUT.test(line)),
    response: log.findLast((line) => /^← \d{3}\b/.test(line))?.slice(2),
    sourceLine: firstMatch([...linesOf(snippet), ...all], FAILED_SOURCE_LINE)?.[1]?.trim()
  };
}
__name(parseError, "parseError");

// src/results/rules.ts
var NO_BROWSER = /^browserType\.(?:launch|connect)\w*: |^(?:Failed to launch \w+ because e|E)xecutable doesn't exist at /;
var UNREACHABLE = /net::ERR_(?:CONNECTION_|NAME_|ADDRESS_|INTERNET_|NETWORK_|PROXY_|TUNNEL_|CERT_|SSL_|EMPTY_RESPONSE|TIMED_OUT|UNSAFE_PORT)|NS_ERROR_(?:CONNECTION_REFUSED|UNKNOWN_HOST|NET_|PROXY_)|\b(?:ECONNREFUSED|ECONNRESET|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH)\b|Could not connect to |Couldn.t (?:connect to server|resolve host)|hostname could not be found|socket hang up|^TypeError: fetch failed$/;
var CRASH = /^(?:[\w.]+: (?:Navigation failed because page|Page|Target) crashed|worker process exited unexpectedly)|\b(?:ENOSPC|ENOMEM|EMFILE):/;
var MISSING_CODE = /^(?:TypeError: .* is not a (?:function|constructor)|ReferenceError: \S+ is not defined)/;
var CANNOT_LOAD = /^(?:Error \[\w+\]: )?(?:Cannot find (?:module|package) |require\(\) of ES Module|Package subpath |Directory import |Unknown file extension )|^SyntaxError: (?:.*\.[cm]?[jt]sx?: |The requested module |Named export |Cannot use import )/;
var thrown = /* @__PURE__ */ __name((facts, pattern) => !facts.matcher && pattern.test(facts.headline) && facts.headline, "thrown");
function serverError(facts) {
  if (facts.response?.startsWith("5")) return `The server answered ${facts.response}.`;
  const checksStatus = /status/i.test(facts.sourceLine ?? "") && !/^(?:not )?5\d\d$/.test(facts.expected ?? "");
  if (checksStatus && /^5\d\d$/.test(facts.received ?? "")) return `The server answered ${facts.received}.`;
  return thrown(facts, /^apiRequestContext\.\w+: 5\d\d |net::ERR_HTTP_RESPONSE_CODE_FAILURE/);
}
__name(serverError, "serverError");
function noMatch({ locator, resolved, awaitingNavigation, notFound, timedOut, matcher }) {
  if (!locator || resolved || awaitingNavigation) return false;
  return (notFound || timedOut || matcher !== void 0) && `${locator} matched nothing.`;
}
__name(noMatch, "noMatch");
function snapshotDifference(facts) {
  const differs = /(?:Screenshot|Snapshot)$/.test(facts.matcher ?? "") || thrown(facts, /^(?:Screenshot|Snapshot) comparison failed/);
  return differs ? "The result differs from the saved snapshot." : thrown(facts, /^A snapshot doesn't exist/);
}
__name(snapshotDifference, "snapshotDifference");
function mismatch({ matcher, locator, message, response }) {
  if (!matcher) return void 0;
  if (response) return `${matcher} failed: the server answered ${response}.`;
  const subject = locator && locator !== "locator(':root')" ? ` on ${locator}` : "";
  const values = describeComparison(comparisonOf(message));
  return `${matcher} failed${subject}${values && `: ${values}`}.`;
}
__name(mismatch, "mismatch");
var RULES = [
  {
    id: "no-browser",
    category: "infrastructure",
    find: /* @__PURE__ */ __name((facts) => thrown(facts, NO_BROWSER), "find"),
    nextStep: "Install the browser with `npx playwright install --with-deps`, or check how the config launches it."
  },
  {
    id: "unreachable",
    category: "infrastructure",
    find: /* @__PURE__ */ __name((facts) => thrown(facts, UNREACHABLE), "find"),
    nextStep: "Check that the app is up at that address, then run the tests again."
  },
  {
    id: "crash",
    category: "infrastructure",
    find: /* @__PURE__ */ __name((facts) => thrown(facts, CRASH), "find"),
    nextStep: "Check the machine's memory and disk, then run the tests again."
  },
  {
    id: "cannot-load",
    category: "import-error",
    find: /* @__PURE__ */ __name((facts) => thrown(facts, CANNOT_LOAD), "find"),
    nextStep: "Mend the import, or install the missing package."
  },
  {
    id: "server-error",
    category: "app-error",
    find: serverError,
    nextStep: "Read the app's log for that request. This is probably a bug in the app."
  },
  {
    id: "missing-code",
    category: "missing-method",
    find: /* @__PURE__ */ __name((facts) => thrown(facts, MISSING_CODE), "find"),
    nextStep: "The test calls something that was renamed or removed. Update the call, or restore it."
  },
  {
    id: "several-matches",
    category: "broken-locator",
    find: /* @__PURE__ */ __name(({ locator, strictMatches }) => strictMatches !== void 0 && `${locator} matched ${strictMatches} elements, and must match one.`, "find"),
    nextStep: "Run `restitch heal`, or narrow the locator. Check that the app does not show the element twice by mistake."
  },
  {
    id: "no-match",
    category: "broken-locator",
    find: noMatch,
    nextStep: "Run `restitch heal`: only the live page can tell whether the element changed or is gone."
  },
  {
    id: "snapshot-differs",
    category: "visual",
    find: snapshotDifference,
    nextStep: "Look at the difference. If it is intended, run `npx playwright test --update-snapshots`."
  },
  {
    id: "hidden",
    category: "not-actionable",
    find: /* @__PURE__ */ __name(({ matcher, resolved, received, locator }) => matcher === "toBeVisible" && resolved && received === "hidden" && `${locator} is on the page, but hidden.`, "find"),
    nextStep: "Find out why the app hides it. This may be a bug in the app."
  },
  {
    id: "wrong-value",
    category: "assertion-mismatch",
    find: mismatch,
    nextStep: "This may be a bug in the app. If the new value is right, change the test yourself."
  },
  {
    id: "obstructed",
    category: "not-actionable",
    find: /* @__PURE__ */ __name(({ obstacle, locator = "The element", awaitingNavigation }) => !awaitingNavigation && obstacle && `${locator} was found, but could not be used: ${obstacle}.`, "find"),
    nextStep: "Find out why a user could not use it either. This may be a bug in the app."
  },
  {
    id: "out-of-time",
    category: "timeout",
    find: /* @__PURE__ */ __name(({ timedOut, headline }) => timedOut && headline, "find"),
    nextStep: "Open the trace to see what the test was waiting for."
  }
];
function classifyError(facts) {
  for (const { id, category, find, nextStep } of RULES) {
    const evidence = find(facts);
    if (evidence) return { category, rule: id, evidence, nextStep };
  }
  return {
    category: "unknown",
    rule: "unrecognised",
    evidence: facts.headline || "The test failed with no message.",
    nextStep: "Read the error and the trace."
  };
}
__name(classifyError, "classifyError");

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
var blockedBySetup = /* @__PURE__ */ __name((project) => ({
  blockedBy: "setup",
  rule: "blocked-by-setup",
  evidence: `It needs a setup project, and "${project}" failed.`,
  nextStep: "Mend that failure first."
}), "blockedBySetup");
function markBlocked(tests, run) {
  const failures = tests.filter(hasFailed);
  const byFile = firstBy(failures, fileKey);
  const byProject = firstBy(failures, ({ project }) => project);
  const started = new Set(run.tests.filter(({ attempts }) => attempts.length).map(({ project }) => project));
  const cutShort = run.errors.length > 0;
  return tests.map((test, index) => {
    if (test.rule !== "not-reached") return test;
    if (run.tests[index]?.attempts.length && !cutShort && byFile.has(fileKey(test))) {
      const evidence = "An earlier test of its serial group failed, or a beforeAll hook did.";
      return { ...test, blockedBy: "serial", rule: "blocked-in-group", evidence, nextStep: "Mend that failure first." };
    }
    if (started.has(test.project)) return test;
    const guess = cutShort ? void 0 : failures[0];
    const setup = run.dependencies.has(test.project) ? failedDependency(test.project, run, byProject) : guess;
    return setup ? { ...test, ...blockedBySetup(setup.project) } : test;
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
  parseError,
  classifyError,
  hasFailed,
  mergeResults,
  EMPTY_RUN,
  blockedBySetup,
  classifyRun,
  classifyReport,
  hasFailures
};
