import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  TEST_ID_ATTRIBUTE
} from "./locator.attributes.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/identity/stability.ts
var HASH = /(?:^|[-_:])(?=[a-z\d]*\d[a-z]+\d|[a-f\d]*\d[a-f\d]*[a-f][a-f\d]*(?:$|[-_:]))[a-z\d]{5,}(?:$|[-_:])/i;
var MIXED_CASE_HASH = /(?:^|[-_])(?=[a-zA-Z\d]*(?:\d[a-zA-Z]|[A-Z]{2}[a-z]*[A-Z]|[a-z][A-Z][a-z]?[A-Z]))[a-zA-Z\d]{5,8}$/;
var STYLING_LIBRARY = /^(css|sc|jss|jsx|emotion|svelte|makeStyles|ng-tns|astro)-?[\w-]*$|^_[\w-]{5,}$/;
var STATE = /(^|[-_])(active|open(ed)?|closed|selected|checked|disabled|enabled|focus(ed)?|hover(ed)?|show(n|ing)?|hidden|visible|collapsed|expanded|loading|current|odd|even|valid|invalid|dirty|pristine|touched|asc|desc|fade|in)$/i;
var UTILITY = /[:/[\].!]|^-?([mp][trblxyse]?|[wh]|gap|z|d|col|row|float|pull|text|font|flex|items|justify|rounded|shadow|border)(-|$)/;
var looksHashed = /* @__PURE__ */ __name((value) => HASH.test(value) || MIXED_CASE_HASH.test(value), "looksHashed");
function isGeneratedId(id) {
  return looksHashed(id) || /\d{3,}|[-_]\d+($|[-_])|^[a-z]{1,5}\d+$|[:«»]|^_r_/i.test(id);
}
__name(isGeneratedId, "isGeneratedId");
var isHashedClass = /* @__PURE__ */ __name((name) => looksHashed(name) || STYLING_LIBRARY.test(name) && /^(css|sc|jss|jsx|emotion|svelte|makeStyles|ng-tns|astro)(-|\d)|^_/.test(name), "isHashedClass");
var readablePartOf = /* @__PURE__ */ __name((name) => isHashedClass(name) || name.endsWith("_") ? /(?:^|_)([a-z][a-zA-Z-]{3,})_(?:_?[\w-]{5,})?$/.exec(name)?.[1] : void 0, "readablePartOf");
var isStateClass = /* @__PURE__ */ __name((name) => STATE.test(name), "isStateClass");
var isNamingClass = /* @__PURE__ */ __name((name) => !isHashedClass(name) && !STATE.test(name) && !UTILITY.test(name), "isNamingClass");
function isNamingAttribute(name, value) {
  if (TEST_ID_ATTRIBUTE.test(name)) return value !== "" && !looksHashed(value) && !/\d{5,}/.test(value);
  if (name === "href") return !/^(#|javascript:.*|)$/.test(value) && !/[?]|\d{3,}/.test(value);
  const isState = /^data-(v-|react|state|index|idx|key|focus|hover|active|selected|open|disabled|headlessui)|[-_](id|idx|index)$/.test(
    name
  );
  const isNaming = /^(name|type|for|aria-controls|formaction)$/.test(name) || name.startsWith("data-") && !isState;
  return isNaming && /^[\p{L}/][\p{L}\d _./[\]-]{0,50}$/u.test(value) && !/^(true|false)$/.test(value) && !isGeneratedId(value);
}
__name(isNamingAttribute, "isNamingAttribute");

export {
  isGeneratedId,
  isHashedClass,
  readablePartOf,
  isStateClass,
  isNamingClass,
  isNamingAttribute
};
