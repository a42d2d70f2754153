import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  OUTCOMES
} from "./report.outcomes.js";
import {
  groupBy
} from "./runtime.group-by.js";
import {
  overlaps
} from "./text.edits.js";
import {
  plural
} from "./text.markdown.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/report/merge.ts
var WORST_FIRST = ["app-bug", "unfixed", "review", "healed", "flaky", "passed", "not-run"];
var distinct = /* @__PURE__ */ __name((items) => [...new Set(items)], "distinct");
var groupsOf = /* @__PURE__ */ __name((items, keyOf) => [...groupBy(items, keyOf).values()], "groupsOf");
var editsKey = /* @__PURE__ */ __name(({ edits }) => JSON.stringify(
  edits.map(({ file, start, end, text, blob }) => JSON.stringify([file, start, end, text, blob])).sort()
), "editsKey");
function doubt(cause, detail) {
  return { ...cause, confidence: "low", signals: [...cause.signals, { name: "agreement", met: false, detail }] };
}
__name(doubt, "doubt");
function mergeCause(views) {
  const proposals = views.filter(({ confidence }) => confidence !== "none");
  const chosen = proposals.find(({ confidence }) => confidence === "low") ?? proposals[0] ?? views[0];
  const chosenKey = editsKey(chosen);
  const agreeing = proposals.filter((view) => editsKey(view) === chosenKey);
  const merged = {
    ...chosen,
    testIds: distinct(views.flatMap(({ testIds }) => testIds)),
    witnessIds: distinct(agreeing.flatMap(({ witnessIds }) => witnessIds)),
    attempts: views.flatMap(({ attempts }) => attempts)
  };
  const rival = proposals.find((view) => editsKey(view) !== chosenKey);
  if (rival) return doubt(merged, `Jobs disagree: another proposed ${rival.now ?? "a different edit"}.`);
  const veto = views.find((view) => view.confidence === "none" && view.attempts.some((a) => a.outcome === "vetoed"));
  return veto && proposals.length ? doubt(merged, `Jobs disagree: another refused a fix. ${veto.reason}`) : merged;
}
__name(mergeCause, "mergeCause");
function collisionsAmong(causes) {
  const edits = causes.flatMap(
    ({ id, confidence, edits: own }) => confidence === "high" ? own.map((edit) => ({ ...edit, id })) : []
  );
  const colliding = /* @__PURE__ */ new Set();
  for (const inFile of groupsOf(edits, ({ file }) => file)) {
    inFile.sort((a, b) => a.start - b.start);
    let furthest = inFile[0];
    for (const edit of inFile) {
      if (edit.id !== furthest.id && overlaps(edit, furthest)) colliding.add(edit.id).add(furthest.id);
      if (edit.end >= furthest.end) furthest = edit;
    }
  }
  return colliding;
}
__name(collisionsAmong, "collisionsAmong");
function mergeTests(tests, causes) {
  const doubted = new Set(causes.filter(({ confidence }) => confidence === "low").map(({ id }) => id));
  return groupsOf(tests, ({ id, file }) => `${id} ${file}`).map((views) => {
    const [worst] = views.sort((a, b) => WORST_FIRST.indexOf(a.outcome) - WORST_FIRST.indexOf(b.outcome));
    const causeIds = distinct(views.flatMap((view) => view.causeIds));
    if (worst.outcome !== "healed" || !causeIds.some((id) => doubted.has(id))) return { ...worst, causeIds };
    return { ...worst, causeIds, outcome: "review", nextStep: OUTCOMES.review.nextStep };
  });
}
__name(mergeTests, "mergeTests");
function sumUsage(all) {
  if (!all.length) return void 0;
  const sum = /* @__PURE__ */ __name((field) => all.reduce((n, usage) => n + (usage[field] ?? 0), 0), "sum");
  return {
    model: distinct(all.map(({ model }) => model)).join(", "),
    turns: sum("turns"),
    toolCalls: sum("toolCalls"),
    inputTokens: sum("inputTokens"),
    cacheWriteTokens: sum("cacheWriteTokens"),
    cacheReadTokens: sum("cacheReadTokens"),
    outputTokens: sum("outputTokens"),
    dollars: all.some(({ dollars }) => dollars === null) ? null : sum("dollars")
  };
}
__name(sumUsage, "sumUsage");
var MAX_SHARDS_NAMED = 20;
function describeMissingShards(reports) {
  const shards = reports.flatMap(({ shard, directory }) => shard ? [{ ...shard, directory }] : []);
  return groupsOf(shards, ({ directory, total }) => `${total} ${directory}`).flatMap((group) => {
    const [{ total, directory }] = group;
    const seen = new Set(group.map(({ current }) => current));
    const count = total - seen.size;
    if (count <= 0) return [];
    const named = Array.from({ length: Math.min(total, seen.size + MAX_SHARDS_NAMED) }, (_, index) => index + 1).filter((current) => !seen.has(current)).slice(0, MAX_SHARDS_NAMED);
    const where = directory === "." ? "" : ` in ${directory}`;
    const which = `${count === 1 ? "shard" : "shards"} ${named.join(", ")}${count > named.length ? " and more" : ""}`;
    return [`${count} of ${plural(total, "shard")}${where} sent no report: ${which}.`];
  });
}
__name(describeMissingShards, "describeMissingShards");
function mergeReports(reports) {
  const views = groupsOf(
    reports.flatMap(({ causes: causes2 }) => causes2),
    ({ id }) => id
  ).map(mergeCause);
  const colliding = collisionsAmong(views);
  const causes = views.map(
    (cause) => colliding.has(cause.id) ? doubt(cause, "Jobs disagree: another edit changes the same text.") : cause
  );
  const [first] = reports;
  return {
    ...first,
    durationMs: Math.max(...reports.map(({ durationMs }) => durationMs)),
    directory: reports.every(({ directory }) => directory === first.directory) ? first.directory : ".",
    interrupted: reports.some(({ interrupted }) => interrupted) || void 0,
    shard: void 0,
    missingShards: reports.find(({ missingShards }) => missingShards)?.missingShards,
    recall: (reports.find((report) => report.causes.length) ?? first).recall,
    runError: reports.find(({ runError }) => runError)?.runError ?? null,
    notes: distinct([...describeMissingShards(reports), ...reports.flatMap(({ notes }) => notes)]),
    tests: mergeTests(
      reports.flatMap(({ tests }) => tests),
      causes
    ),
    causes,
    runs: reports.flatMap(({ runs }) => runs),
    usage: sumUsage(reports.flatMap(({ usage }) => usage ?? []))
  };
}
__name(mergeReports, "mergeReports");

export {
  describeMissingShards,
  mergeReports
};
