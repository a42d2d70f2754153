import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  execute,
  publish
} from "./publish.execute.js";
import "./publish.text.comment.js";
import "./vendor.tar.js";
import "./publish.text.parts.js";
import "./publish.run-reports.js";
import "./publish.outcomes.js";
import "./publish.artifact-name.js";
import "./github.errors.js";
import "./publish.target.js";
import "./publish.branches.js";
import "./publish.limits.js";
import "./report.merge.js";
import "./vendor.zip.js.zip.js.js";
import "./vendor.zip.js.zip.js.2.js";
import "./report.outcomes.js";
import "./report.heal-report.js";
import "./report.value-change.js";
import "./source.flow.js";
import "./vendor.postcss-selector-parser.js";
import "./vendor.util-deprecate.js";
import "./source.values.js";
import "./vendor.json5.js";
import "./source.tree.js";
import "./source.cache.js";
import "./vendor.babel.traverse.js";
import "./report.stored.js";
import "./runtime.progress.js";
import "./vendor.fastest-levenshtein.js";
import "./runtime.group-by.js";
import "./locator.attributes.js";
import "./locator.chain.js";
import "./vendor.picomatch.js";
import "./locator.methods.js";
import "./text.edits.js";
import "./vendor.diff.js";
import "./vendor.babel.parser.js";
import "./vendor.debug.js";
import "./report.transcript.js";
import "./text.markdown.js";
import "./config.sections.model.js";
import "./vendor.yaml.js";
import "./vendor.zod.js";
import "./text.digest.js";
import "./config.text-file.js";
import "./config.errors.js";
import "./vendor.esbuild.js";
export {
  execute,
  publish
};
