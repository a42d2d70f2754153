import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  uploadDirectory
} from "./vendor.azure.storage-blob.2.js";
import {
  assertMayRunCode,
  createJobDirectory,
  readJob
} from "./action.job.js";
import {
  actionProgress,
  orWarn,
  writeJobSummary
} from "./action.log.js";
import {
  LIMITS
} from "./publish.limits.js";
import {
  COMMAND_ARTIFACT_PREFIX,
  COMMAND_RESULT_FILE,
  buildCommandResult
} from "./report.command-result.js";
import {
  Redactor
} from "./redaction.redact.js";
import {
  globSync
} from "./vendor.picomatch.js";
import {
  writeJson
} from "./runtime.write-file.js";
import {
  projectInputs,
  secretInput,
  setFailed,
  setOutput
} from "./vendor.actions.http-client.js";
import {
  codeBlock
} from "./text.markdown.js";
import {
  describeError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// action/as-test.ts
import fs from "node:fs";
import path from "node:path";
function allowModel({ fork }) {
  const key = secretInput("anthropic-api-key", "ANTHROPIC_API_KEY");
  if (key === void 0 || fork) return false;
  process.env.ANTHROPIC_API_KEY = key;
  return true;
}
__name(allowModel, "allowModel");
function isTooLargeToAnswerFrom(directory) {
  const files = globSync("**", { cwd: directory, absolute: true, followSymbolicLinks: false });
  const bytes = files.reduce((sum, file) => sum + fs.statSync(file).size, 0);
  return files.length >= LIMITS.artifactFiles || bytes > LIMITS.artifactBytes / 2;
}
__name(isTooLargeToAnswerFrom, "isTooLargeToAnswerFrom");
async function upload(job, out, record) {
  const home = isTooLargeToAnswerFrom(out) ? createJobDirectory() : out;
  writeJson(path.join(home, COMMAND_RESULT_FILE), record);
  const name = await uploadDirectory(job, COMMAND_ARTIFACT_PREFIX, home);
  return home === out ? name : uploadDirectory(job, "restitch-results", out);
}
__name(upload, "upload");
async function report(job, out, { record, summary }) {
  writeJobSummary(summary);
  setOutput("passed", record.passed);
  setOutput("results", out);
  await orWarn("The results were not uploaded", async () => setOutput("artifact", await upload(job, out, record)));
}
__name(report, "report");
function troubleOutcome(command, error) {
  const text = Redactor.fromEnvironment(process.env).text(describeError(error));
  const [headline = "", ...details] = text.split("\n");
  const rows = details.map((line) => [line]);
  return {
    record: buildCommandResult({ command, passed: false, headline, columns: ["Details"], rows }),
    summary: `**Restitch could not run \`${command}\`.**

${codeBlock(text)}`
  };
}
__name(troubleOutcome, "troubleOutcome");
async function runAsTest(command, work) {
  const job = readJob();
  assertMayRunCode(job);
  const out = createJobDirectory();
  let outcome;
  try {
    outcome = await work({ ...projectInputs(), job, out });
  } catch (error) {
    await report(job, out, troubleOutcome(command, error));
    throw error;
  }
  await report(job, out, outcome);
  if (outcome.record.passed) actionProgress.step(outcome.record.headline);
  else setFailed(outcome.record.headline);
}
__name(runAsTest, "runAsTest");

export {
  allowModel,
  runAsTest
};
