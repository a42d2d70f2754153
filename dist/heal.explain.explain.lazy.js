import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  explainValues,
  findOrigins,
  hasChangedValue
} from "./heal.explain.text-edits.js";
import "./heal.recall.app-diff.js";
import "./identity.census.js";
import "./results.comparison.js";
import "./results.paths.js";
import "./source.values.js";
import "./vendor.json5.js";
import "./source.tree.js";
import "./source.cache.js";
import "./vendor.babel.traverse.js";
import "./locator.attributes.js";
import "./locator.chain.js";
import "./vendor.picomatch.js";
import "./locator.methods.js";
import "./vendor.diff.js";
import "./vendor.babel.parser.js";
import "./vendor.debug.js";
import "./text.markdown.js";
import "./vendor.zod.js";
import "./workspace.git.js";
import "./runtime.liveness.js";
import "./text.digest.js";
import "./config.text-file.js";
import "./config.errors.js";
import "./vendor.esbuild.js";
export {
  explainValues,
  findOrigins,
  hasChangedValue
};
