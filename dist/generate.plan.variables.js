import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  __name
} from "./vendor.esbuild.js";

// src/generate/plan/variables.ts
import { randomUUID } from "node:crypto";
var GENERATORS = {
  uuid4: { make: randomUUID, code: "randomUUID()" },
  uuid: { make: randomUUID, code: "randomUUID()" },
  random: { make: /* @__PURE__ */ __name(() => randomUUID().slice(0, 8), "make"), code: "randomUUID().slice(0, 8)" },
  timestamp: { make: /* @__PURE__ */ __name(() => String(Date.now()), "make"), code: "Date.now()" }
};
var GENERATOR = new RegExp(`<(${Object.keys(GENERATORS).join("|")})>`, "g");
var VARIABLE_PREFIX = "plan_";
var variableReference = /* @__PURE__ */ __name((name) => `\${${VARIABLE_PREFIX}${name}}`, "variableReference");
var asInPlan = /* @__PURE__ */ __name((text) => text.replace(/\$\{plan_(\w+)\}/g, "<$1>"), "asInPlan");
var freshValue = /* @__PURE__ */ __name((template) => template.replace(GENERATOR, (_, name) => GENERATORS[name].make()), "freshValue");

export {
  GENERATORS,
  GENERATOR,
  VARIABLE_PREFIX,
  variableReference,
  asInPlan,
  freshValue
};
