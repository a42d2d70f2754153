import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  findRepository,
  git,
  isShallow,
  relativeTo,
  trustWorkspace
} from "./workspace.git.js";
import "./runtime.liveness.js";
import "./text.digest.js";
import "./config.text-file.js";
import "./config.errors.js";
import "./vendor.esbuild.js";
export {
  findRepository,
  git,
  isShallow,
  relativeTo,
  trustWorkspace
};
