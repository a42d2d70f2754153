import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  __name
} from "./vendor.esbuild.js";

// src/text/markdown.ts
var WORD_JOINER = "\u2060";
function truncate(text, maxLength) {
  return text.length <= maxLength ? text : `${text.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
__name(truncate, "truncate");
function truncateAtSpace(text, maxLength) {
  const cut = truncate(text, maxLength);
  return cut === text ? text : `${cut.slice(0, Math.max(cut.lastIndexOf(" "), cut.lastIndexOf("\n")) + 1)}\u2026`;
}
__name(truncateAtSpace, "truncateAtSpace");
var oneLine = /* @__PURE__ */ __name((text) => text.replace(/[\s\p{Cc}]+/gu, " ").trim(), "oneLine");
var plural = /* @__PURE__ */ __name((count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`, "plural");
function escapeText(text) {
  return oneLine(text).replace(/[\\`*_[\]|~$]|^[#+=-]|[.)](?<=^\d+.)/g, "\\$&").replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;").replace(/@|#(?=\d)|:(?=\/\/)|www(?=\.)|\bGH-(?=\d)/gi, `$&${WORD_JOINER}`);
}
__name(escapeText, "escapeText");
function fenceFor(text, shortest) {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  return "`".repeat(Math.max(shortest, longestRun + 1));
}
__name(fenceFor, "fenceFor");
function inlineCode(text) {
  const content = oneLine(text) || " ";
  const fence = fenceFor(content, 1);
  const padding = content.includes("`") ? " " : "";
  return `${fence}${padding}${content}${padding}${fence}`;
}
__name(inlineCode, "inlineCode");
function codeBlock(text, language = "") {
  const fence = fenceFor(text, 3);
  return `${fence}${language}
${text.replace(/\n$/, "")}
${fence}`;
}
__name(codeBlock, "codeBlock");
function table(header, rows) {
  const cell = /* @__PURE__ */ __name((markdown) => markdown.replace(/\\[\\|]|\|/g, (found) => found === "|" ? "\\|" : found), "cell");
  const line = /* @__PURE__ */ __name((cells) => `| ${cells.map(cell).join(" | ")} |`, "line");
  return [line(header), line(header.map(() => "---")), ...rows.map(line)].join("\n");
}
__name(table, "table");

export {
  truncate,
  truncateAtSpace,
  oneLine,
  plural,
  escapeText,
  inlineCode,
  codeBlock,
  table
};
