import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  createOutputDirectory,
  createRunDirectory,
  ensureStateDirectory,
  listRunDirectories,
  newRunId
} from "./report.run-directory.js";
import "./runtime.write-file.js";
import "./vendor.esbuild.js";
export {
  createOutputDirectory,
  createRunDirectory,
  ensureStateDirectory,
  listRunDirectories,
  newRunId
};
