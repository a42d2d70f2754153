import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  KINDS,
  countOf,
  percent
} from "./audit.report.js";
import {
  SetupError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/audit/thresholds.ts
var COUNTS = ["any", ...KINDS, "unseen"];
var isRate = /* @__PURE__ */ __name((name) => name === "flake-rate" || name === "pass-rate", "isRate");
function parseThresholds(text, { isStatic = false } = {}) {
  if (text.trim().toLowerCase() === "none") return [];
  const parts = text.toLowerCase().replace(/\s*=\s*/g, "=").split(/[\s,]+/).filter(Boolean);
  return (parts.length ? parts : [""]).map((part) => {
    const [, name = "", number, sign] = /^([a-z-]+)(?:=(\d+(?:\.\d+)?)(%)?)?$/.exec(part) ?? [];
    const refuse = /* @__PURE__ */ __name((reason) => new SetupError(`Cannot read the threshold "${part}".`, {
      reason,
      remedy: "Write a list such as flaky,lint=5,flake-rate=2%,pass-rate=95%, or none."
    }), "refuse");
    if (isRate(name)) {
      if (!sign || Number(number) > 100) throw refuse("A rate needs a percentage from 0% to 100%.");
      if (isStatic) throw refuse("A rate is measured by running the tests, and a static audit runs none.");
      return { name, limit: Number(number) / 100 };
    }
    if (!COUNTS.includes(name)) throw refuse(`The names are ${COUNTS.join(", ")}, flake-rate and pass-rate.`);
    if (sign || !Number.isInteger(Number(number ?? 0))) throw refuse("It takes the number of findings to allow.");
    return { name, limit: Number(number ?? 0) };
  });
}
__name(parseThresholds, "parseThresholds");
function breachesOf(report, thresholds) {
  return thresholds.flatMap(({ name, limit }) => {
    if (name === "flake-rate" || name === "pass-rate") {
      const rate = (name === "flake-rate" ? report.measured?.flake : report.measured?.firstRun)?.rate ?? null;
      const isBreach = rate !== null && (name === "flake-rate" ? rate > limit : rate < limit);
      return isBreach ? [`${name} is ${percent(rate)}; the limit is ${percent(limit)}.`] : [];
    }
    const count = name === "any" ? report.findings.length : name === "unseen" ? report.unseen.length : countOf(report, name);
    return count > limit ? [`${name === "any" ? "findings" : name}: ${count}; the limit is ${limit}.`] : [];
  });
}
__name(breachesOf, "breachesOf");

export {
  parseThresholds,
  breachesOf
};
