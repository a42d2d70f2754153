import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  __name
} from "./vendor.esbuild.js";

// src/results/paths.ts
import { unescape } from "node:querystring";
function portable(reported) {
  const plain = reported.startsWith("file://") && URL.canParse(reported) ? unescape(new URL(reported).pathname) : reported;
  return plain.replaceAll("\\", "/").replace(/^\/?([a-z]):\//i, (_, drive) => `/${drive.toLowerCase()}:/`);
}
__name(portable, "portable");
function sharedEnding(a, b) {
  const left = portable(a).split("/").reverse();
  const right = portable(b).split("/").reverse();
  const difference = left.findIndex((segment, index) => segment !== right[index]);
  return difference < 0 ? left.length : difference;
}
__name(sharedEnding, "sharedEnding");

export {
  portable,
  sharedEnding
};
