import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  isObject
} from "./pipeline.json.js";
import {
  filesBelow
} from "./pipeline.project.layout.js";
import {
  createZip,
  entriesOfZip
} from "./vendor.zip.js.zip.js.js";
import "./vendor.zip.js.zip.js.2.js";
import {
  isCredentialHeader,
  isCredentialKey
} from "./redaction.secret-names.js";
import {
  writeFileAtomically
} from "./runtime.write-file.js";
import {
  MEGABYTE
} from "./config.text-file.js";
import "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/pipeline/seal.ts
import { isUtf8 } from "node:buffer";
import fs from "node:fs";
import path from "node:path";
var EMBEDDED_ZIP = /(?<=data:application\/zip;base64,)([A-Za-z0-9+/]+=*)/;
var IDENTIFYING_KEYS = /* @__PURE__ */ new Set(["id", "file", "path", "rootDir", "configFile", "testDir", "outputDir", "status"]);
var VIEWER = /^report\/trace\//;
var HIDDEN = "${REDACTED}";
var MAX_BYTES = 500 * MEGABYTE;
function redactJson(json, redactor, indent) {
  const redact = /* @__PURE__ */ __name(function(key, value) {
    if (key === "storageState" && isObject(value)) return void 0;
    if (key === "cookies" && Array.isArray(value)) return [];
    if (typeof value !== "string" || IDENTIFYING_KEYS.has(key)) return value;
    if (key === "value" && typeof this.name === "string" && isCredentialHeader(this.name)) return HIDDEN;
    return isCredentialHeader(key) || isCredentialKey(key) ? HIDDEN : redactor.text(value);
  }, "redact");
  try {
    return JSON.stringify(JSON.parse(json), redact, indent);
  } catch {
    return redactor.text(json);
  }
}
__name(redactJson, "redactJson");
async function redactZip(zip, redactor) {
  const files = /* @__PURE__ */ new Map();
  for await (const entry of entriesOfZip(zip))
    files.set(entry.name, await redactFile(entry.name, await entry.read(), redactor));
  return createZip(files);
}
__name(redactZip, "redactZip");
async function redactEmbeddedZips(text, redactor) {
  const redact = /* @__PURE__ */ __name(async (base64) => Buffer.from(await redactZip(Buffer.from(base64, "base64"), redactor)).toString("base64"), "redact");
  const parts = text.split(EMBEDDED_ZIP).map(async (part, index) => index % 2 ? redact(part) : part);
  return (await Promise.all(parts)).join("");
}
__name(redactEmbeddedZips, "redactEmbeddedZips");
async function redactText(name, text, redactor) {
  if (/^resources\/.*\.json$/.test(name)) return redactor.text(redactJson(text, redactor));
  if (name.endsWith(".json")) return redactJson(text, redactor, name === "results.json" ? 2 : void 0);
  if (/\.(trace|network)$/.test(name)) return text.replace(/[^\n]+/g, (line) => redactJson(line, redactor));
  return redactEmbeddedZips(name === "report/index.html" ? text : redactor.text(text), redactor);
}
__name(redactText, "redactText");
async function redactFile(name, bytes, redactor) {
  if (name.endsWith(".zip")) return redactZip(bytes, redactor);
  if (VIEWER.test(name) || !isUtf8(bytes)) return bytes;
  return Buffer.from(await redactText(name, Buffer.from(bytes).toString(), redactor));
}
__name(redactFile, "redactFile");
async function sealReports(from, to, redactor) {
  const inJson = /* @__PURE__ */ __name((file) => JSON.stringify(file).slice(1, -1), "inJson");
  const leftOut = [];
  for (const name of filesBelow(from).filter((file) => !file.includes(".playwright-artifacts-"))) {
    let bytes;
    try {
      if (fs.statSync(path.join(from, name)).size > MAX_BYTES) throw new RangeError("It would not fit in memory.");
      bytes = fs.readFileSync(path.join(from, name));
      if (name === "results.json") bytes = Buffer.from(bytes.toString().replaceAll(inJson(from), () => inJson(to)));
      bytes = await redactFile(name, bytes, redactor);
    } catch {
      leftOut.push(name);
      continue;
    }
    writeFileAtomically(path.join(to, name), bytes);
  }
  return leftOut;
}
__name(sealReports, "sealReports");
export {
  sealReports
};
