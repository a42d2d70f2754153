import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  projectEnvironment
} from "./runner.environment.js";
import {
  bundledFile
} from "./config.bundled-file.js";
import {
  require_lib
} from "./vendor.babel.parser.js";
import {
  plural
} from "./text.markdown.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  createTempDirectory,
  git,
  nodeCommand,
  onExit,
  relativeTo,
  runProcess
} from "./workspace.git.js";
import {
  MEGABYTE
} from "./config.text-file.js";
import {
  SetupError
} from "./config.errors.js";
import {
  __name,
  __toESM
} from "./vendor.esbuild.js";

// src/runner/launch.ts
import fs from "node:fs";
import path from "node:path";

// src/hook/protocol.ts
var HOOK_VARIABLE = "RESTITCH_HOOK";
var ANNOUNCEMENT = "restitch:test ";

// src/runner/link.ts
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import net from "node:net";

// src/hook/channel.ts
import { createInterface } from "node:readline";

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
__name(createPromiseWithResolvers, "createPromiseWithResolvers");
var random = Math.random.bind(Math);
var urlAlphabet = "useandom-26T198340PX75pxJACKVERYMINDBUSHWOLF_GQZbfghjklqvwyzrict";
function nanoid(size = 21) {
  let id = "";
  let i = size;
  while (i--) id += urlAlphabet[random() * 64 | 0];
  return id;
}
__name(nanoid, "nanoid");
var DEFAULT_TIMEOUT = 6e4;
var defaultSerialize = /* @__PURE__ */ __name((i) => i, "defaultSerialize");
var defaultDeserialize = defaultSerialize;
var { clearTimeout: clearTimeout2, setTimeout: setTimeout2 } = globalThis;
function createBirpc($functions, options) {
  const { post, on, off = /* @__PURE__ */ __name(() => {
  }, "off"), eventNames = [], serialize = defaultSerialize, deserialize = defaultDeserialize, resolver, bind = "rpc", timeout = DEFAULT_TIMEOUT, proxify = true } = options;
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
    const send = /* @__PURE__ */ __name(async (_req) => post(serialize(_req)), "send");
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
    __name(handler, "handler");
    try {
      if (options.onRequest) await options.onRequest.call(rpc, req, handler, resolve);
      else await handler();
    } catch (e) {
      if (options.onGeneralError?.call(rpc, e) !== true) throw e;
      return;
    } finally {
      clearTimeout2(timeoutId);
      _rpcPromiseMap.delete(id);
    }
    return promise;
  }
  __name(_call, "_call");
  const builtinMethods = {
    $call: /* @__PURE__ */ __name((method, ...args) => _call(method, args, false), "$call"),
    $callOptional: /* @__PURE__ */ __name((method, ...args) => _call(method, args, false, true), "$callOptional"),
    $callEvent: /* @__PURE__ */ __name((method, ...args) => _call(method, args, true), "$callEvent"),
    $callRaw: /* @__PURE__ */ __name((options2) => _call(options2.method, options2.args, options2.event, options2.optional), "$callRaw"),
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
    const sendEvent = /* @__PURE__ */ __name((...args) => _call(method, args, true), "sendEvent");
    if (eventNames.includes(method)) {
      sendEvent.asEvent = sendEvent;
      return sendEvent;
    }
    const sendCall = /* @__PURE__ */ __name((...args) => _call(method, args, false), "sendCall");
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
  __name($close, "$close");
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
  __name($rejectPendingCalls, "$rejectPendingCalls");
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
      if (optional) fn ||= /* @__PURE__ */ __name(() => void 0, "fn");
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
        clearTimeout2(promise.timeoutId);
        if (error) promise.reject(error);
        else promise.resolve(result);
      }
      _rpcPromiseMap.delete(ack);
    }
  }
  __name(onMessage, "onMessage");
  _promiseInit = on(onMessage);
  return rpc;
}
__name(createBirpc, "createBirpc");

// src/hook/channel.ts
var errorsAsData = /* @__PURE__ */ __name((_, value) => value instanceof Error ? { message: value.message } : value, "errorsAsData");
var toLine = /* @__PURE__ */ __name((message) => JSON.stringify(message, errorsAsData).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029"), "toLine");
function openChannel(socket, token, functions) {
  const channel = createBirpc(functions, {
    post: /* @__PURE__ */ __name((message) => socket.write(`${token}${toLine(message)}
`), "post"),
    on: /* @__PURE__ */ __name((receive) => {
      createInterface({ input: socket }).on("error", () => socket.destroy()).on("line", (line) => {
        if (line.startsWith(token) && !socket.readableEnded) receive(JSON.parse(line.slice(token.length)));
        else socket.destroy();
      });
    }, "on"),
    // A call may take as long as a test may.
    timeout: -1
  });
  socket.setNoDelay().on("error", () => socket.destroy());
  socket.on("close", () => channel.$close(new Error("The Playwright worker ended.")));
  return channel;
}
__name(openChannel, "openChannel");

// src/runner/link.ts
function serveWorker(socket, token, { observer, roster, ...listeners }) {
  const waiting = /* @__PURE__ */ new Map();
  let hearing = [];
  const hear = /* @__PURE__ */ __name((useId, onEvent) => {
    hearing = [...hearing.filter(([id]) => id !== useId).slice(-1), [useId, onEvent]];
  }, "hear");
  const pageOf = /* @__PURE__ */ __name((useId) => {
    const watch = /* @__PURE__ */ __name(async (how, onEvent) => {
      hear(useId, onEvent);
      await worker.page(useId, "watch", [how]);
    }, "watch");
    return new Proxy({}, {
      get(_, method) {
        if (method === "then") return void 0;
        return method === "watch" ? watch : (...args) => worker.page(useId, method, args);
      }
    });
  }, "pageOf");
  const worker = openChannel(socket, token, {
    ...listeners,
    tookGroup: /* @__PURE__ */ __name(async (group) => roster?.tookGroup(member, group), "tookGroup"),
    standBy: /* @__PURE__ */ __name(async () => roster?.standBy(member), "standBy"),
    async before(useId, use) {
      const { after, onEvent, ...instruction } = await observer?.(use, pageOf(useId)) ?? {};
      if (after) waiting.set(useId, after);
      if (onEvent) hear(useId, onEvent);
      return { ...instruction, report: after !== void 0 };
    },
    event: /* @__PURE__ */ __name(async (useId, event) => hearing.find(([id]) => id === useId)?.[1](event) ?? false, "event"),
    async after(useId, result) {
      const after = waiting.get(useId);
      waiting.delete(useId);
      await after?.(result);
    }
  });
  const member = { runGroup: /* @__PURE__ */ __name((group) => worker.runGroup(group), "runGroup") };
  roster?.joined(member);
  socket.prependListener("close", () => roster?.left(member));
}
__name(serveWorker, "serveWorker");
async function openWorkerLink(listeners) {
  const token = randomBytes(16).toString("hex");
  const sockets = /* @__PURE__ */ new Set();
  const server = net.createServer((socket) => {
    sockets.add(socket);
    serveWorker(socket, token, listeners);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: server.address().port,
    token,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    }
  };
}
__name(openWorkerLink, "openWorkerLink");

// src/runner/launch.ts
function whyUnobserved({ isAttached, gaveUp }, listing, { code }) {
  if (gaveUp) return gaveUp;
  if (listing?.openedPage && !isAttached) return "tests opened pages, and it saw none of them";
  return isAttached && !listing && code === 0 ? "its reporter was not loaded" : void 0;
}
__name(whyUnobserved, "whyUnobserved");
async function launchPlaywright(project, launch) {
  const { args, scratch, overlay = {}, config = {}, observer, watchActivity = false, privateSelectors = [] } = launch;
  const { crew } = launch;
  const started = Date.now();
  const loaded = /* @__PURE__ */ new Set();
  const hook = { isAttached: false };
  const pointless = new AbortController();
  const link = await openWorkerLink({
    observer,
    roster: crew,
    loaded: /* @__PURE__ */ __name((file) => void loaded.add(file), "loaded"),
    variables: /* @__PURE__ */ __name((env) => launch.redactor?.learn(env), "variables"),
    trouble: /* @__PURE__ */ __name((testId, trouble) => launch.onTrouble?.(testId, trouble), "trouble"),
    attached: /* @__PURE__ */ __name(() => void (hook.isAttached = true), "attached"),
    cannotAttach(reason2) {
      hook.gaveUp = reason2;
      if (!launch.isUsersRun) pointless.abort();
    }
  });
  const listingFile = path.join(scratch, "listing.json");
  const options = {
    overlay,
    config,
    listingFile,
    journal: launch.journal,
    keep: crew?.files,
    announce: !launch.isUsersRun,
    link: { port: link.port, token: link.token, intercept: !!observer, watchActivity, privateSelectors }
  };
  const optionsFile = path.join(scratch, "hook.json");
  fs.writeFileSync(optionsFile, JSON.stringify(options));
  const preload = `--require ${JSON.stringify(bundledFile("hook.cjs"))}`;
  const configArgs = project.configFile ? ["--config", project.configFile] : [];
  const running = launch.start?.({ env: { [HOOK_VARIABLE]: optionsFile }, preload }) ?? runProcess(nodeCommand(), [project.cli, "test", ...configArgs, ...args], {
    ...launch,
    cwd: project.directory,
    signal: AbortSignal.any([pointless.signal, ...launch.signal ? [launch.signal] : []]),
    env: { ...projectEnvironment(project, launch.env, preload), [HOOK_VARIABLE]: optionsFile }
  });
  const ended = running.finally(() => link.close());
  const standing = crew?.ready.then(() => ({
    code: null,
    output: "",
    aborted: false,
    durationMs: Date.now() - started
  }));
  const result = await Promise.race([ended, standing ?? ended]);
  const listing = fs.existsSync(listingFile) ? JSON.parse(fs.readFileSync(listingFile, "utf8")) : void 0;
  if (listing) {
    launch.redactor?.learn(listing.variables);
    listing.variables = {};
  }
  const reason = observer && whyUnobserved(hook, listing, result);
  return { ...result, ended, loaded, listing, refusal: reason ? cannotAttach(project, reason) : void 0 };
}
__name(launchPlaywright, "launchPlaywright");
function cannotAttach({ version }, reason) {
  return new SetupError(`Restitch cannot attach to Playwright ${version}.`, {
    reason: `The hook gave up: ${reason}.`,
    remedy: "Upgrade Restitch, or use a Playwright version that it supports (1.48 to 1.66). The config must leave NODE_OPTIONS as it is."
  });
}
__name(cannotAttach, "cannotAttach");

// src/runner/tidy.ts
import path4 from "node:path";

// src/hook/journal.ts
import fs2 from "node:fs";
import path2 from "node:path";
var ENTRIES = "entries.jsonl";
var WRITES = "writes.jsonl";
var TREE = "tree.json";
var MAX_BACKUP_BYTES = 200 * 2 ** 20;
var WRITE_MS = 2e3;
var openJournal = /* @__PURE__ */ __name((journal, tree) => fs2.writeFileSync(path2.join(journal, TREE), JSON.stringify(tree)), "openJournal");
function removeBrowserSockets(journal) {
  for (const profile of fs2.readdirSync(journal).filter((name) => name.includes("_profile-"))) {
    const link = path2.join(journal, profile, "SingletonSocket");
    if (!fs2.lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) continue;
    const folder = path2.dirname(fs2.readlinkSync(link));
    if (/chrom|edge/i.test(path2.basename(folder))) fs2.rmSync(folder, { recursive: true, force: true });
  }
}
__name(removeBrowserSockets, "removeBrowserSockets");
function readLines(file) {
  const lines = fs2.existsSync(file) ? fs2.readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
  return lines.map((line) => JSON.parse(line));
}
__name(readLines, "readLines");
function othersWrites(journal) {
  const lastWrite = /* @__PURE__ */ new Map();
  const shared = /* @__PURE__ */ new Set();
  const isTheirs = /* @__PURE__ */ __name((target, modifiedAt = 0) => shared.has(target) || modifiedAt > (lastWrite.get(target) ?? Infinity) + WRITE_MS, "isTheirs");
  for (const { target, at, modifiedAt } of readLines(path2.join(journal, WRITES))) {
    if (isTheirs(target, modifiedAt)) shared.add(target);
    lastWrite.set(target, at);
  }
  return isTheirs;
}
__name(othersWrites, "othersWrites");
function putBack({ target, backup }, isTheirs) {
  const stats = fs2.statSync(target, { throwIfNoEntry: false });
  if (stats?.isFile()) {
    if (backup && fs2.readFileSync(target).equals(fs2.readFileSync(backup))) return true;
    if (isTheirs(target, stats.mtimeMs)) return false;
  }
  if (backup) {
    fs2.mkdirSync(path2.dirname(target), { recursive: true });
    fs2.copyFileSync(backup, target);
  } else if (stats?.isFile()) fs2.rmSync(target);
  else if (stats?.isDirectory() && !fs2.readdirSync(target).length) fs2.rmdirSync(target);
  return true;
}
__name(putBack, "putBack");
function undoJournal(journal, notIgnored) {
  removeBrowserSockets(journal);
  const isTheirs = othersWrites(journal);
  const first = /* @__PURE__ */ new Map();
  for (const entry of readLines(path2.join(journal, ENTRIES)))
    if (!first.has(entry.target)) first.set(entry.target, entry);
  const entries = [...first.values()].reverse();
  const ofUser = entries.filter(({ byUser }) => byUser).map(({ target }) => target);
  const wanted = ofUser.length ? notIgnored(ofUser) : /* @__PURE__ */ new Set();
  return entries.flatMap((entry) => {
    try {
      const isWanted = !entry.byUser || wanted.has(entry.target);
      return !isWanted || putBack(entry, isTheirs) ? [] : [entry.target];
    } catch {
      return [entry.target];
    }
  });
}
__name(undoJournal, "undoJournal");

// src/workspace/tree-guard.ts
import fs3 from "node:fs";
import path3 from "node:path";
var MAX_KEPT_BYTES = 50 * MEGABYTE;
var BATCH = 100;
var listed = /* @__PURE__ */ __name((output) => (output ?? "").split("\0").filter(Boolean), "listed");
var inBatches = /* @__PURE__ */ __name((items) => Array.from(
  { length: Math.ceil(items.length / BATCH) },
  (_, index) => items.slice(index * BATCH, (index + 1) * BATCH)
), "inBatches");
var TreeGuard = class _TreeGuard {
  static {
    __name(this, "TreeGuard");
  }
  root;
  /** Ignored files and folders, the latter with a slash at the end. */
  ignored;
  #untracked;
  /** Tracked files with uncommitted changes, as they were: null if deleted, undefined if too large to keep. */
  #uncommitted = /* @__PURE__ */ new Map();
  /** Undefined outside a repository. */
  static of(directory) {
    const top = git(directory, ["rev-parse", "--show-toplevel"])?.trim();
    return top ? new _TreeGuard(fs3.realpathSync(top)) : void 0;
  }
  constructor(root) {
    this.root = root;
    this.ignored = this.#files("--others", "--ignored", "--directory");
    this.#untracked = new Set(this.#files("--others"));
    let room = MAX_KEPT_BYTES;
    for (const file of this.#files("--modified")) {
      const stats = fs3.lstatSync(path3.join(root, file), { throwIfNoEntry: false });
      const fits = stats?.isFile() && stats.size <= room;
      if (fits) room -= stats.size;
      this.#uncommitted.set(file, stats ? fits ? this.#read(file) : void 0 : null);
    }
  }
  /** Those of these absolute paths that git does not ignore. Build output and caches are not ours to remove. */
  notIgnored(targets) {
    const withKind = /* @__PURE__ */ __name((target) => relativeTo(this.root, target) + (fs3.statSync(target, { throwIfNoEntry: false })?.isDirectory() ? "/" : ""), "withKind");
    const names = new Map(targets.map((target) => [withKind(target), target]));
    const input = [...names.keys()].join("\0");
    for (const name of listed(git(this.root, ["check-ignore", "-z", "--stdin"], {}, input))) names.delete(name);
    return new Set(names.values());
  }
  /** Tracked files that differ from what they were. */
  changed() {
    const differs = /* @__PURE__ */ __name((file) => {
      if (!this.#uncommitted.has(file)) return true;
      const [before, now] = [this.#uncommitted.get(file), this.#read(file)];
      return before !== void 0 && (before && now ? !before.equals(now) : before !== now);
    }, "differs");
    return [.../* @__PURE__ */ new Set([...this.#files("--modified"), ...this.#uncommitted.keys()])].filter(differs);
  }
  /** Untracked files that were not there. */
  added() {
    return this.#files("--others").filter((file) => !this.#untracked.has(file));
  }
  /** Only for a tree in which no person is at work: nothing here can tell their edits from ours. */
  restore(files) {
    for (const batch of inBatches(files.filter((file) => !this.#uncommitted.has(file))))
      git(this.root, ["checkout-index", "--force", "--", ...batch]);
    for (const file of files) {
      const before = this.#uncommitted.get(file);
      if (before && fs3.existsSync(path3.dirname(path3.join(this.root, file))))
        fs3.writeFileSync(path3.join(this.root, file), before);
    }
  }
  #read(file) {
    const absolute = path3.join(this.root, file);
    return fs3.statSync(absolute, { throwIfNoEntry: false })?.isFile() ? fs3.readFileSync(absolute) : null;
  }
  #files(...which) {
    return listed(git(this.root, ["ls-files", "-z", "--exclude-standard", ...which]));
  }
};

// src/runner/tidy.ts
var MAX_NAMED = 10;
var Tidy = class {
  static {
    __name(this, "Tidy");
  }
  #journal;
  #guard;
  #stuck = [];
  /** `journal` is an empty folder. */
  constructor(journal, directory) {
    this.#journal = journal;
    this.#guard = TreeGuard.of(directory);
    if (this.#guard) openJournal(journal, { root: this.#guard.root, ignored: this.#guard.ignored });
  }
  /** Puts back what our own processes wrote. Call it once, when they have ended. */
  undo() {
    this.#stuck = undoJournal(this.#journal, (targets) => this.#guard?.notIgnored(targets) ?? /* @__PURE__ */ new Set());
  }
  /**
   * What differs after `undo`. A program that is not Node wrote it, or a person did. On GitHub's runner there is no
   * person, and tracked files are put back. `CI` does not show that: people set it on their own machines.
   */
  leftovers(env = process.env) {
    const guard = this.#guard;
    if (!guard) return { changed: this.#stuck, added: [] };
    const restored = env.GITHUB_ACTIONS === "true" ? guard.changed() : [];
    guard.restore(restored);
    const absolute = /* @__PURE__ */ __name((file) => path4.join(guard.root, file), "absolute");
    const added = guard.added().map(absolute);
    const known = /* @__PURE__ */ new Set([...added, ...restored.map(absolute)]);
    const changed = [...guard.changed().map(absolute), ...this.#stuck.filter((file) => !known.has(file))];
    return { changed: [...new Set(changed)], added };
  }
};
function describeLeftovers(all, root, out) {
  const sentence = /* @__PURE__ */ __name((files, verb) => {
    const names = files.filter((file) => relativeTo(out, file).startsWith("../")).map((file) => relativeTo(root, file));
    const more = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : "";
    const list = names.slice(0, MAX_NAMED).join(", ") + more;
    const why = "Restitch puts back only what it saw its own runs write";
    return names.length ? [`${plural(names.length, "file")} ${verb} while the tests ran: ${list}. ${why}.`] : [];
  }, "sentence");
  const of = /* @__PURE__ */ __name((kind) => [...new Set(all.flatMap((leftovers) => leftovers[kind]))], "of");
  return [...sentence(of("changed"), "changed"), ...sentence(of("added"), "appeared")];
}
__name(describeLeftovers, "describeLeftovers");

// src/runner/session.ts
import fs7 from "node:fs";
import path7 from "node:path";
import { isDeepStrictEqual, stripVTControlCharacters } from "node:util";

// src/runner/crew.ts
import fs4 from "node:fs";
import path5 from "node:path";
var idsOf = /* @__PURE__ */ __name(({ entries }) => entries.map(({ testId }) => testId), "idsOf");
var lost = /* @__PURE__ */ __name((id) => ({
  id,
  attempts: [{ status: "interrupted", durationMs: 0 }],
  passed: false,
  skipped: false
}), "lost");
var Crew = class {
  static {
    __name(this, "Crew");
  }
  files;
  /** Resolves when the first run is over and workers stand by. If none does, Playwright ends as usual instead. */
  ready;
  #becomeReady = /* @__PURE__ */ __name(() => {
  }, "#becomeReady");
  #connected = /* @__PURE__ */ new Set();
  #standing = /* @__PURE__ */ new Map();
  #groupOf = /* @__PURE__ */ new Map();
  #mayStay = /* @__PURE__ */ new Set();
  #kept;
  #isReady = false;
  /** Playwright may then be waiting for the slot of a worker that stands by. */
  #hasLostWorker = false;
  #isDismissed = false;
  constructor(scratch) {
    this.files = { testsFile: path5.join(scratch, "kept.json"), overFile: path5.join(scratch, "over") };
    this.ready = new Promise((resolve) => this.#becomeReady = resolve);
  }
  /** A set-up ran before the first run, and runs before no other. */
  get hasSetup() {
    return this.#kept?.hasSetup ?? true;
  }
  joined(worker) {
    this.#connected.add(worker);
  }
  tookGroup(worker, group) {
    if (!this.#kept && fs4.existsSync(this.files.testsFile)) {
      const { ids: ids2, hasSetup } = JSON.parse(fs4.readFileSync(this.files.testsFile, "utf8"));
      this.#kept = { ids: new Set(ids2), hasSetup };
    }
    const ids = idsOf(group);
    if (!ids.every((id) => this.#kept?.ids.has(id))) return;
    this.#mayStay.add(worker);
    for (const id of ids) if (!this.#groupOf.has(id)) this.#groupOf.set(id, group);
  }
  /** Resolves when the worker is to stop. */
  async standBy(worker) {
    if (this.#isDismissed || !this.#mayStay.has(worker) || this.#hasLostWorker && !this.#isOver) return;
    await new Promise((resolve) => {
      this.#standing.set(worker, resolve);
      this.#check();
    });
  }
  left(worker) {
    this.#connected.delete(worker);
    this.#standing.delete(worker);
    if (this.#mayStay.has(worker) && !this.#isOver) {
      this.#hasLostWorker = true;
      this.#release(...this.#standing.keys());
    }
    this.#check();
  }
  #check() {
    if (!this.#standing.size || this.#standing.size < this.#connected.size) return;
    if (!this.#isOver) return this.#release(...this.#standing.keys());
    this.#isReady = true;
    this.#becomeReady();
  }
  canRun(tests) {
    return this.#isReady && this.#standing.size > 0 && tests.every(({ id }) => this.#groupOf.has(id));
  }
  /** In Playwright's own groups and order. A test that is missing from the result was left no worker to run on. */
  async run(tests, onTestEnd) {
    const wanted = new Set(tests.map(({ id }) => id));
    const waiting = [...new Set(this.#groupOf.values())].map((group) => ({
      ...group,
      entries: group.entries.filter(({ testId }) => wanted.has(testId) && this.#groupOf.get(testId) === group)
    })).filter(({ entries }) => entries.length);
    const ended = [];
    const work = /* @__PURE__ */ __name(async (worker) => {
      for (let group; this.#standing.has(worker) && (group = waiting.shift()); ) {
        const died = { tests: idsOf(group).map(lost), isSpent: true };
        const result = await worker.runGroup(group).catch(() => died);
        for (const test of result.tests) {
          ended.push(test);
          onTestEnd?.(ended.length);
        }
        if (result.isSpent) this.#release(worker);
      }
    }, "work");
    await Promise.all([...this.#standing.keys()].map(work));
    return ended;
  }
  dismiss() {
    this.#isDismissed = true;
    this.#release(...this.#standing.keys());
  }
  get #isOver() {
    return fs4.existsSync(this.files.overFile);
  }
  #release(...workers) {
    for (const worker of workers) {
      this.#standing.get(worker)?.();
      this.#standing.delete(worker);
    }
  }
};

// src/runner/overlay.ts
var import_parser = __toESM(require_lib(), 1);
import fs5 from "node:fs";
function exportedValue(statement, text) {
  if (statement.type === "ExportDefaultDeclaration" && !statement.declaration.type.endsWith("Declaration")) {
    return statement.declaration;
  }
  if (statement.type === "TSExportAssignment") return statement.expression;
  if (statement.type !== "ExpressionStatement" || statement.expression.type !== "AssignmentExpression")
    return void 0;
  const { left, right } = statement.expression;
  return /^(module\.exports|(module\.)?exports\.default)$/.test(text.slice(left.start, left.end)) ? right : void 0;
}
__name(exportedValue, "exportedValue");
function adjustableConfig(configFile) {
  const text = fs5.readFileSync(configFile, "utf8");
  let statements;
  try {
    statements = (0, import_parser.parse)(text, { sourceType: "unambiguous", plugins: ["typescript"], errorRecovery: true }).program.body;
  } catch {
    return void 0;
  }
  const value = statements.map((statement) => exportedValue(statement, text)).findLast(Boolean);
  if (!value) return void 0;
  const [start, end] = [value.start, value.end];
  return `${text.slice(0, start)}globalThis.__restitchConfig(${text.slice(start, end)})${text.slice(end)}`;
}
__name(adjustableConfig, "adjustableConfig");
function mayHaveWebServer(configText) {
  const withoutPlaywright = configText.replace(
    /\b(from|require\()\s*['"](@playwright\/test|playwright\/test|node:\w+)['"]/g,
    ""
  );
  return /webServer|\bfrom\s*['"]|\b(require|import)\s*\(/.test(withoutPlaywright);
}
__name(mayHaveWebServer, "mayHaveWebServer");
function withLoadProof(file, text) {
  return file.endsWith(".json") ? text : `${text}
;globalThis.__restitchLoaded?.(${JSON.stringify(file)});
`;
}
__name(withLoadProof, "withLoadProof");

// src/runner/watchdog.ts
var MAX_SILENT_MINUTES = 15;
var LONGEST_TIMER = 2 ** 31 - 1;
var ANNOUNCEMENTS = new RegExp(`${ANNOUNCEMENT}(\\{"ended"[^\\n]*\\]\\})\\n`, "g");
var withoutAnnouncements = /* @__PURE__ */ __name((output) => output.replace(ANNOUNCEMENTS, ""), "withoutAnnouncements");
var Watchdog = class {
  static {
    __name(this, "Watchdog");
  }
  #controller = new AbortController();
  signal = this.#controller.signal;
  #minutes;
  #latest = { ended: 0, running: [] };
  #timer;
  #isStopped = false;
  constructor(minutes = MAX_SILENT_MINUTES) {
    this.#minutes = minutes;
    this.#restart();
  }
  /** Takes more of the run's output. Gives the number of tests that have ended, each time that it grows. */
  read(output) {
    return [...output.matchAll(ANNOUNCEMENTS)].flatMap(([, json = ""]) => {
      const before = this.#latest.ended;
      this.#latest = JSON.parse(json);
      this.#restart();
      return this.#latest.ended > before ? [this.#latest.ended] : [];
    });
  }
  stop() {
    this.#isStopped = true;
    clearTimeout(this.#timer);
  }
  #restart() {
    clearTimeout(this.#timer);
    if (this.#isStopped) return;
    const { running } = this.#latest;
    const patience = Math.max(this.#minutes * 6e4, ...running.map(({ timeout }) => 6 * timeout));
    const hang = /* @__PURE__ */ __name(() => this.#controller.abort(hung(running, patience)), "hang");
    this.#timer = setTimeout(hang, Math.min(patience, LONGEST_TIMER)).unref();
  }
};
function hung(running, patience) {
  const titles = running.map(({ title }) => `"${title}"`).join(", ");
  return new SetupError("Playwright hangs.", {
    reason: `No test began or ended for ${plural(Math.ceil(patience / 6e4), "minute")}. ${titles ? `Still running: ${titles}.` : "None was running."}`,
    remedy: titles ? "Look for an endless loop or wait. If a test needs that long, give it a timeout in the config or with test.describe.configure." : "Look for an endless loop or wait in the config, the global set-up and the top level of the specs."
  });
}
__name(hung, "hung");

// src/runner/web-servers.ts
import fs6 from "node:fs";
import path6 from "node:path";
import { setTimeout as setTimeout3 } from "node:timers/promises";
var STOP_GRACE_MS = 5e3;
var keeperSchema = external_exports.object({
  servers: external_exports.array(
    external_exports.object({ url: external_exports.string().optional(), port: external_exports.number().optional(), reuseExistingServer: external_exports.boolean().optional() })
  ),
  env: external_exports.record(external_exports.string(), external_exports.string())
});
async function keepWebServers(scratch, runKeeper) {
  const keeperFile = path6.join(scratch, "keeper.json");
  const kill = new AbortController();
  const ended = runKeeper(keeperFile, kill.signal);
  while (!fs6.existsSync(keeperFile)) {
    const trouble = await Promise.race([ended, setTimeout3(25)]);
    if (trouble === void 0) continue;
    throw new SetupError("Cannot start the config's web server.", {
      reason: trouble,
      remedy: "Check that `npx playwright test` can start the app here."
    });
  }
  return {
    ...keeperSchema.parse(JSON.parse(fs6.readFileSync(keeperFile, "utf8"))),
    async stop() {
      fs6.rmSync(keeperFile, { force: true });
      await Promise.race([ended, setTimeout3(STOP_GRACE_MS, void 0, { ref: false })]);
      kill.abort();
      await ended;
    }
  };
}
__name(keepWebServers, "keepWebServers");

// src/runner/session.ts
var MAX_FILE_FILTERS = 60;
var MAX_STANDBY_MS = 24 * 60 * 6e4;
function fileFilters(files) {
  const names = [...new Set(files.map((file) => path7.basename(file).replace(/[^\w\u0080-\uffff]/g, ".")))];
  return names.length > MAX_FILE_FILTERS ? [] : names.map((name) => `${name}$`);
}
__name(fileFilters, "fileFilters");
function configOverlay({ configFile }) {
  const text = configFile && adjustableConfig(configFile);
  return text ? { [fs7.realpathSync(configFile)]: text } : {};
}
__name(configOverlay, "configOverlay");
function snapshotFlags(project) {
  if (!/^1\.4[89]\./.test(project.version)) return ["--update-snapshots=none"];
  return Object.keys(configOverlay(project)).length ? [] : ["--ignore-snapshots"];
}
__name(snapshotFlags, "snapshotFlags");
var mayKeepWorkers = /* @__PURE__ */ __name(({ keepWorkers, copy, tests }) => !!keepWorkers && !copy && new Set(tests?.map(({ project }) => project)).size <= 1, "mayKeepWorkers");
function unfinished(output) {
  const complaint = withoutAnnouncements(stripVTControlCharacters(output)).replace(/^ +at .*\n/gm, "");
  const error = complaint.trim().slice(-2e3) || "Playwright ended without a word.";
  return { rootDir: "", projects: [], tests: [], errors: [error] };
}
__name(unfinished, "unfinished");
var PlaywrightSession = class {
  static {
    __name(this, "PlaywrightSession");
  }
  project;
  #options;
  #temp = createTempDirectory();
  #journal = fs7.mkdtempSync(path7.join(this.#temp.path, "journal-"));
  #tidy;
  #undoWrites = onExit(() => this.#tidy.undo());
  #servers;
  #standing;
  constructor(project, options = {}) {
    this.project = project;
    this.#options = { ...options };
    this.#tidy = new Tidy(this.#journal, project.directory);
  }
  get args() {
    return this.#options.args ?? [];
  }
  /** From now on, this signal ends whatever is running. */
  endOn(signal) {
    this.#options.signal = signal;
  }
  /** The tests in these spec files (all by default), with those of their setup projects. Nothing is run. */
  list(files = [], args = []) {
    return this.#launch({ args: ["--list", ...args, ...fileFilters(files)] }, {});
  }
  /** Starts the web servers, once. Undefined when the config cannot be adjusted, and each run starts its own. */
  startServers({ reuse = true } = {}) {
    const [config] = Object.values(configOverlay(this.project));
    if (config === void 0) return Promise.resolve(void 0);
    if (!mayHaveWebServer(config)) return Promise.resolve({ servers: [], env: {}, stop: /* @__PURE__ */ __name(() => Promise.resolve(), "stop") });
    return this.#servers ??= keepWebServers(this.#scratch(), async (keeperFile, signal) => {
      const { errors } = await this.#launch({ signal }, { keeperFile, refuseRunningServer: !reuse });
      return errors.join("\n");
    });
  }
  /** The workers that stand by and could take this run. */
  workersFor({ tests, overlay, copy }) {
    const { crew, options } = this.#standing ?? {};
    return tests && !copy && crew?.canRun(tests) && isDeepStrictEqual(overlay, options?.overlay) ? crew : void 0;
  }
  async run(options) {
    if (options.reuseWorkers && this.#standing && this.workersFor(options))
      return this.#runAgain(this.#standing, options);
    await this.#dismissWorkers();
    if (options.freshServers) {
      await this.stopServers();
      return this.#launch(options, {});
    }
    const servers = await this.startServers();
    const env = { ...servers?.env, ...options.env };
    return this.#launch({ ...options, env }, { dropWebServer: !!servers });
  }
  /** The next run starts the servers afresh, which clears any state that they keep in memory. */
  async stopServers() {
    await this.#dismissWorkers();
    const servers = await this.#servers?.catch(() => void 0);
    this.#servers = void 0;
    await servers?.stop();
  }
  async close() {
    await this.stopServers();
    this.#undoWrites();
    this.#temp.remove();
  }
  /** After `close`: the files that are not as they were. Only for a command that writes none itself meanwhile. */
  leftovers() {
    return this.#tidy.leftovers();
  }
  async #runAgain({ crew, first, options: firstOptions }, options) {
    const started = Date.now();
    firstOptions.observer = options.observer;
    const ended = new Map((await crew.run(options.tests ?? [], options.onTestEnd)).map((test) => [test.id, test]));
    const wanted = new Set(options.tests?.map(({ id }) => id));
    const ran = first.tests.filter(({ id }) => ended.has(id)).map((test) => ({ ...test, ...ended.get(test.id) }));
    const begun = new Set(ran.flatMap(({ serialGroup }) => serialGroup ?? []));
    const left = first.tests.filter(
      ({ id, serialGroup = "" }) => wanted.has(id) && !ended.has(id) && !begun.has(serialGroup)
    );
    const rest = left.length ? await this.run({ ...options, tests: left, reuseWorkers: false }) : void 0;
    return {
      ...first,
      tests: [...ran, ...rest?.tests ?? []],
      errors: rest?.errors ?? [],
      aborted: this.#options.signal?.aborted ?? false,
      durationMs: Date.now() - started
    };
  }
  async #dismissWorkers() {
    const standing = this.#standing;
    this.#standing = void 0;
    standing?.crew.dismiss();
    await standing?.ended;
  }
  #scratch() {
    return fs7.mkdtempSync(path7.join(this.#temp.path, "run-"));
  }
  #arguments({ tests, args = [], jsonReport }, output) {
    const selection = tests ? ["--last-failed", ...fileFilters(tests.map(({ file }) => file))] : [];
    const reporters = [bundledFile("reporter.cjs"), ...jsonReport ? ["json"] : []];
    return [
      `--output=${output}`,
      `--reporter=${reporters.join(",")}`,
      "--retries=0",
      "--trace=off",
      ...snapshotFlags(this.project),
      ...this.args,
      ...args,
      ...selection
    ];
  }
  async #launch(options, config) {
    const project = options.copy ?? this.project;
    const scratch = this.#scratch();
    const output = path7.join(scratch, "output");
    const lastRun = path7.join(output, ".last-run.json");
    fs7.mkdirSync(output);
    fs7.writeFileSync(
      lastRun,
      JSON.stringify({ status: "failed", failedTests: options.tests?.map(({ id }) => id) ?? [] })
    );
    const patched = Object.entries(options.overlay ?? {}).map(
      ([file, text]) => [file, withLoadProof(file, text)]
    );
    const watchdog = new Watchdog(this.#options.silentMinutes);
    if (config.keeperFile) watchdog.stop();
    const crew = mayKeepWorkers(options) ? new Crew(scratch) : void 0;
    const current = { ...options };
    const launched = await launchPlaywright(project, {
      ...options,
      crew,
      observer: options.observer && ((use, page) => current.observer?.(use, page)),
      args: this.#arguments(options, output),
      scratch,
      config,
      overlay: { ...configOverlay(project), ...Object.fromEntries(patched) },
      privateSelectors: this.#options.privateSelectors,
      redactor: this.#options.redactor,
      env: {
        ...options.env,
        PLAYWRIGHT_LAST_RUN_OUTPUT_FILE: lastRun,
        PLAYWRIGHT_JSON_OUTPUT_FILE: options.jsonReport,
        PW_TEST_REPORTER: void 0,
        // Nobody reads the outline of the page that Playwright saves at a failure, and on a large page it takes seconds.
        PLAYWRIGHT_NO_COPY_PROMPT: "1",
        ...crew && { PWTEST_CHILD_PROCESS_TIMEOUT: String(MAX_STANDBY_MS) }
      },
      signal: AbortSignal.any(
        [options.signal, this.#options.signal, watchdog.signal].filter((signal) => signal !== void 0)
      ),
      journal: this.#journal,
      onOutput: /* @__PURE__ */ __name((text) => watchdog.read(text).forEach((ended2) => options.onTestEnd?.(ended2)), "onOutput")
    }).finally(() => watchdog.stop());
    const { loaded, aborted, durationMs, listing = unfinished(launched.output) } = launched;
    const errors = listing.errors.map((error) => this.#options.redactor?.text(error) ?? error);
    const result = { ...listing, errors, loaded, aborted, durationMs };
    const ended = launched.ended.finally(() => fs7.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
    if (crew) this.#standing = { crew, options: current, first: result, ended };
    else await ended;
    watchdog.signal.throwIfAborted();
    if (launched.refusal) throw launched.refusal;
    return result;
  }
};

export {
  launchPlaywright,
  cannotAttach,
  describeLeftovers,
  MAX_SILENT_MINUTES,
  PlaywrightSession
};
