import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  formatChain
} from "./locator.chain.js";
import {
  LINK_METHODS
} from "./locator.methods.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/locator/schema.ts
var linkValueSchema = external_exports.union([
  external_exports.string(),
  external_exports.number(),
  external_exports.boolean(),
  external_exports.object({ regex: external_exports.string(), flags: external_exports.string().regex(/^[dgimsuvy]*$/) }),
  external_exports.object({ chain: external_exports.lazy(() => chainSchema) })
]);
var chainSchema = external_exports.array(
  external_exports.object({
    method: external_exports.enum(LINK_METHODS),
    value: linkValueSchema.optional(),
    options: external_exports.record(external_exports.string().regex(/^[a-zA-Z]+$/), linkValueSchema).optional()
  })
);

// src/steps/operation.ts
var CONTROL_KINDS = [
  "button",
  "link",
  "field",
  "checkbox",
  "radio",
  "dropdown",
  "option",
  "tab",
  "menu item",
  "heading",
  "main heading",
  "image"
];
var CONTAINER_KINDS = [
  "navigation",
  "header",
  "footer",
  "sidebar",
  "main",
  "dialog",
  "menu",
  "form",
  "section",
  "table",
  "list",
  "row",
  "cell",
  "item",
  "card"
];
var KINDS = [...CONTROL_KINDS, ...CONTAINER_KINDS, "message", "page", "surroundings"];
var targetSchema = external_exports.object({
  name: external_exports.string().min(1).optional(),
  quoted: external_exports.boolean().optional(),
  kind: external_exports.enum(KINDS).optional(),
  position: external_exports.int().min(-1).optional(),
  within: external_exports.lazy(() => targetSchema).optional(),
  locator: chainSchema.refine((chain) => chain.length > 0).optional(),
  hint: external_exports.string().optional(),
  reported: external_exports.boolean().optional(),
  attribute: external_exports.string().optional(),
  alongside: external_exports.string().optional(),
  otherwise: external_exports.lazy(() => targetSchema).optional()
});
var target = targetSchema;
var value = external_exports.string();
var not = external_exports.boolean().optional();
var actionSchema = external_exports.discriminatedUnion("do", [
  external_exports.object({ do: external_exports.literal("open"), url: external_exports.string() }),
  external_exports.object({ do: external_exports.enum(["reload", "back", "forward"]) }),
  /** `unlessThere`: the step names a place to go to, which may be the one on show. `opens`: it may take a double click. */
  external_exports.object({ do: external_exports.literal("click"), target, unlessThere: external_exports.boolean().optional(), opens: external_exports.boolean().optional() }),
  external_exports.object({ do: external_exports.enum(["double-click", "right-click", "hover", "focus", "scroll"]), target }),
  external_exports.object({ do: external_exports.enum(["clear", "tick", "untick"]), target }),
  external_exports.object({ do: external_exports.literal("fill"), target, value }),
  /** Keystrokes into whatever has the focus. */
  external_exports.object({ do: external_exports.literal("type"), value }),
  external_exports.object({ do: external_exports.literal("select"), target, value }),
  external_exports.object({ do: external_exports.literal("press"), key: external_exports.string(), target: target.optional() }),
  external_exports.object({ do: external_exports.literal("upload"), target, file: external_exports.string() }),
  /** Answers the browser's own alert or confirm box, which the action before this one opens. */
  external_exports.object({ do: external_exports.enum(["accept-prompt", "dismiss-prompt"]) }),
  external_exports.object({ do: external_exports.literal("pause"), seconds: external_exports.number().min(0).max(60) })
]);
var STATES = ["checked", "enabled", "editable", "focused", "selected", "expanded"];
var checkSchema = external_exports.discriminatedUnion("check", [
  external_exports.object({ check: external_exports.literal("visible"), target, not, precedes: target.optional() }),
  /** `contains` is by whole words, so "1 item" is not in "11 items". */
  external_exports.object({ check: external_exports.enum(["text", "value"]), target, match: external_exports.enum(["equals", "contains"]), value, not }),
  external_exports.object({ check: external_exports.literal("state"), target, state: external_exports.enum(STATES), not }),
  external_exports.object({
    check: external_exports.literal("count"),
    target,
    match: external_exports.enum(["equals", "at-least", "at-most"]),
    count: external_exports.int().min(0)
  }),
  external_exports.object({ check: external_exports.enum(["url", "title"]), match: external_exports.enum(["equals", "contains", "starts", "ends"]), value, not }),
  external_exports.object({ check: external_exports.enum(["no-console-errors", "no-failed-requests"]) })
]);
var operationSchema = external_exports.union([actionSchema, checkSchema]);
var isCheck = /* @__PURE__ */ __name((operation) => "check" in operation, "isCheck");
var targetOf = /* @__PURE__ */ __name((operation) => "target" in operation ? operation.target : void 0, "targetOf");
var isControl = /* @__PURE__ */ __name((kind) => CONTROL_KINDS.some((control) => control === kind), "isControl");
var isContainer = /* @__PURE__ */ __name((kind) => CONTAINER_KINDS.some((container) => container === kind), "isContainer");
var isWording = /* @__PURE__ */ __name(({ name = "", quoted }) => quoted === true || new RegExp("^\\p{Lu}", "u").test(name), "isWording");
var isAbsence = /* @__PURE__ */ __name((operation) => isCheck(operation) && (operation.check === "visible" && operation.not === true || operation.check === "count" && (operation.count === 0 || operation.match === "at-most")), "isAbsence");
function describeTarget({ name, kind, position, within, locator, hint, alongside }) {
  if (kind === "surroundings") return `the surroundings of "${name}"`;
  const place = position === void 0 ? void 0 : position < 0 ? "(the last)" : `(number ${position + 1})`;
  const noun = kind === "item" && !name && hint || kind || (locator || !name ? "element" : void 0);
  const address = locator && `at ${formatChain(locator)}`;
  const company = kind === "item" && alongside && `listed with "${alongside}"`;
  return [noun && "the", name && `"${name}"`, noun, address, company, place, within && `in ${describeTarget(within)}`].filter(Boolean).join(" ");
}
__name(describeTarget, "describeTarget");

export {
  chainSchema,
  actionSchema,
  checkSchema,
  operationSchema,
  isCheck,
  targetOf,
  isControl,
  isContainer,
  isWording,
  isAbsence,
  describeTarget
};
