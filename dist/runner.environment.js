import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  findPlugAndPlay,
  withoutPlugAndPlay
} from "./runner.plug-n-play.js";
import {
  foldersUp
} from "./workspace.git.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/runner/environment.ts
import fs from "node:fs";
import path from "node:path";
function commandFolders({ directory, configFile }) {
  const folders = [...foldersUp(directory), ...configFile ? foldersUp(path.dirname(configFile)) : []];
  return [...new Set(folders)].map((folder) => path.join(folder, "node_modules", ".bin")).filter(fs.existsSync);
}
__name(commandFolders, "commandFolders");
function projectEnvironment(project, env = {}, nodeOptions = "") {
  const pathName = Object.keys(process.env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  const yarn = findPlugAndPlay(project.configFile ? path.dirname(project.configFile) : project.directory);
  const { NODE_OPTIONS: inherited = "" } = process.env;
  const ownOptions = yarn ? [yarn.nodeOptions, withoutPlugAndPlay(inherited)] : [inherited];
  const searchPath = [yarn?.commandFolder, ...commandFolders(project), env[pathName] ?? process.env[pathName]];
  return {
    ...env,
    [pathName]: searchPath.filter(Boolean).join(path.delimiter),
    NODE_OPTIONS: [...ownOptions, nodeOptions].filter(Boolean).join(" ")
  };
}
__name(projectEnvironment, "projectEnvironment");

export {
  projectEnvironment
};
