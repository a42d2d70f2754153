import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  SetupError,
  codeOf,
  messageOf
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/config/text-file.ts
import fs from "node:fs";
var MEGABYTE = 1024 * 1024;
function readUpTo(file, maxBytes) {
  const { size } = fs.statSync(file);
  if (size > maxBytes) return void 0;
  if (size) return fs.readFileSync(file);
  const descriptor = fs.openSync(file, "r");
  try {
    const buffer = Buffer.allocUnsafe(maxBytes + 1);
    let length = 0;
    for (let read = 1; read && length <= maxBytes; length += read)
      read = fs.readSync(descriptor, buffer, { offset: length });
    return length > maxBytes ? void 0 : buffer.subarray(0, length);
  } finally {
    fs.closeSync(descriptor);
  }
}
__name(readUpTo, "readUpTo");
function readTextFile(file, { what, maxBytes, remedy = "Check the path." }) {
  const headline = `Cannot read ${what} at ${file}.`;
  try {
    const bytes = readUpTo(file, maxBytes);
    if (bytes) return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    if (codeOf(cause) === "ERR_ENCODING_INVALID_ENCODED_DATA") {
      throw new SetupError(headline, { reason: "It is not UTF-8 text.", remedy: "Save it as UTF-8.", cause });
    }
    const reason = codeOf(cause) === "ENOENT" ? "The file does not exist." : messageOf(cause);
    throw new SetupError(headline, { reason, remedy, cause });
  }
  throw new SetupError(headline, {
    reason: `It is larger than the limit of ${maxBytes / MEGABYTE} MB.`,
    remedy: "Check that it is the right file, or split it."
  });
}
__name(readTextFile, "readTextFile");
var toLf = /* @__PURE__ */ __name((text) => text.replaceAll("\r\n", "\n"), "toLf");

export {
  MEGABYTE,
  readTextFile,
  toLf
};
