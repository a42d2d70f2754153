import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  lintAll
} from "./vendor.eslint.js";
import "./vendor.babel.parser.js";
import "./vendor.debug.js";
import "./vendor.esbuild.js";

// src/audit/lint-thread.ts
import { parentPort, workerData } from "node:worker_threads";
parentPort.postMessage(lintAll(workerData));
