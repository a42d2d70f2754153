import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  PhasedProgress
} from "./heal.progress.js";
import {
  headline
} from "./ui.headline.js";
import {
  AddedSteps,
  Badge,
  BeforeAfter,
  Card,
  Diff,
  Evidence,
  Facts,
  Failure,
  ICON,
  NextStep,
  RunNotices,
  Sentence,
  TestName,
  TestNextStep,
  diffFinder,
  formatCost,
  formatDuration,
  sharedStyle
} from "./ui.before-after.js";
import {
  applyCommand
} from "./ui.commands.js";
import {
  require_proper_lockfile
} from "./vendor.proper-lockfile.js";
import {
  readResults
} from "./results.read.js";
import {
  CallGraph,
  declarationsIn,
  reachOfTest
} from "./source.call-graph.js";
import {
  Fragment,
  jsxDEV,
  raw
} from "./vendor.hono.2.js";
import {
  projectRedactor
} from "./workspace.redactor.js";
import {
  explainValues,
  explanationOf,
  findOrigins,
  hasChangedValue
} from "./heal.explain.text-edits.js";
import {
  FAILS_LATER,
  INTERRUPTED,
  inFeatureFile,
  isBroken,
  isSettled,
  isSuspect,
  mayAwaitAnAnswer,
  otherCode,
  testRecord
} from "./elements.fit.js";
import {
  baselineFilesIn,
  learnTyped,
  learnVariables,
  localBaselineFiles,
  readBaseline
} from "./heal.recall.request-shape.js";
import {
  NEXT_STEP_ONCE_APPLIED,
  OUTCOMES,
  isIncomplete,
  labelOf,
  mostPressingFirst,
  nextStepOf,
  outcomeOf,
  tally,
  testsToTell,
  titleOf
} from "./report.outcomes.js";
import {
  REPORT_VERSION
} from "./report.heal-report.js";
import {
  groupByChange
} from "./report.value-change.js";
import {
  classifyError,
  hasFailed,
  parseError
} from "./results.rules.js";
import {
  HOW_TO_REPORT
} from "./results.json-report.js";
import {
  testKey
} from "./source.call-site.js";
import {
  ranRed,
  withPredecessors
} from "./runner.selection.js";
import {
  MAX_SILENT_MINUTES,
  PlaywrightSession,
  describeLeftovers
} from "./runner.session.js";
import {
  createPathMapper,
  findLocalConfig
} from "./identity.census.js";
import {
  SourceProject
} from "./source.values.js";
import {
  diskTree
} from "./source.tree.js";
import {
  methodCall
} from "./vendor.babel.traverse.js";
import {
  howToAllow,
  isAllowedOrigin
} from "./runner.origins.js";
import {
  findPlaywright
} from "./runner.plug-n-play.js";
import {
  globSync
} from "./vendor.picomatch.js";
import {
  callNamed
} from "./locator.methods.js";
import {
  createOutputDirectory
} from "./report.run-directory.js";
import {
  writeFileAtomically,
  writeJson
} from "./runtime.write-file.js";
import {
  changesOf,
  formatPatch
} from "./text.edits.js";
import {
  VERSION
} from "./package.js";
import {
  argumentsFor
} from "./runner.arguments.js";
import {
  codeBlock,
  escapeText,
  inlineCode,
  oneLine,
  plural,
  table,
  truncateAtSpace
} from "./text.markdown.js";
import {
  loadSettings
} from "./config.sections.model.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  createTempDirectory,
  findRepository,
  onExit,
  relativeTo
} from "./workspace.git.js";
import {
  digest
} from "./text.digest.js";
import {
  MEGABYTE,
  readTextFile
} from "./config.text-file.js";
import {
  SetupError,
  codeOf,
  describeError
} from "./config.errors.js";
import {
  __name,
  __toESM
} from "./vendor.esbuild.js";

// src/heal/heal.ts
import path7 from "node:path";

// src/heal/lock.ts
var import_proper_lockfile = __toESM(require_proper_lockfile(), 1);
import os from "node:os";
import path from "node:path";
var STALE_MS = 2e4;
function lockProject(directory) {
  const name = `restitch-${digest(directory, 16)}`;
  try {
    let isLost = false;
    const options = { realpath: false, stale: STALE_MS, onCompromised: /* @__PURE__ */ __name(() => isLost = true, "onCompromised") };
    const release = import_proper_lockfile.default.lockSync(path.join(os.tmpdir(), name), options);
    return onExit(() => isLost || release());
  } catch (cause) {
    if (codeOf(cause) !== "ELOCKED") throw cause;
    throw new SetupError(`Another heal is running in ${directory}.`, {
      reason: "Both would start the same web server.",
      remedy: `Wait for it to end. If it was killed, its lock lapses within ${STALE_MS / 1e3} seconds.`,
      cause
    });
  }
}
__name(lockProject, "lockProject");

// src/heal/explain/watch-again.ts
var MAX_TROUBLE_LENGTH = 200;
function troubleOf({ recent, earlier }) {
  const just = recent.find(({ isGrave }) => isGrave) ?? recent[0];
  const trouble = just ?? earlier.findLast(({ isGrave }) => isGrave);
  return trouble && { text: truncateAtSpace(trouble.text, MAX_TROUBLE_LENGTH), isJustBefore: just !== void 0 };
}
__name(troubleOf, "troubleOf");
function mayRun(name, listing, allowed) {
  const { baseURL, dependencies = [] } = listing.projects.find((project) => project.name === name) ?? {};
  return (!baseURL || isAllowedOrigin(baseURL, allowed)) && dependencies.every((setup) => mayRun(setup, listing, allowed));
}
__name(mayRun, "mayRun");
async function watch(session, watching, wanted) {
  const { results, repository, settings, redactor } = watching;
  const localFile = createPathMapper(results, repository);
  const listing = await session.list(wanted.map(([{ file }]) => file));
  const findings = new Map(wanted.map(([test, found]) => [testKey({ ...test, file: localFile(test.file) }), found]));
  const tests = listing.tests.filter(
    (test) => findings.has(testKey(test)) && mayRun(test.project, listing, settings.allowedOrigins)
  );
  if (!tests.length) return;
  watching.options.progress.step(`Watching ${plural(tests.length, "test")} with a wrong value for errors on the page`);
  const seen = new Map(tests.map(({ id }) => [id, { recent: [], earlier: [] }]));
  const run = await session.run({
    tests: withPredecessors(tests, listing.tests),
    freshServers: true,
    watchActivity: true,
    onTrouble: /* @__PURE__ */ __name((id, trouble) => void seen.get(id)?.recent.push(trouble), "onTrouble"),
    async observer(use, page) {
      if (use.kind !== "action") return void 0;
      if (!isAllowedOrigin(use.pageUrl, settings.allowedOrigins)) {
        seen.delete(use.test.id);
        return { fail: howToAllow(use.pageUrl) };
      }
      const own = seen.get(use.test.id);
      own?.earlier.push(...own.recent.splice(0));
      await learnTyped(redactor, use, page, use.chain);
      return void 0;
    }
  });
  for (const test of run.tests.filter((one) => ranRed(one) && /expect\(/.test(one.attempts.at(-1)?.error ?? ""))) {
    const [found, own] = [findings.get(testKey(test)), seen.get(test.id)];
    if (found && own) found.trouble = troubleOf(own);
  }
}
__name(watch, "watch");
async function watchAgain(found, watching) {
  const { results, repository, settings, redactor, options, deadline } = watching;
  const wanted = [...found].filter(([, { isWhole }]) => !isWhole).slice(0, settings.heal.valueSample);
  if (!wanted.length || deadline <= Date.now()) return void 0;
  let unlock;
  let session;
  try {
    const project = findPlaywright(repository.directory, options.config ?? findLocalConfig(results, repository));
    unlock = lockProject(project.configFile ?? project.directory);
    const timeIsUp = AbortSignal.timeout(Math.max(1, Math.ceil(deadline - Date.now())));
    session = new PlaywrightSession(project, {
      args: argumentsFor("manner", options.args),
      privateSelectors: settings.redact.selectors,
      redactor,
      signal: options.signal ? AbortSignal.any([options.signal, timeIsUp]) : timeIsUp
    });
    await watch(session, watching, wanted);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    options.progress.info(`The tests with a wrong value were not run again. ${error.message}`);
  } finally {
    await session?.close();
    unlock?.();
  }
  return session?.leftovers();
}
__name(watchAgain, "watchAgain");

// src/heal/explain/in-heal.ts
function originsOf({ repository, options, baselines }, results) {
  return findOrigins(results, repository, options.base ?? baselines()[0]?.commit, options.env ?? process.env);
}
__name(originsOf, "originsOf");
var nameOf = /* @__PURE__ */ __name(({ project, titlePath }) => JSON.stringify([project, titlePath]), "nameOf");
function mayBeUnconfirmed(known, results) {
  const failed = results.tests.filter(mayAwaitAnAnswer);
  const baselines = failed.length ? known.baselines() : [];
  const recorded = new Set(baselines.flatMap(({ tests }) => tests.map(nameOf)));
  const waiting = failed.filter((test) => known.options.base ?? recorded.has(nameOf(test)));
  if (!waiting.length) return [];
  const origins = originsOf(known, results);
  return waiting.filter((test) => !origins.get(test)?.isWhole);
}
__name(mayBeUnconfirmed, "mayBeUnconfirmed");
function explainBehindRepairs(brief, stories) {
  const { results, redactor } = brief;
  const later = [...stories].flatMap(([test, { verdict }]) => {
    if (!verdict?.error) return [];
    const facts = parseError({ message: verdict.error });
    const failure = { ...test, ...classifyError(facts), error: facts.message };
    return hasChangedValue(failure) ? [{ test, verdict, failure }] : [];
  });
  if (!later.length) return;
  const tests = later.map(({ failure }) => failure);
  const origins = originsOf(brief, { ...results, tests });
  for (const { test, verdict, failure } of later) {
    const { evidence, nextStep, change } = explanationOf(failure, origins.get(failure), redactor);
    Object.assign(verdict, { evidence: `${FAILS_LATER} ${evidence}`, nextStep });
    test.change = change;
  }
}
__name(explainBehindRepairs, "explainBehindRepairs");
async function explainInHeal(brief, isSettled2) {
  const { results, redactor } = brief;
  if (!results.tests.some(hasChangedValue)) return [];
  const found = originsOf(brief, results);
  for (const test of found.keys()) if (isSettled2(test)) found.delete(test);
  const leftovers = await watchAgain(found, brief);
  explainValues(found, redactor);
  return leftovers ? [leftovers] : [];
}
__name(explainInHeal, "explainInHeal");

// src/heal/first-run.ts
import fs2 from "node:fs";
import path3 from "node:path";

// src/results/last-run.ts
import fs from "node:fs";
import path2 from "node:path";
var MAX_DEPTH = 4;
var lastRunSchema = external_exports.object({ failedTests: external_exports.array(external_exports.string()) });
function newestNote(directory, env) {
  const named = env.PLAYWRIGHT_LAST_RUN_OUTPUT_FILE;
  if (named) return [path2.resolve(directory, named)].find((file) => fs.existsSync(file));
  const ignore = ["**/node_modules/**", "**/.git/**"];
  const options = { cwd: directory, absolute: true, dot: true, deep: MAX_DEPTH, followSymbolicLinks: false, ignore };
  return globSync("**/.last-run.json", options).sort((a, b) => fs.statSync(b).mtimeMs - fs.statSync(a).mtimeMs)[0];
}
__name(newestNote, "newestNote");
function readLastFailed(directory, env = process.env) {
  const refuse = /* @__PURE__ */ __name((reason) => new SetupError("Found no Playwright report, and no list of failed tests.", { reason, remedy: HOW_TO_REPORT }), "refuse");
  const file = newestNote(directory, env);
  if (!file) throw refuse(`Playwright left no .last-run.json under ${directory}, so its tests may not have run.`);
  const text = readTextFile(file, { what: "the list of failed tests", maxBytes: 10 * MEGABYTE });
  let ids;
  try {
    ids = lastRunSchema.parse(JSON.parse(text)).failedTests;
  } catch {
    throw refuse(`${file} is damaged.`);
  }
  if (!ids.length) throw refuse(`${file} names none: every test passed, or the run failed outside any test.`);
  return ids;
}
__name(readLastFailed, "readLastFailed");
function lastRunStatus(directory, env = process.env) {
  const file = newestNote(directory, env);
  return file === void 0 ? void 0 : /"status":\s*"passed"/.test(fs.readFileSync(file, "utf8")) ? "passed" : "failed";
}
__name(lastRunStatus, "lastRunStatus");

// src/heal/part.ts
function argumentsOfPart({ files = [], grep, project = [] }) {
  return [
    // As a pattern this says the same, and cannot be taken for a flag.
    ...files.map((file) => file.replace(/^-/, "[-]")),
    ...grep ? [`--grep=${grep}`] : [],
    ...project.map((name) => `--project=${name}`)
  ];
}
__name(argumentsOfPart, "argumentsOfPart");
async function testsOfPart(session, results, repository, part) {
  const args = argumentsOfPart(part);
  const [chosen, all] = await Promise.all([
    session.list([], args),
    session.list(results.tests.map(({ file }) => file))
  ]);
  const localFile = createPathMapper(results, repository);
  const keys = new Set(withPredecessors(chosen.tests, all.tests).map(testKey));
  const tests = results.tests.filter((test) => keys.has(testKey({ ...test, file: localFile(test.file) })));
  if (tests.length) return tests;
  throw new SetupError(`Found no test to heal for ${args.join(" ")}.`, {
    reason: chosen.errors[0] ?? "The report has none of the tests that this chooses.",
    remedy: "See what `npx playwright test --list` chooses with the same files, --grep and --project."
  });
}
__name(testsOfPart, "testsOfPart");

// src/heal/first-run.ts
async function lastFailedTests(session, ids, redactor, filters) {
  const [all, part = all] = await Promise.all([session.list(), filters.length ? session.list([], filters) : void 0]);
  const failed = part.tests.filter(({ id }) => ids.has(id));
  if (failed.length) return withPredecessors(failed, all.tests);
  throw new SetupError("Cannot find the tests that failed in the last run.", {
    reason: redactor.text(part.errors[0] ?? "The config lists none of them."),
    remedy: "Give this command the config and the environment of that run, or its report."
  });
}
__name(lastFailedTests, "lastFailedTests");
var asFlaky = /* @__PURE__ */ __name((test) => ({
  ...test,
  category: "flaky",
  rule: "passed-on-retry",
  evidence: "It did not pass in the last run, and passed when it was run again.",
  nextStep: "Look for a race or for state shared between tests. `restitch audit` can help to find it."
}), "asFlaky");
async function runSuite(session, progress, redactor, { lastFailed, args = [], signal, ...part } = {}) {
  if (signal) session.endOn(signal);
  progress.enter("suite");
  const failedIds = new Set(lastFailed ? readLastFailed(session.project.directory) : []);
  progress.step(lastFailed ? `Running the ${plural(failedIds.size, "test")} that did not pass` : "Running the suite");
  const filters = argumentsOfPart(part);
  const scratch = createTempDirectory();
  const jsonReport = path3.join(scratch.path, "results.json");
  try {
    const chosen = lastFailed ? await lastFailedTests(session, failedIds, redactor, filters) : void 0;
    const { errors, tests } = await session.run({
      jsonReport,
      // A shard of the chosen tests would leave some of them out.
      ...chosen ? { tests: chosen } : { args: [...filters, ...args] },
      onTestEnd: /* @__PURE__ */ __name((ended) => ended % 10 === 0 && progress.info(`${ended} tests have run`, { tests: { ended } }), "onTestEnd")
    });
    if (!fs2.existsSync(jsonReport) || !tests.length) {
      const reason = redactor.text(errors[0] ?? "It found no tests.");
      throw new SetupError("Playwright could not run the suite.", {
        reason,
        remedy: "Check that `npx playwright test` works here."
      });
    }
    const results = await readResults([jsonReport]);
    const [down] = results.tests.filter(({ category }) => category === "infrastructure");
    if (down && !results.tests.some(({ category }) => category === "broken-locator")) {
      throw new SetupError("Playwright could not run the suite.", {
        reason: redactor.text(down.evidence),
        remedy: down.nextStep
      });
    }
    const isFlake = /* @__PURE__ */ __name(({ id, category }) => failedIds.has(id) && category === "passed", "isFlake");
    return { ...results, tests: results.tests.map((test) => isFlake(test) ? asFlaky(test) : test) };
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    scratch.remove();
  }
}
__name(runSuite, "runSuite");

// src/heal/worth-probing.ts
var PLAIN_CHECK = /expect\((received|value)\)/g;
function takesNoMatch(call) {
  const method = methodCall(call)?.method ?? "";
  if (callNamed(method)?.kind === "probe" || /^(catch|then|allSettled|race|any)$/.test(method)) return true;
  return call.findParent((each) => each.isTryStatement() && !!each.node.handler) !== null;
}
__name(takesNoMatch, "takesNoMatch");
function mayTakeNoMatch(source, graph, file, line) {
  const module = source.module(file);
  const test = module && declarationsIn(source.values, module).tests.find(({ call }) => call.node.loc?.start.line === line);
  if (!test) return true;
  const { body, support } = reachOfTest(source, graph, test);
  const mayTake = /* @__PURE__ */ __name((fn) => graph.summaryOf(fn).unfollowed.length > 0 || graph.callsIn(fn).some(takesNoMatch), "mayTake");
  return !body.size || [...body, ...support].some(mayTake);
}
__name(mayTakeNoMatch, "mayTakeNoMatch");
function worthProbing(tests, source, placeOf) {
  const graph = new CallGraph(source);
  return tests.filter(isSuspect).filter((test) => {
    const file = placeOf(test.file);
    const hasOtherSign = isBroken(test) || isSuspect({ ...test, error: test.error?.replace(PLAIN_CHECK, "") });
    return hasOtherSign || !file || mayTakeNoMatch(source, graph, file, test.line);
  });
}
__name(worthProbing, "worthProbing");

// src/heal/examine.ts
var nothingToRepair = /* @__PURE__ */ __name((notes = []) => ({
  causes: [],
  runs: [],
  notes,
  stories: /* @__PURE__ */ new Map(),
  recall: { source: "none", detail: "No test failed on a locator." }
}), "nothingToRepair");
function placesIn(results, repository) {
  const localFile = createPathMapper(results, repository);
  return (file) => {
    const local = localFile(file);
    return local && relativeTo(repository.root, local);
  };
}
__name(placesIn, "placesIn");
function suspectsIn(job, results) {
  const { source, repository } = job;
  const suspects = worthProbing(results.tests, source, placesIn(results, repository));
  return [.../* @__PURE__ */ new Set([...suspects, ...mayBeUnconfirmed(job, results)])];
}
__name(suspectsIn, "suspectsIn");
async function withoutRunning(job, results, notes) {
  const { repository, options, redactor } = job;
  await learnVariables(results, repository, options.config, redactor);
  const output = createOutputDirectory(repository.directory, options.out);
  return { results, findings: nothingToRepair(notes), output, leftovers: [] };
}
__name(withoutRunning, "withoutRunning");
async function byRunning(job, given) {
  const { options, repository, settings, redactor, progress } = job;
  const project = findPlaywright(repository.directory, options.config ?? (given && findLocalConfig(given, repository)));
  const baselines = job.baselines();
  const unlock = lockProject(project.configFile ?? project.directory);
  const session = new PlaywrightSession(project, {
    args: argumentsFor("manner", options.args),
    privateSelectors: settings.redact.selectors,
    redactor,
    // The budget must end a hanging test first, because it keeps what is proven.
    silentMinutes: Math.max(MAX_SILENT_MINUTES, settings.heal.maxMinutes)
  });
  let examined;
  try {
    const whole = given ?? await runSuite(session, progress, redactor, options);
    const isPart = given && argumentsOfPart(options).length > 0;
    const results = isPart ? { ...whole, tests: await testsOfPart(session, whole, repository, options) } : whole;
    const output = createOutputDirectory(repository.directory, options.out);
    const suspects = suspectsIn(job, results);
    const { investigate } = await import("./heal.investigate.lazy.js");
    const findings = suspects.length ? await investigate(job, { session, whole, part: results.tests, suspects, baselines, out: output.path }) : nothingToRepair();
    examined = { results, findings, output };
  } finally {
    await session.close();
    unlock();
  }
  return { ...examined, leftovers: [session.leftovers()] };
}
__name(byRunning, "byRunning");
async function examine(job, given) {
  if (!given || argumentsOfPart(job.options).length) return byRunning(job, given);
  if (!suspectsIn(job, given).length) return withoutRunning(job, given);
  try {
    return await byRunning(job, given);
  } catch (error) {
    if (!(error instanceof SetupError) || given.tests.some(isBroken)) throw error;
    const why = oneLine(describeError(error));
    return withoutRunning(job, given, [`The failed tests could not be run again, to look for a dead locator. ${why}`]);
  }
}
__name(examine, "examine");

// src/heal/output/patches.ts
import fs3 from "node:fs";
import path4 from "node:path";
function patchesOf(causes, read) {
  const fixChanges = changesOf(
    causes.filter(({ confidence }) => confidence === "high").flatMap(({ edits }) => edits),
    read
  );
  const fixed = new Map(fixChanges.map(({ file, after }) => [file, after]));
  const all = changesOf(
    causes.flatMap(({ edits }) => edits),
    read
  );
  return {
    fix: formatPatch(fixChanges),
    review: formatPatch(all.map((change) => ({ ...change, before: fixed.get(change.file) ?? change.before }))),
    fixChanges
  };
}
__name(patchesOf, "patchesOf");
function applyChanges(root, changes, patchFile) {
  const edited = changes.find(
    ({ file, before }) => !fs3.readFileSync(path4.join(root, file)).equals(Buffer.from(before))
  );
  if (edited) {
    throw new SetupError("The repairs were not applied.", {
      reason: `${edited.file} changed while Restitch was running, or is not UTF-8.`,
      remedy: `Run it again, or try: ${applyCommand([patchFile])}`
    });
  }
  for (const { file, after } of changes) writeFileAtomically(fs3.realpathSync(path4.join(root, file)), after);
}
__name(applyChanges, "applyChanges");

// src/heal/output/summary.ts
var MAX_ROWS = 200;
function notesOnResults(results, { lastFailed }) {
  const { isPartial, missingShards, otherSuites, configFile, rootDir } = results;
  return [
    isPartial && `The reports of these shards are missing: ${missingShards.join(", ")}.`,
    otherSuites && `Only the tests of ${configFile ?? rootDir} were open to repair. Heal each of these from its own reports: ${otherSuites.join(", ")}.`,
    lastFailed && "With no report to read, only the tests that did not pass were run again, and only those are counted."
  ].filter((note) => typeof note === "string");
}
__name(notesOnResults, "notesOnResults");
function recallAdvice({ recall, tests, ci }) {
  const broken = tests.filter(({ category }) => category === "broken-locator");
  if (!broken.length) return "";
  const record = ci ? "run the tests through the Action with `command: record`, on the default branch too" : "run `restitch record` on a green commit";
  const replay = ci ? "set `replay-base: true`" : "pass `--base` with a commit at which the tests passed";
  const isAllHealed = broken.every(({ outcome }) => outcome === "healed" || outcome === "flaky");
  const hasTriedReplay = /\breplay\b/.test(recall.detail);
  const more = {
    none: `For more, ${record}${hasTriedReplay ? "" : `, or ${replay}`}.`,
    base: `A baseline spares the replay: ${record}.`,
    baseline: isAllHealed || hasTriedReplay ? "" : `For tests that the baseline does not know, ${replay}.`
  };
  return more[recall.source];
}
__name(recallAdvice, "recallAdvice");
function changeOf({ kind, was, now }) {
  if (!now) return inlineCode(was);
  if (kind !== "step") return `${inlineCode(was)} \u2192 ${inlineCode(now)}`;
  return `**Added step.** ${inlineCode(was)} becomes:

${codeBlock(now, "ts")}`;
}
__name(changeOf, "changeOf");
function causeSection(cause) {
  const { file, line, confidence, reason, signals, attempts } = cause;
  const screenshot = attempts.findLast((attempt) => attempt.screenshot)?.screenshot;
  return [
    `### ${escapeText(`${file}:${line}`)} (${confidence})`,
    changeOf(cause),
    escapeText(reason),
    signals.map(({ met, detail }) => `- ${met ? "\u2713" : "\u2717"} ${escapeText(detail)}`).join("\n"),
    screenshot && `[The page](${screenshot})`
  ].filter(Boolean).join("\n\n");
}
__name(causeSection, "causeSection");
function summaryOf(report, { fix, review }) {
  const told = testsToTell(report);
  const groups = groupByChange(told.slice(0, MAX_ROWS), ({ change }) => change);
  const rows = groups.map(([first, ...rest]) => [
    [first, ...rest].map((test) => `${escapeText(titleOf(test))}<br>${inlineCode(`${test.file}:${test.line}`)}`).join("<br>"),
    labelOf(first),
    escapeText(first.evidence),
    escapeText(nextStepOf(first))
  ]);
  const diffs = groups.flatMap(
    ([test]) => test.change?.diff ? `${escapeText(titleOf(test))}

${codeBlock(test.change.diff, "diff")}` : []
  );
  const advice = recallAdvice(report);
  const sections = [
    `# Restitch

**${headline(report)}**`,
    told.length > 0 && "[The report with pictures](report.html)",
    report.runError && codeBlock(report.runError.message),
    report.notes.map((note) => `- ${escapeText(note)}`).join("\n"),
    rows.length > 0 && table(["Test", "Result", "Evidence", "Next step"], rows),
    told.length > MAX_ROWS && `report.json has ${told.length - MAX_ROWS} more.`,
    diffs.length > 0 && "## Expected (\u2212) and received (+)",
    ...diffs,
    (report.causes.length > 0 || advice) && `## Locators

**Recall:** ${escapeText(report.recall.detail)} ${advice}`.trimEnd(),
    ...report.causes.map(causeSection),
    fix && `## fix.patch

${codeBlock(fix, "diff")}`,
    review && `## review.patch

It applies on top of fix.patch.

${codeBlock(review, "diff")}`
  ];
  return `${sections.filter(Boolean).join("\n\n")}
`;
}
__name(summaryOf, "summaryOf");

// src/heal/output/write.ts
import fs5 from "node:fs";
import path6 from "node:path";

// src/heal/output/page/album.ts
import fs4 from "node:fs";
import path5 from "node:path";
var MAX_PICTURE_BYTES = 6 * MEGABYTE;
var Album = class {
  static {
    __name(this, "Album");
  }
  leftOut = 0;
  #room = MAX_PICTURE_BYTES;
  #directory;
  constructor(directory) {
    this.#directory = directory;
  }
  /** The picture at a path within the report's folder, as a data URL. */
  embed(name) {
    if (!name) return void 0;
    const file = path5.join(this.#directory, name);
    const size = fs4.statSync(file, { throwIfNoEntry: false })?.size;
    if (size === void 0) return void 0;
    if (size > this.#room) {
      this.leftOut++;
      return void 0;
    }
    this.#room -= size;
    return `data:image/png;base64,${fs4.readFileSync(file, "base64")}`;
  }
};

// src/heal/output/page/matters.ts
var REPAIRED = { high: "healed", low: "review" };
var isRepaired = /* @__PURE__ */ __name(({ outcome }) => outcome === "healed" || outcome === "review", "isRepaired");
function mattersOf(report) {
  const told = testsToTell(report);
  const testsOf = new Map(report.causes.map(({ id }) => [id, []]));
  for (const test of told) for (const id of test.causeIds) testsOf.get(id)?.push(test);
  const ofCauses = report.causes.map((cause) => {
    const tests = testsOf.get(cause.id);
    const unrepaired = tests[0] && !isRepaired(tests[0]) ? outcomeOf(tests[0]) : "unfixed";
    return { cause, tests, outcome: cause.confidence === "none" ? unrepaired : REPAIRED[cause.confidence] };
  });
  const accounted = new Set(
    ofCauses.flatMap(
      ({ cause, tests }) => tests.filter((test) => isRepaired(test) || cause?.confidence === "none" && !test.change)
    )
  );
  const ofTests = groupByChange(
    told.filter((test) => !accounted.has(test)),
    ({ change, outcome, evidence }) => outcome === "not-run" ? { id: evidence } : change
  ).map((tests) => ({ tests, outcome: outcomeOf(tests[0]) }));
  return [...ofTests, ...ofCauses].sort((a, b) => mostPressingFirst(a.outcome, b.outcome));
}
__name(mattersOf, "mattersOf");

// src/heal/output/page/cards.tsx
var TESTS_SHOWN = 3;
var Tests = /* @__PURE__ */ __name(({ tests }) => {
  const rest = tests.slice(TESTS_SHOWN);
  return /* @__PURE__ */ jsxDEV(Fragment, { children: [
    tests.slice(0, TESTS_SHOWN).map((test) => /* @__PURE__ */ jsxDEV(TestName, { test })),
    rest.length > 0 && /* @__PURE__ */ jsxDEV("details", { children: [
      /* @__PURE__ */ jsxDEV("summary", { children: plural(rest.length, "more test") }),
      rest.map((test) => /* @__PURE__ */ jsxDEV(TestName, { test }))
    ] })
  ] });
}, "Tests");
var Frame = /* @__PURE__ */ __name(({ id, outcome, children }) => /* @__PURE__ */ jsxDEV("article", { id, class: `card matter is-${OUTCOMES[outcome].tone}`, children }), "Frame");
var TestsCard = /* @__PURE__ */ __name(({ id, outcome, tests, setting }) => /* @__PURE__ */ jsxDEV(Frame, { id, outcome, children: [
  /* @__PURE__ */ jsxDEV("div", { class: "body", children: [
    /* @__PURE__ */ jsxDEV(Tests, { tests }),
    /* @__PURE__ */ jsxDEV("p", { children: tests[0].evidence }),
    /* @__PURE__ */ jsxDEV(Failure, { test: tests[0] })
  ] }),
  /* @__PURE__ */ jsxDEV(TestNextStep, { test: tests[0], directory: setting.directory })
] }), "TestsCard");
var CauseNextStep = /* @__PURE__ */ __name(({ cause: { confidence }, tests, setting }) => {
  const [test] = tests;
  if (confidence === "none")
    return test ? /* @__PURE__ */ jsxDEV(TestNextStep, { test, directory: setting.directory }) : /* @__PURE__ */ jsxDEV(NextStep, { text: OUTCOMES.unfixed.nextStep });
  const { command, caution } = setting.apply[confidence];
  const outcome = REPAIRED[confidence];
  const repaired = tests.find((one) => one.outcome === outcome);
  return /* @__PURE__ */ jsxDEV(NextStep, { text: repaired ? nextStepOf(repaired) : OUTCOMES[outcome].nextStep, command, children: caution && /* @__PURE__ */ jsxDEV("small", { children: caution }) });
}, "CauseNextStep");
var CauseCard = /* @__PURE__ */ __name((props) => {
  const { id, outcome, cause, tests, diff, attempt, pictures } = props;
  const told = cause.confidence === "none" ? tests[0]?.evidence ?? "" : "";
  return /* @__PURE__ */ jsxDEV(Frame, { id, outcome, children: [
    /* @__PURE__ */ jsxDEV("header", { children: [
      /* @__PURE__ */ jsxDEV("div", { class: "lead", children: [
        /* @__PURE__ */ jsxDEV("h2", { children: /* @__PURE__ */ jsxDEV("code", { children: cause.was }) }),
        /* @__PURE__ */ jsxDEV("small", { children: [
          cause.file,
          ":",
          cause.line,
          " \xB7 id ",
          cause.id
        ] })
      ] }),
      /* @__PURE__ */ jsxDEV(Badge, { of: outcome })
    ] }),
    /* @__PURE__ */ jsxDEV("div", { class: "body", children: [
      told && /* @__PURE__ */ jsxDEV("p", { children: told }),
      /* @__PURE__ */ jsxDEV(AddedSteps, { steps: cause.steps }),
      !told.includes(cause.reason) && /* @__PURE__ */ jsxDEV("p", { children: cause.reason }),
      diff && /* @__PURE__ */ jsxDEV(Diff, { text: diff }),
      attempt && /* @__PURE__ */ jsxDEV(BeforeAfter, { id, attempt, pictures, kind: cause.kind }),
      /* @__PURE__ */ jsxDEV("div", { class: "halves", children: /* @__PURE__ */ jsxDEV(Evidence, { cause }) }),
      tests.length > 0 && /* @__PURE__ */ jsxDEV("h3", { children: [
        tests.length === 1 ? "The test" : `The ${tests.length} tests`,
        " that failed on it"
      ] }),
      /* @__PURE__ */ jsxDEV(Tests, { tests }),
      told && /* @__PURE__ */ jsxDEV(Failure, { test: tests[0] })
    ] }),
    /* @__PURE__ */ jsxDEV(CauseNextStep, { ...props })
  ] });
}, "CauseCard");

// src/heal/output/page/report-page.tsx
var MAX_CARDS = 200;
var POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";
var ICON_URL = `data:image/svg+xml,${encodeURIComponent(ICON)}`;
function settingOf({ report, patches, directory, root, isApplied }) {
  const fromRoot = relativeTo(root, directory) || ".";
  const folder = fromRoot.startsWith("..") ? directory : fromRoot;
  const [fix, review] = ["fix.patch", "review.patch"].map((name) => report.ci ? name : `${folder}/${name}`);
  const where = report.ci ? "Copy the patches from this artifact to the repository root." : "Run it at the repository root.";
  const others = /* @__PURE__ */ __name((confidence, what) => {
    const count = report.causes.filter((cause) => cause.confidence === confidence).length;
    return count > 1 ? ` The patch holds all ${count} ${what}.` : "";
  }, "others");
  const needsFix = !!patches.fix && !isApplied;
  const onTop = needsFix ? " Leave out fix.patch if it is applied already." : "";
  return {
    directory: report.directory,
    apply: {
      high: isApplied ? { command: "git diff", caution: "" } : { command: applyCommand([fix]), caution: `${where}${others("high", "proven repairs")}` },
      low: {
        command: applyCommand(needsFix ? [fix, review] : [review]),
        caution: `${where}${others("low", "proposals")}${onTop}`
      }
    }
  };
}
__name(settingOf, "settingOf");
function decidingAttempt({ attempts, confidence }) {
  return confidence !== "none" && attempts.findLast(({ outcome }) => outcome === "proposed") || attempts.at(-1);
}
__name(decidingAttempt, "decidingAttempt");
function cardsOf(content, matters, album) {
  const setting = settingOf(content);
  const diffOf = diffFinder([content.patches.fix, content.patches.review]);
  return matters.map(({ cause, tests, outcome }, index) => {
    const common = { id: `matter-${index + 1}`, outcome, setting };
    if (!cause) return /* @__PURE__ */ jsxDEV(TestsCard, { ...common, tests });
    const attempt = decidingAttempt(cause);
    const pictures = { after: album.embed(attempt?.screenshot), before: album.embed(attempt?.screenshotBefore) };
    return /* @__PURE__ */ jsxDEV(CauseCard, { ...common, ...{ cause, tests, attempt, pictures }, diff: diffOf(cause) });
  });
}
__name(cardsOf, "cardsOf");
var Heading = /* @__PURE__ */ __name(({ report, matters }) => {
  const told = testsToTell(report);
  return /* @__PURE__ */ jsxDEV("header", { children: [
    /* @__PURE__ */ jsxDEV("h1", { children: told.length ? `${told.length} of ${plural(report.tests.length, "test")} did not pass` : headline(report) }),
    /* @__PURE__ */ jsxDEV("nav", { class: "tally", "aria-label": "Outcomes", children: tally(told).map(([outcome, count]) => {
      const first = matters.findIndex((matter) => matter.outcome === outcome);
      return /* @__PURE__ */ jsxDEV("a", { class: `badge ${OUTCOMES[outcome].tone}`, href: first < 0 ? void 0 : `#matter-${first + 1}`, children: [
        OUTCOMES[outcome].label,
        ": ",
        count
      ] });
    }) })
  ] });
}, "Heading");
var About = /* @__PURE__ */ __name(({ report }) => /* @__PURE__ */ jsxDEV("div", { class: "halves", children: [
  /* @__PURE__ */ jsxDEV(Card, { title: "About this heal", children: /* @__PURE__ */ jsxDEV(
    Facts,
    {
      of: {
        Started: `${report.createdAt.slice(0, 10)} ${report.createdAt.slice(11, 16)} UTC`,
        Time: formatDuration(report.durationMs),
        Model: report.usage?.model ?? "None",
        "Model cost": report.usage && formatCost(report.usage.dollars),
        Playwright: report.playwrightVersion,
        Restitch: report.restitchVersion
      }
    }
  ) }),
  /* @__PURE__ */ jsxDEV(Card, { title: "Recall", children: /* @__PURE__ */ jsxDEV("p", { class: "body", children: [
    report.recall.detail,
    " ",
    /* @__PURE__ */ jsxDEV(Sentence, { text: recallAdvice(report) })
  ] }) })
] }), "About");
function reportPage(content) {
  const { report } = content;
  const { branch, commit, shard, runError } = report;
  const all = mattersOf(report);
  const matters = all.slice(0, MAX_CARDS);
  const album = new Album(content.directory);
  const cards = cardsOf(content, matters, album);
  const omissions = [
    all.length > MAX_CARDS && `This page shows the first ${MAX_CARDS} of ${all.length} items. report.json has them all.`,
    album.leftOut > 0 && `This page holds up to ${MAX_PICTURE_BYTES / MEGABYTE} MB of pictures. For ${album.leftOut} more, see the folder "attempts" beside it.`
  ];
  const origin = [branch, commit?.slice(0, 7), shard && `shard ${shard.current} of ${shard.total}`];
  const page = /* @__PURE__ */ jsxDEV("html", { lang: "en", children: [
    /* @__PURE__ */ jsxDEV("head", { children: [
      /* @__PURE__ */ jsxDEV("meta", { charset: "utf-8" }),
      /* @__PURE__ */ jsxDEV("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
      /* @__PURE__ */ jsxDEV("meta", { "http-equiv": "Content-Security-Policy", content: POLICY }),
      /* @__PURE__ */ jsxDEV("title", { children: `${headline(report)} \xB7 Restitch` }),
      /* @__PURE__ */ jsxDEV("link", { rel: "icon", href: ICON_URL }),
      /* @__PURE__ */ jsxDEV("style", { children: raw(sharedStyle) })
    ] }),
    /* @__PURE__ */ jsxDEV("body", { children: [
      /* @__PURE__ */ jsxDEV("header", { class: "masthead", children: [
        /* @__PURE__ */ jsxDEV("span", { class: "brand", children: [
          /* @__PURE__ */ jsxDEV("img", { src: ICON_URL, alt: "", width: "26", height: "26" }),
          "Restitch"
        ] }),
        /* @__PURE__ */ jsxDEV("span", { class: "repository", children: ["Heal report", ...origin].filter(Boolean).join(" \xB7 ") })
      ] }),
      /* @__PURE__ */ jsxDEV("main", { children: [
        /* @__PURE__ */ jsxDEV(Heading, { report, matters }),
        /* @__PURE__ */ jsxDEV(RunNotices, { error: runError?.message, isIncomplete: isIncomplete(report) }),
        [...report.notes, ...omissions].map((note) => note && /* @__PURE__ */ jsxDEV("p", { class: "callout", children: note })),
        cards,
        /* @__PURE__ */ jsxDEV(About, { report })
      ] })
    ] })
  ] });
  return `<!doctype html>
${page}
`;
}
__name(reportPage, "reportPage");

// src/heal/output/write.ts
var redactPatches = /* @__PURE__ */ __name((patches, redactor) => ({
  ...patches,
  fix: redactor.text(patches.fix),
  review: redactor.text(patches.review)
}), "redactPatches");
function writeOutput(content, redactor) {
  const { report, patches, directory } = content;
  const write = /* @__PURE__ */ __name((name, text) => writeFileAtomically(path6.join(directory, name), text), "write");
  write("fix.patch", patches.fix);
  write("review.patch", patches.review);
  write("summary.md", redactor.text(summaryOf(report, patches)));
  write("report.html", reportPage({ ...content, patches: redactPatches(patches, redactor) }));
  const pages = report.causes.flatMap(({ attempts }) => attempts.flatMap(({ page }) => page ?? []));
  for (const page of new Set(pages)) write(page, redactor.text(fs5.readFileSync(path6.join(directory, page), "utf8")));
  writeJson(path6.join(directory, "report.json"), report);
}
__name(writeOutput, "writeOutput");

// src/heal/recall/find-baselines.ts
import fs6 from "node:fs";
function readBaselines(project, directory, warn) {
  if (directory === void 0) {
    return localBaselineFiles(project).flatMap((file) => {
      try {
        return [readBaseline(file)];
      } catch (error) {
        warn(describeError(error).replaceAll("\n", " "));
        return [];
      }
    });
  }
  const stats = fs6.statSync(directory, { throwIfNoEntry: false });
  const files = stats?.isFile() ? [directory] : stats ? baselineFilesIn(directory) : [];
  if (files.length) return files.map(readBaseline);
  throw new SetupError(`Found no baseline in ${directory}.`, {
    reason: stats ? "It holds no baseline-*.json.gz file." : "There is no such folder.",
    remedy: "Pass the folder that `restitch record --out` wrote, or leave --baseline out."
  });
}
__name(readBaselines, "readBaselines");
function lazyBaselines(...where) {
  let baselines;
  return () => baselines ??= readBaselines(...where).toSorted((a, b) => b.createdAt.localeCompare(a.createdAt));
}
__name(lazyBaselines, "lazyBaselines");

// src/heal/heal.ts
function assertSameProject(results, localFile) {
  const telling = results.tests.some(isBroken) ? results.tests.filter(isBroken) : results.tests;
  if (telling.length && !telling.some(({ file }) => localFile(file)))
    throw otherCode(`It names ${telling[0].file}, which is not here.`);
}
__name(assertSameProject, "assertSameProject");
async function heal(options) {
  const started = /* @__PURE__ */ new Date();
  const { signal, env = process.env } = options;
  signal?.throwIfAborted();
  const progress = new PhasedProgress(options);
  const repository = findRepository(options.cwd);
  const settings = loadSettings(repository.root);
  const redactor = projectRedactor(repository, settings, { ...process.env, ...env });
  const given = options.results?.length ? await readResults(options.results) : void 0;
  if (given) assertSameProject(given, createPathMapper(given, repository));
  const tree = diskTree(repository.root);
  const source = new SourceProject(tree);
  const baselines = lazyBaselines(repository.directory, options.baseline, (message) => progress.warn(message));
  const job = { options, repository, settings, source, redactor, progress, baselines };
  const { results, findings, output, leftovers } = await examine(job, given);
  progress.enter("explain");
  const deadline = signal?.aborted ? 0 : started.getTime() + settings.heal.maxMinutes * 6e4;
  const brief = { ...job, results, options: { ...options, progress }, deadline };
  leftovers.push(...await explainInHeal(brief, (test) => isSettled(test, findings.stories.get(test))));
  explainBehindRepairs(brief, findings.stories);
  const placeOf = placesIn(results, repository);
  const part = argumentsOfPart(options).join(" ");
  const { causes, runs, recall, usage, stories } = findings;
  const report = {
    format: "restitch-report",
    version: REPORT_VERSION,
    id: output.id,
    createdAt: started.toISOString(),
    durationMs: Date.now() - started.getTime(),
    phases: progress.phases,
    interrupted: signal?.aborted || void 0,
    restitchVersion: VERSION,
    playwrightVersion: results.playwrightVersion,
    directory: relativeTo(repository.root, repository.directory) || ".",
    commit: repository.commit,
    branch: repository.branch,
    shard: results.shard,
    missingShards: results.isPartial ? results.missingShards : void 0,
    ci: options.ci,
    ...redactor.value({
      recall,
      runError: results.runError && { category: results.runError.category, message: results.runError.message },
      notes: [
        ...notesOnResults(results, options),
        ...part ? [`Only the tests chosen by ${part} were open to repair, and only those are counted.`] : [],
        .../* @__PURE__ */ new Set([...findings.notes, ...signal?.aborted ? [INTERRUPTED] : []]),
        ...describeLeftovers(leftovers, repository.root, output.path)
      ]
    }),
    tests: results.tests.map(
      (test) => inFeatureFile(source, testRecord(test, stories.get(test), causes, placeOf, redactor))
    ),
    causes,
    runs,
    usage
  };
  const patches = patchesOf(report.causes, (file) => tree.read(file) ?? "");
  const content = { report, patches, directory: output.path, root: repository.root };
  writeOutput(content, redactor);
  if (options.apply && !report.interrupted && patches.fix) {
    applyChanges(repository.root, patches.fixChanges, path7.join(output.path, "fix.patch"));
    for (const test of report.tests) if (test.outcome === "healed") test.nextStep = NEXT_STEP_ONCE_APPLIED;
    writeOutput({ ...content, isApplied: true }, redactor);
  }
  return { report, directory: output.path, patches: redactPatches(patches, redactor) };
}
__name(heal, "heal");
function failuresRemain({ tests, runError, missingShards }, isApplied) {
  const isRed = /* @__PURE__ */ __name((test) => test.outcome === "healed" ? !isApplied : hasFailed({ ...test, rule: "" }) || test.outcome === "not-run" && test.nextStep !== "", "isRed");
  return runError !== null || missingShards !== void 0 || tests.some(isRed);
}
__name(failuresRemain, "failuresRemain");

export {
  lastRunStatus,
  heal,
  failuresRemain
};
