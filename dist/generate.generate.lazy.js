import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  runGenerate
} from "./generate.walk.js";
import "./vendor.cucumber.gherkin.js";
import "./generate.profile.js";
import "./generate.plan.front-matter.js";
import "./generate.templates.page-object.js";
import "./generate.plan.variables.js";
import "./generate.gates.static.js";
import {
  readGenerateReport,
  summaryMarkdown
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
import "./runtime.write-file.js";
import "./package.js";
import "./config.bundled-file.js";
import "./vendor.babel.parser.js";
import "./vendor.debug.js";
import "./report.transcript.js";
import "./text.markdown.js";
import "./config.sections.model.js";
import "./vendor.yaml.js";
import "./vendor.zod.js";
import "./workspace.git.js";
import "./runtime.liveness.js";
import "./text.digest.js";
import "./config.text-file.js";
import "./config.errors.js";
import "./vendor.esbuild.js";
export {
  readGenerateReport,
  runGenerate,
  summaryMarkdown
};
