import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  Sandbox,
  openProject
} from "./generate.profile.js";
import "./generate.plan.front-matter.js";
import {
  staticGates
} from "./generate.gates.static.js";
import "./workspace.copy.js";
import {
  isScript
} from "./vendor.babel.traverse.js";
import {
  Redactor
} from "./redaction.redact.js";
import "./redaction.secret-names.js";
import {
  globSync
} from "./vendor.picomatch.js";
import "./runtime.write-file.js";
import "./vendor.babel.parser.js";
import "./vendor.debug.js";
import "./text.markdown.js";
import {
  loadSettings
} from "./config.sections.model.js";
import "./vendor.yaml.js";
import "./vendor.zod.js";
import {
  relativeTo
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

// src/generate/validate.ts
import path from "node:path";
async function validateFiles(globs, options) {
  const { profile, repository } = openProject(options);
  const patterns = globs.map((glob) => glob.replaceAll(path.sep, "/"));
  const find = /* @__PURE__ */ __name((cwd) => globSync(patterns, { cwd, absolute: true, ignore: ["**/node_modules/**"] }).map((file) => relativeTo(repository.directory, file)).filter((file) => isScript(file) && !file.startsWith("../")).sort(), "find");
  const files = [process.cwd(), repository.directory].map(find).find((found) => found.length);
  if (!files) {
    throw new SetupError(`No script of the project matches ${globs.join(", ")}.`, {
      reason: `The project is ${repository.directory}.`,
      remedy: "Check --files."
    });
  }
  const redactor = Redactor.fromEnvironment(process.env, loadSettings(repository.root).redact.env);
  const sandbox = new Sandbox(repository, {});
  try {
    const checked = files.map((file) => ({ file, text: sandbox.read(file) ?? "", before: null }));
    return { files, gates: redactor.value(await staticGates(sandbox, checked, profile)) };
  } finally {
    sandbox.remove();
  }
}
__name(validateFiles, "validateFiles");
export {
  validateFiles
};
