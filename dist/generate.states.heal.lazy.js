import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  heal
} from "./heal.output.page.report-page.js";
import "./heal.progress.js";
import "./ui.headline.js";
import "./ui.before-after.js";
import "./ui.commands.js";
import "./vendor.proper-lockfile.js";
import "./vendor.graceful-fs.js";
import {
  atGivenAddress,
  isWritable,
  layoutOf,
  leaveOut,
  lostCode,
  problemFor
} from "./generate.templates.page-object.js";
import "./generate.plan.variables.js";
import "./generate.gates.static.js";
import "./results.read.js";
import "./results.blob-report.js";
import "./vendor.zip.js.zip.js.js";
import "./source.call-graph.js";
import "./vendor.hono.2.js";
import "./workspace.redactor.js";
import "./vendor.zip.js.zip.js.2.js";
import "./heal.explain.text-edits.js";
import "./elements.fit.js";
import "./heal.recall.request-shape.js";
import "./report.outcomes.js";
import "./report.heal-report.js";
import "./report.value-change.js";
import "./results.rules.js";
import "./results.json-report.js";
import "./source.call-site.js";
import "./proof.can-fail.js";
import "./runner.selection.js";
import "./runner.session.js";
import "./runner.environment.js";
import "./source.flow.js";
import "./vendor.postcss-selector-parser.js";
import "./vendor.util-deprecate.js";
import "./workspace.env-files.js";
import "./heal.recall.app-diff.js";
import "./identity.census.js";
import "./results.comparison.js";
import "./results.paths.js";
import "./source.values.js";
import "./vendor.json5.js";
import "./source.tree.js";
import "./source.cache.js";
import "./vendor.babel.traverse.js";
import "./steps.find.tiers.js";
import "./steps.operation.js";
import "./redaction.redact.js";
import "./observed.snapshot.js";
import {
  addUsage
} from "./model.job.js";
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
import {
  applyEdits
} from "./text.edits.js";
import "./vendor.diff.js";
import "./package.js";
import "./config.bundled-file.js";
import "./runner.arguments.js";
import "./vendor.babel.parser.js";
import "./vendor.debug.js";
import "./report.transcript.js";
import "./text.markdown.js";
import "./config.sections.model.js";
import "./vendor.yaml.js";
import "./vendor.zod.js";
import {
  createTempDirectory,
  git,
  relativeTo
} from "./workspace.git.js";
import "./runtime.liveness.js";
import "./text.digest.js";
import "./config.text-file.js";
import "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/generate/states/heal.ts
import fs from "node:fs";
import path from "node:path";
async function healLocators(context) {
  const { sandbox, runner, state, progress, run } = context;
  const layout = layoutOf(context);
  const temp = createTempDirectory();
  const jsonReport = path.join(temp.path, "results.json");
  git(sandbox.root, ["init", "--quiet"]);
  const { report } = await atGivenAddress(context, async () => {
    if (context.lastReport) fs.writeFileSync(jsonReport, context.lastReport);
    else await runner.run(layout.spec, state.target?.project, { jsonReport });
    await runner.stopServers();
    return heal({
      cwd: sandbox.directory,
      config: runner.copy.configFile,
      results: [jsonReport],
      out: path.join(run.path, `heal-${state.history.length}`),
      model: context.model !== void 0,
      progress: { ...progress, step: /* @__PURE__ */ __name((message) => progress.info(message), "step") }
    });
  });
  temp.remove();
  if (report.usage) state.usage = addUsage(state.usage, report.usage);
  const edits = report.causes.filter(({ confidence }) => confidence === "high").flatMap((cause) => cause.edits);
  const reasons = report.causes.filter(({ confidence }) => confidence !== "high").map(({ was, reason }) => `${was}: ${reason}`);
  let isChanged = false;
  for (const name of new Set(edits.map(({ file }) => file))) {
    const file = relativeTo(sandbox.directory, path.join(sandbox.root, name));
    const text = applyEdits(
      sandbox.read(file) ?? "",
      edits.filter((edit) => edit.file === name)
    );
    const isGuarded = state.command !== "heal" && file !== layout.spec;
    if (!isWritable(layout, file) || isGuarded && lostCode(file, sandbox.original(file) ?? "", text)) {
      reasons.push(`A locator in ${file} is broken, and that code is not this run's. Run \`restitch heal\`.`);
      continue;
    }
    sandbox.write(file, text);
    isChanged = true;
  }
  if (isChanged) return "validate-test";
  state.notes.push(...reasons);
  return leaveOut(
    context,
    state.failures.map((failure) => problemFor(context, failure))
  );
}
__name(healLocators, "healLocators");
export {
  healLocators
};
