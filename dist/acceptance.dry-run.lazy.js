import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  isAboutAllSteps,
  openSecrets,
  readSetUp,
  roleOfPrecondition,
  selectTests
} from "./vendor.micromark-core-commonmark.js";
import "./report.command-result.js";
import "./steps.ground.doer.js";
import {
  readingsOf
} from "./steps.grammar.claims.js";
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
import {
  silentProgress
} from "./runtime.progress.js";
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
import {
  loadSettings
} from "./config.sections.model.js";
import "./vendor.yaml.js";
import "./vendor.zod.js";
import {
  findRepository
} from "./workspace.git.js";
import "./runtime.liveness.js";
import "./text.digest.js";
import "./config.text-file.js";
import "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/acceptance/dry-run.ts
import path from "node:path";
var SET_UPS = {
  running: "The app answers",
  "signed-in": "Sign in",
  "signed-out": "Start signed out",
  credentials: "The credentials are set",
  fixture: "The fixture exists"
};
var readTest = /* @__PURE__ */ __name(({ preconditions, steps, criteria }) => [
  ...preconditions.flatMap(({ text, line }) => {
    const setUp = readSetUp(text);
    return setUp ? { line, text, reads: [SET_UPS[setUp.kind]] } : readingsOf(text, roleOfPrecondition(text), line);
  }),
  ...steps.flatMap(({ action, expected, line }, index) => [
    ...readingsOf(action, "action", line, { before: steps[index - 1]?.expected || steps[index - 1]?.action }),
    ...readingsOf(expected, "expectation", line, {
      before: action || steps[index - 1]?.expected || steps[index - 1]?.action
    })
  ]),
  ...criteria.flatMap(
    ({ text, line }) => isAboutAllSteps(text) ? { line, text, reads: ["Every step passed"] } : readingsOf(text, "expectation", line)
  )
], "readTest");
function readTests(options) {
  const { root, directory: project } = findRepository(options.cwd);
  const fixtures = path.resolve(options.fixtures ?? path.join(project, "tests", "fixtures"));
  const { secrets } = openSecrets(fixtures, options.env ?? process.env, loadSettings(root), silentProgress);
  return selectTests(project, options.paths ?? [], options).map(({ file, test }) => {
    for (const { action } of test.steps) secrets.noticePasswords(action);
    for (const { text } of test.preconditions) secrets.noticePasswords(text);
    return { file, sentences: secrets.redactor.value(readTest(test)) };
  });
}
__name(readTests, "readTests");
export {
  readTests
};
