import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  __name
} from "./vendor.esbuild.js";

// src/config/bundled-file.ts
import path from "node:path";
import { fileURLToPath } from "node:url";
function bundledFile(name) {
  return path.join(process.env.RESTITCH_BUNDLE_DIR ?? path.dirname(fileURLToPath(import.meta.url)), name);
}
__name(bundledFile, "bundledFile");

export {
  bundledFile
};
