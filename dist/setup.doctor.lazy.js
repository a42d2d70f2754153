import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  GIVE_BY_HAND,
  commandOf,
  describeUnclearJob,
  differences,
  findConfigIn,
  findTestSteps,
  findUnclearJobs,
  foldersIn,
  healStepAfter,
  isPublishedBy,
  nameOf,
  readConfigHints,
  readWorkflows,
  runsOnBranch,
  stepsOf,
  whyNoReport,
  whyUnsure
} from "./setup.launchers.js";
import {
  defaultBranchOf
} from "./setup.origin.js";
import {
  projectRedactor
} from "./workspace.redactor.js";
import {
  PlaywrightSession
} from "./runner.session.js";
import "./runner.environment.js";
import "./workspace.env-files.js";
import {
  SourceProject,
  testCodeFiles
} from "./source.values.js";
import "./vendor.json5.js";
import {
  diskTree
} from "./source.tree.js";
import "./source.cache.js";
import "./vendor.babel.traverse.js";
import {
  Redactor
} from "./redaction.redact.js";
import {
  howToAllow,
  isAllowedOrigin
} from "./runner.origins.js";
import {
  findPlaywright
} from "./runner.plug-n-play.js";
import "./redaction.secret-names.js";
import "./locator.chain.js";
import {
  globSync
} from "./vendor.picomatch.js";
import "./locator.methods.js";
import "./config.bundled-file.js";
import "./runner.arguments.js";
import "./vendor.babel.parser.js";
import "./vendor.debug.js";
import {
  plural,
  truncate
} from "./text.markdown.js";
import {
  SETTINGS_PATH,
  loadSettings,
  parseSettings
} from "./config.sections.model.js";
import "./vendor.yaml.js";
import "./vendor.zod.js";
import {
  findRepository,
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

// src/setup/doctor.ts
import path4 from "node:path";

// src/setup/check-browser.ts
import fs from "node:fs";
import path from "node:path";

// src/setup/finding.ts
var ok = /* @__PURE__ */ __name((check, message) => ({ check, status: "ok", message }), "ok");
var advice = /* @__PURE__ */ __name((check, message, remedy) => ({ check, status: "advice", message, remedy }), "advice");
var problem = /* @__PURE__ */ __name((check, message, remedy) => ({ check, status: "problem", message, remedy }), "problem");
function problemFrom(check, error) {
  if (!(error instanceof SetupError)) throw error;
  return problem(check, `${error.message} ${error.reason}`, error.remedy);
}
__name(problemFrom, "problemFrom");

// src/setup/check-browser.ts
var TITLE = "restitch-doctor";
function ownTest(file, cli) {
  const from = path.basename(path.dirname(cli)) === "playwright" ? "playwright/test" : "@playwright/test";
  return `${file.endsWith(".cjs") ? `const { test } = require('${from}');` : `import { test } from '${from}';`}
test.use({ storageState: { cookies: [], origins: [] } });
test('${TITLE}', async ({ page }) => {
  await page.setContent('<button>Check</button>');
  await page.getByRole('button').click();
});
`;
}
__name(ownTest, "ownTest");
async function checkBrowser(session, { projects, tests }) {
  const supporting = new Set(projects.flatMap(({ dependencies, teardown }) => [...dependencies, teardown]));
  const { file } = tests.find(({ project }) => !supporting.has(project)) ?? tests[0];
  let isHooked = false;
  const result = await session.run({
    overlay: { [fs.realpathSync(file)]: ownTest(file, session.project.cli) },
    args: ["--no-deps", "--pass-with-no-tests", `--grep=${TITLE}`],
    observer: /* @__PURE__ */ __name(() => void (isHooked = true), "observer")
  });
  const [error] = [
    ...result.errors,
    ...result.tests.flatMap(({ attempts }) => attempts.flatMap((one) => one.error ?? []))
  ];
  if (error !== void 0) {
    const remedy = /executable doesn't exist/i.test(error) ? "Install the browser: npx playwright install --with-deps" : "Make `npx playwright test` work here first.";
    return problem("browser", `A test cannot open a page: ${truncate(error.trim().split("\n")[0], 400)}`, remedy);
  }
  if (isHooked) return ok("browser", "The browser starts, and the hook attaches.");
  if (result.tests.length) {
    return problem(
      "browser",
      "The hook saw no locator.",
      "Let Playwright launch the browser, and do not clear NODE_OPTIONS."
    );
  }
  return advice(
    "browser",
    "The browser was not checked: the config left out Restitch's own test.",
    "Try `restitch heal`."
  );
}
__name(checkBrowser, "checkBrowser");

// src/setup/check-project.ts
function checkOrigins({ projects }, { allowedOrigins }) {
  const urls = projects.flatMap(({ baseURL }) => baseURL && URL.canParse(baseURL) ? [baseURL] : []);
  const refused = new Set(
    urls.filter((url) => !isAllowedOrigin(url, allowedOrigins)).map((url) => new URL(url).origin)
  );
  if (!refused.size) return urls.length ? [ok("origins", "Restitch may click on every baseURL.")] : [];
  return [...refused].map((origin) => problem("origins", `Restitch may not click on ${origin}.`, howToAllow(origin)));
}
__name(checkOrigins, "checkOrigins");
function checkTestCode(root, { tests }) {
  const editable = testCodeFiles(new SourceProject(diskTree(root)));
  const specs = [...new Set(tests.map(({ file }) => relativeTo(root, file)))];
  const locked = specs.filter((file) => !editable.has(file));
  if (!locked.length) return ok("test-code", `Restitch may edit locators in ${plural(editable.size, "file")}.`);
  return (locked.length === specs.length ? problem : advice)(
    "test-code",
    `${plural(locked.length, "spec file")} will never be edited, such as ${locked[0]}.`,
    "Restitch edits UTF-8 files inside the repository that import Playwright's test and that the app does not import."
  );
}
__name(checkTestCode, "checkTestCode");
async function* checkProject({ root, directory }, settings, options) {
  let check = "playwright";
  let session;
  try {
    session = new PlaywrightSession(findPlaywright(directory, options.config), {
      redactor: projectRedactor({ root, directory }, settings)
    });
    yield ok(check, `Playwright ${session.project.version} is installed.`);
    check = "tests";
    options.progress.step("Listing the tests");
    const listing = await session.list();
    if (listing.errors.length || !listing.tests.length) {
      const reason = truncate(listing.errors[0] ?? "There are none.", 600);
      yield problem(check, `Cannot list the tests: ${reason}`, "Make `npx playwright test --list` work here first.");
      return;
    }
    const count = plural(listing.tests.length, "test");
    yield session.project.configFile ? ok(check, `The config loads, with ${count}.`) : advice(
      check,
      `There is no Playwright config in ${directory}, so its ${count} would run on Playwright's defaults.`,
      "If the config is elsewhere, pass its folder as --cwd, or the file as --config."
    );
    yield* checkOrigins(listing, settings);
    yield checkTestCode(root, listing);
    if (!options.browser) return;
    check = "browser";
    options.progress.step("Starting the web server and the browser");
    yield await checkBrowser(session, listing);
  } catch (error) {
    yield problemFrom(check, error);
  } finally {
    await session?.close();
  }
}
__name(checkProject, "checkProject");

// src/setup/check-settings.ts
import path2 from "node:path";
function settingsFinding({ root, directory }) {
  const filesIn = /* @__PURE__ */ __name((folder) => globSync("{,.}restitch.{yml,yaml}", { cwd: folder, dot: true, absolute: true }), "filesIn");
  if (filesIn(path2.join(root, ".github")).some((file) => !path2.basename(file).startsWith(".")))
    return ok("settings", "The settings are valid.");
  const [stray] = [root, directory, path2.join(directory, ".github")].flatMap(filesIn);
  return stray ? advice(
    "settings",
    `${relativeTo(root, stray)} is not read.`,
    `Move it to ${SETTINGS_PATH} at the repository root.`
  ) : ok("settings", `There is no ${SETTINGS_PATH}, so the defaults apply.`);
}
__name(settingsFinding, "settingsFinding");
function checkSettings(repository) {
  try {
    return { settings: loadSettings(repository.root), finding: settingsFinding(repository) };
  } catch (error) {
    return { settings: parseSettings(""), finding: problemFrom("settings", error) };
  }
}
__name(checkSettings, "checkSettings");

// src/setup/check-workflows.ts
import path3 from "node:path";
function accessOf({ job, workflow }, scope) {
  const permissions = job.permissions ?? workflow.permissions;
  if (!permissions) return void 0;
  return typeof permissions === "string" ? permissions.replace(/-all$/, "") : permissions[scope] ?? "none";
}
__name(accessOf, "accessOf");
var cannotFetchBase = /* @__PURE__ */ __name(({ job }) => job.steps.some(
  ({ uses, with: inputs }) => uses?.startsWith("actions/checkout") && inputs?.["persist-credentials"] === "false" && inputs["fetch-depth"] !== "0"
), "cannotFetchBase");
function* checkTestStep(root, test, tests) {
  const name = nameOf(test);
  const heal = healStepAfter(test);
  if (!heal) {
    const where = test.directory === "." ? "" : ` in ${test.directory}`;
    yield advice("workflows", `${name} runs Playwright${where} and has no heal step.`, "Run `restitch init`.");
    return;
  }
  const inputs = heal.with ?? {};
  const hints = readConfigHints(path3.join(root, test.directory), test.config);
  if (!/\b(cancelled|always|failure)\(\)/i.test(heal.if ?? "") && !test.step["continue-on-error"]) {
    yield problem(
      "workflows",
      `${name} skips its heal step when the tests fail.`,
      "Give the step `if: ${{ !cancelled() }}`."
    );
  }
  const isLast = test === tests.findLast((other) => healStepAfter(other) === heal);
  const lacking = isLast ? differences(test, heal) : [];
  if (lacking.length) {
    yield advice(
      "workflows",
      `${name} does not heal the tests as it runs them.`,
      `Give the heal step ${lacking.join(" and ")}.`
    );
  }
  const unsure = whyUnsure(test);
  if (unsure) {
    yield advice(
      "workflows",
      `${name}: cannot tell whether the heal step runs the tests the same way, because ${unsure}.`,
      GIVE_BY_HAND
    );
  }
  const noReport = inputs.results ? void 0 : whyNoReport(test.args, hints);
  if (noReport) {
    const message = `${name} seems to leave no report, because ${noReport.reason}. A heal must run the failed tests once more.`;
    yield advice("workflows", message, noReport.remedy);
  }
  const replays = !/^false$/i.test(inputs["replay-base"] ?? "false");
  const recorders = tests.filter(
    ({ step }) => commandOf(step) === "record" && foldersIn(step.with?.["working-directory"]).includes(test.directory)
  );
  const defaultBranch = defaultBranchOf({ root });
  if (recorders.length && !recorders.some(({ workflow }) => [defaultBranch, "master"].some((branch) => runsOnBranch(workflow, branch)))) {
    const remedy = `Add a push or schedule trigger for ${defaultBranch}.`;
    yield advice("workflows", `${name} has no baseline, because only runs on the default branch save one.`, remedy);
  }
  if (!recorders.length && (!replays || hints && !hints.hasWebServer && !hints.isPartial)) {
    const remedy = "Run the tests with `command: record`, or use `replay-base: true` with a webServer in the config.";
    yield advice("workflows", `${name} cannot recall what a locator pointed at, so fewer fixes can be proven.`, remedy);
  }
  if (replays && cannotFetchBase(test)) {
    const remedy = "Give actions/checkout `fetch-depth: 0`.";
    yield advice("workflows", `${name} cannot fetch the base to replay if the repository is private.`, remedy);
  }
  if (["contents", "pull-requests"].some((scope) => accessOf(test, scope) === "write")) {
    yield advice("workflows", `${name} runs the tests with a write token.`, "Healing needs only `contents: read`.");
  }
}
__name(checkTestStep, "checkTestStep");
function* checkPublisher(publisher, { publish }) {
  const name = nameOf(publisher);
  const needs = { actions: "read", contents: publish.mode === "comment" ? "read" : "write", "pull-requests": "write" };
  const lacking = Object.entries(needs).filter(
    ([scope, level]) => ![level, "write"].includes(accessOf(publisher, scope) ?? "")
  );
  if (lacking.length && !publisher.step.with?.["github-token"]) {
    const finding = accessOf(publisher, "contents") === void 0 ? advice : problem;
    const list = lacking.map(([scope, level]) => `${scope}: ${level}`).join(", ");
    yield finding("workflows", `${name} publishes without asking for ${list}.`, "Add that to its `permissions`.");
  }
  if (publisher.job.steps.some(({ uses }) => uses?.startsWith("actions/checkout"))) {
    const remedy = "Publish from a job of its own, with no checkout.";
    yield advice("workflows", `${name} holds a write token and checks out the repository.`, remedy);
  }
}
__name(checkPublisher, "checkPublisher");
function checkWorkflows(root, settings) {
  const { workflows, mistakes } = readWorkflows(root);
  const tests = findTestSteps(root, workflows);
  const publishers = stepsOf(workflows).filter(({ step }) => commandOf(step) === "publish");
  const healing = new Set(tests.filter((test) => healStepAfter(test)).map(({ workflow }) => workflow));
  const unpublished = [...healing].filter(
    (one) => !publishers.some(({ workflow }) => isPublishedBy(one, workflow, workflows))
  );
  const findings = [
    ...mistakes.map((mistake) => problemFrom("workflows", mistake)),
    ...tests.flatMap((test) => [...checkTestStep(root, test, tests)]),
    ...findUnclearJobs(root, workflows, tests).map(
      (job) => advice(
        "workflows",
        describeUnclearJob(job),
        "If it runs tests, add the heal step by hand, as in docs/guides/workflows.md in Restitch."
      )
    ),
    ...publishers.flatMap((publisher) => [...checkPublisher(publisher, settings)]),
    ...unpublished.map(
      ({ file }) => advice(
        "workflows",
        `No workflow publishes the reports of ${file}.`,
        "Unless the App is installed, run `restitch init`."
      )
    )
  ];
  if (findings.length) return [...new Map(findings.map((finding) => [finding.message, finding])).values()];
  return tests.length ? [ok("workflows", "Every job that runs Playwright is healed and published.")] : [advice("workflows", "No workflow runs Playwright.", "To heal on GitHub, run `restitch init`.")];
}
__name(checkWorkflows, "checkWorkflows");

// src/setup/doctor.ts
var checkModel = /* @__PURE__ */ __name(() => process.env.ANTHROPIC_API_KEY?.trim() ? ok("model", "ANTHROPIC_API_KEY is set. It was not tried.") : ok("model", "No ANTHROPIC_API_KEY is set here. Healing works without one."), "checkModel");
function testedProject({ root, directory }) {
  if (directory !== root || findConfigIn(directory)) return void 0;
  const test = findTestSteps(root, readWorkflows(root).workflows).find(
    (one) => readConfigHints(path4.join(root, one.directory), one.config)
  );
  const folder = test && path4.join(root, test.directory);
  return folder ? { directory: folder, config: test.config && path4.join(folder, test.config) } : void 0;
}
__name(testedProject, "testedProject");
async function doctor(options) {
  const repository = findRepository(options.cwd);
  const { settings, finding } = checkSettings(repository);
  const findings = [finding];
  if (!repository.commit) {
    findings.push(advice("git", "The project has no git commit, so no base can be replayed.", "Commit it to git."));
  }
  const tested = options.config ? void 0 : testedProject(repository);
  if (tested) {
    const place = relativeTo(repository.root, tested.config ?? tested.directory);
    findings.push(ok("tests", `There is no Playwright config here, so this checks ${place}, which a workflow tests.`));
  }
  const project = { ...repository, directory: tested?.directory ?? repository.directory };
  for await (const found of checkProject(project, settings, { ...options, ...tested })) findings.push(found);
  findings.push(checkModel(), ...checkWorkflows(repository.root, settings));
  return Redactor.fromEnvironment(process.env, settings.redact.env).value(findings);
}
__name(doctor, "doctor");
export {
  doctor
};
