import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  codeOf
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/runtime/liveness.ts
import fs from "node:fs";
function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z [^)]*$/.test(fs.readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}
__name(isAlive, "isAlive");

export {
  isAlive
};
