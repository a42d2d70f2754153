import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  connectJob
} from "./action.github.js";
import {
  forkRefusal
} from "./action.job.js";
import {
  actionProgress,
  orWarn
} from "./action.log.js";
import "./github.client.js";
import "./vendor.octokit.plugin-rest-endpoint-methods.js";
import {
  downloadArtifact,
  newestArtifacts,
  readArtifact
} from "./publish.run-reports.js";
import "./publish.outcomes.js";
import "./publish.artifact-name.js";
import "./github.errors.js";
import "./publish.limits.js";
import {
  EVENTS_FILE,
  reportsIn
} from "./results.blob-report.js";
import "./vendor.zip.js.zip.js.js";
import "./vendor.zip.js.zip.js.2.js";
import "./report.outcomes.js";
import "./report.heal-report.js";
import "./report.value-change.js";
import "./results.json-report.js";
import "./report.stored.js";
import "./runtime.progress.js";
import "./runtime.group-by.js";
import {
  require_picomatch
} from "./vendor.picomatch.js";
import {
  writeFileAtomically
} from "./runtime.write-file.js";
import {
  input
} from "./vendor.actions.http-client.js";
import "./vendor.undici.js";
import "./runner.arguments.js";
import "./report.transcript.js";
import "./text.markdown.js";
import "./vendor.zod.js";
import {
  createTempDirectory,
  git
} from "./workspace.git.js";
import "./runtime.liveness.js";
import "./text.digest.js";
import {
  MEGABYTE
} from "./config.text-file.js";
import {
  SetupError
} from "./config.errors.js";
import {
  __name,
  __toESM
} from "./vendor.esbuild.js";

// action/failed-run.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import path from "node:path";
var MAX_BYTES = 1024 * MEGABYTE;
function assertCheckedOut({ id, head_sha }, cwd) {
  const head = git(cwd, ["rev-parse", "HEAD"])?.trim();
  const parents = git(cwd, ["cat-file", "commit", "HEAD"])?.match(/(?<=^parent )\w+/gm) ?? [];
  if (head === head_sha || parents[1] === head_sha) return;
  throw new SetupError(`The checkout is not the commit that run ${id} tested.`, {
    reason: `The run tested ${head_sha}, and ${head ?? "nothing"} is checked out.`,
    remedy: `Give actions/checkout that commit as "ref".`
  });
}
__name(assertCheckedOut, "assertCheckedOut");
var mayBeReport = /* @__PURE__ */ __name((file) => /\.(json|zip)$|(^|\/)index\.html$/i.test(file), "mayBeReport");
async function reportFilesOf(github, artifact) {
  const unpack = /* @__PURE__ */ __name((wanted) => readArtifact(github, artifact, { wanted, maxBytes: MAX_BYTES, maxUnpackedBytes: MAX_BYTES }), "unpack");
  if (!mayBeReport(artifact.name)) return unpack(mayBeReport);
  const inside = await unpack((file) => file === EVENTS_FILE || mayBeReport(file)).catch(() => void 0);
  if (inside?.size && !inside.has(EVENTS_FILE)) return inside;
  return /* @__PURE__ */ new Map([[path.basename(artifact.name), await downloadArtifact(github, artifact, MAX_BYTES)]]);
}
__name(reportFilesOf, "reportFilesOf");
async function fetchFailedRun(job, id, cwd) {
  const github = connectJob(job);
  const run = await github.getRun(id);
  if (run.head_repository?.id !== run.repository.id && !job.fork) throw forkRefusal(job.eventName);
  if (id !== job.runId) assertCheckedOut(run, cwd);
  const pattern = input("results-artifact") ?? "*";
  const isWanted = (0, import_picomatch.default)(pattern, { dot: true });
  const artifacts = (await github.listArtifacts(id)).filter(
    ({ name }) => isWanted(name) && !name.startsWith("restitch-")
  );
  const { path: directory } = createTempDirectory();
  for (const artifact of newestArtifacts(artifacts, run.run_attempt)) {
    actionProgress.step(`Downloading ${artifact.name}`);
    const files = await orWarn("An artifact was left out", () => reportFilesOf(github, artifact));
    for (const [file, bytes] of files ?? [])
      writeFileAtomically(path.join(directory, String(artifact.id), file), bytes);
  }
  const results = reportsIn(directory);
  if (results.length) return { run, results };
  throw new SetupError(`Run ${id} left no Playwright report.`, {
    reason: `No artifact that matches "${pattern}" holds a JSON or blob report.`,
    remedy: "Upload the report with actions/upload-artifact, also when the tests fail."
  });
}
__name(fetchFailedRun, "fetchFailedRun");
export {
  fetchFailedRun
};
