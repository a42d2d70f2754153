import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  connectDatabase,
  locateDatabase,
  openDatabase
} from "./vendor.kysely.js";
import "./vendor.kysely.2.js";
import "./vendor.proper-lockfile.js";
import "./vendor.graceful-fs.js";
import "./runtime.progress.js";
import "./report.run-directory.js";
import "./runtime.write-file.js";
import "./vendor.zod.js";
import "./runtime.liveness.js";
import "./config.errors.js";
import "./vendor.esbuild.js";
export {
  connectDatabase,
  locateDatabase,
  openDatabase
};
