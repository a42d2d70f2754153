import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  __name
} from "./vendor.esbuild.js";

// src/text/digest.ts
import { createHash } from "node:crypto";
var digest = /* @__PURE__ */ __name((text, length = 64) => createHash("sha256").update(text).digest("hex").slice(0, length), "digest");

export {
  digest
};
