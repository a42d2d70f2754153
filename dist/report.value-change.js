import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  groupBy
} from "./runtime.group-by.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/report/value-change.ts
var valueChangeSchema = external_exports.object({
  /** The same for the tests that share one change. */
  id: external_exports.string(),
  /** As the matcher printed them, cut down to where they differ. */
  expected: external_exports.string().optional(),
  received: external_exports.string().optional(),
  /** For long values: lines that start with `-` (expected), `+` (received) or a space. */
  diff: external_exports.string().optional(),
  /**
   * `diff`: the app's diff changed this very text. `trouble`: a request failed or the page threw. `unexplained`: the
   * diff does not do it. `unknown`: there was no diff to read.
   */
  origin: external_exports.enum(["diff", "trouble", "unexplained", "unknown"]).catch("unknown"),
  /** The app's line. `commit` is absent while the change is not committed. */
  source: external_exports.object({ file: external_exports.string(), line: external_exports.int(), commit: external_exports.string().optional() }).optional()
});
function groupByChange(items, changeOf) {
  return [...groupBy(items, (item, index) => changeOf(item)?.id ?? index).values()];
}
__name(groupByChange, "groupByChange");
var isMeant = /* @__PURE__ */ __name(({ change }) => change?.origin === "diff", "isMeant");

export {
  valueChangeSchema,
  groupByChange,
  isMeant
};
