import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  isAnswering,
  readStatus
} from "./history.status.js";
import "./vendor.kysely.2.js";
import "./config.errors.js";
import "./vendor.esbuild.js";
export {
  isAnswering,
  readStatus
};
