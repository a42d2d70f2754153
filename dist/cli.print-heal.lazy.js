import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  headline
} from "./ui.headline.js";
import {
  applyCommand
} from "./ui.commands.js";
import {
  OUTCOMES,
  nextStepOf,
  outcomeOf,
  testsToTell,
  titleOf
} from "./report.outcomes.js";
import {
  groupByChange
} from "./report.value-change.js";
import "./runtime.group-by.js";
import {
  paint,
  printPatch,
  shownPath
} from "./cli.terminal.js";
import {
  printable
} from "./text.printable.js";
import {
  oneLine
} from "./text.markdown.js";
import "./vendor.zod.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/cli/print-heal.ts
import path from "node:path";
var MAX_TESTS = 30;
var COLOURS = { good: "green", warn: "yellow", bad: "red", info: "cyan", plain: "dim" };
function printTitled(title, patch) {
  if (!patch) return;
  console.log(`
${paint("bold", title)}`);
  printPatch(patch);
}
__name(printTitled, "printTitled");
function printHeal({ report, directory, patches }, isApplied) {
  const tests = testsToTell(report);
  for (const group of groupByChange(tests.slice(0, MAX_TESTS), ({ change }) => change)) {
    const [test] = group;
    console.log();
    for (const one of group) {
      const title = printable(oneLine(titleOf(one)));
      const { label, tone } = OUTCOMES[outcomeOf(one)];
      console.log(`${paint(COLOURS[tone], label)}  ${title}  ${paint("dim", `${one.file}:${one.line}`)}`);
    }
    console.log(printable(`  ${oneLine(test.evidence)}`));
    if (test.change?.diff) console.log(paint("dim", test.change.diff.replace(/^/gm, "    ")));
    if (test.outcome !== "healed") console.log(paint("dim", `  Next: ${oneLine(nextStepOf(test))}`));
  }
  if (tests.length > MAX_TESTS) console.log(paint("dim", `
and ${tests.length - MAX_TESTS} more`));
  printTitled(isApplied ? "fix.patch (applied)" : "fix.patch", patches.fix);
  printTitled("review.patch (not applied: read it first)", patches.review);
  console.log(`
${paint("bold", headline(report))}`);
  const withoutRecall = report.recall.source === "none" && report.causes.some(({ confidence }) => confidence !== "high");
  for (const note of [report.runError?.message, ...report.notes, withoutRecall && report.recall.detail])
    if (note) console.log(paint("yellow", note));
  console.log(`Report: ${shownPath(path.join(directory, "report.html"))}`);
  if (patches.fix && !isApplied)
    console.log(
      printable(
        `To take the fix, run this at the repository root: ${applyCommand([path.join(directory, "fix.patch")])}`
      )
    );
}
__name(printHeal, "printHeal");
export {
  printHeal
};
