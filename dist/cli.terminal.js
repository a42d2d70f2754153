import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  printable
} from "./text.printable.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/cli/terminal.ts
import path from "node:path";
import { styleText } from "node:util";
var EXIT = { ok: 0, findings: 1, couldNotRun: 2 };
var PATCH_STYLES = [
  [/^(\+\+\+|---|@@)/, "dim"],
  [/^\+/, "green"],
  [/^-/, "red"]
];
function paint(style, text, stream = process.stdout) {
  return stream.isTTY && stream.hasColors() ? styleText(style, printable(text)) : printable(text);
}
__name(paint, "paint");
var isJsonPrinted = false;
var hasPrintedJson = /* @__PURE__ */ __name(() => isJsonPrinted, "hasPrintedJson");
function printJson(value) {
  process.stdout.write(`${JSON.stringify(value, null, 2)}
`);
  isJsonPrinted = true;
}
__name(printJson, "printJson");
function printPatch(patch) {
  for (const line of patch.trimEnd().split("\n")) {
    const style = PATCH_STYLES.find(([start]) => start.test(line))?.[1];
    console.log(style ? paint(style, line) : printable(line));
  }
}
__name(printPatch, "printPatch");
function printLines(lines) {
  for (const { tone, text } of lines) console.log(tone === "plain" ? printable(text) : paint(tone, text));
}
__name(printLines, "printLines");
function shownPath(file) {
  const relative = path.relative(".", file);
  return printable(relative.startsWith("..") ? file : relative);
}
__name(shownPath, "shownPath");
function printSummaryPath(runDirectory) {
  console.log(`Report: ${shownPath(path.join(runDirectory, "summary.md"))}`);
}
__name(printSummaryPath, "printSummaryPath");
var terminalProgress = {
  step: /* @__PURE__ */ __name((message) => console.error(paint("cyan", `\u2022 ${message}`, process.stderr)), "step"),
  info: /* @__PURE__ */ __name((message) => console.error(paint("dim", `  ${message}`, process.stderr)), "info"),
  warn: /* @__PURE__ */ __name((message) => console.error(paint("yellow", `! ${message}`, process.stderr)), "warn")
};

export {
  EXIT,
  paint,
  hasPrintedJson,
  printJson,
  printPatch,
  printLines,
  shownPath,
  printSummaryPath,
  terminalProgress
};
