import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  execute
} from "./pipeline.execute.js";
import {
  createPlan,
  initialSummary,
  loadPipeline,
  loadRepositorySettings
} from "./pipeline.project.input.js";
import {
  jsonObjectSchema,
  readJsonFile
} from "./pipeline.records.js";
import {
  findProject,
  runsDirectory
} from "./pipeline.project.layout.js";
import {
  silentProgress
} from "./runtime.progress.js";
import {
  createRunDirectory,
  ensureStateDirectory
} from "./report.run-directory.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/pipeline/run.ts
async function runPipeline(options) {
  const { progress = silentProgress, parametersFile, headed, signal } = options;
  const project = findProject(options.cwd);
  const pipeline = loadPipeline(project, options.pipeline);
  const fromFile = parametersFile ? readJsonFile(parametersFile, jsonObjectSchema, "the parameters") : {};
  const parameters = { ...fromFile, ...options.parameters };
  const plan = createPlan(project, pipeline, { ...options, parameters }, await loadRepositorySettings(project));
  if (plan.profileDirectory) ensureStateDirectory(project, "pipeline");
  const { id, path: directory } = createRunDirectory(runsDirectory(project, pipeline.id));
  progress.step(`Running ${pipeline.id} on ${[plan.config.name, plan.config.site].filter(Boolean).join(", ")}`);
  return execute({ plan, directory, summary: initialSummary(plan, id), context: {} }, { progress, headed, signal });
}
__name(runPipeline, "runPipeline");

export {
  runPipeline
};
