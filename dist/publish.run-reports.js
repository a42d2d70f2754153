import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  isRed
} from "./publish.outcomes.js";
import {
  REPORT_ARTIFACT_PREFIX,
  parseArtifactName
} from "./publish.artifact-name.js";
import {
  GitHubError,
  isRefusal,
  unlessMissing
} from "./github.errors.js";
import {
  LIMITS,
  inMegabytes
} from "./publish.limits.js";
import {
  entriesOfZip
} from "./vendor.zip.js.zip.js.js";
import {
  parseHealReport
} from "./report.heal-report.js";
import {
  SetupError,
  messageOf
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/publish/artifact.ts
var ArtifactError = class extends SetupError {
  static {
    __name(this, "ArtifactError");
  }
  constructor({ name }, reason, cause) {
    super(`Cannot read the artifact ${name}.`, { reason, remedy: "Run the tests again.", cause });
  }
};
async function downloadArtifact(github, artifact, maxBytes) {
  const tooLarge = new ArtifactError(artifact, `It is larger than the limit of ${inMegabytes(maxBytes)}.`);
  if (artifact.expired) throw new ArtifactError(artifact, "It has expired.");
  if (artifact.size_in_bytes > maxBytes) throw tooLarge;
  const chunks = [];
  let size = 0;
  for await (const chunk of github.downloadArtifact(artifact.id)) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
__name(downloadArtifact, "downloadArtifact");
async function unzip(bytes, wanted, maxBytes) {
  const files = /* @__PURE__ */ new Map();
  let size = 0;
  for await (const entry of entriesOfZip(bytes, LIMITS.artifactFiles)) {
    if (!wanted(entry.name)) continue;
    size += entry.size;
    if (size > maxBytes) throw new Error(`It unpacks to more than the limit of ${inMegabytes(maxBytes)}.`);
    files.set(entry.name, await entry.read());
  }
  return files;
}
__name(unzip, "unzip");
async function readArtifact(github, artifact, {
  wanted = /* @__PURE__ */ __name(() => true, "wanted"),
  maxBytes = LIMITS.artifactBytes,
  maxUnpackedBytes = LIMITS.unpackedBytes
} = {}) {
  const bytes = await downloadArtifact(github, artifact, maxBytes);
  try {
    return await unzip(bytes, wanted, maxUnpackedBytes);
  } catch (cause) {
    throw new ArtifactError(artifact, `Its zip was refused: ${messageOf(cause)}`, cause);
  }
}
__name(readArtifact, "readArtifact");

// src/publish/run-reports.ts
var ESSENTIALS = ["report.json", "fix.patch", "review.patch"];
var PAGE = "report.html";
function newestArtifacts(artifacts, attempt) {
  const newest = /* @__PURE__ */ new Map();
  const named = artifacts.map((artifact) => ({ artifact, attempt: 0, ...parseArtifactName(artifact.name) }));
  for (const entry of named.sort((a, b) => a.attempt - b.attempt || a.artifact.id - b.artifact.id)) {
    if (entry.attempt <= attempt) newest.set(entry.slot, entry.artifact);
  }
  return [...newest.values()].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}
__name(newestArtifacts, "newestArtifacts");
function reportIn(artifact, files) {
  const json = files.get("report.json");
  if (!json) throw new ArtifactError(artifact, "It holds no report.json.");
  if (json.length > LIMITS.reportBytes) {
    throw new ArtifactError(
      artifact,
      `Its report.json is larger than the limit of ${inMegabytes(LIMITS.reportBytes)}.`
    );
  }
  return parseHealReport(json.toString(), `in the artifact ${artifact.name}`);
}
__name(reportIn, "reportIn");
async function subjectOf(github, { ci }, run) {
  if (!ci) return run;
  if (ci.headSha !== run.head_sha) return void 0;
  const subject = ci.runId === run.id ? run : await unlessMissing(github.getRun(ci.runId));
  return subject?.head_sha === run.head_sha && ci.runAttempt <= subject.run_attempt ? subject : void 0;
}
__name(subjectOf, "subjectOf");
var isOvertaken = /* @__PURE__ */ __name((report, run) => run.conclusion === "success" && isRed(report) && (report.ci?.runAttempt ?? run.run_attempt) < run.run_attempt, "isOvertaken");
async function readRunReports(github, run, { captures = false, holder = run } = {}) {
  const ours = (await github.listArtifacts(holder.id)).filter(({ name }) => name.startsWith(REPORT_ARTIFACT_PREFIX));
  const found = { reports: [], problems: [], pages: [] };
  let size = 0;
  for (const [index, artifact] of newestArtifacts(ours, holder.run_attempt).entries()) {
    if (index >= LIMITS.reportsPerRun || size > LIMITS.runBytes) {
      const limit = `${LIMITS.reportsPerRun} reports and ${inMegabytes(LIMITS.runBytes)}`;
      found.problems.push(`Some reports were not read: the limit for one run is ${limit}.`);
      break;
    }
    try {
      size += Math.min(artifact.size_in_bytes, LIMITS.artifactBytes);
      const paths = /* @__PURE__ */ new Set();
      const wanted = /* @__PURE__ */ __name((path) => {
        paths.add(path);
        return ESSENTIALS.includes(path) || captures && path !== PAGE && /\.(png|html)$/.test(path);
      }, "wanted");
      const files = await readArtifact(github, artifact, { wanted });
      for (const file of files.values()) size += file.length;
      const report = reportIn(artifact, files);
      const subject = await subjectOf(github, report, run);
      if (!subject) throw new ArtifactError(artifact, "Its report is about another run, attempt or commit.");
      files.delete("report.json");
      if (isOvertaken(report, subject)) continue;
      found.reports.push({ name: artifact.name, report, files });
      if (paths.has(PAGE) && isRed(report)) found.pages.push(`${holder.html_url}/artifacts/${artifact.id}`);
    } catch (error) {
      if (!(error instanceof SetupError) || error instanceof GitHubError && !isRefusal(error, 404, 410)) throw error;
      found.problems.push(`${error.message} ${error.reason}`);
    }
  }
  return found;
}
__name(readRunReports, "readRunReports");

export {
  ArtifactError,
  downloadArtifact,
  readArtifact,
  newestArtifacts,
  readRunReports
};
