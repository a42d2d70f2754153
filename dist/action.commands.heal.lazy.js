import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  assertMayRunCode,
  createJobDirectory,
  readJob
} from "./action.job.js";
import {
  actionProgress,
  orWarn,
  writeJobSummary
} from "./action.log.js";
import {
  REPORT_ARTIFACT_PREFIX
} from "./publish.artifact-name.js";
import {
  isHealBranch
} from "./publish.branches.js";
import {
  heal,
  lastRunStatus
} from "./heal.output.page.report-page.js";
import "./heal.progress.js";
import "./ui.headline.js";
import "./ui.before-after.js";
import "./ui.commands.js";
import "./vendor.proper-lockfile.js";
import "./vendor.graceful-fs.js";
import {
  readResults
} from "./results.read.js";
import {
  findResults
} from "./results.blob-report.js";
import "./vendor.zip.js.zip.js.js";
import "./source.call-graph.js";
import "./vendor.hono.2.js";
import "./workspace.redactor.js";
import "./vendor.zip.js.zip.js.2.js";
import "./heal.explain.text-edits.js";
import "./elements.fit.js";
import "./heal.recall.request-shape.js";
import {
  OUTCOMES,
  labelOf,
  nextStepOf
} from "./report.outcomes.js";
import "./report.heal-report.js";
import "./report.value-change.js";
import {
  hasFailures
} from "./results.rules.js";
import {
  HOW_TO_REPORT
} from "./results.json-report.js";
import "./source.call-site.js";
import "./runner.selection.js";
import "./runner.session.js";
import "./runner.environment.js";
import "./source.flow.js";
import "./vendor.postcss-selector-parser.js";
import "./vendor.util-deprecate.js";
import "./workspace.env-files.js";
import "./heal.recall.app-diff.js";
import "./identity.census.js";
import "./results.comparison.js";
import "./results.paths.js";
import "./source.values.js";
import "./vendor.json5.js";
import "./source.tree.js";
import "./source.cache.js";
import "./vendor.babel.traverse.js";
import "./redaction.redact.js";
import "./observed.snapshot.js";
import "./identity.hearing.js";
import "./identity.similarity.js";
import "./runner.origins.js";
import "./report.stored.js";
import "./elements.locators.js";
import "./identity.view.js";
import "./identity.words.js";
import "./runner.plug-n-play.js";
import "./identity.stability.js";
import "./vendor.fastest-levenshtein.js";
import "./redaction.secret-names.js";
import "./runtime.group-by.js";
import "./locator.attributes.js";
import "./locator.chain.js";
import "./vendor.picomatch.js";
import "./locator.methods.js";
import "./report.run-directory.js";
import "./runtime.write-file.js";
import "./text.edits.js";
import "./vendor.diff.js";
import {
  printable
} from "./text.printable.js";
import "./package.js";
import "./config.bundled-file.js";
import {
  badInput,
  error,
  input,
  listInput,
  notice,
  numberInput,
  pathsInput,
  projectInputs,
  secretInput,
  setOutput,
  warning,
  wordsInput
} from "./vendor.actions.http-client.js";
import "./vendor.undici.js";
import {
  argumentsFor,
  argumentsToHeal
} from "./runner.arguments.js";
import {
  interruptible
} from "./runtime.signals.js";
import "./vendor.babel.parser.js";
import "./vendor.debug.js";
import "./report.transcript.js";
import {
  codeBlock,
  oneLine,
  truncate
} from "./text.markdown.js";
import "./config.sections.model.js";
import "./vendor.yaml.js";
import "./vendor.zod.js";
import {
  git,
  isShallow
} from "./workspace.git.js";
import "./runtime.liveness.js";
import "./text.digest.js";
import "./config.text-file.js";
import {
  SetupError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// action/commands/heal.ts
import fs from "node:fs";
import path from "node:path";

// action/annotations.ts
var MAX_PER_LEVEL = 10;
function annotate({ tests, causes }) {
  const left = ["app-bug", "unfixed"].flatMap((outcome) => tests.filter((test) => test.outcome === outcome));
  for (const test of left.slice(0, MAX_PER_LEVEL)) {
    const { file, line } = test.failedAt ?? test;
    const title = `${labelOf(test)}: ${test.titlePath.join(" \u203A ")}`;
    error(truncate(printable(`${test.evidence}
${nextStepOf(test)}`), 2e3), {
      title: truncate(oneLine(printable(title)), 200),
      file,
      startLine: line
    });
  }
  const levels = [
    { confidence: "low", title: OUTCOMES.review.label, show: warning },
    { confidence: "high", title: OUTCOMES.healed.label, show: notice }
  ];
  for (const { confidence, title, show: show2 } of levels) {
    for (const cause of causes.filter((each) => each.confidence === confidence).slice(0, MAX_PER_LEVEL)) {
      const message = `Was: ${cause.was}
Now: ${cause.now}
${cause.reason}`;
      show2(truncate(printable(message), 2e3), { title, file: cause.file, startLine: cause.line });
    }
  }
}
__name(annotate, "annotate");

// action/replay-base.ts
var commitOf = /* @__PURE__ */ __name((cwd, name) => git(cwd, ["rev-parse", "--verify", "--quiet", `${name}^{commit}`])?.trim(), "commitOf");
function commitBeforeChange({ event }, cwd) {
  const before = /[^0]/.test(event.before ?? "") ? event.before : void 0;
  return event.pull_request?.base?.sha ?? event.merge_group?.base_sha ?? before ?? /^parent (\w+)/m.exec(git(cwd, ["cat-file", "commit", "HEAD"]) ?? "")?.[1];
}
__name(commitBeforeChange, "commitBeforeChange");
function findBase(job, cwd) {
  const asked = input("replay-base") ?? "false";
  if (/^false$/i.test(asked)) return void 0;
  if (/^[-+]|:/.test(asked)) throw badInput("replay-base", "It must be true, false, a commit or a branch.");
  const name = /^true$/i.test(asked) ? commitBeforeChange(job, cwd) : asked;
  if (!name) return void 0;
  const present = commitOf(cwd, name) ?? commitOf(cwd, `origin/${name}`);
  if (present) return present;
  const depth = isShallow(cwd) ? ["--depth=1"] : [];
  if (git(cwd, ["fetch", "--no-tags", ...depth, "origin", name], { GIT_TERMINAL_PROMPT: "0" }) !== void 0) {
    return commitOf(cwd, "FETCH_HEAD");
  }
  actionProgress.warn(
    `Cannot fetch ${name} for replay-base. Check the name, or give actions/checkout "fetch-depth: 0".`
  );
  return void 0;
}
__name(findBase, "findBase");

// action/commands/heal.ts
function resultsOfThisJob(cwd) {
  const given = pathsInput("results", cwd);
  const results = given.length ? given : findResults(cwd);
  if (results.length) return { results };
  const status = lastRunStatus(cwd);
  if (status === "passed") return void 0;
  if (status === "failed") {
    actionProgress.warn(`Found no Playwright report, so the tests that failed run once more. ${HOW_TO_REPORT}`);
    return { lastFailed: true };
  }
  if (input("job-status") === "failure" && argumentsFor("selection", wordsInput("args")).length) {
    actionProgress.warn(`Found no Playwright report, so the tests that "args" chooses run again. ${HOW_TO_REPORT}`);
    return {};
  }
  throw new SetupError("Found no Playwright report.", {
    reason: `There is no report and no .last-run.json under ${cwd}, so the tests may not have run.`,
    remedy: 'If they did, check "working-directory", or name their JSON, blob or HTML report in "results".'
  });
}
__name(resultsOfThisJob, "resultsOfThisJob");
async function findTestRun(job, cwd) {
  const { repository, runId, runAttempt, name, headSha } = job;
  const ci = runId && headSha ? { repository, runId, runAttempt, job: name, headSha } : void 0;
  const id = numberInput("run-id");
  if (id === void 0) {
    const here = resultsOfThisJob(cwd);
    return here && { ...here, ci };
  }
  const { run: run2, results } = await (await import("./action.failed-run.lazy.js")).fetchFailedRun(job, id, cwd);
  return { results, ci: { repository, runId: id, runAttempt: run2.run_attempt, job: name, headSha: run2.head_sha } };
}
__name(findTestRun, "findTestRun");
async function findRecall(job, project) {
  const { restoreBaselines } = await import("./action.baseline-cache.lazy.js");
  return {
    baseline: await orWarn("No baseline was restored", () => restoreBaselines(job, project)),
    base: findBase(job, project.cwd)
  };
}
__name(findRecall, "findRecall");
function withoutFileLinks(markdown, { repository, runId }) {
  const artifacts = `${process.env.GITHUB_SERVER_URL}/${repository}/actions/runs/${runId}#artifacts`;
  return markdown.replace(/^\[([\w ]+)\]\(([\w./-]+)\)$/gm, `$1 is \`$2\` in [the artifact](${artifacts}).`);
}
__name(withoutFileLinks, "withoutFileLinks");
function show({ report, directory, patches }, job) {
  const fits = writeJobSummary(withoutFileLinks(fs.readFileSync(path.join(directory, "summary.md"), "utf8"), job));
  if (!fits && patches.fix) writeJobSummary(`## fix.patch

${codeBlock(patches.fix, "diff")}`);
  annotate(report);
  setOutput("healed", report.tests.filter(({ outcome }) => outcome === "healed").length);
  setOutput("report", path.join(directory, "report.json"));
  setOutput("patch", path.join(directory, "fix.patch"));
}
__name(show, "show");
async function run() {
  setOutput("healed", 0);
  const job = readJob();
  assertMayRunCode(job);
  if (!job.fork && isHealBranch(job.branch)) {
    return actionProgress.step("This is a heal branch, and Restitch does not heal its own work.");
  }
  const key = secretInput("anthropic-api-key", "ANTHROPIC_API_KEY");
  const project = projectInputs();
  const tested = await findTestRun(job, project.cwd);
  if (!tested) return actionProgress.step("The tests passed, and left no report to upload.");
  const { results } = tested;
  const isGreen = results !== void 0 && !hasFailures(await readResults(results));
  const options = {
    ...project,
    ...isGreen ? {} : await findRecall(job, project),
    ...tested,
    files: listInput("paths"),
    grep: input("grep"),
    project: listInput("project"),
    args: argumentsToHeal(wordsInput("args")),
    out: createJobDirectory(),
    model: key !== void 0 && !job.fork,
    env: { ...process.env, ANTHROPIC_API_KEY: key },
    progress: actionProgress
  };
  await interruptible(async (signal) => {
    const result = await heal({ ...options, signal });
    const { report, directory } = result;
    show(result, job);
    const { uploadDirectory } = await import("./action.upload.lazy.js");
    setOutput("artifact", await uploadDirectory(job, REPORT_ARTIFACT_PREFIX, directory, report.shard?.current));
  });
}
__name(run, "run");
export {
  run
};
