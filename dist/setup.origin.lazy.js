import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  defaultBranchOf,
  originOf
} from "./setup.origin.js";
import "./workspace.git.js";
import "./runtime.liveness.js";
import "./text.digest.js";
import "./config.text-file.js";
import "./config.errors.js";
import "./vendor.esbuild.js";
export {
  defaultBranchOf,
  originOf
};
