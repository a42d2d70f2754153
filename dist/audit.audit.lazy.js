import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  assertRuns,
  runAudit
} from "./audit.brittle.js";
import "./source.call-graph.js";
import "./vendor.hono.2.js";
import "./workspace.redactor.js";
import "./audit.comparison.js";
import "./source.call-site.js";
import "./proof.can-fail.js";
import "./runner.selection.js";
import "./runner.session.js";
import "./runner.environment.js";
import "./source.flow.js";
import "./vendor.postcss-selector-parser.js";
import "./vendor.util-deprecate.js";
import "./workspace.env-files.js";
import "./source.values.js";
import "./vendor.json5.js";
import "./source.tree.js";
import "./source.cache.js";
import "./vendor.babel.traverse.js";
import "./redaction.redact.js";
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
import "./audit.report.js";
import "./text.edits.js";
import "./vendor.diff.js";
import "./package.js";
import "./config.bundled-file.js";
import "./vendor.babel.parser.js";
import "./vendor.debug.js";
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
  assertRuns,
  runAudit
};
