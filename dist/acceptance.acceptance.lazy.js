import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  openSecrets,
  runAcceptance
} from "./vendor.micromark-core-commonmark.js";
import "./report.command-result.js";
import "./steps.ground.doer.js";
import "./steps.grammar.claims.js";
import "./steps.find.tiers.js";
import "./steps.operation.js";
import "./redaction.redact.js";
import "./vendor.p-limit.js";
import "./observed.snapshot.js";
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
import "./config.bundled-file.js";
import "./acceptance.results.js";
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
  openSecrets,
  runAcceptance
};
