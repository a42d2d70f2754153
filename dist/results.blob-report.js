import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  entriesOfZip,
  entriesOfZipFile
} from "./vendor.zip.js.zip.js.js";
import {
  DOWNLOAD_AGAIN,
  HOW_TO_REPORT,
  annotationsSchema,
  assertSuiteDepth,
  attemptSchema,
  endsLikeJsonReport,
  errorSchema,
  locationSchema,
  parseJsonReport,
  parseJsonText,
  shardSchema,
  startsLikeJson,
  startsLikeJsonReport,
  statusSchema,
  unreadableReport
} from "./results.json-report.js";
import {
  convertPathToPattern,
  globSync
} from "./vendor.picomatch.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  MEGABYTE,
  readTextFile
} from "./config.text-file.js";
import {
  SetupError,
  codeOf,
  describeIssues,
  messageOf
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/results/blob-report.ts
import path from "node:path";
var BLOB_VERSION = 2;
var EVENTS_FILE = "report.jsonl";
var MAX_EVENT_BYTES = 1024 * MEGABYTE;
var eventSchema = external_exports.object({ method: external_exports.string(), params: external_exports.unknown().optional() });
var metadataSchema = external_exports.object({
  version: external_exports.number(),
  shard: shardSchema.optional(),
  pathSeparator: external_exports.string().default("/")
});
var configureSchema = external_exports.object({
  config: external_exports.object({ rootDir: external_exports.string(), configFile: external_exports.string().optional(), version: external_exports.string().optional() })
});
var projectSchema = external_exports.object({
  project: external_exports.object({ name: external_exports.string(), dependencies: external_exports.array(external_exports.string()).default([]), suites: external_exports.array(external_exports.unknown()) })
});
var entrySchema = external_exports.union([
  external_exports.object({
    testId: external_exports.string(),
    title: external_exports.string(),
    location: locationSchema,
    annotations: annotationsSchema.default([])
  }),
  external_exports.object({ title: external_exports.string(), entries: external_exports.array(external_exports.unknown()) })
]);
var testEndSchema = external_exports.object({
  test: external_exports.object({ testId: external_exports.string(), expectedStatus: statusSchema, annotations: annotationsSchema.default([]) }),
  result: attemptSchema.extend({ annotations: annotationsSchema.default([]) })
});
var UNUSED_EVENT = /^\{"method":"on(?:Step|StdIO|Attach|TestBegin)/;
async function readLines(entry, take) {
  let pieces = [];
  await entry.readInChunks((chunk) => {
    for (let end = chunk.indexOf("\n"); end >= 0; end = chunk.indexOf("\n")) {
      take(Buffer.concat([...pieces, chunk.subarray(0, end)]).toString());
      pieces = [];
      chunk = chunk.subarray(end + 1);
    }
    pieces.push(chunk);
  });
  take(Buffer.concat(pieces).toString());
}
__name(readLines, "readLines");
var Replay = class {
  static {
    __name(this, "Replay");
  }
  #origin;
  #tests = /* @__PURE__ */ new Map();
  #run = { rootDir: "", dependencies: /* @__PURE__ */ new Map(), errors: [], tests: [] };
  #paths = path.posix;
  #ended = false;
  constructor(origin) {
    this.#origin = origin;
  }
  apply({ method, params }) {
    if (method === "onBlobReportMetadata") this.#begin(metadataSchema.parse(params));
    else if (method === "onConfigure") this.#configure(configureSchema.parse(params));
    else if (method === "onProject") this.#addProject(projectSchema.parse(params));
    else if (method === "onTestEnd") this.#endTest(testEndSchema.parse(params));
    else if (method === "onError") this.#run.errors.push(external_exports.object({ error: errorSchema }).parse(params).error);
    else if (method === "onEnd") this.#ended = true;
  }
  finish() {
    if (!this.#ended)
      throw unreadableReport(this.#origin, "It is cut off: its events stop before the run ends.", DOWNLOAD_AGAIN);
    return { ...this.#run, tests: [...this.#tests.values()] };
  }
  #begin({ version, shard, pathSeparator }) {
    if (version !== BLOB_VERSION) {
      throw unreadableReport(
        this.#origin,
        `It has blob format ${version}, and this Restitch reads format ${BLOB_VERSION}.`,
        "Convert it with `npx playwright merge-reports --reporter=json`."
      );
    }
    this.#run.shard = shard;
    this.#paths = pathSeparator === "\\" ? path.win32 : path.posix;
  }
  #configure({ config: { rootDir, configFile, version } }) {
    this.#run.rootDir = rootDir;
    this.#run.configFile = configFile && this.#paths.join(rootDir, configFile);
    this.#run.playwrightVersion = version;
  }
  #addProject({ project }) {
    this.#run.dependencies.set(project.name, project.dependencies);
    for (const suite of project.suites) this.#addEntry(suite, project.name, []);
  }
  /** `parents` starts with the file. */
  #addEntry(unchecked, project, parents) {
    assertSuiteDepth(parents.length - 1, this.#origin);
    const entry = entrySchema.parse(unchecked);
    const titles = [...parents, entry.title];
    if ("entries" in entry) {
      for (const child of entry.entries) this.#addEntry(child, project, titles);
      return;
    }
    const skipped = entry.annotations.some(({ type }) => type === "skip" || type === "fixme");
    this.#tests.set(entry.testId, {
      id: entry.testId,
      file: entry.location.file.replaceAll(this.#paths.sep, "/"),
      line: entry.location.line,
      titlePath: titles.slice(1).filter(Boolean),
      project,
      expectedStatus: skipped ? "skipped" : "passed",
      annotations: entry.annotations,
      attempts: []
    });
  }
  #endTest({ test: end, result }) {
    const test = this.#tests.get(end.testId);
    if (!test) throw new Error("it has a result for a test that it does not list");
    test.expectedStatus = end.expectedStatus;
    test.annotations = [...test.annotations, ...end.annotations, ...result.annotations];
    test.attempts.push(result);
  }
};
async function replayEvents(file) {
  for await (const entry of entriesOfZipFile(file)) {
    if (entry.name !== EVENTS_FILE) continue;
    if (entry.size > MAX_EVENT_BYTES) {
      const reason = `Its events unpack to more than the limit of ${MAX_EVENT_BYTES / MEGABYTE} MB.`;
      throw unreadableReport(file, reason, "Use the JSON reporter, or more shards.");
    }
    const replay = new Replay(file);
    await readLines(entry, (line) => {
      if (line.trim() && !UNUSED_EVENT.test(line)) replay.apply(eventSchema.parse(JSON.parse(line)));
    });
    return replay.finish();
  }
  throw unreadableReport(
    file,
    `It is a zip, but not a blob report: it holds no ${EVENTS_FILE}.`,
    "If it is a CI artifact, unzip it and pass the folder."
  );
}
__name(replayEvents, "replayEvents");
async function readBlobReport(file) {
  try {
    return await replayEvents(file);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const detail = error instanceof external_exports.ZodError ? describeIssues(error) : messageOf(error);
    const reason = `It is cut off or damaged: ${error instanceof SyntaxError ? "an event is not JSON" : detail}.`;
    throw unreadableReport(file, reason, DOWNLOAD_AGAIN);
  }
}
__name(readBlobReport, "readBlobReport");

// src/results/find.ts
import fs3 from "node:fs";
import path4 from "node:path";

// src/results/report-file.ts
import fs2 from "node:fs";
import path3 from "node:path";

// src/results/heap.ts
import v8 from "node:v8";
var HEAP_PER_BYTE = 5;
function assertFitsInHeap(origin, bytes) {
  const { heap_size_limit: limit } = v8.getHeapStatistics();
  const needed = bytes * HEAP_PER_BYTE;
  if (needed <= limit) return;
  const megabytes = /* @__PURE__ */ __name((amount) => Math.ceil(amount / MEGABYTE), "megabytes");
  throw unreadableReport(
    origin,
    `Its ${megabytes(bytes)} MB may need ${megabytes(needed)} MB of memory, and Node's heap is limited to ${megabytes(limit)} MB.`,
    `Set NODE_OPTIONS=--max-old-space-size=${megabytes(needed)}, or use the blob reporter, whose report is read a line at a time.`
  );
}
__name(assertFitsInHeap, "assertFitsInHeap");

// src/results/html-report.ts
import fs from "node:fs";
import path2 from "node:path";
import { stripVTControlCharacters } from "node:util";
var MAX_PAGE_BYTES = 500 * MEGABYTE;
var MAX_UNPACKED_BYTES = 1024 * MEGABYTE;
var DATA_START = "data:application/zip;base64,";
var FRAME = /^ {4}at (?:.{1,300}? \()?((?:file:\/\/|[A-Za-z]:)?[\\/].{1,1000}):(\d+):(\d+)\)?$/gm;
var messageSchema = external_exports.union([external_exports.string(), external_exports.object({ message: external_exports.string() }).transform(({ message }) => message)]);
var indexSchema = external_exports.object({
  files: external_exports.array(external_exports.object({ fileId: external_exports.string() })),
  projectNames: external_exports.array(external_exports.string()),
  errors: external_exports.array(messageSchema).default([])
});
var testSchema = external_exports.object({
  testId: external_exports.string(),
  title: external_exports.string(),
  path: external_exports.array(external_exports.string()),
  projectName: external_exports.string(),
  location: locationSchema,
  annotations: annotationsSchema.default([]),
  outcome: external_exports.enum(["expected", "unexpected", "flaky", "skipped"]),
  results: external_exports.array(
    external_exports.object({ status: statusSchema.default("interrupted"), duration: external_exports.number(), errors: external_exports.array(messageSchema) })
  )
});
var fileSchema = external_exports.object({ tests: external_exports.array(testSchema) });
var startsLikeHtmlReport = /* @__PURE__ */ __name((head) => /^\s*</.test(head) && head.includes("<title>Playwright Test Report</title>"), "startsLikeHtmlReport");
function framesOf(message) {
  return [...stripVTControlCharacters(message).matchAll(FRAME)].map(([, file = "", line, column]) => ({
    file,
    line: Number(line),
    column: Number(column)
  }));
}
__name(framesOf, "framesOf");
function errorOf(message) {
  return { message, location: framesOf(message).find(({ file }) => !/[\\/]node_modules[\\/]/.test(file)) };
}
__name(errorOf, "errorOf");
function expectedStatusOf({ outcome, annotations, results }) {
  const isMarked = /* @__PURE__ */ __name((...types) => annotations.some(({ type }) => types.includes(type)), "isMarked");
  const hasEnded = /* @__PURE__ */ __name((wanted) => results.some(({ status }) => status === wanted), "hasEnded");
  if (outcome === "skipped") return isMarked("skip", "fixme") ? "skipped" : "passed";
  if (outcome === "expected") return hasEnded("failed") ? "failed" : "passed";
  if (outcome === "flaky") return results.at(-1)?.status === "failed" ? "failed" : "passed";
  return hasEnded("passed") || isMarked("fail") && !hasEnded("failed") ? "failed" : "passed";
}
__name(expectedStatusOf, "expectedStatusOf");
var testOf = /* @__PURE__ */ __name((test) => ({
  id: test.testId,
  file: test.location.file,
  line: test.location.line,
  titlePath: [...test.path, test.title].filter(Boolean),
  project: test.projectName,
  expectedStatus: expectedStatusOf(test),
  annotations: test.annotations,
  attempts: test.results.map((result) => ({ ...result, errors: result.errors.map(errorOf) }))
}), "testOf");
function rootDirOf(tests) {
  for (const { file, attempts } of tests) {
    const frames = attempts.flatMap(({ errors }) => errors.flatMap(({ message = "" }) => framesOf(message)));
    const paths = frames.map((frame) => frame.file.startsWith("file:") ? decodeURI(frame.file.slice(7)) : frame.file);
    const spec = paths.findLast((each) => each.replaceAll(path2.win32.sep, "/").endsWith(`/${file}`));
    if (spec) return spec.slice(0, -file.length - 1);
  }
  return "";
}
__name(rootDirOf, "rootDirOf");
async function unpack(file) {
  const tooLarge = /* @__PURE__ */ __name((what, limit) => unreadableReport(file, `${what} more than the limit of ${limit / MEGABYTE} MB.`, "Use more shards."), "tooLarge");
  if (fs.statSync(file).size > MAX_PAGE_BYTES) throw tooLarge("It holds", MAX_PAGE_BYTES);
  const page = fs.readFileSync(file);
  const start = page.lastIndexOf(DATA_START) + DATA_START.length;
  const end = page.indexOf("<", start);
  if (start < DATA_START.length || end < 0) throw new Error("its results are missing");
  assertFitsInHeap(file, end - start);
  const entries = /* @__PURE__ */ new Map();
  let unpacked = 0;
  for await (const entry of entriesOfZip(Buffer.from(page.toString("latin1", start, end), "base64"))) {
    assertFitsInHeap(file, entry.size);
    unpacked += entry.size;
    if (unpacked > MAX_UNPACKED_BYTES) throw tooLarge("It unpacks to", MAX_UNPACKED_BYTES);
    entries.set(entry.name, await entry.read());
  }
  return entries;
}
__name(unpack, "unpack");
function readEntries(entries) {
  const entry = /* @__PURE__ */ __name((name, schema) => schema.parse(JSON.parse(entries.get(`${name}.json`)?.toString() ?? "")), "entry");
  const { files, projectNames, errors } = entry("report", indexSchema);
  const tests = files.flatMap(({ fileId }) => entry(fileId, fileSchema).tests.map(testOf)).sort((a, b) => projectNames.indexOf(a.project) - projectNames.indexOf(b.project) || a.file.localeCompare(b.file));
  return { isHtml: true, rootDir: rootDirOf(tests), dependencies: /* @__PURE__ */ new Map(), errors: errors.map(errorOf), tests };
}
__name(readEntries, "readEntries");
async function readHtmlReport(file) {
  try {
    return readEntries(await unpack(file));
  } catch (error) {
    if (error instanceof SetupError) throw error;
    if (!(error instanceof external_exports.ZodError)) throw unreadableReport(file, "It is cut off or damaged.", DOWNLOAD_AGAIN);
    throw unreadableReport(file, `Its results are not in a form that Restitch knows (${describeIssues(error)}).`);
  }
}
__name(readHtmlReport, "readHtmlReport");

// src/results/report-file.ts
var MAX_JSON_BYTES = 500 * MEGABYTE;
var SAMPLE_BYTES = 64 * 1024;
var NAMED_LIKE_A_REPORT = /(?:result|report|shard).*\.json$|^report.*\.zip$/i;
function sample(file, end) {
  const descriptor = fs2.openSync(file, "r");
  try {
    const position = end === "head" ? 0 : Math.max(fs2.fstatSync(descriptor).size - SAMPLE_BYTES, 0);
    const buffer = Buffer.alloc(SAMPLE_BYTES);
    return buffer.toString("utf8", 0, fs2.readSync(descriptor, buffer, 0, SAMPLE_BYTES, position));
  } finally {
    fs2.closeSync(descriptor);
  }
}
__name(sample, "sample");
var isZip = /* @__PURE__ */ __name((head) => head.startsWith("PK"), "isZip");
var letters = /* @__PURE__ */ __name((text) => text.replaceAll("\0", "").replace(/^[\uFEFF\uFFFD]+/, ""), "letters");
function looksLikeJsonReport(file, head) {
  if (startsLikeJsonReport(head) || endsLikeJsonReport(letters(sample(file, "tail")))) return true;
  return NAMED_LIKE_A_REPORT.test(path3.basename(file)) && !startsLikeJson(head);
}
__name(looksLikeJsonReport, "looksLikeJsonReport");
var isHtmlReport = /* @__PURE__ */ __name((file) => startsLikeHtmlReport(sample(file, "head")), "isHtmlReport");
function looksLikeReport(file) {
  const head = sample(file, "head");
  if (!isZip(head)) return looksLikeJsonReport(file, letters(head));
  const tail = sample(file, "tail");
  if (tail.includes("PK")) return tail.includes(EVENTS_FILE);
  return head.includes(EVENTS_FILE) || /(?:^|[\\/])report[^\\/]*\.zip$/i.test(file);
}
__name(looksLikeReport, "looksLikeReport");
async function readReportFile(file) {
  let head;
  try {
    head = sample(file, "head");
  } catch (error) {
    const missing = "The file does not exist. Playwright writes it only when the JSON or blob reporter is on.";
    throw codeOf(error) === "ENOENT" ? unreadableReport(file, missing) : unreadableReport(file, messageOf(error), "Check the path.");
  }
  if (isZip(head)) return readBlobReport(file);
  if (startsLikeHtmlReport(head)) return readHtmlReport(file);
  const { size } = fs2.statSync(file);
  if (size <= MAX_JSON_BYTES) assertFitsInHeap(file, size);
  const text = readTextFile(file, { what: "the Playwright report", maxBytes: MAX_JSON_BYTES, remedy: HOW_TO_REPORT });
  return parseJsonReport(parseJsonText(text, file), file);
}
__name(readReportFile, "readReportFile");

// src/results/find.ts
var REPORT_FILES = "*.{json,zip}";
var HTML_FILE = "index.html";
var FOLDER_NAMES = ["test-results", "playwright-report", "blob-report", "all-blob-reports", "reports", "results"];
var REPORT_FOLDERS = `{${FOLDER_NAMES.join(",")}}`;
var USUAL_FOLDER = new RegExp(`[\\\\/](${FOLDER_NAMES.join("|")})$`);
function glob(patterns, cwd) {
  const options = { cwd, absolute: true, dot: true, expandDirectories: false, followSymbolicLinks: false };
  return globSync(patterns, { ...options, ignore: ["**/node_modules/**", "**/.git/**"] }).map((file) => path4.resolve(file)).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
}
__name(glob, "glob");
var jobOf = /* @__PURE__ */ __name((file) => path4.dirname(file).replace(USUAL_FOLDER, ""), "jobOf");
function reportsAmong(files) {
  const exact = files.filter((file) => !file.endsWith(".html") && looksLikeReport(file));
  const jobs = new Set(exact.map(jobOf));
  return [...exact, ...files.filter((file) => file.endsWith(".html") && !jobs.has(jobOf(file)) && isHtmlReport(file))];
}
__name(reportsAmong, "reportsAmong");
var anyDepth = /* @__PURE__ */ __name((folder) => [`${folder}**/${REPORT_FILES}`, `${folder}**/${HTML_FILE}`], "anyDepth");
var reportsIn = /* @__PURE__ */ __name((folder) => reportsAmong(glob(anyDepth(""), folder)), "reportsIn");
function reportsMatching(pattern) {
  const portable = (path4.sep === "\\" ? pattern.replaceAll("\\", "/") : pattern).replace(/\/$/, "");
  return reportsAmong(glob([portable, ...anyDepth(`${portable}/`)], process.cwd()));
}
__name(reportsMatching, "reportsMatching");
function placesInEnvironment(directory, env) {
  return ["JSON", "BLOB"].flatMap((reporter) => {
    const [file, folder, name] = ["FILE", "DIR", "NAME"].map((part) => env[`PLAYWRIGHT_${reporter}_OUTPUT_${part}`]);
    const named = file || name && path4.join(folder ?? "", name);
    if (named) return [convertPathToPattern(path4.resolve(directory, named))];
    return folder ? [`${convertPathToPattern(path4.resolve(directory, folder))}/${REPORT_FILES}`] : [];
  });
}
__name(placesInEnvironment, "placesInEnvironment");
function findHtmlReport(directory, env) {
  const named = env.PLAYWRIGHT_HTML_OUTPUT_DIR || env.PLAYWRIGHT_HTML_REPORT;
  const folders = named ? [convertPathToPattern(path4.resolve(directory, named))] : ["*", `${REPORT_FOLDERS}/*`];
  const pages = folders.map((folder) => `${folder}/${HTML_FILE}`);
  return glob(pages, directory).filter(isHtmlReport);
}
__name(findHtmlReport, "findHtmlReport");
function findResults(directory, env = process.env) {
  if (!fs3.existsSync(directory)) return [];
  const named = glob(placesInEnvironment(directory, env), directory).filter(looksLikeReport);
  if (named.length) return named;
  const usual = [REPORT_FILES, `${REPORT_FOLDERS}/${REPORT_FILES}`, `${REPORT_FOLDERS}/*/${REPORT_FILES}`];
  const exact = glob(usual, directory).filter(looksLikeReport);
  return exact.length ? exact : findHtmlReport(directory, env);
}
__name(findResults, "findResults");

export {
  EVENTS_FILE,
  readReportFile,
  reportsIn,
  reportsMatching,
  findResults
};
