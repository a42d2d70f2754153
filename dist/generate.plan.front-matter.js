import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  external_exports
} from "./vendor.zod.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/generate/plan/front-matter.ts
var scalar = external_exports.union([external_exports.string(), external_exports.number(), external_exports.boolean()], { error: "write a text" }).transform(String);
var name = scalar.pipe(external_exports.string().trim().min(1, "write a text").max(200));
var address = external_exports.string().regex(/^\/(?![/\\])/, "write a path that starts with /, such as /api/items");
var request = external_exports.strictObject({
  method: external_exports.string().toUpperCase().pipe(external_exports.enum(["GET", "POST", "PUT", "PATCH", "DELETE"])).default("POST"),
  path: address,
  headers: external_exports.record(external_exports.string(), scalar).optional(),
  body: external_exports.json().optional()
});
var login = external_exports.object({ path: address.optional() }).catchall(scalar);
var precondition = external_exports.preprocess(
  (value) => value === "login" ? { login: {} } : value,
  external_exports.strictObject(
    { login: external_exports.preprocess((value) => value === null ? {} : value, login.optional()), request: request.optional() },
    { error: "a precondition is `login` or `request`" }
  ).refine((item) => Object.keys(item).length === 1, "write one precondition for each item of the list")
);
var orEmpty = /* @__PURE__ */ __name((schema, empty) => external_exports.preprocess((value) => value ?? empty, schema).prefault(empty), "orEmpty");
var frontMatterSchema = external_exports.strictObject({
  id: name,
  suite: name.optional(),
  feature: name.optional(),
  description: external_exports.string().optional(),
  component: name.refine(
    (folder) => folder.split("/").every((part) => /^[\p{L}\d][\p{L}\d _-]*$/u.test(part)),
    "write a folder name, such as cart or shop/cart"
  ).optional(),
  priority: external_exports.string().toUpperCase().pipe(external_exports.enum(["P1", "P2", "P3"])).optional(),
  tags: orEmpty(
    external_exports.preprocess((value) => typeof value === "string" ? value.split(/[\s,]+/) : value, external_exports.array(name)),
    []
  ),
  variables: orEmpty(
    external_exports.record(external_exports.string().regex(/^[A-Za-z]\w*$/), scalar, {
      error: "write `name: value`, with letters, digits and _ in the name"
    }),
    {}
  ),
  setup: orEmpty(external_exports.array(precondition), [])
});

// src/generate/plan/typed-yaml.ts
var QUOTED = new RegExp(`"(?:[^"\\\\\\n]|\\\\.)*"|(?<=[:[,{-] {0,8})(?:[\u201C\u201E]([^\u201C\u201D\\n]*)[\u201D\u201C]|\u2018(.*?)\u2019(?!\\p{L})|'[^'\\n]*')`, "gu");
function straightenYaml(text) {
  return text.replace(QUOTED, (whole, double, single) => {
    if (double !== void 0) return `"${double}"`;
    return single === void 0 ? whole : `'${single}'`;
  });
}
__name(straightenYaml, "straightenYaml");
var toLines = /* @__PURE__ */ __name((text) => text.replaceAll("\xA0", " ").split(/\r\n|\r|\n/), "toLines");

export {
  scalar,
  frontMatterSchema,
  straightenYaml,
  toLines
};
