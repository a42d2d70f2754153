import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  allowModel,
  runAsTest
} from "./action.as-test.js";
import {
  isFeatureAvailable,
  restoreCache,
  saveCache
} from "./vendor.azure.storage-blob.js";
import "./vendor.azure.storage-blob.2.js";
import "./vendor.bottleneck.js";
import "./vendor.azure.storage-common.js";
import "./action.job.js";
import {
  actionProgress,
  orWarn
} from "./action.log.js";
import "./vendor.octokit.plugin-rest-endpoint-methods.js";
import "./publish.artifact-name.js";
import "./publish.limits.js";
import "./vendor.graceful-fs.js";
import "./vendor.util-deprecate.js";
import {
  renderSummary,
  runAcceptance,
  toCommandResult
} from "./vendor.micromark-core-commonmark.js";
import "./report.command-result.js";
import "./steps.ground.doer.js";
import "./steps.grammar.claims.js";
import "./steps.find.tiers.js";
import "./steps.operation.js";
import "./redaction.redact.js";
import "./vendor.p-limit.js";
import "./observed.snapshot.js";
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
  ensureStateDirectory,
  newRunId
} from "./report.run-directory.js";
import "./runtime.write-file.js";
import "./config.bundled-file.js";
import {
  input,
  pathsInput,
  workspace
} from "./vendor.actions.http-client.js";
import "./vendor.undici.js";
import "./runner.arguments.js";
import "./vendor.debug.js";
import "./acceptance.results.js";
import "./report.transcript.js";
import "./text.markdown.js";
import "./config.sections.model.js";
import "./vendor.yaml.js";
import "./vendor.zod.js";
import {
  relativeTo
} from "./workspace.git.js";
import "./runtime.liveness.js";
import {
  digest
} from "./text.digest.js";
import "./config.text-file.js";
import "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// action/steps-cache.ts
async function withCachedSteps(job, cwd, work) {
  const folder = ensureStateDirectory(cwd, "steps");
  if (!isFeatureAvailable()) return work(folder);
  process.chdir(workspace());
  const place = relativeTo(workspace(), folder);
  const prefix = `restitch-steps-1-${digest(`${place}
${job.name}`, 12)}-${job.index}-`;
  await orWarn("No saved steps were restored", () => restoreCache([place], prefix, [prefix]));
  const result = await work(folder);
  await orWarn("The steps were not saved", () => saveCache([place], prefix + newRunId()));
  return result;
}
__name(withCachedSteps, "withCachedSteps");

// action/commands/acceptance.ts
var withoutScreenshots = /* @__PURE__ */ __name((markdown) => markdown.replace(/^!\[Screenshot\]\(.*\)\n+/gm, ""), "withoutScreenshots");
var run = /* @__PURE__ */ __name(() => runAsTest("acceptance", async ({ job, cwd, out }) => {
  const options = {
    cwd,
    out,
    paths: pathsInput("paths", cwd),
    baseUrl: input("base-url"),
    priorities: input("priority")?.split(","),
    areas: input("area")?.split(","),
    noModel: !allowModel(job),
    progress: actionProgress
  };
  const result = await withCachedSteps(job, cwd, (savedSteps) => runAcceptance({ ...options, savedSteps }));
  return { record: toCommandResult(result), summary: withoutScreenshots(renderSummary(result)) };
}), "run");
export {
  run
};
