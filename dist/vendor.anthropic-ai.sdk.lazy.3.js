import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  buffer,
  child_process,
  crypto,
  events,
  fs,
  os,
  path,
  readline,
  stream,
  util,
  worker_threads,
  zlib
} from "./vendor.anthropic-ai.sdk.4.js";
import "./vendor.esbuild.js";
export {
  buffer,
  child_process,
  crypto,
  events,
  fs,
  os,
  path,
  readline,
  stream,
  util,
  worker_threads,
  zlib
};
