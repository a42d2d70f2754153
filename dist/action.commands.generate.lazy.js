import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  allowModel,
  runAsTest
} from "./action.as-test.js";
import "./vendor.azure.storage-blob.2.js";
import "./vendor.bottleneck.js";
import "./vendor.azure.storage-common.js";
import "./action.job.js";
import {
  actionProgress
} from "./action.log.js";
import "./vendor.octokit.plugin-rest-endpoint-methods.js";
import "./publish.artifact-name.js";
import "./publish.limits.js";
import "./vendor.graceful-fs.js";
import {
  runGenerate
} from "./generate.walk.js";
import "./vendor.cucumber.gherkin.js";
import "./generate.profile.js";
import "./generate.plan.front-matter.js";
import "./generate.templates.page-object.js";
import "./generate.plan.variables.js";
import "./generate.gates.static.js";
import {
  STATE_FILE,
  describeCost,
  describeProblem,
  headlineOf,
  summaryMarkdown
} from "./generate.run-record.js";
import "./results.read.js";
import "./results.blob-report.js";
import "./vendor.zip.js.zip.js.js";
import "./vendor.zip.js.zip.js.2.js";
import "./report.heal-report.js";
import "./report.value-change.js";
import "./results.rules.js";
import "./results.json-report.js";
import "./workspace.copy.js";
import "./proof.can-fail.js";
import "./runner.selection.js";
import "./runner.session.js";
import "./runner.environment.js";
import "./vendor.util-deprecate.js";
import "./results.comparison.js";
import "./results.paths.js";
import "./source.tree.js";
import "./vendor.babel.traverse.js";
import {
  buildCommandResult
} from "./report.command-result.js";
import "./steps.ground.doer.js";
import "./steps.grammar.claims.js";
import "./steps.find.tiers.js";
import "./steps.operation.js";
import "./redaction.redact.js";
import "./model.job.js";
import "./identity.hearing.js";
import "./identity.similarity.js";
import "./runner.origins.js";
import "./report.stored.js";
import "./runtime.progress.js";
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
import {
  ensureStateDirectory
} from "./report.run-directory.js";
import "./runtime.write-file.js";
import "./package.js";
import "./config.bundled-file.js";
import {
  badInput,
  input
} from "./vendor.actions.http-client.js";
import "./vendor.undici.js";
import "./runner.arguments.js";
import "./vendor.babel.parser.js";
import "./vendor.debug.js";
import "./report.transcript.js";
import "./text.markdown.js";
import "./config.sections.model.js";
import "./vendor.yaml.js";
import "./vendor.zod.js";
import "./workspace.git.js";
import "./runtime.liveness.js";
import "./text.digest.js";
import "./config.text-file.js";
import "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// action/commands/generate.ts
import fs from "node:fs";
import path from "node:path";
function planFile(cwd) {
  const plan = input("plan");
  if (!plan) throw badInput("plan", "It is empty. Give the path of a plan, or its text.");
  if (!plan.includes("\n")) return path.resolve(cwd, plan);
  const file = path.join(ensureStateDirectory(cwd), "plan.md");
  fs.writeFileSync(file, plan);
  return file;
}
__name(planFile, "planFile");
function recordOf(report) {
  const passed = report.status === "done";
  const rows = passed ? report.gates.map(({ name, status, detail }) => [name, status.replace("-", " "), detail.split("\n")[0] ?? ""]) : report.problems.map((problem) => [describeProblem(problem, "plan"), problem.message]);
  const columns = passed ? ["Gate", "Result", "Detail"] : ["Problem", "Detail"];
  const headline = `${headlineOf(report)} ${describeCost(report)}.`;
  return buildCommandResult({ command: "generate", passed, headline, columns, rows });
}
__name(recordOf, "recordOf");
var run = /* @__PURE__ */ __name(() => runAsTest("generate", async ({ job, cwd, config, out }) => {
  const { report, directory } = await runGenerate({
    cwd,
    config,
    plan: planFile(cwd),
    profile: input("profile"),
    baseUrl: input("base-url"),
    model: allowModel(job),
    progress: actionProgress
  });
  fs.cpSync(directory, out, { recursive: true, filter: /* @__PURE__ */ __name((file) => file !== path.join(directory, STATE_FILE), "filter") });
  return { record: recordOf(report), summary: summaryMarkdown(report) };
}), "run");
export {
  run
};
