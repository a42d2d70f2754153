import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  groupByChange
} from "./report.value-change.js";
import {
  hasFailed,
  hasFailures
} from "./results.rules.js";
import "./results.json-report.js";
import "./results.comparison.js";
import "./results.paths.js";
import {
  groupBy
} from "./runtime.group-by.js";
import "./locator.methods.js";
import {
  oneLine,
  plural
} from "./text.markdown.js";
import "./vendor.zod.js";
import "./text.digest.js";
import "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/results/summary.ts
var MAX_TESTS_PER_GROUP = 20;
function nameOf({ project, file, line, titlePath }) {
  return oneLine([...project ? [`[${project}]`] : [], `${file}:${line}`, ...titlePath].join(" \u203A "));
}
__name(nameOf, "nameOf");
function testLines(tests) {
  const [{ evidence, change }] = tests;
  return [
    ...tests.map((test) => ({ tone: "plain", text: `  ${nameOf(test)}` })),
    { tone: "dim", text: `    ${oneLine(evidence)}` },
    ...(change?.diff?.split("\n") ?? []).map((line) => ({ tone: "dim", text: `      ${line}` }))
  ];
}
__name(testLines, "testLines");
function groupLines(tests) {
  const [first] = tests;
  if (!first) return [];
  const more = tests.length - MAX_TESTS_PER_GROUP;
  return [
    { tone: hasFailed(first) ? "red" : "yellow", text: `${first.category}: ${plural(tests.length, "test")}` },
    ...groupByChange(tests.slice(0, MAX_TESTS_PER_GROUP), ({ change }) => change).flatMap(testLines),
    ...more > 0 ? [{ tone: "dim", text: `  and ${more} more; --json lists them all` }] : [],
    { tone: "plain", text: `  Next: ${first.nextStep}
` }
  ];
}
__name(groupLines, "groupLines");
function groupsOf(tests) {
  const failedFirst = [...tests.filter(hasFailed), ...tests.filter((other) => !hasFailed(other))];
  const told = failedFirst.filter(({ nextStep }) => nextStep);
  return [...groupBy(told, (test) => `${test.category} ${test.rule} ${test.change?.origin === "diff"}`).values()];
}
__name(groupsOf, "groupsOf");
function totals({ tests }) {
  const amounts = /* @__PURE__ */ new Map();
  for (const test of tests) {
    const label = hasFailed(test) ? "failed" : test.category.replace("-", " ");
    amounts.set(label, (amounts.get(label) ?? 0) + 1);
  }
  const parts = ["failed", "flaky", "not run", "passed"].filter((label) => amounts.has(label));
  if (parts.length === 0) return "No test ran.";
  return `${plural(tests.length, "test")}: ${parts.map((label) => `${amounts.get(label)} ${label}`).join(", ")}.`;
}
__name(totals, "totals");
function summarise(results) {
  const { runError, missingShards, tests } = results;
  const lines = groupsOf(tests).flatMap(groupLines);
  if (runError) {
    lines.push(
      { tone: "red", text: `${runError.category}: an error outside any test` },
      { tone: "dim", text: runError.message.replace(/^(?=.)/gm, "    ") },
      { tone: "plain", text: `  Next: ${runError.nextStep}
` }
    );
  }
  if (missingShards.length) {
    const shards = `shard${missingShards.length > 1 ? "s" : ""} ${missingShards.join(", ")}`;
    lines.push({ tone: "yellow", text: `This is not the whole run: there is no report for ${shards}.` });
  }
  lines.push({ tone: hasFailures(results) || missingShards.length ? "bold" : "green", text: totals(results) });
  return lines;
}
__name(summarise, "summarise");
export {
  summarise
};
