import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  cached
} from "./source.cache.js";
import {
  child,
  children,
  codeOf,
  methodCall,
  moduleOf,
  unwrap
} from "./vendor.babel.traverse.js";
import {
  FINDING_KINDS,
  KINDS,
  countOf,
  describeRate,
  intervalOf,
  kindsSought,
  percent,
  testName
} from "./audit.report.js";
import {
  require_lib3 as require_lib
} from "./vendor.babel.parser.js";
import {
  oneLine,
  plural,
  truncate
} from "./text.markdown.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  __name,
  __toESM
} from "./vendor.esbuild.js";

// src/audit/comparison.ts
var COMPARISON_FILE = "comparison.json";
var plain = /* @__PURE__ */ __name((value) => String(Number(value.toFixed(2))), "plain");
var higherIsWorse = /* @__PURE__ */ __name((name, label, format = plain) => ({
  name,
  label,
  worse: "higher",
  format
}), "higherIsWorse");
var passRate = /* @__PURE__ */ __name((name, label) => ({ name, label, worse: "lower", format: percent }), "passRate");
var METRICS = [
  { name: "tests", label: "Tests", worse: "lower", format: plain },
  passRate("firstRun", "Pass on the first run"),
  higherIsWorse("flake", "Flake rate", percent),
  passRate("alone", "Pass alone"),
  passRate("parallel", "Pass in parallel"),
  passRate("canFail", "Can fail"),
  higherIsWorse("findingsPerTest", "Findings per test"),
  ...KINDS.map((kind) => higherIsWorse(kind, `Findings: ${kind}`)),
  higherIsWorse("unseen", "Not seen"),
  higherIsWorse("turns", "Turns"),
  higherIsWorse("dollars", "Cost", (value) => `$${value.toFixed(2)}`),
  higherIsWorse("cpuBusy", "Cores busy", percent)
];
var runSchema = external_exports.object({
  name: external_exports.string(),
  /** Its place in the order of measuring, from 1. */
  order: external_exports.int(),
  /** Why there is no audit of it. */
  aborted: external_exports.string().optional(),
  /** Its own audit, from the comparison's folder. */
  audit: external_exports.string().optional(),
  /** By the name of the metric. One that was not measured is absent. */
  figures: external_exports.record(external_exports.string(), external_exports.number())
});
var spreadSchema = external_exports.object({
  min: external_exports.number(),
  median: external_exports.number(),
  max: external_exports.number(),
  worst: external_exports.object({ run: external_exports.string(), value: external_exports.number() })
});
var comparisonSchema = external_exports.object({
  format: external_exports.literal("restitch-audit-comparison"),
  version: external_exports.literal(1),
  createdAt: external_exports.string(),
  /** For an experiment: the SHA-256 of what was held fixed, and of what each arm was given. */
  inputs: external_exports.object({ plan: external_exports.string(), conventions: external_exports.record(external_exports.string(), external_exports.string().nullable()) }).optional(),
  arms: external_exports.array(external_exports.object({ name: external_exports.string(), runs: external_exports.array(runSchema), spread: external_exports.record(external_exports.string(), spreadSchema) }))
});
function figuresOfRun(report, effort) {
  const { measured, tests, findings, unseen } = report ?? {};
  const figures = {
    tests: tests?.length,
    firstRun: measured?.firstRun.rate,
    flake: measured?.flake.rate,
    alone: measured?.alone.rate,
    parallel: measured?.parallel.rate,
    canFail: measured?.canFail.rate,
    findingsPerTest: findings && tests?.length ? findings.length / tests.length : void 0,
    ...report && Object.fromEntries(kindsSought(report).map((kind) => [kind, countOf(report, kind)])),
    unseen: unseen?.length,
    turns: effort?.turns,
    dollars: effort?.dollars,
    cpuBusy: measured?.phases.find(({ name }) => name === "repeated")?.cpuBusy
  };
  return Object.fromEntries(Object.entries(figures).filter((entry) => entry[1] != null));
}
__name(figuresOfRun, "figuresOfRun");
function spreadOf(runs) {
  const spreads = METRICS.flatMap(({ name, worse }) => {
    const sorted = runs.flatMap(({ name: run, figures }) => name in figures ? [{ run, value: figures[name] }] : []).sort((a, b) => a.value - b.value);
    const [lowest, highest] = [sorted[0], sorted.at(-1)];
    if (!lowest || !highest) return [];
    const middle = (sorted.length - 1) / 2;
    const median = (sorted[Math.floor(middle)].value + sorted[Math.ceil(middle)].value) / 2;
    return [[name, { min: lowest.value, median, max: highest.value, worst: worse === "higher" ? highest : lowest }]];
  });
  return Object.fromEntries(spreads);
}
__name(spreadOf, "spreadOf");
function metricsToShow({ arms }) {
  const isKind = /* @__PURE__ */ __name((name) => KINDS.includes(name), "isKind");
  return METRICS.filter(({ name }) => arms.some(({ spread }) => spread[name] && (!isKind(name) || spread[name].max)));
}
__name(metricsToShow, "metricsToShow");
function describeSpread(metric, spread) {
  if (!spread) return "not measured";
  const [min, median, max, worst] = [spread.min, spread.median, spread.max, spread.worst.value].map(
    (value) => metric.format(value)
  );
  return spread.min === spread.max ? `all ${min}` : `${min} to ${max}, median ${median}, worst ${worst} (${spread.worst.run})`;
}
__name(describeSpread, "describeSpread");
var describeRuns = /* @__PURE__ */ __name((metric, runs) => runs.map(
  ({ figures, aborted }) => metric.name in figures ? metric.format(figures[metric.name]) : aborted ? "aborted" : "none"
).join(", "), "describeRuns");

// src/audit/conclusion.ts
var NEUTRAL = ["tests", "unseen", "cpuBusy"];
var EFFORT = ["turns", "dollars"];
var MAX_SIZE_RATIO = 1.25;
function leaderOn({ name, worse }, arms) {
  const spreads = arms.flatMap((arm) => arm.spread[name] ?? []);
  if (spreads.length < arms.length) return void 0;
  const beats = /* @__PURE__ */ __name((a, b) => worse === "higher" ? a.max < b.min : a.min > b.max, "beats");
  return arms[spreads.findIndex((own) => spreads.every((other) => other === own || beats(own, other)))];
}
__name(leaderOn, "leaderOn");
function describeLead(metric, leader, arms) {
  const rangeOf = /* @__PURE__ */ __name(({ name, spread }) => {
    const { min, max } = spread[metric.name];
    return `${min === max ? metric.format(min) : `${metric.format(min)} to ${metric.format(max)}`} for ${name}`;
  }, "rangeOf");
  return `${metric.label}: ${rangeOf(leader)}, against ${arms.filter((arm) => arm !== leader).map(rangeOf).join(" and ")}.`;
}
__name(describeLead, "describeLead");
function cautionsOf(arms) {
  return arms.flatMap(({ name, runs }) => {
    const aborted = runs.filter((run) => run.aborted).length;
    return [
      ...aborted ? [`${aborted} of ${plural(runs.length, "suite")} of ${name} could not be audited.`] : [],
      ...runs.length - aborted === 1 ? [`One suite of ${name} cannot show how much its suites vary.`] : []
    ];
  });
}
__name(cautionsOf, "cautionsOf");
function headlineOf(leaders) {
  const names = [...new Set(leaders)];
  if (!names.length) return "No arm is clearly ahead in the quality of its tests.";
  if (names.length > 1) return `The result is mixed: ${names.join(" and ")} each lead on some figures.`;
  return `${names[0]} is ahead on ${plural(leaders.length, "figure")} of quality, in every suite.`;
}
__name(headlineOf, "headlineOf");
function conclusionOf(comparison) {
  const arms = comparison.arms.filter(({ runs }) => runs.some(({ aborted }) => !aborted));
  const cautions = cautionsOf(comparison.arms);
  if (arms.length < 2)
    return { headline: "No conclusion: fewer than two arms have a suite that could be audited.", leads: [], cautions };
  const sizes = arms.flatMap(({ spread }) => spread.tests?.median ?? []);
  if (Math.max(...sizes) > MAX_SIZE_RATIO * Math.min(...sizes))
    cautions.push("The arms differ in their number of tests, and fewer tests have fewer findings.");
  const led = metricsToShow(comparison).flatMap((metric) => {
    const leader = NEUTRAL.includes(metric.name) ? void 0 : leaderOn(metric, arms);
    return leader ? [{ metric, leader }] : [];
  });
  const onQuality = led.filter(({ metric }) => !EFFORT.includes(metric.name));
  return {
    headline: headlineOf(onQuality.map(({ leader }) => leader.name)),
    leads: led.map(({ metric, leader }) => describeLead(metric, leader, arms)),
    cautions
  };
}
__name(conclusionOf, "conclusionOf");

// src/audit/places.ts
var t = __toESM(require_lib(), 1);
function placeOf(path) {
  const named = methodCall(path) ? child(unwrap(child(path, "callee")), "property") : path;
  const { line, column } = named.node.loc.start;
  return { file: moduleOf(path).file, line, column: column + 1 };
}
__name(placeOf, "placeOf");
var startOf = /* @__PURE__ */ __name((file) => ({ file, line: 1, column: 1 }), "startOf");
var placeKey = /* @__PURE__ */ __name(({ file, line, column }) => `${file}:${line}:${column}`, "placeKey");
var byPlace = /* @__PURE__ */ __name((a, b) => a.place.file.localeCompare(b.place.file, "en") || a.place.line - b.place.line || a.place.column - b.place.column, "byPlace");
var excerpt = /* @__PURE__ */ __name((path) => truncate(oneLine(codeOf(path)), 100), "excerpt");
function holds(path, { file, line, column }) {
  const { start, end } = path.node.loc;
  const isAfterStart = line > start.line || line === start.line && column > start.column;
  return isAfterStart && (line < end.line || line === end.line && column <= end.column) && moduleOf(path).file === file;
}
__name(holds, "holds");
function pathAt({ program, text }, from, to) {
  const compare = /* @__PURE__ */ __name((at, { line, column }) => at.line - line || at.column + (at.line === 1 && text.startsWith("\uFEFF") ? 1 : 0) - (column + 1), "compare");
  const covers = /* @__PURE__ */ __name(({ node }) => !!node?.loc && compare(from, node.loc.start) >= 0 && compare(to, node.loc.end) <= 0, "covers");
  const innermost = /* @__PURE__ */ __name((path) => {
    const keys = t.VISITOR_KEYS[path.node.type] ?? [];
    const inner = keys.flatMap(
      (key) => Array.isArray(Reflect.get(path.node, key)) ? children(path, key) : child(path, key)
    );
    const next = inner.find(covers);
    return next ? innermost(next) : path;
  }, "innermost");
  const found = innermost(program);
  return found === program ? void 0 : found;
}
__name(pathAt, "pathAt");

// src/audit/ranking.ts
var findingKey = /* @__PURE__ */ __name(({ kind, rule, place, evidence }) => JSON.stringify([kind, rule, placeKey(place), evidence]), "findingKey");
function testsByFinding({ tests }) {
  const byKey = /* @__PURE__ */ new Map();
  for (const test of tests) for (const each of test.findings) cached(byKey, findingKey(each), () => []).push(test);
  return (finding) => byKey.get(findingKey(finding)) ?? [];
}
__name(testsByFinding, "testsByFinding");
var RANKS_AS = {
  "missing-playwright-await": "weak-check",
  "no-unnecessary-assertions": "weak-check",
  "valid-expect": "weak-check",
  "no-retry": "lint"
};
var rankOf = /* @__PURE__ */ __name(({ kind, rule = "" }) => KINDS.indexOf(RANKS_AS[rule] ?? kind), "rankOf");
var gravestFirst = /* @__PURE__ */ __name((findings) => findings.toSorted((a, b) => rankOf(a) - rankOf(b)), "gravestFirst");
function worstFirst(tests) {
  const counted = tests.filter(({ findings }) => findings.length).map((test) => ({
    test,
    counts: KINDS.map((_, rank) => test.findings.filter((each) => rankOf(each) === rank).length)
  }));
  return counted.sort((a, b) => b.counts.map((count, rank) => count - a.counts[rank]).find(Boolean) ?? 0).map(({ test }) => test);
}
__name(worstFirst, "worstFirst");

// src/audit/summary.ts
var MAX_LISTED = 20;
function headlineOf2({ tests, findings, changed }) {
  if (!tests.length && !findings.length) return `The changes since ${changed} reach no test.`;
  if (!findings.length) return `No findings in ${plural(tests.length, "test")}.`;
  const affected = tests.filter((test) => test.findings.length).length;
  const unreached = findings.filter((finding) => !finding.tests).length;
  const rest = unreached ? ` No test reaches ${unreached} of them.` : "";
  return `${plural(findings.length, "finding")}, in ${affected} of ${plural(tests.length, "test")}.${rest}`;
}
__name(headlineOf2, "headlineOf");
var figuresOf = /* @__PURE__ */ __name((measured) => [
  { label: "Pass on the first run", rate: measured.firstRun },
  { label: `Flake rate over ${plural(measured.runs, "run")}`, rate: measured.flake },
  { label: "Pass alone", rate: measured.alone },
  { label: "Pass in parallel", rate: measured.parallel },
  { label: "Can fail", rate: measured.canFail }
], "figuresOf");
function describeLoad({ phases, cores }) {
  const loads = phases.flatMap(({ load }) => load ?? []);
  const busiest = `up to ${percent(Math.max(0, ...phases.map(({ cpuBusy }) => cpuBusy)))} busy`;
  return `${plural(cores, "core")}, ${busiest}${loads.length ? `, load average up to ${Math.max(...loads)}` : ""}`;
}
__name(describeLoad, "describeLoad");
function testNamer(report) {
  const testsOf = testsByFinding(report);
  return (finding) => {
    const [first = "reached by no test", ...others] = testsOf(finding).map(testName);
    return others.length ? `${first}, and ${others.length} more` : first;
  };
}
__name(testNamer, "testNamer");
function listed(items, linesOf) {
  const rest = items.length - MAX_LISTED;
  const more = rest > 0 ? [{ tone: "dim", text: `  \u2026 and ${rest} more, in the report` }] : [];
  return [...items.slice(0, MAX_LISTED).flatMap(linesOf), ...more];
}
__name(listed, "listed");
function summariseAudit(report) {
  const { findings, unseen, measured } = report;
  const testsOf = testNamer(report);
  const gap = { tone: "plain", text: "" };
  const lines = [];
  for (const kind of KINDS) {
    const found = findings.filter((finding) => finding.kind === kind);
    if (!found.length) continue;
    const entries = listed(found, (finding) => [
      { tone: "bold", text: `  ${finding.place.file}:${finding.place.line}  ${testsOf(finding)}` },
      { tone: "plain", text: `    ${finding.evidence}${finding.rule ? ` (${finding.rule})` : ""}` },
      { tone: "dim", text: `    ${finding.remedy}` }
    ]);
    lines.push({ tone: "red", text: `${kind} (${found.length}): ${FINDING_KINDS[kind]}` }, ...entries, gap);
  }
  if (unseen.length) {
    const entries = listed(unseen, ({ place, what, reason }) => [
      { tone: "plain", text: `  ${place.file}:${place.line}  ${what}  ${reason}` }
    ]);
    lines.push(
      { tone: "yellow", text: `Not seen (${unseen.length}): what the audit could not follow` },
      ...entries,
      gap
    );
  }
  if (measured) {
    for (const { label, rate } of figuresOf(measured)) {
      const interval = rate === measured.flake && rate.of ? `, ${intervalOf(rate)}` : "";
      lines.push({ tone: "plain", text: `${label.padEnd(26)}${describeRate(rate)}${interval}` });
    }
    lines.push({ tone: "plain", text: `${"Machine".padEnd(26)}${describeLoad(measured)}` }, gap);
  }
  const scope = `${measured || !report.tests.length ? "" : " Nothing was run."}${unseen.length ? ` ${unseen.length} not seen.` : ""}`;
  return [...lines, { tone: findings.length ? "red" : "green", text: headlineOf2(report) + scope }];
}
__name(summariseAudit, "summariseAudit");
function summariseComparison(comparison) {
  const { arms } = comparison;
  const width = Math.max(...arms.map(({ name }) => name.length)) + 2;
  const figures = metricsToShow(comparison).flatMap((metric) => [
    { tone: "bold", text: metric.label },
    ...arms.map(({ name, runs, spread }) => ({
      tone: "plain",
      text: `  ${name.padEnd(width)}${describeSpread(metric, spread[metric.name])}  [${describeRuns(metric, runs)}]`
    }))
  ]);
  const aborted = arms.flatMap(
    (arm) => arm.runs.flatMap(
      (run) => run.aborted ? [{ tone: "red", text: `Aborted: ${run.name} (${arm.name}). ${run.aborted}` }] : []
    )
  );
  const { headline, leads, cautions } = conclusionOf(comparison);
  const conclusion = [
    { tone: "bold", text: headline },
    ...leads.map((lead) => ({ tone: "plain", text: `  ${lead}` })),
    ...cautions.map((text) => ({ tone: "yellow", text })),
    { tone: "plain", text: "" }
  ];
  return [...conclusion, ...figures, ...aborted];
}
__name(summariseComparison, "summariseComparison");

export {
  placeOf,
  startOf,
  placeKey,
  byPlace,
  excerpt,
  holds,
  pathAt,
  findingKey,
  testsByFinding,
  gravestFirst,
  worstFirst,
  COMPARISON_FILE,
  figuresOfRun,
  spreadOf,
  metricsToShow,
  describeSpread,
  describeRuns,
  conclusionOf,
  headlineOf2 as headlineOf,
  figuresOf,
  describeLoad,
  testNamer,
  summariseAudit,
  summariseComparison
};
