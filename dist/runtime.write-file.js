import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  __name
} from "./vendor.esbuild.js";

// src/runtime/write-file.ts
import fs from "node:fs";
import path from "node:path";
function writeFileAtomically(file, content) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const staging = `${file}.${process.pid}.tmp`;
  try {
    fs.writeFileSync(staging, content);
    const old = fs.statSync(file, { throwIfNoEntry: false });
    if (old) fs.chmodSync(staging, old.mode);
    if (old?.uid && process.getuid?.() === 0) fs.chownSync(staging, old.uid, old.gid);
    fs.renameSync(staging, file);
  } finally {
    fs.rmSync(staging, { force: true });
  }
}
__name(writeFileAtomically, "writeFileAtomically");
function writeJson(file, value) {
  writeFileAtomically(file, `${JSON.stringify(value, null, 2)}
`);
}
__name(writeJson, "writeJson");

export {
  writeFileAtomically,
  writeJson
};
