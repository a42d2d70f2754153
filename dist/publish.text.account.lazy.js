import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  describePlan,
  describeResult,
  planAsJson
} from "./publish.text.account.js";
import "./publish.text.comment.js";
import "./publish.text.parts.js";
import "./publish.outcomes.js";
import "./publish.limits.js";
import "./report.outcomes.js";
import "./report.value-change.js";
import "./source.tree.js";
import "./runtime.group-by.js";
import "./vendor.picomatch.js";
import "./text.edits.js";
import "./vendor.diff.js";
import "./text.markdown.js";
import "./vendor.zod.js";
import "./config.text-file.js";
import "./config.errors.js";
import "./vendor.esbuild.js";
export {
  describePlan,
  describeResult,
  planAsJson
};
