import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  globSync
} from "./vendor.picomatch.js";
import {
  foldersUp
} from "./workspace.git.js";
import {
  MEGABYTE
} from "./config.text-file.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/workspace/env-files.ts
import fs from "node:fs";
import path from "node:path";
import { parseEnv } from "node:util";
var NAMES = "{.env,.env.*,*.env}";
var TEMPLATE = /[.-](example|sample|template|dist|schema)\b|^(example|sample|template)\./i;
function envFilesOf({ root, directory }) {
  const options = { absolute: true, dot: true, expandDirectories: false, ignore: ["**/node_modules/**", ".git/**"] };
  const above = foldersUp(directory).filter((folder) => folder !== directory && folder.startsWith(root));
  return [
    ...globSync([NAMES, `*/${NAMES}`, `*/*/${NAMES}`], { ...options, cwd: directory }),
    ...above.flatMap((cwd) => globSync(NAMES, { ...options, cwd }))
  ].filter((file) => !TEMPLATE.test(path.basename(file)) && fs.statSync(file).size <= MEGABYTE);
}
__name(envFilesOf, "envFilesOf");
function readEnvFiles(project) {
  return envFilesOf(project).flatMap((file) => {
    try {
      return [parseEnv(new TextDecoder().decode(fs.readFileSync(file)))];
    } catch {
      return [];
    }
  });
}
__name(readEnvFiles, "readEnvFiles");
function copyEnvFiles(project, copy) {
  for (const file of envFilesOf(project)) {
    const target = path.join(copy, path.relative(project.root, file));
    if (fs.existsSync(path.dirname(target)) && !fs.lstatSync(target, { throwIfNoEntry: false }))
      fs.copyFileSync(file, target);
  }
}
__name(copyEnvFiles, "copyEnvFiles");

export {
  readEnvFiles,
  copyEnvFiles
};
