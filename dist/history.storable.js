import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  __name
} from "./vendor.esbuild.js";

// src/history/storable.ts
var MAX_DEPTH = 64;
var MAX_KEY_LENGTH = 200;
var MAX_MEASURE = 1e12;
var storableText = /* @__PURE__ */ __name((text) => text.replaceAll("\0", "\uFFFD").replace(new RegExp("\\p{Cs}", "gu"), "\uFFFD"), "storableText");
var storableKey = /* @__PURE__ */ __name((text) => storableText(text.slice(0, MAX_KEY_LENGTH)), "storableKey");
var storableMeasure = /* @__PURE__ */ __name((value) => Math.min(Math.max(value, 0), MAX_MEASURE), "storableMeasure");
function mend(value, depth) {
  if (typeof value === "string") return storableText(value);
  if (typeof value !== "object" || value === null) return value;
  if (depth > MAX_DEPTH) return "(nested too deeply)";
  if (Array.isArray(value)) return value.map((item) => mend(item, depth + 1));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [storableText(key), mend(item, depth + 1)]));
}
__name(mend, "mend");
var storableJson = /* @__PURE__ */ __name((value) => JSON.stringify(mend(value, 0)), "storableJson");

export {
  storableText,
  storableKey,
  storableMeasure,
  storableJson
};
