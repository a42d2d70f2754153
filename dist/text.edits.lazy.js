import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  applyEdits,
  blobHash,
  changesOf,
  formatPatch,
  overlaps
} from "./text.edits.js";
import "./vendor.diff.js";
import "./vendor.esbuild.js";
export {
  applyEdits,
  blobHash,
  changesOf,
  formatPatch,
  overlaps
};
