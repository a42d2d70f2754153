"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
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

// src/hook/preload.ts
var import_node_fs7 = __toESM(require("node:fs"), 1);
var import_node_module4 = require("node:module");
var import_node_path7 = __toESM(require("node:path"), 1);
var import_node_vm2 = __toESM(require("node:vm"), 1);
var import_node_worker_threads = require("node:worker_threads");

// src/hook/adjust-config.ts
var import_node_path = __toESM(require("node:path"), 1);
function adjustConfig(config, { dropWebServer, keeperFile, refuseRunningServer }) {
  const adjusted = {
    ...config,
    maxFailures: 0,
    globalTimeout: 0,
    updateSnapshots: "none"
  };
  adjusted.captureGitInfo = { commit: false, diff: false };
  if (dropWebServer) delete adjusted.webServer;
  if (refuseRunningServer && config.webServer) {
    const fresh = (server) => ({ ...server, reuseExistingServer: false });
    adjusted.webServer = Array.isArray(config.webServer) ? config.webServer.map(fresh) : fresh(config.webServer);
  }
  if (keeperFile) {
    Object.assign(globalThis, {
      __restitchKeeper: { keeperFile, webServer: config.webServer, env: { ...process.env }, parent: process.ppid }
    });
    Object.assign(adjusted, { globalSetup: import_node_path.default.join(__dirname, "keeper.cjs"), globalTeardown: void 0 });
  }
  return adjusted;
}

// src/hook/code-cache.ts
var import_node_crypto = require("node:crypto");
var import_node_fs2 = __toESM(require("node:fs"), 1);
var import_node_module = __toESM(require("node:module"), 1);
var import_node_os = __toESM(require("node:os"), 1);
var import_node_path3 = __toESM(require("node:path"), 1);
var import_node_vm = __toESM(require("node:vm"), 1);

// src/runtime/write-file.ts
var import_node_fs = __toESM(require("node:fs"), 1);
var import_node_path2 = __toESM(require("node:path"), 1);
function writeFileAtomically(file, content) {
  import_node_fs.default.mkdirSync(import_node_path2.default.dirname(file), { recursive: true });
  const staging = `${file}.${process.pid}.tmp`;
  try {
    import_node_fs.default.writeFileSync(staging, content);
    const old = import_node_fs.default.statSync(file, { throwIfNoEntry: false });
    if (old) import_node_fs.default.chmodSync(staging, old.mode);
    if (old?.uid && process.getuid?.() === 0) import_node_fs.default.chownSync(staging, old.uid, old.gid);
    import_node_fs.default.renameSync(staging, file);
  } finally {
    import_node_fs.default.rmSync(staging, { force: true });
  }
}

// src/hook/wrap.ts
function wrap(owner, name, replace) {
  const original = Reflect.get(owner, name);
  if (typeof original !== "function") return;
  Reflect.set(owner, name, Object.defineProperty(replace(original), "name", { value: name }));
}

// src/hook/code-cache.ts
var PLAYWRIGHT_FILE = /[\\/]node_modules[\\/]playwright(-core)?[\\/]lib[\\/]/;
var MIN_LENGTH = 2e5;
function cacheDirectory() {
  const user = process.getuid?.();
  const directory = import_node_path3.default.join(import_node_os.default.tmpdir(), `restitch-code-cache-${user ?? "user"}`);
  try {
    import_node_fs2.default.mkdirSync(directory, { recursive: true, mode: 448 });
    return user === void 0 || import_node_fs2.default.lstatSync(directory).uid === user ? directory : void 0;
  } catch {
    return void 0;
  }
}
function save(script, file) {
  try {
    writeFileAtomically(file, script.createCachedData());
  } catch {
  }
}
function cachePlaywrightCode(entry) {
  const directory = cacheDirectory();
  if (!directory) return;
  wrap(
    import_node_module.default.prototype,
    "_compile",
    (original) => function(...args) {
      const [source, filename] = args;
      if (source.length < MIN_LENGTH || !PLAYWRIGHT_FILE.test(filename)) return original.apply(this, args);
      const key = (0, import_node_crypto.createHash)("sha1").update(`${process.version} ${import_node_path3.default.basename(entry)} ${filename}`).update(source);
      const file = import_node_path3.default.join(directory, key.digest("hex"));
      const cachedData = import_node_fs2.default.existsSync(file) ? import_node_fs2.default.readFileSync(file) : void 0;
      const script = new import_node_vm.default.Script(import_node_module.default.wrap(source), {
        filename,
        cachedData,
        importModuleDynamically: import_node_vm.default.constants.USE_MAIN_CONTEXT_DEFAULT_LOADER
      });
      if (!cachedData || script.cachedDataRejected) process.once("exit", () => save(script, file));
      const { exports: exports2 } = this;
      const scope = [exports2, import_node_module.default.createRequire(filename), this, filename, import_node_path3.default.dirname(filename)];
      return Reflect.apply(script.runInThisContext(), exports2, scope);
    }
  );
}

// src/hook/journal.ts
var import_node_crypto2 = require("node:crypto");
var import_node_fs4 = __toESM(require("node:fs"), 1);
var import_node_path5 = __toESM(require("node:path"), 1);

// src/hook/writes.ts
var import_node_fs3 = __toESM(require("node:fs"), 1);
var import_node_module2 = require("node:module");
var import_node_path4 = __toESM(require("node:path"), 1);
var import_node_url = require("node:url");
var CHANGES = {
  appendFile: [0],
  copyFile: [1],
  cp: [1],
  mkdir: [0],
  open: [0],
  rename: [0, 1],
  rm: [0],
  rmdir: [0],
  truncate: [0],
  unlink: [0],
  writeFile: [0]
};
var TAKES_A_FOLDER = /* @__PURE__ */ new Set(["cp", "rename", "rm", "rmdir"]);
function opensToWrite(flags) {
  if (typeof flags === "number") return (flags & (import_node_fs3.default.constants.O_WRONLY | import_node_fs3.default.constants.O_RDWR)) !== 0;
  return typeof flags === "string" && /[wa+]/.test(flags);
}
function pathOf(target) {
  if (typeof target === "string") return import_node_path4.default.resolve(target);
  return target instanceof URL && target.protocol === "file:" ? (0, import_node_url.fileURLToPath)(target) : void 0;
}
function beforeEachWrite(before) {
  let isTelling = false;
  function tell(name, args) {
    if (isTelling || name === "open" && !opensToWrite(args[1])) return;
    isTelling = true;
    try {
      for (const target of CHANGES[name].flatMap((index) => pathOf(args[index]) ?? []))
        before(target, TAKES_A_FOLDER.has(name));
    } catch {
    } finally {
      isTelling = false;
    }
  }
  for (const name of Object.keys(CHANGES)) {
    for (const [owner, key] of [
      [import_node_fs3.default, name],
      [import_node_fs3.default, `${name}Sync`],
      [import_node_fs3.default.promises, name]
    ]) {
      wrap(owner, key, (original) => (...args) => {
        tell(name, args);
        return original.apply(owner, args);
      });
    }
  }
  for (const key of ["_write", "_writev"]) {
    wrap(
      import_node_fs3.default.WriteStream.prototype,
      key,
      (original) => function(...args) {
        tell("appendFile", [Reflect.get(this, "path")]);
        return original.apply(this, args);
      }
    );
  }
  (0, import_node_module2.syncBuiltinESMExports)();
}

// src/hook/journal.ts
var ENTRIES = "entries.jsonl";
var WRITES = "writes.jsonl";
var OWN_TEMP_FOLDER = /^playwright(-artifacts|_\w+dev_profile)-$/;
var TREE = "tree.json";
var MAX_BACKUP_BYTES = 200 * 2 ** 20;
function watcherOf(journal) {
  let tree;
  return (target) => {
    if (!tree) {
      const file = import_node_path5.default.join(journal, TREE);
      const saved = import_node_fs4.default.existsSync(file) ? JSON.parse(import_node_fs4.default.readFileSync(file, "utf8")) : void 0;
      tree = { root: saved?.root, ignored: new Set(saved?.ignored.map((name) => name.replace(/\/$/, ""))) };
    }
    const { root, ignored } = tree;
    if (!root || !target.startsWith(root + import_node_path5.default.sep)) return false;
    const parts = import_node_path5.default.relative(root, target).split(import_node_path5.default.sep);
    const isLeftOut = (part, index) => part === ".git" || part === "node_modules" || ignored.has(parts.slice(0, index + 1).join("/"));
    return !parts.some(isLeftOut);
  };
}
function isCalledByPlaywright() {
  const [, ...frames] = new Error().stack?.split("\n") ?? [];
  return /[\\/]playwright-core[\\/]/.test(frames.find((frame) => !frame.includes(__filename)) ?? "");
}
function keepJournal(journal, { isPlaywright }) {
  const temp = import_node_path5.default.dirname(journal);
  const isWatched = watcherOf(journal);
  const noted = /* @__PURE__ */ new Set();
  const add = (name, line) => import_node_fs4.default.appendFileSync(import_node_path5.default.join(journal, name), `${JSON.stringify(line)}
`);
  const { now } = Date;
  function note(target, byUser, isWhole) {
    const isInTree = isWatched(target);
    if (byUser && !isInTree) return;
    const stats = import_node_fs4.default.lstatSync(target, { throwIfNoEntry: false });
    if (isInTree) add(WRITES, { target, at: now(), modifiedAt: stats?.mtimeMs });
    if (stats?.isDirectory() && isWhole)
      for (const name of import_node_fs4.default.readdirSync(target)) note(import_node_path5.default.join(target, name), byUser, true);
    if (stats?.isSymbolicLink() && !isWhole) note(import_node_fs4.default.realpathSync(target), byUser, false);
    if (noted.has(target)) return;
    if (stats && (!stats.isFile() || stats.size > MAX_BACKUP_BYTES)) return;
    noted.add(target);
    if (!stats) note(import_node_path5.default.dirname(target), byUser, false);
    const backup = stats && import_node_path5.default.join(journal, (0, import_node_crypto2.randomUUID)());
    if (backup) import_node_fs4.default.copyFileSync(target, backup, import_node_fs4.default.constants.COPYFILE_FICLONE);
    add(ENTRIES, { target, backup, byUser });
  }
  beforeEachWrite((target, isWhole) => {
    if (target.startsWith(temp)) return;
    note(target, isWhole || !isPlaywright || !isCalledByPlaywright(), isWhole);
  });
  if (!isPlaywright) return;
  wrap(import_node_fs4.default.promises, "mkdtemp", (original) => (prefix, ...rest) => {
    const name = import_node_path5.default.basename(String(prefix));
    return original.call(import_node_fs4.default.promises, OWN_TEMP_FOLDER.test(name) ? import_node_path5.default.join(journal, name) : prefix, ...rest);
  });
}

// src/hook/options.ts
var import_node_fs5 = __toESM(require("node:fs"), 1);

// src/hook/protocol.ts
var HOOK_VARIABLE = "RESTITCH_HOOK";

// src/hook/options.ts
function readHookOptions() {
  const file = process.env[HOOK_VARIABLE];
  return file && import_node_fs5.default.existsSync(file) ? JSON.parse(import_node_fs5.default.readFileSync(file, "utf8")) : void 0;
}

// src/hook/overlay.ts
var import_node_fs6 = __toESM(require("node:fs"), 1);
var import_node_module3 = require("node:module");
var import_node_path6 = __toESM(require("node:path"), 1);
var import_node_url2 = require("node:url");
function installOverlay(overlay) {
  const names = new Set(Object.keys(overlay).map((file) => import_node_path6.default.basename(file)));
  if (!names.size) return;
  function replacement(target, options2) {
    const file = target instanceof URL ? (0, import_node_url2.fileURLToPath)(target) : target;
    if (typeof file !== "string" || !names.has(import_node_path6.default.basename(file)) || !import_node_fs6.default.existsSync(file)) return void 0;
    const text = overlay[import_node_fs6.default.realpathSync(file)];
    const wantsText = typeof options2 === "string" || !!options2?.encoding;
    return text === void 0 || wantsText ? text : Buffer.from(text);
  }
  for (const [owner, name] of [
    [import_node_fs6.default, "readFileSync"],
    [import_node_fs6.default.promises, "readFile"]
  ]) {
    const original = Reflect.get(owner, name);
    Reflect.set(owner, name, (target, options2) => {
      const content = replacement(target, options2);
      if (content === void 0) return original(target, options2);
      return owner === import_node_fs6.default ? content : Promise.resolve(content);
    });
  }
  (0, import_node_module3.syncBuiltinESMExports)();
}

// src/hook/preload.ts
var PLAYWRIGHT_ENTRY = /(playwright|@playwright[\\/]test)[\\/](cli|lib[\\/].+)\.js$/;
var WORKER_ENTRY = /playwright[\\/]lib[\\/](common[\\/]process|worker[\\/]workerProcessEntry)\.js$/;
function loadWorkerHook(entry, options2) {
  const filename = import_node_path7.default.join(import_node_path7.default.dirname(entry), "restitch-hook.js");
  const source = import_node_fs7.default.readFileSync(import_node_path7.default.join(__dirname, "worker.cjs"), "utf8");
  const loaded = { exports: {} };
  const requireFromPlaywright = (0, import_node_module4.createRequire)(entry);
  import_node_vm2.default.compileFunction(source, ["module", "require"], { filename }).call(void 0, loaded, requireFromPlaywright);
  loaded.exports.attachToWorker(options2, requireFromPlaywright, import_node_path7.default.join(__dirname, "page.js"));
}
var options = readHookOptions();
if (options) {
  installOverlay(options.overlay);
  Object.assign(globalThis, { __restitchConfig: (config) => adjustConfig(config, options.config) });
  const entry = process.argv[1] ?? "";
  if (import_node_worker_threads.isMainThread && PLAYWRIGHT_ENTRY.test(entry)) cachePlaywrightCode(entry);
  if (options.journal) keepJournal(options.journal, { isPlaywright: PLAYWRIGHT_ENTRY.test(entry) });
  if (options.link && import_node_worker_threads.isMainThread && process.send && WORKER_ENTRY.test(entry)) loadWorkerHook(entry, options);
}
