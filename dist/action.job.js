import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  numberInput
} from "./vendor.actions.http-client.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  SetupError,
  describeIssues
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// action/job.ts
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
var repositorySchema = external_exports.object({ full_name: external_exports.string().optional() }).nullish();
var pullEndSchema = external_exports.object({ sha: external_exports.string().optional(), repo: repositorySchema }).nullish();
var fieldsSchema = external_exports.object({
  before: external_exports.string().nullish(),
  repository: external_exports.object({ default_branch: external_exports.string().optional() }).nullish(),
  pull_request: external_exports.object({ head: pullEndSchema, base: pullEndSchema }).nullish(),
  merge_group: external_exports.object({ base_sha: external_exports.string() }).nullish(),
  deployment: external_exports.object({ ref: external_exports.string() }).nullish(),
  workflow_run: external_exports.object({ id: external_exports.number(), head_repository: repositorySchema }).nullish()
});
var eventSchema = fieldsSchema.loose();
function readEvent(file, name) {
  const event = eventSchema.safeParse(file && fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")) : {});
  if (event.success) return event.data;
  throw new SetupError(`Cannot understand the ${name} event that started this workflow.`, {
    reason: describeIssues(event.error),
    remedy: "Upgrade Restitch, or run this step on push or pull_request."
  });
}
__name(readEvent, "readEvent");
function readJob() {
  const { env } = process;
  const eventName = env.GITHUB_EVENT_NAME ?? "";
  const event = readEvent(env.GITHUB_EVENT_PATH, eventName);
  const repository = env.GITHUB_REPOSITORY ?? "";
  const source = event.pull_request ? event.pull_request.head?.repo : event.workflow_run?.head_repository;
  return {
    repository,
    runId: Number(env.GITHUB_RUN_ID ?? 0),
    runAttempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
    name: env.GITHUB_JOB ?? "job",
    index: numberInput("job-index") ?? 0,
    eventName,
    event,
    headSha: event.pull_request?.head?.sha ?? env.GITHUB_SHA ?? "",
    // A deployment of a commit has no ref in the environment.
    branch: env.GITHUB_HEAD_REF || (env.GITHUB_REF || event.deployment?.ref || "").replace(/^refs\/heads\//, ""),
    fork: source !== void 0 && source?.full_name !== repository
  };
}
__name(readJob, "readJob");
var forkRefusal = /* @__PURE__ */ __name((eventName) => new SetupError("Restitch will not run a fork's tests here.", {
  reason: `A ${eventName} workflow has this repository's secrets and cache, and the fork's code could take them.`,
  remedy: "Run the tests and the heal step on pull_request, and only publish from workflow_run."
}), "forkRefusal");
function assertMayRunCode({ fork, eventName }) {
  if (fork && eventName !== "pull_request") throw forkRefusal(eventName);
}
__name(assertMayRunCode, "assertMayRunCode");
var createJobDirectory = /* @__PURE__ */ __name(() => fs.mkdtempSync(path.join(process.env.RUNNER_TEMP || os.tmpdir(), "restitch-")), "createJobDirectory");

export {
  readJob,
  forkRefusal,
  assertMayRunCode,
  createJobDirectory
};
