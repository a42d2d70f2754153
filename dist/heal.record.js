import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  PhasedProgress
} from "./heal.progress.js";
import {
  projectRedactor
} from "./workspace.redactor.js";
import {
  Recorder
} from "./heal.recall.recorder.js";
import {
  writeBaseline
} from "./heal.recall.request-shape.js";
import {
  launchPlaywright
} from "./runner.session.js";
import {
  AppCode
} from "./identity.census.js";
import {
  SourceProject
} from "./source.values.js";
import {
  diskTree
} from "./source.tree.js";
import {
  findPlaywright
} from "./runner.plug-n-play.js";
import {
  createOutputDirectory
} from "./report.run-directory.js";
import {
  bundledFile
} from "./config.bundled-file.js";
import {
  oneLine,
  plural
} from "./text.markdown.js";
import {
  loadSettings
} from "./config.sections.model.js";
import {
  createTempDirectory,
  findRepository,
  relativeTo
} from "./workspace.git.js";
import {
  describeError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/heal/record.ts
var COUNT_AFTER_MS = 200;
async function record(options) {
  const { cwd, config, out, args, start, onOutput, signal } = options;
  signal?.throwIfAborted();
  const progress = new PhasedProgress(options, "record");
  const { root, directory, commit } = findRepository(cwd);
  const settings = loadSettings(root);
  const project = findPlaywright(directory, config);
  const output = createOutputDirectory(directory, out).path;
  const redactor = projectRedactor({ root, directory }, settings);
  const appCode = new AppCode(root, new SourceProject(diskTree(root)));
  const recorder = new Recorder(redactor, appCode);
  const counting = setTimeout(() => appCode.census, COUNT_AFTER_MS);
  const scratch = createTempDirectory();
  try {
    const { code, listing, refusal } = await launchPlaywright(project, {
      args,
      start,
      scratch: scratch.path,
      isUsersRun: true,
      inherit: !onOutput,
      onOutput,
      signal,
      observer: recorder.observer,
      privateSelectors: settings.redact.selectors,
      redactor,
      // Playwright adds this reporter to the user's own.
      env: { PW_TEST_REPORTER: bundledFile("reporter.cjs") }
    });
    signal?.throwIfAborted();
    const result = { exitCode: code ?? 1, directory: output };
    try {
      if (refusal) throw refusal;
      const baseline = recorder.baselineOf(listing?.tests ?? [], (file2) => relativeTo(root, file2), commit);
      if (!baseline.tests.length) {
        progress.warn("No baseline was saved. No test passed.");
        return result;
      }
      const file = writeBaseline(output, baseline);
      progress.step(
        `Recorded ${plural(baseline.fingerprints.length, "element")} of ${plural(baseline.tests.length, "passing test")} in ${output}`
      );
      return { ...result, file };
    } catch (error) {
      progress.warn(`No baseline was saved. ${oneLine(describeError(error))}`);
      return result;
    }
  } finally {
    clearTimeout(counting);
    scratch.remove();
  }
}
__name(record, "record");

export {
  record
};
