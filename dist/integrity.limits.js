import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  MEGABYTE
} from "./config.text-file.js";

// src/integrity/limits.ts
var MAX_PATCH_BYTES = 5 * MEGABYTE;

export {
  MAX_PATCH_BYTES
};
