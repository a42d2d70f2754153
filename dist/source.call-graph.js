import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  builderCall,
  isCaught,
  piecesOf,
  playwrightChain
} from "./source.flow.js";
import {
  writtenPaths
} from "./source.values.js";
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
  keyOf,
  methodCall,
  moduleOf,
  nameOf,
  plainString,
  propertyValue,
  unwrap
} from "./vendor.babel.traverse.js";
import {
  actsOnApp,
  builderNamed,
  callNamed
} from "./locator.methods.js";
import {
  require_lib3 as require_lib
} from "./vendor.babel.parser.js";
import {
  __name,
  __toESM
} from "./vendor.esbuild.js";

// src/source/call-kinds.ts
var t = __toESM(require_lib(), 1);
import { isBuiltin } from "node:module";

// src/source/playwright-methods.txt
var playwright_methods_default = "$ $$ $$eval $eval abort accept addCookies addInitScript addListener addLocatorHandler addScriptTag addStyleTag afterAll\nafterEach all allHeaders allInnerTexts allTextContents and any anything args ariaSnapshot ariaSnapshotJSON\narrayContaining arrayOf asElement attach backgroundPages beforeAll beforeEach bind blur body boundingBox bringToFront\nbrowser browserType browserWindow callTool cancel cancelPickLocator check childFrames clear clearConsoleMessages\nclearCookies clearPageErrors clearPermissions click close closeTo configure connect connectOverCDP connectToServer\nconsoleMessages content contentFrame context contexts continue cookies count create createReadStream dblclick\ndefaultValue delete describe description detach devices diff dismiss dispatchEvent dispose down drag dragAndDrop dragTo\ndrop element elementHandle elementHandles emulateMedia error evaluate evaluateAll evaluateHandle executablePath\nexistingResponse exposeBinding exposeFunction extend fail failure fallback fastForward fetch fill filter finished first\nfirstWindow fixme fling focus frame frameElement frameLocator frames fromServiceWorker fulfill get getAttribute\ngetByAltText getByLabel getByPlaceholder getByRef getByRole getByTestId getByText getByTitle getItem getProperties\ngetProperty getState goBack goForward goto grantPermissions group groupEnd head headerValue headerValues headers\nheadersArray hideActions hideHighlight hideOverlays highlight hover httpVersion info innerHTML innerText inputValue\ninsertText install installApk isChecked isClosed isConnected isDetached isDisabled isEditable isEnabled isHidden\nisMultiple isNavigationRequest isVisible items json jsonValue kill last launch launchBrowser launchPersistentContext\nlaunchServer location locator log longTap mainFrame matcherHint message method model move name newBrowserCDPSession\nnewCDPSession newContext newPage next normalize nth objectContaining off ok on onClose onMessage once only open opener\nor outputPath owner ownerFrame page pageErrors pages parentFrame patch path pause pauseAt pausedDetails pdf pickLocator\npid pinchClose pinchOpen pkg poll post postData postDataBuffer postDataJSON prependListener press pressSequentially\nprintDiffOrStringify printExpected printReceived printWithType process protocols push put redirectedFrom redirectedTo\nregister reload removeAllListeners removeItem removeListener removeLocatorHandler request requestGC requestPause\nrequests resourceType response resume route routeFromHAR routeWebSocket runFor runTo saveAs screenshot scroll\nscrollIntoViewIfNeeded securityDetails selectOption selectText send serial serverAddr serviceWorker serviceWorkers\nsetChecked setContent setDefaultNavigationTimeout setDefaultTimeout setExtraHTTPHeaders setFiles setFixedTime\nsetGeolocation setHTTPCredentials setInputFiles setItem setOffline setStorageState setSystemTime setTestIdAttribute\nsetTimeout setViewportSize shell showActions showChapter showOverlay showOverlays sizes skip slow snapshotPath soft\nstart startCSSCoverage startChunk startHar startJSCoverage startTracing status statusText step stop stopCSSCoverage\nstopChunk stopHar stopJSCoverage stopTracing storageState stringContaining stringMatching stringify suggestedFilename\nswipe tap text textContent timestamp timing title tools type unbind uncheck unroute unrouteAll up url use version video\nviewportSize visible wait waitFor waitForElementState waitForEvent waitForFunction waitForLoadState waitForNavigation\nwaitForRequest waitForResponse waitForSelector waitForTimeout waitForURL webView webViews wheel windows within worker\nworkers write wsEndpoint\n";

// src/source/call-kinds.ts
var BUILT_IN_TYPES = [Array, String, Number, Object, Function, Promise, Map, Set, RegExp, Date, URL, URLSearchParams];
var KNOWN_METHODS = /* @__PURE__ */ new Set([
  ...playwright_methods_default.trim().split(/\s+/),
  ...[...BUILT_IN_TYPES, Response, Headers, Buffer].flatMap(({ prototype }) => Object.getOwnPropertyNames(prototype))
]);
var PLAYWRIGHT = /^(@playwright\/|playwright(-core)?(\/|$))/;
var ASSERTION_PACKAGE = /^((node:)?assert(\/strict)?|chai)$/;
var DATA_PACKAGE = /^(@faker-js\/|@ngneat\/falso|(faker|chance|casual|uuid|nanoid|lodash(-es|\.\w+)?|ramda|dayjs|moment(-timezone)?|luxon|date-fns|dotenv)(\/|$))/;
var MAX_MAKERS = 3;
var DEVICE = /^(keyboard|mouse|touchscreen|clock)$/;
var OTHER_ACTION = /^(post|put|patch|delete|evaluate|reload|goBack|goForward|setViewportSize|setOffline|emulateMedia)$/;
function rootOf(expression) {
  const path = unwrap(expression);
  if (isMember(path)) return rootOf(child(path, "object"));
  if (path.isAwaitExpression()) return rootOf(child(path, "argument"));
  return isCall(path) ? rootOf(child(path, "callee")) : path;
}
__name(rootOf, "rootOf");
var packagesOf = /* @__PURE__ */ __name((found) => found.flatMap((value) => value.kind === "package" ? [value.specifier] : []), "packagesOf");
var isOtherPackage = /* @__PURE__ */ __name((specifier) => !PLAYWRIGHT.test(specifier) && !isBuiltin(specifier), "isOtherPackage");
var isMissingFile = /* @__PURE__ */ __name((specifier) => /^[.~#]|^@\//.test(specifier), "isMissingFile");
var isFromOtherPackage = /* @__PURE__ */ __name((values, expression) => packagesOf(values.definitionsOf(rootOf(expression))).some((each) => !PLAYWRIGHT.test(each) && !isMissingFile(each)), "isFromOtherPackage");
var isKnownMethod = /* @__PURE__ */ __name((name) => KNOWN_METHODS.has(name), "isKnownMethod");
function makerOf(values, root, depth = 0) {
  const found = values.definitionsOf(root);
  const made = depth < MAX_MAKERS ? writtenPaths(values.of(root)).filter(isCall) : [];
  return packagesOf(found).find(isOtherPackage) ?? made.map((call) => makerOf(values, rootOf(call), depth + 1)).find(Boolean);
}
__name(makerOf, "makerOf");
function takesThePage(call) {
  let isGiven = false;
  t.traverseFast(call.node, (node) => {
    const isPagePart = t.isIdentifier(node) && /page|frame|locator|context|request|^getBy/i.test(node.name);
    isGiven ||= isPagePart || t.isThisExpression(node);
  });
  return isGiven;
}
__name(takesThePage, "takesThePage");
var onlyGivesData = /* @__PURE__ */ __name((values, call) => !mayAssert(call) && ![call, ...writtenPaths(values.definitionsOf(rootOf(call))).filter(isCall)].some(takesThePage), "onlyGivesData");
function mayAssert(call) {
  const statement = call.parentPath?.isAwaitExpression() ? call.parentPath : call;
  return /^(ExpressionStatement|ReturnStatement|ArrowFunctionExpression)$/.test(statement.parent.type);
}
__name(mayAssert, "mayAssert");
function expectCallOf(call) {
  const found = methodCall(call);
  if (!found || !/^to[A-Z]/.test(found.method)) return void 0;
  let holder = unwrap(found.receiver);
  while (isMember(holder) && /^(not|resolves|rejects)$/.test(keyOf(holder) ?? "")) holder = child(holder, "object");
  const isMatcher = /^to(Be|Have|Equal|StrictEqual|Contain|Match|Throw|Pass)/.test(found.method);
  if (isMatcher) return holder;
  return isCall(holder) && /expect/i.test(nameOf(rootOf(holder).node) ?? "") ? holder : void 0;
}
__name(expectCallOf, "expectCallOf");
var isAssertion = /* @__PURE__ */ __name((values, call) => expectCallOf(call) !== void 0 || packagesOf(values.definitionsOf(rootOf(call))).some((specifier) => ASSERTION_PACKAGE.test(specifier)), "isAssertion");
function actionKindOf(call) {
  const found = methodCall(call);
  if (!found) return void 0;
  const receiver = unwrap(found.receiver);
  if (DEVICE.test((isMember(receiver) ? keyOf(receiver) : nameOf(receiver.node)) ?? "")) return "other";
  return actsOnApp(found.method) ? "locator" : OTHER_ACTION.test(found.method) ? "other" : void 0;
}
__name(actionKindOf, "actionKindOf");
function isHardWait(values, call) {
  const method = methodCall(call)?.method;
  if (method === "waitForTimeout") return true;
  const callee = child(call, "callee");
  const timers = values.definitionsOf(callee).filter((value) => value.kind === "package");
  if (timers.some(({ specifier, keys }) => specifier.endsWith("timers/promises") && keys.at(-1) === "setTimeout"))
    return true;
  if ((method ?? nameOf(callee.node)) !== "setTimeout") return false;
  const executor = call.getFunctionParent();
  const [resolve] = executor?.node.params ?? [];
  const isPromise = t.isNewExpression(executor?.parent) && nameOf(executor.parent.callee) === "Promise";
  const [callback] = argumentsOf(call);
  const uses = t.isIdentifier(resolve) ? executor?.scope.getBinding(resolve.name)?.referencePaths ?? [] : [];
  return isPromise && uses.length > 0 && uses.every((use) => use.find((each) => each === callback));
}
__name(isHardWait, "isHardWait");
function whyForeign(values, specifier, call) {
  if (isMissingFile(specifier)) return `No file is found for '${specifier}'.`;
  return DATA_PACKAGE.test(specifier) || onlyGivesData(values, call) ? void 0 : `It is in the package '${specifier}'.`;
}
__name(whyForeign, "whyForeign");
function whyUnfollowed(values, call) {
  const root = rootOf(call);
  if (root.isImport() || root.isIdentifier() && !root.scope.getBinding(root.node.name)) return void 0;
  if (/expect/i.test(nameOf(root.node) ?? "") || root.isSuper()) return void 0;
  const callees = values.of(child(call, "callee"));
  if (callees.some((value) => value.kind === "written" && value.path.isClass())) return void 0;
  const packages = [...packagesOf(callees), ...packagesOf(values.definitionsOf(root))];
  const foreign = packages.find(isOtherPackage);
  if (foreign && !/^(test|it)$/.test(nameOf(root.node) ?? "")) return whyForeign(values, foreign, call);
  if (packages.length || KNOWN_METHODS.has(methodCall(call)?.method ?? "")) return void 0;
  const maker = makerOf(values, root);
  if (maker) return whyForeign(values, maker, call);
  const isImported = root.isIdentifier() && root.scope.getBinding(root.node.name)?.kind === "module";
  if (isImported && onlyGivesData(values, call)) return void 0;
  const isCallback = /* @__PURE__ */ __name((value) => value.kind === "parameter" && !value.keys.length && call.isDescendant(value.fn) && !declaresTests(value.fn, call), "isCallback");
  return callees.some(isCallback) ? void 0 : "What it calls is known only at run time.";
}
__name(whyUnfollowed, "whyUnfollowed");
function declaresTests(fn, call) {
  return call.getAncestry().some((each) => each.isDescendant(fn) && t.isCallExpression(each.node) && nameOf(each.node.callee) === "test");
}
__name(declaresTests, "declaresTests");

// src/source/call-graph.ts
var t2 = __toESM(require_lib(), 1);

// src/source/waits.ts
var TEXT_SELECTOR = /(^|>>\s*)(text\s*=|["'])|:(has-text|text|text-is|text-matches)\(|text\(\)|contains\(\s*\./;
var MAX_DEPTH = 8;
function selectsText(values, selector) {
  const pieces = selector ? piecesOf(values, selector) : [];
  return TEXT_SELECTOR.test(pieces.map((piece) => typeof piece === "string" ? piece : "x").join(""));
}
__name(selectsText, "selectsText");
function namesText(values, locator, depth = 0) {
  const isByText = /* @__PURE__ */ __name(({ method, args }) => builderNamed(method)?.takes === "wording" || args.some((argument) => propertyValue(argument, "hasText") ?? propertyValue(argument, "name")) || method === "locator" && selectsText(values, args[0]), "isByText");
  return writtenPaths(values.of(locator)).some((written) => {
    const { root, calls } = playwrightChain(values, written);
    return calls.some(isByText) || calls.length > 0 && depth < MAX_DEPTH && namesText(values, root, depth + 1);
  });
}
__name(namesText, "namesText");
function isTextWait(values, call, beside) {
  const wait = methodCall(call);
  if (!wait || callNamed(wait.method)?.kind !== "wait" || isCaught(call)) return false;
  const state = plainString(propertyValue(wait.args.at(-1), "state")?.node);
  if (state === "hidden" || state === "detached") return false;
  const subjectOf = /* @__PURE__ */ __name(({ method, receiver, args }) => [receiver, ...callNamed(method)?.onPage ? args.slice(0, 1) : []].map(codeOf), "subjectOf");
  const isUsed = beside.some(
    (later) => later.node.start > call.node.start && actionKindOf(later) === "locator" && subjectOf(methodCall(later)).includes(subjectOf(wait).at(-1))
  );
  if (isUsed) return false;
  return wait.method === "waitFor" ? namesText(values, wait.receiver) : selectsText(values, wait.args[0]);
}
__name(isTextWait, "isTextWait");

// src/source/call-graph.ts
var IN_BROWSER = /^(evaluate(All|Handle)?|\$\$?eval|addInitScript|waitForFunction)$/;
var IN_BACKGROUND = /^(route|routeWebSocket|addInitScript|exposeFunction|exposeBinding|createServer|on|once)$/;
var READS_THE_PAGE = /^(is[A-Z]\w+|title|url|status|ok|evaluate)$/;
var readsThePage = /* @__PURE__ */ __name((method) => READS_THE_PAGE.test(method) || !!callNamed(method)?.property, "readsThePage");
var takerOf = /* @__PURE__ */ __name((fn) => fn.listKey === "arguments" && methodCall(fn.parentPath)?.method || "", "takerOf");
var isInBrowser = /* @__PURE__ */ __name((path) => path.find((each) => each.isFunction() && IN_BROWSER.test(takerOf(each))) !== null, "isInBrowser");
var isInBackground = /* @__PURE__ */ __name((path) => path.find((each) => each.isFunction() && IN_BACKGROUND.test(takerOf(each))) !== null, "isInBackground");
function isStored(chain) {
  const { parent } = chain;
  if (t2.isObjectProperty(parent)) return !/^has(Not)?$/.test(keyOf(chain.parentPath) ?? "");
  const isField = t2.isAssignmentExpression(parent) && t2.isMemberExpression(parent.left);
  const isDefault = t2.isAssignmentPattern(parent) && t2.isTSParameterProperty(chain.parentPath.parent);
  return isField || isDefault || t2.isClassProperty(parent) || !chain.getFunctionParent();
}
__name(isStored, "isStored");
var endsChain = /* @__PURE__ */ __name((call) => builderCall(call) !== void 0 && !(call.key === "object" && builderCall(call.parentPath.parentPath)), "endsChain");
var CallGraph = class {
  static {
    __name(this, "CallGraph");
  }
  #project;
  #contents = /* @__PURE__ */ new Map();
  #summaries = /* @__PURE__ */ new Map();
  #callees = /* @__PURE__ */ new Map();
  #methods = /* @__PURE__ */ new Map();
  constructor(project) {
    this.#project = project;
  }
  /** The functions that an expression stands for. For `wrap(fn)`, that is the wrapper's result and `fn`. */
  functionsOf(expression) {
    const wrapped = t2.isCallExpression(expression.node) ? argumentsOf(expression) : [];
    return [expression, ...wrapped].flatMap((each) => writtenPaths(this.#project.values.of(each))).filter((path) => path.isFunction());
  }
  /** These functions and all that they may run. */
  reach(start, { background } = { background: true }) {
    return reachable(
      start,
      (fn) => this.summaryOf(fn).next.flatMap((edge) => background || !edge.background ? [edge.fn] : [])
    );
  }
  callsIn(fn) {
    return this.#contentsOf(fn).calls;
  }
  /** The project's functions that a call inside a function runs. */
  calleesOf(call) {
    const fn = call.getFunctionParent();
    if (fn) this.summaryOf(fn);
    return this.#callees.get(call.node) ?? [];
  }
  /** What all the functions do that a call waits for: its callees, its callbacks and theirs. */
  summariesFrom(call) {
    const fn = call.getFunctionParent();
    const edges = fn ? this.summaryOf(fn).next.filter(({ at }) => at === call || at.parentPath === call) : [];
    const first = edges.flatMap((edge) => edge.background ? [] : [edge.fn]);
    return [...this.reach(first, { background: false })].map((each) => this.summaryOf(each));
  }
  isAction(call) {
    return actionKindOf(call) !== void 0 && !this.calleesOf(call).length;
  }
  summaryOf(fn) {
    return cached(this.#summaries, fn.node, () => {
      const summary = {
        next: [],
        assertions: [],
        textWaits: [],
        hardWaits: [],
        actions: /* @__PURE__ */ new Set(),
        locators: /* @__PURE__ */ new Set(),
        unfollowed: []
      };
      const { calls, functions } = this.#contentsOf(fn);
      for (const inner of functions.filter((each) => each.listKey === "arguments" || each.listKey === "elements"))
        summary.next.push({ fn: inner, at: inner, background: IN_BACKGROUND.test(takerOf(inner)) });
      const { values } = this.#project;
      if (isInBrowser(fn)) summary.hardWaits = calls.filter((call) => isHardWait(values, call));
      else for (const call of calls) this.#read(call, summary);
      summary.assertions.push(...this.#checkingThrows(fn, calls));
      summary.textWaits = calls.filter((call) => isTextWait(values, call, calls));
      return summary;
    });
  }
  #contentsOf(fn) {
    const module = moduleOf(fn);
    const byFunction = cached(this.#contents, module, () => {
      const index = /* @__PURE__ */ new Map();
      const holderOf = /* @__PURE__ */ __name((path) => cached(index, path.getFunctionParent()?.node, () => ({ calls: [], functions: [] })), "holderOf");
      for (const call of module.calls) holderOf(call).calls.push(call);
      for (const inner of module.functions) holderOf(inner).functions.push(inner);
      return index;
    });
    return byFunction.get(fn.node) ?? { calls: [], functions: [] };
  }
  #read(call, summary) {
    const { values } = this.#project;
    const found = methodCall(call);
    const resolved = values.calleesOf(call);
    if (!resolved.length && builderCall(call)) {
      if (endsChain(call) && !isStored(call)) this.#addLocators(call, summary.locators);
      return;
    }
    const args = (found?.args ?? argumentsOf(call)).filter((each) => !each.isLiteral() && !each.isFunction());
    for (const used of found ? [found.receiver, ...args] : args) this.#addLocators(used, summary.locators);
    const background = IN_BACKGROUND.test(found?.method ?? "");
    const named = IN_BROWSER.test(found?.method ?? "") ? [] : args;
    for (const fn of named.flatMap((each) => this.#callbacksIn(each))) summary.next.push({ fn, at: call, background });
    if (!resolved.length && isAssertion(values, call)) return void summary.assertions.push(call);
    const reason = resolved.length ? void 0 : whyUnfollowed(values, call);
    const callees = reason && found ? this.#methodsNamed(found.method, call) : resolved;
    for (const fn of callees) summary.next.push({ fn, at: call, background: false });
    if (callees.length) return void this.#callees.set(call.node, callees);
    if (reason) summary.unfollowed.push({ call, reason });
    const isPolling = found?.method !== "waitForTimeout" && call.findParent((each) => each.isWhile());
    if (isHardWait(values, call) && !isPolling) summary.hardWaits.push(call);
    const action = actionKindOf(call);
    if (action) summary.actions.add(action);
  }
  #callbacksIn(argument) {
    const inObject = argument.isObjectExpression() ? children(argument, "properties") : [];
    return [
      ...writtenPaths(this.#project.values.definitionsOf(argument)),
      ...inObject.map((property) => property.node.type === "ObjectProperty" ? child(property, "value") : property)
    ].filter((path) => path.isFunction());
  }
  /** Without types, a page object that is passed around is known only by the name of its method. */
  #methodsNamed(name, call) {
    const { file } = moduleOf(call);
    const byName = cached(this.#methods, file, () => {
      const index = /* @__PURE__ */ new Map();
      const related = [file, ...this.#project.importersOf(file)];
      for (const each of reachable(related, (one) => this.#project.importsOf(one))) {
        const methods2 = this.#project.module(each)?.functions.filter((fn) => fn.isMethod()) ?? [];
        for (const method of methods2) cached(index, keyOf(method), () => []).push(method);
      }
      return index;
    });
    const methods = byName.get(name) ?? [];
    return methods.length === 1 ? methods : [];
  }
  #addLocators(expression, into) {
    const { values } = this.#project;
    if (expression.isLiteral()) return;
    for (const written of writtenPaths(values.of(expression))) {
      const { root, calls } = playwrightChain(values, written);
      if (!calls.length || into.has(written)) continue;
      into.add(written);
      const options = calls.flatMap(({ args }) => args.map(unwrap));
      const nested = options.flatMap((each) => [each, propertyValue(each, "has"), propertyValue(each, "hasNot")]);
      for (const part of [root, ...nested]) if (part) this.#addLocators(part, into);
    }
  }
  /** A helper that reads the page and throws is an assertion written by hand. A guard on its arguments is not. */
  #checkingThrows(fn, calls) {
    if (!calls.some((call) => readsThePage(methodCall(call)?.method ?? ""))) return [];
    return calls.filter((call) => call.parent.type === "ThrowStatement" && call.getFunctionParent() === fn);
  }
};
function isConstantAssertion(assertion) {
  const expectCall = expectCallOf(assertion);
  const [subject] = expectCall && t2.isCallExpression(expectCall.node) ? argumentsOf(expectCall) : [];
  return subject !== void 0 && [subject, ...argumentsOf(assertion)].every((each) => each.isLiteral() && each.isPure());
}
__name(isConstantAssertion, "isConstantAssertion");

// src/source/test-declarations.ts
var t3 = __toESM(require_lib(), 1);
var TEST_NAME = /^(test|it|setup|teardown)$/;
var MEMBER_NAME = /^(describe|(before|after)(Each|All))$/;
var MAX_DEPTH2 = 30;
function testMembers(values, expression, depth = 0) {
  const path = unwrap(expression);
  if (depth > MAX_DEPTH2) return void 0;
  const ofValue = /* @__PURE__ */ __name((value) => {
    if (value.kind === "package") {
      const keys = value.keys.filter((key) => key !== "default");
      if (TEST_NAME.test(keys[0] ?? "")) return keys.slice(1);
      return value.specifier === "@playwright/test" && !keys.length ? [] : void 0;
    }
    if (value.kind !== "written" || !t3.isCallExpression(value.path.node)) return void 0;
    const call = methodCall(value.path);
    if (call?.method === "extend") return testMembers(values, call.receiver, depth + 1);
    return (call?.method ?? nameOf(value.path.node.callee)) === "mergeTests" ? [] : void 0;
  }, "ofValue");
  if (isMember(path)) {
    const [holder, key] = [testMembers(values, child(path, "object"), depth + 1), keyOf(path)];
    if (holder && key) return key === "test" ? holder : [...holder, key];
    if (key !== "test") return void 0;
  } else if (!path.isIdentifier()) return void 0;
  const found = values.of(path);
  const known = found.map(ofValue).find((members) => members !== void 0);
  if (known || !found.every(({ kind }) => ["unknown", "element", "parameter"].includes(kind))) return known;
  const name = nameOf(path.node) ?? "";
  return TEST_NAME.test(name) ? [] : MEMBER_NAME.test(name) ? [name] : void 0;
}
__name(testMembers, "testMembers");
function titleOf(values, call) {
  const [title, ...rest] = argumentsOf(call);
  if (!title || !rest.length) return [];
  const pieces = piecesOf(values, title);
  const text = pieces.map((piece) => typeof piece === "string" ? piece : `\${${codeOf(piece)}}`).join("");
  return [{ text, isKnown: pieces.every((piece) => typeof piece === "string") }];
}
__name(titleOf, "titleOf");
function declarationsIn(values, module) {
  const groups = /* @__PURE__ */ new Set();
  const bodies = /* @__PURE__ */ new Set();
  const hooks = /* @__PURE__ */ new Map();
  const calls = [];
  const skipped = /* @__PURE__ */ new Set();
  const focuses = [];
  for (const call of module.calls) {
    const args = argumentsOf(call);
    const body = args.at(-1);
    if (!body || body.isLiteral() || call.findParent(({ node }) => bodies.has(node))) continue;
    const members = testMembers(values, child(call, "callee"));
    if (!members) continue;
    const [first = ""] = members;
    const isTest = args.length > 1 && members.every((member) => /^(only|skip|fixme|fail)$/.test(member));
    if (first === "describe" && members[1] !== "configure") groups.add(call.node);
    else if (MEMBER_NAME.test(first) && first !== "describe") {
      const scope = call.findParent(({ node }) => groups.has(node))?.node ?? module.program.node;
      cached(hooks, scope, () => []).push({ name: first, body });
      bodies.add(body.node);
    } else if (isTest && (!first || first === "only" || values.of(body).some(isFunction))) {
      calls.push({ call, body });
      bodies.add(body.node);
    } else continue;
    if (members.includes("skip") || members.includes("fixme")) skipped.add(call.node);
    const callee = unwrap(child(call, "callee"));
    if (isMember(callee) && keyOf(callee) === "only") focuses.push(child(callee, "property"));
  }
  const tests = calls.map(({ call, body }) => {
    const ancestry = call.getAncestry();
    const around = ancestry.filter(({ node }) => groups.has(node)).reverse();
    const titles = [...around, call].flatMap((each) => titleOf(values, each));
    const applying = [module.program, ...around].flatMap(({ node }) => hooks.get(node) ?? []);
    const mayRepeat = ancestry.some((each) => each.isLoop() || each.isFunction() && !groups.has(each.parent));
    return {
      call,
      body,
      titlePath: titles.map(({ text }) => text).filter((text, index) => text || index === titles.length - 1),
      isExact: !mayRepeat && titles.every(({ isKnown }) => isKnown),
      isSkipped: [...around, call].some(({ node }) => skipped.has(node)),
      groups: around,
      before: applying.filter(({ name }) => name.startsWith("before")).map((hook) => hook.body),
      after: applying.filter(({ name }) => name.startsWith("after")).map((hook) => hook.body)
    };
  });
  return { tests, focuses };
}
__name(declarationsIn, "declarationsIn");
var isFunction = /* @__PURE__ */ __name((value) => value.kind === "written" && value.path.isFunction(), "isFunction");

// src/source/test-reach.ts
var t4 = __toESM(require_lib(), 1);
function fixtureNamesOf(fn) {
  const [first] = children(fn, "params");
  return first?.isObjectPattern() ? children(first, "properties").flatMap((each) => keyOf(each) ?? []) : [];
}
__name(fixtureNamesOf, "fixtureNamesOf");
function isAutomatic({ definition }) {
  const [, options] = definition.listKey === "elements" ? children(definition.parentPath, "elements") : [];
  return t4.isBooleanLiteral(propertyValue(options, "auto")?.node, { value: true });
}
__name(isAutomatic, "isAutomatic");
function handOverOf(fn) {
  const [, use] = children(fn, "params");
  const [first] = t4.isIdentifier(use?.node) ? fn.scope.getBinding(use.node.name)?.referencePaths ?? [] : [];
  return first?.parent.end ?? Infinity;
}
__name(handOverOf, "handOverOf");
function fixturesOf(project, test, users) {
  const visible = project.values.fixturesFor(moduleOf(test.call).file).filter((each) => each.definition.isFunction());
  const neededBy = /* @__PURE__ */ __name((fn) => {
    const names = fixtureNamesOf(fn);
    return visible.filter(({ name }) => names.includes(name)).map(({ definition }) => definition);
  }, "neededBy");
  const extended = extendCallsOf(project, child(test.call, "callee"));
  const automatic = visible.filter((each) => isAutomatic(each) && (!extended.size || each.definition.findParent((at) => extended.has(at)))).map(({ definition }) => definition);
  const isPlainTest = project.values.of(rootName(test.call)).every(({ kind }) => kind === "package");
  return isPlainTest ? [] : [...reachable([...automatic, ...users.flatMap(neededBy)], neededBy)];
}
__name(fixturesOf, "fixturesOf");
function rootName(path) {
  if (path.isCallExpression()) return rootName(child(path, "callee"));
  return path.isMemberExpression() ? rootName(child(path, "object")) : path;
}
__name(rootName, "rootName");
function extendCallsOf(project, callee) {
  const madeBy = /* @__PURE__ */ __name((name) => writtenPaths(project.values.of(name)).filter((path) => path.isCallExpression()), "madeBy");
  return reachable(madeBy(rootName(callee)), (call) => {
    const made = child(call, "callee");
    return (made.isMemberExpression() ? [child(made, "object")] : children(call, "arguments")).flatMap(madeBy);
  });
}
__name(extendCallsOf, "extendCallsOf");
function reachOfTest(project, graph, test) {
  const [own, before, after] = [[test.body], test.before, test.after].map(
    (expressions) => expressions.flatMap((expression) => graph.functionsOf(expression))
  );
  const fixtures = fixturesOf(project, test, [...own, ...before, ...after]);
  const around = [...before, ...after, ...fixtures];
  const body = graph.reach(own);
  const support = graph.reach(around);
  const assertionsIn = /* @__PURE__ */ __name((functions) => [...functions].flatMap((fn) => graph.summaryOf(fn).assertions), "assertionsIn");
  const inTeardown = fixtures.flatMap((fn) => {
    const handOver = handOverOf(fn);
    const { assertions, next } = graph.summaryOf(fn);
    const later = next.filter(({ at, background }) => background || at.node.start >= handOver);
    return [
      ...assertions.filter(({ node }) => node.start >= handOver),
      ...assertionsIn(graph.reach(later.map((edge) => edge.fn)))
    ];
  });
  return {
    body,
    around,
    support,
    foreground: graph.reach([...own, ...around], { background: false }),
    verdicts: [...assertionsIn(body), ...assertionsIn(graph.reach(after)), ...inTeardown],
    setupAssertions: assertionsIn(support)
  };
}
__name(reachOfTest, "reachOfTest");

export {
  rootOf,
  isFromOtherPackage,
  isKnownMethod,
  mayAssert,
  expectCallOf,
  actionKindOf,
  isHardWait,
  isInBrowser,
  isInBackground,
  isStored,
  endsChain,
  CallGraph,
  isConstantAssertion,
  declarationsIn,
  reachOfTest
};
