import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  CAPTURE_KINDS,
  MAX_CAPTURE_BYTES,
  contentOf,
  createDashboard,
  getRequestListener,
  listen,
  loopbackAccess,
  mergeContents,
  recordRepository,
  recordRun,
  replaceRuns,
  tidyDatabase
} from "./vendor.hono.js";
import "./history.storable.js";
import "./report.merge.js";
import {
  locateDatabase,
  openDatabase
} from "./vendor.kysely.js";
import {
  sql
} from "./vendor.kysely.2.js";
import "./ui.before-after.js";
import "./ui.commands.js";
import "./vendor.proper-lockfile.js";
import "./vendor.graceful-fs.js";
import "./vendor.hono.2.js";
import "./report.outcomes.js";
import {
  healReportSchema,
  parseHealReport
} from "./report.heal-report.js";
import "./report.value-change.js";
import {
  pLimit
} from "./vendor.p-limit.js";
import "./identity.similarity.js";
import "./report.stored.js";
import "./runtime.progress.js";
import "./identity.words.js";
import "./identity.stability.js";
import "./vendor.fastest-levenshtein.js";
import "./runtime.group-by.js";
import "./locator.attributes.js";
import {
  globSync
} from "./vendor.picomatch.js";
import {
  ensureStateDirectory,
  listRunDirectories
} from "./report.run-directory.js";
import {
  writeFileAtomically
} from "./runtime.write-file.js";
import "./text.edits.js";
import "./vendor.diff.js";
import "./report.transcript.js";
import {
  plural
} from "./text.markdown.js";
import "./vendor.zod.js";
import "./runtime.liveness.js";
import {
  digest
} from "./text.digest.js";
import {
  MEGABYTE,
  readTextFile
} from "./config.text-file.js";
import {
  SetupError,
  describeError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/history/local-repository.ts
import fs from "node:fs";
import path from "node:path";
function readId(file) {
  const text = readTextFile(file, { what: "the project's id in history", maxBytes: 100 }).trim();
  if (/^-\d{1,15}$/.test(text)) return Number(text);
  throw new SetupError(`Cannot read ${file}.`, {
    reason: "It should hold the negative number that history knows this project by.",
    remedy: "Delete it, and Restitch writes it again."
  });
}
__name(readId, "readId");
async function firstId({ db, target }, folder) {
  const isOwn = fs.existsSync(target) && fs.realpathSync(target) === path.join(folder, ".restitch", "history");
  const fullest = db.selectFrom("runs").select("repositoryId").where("repositoryId", "<", 0).groupBy("repositoryId");
  const known = isOwn ? await fullest.orderBy(({ fn }) => fn.countAll(), "desc").executeTakeFirst() : void 0;
  return known?.repositoryId ?? -1 - Number.parseInt(digest(folder, 10), 16);
}
__name(firstId, "firstId");
async function openLocalRepository(database, project) {
  const folder = fs.realpathSync(project);
  const file = path.join(ensureStateDirectory(folder), "history-id");
  if (!fs.existsSync(file)) writeFileAtomically(file, `${await firstId(database, folder)}
`);
  const repository = { id: readId(file), name: path.basename(folder) };
  await recordRepository(database.db, repository);
  return repository;
}
__name(openLocalRepository, "openLocalRepository");

// src/history/local-runs.ts
import fs2 from "node:fs";
import path2 from "node:path";

// src/history/join-shards.ts
var MAX_SPREAD_MS = 6 * 60 * 60 * 1e3;
var runKeyOf = /* @__PURE__ */ __name(({ ci, commit, directory, shard }) => JSON.stringify(ci ? [ci.repository, ci.runId, ci.runAttempt] : [commit, directory, shard?.total]), "runKeyOf");
function belongsTo(group, { parts, createdAt }) {
  if (parts[0].ci) return true;
  const taken = new Set(group.flatMap((run) => run.parts.map(({ shard }) => shard?.current)));
  const isClose = createdAt.getTime() - group[0].createdAt.getTime() <= MAX_SPREAD_MS;
  return isClose && !parts.some(({ shard }) => taken.has(shard?.current));
}
__name(belongsTo, "belongsTo");
function groupsOf(runs) {
  const groups = [];
  const latest = /* @__PURE__ */ new Map();
  for (const run of runs) {
    const key = runKeyOf(run.parts[0]);
    const group = latest.get(key);
    if (group && belongsTo(group, run)) group.push(run);
    else latest.set(key, groups[groups.push([run]) - 1]);
  }
  return groups;
}
__name(groupsOf, "groupsOf");
async function readContent(db, { id: runId, parts }) {
  const [{ details }, tests, causes, attempts, captures, patches] = await Promise.all([
    db.selectFrom("runs").select("details").where("id", "=", runId).executeTakeFirstOrThrow(),
    db.selectFrom("testOutcomes").select("record").where("runId", "=", runId).execute(),
    db.selectFrom("causes").select(["causeId", "record", "diff"]).where("runId", "=", runId).execute(),
    db.selectFrom("attempts").selectAll().where("runId", "=", runId).orderBy("id").execute(),
    db.selectFrom("captures").innerJoin("attempts", "attempts.id", "captures.attemptId").select(["attemptId", "kind", "content"]).where("runId", "=", runId).execute(),
    db.selectFrom("patches").select(["name", "content", "causeIds"]).where("runId", "=", runId).execute()
  ]);
  const attemptsOf = new Map(causes.map(({ causeId }) => [causeId, []]));
  for (const { id, causeId, record, transcript } of attempts) {
    const paths = Object.fromEntries(CAPTURE_KINDS.map((kind) => [kind, record[kind] && `${id}/${kind}`]));
    attemptsOf.get(causeId)?.push({ ...record, ...paths, transcript });
  }
  const diffs = new Map(causes.map(({ record, diff }) => [record.id, diff]));
  const files = new Map(captures.map(({ attemptId, kind, content }) => [`${attemptId}/${kind}`, content]));
  return {
    report: {
      ...details,
      tests: tests.map(({ record }) => record),
      causes: causes.map(({ causeId, record }) => ({ ...record, attempts: attemptsOf.get(causeId) }))
    },
    parts,
    patches,
    diffOf: /* @__PURE__ */ __name(({ id }) => diffs.get(id) ?? "", "diffOf"),
    readCapture: /* @__PURE__ */ __name((path3) => files.get(path3), "readCapture")
  };
}
__name(readContent, "readContent");
async function joinShards(db, repositoryId) {
  const sharded = await db.selectFrom("runs").select(["id", "createdAt", "parts"]).where("repositoryId", "=", repositoryId).where(sql`parts -> 0 -> 'shard' is not null`).orderBy("createdAt").orderBy("id").execute();
  for (const [first, ...others] of groupsOf(sharded).filter(({ length }) => length > 1)) {
    const contents = await Promise.all([readContent(db, first), ...others.map((run) => readContent(db, run))]);
    const ids = others.map(({ id }) => id);
    await replaceRuns(db, first.id, ids, mergeContents(contents));
  }
}
__name(joinShards, "joinShards");

// src/history/local-runs.ts
var MAX_REPORT_BYTES = 200 * MEGABYTE;
var REPORT_FILE = "report.json";
function findReportFiles(place) {
  const stats = fs2.statSync(place, { throwIfNoEntry: false });
  if (stats?.isFile()) return [path2.resolve(place)];
  const options = { cwd: place, absolute: true, dot: true, ignore: ["**/node_modules", "**/.git"] };
  const files = stats ? globSync(`**/${REPORT_FILE}`, options).sort() : [];
  if (files.length) return files;
  throw new SetupError(`Cannot import ${place}.`, {
    reason: stats ? `There is no ${REPORT_FILE} in it or beneath it.` : "The folder does not exist.",
    remedy: "Give a folder that `restitch heal` wrote, or one that holds several. Unzip an artifact first."
  });
}
__name(findReportFiles, "findReportFiles");
var findProjectReports = /* @__PURE__ */ __name((project) => listRunDirectories(path2.join(project, ".restitch", "runs")).map((run) => path2.join(run.path, REPORT_FILE)).filter((file) => fs2.existsSync(file)).reverse(), "findProjectReports");
function readWithin(folder, name) {
  const named = path2.resolve(folder, name);
  if (!fs2.existsSync(named)) return void 0;
  const file = fs2.realpathSync(named);
  const stats = fs2.statSync(file);
  const isInside = file.startsWith(fs2.realpathSync(folder) + path2.sep);
  return isInside && stats.isFile() && stats.size <= MAX_CAPTURE_BYTES ? fs2.readFileSync(file) : void 0;
}
__name(readWithin, "readWithin");
function isAnotherKind(json) {
  try {
    return JSON.parse(json)?.format !== healReportSchema.shape.format.value;
  } catch {
    return false;
  }
}
__name(isAnotherKind, "isAnotherKind");
async function importReport(db, repository, file, known) {
  const json = readTextFile(file, { what: "the report", maxBytes: MAX_REPORT_BYTES });
  if (isAnotherKind(json)) return false;
  const report = parseHealReport(json, file);
  if (known.has(report.id)) return false;
  const facts = {
    repository,
    key: report.id,
    workflow: "local",
    title: report.ci ? `${report.ci.job} #${report.ci.runId}` : `Local run ${report.id.slice(-4)}`,
    url: null,
    branch: report.branch ?? null,
    commit: report.commit ?? null,
    pullNumber: null,
    origin: "branch",
    createdAt: new Date(report.createdAt)
  };
  return recordRun(
    db,
    facts,
    contentOf(report, (name) => readWithin(path2.dirname(file), name))
  );
}
__name(importReport, "importReport");
async function importReports(db, repository, files, progress) {
  const stored = await db.selectFrom("runs").select(["key", "parts"]).where("repositoryId", "=", repository.id).execute();
  const known = new Set(stored.flatMap(({ key, parts }) => [key, ...parts.map(({ id }) => id)]));
  const unread = files.filter((file) => !known.has(path2.basename(path2.dirname(file))));
  let imported = 0;
  for (const [index, file] of unread.entries()) {
    if (index % 100 === 99) progress.info(`Read ${index + 1} of ${unread.length} reports`);
    try {
      if (await importReport(db, repository, file, known)) imported++;
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      progress.warn(describeError(error));
    }
  }
  await joinShards(db, repository.id);
  return imported;
}
__name(importReports, "importReports");

// src/dashboard/local.ts
async function startLocalDashboard({ project, port, imports, env, progress }) {
  const location = locateDatabase(env, project);
  const named = imports.flatMap(findReportFiles);
  const database = await openDatabase(location, progress);
  const { db } = database;
  const onError = /* @__PURE__ */ __name((error) => progress.warn(describeError(error)), "onError");
  try {
    const repository = await openLocalRepository(database, project);
    const found = [...findProjectReports(project), ...named];
    const seen = new Set(found);
    const inTurn = pLimit(1);
    const importNew = /* @__PURE__ */ __name(async () => {
      const unseen = findProjectReports(project).filter((file) => !seen.has(file));
      if (unseen.length) await importReports(db, repository, unseen, progress);
      for (const file of unseen) seen.add(file);
    }, "importNew");
    const count = await importReports(db, repository, found, progress);
    progress.info(`Found ${plural(count, "new heal report")}`);
    await tidyDatabase(database);
    const dashboard = createDashboard({ db, access: loopbackAccess, onError });
    const respond = /* @__PURE__ */ __name(async (request) => {
      await inTurn(importNew).catch(onError);
      return dashboard.fetch(request);
    }, "respond");
    const handler = getRequestListener(respond, { overrideGlobalObjects: false });
    const address = { port, host: "127.0.0.1", remedy: "Choose another with --port." };
    const server = await listen((request, response) => void handler(request, response), address);
    return { port: server.port, close: /* @__PURE__ */ __name(() => server.close().then(() => database.close()), "close") };
  } catch (error) {
    await database.close();
    throw error;
  }
}
__name(startLocalDashboard, "startLocalDashboard");
export {
  startLocalDashboard
};
