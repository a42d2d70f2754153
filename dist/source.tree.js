import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  globSync
} from "./vendor.picomatch.js";
import {
  MEGABYTE
} from "./config.text-file.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/source/tree.ts
import fs from "node:fs";
import path from "node:path";
var SKIPPED_FOLDERS = ["node_modules", ".git", ".restitch"];
var MAX_FILE_BYTES = 5 * MEGABYTE;
function isTreePath(file) {
  if (/[\\\0]|^[a-z]:/i.test(file)) return false;
  return file.split("/").every((part) => !["", ".", "..", ...SKIPPED_FOLDERS].includes(part.toLowerCase()));
}
__name(isTreePath, "isTreePath");
function diskTree(root) {
  const realRoot = fs.realpathSync(root);
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  const texts = /* @__PURE__ */ new Map();
  let files;
  function load(file) {
    const absolute = path.join(realRoot, file);
    try {
      const stats = fs.statSync(absolute, { throwIfNoEntry: false });
      if (!stats?.isFile() || stats.size > MAX_FILE_BYTES || fs.realpathSync(absolute) !== absolute) return void 0;
      return decoder.decode(fs.readFileSync(absolute));
    } catch {
      return void 0;
    }
  }
  __name(load, "load");
  return {
    read(file) {
      if (!texts.has(file)) texts.set(file, isTreePath(file) ? load(file) : void 0);
      return texts.get(file);
    },
    list() {
      const ignore = SKIPPED_FOLDERS.map((folder) => `**/${folder}/**`);
      files ??= globSync("**", { cwd: realRoot, dot: true, followSymbolicLinks: false, ignore }).filter(isTreePath).sort();
      return files;
    }
  };
}
__name(diskTree, "diskTree");
function memoryTree(files) {
  return {
    read: /* @__PURE__ */ __name((file) => isTreePath(file) ? files.get(file) : void 0, "read"),
    list: /* @__PURE__ */ __name(() => [...files.keys()].filter(isTreePath).sort(), "list")
  };
}
__name(memoryTree, "memoryTree");
function withChanges(tree, changes) {
  const changed = new Map(changes.map(({ file, after }) => [file, after]));
  return {
    read: /* @__PURE__ */ __name((file) => changed.get(file) ?? tree.read(file), "read"),
    list: /* @__PURE__ */ __name(() => [.../* @__PURE__ */ new Set([...tree.list(), ...changed.keys()])].sort(), "list")
  };
}
__name(withChanges, "withChanges");

export {
  isTreePath,
  diskTree,
  memoryTree,
  withChanges
};
