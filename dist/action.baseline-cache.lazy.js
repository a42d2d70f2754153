import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  isFeatureAvailable,
  restoreCache,
  saveCache
} from "./vendor.azure.storage-blob.js";
import "./vendor.azure.storage-common.js";
import {
  actionProgress
} from "./action.log.js";
import {
  ensureStateDirectory,
  listRunDirectories,
  newRunId
} from "./report.run-directory.js";
import "./runtime.write-file.js";
import {
  input,
  workspace
} from "./vendor.actions.http-client.js";
import "./vendor.undici.js";
import "./runner.arguments.js";
import "./vendor.debug.js";
import "./text.markdown.js";
import {
  createTempDirectory,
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

// action/baseline-cache.ts
import fs from "node:fs";
import path from "node:path";
var STAGE = ".restitch/cache";
var MAX_JOBS = 256;
var RECENT_RED_RUNS = 4;
function keyPrefix({ cwd, config }, index) {
  const project = [relativeTo(workspace(), cwd), config && relativeTo(cwd, config), input("baseline-key")];
  return `restitch-baseline-1-${digest(JSON.stringify(project), 12)}-${index}-`;
}
__name(keyPrefix, "keyPrefix");
async function withStage(work) {
  process.chdir(workspace());
  const stage = ensureStateDirectory(workspace(), path.basename(STAGE));
  try {
    return await work(stage);
  } finally {
    fs.rmSync(stage, { recursive: true, force: true });
  }
}
__name(withStage, "withStage");
var restore = /* @__PURE__ */ __name(async (prefix) => await restoreCache([STAGE], prefix, [prefix]) !== void 0, "restore");
async function restoreBaselines(job, project) {
  if (!isFeatureAvailable()) return void 0;
  const { path: directory } = createTempDirectory();
  for (let index = 0; index < MAX_JOBS; index++) {
    const found = await withStage(async (stage) => {
      if (!await restore(keyPrefix(project, index))) return false;
      fs.cpSync(stage, path.join(directory, String(index)), { recursive: true, preserveTimestamps: true });
      return true;
    });
    if (!found && index >= job.index) break;
  }
  return fs.readdirSync(directory).length ? directory : void 0;
}
__name(restoreBaselines, "restoreBaselines");
async function saveBaseline(job, project, directory, { passed }) {
  if (!isFeatureAvailable())
    return actionProgress.warn("This runner has no cache, so the baseline was not saved.");
  await withStage(async (stage) => {
    if (!passed) await restore(keyPrefix(project, job.index));
    for (const run of listRunDirectories(stage).slice(RECENT_RED_RUNS - 1, -1))
      fs.rmSync(run.path, { recursive: true });
    const id = newRunId();
    fs.cpSync(directory, path.join(stage, id), { recursive: true, preserveTimestamps: true });
    const saved = await saveCache([STAGE], keyPrefix(project, job.index) + id) >= 0;
    if (saved) actionProgress.info("Saved the baseline to the cache.");
    else actionProgress.warn("The cache did not take the baseline. The log above says why.");
  });
}
__name(saveBaseline, "saveBaseline");
export {
  restoreBaselines,
  saveBaseline
};
