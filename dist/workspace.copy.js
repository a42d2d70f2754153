import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  globSync
} from "./vendor.picomatch.js";
import {
  createTempDirectory,
  git,
  relativeTo
} from "./workspace.git.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/workspace/copy.ts
import fs from "node:fs";
import path from "node:path";
var NOT_COPIED = /* @__PURE__ */ new Set(["node_modules", ".git", ".restitch", "test-results", "playwright-report"]);
function linkEntries(from, to, retarget) {
  fs.mkdirSync(to, { recursive: true });
  for (const entry of fs.readdirSync(from, { withFileTypes: true })) {
    const [source, link] = [path.join(from, entry.name), path.join(to, entry.name)];
    if (entry.isDirectory() && entry.name.startsWith("@")) linkEntries(source, link, retarget);
    else if (/^\.(cache|vite)/.test(entry.name) || !fs.existsSync(source)) continue;
    else if (fs.statSync(source).isDirectory()) fs.symlinkSync(retarget(fs.realpathSync(source)), link, "junction");
    else fs.copyFileSync(source, link);
  }
}
__name(linkEntries, "linkEntries");
function linkPackages(root, copy) {
  const retarget = /* @__PURE__ */ __name((realPath) => {
    const relative = path.relative(root, realPath);
    const isOwn = !path.isAbsolute(relative) && !relative.split(path.sep).some((part) => part === ".." || part === "node_modules");
    return isOwn ? path.join(copy, relative) : realPath;
  }, "retarget");
  const manifests = globSync("**/package.json", { cwd: copy, ignore: ["**/node_modules/**"] });
  for (const folder of /* @__PURE__ */ new Set([".", ...manifests.map((file) => path.dirname(file))])) {
    const [from, to] = [path.join(root, folder, "node_modules"), path.join(copy, folder, "node_modules")];
    if (fs.existsSync(from) && !fs.existsSync(to)) linkEntries(from, to, retarget);
  }
}
__name(linkPackages, "linkPackages");
function relocatePackageMaps(root, copy) {
  const maps = globSync("**/.pnp.{cjs,data.json}", { cwd: copy, dot: true, ignore: ["**/node_modules/**"] });
  for (const map of maps) {
    const [from, to] = [path.dirname(path.join(root, map)), path.dirname(path.join(copy, map))];
    const moved = /* @__PURE__ */ __name((location, base) => {
      const target = path.resolve(from, base, location);
      return relativeTo(root, target).startsWith("../") ? `${relativeTo(path.join(to, base), target)}/` : location;
    }, "moved");
    const text = fs.readFileSync(path.join(copy, map), "utf8").replace(/(?<="packageLocation": ?")\.\.\/[^"]+/g, (location) => moved(location, ".")).replace(
      /(?<="packageLocation": ?"\.\/\.yarn\/__virtual__\/[^/"]+\/)(\d+)\/([^"]+)/g,
      (_, steps, rest) => {
        const [, up = "", down] = /^((?:\.\.\/)*)(.*)$/.exec(moved("../".repeat(Number(steps)) + rest, ".yarn"));
        return `${up.length / "../".length}/${down}`;
      }
    );
    fs.writeFileSync(path.join(copy, map), text);
  }
}
__name(relocatePackageMaps, "relocatePackageMaps");
function isSocketOrPipe(file) {
  const stats = fs.lstatSync(file);
  return stats.isSocket() || stats.isFIFO();
}
__name(isSocketOrPipe, "isSocketOrPipe");
function copyWorkingTree(root) {
  const copy = createTempDirectory();
  fs.cpSync(root, copy.path, {
    recursive: true,
    verbatimSymlinks: true,
    mode: fs.constants.COPYFILE_FICLONE,
    filter: /* @__PURE__ */ __name((source) => !NOT_COPIED.has(path.basename(source)) && source !== copy.path && !isSocketOrPipe(source), "filter")
  });
  linkPackages(root, copy.path);
  relocatePackageMaps(root, copy.path);
  return copy;
}
__name(copyWorkingTree, "copyWorkingTree");
function copyCommit(root, commit) {
  const [copy, scratch] = [createTempDirectory(), createTempDirectory()];
  const env = { GIT_INDEX_FILE: path.join(scratch.path, "index") };
  const prefix = `--prefix=${copy.path.replaceAll(path.sep, "/")}/`;
  const isDone = git(root, ["read-tree", commit], env) !== void 0 && git(root, ["checkout-index", "--all", prefix], env) !== void 0;
  scratch.remove();
  if (!isDone) copy.remove();
  return isDone ? copy : void 0;
}
__name(copyCommit, "copyCommit");

export {
  linkPackages,
  copyWorkingTree,
  copyCommit
};
