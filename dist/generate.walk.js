import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  readPlan
} from "./vendor.cucumber.gherkin.js";
import {
  Sandbox,
  openProject
} from "./generate.profile.js";
import {
  basicCredentials,
  buildPageObjects,
  canItFail,
  checkPageObjects,
  chooseLayout,
  classify,
  deliver,
  fail,
  givenBaseUrl,
  isUnedited,
  leaveOut,
  literal,
  preconditionsOf,
  repair,
  runTest,
  validatePageObjects,
  validateTest,
  writeTest
} from "./generate.templates.page-object.js";
import {
  VARIABLE_PREFIX,
  asInPlan,
  freshValue
} from "./generate.plan.variables.js";
import {
  STATE_FILE,
  newRunState,
  readRunState,
  writeReport
} from "./generate.run-record.js";
import {
  PlaywrightSession
} from "./runner.session.js";
import {
  Session,
  addressOf,
  answerOf,
  anticipate,
  assertBaseUrl,
  knownOperations,
  launchBrowser,
  walkStep
} from "./steps.ground.doer.js";
import {
  Secrets,
  addressOfAll,
  readingsOf,
  sceneOf
} from "./steps.grammar.claims.js";
import {
  wordsBehind
} from "./steps.find.tiers.js";
import {
  isAbsence,
  isCheck,
  targetOf
} from "./steps.operation.js";
import {
  Redactor,
  resolvePlaceholders
} from "./redaction.redact.js";
import {
  addUsage,
  openModel
} from "./model.job.js";
import {
  silentProgress
} from "./runtime.progress.js";
import {
  findPlaywright
} from "./runner.plug-n-play.js";
import {
  isGeneratedId,
  isNamingClass
} from "./identity.stability.js";
import {
  isNested,
  isPattern
} from "./locator.chain.js";
import {
  createOutputDirectory,
  createRunDirectory,
  listRunDirectories
} from "./report.run-directory.js";
import {
  writeJson
} from "./runtime.write-file.js";
import {
  oneLine,
  truncate
} from "./text.markdown.js";
import {
  loadSettings
} from "./config.sections.model.js";
import {
  createTempDirectory
} from "./workspace.git.js";
import {
  digest
} from "./text.digest.js";
import {
  SetupError,
  messageOf
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/generate/generate.ts
import fs3 from "node:fs";
import path4 from "node:path";

// src/generate/states/analyse.ts
import path from "node:path";

// src/generate/observe.ts
var STATE_ATTRIBUTES = {
  selected: ["aria-selected", "aria-checked", "aria-pressed", "aria-current"],
  expanded: ["aria-expanded"]
};
var factsOf = /* @__PURE__ */ __name((element) => element.evaluateAll(([node]) => {
  if (!node) return void 0;
  const isChoice = node instanceof HTMLSelectElement;
  return {
    tag: node instanceof HTMLInputElement ? node.type : node.localName,
    text: (isChoice ? node.selectedOptions[0] : node)?.textContent ?? "",
    attributes: Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value]))
  };
}), "factsOf");
async function seenOnPage(session, check) {
  if (!("value" in check) || check.match !== "equals") return void 0;
  if (check.check === "title") return { literal: await session.page.title() === session.resolve(check.value) };
  return { literal: /^(\/|https?:)/.test(check.value) && addressOf(session, check.value).href === session.page.url() };
}
__name(seenOnPage, "seenOnPage");
async function seenOnElement(session, check, element) {
  const facts = check.check === "state" || "value" in check ? await factsOf(element) : void 0;
  if (!facts) return void 0;
  const { tag, text, attributes } = facts;
  if ("value" in check) {
    const [shown, expected] = [oneLine(text), oneLine(session.resolve(check.value))];
    return { tag, literal: check.match === "equals" ? shown === expected : shown.includes(expected) };
  }
  const name = "state" in check ? STATE_ATTRIBUTES[check.state]?.find((each) => each in attributes) : void 0;
  return { tag, attribute: name ? [name, attributes[name] ?? ""] : void 0 };
}
__name(seenOnElement, "seenOnElement");
async function placeOf(session, { operation, locator = [] }) {
  const within = isAbsence(operation) ? targetOf(operation)?.within : void 0;
  const at = locator.findLastIndex(({ method }) => !["filter", "first", "last", "nth"].includes(method));
  const place = locator.slice(0, Math.max(0, at));
  if (!within || !place.length || place.at(-1)?.method === "contentFrame") return [];
  const isShown = await session.locate(place).isVisible().catch(() => false);
  return isShown ? [{ operation: { check: "visible", target: within }, locator: place }] : [];
}
__name(placeOf, "placeOf");
async function observe(session, played) {
  const { operation, locator } = played;
  if (!isCheck(operation)) return [played];
  const seen = locator ? seenOnElement(session, operation, session.locate(locator)) : seenOnPage(session, operation);
  const observed = { ...played, seen: await seen.catch(() => void 0) };
  return [...await placeOf(session, played), observed];
}
__name(observe, "observe");

// src/generate/container.ts
var ROLES = { li: "listitem", tr: "row", article: "article", fieldset: "group" };
var PARENT = { method: "locator", value: ".." };
var MAX_WRAPPERS = 3;
var IN_WORDS = /^[A-Za-z][a-z]+(?:[-_]+[a-z]+|[A-Z][a-z]{2,})*$/;
var STEM = /^([A-Za-z]{3,}-)(?=\w*[A-Z\d])\w{5,8}$/;
var isClimb = /* @__PURE__ */ __name(({ method, value }) => method === "locator" && value === "..", "isClimb");
var narrows = /* @__PURE__ */ __name(({ method, options }) => /^(?:first|last|nth)$/.test(method) || !!options?.visible, "narrows");
function linksFor({ tag, role = ROLES[tag], testId, classes }) {
  const plain = classes.filter((name) => IN_WORDS.test(name) && isNamingClass(name));
  const stems = classes.flatMap((name) => IN_WORDS.test(name) ? [] : STEM.exec(name)?.[1] ?? []).filter((stem) => isNamingClass(`${stem}x`));
  const selectors = [...plain.map((name) => `.${name}`), ...stems.map((stem) => `[class*="${stem}"]`)];
  return [
    ...role && !/^(?:none|presentation)$/.test(role) ? [{ method: "getByRole", value: role }] : [],
    ...testId && !isGeneratedId(testId) ? [{ method: "getByTestId", value: testId }] : [],
    ...[...new Set(selectors)].map((value) => ({ method: "locator", value }))
  ];
}
__name(linksFor, "linksFor");
var wrappersOf = /* @__PURE__ */ __name((session, place, most) => session.locate(place).evaluateAll(([start, another], limit) => {
  const markups = [];
  for (let at = another ? null : start; at; at = at.parentElement) {
    const { localName: tag, classList } = at;
    const [role, testId] = [at.getAttribute("role") ?? void 0, at.getAttribute("data-testid") ?? void 0];
    markups.push({ tag, role, testId, classes: [...classList] });
    const alike = [...at.parentElement?.children ?? []].filter(
      (other) => other.localName === tag && other.classList[0] === classList[0]
    );
    if (alike.length > 1) return markups;
    if (markups.length > limit) break;
  }
  return markups.slice(0, 1);
}, most), "wrappersOf");
async function areOneElement(session, a, b) {
  const [first, second] = [session.locate(a), session.locate(b)];
  const counts = await Promise.all([first, second, first.and(second)].map((each) => each.count()));
  return counts.every((count) => count === 1);
}
__name(areOneElement, "areOneElement");
async function withNamedContainer(session, chain, isAction) {
  const start = chain.findIndex(isClimb);
  if (start < 0 || chain.slice(0, start).some(({ method }) => method === "contentFrame" || method === "or"))
    return chain;
  const textAt = chain.findLastIndex((link, at) => at < start && !narrows(link));
  const text = chain[textAt];
  if (text?.method !== "getByText") return chain;
  const next = chain.findIndex((link, at) => at > start && !isClimb(link));
  const [place, rest] = next < 0 ? [chain, []] : [chain.slice(0, next), chain.slice(next)];
  const holdsText = { method: "filter", options: { has: { chain: [text] } } };
  const wrappers = await wrappersOf(session, place, isAction && rest.length ? MAX_WRAPPERS : 0).catch(() => []);
  for (const [up, markup] of wrappers.entries()) {
    for (const link of linksFor(markup)) {
      const container = [...chain.slice(0, textAt), link, holdsText];
      if (!await areOneElement(session, container, [...place, ...Array(up).fill(PARENT)])) continue;
      if (!up || await areOneElement(session, [...container, ...rest], chain)) return [...container, ...rest];
    }
  }
  return chain;
}
__name(withNamedContainer, "withNamedContainer");

// src/generate/plain-locator.ts
function withoutPatterns(chain, keepsWholeWords) {
  const plain = /* @__PURE__ */ __name((value) => {
    if (isNested(value)) return { chain: withoutPatterns(value.chain, true) };
    const behind = isPattern(value) ? wordsBehind(value) : void 0;
    return behind && !(keepsWholeWords && behind.how === "containing") ? behind.words : value;
  }, "plain");
  return chain.map(({ method, value, options }) => ({
    method,
    ...value !== void 0 && { value: plain(value) },
    ...options && { options: Object.fromEntries(Object.entries(options).map(([key, each]) => [key, plain(each)])) }
  }));
}
__name(withoutPatterns, "withoutPatterns");
async function findsTheSame(session, a, b) {
  const [first, second] = [session.locate(a), session.locate(b)];
  const isFramed = a.some(({ method }) => method === "contentFrame");
  const counts = await Promise.all(
    [first, second, ...isFramed ? [] : [first.and(second)]].map((each) => each.count())
  );
  return new Set(counts).size === 1;
}
__name(findsTheSame, "findsTheSame");
async function plainLocator(session, found, operation) {
  const chain = await withNamedContainer(session, found, !isCheck(operation));
  if (!/"regex"|xpath=/.test(JSON.stringify(chain))) return chain;
  const plainer = withoutPatterns(chain, isCheck(operation) && !isAbsence(operation));
  let best = chain;
  for (const candidate of [plainer, plainer.filter(({ method }, at) => method !== "and" || at < plainer.length - 1)]) {
    if (await findsTheSame(session, chain, candidate)) best = candidate;
  }
  const target = targetOf(operation);
  const isObscure = best.some(
    ({ value, options }) => [value, options?.name].some((each) => isPattern(each) || typeof each === "string" && each.startsWith("xpath="))
  );
  const isSought = isCheck(operation) && (operation.check === "visible" || operation.check === "count");
  const hasData = target?.within || target?.hint || JSON.stringify(best).includes("plan_") || best.some(({ method }) => method === "contentFrame");
  if (!isObscure || isSought || hasData) return best;
  const scene = await sceneOf(session, best);
  const own = scene.roots.length === 1 ? await addressOfAll(session, [], scene.roots, [target?.name ?? ""]) : void 0;
  const isWorse = own?.some(
    ({ method, options }) => /^(?:nth|first)$/.test(method) || isCheck(operation) && !!options?.exact
  );
  return own && !isWorse ? own : best;
}
__name(plainLocator, "plainLocator");

// src/generate/writes.ts
var MAX_WRITES = 20;
var NO_DATA = /log-?(?:in|out)|sign-?(?:in|out)|session|token|search|query|socket\.io|sockjs|analytics|telemetry/i;
var decoded = /* @__PURE__ */ __name((text) => new URLSearchParams(`a=${text.replaceAll("&", "%26")}`).get("a") ?? text, "decoded");
function watchWrites(session) {
  const requests = [];
  session.context.on("response", (response) => {
    const request = response.request();
    const isRead = /^(?:GET|HEAD|OPTIONS)$/.test(request.method()) || /^\W*query\W+(?:query\b|\{)/.test(request.postData() ?? "");
    if (!isRead && response.status() < 400 && !NO_DATA.test(new URL(request.url()).pathname)) requests.push(request);
  });
  return (steps) => {
    const typed = steps.flatMap(
      ({ played }) => played.flatMap(({ operation }) => "do" in operation && operation.do === "fill" ? operation.value : [])
    );
    const shown = /* @__PURE__ */ __name((text) => truncate(asInPlan(session.options.secrets.redactor.text(text)), 60), "shown");
    const writes = requests.map((request) => {
      const { pathname } = new URL(request.url());
      const sent = `${request.postData()} ${decoded(`${pathname} ${request.postData()}`)}`;
      const values = [...new Set(typed)].filter((value) => value && sent.includes(session.resolve(value)));
      const named = values.reduce(
        (result, value) => result.replace(session.resolve(value), () => value),
        decoded(pathname)
      );
      const path5 = named.replace(/(?<=\/)(?:\d+|(?=[\w-]*\d)[\w-]{8,})(?=\/|$)/g, ":id");
      return { method: request.method(), path: shown(path5), values: values.map(shown) };
    });
    const isUndone = /* @__PURE__ */ __name((write) => {
      const same = writes.filter(
        ({ path: path5, values }) => [path5, `${path5}/:id`].includes(write.path) || path5 === `${write.path}/:id` || values.some((value) => write.values.includes(value))
      );
      const isOneThing = same.length === 2 || same.every(({ path: path5 }) => path5 === write.path && !path5.includes(":id"));
      return isOneThing && same[0]?.method !== "DELETE" && same.at(-1)?.method === "DELETE";
    }, "isUndone");
    return writes.filter((write) => !isUndone(write)).slice(0, MAX_WRITES);
  };
}
__name(watchWrites, "watchWrites");

// src/generate/walk.ts
var REPHRASE = "docs/guides/generate.md in Restitch shows the phrasings; with ANTHROPIC_API_KEY, Claude reads others.";
var problemAt = /* @__PURE__ */ __name(({ line, title }, kind, message) => ({
  kind,
  line,
  step: title,
  message: asInPlan(message)
}), "problemAt");
var advised = /* @__PURE__ */ __name((message, suggestion) => suggestion ? `${message}
If this is what you mean, write: ${suggestion}` : message, "advised");
function unreadableSteps({ scenarios }) {
  const byLine = /* @__PURE__ */ new Map();
  for (const step of scenarios.flatMap(({ steps }) => steps)) {
    const unread = byLine.has(step.line) ? void 0 : readingsOf(step.text, step.role, step.line, { needsLocators: true }).find(
      ({ reads, onPage }) => !reads && !onPage
    );
    if (unread)
      byLine.set(step.line, problemAt(step, "unreadable", advised(`${unread.problem} ${REPHRASE}`, unread.suggestion)));
  }
  return [...byLine.values()];
}
__name(unreadableSteps, "unreadableSteps");
async function send(session, title, { method, path: path5, headers, body }) {
  const resolve2 = /* @__PURE__ */ __name((value) => JSON.parse(
    JSON.stringify(value ?? null),
    (_, item) => typeof item === "string" ? session.resolve(item) : item
  ) ?? void 0, "resolve");
  const options = { method, headers: resolve2(headers), data: resolve2(body) };
  const reason = await session.context.request.fetch(addressOf(session, path5).href, options).then(
    (response) => response.ok() ? void 0 : `${method} ${path5} answered with status ${response.status()}.`,
    (error) => messageOf(error).split("\n")[0]
  );
  if (reason === void 0) return;
  throw new SetupError(`The precondition "${title}" failed.`, {
    reason: session.options.secrets.redactor.text(reason),
    remedy: "Check the plan's setup. A login is posted as JSON to its `path`, the profile's auth.login_path, or /api/login."
  });
}
__name(send, "send");
function problemOf(step, { problem, judgement }, redactor) {
  if (!problem) {
    const message = "Claude could judge this step only by eye, and a test needs something that it can check.";
    return judgement ? problemAt(step, "unreadable", message) : void 0;
  }
  if (problem.trouble === "setup" || problem.trouble === "unreachable" && problem.observed.includes("net::")) {
    throw new SetupError(redactor.text(`Cannot walk line ${step.line} of the plan: ${step.title}`), {
      reason: redactor.text(problem.observed),
      remedy: problem.trouble === "setup" ? "" : "Start the app, or pass its address as --base-url."
    });
  }
  const isUnread = problem.status === "unjudged" || problem.trouble === "ambiguous";
  return problemAt(step, isUnread ? "unreadable" : "difference", advised(problem.observed, problem.suggestion));
}
__name(problemOf, "problemOf");
async function walkOne(session, step, input) {
  const { page } = session;
  let sent;
  const notice = /* @__PURE__ */ __name((request) => {
    if (/^(fetch|xhr)$/.test(request.resourceType()) && request.method() !== "GET") sent ??= request.method();
  }, "notice");
  page.on("request", notice);
  const sentences = await walkStep(step, {
    session,
    model: input.model,
    allowedOrigins: input.allowedOrigins,
    polish: /* @__PURE__ */ __name((chain, operation) => plainLocator(session, chain, operation), "polish")
  });
  for (const { transcript, text } of sentences.filter(({ by }) => by === "claude")) {
    input.attempts.push({ agent: "steps", outcome: text, transcript });
  }
  const [problem] = sentences.flatMap((sentence) => problemOf(step, sentence, input.redactor) ?? []);
  if (problem) return problem;
  const played = (await Promise.all(sentences.flatMap((each) => each.played).map((each) => observe(session, each)))).flat();
  if (played.some(({ operation, locator }) => isCheck(operation) && targetOf(operation) && !locator)) {
    return problemAt(
      step,
      "unreadable",
      "Generated tests check neither an order nor the text of the browser's own box."
    );
  }
  await session.settle();
  page.off("request", notice);
  if (session.page !== page)
    return problemAt(step, "unreadable", "It opens a new tab, and generated tests stay in one.");
  return { title: step.title, isEvent: step.isEvent, isBackground: step.isBackground, played, sent };
}
__name(walkOne, "walkOne");
var startsAnew = /* @__PURE__ */ __name((step) => {
  const [first] = knownOperations(step);
  return step.role === "action" && !(first && (isCheck(first) || answerOf(first)));
}, "startsAnew");
function withSequel(steps, index) {
  const end = steps.findIndex((step, at) => at > index && startsAnew(step));
  return steps.slice(index, end < 0 ? void 0 : end);
}
__name(withSequel, "withSequel");
function secretsFor({ variables, scenarios }, redactor) {
  const outer = new Secrets(process.env, redactor);
  const values = Object.entries(variables).map(([name, text]) => [
    VARIABLE_PREFIX + name,
    outer.resolve(freshValue(text))
  ]);
  const secrets = new Secrets({ ...process.env, ...Object.fromEntries(values) }, redactor);
  for (const { text } of scenarios.flatMap(({ steps }) => steps)) secrets.noticePasswords(text);
  return secrets;
}
__name(secretsFor, "secretsFor");
async function walkScenario(scenario, input) {
  const session = await Session.open(input.browser, {
    ...input.session,
    secrets: secretsFor(input.plan, input.redactor)
  });
  const walked = [];
  const writesOf = watchWrites(session);
  try {
    for (const item of [...input.preconditions, ...scenario.steps.map((step) => ({ step }))]) {
      if ("request" in item) {
        await send(session, item.title, item.request);
        continue;
      }
      const index = scenario.steps.indexOf(item.step);
      if (index >= 0 && startsAnew(item.step)) {
        await anticipate(session, withSequel(scenario.steps, index).flatMap(knownOperations));
      }
      const result = await walkOne(session, item.step, input);
      if ("kind" in result) return { ...result, scenario: scenario.title };
      walked.push(result);
    }
    await session.settle("rest");
    const setUp = input.preconditions.flatMap(
      (each) => "request" in each && each.title !== "Sign in" && each.request.method !== "GET" ? { method: each.request.method, path: asInPlan(each.request.path), values: [] } : []
    );
    return { title: scenario.title, tags: scenario.tags, steps: walked, writes: [...setUp, ...writesOf(walked)] };
  } finally {
    await session.close();
  }
}
__name(walkScenario, "walkScenario");

// src/generate/states/analyse.ts
var STEP_TIMEOUT_MS = 5e3;
var resolve = /* @__PURE__ */ __name((text) => resolvePlaceholders(text, process.env), "resolve");
function assertSpecIsOurs({ sandbox, state }, { spec }) {
  const existing = sandbox.read(spec);
  if (existing === void 0 || isUnedited(existing) || state.command === "build-pom") return;
  throw new SetupError(`Cannot write ${spec}.`, {
    reason: "A person has written or edited that file.",
    remedy: "Move or delete it, or give the plan another id."
  });
}
__name(assertSpecIsOurs, "assertSpecIsOurs");
function sessionOptions(context, layout, { context: options }) {
  const { profile, repository, settings } = context;
  const given = givenBaseUrl(context);
  const baseUrl = given ? resolve(given) : options.baseURL;
  const basic = basicCredentials(profile);
  const own = Array.isArray(options.httpCredentials) ? void 0 : options.httpCredentials;
  const credentials = basic && { ...own, username: resolve(basic.username), password: resolve(basic.password) };
  return {
    baseUrl,
    timeoutMs: STEP_TIMEOUT_MS,
    fixtures: path.join(repository.directory, layout.uploads),
    privateSelectors: settings.redact.selectors,
    ignoreErrors: settings.steps.ignoreErrors,
    context: { ...options, baseURL: baseUrl, httpCredentials: credentials ?? options.httpCredentials }
  };
}
__name(sessionOptions, "sessionOptions");
function forVersion(scenario, version) {
  if (!/^1\.(4\d|50)\./.test(version)) return scenario;
  const older = JSON.stringify(
    scenario,
    (_, link) => link?.method === "filter" && link.options?.visible ? { method: "locator", value: "visible=true" } : link
  );
  return JSON.parse(older);
}
__name(forVersion, "forVersion");
async function analysePlan(context) {
  const { state, plan, profile, model, redactor, progress, repository } = context;
  const unreadable = model ? [] : unreadableSteps(plan);
  const isUnreadable = /* @__PURE__ */ __name(({ steps }) => steps.some((step) => unreadable.some(({ line }) => line === step.line)), "isUnreadable");
  if (plan.scenarios.every(isUnreadable)) return fail(context, ...unreadable);
  const preconditions = preconditionsOf(plan, profile);
  state.layout ??= chooseLayout(repository.directory, await context.runner.list(), plan, profile);
  assertSpecIsOurs(context, state.layout);
  const test = await context.runner.settings(state.layout.spec, state.input.project);
  state.target = { project: test.project, baseUrl: test.context.baseURL };
  const session = sessionOptions(context, state.layout, test);
  const browser = await launchBrowser(repository.directory, { testIdAttribute: test.testIdAttribute });
  const { allowedOrigins } = context.settings;
  const input = { browser, plan, preconditions, session, redactor, model, allowedOrigins, attempts: state.attempts };
  const problems = [...unreadable];
  try {
    for (const scenario of plan.scenarios) {
      const isWalked = state.walked.some(({ title }) => title === scenario.title);
      const isBlocked = scenario.steps.some(
        (step) => step.isBackground && problems.some(({ line }) => line === step.line)
      );
      if (isWalked || isBlocked || isUnreadable(scenario)) continue;
      progress.step(`Walking "${redactor.text(scenario.title)}"`);
      const result = await walkScenario(scenario, input);
      if ("kind" in result) problems.push(result);
      else state.walked.push(forVersion(result, context.runner.copy.version));
      context.save();
    }
  } finally {
    await browser.close();
  }
  state.walked = plan.scenarios.flatMap(({ title }) => state.walked.filter((each) => each.title === title));
  return problems.length ? leaveOut(context, problems) : "check-page-objects";
}
__name(analysePlan, "analysePlan");

// src/generate/machine.ts
var STATES = {
  "analyse-plan": ["Analysing the plan", analysePlan],
  "check-page-objects": ["Checking the existing page objects", checkPageObjects],
  "build-page-objects": ["Building the page objects", buildPageObjects],
  "validate-page-objects": ["Validating the page objects", validatePageObjects],
  "write-test": ["Writing the test", writeTest],
  "validate-test": ["Validating the test", validateTest],
  repair: ["Repairing what the gates found", repair],
  "run-test": ["Running the test", runTest],
  classify: ["Classifying the failures", classify],
  heal: ["Healing broken locators", async (context) => (await import("./generate.states.heal.lazy.js")).healLocators(context)],
  "can-it-fail": ["Checking that the test can fail", canItFail],
  deliver: ["Writing the files to the project", deliver]
};
async function runMachine(context) {
  const { state, progress } = context;
  context.save();
  while (state.next !== "done" && state.next !== "failed") {
    const [current, started] = [state.next, Date.now()];
    const [label, work] = STATES[current];
    progress.step(label);
    state.next = await work(context);
    state.history.push({ state: current, durationMs: Date.now() - started });
    context.save();
  }
}
__name(runMachine, "runMachine");

// src/generate/project-runner.ts
import fs from "node:fs";
import path2 from "node:path";
var OPTIONS = [
  "baseURL, storageState, httpCredentials, extraHTTPHeaders, ignoreHTTPSErrors, viewport, userAgent, locale",
  "timezoneId, colorScheme, permissions, geolocation, hasTouch, isMobile"
].join(", ");
var settingsProbe = /* @__PURE__ */ __name((folder) => `import * as fs from 'node:fs';
import { test } from '@playwright/test';
test('settings', ({ ${OPTIONS}, testIdAttribute }, { project }) => {
  const context = { ${OPTIONS} };
  if (typeof storageState === 'string') context.storageState = JSON.parse(fs.readFileSync(storageState, 'utf8'));
  const settings = { project: project.name, testIdAttribute, context };
  fs.writeFileSync(${literal(folder + path2.sep)} + process.pid + '-' + Math.random(), JSON.stringify(settings));
});
`, "settingsProbe");
var ProjectRunner = class {
  static {
    __name(this, "ProjectRunner");
  }
  copy;
  #session;
  #sandbox;
  constructor(project, sandbox, redactor) {
    const config = project.configFile && sandbox.pathOf(path2.relative(project.directory, project.configFile));
    this.copy = findPlaywright(sandbox.directory, config);
    this.#session = new PlaywrightSession(project, { redactor });
    this.#sandbox = sandbox;
  }
  async list() {
    const listing = await this.#session.list([], ["--pass-with-no-tests"]);
    if (listing.rootDir) return listing;
    throw new SetupError("Playwright cannot load the project.", {
      reason: listing.errors.join("\n"),
      remedy: "Check that `npx playwright test --list` works."
    });
  }
  /** Runs a small test in the spec's place, which also shows that the config would pick the spec up. */
  async settings(spec, project) {
    const before = this.#sandbox.read(spec);
    const folder = createTempDirectory();
    this.#sandbox.put(spec, settingsProbe(folder.path));
    try {
      const { projects, tests, errors } = await this.run(spec, project, {});
      const read = /* @__PURE__ */ __name((name) => JSON.parse(fs.readFileSync(path2.join(folder.path, name), "utf8")), "read");
      const found = fs.readdirSync(folder.path).map(read);
      const [first] = projects.flatMap(({ name }) => found.filter((settings) => settings.project === name));
      if (first) return first;
      const failure = tests.flatMap(({ attempts }) => attempts).find(({ error }) => error)?.error;
      throw new SetupError(`Playwright would not run a test at ${spec}.`, {
        reason: failure ?? errors.join("\n"),
        remedy: failure ? "Mend the failing setup project first." : "Check the config's testDir and testMatch, or name the folder as test_dir in a profile."
      });
    } finally {
      folder.remove();
      if (before === void 0) fs.rmSync(this.#sandbox.pathOf(spec));
      else this.#sandbox.put(spec, before);
    }
  }
  run(spec, project, options) {
    const filter = `${`/${spec}`.replace(/[^\w\u0080-\uffff]/g, ".")}$`;
    const args = [...options.tests ? [] : [filter], ...project ? [`--project=${project}`] : []];
    return this.#session.run({ ...options, args, copy: this.copy });
  }
  stopServers() {
    return this.#session.stopServers();
  }
  close() {
    return this.#session.close();
  }
};

// src/generate/resume.ts
import fs2 from "node:fs";
import path3 from "node:path";
function findRun(parent, id) {
  const runs = listRunDirectories(path3.resolve(parent)).filter((run2) => fs2.existsSync(path3.join(run2.path, STATE_FILE)));
  const run = runs.find((each) => each.id === id);
  if (run) return { run, state: readRunState(run.path) };
  throw new SetupError(`There is no run "${id}" in ${parent}.`, {
    reason: runs[0] ? `The latest one is ${runs[0].id}.` : "That folder holds no run of generate.",
    remedy: "Give the id that the run printed, with the same --cwd and --artifacts-dir."
  });
}
__name(findRun, "findRun");
function reopenForHeal(state, project) {
  const spec = state.layout && path3.join(project, state.layout.spec);
  const isDelivered = state.next === "done" || state.command === "heal";
  if (!spec || state.draftSpec === void 0 || isDelivered && !fs2.existsSync(spec)) {
    throw new SetupError(`Cannot heal run ${state.id}.`, {
      reason: "It has no test: none was written, or the file is gone.",
      remedy: "Go on with `restitch generate run --resume`, or start a new run."
    });
  }
  if (isDelivered) {
    const text = fs2.readFileSync(spec, "utf8");
    Object.assign(state, { command: "heal", files: {}, draftSpec: text, isSpecEdited: !isUnedited(text) });
  }
  if (state.next === "done" || state.next === "failed") state.history.push({ state: state.next, durationMs: 0 });
  const next = isDelivered ? "run-test" : "validate-test";
  Object.assign(state, { next, gates: [], problems: [], notes: [], handled: [] });
}
__name(reopenForHeal, "reopenForHeal");

// src/generate/generate.ts
var planHash = /* @__PURE__ */ __name((plan) => digest(JSON.stringify(plan)), "planHash");
function startRun(options) {
  const { command = "run", cwd, artifactsDir, baseUrl, project } = options;
  if (!options.plan) {
    throw new SetupError("There is no plan.", { reason: "", remedy: "Pass --plan FILE, or --resume ID." });
  }
  const plan = readPlan(options.plan);
  const { profile, profilesDir, repository } = openProject(options);
  const config = findPlaywright(repository.directory, options.config).configFile;
  const run = artifactsDir ? createRunDirectory(path4.resolve(artifactsDir)) : createOutputDirectory(path4.resolve(cwd));
  const input = {
    plan: fs3.realpathSync(options.plan),
    planHash: planHash(plan),
    profile: options.profile,
    profilesDir
  };
  return {
    run,
    plan,
    profile,
    repository,
    state: newRunState(run.id, command, { ...input, baseUrl, config, project })
  };
}
__name(startRun, "startRun");
function resumeRun(id, options) {
  const { run, state } = findRun(options.artifactsDir ?? path4.join(options.cwd, ".restitch", "runs"), id);
  const plan = readPlan(state.input.plan);
  if (planHash(plan) !== state.input.planHash) {
    throw new SetupError(`Cannot go on with run ${id}.`, {
      reason: `${state.input.plan} has changed since it started.`,
      remedy: "Start a new run."
    });
  }
  state.input.baseUrl = options.baseUrl ?? state.input.baseUrl;
  const { profile, repository } = openProject({ ...state.input, cwd: options.cwd });
  if (options.command === "heal") reopenForHeal(state, repository.directory);
  return { run, state, plan, profile, repository };
}
__name(resumeRun, "resumeRun");
function redactorFor({ plan, profile }, names) {
  const redactor = Redactor.fromEnvironment(process.env, names);
  const secrets = secretsFor(plan, redactor);
  for (const password of [profile.auth?.password, ...plan.setup.map(({ login }) => login?.password)]) {
    if (password) secrets.hidePassword(password);
  }
  return redactor;
}
__name(redactorFor, "redactorFor");
async function runGenerate(options) {
  const { progress = silentProgress } = options;
  assertBaseUrl(options.baseUrl || void 0);
  const opened = options.resume ? resumeRun(options.resume, options) : startRun(options);
  const { run, state, repository } = opened;
  const settings = loadSettings(repository.root);
  const redactor = redactorFor(opened, settings.redact.env);
  const model = await openModel({ settings, env: process.env, redactor, progress, disabled: options.model === false });
  const project = findPlaywright(repository.directory, state.input.config);
  progress.step(`Run ${run.id}`);
  const withUsage = /* @__PURE__ */ __name(() => model?.usage.turns ? { ...state, usage: addUsage(state.usage, model.usage) } : state, "withUsage");
  const save = /* @__PURE__ */ __name(() => writeJson(path4.join(run.path, STATE_FILE), withUsage()), "save");
  const sandbox = new Sandbox(repository, state.files);
  let runner;
  try {
    runner = new ProjectRunner(project, sandbox, redactor);
    const context = { ...opened, settings, sandbox, runner, redactor, model, progress, save };
    await runMachine(context);
    return { report: writeReport({ ...context, state: withUsage() }), directory: run.path };
  } finally {
    await runner?.close();
    sandbox.remove();
  }
}
__name(runGenerate, "runGenerate");

export {
  runGenerate
};
