import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  MEGABYTE
} from "./config.text-file.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/publish/limits.ts
var LIMITS = {
  artifactBytes: 100 * MEGABYTE,
  unpackedBytes: 200 * MEGABYTE,
  artifactFiles: 1e4,
  reportBytes: 50 * MEGABYTE,
  /** Of all of a run's artifacts together. */
  runBytes: 500 * MEGABYTE,
  reportsPerRun: 500,
  proposals: 200,
  editsPerProposal: 100,
  editLength: 2e3,
  sourceFileBytes: 2 * MEGABYTE,
  sourceBytes: 500 * MEGABYTE,
  /** GitHub refuses a body above 65,536 characters. */
  bodyLength: 6e4
};
var inMegabytes = /* @__PURE__ */ __name((bytes) => `${Math.round(bytes / MEGABYTE)} MB`, "inMegabytes");

export {
  LIMITS,
  inMegabytes
};
