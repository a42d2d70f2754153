import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  runPipeline
} from "./pipeline.run.js";
import "./pipeline.execute.js";
import "./pipeline.store.js";
import "./pipeline.project.input.js";
import "./pipeline.records.js";
import "./pipeline.harness.job.js";
import "./pipeline.json.js";
import "./pipeline.project.layout.js";
import "./runner.environment.js";
import "./redaction.redact.js";
import "./report.stored.js";
import "./runtime.progress.js";
import "./runner.plug-n-play.js";
import "./redaction.secret-names.js";
import "./report.run-directory.js";
import "./runtime.write-file.js";
import "./pipeline.executor-names.js";
import "./package.js";
import "./config.bundled-file.js";
import "./vendor.zod.js";
import "./workspace.git.js";
import "./runtime.liveness.js";
import "./text.digest.js";
import "./config.text-file.js";
import "./config.errors.js";
import "./vendor.esbuild.js";
export {
  runPipeline
};
