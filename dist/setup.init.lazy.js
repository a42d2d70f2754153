import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  EXPRESSION,
  GIVE_BY_HAND,
  carriedFrom,
  commandOf,
  commandsIn,
  couldStopAction,
  describeUnclearJob,
  differences,
  eventsOf,
  findTestSteps,
  findUnclearJobs,
  healStepAfter,
  isPublishedBy,
  joinWords,
  nameOf,
  namesOf,
  readConfigHints,
  readWorkflows,
  runsOnBranch,
  startingFolder,
  stepsOf,
  variablesOf,
  whyNoReport,
  whyUnsure
} from "./setup.launchers.js";
import {
  defaultBranchOf,
  originOf
} from "./setup.origin.js";
import "./vendor.json5.js";
import "./runner.plug-n-play.js";
import "./vendor.picomatch.js";
import {
  writeFileAtomically
} from "./runtime.write-file.js";
import {
  changesOf
} from "./text.edits.js";
import "./vendor.diff.js";
import {
  argumentsFor
} from "./runner.arguments.js";
import {
  require_dist
} from "./vendor.yaml.js";
import "./vendor.zod.js";
import {
  findRepository,
  isWithheld,
  relativeTo
} from "./workspace.git.js";
import "./runtime.liveness.js";
import "./text.digest.js";
import "./config.text-file.js";
import {
  SetupError
} from "./config.errors.js";
import {
  __name,
  __toESM
} from "./vendor.esbuild.js";

// src/setup/init.ts
import fs3 from "node:fs";
import path3 from "node:path";

// src/setup/heal-jobs.ts
import fs2 from "node:fs";
import path2 from "node:path";

// src/setup/record-step.ts
var LAUNCHER = /^((npx|bunx|yarn|pnpm)( exec| run)? )?playwright test( |$)/;
function isBare({ step, mayBeTooOld }) {
  if (mayBeTooOld) return false;
  const line = (step.run ?? "").replace(EXPRESSION, "x").replace(/\\\r?\n/g, " ");
  const [only, ...others] = commandsIn(line);
  const unquoted = line.replace(/'[^']*'|"[^"$`\\]*"/g, "");
  return !others.length && LAUNCHER.test(only?.join(" ") ?? "") && !/[$`\\*?{~<>&#"]/.test(unquoted);
}
__name(isBare, "isBare");
function whyNotRecorded(test) {
  const { step, job, workflow, wrappers } = test;
  const variables = { ...variablesOf(workflow), ...variablesOf(job), ...variablesOf(step) };
  const permissions = JSON.stringify(job.permissions ?? workflow.permissions ?? "");
  const shell = [step, job.defaults?.run, workflow.defaults?.run].map((place) => place?.shell).find(Boolean);
  const withheld = Object.keys(variables).find(isWithheld);
  if (step.uses) return `${step.uses} runs the tests`;
  if (wrappers.some((name) => /^(docker|podman)/.test(name))) return "the tests run in a container of their own";
  if (withheld) return `Restitch would keep ${withheld} from the tests`;
  if (/"id-token":"write"|write-all/.test(permissions)) return "Restitch would keep the OIDC token from the tests";
  if (couldStopAction(variablesOf(step).NODE_OPTIONS)) return "its NODE_OPTIONS would also reach the Action";
  if (eventsOf(workflow).some((event) => /^(pull_request_.+|workflow_run)$/.test(event)))
    return "Restitch would refuse to run a fork's tests on this workflow's events";
  if (isBare(test)) return void 0;
  if (/windows/i.test(JSON.stringify([job["runs-on"], job.strategy]))) return "it may run on Windows";
  if (/\b(npm (ci|i|install)|(pnpm|yarn|bun) (i|install))\b|^\s*yarn\s*($|&&|--)/m.test(step.run ?? ""))
    return "it also installs the packages";
  const hasPipe = /(?<!\|)\|(?!\|)/.test(step.run ?? "");
  return shell && (shell !== "bash" || hasPipe) ? `it sets the shell to ${shell}` : void 0;
}
__name(whyNotRecorded, "whyNotRecorded");
function commandInputs(test) {
  if (isBare(test)) return { args: joinWords(test.args) || void 0 };
  const start = startingFolder(test);
  return { "run-directory": start === test.directory ? void 0 : start, run: test.step.run };
}
__name(commandInputs, "commandInputs");

// src/setup/workflow-text.ts
var import_yaml = __toESM(require_dist(), 1);
import fs from "node:fs";
import path from "node:path";
var STYLE = { singleQuote: true, lineWidth: 0 };
var projectInputs = /* @__PURE__ */ __name(({ directory, config, baselineKey: baselineKey2 }) => ({
  "working-directory": directory === "." ? void 0 : directory,
  config,
  "baseline-key": baselineKey2
}), "projectInputs");
var healStep = /* @__PURE__ */ __name(({ carried, condition, replayBase, ...project }) => ({
  name: "Heal with Restitch",
  if: `\${{ !cancelled()${condition ? ` && ${condition}` : ""} }}`,
  uses: project.action,
  env: Object.keys(carried?.env ?? {}).length ? carried?.env : void 0,
  with: {
    ...projectInputs(project),
    args: joinWords(carried?.args ?? []) || void 0,
    "node-options": carried?.nodeOptions,
    "replay-base": replayBase || void 0,
    "anthropic-api-key": "${{ secrets.ANTHROPIC_API_KEY }}"
  }
}), "healStep");
var recordFields = /* @__PURE__ */ __name((project, command = {}) => ({
  uses: project.action,
  with: { command: "record", ...projectInputs(project), ...command }
}), "recordFields");
function editStep(source, { workflow: { file }, jobId, index }, { id, fields, following }) {
  const steps = (0, import_yaml.parseDocument)(source).getIn(["jobs", jobId, "steps"], true);
  const step = (0, import_yaml.isSeq)(steps) && !steps.flow ? steps.items[index] : void 0;
  if (!(0, import_yaml.isSeq)(steps) || !steps.range || !step?.range) return void 0;
  const lineEnd = source.includes("\r\n") ? "\r\n" : "\n";
  const indentAt = /* @__PURE__ */ __name((offset) => " ".repeat(offset - source.lastIndexOf("\n", offset) - 1), "indentAt");
  const lineBefore = /* @__PURE__ */ __name((offset) => lineEnd + indentAt(offset), "lineBefore");
  const placedAt = /* @__PURE__ */ __name((offset, value) => (0, import_yaml.stringify)(value, STYLE).trimEnd().replace(/\n(?=.)/g, `
${indentAt(offset)}`).replaceAll("\n", lineEnd), "placedAt");
  const endOf = /* @__PURE__ */ __name((node) => source.slice(0, node.range[1]).trimEnd().length, "endOf");
  const lineEndAfter = /* @__PURE__ */ __name((offset) => offset + source.slice(offset).search(/\r?\n|$/), "lineEndAfter");
  const lastLine = lineEndAfter(endOf(step));
  const ownComments = new RegExp(`^(\\r?\\n${indentAt(steps.range[0])} +#.*)*`).exec(source.slice(lastLine))[0];
  const end = lastLine + ownComments.length;
  const added = lineBefore(steps.range[0]) + placedAt(steps.range[0], following);
  const edits = [{ file, start: end, end, text: added }];
  const pairs = (0, import_yaml.isMap)(step) && !step.flow && !step.anchor ? step.items : [];
  const named = /* @__PURE__ */ __name((...names) => pairs.filter(({ key }) => (0, import_yaml.isScalar)(key) && names.includes(String(key.value))), "named");
  const [kept, ...dropped] = named("run", "shell", "working-directory", "uses");
  if (!kept) return id ? void 0 : { edits, isReplaced: false };
  const start = kept.key.range[0];
  const idLine = id ? `id: ${id}${lineBefore(start)}` : "";
  const isReplaced = fields !== void 0 && ![kept, ...dropped].some(({ value }) => value?.anchor);
  if (!isReplaced) return { edits: id ? [...edits, { file, start, end: start, text: idLine }] : edits, isReplaced };
  const replacement = placedAt(start, fields);
  const keptEnd = endOf(kept.value ?? kept.key);
  const isBlock = /: \|[-+\d]*\r?\n/.test(replacement);
  edits.push({ file, start, end: isBlock ? lineEndAfter(keptEnd) : keptEnd, text: idLine + replacement });
  for (const { key, value } of dropped) {
    const lineStart = source.slice(0, key.range[0]).search(/\r?\n *$/);
    edits.push({ file, start: lineStart, end: lineEndAfter(endOf(value ?? key)), text: "" });
  }
  return { edits, isReplaced };
}
__name(editStep, "editStep");
var PACKAGE_MANAGERS = [
  { lockfile: "pnpm-lock.yaml", install: "corepack enable && pnpm install --frozen-lockfile", exec: "pnpm exec" },
  { lockfile: "yarn.lock", install: "corepack enable && yarn install --frozen-lockfile", exec: "yarn" },
  { lockfile: "package-lock.json", install: "npm ci", exec: "npx" }
];
function installSteps(root, directory) {
  const runIn = /* @__PURE__ */ __name((folder2, run) => ({ run, ...projectInputs({ action: "", directory: folder2 }) }), "runIn");
  const candidates = [directory, "."].flatMap((folder2) => PACKAGE_MANAGERS.map((manager) => ({ ...manager, folder: folder2 })));
  const found = candidates.find(({ folder: folder2, lockfile }) => fs.existsSync(path.join(root, folder2, lockfile)));
  const { folder, install, exec } = found ?? { folder: directory, install: "npm install", exec: "npx" };
  return [runIn(folder, install), runIn(directory, `${exec} playwright install --with-deps`)];
}
__name(installSteps, "installSteps");
function testWorkflow(root, name, defaultBranch, options) {
  const steps = [
    {
      uses: "actions/checkout@v7",
      // With the commit before, a heal can read the app's diff.
      with: { "persist-credentials": false, "fetch-depth": options.replayBase ? 0 : 2 }
    },
    { uses: "actions/setup-node@v6", with: { "node-version": "lts/*" } },
    ...installSteps(root, options.directory),
    { name: "Run the tests", ...recordFields(options) },
    healStep(options)
  ];
  const on = { push: { branches: [defaultBranch] }, pull_request: {} };
  const test = { "runs-on": "ubuntu-latest", "timeout-minutes": 60, steps };
  return (0, import_yaml.stringify)({ name, on, permissions: { contents: "read" }, jobs: { test } }, STYLE);
}
__name(testWorkflow, "testWorkflow");
function publisherWorkflow(action, workflowNames) {
  const workflows = workflowNames.map((name) => name.replace(/[*?+[\]!]/g, "\\$&"));
  const group = "restitch-${{ github.event.workflow_run.head_repository.id }}-${{ github.event.workflow_run.head_branch }}";
  const publish = {
    "runs-on": "ubuntu-latest",
    "timeout-minutes": 15,
    permissions: { actions: "read", contents: "write", "pull-requests": "write" },
    steps: [{ uses: action, with: { command: "publish" } }]
  };
  const on = { workflow_run: { workflows, types: ["completed"] } };
  const workflow = { name: "Restitch", on, permissions: {}, concurrency: { group }, jobs: { publish } };
  return `# This workflow holds a write token. Never add a step that checks out or runs the repository's code.
${(0, import_yaml.stringify)(workflow, STYLE)}`;
}
__name(publisherWorkflow, "publisherWorkflow");

// src/setup/heal-jobs.ts
var isSameProject = /* @__PURE__ */ __name((a, b) => a.directory === b.directory && a.config === b.config, "isSameProject");
var isSameStep = /* @__PURE__ */ __name((a, b) => a.job === b.job && a.index === b.index, "isSameStep");
function baselineKey(test, all) {
  const keyOf = /* @__PURE__ */ __name(({ args }) => argumentsFor("selection", args).filter((word) => word.search(EXPRESSION) < 0).join(" ").replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, ""), "keyOf");
  return all.some((other) => isSameProject(test, other) && keyOf(other) !== keyOf(test)) && keyOf(test) || void 0;
}
__name(baselineKey, "baselineKey");
function conditionFor(test, all) {
  const { step, job, index, directory } = test;
  const sharesFolder = all.some((other) => other.job === job && other.directory === directory && other.index !== index);
  if (!step.if && !sharesFolder) return {};
  const id = step.id ?? `playwright-${index + 1}`;
  return { condition: `steps.${id}.outcome != 'skipped'`, newId: step.id ? void 0 : id };
}
__name(conditionFor, "conditionFor");
function* notesOn(test, root) {
  const unsure = whyUnsure(test);
  if (unsure) yield `${nameOf(test)}: cannot tell all that the tests run with, because ${unsure}. ${GIVE_BY_HAND}`;
  const noReport = whyNoReport(test.args, readConfigHints(path2.join(root, test.directory), test.config));
  if (noReport)
    yield `${nameOf(test)} will leave no report, because ${noReport.reason}. A heal must then run the failed tests once more. ${noReport.remedy}`;
}
__name(notesOn, "notesOn");
function planStep(runs, all, source, options) {
  const { root, action, defaultBranch } = options;
  const test = runs[0];
  const projectOf = /* @__PURE__ */ __name((run) => ({ ...run, action, baselineKey: baselineKey(run, all) }), "projectOf");
  const { condition, newId } = conditionFor(test, all);
  const heals = runs.map((run) => {
    const hints = readConfigHints(path2.join(root, run.directory), run.config);
    const replayBase = !hints || hints.hasWebServer || hints.isPartial;
    return healStep({ ...projectOf(run), carried: carriedFrom(run), condition, replayBase });
  });
  const wanted = options.record && commandOf(test.step, action) !== "record";
  const obstacle = wanted ? whyNotRecorded(test) : void 0;
  const recorded = runs.filter((run) => run.config === test.config && baselineKey(run, all) === baselineKey(test, all));
  const directory = recorded.map((run) => run.directory).join("\n");
  const fields = wanted && !obstacle ? recordFields({ ...projectOf(test), directory }, commandInputs(test)) : void 0;
  const edited = editStep(source, test, { id: newId, fields, following: heals });
  if (!edited) return [[], [`${nameOf(test)}: add the heal step by hand, because its steps are not a plain list.`]];
  const unrecorded = obstacle ?? (fields && !edited.isReplaced ? "its step is not written as a plain block" : void 0);
  const notes = [
    ...runs.flatMap((run) => [...notesOn(run, root)]),
    unrecorded && `${nameOf(test)} saves no baseline, because ${unrecorded}. It can only replay the base.`,
    ...(edited.isReplaced ? runs.filter((run) => !recorded.includes(run)) : []).map(
      (run) => `${nameOf(test)} saves no baseline for ${run.directory}. Test it in a step of its own to get one.`
    ),
    edited.isReplaced && !all.some((other) => isSameProject(test, other) && runsOnBranch(other.workflow, defaultBranch)) && `Only runs on ${defaultBranch} save a baseline. Add a push or schedule trigger for it to ${test.workflow.file}.`
  ];
  return [edited.edits, notes.filter((note) => typeof note === "string")];
}
__name(planStep, "planStep");
function healJobs(tests, options) {
  const read = /* @__PURE__ */ __name((file) => fs2.readFileSync(path2.join(options.root, file), "utf8"), "read");
  const edits = [];
  const notes = [];
  const runs = tests.filter(
    (test) => test === tests.findLast((o) => isSameStep(test, o) && o.directory === test.directory)
  );
  const unhealed = runs.filter((test) => !healStepAfter(test, options.action));
  for (const test of runs) {
    const heal = healStepAfter(test, options.action);
    const lacking = heal ? differences(test, heal) : [];
    if (lacking.length) notes.push(`${nameOf(test)} has a heal step already. Give it ${lacking.join(" and ")}.`);
    const ofStep = unhealed.filter((other) => isSameStep(test, other));
    if (test !== ofStep[0]) continue;
    const [stepEdits, stepNotes] = planStep(ofStep, tests, read(test.workflow.file), options);
    edits.push(...stepEdits);
    notes.push(...stepNotes);
  }
  return { changes: changesOf(edits, read), notes: [...new Set(notes)] };
}
__name(healJobs, "healJobs");

// src/setup/init.ts
var NEW_WORKFLOW_NAME = "Playwright";
function chooseAction(root, workflows, given) {
  if (given !== void 0 && !/^([\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(given)) {
    throw new SetupError(`"${given}" does not name an action.`, {
      reason: "An action is written as owner/repository@ref.",
      remedy: "Pass something like --action acme/restitch@main."
    });
  }
  const known = given ?? stepsOf(workflows).find(({ step }) => commandOf(step))?.step.uses;
  if (known) return { action: known, notes: [] };
  const action = `${originOf(root)?.split("/")[0] ?? "your-org"}/restitch@main`;
  return {
    action,
    notes: [`The workflows use ${action}. If your copy of Restitch is elsewhere, change that, or pass --action.`]
  };
}
__name(chooseAction, "chooseAction");
function newFile(root, name, text) {
  for (let count = 1; ; count++) {
    const file = `.github/workflows/${name}${count > 1 ? `-${count}` : ""}.yml`;
    if (!fs3.existsSync(path3.join(root, file))) return { file, before: "", after: text };
  }
}
__name(newFile, "newFile");
function addTestWorkflow(repository, action, configFile) {
  const { root, directory } = repository;
  const config = configFile && relativeTo(directory, path3.resolve(configFile));
  const hints = readConfigHints(directory, config);
  if (!hints) {
    throw new SetupError("Found no Playwright tests to heal.", {
      reason: `No workflow runs "playwright test", and there is no Playwright config in ${directory}.`,
      remedy: "Pass the Playwright project's folder as --cwd, or its config as --config."
    });
  }
  const replayBase = hints.hasWebServer || hints.isPartial;
  const options = { action, config, replayBase, directory: relativeTo(root, directory) || "." };
  const noReport = whyNoReport([], hints);
  return {
    changes: [newFile(root, "playwright", testWorkflow(root, NEW_WORKFLOW_NAME, defaultBranchOf(repository), options))],
    notes: noReport ? [`The tests will leave no report, because ${noReport.reason}. ${noReport.remedy}`] : []
  };
}
__name(addTestWorkflow, "addTestWorkflow");
function addPublisher(root, workflows, tested, action) {
  const namesFor = /* @__PURE__ */ __name((some) => tested.length ? [...new Set(some.flatMap((workflow) => namesOf(workflow, workflows)))] : [NEW_WORKFLOW_NAME], "namesFor");
  const publishers = stepsOf(workflows).filter(({ step }) => commandOf(step, action) === "publish");
  const [present] = publishers;
  if (present) {
    const names = namesFor(
      tested.filter((one) => !publishers.some(({ workflow }) => isPublishedBy(one, workflow, workflows)))
    );
    return {
      changes: [],
      notes: names.map((name) => `Add "${name}" to the workflows that ${present.workflow.file} follows.`)
    };
  }
  return {
    changes: [newFile(root, "restitch", publisherWorkflow(action, namesFor(tested)))],
    notes: [
      'Turn on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General.',
      "The publisher starts to run once its workflow is on the default branch."
    ]
  };
}
__name(addPublisher, "addPublisher");
var notesOnHosting = /* @__PURE__ */ __name((action) => [
  ...action.startsWith("./") ? [] : [
    `If ${action.split(/[/@]/, 2).join("/")} is private, open it to this repository in its Settings > Actions > General > Access. A public repository cannot use a private action.`
  ],
  "On GitHub Enterprise Server the Action cannot upload its report. Use `restitch publish` there: see docs/guides/publishing.md in Restitch."
], "notesOnHosting");
function planInit({ cwd, config, action: given, publisher, record = true, newWorkflow }) {
  const repository = findRepository(cwd);
  const { root } = repository;
  const { workflows, mistakes } = readWorkflows(root);
  const { action, notes } = chooseAction(root, workflows, given);
  const tests = findTestSteps(root, workflows, action);
  if (!tests.length && mistakes[0]) throw mistakes[0];
  const unclear = newWorkflow ? [] : findUnclearJobs(root, workflows, tests).map(describeUnclearJob);
  if (!tests.length && unclear.length) {
    const remedy = "Add the steps by hand, as in docs/guides/workflows.md in Restitch, or pass --new-workflow to get a workflow of its own.";
    return { root, changes: [], notes: [...unclear, remedy], isStuck: true };
  }
  const tested = tests.map(({ workflow }) => workflow);
  const parts = [
    { changes: [], notes: mistakes.map(({ message, reason }) => `${message} ${reason} It was left alone.`) },
    tests.length ? healJobs(tests, { root, action, record, defaultBranch: defaultBranchOf(repository) }) : addTestWorkflow(repository, action, config),
    ...publisher ? [addPublisher(root, workflows, tested, action)] : []
  ];
  const changes = parts.flatMap((part) => part.changes);
  notes.push(...unclear, ...parts.flatMap((part) => part.notes), ...changes.length ? notesOnHosting(action) : []);
  return { root, changes, notes, isStuck: false };
}
__name(planInit, "planInit");
function applyInit({ root, changes }) {
  for (const { file, after } of changes) writeFileAtomically(path3.join(root, file), after);
}
__name(applyInit, "applyInit");
export {
  applyInit,
  planInit
};
