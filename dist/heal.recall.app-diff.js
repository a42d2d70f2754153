import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  parsePatch
} from "./vendor.diff.js";
import {
  git
} from "./workspace.git.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/heal/recall/app-diff.ts
var MAX_DIFF_LENGTH = 5e6;
var OPTIONS = [
  "--unified=0",
  "--diff-filter=M",
  "--no-color",
  "--no-ext-diff",
  "--no-textconv",
  "--src-prefix=a/",
  "--dst-prefix=b/"
];
function resolveCommit(root, ref) {
  return git(root, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`])?.trim();
}
__name(resolveCommit, "resolveCommit");
function guessBase(root, env, counts = () => true) {
  const target = env.GITHUB_BASE_REF && resolveCommit(root, `origin/${env.GITHUB_BASE_REF}`);
  const mergeBase = target ? git(root, ["merge-base", "HEAD", target])?.trim() : void 0;
  const isEdited = /* @__PURE__ */ __name(() => !!git(root, ["diff", "-z", "--name-only", "HEAD", "--"])?.split("\0").some((file) => file && counts(file)), "isEdited");
  return mergeBase ?? (isEdited() ? resolveCommit(root, "HEAD") : resolveCommit(root, "HEAD^"));
}
__name(guessBase, "guessBase");
function diffSince(root, commit) {
  const diff = git(root, ["diff", ...OPTIONS, commit, "--", ":/", ":!*-lock.*", ":!*.lock", ":!*.min.js"]) ?? "";
  return diff.length > MAX_DIFF_LENGTH ? "" : diff;
}
__name(diffSince, "diffSince");
function hunksIn(diff, isAppCode) {
  return parsePatch(diff).flatMap(({ newFileName = "", hunks }) => {
    const file = newFileName.replace(/^b\//, "");
    return (isAppCode(file) ? hunks : []).map(({ lines, newStart }) => {
      const signed = /* @__PURE__ */ __name((sign) => lines.filter((one) => one.startsWith(sign)).map((one) => one.slice(1)), "signed");
      return { file, line: newStart, removed: signed("-"), added: signed("+") };
    });
  });
}
__name(hunksIn, "hunksIn");

export {
  resolveCommit,
  guessBase,
  diffSince,
  hunksIn
};
