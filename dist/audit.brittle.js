import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  CallGraph,
  actionKindOf,
  declarationsIn,
  endsChain,
  expectCallOf,
  isConstantAssertion,
  isFromOtherPackage,
  isHardWait,
  isInBackground,
  isInBrowser,
  isKnownMethod,
  isStored,
  mayAssert,
  reachOfTest,
  rootOf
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
  byPlace,
  describeLoad,
  excerpt,
  figuresOf,
  findingKey,
  gravestFirst,
  headlineOf,
  holds,
  pathAt,
  placeKey,
  placeOf,
  startOf,
  testsByFinding,
  worstFirst
} from "./audit.comparison.js";
import {
  findLocatorSite,
  methodStart,
  testKey
} from "./source.call-site.js";
import {
  challengeTests
} from "./proof.can-fail.js";
import {
  ranGreen,
  withPredecessors
} from "./runner.selection.js";
import {
  PlaywrightSession
} from "./runner.session.js";
import {
  SELECTOR_METHODS,
  assertionOn,
  builderCall,
  builderChain,
  checkChanges,
  isCaught,
  isNamedLikeAPage,
  piecesOf,
  playwrightChain
} from "./source.flow.js";
import {
  parseSelector,
  splitOutside
} from "./vendor.postcss-selector-parser.js";
import {
  SourceProject,
  isNamedLikeTestCode,
  testCodeFiles,
  writtenPaths
} from "./source.values.js";
import {
  diskTree
} from "./source.tree.js";
import {
  cached,
  reachable
} from "./source.cache.js";
import {
  argumentsOf,
  child,
  children,
  codeOf,
  isCall,
  isMember,
  isScript,
  isTypeWrapper,
  keyOf,
  methodCall,
  moduleOf,
  nameOf,
  plainString,
  returnsOf,
  unwrap
} from "./vendor.babel.traverse.js";
import {
  silentProgress
} from "./runtime.progress.js";
import {
  locatorsFor,
  quoted
} from "./elements.locators.js";
import {
  PageView
} from "./identity.view.js";
import {
  CONFIG_NAMES,
  findPlaywright
} from "./runner.plug-n-play.js";
import {
  isGeneratedId,
  isHashedClass
} from "./identity.stability.js";
import {
  groupBy
} from "./runtime.group-by.js";
import {
  formatChain
} from "./locator.chain.js";
import {
  builderNamed,
  callNamed,
  entersFrame,
  matcherNamed,
  picksByPosition,
  takesSelectorText
} from "./locator.methods.js";
import {
  createOutputDirectory
} from "./report.run-directory.js";
import {
  writeFileAtomically,
  writeJson
} from "./runtime.write-file.js";
import {
  AUDIT_FILE,
  AUDIT_PATCH_FILE,
  FINDING_KINDS,
  KINDS,
  countOf,
  describeRate,
  intervalOf,
  kindsSought,
  percent,
  rateOf,
  testName
} from "./audit.report.js";
import {
  changesOf,
  formatPatch,
  overlaps
} from "./text.edits.js";
import {
  parsePatch
} from "./vendor.diff.js";
import {
  VERSION
} from "./package.js";
import {
  bundledFile
} from "./config.bundled-file.js";
import {
  require_lib3 as require_lib
} from "./vendor.babel.parser.js";
import {
  oneLine,
  plural,
  truncate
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
  git,
  relativeTo
} from "./workspace.git.js";
import {
  SetupError
} from "./config.errors.js";
import {
  __name,
  __toESM
} from "./vendor.esbuild.js";

// src/audit/audit.ts
import path5 from "node:path";

// src/proof/repeat.ts
import fs from "node:fs";
import path from "node:path";
function outcomesOf({ tests }, into = /* @__PURE__ */ new Map()) {
  for (const test of tests) {
    const attempt = test.attempts.at(-1);
    if (!attempt || test.skipped || attempt.status === "interrupted") continue;
    const key = testKey(test);
    if (!into.has(key)) into.set(key, []);
    into.get(key).push({ passed: test.passed, error: test.passed ? void 0 : attempt.error });
  }
  return into;
}
__name(outcomesOf, "outcomesOf");
var Trials = class {
  static {
    __name(this, "Trials");
  }
  #session;
  #overlay;
  constructor(session, overlay = {}) {
    this.#session = session;
    this.#overlay = overlay;
  }
  async list(args = []) {
    return (await this.#session.run({ args: ["--list", ...args], overlay: this.#overlay, freshServers: true })).tests;
  }
  /**
   * Unless it says otherwise, a run has web servers of its own, with nothing in their memory. One in which nothing
   * could start says nothing about any test, so it throws.
   */
  async run(options) {
    const overlay = { ...this.#overlay, ...options.overlay };
    const result = await this.#session.run({ freshServers: true, ...options, overlay });
    const hasStarted = result.tests.some(({ attempts }) => attempts.length);
    if (result.aborted || !hasStarted && result.errors.length) {
      throw new SetupError("Playwright could not run the tests.", {
        reason: result.aborted ? "The run was stopped." : result.errors.join("\n").slice(0, 2e3),
        remedy: "Check that `npx playwright test` works here."
      });
    }
    return result;
  }
};
var workersSchema = external_exports.object({
  config: external_exports.object({ workers: external_exports.number(), metadata: external_exports.object({ actualWorkers: external_exports.number().optional() }).optional() })
});
async function repeatTests(trials, { tests, times, workers, onTestEnd }) {
  const repeat2 = `--repeat-each=${times}`;
  const wanted = new Set(tests?.map(testKey));
  const copies = tests && (await trials.list([repeat2])).filter((test) => wanted.has(testKey(test)));
  const temp = createTempDirectory();
  try {
    const jsonReport = path.join(temp.path, "report.json");
    const args = [repeat2, ...workers ? [`--workers=${workers}`] : []];
    const result = await trials.run({ tests: copies, args, jsonReport, onTestEnd });
    const { config } = workersSchema.parse(JSON.parse(fs.readFileSync(jsonReport, "utf8")));
    return { outcomes: outcomesOf(result), workers: config.metadata?.actualWorkers ?? config.workers };
  } finally {
    temp.remove();
  }
}
__name(repeatTests, "repeatTests");

// src/audit/measure.ts
import os from "node:os";

// src/audit/challenge.ts
function survivedActions({ uses }) {
  const actions = uses.flatMap(({ kind, isOwn, printed }) => kind === "action" && isOwn ? [printed] : []);
  const which = actions.length === 1 ? "its one action" : `all of its ${actions.length} actions`;
  return {
    canFail: false,
    evidence: `It still passed with ${which} made to do nothing: ${truncate(actions.join(", "), 200)}.`,
    remedy: "Assert on something that only its actions bring about. If they just prepare the page, put them in a hook or in test.step('Set up \u2026')."
  };
}
__name(survivedActions, "survivedActions");
function planFor(watched, reader) {
  const { test, uses } = watched;
  const callsOf = /* @__PURE__ */ __name((kind, ownOnly) => ({
    kind,
    numbers: uses.filter((use) => use.kind === kind).flatMap((use, number) => use.isOwn || !ownOnly ? [number] : [])
  }), "callsOf");
  const { actions: kinds, declared } = test.reading ?? {};
  const actions = callsOf("action", true);
  const count = kinds && !kinds.size ? 0 : actions.numbers.length;
  const own = callsOf("assertion", true);
  const assertions = own.numbers.length ? own : callsOf("assertion", false);
  const skips = [actions, { ...actions, numbers: actions.numbers.slice(-1) }].slice(0, count);
  const mustNotice = count > 0 && !kinds?.has("other") && !(declared && reader.actsOnlyInSetUp(declared));
  if (mustNotice) return { attempts: skips, otherwise: survivedActions(watched) };
  if (assertions.numbers.length) {
    const evidence = `It still passed with the subject of its ${plural(assertions.numbers.length, "assertion")} made wrong.`;
    const remedy = "Let a failed assertion end the test: do not catch it, and do await it.";
    return { attempts: [...skips, assertions], otherwise: { canFail: false, evidence, remedy } };
  }
  const reason = "It has no action or positive assertion on a locator whose spoiling would settle it.";
  const attempts = [...skips, callsOf("read", true)].filter(({ numbers }) => numbers.length);
  return { attempts, otherwise: { canFail: null, reason } };
}
__name(planFor, "planFor");
function challengeOf({ test, durationMs, slowestCallMs }, { kind, numbers }) {
  let next = 0;
  return {
    test: test.listed,
    durationMs,
    slowestCallMs,
    picks: /* @__PURE__ */ __name((use) => use.kind === kind && numbers.includes(next++), "picks")
  };
}
__name(challengeOf, "challengeOf");
async function challengeAll({ trials, listing }, tests, reader) {
  const plans = new Map(tests.map((watched) => [watched, planFor(watched, reader)]));
  const verdicts = /* @__PURE__ */ new Map();
  for (let round = 0; verdicts.size < plans.size; round++) {
    const challenges = /* @__PURE__ */ new Map();
    for (const [watched, { attempts, otherwise }] of plans) {
      if (verdicts.has(watched)) continue;
      const attempt = attempts[round];
      if (attempt) challenges.set(challengeOf(watched, attempt), watched);
      else verdicts.set(watched, otherwise);
    }
    const results = await challengeTests(
      [...challenges.keys()],
      listing,
      (options) => trials.run({ ...options, args: ["--workers=1"] })
    );
    for (const [challenge, watched] of challenges) {
      const result = results.get(challenge);
      if (result === "red") verdicts.set(watched, { canFail: true });
      if (result === "untried") verdicts.set(watched, { canFail: null, reason: "It did not reach the call to spoil." });
    }
  }
  return verdicts;
}
__name(challengeAll, "challengeAll");

// src/proof/isolate.ts
var PARALLEL_WORKERS = 4;
var RETRIALS = 2;
function unitsOf(tests, listing) {
  return [...groupBy(withPredecessors(tests, listing), ({ serialGroup, id }) => serialGroup ?? id).values()];
}
__name(unitsOf, "unitsOf");
async function runAlone(trials, unit, into, freshServers) {
  const { tests } = await trials.run({ tests: unit, args: ["--workers=1"], freshServers });
  const own = new Set(unit.map(testKey));
  outcomesOf({ tests: tests.filter((test) => own.has(testKey(test))) }, into);
}
__name(runAlone, "runAlone");
async function runAfresh(trials, unit, into) {
  for (let trial = 0; trial < RETRIALS; trial++) await runAlone(trials, unit, into, true);
}
__name(runAfresh, "runAfresh");
async function isolateTests(trials, units, onUnitEnd) {
  const [reversed, afresh] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
  for (const [index, unit] of units.toReversed().entries()) {
    await runAlone(trials, unit, reversed, false);
    const hasFailed = unit.some((test) => reversed.get(testKey(test))?.some(({ passed }) => !passed));
    if (hasFailed) await runAfresh(trials, unit, afresh);
    onUnitEnd(index + 1);
  }
  return { reversed, afresh };
}
__name(isolateTests, "isolateTests");
async function runInParallel(trials, tests, rounds) {
  const outcomes = /* @__PURE__ */ new Map();
  for (let round = 0; round < rounds; round++) {
    outcomesOf(await trials.run({ tests, args: [`--workers=${PARALLEL_WORKERS}`, "--fully-parallel"] }), outcomes);
  }
  return outcomes;
}
__name(runInParallel, "runInParallel");

// src/audit/diagnose.ts
var CONVINCING_FAILURES = 6;
var failuresIn = /* @__PURE__ */ __name((outcomes) => outcomes.filter(({ passed }) => !passed).length, "failuresIn");
var allFail = /* @__PURE__ */ __name((outcomes) => outcomes.length > 0 && failuresIn(outcomes) === outcomes.length, "allFail");
var allPass = /* @__PURE__ */ __name((outcomes) => outcomes.length > 0 && !failuresIn(outcomes), "allPass");
var isMixed = /* @__PURE__ */ __name((outcomes) => failuresIn(outcomes) > 0 && !allFail(outcomes), "isMixed");
var share = /* @__PURE__ */ __name((outcomes) => `${failuresIn(outcomes)} of ${outcomes.length}`, "share");
function wearsOut({ inOrder, reversed }) {
  const [first, ...rest] = inOrder;
  return first?.passed === true && allFail(rest) && (rest.length > 1 || allFail(reversed));
}
__name(wearsOut, "wearsOut");
function needsRetrial(seen) {
  if (isMixed(seen.inOrder) && allFail(seen.afresh)) return seen.afresh.length < CONVINCING_FAILURES;
  if (seen.afresh.length) return false;
  if (isMixed(seen.inOrder)) return wearsOut(seen);
  return failuresIn([...seen.inOrder, ...seen.crowded, ...seen.parallel]) > 0;
}
__name(needsRetrial, "needsRetrial");
function flaky(outcomes, conditions) {
  const interval = intervalOf(rateOf(failuresIn(outcomes), outcomes.length));
  return {
    kind: "flaky",
    evidence: `It failed ${share(outcomes)} runs ${conditions} (${interval}).`,
    remedy: "Find what it does not wait for, or what varies between runs: time, random data, the network."
  };
}
__name(flaky, "flaky");
var orderDependent = /* @__PURE__ */ __name((evidence) => ({
  kind: "order-dependent",
  evidence,
  remedy: "Have it create its own data and remove it afterwards, or declare the order with test.describe.serial."
}), "orderDependent");
function diagnoseSerial(seen) {
  const { inOrder, crowded, reversed, afresh, parallel } = seen;
  const alone = [...reversed, ...afresh];
  const together = inOrder.length ? inOrder : crowded;
  if (isMixed(afresh)) return flaky([...alone, ...inOrder], "with no other test running");
  if (wearsOut(seen))
    return orderDependent(`It passed first, then failed all ${inOrder.length - 1} later runs: it trips on leftovers.`);
  if (isMixed(inOrder) && failuresIn(afresh) < CONVINCING_FAILURES) return flaky(inOrder, "with one worker");
  if (allFail([...alone, ...together, ...parallel])) {
    const remedy = "Run `restitch heal` to learn whether the test or the app is at fault.";
    const runs = [...alone, ...inOrder, ...crowded, ...parallel];
    return { kind: "failing", evidence: `It failed ${share(runs)} runs.`, remedy };
  }
  if (allFail(alone))
    return orderDependent(`It failed ${share(alone)} runs alone, and ${share(together)} with the tests before it.`);
  if (allFail(inOrder)) return orderDependent(`It passed alone, and failed ${share(inOrder)} runs after other tests.`);
  if (allFail(afresh)) return orderDependent("It passed after other tests, and failed alone on fresh servers.");
  if (allFail(reversed) && allPass(afresh))
    return flaky([...alone, ...inOrder], "with no other test running; the one failure came in reverse order");
  return void 0;
}
__name(diagnoseSerial, "diagnoseSerial");
function diagnoseParallel({ inOrder, crowded, reversed, afresh, parallel }) {
  const beside = [...parallel, ...failuresIn(crowded) ? crowded : []];
  if (!failuresIn(beside)) return void 0;
  if (!failuresIn(parallel) && failuresIn(crowded) === 1) return flaky(crowded, "with the config's workers");
  const serial = inOrder.length + reversed.length + afresh.length;
  const workers = failuresIn(crowded) ? "several" : PARALLEL_WORKERS;
  return {
    kind: "parallel-unsafe",
    evidence: `It failed ${share(beside)} runs with ${workers} workers, and none of ${serial} with one.`,
    remedy: "Give it an account, record or file of its own. If the load was high, rule out a mere timeout first."
  };
}
__name(diagnoseParallel, "diagnoseParallel");
function diagnose(seen) {
  const diagnosis = diagnoseSerial(seen) ?? diagnoseParallel(seen);
  const { inOrder, afresh, reversed, parallel, crowded } = seen;
  const error = [...inOrder, ...afresh, ...reversed, ...parallel, ...crowded].find((outcome) => outcome.error)?.error;
  if (!diagnosis || !error) return diagnosis;
  return { ...diagnosis, evidence: `${diagnosis.evidence} ${truncate(oneLine(error.split("Call log:")[0]), 300)}` };
}
__name(diagnose, "diagnose");

// src/audit/stability.ts
var MAX_PARALLEL_ROUNDS = 3;
var MAX_RETRIAL_ROUNDS = 3;
async function repeat({ trials, phases, listing }, tests, times) {
  const { outcomes, workers } = await phases.run(
    "repeated",
    `Running all ${plural(times, "time")}`,
    () => repeatTests(trials, {
      tests: tests.length < listing.tests.length ? tests : void 0,
      times,
      onTestEnd: phases.counter(tests.length * times)
    })
  );
  if (workers <= 1) return { inOrder: outcomes, crowded: /* @__PURE__ */ new Map() };
  const files = new Set(tests.filter((test) => failuresIn(outcomes.get(testKey(test)) ?? [])).map(({ file }) => file));
  if (!files.size) return { inOrder: /* @__PURE__ */ new Map(), crowded: outcomes };
  const suspects = tests.filter(({ file }) => files.has(file));
  const message = `Repeating ${plural(files.size, "file")} with one worker`;
  const serial = await phases.run(
    "one worker",
    message,
    () => repeatTests(trials, { tests: suspects, times, workers: 1, onTestEnd: phases.counter(suspects.length * times) })
  );
  return { inOrder: serial.outcomes, crowded: outcomes };
}
__name(repeat, "repeat");
async function observeStability(bench, { wanted, ownRun, runs }) {
  const { trials, phases, listing } = bench;
  const tests = withPredecessors(wanted, listing.tests);
  const units = unitsOf(ownRun, listing.tests);
  const { reversed, afresh } = await phases.run(
    "alone",
    "Running each test alone",
    () => isolateTests(trials, units, phases.counter(units.length))
  );
  const { inOrder, crowded } = await repeat(bench, tests, runs);
  const parallel = await phases.run(
    "parallel",
    `Running all at once, with ${PARALLEL_WORKERS} workers`,
    () => runInParallel(trials, tests, Math.min(runs, MAX_PARALLEL_ROUNDS))
  );
  const observationsOf = /* @__PURE__ */ __name((test) => {
    const of = /* @__PURE__ */ __name((outcomes) => outcomes.get(testKey(test)) ?? [], "of");
    return {
      inOrder: of(inOrder),
      crowded: of(crowded),
      reversed: of(reversed),
      afresh: of(afresh),
      parallel: of(parallel)
    };
  }, "observationsOf");
  const isSuspect = /* @__PURE__ */ __name((unit) => unit.some((test) => needsRetrial(observationsOf(test))), "isSuspect");
  const suspects = units.filter(isSuspect);
  if (suspects.length) {
    await phases.run("retrials", `Trying ${plural(suspects.length, "suspect")} on fresh servers`, async () => {
      for (const unit of suspects) {
        for (let round = 0; round < MAX_RETRIAL_ROUNDS && isSuspect(unit); round++)
          await runAfresh(trials, unit, afresh);
      }
    });
  }
  return observationsOf;
}
__name(observeStability, "observeStability");

// src/audit/brittle.ts
var t3 = __toESM(require_lib(), 1);

// src/source/fate.ts
var t = __toESM(require_lib(), 1);
function callOn(expression) {
  const member = expression.key === "object" ? expression.parentPath : void 0;
  return member?.key === "callee" ? methodCall(member.parentPath) : void 0;
}
__name(callOn, "callOn");
function gatheringOf(list) {
  const call = list.listKey === "arguments" ? methodCall(list.parentPath) : void 0;
  return call && nameOf(call.receiver.node) === "Promise" ? call.call : void 0;
}
__name(gatheringOf, "gatheringOf");
function carrierOf(path6) {
  const parent = path6.parentPath;
  const isBranch = parent.isConditionalExpression() && path6.key !== "test";
  const isLast = parent.isSequenceExpression() && path6.key === parent.node.expressions.length - 1;
  if (isTypeWrapper(parent) || isBranch || isLast || parent.isLogicalExpression() && path6.key === "right")
    return parent;
  const chained = callOn(path6);
  if (chained) return /^(then|catch|finally)$/.test(chained.method) ? chained.call : void 0;
  return path6.listKey === "elements" ? gatheringOf(parent) : gatheringOf(path6);
}
__name(carrierOf, "carrierOf");
function carriersOf(path6) {
  const carrier = carrierOf(path6);
  return carrier ? [path6, ...carriersOf(carrier)] : [path6];
}
__name(carriersOf, "carriersOf");
function isNeverRead(declarator) {
  const { id } = declarator.node;
  return t.isIdentifier(id) && declarator.scope.getBinding(id.name)?.referenced === false;
}
__name(isNeverRead, "isNeverRead");
function fateOf(expression) {
  const path6 = carriersOf(expression).at(-1);
  const parent = path6.parentPath;
  if (parent.isAwaitExpression()) return "awaited";
  if (parent.isReturnStatement() || parent.isArrowFunctionExpression() && path6.key === "body") return "returned";
  if (parent.isExpressionStatement() || parent.isSequenceExpression()) return "dropped";
  if (parent.isUnaryExpression({ operator: "void" })) return "voided";
  const isLeftOfAnd = parent.isLogicalExpression({ operator: "&&" });
  if (path6.key === "test" || isLeftOfAnd || parent.isUnaryExpression({ operator: "!" })) return "tested";
  if (parent.isVariableDeclarator()) return isNeverRead(parent) ? "dropped" : "kept";
  return path6.listKey === "elements" && isListLost(parent) ? "dropped" : "kept";
}
__name(fateOf, "fateOf");
function isListLost(list) {
  const fate = fateOf(list);
  return fate === "dropped" || fate === "awaited" && !gatheringOf(list) && isResultUnused(list);
}
__name(isListLost, "isListLost");
function isResultUnused(expression) {
  const carriers = carriersOf(expression);
  if (carriers.some((each) => callOn(each)?.method === "then")) return false;
  const fate = fateOf(expression);
  return fate === "dropped" || fate === "awaited" && isResultUnused(carriers.at(-1).parentPath);
}
__name(isResultUnused, "isResultUnused");

// src/source/origins.ts
var t2 = __toESM(require_lib(), 1);
var MAX_DEPTH = 8;
function initialiserOf(path6) {
  const binding = t2.isIdentifier(path6.node) ? path6.scope.getBinding(path6.node.name) : void 0;
  const declared = binding?.constant ? binding.path : void 0;
  const isPlain = t2.isVariableDeclarator(declared?.node) && t2.isIdentifier(declared.node.id) && declared.node.init;
  return isPlain ? child(declared, "init") : void 0;
}
__name(initialiserOf, "initialiserOf");
function alwaysReturns(fn) {
  const { node } = child(fn, "body");
  if (!t2.isBlockStatement(node)) return true;
  let hasBareReturn = false;
  t2.traverseFast(node, (each) => void (hasBareReturn ||= t2.isReturnStatement(each) && !each.argument));
  return t2.isReturnStatement(node.body.at(-1)) && !hasBareReturn;
}
__name(alwaysReturns, "alwaysReturns");
function stepBack(values, path6) {
  const { node } = path6;
  if (t2.isAwaitExpression(node)) return [child(path6, "argument")];
  if (t2.isConditionalExpression(node)) return [child(path6, "consequent"), child(path6, "alternate")];
  if (t2.isIdentifier(node)) return [initialiserOf(path6) ?? []].flat();
  if (t2.isMemberExpression(node, { computed: false })) {
    const found = values.definitionsOf(path6);
    return found.some(({ kind }) => kind === "unknown") ? [] : writtenPaths(found);
  }
  const callees = t2.isCallExpression(node) ? values.calleesOf(path6) : [];
  return callees.every(alwaysReturns) ? callees.flatMap(returnsOf) : [];
}
__name(stepBack, "stepBack");
function originsOf(values, expression, depth = 0) {
  const path6 = unwrap(expression);
  const earlier = depth < MAX_DEPTH ? stepBack(values, path6) : [];
  return earlier.length ? earlier.flatMap((each) => originsOf(values, each, depth + 1)) : [path6];
}
__name(originsOf, "originsOf");
function declaredTypeOf(path6) {
  const { identifier } = t2.isIdentifier(path6.node) && path6.scope.getBinding(path6.node.name) || {};
  const type = t2.isTSTypeAnnotation(identifier?.typeAnnotation) ? identifier.typeAnnotation.typeAnnotation : void 0;
  return t2.isTSTypeReference(type) && !identifier?.optional ? nameOf(type.typeName) : void 0;
}
__name(declaredTypeOf, "declaredTypeOf");
function isLocator(values, expression, depth = 0) {
  return originsOf(values, expression).every((origin) => {
    if (origin.isIdentifier()) return declaredTypeOf(origin) === "Locator";
    if (!isCall(origin) || origin.isOptionalCallExpression()) return false;
    const { root, calls } = playwrightChain(values, origin);
    if (calls.some(({ method }) => builderNamed(method)?.does === "find")) return !isFromOtherPackage(values, root);
    return calls.length > 0 && depth < MAX_DEPTH && isLocator(values, root, depth + 1);
  });
}
__name(isLocator, "isLocator");
var lastNameOf = /* @__PURE__ */ __name((path6) => nameOf(isMember(path6) ? path6.node.property : path6.node), "lastNameOf");

// src/audit/brittle.ts
var SIZE = String.raw`(\d[\d./]*|px|auto|full|screen|none|xs|sm|md|lg|\d?xl|\[.*\])`;
var COLOUR = "(primary|secondary|success|danger|warning|info|light|dark|muted|white|black|default|(red|green|blue|gr[ae]y|slate|zinc|indigo|yellow|orange|purple)(-\\d+)?)";
var STYLING = new RegExp(
  [
    `^-?([mp][trblxyse]?|[wh]|(min|max)-[wh]|gap(-[xy])?|space-[xy]|z|col(-(xs|sm|md|lg|xl|span))?|grid-cols|text|rounded|shadow|border)-${SIZE}$`,
    `^(btn|button|bg|text|border|badge|is)-(outline-)?(${COLOUR}|xs|sm|lg|large|small|block)$`,
    `^(flex|rounded|shadow|bold|red|green|blue|clearfix|form-(control|group)|container-fluid)$`,
    `^(d-(flex|block|inline.*|none)|flex-(row|col|wrap|1)|(float|pull|text)-(left|right|center)|font-(bold|semibold|medium|light))$`,
    `^(items|justify)-(start|end|center|between)$`,
    `^(sm|md|lg|xl|hover|focus|dark):`
  ].join("|")
);
var UI_LIBRARY = /^(Mui([A-Z-]|$)|ant-|chakra-|mantine-|mat-mdc-|v-btn|el-button)/;
var MODULE_PREFIX = /^[A-Za-z]+(-module)?_+[a-zA-Z]\w*__$|-module_/;
var NUMBERED_BY_THE_APP = /^(?=.*\d)[a-z]+\d?([-_]([a-z]+|\d{1,2}))*$/i;
var NUMBERED_BY_A_LIBRARY = /^(mui|mat|cdk|rc|el|ext|ember|radix|downshift|headlessui|react|ui-id|ng|input|id)(?![a-z])/i;
var LIST_TAGS = /^(li|tr|td|th|option|article)$/;
var TABLE_PARTS = /^(thead|tbody|tfoot)$/;
var MAX_STEPS = 3;
var MAX_HOPS = 8;
var HOLE = "x";
function weaknessOfClass(name, isPart) {
  const because = /* @__PURE__ */ __name((why) => ({ rule: "styling-class", why: `the class "${name}" ${why}` }), "because");
  if (isHashedClass(name) || isPart && (isHashedClass(`${name}-`) || MODULE_PREFIX.test(name)))
    return because("is made by the build");
  if (UI_LIBRARY.test(name)) return because("is a UI library's own");
  return STYLING.test(name) ? because("says how it looks, not what it is") : void 0;
}
__name(weaknessOfClass, "weaknessOfClass");
var looksGenerated = /* @__PURE__ */ __name((id) => isGeneratedId(id) && (!NUMBERED_BY_THE_APP.test(id) || NUMBERED_BY_A_LIBRARY.test(id)), "looksGenerated");
function weaknessOfToken({ kind, value, source }) {
  if (kind === "class") {
    const isPart = /[*^$]=|contains\(|starts-with\(/.test(source);
    return value.split(/\s+/).map((name) => weaknessOfClass(name, isPart)).find(Boolean);
  }
  if (/^:(has|not|is|where)\(/.test(source)) {
    const inner = alternativesOf(value).flat(2).filter((token) => token.kind === "class");
    return inner.map(weaknessOfToken).find(Boolean);
  }
  if (kind === "id" && looksGenerated(value)) return { rule: "generated-id", why: `the id "${value}" looks generated` };
  const isPosition = kind === "position" && value !== HOLE || /^nth=\d/.test(source);
  const position = isPosition ? source : kind === "opaque" && /\[\d+\]|(^|\/)\.\.(\/|$)/.exec(value)?.[0];
  return position ? { rule: "position", why: `"${position}" counts on the order or nesting of elements` } : void 0;
}
__name(weaknessOfToken, "weaknessOfToken");
function alternativesOf(selector) {
  const pieces = /* @__PURE__ */ __name((text, separator) => splitOutside(text, separator).filter((_, index) => index % 2 === 0), "pieces");
  if (/^(text=|["'])/.test(selector) && !selector.includes(">>")) return [];
  return pieces(selector, /\s*,\s*/).map(
    (one) => parseSelector(pieces(one, /\s*[+~]\s*/).join(" ")).map(({ tokens }) => tokens)
  );
}
__name(alternativesOf, "alternativesOf");
function weaknessOfSteps(steps) {
  const isTag = /* @__PURE__ */ __name((tokens, name) => tokens.length === 1 && tokens[0].kind === "tag" && name.test(tokens[0].value), "isTag");
  const counted = steps.filter((tokens) => !isTag(tokens, TABLE_PARTS) && tokens.some(({ kind }) => kind !== "fixed"));
  const wrappers = counted.filter((tokens) => isTag(tokens, /^(div|span)$/));
  const isLong = counted.length > MAX_STEPS || counted.length === MAX_STEPS && wrappers.length > 1;
  return isLong ? { rule: "long-chain", why: `it spells out ${counted.length} levels of the markup` } : void 0;
}
__name(weaknessOfSteps, "weaknessOfSteps");
function weaknessOfSelector(selector) {
  const alternatives = alternativesOf(selector);
  return [...alternatives.flat(2).map(weaknessOfToken), ...alternatives.map(weaknessOfSteps)].find(Boolean);
}
__name(weaknessOfSelector, "weaknessOfSelector");
function selectorOf(values, { args: [argument] }) {
  if (!argument || isLocator(values, argument)) return "";
  const pieces = piecesOf(values, argument);
  if (!pieces.some((piece) => typeof piece === "string" && piece)) return void 0;
  return pieces.map((piece) => typeof piece === "string" ? piece : HOLE).join("");
}
__name(selectorOf, "selectorOf");
function isOnlyAsserted(values, path6, depth = 0) {
  if (assertionOn(path6)) return true;
  if (depth > MAX_HOPS) return false;
  const parent = path6.parentPath;
  const isAsserted = /* @__PURE__ */ __name((use) => isOnlyAsserted(values, use, depth + 1), "isAsserted");
  const holdsOnlyAsserted = /* @__PURE__ */ __name(({ scope }, name) => {
    const uses = t3.isIdentifier(name) ? scope.getBinding(name.name)?.referencePaths ?? [] : [];
    return uses.length > 0 && uses.every(isAsserted);
  }, "holdsOnlyAsserted");
  if (parent.isAwaitExpression()) return isAsserted(parent);
  if (parent.isVariableDeclarator()) return holdsOnlyAsserted(parent, parent.node.id);
  const next = callOn(path6)?.call;
  if (next) return builderCall(next) !== void 0 && isAsserted(next);
  const helpers = path6.listKey === "arguments" ? values.calleesOf(parent) : [];
  const parameterOf = /* @__PURE__ */ __name(({ node }) => node.params[path6.key], "parameterOf");
  return helpers.length > 0 && helpers.every((helper) => holdsOnlyAsserted(helper, parameterOf(helper)));
}
__name(isOnlyAsserted, "isOnlyAsserted");
function weaknessOfPosition(values, chain, call, previous) {
  const isFixed = call.method === "nth" ? call.args[0]?.isNumericLiteral() : picksByPosition(call.method);
  const amongAllOfATag = previous !== void 0 && /^[a-z]+$/.test(previous) && !LIST_TAGS.test(previous);
  const isBeyondFirst = call.method === "nth" && !t3.isNumericLiteral(call.args[0]?.node, { value: 0 });
  const isBrittle = isFixed && (amongAllOfATag || isBeyondFirst && !isOnlyAsserted(values, chain));
  return isBrittle ? { rule: "position", why: `${call.method}() counts on the order of elements` } : void 0;
}
__name(weaknessOfPosition, "weaknessOfPosition");
function inspectChain(values, chain, calls) {
  const takesSelector = /* @__PURE__ */ __name(({ method }) => takesSelectorText(method) || SELECTOR_METHODS.has(method), "takesSelector");
  const selectors = calls.map((call) => takesSelector(call) ? selectorOf(values, call) : void 0);
  for (const [index, call] of calls.entries()) {
    const selector = selectors[index];
    const inSelector = selector ? weaknessOfSelector(selector) : void 0;
    const isNarrowed = picksByPosition(calls[index + 1]?.method);
    if (inSelector) return { ...inSelector, calls: calls.slice(index, index + (isNarrowed ? 2 : 1)) };
    const position = weaknessOfPosition(values, chain, call, selectors[index - 1]);
    if (position) return { ...position, calls: calls.slice(Math.max(0, index - 1), index + 1) };
  }
  const long = weaknessOfSteps(selectors.flatMap((selector) => selector ? alternativesOf(selector)[0] ?? [] : []));
  return long && { ...long, calls: calls.slice(selectors.findIndex(Boolean), selectors.findLastIndex(Boolean) + 1) };
}
__name(inspectChain, "inspectChain");
function inspectLocators(values, module) {
  const brittle = [];
  const computed = [];
  for (const chain of module.calls) {
    const call = methodCall(chain);
    if (!call) continue;
    const isOnPage = SELECTOR_METHODS.has(call.method) && isNamedLikeAPage(call.receiver);
    const onPage = isOnPage && !values.calleesOf(chain).length ? [call] : [];
    const mayBeBrittle = endsChain(chain) && builderChain(chain).calls.some(({ method }) => takesSelectorText(method) || method === "nth");
    const calls = mayBeBrittle ? playwrightChain(values, chain).calls : onPage;
    const found = inspectChain(values, chain, calls);
    if (found) brittle.push({ ...found, chain });
    const raw2 = calls.filter((each) => each.method === "locator" || onPage.includes(each));
    computed.push(...raw2.filter((each) => selectorOf(values, each) === void 0).map((each) => each.call));
  }
  return { brittle, computed };
}
__name(inspectLocators, "inspectLocators");

// src/audit/sturdier.ts
var sameMatches = /* @__PURE__ */ __name((a = [], b = []) => a.length > 0 && a.join() === b.join(), "sameMatches");
function candidatesFor(view, index, use) {
  const { testIdAttribute } = use;
  const links = locatorsFor(view, index, {
    testIdAttribute,
    textIsChecked: use.kind === "read" || use.expected.length > 0
  });
  const asSelectors = links.flatMap(
    ({ method, value }) => method === "getByTestId" && typeof value === "string" ? [{ method: "locator", value: `[${testIdAttribute}=${quoted(value)}]` }] : []
  );
  return [...links, ...asSelectors].filter(
    ({ method, value }) => method !== "locator" || typeof value !== "string" || !weaknessOfSelector(value)
  );
}
__name(candidatesFor, "candidatesFor");
var SturdierLocators = class {
  static {
    __name(this, "SturdierLocators");
  }
  #project;
  #brittle;
  #byPlace;
  #sightings = /* @__PURE__ */ new Map();
  constructor(project, brittle) {
    this.#project = project;
    this.#brittle = brittle;
    this.#byPlace = new Map([...brittle.keys()].map((finding) => [placeKey(finding.place), finding]));
  }
  /** `origins` has, for each link of the use's chain, the stack when it was built. */
  async observe(use, page, origins) {
    for (const [start, frames] of origins.entries()) {
      const finding = frames[0] && this.#byPlace.get(placeKey(frames[0]));
      if (!finding) continue;
      const sighting = this.#sightings.get(finding);
      sighting?.users.add(use.test.id);
      if (sighting?.candidates.length === 0) continue;
      const end = start + this.#brittle.get(finding).calls.length;
      const candidates = await this.#matching(use, page, [start, end], sighting?.candidates).catch(() => []);
      const users = sighting?.users ?? /* @__PURE__ */ new Set([use.test.id]);
      if (candidates) this.#sightings.set(finding, { link: use.chain[start], frames, candidates, users });
    }
  }
  /** Undefined when there is no element to learn from. */
  async #matching(use, page, [start, end], known) {
    const { chain, kind } = use;
    if (kind !== "absence" && kind !== "query") await page.attached(chain, use.timeout);
    await page.stopClock();
    const [scope, original] = [chain.slice(0, start), chain.slice(0, end)];
    const frame = scope.slice(0, scope.findLastIndex(({ method }) => entersFrame(method)) + 1);
    const view = new PageView(await page.snapshot(frame), use.expected);
    const [targets = []] = await page.resolve([original]);
    if (targets[0] === void 0) return void 0;
    const fresh = candidatesFor(view, targets[0], use);
    const allowed = new Set(fresh.map((link) => formatChain([link])));
    const links = known?.filter((link) => allowed.has(formatChain([link]))) ?? fresh;
    const matches = await page.resolve(links.map((link) => [...scope, link]));
    return links.filter((_, index) => sameMatches(matches[index], targets));
  }
  /** For each locator, the best candidate that can be written there and that the integrity check accepts. */
  offers(redactor) {
    const offers = [];
    for (const [finding, sighting] of this.#sightings) {
      for (const link of sighting.candidates) {
        const replacement = formatChain([link]);
        const edits = redactor.text(replacement) === replacement ? this.#editsFor(finding, sighting, link) : void 0;
        const clashes = offers.some((offer) => offer.edits.some((one) => edits?.some((edit) => overlaps(one, edit))));
        if (!edits || clashes || !this.isAccepted(edits)) continue;
        offers.push({ finding, replacement, edits, users: sighting.users });
        break;
      }
    }
    return offers;
  }
  changesOf(edits) {
    return changesOf(edits, (file) => this.#project.tree.read(file) ?? "");
  }
  isAccepted(edits) {
    return checkChanges(this.#project, this.changesOf(edits)).verdict === "accept";
  }
  #editsFor(finding, { link, frames }, candidate) {
    const { calls } = this.#brittle.get(finding);
    const [first, last] = [calls[0], calls.at(-1)];
    if (calls.length === 1) {
      const site = findLocatorSite(this.#project, link, frames);
      return "unresolved" in site || site.parameters.length ? void 0 : site.rewrite([candidate]);
    }
    const args = calls.flatMap((call) => call.args);
    const isLiteral = args.every((each) => each.isNumericLiteral() || plainString(each.node) !== void 0);
    if (!isLiteral || SELECTOR_METHODS.has(first.method)) return void 0;
    const quote = args[0] && codeOf(args[0]).startsWith('"') ? '"' : "'";
    const { file } = moduleOf(first.call);
    return [{ file, start: methodStart(first), end: last.call.node.end, text: formatChain([candidate], quote) }];
  }
};

// src/audit/suite.ts
var t4 = __toESM(require_lib(), 1);
import path2 from "node:path";
var SPEC_NAME = /\.(spec|test)\.[cm]?[jt]sx?$/;
var OTHER_RUNNER = /^(vitest|@jest\/globals|(node|bun):test|mocha|ava)$/;
var CHOOSES_FILES = /\b(testMatch|testIgnore|grep|grepInvert|dependencies|teardown)\b|\.\.\.(?!devices\b)/;
var importsAnotherRunner = /* @__PURE__ */ __name((project, file) => project.mentionedSpecifiers(file).some((specifier) => OTHER_RUNNER.test(specifier)), "importsAnotherRunner");
function usesGlobals(reader, file) {
  return reader.declarationsOf(file).tests.some(({ call }) => {
    const root = rootOf(call);
    return root.isIdentifier() && !root.scope.getBinding(root.node.name);
  });
}
__name(usesGlobals, "usesGlobals");
function testFolderOf(project, config) {
  const module = project.module(config);
  const written = [];
  if (module) {
    t4.traverseFast(module.program.node, (node) => {
      if (t4.isObjectProperty(node) && t4.isIdentifier(node.key, { name: "testDir" }))
        written.push(plainString(node.value));
    });
  }
  const isPlain = module && !CHOOSES_FILES.test(module.text) && !project.importsOf(config).length;
  return {
    folder: path2.posix.join(path2.posix.dirname(config), written.length === 1 && written[0] || "."),
    isExact: Boolean(isPlain) && written.length < 2 && !written.includes(void 0)
  };
}
__name(testFolderOf, "testFolderOf");
async function guessSuite(reader, directory, config, narrow) {
  const { project } = reader;
  const { folder, isExact } = config ? testFolderOf(project, config) : { folder: directory || ".", isExact: true };
  const inFolder = /* @__PURE__ */ __name((spec) => path2.posix.relative(folder, spec), "inFolder");
  const all = project.tree.list().filter(
    (file) => SPEC_NAME.test(file) && !inFolder(file).startsWith("../") && !importsAnotherRunner(project, file)
  );
  const candidates = narrow(all);
  await reader.prepare(candidates);
  const specs = candidates.filter((spec) => !usesGlobals(reader, spec));
  const tests = specs.flatMap(
    (spec) => reader.declarationsOf(spec).tests.map((declared) => ({
      file: inFolder(spec),
      spec,
      titlePath: declared.titlePath,
      place: placeOf(declared.call),
      isSetup: false,
      reading: reader.readTest(declared)
    }))
  );
  const imported = new Set(specs.flatMap((spec) => project.importsOf(spec)));
  const declaredElsewhere = [...imported].some((file) => reader.declarationsOf(file).tests.length > 0);
  const areTitlesExact = tests.every(({ reading }) => reading.declared.isExact);
  return { specs, allSpecs: all, tests, isExact: isExact && areTitlesExact && !declaredElsewhere && tests.length > 0 };
}
__name(guessSuite, "guessSuite");
function findDeclaration(reader, spec, { line, titlePath }) {
  const fitsTitle = /* @__PURE__ */ __name((declared) => {
    const [written = "", title = ""] = [declared.titlePath.at(-1), titlePath.at(-1)];
    return written.includes("${") ? title.startsWith(written.split("${")[0]) : written === title;
  }, "fitsTitle");
  const candidatesIn = /* @__PURE__ */ __name((file) => reader.declarationsOf(file).tests.filter((each) => placeOf(each.call).line === line && fitsTitle(each)), "candidatesIn");
  return candidatesIn(spec)[0] ?? [...reader.project.importClosure(spec)].flatMap(candidatesIn)[0];
}
__name(findDeclaration, "findDeclaration");
async function listedSuite(reader, root, listing, narrow) {
  const specs = new Set(narrow([...new Set(listing.tests.map(({ file }) => relativeTo(root, file)))]));
  await reader.prepare([...specs]);
  const setupProjects = new Set(listing.projects.flatMap(({ dependencies, teardown }) => [...dependencies, teardown]));
  const wanted = listing.tests.filter(({ file }) => specs.has(relativeTo(root, file)));
  return wanted.map((listed) => {
    const spec = relativeTo(root, listed.file);
    const declared = findDeclaration(reader, spec, listed);
    return {
      file: relativeTo(listing.rootDir, listed.file),
      spec,
      titlePath: listed.titlePath,
      place: declared ? placeOf(declared.call) : { file: spec, line: listed.line, column: 1 },
      isSetup: setupProjects.has(listed.project),
      listed,
      reading: declared && reader.readTest(declared)
    };
  });
}
__name(listedSuite, "listedSuite");
function focusRemovals(reader, specs) {
  return specs.flatMap(
    (file) => reader.declarationsOf(file).focuses.map((only) => {
      const { text } = moduleOf(only);
      const [start, end] = [only.parentPath.get("object"), only.parentPath].map(({ node }) => node.end);
      return { file, start, end, text: text.slice(start, end).replace(/\S/g, " ") };
    })
  );
}
__name(focusRemovals, "focusRemovals");
function overlayOf(root, { tree }, edits) {
  const changes = changesOf(edits, (file) => tree.read(file) ?? "");
  return Object.fromEntries(changes.map(({ file, after }) => [path2.join(root, file), after]));
}
__name(overlayOf, "overlayOf");

// src/audit/watch.ts
function ownershipIn(graph, { reach, declared }) {
  const sitesOf = /* @__PURE__ */ __name((functions) => new Map(
    [...functions].flatMap(
      (fn) => [...graph.summaryOf(fn).locators].map((chain) => [placeKey(placeOf(chain)), chain])
    )
  ), "sitesOf");
  const [own, others] = [sitesOf(reach.body), sitesOf(reach.support)];
  return (frames) => {
    if (frames.some((frame) => holds(declared.body, frame))) return true;
    const site = frames[0] ? placeKey(frames[0]) : "";
    const chain = own.get(site);
    if (chain && (isStored(chain) || !others.has(site))) return true;
    const isAround = frames.some((frame) => reach.around.some((fn) => holds(fn, frame)));
    return !isAround && (chain !== void 0 || !others.has(site));
  };
}
__name(ownershipIn, "ownershipIn");
async function watchTests({ trials, listing, phases }, tests, { root, graph, sturdier }) {
  const watched = new Map(
    tests.map((test) => {
      const record = { test, uses: [], durationMs: 0, slowestCallMs: 0 };
      return [test.listed.id, { record, isOwn: test.reading && ownershipIn(graph, test.reading) }];
    })
  );
  const inRepository = /* @__PURE__ */ __name((frame) => ({ ...frame, file: relativeTo(root, frame.file) }), "inRepository");
  const framesOf = /* @__PURE__ */ __name(({ frames }) => frames.map(inRepository), "framesOf");
  const observer = /* @__PURE__ */ __name(async (use, page) => {
    const { record, isOwn } = watched.get(use.test.id) ?? {};
    if (!record) return void 0;
    const seen = { kind: use.kind, printed: `${use.printed}.${use.method}()`, isOwn: true };
    record.uses.push(seen);
    const started = Date.now();
    const origins = (await page.origins()).map(framesOf);
    seen.isOwn = isOwn?.(origins.at(-1) ?? []) ?? true;
    await sturdier.observe(use, page, origins);
    return { after: /* @__PURE__ */ __name(() => void (record.slowestCallMs = Math.max(record.slowestCallMs, Date.now() - started)), "after") };
  }, "observer");
  const selection = withPredecessors(
    tests.map(({ listed }) => listed),
    listing.tests
  );
  const onTestEnd = phases.counter(selection.length);
  const result = await trials.run({ tests: selection, args: ["--workers=1"], observer, onTestEnd });
  return result.tests.filter(ranGreen).flatMap(({ id, attempts }) => {
    const record = watched.get(id)?.record;
    return record ? [{ ...record, durationMs: attempts.at(-1).durationMs }] : [];
  });
}
__name(watchTests, "watchTests");

// src/audit/measure.ts
var NEVER_RAN = {
  canFail: null,
  reason: "It was skipped in every repeat: by a condition, or because a test that it depends on failed."
};
var repeatedOf = /* @__PURE__ */ __name(({ crowded, inOrder }) => crowded.length ? crowded : inOrder, "repeatedOf");
var aloneOf = /* @__PURE__ */ __name(({ reversed, afresh }) => [...reversed, ...afresh], "aloneOf");
function talliesOf({ seen, canFail }) {
  const tally = /* @__PURE__ */ __name((all) => ({
    passed: all.length - failuresIn(all),
    of: all.length
  }), "tally");
  return {
    repeated: tally(repeatedOf(seen)),
    oneWorker: seen.crowded.length && seen.inOrder.length ? tally(seen.inOrder) : void 0,
    alone: tally(aloneOf(seen)),
    parallel: tally(seen.parallel),
    canFail: canFail?.canFail ?? null
  };
}
__name(talliesOf, "talliesOf");
function ratesOf(all) {
  const passRate = /* @__PURE__ */ __name((pick) => {
    const ran = all.map(({ seen }) => pick(seen)).filter((outcomes) => outcomes.length);
    return rateOf(ran.filter((outcomes) => !failuresIn(outcomes)).length, ran.length);
  }, "passRate");
  const repeated = all.flatMap(
    ({ seen, diagnosis }) => !diagnosis || diagnosis.kind === "flaky" ? repeatedOf(seen) : []
  );
  const challenged = all.flatMap(({ canFail }) => canFail?.canFail ?? []);
  return {
    firstRun: passRate((seen) => repeatedOf(seen).slice(0, 1)),
    flake: rateOf(failuresIn(repeated), repeated.length),
    alone: passRate(aloneOf),
    parallel: passRate(({ parallel }) => parallel),
    canFail: rateOf(challenged.filter(Boolean).length, challenged.length)
  };
}
__name(ratesOf, "ratesOf");
async function verifyOffers(bench, offers, { root, reader, unfocus }) {
  const { trials, listing } = bench;
  const users = listing.tests.filter(({ id }) => offers.some((offer) => offer.users.has(id)));
  const overlay = overlayOf(root, reader.project, [...unfocus, ...offers.flatMap(({ edits }) => edits)]);
  const result = await trials.run({ tests: withPredecessors(users, listing.tests), overlay, args: ["--workers=1"] });
  const green = new Set(result.tests.filter(ranGreen).map(({ id }) => id));
  const wasLoaded = /* @__PURE__ */ __name((offer) => Object.keys(overlayOf(root, reader.project, offer.edits)).every((file) => result.loaded.has(file)), "wasLoaded");
  return offers.filter((offer) => wasLoaded(offer) && [...offer.users].every((id) => green.has(id)));
}
__name(verifyOffers, "verifyOffers");
async function measureSuite(bench, suite, measuring) {
  const { root, reader, runs, redactor } = measuring;
  const { phases } = bench;
  const running = suite.filter(({ reading }) => !reading?.declared.isSkipped);
  const observationsOf = await observeStability(bench, {
    wanted: suite.map(({ listed }) => listed),
    ownRun: running.filter(({ isSetup }) => !isSetup).map(({ listed }) => listed),
    runs
  });
  const tests = /* @__PURE__ */ new Map();
  for (const test of running) {
    const seen = observationsOf(test.listed);
    tests.set(test, { seen, diagnosis: diagnose(seen), canFail: repeatedOf(seen).length ? void 0 : NEVER_RAN });
  }
  const steady = [...tests].flatMap(
    ([test, { seen, diagnosis }]) => repeatedOf(seen).length && (!diagnosis || diagnosis.kind === "parallel-unsafe") ? [test] : []
  );
  const sturdier = new SturdierLocators(reader.project, reader.brittle);
  if (steady.length) {
    await phases.run("can it fail", `Seeing whether ${plural(steady.length, "test")} can fail`, async () => {
      const watched = await watchTests(bench, steady, { root, graph: reader.graph, sturdier });
      const isSettled = /* @__PURE__ */ __name(({ reading, isSetup }) => isSetup || !!reading?.findings.some(({ kind }) => kind === "no-assertion" || kind === "cannot-fail"), "isSettled");
      const unwatched = { canFail: null, reason: "It did not pass in the run that watches its calls." };
      for (const test of steady) if (!isSettled(test)) tests.get(test).canFail = unwatched;
      const verdicts = await challengeAll(
        bench,
        watched.filter(({ test }) => !isSettled(test)),
        reader
      );
      for (const [{ test }, verdict] of verdicts) tests.get(test).canFail = verdict;
    });
  }
  const offered = sturdier.offers(redactor);
  const message = `Trying ${plural(offered.length, "sturdier locator")}`;
  const verified = offered.length ? await phases.run("patch", message, () => verifyOffers(bench, offered, measuring)) : [];
  const edits = verified.flatMap((offer) => offer.edits);
  const isAccepted = edits.length > 0 && sturdier.isAccepted(edits);
  return {
    measured: { runs, ...ratesOf([...tests.values()]), cores: os.availableParallelism(), phases: phases.done },
    tests,
    offers: isAccepted ? verified : [],
    patch: isAccepted ? formatPatch(sturdier.changesOf(edits)) : ""
  };
}
__name(measureSuite, "measureSuite");

// src/audit/assemble.ts
var byKindAndPlace = /* @__PURE__ */ __name((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || byPlace(a, b), "byKindAndPlace");
function findingsOf({ reading, place, isSetup }, { diagnosis, canFail }) {
  const findings = (reading?.findings ?? []).filter(({ kind }) => !isSetup || kind !== "no-assertion");
  if (diagnosis) findings.push({ ...diagnosis, place });
  if (canFail?.canFail === false)
    findings.push({ kind: "cannot-fail", place, evidence: canFail.evidence, remedy: canFail.remedy });
  return findings.sort(byKindAndPlace);
}
__name(findingsOf, "findingsOf");
function unseenOf({ reading, place, titlePath }, { canFail }) {
  const because = /* @__PURE__ */ __name((reason) => [{ kind: "test", place, what: titlePath.join(" \u203A "), reason }], "because");
  return [
    ...reading?.unseen ?? because("Its declaration cannot be found in the source, so it was not read."),
    ...canFail?.canFail === null ? because(`Whether it can fail is not known. ${canFail.reason}`) : []
  ];
}
__name(unseenOf, "unseenOf");
function assemble(parts) {
  const { reader, files, measurement } = parts;
  const measures = measurement?.tests ?? /* @__PURE__ */ new Map();
  const replacements = new Map(measurement?.offers.map(({ finding, replacement }) => [finding, replacement]));
  const withOffer = /* @__PURE__ */ __name((finding) => {
    const replacement = replacements.get(finding);
    const remedy = `Use ${replacement}, which found the same element at every use. It is in ${AUDIT_PATCH_FILE}.`;
    return replacement ? { ...finding, replacement, remedy } : finding;
  }, "withOffer");
  const tests = parts.tests.map((test) => {
    const measure = measures.get(test);
    return {
      file: test.file,
      titlePath: test.titlePath,
      project: measurement && test.listed?.project,
      findings: findingsOf(test, measure ?? {}).map(withOffer),
      runs: measure && talliesOf(measure)
    };
  });
  const distinct = /* @__PURE__ */ new Map();
  const entryOf = /* @__PURE__ */ __name((finding) => cached(distinct, findingKey(finding), () => ({ ...finding, tests: 0 })), "entryOf");
  for (const finding of tests.flatMap(({ findings }) => findings)) entryOf(finding).tests++;
  const readings = [...files].map((file) => reader.readFile(file));
  for (const finding of readings.flatMap(({ findings }) => findings)) entryOf(withOffer(finding));
  const unseen = [
    ...parts.unseen,
    ...readings.flatMap((reading) => reading.unseen),
    ...parts.tests.flatMap((test) => unseenOf(test, measures.get(test) ?? {}))
  ];
  return {
    measured: measurement?.measured ?? null,
    tests,
    findings: [...distinct.values()].sort(byKindAndPlace),
    unseen: [...new Map(unseen.map((each) => [`${placeKey(each.place)} ${each.what}`, each])).values()].sort(byPlace)
  };
}
__name(assemble, "assemble");

// src/audit/changed.ts
function changesSince(root, ref) {
  const base = ref.startsWith("-") ? void 0 : git(root, ["merge-base", ref, "HEAD"])?.trim();
  if (!base) {
    throw new SetupError(`Cannot tell what changed since ${ref}.`, {
      reason: "git knows no such commit here, or it shares no history with HEAD.",
      remedy: "Name a branch, a tag or a commit. In a shallow clone, fetch that history first (`fetch-depth: 0`)."
    });
  }
  const names = /* @__PURE__ */ __name((...args) => (git(root, [...args, "-z"]) ?? "").split("\0").filter(Boolean), "names");
  const diff = ["diff", "--no-renames", "--no-ext-diff", "--no-color", base];
  const files = [...names(...diff, "--name-only"), ...names("ls-files", "--others", "--exclude-standard")];
  const changes = new Map(files.map((file) => [file, "all"]));
  const patch = git(root, [...diff, "--unified=0", "--no-prefix", "--", "*.*js", "*.*ts", "*.*sx"]) ?? "";
  for (const { newFileName = "", hunks } of parsePatch(patch)) {
    const lines = hunks.flatMap(
      ({ newStart, newLines }) => newLines ? Array.from({ length: newLines }, (_, index) => newStart + index) : [Math.max(1, newStart - 1)]
    );
    if (changes.has(newFileName)) changes.set(newFileName, lines);
  }
  return changes;
}
__name(changesSince, "changesSince");
var spans = /* @__PURE__ */ __name(({ node }, line) => node.loc.start.line <= line && line <= node.loc.end.line, "spans");
function reachedBy(changes, tests, { project }) {
  const runners = /* @__PURE__ */ new Map();
  for (const test of tests) {
    const { body = [], support = [] } = test.reading?.reach ?? {};
    for (const fn of [...body, ...support]) cached(runners, fn, () => []).push(test);
  }
  const reached = /* @__PURE__ */ new Set();
  const wholeFiles = /* @__PURE__ */ new Set();
  for (const [file, lines] of changes) {
    const module = lines === "all" ? void 0 : project.module(file);
    if (lines === "all" || !module) {
      wholeFiles.add(file);
      continue;
    }
    const text = module.text.split("\n");
    for (const line of lines) {
      const fn = module.functions.findLast((each) => runners.has(each) && spans(each, line));
      if (fn) runners.get(fn).forEach((test) => reached.add(test));
      else if (text[line - 1]?.trim()) wholeFiles.add(file);
    }
  }
  const closures = /* @__PURE__ */ new Map();
  return tests.filter((test) => {
    const closure = cached(closures, test.spec, () => project.importClosure(test.spec));
    const isOpaque = !test.reading || test.reading.unseen.length > 0;
    return reached.has(test) || [...closure].some((file) => (isOpaque ? changes : wholeFiles).has(file));
  });
}
__name(reachedBy, "reachedBy");

// src/audit/output.ts
import fs2 from "node:fs";
import path3 from "node:path";

// src/audit/pages/page.css
var page_default = ":root {\n  color-scheme: light dark;\n  --accent: light-dark(#2557a7, #8ab4f8);\n  --bad: light-dark(#b3261e, #f2a09a);\n  --faint: light-dark(#e4e6ea, #33373d);\n  --quiet: light-dark(#59606a, #a8afb9);\n}\nbody {\n  font:\n    15px/1.5 system-ui,\n    sans-serif;\n  max-width: 64rem;\n  margin: 2rem auto;\n  padding: 0 1rem;\n  overflow-wrap: anywhere;\n}\ncode {\n  font-size: 0.9em;\n}\n.headline {\n  font-size: 1.2rem;\n  font-weight: bold;\n}\nsummary {\n  cursor: pointer;\n  color: var(--accent);\n  padding: 0.3rem 0;\n}\n:target {\n  scroll-margin-top: 1rem;\n}\nli:target {\n  background: var(--faint);\n}\nh1 {\n  margin-bottom: 0;\n}\nh2 {\n  margin-top: 2rem;\n}\ntable {\n  border-collapse: collapse;\n  width: 100%;\n}\nth,\ntd {\n  text-align: left;\n  vertical-align: top;\n  padding: 0.4rem 0.8rem 0.4rem 0;\n  border-bottom: 1px solid var(--faint);\n  overflow-wrap: break-word;\n}\n.list td {\n  overflow-wrap: anywhere;\n  min-width: min(9rem, 18vw);\n}\n.findings {\n  list-style: none;\n  padding: 0;\n}\n.findings > li,\n.tests > li {\n  padding: 0.5rem 0;\n  border-bottom: 1px solid var(--faint);\n}\n.findings p,\n.tests p {\n  margin: 0;\n}\n.tests {\n  padding-left: 2.5em;\n}\n.reaching {\n  list-style: disc;\n  padding-left: 1.2em;\n}\n.chart th {\n  width: 20%;\n  font-weight: normal;\n}\n.chart td:first-of-type {\n  width: 35%;\n  vertical-align: middle;\n}\n.quiet {\n  color: var(--quiet);\n}\na {\n  color: var(--accent);\n}\nsvg {\n  display: block;\n  width: 100%;\n  height: 16px;\n  overflow: visible;\n}\n.track {\n  fill: var(--faint);\n}\n.mark {\n  fill: var(--accent);\n}\n.mark.bad {\n  fill: var(--bad);\n}\n.span {\n  stroke: currentColor;\n  stroke-width: 2;\n}\ncircle {\n  fill-opacity: 0.75;\n}\n@media (max-width: 40rem) {\n  body {\n    margin-top: 1rem;\n  }\n  .tests {\n    padding-left: 2em;\n  }\n  .chart tr,\n  .list tr {\n    display: grid;\n    padding: 0.4rem 0;\n    border-bottom: 1px solid var(--faint);\n  }\n  .chart :is(th, td, td:first-of-type),\n  .list td {\n    width: auto;\n    padding: 0;\n    border: 0;\n    overflow-wrap: anywhere;\n  }\n  .chart th {\n    font-weight: bold;\n  }\n  .chart td:first-of-type {\n    padding: 0.2rem 6px;\n  }\n  .list thead {\n    display: none;\n  }\n  .list td::before {\n    content: attr(data-label) ': ';\n    color: var(--quiet);\n  }\n}\n";

// src/audit/pages/layout.tsx
function renderPage(title, content) {
  const page = /* @__PURE__ */ jsxDEV("html", { lang: "en", children: [
    /* @__PURE__ */ jsxDEV("head", { children: [
      /* @__PURE__ */ jsxDEV("meta", { charset: "utf-8" }),
      /* @__PURE__ */ jsxDEV("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
      /* @__PURE__ */ jsxDEV("meta", { "http-equiv": "Content-Security-Policy", content: "default-src 'none'; style-src 'unsafe-inline'" }),
      /* @__PURE__ */ jsxDEV("title", { children: title }),
      /* @__PURE__ */ jsxDEV("style", { children: raw(page_default) })
    ] }),
    /* @__PURE__ */ jsxDEV("body", { children: /* @__PURE__ */ jsxDEV("main", { children: [
      /* @__PURE__ */ jsxDEV("h1", { children: title }),
      content
    ] }) })
  ] });
  return `<!doctype html>
${page}
`;
}
__name(renderPage, "renderPage");
var timeOf = /* @__PURE__ */ __name((iso) => `${iso.slice(0, 10)} ${iso.slice(11, 16)} UTC`, "timeOf");
var at = /* @__PURE__ */ __name((share2) => `${(share2 * 100).toFixed(1)}%`, "at");
var Bar = /* @__PURE__ */ __name(({ label, share: share2, span, isBad }) => /* @__PURE__ */ jsxDEV("svg", { role: "img", "aria-label": label, children: [
  /* @__PURE__ */ jsxDEV("rect", { class: "track", width: "100%", height: "16", rx: "3" }),
  /* @__PURE__ */ jsxDEV("rect", { class: isBad ? "mark bad" : "mark", width: at(share2), height: "16", rx: "3" }),
  span && /* @__PURE__ */ jsxDEV("line", { class: "span", x1: at(span[0]), x2: at(span[1]), y1: "8", y2: "8" })
] }), "Bar");
function Dots({
  label,
  dots
}) {
  const shares = dots.map(({ share: share2 }) => share2);
  return /* @__PURE__ */ jsxDEV("svg", { role: "img", "aria-label": label, children: [
    /* @__PURE__ */ jsxDEV("rect", { class: "track", y: "7", width: "100%", height: "2" }),
    dots.length > 1 && /* @__PURE__ */ jsxDEV("line", { class: "span", x1: at(Math.min(...shares)), x2: at(Math.max(...shares)), y1: "8", y2: "8" }),
    dots.map(({ name, share: share2, isBad }) => /* @__PURE__ */ jsxDEV("circle", { class: isBad ? "mark bad" : "mark", cx: at(share2), cy: "8", r: "6", children: /* @__PURE__ */ jsxDEV("title", { children: name }) }))
  ] });
}
__name(Dots, "Dots");
var List = /* @__PURE__ */ __name(({ columns, rows }) => /* @__PURE__ */ jsxDEV("table", { class: "list", children: [
  /* @__PURE__ */ jsxDEV("thead", { children: /* @__PURE__ */ jsxDEV("tr", { children: columns.map((column) => /* @__PURE__ */ jsxDEV("th", { scope: "col", children: column })) }) }),
  /* @__PURE__ */ jsxDEV("tbody", { children: rows.map((cells) => /* @__PURE__ */ jsxDEV("tr", { children: cells.map((cell, index) => /* @__PURE__ */ jsxDEV("td", { "data-label": columns[index], children: cell })) })) })
] }), "List");
var Chart = /* @__PURE__ */ __name(({ rows }) => /* @__PURE__ */ jsxDEV("table", { class: "chart", children: rows.map(({ name, picture, figure }) => /* @__PURE__ */ jsxDEV("tr", { children: [
  /* @__PURE__ */ jsxDEV("th", { scope: "row", children: name }),
  /* @__PURE__ */ jsxDEV("td", { children: picture }),
  /* @__PURE__ */ jsxDEV("td", { children: figure })
] })) }), "Chart");

// src/audit/pages/findings.tsx
var WORST_SHOWN = 10;
var FINDINGS_SHOWN = 3;
var TESTS_SHOWN = 3;
var MAX_UNFOLDED = 10;
var where = /* @__PURE__ */ __name(({ file, line }) => /* @__PURE__ */ jsxDEV("code", { children: `${file}:${line}` }), "where");
var withCode = /* @__PURE__ */ __name((text) => /* @__PURE__ */ jsxDEV(Fragment, { children: text.split("`").map((part, index) => index % 2 ? /* @__PURE__ */ jsxDEV("code", { children: part }) : part) }), "withCode");
function describeRuns({ repeated, oneWorker, alone, parallel }) {
  const tallies = [
    [repeated, "repeats"],
    [oneWorker, "with one worker"],
    [alone, "alone"],
    [parallel, "in parallel"]
  ];
  const parts = tallies.flatMap(
    ([tally, how]) => tally?.of ? [`${tally.of - tally.passed} of ${tally.of} ${how}`] : []
  );
  return parts.length ? `Failed ${parts.join(", ")}.` : "";
}
__name(describeRuns, "describeRuns");
function kindCounts({ findings }) {
  const counts = KINDS.map((kind) => [findings.filter((finding) => finding.kind === kind).length, kind]);
  return counts.flatMap(([count, kind]) => count ? [`${count} ${kind}`] : []).join(", ");
}
__name(kindCounts, "kindCounts");
function Test({ test, ids }) {
  return /* @__PURE__ */ jsxDEV("li", { children: [
    /* @__PURE__ */ jsxDEV("p", { children: /* @__PURE__ */ jsxDEV("strong", { children: testName(test) }) }),
    /* @__PURE__ */ jsxDEV("p", { class: "quiet", children: [
      /* @__PURE__ */ jsxDEV("code", { children: test.file }),
      " \xB7 ",
      kindCounts(test),
      ". ",
      test.runs && describeRuns(test.runs)
    ] }),
    ids && gravestFirst(test.findings).slice(0, FINDINGS_SHOWN).map((finding) => /* @__PURE__ */ jsxDEV("p", { children: [
      /* @__PURE__ */ jsxDEV("a", { href: `#${ids.get(findingKey(finding))}`, children: finding.kind }),
      " ",
      finding.evidence
    ] }))
  ] });
}
__name(Test, "Test");
var idsOf = /* @__PURE__ */ __name(({ findings }) => new Map(findings.map((finding, index) => [findingKey(finding), `finding-${index + 1}`])), "idsOf");
function WorstTests({ report }) {
  const ranked = worstFirst(report.tests);
  const [ids, rest] = [idsOf(report), ranked.slice(WORST_SHOWN)];
  if (!ranked.length) return /* @__PURE__ */ jsxDEV(Fragment, {});
  return /* @__PURE__ */ jsxDEV("section", { children: [
    /* @__PURE__ */ jsxDEV("h2", { children: "Worst tests first" }),
    /* @__PURE__ */ jsxDEV("ol", { class: "tests", children: ranked.slice(0, WORST_SHOWN).map((test) => /* @__PURE__ */ jsxDEV(Test, { test, ids })) }),
    rest.length > 0 && /* @__PURE__ */ jsxDEV("details", { children: [
      /* @__PURE__ */ jsxDEV("summary", { children: `${plural(rest.length, "more test")} with findings` }),
      /* @__PURE__ */ jsxDEV("ol", { class: "tests", start: WORST_SHOWN + 1, children: rest.map((test) => /* @__PURE__ */ jsxDEV(Test, { test })) })
    ] })
  ] });
}
__name(WorstTests, "WorstTests");
function Entry({ id, finding, tests }) {
  const { place, rule, evidence, remedy } = finding;
  const names = /* @__PURE__ */ jsxDEV("ul", { class: "reaching", children: tests.map((test) => /* @__PURE__ */ jsxDEV("li", { children: `${test.file} \u203A ${testName(test)}` })) });
  return /* @__PURE__ */ jsxDEV("li", { id, children: [
    /* @__PURE__ */ jsxDEV("p", { children: /* @__PURE__ */ jsxDEV("strong", { children: where(place) }) }),
    /* @__PURE__ */ jsxDEV("p", { children: rule ? `${evidence} (${rule})` : evidence }),
    /* @__PURE__ */ jsxDEV("p", { class: "quiet", children: withCode(remedy) }),
    !tests.length && /* @__PURE__ */ jsxDEV("p", { class: "quiet", children: "No test reaches it." }),
    tests.length > TESTS_SHOWN ? /* @__PURE__ */ jsxDEV("details", { children: [
      /* @__PURE__ */ jsxDEV("summary", { children: plural(tests.length, "test") }),
      names
    ] }) : tests.length > 0 && names
  ] });
}
__name(Entry, "Entry");
function FindingsByKind({ report }) {
  const most = Math.max(1, ...KINDS.map((kind) => countOf(report, kind)));
  const [ids, testsOf] = [idsOf(report), testsByFinding(report)];
  const bars = kindsSought(report).map((kind) => {
    const count = countOf(report, kind);
    const tests = report.tests.filter(({ findings }) => findings.some((finding) => finding.kind === kind)).length;
    return {
      name: count ? /* @__PURE__ */ jsxDEV("a", { href: `#${kind}`, children: kind }) : kind,
      picture: /* @__PURE__ */ jsxDEV(Bar, { label: `${count} ${kind}`, share: count / most, isBad: true }),
      figure: count ? `${plural(count, "finding")}, in ${plural(tests, "test")}` : "none"
    };
  });
  return /* @__PURE__ */ jsxDEV("section", { children: [
    /* @__PURE__ */ jsxDEV("h2", { children: "Findings by kind" }),
    /* @__PURE__ */ jsxDEV(Chart, { rows: bars }),
    KINDS.filter((kind) => countOf(report, kind)).map((kind) => {
      const found = report.findings.filter((finding) => finding.kind === kind);
      return /* @__PURE__ */ jsxDEV(Fragment, { children: [
        /* @__PURE__ */ jsxDEV("h3", { id: kind, children: `${kind}: ${FINDING_KINDS[kind]}` }),
        /* @__PURE__ */ jsxDEV("details", { open: found.length <= MAX_UNFOLDED, children: [
          /* @__PURE__ */ jsxDEV("summary", { children: plural(found.length, "finding") }),
          /* @__PURE__ */ jsxDEV("ul", { class: "findings", children: found.map((finding) => /* @__PURE__ */ jsxDEV(Entry, { id: ids.get(findingKey(finding)), finding, tests: testsOf(finding) })) })
        ] })
      ] });
    })
  ] });
}
__name(FindingsByKind, "FindingsByKind");

// src/audit/pages/audit-page.tsx
function Runs({ measured }) {
  const rows = figuresOf(measured).map(({ label, rate }) => ({
    name: label,
    picture: rate.rate !== null && /* @__PURE__ */ jsxDEV(Bar, { label: describeRate(rate), share: rate.rate, span: [rate.low, rate.high], isBad: rate === measured.flake }),
    figure: rate.of ? `${describeRate(rate)}, ${intervalOf(rate)}` : describeRate(rate)
  }));
  const phases = measured.phases.map(({ name, durationMs, cpuBusy, load }) => [
    name,
    `${(durationMs / 1e3).toFixed(1)} s`,
    percent(cpuBusy),
    String(load ?? "not known")
  ]);
  return /* @__PURE__ */ jsxDEV("section", { children: [
    /* @__PURE__ */ jsxDEV("h2", { children: "By running" }),
    /* @__PURE__ */ jsxDEV("p", { class: "quiet", children: "A bar is the measured rate, and the line across it is the 95% interval." }),
    /* @__PURE__ */ jsxDEV(Chart, { rows }),
    /* @__PURE__ */ jsxDEV("h3", { children: [
      "The machine: ",
      describeLoad(measured)
    ] }),
    /* @__PURE__ */ jsxDEV(List, { columns: ["Phase", "Time", "Cores busy", "Load average"], rows: phases })
  ] });
}
__name(Runs, "Runs");
function auditPage(report) {
  const { measured, unseen, commit, createdAt, paths, changed } = report;
  const scope = [paths && `only ${paths.map((each) => each || ".").join(", ")}`, changed && `changed since ${changed}`];
  const unseenRows = unseen.map(({ place, what, reason }) => [where(place), /* @__PURE__ */ jsxDEV("code", { children: what }), reason]);
  return renderPage(
    "Test suite audit",
    /* @__PURE__ */ jsxDEV(Fragment, { children: [
      /* @__PURE__ */ jsxDEV("p", { class: "quiet", children: [timeOf(createdAt), commit?.slice(0, 7), ...scope, !measured && "nothing was run"].filter(Boolean).join(" \xB7 ") }),
      /* @__PURE__ */ jsxDEV("p", { class: "headline", children: headlineOf(report) }),
      /* @__PURE__ */ jsxDEV(WorstTests, { report }),
      measured && /* @__PURE__ */ jsxDEV(Runs, { measured }),
      /* @__PURE__ */ jsxDEV(FindingsByKind, { report }),
      /* @__PURE__ */ jsxDEV("h2", { children: [
        "Not seen: ",
        unseen.length
      ] }),
      unseen.length ? /* @__PURE__ */ jsxDEV(List, { columns: ["Place", "What", "Why"], rows: unseenRows }) : /* @__PURE__ */ jsxDEV("p", { children: "Every file and call was followed." })
    ] })
  );
}
__name(auditPage, "auditPage");

// src/audit/sarif.ts
var MAX_RESULTS = 25e3;
var ROOT = "%SRCROOT%";
var levelOf = /* @__PURE__ */ __name((kind) => /^(hard-wait|brittle-locator|lint)$/.test(kind) ? "warning" : "error", "levelOf");
var messageOf = /* @__PURE__ */ __name((text) => ({ text: text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&") }), "messageOf");
var rules = KINDS.map((id) => ({
  id,
  name: id,
  shortDescription: { text: FINDING_KINDS[id] },
  fullDescription: { text: `Test code with this fault: ${FINDING_KINDS[id]}.` },
  help: {
    text: "The alert's message gives the evidence and the remedy. Restitch's docs/guides/audit.md describes the check."
  },
  defaultConfiguration: { level: levelOf(id) }
}));
function sarifOf({ findings, unseen }, tree) {
  const linesByFile = /* @__PURE__ */ new Map();
  const locationsOf = /* @__PURE__ */ __name(({ file, line, column }) => {
    const lines = cached(linesByFile, file, () => tree.read(file)?.split(/\r?\n/) ?? []);
    const endColumn = Math.max(column, lines[line - 1]?.length ?? 0) + 1;
    const artifactLocation = { uri: file.split("/").map(encodeURIComponent).join("/"), uriBaseId: ROOT };
    const region = { startLine: line, startColumn: column, endLine: line, endColumn };
    return [{ physicalLocation: { artifactLocation, region } }];
  }, "locationsOf");
  const results = findings.slice(0, MAX_RESULTS).map(({ kind, rule, place, evidence, remedy }) => ({
    ruleId: kind,
    ruleIndex: KINDS.indexOf(kind),
    level: levelOf(kind),
    message: messageOf(`${evidence} ${remedy}${rule ? ` (${rule})` : ""}`),
    locations: locationsOf(place)
  }));
  const leftOut = findings.length - results.length;
  const toolExecutionNotifications = [
    ...leftOut ? [{ level: "warning", message: messageOf(`${leftOut} more findings are only in audit.json.`) }] : [],
    ...unseen.map(({ place, what, reason }) => ({
      level: "note",
      message: messageOf(`Not seen: ${what}. ${reason}`),
      locations: locationsOf(place)
    }))
  ];
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "Restitch", version: VERSION, rules } },
        invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
        originalUriBaseIds: { [ROOT]: { description: { text: "The repository's root." } } },
        columnKind: "utf16CodeUnits",
        results
      }
    ]
  };
}
__name(sarifOf, "sarifOf");

// src/audit/output.ts
function writeAudit(folder, report, patch, tree) {
  const files = {
    json: path3.join(folder, AUDIT_FILE),
    sarif: path3.join(folder, "audit.sarif"),
    html: path3.join(folder, "audit.html")
  };
  writeJson(files.json, report);
  writeJson(files.sarif, sarifOf(report, tree));
  writeFileAtomically(files.html, auditPage(report));
  const patchFile = path3.join(folder, AUDIT_PATCH_FILE);
  if (patch) writeFileAtomically(patchFile, patch);
  else fs2.rmSync(patchFile, { force: true });
  return patch ? { ...files, patch: patchFile } : files;
}
__name(writeAudit, "writeAudit");

// src/audit/part.ts
import fs3 from "node:fs";
import path4 from "node:path";
var isUnder = /* @__PURE__ */ __name((file, chosen) => !chosen || file === chosen || file.startsWith(`${chosen}/`), "isUnder");
function resolvePaths(texts, { root, directory }) {
  const resolved = texts.map((text) => {
    const found = [path4.resolve(text), path4.resolve(directory, text)].find((each) => text && fs3.existsSync(each));
    const relative = found && relativeTo(root, fs3.realpathSync.native(found));
    if (relative !== void 0 && relative.split("/")[0] !== ".." && !path4.isAbsolute(relative)) return relative;
    throw new SetupError(`Cannot audit "${text}".`, {
      reason: found ? `It is outside the repository at ${root}.` : "There is no such file or folder.",
      remedy: "Name spec files, page objects or their folders, without line numbers or patterns."
    });
  });
  return [...new Set(resolved)];
}
__name(resolvePaths, "resolvePaths");
var Part = class {
  static {
    __name(this, "Part");
  }
  #paths;
  #reader;
  constructor(paths, reader) {
    this.#paths = paths;
    this.#reader = reader;
  }
  holds(file) {
    return this.#paths.some((chosen) => isUnder(file, chosen));
  }
  /** The specs that have to be read. */
  specsAmong(all) {
    const support = this.#paths.filter((chosen) => !all.some((spec) => isUnder(spec, chosen)));
    const imports = /* @__PURE__ */ __name((spec) => [
      ...reachable([spec], (file) => this.#reader.project.mentionedImports(file))
    ], "imports");
    const usesSupport = /* @__PURE__ */ __name((spec) => support.some((chosen) => imports(spec).some((file) => isUnder(file, chosen))), "usesSupport");
    return all.filter((spec) => this.holds(spec) || usesSupport(spec));
  }
  /** `tests` are those of the specs that were read. A path that leads to none is more likely a slip than a clean audit. */
  testsAmong(tests) {
    const chosen = new Set(
      this.#paths.flatMap((each) => {
        const own = tests.filter(({ spec }) => isUnder(spec, each));
        const found = own.length ? own : tests.filter((test) => this.#filesOf(test).some((file) => isUnder(file, each)));
        if (found.length) return found;
        throw new SetupError(`There are no Playwright tests to audit in ${each || "the repository"}.`, {
          reason: "No test of this config is declared there, and none uses a function or a locator from there.",
          remedy: "Name spec files, page objects or their folders. For another project, pass --cwd or --config."
        });
      })
    );
    return tests.filter((test) => chosen.has(test));
  }
  #filesOf({ reading }) {
    const functions = reading ? [...reading.reach.body, ...reading.reach.support] : [];
    const locators = functions.flatMap((fn) => [...this.#reader.graph.summaryOf(fn).locators]);
    return [...functions, ...locators].map((each) => moduleOf(each).file);
  }
};

// src/audit/phases.ts
import os2 from "node:os";
var SAMPLE_INTERVAL = 2e3;
var PROGRESS_INTERVAL = 1e4;
function cpuTimes() {
  const times = os2.cpus().map((cpu) => cpu.times);
  const sum = /* @__PURE__ */ __name((numbers) => numbers.reduce((total, each) => total + each, 0), "sum");
  return { idle: sum(times.map(({ idle }) => idle)), total: sum(times.flatMap((each) => Object.values(each))) };
}
__name(cpuTimes, "cpuTimes");
var Phases = class {
  static {
    __name(this, "Phases");
  }
  done = [];
  #progress;
  #lastSaid = 0;
  constructor(progress) {
    this.#progress = progress;
  }
  async run(name, message, work) {
    this.#progress.step(message);
    const [started, before] = [this.#lastSaid = Date.now(), cpuTimes()];
    let load = 0;
    const sample = /* @__PURE__ */ __name(() => void (load = Math.max(load, os2.loadavg()[0])), "sample");
    const timer = setInterval(sample, SAMPLE_INTERVAL).unref();
    const result = await work().finally(() => clearInterval(timer));
    sample();
    const after = cpuTimes();
    this.done.push({
      name,
      durationMs: Date.now() - started,
      load: process.platform === "win32" ? null : Number(load.toFixed(2)),
      cpuBusy: Number((1 - (after.idle - before.idle) / (after.total - before.total) || 0).toFixed(2))
    });
    return result;
  }
  /** A listener that now and then says how far the phase is. */
  counter(total) {
    return (ended) => {
      if (Date.now() - this.#lastSaid < PROGRESS_INTERVAL) return;
      this.#lastSaid = Date.now();
      this.#progress.info(`${Math.min(ended, total)} of ${total}`);
    };
  }
};

// src/source/promises.ts
var t5 = __toESM(require_lib(), 1);
var PAGE_METHOD = /^(goto|goBack|goForward|waitFor[A-Z]\w+|routeFromHAR|routeWebSocket|unroute(All)?|set(ViewportSize|Content|Offline|Files|Geolocation|ExtraHTTPHeaders)|add(InitScript|ScriptTag|StyleTag|Cookies|LocatorHandler)|clear(Cookies|Permissions)|grantPermissions|emulateMedia|expose(Function|Binding)|bringToFront|saveAs)$/;
var COMMON_NAME = /^(clear|type|count|all|drop|highlight|evaluate|close|route|reload|title|pause|get|post|put|patch|delete|fetch)$/;
var DEVICE = /^(keyboard|mouse|touchscreen|clock)$/;
var PLAYWRIGHT_NAME = /^(context|browser|request)$/;
var PLAYWRIGHT_TYPE = /^(Page|Frame|BrowserContext|Browser|APIRequestContext|ElementHandle)$/;
var RETRYING_MATCHER = /^(toHaveTitle|toHaveURL|toBeOK|toPass)$/;
function isOnPlaywright(values, { call, receiver, method }) {
  const holder = unwrap(receiver);
  const name = lastNameOf(holder) ?? "";
  if (DEVICE.test(name) && isMember(holder)) return true;
  const isCommon = COMMON_NAME.test(method);
  if (!isCommon && !callNamed(method) && !PAGE_METHOD.test(method)) return false;
  if (isLocator(values, holder) || PLAYWRIGHT_TYPE.test(declaredTypeOf(holder) ?? "")) return true;
  const isForeign = /* @__PURE__ */ __name((origin) => {
    const root = rootOf(origin);
    const isGlobal = root.isIdentifier() && root !== origin && !root.scope.getBinding(root.node.name);
    const maker = methodCall(origin)?.method;
    if (maker && !isKnownMethod(maker) && !values.calleesOf(origin).length) return true;
    return isGlobal || /^(Array|Object|New)Expression$/.test(origin.node.type) || isFromOtherPackage(values, origin);
  }, "isForeign");
  if (originsOf(values, holder).some(isForeign)) return false;
  if (isNamedLikeAPage(holder) || PLAYWRIGHT_NAME.test(name)) return true;
  return !isCommon && call.findParent(({ node }) => t5.isFunction(node) && node.async === true) !== null;
}
__name(isOnPlaywright, "isOnPlaywright");
function isRetryingAssertion(call, matcher) {
  const start = expectCallOf(call);
  if (!start) return false;
  if (matcherNamed(matcher) || RETRYING_MATCHER.test(matcher) || methodCall(start)?.method === "poll") return true;
  return start.findParent((each) => isMember(each) && /^(resolves|rejects)$/.test(keyOf(each) ?? "")) !== null;
}
__name(isRetryingAssertion, "isRetryingAssertion");
var Promises = class {
  static {
    __name(this, "Promises");
  }
  #values;
  #graph;
  #functions = /* @__PURE__ */ new Map();
  constructor(values, graph) {
    this.#values = values;
    this.#graph = graph;
  }
  /** Whether it is a call that is not over when it returns. */
  isPending(expression) {
    const call = unwrap(expression);
    if (call.isNewExpression()) return nameOf(call.node.callee) === "Promise";
    if (!isCall(call)) return false;
    const callees = this.#graph.calleesOf(call);
    if (callees.length) return callees.every((fn) => this.goesOn(fn));
    const found = methodCall(call);
    if (!found) return isHardWait(this.#values, call) && !t5.isIdentifier(call.node.callee, { name: "setTimeout" });
    const { method, receiver, args } = found;
    if (/^(then|catch|finally)$/.test(method)) return this.isPending(receiver);
    if (nameOf(receiver.node) === "Promise") return /^(all|allSettled|race|any)$/.test(method);
    if (method === "step") return args[1]?.isFunction() === true;
    return (isRetryingAssertion(call, method) || isOnPlaywright(this.#values, found)) && !isInBrowser(call);
  }
  /** Whether a function's work goes on after it has returned. Being `async` is not enough. */
  goesOn(fn) {
    return cached(this.#functions, fn.node, () => {
      this.#functions.set(fn.node, false);
      if (!t5.isFunction(fn.node) || fn.node.generator) return false;
      if (!fn.node.async) return returnsOf(fn).some((returned) => this.isPending(returned));
      const waits = /* @__PURE__ */ __name((call) => t5.isAwaitExpression(call.parent) || this.isPending(call), "waits");
      return this.#graph.callsIn(fn).some(waits) || t5.isAwaitExpression(child(fn, "body").node);
    });
  }
};

// src/audit/lint-files.ts
import { once } from "node:events";
import { Worker } from "node:worker_threads";
var MIN_FILES_FOR_A_THREAD = 20;
async function lintFiles(texts) {
  if (!texts.size) return /* @__PURE__ */ new Map();
  if (texts.size < MIN_FILES_FOR_A_THREAD) return (await import("./source.lint.lazy.js")).lintAll(texts);
  const thread = new Worker(bundledFile("lint.js"), {
    workerData: texts,
    resourceLimits: { maxYoungGenerationSizeMb: 192 }
  });
  const [results] = await once(thread, "message");
  return results;
}
__name(lintFiles, "lintFiles");

// src/audit/lint-review.ts
var t7 = __toESM(require_lib(), 1);

// src/audit/weak/claim.ts
function claimOf(call) {
  const start = expectCallOf(call);
  if (!start || !isCall(start) || methodCall(start)?.method === "poll") return void 0;
  const [subject] = argumentsOf(start);
  const assertion = subject && assertionOn(subject);
  const isUnwrapped = /^(resolves|rejects)$/.test(keyOf(start.parentPath) ?? "");
  return assertion && !isUnwrapped ? { ...assertion, subject: unwrap(subject) } : void 0;
}
__name(claimOf, "claimOf");

// src/audit/weak/no-retry.ts
var t6 = __toESM(require_lib(), 1);

// src/audit/weak/reads.ts
function readBehind(expression, { values, promises }) {
  const reads = originsOf(values, expression).map((origin) => {
    const outer = methodCall(origin);
    const read = outer?.method === "catch" ? methodCall(outer.receiver) : outer;
    const isRead = read && (callNamed(read.method)?.property || read.method === "all");
    return isRead && promises.isPending(read.call) ? read : void 0;
  });
  return reads.every((read) => read?.method === reads[0]?.method) ? reads[0] : void 0;
}
__name(readBehind, "readBehind");

// src/audit/weak/rule.ts
function asserts(call, { graph }) {
  const fn = call.getFunctionParent();
  if (fn && graph.summaryOf(fn).assertions.includes(call)) return true;
  return graph.summariesFrom(call).some(({ assertions }) => assertions.length > 0);
}
__name(asserts, "asserts");
function acts(call, { graph }) {
  return graph.isAction(call) || graph.summariesFrom(call).some(({ actions }) => actions.size > 0);
}
__name(acts, "acts");

// src/audit/weak/no-retry.ts
var isRetried = /* @__PURE__ */ __name((path6) => path6.findParent((fn) => {
  const taker = fn.isFunction() && fn.listKey === "arguments" ? fn.parentPath : void 0;
  return !!taker && (callOn(taker)?.method === "toPass" || methodCall(taker)?.method === "poll");
}) !== null, "isRetried");
var readingOf = /* @__PURE__ */ __name((subject) => unwrap(initialiserOf(subject) ?? subject), "readingOf");
function isFromEarlier(reading, assertion, code) {
  const fn = assertion.getFunctionParent();
  if (!fn || reading.getFunctionParent() !== fn) return true;
  const isBetween = /* @__PURE__ */ __name(({ node }) => node.start >= reading.node.end && node.end <= assertion.node.start, "isBetween");
  return code.graph.callsIn(fn).some((call) => isBetween(call) && (acts(call, code) || methodCall(call)?.method === "goto"));
}
__name(isFromEarlier, "isFromEarlier");
var noRetry = {
  id: "no-retry",
  eslint: ["prefer-to-have-count", "prefer-web-first-assertions"],
  find(call, code) {
    const claim = claimOf(call);
    if (!claim || !/^to(Be(Greater|Less|Truthy|Falsy|$)|Equal|StrictEqual|HaveLength)/.test(claim.matcher))
      return void 0;
    const subject = readingOf(claim.subject);
    const isLength = isMember(subject) && keyOf(subject) === "length";
    const reading = isLength ? readingOf(unwrap(child(subject, "object"))) : subject;
    const read = t6.isAwaitExpression(reading.node) ? readBehind(reading, code)?.method : void 0;
    if (read !== (isLength || claim.matcher === "toHaveLength" ? "all" : "count")) return void 0;
    if (isRetried(call) || isFromEarlier(reading, call, code)) return void 0;
    return {
      cause: reading,
      evidence: `The assertion counts once, perhaps before the page has caught up: ${excerpt(reading)}.`,
      remedy: "Use `await expect(locator).toHaveCount(n)`, or `expect.poll` for a range. Both retry."
    };
  }
};

// src/audit/lint-review.ts
function wholeOf(path6) {
  const isLink = /^(callee|object)$/.test(String(path6.key)) || path6.key === "property" && isMember(path6.parentPath);
  return isLink && !/^(then|catch|finally)$/.test(callOn(path6)?.method ?? "") ? wholeOf(path6.parentPath) : path6;
}
__name(wholeOf, "wholeOf");
function forksTheTest(condition, { graph, promises }) {
  const { node } = condition;
  const test = "test" in node ? node.test : "left" in node ? node.left : t7.isSwitchStatement(node) && node.discriminant;
  if (!test) return true;
  const isInBranch = /* @__PURE__ */ __name((inner) => inner.start >= test.end && inner.end <= node.end, "isInBranch");
  let leaves = false;
  t7.traverseFast(
    node,
    (inner) => void (leaves ||= isInBranch(inner) && /^(Return|Continue)Statement$/.test(inner.type))
  );
  const isStep = /* @__PURE__ */ __name((call) => !/^(skip|fixme|slow|setTimeout|push|log|warn|info)$/.test(methodCall(call)?.method ?? "") && (isResultUnused(call) || promises.isPending(call)), "isStep");
  const calls = graph.callsIn(condition.getFunctionParent() ?? condition);
  return leaves || calls.some((call) => isInBranch(call.node) && isStep(call));
}
__name(forksTheTest, "forksTheTest");
function isInTestProper(path6) {
  const isTestBody = /* @__PURE__ */ __name((each) => each.isFunction() && each.listKey === "arguments" && each.key !== 0 && methodCall(each.parentPath)?.method !== "step", "isTestBody");
  const nearest = path6.findParent((each) => isTestBody(each) || each.key === "finalizer");
  return nearest !== null && nearest.key !== "finalizer" && !isInBrowser(path6);
}
__name(isInTestProper, "isInTestProper");
var isCondition = /* @__PURE__ */ __name((path6) => path6.isConditional() || path6.isLogicalExpression() || path6.isSwitchStatement(), "isCondition");
function conditionAround(path6) {
  const isCatchHandler = /* @__PURE__ */ __name((each) => each.listKey === "arguments" && methodCall(each.parentPath)?.method === "catch", "isCatchHandler");
  return path6.findParent((each) => isCondition(each) || each.isCatchClause() || isCatchHandler(each)) ?? void 0;
}
__name(conditionAround, "conditionAround");
function readsOnce(about, code) {
  const subject = claimOf(about)?.subject;
  const reading = subject ? readingOf(subject) : about.parentPath?.isAwaitExpression() ? about.parentPath : about;
  const isTrue = readBehind(reading, code) && !isRetried(about) && !isFromEarlier(reading, about, code);
  return isTrue ? reading : void 0;
}
__name(readsOnce, "readsOnce");
function causeOf(rule, about, code) {
  const onlyIf = /* @__PURE__ */ __name((isTrue) => isTrue ? about : void 0, "onlyIf");
  switch (rule) {
    case "no-unused-locators":
      return onlyIf(isResultUnused(about) && isLocator(code.values, about) && !code.graph.calleesOf(about).length);
    case "missing-playwright-await":
      return onlyIf(/^(dropped|voided)$/.test(fateOf(about)) && code.promises.isPending(about));
    case "valid-expect":
      return onlyIf(!isCall(about) || !!claimOf(about) || isResultUnused(about));
    case "no-unnecessary-assertions": {
      const subject = claimOf(about)?.subject;
      return onlyIf(!subject || isLocator(code.values, subject));
    }
    case "prefer-web-first-assertions":
      return readsOnce(about, code);
    case "no-conditional-in-test":
      return onlyIf(isInTestProper(about) && forksTheTest(about, code));
    case "no-conditional-expect":
      return conditionAround(about);
    case "no-skipped-test":
      return onlyIf(!isCall(about) || about.node.arguments.length > 0 || !conditionAround(about));
    default:
      return about;
  }
}
__name(causeOf, "causeOf");
function reviewLint(module, problems, code) {
  const causes = /* @__PURE__ */ new Set();
  const forks = /* @__PURE__ */ new Set();
  return problems.flatMap((problem) => {
    const path6 = pathAt(module, problem, problem.end);
    if (!path6) return [{ ...problem, about: void 0 }];
    const isFork = problem.rule.startsWith("no-conditional");
    const about = /^(no-element-handle|no-eval|no-conditional-in-test)$/.test(problem.rule) ? path6 : wholeOf(path6);
    const cause = causeOf(problem.rule, about, code);
    if (!cause || (isFork ? cause.find((each) => forks.has(each)) : causes.has(cause))) return [];
    (isFork ? forks : causes).add(cause);
    return [{ ...problem, about }];
  });
}
__name(reviewLint, "reviewLint");

// src/audit/waivers.ts
var DIRECTIVE = /^\s*eslint-(disable-next-line|disable-line|disable|enable)(?=\s|$)(.*?)(\s--\s.*)?$/s;
function isWaived(call, rules2) {
  const lines = [call.node.loc.start.line, placeOf(call).line];
  let isOff = false;
  for (const { value, loc } of moduleOf(call).comments) {
    const [, directive, list = ""] = DIRECTIVE.exec(value) ?? [];
    const isNamed = list.split(",").some((name) => rules2.includes(name.trim().split("/").at(-1)));
    const { line } = loc.end;
    if (directive === "enable" && line <= lines[0] && (isNamed || !list.trim())) isOff = false;
    if (!isNamed) continue;
    if (directive === "disable" && line <= lines[0]) isOff = true;
    if (directive?.endsWith("line") && lines.includes(line + (directive === "disable-line" ? 0 : 1))) return true;
  }
  return isOff;
}
__name(isWaived, "isWaived");

// src/audit/weak/always-true.ts
var t8 = __toESM(require_lib(), 1);
var wordOf = /* @__PURE__ */ __name(({ matcher, negated, args: [expected] }) => `${negated ? "not." : ""}${matcher.replace(/^to(Strict)?Equal$/, "toBe")}${expected ? `(${codeOf(expected)})` : ""}`, "wordOf");
var EXISTS = /^(toBeDefined|not\.toBeUndefined|not\.toBeNull|not\.toBe\((null|undefined)\))$/;
var IS_TRUTHY = /^(toBeTruthy|not\.toBeFalsy|not\.toBe\(false\))$/;
var IS_NOT_NEGATIVE = /^(toBeGreaterThanOrEqual\(0\)|toBeGreaterThan\(-1\)|not\.toBeLessThan\(0\))$/;
function isCount(expression, code) {
  const isLength = /* @__PURE__ */ __name((origin) => isMember(origin) && keyOf(origin) === "length", "isLength");
  return originsOf(code.values, expression).every(isLength) || readBehind(expression, code)?.method === "count";
}
__name(isCount, "isCount");
function comparesCountWithZero(expression, code) {
  return originsOf(code.values, expression).every((origin) => {
    const sides = /* @__PURE__ */ __name(() => [child(origin, "left"), child(origin, "right")], "sides");
    if (t8.isLogicalExpression(origin.node, { operator: "||" }))
      return sides().some((side) => comparesCountWithZero(side, code));
    if (!t8.isBinaryExpression(origin.node)) return false;
    const [left, right] = sides();
    const { operator } = origin.node;
    if (/^(>=0|>-1)$/.test(operator + codeOf(right))) return isCount(left, code);
    return /^(0<=|-1<)$/.test(codeOf(left) + operator) && isCount(right, code);
  });
}
__name(comparesCountWithZero, "comparesCountWithZero");
function faultOf(claim, code) {
  const { subject, call } = claim;
  const word = wordOf(claim);
  const because = /* @__PURE__ */ __name((why, remedy) => ({
    evidence: `${excerpt(call)} cannot fail: ${why}.`,
    remedy
  }), "because");
  const [exists, isTruthy] = [EXISTS.test(word), IS_TRUTHY.test(word)];
  if ((exists || isTruthy) && code.promises.isPending(initialiserOf(subject) ?? subject))
    return because("it checks a promise, and not its answer", "Await the answer, or use an assertion that retries.");
  if ((exists || isTruthy) && isLocator(code.values, subject)) {
    const remedy = "Assert on the element, as with `await expect(locator).toBeVisible()`.";
    return because("a locator exists even when its element does not", remedy);
  }
  if (exists && /^(is[A-Z]|count$|all)/.test(readBehind(subject, code)?.method ?? ""))
    return because("there is always an answer", "Say which answer you expect.");
  const isTrue = isTruthy || word === "toBe(true)";
  if (IS_NOT_NEGATIVE.test(word) ? isCount(subject, code) : isTrue && comparesCountWithZero(subject, code))
    return because(
      "no count is below zero",
      "Say how many you expect, as with `await expect(locator).toHaveCount(3)`."
    );
  return void 0;
}
__name(faultOf, "faultOf");
var alwaysTrue = {
  id: "always-true",
  eslint: ["no-unnecessary-assertions", "no-misused-promises"],
  find(call, code) {
    const claim = claimOf(call);
    if (claim) return faultOf(claim, code);
    if (fateOf(call) !== "tested" || !code.promises.isPending(call)) return void 0;
    return {
      evidence: `${excerpt(call)} is a promise, which a condition takes for true whatever the answer.`,
      remedy: "Put `await` before it."
    };
  }
};

// src/audit/weak/async-callback.ts
var TAKES_A_CONDITION = /^(filter|some|every|find(Last)?(Index)?)$/;
var asyncCallback = {
  id: "async-callback",
  eslint: ["no-misused-promises", "no-floating-promises"],
  find(call, { graph, promises }) {
    const { method = "", args: [callback] = [] } = methodCall(call) ?? {};
    const isCondition2 = TAKES_A_CONDITION.test(method);
    const isLost = method === "forEach" || /^(map|flatMap)$/.test(method) && isListLost(call);
    if (!callback || !(isLost || isCondition2) || graph.calleesOf(call).length || isInBrowser(call)) return void 0;
    if (!graph.functionsOf(callback).some((fn) => promises.goesOn(fn))) return void 0;
    return {
      evidence: isCondition2 ? `${method}() takes the promise that its callback returns for true, whatever the answer.` : `Nothing awaits the callbacks of this ${method}(), so the test goes on, and can end, before they do.`,
      remedy: "Use `for (const \u2026 of \u2026)`, and await inside it."
    };
  }
};

// src/audit/weak/discarded-result.ts
function onlyReads(call, { graph }) {
  const isHarmless = /* @__PURE__ */ __name((inner) => {
    const method = methodCall(inner)?.method;
    return !!(builderCall(inner) || callNamed(method)?.property || method === "catch" || graph.calleesOf(inner).length);
  }, "isHarmless");
  return [...graph.reach(graph.calleesOf(call))].every((fn) => graph.callsIn(fn).every(isHarmless));
}
__name(onlyReads, "onlyReads");
var discardedResult = {
  id: "discarded-result",
  eslint: ["no-unused-vars"],
  find(call, code) {
    const method = methodCall(call)?.method;
    const mayRead = callNamed(method)?.property || code.graph.calleesOf(call).length;
    const read = mayRead && isResultUnused(call) && onlyReads(call, code) ? readBehind(call, code) : void 0;
    if (!read) return void 0;
    return {
      evidence: `${excerpt(call)} only gives an answer, and nothing looks at it.`,
      remedy: "Assert on it, as with `await expect(locator).toBeVisible()`, or remove the call."
    };
  }
};

// src/audit/weak/not-awaited.ts
var notAwaited = {
  id: "not-awaited",
  eslint: ["missing-playwright-await", "no-floating-promises"],
  find(call, code) {
    const fate = fateOf(call);
    if (fate !== "dropped" && fate !== "voided") return void 0;
    const { method = "", receiver } = methodCall(call) ?? {};
    const isCarrier = /^(then|catch|finally)$/.test(method) || receiver && nameOf(receiver.node) === "Promise";
    if (isCarrier || !code.promises.isPending(call)) return void 0;
    const carriers = carriersOf(call);
    const isCheck = asserts(call, code) && !acts(call, code);
    const isMeant = fate === "voided" || carriers.some((each) => callOn(each)?.method === "catch");
    if (!isCheck && (isMeant || isInBackground(call) && actionKindOf(call) !== "locator")) return void 0;
    const cause = carriers.at(-1);
    const loss = isCheck ? "the test can end before the check does" : "the test goes on before it is done";
    const isInList = cause.listKey === "elements";
    return {
      cause: isInList ? cause.parentPath : cause,
      evidence: `Nothing awaits ${excerpt(call)}, so ${loss}.`,
      remedy: isInList ? "Await each in turn, or the list with `await Promise.all(\u2026)`." : "Put `await` before it."
    };
  }
};

// src/audit/weak/swallowed.ts
var t9 = __toESM(require_lib(), 1);
var ONLY_TELLS = /^(log|info|warn|error|debug|trace|screenshot|attach|waitForTimeout)$/;
function contains(root, test) {
  let isFound = false;
  t9.traverseFast(root, (node) => void (isFound ||= test(node)));
  return isFound;
}
__name(contains, "contains");
var reports = /* @__PURE__ */ __name((node) => t9.isAssignmentExpression(node) || t9.isUpdateExpression(node) || t9.isReturnStatement(node) && !!node.argument, "reports");
function responds(handler) {
  const isDeed = /* @__PURE__ */ __name((node) => {
    const call = t9.isAwaitExpression(node) ? node.argument : node;
    if (!t9.isCallExpression(call)) return false;
    const name = t9.isMemberExpression(call.callee) ? call.callee.property : call.callee;
    return !(t9.isIdentifier(name) && ONLY_TELLS.test(name.name));
  }, "isDeed");
  return isDeed(handler) || contains(handler, (node) => t9.isThrowStatement(node) || t9.isExpressionStatement(node) && isDeed(node.expression));
}
__name(responds, "responds");
function swallowingCall(call) {
  const found = carriersOf(call).find((carrier) => {
    const chained = callOn(carrier);
    const handler = chained?.method === "catch" ? chained.args[0]?.node : void 0;
    if (t9.isFunction(handler)) return !responds(handler.body) && !contains(handler.body, t9.isAssignmentExpression);
    if (t9.isMemberExpression(handler)) return t9.isIdentifier(handler.object, { name: "console" });
    return methodCall(carrier)?.method === "allSettled";
  });
  return found && isResultUnused(call) ? found : void 0;
}
__name(swallowingCall, "swallowingCall");
function swallowingTry(call, code) {
  const block = call.findParent(
    (each) => each.isFunction() || each.key === "block" && t9.isTryStatement(each.parent) && !!each.parent.handler
  );
  if (block?.key !== "block") return void 0;
  const statement = block.parentPath;
  const handler = child(statement, "handler").node;
  if (responds(handler) || contains(handler, reports)) return void 0;
  const leaves = /* @__PURE__ */ __name((node) => reports(node) || t9.isBreakStatement(node) || t9.isReturnStatement(node), "leaves");
  if (contains(block.node, (node) => node.end >= call.node.end && leaves(node))) return void 0;
  const calls = code.graph.callsIn(call.getFunctionParent()).filter((each) => each.isDescendant(block));
  const firstAction = calls.find((each) => acts(each, code));
  const isGuard = firstAction !== void 0 && firstAction.node.start > call.node.start;
  return isGuard ? void 0 : statement;
}
__name(swallowingTry, "swallowingTry");
var swallowed = {
  id: "swallowed",
  eslint: [],
  find(call, code) {
    const cause = swallowingCall(call) ?? swallowingTry(call, code);
    if (!cause || !asserts(call, code) || acts(call, code) || fateOf(call) === "kept") return void 0;
    const start = expectCallOf(call);
    if (start && methodCall(start)?.method === "soft") return void 0;
    return {
      cause,
      evidence: `When ${excerpt(call)} fails, the error is caught and the test goes on.`,
      remedy: "Do not catch it. To go on and still fail the test, use `expect.soft`."
    };
  }
};

// src/audit/weak/find.ts
var RULES = [alwaysTrue, discardedResult, notAwaited, asyncCallback, swallowed, noRetry];
var isHalfWay = /* @__PURE__ */ __name((call) => call.key === "object" && !/^(then|catch|finally)$/.test(callOn(call)?.method ?? ""), "isHalfWay");
var declares = /* @__PURE__ */ __name((call) => nameOf(rootOf(call).node) === "test" && methodCall(call)?.method !== "step", "declares");
function weakCheckAt(call, code) {
  if (isHalfWay(call) || declares(call) || builderCall(call) && !code.graph.calleesOf(call).length) return void 0;
  for (const rule of RULES) {
    const fault = rule.find(call, code);
    if (fault) return { ...fault, call, rule };
  }
  return void 0;
}
__name(weakCheckAt, "weakCheckAt");
function weakChecksIn(module, code) {
  const byCause = /* @__PURE__ */ new Map();
  for (const call of module.calls) {
    const found = call.getFunctionParent() && weakCheckAt(call, code);
    if (found && !byCause.has(found.cause ?? call)) byCause.set(found.cause ?? call, found);
  }
  return [...byCause.values()];
}
__name(weakChecksIn, "weakChecksIn");

// src/audit/read-file.ts
var emptyReading = /* @__PURE__ */ __name(() => ({ findings: [], unseen: [], held: /* @__PURE__ */ new Map(), brittle: /* @__PURE__ */ new Map() }), "emptyReading");
var SAME_AS_OURS = /^(missing-playwright-await|no-unnecessary-assertions)$/;
function hold({ findings, held }, holder, finding) {
  findings.push(finding);
  cached(held, holder, () => []).push(finding);
}
__name(hold, "hold");
function readCalls(module, linted, code, reading) {
  const { file } = module;
  if ("error" in linted)
    reading.unseen.push({ kind: "file", place: startOf(file), what: file, reason: `ESLint gave up: ${linted.error}` });
  const problems = reviewLint(module, "error" in linted ? [] : linted, code);
  const linters = new Set(problems.flatMap(({ rule, about }) => SAME_AS_OURS.test(rule) ? [about] : []));
  const weak = weakChecksIn(module, code).filter(
    ({ call, rule }) => !linters.has(call) && !isWaived(call, rule.eslint)
  );
  for (const { call, rule, evidence, remedy } of weak) {
    const finding = { kind: "weak-check", rule: rule.id, place: placeOf(call), evidence, remedy };
    hold(reading, call.getFunctionParent(), finding);
  }
  const ours = new Set(weak.map(({ call }) => call));
  for (const { rule, line, column, message, remedy } of problems.filter(({ about }) => !ours.has(about))) {
    const place = { file, line, column };
    const holder = module.functions.findLast((fn) => holds(fn, place)) ?? module.program;
    hold(reading, holder, { kind: "lint", rule, place, evidence: message, remedy });
  }
}
__name(readCalls, "readCalls");
function readLocators(module, { values }, reading) {
  const { brittle, computed } = inspectLocators(values, module);
  for (const locator of brittle) {
    const finding = {
      kind: "brittle-locator",
      rule: locator.rule,
      place: placeOf(locator.calls[0].call),
      evidence: `In ${excerpt(locator.chain)}, ${locator.why}.`,
      remedy: "Name the element by its role, label or test id."
    };
    reading.brittle.set(finding, locator);
    const isBuilder = builderNamed(locator.calls[0].method) !== void 0;
    hold(reading, isBuilder ? locator.chain : locator.chain.getFunctionParent() ?? module.program, finding);
  }
  for (const call of computed) {
    const reason = "Its selector is known only at run time.";
    reading.unseen.push({ kind: "locator", place: placeOf(call), what: excerpt(call), reason });
  }
}
__name(readLocators, "readLocators");
function readModule(project, module, linted, code) {
  const reading = emptyReading();
  for (const { specifier, path: path6 } of module.imports) {
    const isMissing = /^\.\.?\//.test(specifier) && project.resolve(specifier, module.file) === void 0;
    const reason = "No file is found for this import.";
    if (isMissing) reading.unseen.push({ kind: "file", place: placeOf(path6), what: specifier, reason });
  }
  readCalls(module, linted, code, reading);
  readLocators(module, code, reading);
  return reading;
}
__name(readModule, "readModule");

// src/audit/set-up.ts
var SET_UP_TITLE = /^\s*(set[ -]?up|given|arrange|background|preconditions?)\b/i;
var SET_UP_WORDS = /\b(cookies?|consent|gdpr|banner|welcome|onboarding|tour|splash|intro|dismiss|skip|accept all|got it|set ?up|prepare|seed|(log|sign) ?in|focus)\b/g;
var MIN_CONTINUING = 2;
function statementsOf({ body }) {
  const block = body.isFunction() ? child(body, "body") : void 0;
  return block?.isBlockStatement() ? children(block, "body") : [];
}
__name(statementsOf, "statementsOf");
var callsAt = /* @__PURE__ */ __name((graph, { body }, statement) => graph.callsIn(body).filter((call) => call.isDescendant(statement)), "callsAt");
function acts2(graph, test, statement) {
  const called = graph.summaryOf(test.body).next.flatMap(({ fn, at: at2 }) => at2.isDescendant(statement) ? [fn] : []);
  return callsAt(graph, test, statement).some(actionKindOf) || [...graph.reach(called)].some((fn) => graph.summaryOf(fn).actions.size > 0);
}
__name(acts2, "acts");
function isSetUpStep(call) {
  const { method, args: [title] = [] } = methodCall(call) ?? {};
  return method === "step" && title !== void 0 && SET_UP_TITLE.test(plainString(title.node) ?? "");
}
__name(isSetUpStep, "isSetUpStep");
var wordsOf = /* @__PURE__ */ __name((text) => text.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[\W_]+/g, " ").toLowerCase(), "wordsOf");
function readsAsSetUp(statement, { titlePath }) {
  const titles = wordsOf(titlePath.join(" ")).replace(/\b(log|sign)(s|ged|ed|ging|ing) /g, "$1 ");
  const stems = wordsOf(codeOf(statement)).match(SET_UP_WORDS)?.map((word) => word.replace(/s$/, "").replace(" ", " ?"));
  return stems !== void 0 && !stems.some((stem) => new RegExp(`\\b${stem.replace(/^(log|sign).*/, "(log|sign) ?in")}`).test(titles));
}
__name(readsAsSetUp, "readsAsSetUp");
function isOptional(graph, test, statement) {
  if (statement.isIfStatement()) return !statement.node.alternate;
  const actions = callsAt(graph, test, statement).filter(actionKindOf);
  return actions.length > 0 && actions.every(isCaught);
}
__name(isOptional, "isOptional");
function sharedOpening(graph, group) {
  const [first = [], ...others] = group.map((test) => statementsOf(test).map(codeOf));
  const length = first.findIndex((code, index) => others.some((other) => other[index] !== code));
  const shared = length < 0 ? first.length : length;
  const continuing = group.filter(
    (test) => statementsOf(test).some((statement, index) => index >= shared && acts2(graph, test, statement))
  );
  return continuing.length < MIN_CONTINUING ? 0 : shared;
}
__name(sharedOpening, "sharedOpening");
function actsOnlyInSetUp(graph, test, inFile) {
  const statements = statementsOf(test);
  const group = inFile.filter(({ groups }) => groups.at(-1) === test.groups.at(-1));
  const isSetUp = /* @__PURE__ */ __name((statement) => callsAt(graph, test, statement).some(isSetUpStep), "isSetUp");
  const own = statements.slice(sharedOpening(graph, group)).filter((statement) => !isSetUp(statement));
  const [lone, ...others] = own.filter((statement) => acts2(graph, test, statement));
  if (!lone) return own.length < statements.length;
  return !others.length && (readsAsSetUp(lone, test) || isOptional(graph, test, lone));
}
__name(actsOnlyInSetUp, "actsOnlyInSetUp");

// src/audit/suite-code.ts
var mentionsPlaywright = /* @__PURE__ */ __name((text) => /playwright|\b(page|expect|locator|getBy\w+)\b/.test(text), "mentionsPlaywright");
var mayBeSuiteCode = /* @__PURE__ */ __name((file, text) => isScript(file) && (isNamedLikeTestCode(file) || mentionsPlaywright(text)), "mayBeSuiteCode");
function isSuiteCode(project, file) {
  if (isNamedLikeTestCode(file) || /@playwright\/|playwright\/test|\bexpect\(/.test(project.tree.read(file) ?? ""))
    return true;
  return testCodeFiles(project).has(file);
}
__name(isSuiteCode, "isSuiteCode");

// src/audit/reader.ts
var SuiteReader = class {
  static {
    __name(this, "SuiteReader");
  }
  project;
  graph;
  /** The source of each brittle-locator finding. */
  brittle = /* @__PURE__ */ new Map();
  #code;
  #declarations = /* @__PURE__ */ new Map();
  #files = /* @__PURE__ */ new Map();
  #tests = /* @__PURE__ */ new Map();
  #reaches = /* @__PURE__ */ new Map();
  #ours = /* @__PURE__ */ new Map();
  #linted = /* @__PURE__ */ new Map();
  #hardWaits = /* @__PURE__ */ new Map();
  constructor(project) {
    this.project = project;
    this.graph = new CallGraph(project);
    this.#code = { values: project.values, graph: this.graph, promises: new Promises(project.values, this.graph) };
  }
  /** Comes before these files, or any that they import, are read. Their tests' calls are followed while ESLint runs. */
  async prepare(files) {
    const { project } = this;
    const texts = [...reachable(files, (file) => project.mentionedImports(file))].map((file) => [file, project.tree.read(file) ?? ""]).filter(([file, text]) => !this.#linted.has(file) && isScript(file) && mentionsPlaywright(text));
    const linting = lintFiles(new Map(texts));
    for (const file of files) for (const declared of this.declarationsOf(file).tests) this.#reachOf(declared);
    for (const [file, result] of await linting) this.#linted.set(file, result);
  }
  declarationsOf(file) {
    return cached(this.#declarations, file, () => {
      const module = this.project.module(file);
      return module ? declarationsIn(this.project.values, module) : { tests: [], focuses: [] };
    });
  }
  readFile(file) {
    return cached(this.#files, file, () => {
      const module = this.project.parse(file);
      if ("error" in module) {
        const unparsed = { kind: "file", place: startOf(file), what: file, reason: module.error };
        return { ...emptyReading(), unseen: isScript(file) ? [unparsed] : [] };
      }
      if (!mayBeSuiteCode(file, module.text)) return emptyReading();
      const unlinted = mentionsPlaywright(module.text) ? { error: "No import that it could follow leads here." } : [];
      const reading = readModule(this.project, module, this.#linted.get(file) ?? unlinted, this.#code);
      if ((reading.findings.length || reading.unseen.length) && !this.#isOurs(module.program)) return emptyReading();
      for (const [finding, locator] of reading.brittle) this.brittle.set(finding, locator);
      return reading;
    });
  }
  readTest(declared) {
    return cached(this.#tests, declared, () => {
      const reach = this.#reachOf(declared);
      const functions = [.../* @__PURE__ */ new Set([...reach.body, ...reach.support])];
      const summaries = functions.map((fn) => this.graph.summaryOf(fn));
      const holders = [...functions, ...summaries.flatMap(({ locators }) => [...locators])];
      const actions = new Set([...reach.body].flatMap((fn) => [...this.graph.summaryOf(fn).actions]));
      const findings = [
        ...this.#judgeAssertions(declared, reach),
        ...[...reach.foreground].flatMap((fn) => this.#hardWaitsIn(fn)),
        ...holders.flatMap((holder) => this.readFile(moduleOf(holder).file).held.get(holder) ?? []),
        ...this.#onDeclaration(declared)
      ];
      const unfollowed = summaries.flatMap((summary) => summary.unfollowed).filter(({ call }) => this.#isOurs(call));
      if (!reach.body.size) unfollowed.push({ call: declared.body, reason: "The test's function cannot be found." });
      const unseen = unfollowed.map(({ call, reason }) => ({
        kind: "call",
        place: placeOf(call),
        what: excerpt(call),
        reason
      }));
      return { declared, reach, findings: [...new Set(findings)], unseen, actions };
    });
  }
  actsOnlyInSetUp(declared) {
    return actsOnlyInSetUp(this.graph, declared, this.declarationsOf(moduleOf(declared.call).file).tests);
  }
  #isOurs(path6) {
    const { file } = moduleOf(path6);
    return cached(this.#ours, file, () => isSuiteCode(this.project, file));
  }
  #reachOf(declared) {
    return cached(this.#reaches, declared, () => reachOfTest(this.project, this.graph, declared));
  }
  /** Such as a `.only` or a `.skip`, on the test or on a group around it. */
  #onDeclaration({ call, groups }) {
    const { findings } = this.readFile(moduleOf(call).file);
    const isOnHead = /* @__PURE__ */ __name((declaration, place) => holds(declaration, place) && !holds(argumentsOf(declaration).at(-1), place), "isOnHead");
    return findings.filter(({ place }) => [call, ...groups].some((declaration) => isOnHead(declaration, place)));
  }
  #hardWaitsIn(fn) {
    const sleeps = /* @__PURE__ */ __name((call) => fateOf(call) !== "dropped" || !this.#code.promises.isPending(call), "sleeps");
    const waits = this.graph.summaryOf(fn).hardWaits.filter((call) => sleeps(call) && this.#isOurs(call) && !isWaived(call, ["no-wait-for-timeout"]));
    return waits.map(
      (call) => cached(this.#hardWaits, call, () => ({
        kind: "hard-wait",
        place: placeOf(call),
        evidence: `${excerpt(call)} is too long on a fast machine and too short on a slow one.`,
        remedy: "Wait for what should happen, with an assertion such as `await expect(locator).toBeVisible()`."
      }))
    );
  }
  #judgeAssertions(declared, reach) {
    const { body, verdicts, setupAssertions } = reach;
    const unfollowed = [...body].flatMap((fn) => this.graph.summaryOf(fn).unfollowed);
    const isUnknown = !body.size || unfollowed.some(({ call }) => mayAssert(call) && this.#isOurs(call));
    const isEmpty = [...body].every((fn) => !this.graph.callsIn(fn).length);
    if (declared.isSkipped || isUnknown || isEmpty && setupAssertions.length) return [];
    if ([...body].some((fn) => this.graph.summaryOf(fn).textWaits.length)) return [];
    const place = placeOf(declared.call);
    const remedy = "Assert on what the actions should change.";
    if (!verdicts.length) {
      const evidence = setupAssertions.length ? "Only its set-up asserts: nothing checks what the test then does." : "There is no assertion in the test, nor in the helpers, hooks and fixtures that it runs.";
      return [{ kind: "no-assertion", place, evidence, remedy }];
    }
    if (!verdicts.every(isConstantAssertion)) return [];
    return [
      { kind: "cannot-fail", place, evidence: `It asserts only on constants: ${excerpt(verdicts[0])}.`, remedy }
    ];
  }
};

// src/audit/audit.ts
var DEFAULT_RUNS = 10;
var MAX_RUNS = 1e3;
function findConfigFile(project, root, directory, config) {
  if (config) return relativeTo(root, findPlaywright(directory, config).configFile);
  return CONFIG_NAMES.map((name) => relativeTo(root, path5.join(directory, name))).find(
    (file) => project.tree.read(file) !== void 0
  );
}
__name(findConfigFile, "findConfigFile");
function scopeOf(audit, read, specs) {
  const { changes, reader, configFile, directory, part, files: chosen } = audit;
  const all = part?.testsAmong(read) ?? read;
  if (!all.length) {
    throw new SetupError(`There are no Playwright tests to audit in ${directory}.`, {
      reason: specs.flatMap((spec) => reader.readFile(spec).unseen).map(({ what, reason }) => `${what}: ${reason}`)[0] ?? "No spec file declares a test.",
      remedy: "Pass the folder that holds the Playwright config as --cwd, or the config as --config."
    });
  }
  const files = [.../* @__PURE__ */ new Set([...specs, ...all.map(({ spec }) => spec)])].flatMap((spec) => [...reader.project.importClosure(spec)]).filter((file) => part?.holds(file) ?? true);
  if (chosen) return { tests: all.filter(({ spec }) => chosen.includes(spec)), files: new Set(chosen) };
  if (!changes || changes.has(configFile ?? "")) return { tests: all, files: new Set(files) };
  return { tests: reachedBy(changes, all, reader), files: new Set(files.filter((file) => changes.has(file))) };
}
__name(scopeOf, "scopeOf");
function assertListed({ errors, tests }) {
  if (tests.length || errors.every((error) => error.includes("No tests found"))) return;
  throw new SetupError("Playwright cannot load the tests.", {
    reason: errors.join("\n").slice(0, 2e3),
    remedy: "Mend that, or make a static audit, which reads the tests and runs none."
  });
}
__name(assertListed, "assertListed");
async function auditByReading(audit) {
  const { reader, guess, root, directory, config, signal } = audit;
  const unlisted = /* @__PURE__ */ __name((reason) => {
    const place = startOf(audit.configFile ?? guess.specs[0] ?? "");
    const unseen = reason ? [{ kind: "test", place, what: "Playwright's list of tests", reason }] : [];
    return assemble({ reader, unseen, ...scopeOf(audit, guess.tests, guess.specs) });
  }, "unlisted");
  if (guess.isExact) return unlisted();
  let session;
  let listing;
  try {
    session = new PlaywrightSession(findPlaywright(directory, config), { redactor: audit.redactor, signal });
    listing = await session.list();
    assertListed(listing);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return unlisted(`${error.message} Tests were found by their file names, and computed titles are shown as written.`);
  } finally {
    await session?.close();
  }
  const named = (await listedSuite(reader, root, listing, audit.narrow)).map(
    (test) => [JSON.stringify([test.spec, test.titlePath]), test]
  );
  return assemble({ reader, unseen: [], ...scopeOf(audit, [...new Map(named).values()], []) });
}
__name(auditByReading, "auditByReading");
async function auditByRunning(audit) {
  const { reader, root, directory, config, guess, progress, redactor, privateSelectors, signal } = audit;
  const session = new PlaywrightSession(findPlaywright(directory, config), { privateSelectors, redactor, signal });
  try {
    let listing = await session.list();
    const specs = /* @__PURE__ */ new Set([...guess.allSpecs, ...listing.tests.map(({ file }) => relativeTo(root, file))]);
    const unfocus = focusRemovals(reader, [...specs]);
    const overlay = overlayOf(root, reader.project, unfocus);
    if (unfocus.length) listing = await session.run({ args: ["--list"], overlay });
    assertListed(listing);
    const scope = scopeOf(audit, await listedSuite(reader, root, listing, audit.narrow), []);
    if (!scope.tests.length) return assemble({ reader, unseen: [], ...scope });
    progress.info(`${plural(scope.tests.length, "test")} to run, with retries off`);
    const bench = { trials: new Trials(session, overlay), phases: new Phases(progress), listing };
    const runs = audit.runs ?? DEFAULT_RUNS;
    const measurement = await measureSuite(bench, scope.tests, { root, reader, runs, redactor, unfocus });
    return { ...assemble({ reader, unseen: [], measurement, ...scope }), patch: measurement.patch };
  } finally {
    await session.close();
  }
}
__name(auditByRunning, "auditByRunning");
function assertRuns(runs = DEFAULT_RUNS) {
  if (Number.isInteger(runs) && runs >= 1 && runs <= MAX_RUNS) return;
  throw new SetupError(`Cannot repeat the tests ${runs} times.`, {
    reason: `The number of runs is a whole number from 1 to ${MAX_RUNS}.`,
    remedy: `Choose one of those, or leave it out for ${DEFAULT_RUNS}.`
  });
}
__name(assertRuns, "assertRuns");
async function runAudit(options) {
  const { progress = silentProgress, changed } = options;
  assertRuns(options.runs);
  const { root, directory, commit } = findRepository(options.cwd);
  const { redact } = loadSettings(root);
  const redactor = projectRedactor({ root, directory }, { redact });
  const changes = changed === void 0 ? void 0 : changesSince(root, changed);
  const reader = new SuiteReader(new SourceProject(diskTree(root)));
  const configFile = findConfigFile(reader.project, root, directory, options.config);
  const paths = options.paths?.length ? resolvePaths(options.paths, { root, directory }) : void 0;
  const part = paths && new Part(paths, reader);
  const narrow = /* @__PURE__ */ __name((specs) => part?.specsAmong(specs) ?? specs, "narrow");
  if (options.out) createOutputDirectory(directory, options.out);
  progress.step("Reading the tests");
  await reader.prepare(options.files ?? []);
  const guess = await guessSuite(reader, relativeTo(root, directory), configFile, narrow);
  const context = { root, directory, configFile, reader, guess, changes, redactor, privateSelectors: redact.selectors };
  const audit = { ...options, ...context, part, narrow, progress };
  const { patch = "", ...outcome } = await (options.static ? auditByReading(audit) : auditByRunning(audit));
  const report = redactor.value({
    format: "restitch-audit",
    version: 1,
    createdAt: (/* @__PURE__ */ new Date()).toISOString(),
    commit,
    changed,
    paths,
    ...outcome
  });
  const folder = createOutputDirectory(directory, options.out).path;
  return { report, files: writeAudit(folder, report, patch, reader.project.tree) };
}
__name(runAudit, "runAudit");

export {
  renderPage,
  timeOf,
  Dots,
  List,
  Chart,
  assertRuns,
  runAudit
};
