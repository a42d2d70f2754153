import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  describePlan,
  describeResult
} from "./publish.text.account.js";
import {
  connectJob
} from "./action.github.js";
import {
  readJob
} from "./action.job.js";
import {
  actionProgress,
  writeJobSummary
} from "./action.log.js";
import "./github.client.js";
import "./vendor.octokit.plugin-rest-endpoint-methods.js";
import {
  execute
} from "./publish.execute.js";
import "./publish.text.comment.js";
import {
  plan
} from "./vendor.tar.js";
import {
  paragraphs
} from "./publish.text.parts.js";
import {
  readRunReports
} from "./publish.run-reports.js";
import "./publish.outcomes.js";
import "./publish.artifact-name.js";
import "./github.errors.js";
import {
  targetOfRun
} from "./publish.target.js";
import "./publish.branches.js";
import "./publish.limits.js";
import "./report.merge.js";
import "./vendor.zip.js.zip.js.js";
import "./vendor.zip.js.zip.js.2.js";
import "./report.outcomes.js";
import "./report.heal-report.js";
import "./report.value-change.js";
import "./source.flow.js";
import "./vendor.postcss-selector-parser.js";
import "./vendor.util-deprecate.js";
import "./source.values.js";
import "./vendor.json5.js";
import "./source.tree.js";
import "./source.cache.js";
import "./vendor.babel.traverse.js";
import "./report.stored.js";
import "./runtime.progress.js";
import "./vendor.fastest-levenshtein.js";
import "./runtime.group-by.js";
import "./locator.attributes.js";
import "./locator.chain.js";
import "./vendor.picomatch.js";
import "./locator.methods.js";
import "./text.edits.js";
import "./vendor.diff.js";
import {
  flagInput,
  numberInput,
  setOutput,
  warning
} from "./vendor.actions.http-client.js";
import "./vendor.undici.js";
import "./runner.arguments.js";
import "./vendor.babel.parser.js";
import "./vendor.debug.js";
import "./report.transcript.js";
import {
  codeBlock,
  escapeText
} from "./text.markdown.js";
import "./config.sections.model.js";
import "./vendor.yaml.js";
import "./vendor.zod.js";
import "./text.digest.js";
import "./config.text-file.js";
import {
  describeError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// action/commands/publish.ts
async function findReports(github, job, tested) {
  const own = await readRunReports(github, tested);
  if (own.reports.length || numberInput("run-id") === void 0 || tested.id === job.runId) return own;
  const ours = await readRunReports(github, tested, { holder: await github.getRun(job.runId) });
  return { ...ours, problems: [...own.problems, ...ours.problems] };
}
__name(findReports, "findReports");
function showTrouble(error, reports, planned) {
  const patches = planned && planned.skipped === void 0 ? [{ title: "The proven fix", patch: planned.summary.patch }] : reports.map(({ name, files }) => ({
    title: `The patch in ${name}, which could not be checked again`,
    patch: files.get("fix.patch")?.toString()
  }));
  writeJobSummary(`**Restitch could not publish.** ${escapeText(describeError(error))}`);
  for (const { title, patch } of patches) {
    if (patch) writeJobSummary(`### ${escapeText(title)}

${codeBlock(patch, "diff")}`);
  }
}
__name(showTrouble, "showTrouble");
function showResult(result) {
  const account = describeResult(result);
  for (const line of account) actionProgress.step(line);
  if (result.healPull) setOutput("pull-request", result.healPull.number);
  writeJobSummary(paragraphs(result.text, ...account));
  for (const refusal of result.refusals) warning(describeError(refusal));
  if (result.refusals.length && flagInput("fail-on-error")) process.exitCode = 1;
}
__name(showResult, "showResult");
async function run() {
  const job = readJob();
  const dryRun = flagInput("dry-run");
  const github = connectJob(job);
  const tested = await github.getRun(numberInput("run-id") ?? job.event.workflow_run?.id ?? job.runId);
  const { reports, problems, pages } = await findReports(github, job, tested);
  for (const problem of problems) actionProgress.warn(problem);
  let planned;
  try {
    const target = await targetOfRun(github, tested);
    planned = await plan(github, {
      target,
      reports: reports.map(({ report }) => report),
      problems,
      pages,
      progress: actionProgress
    });
    if (dryRun) writeJobSummary(describePlan(planned));
    else showResult(await execute(github, planned));
  } catch (error) {
    showTrouble(error, reports, planned);
    throw error;
  }
}
__name(run, "run");
export {
  run
};
