import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  createRedactor,
  jsonObjectSchema,
  placeholderNames,
  readJsonFile,
  withPlaceholders
} from "./pipeline.records.js";
import {
  JOB_FORMAT,
  JOB_VARIABLE,
  REFUSAL_FILE,
  REPORTS_FOLDER,
  toSetupError
} from "./pipeline.harness.job.js";
import {
  isObject,
  mapStrings,
  merge
} from "./pipeline.json.js";
import {
  NAME,
  NAME_RULE,
  WEB_SPEC,
  assertName,
  choose,
  dataFiles,
  environmentFiles,
  listed,
  pipelineFiles,
  stageFiles
} from "./pipeline.project.layout.js";
import {
  projectEnvironment
} from "./runner.environment.js";
import {
  findPlaywright
} from "./runner.plug-n-play.js";
import {
  writeJson
} from "./runtime.write-file.js";
import {
  EXECUTORS
} from "./pipeline.executor-names.js";
import {
  bundledFile
} from "./config.bundled-file.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  findRepository,
  nodeCommand,
  runProcess
} from "./workspace.git.js";
import {
  SetupError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/pipeline/launch.ts
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
function findLoader(project) {
  try {
    return createRequire(path.join(project, "package.json")).resolve("tsx");
  } catch (cause) {
    throw new SetupError(`tsx is not installed in ${project}.`, {
      reason: "Restitch loads TypeScript stages with the project's own tsx.",
      remedy: "Run `npm install` there. If package.json does not list it, run `npm install --save-dev tsx`.",
      cause
    });
  }
}
__name(findLoader, "findLoader");
function standaloneArguments(project) {
  const loader = pathToFileURL(findLoader(project)).href;
  const entry = JSON.stringify(pathToFileURL(bundledFile("pipeline.js")).href);
  return ["--import", loader, "--input-type=module", "--eval", `await (await import(${entry}))._serveJob();`];
}
__name(standaloneArguments, "standaloneArguments");
function playwrightArguments(project, name, { scratch, headed }) {
  const { cli } = findPlaywright(project);
  const output = path.join(scratch, REPORTS_FOLDER, "output");
  const flags = [`--output=${output}`, "--workers=1", "--retries=0", "--repeat-each=1"];
  const choices = [...name ? [`--project=${name}`] : [], ...headed ? ["--headed"] : []];
  return ["--require", bundledFile("pipeline-preload.cjs"), cli, "test", WEB_SPEC, ...flags, ...choices];
}
__name(playwrightArguments, "playwrightArguments");
var WITHOUT_REPORT_OVERRIDES = {
  PLAYWRIGHT_JSON_OUTPUT_FILE: void 0,
  PLAYWRIGHT_HTML_OUTPUT_DIR: void 0,
  PLAYWRIGHT_HTML_REPORT: void 0,
  PLAYWRIGHT_HTML_OPEN: "never"
};
function launch(task, options) {
  const { scratch, signal } = options;
  const project = task.kind === "run" ? task.plan.project : task.project;
  const args = task.kind === "run" && task.plan.pipeline.executor === "playwright" ? playwrightArguments(project, task.plan.config.playwrightProject, options) : standaloneArguments(project);
  const file = path.join(scratch, "job.json");
  writeJson(file, { format: JOB_FORMAT, ownerPid: process.pid, scratch, task });
  const env = projectEnvironment({ directory: project }, { ...WITHOUT_REPORT_OVERRIDES, [JOB_VARIABLE]: file });
  return runProcess(nodeCommand(), args, { cwd: project, env, signal });
}
__name(launch, "launch");
function readRefusal(scratch, redact) {
  const file = path.join(scratch, REFUSAL_FILE);
  return fs.existsSync(file) ? toSetupError(redact(JSON.parse(fs.readFileSync(file, "utf8")))) : void 0;
}
__name(readRefusal, "readRefusal");

// src/pipeline/project/environment.ts
var DEFAULT_ENVIRONMENT = "dev";
var nameSchema = external_exports.string().regex(NAME, NAME_RULE);
var httpUrl = external_exports.url({ protocol: /^https?$/, error: "write a full URL, such as https://staging.example.com" });
var siteSchema = external_exports.strictObject({
  baseUrl: httpUrl,
  dataProfile: external_exports.string(),
  browserProfile: nameSchema,
  playwrightProject: external_exports.string(),
  screenshots: external_exports.enum(["last", "every-stage"]),
  appium: external_exports.strictObject({ serverUrl: httpUrl, capabilities: jsonObjectSchema }).partial(),
  miniprogram: external_exports.strictObject({ projectPath: external_exports.string(), wsEndpoint: external_exports.url({ protocol: /^wss?$/ }) }).partial(),
  settings: jsonObjectSchema
}).partial();
var configSchema = siteSchema.extend({
  version: external_exports.literal(1).optional(),
  defaultSite: external_exports.string().optional(),
  sites: external_exports.record(nameSchema, siteSchema).default({})
}).refine(({ defaultSite, sites }) => defaultSite === void 0 || Object.hasOwn(sites, defaultSite), {
  path: ["defaultSite"],
  error: 'name one of "sites"'
});
var readConfig = /* @__PURE__ */ __name((file) => readJsonFile(file, configSchema, "the config"), "readConfig");
var sitesOf = /* @__PURE__ */ __name((file) => Object.keys(readConfig(file).sites), "sitesOf");
function loadEnvironment(project, env, siteName) {
  const files = environmentFiles(project);
  const wanted = env ?? (files.has(DEFAULT_ENVIRONMENT) ? DEFAULT_ENVIRONMENT : void 0);
  const [name, file] = choose("environment", wanted, files, "Pass --env with the name of a file in config/.");
  const { sites, defaultSite, version: _, ...shared } = readConfig(file);
  if ((siteName ?? defaultSite) === void 0) return { ...shared, name };
  const remedy = `Pass --site with a key of "sites" in config/${name}.json.`;
  const [site, own] = choose("site", siteName ?? defaultSite, new Map(Object.entries(sites)), remedy);
  return { ...merge(shared, own), name, site };
}
__name(loadEnvironment, "loadEnvironment");

// src/pipeline/project/pipeline.ts
var MAX_STAGES = 500;
var timeoutSchema = external_exports.number().positive().max(3600);
var referenceSchema = external_exports.strictObject({
  stage: external_exports.string(),
  as: nameSchema.optional(),
  resumeBoundary: external_exports.boolean().default(false),
  checks: external_exports.array(external_exports.string()).optional(),
  data: jsonObjectSchema.refine((data) => !("profiles" in data), `put "profiles" in the stage's .data.json`).default({}),
  timeoutSeconds: timeoutSchema.optional()
});
var pipelineSchema = external_exports.strictObject({
  version: external_exports.literal(1).optional(),
  description: external_exports.string().optional(),
  executor: external_exports.enum(EXECUTORS),
  daily: external_exports.boolean().default(false),
  stageTimeoutSeconds: timeoutSchema.default(120),
  stages: external_exports.array(external_exports.preprocess((item) => typeof item === "string" ? { stage: item } : item, referenceSchema)).min(1).max(MAX_STAGES)
});
var readPipelineFile = /* @__PURE__ */ __name((file) => readJsonFile(file, pipelineSchema, "the pipeline"), "readPipelineFile");
function loadPipeline(project, name) {
  const [id, file] = choose("pipeline", name, pipelineFiles(project), "Name a file in pipelines/, without .json.");
  assertName("a pipeline", id);
  return resolvePipeline(project, id, readPipelineFile(file));
}
__name(loadPipeline, "loadPipeline");
function singleStagePipeline(project, id, stage) {
  return resolvePipeline(project, id, pipelineSchema.parse({ executor: "playwright", stages: [stage] }));
}
__name(singleStagePipeline, "singleStagePipeline");
function resolvePipeline(project, id, definition) {
  const { description, executor, daily, stageTimeoutSeconds } = definition;
  const files = stageFiles(project);
  const names = /* @__PURE__ */ new Set();
  const stages = definition.stages.map(({ as, timeoutSeconds, ...reference }) => {
    const file = files.get(reference.stage);
    if (!file) {
      throw new SetupError(`The pipeline "${id}" uses an unknown stage, "${reference.stage}".`, {
        reason: `The project has: ${listed(files.keys())}.`,
        remedy: `Correct the name, or create stages/${reference.stage}.ts.`
      });
    }
    const name = as ?? reference.stage;
    if (names.has(name)) {
      throw new SetupError(`The pipeline "${id}" has two stages named "${name}".`, {
        reason: "Input and evidence are kept by name.",
        remedy: 'Give one of them another name with "as".'
      });
    }
    names.add(name);
    return { ...reference, name, file, timeoutMs: (timeoutSeconds ?? stageTimeoutSeconds) * 1e3 };
  });
  return { id, description, executor, daily, stages };
}
__name(resolvePipeline, "resolvePipeline");

// src/pipeline/project/plan.ts
import fs2 from "node:fs";
import path2 from "node:path";

// src/pipeline/project/input.ts
import { randomBytes, randomUUID } from "node:crypto";
var DAY_MS = 24 * 60 * 60 * 1e3;
var MAX_PARAMETER_DEPTH = 32;
var dataSchema = external_exports.object({ profiles: external_exports.record(external_exports.string(), jsonObjectSchema).optional() }).catchall(external_exports.json());
function readData(file) {
  const { profiles = {}, ...base } = file ? readJsonFile(file, dataSchema, "the stage data") : {};
  return { base, profiles: new Map(Object.entries(profiles)) };
}
__name(readData, "readData");
function assertKnownProfile(files, dataProfile) {
  const known = /* @__PURE__ */ new Set();
  for (const file of files) {
    for (const name of readData(file).profiles.keys()) known.add(name);
    if (known.has(dataProfile)) return;
  }
  throw new SetupError(`The config names the data profile "${dataProfile}", which no stage has.`, {
    reason: `The stages' data has: ${listed(known)}.`,
    remedy: `Correct "dataProfile", or add the profile under "profiles" in a stage's .data.json.`
  });
}
__name(assertKnownProfile, "assertKnownProfile");
function typedLike(old, value) {
  if (typeof value !== "string" || typeof old === "string") return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}
__name(typedLike, "typedLike");
function withValue(data, keys, value) {
  const old = keys.reduce((item, key) => isObject(item) ? item[key] : void 0, data);
  return merge(data, keys.reduceRight((item, key) => ({ [key]: item }), typedLike(old, value)));
}
__name(withValue, "withValue");
function applyParameter(stages, parameter, value) {
  const [first = "", ...rest] = parameter.split(".");
  const forOne = stages.has(first) && rest.length > 0;
  const targets = [...stages].filter(([name, data]) => forOne ? name === first : Object.hasOwn(data, first));
  if (targets.length === 0 || rest.length > MAX_PARAMETER_DEPTH) {
    throw new SetupError(`No stage takes the parameter "${parameter}".`, {
      reason: `The stages' data has: ${listed(new Set([...stages.values()].flatMap(Object.keys)))}.`,
      remedy: `Correct the name, or write <stage>.<key> to add a key to one of: ${listed(stages.keys())}.`
    });
  }
  for (const [name, data] of targets) stages.set(name, withValue(data, forOne ? rest : [first, ...rest], value));
}
__name(applyParameter, "applyParameter");
function createGenerator() {
  const now = Date.now();
  const fixed = /* @__PURE__ */ new Map([
    ["unique", randomBytes(4).toString("hex")],
    ["uuid", randomUUID()],
    ["timestamp", new Date(now).toISOString()]
  ]);
  return (text, where) => text.replace(/\\?\{\{([^{}]*)\}\}/g, (token, inner) => {
    if (token.startsWith("\\")) return token.slice(1);
    const name = inner.replace(/\s/g, "").toLowerCase();
    const date = /^date([+-]\d{1,5})?$/.exec(name);
    const value = date ? new Date(now + Number(date[1] ?? 0) * DAY_MS).toISOString().slice(0, 10) : fixed.get(name);
    if (value !== void 0) return value;
    throw new SetupError(`Cannot generate ${token} for ${where}.`, {
      reason: "The generated values are {{unique}}, {{uuid}}, {{timestamp}}, {{date}} and {{date+N}}.",
      remedy: "Correct the name, or put a backslash before it to keep it as text."
    });
  });
}
__name(createGenerator, "createGenerator");
function buildInput(project, pipeline, dataProfile, parameters) {
  const files = dataFiles(project);
  if (dataProfile !== void 0) assertKnownProfile(files.values(), dataProfile);
  const stages = new Map(
    pipeline.stages.map(({ name, stage, data }) => {
      const { base, profiles } = readData(files.get(stage));
      return [name, merge(merge(base, data), profiles.get(dataProfile ?? "") ?? {})];
    })
  );
  for (const [parameter, value] of Object.entries(parameters)) applyParameter(stages, parameter, value);
  const generate = createGenerator();
  const fixed = mapStrings(Object.fromEntries(stages), (text, keys) => generate(text, keys.join(".")));
  return { version: 1, pipeline: pipeline.id, dataProfile, stages: fixed };
}
__name(buildInput, "buildInput");

// src/pipeline/project/plan.ts
var stateDirectory = /* @__PURE__ */ __name((project, ...parts) => path2.join(project, ".restitch", "pipeline", ...parts), "stateDirectory");
var loginFileOf = /* @__PURE__ */ __name((project, { name, site }) => stateDirectory(project, "auth", site ? `${name}.${site}.json` : `${name}.json`), "loginFileOf");
function profileDirectoryOf(project, name) {
  assertName("a browser profile", name);
  return stateDirectory(project, "profiles", name);
}
__name(profileDirectoryOf, "profileDirectoryOf");
function createPlan(project, pipeline, selection, settings, input) {
  const loaded = loadEnvironment(project, selection.env, selection.site);
  const config = { ...loaded, browserProfile: selection.browserProfile ?? loaded.browserProfile };
  const parameters = selection.parameters ?? {};
  input ??= buildInput(project, pipeline, config.dataProfile, parameters);
  const secretNames = [...settings.secretNames, ...placeholderNames([input.stages, config])];
  const redactor = createRedactor({ secretNames });
  withPlaceholders({ settings: config.settings ?? {} }, redactor);
  const loginFile = loginFileOf(project, config);
  return {
    project,
    pipeline,
    config,
    parameters: withPlaceholders(parameters, redactor),
    input: { ...input, stages: withPlaceholders(input.stages, redactor) },
    secretNames,
    loginFile: fs2.existsSync(loginFile) ? loginFile : void 0,
    profileDirectory: config.browserProfile && profileDirectoryOf(project, config.browserProfile)
  };
}
__name(createPlan, "createPlan");
function initialSummary({ pipeline, config, parameters }, runId) {
  return {
    version: 1,
    pipeline: pipeline.id,
    runId,
    executor: pipeline.executor,
    env: config.name,
    site: config.site,
    browserProfile: config.browserProfile,
    parameters,
    status: "running",
    startedAt: (/* @__PURE__ */ new Date()).toISOString(),
    stages: pipeline.stages.map(({ name, stage, resumeBoundary }, index) => ({
      name,
      stage,
      resumeBoundary,
      status: "pending",
      directory: `stages/${String(index + 1).padStart(2, "0")}-${name.replace(/[^\p{L}\p{N}_]+/gu, "-")}`
    }))
  };
}
__name(initialSummary, "initialSummary");

// src/pipeline/project/repository-settings.ts
import fs3 from "node:fs";
import path3 from "node:path";
function hasSettingsAbove(directory) {
  if (["yml", "yaml"].some((type) => fs3.existsSync(path3.join(directory, ".github", `restitch.${type}`)))) return true;
  return path3.dirname(directory) !== directory && hasSettingsAbove(path3.dirname(directory));
}
__name(hasSettingsAbove, "hasSettingsAbove");
async function loadRepositorySettings(project) {
  if (!hasSettingsAbove(project)) return { allowedOrigins: [], secretNames: [] };
  const { loadSettings } = await import("./config.settings.lazy.js");
  const { allowedOrigins, redact } = loadSettings(findRepository(project).root);
  return { allowedOrigins, secretNames: redact.env };
}
__name(loadRepositorySettings, "loadRepositorySettings");

export {
  launch,
  readRefusal,
  sitesOf,
  loadEnvironment,
  readPipelineFile,
  loadPipeline,
  singleStagePipeline,
  stateDirectory,
  loginFileOf,
  profileDirectoryOf,
  createPlan,
  initialSummary,
  loadRepositorySettings
};
