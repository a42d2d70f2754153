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

// src/hook/reporter.ts
var reporter_exports = {};
__export(reporter_exports, {
  default: () => ListingReporter
});
module.exports = __toCommonJS(reporter_exports);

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

// src/hook/error-text.ts
var import_node_util = require("node:util");
var MAX_LENGTH = 4e3;
var errorText = ({ message, value }) => (0, import_node_util.stripVTControlCharacters)(message ?? value ?? "").slice(0, MAX_LENGTH);

// src/hook/kept-tests.ts
var projectOf = (test) => test.parent.project()?.name;
var needsPlaywright = (test) => !!Reflect.get(test, "_locks")?.length || test.retries > 0;
function keptTestsOf(config, suite) {
  const around = new Set(config.projects.flatMap(({ dependencies, teardown }) => [...dependencies, teardown]));
  const all = suite.allTests();
  const tests = all.filter((test) => !around.has(projectOf(test)));
  const workerKinds = new Set(tests.map((test) => Reflect.get(test, "_workerHash")));
  const isUniform = workerKinds.size === 1 && [...workerKinds].every(Boolean) && !tests.some(needsPlaywright);
  return {
    tests: isUniform ? tests : [],
    hasSetup: tests.length < all.length || !!config.globalSetup || !!config.globalTeardown
  };
}

// src/hook/options.ts
var import_node_fs2 = __toESM(require("node:fs"), 1);

// src/hook/protocol.ts
var HOOK_VARIABLE = "RESTITCH_HOOK";
var ANNOUNCEMENT = "restitch:test ";

// src/hook/options.ts
function readHookOptions() {
  const file = process.env[HOOK_VARIABLE];
  return file && import_node_fs2.default.existsSync(file) ? JSON.parse(import_node_fs2.default.readFileSync(file, "utf8")) : void 0;
}

// src/hook/reporter.ts
var OPENS_A_PAGE = /^(Create page|browser(Context)?\.newPage)$/;
var hidesSerialGroups = (suite) => !("_parallelMode" in suite);
function listed(test) {
  const suites = [];
  for (let suite = test.parent; suite; suite = suite.parent) suites.unshift(suite);
  const serial = suites.find(
    (suite) => hidesSerialGroups(suite) ? suite.type === "file" : Reflect.get(suite, "_parallelMode") === "serial"
  );
  return {
    id: test.id,
    file: suites.find(({ type }) => type === "file")?.location?.file ?? test.location.file,
    line: test.location.line,
    titlePath: [
      ...suites.filter(({ type, title }) => type === "describe" && title).map(({ title }) => title),
      test.title
    ],
    project: test.parent.project()?.name ?? "",
    serialGroup: serial && JSON.stringify([...serial.titlePath(), serial.location?.line]),
    attempts: test.results.map(({ status, duration, errors }) => ({
      status,
      durationMs: duration,
      error: errors.map(errorText).join("\n") || void 0
    })),
    passed: test.outcome() === "expected",
    skipped: test.outcome() === "skipped"
  };
}
var ListingReporter = class {
  #options = readHookOptions();
  #config;
  #suite;
  #errors = [];
  #running = /* @__PURE__ */ new Set();
  /** Of the tests whose workers stand by, those that have not ended. */
  #awaited = /* @__PURE__ */ new Set();
  #ended = 0;
  #openedPage = false;
  printsToStdio() {
    return this.#options?.announce ?? false;
  }
  onBegin(config, suite) {
    this.#config = config;
    this.#suite = suite;
    if (!this.#options?.keep) return;
    const { tests, hasSetup } = keptTestsOf(config, suite);
    this.#awaited = new Set(tests);
    const kept = { ids: tests.map(({ id }) => id), hasSetup };
    writeFileAtomically(this.#options.keep.testsFile, JSON.stringify(kept));
  }
  onTestBegin(test) {
    this.#running.add(test);
    this.#announce();
  }
  onStepEnd(_test, _result, { category, title, error }) {
    this.#openedPage ||= category === "pw:api" && !error && OPENS_A_PAGE.test(title);
  }
  onTestEnd(test) {
    this.#running.delete(test);
    this.#ended++;
    if (this.#awaited.delete(test) && !this.#awaited.size && this.#options?.keep) {
      this.onEnd();
      writeFileAtomically(this.#options.keep.overFile, "");
    }
    this.#announce();
  }
  #announce() {
    if (!this.#options?.announce) return;
    const running = [...this.#running].map(({ title, timeout }) => ({ title, timeout }));
    process.stdout.write(`${ANNOUNCEMENT}${JSON.stringify({ ended: this.#ended, running })}
`);
  }
  onError(error) {
    this.#errors.push(errorText(error));
  }
  onEnd() {
    const listing = {
      rootDir: this.#config?.rootDir ?? "",
      projects: (this.#config?.projects ?? []).map(({ name, dependencies, teardown, use }) => ({
        name,
        dependencies,
        teardown,
        baseURL: use.baseURL
      })),
      hidesSerialGroups: this.#suite && hidesSerialGroups(this.#suite),
      tests: this.#suite?.allTests().map(listed) ?? [],
      errors: this.#errors,
      openedPage: this.#openedPage,
      variables: process.env
    };
    if (this.#options) writeFileAtomically(this.#options.listingFile, JSON.stringify(listing));
  }
};
