import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  external_exports
} from "./vendor.zod.js";
import {
  SetupError,
  describeIssues,
  messageOf
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/report/stored.ts
var LaterFormatError = class extends SetupError {
  static {
    __name(this, "LaterFormatError");
  }
};
function refuseLaterFormat(value, { what, version }) {
  const later = external_exports.object({ version: external_exports.number().gt(version) }).safeParse(value).data;
  if (!later) return;
  throw new LaterFormatError(`Cannot read ${what}.`, {
    reason: `A newer Restitch wrote it in format version ${later.version}, and this one reads up to ${version}.`,
    remedy: "Upgrade Restitch."
  });
}
__name(refuseLaterFormat, "refuseLaterFormat");
function parseStored(json, schema, origin) {
  const damaged = /* @__PURE__ */ __name((reason, cause) => new SetupError(`Cannot read ${origin.what}.`, { reason, remedy: origin.remedy, cause }), "damaged");
  let value;
  try {
    value = JSON.parse(json);
  } catch (cause) {
    throw damaged(`It is not JSON: ${messageOf(cause)}`, cause);
  }
  refuseLaterFormat(value, origin);
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw damaged(describeIssues(parsed.error), parsed.error);
  return parsed.data;
}
__name(parseStored, "parseStored");

export {
  LaterFormatError,
  refuseLaterFormat,
  parseStored
};
