import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  writeFileAtomically
} from "./runtime.write-file.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/report/run-directory.ts
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
var RUN_ID = /^\d{8}-\d{9}-[0-9a-f]{4}$/;
function newRunId() {
  const [day, time] = (/* @__PURE__ */ new Date()).toISOString().replace(/[-:.Z]/g, "").split("T");
  return `${day}-${time}-${randomBytes(2).toString("hex")}`;
}
__name(newRunId, "newRunId");
function ensureStateDirectory(project, ...parts) {
  const directory = path.join(project, ".restitch", ...parts);
  fs.mkdirSync(directory, { recursive: true });
  writeFileAtomically(path.join(project, ".restitch", ".gitignore"), "*\n");
  return directory;
}
__name(ensureStateDirectory, "ensureStateDirectory");
function createRunDirectory(parent) {
  const id = newRunId();
  fs.mkdirSync(parent, { recursive: true });
  fs.mkdirSync(path.join(parent, id));
  return { id, path: path.join(parent, id) };
}
__name(createRunDirectory, "createRunDirectory");
function createOutputDirectory(project, out) {
  if (!out) return createRunDirectory(ensureStateDirectory(project, "runs"));
  fs.mkdirSync(out, { recursive: true });
  return { id: newRunId(), path: path.resolve(out) };
}
__name(createOutputDirectory, "createOutputDirectory");
function listRunDirectories(parent) {
  const ids = fs.existsSync(parent) ? fs.readdirSync(parent).filter((name) => RUN_ID.test(name)) : [];
  return ids.sort().reverse().map((id) => ({ id, path: path.join(parent, id) }));
}
__name(listRunDirectories, "listRunDirectories");

export {
  newRunId,
  ensureStateDirectory,
  createRunDirectory,
  createOutputDirectory,
  listRunDirectories
};
