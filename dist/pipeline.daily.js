import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  runPipeline
} from "./pipeline.run.js";
import {
  stoppedStage
} from "./pipeline.store.js";
import {
  loadEnvironment,
  readPipelineFile
} from "./pipeline.project.input.js";
import {
  findProject,
  pipelineFiles
} from "./pipeline.project.layout.js";
import {
  silentProgress
} from "./runtime.progress.js";
import {
  createRunDirectory
} from "./report.run-directory.js";
import {
  writeFileAtomically,
  writeJson
} from "./runtime.write-file.js";
import {
  escapeText,
  plural,
  table,
  truncate
} from "./text.markdown.js";
import {
  relativeTo
} from "./workspace.git.js";
import {
  SetupError,
  describeError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/pipeline/daily.ts
import path from "node:path";

// src/pipeline/outcome.ts
var MAX_MESSAGE = 300;
function outcomeOf({ directory, summary }) {
  const { pipeline, status, failure } = summary;
  const stage = failure?.phase === "session" ? void 0 : stoppedStage(summary)?.name;
  return { pipeline, status, directory, stage, category: failure?.category, message: failure?.message };
}
__name(outcomeOf, "outcomeOf");
function headlineOf(outcomes) {
  const passed = outcomes.filter(({ status }) => status === "passed").length;
  return `${passed} of ${plural(outcomes.length, "pipeline")} passed.`;
}
__name(headlineOf, "headlineOf");
function renderOutcomes(outcomes) {
  const rows = outcomes.toSorted((a, b) => Number(a.status === "passed") - Number(b.status === "passed")).map(
    ({ pipeline, status, stage = "", category = "", message = "", directory = "" }) => [pipeline, status, stage, category, truncate(message, MAX_MESSAGE), directory].map(escapeText)
  );
  return `**${headlineOf(outcomes)}**

${table(["Pipeline", "Result", "Stage", "Category", "Why", "Evidence"], rows)}
`;
}
__name(renderOutcomes, "renderOutcomes");

// src/pipeline/daily.ts
function isDaily(file) {
  try {
    return readPipelineFile(file).daily;
  } catch {
    return true;
  }
}
__name(isDaily, "isDaily");
async function runDaily(options) {
  const { progress = silentProgress, env, site, signal } = options;
  const project = findProject(options.cwd);
  loadEnvironment(project, env, site);
  const ids = [...pipelineFiles(project)].filter(([, file]) => isDaily(file)).map(([id]) => id);
  if (ids.length === 0) {
    throw new SetupError("No pipeline is marked for the daily run.", {
      reason: "Running nothing would look like a pass.",
      remedy: 'Add "daily": true to a file in pipelines/.'
    });
  }
  const pipelines = [];
  for (const pipeline of ids) {
    try {
      signal?.throwIfAborted();
      const run = await runPipeline({ cwd: project, pipeline, env, site, progress, signal });
      pipelines.push(outcomeOf({ ...run, directory: relativeTo(project, run.directory) }));
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      progress.warn(error.message);
      pipelines.push({ pipeline, status: "refused", message: describeError(error) });
    }
  }
  const status = pipelines.every((outcome) => outcome.status === "passed") ? "passed" : "failed";
  const directory = createRunDirectory(path.join(project, "artifacts", "daily")).path;
  const summary = { version: 1, status, pipelines };
  writeJson(path.join(directory, "summary.json"), summary);
  writeFileAtomically(path.join(directory, "summary.md"), renderOutcomes(pipelines));
  return { ...summary, directory };
}
__name(runDaily, "runDaily");

export {
  outcomeOf,
  headlineOf,
  renderOutcomes,
  runDaily
};
