import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  __name
} from "./vendor.esbuild.js";

// src/locator/methods.ts
var BUILDERS = {
  locator: { does: "find", takes: "selector" },
  getByRole: { does: "find", takes: "role" },
  getByText: { does: "find", takes: "wording" },
  getByLabel: { does: "find", takes: "wording" },
  getByPlaceholder: { does: "find", takes: "wording" },
  getByAltText: { does: "find", takes: "wording" },
  getByTitle: { does: "find", takes: "wording" },
  getByTestId: { does: "find", takes: "testId" },
  frameLocator: { does: "find", takes: "selector", entersFrame: true },
  contentFrame: { does: "cross", entersFrame: true },
  owner: { does: "cross" },
  filter: { does: "filter", takes: "options" },
  visible: { does: "filter" },
  and: { does: "combine", takes: "locator" },
  or: { does: "combine", takes: "locator" },
  first: { does: "pick" },
  last: { does: "pick" },
  nth: { does: "pick", takes: "index" },
  describe: { does: "label", takes: "text" }
};
var POINTS = { kind: "action", onPage: true, pointer: true, needsVisible: true };
var ENTERS = { kind: "action", onPage: true, takesData: true };
var READS = { kind: "read", onPage: true };
var READS_ALL = { kind: "probe", list: true, wire: "evalOnSelectorAll" };
var FINDS_ALL = { kind: "probe", list: true, wire: "querySelectorAll" };
var CALLS = {
  click: POINTS,
  dblclick: POINTS,
  tap: POINTS,
  hover: POINTS,
  check: { ...POINTS, worksOn: "choice" },
  uncheck: { ...POINTS, worksOn: "choice" },
  setChecked: { ...POINTS, takesData: true, worksOn: "choice" },
  fill: { ...ENTERS, needsVisible: true, worksOn: "field" },
  clear: { kind: "action", needsVisible: true, worksOn: "field" },
  type: ENTERS,
  pressSequentially: { kind: "action", takesData: true },
  press: ENTERS,
  selectOption: { ...ENTERS, worksOn: "select" },
  setInputFiles: { ...ENTERS, worksOn: "file" },
  dispatchEvent: ENTERS,
  focus: { kind: "action", onPage: true },
  blur: { kind: "action" },
  dragAndDrop: { kind: "action", onPage: true, needsVisible: true },
  dragTo: { kind: "action", needsVisible: true },
  drop: { kind: "action" },
  highlight: { kind: "action", inert: true },
  scrollIntoViewIfNeeded: { kind: "action", inert: true },
  selectText: { kind: "action", inert: true },
  textContent: { ...READS, property: "text" },
  innerText: { ...READS, property: "text" },
  innerHTML: { ...READS, property: "text" },
  ariaSnapshot: { kind: "read", property: "text" },
  inputValue: { ...READS, property: "value", worksOn: "field" },
  getAttribute: { ...READS, property: "attribute", takesData: true },
  isChecked: { ...READS, property: "checked", worksOn: "choice" },
  isDisabled: { ...READS, property: "disabled" },
  isEnabled: { ...READS, property: "disabled" },
  isEditable: { ...READS, property: "readonly", worksOn: "field" },
  $eval: READS,
  boundingBox: { kind: "read" },
  evaluate: { kind: "read" },
  evaluateHandle: { kind: "read" },
  screenshot: { kind: "read" },
  waitFor: { kind: "wait" },
  waitForSelector: { kind: "wait", onPage: true },
  isVisible: { kind: "probe", onPage: true, property: "presence" },
  isHidden: { kind: "probe", onPage: true, property: "absence" },
  count: { kind: "probe", list: true, wire: "queryCount", property: "count" },
  all: { kind: "probe", list: true },
  allInnerTexts: { ...READS_ALL, property: "text" },
  allTextContents: { ...READS_ALL, property: "text" },
  evaluateAll: READS_ALL,
  $$eval: { ...READS_ALL, onPage: true },
  elementHandles: FINDS_ALL,
  $$: { ...FINDS_ALL, onPage: true },
  elementHandle: { kind: "probe" },
  $: { kind: "probe", onPage: true }
};
var MATCHERS = {
  toBeVisible: { property: "presence", expressions: ["to.be.visible"] },
  toBeAttached: { property: "presence", expressions: ["to.be.attached"] },
  toBeInViewport: { property: "presence", expressions: ["to.be.in.viewport"] },
  // `toBeAttached({ attached: false })` sends the second.
  toBeHidden: { property: "absence", expressions: ["to.be.hidden", "to.be.detached"] },
  toHaveCount: { property: "count", expressions: ["to.have.count"] },
  toHaveText: { property: "text", expressions: ["to.have.text"] },
  toContainText: { property: "text", expressions: ["to.contain.text"], isPartial: true },
  toHaveAccessibleName: { property: "text", expressions: ["to.have.accessible.name"] },
  toHaveAccessibleDescription: { property: "text", expressions: ["to.have.accessible.description"] },
  toHaveAccessibleErrorMessage: { property: "text", expressions: ["to.have.accessible.error.message"] },
  toMatchAriaSnapshot: { property: "looks", expressions: ["to.match.aria"] },
  toHaveScreenshot: { property: "looks", expressions: [] },
  toHaveCSS: { property: "style", expressions: ["to.have.css"] },
  toHaveValue: { property: "value", expressions: ["to.have.value"], worksOn: "field" },
  toHaveValues: { property: "value", expressions: ["to.have.values"], worksOn: "field" },
  toHaveClass: { property: "class", expressions: ["to.have.class"] },
  toContainClass: { property: "class", expressions: ["to.contain.class"] },
  toHaveId: { property: "id", expressions: ["to.have.id"] },
  toHaveRole: { property: "role", expressions: ["to.have.role"] },
  toHaveAttribute: { property: "attribute", expressions: ["to.have.attribute", "to.have.attribute.value"] },
  toHaveJSProperty: { property: "attribute", expressions: ["to.have.property"] },
  toBeChecked: { property: "checked", expressions: ["to.be.checked", "to.be.unchecked"], worksOn: "choice" },
  toBeDisabled: { property: "disabled", expressions: ["to.be.disabled"] },
  toBeEnabled: { property: "disabled", expressions: ["to.be.enabled"] },
  toBeEditable: { property: "readonly", expressions: ["to.be.editable", "to.be.readonly"], worksOn: "field" },
  toBeFocused: { property: "focus", expressions: ["to.be.focused"] },
  toBeEmpty: { property: "empty", expressions: ["to.be.empty"] }
};
var lookUpIn = /* @__PURE__ */ __name((table) => {
  const entries = new Map(Object.entries(table));
  return (name) => entries.get(name);
}, "lookUpIn");
var builderNamed = lookUpIn(BUILDERS);
var callNamed = lookUpIn(CALLS);
var matcherNamed = lookUpIn(MATCHERS);
var callsThat = /* @__PURE__ */ __name((test) => Object.keys(CALLS).filter((name) => test(CALLS[name])), "callsThat");
var LINK_METHODS = Object.keys(BUILDERS);
var picksByPosition = /* @__PURE__ */ __name((method) => builderNamed(method)?.does === "pick", "picksByPosition");
var entersFrame = /* @__PURE__ */ __name((method) => builderNamed(method)?.entersFrame === true, "entersFrame");
var takesSelectorText = /* @__PURE__ */ __name((method) => builderNamed(method)?.takes === "selector", "takesSelectorText");
var FINDER_NAMES = `(?:${LINK_METHODS.filter(takesSelectorText).join("|")}|getBy[A-Z]\\w+)`;
var actsOnApp = /* @__PURE__ */ __name((method) => callNamed(method)?.kind === "action" && !callNamed(method)?.inert, "actsOnApp");
var matcherSending = /* @__PURE__ */ __name((expression) => Object.values(MATCHERS).find(({ expressions }) => expressions.includes(expression.replace(/\.array$/, ""))), "matcherSending");
var sentAs = /* @__PURE__ */ __name((name) => callNamed(name) ?? matcherSending(name) ?? Object.values(CALLS).find(({ wire }) => wire === name), "sentAs");
var propertyOf = /* @__PURE__ */ __name((name) => name === "waitForSelector" ? "presence" : sentAs(name)?.property, "propertyOf");
var worksOn = /* @__PURE__ */ __name((name) => sentAs(name)?.worksOn, "worksOn");
var needsVisible = /* @__PURE__ */ __name((name) => name === "to.be.visible" || callNamed(name)?.needsVisible === true, "needsVisible");
var LIST_CALLS = new Set(callsThat(({ list }) => list).map((name) => CALLS[name].wire ?? name));

export {
  builderNamed,
  callNamed,
  matcherNamed,
  callsThat,
  LINK_METHODS,
  picksByPosition,
  entersFrame,
  takesSelectorText,
  FINDER_NAMES,
  actsOnApp,
  propertyOf,
  worksOn,
  needsVisible
};
