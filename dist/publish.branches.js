import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  digest
} from "./text.digest.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/publish/branches.ts
var OWN_BRANCH_PREFIX = "restitch/";
var SPARE_NAME = /^restitch-(heal|generate)-[^/]*-[0-9a-f]{8}$/;
var healBranchOf = /* @__PURE__ */ __name((branch) => `${OWN_BRANCH_PREFIX}heal/${branch}`, "healBranchOf");
var namesOfBranch = /* @__PURE__ */ __name((name) => [
  name,
  `${name.replace(/[^\w-]/g, "-").slice(0, 100)}-${digest(name, 8)}`
], "namesOfBranch");
var isOwnBranch = /* @__PURE__ */ __name((name) => name.startsWith(OWN_BRANCH_PREFIX) || SPARE_NAME.test(name), "isOwnBranch");
var isHealBranch = /* @__PURE__ */ __name((name) => name.startsWith(healBranchOf("")) || SPARE_NAME.exec(name)?.[1] === "heal", "isHealBranch");
async function isBlocked(github, name) {
  for (const { index } of name.matchAll(/\//g)) if (await github.getBranch(name.slice(0, index))) return true;
  return github.hasBranchesUnder(name);
}
__name(isBlocked, "isBlocked");
async function nameToUse(github, name) {
  const [usual, spare] = namesOfBranch(name);
  if (await github.getBranch(usual)) return usual;
  return await github.getBranch(spare) || await isBlocked(github, usual) ? spare : usual;
}
__name(nameToUse, "nameToUse");

export {
  OWN_BRANCH_PREFIX,
  healBranchOf,
  namesOfBranch,
  isOwnBranch,
  isHealBranch,
  nameToUse
};
