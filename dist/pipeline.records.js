import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  mapStrings
} from "./pipeline.json.js";
import {
  PLACEHOLDER,
  Redactor,
  resolvePlaceholders
} from "./redaction.redact.js";
import {
  refuseLaterFormat
} from "./report.stored.js";
import {
  mayBeCredentialKey
} from "./redaction.secret-names.js";
import {
  EXECUTORS
} from "./pipeline.executor-names.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  MEGABYTE,
  readTextFile
} from "./config.text-file.js";
import {
  SetupError,
  describeIssues,
  messageOf
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/pipeline/secrets.ts
var UNNAMED = "REDACTED";
var placeholderNames = /* @__PURE__ */ __name((data) => [...(JSON.stringify(data) ?? "").matchAll(PLACEHOLDER)].flatMap(([, name]) => name ?? []), "placeholderNames");
var createRedactor = /* @__PURE__ */ __name(({ secretNames }) => Redactor.fromEnvironment(process.env, secretNames), "createRedactor");
var resolveSecrets = /* @__PURE__ */ __name((data) => mapStrings(data, (text) => resolvePlaceholders(text, process.env)), "resolveSecrets");
function withPlaceholders(data, redactor) {
  return mapStrings(data, (text, keys) => {
    const stored = redactor.text(text);
    const isLiteral = stored !== "" && mayBeCredentialKey(keys.at(-1) ?? "") && placeholderNames(stored).length === 0;
    if (!isLiteral && !placeholderNames(stored).includes(UNNAMED)) return stored;
    throw new SetupError(`The value of ${keys.join(".")} looks like a credential.`, {
      reason: "It would reach the evidence of every run.",
      remedy: "Put the value in an environment variable, and write ${ITS_NAME} in its place."
    });
  });
}
__name(withPlaceholders, "withPlaceholders");

// src/pipeline/project/json-file.ts
var MAX_BYTES = 20 * MEGABYTE;
var MAX_DEPTH = 64;
function isTooDeep(value, depth = 0) {
  if (typeof value !== "object" || value === null) return false;
  return depth >= MAX_DEPTH || Object.values(value).some((item) => isTooDeep(item, depth + 1));
}
__name(isTooDeep, "isTooDeep");
function readJsonFile(file, schema, what, remedy = "Correct the file; docs/guides/pipelines.md in Restitch describes it.") {
  const text = readTextFile(file, { what, maxBytes: MAX_BYTES });
  const refuse = /* @__PURE__ */ __name((reason, cause) => new SetupError(`Cannot use ${what} at ${file}.`, { reason, remedy, cause }), "refuse");
  let value;
  try {
    value = JSON.parse(text);
  } catch (cause) {
    const lineOf = /* @__PURE__ */ __name((position) => text.slice(0, Number(position)).split("\n").length, "lineOf");
    const detail = messageOf(cause).replace(
      /at position (\d+).*/,
      (_, position) => `on line ${lineOf(position)}`
    );
    throw refuse(`It is not JSON, which has no comments or trailing commas: ${detail}`, cause);
  }
  if (isTooDeep(value)) throw refuse(`It is nested more than ${MAX_DEPTH} levels deep.`);
  const isVersioned = schema instanceof external_exports.ZodObject && "version" in schema.shape;
  if (isVersioned) refuseLaterFormat(value, { what: `${what} at ${file}`, version: 1 });
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw refuse(describeIssues(parsed.error));
  return parsed.data;
}
__name(readJsonFile, "readJsonFile");

// src/pipeline/records.ts
var jsonObjectSchema = external_exports.record(external_exports.string(), external_exports.json());
var failureSchema = external_exports.object({
  category: external_exports.enum(["contract", "locator", "check", "timeout", "environment", "stage-code", "interrupted"]),
  phase: external_exports.enum(["session", "input", "run", "output", "checks"]),
  message: external_exports.string(),
  /** The first frame in the project, as `file:line:column`. */
  location: external_exports.string().optional(),
  check: external_exports.string().optional(),
  url: external_exports.string().optional(),
  stack: external_exports.string().optional()
});
var stageRecordSchema = external_exports.object({
  /** The stage's name in this pipeline. */
  name: external_exports.string(),
  stage: external_exports.string(),
  resumeBoundary: external_exports.boolean(),
  /** `carried`: passed in the run that this one resumes. */
  status: external_exports.enum(["pending", "running", "passed", "failed", "carried"]),
  /** From the run's folder. */
  directory: external_exports.string().regex(/^stages\/\d+-[\p{L}\p{N}_-]+$/u),
  durationMs: external_exports.number().optional()
});
var summarySchema = external_exports.object({
  version: external_exports.literal(1),
  pipeline: external_exports.string(),
  runId: external_exports.string(),
  executor: external_exports.enum(EXECUTORS),
  env: external_exports.string(),
  site: external_exports.string().optional(),
  browserProfile: external_exports.string().optional(),
  parameters: jsonObjectSchema,
  resumedFrom: external_exports.string().optional(),
  status: external_exports.enum(["running", "passed", "failed", "interrupted"]),
  startedAt: external_exports.string(),
  durationMs: external_exports.number().optional(),
  /** Tells a run in progress from one that was killed. */
  owner: external_exports.object({ host: external_exports.string(), pid: external_exports.int().positive(), deadline: external_exports.string() }).optional(),
  stages: external_exports.array(stageRecordSchema),
  failure: failureSchema.optional()
});
var runInputSchema = external_exports.object({
  version: external_exports.literal(1),
  pipeline: external_exports.string(),
  dataProfile: external_exports.string().optional(),
  stages: external_exports.record(external_exports.string(), jsonObjectSchema)
});

export {
  placeholderNames,
  createRedactor,
  resolveSecrets,
  withPlaceholders,
  readJsonFile,
  jsonObjectSchema,
  summarySchema,
  runInputSchema
};
