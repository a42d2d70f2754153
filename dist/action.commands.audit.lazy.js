import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  runAsTest
} from "./action.as-test.js";
import "./vendor.azure.storage-blob.2.js";
import "./vendor.bottleneck.js";
import "./vendor.azure.storage-common.js";
import "./action.job.js";
import {
  actionProgress
} from "./action.log.js";
import "./vendor.octokit.plugin-rest-endpoint-methods.js";
import "./publish.artifact-name.js";
import "./publish.limits.js";
import "./vendor.graceful-fs.js";
import {
  runAudit
} from "./audit.brittle.js";
import "./source.call-graph.js";
import "./vendor.hono.2.js";
import "./workspace.redactor.js";
import {
  headlineOf,
  summariseAudit,
  testNamer
} from "./audit.comparison.js";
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
import {
  buildCommandResult
} from "./report.command-result.js";
import "./redaction.redact.js";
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
import {
  breachesOf,
  parseThresholds
} from "./audit.thresholds.js";
import "./audit.report.js";
import "./text.edits.js";
import "./vendor.diff.js";
import "./package.js";
import "./config.bundled-file.js";
import {
  badInput,
  flagInput,
  input,
  numberInput,
  pathsInput
} from "./vendor.actions.http-client.js";
import "./vendor.undici.js";
import "./runner.arguments.js";
import "./vendor.babel.parser.js";
import "./vendor.debug.js";
import {
  codeBlock,
  escapeText
} from "./text.markdown.js";
import "./config.sections.model.js";
import "./vendor.yaml.js";
import "./vendor.zod.js";
import "./workspace.git.js";
import "./runtime.liveness.js";
import "./text.digest.js";
import "./config.text-file.js";
import "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// action/commands/audit.ts
var run = /* @__PURE__ */ __name(() => runAsTest("audit", async ({ cwd, config, out }) => {
  const [isStatic, runs, failOn] = [flagInput("static"), numberInput("runs"), input("fail-on")];
  if (isStatic && runs !== void 0) throw badInput("runs", 'With "static", no test is run.');
  const thresholds = parseThresholds(failOn ?? "any", { isStatic });
  const changed = input("changed");
  const paths = pathsInput("paths", cwd);
  const { report } = await runAudit({
    cwd,
    config,
    out,
    paths,
    runs,
    changed,
    static: isStatic,
    progress: actionProgress
  });
  const breaches = breachesOf(report, thresholds);
  const headline = [headlineOf(report), ...failOn ? breaches : []].join(" ");
  const testsOf = testNamer(report);
  const rows = report.findings.map((finding) => {
    const { kind, place, evidence, remedy } = finding;
    return [kind, `${place.file}:${place.line}`, testsOf(finding), evidence, remedy];
  });
  const columns = ["Finding", "Where", "Test", "Evidence", "Remedy"];
  const lines = summariseAudit(report).map(({ text }) => text);
  return {
    record: buildCommandResult({ command: "audit", passed: !breaches.length, headline, columns, rows }),
    summary: `# Audit

**${escapeText(headline)}**

${codeBlock(lines.join("\n"))}`
  };
}), "run");
export {
  run
};
