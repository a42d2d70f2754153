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

// src/pipeline/harness/preload.ts
var import_node_worker_threads = require("node:worker_threads");

// src/hook/code-cache.ts
var import_node_crypto = require("node:crypto");
var import_node_fs2 = __toESM(require("node:fs"), 1);
var import_node_module = __toESM(require("node:module"), 1);
var import_node_os = __toESM(require("node:os"), 1);
var import_node_path2 = __toESM(require("node:path"), 1);
var import_node_vm = __toESM(require("node:vm"), 1);

// src/runtime/write-file.ts
var import_node_fs = __toESM(require("node:fs"), 1);
var import_node_path = __toESM(require("node:path"), 1);
function writeFileAtomically(file, content) {
  import_node_fs.default.mkdirSync(import_node_path.default.dirname(file), { recursive: true });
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
  const directory = import_node_path2.default.join(import_node_os.default.tmpdir(), `restitch-code-cache-${user ?? "user"}`);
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
      const key = (0, import_node_crypto.createHash)("sha1").update(`${process.version} ${import_node_path2.default.basename(entry)} ${filename}`).update(source);
      const file = import_node_path2.default.join(directory, key.digest("hex"));
      const cachedData = import_node_fs2.default.existsSync(file) ? import_node_fs2.default.readFileSync(file) : void 0;
      const script = new import_node_vm.default.Script(import_node_module.default.wrap(source), {
        filename,
        cachedData,
        importModuleDynamically: import_node_vm.default.constants.USE_MAIN_CONTEXT_DEFAULT_LOADER
      });
      if (!cachedData || script.cachedDataRejected) process.once("exit", () => save(script, file));
      const { exports: exports2 } = this;
      const scope = [exports2, import_node_module.default.createRequire(filename), this, filename, import_node_path2.default.dirname(filename)];
      return Reflect.apply(script.runInThisContext(), exports2, scope);
    }
  );
}

// src/pipeline/harness/preload.ts
if (import_node_worker_threads.isMainThread) cachePlaywrightCode(process.argv[1] ?? "");
