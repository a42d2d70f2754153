import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  DETERMINERS,
  HARMS,
  HOME,
  LANDMARKS,
  LINKS,
  NO_OBJECT,
  POINTERS,
  PRONOUNS,
  VIEWS,
  VISIBLE,
  absentText,
  addressOfAll,
  antecedentOf,
  areasFor,
  around,
  bearOut,
  captionOf,
  checkPageIsReal,
  controlOf,
  countOf,
  describeUnread,
  dialogs,
  doubtOf,
  explainError,
  explainMiss,
  failed,
  find,
  firstMatch,
  hasKin,
  hasSize,
  hasWord,
  hidePrivateContent,
  holdsKin,
  isChosen,
  isDeed,
  isDialog,
  isField,
  isFunctionWord,
  isIn,
  isInChrome,
  isMarked,
  isPlural,
  isValue,
  judgeAbsent,
  kindOf,
  labelOf,
  likeOf,
  listMatches,
  locateOne,
  look,
  marksAround,
  marksOf,
  membersOf,
  memoryKey,
  nth,
  onlyClose,
  ownTextOf,
  passed,
  phraseFor,
  pictureOf,
  placeOf,
  placeholdersIn,
  poll,
  positionOf,
  rankControls,
  readDeed,
  readStep,
  sceneOf,
  scopesOf,
  selectorsFor,
  selfAndAncestors,
  sentence,
  sentenceFor,
  singular,
  splitDeeds,
  splitSentences,
  stageOf,
  takeScreenshot,
  takeView,
  unclear,
  unreadWords,
  wordSet,
  wordsIn
} from "./steps.grammar.claims.js";
import {
  escapeRegExp,
  isSameText,
  recordTiers,
  says,
  textTiers,
  withoutLabel
} from "./steps.find.tiers.js";
import {
  actionSchema,
  checkSchema,
  describeTarget,
  isAbsence,
  isCheck,
  isContainer,
  isControl,
  isWording,
  targetOf
} from "./steps.operation.js";
import {
  defineTool,
  fenceUntrusted
} from "./model.job.js";
import {
  judge,
  rank
} from "./identity.hearing.js";
import {
  howToAllow,
  isAllowedOrigin
} from "./runner.origins.js";
import {
  locatorsFor
} from "./elements.locators.js";
import {
  PageView,
  familyOf
} from "./identity.view.js";
import {
  findPlaywright
} from "./runner.plug-n-play.js";
import {
  require_mod
} from "./vendor.fastest-levenshtein.js";
import {
  formatChain,
  isNested,
  isPattern
} from "./locator.chain.js";
import {
  actsOnApp
} from "./locator.methods.js";
import {
  bundledFile
} from "./config.bundled-file.js";
import {
  oneLine,
  truncate
} from "./text.markdown.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  childEnvironment
} from "./workspace.git.js";
import {
  SetupError,
  messageOf
} from "./config.errors.js";
import {
  __name,
  __toESM
} from "./vendor.esbuild.js";

// src/steps/base-url.ts
function assertBaseUrl(url) {
  if (url === void 0 || URL.canParse(url) && /^https?:\/\//i.test(url)) return;
  throw new SetupError(`Cannot use "${url}" as the base URL.`, {
    reason: "It is not an http or https address.",
    remedy: "Write it in full, such as http://localhost:3000."
  });
}
__name(assertBaseUrl, "assertBaseUrl");

// src/steps/browser.ts
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
var SYSTEM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
var OLDEST_MINOR = 51;
function projectPlaywright(project) {
  try {
    const { cli, version } = findPlaywright(project);
    if (version.startsWith("1.") && Number(version.split(".")[1]) < OLDEST_MINOR) return void 0;
    if (!fs.existsSync(cli)) return void 0;
    return createRequire(cli)(path.dirname(cli));
  } catch (error) {
    if (error instanceof SetupError) return void 0;
    throw error;
  }
}
__name(projectPlaywright, "projectPlaywright");
async function ownPlaywright() {
  try {
    return await import("playwright-core");
  } catch (cause) {
    throw new SetupError("Cannot start a browser.", {
      reason: `The project has no Playwright 1.${OLDEST_MINOR} or later, and this copy of Restitch came without one.`,
      remedy: "Install it first: npm install --save-dev playwright && npx playwright install chromium",
      cause
    });
  }
}
__name(ownPlaywright, "ownPlaywright");
function systemChromium() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return SYSTEM_NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(
    (file) => fs.existsSync(file)
  );
}
__name(systemChromium, "systemChromium");
async function launchBrowser(project, { headed = false, testIdAttribute } = {}) {
  const { chromium, selectors } = projectPlaywright(project) ?? await ownPlaywright();
  if (testIdAttribute) selectors.setTestIdAttribute(testIdAttribute);
  const chosen = process.env.CHROMIUM_PATH;
  const system = systemChromium();
  const choices = chosen ? [{ executablePath: chosen }] : [{}, system ? { executablePath: system } : { channel: "chrome" }];
  const errors = [];
  for (const choice of choices) {
    try {
      return await chromium.launch({
        ...choice,
        headless: !headed,
        env: childEnvironment(),
        // The doors turn a signal into an exit, and Playwright ends the browser on exit.
        handleSIGINT: false,
        handleSIGTERM: false,
        handleSIGHUP: false
      });
    } catch (error) {
      errors.push(error);
    }
  }
  const cause = system ? errors.at(-1) : errors[0];
  throw new SetupError("Cannot start Chromium.", {
    reason: messageOf(cause).split("\n")[0] ?? "",
    remedy: "Run `npx playwright install chromium`, or set CHROMIUM_PATH to the browser to use.",
    cause
  });
}
__name(launchBrowser, "launchBrowser");

// src/steps/session.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/hook/page-script.ts
import fs2 from "node:fs";
var API = "window[Symbol.for('restitch')]";
var NOT_LOADED = "not loaded";
var inPage = /* @__PURE__ */ __name((body) => new Function("elements", "call", body), "inPage");
var PageScript = class {
  static {
    __name(this, "PageScript");
  }
  initScript;
  #call;
  #loadAndCall;
  constructor(file) {
    const source = fs2.readFileSync(file, "utf8");
    const call = `return JSON.stringify({ result: ${API}[call[0]](elements, call[1]) });`;
    this.#call = inPage(`if (!${API}) return '${NOT_LOADED}'; ${call}`);
    this.#loadAndCall = inPage(`if (!${API}) { ${source} } ${call}`);
    this.initScript = `if (!${API}) { ${source}; ${API}.watchActivity(); }`;
  }
  async call(locator, name, argument) {
    const call = [name, argument];
    let reply = await locator.evaluateAll(this.#call, call);
    if (reply === NOT_LOADED) reply = await locator.evaluateAll(this.#loadAndCall, call);
    return JSON.parse(reply).result;
  }
};

// src/locator/build.ts
function buildLocator(root, chain) {
  const revive = /* @__PURE__ */ __name((value) => {
    if (isPattern(value)) return new RegExp(value.regex, value.flags);
    return isNested(value) ? buildLocator(root, value.chain) : value;
  }, "revive");
  let built = root;
  for (const { method, value, options } of chain) {
    const args = value === void 0 ? [] : [revive(value)];
    if (options) args.push(Object.fromEntries(Object.entries(options).map(([name, option]) => [name, revive(option)])));
    built = built[method](...args);
  }
  return typeof built.owner === "function" ? built.owner() : built;
}
__name(buildLocator, "buildLocator");

// src/hook/page-probe.ts
var ROOT = [{ method: "locator", value: ":root" }];
var NO_FRAME = /Failed to find frame|frame was detached|Execution context was destroyed/i;
var PageProbe = class {
  static {
    __name(this, "PageProbe");
  }
  #root;
  #script;
  #private;
  /** The content of `privateSelectors` is left out of everything that this returns. */
  constructor(root, script3, privateSelectors = []) {
    this.#root = root;
    this.#script = script3;
    this.#private = privateSelectors;
  }
  #locator(chain) {
    return buildLocator(this.#root, chain);
  }
  async count(chain) {
    try {
      return await this.#locator(chain).count();
    } catch (error) {
      if (NO_FRAME.test(String(error))) return 0;
      throw error;
    }
  }
  /** The whole document, or that of the frame which `frame` ends in. */
  snapshot(frame = []) {
    return this.#script.call(this.#locator([...frame, ...ROOT]), "snapshot", this.#private);
  }
  /** For each chain, its matches as indices in the last snapshot of their frame. An invalid selector has none. */
  resolve(chains) {
    const resolveOne = /* @__PURE__ */ __name(async (chain) => this.#script.call(this.#locator(chain), "indicesOf"), "resolveOne");
    return Promise.all(chains.map((chain) => resolveOne(chain).catch(() => [])));
  }
  /** The chain's matches with their containers and look-alikes; undefined when it has none. */
  async fingerprint(chain) {
    const found = await this.#script.call(this.#locator(chain), "fingerprint", this.#private).catch(() => void 0);
    return found?.count ? found : void 0;
  }
  /** What is open on the page. Pass `isAction` just before an action, so that later looks show what it changed. */
  signs(isAction) {
    return this.#script.call(this.#locator(ROOT), "signs", [this.#private, isAction]).catch(() => []);
  }
  /** Puts a copy of a remembered element on the page. */
  revive(fingerprint) {
    return this.#script.call(this.#locator(ROOT), "revive", fingerprint);
  }
  overview() {
    return this.#script.call(this.#locator(ROOT), "overview");
  }
  isSecretField(chain) {
    return this.#script.call(this.#locator(chain), "isSecretField", this.#private).catch(() => true);
  }
  disturb(chain, expression, attribute) {
    return this.#script.call(this.#locator(chain), "disturb", { expression, attribute });
  }
  /** Adds an element inside the chain's first match or, if the chain ends in a frame or is empty, to that document. */
  plant(place, specimen) {
    const isDocument = !place.length || /frame/i.test(place.at(-1)?.method ?? "");
    return this.#script.call(this.#locator(isDocument ? [...place, ...ROOT] : place), "plant", specimen);
  }
  get #page() {
    return "page" in this.#root ? this.#root.page() : this.#root;
  }
  /** What is in view, and where the chain's first match is in it. Nothing is scrolled or marked. */
  async picture(chain) {
    const page = this.#page;
    const mask = page.frames().flatMap((frame) => this.#private.map((selector) => frame.locator(selector)));
    const [png, box] = await Promise.all([
      page.screenshot({ mask, timeout: 1e4, caret: "initial", scale: "css" }),
      chain && this.#locator(chain).first().boundingBox({ timeout: 1e3 }).catch(() => null)
    ]);
    const picture = { width: png.readUInt32BE(16), height: png.readUInt32BE(20) };
    const isInView = box && box.x < picture.width && box.y < picture.height && box.x > -box.width && box.y > -box.height;
    return { screenshot: png.toString("base64"), focus: isInView ? { picture, box } : void 0 };
  }
  /** The page as a picture and as inert HTML, with the chain's matches outlined. */
  async portrait(chain) {
    const chosen = chain && this.#locator(chain);
    if (chosen) await this.#script.call(chosen, "outline");
    try {
      const [picture, html] = await Promise.all([
        this.picture(chain),
        this.#script.call(this.#page.locator(":root"), "inertHtml", this.#private)
      ]);
      return { ...picture, html };
    } finally {
      if (chosen) await this.#script.call(chosen.locator(":not(*)"), "outline");
    }
  }
};

// src/runner/page-probe.ts
var script;
function probePage(root, privateSelectors = []) {
  return new PageProbe(root, script ??= new PageScript(bundledFile("page.js")), privateSelectors);
}
__name(probePage, "probePage");

// src/steps/ground/memory.ts
var MAX_VIEWS = 8;
var Memory = class {
  static {
    __name(this, "Memory");
  }
  /** The page before each action, latest first. */
  views = [];
  /** What was clicked, typed or spoken of, latest first. */
  names = [];
  /** The writer's nouns for those things: "email", after "the Welcome email". */
  nouns = /* @__PURE__ */ new Set();
  /** Where the test began. */
  start;
  /** Where the app's own address leads. */
  home;
  /** The text of the views that are no longer kept. */
  #older = [];
  #namedBefore = 0;
  /** What the current step has named. */
  get latest() {
    return this.names.slice(0, this.names.length - this.#namedBefore);
  }
  see(view) {
    this.#namedBefore = this.names.length;
    this.#keep(0, view);
  }
  /** The page in the middle of an action. What it was before the action stays first. */
  glimpse(view) {
    if (this.views.length) this.#keep(1, view);
  }
  #keep(at, view) {
    this.views.splice(at, 0, view);
    for (const old of this.views.splice(MAX_VIEWS)) this.#older.push(...old.page.map((root) => old.textOf(root)));
  }
  /** Whether the app had the words before some action. What the person typed does not count. */
  hasShown(text, typed) {
    const isOwn = /* @__PURE__ */ __name((thing) => !isField(thing) || !typed.has(thing.value ?? ""), "isOwn");
    return this.views.some((view) => view.saying(text).some(isOwn)) || this.#older.some((page) => says(page, text));
  }
  name(name, nouns = []) {
    this.names.unshift(name);
    for (const noun of nouns) this.nouns.add(noun);
  }
  note(target) {
    const { name, hint } = target?.otherwise ?? target ?? {};
    if (name) this.name(name, hint?.includes(" ") ? [] : [hint ?? target?.kind ?? ""]);
    if (target?.within) this.note(target.within);
  }
};

// src/steps/session.ts
var MAX_LOG_ENTRIES = 200;
var POLL_MS = 20;
var LONGEST_REQUEST_MS = 5e3;
var LONGEST_TIMER_MS = 1e3;
var PENDING_TIMERS = `document.readyState === 'loading' ? undefined :
  window[Symbol.for('restitch')]?.activity().timers.filter((ms) => ms <= ${LONGEST_TIMER_MS}).length ?? 0`;
var script2;
var pageScript = /* @__PURE__ */ __name(() => script2 ??= new PageScript(bundledFile("page.js")), "pageScript");
var Session = class _Session {
  static {
    __name(this, "Session");
  }
  options;
  context;
  consoleErrors = [];
  failedRequests = [];
  /** The targets that were on the page at some time, by their description. */
  seen = /* @__PURE__ */ new Map();
  /** How to answer the browser's next alert or confirm box. */
  nextAnswer = "dismiss";
  lastAnswer;
  /** The boxes that have opened and that no step has claimed. */
  openedPrompts = 0;
  /** What the boxes of the current step said. */
  promptTexts = [];
  /** What was typed. In a field it is the person's own text, and shows nothing about the app. */
  typed = /* @__PURE__ */ new Set();
  memory = new Memory();
  /** Nothing has been done to an element yet. */
  isUntouched = true;
  /** An earlier action did not go through, so what is open may not be what the test has in mind. */
  isAdrift = false;
  #page;
  #statuses = /* @__PURE__ */ new WeakMap();
  #requests = /* @__PURE__ */ new Map();
  static async open(browser, options) {
    const context = await browser.newContext(options.context);
    context.setDefaultTimeout(Math.max(1e4, options.timeoutMs));
    context.setDefaultNavigationTimeout(Math.max(3e4, options.timeoutMs));
    await context.addInitScript(pageScript().initScript);
    return new _Session(context, await context.newPage(), options);
  }
  constructor(context, page, options) {
    this.context = context;
    this.options = options;
    this.#page = page;
    this.#watchTab(page);
    context.on("page", (tab) => this.#watchTab(tab));
    context.on("dialog", (dialog) => {
      this.openedPrompts++;
      this.lastAnswer = dialog.type() === "alert" ? "accept" : this.nextAnswer;
      this.promptTexts.push(dialog.message());
      dialog[dialog.type() === "beforeunload" ? "accept" : this.nextAnswer]().catch(() => {
      });
    });
    context.on("weberror", (error) => this.#record(this.consoleErrors, `Uncaught ${String(error.error())}`));
    context.on("console", (message) => {
      const { url } = message.location();
      if (message.type() !== "error" || isIcon(url)) return;
      const located = `${message.text()} at ${url}`;
      this.#record(
        this.consoleErrors,
        located.startsWith("Failed to load resource") ? located : message.text(),
        located
      );
    });
    this.#watchNetwork();
  }
  get page() {
    return this.#page;
  }
  /** The HTTP status of the page in front. */
  get status() {
    return this.#statuses.get(this.#page) ?? 200;
  }
  #record(log, entry, whole = entry) {
    const isIgnored = this.options.ignoreErrors?.some((text) => whole.includes(text));
    if (!isIgnored && log.length < MAX_LOG_ENTRIES) log.push(entry);
  }
  #watchTab(tab) {
    this.#page = tab;
    tab.on("response", (response) => {
      const isDocument = response.request().isNavigationRequest() && !response.frame().parentFrame();
      if (isDocument) this.#statuses.set(tab, response.status());
    });
    tab.on("close", () => this.#page = this.context.pages().at(-1) ?? tab);
  }
  #watchNetwork() {
    const fail = /* @__PURE__ */ __name((request, why) => {
      if (!isIcon(request.url())) this.#record(this.failedRequests, `${request.method()} ${request.url()}: ${why}`);
    }, "fail");
    this.context.on("request", (request) => {
      if (["document", "fetch", "xhr", "script"].includes(request.resourceType())) {
        this.#requests.set(request, Date.now());
      }
    });
    this.context.on("requestfinished", (request) => this.#requests.delete(request));
    this.context.on("requestfailed", (request) => {
      this.#requests.delete(request);
      const why = request.failure()?.errorText ?? "failed";
      if (!why.includes("ERR_ABORTED")) fail(request, why);
    });
    this.context.on("response", (response) => {
      if (response.status() >= 400) fail(response.request(), response.status());
    });
  }
  resolve(text) {
    return this.options.secrets.resolve(text);
  }
  /** Text from the page, fit for a message. It is redacted before it is cut, since half a secret is not recognised. */
  quote(text, maxLength = 200) {
    return `"${truncate(oneLine(this.options.secrets.redactor.text(text)), maxLength)}"`;
  }
  /** Chains hold `${NAME}`, never its value. */
  locate(chain) {
    return buildLocator(this.#page, this.resolveChain(chain));
  }
  resolveChain(chain) {
    const fill2 = /* @__PURE__ */ __name((value) => {
      if (typeof value === "string") return this.resolve(value);
      if (isNested(value)) return { chain: this.resolveChain(value.chain) };
      if (!isPattern(value)) return value;
      const regex = value.regex.replace(
        /\\\$\\\{(\w+)\\\}/g,
        (_, name) => escapeRegExp(this.resolve(`\${${name}}`))
      );
      return { ...value, regex };
    }, "fill");
    return chain.map(({ method, value, options }) => ({
      method,
      ...value !== void 0 && { value: fill2(value) },
      ...options && { options: Object.fromEntries(Object.entries(options).map(([key, item]) => [key, fill2(item)])) }
    }));
  }
  /**
   * Waits until the page has reacted: no request is under way and, at `rest`, no short timer is pending. Without it a
   * check could pass on the page as it was before the action.
   */
  async settle(level = "requests") {
    const deadline = Date.now() + LONGEST_REQUEST_MS;
    const timersEnd = Date.now() + 2 * LONGEST_TIMER_MS;
    while (Date.now() < deadline && !this.#page.isClosed()) {
      const timers = await this.#page.evaluate(PENDING_TIMERS).catch(() => void 0);
      const isLoading = [...this.#requests.values()].some((start) => Date.now() - start < LONGEST_REQUEST_MS);
      const isTiming = level === "rest" && timers && Date.now() < timersEnd;
      if (timers !== void 0 && !isLoading && !isTiming) return;
      await sleep(POLL_MS);
    }
  }
  /** Runs a function of the page script on the chain's matches. */
  call(chain, name, argument) {
    return pageScript().call(this.locate(chain), name, argument);
  }
  probe() {
    return probePage(this.#page, this.options.privateSelectors);
  }
  close() {
    return this.context.close();
  }
};
var isIcon = /* @__PURE__ */ __name((url) => url.endsWith("/favicon.ico"), "isIcon");

// src/steps/answer.ts
function answerOf(operation) {
  if (!operation || !("do" in operation)) return void 0;
  if (operation.do === "accept-prompt") return "accept";
  if (operation.do === "dismiss-prompt") return "dismiss";
  const label = operation.do === "click" ? operation.target.name ?? "" : "";
  return /^ok$/i.test(label) ? "accept" : /^cancel$/i.test(label) ? "dismiss" : void 0;
}
__name(answerOf, "answerOf");
async function answerQuestion(session, action, polish) {
  const name = action.do === "accept-prompt" ? "confirm" : "cancel";
  const targets = [
    { kind: "button", name, within: { kind: "dialog" } },
    { kind: "button", name: name.replace("c", "C") }
  ];
  const attempt = /* @__PURE__ */ __name(async () => {
    await session.settle("rest");
    if (session.openedPrompts) {
      session.openedPrompts--;
      const isTooLate = action.do === "accept-prompt" && session.lastAnswer === "dismiss";
      return isTooLate ? failed("blocked", "The box had been dismissed. Confirm in the step that opens it, or in the next.") : passed(action);
    }
    for (const target of targets) {
      const found = await find(session, target, "click");
      if (found.status !== "found" || found.count > 1 || found.partial || found.guessed && !target.within) continue;
      const click = { do: "click", target };
      const chain = await polish?.(found.chain, click) ?? found.chain;
      await session.locate(chain).click();
      return passed(click, chain);
    }
    return void 0;
  }, "attempt");
  const outcome = await poll(session, attempt, Boolean);
  return outcome ?? { ...failed("not-found", "Neither the browser nor the page asked anything in this step."), vague: true };
}
__name(answerQuestion, "answerQuestion");

// src/steps/act.ts
import fs3 from "node:fs";
import path2 from "node:path";

// src/steps/menus.ts
async function toggleFor(session, entry) {
  const { things } = await sceneOf(session, []);
  const toggles = things.filter(({ menu }) => menu?.some((text) => isSameText(text, entry)));
  return toggles.length === 1 ? addressOfAll(session, [], toggles, ["menu"]) : void 0;
}
__name(toggleFor, "toggleFor");
async function openMenu(session, entry, polish) {
  const { within: menu, name } = entry;
  if (!name || menu?.kind !== "menu" && menu?.kind !== "dropdown") return void 0;
  if ((await find(session, entry, "click")).status === "found") return void 0;
  const named = menu.name ? await find(session, menu, "click") : void 0;
  const isNamed = named?.status === "found" && named.count === 1 && !named.partial;
  const found = isNamed ? named.chain : isWording(menu) ? void 0 : await toggleFor(session, name);
  if (!found) return void 0;
  const operation = { do: "click", target: menu };
  const locator = await polish?.(found, operation) ?? found;
  const toggle = session.locate(locator);
  if (!await toggle.evaluate((node) => node.ariaExpanded === "true")) await toggle.click();
  return { operation, locator };
}
__name(openMenu, "openMenu");

// src/steps/act.ts
function addressOf(session, written) {
  const url = session.resolve(written).replace(/^(?=localhost\b)/, "http://");
  const base = session.options.baseUrl ?? (session.page.url().startsWith("http") ? session.page.url() : void 0);
  if (!URL.canParse(url, base)) {
    throw new SetupError(`Cannot open "${written}".`, {
      reason: "It is not a whole address, and there is no base URL.",
      remedy: "Pass --base-url."
    });
  }
  const given = new URL(url, base);
  const isReplaced = given.origin === session.options.writtenOrigin;
  const address = isReplaced ? new URL(given.pathname + given.search + given.hash, base) : given;
  if (/^https?:$/.test(address.protocol)) return address;
  throw new SetupError(`Cannot open "${written}".`, {
    reason: "A step opens only http and https addresses.",
    remedy: "Serve the page, and give its address."
  });
}
__name(addressOf, "addressOf");
function fixturePath({ options: { fixtures } }, file) {
  const candidate = path2.resolve(fixtures, file.replace(/^(?:\.\/)?(?:tests\/)?fixtures\//, ""));
  const isFile = fs3.statSync(candidate, { throwIfNoEntry: false })?.isFile();
  const real = isFile ? fs3.realpathSync(candidate) : "";
  if (isFile && real.startsWith(fs3.realpathSync(fixtures) + path2.sep) && !real.endsWith(".env")) return real;
  throw new SetupError(`Cannot upload "${file}".`, {
    reason: isFile ? "Only fixtures can be uploaded, and never credentials." : "There is no such file.",
    remedy: `Put the file in ${fixtures}.`
  });
}
__name(fixturePath, "fixturePath");
var tagOf = /* @__PURE__ */ __name((element) => element.evaluate((node) => node.localName), "tagOf");
async function select(session, target, value, chain) {
  const element = session.locate(chain);
  if (await tagOf(element) !== "select") {
    await element.click();
    const option = { kind: "option", name: value, quoted: true };
    const found = await locateOne(session, option, "click");
    if (!Array.isArray(found)) return found;
    await session.locate(found).click();
    const played = [
      { operation: { do: "click", target }, locator: chain },
      { operation: { do: "click", target: option }, locator: found }
    ];
    return { status: "passed", played };
  }
  const wanted = session.resolve(value);
  const read = /* @__PURE__ */ __name(async () => {
    const options = await element.evaluate(
      (node) => [...node.options].map((option) => ({ label: option.label, value: option.value }))
    );
    const match = options.find(({ label: label2 }) => label2 === wanted) ?? options.find((option) => isSameText(option.label, wanted) || option.value === wanted);
    return { labels: options.map(({ label: label2 }) => label2), label: match?.label };
  }, "read");
  const { labels, label } = await poll(session, read, (result) => result.label !== void 0);
  if (label === void 0) {
    return failed(
      "not-found",
      `There is no option ${session.quote(value)}, only ${labels.slice(0, 20).map((text) => session.quote(text)).join(", ")}.`
    );
  }
  await element.selectOption({ label });
  return passed({ do: "select", target, value: wanted === value ? label : value }, chain);
}
__name(select, "select");
async function upload(session, element, file) {
  if (await tagOf(element) === "input") return element.setInputFiles(file);
  const [chooser] = await Promise.all([session.page.waitForEvent("filechooser"), element.click()]);
  return chooser.setFiles(file);
}
__name(upload, "upload");
async function fill(session, element, text) {
  if (!await element.evaluate((node) => node.localName === "textarea" && node.clientWidth < 12))
    return element.fill(text);
  await element.press("ControlOrMeta+a");
  await session.page.keyboard.insertText(text);
}
__name(fill, "fill");
async function open(session, target, chain, ways) {
  const element = session.locate(chain);
  const look2 = /* @__PURE__ */ __name(() => session.page.evaluate(() => location.href + document.body.innerText).catch(() => ""), "look");
  const isEntry = await element.evaluate(
    (node) => !node.closest("button, nav, summary, [role=button], [role=tab], [aria-haspopup]") && !!node.closest("li, tr, svg, [role=row]")
  );
  const [before, tab] = [isEntry ? await look2() : void 0, session.page];
  await ways.click();
  if (before) await session.settle("rest");
  if (!before || tab !== session.page || await look2() !== before || !await element.isVisible())
    return passed({ do: "click", target }, chain);
  await ways["double-click"]();
  return passed({ do: "double-click", target }, chain);
}
__name(open, "open");
async function actOnElement(session, action, target, chain) {
  const element = session.locate(chain);
  const force = await element.evaluate(
    (node) => node instanceof SVGElement && getComputedStyle(node).pointerEvents === "none"
  );
  const simple = {
    click: /* @__PURE__ */ __name(() => element.click({ force }), "click"),
    "double-click": /* @__PURE__ */ __name(() => element.dblclick({ force }), "double-click"),
    "right-click": /* @__PURE__ */ __name(() => element.click({ button: "right", force }), "right-click"),
    hover: /* @__PURE__ */ __name(() => element.hover({ force }), "hover"),
    focus: /* @__PURE__ */ __name(() => element.focus(), "focus"),
    scroll: /* @__PURE__ */ __name(() => element.scrollIntoViewIfNeeded(), "scroll"),
    clear: /* @__PURE__ */ __name(() => element.clear(), "clear"),
    tick: /* @__PURE__ */ __name(() => element.check(), "tick"),
    untick: /* @__PURE__ */ __name(() => element.uncheck(), "untick")
  };
  if (action.do === "select") return select(session, target, action.value, chain);
  if (action.do === "fill") {
    const type = await element.evaluate((node) => node.type);
    if (type?.startsWith("select")) return select(session, target, action.value, chain);
    if (type === "password") session.options.secrets.hidePassword(action.value);
    await fill(session, element, session.resolve(action.value));
    session.typed.add(session.resolve(action.value));
  } else if (action.do === "press") await element.press(action.key);
  else if (action.do === "upload") await upload(session, element, fixturePath(session, action.file));
  else if (action.do === "click" && action.opens) return open(session, target, chain, simple);
  else await simple[action.do]();
  return passed(action, chain);
}
__name(actOnElement, "actOnElement");
async function actOnPage(session, action) {
  const { page } = session;
  if (action.do === "open") await page.goto(addressOf(session, action.url).href);
  else if (action.do === "reload") await page.reload();
  else if (action.do === "back") await page.goBack();
  else if (action.do === "forward") await page.goForward();
  else if (action.do === "press") await page.keyboard.press(action.key);
  else if (action.do === "pause") await page.waitForTimeout(action.seconds * 1e3);
  else if (action.do === "type") {
    const focused = page.locator("input:focus, textarea:focus, [contenteditable]:focus, iframe:focus");
    if (!await poll(session, () => focused.count(), Boolean)) {
      return { ...failed("not-found", "No field has the focus. Name the field to type in."), vague: true };
    }
    if (await page.locator("[type=password]:focus").count()) session.options.secrets.hidePassword(action.value);
    await page.keyboard.type(session.resolve(action.value));
    session.typed.add(session.resolve(action.value));
  }
  if (action.do === "open") {
    const front = new URL(session.options.baseUrl ?? "/", page.url()).href;
    session.memory.start ??= page.url();
    if (addressOf(session, action.url).href === front) session.memory.home = page.url();
    else session.memory.home ??= front;
  }
  const isBroken = (action.do === "open" || action.do === "reload") && session.status >= 500;
  return isBroken ? failed("unreachable", `${page.url()} answered with status ${session.status}.`) : passed(action);
}
__name(actOnPage, "actOnPage");
var PURPOSES = {
  fill: "enter",
  clear: "enter",
  select: "enter",
  tick: "tick",
  untick: "tick",
  upload: "upload",
  press: "inspect",
  focus: "inspect"
};
var purposeOf = /* @__PURE__ */ __name((action) => PURPOSES[action.do] ?? "click", "purposeOf");
async function isThere(session, target) {
  await session.settle("rest");
  const way = await find(session, { ...target, kind: target.kind && "page" }, "click");
  if (way.status === "found" && !way.guessed && !way.partial) return false;
  const { name = "" } = target;
  if (session.isUntouched && (await takeView(session)).goesBy(name)) return true;
  if (way.status === "found" && way.guessed && session.isUntouched && !target.kind) {
    const [best] = rankControls(await sceneOf(session, []), target, "click");
    const picture = best ? pictureOf(best.thing) : [];
    return picture.length > 0 && !wordsIn(name).some((word) => picture.includes(word) || holdsKin(picture, word));
  }
  if (way.status === "found") return false;
  const place = await find(
    session,
    target.kind === "list" || !isWording(target) ? target : { ...target, kind: "page" },
    "see"
  );
  return place.status === "found";
}
__name(isThere, "isThere");
async function wayInto(session, chain) {
  const isInert = await session.locate(chain).evaluate((node) => {
    const title = node.localName === "li" && getComputedStyle(node).cursor !== "pointer" && node.querySelector("a[href]")?.innerText.trim();
    return !!title && node.innerText.trim().startsWith(title);
  });
  return isInert ? [...chain, { method: "getByRole", value: "link" }, { method: "first" }] : chain;
}
__name(wayInto, "wayInto");
async function asMeant(session, action) {
  const isChoice = action.do === "select" || action.do === "fill" && action.target.kind === "dropdown";
  if (isChoice && !isWording(action.target))
    return asClick(session, { ...action, do: "select", target: { ...action.target, alongside: action.value } });
  return asClick(session, action);
}
__name(asMeant, "asMeant");
async function asClick(session, action) {
  if (action.do !== "select") return action;
  if (action.target.kind) {
    const isMenu = !isWording(action.target) && (await find(session, action.target, "enter")).status === "missing";
    const within = { ...action.target, alongside: void 0 };
    const entry = { name: action.value, quoted: true, within };
    const isNative = isMenu && await session.page.locator("select").count() > 0;
    return isMenu && !isNative ? { do: "click", target: entry } : action;
  }
  const click = {
    do: "click",
    target: {
      name: action.value,
      quoted: true,
      hint: "entry",
      within: { ...action.target, alongside: void 0, kind: "section" }
    }
  };
  const has = /* @__PURE__ */ __name(async (target, purpose) => (await find(session, target, purpose)).status === "found", "has");
  return !await has({ ...action.target, kind: "dropdown" }, "enter") && await has(click.target, "click") ? click : action;
}
__name(asClick, "asClick");
async function act(session, given, locate, polish) {
  await session.settle(given.do === "reload" ? "rest" : "requests");
  const action = await asMeant(session, given);
  const answer = answerOf(action);
  if (answer && session.openedPrompts && answer === session.lastAnswer)
    return answerQuestion(session, { do: `${answer}-prompt` });
  if (action.do === "accept-prompt" || action.do === "dismiss-prompt") return answerQuestion(session, action, polish);
  if (!("target" in action) || !action.target) return actOnPage(session, action);
  if ("unlessThere" in action && await isThere(session, action.target)) return { status: "passed", played: [] };
  const opened = action.do === "click" || action.do === "tick" ? await openMenu(session, action.target, polish) : void 0;
  const kind = action.do === "select" ? action.target.kind ?? "dropdown" : "unlessThere" in action && action.target.kind === "list" ? "page" : action.target.kind;
  const target = { ...action.target, ...kind && { kind }, ...opened && { within: void 0 } };
  const chain = await locate(target, purposeOf(action));
  if (!Array.isArray(chain)) return chain;
  session.isUntouched = false;
  const outcome = await actOnElement(
    session,
    action,
    target,
    action.do === "click" ? await wayInto(session, chain) : chain
  );
  return opened && outcome.status === "passed" ? { ...outcome, played: [opened, ...outcome.played] } : outcome;
}
__name(act, "act");

// src/steps/presence.ts
function holds(check, count) {
  if (check.check === "visible") return count > 0 !== (check.not ?? false);
  if (check.match === "equals") return count === check.count;
  return check.match === "at-least" ? count >= check.count : count <= check.count;
}
__name(holds, "holds");
var isDialog2 = /* @__PURE__ */ __name(({ kind, name = "" }) => kind === "dialog" || /^(?:browser )?(?:confirm(?:ation)?|prompt|alert|warning|question)$/.test(name), "isDialog");
function inPrompt(session, check) {
  const { target } = check;
  const text = session.promptTexts.join("\n");
  if (!session.promptTexts.length || check.check !== "visible" || check.not) return void 0;
  const isAboutIt = target.within ? isDialog2(target.within) : isDialog2(target) || !target.kind;
  const isBare = isDialog2(target) && !isWording(target) && !target.within;
  return isBare || isAboutIt && target.name && says(text, session.resolve(target.name)) ? passed(check) : void 0;
}
__name(inPrompt, "inPrompt");
async function namedPage(session, { kind, name }) {
  if (kind !== "page" || !name) return void 0;
  const wanted = session.resolve(name);
  const parts = (await session.page.title()).split(/\s+[-–—|·:]\s+/);
  if (parts.some((part) => isSameText(part, wanted))) return { check: "title", match: "contains", value: name };
  const { pathname, hash } = new URL(session.page.url());
  const last = /[^/#!]+(?=\/?$)/.exec(`${pathname}${hash.replace(/\?.*/, "")}`)?.[0] ?? "";
  const isThere2 = last && wordsIn(last).length && wordsIn(last).join() === wordsIn(wanted).join();
  return isThere2 ? { check: "url", match: "contains", value: last } : void 0;
}
__name(namedPage, "namedPage");
async function statedNumber(session, check) {
  const { within, kind } = check.target;
  const name = within?.otherwise?.name ?? (within && (isWording(within) || within.kind === "row") ? within.name : void 0);
  const record = name ? { kind: "item", name, quoted: true, within: within?.within } : void 0;
  const hint = check.target.hint ?? (record && kind === "item" ? "items" : void 0);
  if (check.check !== "count" || check.match !== "equals" || !hint) return void 0;
  const targets = [
    { name: `${check.count} ${hint}`, quoted: true, within },
    ...check.count ? [] : [{ name: `no ${hint}`, quoted: true, within }],
    ...record ? [{ name: String(check.count), quoted: true, attribute: hint, within: record }] : []
  ];
  for (const target of targets) {
    const found = await find(session, target, "see");
    if (found.status === "found" && !await isMiscast(session, target))
      return passed({ check: "visible", target }, firstOf(found));
  }
  return void 0;
}
__name(statedNumber, "statedNumber");
var firstOf = /* @__PURE__ */ __name(({ chain, count }) => count > 1 ? [...chain, nth(0)] : chain, "firstOf");
var isText = /* @__PURE__ */ __name((target) => !target.kind && isWording(target), "isText");
async function isMiscast(session, target) {
  const isRole = /^(?:sender|recipient|author|owner|assignee|tag|status)$/.test(target.hint ?? "");
  const isInRecord = !!target.within && (isWording(target.within) || target.within.position !== void 0);
  const name = target.attribute ?? (isRole || isInRecord && target.hint !== "title" ? target.hint : void 0);
  if (!isText(target) || !name) return false;
  const role = { kind: "section", name, within: target.within };
  const found = await find(session, { ...target, within: role }, "see");
  if (found.status !== "missing") return false;
  if (found.target !== role) return true;
  const value = target.attribute ? await find(session, target, "see") : void 0;
  const isUnderHeading = /* @__PURE__ */ __name((all) => all.every((one) => one.closest("td")?.closest("table")?.querySelector("th + th")), "isUnderHeading");
  return value?.status === "found" && session.locate(value.chain).evaluateAll(isUnderHeading);
}
__name(isMiscast, "isMiscast");
async function isNoMessage(session, { within, kind }, { chain }) {
  if (within?.kind !== "message" || (await find(session, within, "see")).status === "found") return false;
  return !!kind || session.locate(chain).evaluateAll((all) => all.every((one) => one.closest("a, button, nav, li:has(a), td")));
}
__name(isNoMessage, "isNoMessage");
async function judgeOrder(session, check, first, precedes) {
  const second = await find(session, precedes, "see");
  if (second.status !== "found") return explainMiss(session, second);
  if (first.count > 1 || second.count > 1) return unclear("One of the two is there more than once.");
  const [a, b] = await Promise.all([first, second].map(({ chain }) => session.locate(chain).boundingBox()));
  const isBefore = a && b && (Math.abs(a.y - b.y) < a.height / 2 ? a.x < b.x : a.y < b.y);
  return isBefore ? passed(check) : failed("mismatch", `"${precedes.name}" comes before "${check.target.name}".`);
}
__name(judgeOrder, "judgeOrder");
async function judgeMiss(session, check, miss) {
  const { target } = check;
  const isOwn = miss.status === "missing" && miss.target === target;
  const isDenial = holds(check, 0);
  if (isOwn && isDenial) return judgeAbsent(session, check, miss.guessed);
  const problem = await explainMiss(session, miss);
  const isScopeInDoubt = isOwn ? miss.guessed : problem.status === "unjudged";
  if (!isScopeInDoubt || !isWording(target)) return problem;
  const anywhere = { ...target, within: void 0 };
  const elsewhere = await find(session, anywhere, "see");
  if (elsewhere.status === "found") {
    const place = describeTarget(target.within ?? {});
    return isOwn ? unclear(`"${target.name}" is on the page, but not in what was taken for ${place}.`) : problem;
  }
  if (isDenial) return judgeAbsent(session, { ...check, target: anywhere });
  return isText(target) ? { ...failed("mismatch", `The page does not show ${session.quote(target.name ?? "")}.`), vague: true } : problem;
}
__name(judgeMiss, "judgeMiss");
async function judge2(session, check, result) {
  const { target } = check;
  const subject = sentence(describeTarget(target));
  if (result.status !== "found") return judgeMiss(session, check, result);
  if (result.partial && (isWording(target) || target.kind === "message")) {
    return onlyClose(session, target, result.chain);
  }
  if (holds(check, result.count)) {
    if (check.check === "visible" && check.precedes) return judgeOrder(session, check, result, check.precedes);
    if (await isNoMessage(session, target, result))
      return unclear(`${subject} was found only in a list or on a control.`);
    if (await isMiscast(session, target))
      return unclear(`${subject} is on the page, but not as its ${target.attribute ?? target.hint}.`);
    return passed(check, check.check === "visible" ? firstOf(result) : result.chain);
  }
  if (result.guessed && isControl(target.kind)) return onlyClose(session, target, result.chain);
  const matches = await listMatches(session, result.chain);
  const problem = failed(
    "mismatch",
    check.check === "count" ? `Found ${matches}.` : `${subject} is visible, in ${matches}.`
  );
  return result.guessed ? { ...problem, vague: true } : problem;
}
__name(judge2, "judge");
async function checkPresence(session, check) {
  const { target } = check;
  await session.settle(isAbsence(check) || check.check === "count" ? "rest" : "requests");
  const attempt = /* @__PURE__ */ __name(async () => {
    const prompted = inPrompt(session, check);
    if (prompted) return prompted;
    const result2 = await look(session, target, "see");
    if (result2.status === "found" && check.check === "count" && target.kind === "item" && target.within && isWording(target.within) && target.within.kind !== "page")
      return await statedNumber(session, check) ?? result2;
    if (result2.status === "found") return result2;
    const named = check.check === "visible" && !target.within ? await namedPage(session, target) : void 0;
    if (named && isAbsence(check)) return unclear(`The page's title or address says "${target.name}".`);
    if (named) return await checkPageIsReal(session) ?? passed(named);
    return await statedNumber(session, check) ?? result2;
  }, "attempt");
  const isMet = /* @__PURE__ */ __name((result2) => {
    if (result2.status === "found") return holds(check, result2.count) && !(result2.partial && isWording(target));
    if (result2.status !== "missing") return result2.status === "passed";
    return holds(check, 0) && (result2.target === target || !isWording(result2.target) && isText(target));
  }, "isMet");
  const result = await poll(session, attempt, isMet);
  return "played" in result || "observed" in result ? result : judge2(session, check, result);
}
__name(checkPresence, "checkPresence");

// src/steps/content.ts
async function contentOf(session, chain) {
  const content = await session.locate(chain).evaluate((node) => {
    if (node instanceof HTMLSelectElement) {
      return { text: [...node.selectedOptions].map(({ label }) => label).join(", "), source: "select" };
    }
    if (node instanceof HTMLTextAreaElement) return { text: node.value, source: "field" };
    if (node instanceof HTMLInputElement) {
      const text = node.files?.length ? [...node.files].map(({ name }) => name).join(", ") : node.value;
      return { text, source: node.type === "password" ? "password" : "field" };
    }
    const isControl2 = node.matches("a, button, [role=link], [role=button], [role=tab]");
    return { text: "", source: "text", isControl: isControl2, hasParts: node.childElementCount > 0 };
  });
  return content.source === "text" ? { ...content, text: (await session.call(chain, "readAloud"))[0] ?? "" } : content;
}
__name(contentOf, "contentOf");
var isRecord = /* @__PURE__ */ __name(({ kind, otherwise }) => ["row", "item", "card"].includes(kind ?? otherwise?.kind ?? ""), "isRecord");
function contentMatches({ match, target }, expected, { text, source }) {
  if (match === "contains") return says(text, expected);
  if (source === "field" || source === "password") return text === expected;
  const forms = [text, withoutLabel(text, target.name ?? "")].flatMap((form) => [
    form,
    .../^\s*"(.*)",?$|^(.+?)\s*<(\S+@\S+)>$/s.exec(form)?.slice(1) ?? []
  ]);
  return forms.some((form) => form !== void 0 && isSameText(form, expected));
}
__name(contentMatches, "contentMatches");
async function isNowhere(session, expected) {
  for (const frame of session.page.frames()) {
    const values = await frame.locator("input, textarea").evaluateAll((fields) => fields.map(({ value }) => value));
    if (values.some((value) => says(value, expected)) || await frame.getByText(expected).count()) return false;
  }
  return true;
}
__name(isNowhere, "isNowhere");
async function isDoubtful(session, { not, match, target, value }, content) {
  if (!not) return false;
  const expected = session.resolve(value);
  if (match === "equals" && says(content.text, expected)) return true;
  if (target.kind || target.locator) return false;
  return content.isControl === true || match === "contains" && !await isNowhere(session, expected);
}
__name(isDoubtful, "isDoubtful");
async function asPlayed(session, check, chain, content) {
  const { target, value, not, match } = check;
  const isLabelled = match === "equals" && !not && !isSameText(content.text, session.resolve(value));
  if (content.source === "text" && (match === "contains" || isLabelled) && (not || content.hasParts)) {
    const text = {
      check: "visible",
      target: { name: value, quoted: true, within: target },
      ...not && { not }
    };
    if (not) return passed(text, await absentText(session, chain, value));
    const found = await firstMatch(session, textTiers(value), { scope: chain, name: value });
    if (found) return passed(text, found.count > 1 ? [...found.chain, nth(0)] : found.chain);
  }
  const played = { ...check, check: content.source === "text" ? "text" : "value" };
  return passed(isLabelled ? { ...played, match: "contains" } : played, chain);
}
__name(asPlayed, "asPlayed");
async function checkElement(session, check, locate) {
  const expected = session.resolve(check.value);
  const chain = await locate(check.target, "read");
  if (!Array.isArray(chain)) {
    const isFalse = chain.status === "unjudged" && !check.not && expected && await isNowhere(session, expected);
    return isFalse ? { ...failed("mismatch", `The page does not show ${session.quote(check.value)}.`), vague: true } : chain;
  }
  const isMet = /* @__PURE__ */ __name((content2) => contentMatches(check, expected, content2) !== (check.not ?? false), "isMet");
  const content = await poll(session, () => contentOf(session, chain), isMet);
  const subject = sentence(describeTarget(check.target));
  if (content.source === "text" && (!expected || isMet(content) && await isDoubtful(session, check, content))) {
    await hidePrivateContent(session);
    const why = expected ? "may be another element, or mean the same" : "is not a field";
    return unclear(`${subject} ${why}: it shows ${session.quote(content.text)}.`);
  }
  if (isMet(content)) return asPlayed(session, check, chain, content);
  await hidePrivateContent(session);
  const shown = content.source === "password" ? "another value" : session.quote(content.text);
  const problem = failed("mismatch", `${subject} ${content.source === "text" ? "shows" : "holds"} ${shown}.`);
  const isWider = content.source === "text" && !check.not && says(content.text, expected);
  return isWider ? { ...problem, vague: true } : problem;
}
__name(checkElement, "checkElement");
async function isArea(session, { target, value }) {
  const found = await find(session, target, "read");
  if (found.status !== "found" || found.count > 1) return found.status !== "found" || !!found.guessed || !target.kind;
  const { text, source, isControl: isControl2 } = await contentOf(session, found.chain);
  if (source !== "text")
    return !target.kind && !!found.guessed && source === "field" && !says(text, session.resolve(value));
  const isSaid = says(text, session.resolve(value));
  return !!found.guessed || !isSaid && (!!isControl2 || session.page.frames().length > 1);
}
__name(isArea, "isArea");
async function checkContent(session, given, locate, isKnown) {
  const { target, value, not } = given;
  const check = isRecord(target) && value && given.check === "text" ? { ...given, match: "contains" } : given;
  const isMessage = target.kind === "message" && !not;
  const mayBeArea = check.match === "contains" && !target.locator && (!target.kind || isMessage || isContainer(target.kind));
  if (isKnown || !mayBeArea || !await isArea(session, check)) return checkElement(session, check, locate);
  const within = { kind: "section", ...target };
  return checkPresence(session, {
    check: "visible",
    target: { name: value, quoted: true, within },
    ...not && { not }
  });
}
__name(checkContent, "checkContent");

// src/steps/check.ts
function stateOf(element, state) {
  if (state === "enabled") {
    const isGreyed = /* @__PURE__ */ __name((node) => node.matches("a.disabled, .disabled > a"), "isGreyed");
    return Promise.all([element.isEnabled(), element.evaluate(isGreyed)]).then(
      ([enabled, greyed]) => enabled && !greyed
    );
  }
  if (state === "editable") {
    const isBox = element.evaluate((node) => node.matches("[type=checkbox], [type=radio]"));
    return isBox.then((box) => box ? void 0 : element.isEditable()).catch(() => void 0);
  }
  if (state === "checked") return element.isChecked().catch(() => void 0);
  return element.evaluate((node, wanted) => {
    if (wanted === "focused") return node.matches(":focus");
    if (wanted === "expanded") {
      return node.ariaExpanded ? node.ariaExpanded === "true" : node.closest("details")?.open;
    }
    if (node instanceof HTMLOptionElement) return node.selected;
    if (node.matches("[type=radio], [type=checkbox]")) return node.checked;
    const flag = node.ariaSelected ?? node.ariaChecked ?? node.ariaPressed ?? node.ariaCurrent;
    if (flag) return flag !== "false";
    const isChosen2 = /* @__PURE__ */ __name((one) => /(?:^|[\s_-])(?:active|selected|current)(?:\s|$)/.test(one.className), "isChosen");
    for (let one = node, up = 0; one && up < 4; one = one.parentElement, up++) {
      if (isChosen2(one)) return true;
      const like = [...one.parentElement?.children ?? []].filter((other) => other.localName === one.localName);
      if (like.some((other) => isChosen2(other) || [...other.children].some(isChosen2))) return false;
    }
    return void 0;
  }, state);
}
__name(stateOf, "stateOf");
async function chosenOption(session, { state, not, target }) {
  if (state !== "selected" || not || !target.name || target.within || target.kind && target.kind !== "option")
    return void 0;
  const name = target.otherwise?.name ?? target.name;
  const chain = [{ method: "getByRole", value: "option", options: { name, exact: true, selected: true } }];
  return await session.locate(chain).count() === 1 ? chain : void 0;
}
__name(chosenOption, "chosenOption");
async function checkState(session, check, locate) {
  const option = await chosenOption(session, check);
  if (option) return passed(check, option);
  const chain = await locate(check.target, check.state === "checked" ? "tick" : "inspect");
  if (!Array.isArray(chain)) return chain;
  const wanted = !check.not;
  const state = await poll(
    session,
    () => stateOf(session.locate(chain), check.state),
    (result) => result === wanted
  );
  const subject = sentence(describeTarget(check.target));
  if (state === void 0) return unclear(`${subject} does not say whether it is ${check.state}.`);
  return state === wanted ? passed(check, chain) : failed("mismatch", `${subject} is ${state ? "" : "not "}${check.state}.`);
}
__name(checkState, "checkState");
var withoutSlash = /* @__PURE__ */ __name((text) => text.replace(/\/+$/, ""), "withoutSlash");
function isAt(session, actual, written) {
  const isLocal = /^[#?]/.test(written);
  const expected = isLocal ? new URL(written, actual) : addressOf(session, written);
  return expected.origin === actual.origin && withoutSlash(expected.pathname) === withoutSlash(actual.pathname) && (!expected.search || expected.search === actual.search) && (expected.hash ? expected.hash === actual.hash : !/^#!?\/./.test(actual.hash));
}
__name(isAt, "isAt");
function pageMatches(session, { check, match, value }, actual) {
  const expected = session.resolve(value);
  if (check === "title") {
    if (match === "equals" || match === "contains") return (match === "equals" ? isSameText : says)(actual, expected);
    return match === "starts" ? actual.startsWith(expected) : actual.endsWith(expected);
  }
  const url = new URL(actual);
  if (match === "equals") return isAt(session, url, value);
  const forms = [actual, url.pathname + url.search + url.hash];
  if (match === "starts") return forms.some((form) => form.startsWith(expected));
  if (match === "ends") return forms.some((form) => withoutSlash(form).endsWith(withoutSlash(expected) || url.host));
  return actual.includes(expected) || actual.includes(encodeURI(expected));
}
__name(pageMatches, "pageMatches");
async function checkPage(session, check) {
  const read = /* @__PURE__ */ __name(() => check.check === "url" ? Promise.resolve(session.page.url()) : session.page.title(), "read");
  const isMet = /* @__PURE__ */ __name((actual2) => pageMatches(session, check, actual2) !== (check.not ?? false), "isMet");
  const actual = await poll(session, read, isMet);
  if (!isMet(actual))
    return failed("mismatch", `The ${check.check === "url" ? "URL" : "title"} is ${session.quote(actual)}.`);
  return (check.not ? await checkPageIsReal(session) : void 0) ?? passed(check);
}
__name(checkPage, "checkPage");
async function verify(session, check, locate, isKnown) {
  if (check.check === "visible" || check.check === "count") return checkPresence(session, check);
  await session.settle("match" in check || "state" in check ? check.not ? "rest" : "requests" : "rest");
  if (check.check === "state") return checkState(session, check, locate);
  if ("target" in check) return checkContent(session, check, locate, isKnown);
  if ("match" in check) return checkPage(session, check);
  const [log, noun] = check.check === "no-console-errors" ? [session.consoleErrors, "errors"] : [session.failedRequests, "requests"];
  if (log.length)
    return failed(
      "mismatch",
      `These ${noun} were recorded: ${log.slice(0, 3).map((text) => session.quote(text)).join(", ")}.`
    );
  return await checkPageIsReal(session) ?? passed(check);
}
__name(verify, "verify");

// src/steps/perform.ts
async function perform(session, operation, { locate = /* @__PURE__ */ __name((target, purpose) => locateOne(session, target, purpose), "locate"), polish, isKnown = false } = {}) {
  try {
    return await (isCheck(operation) ? verify(session, operation, locate, isKnown) : act(session, operation, locate, polish));
  } catch (error) {
    return explainError(error);
  }
}
__name(perform, "perform");
async function anticipate(session, coming) {
  if (!answerOf(coming[0])) session.openedPrompts = 0;
  session.promptTexts.length = 0;
  session.nextAnswer = coming.map(answerOf).includes("accept") ? "accept" : "dismiss";
  for (const target of coming.map(deniedBy)) {
    if (target && (target.kind || target.within || !target.quoted))
      await look(session, target, "see").catch(() => void 0);
  }
}
__name(anticipate, "anticipate");
function deniedBy(operation) {
  if (!isCheck(operation) || operation.check !== "text") return isAbsence(operation) ? targetOf(operation) : void 0;
  const { not, value, target } = operation;
  return not ? { name: value, quoted: true, within: { kind: "section", ...target } } : void 0;
}
__name(deniedBy, "deniedBy");

// src/steps/walk.ts
import { isDeepStrictEqual } from "node:util";

// src/steps/advice.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var MAX_NEAREST = 4;
var IS_OF_SORT = {
  field: isField,
  tick: /* @__PURE__ */ __name(({ use }) => use === "tick", "tick"),
  control: /* @__PURE__ */ __name(({ use }) => use !== void 0, "control"),
  text: /* @__PURE__ */ __name(({ ownsText }) => !!ownsText, "text")
};
function nearness(thing, wanted) {
  const own = [...wordsIn(thing.use ? labelOf(thing) : thing.text), ...marksOf(thing), ...wordsIn(thing.icon)];
  const likeness = /* @__PURE__ */ __name((word) => Math.max(
    holdsKin(own, word) ? 0.7 : 0,
    ...own.map((other) => 1 - (0, import_fastest_levenshtein.distance)(word, other) / Math.max(word.length, other.length))
  ), "likeness");
  return wanted.map(likeness).reduce((sum2, each) => sum2 + (each > 0.55 ? each : 0), 0);
}
__name(nearness, "nearness");
function nameFor(thing, sort) {
  const { role, use, attributes } = thing;
  if (sort === "text") return phraseFor({ name: thing.text, quoted: true });
  const kinds = {
    field: "field",
    text: "field",
    choice: "dropdown",
    tick: role === "radio" ? "radio" : "checkbox"
  };
  const kind = use && use !== "click" ? kinds[use] : ["button", "link", "tab"].find((each) => each === role);
  const name = thing.name || attributes.placeholder || use === "click" && labelOf(thing);
  if (name) return phraseFor({ name, quoted: true, kind });
  const [testId, [selector]] = [attributes["data-testid"], selectorsFor(thing)];
  const value = testId ?? selector;
  return value && phraseFor({ kind, locator: [{ method: testId ? "getByTestId" : "locator", value }] });
}
__name(nameFor, "nameFor");
async function nearest(session, words, sort) {
  await hidePrivateContent(session);
  const wanted = wordsIn(session.resolve(words));
  const ranked = (await sceneOf(session, [])).things.filter((thing) => hasSize(thing) && !thing.covered && IS_OF_SORT[sort](thing)).map((thing) => ({ thing, score: nearness(thing, wanted) })).filter(({ score }) => score > 0 || sort !== "text").sort((a, b) => b.score - a.score);
  const names = ranked.slice(0, 20).flatMap(({ thing }) => nameFor(thing, sort) ?? []);
  const { redactor } = session.options.secrets;
  return {
    names: [...new Set(names)].slice(0, MAX_NEAREST).map((name) => redactor.text(name)),
    isClose: !!ranked[0]?.score
  };
}
__name(nearest, "nearest");
function sortFor(operation) {
  if (isCheck(operation))
    return isControl(targetOf(operation)?.kind) && targetOf(operation)?.kind !== "heading" ? "control" : "text";
  if (operation.do === "tick" || operation.do === "untick") return "tick";
  return ["fill", "clear", "select"].includes(operation.do) ? "field" : "control";
}
__name(sortFor, "sortFor");
var listed = /* @__PURE__ */ __name((names) => names.length ? ` Nearest on the page: ${names.join("; ")}.` : "", "listed");
var NOTHING = { names: [], isClose: false };
async function withAdvice(session, problem, operation) {
  const target = targetOf(operation);
  const { missing } = problem;
  if (!target || !missing) return problem;
  const isScope = missing.name !== target.name;
  if (isScope && isCheck(operation)) {
    return problem.status === "unjudged" ? { ...problem, suggestion: sentenceFor(operation, phraseFor({ ...target, within: void 0 })) } : problem;
  }
  const sort = sortFor(operation);
  const { names, isClose } = await nearest(session, `${target.name ?? ""} ${target.hint ?? ""}`, sort).catch(
    () => NOTHING
  );
  const isOffered = names[0] && sort !== "text" && (isClose || sort === "field");
  return {
    ...problem,
    observed: problem.observed + listed(names),
    ...isOffered && { suggestion: sentenceFor(operation, names[0]) }
  };
}
__name(withAdvice, "withAdvice");
async function explainUnread(session, sentence2, role) {
  const unread = unreadWords(sentence2, role);
  if (unread.rest) return { ...unclear(describeUnread(unread)), suggestion: unread.rest };
  const { names, isClose } = await nearest(session, sentence2, role === "action" ? "control" : "text").catch(
    () => NOTHING
  );
  const suggestion = isClose && names[0] && (role === "action" ? `Click ${names[0]}` : `I see ${names[0]}`);
  return { ...unclear(describeUnread(unread) + listed(isClose ? names : [])), ...suggestion && { suggestion } };
}
__name(explainUnread, "explainUnread");

// src/steps/claude-tools.ts
var MAX_OUTPUT = 3e4;
var nothing = external_exports.object({});
function lookingTools(session) {
  const shown = /* @__PURE__ */ __name((text, source) => fenceUntrusted(truncate(session.options.secrets.redactor.text(text), MAX_OUTPUT), source), "shown");
  return [
    defineTool({
      name: "snapshot",
      description: "The page's address, title and accessibility tree.",
      input: nothing,
      async run() {
        await session.settle();
        const { page } = session;
        const tree = await page.locator("body").ariaSnapshot();
        await hidePrivateContent(session);
        return shown(`URL: ${page.url()}
Title: ${await page.title()}
${tree}`, "page");
      }
    }),
    defineTool({
      name: "screenshot",
      description: "A picture of the visible part of the page.",
      input: nothing,
      run: /* @__PURE__ */ __name(async () => ({ text: "The page as it is now.", png: await takeScreenshot(session) }), "run")
    }),
    defineTool({
      name: "console",
      description: "The errors that the page has logged or thrown in this test.",
      input: nothing,
      run: /* @__PURE__ */ __name(() => shown(session.consoleErrors.join("\n") || "None.", "console"), "run")
    }),
    defineTool({
      name: "network",
      description: "The requests that have failed in this test.",
      input: nothing,
      run: /* @__PURE__ */ __name(() => shown(session.failedRequests.join("\n") || "None.", "network"), "run")
    })
  ];
}
__name(lookingTools, "lookingTools");
var actingTool = /* @__PURE__ */ __name((carryOut2) => defineTool({
  name: "act",
  description: "Does one thing on the page. `fill` replaces the content of a field; `file` is the name of a fixture.",
  input: external_exports.object({ action: actionSchema }),
  async run({ action }) {
    await carryOut2(action);
    return "Done.";
  }
}), "actingTool");

// src/steps/prompts/step.md
var step_default = 'You carry out one sentence of an acceptance test in a real browser. A person wrote the test to find out whether the app\nworks. A step that fails because the app is broken is a good result. A step that passes although it should not is the\nworst one.\n\nStart with `snapshot`, which shows the page\'s roles and names.\n\n## Naming an element\n\nA target has a `kind` and a `name`, copied from the snapshot. Narrow it with `within` (a row, item or card is named by a\ntext inside it), or with `position`. Only for an element with no name, give a `locator`: a list of Playwright calls such\nas `[{ "method": "getByTestId", "value": "total" }]`. It must match one element, and will be replayed in later runs, so\navoid generated ids and classes.\n\n## An action\n\nDo what the sentence says with `act`, and nothing else. If the element that it means is not there, answer `fails`. Never\nuse another element in its place, and never reach the result by another route.\n\n## An expectation\n\nChange nothing. Answer with `checks` that hold exactly when the sentence is true; they are run after you answer, and\ntheir result is what counts. Do not find an element by the value that you are checking in it. When the sentence is false,\ngive the checks that show it, with the values that the sentence asks for.\n\nSet `restsOnJudgement` when the checks do not cover all of the sentence, as with a matter of taste. When you cannot tell,\nanswer `cannot-tell`.\n';

// src/steps/claude.ts
var TOOL_CALLS = 12;
var MAX_CHECKS = 10;
var answerSchema = external_exports.object({
  verdict: external_exports.enum(["passes", "fails", "cannot-tell"]),
  observed: external_exports.string().max(1e3).describe("What the page shows, in a sentence or two."),
  checks: external_exports.array(checkSchema).max(MAX_CHECKS).default([]),
  restsOnJudgement: external_exports.boolean().default(false)
});
var mentions = /* @__PURE__ */ __name((text, part) => text.toLowerCase().includes(part.toLowerCase()), "mentions");
function withExactNames(operation, sentence2) {
  const exact = /* @__PURE__ */ __name((target2, quoted) => ({
    ...target2,
    quoted: target2.name ? quoted : void 0,
    within: target2.within && exact(target2.within, true)
  }), "exact");
  const target = targetOf(operation);
  if (!target) return operation;
  const isGiven = splitSentences(sentence2).values.some((value) => value.toLowerCase() === target.name?.toLowerCase());
  return { ...operation, target: exact(target, !isAbsence(operation) || isGiven) };
}
__name(withExactNames, "withExactNames");
function foreignVariable(operation, { step }, session) {
  const allowed = placeholdersIn(session.options.secrets.redactor.text(step));
  return placeholdersIn(JSON.stringify(operation).replaceAll("\\\\", "")).find((name) => !allowed.includes(name));
}
__name(foreignVariable, "foreignVariable");
function isCircular(check) {
  if (check.check === "visible") return !check.target.name && !check.target.kind && !check.not;
  if (check.check === "count") return check.match === "at-least" && check.count === 0;
  if ("value" in check && check.match !== "equals" && /^[\s/]*$/.test(check.value)) return true;
  if (check.check !== "text" && check.check !== "value") return false;
  const { name, locator } = check.target;
  const texts = (locator ?? []).filter(({ method, options }) => method === "getByText" || options);
  return check.value !== "" && mentions(`${name ?? ""} ${JSON.stringify(texts)}`, check.value);
}
__name(isCircular, "isCircular");
function coversValues(sentence2, operations) {
  const { sentences, values } = splitSentences(sentence2);
  const numbers = sentences.flatMap(({ masked }) => masked.replace(/⟦\d+⟧/g, "").match(/\b\d+\b/g) ?? []);
  const used = JSON.stringify(operations);
  return values.every((value) => mentions(used, JSON.stringify(value).slice(1, -1))) && (!operations.every(isCheck) || numbers.every((number) => new RegExp(`\\b${number}\\b`).test(used)));
}
__name(coversValues, "coversValues");
function promptFor({ sentence: sentence2, role, step, done }) {
  return [
    `The ${role}: ${sentence2}`,
    ...step === sentence2 ? [] : [`It is part of this step. Leave the other sentences alone: ${step}`],
    ...done.length ? [`Already done for this sentence: ${JSON.stringify(done)}`] : []
  ].join("\n\n");
}
__name(promptFor, "promptFor");
async function askClaude(question, helpers) {
  const { sentence: sentence2, role } = question;
  const { model, session, allowedOrigins } = helpers;
  const here = session.page.url();
  if (role === "action" && !isAllowedOrigin(here, allowedOrigins)) {
    const observed2 = `This step needs Claude, which may not act at this origin. ${howToAllow(here)}`;
    return { problem: { status: "unjudged", trouble: "setup", observed: observed2 }, judgement: false, transcript: [] };
  }
  const acted = [];
  const carryOut2 = /* @__PURE__ */ __name(async (action) => {
    const variable = foreignVariable(action, question, session);
    if (variable) throw new Error(`The step does not name ${variable}, so it cannot be used.`);
    const url = action.do === "open" ? addressOf(session, action.url).href : session.page.url();
    if (!isAllowedOrigin(url, allowedOrigins)) throw new Error(`You may not act at ${new URL(url).origin}.`);
    const outcome = await helpers.run(withExactNames(action, sentence2));
    if (outcome.status !== "passed") throw new Error(fenceUntrusted(outcome.observed));
    acted.push(action);
  }, "carryOut");
  const result = await model.run({
    system: step_default,
    prompt: promptFor(question),
    tools: [...lookingTools(session), ...role === "action" ? [actingTool(carryOut2)] : []],
    answer: answerSchema,
    limits: { toolCalls: TOOL_CALLS }
  });
  const { transcript } = result;
  const unjudged = /* @__PURE__ */ __name((observed2) => ({
    problem: { status: "unjudged", trouble: "unclear", observed: observed2 },
    judgement: false,
    transcript
  }), "unjudged");
  if (result.status !== "answered") return unjudged(result.reason);
  const { verdict, observed, restsOnJudgement } = result.answer;
  if (verdict === "cannot-tell") return unjudged(`Claude could not tell: ${observed}`);
  const proofs = [];
  for (const check of result.answer.checks) {
    if (foreignVariable(check, question, session)) continue;
    const outcome = await helpers.run(withExactNames(check, sentence2));
    if (outcome.status === "failed") return { problem: outcome, judgement: false, transcript };
    if (outcome.status === "passed" && !isCircular(check)) proofs.push(check);
  }
  if (verdict === "fails") return { problem: failed("mismatch", observed), judgement: true, transcript };
  const isProved = proofs.length === result.answer.checks.length && acted.length + proofs.length > 0;
  const { redactor } = session.options.secrets;
  const isCovered = coversValues(redactor.text(sentence2), redactor.value([...question.done, ...acted, ...proofs]));
  return { judgement: restsOnJudgement || !isProved || !isCovered, transcript };
}
__name(askClaude, "askClaude");

// src/steps/ground/fit.ts
var WIDER = /^(?:all|everything|every|account|forever|permanently|not|don|never|un\w{3,})$/;
var IDLE = wordSet("change selected current item now");
var DIRECTIONS = wordSet(`top bottom left right upper lower corner side through over down out page screen view row entry
  card item list table grid menu navigation header footer sidebar toolbar breadcrumb dialog popup pop-up modal form panel tab
  end section name title version mode one them very clicking pressing choosing selecting using via red green blue grey gray`);
var SYNONYMS = {
  put: ["add"],
  make: ["create"],
  dismiss: ["close", "cancel"],
  run: ["execute"],
  empty: ["clear"],
  finish: ["done"],
  rename: ["edit"],
  undo: ["revert"]
};
var showsWords = /* @__PURE__ */ __name((thing) => new RegExp("\\p{L}{2}", "u").test(thing.text || (thing.tag === "input" ? thing.name ?? "" : "")), "showsWords");
function contextOf(stage, thing) {
  const record = isInChrome(thing) ? void 0 : stage.recordOf(thing);
  const holder = record ?? selfAndAncestors(thing).findLast(isDialog);
  return { record, text: holder ? stage.view.textOf(holder) : "" };
}
__name(contextOf, "contextOf");
function isAbout(stage, control, name) {
  const isOver = /* @__PURE__ */ __name((anchor) => stage.isTitle(anchor) && isIn(control, around(stage, anchor, name).region), "isOver");
  return stage.view.saying(name).some(isOver) || says(stage.opened?.thing.text ?? "", name);
}
__name(isAbout, "isAbout");
var sum = /* @__PURE__ */ __name((a, b) => ({
  score: a.score + b.score,
  isOwn: a.isOwn || b.isOwn,
  isPicked: a.isPicked || b.isPicked
}), "sum");
function candidateOf(stage, thing) {
  const label = labelOf(thing) || thing.text;
  const coded = [...marksOf(thing), ...wordsIn(thing.icon), ...wordsIn(thing.attributes.title)];
  if (thing.attributes["aria-haspopup"] && !showsWords(thing) && !pictureOf(thing).length) coded.push("more");
  if (thing.role === "link" && !thing.text && /^[./#]*$/.test(thing.attributes.href ?? "-") && isInChrome(thing))
    coded.push("logo");
  const said = [...wordsIn(`${label} .`), ...wordsIn(thing.text)];
  return { thing, label, said, coded, context: contextOf(stage, thing) };
}
__name(candidateOf, "candidateOf");
var isSubmit = /* @__PURE__ */ __name((thing) => thing.role === "button" && (thing.attributes.type ?? (thing.tag === "button" && "submit")) === "submit" && selfAndAncestors(thing).some(({ tag }) => tag === "form"), "isSubmit");
function fitOfVerb({ thing, said, coded }, verb) {
  if (!verb) return { score: 0 };
  const verbs = [verb, ...SYNONYMS[verb] ?? []];
  const score = Math.max(
    verbs.some((each) => hasWord(said, each)) ? 4 : 0,
    verbs.some((each) => hasWord(coded, each)) ? 3 : 0,
    verb === "submit" && isSubmit(thing) ? 2.5 : 0,
    verbs.some((each) => hasKin([...said, ...coded], each)) ? 2 : 0
  );
  return score ? { score, isOwn: true } : void 0;
}
__name(fitOfVerb, "fitOfVerb");
function fitOfName(stage, candidate, name, aim) {
  const [isPronoun, isPlace] = [name === aim.it, name === aim.tab && aim.names.length > 1];
  const { thing, label, said, coded, context } = candidate;
  const words = wordsIn(name);
  const isSymbol = !/[\p{L}\d]{2}/u.test(name) && [...words, ...words.includes("cross") ? ["delete"] : []].some((each) => hasKin([...said, ...coded], each));
  const isIcon2 = !showsWords(thing) && words.length > 0 && words.every((word) => hasWord(coded, word));
  const isPicked = says(context.text, name);
  if (isPicked && isPlace) return { score: 3, isPicked };
  if (says(label, name) || says(thing.text, name) || isSymbol || isIcon2)
    return { score: stage.view.isExactly(thing, name) ? 5 : 3, isOwn: true, isPicked };
  if (isPicked) return { score: 3, isPicked };
  return !context.record && (isPronoun || isAbout(stage, thing, name)) ? { score: 0 } : void 0;
}
__name(fitOfName, "fitOfName");
function fitOfWord(stage, candidate, aim, word, { isOwn, isPicked }) {
  const { thing, said, coded, context } = candidate;
  const { view, topic, surroundings } = stage;
  const isDirection = DIRECTIONS.has(singular(word)) || POINTERS.has(word) && word !== "more" || !!kindOf(word) && word !== "logo" || word === "back";
  if (hasWord(said, word)) return { score: isDirection ? 1 : 3, isOwn: !isDirection || said.length === 1 };
  if (!isDirection && hasKin([...said, ...showsWords(thing) ? [] : coded], word)) return { score: 2, isOwn: true };
  if (!isDirection && hasWord(wordsIn(context.text), word)) return { score: 2, isPicked: true };
  if (hasKin(marksAround(thing, 6), word) || hasWord([...topic, ...surroundings.memory.nouns], word))
    return { score: 0.3 };
  if (isDirection) return { score: 0 };
  const isWhole = aim.names.some((name) => isSameText(thing.text, name)) && context.text.trim().startsWith(thing.text);
  if (isWhole && !!context.record && aim.parts?.includes(word) && !VIEWS.has(singular(word))) return void 0;
  if (new RegExp("^\\p{L}{4,}-\\p{L}{4,}|^(?:new|old|lat|earli|high|low|bigg|larg|small)est$", "u").test(word) && !aim.own?.includes(word))
    return void 0;
  const isElsewhere = hasWord(view.wordsOf(view.page[0]), word);
  const isAgainst = context.record ? isElsewhere || !isPicked || word !== aim.words.at(-1) : isElsewhere && !aim.verb && !isOwn;
  return isAgainst && !aim.names.length ? void 0 : { score: -0.5 };
}
__name(fitOfWord, "fitOfWord");
function fitOf(stage, candidate, aim) {
  const parts = [
    () => fitOfVerb(candidate, aim.verb),
    ...aim.names.map((name) => () => fitOfName(stage, candidate, name, aim)),
    () => aim.it ? fitOfName(stage, candidate, aim.it, aim) : { score: 0 },
    ...aim.words.map((word) => (fit2) => fitOfWord(stage, candidate, aim, word, fit2))
  ];
  let fit = { score: 0 };
  for (const part of parts) {
    const next = part(fit);
    if (!next) return void 0;
    fit = sum(fit, next);
  }
  return fit;
}
__name(fitOf, "fitOf");
function isWayIn({ thing, said, context }, aim, { isOwn, isPicked }) {
  if (!context.record || !isPicked || aim.verb || aim.kind === "button" || !isOwn && aim.names.length > 1 && aim.tab)
    return false;
  const isItsName = thing.role === "link" && !!thing.text && context.text.trim().startsWith(thing.text);
  return !!isOwn || isItsName || thing === context.record || said.some((word) => /^(?:view|open|detail|show)$/.test(word));
}
__name(isWayIn, "isWayIn");
function scoreOf(stage, thing, aim) {
  const candidate = candidateOf(stage, thing);
  const { label, said, coded, context } = candidate;
  const { names, words, hints, it, verb } = aim;
  const asked = wordsIn([...names, ...words, ...hints, it, verb, ...SYNONYMS[verb ?? ""] ?? [], "."].join(" "));
  const picture = pictureOf(thing);
  const isOtherPicture = picture.length > 0 && !picture.some((word) => hasKin([...asked, ...names.includes("x") ? ["delete"] : []], word));
  const isOfControl = /* @__PURE__ */ __name((word) => DIRECTIONS.has(word) || POINTERS.has(word) || hasKin([...said, ...coded], word), "isOfControl");
  if (context.record && aim.isRoundabout || isOtherPicture || !(aim.own ?? []).every(isOfControl)) return void 0;
  const fit = fitOf(stage, candidate, aim);
  if (!fit) return void 0;
  const isExplained = isWayIn(candidate, aim, fit) || verb === "submit" && isSubmit(thing);
  const extras = isExplained ? [] : said.filter((word) => !hasKin(asked, word) && !IDLE.has(word) && !/^\d+$/.test(word));
  const isRecordsLink = thing.role !== "button" && !verb && !!context.record;
  const mostExtras = !showsWords(thing) ? Infinity : names.some((name) => says(label, name)) ? 0 : 2;
  const isOtherDeed = extras[0] === said[0] && said.length > 1 && isDeed(said[0]) && !(aim.own ?? []).length && !hasKin(asked, said[0]) && !words.some((word) => hasKin(wordsIn(thing.icon), word));
  const saysMore = isOtherDeed || extras.some((word) => WIDER.test(word)) || extras.length > mostExtras;
  if (!fit.isOwn && !isExplained || saysMore && !isRecordsLink) return void 0;
  const help = hints.filter((hint) => hasKin([...said, ...coded], hint)).length + Number(aim.kind === thing.role);
  const place = aim.place ? isIn(thing, aim.place) ? 1.5 : -1.5 : 0;
  const isAnyRecord = !!context.record && !fit.isPicked && aim.position === void 0 && (!!verb || words.some((word) => !kindOf(word)));
  return fit.score + help + place - Math.min(2, 0.75 * extras.length) - Number(isAnyRecord);
}
__name(scoreOf, "scoreOf");

// src/steps/ground/harm.ts
var labelWordsOf = /* @__PURE__ */ __name((control) => wordsIn(labelOf(control) || control.text || control.icon), "labelWordsOf");
function harmOf(control) {
  const words = labelWordsOf(control);
  if (control.use !== "click" || words.join() === "cancel") return void 0;
  return (control.text ? words.slice(0, 1) : words).find((word) => HARMS.has(word));
}
__name(harmOf, "harmOf");
function isUnaskedHarm(control, { names, words, hints, verb }) {
  const harm = harmOf(control);
  const asked = [...names, ...words, ...hints, verb ?? ""].flatMap((text) => wordsIn(text));
  const isPictured = !control.text && (asked.includes("cross") || wordsIn(control.icon).some((word) => HARMS.has(word) && hasKin(asked, word)));
  const isBackingOut = verb === "dismiss" && harm === "discard";
  return !!harm && !hasKin(asked, harm) && !(verb === "empty" && harm === "clear") && !isPictured && !isBackingOut;
}
__name(isUnaskedHarm, "isUnaskedHarm");
var tellingWords = /* @__PURE__ */ __name(({ words }) => words.filter(
  (word) => !DIRECTIONS.has(singular(word)) && !POINTERS.has(word) && !kindOf(word) && !NO_OBJECT.has(word)
), "tellingWords");
function hasRival({ view }, control, record, aim) {
  const label = labelOf(control) || control.text;
  const names = aim.names.filter((name) => says(view.textOf(record), name) && !view.isExactly(control, name));
  const words = tellingWords(aim).filter((word) => hasWord(view.wordsOf(record), word) && !says(label, word));
  if (aim.position !== void 0 || aim.it || !names.length && !words.length && !aim.verb) return false;
  const bears = /* @__PURE__ */ __name((one, name) => view.thingsIn([one]).some((part) => view.isExactly(part, name)), "bears");
  if (names.some((name) => aim.quoted?.includes(name) && !bears(record, name))) return true;
  return likeOf(record).some(
    (other) => other !== record && names.every((name) => says(view.textOf(other), name) && (bears(other, name) || !bears(record, name))) && words.every((word) => hasWord(view.wordsOf(other), word))
  );
}
__name(hasRival, "hasRival");
function isInDoubt(stage, control, aim) {
  const harm = harmOf(control);
  if (!harm) return false;
  if (aim.isRoundabout) return true;
  const { view, topic, surroundings } = stage;
  const { record, text } = contextOf(stage, control);
  if (aim.place ? !isIn(control, aim.place) && !(record && aim.placeKind === "list") : aim.placeKind === "area")
    return true;
  const [part, whole] = aim.names;
  if (aim.parts?.includes("") && part && whole && record?.text.startsWith(whole) && !says(labelOf(control), part))
    return true;
  const own = [...labelWordsOf(control), ...marksOf(control), ...wordsIn(control.icon)];
  const words = tellingWords(aim).filter((word) => !hasKin(own, word));
  const asked = [...aim.names, ...aim.words, aim.it ?? ""].flatMap((each) => wordsIn(each));
  const objects = wordsIn(control.text).filter((word) => word !== harm && !NO_OBJECT.has(word) && !hasKin(asked, word));
  if (objects.length && words.length && !record) return true;
  const general = [...topic, ...surroundings.memory.nouns, ...marksAround(control, 6)];
  const others = record ? likeOf(record).filter((other) => other !== record) : [];
  const isExplained = /* @__PURE__ */ __name((word) => {
    if (hasKin(general, word)) return true;
    if (aim.parts?.includes(word)) return false;
    if (hasWord(wordsIn(text), word)) return true;
    return !!aim.nouns?.includes(word) && !others.some((other) => hasWord(view.wordsOf(other), word));
  }, "isExplained");
  return !words.every(isExplained) || !!record && hasRival(stage, control, record, aim);
}
__name(isInDoubt, "isInDoubt");

// src/steps/ground/aim.ts
var CLEAR_LEAD = 0.7;
var ROUNDABOUT = wordSet(`but than besides apart aside excluding minus other others rest without no none neither nor both before after above
  below under previous following preceding oldest newest highest lowest`);
function namesPlace(words, at) {
  const { key } = words[at];
  const isPlace = /^(?:toolbar|breadcrumb)$/.test(key) || /^(?:sidebar|header|footer|navigation|dialog|list|table)$/.test(kindOf(key) ?? "");
  const isPointer = /* @__PURE__ */ __name((word) => /^(?:in|on|from|using|through|via|of|at)$/.test(word.key), "isPointer");
  return isPlace && words.slice(Math.max(0, at - 3), at).some(isPointer);
}
__name(namesPlace, "namesPlace");
function areasCalled({ view: { scene } }, word) {
  const kind = kindOf(word);
  const marked = scene.things.filter(({ role }) => role && role === LANDMARKS[kind]);
  return marked.length ? marked : areasFor(scene, isContainer(kind) ? { kind } : { name: word, kind: "section" });
}
__name(areasCalled, "areasCalled");
function isRoundabout(words) {
  const isCount = /* @__PURE__ */ __name(({ key, type }, at) => (type === "number" || countOf(key) > 1) && isPlural(words[at + 1]?.key ?? ""), "isCount");
  const positions = words.filter(({ key }) => positionOf(key) !== void 0);
  const isFromTheEnd = positions.length > 0 && words.some(({ key }) => /^(?:bottom|end)$/.test(key));
  return words.some(({ key }) => ROUNDABOUT.has(key)) || words.some(isCount) || positions.length > 1 || isFromTheEnd;
}
__name(isRoundabout, "isRoundabout");
function rolesOf(words) {
  const keysOf = /* @__PURE__ */ __name((passes) => words.filter((_, at) => passes(at)).map(({ key }) => key), "keysOf");
  const isNaming = /* @__PURE__ */ __name((at) => isValue(words[at]) || LINKS.get(words[at]?.key ?? "") === "named", "isNaming");
  const endsPhrase = /* @__PURE__ */ __name((at) => !words[at + 1] || LINKS.has(words[at + 1].key), "endsPhrase");
  const followsTerm = /* @__PURE__ */ __name((at) => at > 0 && !isFunctionWord(words[at - 1].key), "followsTerm");
  return {
    nouns: keysOf((at) => isNaming(at + 1) || endsPhrase(at) && followsTerm(at)),
    parts: keysOf((at) => !!words[at - 1]?.isOwner || /^(?:of|from|on)$/.test(words[at + 1]?.key ?? ""))
  };
}
__name(rolesOf, "rolesOf");
function aimOf(stage, { verb, kind, words: all }) {
  const isPurpose = /* @__PURE__ */ __name(({ key }, at) => at > 0 && (key === "so" || key === "to" && kind === "point" && all[at + 1]?.type === "word" && !isFunctionWord(all[at + 1].key) && all.slice(0, at).some((word) => isValue(word) || !!kindOf(word.key))), "isPurpose");
  const end = all.findIndex(isPurpose);
  const stated = end < 0 ? all : all.slice(0, end);
  const tool = stated.findLastIndex(({ key }) => /^(?:using|via|through|clicking|pressing)$/.test(key));
  const isByTool = tool >= 0 && /^(?:icon|button|link|logo)$/.test(stated.at(-1).key);
  const own = isByTool ? stated.filter((word, at) => at >= tool || isValue(word) && kind !== "go") : stated;
  const contentOf3 = /* @__PURE__ */ __name((words) => words.flatMap(
    ({ key, type }) => type === "word" && (!isFunctionWord(key) || /^(?:all|back|up)$/.test(key)) && positionOf(key) === void 0 ? key : []
  ), "contentOf");
  const names = own.filter((word) => isValue(word) || word.key === "x").map(({ text }) => text);
  const isIt = own.some(({ key }, at) => PRONOUNS.has(key) && own[at - 1]?.key !== "of" || /^(?:its|that|this)$/.test(key)) || own.some(({ key }) => key === "new" && kind === "go");
  const it = isIt ? antecedentOf(stage)?.value?.text ?? (kind === "point" || kind === "go" ? stage.surroundings.memory.names[0] : void 0) : void 0;
  const hasTool = isByTool || own.some(
    ({ key }, at) => /^(?:using|with|via|through|clicking|pressing)$/.test(key) && own.slice(at).some(isValue)
  );
  const places = own.filter((_, at) => namesPlace(own, at)).map(({ key }) => key);
  const region = places.flatMap((word) => areasCalled(stage, word));
  const isInList = places.every((word) => /^(?:list|table)$/.test(kindOf(word) ?? ""));
  const isIntent = kind === "intent" || kind === "create" || kind === "login" || kind === "search" || kind === "enter";
  return {
    names,
    words: contentOf3(own).filter((word) => word !== "x"),
    own: contentOf3(own.filter((word, at) => /^(?:icon|button)$/.test(own[at + 1]?.key ?? "") && word.key !== "x")),
    hints: [...contentOf3(all.filter((word) => !own.includes(word))), ...isIntent && !hasTool ? [] : [verb]],
    it,
    verb: isIntent && !hasTool ? verb : void 0,
    position: own.map(({ key }) => positionOf(key)).find((position) => position !== void 0),
    kind: own.map(({ key }) => kindOf(key)).find((each) => each && /^(?:button|link|tab|checkbox)$/.test(each)),
    place: region.length ? region : void 0,
    ...places.length > 0 && { placeKind: isInList ? "list" : "area" },
    tab: own.findLast(
      (word, at) => isValue(word) && at > 1 && own.slice(at - 2, at).some(({ key }) => /^(?:under|on|in)$/.test(key))
    )?.text,
    quoted: own.filter(({ quoted }) => quoted).map(({ text }) => text),
    isRoundabout: isRoundabout(own),
    ...rolesOf(own)
  };
}
__name(aimOf, "aimOf");
var hrefOf = /* @__PURE__ */ __name(({ attributes: { href } }) => /^(?:#!?|javascript:.*)?$/.test(href ?? "") ? void 0 : href, "hrefOf");
function controlsFor(stage, aim, uses = ["click", "tick"]) {
  const { view } = stage;
  const usable = view.scene.things.filter(
    (thing) => uses.includes(thing.use) && hasSize(thing) && !thing.covered && thing.states.enabled !== false
  );
  const isAnyRecord = !aim.names.length && !aim.kind && aim.words.every((word) => /^(?:one|list|results?)$/.test(word));
  const noun = [...aim.words.map(singular), ...isAnyRecord ? [""] : []].find(
    (word) => aim.position !== void 0 && membersOf(stage, word, view.page).length
  );
  const record = noun === void 0 ? void 0 : membersOf(stage, noun, view.page).at(aim.position);
  const own = record ? {
    ...aim,
    names: [...aim.names, view.textOf(record).trim().split("\n")[0]],
    words: aim.words.filter((word) => singular(word) !== noun),
    position: void 0
  } : aim;
  const fits = usable.flatMap((thing) => {
    const isMeant = (!record || isIn(thing, [record])) && !isUnaskedHarm(thing, own);
    const score = isMeant ? scoreOf(stage, thing, own) : void 0;
    return score === void 0 ? [] : { thing, score };
  });
  const top = Math.max(...fits.map(({ score }) => score));
  const best = fits.filter(({ score }) => score > top - CLEAR_LEAD).map(({ thing }) => thing);
  const inner = best.filter((thing) => !best.some((other) => other !== thing && isIn(other, [thing])));
  const distinct = inner.filter(
    (thing, at) => !hrefOf(thing) || inner.findIndex((other) => hrefOf(other) === hrefOf(thing)) === at
  );
  const inDialog = distinct.filter((thing) => selfAndAncestors(thing).some(isDialog));
  const left = inDialog.length ? inDialog : distinct;
  const chosen = own.position === void 0 ? left : left.slice(own.position, own.position + 1 || void 0);
  const [sole, another] = chosen;
  if (!sole || another) return chosen;
  const row = own.position === void 0 || own.kind || own.names.length ? void 0 : contextOf(stage, sole).record;
  const isMiscounted = !!row && likeOf(row).at(own.position) !== row;
  return isMiscounted || isInDoubt(stage, sole, { ...own, position: aim.position }) ? [] : chosen;
}
__name(controlsFor, "controlsFor");
function textsFor(stage, aim) {
  const { view } = stage;
  const { it } = aim;
  if (aim.isRoundabout) return [];
  const words = aim.words.filter(
    (word) => !DIRECTIONS.has(singular(word)) && !POINTERS.has(word) && !kindOf(word) && hasWord(view.wordsOf(view.page[0]), word)
  );
  const [name = it, ...others] = aim.names;
  const found = name ? view.saying(name, aim.place) : view.smallest(
    aim.place ?? view.page,
    (_, thing) => words.length > 0 && words.every((word) => hasWord(view.wordsOf(thing), word))
  );
  const fitting = found.filter(
    (thing) => !isField(thing) && !thing.covered && !harmOf(controlOf(thing) ?? thing) && (name || stage.recordOf(thing)) && others.every((other) => says(contextOf(stage, thing).text, other))
  );
  const exact = fitting.filter((thing) => name && view.isExactly(thing, name));
  const meant = exact.length ? exact : fitting;
  const listed2 = meant.filter((thing) => stage.recordOf(thing));
  const left = listed2.length ? listed2 : meant;
  return left.filter(
    (thing, at) => left.findIndex((other) => (stage.recordOf(other) ?? other) === (stage.recordOf(thing) ?? thing)) === at
  );
}
__name(textsFor, "textsFor");

// src/steps/ground/entries.ts
var PROSE = /^(?:body|text|content|editor|description|comment|note|message|json|code)$/;
var VAGUE = /^(?:\w*thing|text|data|details|credentials|password|\w*name|value|number|today|tomorrow|random|valid|wrong)$/;
var GENERIC = /^(?:two|three|text|value|word|term|query|box|field|input|bar|dropdown|top|bottom|wrong|correct|right|typing|entering|above|below|list|dialog|prompt|form|popup|down|more|empty)$/;
var fieldsOf = /* @__PURE__ */ __name(({ view }) => view.scene.things.filter(
  (thing) => isField(thing) && (hasSize(thing) || thing.use === "text") && (!thing.covered || thing.box[2] < 12) && thing.states.enabled !== false && thing.states.editable !== false
), "fieldsOf");
var saidOf = /* @__PURE__ */ __name((field) => wordsIn([labelOf(field), field.attributes.placeholder, captionOf(field), "."].join(" ")), "saidOf");
var isSearch = /* @__PURE__ */ __name((field) => hasKin([...saidOf(field), ...marksAround(field, 2), ...wordsIn(field.attributes.type)], "search"), "isSearch");
var optionOf = /* @__PURE__ */ __name(({ options }, value) => options?.find((option) => isSameText(option, value)), "optionOf");
function scoreOf2(field, words, value) {
  const [said, coded] = [saidOf(field), [...marksOf(field), ...wordsIn(field.attributes.type?.replace("text", ""))]];
  if (field.options && !optionOf(field, value)) return 0;
  const strengths = words.map((word) => {
    const isOfAnother = word === "name" && wordsIn(labelOf(field)).some((other) => !hasKin(words, other));
    if (hasWord(said, word)) return GENERIC.test(word) ? 1 : isOfAnother ? 2.5 : 4;
    if (field.value && wordsIn(field.value).join() === word) return 4;
    if (field.use === "text" && PROSE.test(word)) return 3.5;
    if (GENERIC.test(word)) return 0;
    return hasWord(coded, word) ? 3 : hasKin([...said, ...coded], word) ? 2 : hasWord(marksAround(field, 3), word) ? 1 : 0;
  });
  const sum2 = strengths.reduce((total, each) => total + each, field.options ? 3 : 0);
  const extras = wordsIn(labelOf(field)).filter((word) => !hasKin(words, word)).length;
  return sum2 && Math.max(0.5, sum2 - Math.min(1.5, 0.75 * extras));
}
__name(scoreOf2, "scoreOf");
function fieldFor(stage, words, value, taken = []) {
  const all = fieldsOf(stage).filter((field2) => !taken.includes(field2));
  const inDialog = all.filter((field2) => selfAndAncestors(field2).some(isDialog));
  const pool = inDialog.length ? inDialog : all;
  const [best, second] = pool.map((field2) => ({ field: field2, score: scoreOf2(field2, words, value) })).sort((a, b) => b.score - a.score);
  if (best?.score && best.score - (second?.score ?? 0) >= 0.7) return best.field;
  const typed = pool.filter(
    (field2) => !field2.options && (!isSearch(field2) || words.includes("search")) && (!best?.score || scoreOf2(field2, words, value) > best.score - 0.7)
  );
  const focused = typed.find((field2) => field2 === stage.view.scene.focus);
  const field = focused ?? (typed.length === 1 ? typed[0] : void 0);
  const telling = words.filter(
    (word) => !GENERIC.test(word) && !/^(?:name|title)$/.test(word) && !hasWord([...stage.topic, ...stage.surroundings.memory.nouns], word)
  );
  return field && (best?.score || !telling.length || !labelOf(field) || inDialog.length === 1) ? field : void 0;
}
__name(fieldFor, "fieldFor");
var contentOf2 = /* @__PURE__ */ __name((words) => words.flatMap(
  (word) => isValue(word) ? wordsIn(word.text) : word.type === "word" && !isFunctionWord(word.key) && !POINTERS.has(word.key) ? word.key : []
), "contentOf");
function valueIn(stage, words, { verb, kind }) {
  const isLabel = /* @__PURE__ */ __name(({ text }, at) => /^(?:field|dropdown)$/.test(kindOf(words[at + 1]?.key ?? "") ?? "") || fieldsOf(stage).some((field) => isSameText(labelOf(field).replace(/[\s*:]+$/, ""), text)), "isLabel");
  const restAfter = /* @__PURE__ */ __name((pattern) => {
    const start = words.findLastIndex(({ key }) => pattern.test(key)) + 1;
    const end = words.findIndex(({ key }, at) => at > start && (LINKS.has(key) || key === "using"));
    return start ? words.slice(start, end < 0 ? void 0 : end) : [];
  }, "restAfter");
  const values = words.filter(
    (word, at) => isValue(word) && !isLabel(word, at) && (word.quoted || /[\p{L}\d]/u.test(word.text))
  );
  const quoted = values.filter((word) => word.quoted);
  const called = restAfter(/^(?:called|named|titled)$/);
  if (called.length && !quoted.length) return called;
  const isChange = /^(?:set|change|update|correct|replace|overwrite|rename)$/.test(verb);
  const result = isChange ? restAfter(/^(?:to|with)$/) : [];
  if (result.some(isValue))
    return result.some((word) => word.quoted) ? result.filter((word) => word.quoted).slice(0, 1) : result;
  if (values.length && !isChange) {
    const [first, another] = quoted.length ? quoted : values;
    const at = words.indexOf(first);
    const end = words.findIndex(
      ({ key, type }, index) => index > at && (LINKS.has(key) || type === "mark" || !!kindOf(key))
    );
    return another ? [] : first.quoted || at > 0 ? [first] : words.slice(0, end < 0 ? void 0 : end);
  }
  const leading = words.slice(
    0,
    Math.max(
      0,
      words.findIndex(({ key }) => LINKS.has(key))
    )
  );
  const last = words.at(-1);
  const isTrailing = words.length > 2 && !!last && !kindOf(last.key) && !fieldsOf(stage).some((field) => hasWord(saidOf(field), last.key)) && !isFunctionWord(words.at(-2).key);
  const readings = [
    result,
    restAfter(/^(?:typing|entering)$/),
    kind === "search" ? restAfter(/^(?:for|by|on)$/) : [],
    leading,
    verb === "fill" ? restAfter(/^with$/) : [],
    kind === "login" ? restAfter(/^as$/) : [],
    isTrailing ? [last] : []
  ];
  return readings.find(
    (own) => own.length > 0 && own.length < 4 && !own.some(({ key }) => isFunctionWord(key) || DETERMINERS.has(key) || VAGUE.test(key))
  ) ?? [];
}
__name(valueIn, "valueIn");
function pairsIn(stage, deed) {
  const parts = [[]];
  for (const word of deed.words) {
    const hasValue = valueIn(stage, parts.at(-1), deed).length > 0;
    if (hasValue && (word.key === "and" || word.key === "," || word.key === "with" && deed.kind !== "search"))
      parts.push([]);
    else if (word.key !== "and" || parts.at(-1).length) parts.at(-1).push(word);
  }
  const pairs = parts.filter(({ length }) => length).map((part) => {
    const value = valueIn(stage, part, deed);
    const isNaming = /^(?:name|call|rename|title)$/.test(deed.verb) || part.some(({ key }) => /^(?:called|named|titled)$/.test(key));
    const implied = deed.kind === "search" ? ["search"] : isNaming && part === parts[0] ? ["name", "title"] : [];
    return {
      value: value.map(({ text }) => text).join(" "),
      words: [...contentOf2(part.filter((word) => !value.includes(word))), ...implied]
    };
  });
  return pairs.length && pairs.every(({ value }) => value) ? pairs : void 0;
}
__name(pairsIn, "pairsIn");
function entriesFor(stage, pairs) {
  const entries = [];
  for (const { value, words } of pairs.toSorted((a, b) => b.words.length - a.words.length)) {
    const field = fieldFor(
      stage,
      words,
      value,
      entries.map((entry) => entry.field)
    );
    if (!field) return void 0;
    entries.push({ field, value: optionOf(field, value) ?? value });
  }
  return entries.sort((a, b) => a.field.index - b.field.index);
}
__name(entriesFor, "entriesFor");

// src/steps/ground/reveal.ts
var isUsable = /* @__PURE__ */ __name((thing) => thing.use === "click" && hasSize(thing) && !thing.covered && thing.states.enabled !== false && !harmOf(thing), "isUsable");
var isMenuButton = /* @__PURE__ */ __name((thing) => isUsable(thing) && thing.states.expanded !== true && (/^(?:true|menu|listbox)$/.test(thing.attributes["aria-haspopup"] ?? "") || pictureOf(thing).some((word) => hasKin(["more", "hamburger"], word)) || /^(?:more(?: actions| options)?|actions|options|menu)$/i.test(labelOf(thing)) || isMarked(thing, /^(?:toggle|trigger)$/) && hasWord(marksAround(thing, 1), "dropdown")), "isMenuButton");
function offers({ menu = [] }, { names, words, verb }) {
  const asked = wordsIn([...names, ...words, verb, "."].join(" "));
  return menu.some((entry) => {
    const own = wordsIn(entry.replace(/\(.*\)/, ""));
    return own.length > 0 && own.every((word) => hasWord(asked, word));
  });
}
__name(offers, "offers");
function menuButtonsFor(stage, aim) {
  const at = aim.words.findIndex((word) => /^(?:menu|dropdown)$/.test(word));
  const isOfMenu = /* @__PURE__ */ __name((word) => POINTERS.has(word) || /^(?:more|actions?|options?|up|context)$/.test(word), "isOfMenu");
  const isWhere = /* @__PURE__ */ __name((word) => DIRECTIONS.has(singular(word)) || !!kindOf(singular(word)), "isWhere");
  if (aim.verb || at < 0 || !aim.words.slice(0, at).every(isOfMenu) || !aim.words.slice(at).every(isWhere)) return [];
  const [text, another] = aim.names.length ? textsFor(stage, aim) : [];
  const record = text && !another ? stage.recordOf(text) : void 0;
  const buttons = stage.view.scene.things.filter(isMenuButton);
  if (aim.names.length) return record ? buttons.filter((button) => isIn(button, [record])) : [];
  const wasOpen = /* @__PURE__ */ __name((button) => stage.earlier.some(
    ({ view }) => view.scene.things.some(
      (old) => old.states.expanded && placeOf(old) === placeOf(button) && old.box[0] === button.box[0]
    )
  ), "wasOpen");
  const free = buttons.filter((button) => stage.isFree(button));
  const inPlace = free.filter((button) => !aim.place || isIn(button, aim.place));
  return inPlace.some(wasOpen) ? inPlace.filter(wasOpen) : inPlace;
}
__name(menuButtonsFor, "menuButtonsFor");
function waysTo(stage, aim) {
  const { view } = stage;
  const usable = view.scene.things.filter(isUsable);
  const holding = usable.filter((thing) => offers(thing, aim));
  const menusAmong = /* @__PURE__ */ __name((things) => {
    const known = things.filter((thing) => holding.includes(thing));
    const buttons = known.length ? known : things.filter((thing) => isMenuButton(thing) && !thing.menu);
    return buttons.length > 2 ? [] : buttons.map((thing) => ({ do: "click", thing, isMenu: true }));
  }, "menusAmong");
  const tab = usable.find(
    (thing) => aim.tab && isInChrome(thing) && isChosen(thing) === false && isSameText(thing.text.replace(/[\d\s]+$/, ""), aim.tab)
  );
  if (aim.placeKind === "area" && !aim.place) return [];
  if (tab) return [{ do: "click", thing: tab, isTab: true }];
  const texts = [aim, ...aim.names.map((name) => ({ ...aim, names: [name] }))].map((each) => textsFor(stage, each).filter((text) => !stage.isFree(text))).find(({ length }) => length);
  const [about, another] = texts ?? [];
  if (!about || another)
    return another ? [] : menusAmong(usable.filter((thing) => stage.isFree(thing) || holding.includes(thing)));
  const record = stage.recordOf(about);
  const isOffered = /* @__PURE__ */ __name((part) => !!part.use && hasSize(part) && hasKin(wordsIn(labelOf(part)), aim.verb ?? ""), "isOffered");
  if (view.thingsIn([record]).some(isOffered)) return [];
  const own = [
    { do: "hover", thing: about },
    ...menusAmong(usable.filter((thing) => isIn(thing, [record]))),
    { do: "right-click", thing: about, isMenu: true },
    // A toolbar, or the record's own page, acts on the record that is chosen.
    ...aim.verb ? [{ do: "click", thing: about }] : []
  ];
  return own.map((way) => ({ ...way, about }));
}
__name(waysTo, "waysTo");
function controlsAfter(before, way, now, aim) {
  const { about } = way;
  if (way.isTab)
    return controlsFor(now, { ...aim, names: aim.names.filter((name) => name !== aim.tab), isRoundabout: false });
  if (way.do === "hover") return controlsFor(now, aim);
  const isNew = /* @__PURE__ */ __name((control) => !before.view.scene.things.some(
    (old) => old.text === control.text && placeOf(old) === placeOf(control) && hasSize(old)
  ), "isNew");
  if (!about) return controlsFor(now, aim).filter(isNew);
  const record = before.recordOf(about);
  const isOf = /* @__PURE__ */ __name((one, word) => hasWord(before.view.wordsOf(one), word), "isOf");
  const names = aim.names.filter((name) => !says(before.view.textOf(record), name));
  const words = aim.words.filter((word) => !isOf(record, word));
  const isItsTurn = now.view.saying(ownTextOf(about)).some((thing) => isChosen(thing) || now.isTitle(thing));
  const found = controlsFor(now, {
    ...aim,
    names,
    words,
    it: void 0,
    place: void 0,
    placeKind: void 0
  }).filter((control) => way.isMenu ? isNew(control) : isItsTurn && now.isFree(control));
  const isInDoubt2 = words.some((word) => likeOf(record).some((other) => isOf(other, word))) || aim.names.some(
    (name) => !names.includes(name) && !before.view.thingsIn([record]).some((part) => before.view.isExactly(part, name))
  );
  return isInDoubt2 && found.some(harmOf) ? [] : found;
}
__name(controlsAfter, "controlsAfter");

// src/steps/ground/doer.ts
var AN_APP = /^(?:app|application|site|website|ui|tool|portal|console|dashboard|overview)$/;
var lineOf = /* @__PURE__ */ __name((stage, record) => {
  const named = stage.view.thingsIn([record]).filter(({ ownsText, use }) => ownsText && use !== "tick");
  return named.map(ownTextOf).find((text) => new RegExp("\\p{L}", "u").test(text)) ?? "";
}, "lineOf");
var Doer = class {
  static {
    __name(this, "Doer");
  }
  #session;
  #run;
  /** A later deed of the sentence sends the form. */
  isSentLater = false;
  /** Nothing has been done to the page for this deed. */
  isUntried = true;
  constructor(session, run) {
    [this.#session, this.#run] = [session, run];
  }
  async do(operation) {
    this.isUntried = false;
    const outcome = await this.#run(operation);
    return outcome.status === "passed" ? void 0 : outcome;
  }
  async stage() {
    await this.#session.settle("rest");
    return stageOf(this.#session);
  }
  /** A control in a record is addressed through the record's name, and not by its place among the others. */
  async #targetFor(stage, thing) {
    const frame = stage.view.frames.findLast(({ start }) => start <= thing.index);
    const record = isInChrome(thing) ? void 0 : stage.recordOf(thing);
    const title = record ? lineOf(stage, record) : "";
    const isOwnName = !!title && thing.text.includes(title);
    const row = title && !isOwnName ? await firstMatch(this.#session, recordTiers(title), { scope: frame?.chain ?? [] }) : void 0;
    const own = { ...thing, index: thing.index - (frame?.start ?? 0) };
    const name = isOwnName ? title : labelOf(thing) || thing.text;
    const scopes = [...row?.count === 1 ? [row.chain] : [], frame?.chain ?? []];
    for (const scope of scopes) {
      const locator = await addressOfAll(this.#session, scope, [own], wordsIn(name));
      if (!locator) continue;
      if (title) this.#session.memory.name(title);
      const kind = isField(thing) ? "field" : ["button", "link", "tab", "checkbox"].find((role) => role === thing.role);
      return { locator, ...name && { name, quoted: true }, ...kind && { kind } };
    }
    return void 0;
  }
  async on(stage, things, operationFor) {
    const [thing, another] = things;
    const target = thing && !another ? await this.#targetFor(stage, thing) : void 0;
    if (target) return this.do(operationFor(target));
    const rivals = things.slice(0, 4).map((each) => this.#session.quote(labelOf(each) || each.text, 40));
    return unclear(
      another ? `It fits ${things.length} elements: ${rivals.join(", ")}.` : "No element answers to its words."
    );
  }
  #clickOn(stage, controls, { hints } = {}) {
    const opens = hints?.some((hint) => /^(?:open|go|read)$/.test(hint));
    return this.on(stage, controls, (target) => ({ do: "click", target, ...opens && { opens } }));
  }
  /** `mayLook`: the deed says what is wanted and not where it is, so menus may be opened to find it. */
  async click(stage, aim, mayLook = !!aim.verb) {
    const controls = controlsFor(stage, aim);
    if (controls.length) return this.#clickOn(stage, controls, aim);
    const texts = textsFor(stage, aim);
    const isOfPart = !!aim.parts?.some((word) => word && !VIEWS.has(singular(word)) && !kindOf(word)) && texts.some((text) => !!stage.recordOf(text)?.text.startsWith(text.text) && aim.names.includes(text.text));
    const isRecord2 = texts.length === 1 && (!!stage.recordOf(texts[0]) || texts[0].tag === "text");
    if (isRecord2 && !aim.verb && !aim.kind && !aim.own?.length && !isOfPart) return this.#clickOn(stage, texts, aim);
    const waysOn = /* @__PURE__ */ __name((now) => waysTo(now, aim).filter((way) => mayLook || way.do === "hover" || way.isTab), "waysOn");
    for (let [now, at] = [stage, 0]; at < waysOn(now).length; at++) {
      const way = waysOn(now)[at];
      const problem = await this.on(now, [way.thing], (target) => ({ do: way.do, target }));
      if (problem) return problem;
      const next = await this.stage();
      const found = controlsAfter(now, way, next, aim);
      if (found.length) return this.#clickOn(next, found);
      if (way.do === "click" && !way.isMenu) break;
      if (way.isMenu) await this.do({ do: "press", key: "Escape" });
      now = way.isMenu ? await this.stage() : next;
    }
    return this.#clickOn(stage, []);
  }
  async fill(stage, entries, sends) {
    const targets = [];
    for (const { field } of entries) targets.push(await this.#targetFor(stage, field));
    for (const [at, { field, value }] of entries.entries()) {
      const target = targets[at];
      if (!target) return unclear("No locator singles out its field.");
      const problem = await this.do(
        field.use === "choice" ? { do: "select", target: { ...target, kind: "dropdown" }, value } : { do: "fill", target, value }
      );
      if (problem) return problem;
    }
    const last = entries.findLastIndex(({ field }) => field.use === "field");
    if (!sends || this.isSentLater) return void 0;
    const form = selfAndAncestors(entries[0].field).findLast(isDialog);
    const isInForm = selfAndAncestors(entries[0].field).some(({ tag }) => tag === "form");
    if (last >= 0 && (isInForm || !form)) return this.do({ do: "press", key: "Enter", target: targets[last] });
    const next = await this.stage();
    const buttons = ["save", "create", "confirm"].map(
      (verb) => controlsFor(next, { names: [], words: [], hints: [], verb })
    );
    return this.#clickOn(next, buttons.find(({ length }) => length) ?? []);
  }
  async enter(stage, deed) {
    const pairs = pairsIn(stage, deed);
    const [choice, more] = pairs ?? [];
    const chosen = choice && !more && /^(?:filter|narrow|set|change|adjust)$/.test(deed.verb) ? { names: [choice.value], words: [], hints: choice.words } : void 0;
    const offers2 = chosen ? controlsFor(stage, chosen).filter((one) => !harmOf(one) && stage.isFree(one)) : [];
    const isOffered = offers2.length > 0;
    const entries = pairs && entriesFor(stage, pairs);
    const isTyped = entries && !(isOffered && deed.kind === "search" && !deed.words.some(({ quoted }) => quoted));
    if (!isTyped && isOffered) return this.#clickOn(stage, offers2);
    if (!isTyped && chosen && waysTo(stage, chosen).some(({ thing }) => thing.menu))
      return this.click(stage, chosen, true);
    if (entries) return this.fill(stage, entries, deed.kind === "search" && isSearch(entries[0].field));
    if (pairs && deed.verb === "rename") return this.create(stage, deed, pairs);
    const [search, another] = deed.kind === "search" && !pairs ? fieldsOf(stage).filter(isSearch) : [];
    if (search && !another && !deed.words.length)
      return this.on(stage, [search], (target) => ({ do: "press", key: "Enter", target }));
    if (deed.kind === "enter" && pairs) return unclear("No field answers to its words.");
    const aim = aimOf(stage, deed);
    const isOfRecord = deed.kind === "enter" && deed.words[0]?.key !== "to" && textsFor(stage, aim).some((text) => !stage.isFree(text));
    return this.click(stage, deed.words.some(isValue) && !isOfRecord ? { ...aim, verb: void 0 } : aim);
  }
  /** "Add a folder called Notes": the field is there, or a control that answers to the verb brings it up. */
  async create(stage, deed, pairs) {
    const isList = deed.kind === "create" && pairs.length > 1 && pairs.slice(1).every(({ words }) => !words.length);
    for (const own of isList ? pairs.map((pair) => [pair]) : [pairs]) {
      let now = own[0] === pairs[0] ? stage : await this.stage();
      const aim = aimOf(now, {
        ...deed,
        words: deed.words.filter((word) => !own.some(({ value }) => value.includes(word.text) && word.text.length > 1))
      });
      const opener = { ...aim, words: deed.kind === "login" ? [] : aim.words.slice(0, 2) };
      const found = deed.verb === "rename" ? void 0 : entriesFor(now, own);
      const ready = found?.some(({ field }) => isSearch(field)) ? void 0 : found;
      if (!ready) {
        const problem2 = await this.click(now, opener);
        if (problem2) return problem2;
        now = await this.stage();
      }
      const entries = ready ?? entriesFor(
        now,
        own.map((pair) => deed.verb === "rename" ? { ...pair, words: ["name"] } : pair)
      );
      const problem = entries ? await this.fill(now, entries, true) : unclear("No field answers to its words.");
      if (problem) return problem;
    }
    return void 0;
  }
  async tick(stage, deed) {
    const aim = aimOf(stage, deed);
    const state = aim.words.slice(-1).concat(aim.words.filter((word) => word === "off")).filter((word) => /^(?:done|complete|completed|finished|active|incomplete|undone|off)$/.test(word));
    const isUndone = deed.kind === "untick" || deed.verb === "mark" && /^(?:active|incomplete|undone)$/.test(state[0] ?? "");
    const own = { ...aim, words: aim.words.filter((word) => !state.includes(word)) };
    const isOtherMark = deed.verb === "mark" && !state.length;
    const labelled = isOtherMark ? [] : controlsFor(stage, own, ["tick"]);
    const records = isOtherMark ? [] : textsFor(stage, own).flatMap((text) => stage.recordOf(text) ?? []);
    const boxes = labelled.length ? labelled : stage.view.scene.things.filter((thing) => thing.use === "tick" && isIn(thing, records));
    if (boxes.length) return this.on(stage, boxes, (target) => ({ do: isUndone ? "untick" : "tick", target }));
    if (deed.verb === "check") {
      const [tab, another] = aim.kind === "tab" ? controlsFor(stage, aim) : [];
      return tab && !another && !isChosen(tab) ? this.#clickOn(stage, [tab]) : this.look(stage, deed);
    }
    const outcome = deed.verb === "mark" || state.length && !isUndone ? aim.words.at(-1) : void 0;
    return this.click(stage, { ...aim, verb: outcome ?? deed.verb });
  }
  /** Looking does nothing, but what it names must be there. */
  look({ view, surroundings }, { verb, words }) {
    for (const { text } of words.filter(isValue).reverse()) surroundings.memory.name(text);
    const missing = words.find((word) => word.type === "name" && !view.saying(word.text).length);
    const isClaim = words.some(({ key }) => /^(?:is|are|that|whether|has|shows|no|(?:dis)?appear(?:s|ed)?|gone)$/.test(key)) || /^(?:see|notice|observe|note|watch)$/.test(verb) && !words.every(({ type }) => type === "name");
    return missing || isClaim ? unclear(missing ? `The page does not show ${this.#session.quote(missing.text)}.` : "It holds a claim.") : void 0;
  }
  async go(stage, deed) {
    const address = deed.words.find(({ text, quoted }) => quoted && /^(?:\/|https?:\/\/)/.test(text));
    if (address) return this.do({ do: "open", url: address.text });
    const aim = aimOf(stage, deed);
    const { view, surroundings } = stage;
    const terms = wordsIn([...aim.names, ...aim.words].join(" "));
    const isApp = terms.some((word) => HOME.has(word) || AN_APP.test(word) && view.goesBy(terms.join(" "))) && !deed.words.some(({ quoted }) => quoted);
    const controls = controlsFor(stage, aim);
    const isStart = this.#session.isUntouched && /^(?:open|launch|bring|load|visit|start|go|browse|navigate)$/.test(deed.verb);
    const isNowhere2 = !controls.length && !textsFor(stage, aim).length;
    if (isStart && isNowhere2 && view.goesBy(terms.join(" "))) return void 0;
    if (isApp && (!controls.length || terms.some((word) => HOME.has(word)))) return this.do({ do: "open", url: "" });
    const isBack = deed.verb === "return" || aim.words.includes("back");
    if (isBack && !controls.length && !aim.names.length && aim.words.some((word) => /^(?:list|inbox)$/.test(word)))
      return view.url === surroundings.memory.start ? void 0 : this.do({ do: "back" });
    return this.#openMenu(stage, aim) ?? this.click(stage, aim, true);
  }
  /** "The menu" is the one that the test opened last, or the only one. Undefined when the deed is about no menu. */
  #openMenu(stage, aim) {
    const buttons = controlsFor(stage, aim).length ? [] : menuButtonsFor(stage, aim);
    return buttons.length ? this.#clickOn(stage, buttons) : void 0;
  }
  async #leaveDialog(stage) {
    const ways = ["close", "cancel"].map((verb) => controlsFor(stage, { names: [], words: [], hints: [], verb }));
    const buttons = ways.find(({ length }) => length === 1);
    const problem = await (buttons ? this.#clickOn(stage, buttons) : this.do({ do: "press", key: "Escape" }));
    const next = await this.stage();
    return problem ?? (dialogs(next, next.view.page).length ? unclear("The dialog is still open.") : void 0);
  }
  /** To read a record is to open it, if it is only listed. */
  #read(stage, deed) {
    const aim = aimOf(stage, deed);
    const [text, another] = deed.verb === "read" ? textsFor(stage, aim) : [];
    const isListed = text && !another && stage.isWayTo(text) && !stage.openRegion(ownTextOf(text));
    return isListed && controlOf(text) ? this.click(stage, aim) : this.look(stage, deed);
  }
  async carryOut(stage, deed) {
    const aim = /* @__PURE__ */ __name(() => aimOf(stage, deed), "aim");
    switch (deed.kind) {
      case "look":
        return this.#read(stage, deed);
      case "go":
        return this.go(stage, deed);
      case "tick":
      case "untick":
        return this.tick(stage, deed);
      case "enter":
      case "search":
        return this.enter(stage, deed);
      case "choose": {
        const pairs = pairsIn(stage, deed);
        const entries = pairs && entriesFor(stage, pairs);
        return entries?.every(({ field }) => field.use === "choice") ? this.fill(stage, entries, false) : this.click(stage, aim(), true);
      }
      case "login": {
        const pairs = pairsIn(stage, deed)?.map((pair, at) => ({
          ...pair,
          words: at ? ["password"] : ["username", "email", "name"]
        }));
        return pairs?.length === 2 ? this.create(stage, deed, pairs) : this.click(stage, aim());
      }
      case "create": {
        const pairs = pairsIn(stage, deed);
        const isOnPage = !!pairs && stage.view.saying(pairs[0].value).some((thing) => stage.recordOf(thing)) && controlsFor(stage, aim()).length > 0;
        return pairs && !isOnPage && deed.words.some(isValue) ? this.create(stage, deed, pairs) : this.click(stage, aim());
      }
      default:
        return this.#point(stage, deed, aim());
    }
  }
  #point(stage, deed, aim) {
    const { verb } = deed;
    if (verb === "hover" || verb === "double-click" || verb === "right-click") {
      const texts = textsFor(stage, aim);
      return this.on(stage, texts.length ? texts : controlsFor(stage, aim), (target) => ({ do: verb, target }));
    }
    const isClosing = /^(?:close|dismiss)$/.test(verb) && !aim.names.some((name) => name.length > 1);
    const isOfDialog = aim.words.every(
      (word) => /^(?:dialog|window|viewer|editor|form|prompt|box|corner)$/.test(kindOf(word) ?? word)
    );
    if (isClosing && isOfDialog && !controlsFor(stage, aim).length && dialogs(stage, stage.view.page).length)
      return this.#leaveDialog(stage);
    const isSearching = verb === "use" && aim.words.some((word) => /^(?:search|filter)$/.test(word));
    if (isSearching && pairsIn(stage, { ...deed, kind: "search" }))
      return this.enter(stage, { ...deed, kind: "search" });
    const field = /^(?:clear|empty)$/.test(verb) && aim.words.length && !controlsFor(stage, aim).length ? fieldFor(stage, aim.words, "") : void 0;
    return field ? this.on(stage, [field], (target) => ({ do: "clear", target })) : this.#openMenu(stage, aim) ?? this.click(stage, aim, !!aim.verb || aim.words.includes("menu"));
  }
};

// src/steps/ground/actions.ts
var SUBMITS = /^(?:save|submit|confirm|press|hit|click|apply|create|add|send)/i;
var operationsOfDeeds = /* @__PURE__ */ __name((sentence2) => splitDeeds(sentence2).map(({ text }) => readStep(text, "action")[0]?.operations), "operationsOfDeeds");
async function isPlain(session, [first]) {
  const target = first && targetOf(first);
  if (!first || !target || isCheck(first)) return !first || !isCheck(first);
  const found = await find(session, target, purposeOf(first));
  return found.status === "found" && found.count === 1 && !found.partial && !found.guessed;
}
__name(isPlain, "isPlain");
var nounsOf = /* @__PURE__ */ __name(({ words }, stage) => words.flatMap(({ key }, at) => {
  const isLast = !words[at + 1]?.key || isFunctionWord(words[at + 1].key);
  const isOfPhrase = words.slice(Math.max(0, at - 3), at).some((word) => DETERMINERS.has(word.key)) && words[at - 1]?.key !== "as";
  const isNoun = !!key && !isFunctionWord(key) && isLast && isOfPhrase;
  return isNoun && !stage.view.saying(key).some((thing) => stage.recordOf(thing)) ? singular(key) : [];
}), "nounsOf");
async function carryOutOne(session, doer, text, isRetry) {
  const operations = readStep(text.text, "action")[0]?.operations;
  await session.settle("rest");
  const byGrammar = /* @__PURE__ */ __name(async () => {
    for (const operation of operations ?? []) {
      const problem2 = await doer.do(operation);
      if (problem2) return problem2;
    }
    return void 0;
  }, "byGrammar");
  if (operations && !isRetry && await isPlain(session, operations)) return byGrammar();
  if (/^(?:verify|make sure|ensure|(?:check|confirm|see|notice) that|wait (?:until|for))\b/i.test(text.text)) {
    const claim = text.text.replace(/^wait for (.*?)(?: to (?:appear|load|show up))?$/i, "I see $1").replace(/^wait until /i, "");
    return (await bearOut(session, claim)).holds ? void 0 : unclear("The page does not bear it out.");
  }
  const stage = await stageOf(session);
  const [, subject, state] = /^((?:the|an?|my) .+?|\S+) (?:is|are) (.+)$/i.exec(text.text) ?? [];
  if (subject && state) {
    const isApp = session.isUntouched && /^(?:open|loaded|running|up)\b/.test(state) && stage.view.goesBy(subject);
    if (isApp || (await bearOut(session, text.text)).holds) return void 0;
  }
  const deed = readDeed(text, stage);
  doer.isUntried = true;
  const problem = deed ? await doer.carryOut(stage, deed) : unclear("It was not read.");
  if (problem && doer.isUntried && operations && !isRetry) return byGrammar();
  if (!problem && deed) for (const noun of nounsOf(deed, stage)) session.memory.nouns.add(noun);
  return problem && { ...problem, observed: `"${text.text}": ${problem.observed}` };
}
__name(carryOutOne, "carryOutOne");
async function noteNames(session, sentence2) {
  const stage = await stageOf(session);
  const words = splitDeeds(sentence2).flatMap((text) => readDeed(text, stage)?.words ?? []);
  for (const { text } of words.filter(isValue).reverse()) session.memory.name(text);
}
__name(noteNames, "noteNames");
async function carryOut(session, sentence2, run, done, isRetry) {
  const deeds = splitDeeds(sentence2);
  const lengths = operationsOfDeeds(sentence2).map((operations) => operations?.length ?? Infinity);
  const start = deeds.findIndex((_, at) => lengths.slice(0, at).reduce((sum2, length) => sum2 + length, 0) === done);
  if (start < 0) return void 0;
  let hasActed = false;
  const doer = new Doer(session, (operation) => (hasActed = true, run(operation)));
  for (const [at, deed] of deeds.entries()) {
    doer.isSentLater = deeds.slice(at + 1, at + 2).some(({ text }) => SUBMITS.test(text) && !/^(?:add|create)/i.test(text)) || at + 1 < deeds.length && /^(?:give|set|type|enter|fill|name|call|choose|pick|select|write)/i.test(deeds[at + 1].text);
    const problem = at < start ? void 0 : await carryOutOne(
      session,
      doer,
      deed,
      isRetry && deeds.length === 1 && deed.text === sentence2.replace(/\.$/, "")
    );
    if (problem) return { problem, hasActed };
  }
  return { hasActed };
}
__name(carryOut, "carryOut");

// src/elements/recall.ts
function identify({
  remembered,
  view,
  pool = [...view.elements.keys()],
  method = ""
}) {
  const { order, old } = rank(remembered, view, pool, method);
  const best = order[0]?.index;
  if (best === void 0)
    return { status: "unknown", reason: `Nothing is left where ${old.view.describe(old.index)} was.` };
  const { verdict, reason } = judge({
    view,
    pool,
    targets: [best],
    recall: remembered,
    use: { method, isAction: actsOnApp(method), isSubject: true, isList: false },
    change: { lost: [], newKinds: [] }
  });
  if (verdict === "strong" || verdict === "weak")
    return { status: "found", strength: verdict, targets: [best], best, reason };
  return { status: verdict === "refused" ? "vetoed" : "unknown", best, reason };
}
__name(identify, "identify");

// src/steps/replay.ts
var METHODS = { enter: "fill", tick: "check" };
var INSIDE = { method: "locator", value: "*" };
function isData({ kind, name, position, locator }, { elements, targets }, purpose) {
  const element = elements[targets[0] ?? 0];
  if (position !== void 0 || kind === "option" || name && isContainer(kind)) return true;
  return !locator && purpose === "click" && !!element && ["text", "container"].includes(familyOf(element));
}
__name(isData, "isData");
var isExact = /* @__PURE__ */ __name(({ method, options }) => options?.exact === true || method === "getByTestId" || method === "locator", "isExact");
async function repair(replay, remembered) {
  const { session, operation, target, purpose, saved } = replay;
  const probe = session.probe();
  const frame = saved.locator.slice(0, saved.locator.findLastIndex(({ method }) => method === "contentFrame") + 1);
  const scopes = target.within ? await scopesOf(session, target, purpose) : { chains: [frame] };
  if ("status" in scopes) return (await explainMiss(session, scopes)).observed;
  const scope = scopes.chains.findLast((chain) => chain.at(-1)?.method !== "contentFrame") ?? frame;
  const fresh = await find(session, target, purpose);
  const byName = fresh.status === "found" && !fresh.partial && !fresh.guessed ? [fresh.chain] : [];
  const mask = "check" in operation && "value" in operation && operation.value ? [session.resolve(operation.value)] : [];
  const snapshot = session.options.secrets.redactor.value(await probe.snapshot(frame));
  const view = new PageView(snapshot, mask);
  const indices = /* @__PURE__ */ __name((chains2) => probe.resolve(chains2.map((chain) => session.resolveChain(chain))), "indices");
  const places = isData(target, remembered, purpose) ? byName : [[...scope, INSIDE]];
  const pool = (await indices(places)).flat().filter((index2) => index2 >= 0);
  const identity = identify({ remembered, view, pool, method: METHODS[purpose] });
  if (identity.status !== "found" || identity.strength !== "strong") return identity.reason;
  const [index = -1] = identity.targets;
  const links = locatorsFor(view, index, { testIdAttribute: "data-testid", textIsChecked: purpose === "read" });
  const chains = [...byName, ...links.filter(isExact).map((link) => [...scope, link])];
  const matches = await indices(chains);
  const unique = chains.find((_, at) => matches[at]?.length === 1 && matches[at][0] === index);
  return unique ?? `${identity.reason} No locator singles it out.`;
}
__name(repair, "repair");
async function locateSaved(replay) {
  const { session, target, purpose, saved } = replay;
  const shown = purpose === "upload" ? saved.locator : [...saved.locator, VISIBLE];
  const count = await poll(
    session,
    () => session.locate(shown).count(),
    (matches) => matches === 1
  );
  if (count > 1) return explainMiss(session, { status: "ambiguous", target, chain: shown });
  if (count === 1) return await session.locate(saved.locator).count() === 1 ? saved.locator : shown;
  const url = session.page.url();
  let repaired = "Nothing was recorded by which to recognise it.";
  if (!isAllowedOrigin(url, replay.allowedOrigins)) repaired = `No other element was tried. ${howToAllow(url)}`;
  else if (saved.fingerprint) repaired = await repair(replay, saved.fingerprint);
  if (typeof repaired !== "string") return repaired;
  return failed(
    "drifted",
    `${sentence(describeTarget(target))} is no longer at ${formatChain(saved.locator)}. ${repaired}`
  );
}
__name(locateSaved, "locateSaved");

// src/steps/walk.ts
var SentenceWalk = class {
  static {
    __name(this, "SentenceWalk");
  }
  result;
  done = [];
  #options;
  constructor(text, options) {
    this.#options = options;
    this.result = { text, by: "nobody", judgement: false, played: [], healed: [], transcript: [] };
  }
  async #fingerprint(chain) {
    const { session } = this.#options;
    return session.options.secrets.redactor.value(await session.probe().fingerprint(session.resolveChain(chain)));
  }
  async run(operation, saved) {
    const { session, allowedOrigins, polish } = this.#options;
    let element;
    const locate = /* @__PURE__ */ __name(async (target, purpose) => {
      const located = await (saved ? locateSaved({ session, allowedOrigins, operation, target, purpose, saved }) : locateOne(session, target, purpose));
      if (!Array.isArray(located)) return located;
      const found = await polish?.(located, operation) ?? located;
      const isUnmoved = saved && isDeepStrictEqual(found.slice(0, saved.locator.length), saved.locator);
      element = isUnmoved ? saved : { locator: found, fingerprint: await this.#fingerprint(found) };
      if (saved && !isUnmoved) this.result.healed.push({ was: saved.locator, now: found });
      session.seen.set(memoryKey(target), found);
      return found;
    }, "locate");
    const mayClose = "do" in operation && /click|press|prompt/.test(operation.do) && this.done.length > 0;
    if (mayClose && !this.#options.isReplay)
      await takeView(session).then(
        (view) => session.memory.glimpse(view),
        () => {
        }
      );
    const outcome = await perform(session, operation, { locate, polish, isKnown: saved !== void 0 });
    if (outcome.status !== "passed") return outcome;
    if (!isCheck(operation))
      session.memory.note("value" in operation ? { name: session.resolve(operation.value) } : targetOf(operation));
    const [first] = outcome.played;
    if (first?.locator) {
      if (!element && polish && isCheck(operation)) first.locator = await polish(first.locator, first.operation);
      const isWanted = !element && this.result.by !== "saved" && !isAbsence(operation);
      first.fingerprint = isWanted ? await this.#fingerprint(first.locator) : element?.fingerprint;
    }
    this.result.played.push(...outcome.played);
    this.done.push({ operation, element });
    return outcome;
  }
  async runAll(operations) {
    for (const { operation, element } of operations) {
      const outcome = await this.run(operation, element);
      if (outcome.status !== "passed") return withAdvice(this.#options.session, outcome, operation);
    }
    return neverSeen(this, this.#options);
  }
  async consult(model, step, role) {
    const { session, allowedOrigins } = this.#options;
    const { problem, judgement, transcript } = await askClaude(
      { sentence: this.result.text, role, step, done: this.done.map(({ operation }) => operation) },
      { model, session, allowedOrigins, run: /* @__PURE__ */ __name((operation) => this.run(operation), "run") }
    );
    Object.assign(this.result, { by: "claude", judgement, transcript });
    return problem;
  }
};
var isSameTarget = /* @__PURE__ */ __name((...targets) => {
  const [a, b] = targets.map(
    (target) => JSON.parse(
      JSON.stringify(target ?? null, (key, value) => key === "otherwise" ? void 0 : value)
    )
  );
  return isDeepStrictEqual(a, b);
}, "isSameTarget");
function plan({ operations }, saved) {
  if (saved?.by === "claude" && saved.operations.length) return saved.operations;
  return operations?.map((operation, index) => {
    const before = saved?.operations[index];
    const isSame = before && isSameTarget(targetOf(before.operation), targetOf(operation));
    return { operation, element: isSame ? before.element : void 0 };
  });
}
__name(plan, "plan");
var knownOperations = /* @__PURE__ */ __name(({ text, role, saved, before }) => readStep(text, role, before).flatMap(
  (sentence2, index) => plan(sentence2, saved?.[index] ?? void 0)?.map(({ operation }) => operation) ?? (role === "action" ? operationsOfDeeds(sentence2.text).flatMap((operations) => operations ?? []) : [])
), "knownOperations");
var CHANGE = /\b(?:gone|disappear(?:s|ed)?|vanish(?:es|ed)?|removed|deleted|no longer|any ?(?:more|longer)|go(?:es)? away|drops? out|filtered out|replaced)\b/i;
function neverSeen({ result, done }, { session, isReplay }) {
  if (isReplay || !CHANGE.test(splitSentences(result.text).sentences[0]?.masked ?? "")) return void 0;
  const unseen = done.map(({ operation }) => deniedBy(operation)).find(
    (target) => target?.name && isWording(target) && !session.seen.has(memoryKey(target)) && !session.memory.hasShown(session.resolve(target.name), session.typed)
  );
  return unseen && unclear(`"${unseen.name}" is not shown, but it was not seen earlier either, so it may be misspelt.`);
}
__name(neverSeen, "neverSeen");
var mayBeMisread = /* @__PURE__ */ __name(({ status, vague, trouble }) => status === "unjudged" || !!vague || trouble === "not-found" || trouble === "ambiguous", "mayBeMisread");
async function ground(walk, { text, whole }, role, session, problem) {
  const explain = /* @__PURE__ */ __name(async () => problem ?? explainUnread(session, walk.result.text, role), "explain");
  if (role === "action") {
    const attempt = await carryOut(session, text, (operation) => walk.run(operation), walk.done.length, !!problem);
    return attempt && (attempt.hasActed || !attempt.problem) ? attempt.problem : explain();
  }
  const { holds: holds2, unmet } = await bearOut(session, text, whole).catch(() => ({ holds: false }));
  if (holds2) return void 0;
  const left = await explain();
  const doubt = unmet && left.status === "unjudged" ? ` The page did not bear out: ${session.options.secrets.redactor.text(unmet)}.` : "";
  return { ...left, observed: left.observed + doubt };
}
__name(ground, "ground");
async function secondThoughts({ session, isReplay }, sentence2) {
  const doubt = await doubtOf(session, sentence2, isReplay).catch(() => void 0);
  return doubt ? unclear(session.options.secrets.redactor.text(doubt)) : void 0;
}
__name(secondThoughts, "secondThoughts");
var isWatched = /* @__PURE__ */ __name(({ role, text }, { session, isReplay }) => role === "action" && !!text && !isReplay && session.page.url().startsWith("http"), "isWatched");
async function walkSentence(sentence2, saved, step, options) {
  const walk = new SentenceWalk(sentence2.text, options);
  const { result } = walk;
  const operations = plan(sentence2, saved);
  if (operations) result.by = saved ? "saved" : "grammar";
  if (/\b(?:still|stays?|remains?)\b/i.test(sentence2.text)) await options.session.settle("rest");
  const { session } = options;
  const mayGround = step.role === "action" || !options.polish;
  let problem = operations && !saved?.grounded ? await walk.runAll(operations) : void 0;
  if (operations?.every(({ operation }) => isCheck(operation)) && isWatched(step, options))
    await noteNames(session, sentence2.text).catch(() => {
    });
  const isKnown = saved && !saved.grounded;
  let isGrounded = false;
  if (!operations && !mayGround) problem = await explainUnread(session, sentence2.text, step.role);
  else if (mayGround && !isKnown && (!operations || saved?.grounded || problem && mayBeMisread(problem))) {
    problem = await ground(walk, sentence2, step.role, session, problem).catch(explainError);
    isGrounded = !problem;
    if (problem && saved?.grounded && operations && step.role === "expectation")
      problem = await walk.runAll(operations);
  }
  if (!problem && saved?.by !== "claude" && step.role === "expectation")
    problem = await secondThoughts(options, sentence2.text);
  if (!problem && isGrounded)
    return { ...result, by: "grammar", saved: { by: "grammar", grounded: true, operations: [] } };
  if (problem?.vague && !saved && options.model) {
    const finding = problem.status === "failed" ? problem : void 0;
    problem = await walk.consult(options.model, step.text, step.role);
    if (finding && !problem && result.judgement) return { ...result, judgement: false, problem: finding };
  }
  if (problem) return { ...result, problem };
  if (result.judgement) return result;
  const by = result.by === "claude" ? "claude" : saved?.by ?? "grammar";
  return { ...result, saved: storable({ by, operations: walk.done }, options.session) };
}
__name(walkSentence, "walkSentence");
function storable(sentence2, { options }) {
  const redacted = options.secrets.redactor.value(sentence2);
  const names = /* @__PURE__ */ __name(({ operations }) => JSON.stringify(operations.map(({ operation, element }) => [targetOf(operation), element?.locator])), "names");
  const isLost = JSON.stringify(redacted.operations.map(({ operation }) => operation)).includes("${REDACTED}");
  return names(redacted) === names(sentence2) && !isLost ? redacted : void 0;
}
__name(storable, "storable");
async function walkStep(step, options) {
  const walked = [];
  const { session } = options;
  if (isWatched(step, options)) {
    await session.settle();
    await takeView(session).then(
      (view) => session.memory.see(view),
      () => session.memory.views.splice(0)
    );
  }
  for (const [index, sentence2] of readStep(step.text, step.role, step.before).entries()) {
    const result = await walkSentence(sentence2, step.saved?.[index] ?? void 0, step, options);
    walked.push(result);
    if (result.problem && step.role === "action") break;
  }
  return walked;
}
__name(walkStep, "walkStep");

export {
  assertBaseUrl,
  launchBrowser,
  Session,
  answerOf,
  addressOf,
  perform,
  anticipate,
  knownOperations,
  walkStep
};
