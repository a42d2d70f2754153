import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  record
} from "./heal.record.js";
import {
  assertMayRunCode,
  createJobDirectory,
  readJob
} from "./action.job.js";
import {
  actionProgress,
  orWarn
} from "./action.log.js";
import "./heal.progress.js";
import "./workspace.redactor.js";
import "./heal.recall.recorder.js";
import "./heal.recall.request-shape.js";
import "./runner.selection.js";
import "./runner.session.js";
import "./runner.environment.js";
import "./vendor.postcss-selector-parser.js";
import "./vendor.util-deprecate.js";
import "./workspace.env-files.js";
import "./identity.census.js";
import "./results.paths.js";
import "./source.values.js";
import "./vendor.json5.js";
import "./source.tree.js";
import "./source.cache.js";
import "./vendor.babel.traverse.js";
import "./redaction.redact.js";
import "./observed.snapshot.js";
import "./report.stored.js";
import "./identity.view.js";
import "./identity.words.js";
import "./runner.plug-n-play.js";
import "./identity.stability.js";
import "./redaction.secret-names.js";
import "./runtime.group-by.js";
import "./locator.attributes.js";
import "./locator.chain.js";
import "./vendor.picomatch.js";
import "./locator.methods.js";
import "./report.run-directory.js";
import "./runtime.write-file.js";
import "./vendor.diff.js";
import {
  bundledFile
} from "./config.bundled-file.js";
import {
  badInput,
  folderInput,
  input,
  listInput,
  projectInputs,
  wordsInput
} from "./vendor.actions.http-client.js";
import "./vendor.undici.js";
import "./runner.arguments.js";
import "./vendor.babel.parser.js";
import "./vendor.debug.js";
import "./text.markdown.js";
import "./config.sections.model.js";
import "./vendor.yaml.js";
import "./vendor.zod.js";
import {
  createTempDirectory,
  runProcess
} from "./workspace.git.js";
import "./runtime.liveness.js";
import "./text.digest.js";
import "./config.text-file.js";
import "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// action/commands/record.ts
import fs2 from "node:fs";

// action/own-command.ts
import fs from "node:fs";
import path from "node:path";
var reporterSource = /* @__PURE__ */ __name((hooks) => `
const hook = ${JSON.stringify(hooks)}[require('node:fs').realpathSync(process.cwd())];
if (hook) Object.assign(process.env, hook.env, { NODE_OPTIONS: \`\${process.env.NODE_OPTIONS ?? ''} \${hook.preload}\` });
module.exports = hook ? require(${JSON.stringify(bundledFile("reporter.cjs"))}) : class { printsToStdio() { return false; } };
`, "reporterSource");
function runOwnCommand(command, cwd, hooks) {
  const directory = createJobDirectory();
  const write = /* @__PURE__ */ __name((name, text) => {
    fs.writeFileSync(path.join(directory, name), text);
    return path.join(directory, name);
  }, "write");
  const reporter = write("reporter.cjs", reporterSource(hooks));
  const preload = write("preload.cjs", `process.env.PW_TEST_REPORTER ??= ${JSON.stringify(reporter)};
`);
  const env = {
    PW_TEST_REPORTER: reporter,
    NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ""} --require ${JSON.stringify(preload)}`.trim()
  };
  return runProcess("bash", ["-e", write("command.sh", command)], { cwd, env, inherit: true });
}
__name(runOwnCommand, "runOwnCommand");

// action/commands/record.ts
var isOnDefaultBranch = /* @__PURE__ */ __name(({ event, branch }) => !event.pull_request && branch === (event.repository?.default_branch ?? branch), "isOnDefaultBranch");
async function recordProject(job, project, how) {
  const out = createTempDirectory().path;
  const { exitCode, directory, file } = await record({ ...project, ...how, out, progress: actionProgress });
  if (!isOnDefaultBranch(job)) actionProgress.info("Only runs on the default branch save the baseline.");
  else if (file) {
    const { saveBaseline } = await import("./action.baseline-cache.lazy.js");
    await orWarn("The baseline was not saved", () => saveBaseline(job, project, directory, { passed: exitCode === 0 }));
  }
  return exitCode;
}
__name(recordProject, "recordProject");
async function recordAround(job, [folder, ...others], command) {
  if (folder === void 0) return command({});
  let running;
  await orWarn(`No baseline was saved for ${folder}`, async () => {
    const project = projectInputs(folder);
    const start = /* @__PURE__ */ __name((hook) => running = recordAround(job, others, (hooks) => command({ ...hooks, [fs2.realpathSync(project.cwd)]: hook })), "start");
    await recordProject(job, project, { args: [], start });
  });
  return running ?? recordAround(job, others, command);
}
__name(recordAround, "recordAround");
async function run() {
  const job = readJob();
  assertMayRunCode(job);
  const [command, args] = [input("run"), wordsInput("args")];
  if (command === void 0) {
    process.exitCode = await recordProject(job, projectInputs(), { args });
    return;
  }
  if (args.length) throw badInput("args", 'With "run", the arguments belong in that command.');
  const [first = ".", ...others] = listInput("working-directory");
  const cwd = folderInput("run-directory", input("run-directory") ?? first);
  const { code } = await recordAround(job, [first, ...others], (hooks) => runOwnCommand(command, cwd, hooks));
  process.exitCode = code ?? 1;
}
__name(run, "run");
export {
  run
};
