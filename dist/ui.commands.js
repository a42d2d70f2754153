import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  __name
} from "./vendor.esbuild.js";

// src/ui/commands.ts
import path from "node:path";
var quote = /* @__PURE__ */ __name((word) => /^[\w./:=@+-]+$/.test(word) ? word : `'${word.replace(new RegExp("\\p{Cc}", "gu"), " ").replaceAll("'", `'\\''`)}'`, "quote");
var asPath = /* @__PURE__ */ __name((file) => quote((/^[-=]/.test(file) ? `./${file}` : file).replaceAll(path.sep, "/")), "asPath");
var applyCommand = /* @__PURE__ */ __name((patches) => `git apply ${patches.map(asPath).join(" ")}`, "applyCommand");
function rerunCommand({ file, line, project, outcome }, directory) {
  const pattern = path.posix.relative(directory, file).replace(/^(\.\.\/)+/, "").replace(/[\\^$*+?()[\]{}|]|^-/g, "\\$&");
  const words = [
    quote(file.endsWith(".feature") ? pattern : `${pattern}:${line}`),
    project && quote(`--project=${project}`),
    outcome === "flaky" ? "--repeat-each=10" : "--headed"
  ];
  return `${directory === "." ? "" : `cd ${asPath(directory)} && `}npx playwright test ${words.filter(Boolean).join(" ")}`;
}
__name(rerunCommand, "rerunCommand");

export {
  applyCommand,
  rerunCommand
};
