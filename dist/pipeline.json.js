import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  __name
} from "./vendor.esbuild.js";

// src/pipeline/json.ts
var isObject = /* @__PURE__ */ __name((value) => typeof value === "object" && value !== null && !Array.isArray(value), "isObject");
function merge(base, over) {
  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(over)) {
    const old = merged.get(key);
    merged.set(key, isObject(old) && isObject(value) ? merge(old, value) : value);
  }
  return Object.fromEntries(merged);
}
__name(merge, "merge");
function mapStrings(data, replace) {
  const visit = /* @__PURE__ */ __name((value, keys) => {
    if (typeof value === "string") return replace(value, keys);
    if (Array.isArray(value)) return value.map((item, index) => visit(item, [...keys, String(index)]));
    if (!isObject(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, visit(item, [...keys, key])]));
  }, "visit");
  return visit(data, []);
}
__name(mapStrings, "mapStrings");

export {
  isObject,
  merge,
  mapStrings
};
