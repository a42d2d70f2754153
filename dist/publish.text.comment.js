import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  code,
  fittedBlocks,
  fittedTable,
  linkTo,
  paragraphs,
  placeLink,
  prose,
  runLink,
  shortSha,
  titleOf
} from "./publish.text.parts.js";
import {
  failedInRun
} from "./publish.outcomes.js";
import {
  LIMITS
} from "./publish.limits.js";
import {
  OUTCOMES,
  mostPressingFirst,
  nextStepOf,
  outcomeOf
} from "./report.outcomes.js";
import {
  groupByChange
} from "./report.value-change.js";
import {
  formatPatch
} from "./text.edits.js";
import {
  codeBlock,
  plural,
  truncate
} from "./text.markdown.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/publish/text/comment.ts
var ROOM = { patch: 2e4, reviews: 16e3, oneDiff: 4e3, values: 6e3, notes: 3e3, margin: 600 };
var MAX_TESTS_PER_ROW = 5;
var MAX_PAGES = 10;
var GROUPS = {
  person: ["needs you", "need you"],
  review: ["has a proposal to review", "have a proposal to review"],
  fixed: ["has a fix", "have a fix"],
  flaky: ["is flaky", "are flaky"]
};
var step = /* @__PURE__ */ __name((outcome, markdown) => `**${OUTCOMES[outcome].label}.** ${markdown}`, "step");
function rowForRepair(test, proposals, delivery) {
  const having = /* @__PURE__ */ __name((status) => proposals.filter((proposal) => proposal.status === status), "having");
  const [refused] = having("refused");
  const [declined] = having("declined");
  if (refused || !proposals.length) {
    return { test, group: "person", next: `**Edit refused.** ${prose(refused?.doubt ?? "The report holds none.")}` };
  }
  if (declined) return { test, group: "person", next: `Its fix was declined in #${declined.pull}.` };
  const ids = having("review").map(({ cause }) => code(cause.id));
  if (ids.length) return { test, group: "review", next: step("review", `Read ${ids.slice(0, 5).join(", ")} below`) };
  const [onBase] = having("on-base");
  const pull = delivery.by === "pull" && (delivery.pull ? `Review #${delivery.pull}` : "Review the heal pull request");
  const steps = [
    having("proven").length > 0 && (pull || "Apply the patch below"),
    onBase && `Also broken on the base branch; #${onBase.pull} fixes it there`
  ];
  return { test, group: "fixed", next: step("healed", steps.filter(Boolean).join(". ")) };
}
__name(rowForRepair, "rowForRepair");
function rowsOf({ report, proposals }, delivery) {
  const byId = new Map(proposals.map((proposal) => [proposal.cause.id, proposal]));
  const rows = (report?.tests ?? []).flatMap((test) => {
    const next = step(outcomeOf(test), prose(nextStepOf(test), 300));
    if (test.outcome === "flaky") return [{ test, group: "flaky", next }];
    if (test.outcome === "app-bug" || test.outcome === "unfixed") return [{ test, group: "person", next }];
    const own = test.causeIds.flatMap((id) => byId.get(id) ?? []);
    return failedInRun(test) ? [rowForRepair(test, own, delivery)] : [];
  });
  const rank = /* @__PURE__ */ __name(({ group }) => Object.keys(GROUPS).indexOf(group), "rank");
  return rows.sort((a, b) => rank(a) - rank(b) || mostPressingFirst(outcomeOf(a.test), outcomeOf(b.test)));
}
__name(rowsOf, "rowsOf");
function pagesLine({ pages }) {
  const links = pages.slice(0, MAX_PAGES).map((url, index) => `[artifact ${index + 1}](${url})`);
  if (!links.length) return "";
  const more = pages.length > MAX_PAGES ? `, and ${pages.length - MAX_PAGES} more` : "";
  const where = pages.length === 1 ? `[the artifact](${pages[0]})` : links.join(", ") + more;
  return `For pictures and all the evidence, open \`report.html\` in ${where}.`;
}
__name(pagesLine, "pagesLine");
function notRunLine({ report }) {
  const count = report?.tests.filter((test) => outcomeOf(test) === "not-run").length;
  return count ? `**${OUTCOMES.incomplete.label}.** ${plural(count, "test")} did not run. ${OUTCOMES["not-run"].nextStep}` : "";
}
__name(notRunLine, "notRunLine");
function headline({ target, report }, rows) {
  const at = shortSha(target.sha);
  if (!rows.some(({ test }) => failedInRun(test))) {
    const what = report?.runError ? "The test run failed" : "Some test results are missing";
    return `**${what} at ${at}.**${runLink(target)}`;
  }
  const counts = Object.entries(GROUPS).flatMap(([name, [one, many]]) => {
    const count = rows.filter(({ group }) => group === name).length;
    return count ? [plural(count, one, many)] : [];
  });
  return `**${plural(rows.length, "test")} failed at ${at}: ${counts.join(", ")}.**${runLink(target)}`;
}
__name(headline, "headline");
function testTable({ target, remarks }, rows, room) {
  const manyProjects = new Set(rows.map(({ test }) => test.project)).size > 1;
  const nameOf = /* @__PURE__ */ __name(({ test }) => linkTo(target, titleOf(test), test.file, test.line) + (manyProjects ? ` (${prose(test.project, 60)})` : ""), "nameOf");
  const cells = groupByChange(rows, ({ test }) => test.change).map((group) => {
    const [{ test, next }] = group;
    const history = Object.hasOwn(remarks, test.id) ? ` *History: ${prose(remarks[test.id].join("; "))}.*` : "";
    const more = group.length - MAX_TESTS_PER_ROW;
    const names = [...group.slice(0, MAX_TESTS_PER_ROW).map(nameOf), ...more > 0 ? [`and ${more} more`] : []];
    return [names.join(", "), prose(test.evidence, test.change ? 700 : void 0) + history, next];
  });
  return fittedTable(["Test", "Evidence", "Next step"], cells, room);
}
__name(testTable, "testTable");
function valueSection(rows) {
  const blocks = groupByChange(rows, ({ test }) => test.change).flatMap(
    ([{ test }]) => test.change?.diff ? paragraphs(prose(titleOf(test), 200), codeBlock(truncate(test.change.diff, 2500), "diff")) : []
  );
  return blocks.length ? paragraphs("### Expected (\u2212) and received (+)", fittedBlocks(blocks, ROOM.values)) : "";
}
__name(valueSection, "valueSection");
var diffOrPointer = /* @__PURE__ */ __name((patch, room, file) => {
  const diff = codeBlock(patch, "diff");
  return diff.length <= room ? diff : `The diff is too long to show here. It is in the report's \`${file}\`.`;
}, "diffOrPointer");
function reviewSection({ target, proposals }) {
  const blocks = proposals.filter(({ status }) => status === "review").map(
    ({ cause, changes, doubt }) => paragraphs(
      `${code(cause.id)} in ${placeLink(target, cause)}: ${cause.kind === "step" ? "**Added step.** " : ""}${prose(cause.reason)} **Not proven:** ${prose(doubt ?? "")}`,
      diffOrPointer(formatPatch(changes), ROOM.oneDiff, "review.patch")
    )
  );
  if (!blocks.length) return "";
  const commands = "With slash commands set up, `/restitch apply <id>` commits one and `/restitch ignore <id>` declines it.";
  return paragraphs(
    "### Proposals to review",
    fittedBlocks(blocks, ROOM.reviews),
    target.pull && !target.fork && commands
  );
}
__name(reviewSection, "reviewSection");
function patchSection({ patch }, delivery) {
  if (delivery.by === "pull" || !patch) return "";
  return paragraphs(
    "### The proven fix",
    `${prose(delivery.reason, 800)} Save the patch and run \`git apply\` on it at the repository root.`,
    diffOrPointer(patch, ROOM.patch, "fix.patch")
  );
}
__name(patchSection, "patchSection");
function greenLine({ target, report }) {
  const flaky = report?.tests.filter(({ outcome }) => outcome === "flaky").length;
  const caveat = target.run?.conclusion === "failure" ? " The run failed elsewhere, or in a job that sent no report." : "";
  return `**The tests passed at ${shortSha(target.sha)}**${flaky ? ` (${flaky} on a retry)` : ""}.${caveat}${runLink(target)}`;
}
__name(greenLine, "greenLine");
function formatComment(summary, delivery) {
  if (summary.green) return greenLine(summary);
  const { report, problems } = summary;
  const rows = rowsOf(summary, delivery);
  const notes = [...problems, ...report?.notes ?? []].map((note) => `> ${prose(note)}`);
  const above = paragraphs(
    headline(summary, rows),
    pagesLine(summary),
    report?.runError?.message && codeBlock(truncate(report.runError.message, 1500))
  );
  const below = paragraphs(
    notRunLine(summary),
    valueSection(rows),
    reviewSection(summary),
    patchSection(summary, delivery),
    fittedBlocks(notes, ROOM.notes)
  );
  const room = LIMITS.bodyLength - above.length - below.length - ROOM.margin;
  return paragraphs(above, testTable(summary, rows, room), below);
}
__name(formatComment, "formatComment");

export {
  formatComment
};
