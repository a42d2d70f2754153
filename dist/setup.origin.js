import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  git
} from "./workspace.git.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/setup/origin.ts
function originOf(cwd) {
  const address = git(cwd, ["remote", "get-url", "origin"])?.trim() ?? "";
  return /^(?:\w+:\/\/[^/]+\/|[^/:]+@[^/:]+:)([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(address)?.[1];
}
__name(originOf, "originOf");
function defaultBranchOf({ root, branch }) {
  const remoteHead = git(root, ["symbolic-ref", "--short", "refs/remotes/origin/HEAD"])?.trim();
  return remoteHead?.replace(/^origin\//, "") ?? (branch === "master" ? branch : "main");
}
__name(defaultBranchOf, "defaultBranchOf");

export {
  originOf,
  defaultBranchOf
};
