import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  outcomeOf
} from "./report.outcomes.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/publish/outcomes.ts
var failedInRun = /* @__PURE__ */ __name(({ outcome, category }) => outcome === "flaky" ? category !== "flaky" : outcome !== "passed" && outcome !== "not-run", "failedInRun");
var isRed = /* @__PURE__ */ __name(({ tests, runError }) => runError !== null || tests.some((test) => failedInRun(test) || outcomeOf(test) === "not-run"), "isRed");

export {
  failedInRun,
  isRed
};
