import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  isGeneratedId
} from "./identity.stability.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/elements/locators.ts
var MAX_WORDING = 60;
var quoted = /* @__PURE__ */ __name((value) => `"${value.replace(/["\\]/g, "\\$&")}"`, "quoted");
var isPlainIdentifier = /* @__PURE__ */ __name((name) => /^[a-zA-Z_][\w-]*$/.test(name), "isPlainIdentifier");
var isWritable = /* @__PURE__ */ __name((view, text) => !!text && text.length <= MAX_WORDING && /[\p{L}\p{N}]/u.test(text) && !new RegExp("\\p{Co}|\\$\\{", "u").test(text) && !view.reveals(text), "isWritable");
function locatorsFor(view, index, { testIdAttribute, textIsChecked }) {
  const { role, name, text, attributes = {}, ownsText } = view.at(index);
  const { family } = view.traits(index);
  const links = [];
  const byWording = /* @__PURE__ */ __name((method, wording) => {
    if (isWritable(view, wording))
      links.push({ method, value: wording }, { method, value: wording, options: { exact: true } });
  }, "byWording");
  const testId = attributes[testIdAttribute];
  if (testId && !view.reveals(testId) && !/\d{5,}/.test(testId)) links.push({ method: "getByTestId", value: testId });
  if (family === "field" && name !== attributes.placeholder && name !== attributes.title) byWording("getByLabel", name);
  if (role && isWritable(view, name) && !(textIsChecked && name === text)) {
    links.push(
      { method: "getByRole", value: role, options: { name } },
      { method: "getByRole", value: role, options: { name, exact: true } }
    );
  }
  if (family !== "field") byWording("getByLabel", attributes["aria-label"]);
  byWording("getByPlaceholder", attributes.placeholder);
  byWording("getByAltText", attributes.alt);
  byWording("getByTitle", attributes.title);
  if (!textIsChecked && (ownsText || family === "command")) byWording("getByText", text);
  const { id } = attributes;
  if (id && isPlainIdentifier(id) && !isGeneratedId(id) && !view.reveals(id))
    links.push({ method: "locator", value: `#${id}` });
  if (role && (!name || textIsChecked) && family !== "command") links.push({ method: "getByRole", value: role });
  return links;
}
__name(locatorsFor, "locatorsFor");

export {
  quoted,
  isPlainIdentifier,
  isWritable,
  locatorsFor
};
