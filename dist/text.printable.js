import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  __name
} from "./vendor.esbuild.js";

// src/text/printable.ts
import { stripVTControlCharacters } from "node:util";
var printable = /* @__PURE__ */ __name((text) => stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, ""), "printable");

export {
  printable
};
