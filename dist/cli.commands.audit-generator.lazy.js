import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  runGenerate
} from "./generate.walk.js";
import {
  readPlan
} from "./vendor.cucumber.gherkin.js";
import {
  openProject
} from "./generate.profile.js";
import "./generate.plan.front-matter.js";
import "./generate.templates.page-object.js";
import "./generate.plan.variables.js";
import "./generate.gates.static.js";
import {
  describeProblem
} from "./generate.run-record.js";
import "./results.read.js";
import "./results.blob-report.js";
import "./vendor.zip.js.zip.js.js";
import "./vendor.zip.js.zip.js.2.js";
import "./report.heal-report.js";
import "./report.value-change.js";
import "./results.rules.js";
import "./results.json-report.js";
import "./workspace.copy.js";
import "./proof.can-fail.js";
import "./runner.selection.js";
import "./runner.session.js";
import "./runner.environment.js";
import "./results.comparison.js";
import "./results.paths.js";
import "./source.tree.js";
import "./vendor.babel.traverse.js";
import "./steps.ground.doer.js";
import "./steps.grammar.claims.js";
import "./steps.find.tiers.js";
import "./steps.operation.js";
import "./redaction.redact.js";
import "./model.job.js";
import "./identity.hearing.js";
import "./identity.similarity.js";
import "./runner.origins.js";
import "./report.stored.js";
import "./runtime.progress.js";
import "./elements.locators.js";
import "./identity.view.js";
import "./identity.words.js";
import "./runner.plug-n-play.js";
import "./identity.stability.js";
import "./vendor.fastest-levenshtein.js";
import "./redaction.secret-names.js";
import "./runtime.group-by.js";
import "./locator.attributes.js";
import "./locator.chain.js";
import "./vendor.picomatch.js";
import "./locator.methods.js";
import "./report.run-directory.js";
import {
  writeFileAtomically
} from "./runtime.write-file.js";
import "./package.js";
import "./config.bundled-file.js";
import "./vendor.babel.parser.js";
import "./vendor.debug.js";
import "./report.transcript.js";
import {
  oneLine,
  truncate
} from "./text.markdown.js";
import "./config.sections.model.js";
import {
  require_dist
} from "./vendor.yaml.js";
import "./vendor.zod.js";
import {
  createTempDirectory
} from "./workspace.git.js";
import "./runtime.liveness.js";
import "./text.digest.js";
import "./config.text-file.js";
import "./config.errors.js";
import {
  __name,
  __toESM
} from "./vendor.esbuild.js";

// src/cli/commands/audit-generator.ts
var import_yaml = __toESM(require_dist(), 1);
import path from "node:path";
var PROFILE = "experiment";
function openGenerator(options) {
  const { baseUrl, model, progress } = options;
  readPlan(options.plan);
  const { profile, repository } = openProject(options);
  const { knowledge, project_root: _, ...settings } = profile;
  delete process.env.PROJECT_ROOT;
  async function generate({ conventions, out, ...job }) {
    const profiles = createTempDirectory();
    try {
      const write = /* @__PURE__ */ __name((name, text) => writeFileAtomically(path.join(profiles.path, PROFILE, name), text), "write");
      write("profile.yaml", (0, import_yaml.stringify)({ name: PROFILE, ...settings }));
      for (const [name, text] of Object.entries(knowledge)) write(`knowledge/${name}`, text);
      if (conventions !== void 0) write("knowledge/team-conventions.md", conventions);
      const fixed = { baseUrl, model, progress, profile: PROFILE, profilesDir: profiles.path, artifactsDir: out };
      const { status, files, turns, dollars, problems, plan } = (await runGenerate({ ...job, ...fixed })).report;
      const [reason = "It ended without a suite."] = problems.map(
        (each) => `${describeProblem(each, plan.file)} ${each.message}`
      );
      const aborted = status === "done" ? void 0 : truncate(oneLine(reason), 500);
      return { files: files.map((file) => file.path), turns, dollars, aborted };
    } finally {
      profiles.remove();
    }
  }
  __name(generate, "generate");
  return { cwd: repository.directory, generate };
}
__name(openGenerator, "openGenerator");
export {
  openGenerator
};
