import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  checkPatch
} from "./source.flow.js";
import "./vendor.postcss-selector-parser.js";
import "./vendor.util-deprecate.js";
import "./source.values.js";
import "./vendor.json5.js";
import {
  diskTree
} from "./source.tree.js";
import "./source.cache.js";
import "./vendor.babel.traverse.js";
import "./vendor.fastest-levenshtein.js";
import "./locator.attributes.js";
import "./locator.chain.js";
import "./vendor.picomatch.js";
import "./locator.methods.js";
import "./vendor.diff.js";
import "./vendor.babel.parser.js";
import "./vendor.debug.js";
import "./text.markdown.js";
import "./vendor.zod.js";
import {
  findRepository
} from "./workspace.git.js";
import "./runtime.liveness.js";
import "./text.digest.js";
import "./config.text-file.js";
import "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/heal/check.ts
var check = /* @__PURE__ */ __name(({ cwd, patch }) => checkPatch(diskTree(findRepository(cwd).root), patch), "check");
export {
  check
};
