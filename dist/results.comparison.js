import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  __name
} from "./vendor.esbuild.js";

// src/results/comparison.ts
var MATCHER_LINE = /^(?:Error: )?(?:Timed out \d+ms waiting for )?expect\(/;
var END = /^(?:Call log:|=+ logs =+)$/i;
var DIFF_HEAD = /^\+ Received(?: \w+)? +\+ \d+$/;
var LABELLED = /^(Expected|Received)(?: (\w+))?: +(.*)/;
var ASIDE = /^(precision|difference|path)$/;
var OTHER_FIELD = /^(?:Timeout|Locator|Error|Expected|Received)\b[\w ]*: /;
function valueAt(lines, index, first) {
  if (!/^(?:not )?"/.test(first) || /[^\\]"$/.test(first) || first.endsWith("\u2026")) return first;
  const rest = lines.slice(index + 1);
  const end = rest.findIndex((line) => line.endsWith('"') || OTHER_FIELD.test(line));
  return end < 0 || OTHER_FIELD.test(rest[end]) ? first : [first, ...rest.slice(0, end + 1)].join("\n");
}
__name(valueAt, "valueAt");
function comparisonOf(message) {
  const all = message.split("\n");
  const end = all.findIndex((line) => END.test(line));
  const lines = all.slice(
    Math.max(
      0,
      all.findIndex((line) => MATCHER_LINE.test(line))
    ),
    end < 0 ? void 0 : end
  );
  const diffAt = lines.findIndex((line) => DIFF_HEAD.test(line));
  if (diffAt >= 0) return { diff: lines.slice(diffAt + 1).filter((line) => /^(?:[-+ ](?: |$)|@@ )/.test(line)) };
  const fields = lines.flatMap((line, index) => {
    const [, side, label = "", value = ""] = LABELLED.exec(line) ?? [];
    return side ? [{ side, label, value: valueAt(lines, index, value) }] : [];
  });
  const sideOf = /* @__PURE__ */ __name((wanted) => {
    const own = fields.filter(({ side }) => side === wanted);
    const field = own.find(({ label }) => !ASIDE.test(label)) ?? own[0];
    return field && (/^(length|path|constructor)$/.test(field.label) ? `${field.label} ${field.value}` : field.value);
  }, "sideOf");
  const [expected, received] = [sideOf("Expected"), sideOf("Received")];
  if (lines.includes("Received function did not throw")) return { expected: expected ?? "an error", received: "none" };
  return { expected, received: received ?? /^not (.*)/s.exec(expected ?? "")?.[1] };
}
__name(comparisonOf, "comparisonOf");
function pairsOf({ expected, received, diff }) {
  if (!diff) return expected !== void 0 && received !== void 0 ? [[expected, received]] : [];
  const runs = [[]];
  for (const line of diff) {
    if (/^[-+]/.test(line)) runs.at(-1).push(line);
    else runs.push([]);
  }
  const side = /* @__PURE__ */ __name((run, sign) => run.filter((line) => line.startsWith(sign)).map((line) => line.slice(1).trim().replace(/,$/, "")), "side");
  return runs.flatMap((run) => {
    const [lost, gained] = [side(run, "-"), side(run, "+")];
    if (lost.length === gained.length) return lost.map((line, index) => [line, gained[index]]);
    return [[lost.join(" "), gained.join(" ")]];
  });
}
__name(pairsOf, "pairsOf");
function describeComparison(comparison) {
  const { expected, received, diff } = comparison;
  const both = /* @__PURE__ */ __name((wanted, found) => [wanted !== void 0 && `expected ${wanted || "nothing"}`, found !== void 0 && `received ${found || "nothing"}`].filter(Boolean).join(", "), "both");
  if (!diff) return both(expected, received);
  const [first, ...more] = pairsOf(comparison);
  return first ? both(...first) + (more.length ? `, and ${more.length} more` : "") : "";
}
__name(describeComparison, "describeComparison");

export {
  comparisonOf,
  pairsOf,
  describeComparison
};
