import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  DURATIONS,
  PRIORITIES,
  STATUSES,
  acceptanceResultSchema,
  headline,
  namedEntries,
  needsAttention,
  worstStatus
} from "./acceptance.results.js";
import "./report.transcript.js";
import "./text.markdown.js";
import "./vendor.zod.js";
import "./vendor.esbuild.js";
export {
  DURATIONS,
  PRIORITIES,
  STATUSES,
  acceptanceResultSchema,
  headline,
  namedEntries,
  needsAttention,
  worstStatus
};
