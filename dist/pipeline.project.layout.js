import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  SetupError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/pipeline/project/layout.ts
import fs from "node:fs";
import path from "node:path";
var NAME = /^[\p{L}\p{N}][\p{L}\p{N}_-]{0,63}$/u;
var NAME_RULE = "use letters, digits, - and _, up to 64";
var WEB_SPEC = "pipelines.spec";
function assertName(what, name) {
  if (NAME.test(name)) return;
  throw new SetupError(`"${name}" cannot be the name of ${what}.`, {
    reason: "It becomes the name of a file or folder.",
    remedy: `Please ${NAME_RULE}.`
  });
}
__name(assertName, "assertName");
function findProject(cwd) {
  if (fs.existsSync(path.join(cwd, "pipelines"))) return fs.realpathSync(cwd);
  throw new SetupError(`There is no pipeline project at ${path.resolve(cwd)}.`, {
    reason: "It has no pipelines/ folder.",
    remedy: "Pass the project as --cwd, or create one with `restitch pipeline init <dir>`."
  });
}
__name(findProject, "findProject");
function filesBelow(directory) {
  if (!fs.existsSync(directory)) return [];
  return fs.readdirSync(directory, { recursive: true, encoding: "utf8" }).filter((file) => fs.statSync(path.join(directory, file), { throwIfNoEntry: false })?.isFile()).map((file) => file.split(path.sep).join("/")).sort();
}
__name(filesBelow, "filesBelow");
function filesByName(project, folder, pattern) {
  return new Map(
    filesBelow(path.join(project, folder)).flatMap((file) => {
      const name = pattern.exec(file)?.[1];
      return name ? [[name, path.join(project, folder, file)]] : [];
    })
  );
}
__name(filesByName, "filesByName");
var pipelineFiles = /* @__PURE__ */ __name((project) => filesByName(project, "pipelines", /^([^./][^/]*)\.json$/i), "pipelineFiles");
var environmentFiles = /* @__PURE__ */ __name((project) => filesByName(project, "config", /^([^./][^/]*)\.json$/i), "environmentFiles");
var stageFiles = /* @__PURE__ */ __name((project) => filesByName(project, "stages", /^((?:[^_./][^./]*\/)*[^_./][^./]*)\.m?[jt]s$/), "stageFiles");
var dataFiles = /* @__PURE__ */ __name((project) => filesByName(project, "stages", /^(.+)\.data\.json$/i), "dataFiles");
var runsDirectory = /* @__PURE__ */ __name((project, pipeline = "") => path.join(project, "artifacts", "runs", pipeline), "runsDirectory");
var listed = /* @__PURE__ */ __name((names) => [...names].join(", ") || "none", "listed");
function choose(what, name, known, remedy) {
  const entries = [...known];
  const chosen = name === void 0 && known.size === 1 ? entries[0] : entries.find(([key]) => key === name);
  if (chosen) return chosen;
  throw new SetupError(name === void 0 ? `Say which ${what} to use.` : `There is no ${what} named "${name}".`, {
    reason: `The project has: ${listed(known.keys())}.`,
    remedy
  });
}
__name(choose, "choose");

export {
  NAME,
  NAME_RULE,
  WEB_SPEC,
  assertName,
  findProject,
  filesBelow,
  pipelineFiles,
  environmentFiles,
  stageFiles,
  dataFiles,
  runsDirectory,
  listed,
  choose
};
