"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/hook/worker.ts
var worker_exports = {};
__export(worker_exports, {
  attachToWorker: () => attachToWorker
});
module.exports = __toCommonJS(worker_exports);
var import_node_net = __toESM(require("node:net"), 1);

// src/config/errors.ts
function messageOf(error) {
  if (typeof error === "object" && error !== null && "message" in error) return String(error.message);
  return String(error);
}

// src/hook/channel.ts
var import_node_readline = require("node:readline");

// node_modules/birpc/dist/index.mjs
function createPromiseWithResolvers() {
  let resolve;
  let reject;
  return {
    promise: new Promise((res, rej) => {
      resolve = res;
      reject = rej;
    }),
    resolve,
    reject
  };
}
var random = Math.random.bind(Math);
var urlAlphabet = "useandom-26T198340PX75pxJACKVERYMINDBUSHWOLF_GQZbfghjklqvwyzrict";
function nanoid(size = 21) {
  let id = "";
  let i = size;
  while (i--) id += urlAlphabet[random() * 64 | 0];
  return id;
}
var DEFAULT_TIMEOUT = 6e4;
var defaultSerialize = (i) => i;
var defaultDeserialize = defaultSerialize;
var { clearTimeout, setTimeout: setTimeout2 } = globalThis;
function createBirpc($functions, options) {
  const { post, on, off = () => {
  }, eventNames = [], serialize = defaultSerialize, deserialize = defaultDeserialize, resolver, bind = "rpc", timeout = DEFAULT_TIMEOUT, proxify = true } = options;
  let $closed = false;
  const _rpcPromiseMap = /* @__PURE__ */ new Map();
  let _promiseInit;
  let rpc;
  async function _call(method, args, event, optional) {
    if ($closed) throw new Error(`[birpc] rpc is closed, cannot call "${method}"`);
    const req = {
      m: method,
      a: args,
      t: "q"
    };
    if (optional) req.o = true;
    const send = async (_req) => post(serialize(_req));
    if (event) {
      await send(req);
      return;
    }
    if (_promiseInit) try {
      await _promiseInit;
    } finally {
      _promiseInit = void 0;
    }
    let { promise, resolve, reject } = createPromiseWithResolvers();
    const id = nanoid();
    req.i = id;
    let timeoutId;
    async function handler(newReq = req) {
      if (timeout >= 0) {
        timeoutId = setTimeout2(() => {
          try {
            if (options.onTimeoutError?.call(rpc, method, args) !== true) throw new Error(`[birpc] timeout on calling "${method}"`);
          } catch (e) {
            reject(e);
          }
          _rpcPromiseMap.delete(id);
        }, timeout);
        if (typeof timeoutId === "object") timeoutId = timeoutId.unref?.();
      }
      _rpcPromiseMap.set(id, {
        resolve,
        reject,
        timeoutId,
        method
      });
      await send(newReq);
      return promise;
    }
    try {
      if (options.onRequest) await options.onRequest.call(rpc, req, handler, resolve);
      else await handler();
    } catch (e) {
      if (options.onGeneralError?.call(rpc, e) !== true) throw e;
      return;
    } finally {
      clearTimeout(timeoutId);
      _rpcPromiseMap.delete(id);
    }
    return promise;
  }
  const builtinMethods = {
    $call: (method, ...args) => _call(method, args, false),
    $callOptional: (method, ...args) => _call(method, args, false, true),
    $callEvent: (method, ...args) => _call(method, args, true),
    $callRaw: (options2) => _call(options2.method, options2.args, options2.event, options2.optional),
    $rejectPendingCalls,
    get $closed() {
      return $closed;
    },
    get $meta() {
      return options.meta;
    },
    $close,
    $functions
  };
  if (proxify) rpc = new Proxy({}, { get(_, method) {
    if (Object.hasOwn(builtinMethods, method)) return builtinMethods[method];
    if (method === "then" && !eventNames.includes("then") && !("then" in $functions)) return void 0;
    const sendEvent = (...args) => _call(method, args, true);
    if (eventNames.includes(method)) {
      sendEvent.asEvent = sendEvent;
      return sendEvent;
    }
    const sendCall = (...args) => _call(method, args, false);
    sendCall.asEvent = sendEvent;
    return sendCall;
  } });
  else rpc = builtinMethods;
  function $close(customError) {
    $closed = true;
    _rpcPromiseMap.forEach(({ reject, method }) => {
      const error = /* @__PURE__ */ new Error(`[birpc] rpc is closed, cannot call "${method}"`);
      if (customError) {
        customError.cause ??= error;
        return reject(customError);
      }
      reject(error);
    });
    _rpcPromiseMap.clear();
    off(onMessage);
  }
  function $rejectPendingCalls(handler) {
    const handlerResults = Array.from(_rpcPromiseMap.values()).map(({ method, reject }) => {
      if (!handler) return reject(/* @__PURE__ */ new Error(`[birpc]: rejected pending call "${method}".`));
      return handler({
        method,
        reject
      });
    });
    _rpcPromiseMap.clear();
    return handlerResults;
  }
  async function onMessage(data, ...extra) {
    let msg;
    try {
      msg = deserialize(data);
    } catch (e) {
      if (options.onGeneralError?.call(rpc, e) !== true) throw e;
      return;
    }
    if (msg.t === "q") {
      const { m: method, a: args, o: optional } = msg;
      let result, error;
      let fn = await (resolver ? resolver.call(rpc, method, $functions[method]) : $functions[method]);
      if (optional) fn ||= () => void 0;
      if (!fn) error = /* @__PURE__ */ new Error(`[birpc] function "${method}" not found`);
      else try {
        result = await fn.apply(bind === "rpc" ? rpc : $functions, args);
      } catch (e) {
        error = e;
      }
      if (msg.i) {
        if (error && options.onFunctionError) {
          if (options.onFunctionError.call(rpc, error, method, args) === true) return;
        }
        if (!error) try {
          await post(serialize({
            t: "s",
            i: msg.i,
            r: result
          }), ...extra);
          return;
        } catch (e) {
          error = e;
          if (options.onGeneralError?.call(rpc, e, method, args) !== true) throw e;
        }
        try {
          await post(serialize({
            t: "s",
            i: msg.i,
            e: error
          }), ...extra);
        } catch (e) {
          if (options.onGeneralError?.call(rpc, e, method, args) !== true) throw e;
        }
      }
    } else {
      const { i: ack, r: result, e: error } = msg;
      const promise = _rpcPromiseMap.get(ack);
      if (promise) {
        clearTimeout(promise.timeoutId);
        if (error) promise.reject(error);
        else promise.resolve(result);
      }
      _rpcPromiseMap.delete(ack);
    }
  }
  _promiseInit = on(onMessage);
  return rpc;
}

// src/hook/channel.ts
var errorsAsData = (_, value) => value instanceof Error ? { message: value.message } : value;
var toLine = (message) => JSON.stringify(message, errorsAsData).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
function openChannel(socket, token, functions) {
  const channel = createBirpc(functions, {
    post: (message) => socket.write(`${token}${toLine(message)}
`),
    on: (receive) => {
      (0, import_node_readline.createInterface)({ input: socket }).on("error", () => socket.destroy()).on("line", (line) => {
        if (line.startsWith(token) && !socket.readableEnded) receive(JSON.parse(line.slice(token.length)));
        else socket.destroy();
      });
    },
    // A call may take as long as a test may.
    timeout: -1
  });
  socket.setNoDelay().on("error", () => socket.destroy());
  socket.on("close", () => channel.$close(new Error("The Playwright worker ended.")));
  return channel;
}

// src/hook/interceptor.ts
var import_node_async_hooks = require("node:async_hooks");
var import_promises = require("node:timers/promises");

// src/locator/methods.ts
var BUILDERS = {
  locator: { does: "find", takes: "selector" },
  getByRole: { does: "find", takes: "role" },
  getByText: { does: "find", takes: "wording" },
  getByLabel: { does: "find", takes: "wording" },
  getByPlaceholder: { does: "find", takes: "wording" },
  getByAltText: { does: "find", takes: "wording" },
  getByTitle: { does: "find", takes: "wording" },
  getByTestId: { does: "find", takes: "testId" },
  frameLocator: { does: "find", takes: "selector", entersFrame: true },
  contentFrame: { does: "cross", entersFrame: true },
  owner: { does: "cross" },
  filter: { does: "filter", takes: "options" },
  visible: { does: "filter" },
  and: { does: "combine", takes: "locator" },
  or: { does: "combine", takes: "locator" },
  first: { does: "pick" },
  last: { does: "pick" },
  nth: { does: "pick", takes: "index" },
  describe: { does: "label", takes: "text" }
};
var POINTS = { kind: "action", onPage: true, pointer: true, needsVisible: true };
var ENTERS = { kind: "action", onPage: true, takesData: true };
var READS = { kind: "read", onPage: true };
var READS_ALL = { kind: "probe", list: true, wire: "evalOnSelectorAll" };
var FINDS_ALL = { kind: "probe", list: true, wire: "querySelectorAll" };
var CALLS = {
  click: POINTS,
  dblclick: POINTS,
  tap: POINTS,
  hover: POINTS,
  check: { ...POINTS, worksOn: "choice" },
  uncheck: { ...POINTS, worksOn: "choice" },
  setChecked: { ...POINTS, takesData: true, worksOn: "choice" },
  fill: { ...ENTERS, needsVisible: true, worksOn: "field" },
  clear: { kind: "action", needsVisible: true, worksOn: "field" },
  type: ENTERS,
  pressSequentially: { kind: "action", takesData: true },
  press: ENTERS,
  selectOption: { ...ENTERS, worksOn: "select" },
  setInputFiles: { ...ENTERS, worksOn: "file" },
  dispatchEvent: ENTERS,
  focus: { kind: "action", onPage: true },
  blur: { kind: "action" },
  dragAndDrop: { kind: "action", onPage: true, needsVisible: true },
  dragTo: { kind: "action", needsVisible: true },
  drop: { kind: "action" },
  highlight: { kind: "action", inert: true },
  scrollIntoViewIfNeeded: { kind: "action", inert: true },
  selectText: { kind: "action", inert: true },
  textContent: { ...READS, property: "text" },
  innerText: { ...READS, property: "text" },
  innerHTML: { ...READS, property: "text" },
  ariaSnapshot: { kind: "read", property: "text" },
  inputValue: { ...READS, property: "value", worksOn: "field" },
  getAttribute: { ...READS, property: "attribute", takesData: true },
  isChecked: { ...READS, property: "checked", worksOn: "choice" },
  isDisabled: { ...READS, property: "disabled" },
  isEnabled: { ...READS, property: "disabled" },
  isEditable: { ...READS, property: "readonly", worksOn: "field" },
  $eval: READS,
  boundingBox: { kind: "read" },
  evaluate: { kind: "read" },
  evaluateHandle: { kind: "read" },
  screenshot: { kind: "read" },
  waitFor: { kind: "wait" },
  waitForSelector: { kind: "wait", onPage: true },
  isVisible: { kind: "probe", onPage: true, property: "presence" },
  isHidden: { kind: "probe", onPage: true, property: "absence" },
  count: { kind: "probe", list: true, wire: "queryCount", property: "count" },
  all: { kind: "probe", list: true },
  allInnerTexts: { ...READS_ALL, property: "text" },
  allTextContents: { ...READS_ALL, property: "text" },
  evaluateAll: READS_ALL,
  $$eval: { ...READS_ALL, onPage: true },
  elementHandles: FINDS_ALL,
  $$: { ...FINDS_ALL, onPage: true },
  elementHandle: { kind: "probe" },
  $: { kind: "probe", onPage: true }
};
var MATCHERS = {
  toBeVisible: { property: "presence", expressions: ["to.be.visible"] },
  toBeAttached: { property: "presence", expressions: ["to.be.attached"] },
  toBeInViewport: { property: "presence", expressions: ["to.be.in.viewport"] },
  // `toBeAttached({ attached: false })` sends the second.
  toBeHidden: { property: "absence", expressions: ["to.be.hidden", "to.be.detached"] },
  toHaveCount: { property: "count", expressions: ["to.have.count"] },
  toHaveText: { property: "text", expressions: ["to.have.text"] },
  toContainText: { property: "text", expressions: ["to.contain.text"], isPartial: true },
  toHaveAccessibleName: { property: "text", expressions: ["to.have.accessible.name"] },
  toHaveAccessibleDescription: { property: "text", expressions: ["to.have.accessible.description"] },
  toHaveAccessibleErrorMessage: { property: "text", expressions: ["to.have.accessible.error.message"] },
  toMatchAriaSnapshot: { property: "looks", expressions: ["to.match.aria"] },
  toHaveScreenshot: { property: "looks", expressions: [] },
  toHaveCSS: { property: "style", expressions: ["to.have.css"] },
  toHaveValue: { property: "value", expressions: ["to.have.value"], worksOn: "field" },
  toHaveValues: { property: "value", expressions: ["to.have.values"], worksOn: "field" },
  toHaveClass: { property: "class", expressions: ["to.have.class"] },
  toContainClass: { property: "class", expressions: ["to.contain.class"] },
  toHaveId: { property: "id", expressions: ["to.have.id"] },
  toHaveRole: { property: "role", expressions: ["to.have.role"] },
  toHaveAttribute: { property: "attribute", expressions: ["to.have.attribute", "to.have.attribute.value"] },
  toHaveJSProperty: { property: "attribute", expressions: ["to.have.property"] },
  toBeChecked: { property: "checked", expressions: ["to.be.checked", "to.be.unchecked"], worksOn: "choice" },
  toBeDisabled: { property: "disabled", expressions: ["to.be.disabled"] },
  toBeEnabled: { property: "disabled", expressions: ["to.be.enabled"] },
  toBeEditable: { property: "readonly", expressions: ["to.be.editable", "to.be.readonly"], worksOn: "field" },
  toBeFocused: { property: "focus", expressions: ["to.be.focused"] },
  toBeEmpty: { property: "empty", expressions: ["to.be.empty"] }
};
var lookUpIn = (table) => {
  const entries = new Map(Object.entries(table));
  return (name) => entries.get(name);
};
var builderNamed = lookUpIn(BUILDERS);
var callNamed = lookUpIn(CALLS);
var matcherNamed = lookUpIn(MATCHERS);
var callsThat = (test) => Object.keys(CALLS).filter((name) => test(CALLS[name]));
var LINK_METHODS = Object.keys(BUILDERS);
var takesSelectorText = (method) => builderNamed(method)?.takes === "selector";
var FINDER_NAMES = `(?:${LINK_METHODS.filter(takesSelectorText).join("|")}|getBy[A-Z]\\w+)`;
var actsOnApp = (method) => callNamed(method)?.kind === "action" && !callNamed(method)?.inert;
var matcherSending = (expression) => Object.values(MATCHERS).find(({ expressions }) => expressions.includes(expression.replace(/\.array$/, "")));
var sentAs = (name) => callNamed(name) ?? matcherSending(name) ?? Object.values(CALLS).find(({ wire }) => wire === name);
var propertyOf = (name) => name === "waitForSelector" ? "presence" : sentAs(name)?.property;
var LIST_CALLS = new Set(callsThat(({ list }) => list).map((name) => CALLS[name].wire ?? name));
var takesAllMatches = (name) => LIST_CALLS.has(name) || name.endsWith(".array") || matcherSending(name)?.property === "count";

// src/locator/chain.ts
var isPattern = (value) => typeof value === "object" && "regex" in value;
var isNested = (value) => typeof value === "object" && "chain" in value;

// src/hook/builders.ts
var import_node_url = require("node:url");
var import_node_util = require("node:util");

// src/hook/wrap.ts
function wrap(owner, name, replace) {
  const original = Reflect.get(owner, name);
  if (typeof original !== "function") return;
  Reflect.set(owner, name, Object.defineProperty(replace(original), "name", { value: name }));
}
var prototypeOf = (instance) => Object.getPrototypeOf(instance);

// src/hook/builders.ts
var builds = /* @__PURE__ */ new WeakMap();
var building = false;
var lineage = (build) => build ? [...lineage(build.parent), build] : [];
var chainFrom = (build) => lineage(build).map(({ link }) => link);
function toValue(value, name, inner) {
  if (import_node_util.types.isRegExp(value)) return { regex: value.source, flags: value.flags };
  if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") return value;
  const build = typeof value === "object" && value ? builds.get(value) : void 0;
  if (build) inner[name] = build;
  return build && { chain: chainFrom(build) };
}
function describeCall(method, args) {
  const inner = {};
  const [value, options] = method === "filter" ? [void 0, args[0]] : args;
  const link = { method, value: toValue(value, "value", inner) };
  for (const [name, given] of Object.entries(options ?? {})) {
    const option = toValue(given, name, inner);
    if (option !== void 0) (link.options ??= {})[name] = option;
  }
  return { link, inner };
}
function watchBuilders(roots, locators) {
  for (const prototype of [...roots, ...locators]) {
    const isRoot = roots.includes(prototype);
    for (const method of LINK_METHODS) {
      wrap(
        prototype,
        method,
        (original) => function(...args) {
          if (building) return original.apply(this, args);
          building = true;
          try {
            const built = original.apply(this, args);
            const parent = builds.get(this);
            if (isRoot || parent) builds.set(built, { parent, ...describeCall(method, args), trace: new Error() });
            return built;
          } finally {
            building = false;
          }
        }
      );
    }
  }
}
function chainOf(locator) {
  const build = builds.get(locator);
  return build && chainFrom(build);
}
function userFrames(trace) {
  const frames = [...(trace.stack ?? "").matchAll(/^\s+at (?:async )?(?:.*? \((?=.*\)$))?(.+):(\d+):(\d+)\)?$/gm)];
  return frames.map(([, file = "", line, column]) => ({
    file: file.startsWith("file:") ? (0, import_node_url.fileURLToPath)(file) : file,
    line: Number(line),
    column: Number(column)
  })).filter(({ file }) => !/^node:|[\\/]node_modules[\\/]/.test(file));
}
function originsFrom(build) {
  return lineage(build).map(({ trace, inner }) => ({
    frames: userFrames(trace),
    inner: Object.fromEntries(Object.entries(inner).map(([name, nested]) => [name, originsFrom(nested)]))
  }));
}
var originsOf = (locator) => originsFrom(builds.get(locator));

// src/hook/calls.ts
function unreadPartOf({ expression = "", expectedNumber, expectedText }) {
  if (expression === "to.have.count") return expectedNumber === void 0 ? "the count that a test expects" : void 0;
  const expectsText = /^(text|value|class|id|style)$/.test(propertyOf(expression) ?? "");
  return expectsText && !expectedText ? "the value that a test expects" : void 0;
}
function isSatisfiedByNothing({ expression = "", isNot = false, expectedNumber, expectedText }) {
  const asksForNothing = propertyOf(expression) === "absence" || expression === "to.have.count" && expectedNumber === 0 || expression.endsWith(".array") && expectedText?.length === 0;
  return isNot !== asksForNothing;
}
function kindOf(method, params) {
  if (method === "expect" && takesAllMatches(params.expression ?? "") && unreadPartOf(params)) return "absence";
  if (method === "expect") return isSatisfiedByNothing(params) ? "absence" : "assertion";
  if (method === "waitForSelector") return /^(hidden|detached)$/.test(params.state ?? "") ? "absence" : "wait";
  if (actsOnApp(method)) return "action";
  return callNamed(method)?.kind === "read" ? "read" : "query";
}
function describeCall2(call, params) {
  const method = call === "expect" ? params.expression ?? call : call;
  const list = takesAllMatches(method);
  const typed = call === "fill" ? params.value : params.text;
  return {
    kind: kindOf(call, params),
    method,
    list,
    strict: call === "expect" ? !list : params.strict ?? false,
    attribute: typeof params.expressionArg === "string" ? params.expressionArg : params.name,
    expected: (params.expectedText ?? []).map(
      (text) => text.string ?? { regex: text.regexSource ?? "", flags: text.regexFlags ?? "" }
    ),
    unread: call === "expect" ? unreadPartOf(params) : void 0,
    picked: call === "selectOption" ? params.options : void 0,
    typed: typeof typed === "string" ? typed : void 0
  };
}
var emptyReply = (call) => call === "selectOption" ? { values: [] } : {};
function wrongReply(reply) {
  const { value } = reply;
  return { value: typeof value === "boolean" ? !value : "\u2327" };
}

// src/locator/build.ts
function buildLocator(root, chain) {
  const revive = (value) => {
    if (isPattern(value)) return new RegExp(value.regex, value.flags);
    return isNested(value) ? buildLocator(root, value.chain) : value;
  };
  let built = root;
  for (const { method, value, options } of chain) {
    const args = value === void 0 ? [] : [revive(value)];
    if (options) args.push(Object.fromEntries(Object.entries(options).map(([name, option]) => [name, revive(option)])));
    built = built[method](...args);
  }
  return typeof built.owner === "function" ? built.owner() : built;
}

// src/hook/message.ts
var NO_MATCH = "restitch-no-such-element";
var selectorOf = (locator) => Reflect.get(locator, "selectorForQuery")?.call(locator) ?? Reflect.get(locator, "_selector");
var detailsOf = ({ extras }) => typeof extras[0] === "object" && extras[0] ? extras[0] : { frames: extras[1] };
async function obey({ substitute, sabotage, fail, timeout }, message, field) {
  if (fail) throw new Error(fail);
  if (sabotage === "skip") return emptyReply(message.call);
  const params = { ...message.params };
  const extras = [...message.extras];
  if (substitute) params[field] = selectorOf(buildLocator(message.frame, substitute));
  if (sabotage === "no-match") params[field] = NO_MATCH;
  if (timeout && detailsOf(message).timeout !== void 0) extras[0] = { ...detailsOf(message), timeout };
  else if (timeout) params.timeout = timeout;
  const reply = await message.send(params, extras);
  return sabotage === "wrong-value" ? wrongReply(reply) : reply;
}

// src/hook/network.ts
var traffic = /* @__PURE__ */ new WeakMap();
function trafficOfPage(page) {
  if (!traffic.has(page)) traffic.set(page, { open: /* @__PURE__ */ new Set(), serverErrors: [], scriptRequests: 0 });
  return traffic.get(page);
}
function trafficOf(request) {
  try {
    return trafficOfPage(request.frame().page());
  } catch {
    return void 0;
  }
}
var isPageLoad = (request) => request.isNavigationRequest() && !request.frame().parentFrame();
function watchNetwork(context) {
  context.on("request", (request) => {
    const seen = trafficOf(request);
    if (seen && isPageLoad(request)) Object.assign(seen, { open: /* @__PURE__ */ new Set(), serverErrors: [] });
    if (seen && /^(xhr|fetch)$/.test(request.resourceType())) seen.scriptRequests++;
    if (!/^(eventsource|media|websocket)$/.test(request.resourceType())) seen?.open.add(request);
  });
  context.on("requestfinished", (request) => trafficOf(request)?.open.delete(request));
  context.on("requestfailed", (request) => trafficOf(request)?.open.delete(request));
  context.on("response", (response) => {
    const request = response.request();
    const seen = trafficOf(request);
    if (seen && isPageLoad(request)) seen.status = response.status();
    else if (response.status() >= 500 && /^(xhr|fetch|script|document)$/.test(request.resourceType())) {
      seen?.serverErrors.push(`${response.status()} ${request.method()} ${new URL(request.url()).pathname}`);
    }
  });
}
function noteGoto(page, url) {
  trafficOfPage(page).opened = url;
}
function noteAction(page) {
  trafficOfPage(page).opened = void 0;
}
function networkOf(page) {
  const { open, opened, ...seen } = trafficOfPage(page);
  const pathOf = (url) => URL.canParse(url, page.url()) ? new URL(url, page.url()).pathname : url;
  const moved = opened !== void 0 && pathOf(opened) !== pathOf(page.url());
  return { ...seen, openRequests: open.size, redirectedFrom: moved ? pathOf(opened) : void 0 };
}

// src/hook/loaded-code.ts
var loaded = /* @__PURE__ */ new WeakMap();
function watchCode(context) {
  context.on("response", (response) => {
    const request = response.request();
    if (request.serviceWorker() || !/^(script|stylesheet|document)$/.test(request.resourceType())) return;
    let page;
    try {
      page = request.frame().page();
    } catch {
      return;
    }
    const isPageLoad2 = request.isNavigationRequest() && !request.frame().parentFrame();
    if (isPageLoad2 || !loaded.has(page)) loaded.set(page, /* @__PURE__ */ new Map());
    if (request.resourceType() !== "document" && response.status() < 400)
      loaded.get(page).set(response.url(), response);
  });
}
var codeUrlsOf = (page) => [...loaded.get(page)?.keys() ?? []];
async function codeOf(page, url) {
  const response = loaded.get(page)?.get(url);
  const text = await response?.text().catch(() => void 0);
  return text === void 0 ? void 0 : { text, isStylesheet: response?.request().resourceType() === "stylesheet" };
}

// src/hook/page-probe.ts
var ROOT = [{ method: "locator", value: ":root" }];
var NO_FRAME = /Failed to find frame|frame was detached|Execution context was destroyed/i;
var PageProbe = class {
  #root;
  #script;
  #private;
  /** The content of `privateSelectors` is left out of everything that this returns. */
  constructor(root, script, privateSelectors = []) {
    this.#root = root;
    this.#script = script;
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
    const resolveOne = async (chain) => this.#script.call(this.#locator(chain), "indicesOf");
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

// src/hook/test-clock.ts
var runningSlot = (info) => Reflect.get(info, "_timeoutManager")?._running?.slot;
function limitTestClock(info, timeLeft) {
  const slot = runningSlot(info);
  setTimeout(() => slot && runningSlot(info) === slot && info.setTimeout(1), timeLeft).unref();
}
function stopTestClock(info) {
  const slot = runningSlot(info);
  const timeout = slot?.timeout ?? info.timeout;
  if (timeout === 0) return () => {
  };
  const stoppedAt = Date.now();
  info.setTimeout(0);
  return () => {
    if (runningSlot(info) === slot) info.setTimeout(timeout + Date.now() - stoppedAt);
  };
}

// src/hook/paused-page.ts
var NAVIGATING = { quietFor: 0, loading: true, timers: [], live: false, listening: false };
var PausedPage = class extends PageProbe {
  frame;
  #pause;
  #script;
  #startClock;
  #stopWaiting = () => {
  };
  #stopped = new Promise((resolve) => this.#stopWaiting = () => resolve(false));
  constructor(pause, script, privateSelectors) {
    super(pause.frame, script, privateSelectors);
    this.frame = pause.frame;
    this.#pause = pause;
    this.#script = script;
  }
  async origins() {
    return this.#pause.origins();
  }
  async callers() {
    return this.#pause.callers;
  }
  layers(name, chain) {
    const locator = chain ? buildLocator(this.frame, chain) : this.frame.locator(":root");
    return this.#script.call(locator, name);
  }
  click(chain, timeout, trial = false) {
    return buildLocator(this.frame, chain).click({ timeout, trial }).then(
      () => true,
      () => false
    );
  }
  pressEscape() {
    return this.frame.page().keyboard.press("Escape");
  }
  watch(how) {
    return this.#pause.watch(how === "guard");
  }
  async activity() {
    const page = this.frame.page();
    const loaded2 = page.frames().filter((frame) => frame.url() !== "");
    const frames = await Promise.all(
      loaded2.map((frame) => this.#script.call(frame.locator(":root"), "activity").catch(() => NAVIGATING))
    );
    return {
      ...networkOf(page),
      quietFor: Math.min(6e4, ...frames.map(({ quietFor }) => quietFor)),
      loading: frames.some(({ loading }) => loading),
      timers: frames.flatMap(({ timers }) => timers),
      live: frames.some(({ live }) => live),
      listening: frames.some(({ listening }) => listening)
    };
  }
  attached(chain, timeout) {
    const found = buildLocator(this.frame, chain).first().waitFor({ state: "attached", timeout }).then(
      () => true,
      () => false
    );
    return Promise.race([found, this.#stopped]);
  }
  /** Ends every wait for an element. One may have no timeout, as an action has none by default. */
  stopWaiting() {
    this.#stopWaiting();
  }
  async cookies() {
    return (await this.frame.page().context().cookies()).map(({ name, value }) => ({ name, value }));
  }
  async codeUrls() {
    return codeUrlsOf(this.frame.page());
  }
  code(url) {
    return codeOf(this.frame.page(), url);
  }
  async stopClock() {
    this.#startClock ??= stopTestClock(this.#pause.info);
  }
  resume() {
    this.#startClock?.();
    this.#startClock = void 0;
  }
};

// src/hook/self-test.ts
var import_node_util2 = require("node:util");
var NAME = "restitch-self-test";
var TIMEOUT = 1;
var asserting = (expression, options) => (locator) => Reflect.get(locator, "_expect").call(locator, expression, { isNot: false, timeout: TIMEOUT, ...options });
var TRIALS = [
  { kind: "action", expected: [], call: (locator) => locator.click({ timeout: TIMEOUT }) },
  { kind: "absence", expected: [], call: asserting("to.be.visible", { isNot: true }) },
  { kind: "absence", expected: [], call: asserting("to.have.count", { expectedNumber: 0 }) },
  { kind: "assertion", expected: [], call: asserting("to.have.count", { expectedNumber: 1 }) },
  { kind: "assertion", expected: [NAME], call: asserting("to.have.text", { expectedText: [{ string: NAME }] }) }
];
async function selfTest(page, capture) {
  const locator = page.locator(NAME);
  for (const { kind, expected, call } of TRIALS) {
    const message = await capture(() => call(locator));
    if (!message) throw new Error("the calls of a locator do not pass through it");
    const { params } = message;
    const use = describeCall2(message.call, params);
    const isUnderstood = (0, import_node_util2.isDeepStrictEqual)(
      [use.kind, use.expected, params.selector, params.timeout ?? detailsOf(message).timeout],
      [kind, expected, selectorOf(locator), TIMEOUT]
    );
    if (!isUnderstood || !chainOf(locator)) throw new Error("the calls of a locator have a form that it does not know");
  }
}

// src/hook/step-watch.ts
var MAX_BODY_LENGTH = 1e5;
var MAX_IDLE_EVENTS = 100;
var READS2 = /^(GET|HEAD|OPTIONS)$/;
var EVERY_ADDRESS = () => true;
function eventOf(request) {
  const body = request.postDataBuffer()?.toString("utf8", 0, MAX_BODY_LENGTH);
  return { type: "request", method: request.method(), url: request.url(), body };
}
var StepWatch = class {
  #unseen;
  #currentTest;
  #step;
  #lift;
  /** What the page sent while no step was under way. */
  #idle = [];
  constructor(unseen, currentTest) {
    this.#unseen = unseen;
    this.#currentTest = currentTest;
  }
  listen(context) {
    context.on("request", (request) => {
      const isRead = READS2.test(request.method());
      if (isRead ? /^(xhr|fetch)$/.test(request.resourceType()) : !this.#running()?.isGuarded)
        this.#note(eventOf(request));
    });
    wrap(context, "emit", (emit) => (event, ...args) => {
      if (event === "dialog" && args[0].type() === "confirm") this.#note({ type: "question" });
      return emit.call(context, event, ...args);
    });
    const onPage = (page) => {
      if (page.url() !== "about:blank") this.#note({ type: "navigation", url: page.url() });
      page.on("framenavigated", (frame) => frame.parentFrame() ?? this.#note({ type: "navigation", url: frame.url() }));
      page.on("download", (download) => this.#note({ type: "download", file: download.suggestedFilename() }));
      page.on(
        "websocket",
        (socket) => socket.on("framesent", () => this.#note({ type: "unguarded", by: "a WebSocket" }))
      );
    };
    context.pages().forEach(onPage);
    context.on("page", onPage);
  }
  /** The step lasts until the next action, `goto` or test. */
  async begin(page, tell, isGuarded) {
    await this.end();
    for (const event of this.#idle.splice(0)) void tell({ ...event, isIdle: true }).catch(() => false);
    this.#step = { tell, test: this.#currentTest(), isGuarded };
    if (isGuarded) await this.#guard(page, tell);
  }
  async end() {
    const lift = this.#lift;
    this.#step = this.#lift = void 0;
    await lift?.().catch(() => void 0);
  }
  #running() {
    return this.#step?.test === this.#currentTest() ? this.#step : void 0;
  }
  #note(event) {
    const step = this.#running();
    if (step) void step.tell(event).catch(() => false);
    else if (event.type === "request") this.#idle = [...this.#idle.slice(-MAX_IDLE_EVENTS), event];
  }
  /** Last on both the page and the context: a test's own route would pass a request by one of them, and a popup by the other. */
  async #guard(page, tell) {
    const context = page.context();
    const told = /* @__PURE__ */ new WeakSet();
    const handler = async (route) => {
      const request = route.request();
      const isAsked = !READS2.test(request.method()) && !told.has(request) && this.#running()?.tell === tell;
      told.add(request);
      const isHeld = isAsked && await tell(eventOf(request)).catch(() => true);
      await this.#unseen(route, () => isHeld ? route.abort("blockedbyclient") : route.fallback()).catch(
        () => void 0
      );
    };
    const onBoth = (method) => this.#unseen(
      page,
      () => Promise.all([page[method](EVERY_ADDRESS, handler), context[method](EVERY_ADDRESS, handler)])
    );
    this.#lift = () => onBoth("unroute");
    await onBoth("route");
    if (context.serviceWorkers().length) this.#note({ type: "unguarded", by: "a service worker" });
  }
};

// src/hook/interceptor.ts
var NOT_CALLS = /* @__PURE__ */ new Set([...LINK_METHODS, "constructor", "toString", "page", "selectorForQuery"]);
var AFTER_REFUSAL_MS = 750;
var CALL_LOG_MS = 100;
var passOn = ({ send, params, extras }) => send(params, extras);
function describeTest(info) {
  const project = Reflect.get(info, "_projectInternal");
  return {
    id: info.testId,
    file: info.file,
    titlePath: info.titlePath.slice(1),
    project: info.project.name,
    retry: info.retry,
    repeatEachIndex: info.repeatEachIndex,
    expectTimeout: project?.expect?.timeout ?? 5e3
  };
}
var callsMade = /* @__PURE__ */ new WeakMap();
function ordinalOf(info, call) {
  const counts = callsMade.get(info) ?? /* @__PURE__ */ new Map();
  const ordinal = counts.get(call) ?? 0;
  callsMade.set(info, counts.set(call, ordinal + 1));
  return ordinal;
}
function allowFailure(info) {
  let otherwise = info.expectedStatus;
  Object.defineProperty(info, "expectedStatus", {
    configurable: true,
    get: () => info.status === "failed" ? "failed" : otherwise,
    set(status) {
      otherwise = status;
    }
  });
}
function describeUse(message, selector, locator, info) {
  const { frame, call, params } = message;
  const described = describeCall2(call, params);
  return {
    ...described,
    ordinal: ordinalOf(info, `${described.kind} ${described.method} ${selector}`),
    test: describeTest(info),
    chain: (locator && chainOf(locator)) ?? [{ method: "locator", value: selector }],
    printed: String(frame.locator(selector)),
    timeout: params.timeout ?? detailsOf(message).timeout ?? info.project.use.actionTimeout ?? 0,
    pageUrl: frame.page().url(),
    testIdAttribute: /\[([^=]+)=/.exec(selectorOf(frame.getByTestId("x")))?.[1] ?? "data-testid"
  };
}
var Interceptor = class {
  steps;
  #needs;
  /** The locators that the running call was made with: its own, and the target of a drag. */
  #called = new import_node_async_hooks.AsyncLocalStorage();
  /** What becomes of the calls that we make ourselves. */
  #ours = new import_node_async_hooks.AsyncLocalStorage();
  #paused = /* @__PURE__ */ new Map();
  /** The calls that have not left yet. */
  #asking = /* @__PURE__ */ new Map();
  #lastUseId = 0;
  #theirs = passOn;
  constructor(needs) {
    this.#needs = needs;
    this.steps = new StepWatch((owner, work) => this.unseen(owner, work), needs.currentTest);
  }
  /** Throws, and leaves the tests alone, unless this Playwright works as the hook expects. */
  async install(page) {
    this.#wrapClasses(page);
    await selfTest(page, async (call) => {
      let captured;
      const keep = async (message) => void (captured = message);
      await this.unseen(page, call, keep).catch(() => void 0);
      return captured;
    });
    this.#theirs = (message) => this.#intercept(message);
  }
  /** Playwright exports none of these classes, so they are taken from the first page. */
  #wrapClasses(page) {
    const sample = page.locator("x");
    const connection = Reflect.get(page, "_connection");
    const known = connection && "sendMessageToServer" in connection && "_wrapApiCall" in page && selectorOf(sample)?.startsWith("x");
    if (!known) throw new Error("its client no longer has the parts that the hook relies on");
    const locatorPrototype = prototypeOf(sample);
    watchBuilders(
      [prototypeOf(page), prototypeOf(page.mainFrame())],
      [locatorPrototype, prototypeOf(page.frameLocator("x"))]
    );
    const called = this.#called;
    for (const name of Object.getOwnPropertyNames(locatorPrototype)) {
      if (NOT_CALLS.has(name) || name.startsWith("_") && name !== "_expect") continue;
      wrap(
        locatorPrototype,
        name,
        (original) => function(...args) {
          return called.run([this, Object(args[0])], () => original.apply(this, args));
        }
      );
    }
    const release = (context) => this.#release(context);
    const handle = (message) => (this.#ours.getStore() ?? this.#theirs)(message);
    wrap(
      prototypeOf(connection),
      "sendMessageToServer",
      (original) => function(target, call, params, ...extras) {
        const send = (sent, rest) => original.call(this, target, call, sent, ...rest);
        const type = Reflect.get(target, "_type");
        const released = call === "close" && type === "BrowserContext" ? release(target) : void 0;
        if (released) return released.then(() => send(params, extras));
        if (!params || type !== "Frame") return send(params, extras);
        return handle({
          frame: target,
          call,
          params,
          extras,
          send
        });
      }
    );
  }
  /**
   * A poll can give up, or a test time out, while Restitch is still looking. The page must outlive that look, and the
   * call must fail as in a plain run. Undefined when no call is held in this context.
   */
  #release(context) {
    const held = [...this.#asking].filter(([page]) => page.frame.page().context() === context);
    if (!held.length) return void 0;
    for (const [page] of held) page.stopWaiting();
    return Promise.allSettled(held.map(([, asked]) => asked)).then(() => (0, import_promises.setTimeout)(CALL_LOG_MS));
  }
  /** Runs Playwright calls that are ours: they are no steps, and are not intercepted. */
  unseen(owner, work, handler = passOn) {
    const wrapApiCall = Reflect.get(owner, "_wrapApiCall");
    return this.#ours.run(handler, () => wrapApiCall.call(owner, work, { internal: true }));
  }
  callPage(useId, method, args) {
    const page = this.#paused.get(useId);
    if (!page) throw new Error("The test has moved on.");
    const given = args.map((argument) => argument ?? void 0);
    return this.unseen(page.frame, () => Reflect.apply(page[method], page, given));
  }
  #intercept(message) {
    if (message.call === "goto") {
      noteGoto(message.frame.page(), String(Reflect.get(message.params, "url")));
      void this.steps.end();
    }
    if (message.call !== "dragAndDrop") return this.#ask(message, "selector");
    const send = (params, extras) => this.#ask({ ...message, params, extras }, "target");
    return this.#ask({ ...message, send }, "source");
  }
  async #ask(message, field) {
    const { frame, call, params } = message;
    const { parent, currentTest, script, privateSelectors } = this.#needs;
    const selector = params[field];
    const info = selector ? currentTest() : void 0;
    if (!selector || !info) return message.send(params, message.extras);
    const locator = this.#called.getStore()?.find((one) => chainOf(one) && selectorOf(one) === selector);
    const use = describeUse(message, selector, locator, info);
    const origins = () => locator ? originsOf(locator) : [{ frames: detailsOf(message).frames ?? [], inner: {} }];
    const useId = ++this.#lastUseId;
    const tell = async (event) => {
      const holding = await parent.event(useId, event);
      if (holding === true) limitTestClock(info, AFTER_REFUSAL_MS);
      return holding !== false;
    };
    const watch = (isGuarded) => this.steps.begin(frame.page(), tell, isGuarded);
    const callers = detailsOf(message).frames ?? [];
    const page = new PausedPage({ frame, info, origins, callers, watch }, script, privateSelectors);
    this.#paused.set(useId, page);
    try {
      const asked = parent.before(useId, use).then(async (answer) => {
        if (answer.watch) await watch(answer.watch === "guard");
        else if (use.kind === "action") await this.steps.end();
        return answer;
      });
      this.#asking.set(page, asked);
      const instruction = await asked.finally(() => this.#asking.delete(page));
      page.resume();
      if (use.kind === "action") noteAction(frame.page());
      if (instruction.expectFailure) allowFailure(info);
      if (instruction.timeLeft) limitTestClock(info, instruction.timeLeft);
      const started = Date.now();
      let succeeded = false;
      try {
        const reply = await obey(instruction, message, field);
        succeeded = call !== "expect" || reply?.matches !== (params.isNot ?? false);
        return reply;
      } finally {
        if (instruction.report) await parent.after(useId, { succeeded, durationMs: Date.now() - started });
      }
    } finally {
      page.resume();
      this.#paused.delete(useId);
    }
  }
};

// src/hook/new-variables.ts
function watchVariables() {
  const told = /* @__PURE__ */ new Map();
  return () => {
    const news = Object.entries(process.env).flatMap(
      ([name, value = ""]) => told.get(name) === value ? [] : [[name, value]]
    );
    for (const [name, value] of news) told.set(name, value);
    return news.length ? Object.fromEntries(news) : void 0;
  };
}

// src/hook/page-script.ts
var import_node_fs = __toESM(require("node:fs"), 1);
var API = "window[Symbol.for('restitch')]";
var NOT_LOADED = "not loaded";
var inPage = (body) => new Function("elements", "call", body);
var PageScript = class {
  initScript;
  #call;
  #loadAndCall;
  constructor(file) {
    const source = import_node_fs.default.readFileSync(file, "utf8");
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

// src/hook/error-text.ts
var import_node_util3 = require("node:util");
var MAX_LENGTH = 4e3;
var errorText = ({ message, value }) => (0, import_node_util3.stripVTControlCharacters)(message ?? value ?? "").slice(0, MAX_LENGTH);

// src/hook/standby.ts
var Standby = class {
  #parent;
  /** Playwright replaces a worker after a failure that it did not expect, or when a group was not run to its end. */
  #isSpent = false;
  #testsLeft = 0;
  #running;
  #deliver = () => void 0;
  constructor(parent) {
    this.#parent = parent;
  }
  install() {
    wrap(process, "emit", (original) => {
      this.#deliver = (envelope) => original.call(process, "message", envelope);
      return (...args) => args[0] === "message" && this.#holds(args[1]) || original.apply(process, args);
    });
    wrap(process, "send", (original) => (...args) => {
      this.#hear(args[0]?.params);
      return original.apply(process, args);
    });
  }
  run(group) {
    return new Promise((resolve) => {
      const tests = [];
      this.#testsLeft = group.entries.length;
      this.#running = { tests, done: () => resolve({ tests, isSpent: this.#isSpent }) };
      this.#deliver({ method: "__dispatch__", params: { method: "runTestGroup", params: group } });
    });
  }
  #holds(envelope) {
    const { method, params } = envelope;
    if (params?.method === "runTestGroup") {
      const group = params.params;
      this.#testsLeft = group.entries.length;
      void this.#parent.tookGroup(group).catch(() => {
      });
    }
    if (method !== "__stop__" || this.#isSpent) return false;
    const stop = () => this.#deliver(envelope);
    this.#parent.standBy().then(stop, stop);
    return true;
  }
  #hear({ method, params } = {}) {
    if (method === "testEnd") {
      const { testId, status, expectedStatus, duration, errors } = params;
      this.#testsLeft--;
      this.#isSpent ||= status !== "skipped" && status !== expectedStatus;
      const attempt = { status, durationMs: duration, error: errors.map(errorText).join("\n") || void 0 };
      const skipped = status === "skipped";
      this.#running?.tests.push({
        id: testId,
        attempts: [attempt],
        passed: !skipped && status === expectedStatus,
        skipped
      });
    } else if (method === "done") {
      const { fatalErrors, stoppedDueToUnhandledErrorInTestFail } = params;
      this.#isSpent ||= fatalErrors.length > 0 || this.#testsLeft > 0 || !!stoppedDueToUnhandledErrorInTestFail;
      this.#running?.done();
    }
  }
};

// src/hook/troubles.ts
var MATTERS = /^(xhr|fetch|script|document)$/;
var CANCELLED = /ERR_ABORTED|NS_BINDING_ABORTED|cancell?ed/i;
function isOwn(request) {
  try {
    return new URL(request.url()).hostname === new URL(request.frame().page().url()).hostname;
  } catch {
    return false;
  }
}
function watchTroubles(context, tell) {
  const about = (request, what, isGrave) => {
    if (MATTERS.test(request.resourceType()) && (isGrave || isOwn(request)))
      tell({ text: `${request.method()} ${new URL(request.url()).pathname} ${what}`, isGrave });
  };
  context.on("response", (response) => {
    if (response.status() >= 400) about(response.request(), `answered ${response.status()}`, response.status() >= 500);
  });
  context.on("requestfailed", (request) => {
    const reason = request.failure()?.errorText ?? "";
    if (!CANCELLED.test(reason)) about(request, `failed (${reason})`, false);
  });
  context.on("weberror", (thrown) => {
    const { name, message } = thrown.error();
    tell({ text: `the page threw "${[name, message.split("\n")[0]].filter(Boolean).join(": ")}"`, isGrave: true });
  });
}

// src/hook/worker.ts
function attachToWorker({ link, keep }, requireFromPlaywright, pageScriptFile) {
  if (!link) return;
  const socket = import_node_net.default.connect(link.port, "127.0.0.1").unref();
  const parent = openChannel(socket, link.token, {
    page: (useId, method, args) => interceptor.callPage(useId, method, args),
    runGroup: (group) => standby.run(group)
  });
  const standby = new Standby(parent);
  if (keep) standby.install();
  socket.on("close", () => process.exit(1));
  Object.assign(globalThis, { __restitchLoaded: (file) => void parent.loaded.asEvent(file) });
  const newVariables = watchVariables();
  function tellVariables() {
    const news = newVariables();
    if (news) void parent.variables.asEvent(news);
  }
  tellVariables();
  wrap(process, "send", (original) => (...args) => {
    if (/^(stepBegin|testEnd)$/.test(args[0]?.params?.method ?? ""))
      tellVariables();
    return original.apply(process, args);
  });
  if (!link.intercept) return;
  const playwrightTest = () => requireFromPlaywright("playwright/test").test;
  function currentTest() {
    try {
      return playwrightTest().info();
    } catch {
      return void 0;
    }
  }
  const script = new PageScript(pageScriptFile);
  const interceptor = new Interceptor({
    parent,
    currentTest,
    script,
    privateSelectors: link.privateSelectors
  });
  const giveUp = (error) => void parent.cannotAttach.asEvent(messageOf(error));
  async function install(page) {
    playwrightTest();
    await interceptor.install(page);
    await parent.attached.asEvent();
  }
  let installed;
  const onPage = (page) => void (installed ??= install(page).catch(giveUp));
  async function runAfterCreateBrowserContext(context) {
    context.pages().forEach(onPage);
    context.on("page", onPage);
    await installed;
    if (!("_wrapApiCall" in context)) return;
    await interceptor.unseen(context, async () => {
      watchCode(context);
      interceptor.steps.listen(context);
      if (!link?.watchActivity) return;
      watchNetwork(context);
      watchTroubles(context, (trouble) => void parent.trouble.asEvent(currentTest()?.testId ?? "", trouble));
      await context.addInitScript(script.initScript);
    });
  }
  try {
    const { chromium } = requireFromPlaywright("playwright-core");
    Reflect.get(chromium, "_instrumentation").addListener({ runAfterCreateBrowserContext });
  } catch (error) {
    giveUp(error);
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  attachToWorker
});
