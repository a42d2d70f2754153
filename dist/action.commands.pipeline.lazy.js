import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  runAsTest
} from "./action.as-test.js";
import "./vendor.azure.storage-blob.2.js";
import "./vendor.bottleneck.js";
import "./vendor.azure.storage-common.js";
import "./action.job.js";
import {
  actionProgress
} from "./action.log.js";
import {
  headlineOf,
  outcomeOf,
  renderOutcomes,
  runDaily
} from "./pipeline.daily.js";
import {
  runPipeline
} from "./pipeline.run.js";
import "./vendor.octokit.plugin-rest-endpoint-methods.js";
import "./publish.artifact-name.js";
import "./publish.limits.js";
import "./pipeline.execute.js";
import "./pipeline.store.js";
import "./pipeline.project.input.js";
import "./pipeline.records.js";
import "./pipeline.harness.job.js";
import "./pipeline.json.js";
import "./pipeline.project.layout.js";
import "./vendor.graceful-fs.js";
import "./runner.environment.js";
import "./vendor.util-deprecate.js";
import {
  buildCommandResult
} from "./report.command-result.js";
import "./redaction.redact.js";
import "./report.stored.js";
import "./runtime.progress.js";
import "./runner.plug-n-play.js";
import "./redaction.secret-names.js";
import "./vendor.picomatch.js";
import "./report.run-directory.js";
import "./runtime.write-file.js";
import "./pipeline.executor-names.js";
import "./package.js";
import "./config.bundled-file.js";
import {
  badInput,
  flagInput,
  input
} from "./vendor.actions.http-client.js";
import "./vendor.undici.js";
import "./runner.arguments.js";
import "./vendor.debug.js";
import "./text.markdown.js";
import "./vendor.zod.js";
import "./workspace.git.js";
import "./runtime.liveness.js";
import "./text.digest.js";
import "./config.text-file.js";
import "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// action/commands/pipeline.ts
import fs from "node:fs";
import path from "node:path";
async function runChosen(cwd) {
  const pipeline = input("pipeline");
  const options = { cwd, env: input("env"), site: input("site"), progress: actionProgress };
  if (!flagInput("daily")) return [outcomeOf(await runPipeline({ ...options, pipeline }))];
  if (pipeline) throw badInput("pipeline", 'With "daily", the pipelines that are marked for it are run.');
  return (await runDaily(options)).pipelines;
}
__name(runChosen, "runChosen");
function keepEvidence(outcome, cwd, out) {
  if (!outcome.directory) return outcome;
  fs.cpSync(path.resolve(cwd, outcome.directory), path.join(out, outcome.pipeline), { recursive: true });
  return { ...outcome, directory: `${outcome.pipeline}/` };
}
__name(keepEvidence, "keepEvidence");
var run = /* @__PURE__ */ __name(() => runAsTest("pipeline", async ({ cwd, out }) => {
  const outcomes = (await runChosen(cwd)).map((outcome) => keepEvidence(outcome, cwd, out));
  const rows = outcomes.filter(({ status }) => status !== "passed").map(({ pipeline, status, stage = "", category = "", message = "" }) => [
    pipeline,
    status,
    stage,
    category,
    message
  ]);
  const columns = ["Pipeline", "Result", "Stage", "Category", "Why"];
  const headline = headlineOf(outcomes);
  return {
    record: buildCommandResult({ command: "pipeline", passed: !rows.length, headline, columns, rows }),
    summary: `# Pipelines

${renderOutcomes(outcomes)}`
  };
}), "run");
export {
  run
};
