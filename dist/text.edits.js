import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  FILE_HEADERS_ONLY,
  createTwoFilesPatch
} from "./vendor.diff.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/text/edits.ts
import { createHash } from "node:crypto";
var editKey = /* @__PURE__ */ __name(({ file, start, end, text }) => JSON.stringify([file, start, end, text]), "editKey");
var overlaps = /* @__PURE__ */ __name((a, b) => a.file === b.file && editKey(a) !== editKey(b) && (a.start === b.start || a.start < b.end && b.start < a.end), "overlaps");
function applyEdits(text, edits) {
  const distinct = [...new Map(edits.map((edit) => [editKey(edit), edit])).values()].sort((a, b) => b.start - a.start);
  return distinct.reduce((result, edit, index) => {
    const following = distinct[index - 1];
    if (following && overlaps(edit, following)) throw new Error(`Two edits overlap in ${edit.file}.`);
    return result.slice(0, edit.start) + edit.text + result.slice(edit.end);
  }, text);
}
__name(applyEdits, "applyEdits");
function changesOf(edits, read) {
  return [...new Set(edits.map(({ file }) => file))].sort().map((file) => {
    const before = read(file);
    return {
      file,
      before,
      after: applyEdits(
        before,
        edits.filter((edit) => edit.file === file)
      )
    };
  });
}
__name(changesOf, "changesOf");
function formatPatch(changes, context = 3) {
  const options = { context, headerOptions: FILE_HEADERS_ONLY };
  return changes.filter(({ before, after }) => before !== after).map(
    ({ file, before, after }) => createTwoFilesPatch(`a/${file}`, `b/${file}`, before, after, void 0, void 0, options)
  ).join("");
}
__name(formatPatch, "formatPatch");
function blobHash(content) {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  return createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}
__name(blobHash, "blobHash");

export {
  overlaps,
  applyEdits,
  changesOf,
  formatPatch,
  blobHash
};
