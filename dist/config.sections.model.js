import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  parseYaml
} from "./vendor.yaml.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  MEGABYTE,
  readTextFile
} from "./config.text-file.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/config/settings.ts
import fs from "node:fs";
import path from "node:path";

// src/config/sections/commands.ts
var commandsSettings = external_exports.strictObject({
  workflow: external_exports.string().regex(/^\w[\w.-]*\.ya?ml$/, "write the name of a file in .github/workflows, such as restitch-run.yml").default("restitch-run.yml").describe("The workflow that slash commands such as `/restitch audit` dispatch."),
  waitMinutes: external_exports.number().min(0).max(350).default(60).describe("Without the App: how long the job that answers a command waits for the run that it started.")
});

// src/config/sections/heal.ts
var healSettings = external_exports.strictObject({
  maxMinutes: external_exports.number().positive().max(1440).default(15).describe("Time for one heal. What is proven by then is reported."),
  maxCauses: external_exports.int().positive().default(50).describe("Broken locators to search for in one heal."),
  maxRuns: external_exports.int().positive().default(30).describe("Playwright runs in one heal."),
  verifyRuns: external_exports.int().min(1).max(10).default(2).describe("How often each edit must pass its test."),
  passingSample: external_exports.int().min(0).default(10).describe("Passing tests that use an edited locator and are run again."),
  valueSample: external_exports.int().min(0).default(10).describe("Tests with a wrong value that are run once more, to see failed requests and errors on the page.")
});

// src/config/sections/model.ts
var count = external_exports.int().positive();
var minutes = external_exports.number().positive().max(1440);
var perMillion = external_exports.number().min(0);
var jobCaps = external_exports.strictObject({
  toolCalls: external_exports.int().min(0).default(5).describe("Tool calls for one cause. The final answer is not one."),
  turns: count.optional().describe("Requests for one job. The default is three more than its tool calls."),
  tokens: count.default(4e5).describe("Tokens for one job: input, cached input and output."),
  dollars: external_exports.number().positive().default(1).describe("US dollars for one job."),
  minutes: minutes.default(5).describe("Time for one job, its tools included.")
});
var runCaps = external_exports.strictObject({
  toolCalls: external_exports.int().min(0).default(300).describe("Tool calls for all jobs together."),
  turns: count.default(400).describe("Requests for all jobs together."),
  tokens: count.default(5e6).describe("Tokens for all jobs together."),
  dollars: external_exports.number().positive().default(5).describe("US dollars for all jobs together."),
  minutes: minutes.default(30).describe("Time from the start of the first job.")
});
var price = external_exports.strictObject({
  input: perMillion,
  output: perMillion,
  cacheWrite: perMillion.optional().describe("The default is 1.25 times the input price."),
  cacheRead: perMillion.optional().describe("The default is a tenth of the input price.")
});
var modelSettings = external_exports.strictObject({
  name: external_exports.string().trim().min(1).default("claude-sonnet-5-5").describe("The model to ask."),
  baseUrl: external_exports.url({ protocol: /^https?$/, error: "write a URL, such as https://gateway.example.com" }).optional().describe("A gateway to the Messages API. Unless it is on loopback, RESTITCH_MODEL_HOSTS must list its host."),
  effort: external_exports.enum(["low", "medium", "high", "xhigh", "max"]).default("medium").describe("How hard the model thinks."),
  timeoutSeconds: external_exports.number().positive().max(3600).default(180).describe("Time for one request, retries included."),
  retries: external_exports.int().min(0).max(10).default(2).describe("Retries of a request that was rate limited or met an outage."),
  perJob: external_exports.preprocess((value) => value ?? {}, jobCaps).prefault({}).describe("Caps on one job, such as one broken locator."),
  perRun: external_exports.preprocess((value) => value ?? {}, runCaps).prefault({}).describe("Caps on one command."),
  prices: external_exports.preprocess((value) => value ?? {}, external_exports.record(external_exports.string(), price)).prefault({}).describe("US dollars per million tokens, by model name.")
});

// src/config/sections/publish.ts
var publishSettings = external_exports.strictObject({
  mode: external_exports.enum(["pull-request", "comment"]).default("pull-request").describe("`comment` puts proven fixes in the comment as a patch, and opens no pull request."),
  labels: external_exports.array(external_exports.string().min(1).max(50)).max(20).default([]).describe("Labels for heal pull requests.")
});

// src/config/sections/redact.ts
var redactSettings = external_exports.strictObject({
  selectors: external_exports.array(external_exports.string()).default([]).describe("CSS selectors of elements whose content is never recorded."),
  env: external_exports.array(external_exports.string()).default([]).describe("More environment variables whose values are secret.")
});

// src/config/sections/steps.ts
var stepsSettings = external_exports.strictObject({
  ignoreErrors: external_exports.array(external_exports.string().trim().min(1, "an empty text would ignore every error")).default([]).describe(
    "In acceptance tests and plans, console errors and failed requests that hold one of these texts do not count."
  )
});

// src/config/settings.ts
var SETTINGS_PATH = ".github/restitch.yml";
function section(schema) {
  return external_exports.preprocess((value) => value ?? {}, schema).prefault({});
}
__name(section, "section");
var settingsSchema = external_exports.strictObject({
  version: external_exports.literal(1, "this Restitch reads version 1; for a later one, upgrade Restitch").default(1).describe("The version of this file format."),
  allowedOrigins: external_exports.array(external_exports.string().regex(/^https?:\/\/[^/\s]+\/?$/i, "write an origin, such as https://staging.example.com")).default([]).describe("Origins besides loopback on which Restitch may click. `*` stands for part of a host name."),
  baseSetup: external_exports.string().optional().describe("A shell command that prepares a checkout of the base commit, such as `npm ci && npm run build`."),
  heal: section(healSettings),
  model: section(modelSettings),
  redact: section(redactSettings),
  steps: section(stepsSettings),
  publish: section(publishSettings),
  commands: section(commandsSettings)
});
function parseSettings(text, file = SETTINGS_PATH) {
  return parseYaml(text, settingsSchema, {
    file,
    remedy: "docs/reference/settings.md in Restitch lists every setting."
  });
}
__name(parseSettings, "parseSettings");
function loadSettings(root) {
  const file = [SETTINGS_PATH, SETTINGS_PATH.replace(/yml$/, "yaml")].map((name) => path.join(root, name)).find((candidate) => fs.existsSync(candidate));
  return parseSettings(file ? readTextFile(file, { what: "the settings", maxBytes: MEGABYTE }) : "", file);
}
__name(loadSettings, "loadSettings");

export {
  SETTINGS_PATH,
  settingsSchema,
  parseSettings,
  loadSettings
};
