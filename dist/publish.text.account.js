import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  formatComment
} from "./publish.text.comment.js";
import {
  paragraphs
} from "./publish.text.parts.js";
import {
  codeBlock,
  inlineCode
} from "./text.markdown.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/publish/text/account.ts
function describePlan(planned) {
  if (planned.skipped !== void 0) return `Nothing would be written. ${planned.skipped}`;
  const { healPull, retire, retireMoved, comment, summary, delivery } = planned;
  return paragraphs(
    "This is a dry run: nothing was written.",
    healPull && paragraphs(
      `## Pull request from ${inlineCode(healPull.branch)} into ${inlineCode(healPull.base)}`,
      inlineCode(healPull.title),
      healPull.body,
      codeBlock(summary.patch, "diff")
    ),
    ...[retire, ...retireMoved].map((pull) => pull && `## Close #${pull.number}, which is no longer needed`),
    comment ? `## Comment on #${comment.pull}` : "## Summary, which would not be posted",
    formatComment(summary, delivery)
  );
}
__name(describePlan, "describePlan");
var VERBS = { opened: "Opened", created: "Posted", updated: "Updated", unchanged: "No change to" };
function describeResult({ skipped, healPull, retired, retiredMoved = [], comment }) {
  const lines = [
    skipped && `Nothing was written. ${skipped}`,
    healPull && `${VERBS[healPull.status]} the heal pull request: ${healPull.url}`,
    ...[retired, ...retiredMoved].map((number) => number && `Closed #${number}, which is no longer needed.`),
    comment && `${VERBS[comment.status]} the comment: ${comment.url}`
  ].filter((line) => typeof line === "string");
  return lines.length ? lines : ["Nothing was written."];
}
__name(describeResult, "describeResult");
function planAsJson(planned) {
  if (planned.skipped !== void 0) return planned;
  const { healPull, retire, retireMoved, comment, summary, delivery } = planned;
  return {
    healPull: healPull && { ...healPull, commit: void 0 },
    retire: retire?.number,
    retireMoved: retireMoved.map(({ number }) => number),
    commentOn: comment?.pull,
    text: formatComment(summary, delivery),
    patch: summary.patch
  };
}
__name(planAsJson, "planAsJson");

export {
  describePlan,
  describeResult,
  planAsJson
};
