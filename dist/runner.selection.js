import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  __name
} from "./vendor.esbuild.js";

// src/runner/selection.ts
function withPredecessors(wanted, listing) {
  const ids = new Set(wanted.map(({ id }) => id));
  const groups = /* @__PURE__ */ new Set();
  return listing.toReversed().filter(({ id, serialGroup }) => {
    if (serialGroup && ids.has(id)) groups.add(serialGroup);
    return ids.has(id) || serialGroup !== void 0 && groups.has(serialGroup);
  }).reverse();
}
__name(withPredecessors, "withPredecessors");
function hasDependants(test, { projects }) {
  return test.serialGroup !== void 0 || projects.some(({ dependencies }) => dependencies.includes(test.project));
}
__name(hasDependants, "hasDependants");
var ranGreen = /* @__PURE__ */ __name(({ attempts }) => attempts.at(-1)?.status === "passed", "ranGreen");
var ranRed = /* @__PURE__ */ __name(({ attempts }) => /^(failed|timedOut)$/.test(attempts.at(-1)?.status ?? ""), "ranRed");

export {
  withPredecessors,
  hasDependants,
  ranGreen,
  ranRed
};
