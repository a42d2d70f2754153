import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  __name
} from "./vendor.esbuild.js";

// src/locator/attributes.ts
var TEST_ID_ATTRIBUTE = /^data-(test(-?id)?|cy|qa|e2e|automation(-?id)?)$/;
var WORDING_ATTRIBUTES = ["aria-label", "placeholder", "title", "alt", "value"];
var DATA_ROLES = /^(row|cell|gridcell|rowheader|option|listitem|treeitem|article)$/;
var DATA_TAGS = /^(tr|td|li|option|article)$/;
function kindOfAttribute(attribute) {
  if (attribute === "id" || attribute === "class" || attribute === "role") return attribute;
  if (TEST_ID_ATTRIBUTE.test(attribute)) return "testId";
  if (WORDING_ATTRIBUTES.includes(attribute)) return attribute === "value" ? "data" : "wording";
  return /^(aria-(?!controls)|disabled|checked|selected|hidden|open|readonly|required)/.test(attribute) ? "fixed" : "attribute";
}
__name(kindOfAttribute, "kindOfAttribute");

export {
  TEST_ID_ATTRIBUTE,
  WORDING_ATTRIBUTES,
  DATA_ROLES,
  DATA_TAGS,
  kindOfAttribute
};
