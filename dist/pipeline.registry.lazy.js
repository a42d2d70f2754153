import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  createPlan,
  launch,
  loadEnvironment,
  loadPipeline,
  loadRepositorySettings,
  sitesOf
} from "./pipeline.project.input.js";
import {
  createRedactor
} from "./pipeline.records.js";
import {
  INSPECTION_FILE,
  toProblem
} from "./pipeline.harness.job.js";
import "./pipeline.json.js";
import {
  environmentFiles,
  findProject,
  pipelineFiles
} from "./pipeline.project.layout.js";
import "./runner.environment.js";
import "./redaction.redact.js";
import "./report.stored.js";
import "./runner.plug-n-play.js";
import "./redaction.secret-names.js";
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

// src/pipeline/registry.ts
import fs from "node:fs";
import path from "node:path";
var LOAD_TIMEOUT_MS = 12e4;
async function inspectStages(project, plans) {
  const scratch = createTempDirectory();
  try {
    const options = { scratch: scratch.path, signal: AbortSignal.timeout(LOAD_TIMEOUT_MS) };
    const { output, aborted } = await launch({ kind: "inspect", project, plans }, options);
    const file = path.join(scratch.path, INSPECTION_FILE);
    const redactor = createRedactor({ secretNames: plans.flatMap((plan) => plan.secretNames) });
    if (!fs.existsSync(file)) {
      throw new SetupError("Cannot load the stages.", {
        reason: aborted ? `It took more than ${LOAD_TIMEOUT_MS / 1e3} s.` : redactor.text(output.trim()),
        remedy: "A stage file should only define its stage when it is imported."
      });
    }
    const { stages, problems } = JSON.parse(fs.readFileSync(file, "utf8"));
    return { stages, problems: redactor.value(problems) };
  } finally {
    scratch.remove();
  }
}
__name(inspectStages, "inspectStages");
async function readRegistry(cwd) {
  const project = findProject(cwd);
  const found = [];
  const ifValid = /* @__PURE__ */ __name((read) => {
    try {
      return [read()];
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      found.push(toProblem(error));
      return [];
    }
  }, "ifValid");
  const configs = environmentFiles(project);
  if (configs.size === 0) ifValid(() => loadEnvironment(project));
  const environments = [...configs].flatMap(([name, file]) => ifValid(() => ({ name, sites: sitesOf(file) })));
  const pipelines = [...pipelineFiles(project).keys()].flatMap((id) => ifValid(() => loadPipeline(project, id)));
  const selections = environments.flatMap(
    ({ name, sites }) => [void 0, ...sites].map((site) => ({ env: name, site }))
  );
  const settings = await loadRepositorySettings(project);
  const plans = pipelines.flatMap(
    (pipeline) => selections.flatMap((selection) => ifValid(() => createPlan(project, pipeline, selection, settings)))
  );
  const { stages, problems } = await inspectStages(project, plans);
  return {
    version: 1,
    environments,
    pipelines: pipelines.map((pipeline) => ({
      ...pipeline,
      stages: pipeline.stages.map(({ name, stage, resumeBoundary, checks }) => ({
        name,
        stage,
        resumeBoundary,
        checks
      }))
    })),
    stages,
    problems: [...new Map([...found, ...problems].map((problem) => [problem.what + problem.reason, problem])).values()]
  };
}
__name(readRegistry, "readRegistry");
export {
  readRegistry
};
