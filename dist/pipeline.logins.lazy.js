import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  execute
} from "./pipeline.execute.js";
import "./pipeline.store.js";
import {
  createPlan,
  initialSummary,
  loadRepositorySettings,
  loginFileOf,
  profileDirectoryOf,
  singleStagePipeline,
  stateDirectory
} from "./pipeline.project.input.js";
import "./pipeline.records.js";
import "./pipeline.harness.job.js";
import "./pipeline.json.js";
import {
  NAME,
  choose,
  findProject
} from "./pipeline.project.layout.js";
import "./runner.environment.js";
import "./redaction.redact.js";
import "./report.stored.js";
import {
  silentProgress
} from "./runtime.progress.js";
import "./runner.plug-n-play.js";
import "./redaction.secret-names.js";
import {
  createRunDirectory,
  ensureStateDirectory
} from "./report.run-directory.js";
import "./runtime.write-file.js";
import "./pipeline.executor-names.js";
import "./package.js";
import "./config.bundled-file.js";
import "./vendor.zod.js";
import {
  createTempDirectory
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

// src/pipeline/logins.ts
import fs from "node:fs";
var SIGN_IN = "sign-in";
async function planSignIn({ cwd, env, site, stage }, browserProfile) {
  const project = findProject(cwd);
  const byHand = { id: SIGN_IN, executor: "playwright", daily: false, stages: [] };
  const pipeline = stage ? singleStagePipeline(project, SIGN_IN, stage) : byHand;
  ensureStateDirectory(project, "pipeline");
  return createPlan(project, pipeline, { env, site, browserProfile }, await loadRepositorySettings(project));
}
__name(planSignIn, "planSignIn");
async function signIn(plan, options, saveLoginTo) {
  const { stage, url = plan.config.baseUrl, until, progress = silentProgress } = options;
  const visit = stage ? void 0 : { url, until };
  const byHand = until ? `Sign in. The browser closes at ${until}` : "Sign in, then close the tab";
  progress.step(stage ? `Signing in with ${stage}` : byHand);
  const scratch = createTempDirectory();
  try {
    const { id, path: directory } = createRunDirectory(scratch.path);
    const run = { plan, directory, summary: initialSummary(plan, id), context: {} };
    const { summary } = await execute(run, { progress, headed: options.headed ?? !stage, visit, saveLoginTo });
    if (summary.status === "passed") return;
    throw new SetupError("Could not sign in.", {
      reason: summary.failure?.message ?? "",
      remedy: stage ? "Add --headed to watch the stage." : "On a machine with no display, sign in with --stage."
    });
  } finally {
    scratch.remove();
  }
}
__name(signIn, "signIn");
async function saveAuth(options) {
  const plan = await planSignIn(options);
  const file = loginFileOf(plan.project, plan.config);
  const staging = `${file}.new`;
  fs.rmSync(staging, { force: true });
  await signIn({ ...plan, loginFile: void 0, profileDirectory: void 0 }, options, staging);
  if (!fs.existsSync(staging)) {
    throw new SetupError("The login was not saved.", {
      reason: "The browser ended before its cookies could be read.",
      remedy: "Close only the tab, or pass --until with the URL that follows the login."
    });
  }
  fs.renameSync(staging, file);
  return file;
}
__name(saveAuth, "saveAuth");
async function clearAuth(options) {
  const { loginFile } = await planSignIn({ ...options, stage: void 0 });
  if (loginFile) fs.rmSync(loginFile);
  return loginFile !== void 0;
}
__name(clearAuth, "clearAuth");
async function openProfile(name, options) {
  const plan = await planSignIn(options, name);
  await signIn(plan, options);
  return profileDirectoryOf(plan.project, name);
}
__name(openProfile, "openProfile");
function listProfiles(cwd) {
  const project = findProject(cwd);
  const root = stateDirectory(project, "profiles");
  const names = fs.existsSync(root) ? fs.readdirSync(root).filter((name) => NAME.test(name)) : [];
  return new Map(names.sort().map((name) => [name, profileDirectoryOf(project, name)]));
}
__name(listProfiles, "listProfiles");
function removeProfile(cwd, name) {
  const [, directory] = choose("browser profile", name, listProfiles(cwd), "Check the name.");
  fs.rmSync(directory, { recursive: true, maxRetries: 5 });
}
__name(removeProfile, "removeProfile");
export {
  clearAuth,
  listProfiles,
  openProfile,
  removeProfile,
  saveAuth
};
