import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  comparisonOf,
  describeComparison
} from "./results.comparison.js";
import {
  FINDER_NAMES
} from "./locator.methods.js";
import {
  truncateAtSpace
} from "./text.markdown.js";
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

export {
  parseError,
  CANNOT_LOAD,
  classifyError
};
