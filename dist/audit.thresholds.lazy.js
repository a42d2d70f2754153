import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  breachesOf,
  parseThresholds
} from "./audit.thresholds.js";
import "./audit.report.js";
import "./vendor.zod.js";
import "./config.errors.js";
import "./vendor.esbuild.js";
export {
  breachesOf,
  parseThresholds
};
