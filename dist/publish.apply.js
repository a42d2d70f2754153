import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  REPO,
  runSchema,
  userSchema
} from "./github.client.js";
import {
  publish
} from "./publish.execute.js";
import {
  causeIdSchema,
  declinedMarker,
  formatMarker,
  gather,
  healTitle,
  noteOnChecks,
  ownMarked,
  proposeFiles,
  readDecisions,
  readSettings,
  readSource,
  sameText,
  untilSettled,
  vet,
  writeCommit
} from "./vendor.tar.js";
import {
  code,
  fittedTable,
  isPlainPath,
  paragraphs,
  placeLink,
  prose,
  runLink,
  shortSha,
  whatFits
} from "./publish.text.parts.js";
import {
  ArtifactError,
  newestArtifacts,
  readArtifact,
  readRunReports
} from "./publish.run-reports.js";
import {
  failedInRun
} from "./publish.outcomes.js";
import {
  REPORT_ARTIFACT_PREFIX
} from "./publish.artifact-name.js";
import {
  GitHubError,
  isRefusal,
  unlessMissing
} from "./github.errors.js";
import {
  isFork,
  targetOfRun
} from "./publish.target.js";
import {
  OWN_BRANCH_PREFIX,
  nameToUse
} from "./publish.branches.js";
import {
  storableText
} from "./history.storable.js";
import {
  SourceProject,
  testCodeFiles
} from "./source.values.js";
import {
  memoryTree
} from "./source.tree.js";
import {
  COMMAND_ARTIFACT_PREFIX,
  COMMAND_RESULT_FILE,
  COMMAND_RESULT_LIMITS,
  parseCommandResult
} from "./report.command-result.js";
import {
  parseStored
} from "./report.stored.js";
import {
  plural,
  table
} from "./text.markdown.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  MEGABYTE
} from "./config.text-file.js";
import {
  SetupError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/commands/comment-lines.ts
function* visibleLines(body) {
  let fence;
  let block = 0;
  let isHidden = false;
  for (const text of body.replace(/^\ufeff/, "").split(/\r\n?|\n/)) {
    const trimmed = text.trim();
    if (fence) {
      if (trimmed.startsWith(fence) && /^[`~]+$/.test(trimmed)) fence = void 0;
      else yield { text, block };
    } else if (isHidden || trimmed.startsWith("<!--")) {
      isHidden = !trimmed.includes("-->");
    } else if (fence = /^(?:`{3,}(?=[^`]*$)|~{3,})/.exec(trimmed)?.[0]) {
      block++;
    } else {
      yield { text };
    }
  }
}
__name(visibleLines, "visibleLines");

// src/commands/parse.ts
var MAX_LINE_LENGTH = 1e3;
var INDENTED_CODE = /^(?: {4}| {0,3}\t)/;
var ownLines = /* @__PURE__ */ __name((body) => [...visibleLines(body)].filter(({ text, block }) => !block && !INDENTED_CODE.test(text)).map(({ text }) => text.trim()), "ownLines");
function wordsOf(line) {
  const words = line.matchAll(/"([^"]*)"|“([^”]*)”|'([^']*)'|`([^`]*)`|(\S+)/g);
  return [...words].map((match) => match.slice(1).join("").replace(/^[–—]/, "--"));
}
__name(wordsOf, "wordsOf");
function parseCommand(body) {
  const [line, ...others] = ownLines(body).filter((text) => /^\/restitch(?:\s|$)/i.test(text));
  if (line === void 0) return void 0;
  if (others.length) return { problem: "several" };
  if (line.length > MAX_LINE_LENGTH) return { problem: "too-long" };
  const [, name = "help", ...args] = wordsOf(line);
  return { name: name.toLowerCase(), args };
}
__name(parseCommand, "parseCommand");

// src/commands/request.ts
var commandRequestSchema = external_exports.object({
  /** The number of the issue or pull request. */
  issue: external_exports.int(),
  isPull: external_exports.boolean(),
  commentId: external_exports.number(),
  commentUrl: external_exports.string(),
  createdAt: external_exports.string(),
  author: external_exports.string(),
  /** For `generate`: the description as it was when the command was given. Its author may edit it afterwards. */
  issueBody: external_exports.string().optional(),
  parsed: external_exports.union([
    external_exports.object({ name: external_exports.string(), args: external_exports.array(external_exports.string()) }),
    external_exports.object({ problem: external_exports.enum(["several", "too-long"]) })
  ])
});
var newCommentSchema = external_exports.object({
  action: external_exports.literal("created"),
  issue: external_exports.object({ number: external_exports.int(), body: external_exports.string().nullish(), pull_request: external_exports.unknown().optional() }),
  comment: external_exports.object({
    id: external_exports.number(),
    html_url: external_exports.string(),
    created_at: external_exports.string(),
    body: external_exports.string(),
    user: external_exports.object({ login: external_exports.string(), type: external_exports.literal("User") })
  })
});
function requestIn(event) {
  const { data } = newCommentSchema.safeParse(event);
  const parsed = data && parseCommand(storableText(data.comment.body));
  if (!data || !parsed) return void 0;
  const { issue, comment } = data;
  return {
    issue: issue.number,
    isPull: Boolean(issue.pull_request),
    commentId: comment.id,
    commentUrl: comment.html_url,
    createdAt: comment.created_at,
    author: comment.user.login,
    ..."name" in parsed && parsed.name === "generate" && { issueBody: storableText(issue.body ?? "") },
    parsed
  };
}
__name(requestIn, "requestIn");

// src/github/commenters.ts
async function canWrite(github, username) {
  const route = `GET ${REPO}/collaborators/{username}/permission`;
  const answer = await unlessMissing(github.request(route, { username }, external_exports.object({ permission: external_exports.string() })));
  return answer?.permission === "write" || answer?.permission === "admin";
}
__name(canWrite, "canWrite");
async function acknowledge(github, id) {
  const route = `POST ${REPO}/issues/comments/{id}/reactions`;
  try {
    await github.request(route, { id, content: "eyes" }, external_exports.unknown(), { repeatable: true });
    return true;
  } catch (error) {
    if (isRefusal(error, 403, 404)) return error.status === 403;
    throw error;
  }
}
__name(acknowledge, "acknowledge");

// src/commands/command.ts
var Refusal = class extends Error {
  static {
    __name(this, "Refusal");
  }
};
var UsageError = class extends Refusal {
  static {
    __name(this, "UsageError");
  }
};
var synopsisOf = /* @__PURE__ */ __name(({ name, usage }) => `\`${`/restitch ${name} ${usage}`.trim()}\``, "synopsisOf");
function openPull({ pull }) {
  if (pull?.state !== "open") throw new Refusal("This pull request is closed.");
  return pull;
}
__name(openPull, "openPull");
function explain(error, command) {
  if (error instanceof UsageError) return `${error.message} Write ${synopsisOf(command)}.`;
  if (error instanceof Refusal) return error.message;
  if (!(error instanceof SetupError) || error instanceof GitHubError && (error.transient || error.status === 401))
    throw error;
  const isForbidden = error instanceof GitHubError && error.status === 403;
  const remedy = isForbidden ? "Commands need write permission for actions, contents, issues and pull requests." : error.remedy;
  return paragraphs(
    `**\`/restitch ${command.name}\` could not finish.** ${prose(error.message)}`,
    prose(error.reason),
    prose(remedy)
  );
}
__name(explain, "explain");

// src/commands/reply.ts
var Reply = class _Reply {
  static {
    __name(this, "Reply");
  }
  issue;
  commentId;
  /** Undefined until the reply is posted. */
  state;
  #github;
  #posted;
  constructor(github, issue, commentId) {
    this.#github = github;
    this.issue = issue;
    this.commentId = commentId;
  }
  /** The reply to a comment, posted already or not. */
  static async to(github, issue, commentId) {
    const reply = new _Reply(github, issue, commentId);
    const replies = await ownMarked(github, "reply", await github.listComments(issue));
    const posted = replies.find(({ marker }) => marker.to === commentId);
    reply.#posted = posted?.item;
    reply.state = posted?.marker;
    return reply;
  }
  /** Posts it, or edits it in place. */
  async write(markdown, state) {
    const body = `${formatMarker("reply", { ...state, to: this.commentId })}
${markdown}`;
    if (!this.#posted) this.#posted = await this.#github.createComment(this.issue, body);
    else if (!sameText(this.#posted.body, body)) this.#posted = await this.#github.updateComment(this.#posted.id, body);
    this.state = state;
  }
};

// src/commands/table/help.ts
var PLACES = { pull: "Pull requests", issue: "Issues", both: "Both" };
function helpText(commands) {
  const rows = commands.map((command) => [synopsisOf(command), PLACES[command.where], command.description]);
  return `${table(["Command", "Where", "What it does"], rows)}

Put one command at the start of a line in a new comment. It needs write access.`;
}
__name(helpText, "helpText");
var help = {
  name: "help",
  usage: "",
  description: "Lists the commands.",
  where: "both",
  run: /* @__PURE__ */ __name(({ commands }) => helpText(commands), "run")
};

// src/commands/arguments.ts
import { parseArgs } from "node:util";
var NAME = { pattern: /^\w[\w.-]{0,63}$/, expected: "a name of letters, digits, dots and hyphens" };
var PATH = {
  pattern: /^(?![-/])(?!(?:.*\/)?\.\.(?:\/|$))[\p{L}\p{M}\p{N}_./@+-]{1,200}$/u,
  expected: "a path inside the repository, without spaces or wildcards"
};
function checked(value, { pattern, expected }) {
  if (!pattern.test(value)) throw new UsageError(`${code(value)} is not ${expected}.`);
  return value;
}
__name(checked, "checked");
function readArguments(args, grammar) {
  const rules = new Map(Object.entries(grammar.flags ?? {}));
  const options = Object.fromEntries([...rules.keys()].map((name) => [name, { type: "string" }]));
  const read = { words: [], flags: {} };
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === "positional") {
      if (!grammar.words || read.words.length === grammar.words.max)
        throw new UsageError(`${code(token.value)} is one argument too many.`);
      read.words.push(checked(token.value, grammar.words));
    } else if (token.kind === "option") {
      const name = token.name;
      const rule = rules.get(name);
      if (!rule) throw new UsageError(`There is no option ${code(token.rawName)}.`);
      if (token.value === void 0 || read.flags[name])
        throw new UsageError(`${code(token.rawName)} takes one value.`);
      read.flags[name] = checked(token.value, rule);
    }
  }
  return read;
}
__name(readArguments, "readArguments");

// src/github/workflow-runs.ts
var ACTIONS = `${REPO}/actions`;
var detailedRunSchema = runSchema.extend({
  name: external_exports.string().nullish(),
  run_number: external_exports.number().optional(),
  display_title: external_exports.string().default(""),
  actor: userSchema.optional(),
  run_started_at: external_exports.string().optional(),
  updated_at: external_exports.string()
});
var getDetailedRun = /* @__PURE__ */ __name((github, id) => github.request(`GET ${ACTIONS}/runs/{id}`, { id }, detailedRunSchema), "getDetailedRun");
var listDetailedRuns = /* @__PURE__ */ __name((github, headSha) => github.list(`GET ${ACTIONS}/runs`, { head_sha: headSha }, detailedRunSchema, "workflow_runs"), "listDetailedRuns");
function listDispatchedRuns(github, workflow, since) {
  const parameters = { workflow, event: "workflow_dispatch", created: `>=${since}` };
  return github.list(`GET ${ACTIONS}/workflows/{workflow}/runs`, parameters, detailedRunSchema, "workflow_runs");
}
__name(listDispatchedRuns, "listDispatchedRuns");
async function rerunFailedJobs(github, id) {
  await github.request(`POST ${ACTIONS}/runs/{id}/rerun-failed-jobs`, { id }, external_exports.unknown());
}
__name(rerunFailedJobs, "rerunFailedJobs");
async function dispatchWorkflow(github, { workflow, branch, inputs }) {
  const parameters = { workflow, ref: `refs/heads/${branch}`, inputs };
  const startedSchema = external_exports.object({ workflow_run_id: external_exports.number() }).optional().catch(void 0);
  const route = `POST ${ACTIONS}/workflows/{workflow}/dispatches`;
  try {
    return (await github.request(route, { ...parameters, return_run_details: true }, startedSchema))?.workflow_run_id;
  } catch (error) {
    if (!isRefusal(error, 422) || !error.reason.includes("return_run_details")) throw error;
    await github.request(route, parameters, external_exports.unknown());
    return void 0;
  }
}
__name(dispatchWorkflow, "dispatchWorkflow");

// src/commands/dispatch/result.ts
var MAX_RESULTS = 12;
var ROOM_FOR_TABLES = 24e3;
async function readResults({
  github,
  run,
  command
}) {
  const ours = (await github.listArtifacts(run.id)).filter(({ name }) => name.startsWith(COMMAND_ARTIFACT_PREFIX));
  const artifacts = newestArtifacts(ours, run.run_attempt);
  const options = {
    wanted: /* @__PURE__ */ __name((path) => path === COMMAND_RESULT_FILE, "wanted"),
    maxUnpackedBytes: COMMAND_RESULT_LIMITS.bytes
  };
  const found = [];
  for (const artifact of artifacts.slice(0, MAX_RESULTS)) {
    const json = (await readArtifact(github, artifact, options)).get(COMMAND_RESULT_FILE);
    if (!json) throw new ArtifactError(artifact, `It holds no ${COMMAND_RESULT_FILE}.`);
    const result = parseCommandResult(json.toString(), `the artifact ${artifact.name}`);
    if (result.command !== command.name) throw new ArtifactError(artifact, `It is the result of ${result.command}.`);
    found.push({ artifact, result });
  }
  return { found, unread: artifacts.length - found.length };
}
__name(readResults, "readResults");
function formatResult({ headline, columns, rows, omittedRows }, room = ROOM_FOR_TABLES) {
  const lines = [columns, ...rows].map((row) => columns.map((_, index) => prose(row[index] ?? "")));
  const [header, ...shown] = columns.length ? whatFits(lines, room, (line) => table(line, []).length) : [];
  const left = rows.length - shown.length + omittedRows;
  return paragraphs(
    prose(headline),
    header && shown.length > 0 && table(header, shown),
    left > 0 && `And ${left} more, in the run.`
  );
}
__name(formatResult, "formatResult");
function verdictOf({ run: { conclusion } }, found) {
  if (conclusion === "cancelled") return "was cancelled";
  if (conclusion === "timed_out") return "ran out of time";
  if (!found.length) return "left no result";
  return conclusion === "success" && found.every(({ result }) => result.passed) ? "passed" : "failed";
}
__name(verdictOf, "verdictOf");
async function showResult(context) {
  const { command, run } = context;
  const { found, unread } = await readResults(context);
  return paragraphs(
    `**\`${command.name}\` ${verdictOf(context, found)} at ${shortSha(run.head_sha)}.** [Run](${run.html_url})`,
    !found.length && `The run ended as ${prose(run.conclusion ?? "unknown")} before a Restitch step reported. Its log says why.`,
    ...found.map(({ result }) => formatResult(result, ROOM_FOR_TABLES / found.length)),
    unread > 0 && `The results of ${plural(unread, "more job")} are in the run.`
  );
}
__name(showResult, "showResult");

// src/commands/dispatch/complete.ts
async function completeReply({ github, history }, command, reply, run) {
  const context = { github, history, command, issue: reply.issue, run };
  const text = await (command.finish?.(context) ?? showResult(context)).catch(
    (error) => `${explain(error, command)} [Run](${run.html_url})`
  );
  await reply.write(text, { stage: "done", command: command.name, run: run.id, attempt: run.run_attempt });
}
__name(completeReply, "completeReply");

// src/commands/dispatch/runs.ts
var requestInput = /* @__PURE__ */ __name(({ issue, commentId }) => `comment-${issue}-${commentId}`, "requestInput");
async function requestOfRun(github, run) {
  const [, issue, commentId] = /\bcomment-(\d{1,9})-(\d{1,15})\b/.exec(run.display_title) ?? [];
  if (!issue || run.event !== "workflow_dispatch") return void 0;
  const isOurs = run.actor?.login.toLowerCase() === (await github.login()).toLowerCase();
  return isOurs ? { issue: Number(issue), commentId: Number(commentId) } : void 0;
}
__name(requestOfRun, "requestOfRun");
async function findRunFor(github, workflow, request) {
  for (const run of await listDispatchedRuns(github, workflow, request.createdAt)) {
    if ((await requestOfRun(github, run))?.commentId === request.commentId) return run;
  }
  return void 0;
}
__name(findRunFor, "findRunFor");

// src/commands/dispatch/start.ts
function branchOfPull(context) {
  const pull = openPull(context);
  if (!isFork(pull)) return pull.head.ref;
  throw new Refusal(
    "Restitch does not run a fork's code, because a dispatched workflow has this repository's secrets. Review the change, push it to a branch here, and ask on that pull request."
  );
}
__name(branchOfPull, "branchOfPull");
function refusalFor(error, workflow, branch) {
  if (!isRefusal(error, 404, 422)) return error;
  const file = code(`.github/workflows/${workflow}`);
  return new Refusal(
    `GitHub would not start ${file}: ${prose(error.reason)}

It must be on the default branch and on ${code(branch)}, run on \`workflow_dispatch\`, and declare the inputs that docs/guides/slash-commands.md in Restitch lists. The setting \`commands.workflow\` names the file.`
  );
}
__name(refusalFor, "refusalFor");
async function dispatch(context, command, given) {
  const { github, request, reply } = context;
  const repository = await github.getRepository();
  const branch = context.pull ? branchOfPull(context) : repository.default_branch;
  const { workflow } = (await readSettings(github, repository)).commands;
  const subject = `\`${command.name}\` on ${code(branch)}`;
  const earlier = reply.state && await unlessMissing(findRunFor(github, workflow, request));
  if (earlier?.status === "completed") {
    await completeReply(context, command, reply, earlier);
    return void 0;
  }
  await reply.write(`Starting ${subject}.`, { stage: "working", command: command.name });
  const entries = Object.entries({ ...given, command: command.name, request: requestInput(request) });
  const inputs = Object.fromEntries(entries.filter(([, value]) => value !== void 0));
  const run = earlier?.id ?? await dispatchWorkflow(github, { workflow, branch, inputs }).catch((error) => {
    throw refusalFor(error, workflow, branch);
  });
  const link = `${repository.html_url}/actions/${run ? `runs/${run}` : `workflows/${workflow}`}`;
  await reply.write(`Running ${subject}. The result will appear here. [Run](${link})`, {
    stage: "waiting",
    command: command.name,
    run
  });
  return void 0;
}
__name(dispatch, "dispatch");

// src/commands/table/acceptance.ts
var acceptance = {
  name: "acceptance",
  usage: "[path\u2026]",
  description: "Runs the Markdown acceptance tests, or those at these paths.",
  where: "both",
  run(context) {
    const { words } = readArguments(context.args, { words: { ...PATH, max: 20 } });
    return dispatch(context, acceptance, { paths: words.join("\n") || void 0 });
  }
};

// src/publish/apply.ts
async function readPublished(github, pull) {
  const [summary] = await ownMarked(github, "summary", await github.listComments(pull));
  if (!summary?.marker.run) return void 0;
  const run = await github.getRun(summary.marker.run.id);
  const target = await targetOfRun(github, run);
  const found = await readRunReports(github, run);
  const findings = { reports: found.reports.map(({ report }) => report), problems: found.problems };
  return { target, ...findings, report: (await gather(github, target, findings)).report };
}
__name(readPublished, "readPublished");
var proposalsIn = /* @__PURE__ */ __name(({ causes }) => causes.filter(
  ({ id, confidence, edits }) => confidence !== "none" && edits.length && causeIdSchema.safeParse(id).success
), "proposalsIn");
var refused = /* @__PURE__ */ __name((reason) => ({ status: "refused", reason }), "refused");
async function choose(github, pull, report, id) {
  const proposals = proposalsIn(report);
  if (id !== void 0)
    return { causes: proposals.filter((cause) => cause.id.toLowerCase() === id.toLowerCase()), isSingledOut: true };
  const { declined } = await readDecisions(github, { pull, branch: pull.head.ref, fork: false });
  const open = proposals.filter((cause) => !declined.has(cause.id));
  const isSingledOut = open.length === 1;
  return { causes: isSingledOut ? open : open.filter(({ confidence }) => confidence === "high"), isSingledOut };
}
__name(choose, "choose");
function nothingChosen(report, id) {
  const ids = proposalsIn(report).map((cause) => cause.id);
  if (!ids.length) return refused("The last run left no proposal.");
  const what = id === void 0 ? "No proven fix is waiting, so name a proposal" : `There is no proposal ${id}`;
  return refused(`${what}. The ids are ${ids.slice(0, 20).join(", ")}.`);
}
__name(nothingChosen, "nothingChosen");
async function applyProposals(github, { pull: number, report, id }) {
  const pull = await github.getPull(number);
  if (pull.state !== "open") return refused("The pull request is closed.");
  if (isFork(pull)) return refused("Restitch does not commit to a fork. Apply the patch from the summary comment.");
  if (pull.head.ref === (await github.getRepository()).default_branch) {
    return refused("Restitch does not commit to the default branch.");
  }
  const { causes, isSingledOut } = await choose(github, pull, report, id);
  if (!causes.length) return nothingChosen(report, id);
  const causeIds = causes.map((cause) => cause.id);
  return untilSettled(github, async () => {
    const tip = await github.getBranch(pull.head.ref);
    if (!tip) return refused("The branch is gone.");
    const message = `${healTitle(causes)}

Restitch-Causes: ${causeIds.join(" ")}`;
    if ((await github.getCommit(tip)).message.startsWith(`${message}
`)) {
      return { status: "already-applied", sha: tip, causeIds };
    }
    const { proposals, files } = await vet(github, { sha: tip, causes, requested: isSingledOut });
    const unfit = proposals.find(({ status: status2, fitsHead }) => status2 === "refused" || !fitsHead);
    if (unfit?.status === "refused") return refused(`${unfit.cause.id} cannot be applied. ${unfit.doubt}`);
    const doubted = proposals.find(({ status: status2 }) => status2 === "review");
    if (doubted && !isSingledOut)
      return refused(`${doubted.cause.id} needs a review, so apply the proposals by id. ${doubted.doubt}`);
    if (!unfit && !files.length) return refused("These edits do not pass the check together. Apply them one by one.");
    if (unfit)
      return refused(
        `${unfit.cause.file} on this branch is not the version that was tested. Let the tests run on an up-to-date branch.`
      );
    const sha = await writeCommit(github, { parent: tip, message, files });
    await github.moveBranch(pull.head.ref, sha, { force: false });
    return { status: "applied", sha, causeIds };
  });
}
__name(applyProposals, "applyProposals");

// src/commands/proposals.ts
function readProposalId({ args }) {
  const words = { pattern: /^\w[\w-]{0,63}$/, expected: "the id of a proposal", max: 1 };
  return readArguments(args, { words }).words[0];
}
__name(readProposalId, "readProposalId");
async function readShown({ github, request }) {
  const published = await readPublished(github, request.issue);
  if (!published)
    throw new Refusal("Restitch has no workflow run on record for this pull request, so there is no proposal.");
  const { report } = published;
  if (!report)
    throw new Refusal("The last run's reports are gone. Run the tests again, for example with `/restitch heal`.");
  return { ...published, report };
}
__name(readShown, "readShown");

// src/commands/table/apply.ts
var apply = {
  name: "apply",
  usage: "[id]",
  description: "Commits a proposal to this branch: the one named, low confidence too, or else all that are proven.",
  where: "pull",
  async run(context) {
    const { github, request } = context;
    const id = readProposalId(context);
    const pull = openPull(context);
    if (isFork(pull))
      throw new Refusal("Restitch does not commit to a fork. Apply the patch from the summary comment.");
    const { target, report } = await readShown(context);
    const run = await getDetailedRun(github, target.run.id);
    if (run.status === "completed" && Date.parse(run.updated_at) > Date.parse(request.createdAt)) {
      throw new Refusal(
        "A newer run has ended since this command was written. Read the summary comment, and ask again."
      );
    }
    const result = await applyProposals(github, { pull: pull.number, report, id });
    if (result.status === "refused") throw new Refusal(`Nothing was committed. ${prose(result.reason, 1e3)}`);
    const commit = `[${shortSha(result.sha)}](${target.repository.html_url}/commit/${result.sha})`;
    return paragraphs(
      `Committed ${result.causeIds.map(code).join(", ")} to ${code(pull.head.ref)} in ${commit}.`,
      await github.isWorkflowToken() && "The commit was made with a workflow's token, so its checks may wait for your approval."
    );
  }
};

// src/commands/table/audit.ts
var RUNS = { pattern: /^(?:[1-9]\d?|100)$/, expected: "a number from 1 to 100" };
var audit = {
  name: "audit",
  usage: "[--runs N]",
  description: "Audits the suite for flaky, weak and brittle tests.",
  where: "both",
  run: /* @__PURE__ */ __name((context) => dispatch(context, audit, readArguments(context.args, { flags: { runs: RUNS } }).flags), "run")
};

// src/commands/generate/issue-plan.ts
var MAX_PLAN_BYTES = 6e4;
var hasFrontMatter = /* @__PURE__ */ __name((text) => /^(?:-{3,}|—-?)[ \t]*$/m.test(text) && /^id ?:/im.test(text), "hasFrontMatter");
function split(body) {
  const parts = [];
  for (const { text, block = 0 } of visibleLines(body)) parts[block] = `${parts[block] ?? ""}${text}
`;
  return { blocks: parts.slice(1), rest: parts[0] ?? "" };
}
__name(split, "split");
var withoutComments = /* @__PURE__ */ __name((body) => body.replace(/^[ \t]*<!--(?:(?!<!--)[^])*?-->/gm, ""), "withoutComments");
function planIn(body) {
  const { blocks, rest } = split(body);
  const [fenced, ...others] = blocks.filter(hasFrontMatter);
  if (others.length) throw new Refusal("This issue holds more than one plan. Give each its own issue.");
  if (!fenced && !hasFrontMatter(rest)) {
    throw new Refusal(
      "This issue's description holds no plan. A plan is front matter with an `id` between two `---` lines, then Gherkin. Put it in a code block, and ask again."
    );
  }
  const plan = (fenced ?? withoutComments(body.replace(/\r\n?/g, "\n"))).trim();
  if (!fenced && plan.includes("<!--"))
    throw new Refusal("Part of this plan is hidden in an HTML comment. Put the plan in a code block, and ask again.");
  if (Buffer.byteLength(JSON.stringify(plan)) > MAX_PLAN_BYTES)
    throw new Refusal("This plan is above 60 kB, which is all that a workflow can be handed. Split it.");
  return plan;
}
__name(planIn, "planIn");

// src/commands/generate/allowed.ts
import { posix } from "node:path";
var SCRIPT = /\.[cm]?[jt]s$/;
var HIDDEN = /(^|\/)\./;
var TEST_FOLDER = /(^|[/_-])(tests?|e2e|specs?|playwright|page[-_]?objects?|__tests__)$/i;
var PLAYWRIGHT_CONFIG = /(^|\/)playwright[^/]*\.config\.[cm]?[jt]s$/;
var testCodeOf = /* @__PURE__ */ __name((files) => testCodeFiles(new SourceProject(memoryTree(files))), "testCodeOf");
var foldersOf = /* @__PURE__ */ __name((file) => file.split("/").slice(0, -1).map((_, index, parts) => parts.slice(0, index + 1).join("/")), "foldersOf");
function isTestFolder(folder, files, testCode) {
  const inside = files.filter((file) => file.startsWith(`${folder}/`));
  const isNamedSo = TEST_FOLDER.test(folder);
  if (inside.some((file) => testCode.has(file))) return isNamedSo || inside.every((file) => testCode.has(file));
  const configFolders = files.filter((file) => PLAYWRIGHT_CONFIG.test(file)).map((file) => posix.dirname(file));
  return isNamedSo && (configFolders.includes(folder) || !inside.length && configFolders.includes(posix.dirname(folder)));
}
__name(isTestFolder, "isTestFolder");
function objectionsTo(source, files) {
  const odd = files.filter(({ path }) => !isPlainPath(path) || HIDDEN.test(path) || !SCRIPT.test(path));
  if (odd.length)
    return odd.map(({ path }) => ({ path, reason: "is not a script in a visible folder of the repository" }));
  const before = testCodeOf(source);
  const after = testCodeOf(new Map([...source, ...files.map(({ path, content }) => [path, content])]));
  const known = [...source.keys()];
  const reasonAgainst = /* @__PURE__ */ __name((path) => {
    if (source.has(path) && !before.has(path)) return "exists, and is not test code";
    if (!source.has(path) && !foldersOf(path).some((folder) => isTestFolder(folder, known, before)))
      return "is not in a test directory";
    return after.has(path) ? void 0 : "would not be test code";
  }, "reasonAgainst");
  return files.flatMap(({ path }) => {
    const reason = reasonAgainst(path);
    return reason ? [{ path, reason }] : [];
  });
}
__name(objectionsTo, "objectionsTo");

// src/commands/generate/files.ts
import { isUtf8 } from "node:buffer";
var REPORT_FILE = "generate-report.json";
var REPORT_VERSION = 1;
var MAX_FILES = 50;
var MAX_REPORT_BYTES = 20 * MEGABYTE;
var MAX_CODE_BYTES = 2 * MEGABYTE;
var reportSchema = external_exports.object({
  format: external_exports.literal("restitch-generate-report"),
  version: external_exports.literal(REPORT_VERSION),
  status: external_exports.literal("done"),
  files: external_exports.array(external_exports.object({ path: external_exports.string(), copy: external_exports.string() })).max(MAX_FILES)
});
async function readList(github, artifact) {
  const options = { wanted: /* @__PURE__ */ __name((name) => name === REPORT_FILE, "wanted"), maxUnpackedBytes: MAX_REPORT_BYTES };
  const json = (await readArtifact(github, artifact, options)).get(REPORT_FILE);
  if (!json) throw new ArtifactError(artifact, `It holds no ${REPORT_FILE}.`);
  const what = `${REPORT_FILE} in the artifact ${artifact.name}`;
  return parseStored(json.toString(), reportSchema, { what, version: REPORT_VERSION, remedy: "Ask again." }).files;
}
__name(readList, "readList");
async function readGeneratedFiles(github, artifact) {
  const listed = await readList(github, artifact);
  const copies = new Set(listed.map(({ copy }) => copy));
  if (Math.min(copies.size, new Set(listed.map(({ path }) => path.toLowerCase())).size) < listed.length)
    throw new ArtifactError(artifact, "It lists a file twice.");
  const options = { wanted: /* @__PURE__ */ __name((name) => copies.has(name), "wanted"), maxUnpackedBytes: MAX_CODE_BYTES };
  const texts = await readArtifact(github, artifact, options);
  return listed.map(({ path, copy }) => {
    const bytes = texts.get(copy);
    if (!bytes || !isUtf8(bytes) || bytes.includes(0)) throw new ArtifactError(artifact, `It has no text for ${path}.`);
    return { path, content: bytes.toString() };
  });
}
__name(readGeneratedFiles, "readGeneratedFiles");

// src/commands/generate/propose.ts
function assertAllowed(source, files) {
  const lines = objectionsTo(source, files).map(({ path, reason }) => `- ${code(path)} ${reason}.`);
  if (!lines.length) return;
  throw new Refusal(
    paragraphs("**No pull request was opened.**", lines.join("\n"), "Generated files may touch only the tests.")
  );
}
__name(assertAllowed, "assertAllowed");
function describe(result, branch) {
  if (result.status === "left-alone")
    return `A person has worked on ${code(branch)}, so it was left alone. The new files are in the run's artifact.`;
  return `The generated tests are in #${result.pull.number}.`;
}
__name(describe, "describe");
async function proposeGenerated(context) {
  const { github, issue, run } = context;
  const [first, ...others] = (await readResults(context)).found;
  if (!first?.result.passed || run.conclusion !== "success") return showResult(context);
  if (others.length)
    throw new Refusal("Several jobs generated files, so none was proposed. Run `generate` in one job.");
  const link = `[Run](${run.html_url})`;
  const generated = await readGeneratedFiles(github, first.artifact);
  const source = await readSource(github, run.head_sha);
  const files = generated.filter(({ path, content }) => source.files.get(path) !== content).map((file) => ({ ...file, executable: source.executables.has(file.path) }));
  if (!files.length) return `The tests for this plan are up to date at ${shortSha(run.head_sha)}. ${link}`;
  assertAllowed(source.files, files);
  const branch = await nameToUse(github, `${OWN_BRANCH_PREFIX}generate/issue-${issue}`);
  const title = `Add tests for the plan in #${issue}`;
  const account = formatResult(first.result);
  const result = await proposeFiles(github, {
    branch,
    base: (await github.getRepository()).default_branch,
    commit: { parent: run.head_sha, message: title, files },
    title,
    body: paragraphs(
      `Restitch generated these files from the plan in #${issue}. Read them as you would anyone's code. ${link}`,
      files.map(({ path }) => `- ${code(path)} (${source.files.has(path) ? "changed" : "new"})`).join("\n"),
      "### What the run reported",
      account,
      await noteOnChecks(github)
    ),
    draft: true
  });
  return paragraphs(`**${describe(result, branch)}** ${link}`, account);
}
__name(proposeGenerated, "proposeGenerated");

// src/commands/table/generate.ts
var generate = {
  name: "generate",
  usage: "[--profile NAME]",
  description: "Turns the plan in this issue into tests, as a draft pull request.",
  where: "issue",
  run(context) {
    const { flags } = readArguments(context.args, { flags: { profile: NAME } });
    return dispatch(context, generate, { plan: planIn(context.request.issueBody ?? ""), ...flags });
  },
  finish: proposeGenerated
};

// src/commands/table/heal.ts
var EVENTS = ["pull_request", "push"];
var linkTo = /* @__PURE__ */ __name(({ name, html_url }) => `[${prose(name ?? "Run", 100)}](${html_url})`, "linkTo");
async function latestRuns(github, { head }) {
  const runs = (await listDetailedRuns(github, head.sha)).filter(
    (run) => EVENTS.includes(run.event) && run.head_branch === head.ref && run.head_repository?.id === head.repo?.id
  ).sort((a, b) => a.id - b.id);
  return [...new Map(runs.map((run) => [run.workflow_id, run])).values()];
}
__name(latestRuns, "latestRuns");
async function thoseThatHeal(github, runs) {
  const reporting = [];
  for (const run of runs) {
    if ((await github.listArtifacts(run.id)).some(({ name }) => name.startsWith(REPORT_ARTIFACT_PREFIX)))
      reporting.push(run);
  }
  return reporting.length ? reporting : runs;
}
__name(thoseThatHeal, "thoseThatHeal");
async function rerun(github, run) {
  try {
    await rerunFailedJobs(github, run.id);
  } catch (error) {
    if (!isRefusal(error, 403) || /not accessible/i.test(error.reason)) throw error;
    throw new Refusal(
      `GitHub would not re-run ${linkTo(run)}: ${prose(error.reason)}

A push to the branch starts a new run.`
    );
  }
}
__name(rerun, "rerun");
var heal = {
  name: "heal",
  usage: "",
  description: "Re-runs the failed jobs, and so their heal step.",
  where: "pull",
  async run(context) {
    const { github, request, reply } = context;
    const pull = openPull(context);
    const runs = await latestRuns(github, pull);
    const isRestarted = /* @__PURE__ */ __name((run) => run.run_attempt > 1 && Date.parse(run.run_started_at ?? "") >= Date.parse(request.createdAt), "isRestarted");
    const wanted = runs.filter(
      (run) => isRestarted(run) || run.conclusion === "failure" || run.conclusion === "timed_out"
    );
    const head = shortSha(pull.head.sha);
    if (!wanted.length) {
      const running = runs.filter(({ status: status2 }) => status2 !== "completed");
      return running.length ? `Nothing has failed at ${head} yet. Still running: ${running.map(linkTo).join(", ")}.` : `No workflow run failed at ${head}, so there is nothing to heal.`;
    }
    const chosen = await thoseThatHeal(github, wanted);
    for (const run of chosen) if (!isRestarted(run)) await rerun(github, run);
    const text = `Re-running the failed jobs of ${chosen.map(linkTo).join(", ")} at ${head}. The summary comment will show the result.`;
    if (!await github.isWorkflowToken()) return text;
    const reruns = chosen.map((run) => ({ id: run.id, attempt: run.run_attempt + (isRestarted(run) ? 0 : 1) }));
    await reply.write(text, { stage: "done", reruns });
    return void 0;
  }
};

// src/commands/table/ignore.ts
var MAX_IDS_SHOWN = 20;
function decline(asked, ids, scope) {
  const id = ids.find((candidate) => candidate.toLowerCase() === asked.toLowerCase());
  if (id) return `${declinedMarker([id])}
Declined ${code(id)}: ${scope}. Delete this reply to take that back.`;
  const known = ids.length ? ` The ids are ${ids.slice(0, MAX_IDS_SHOWN).map(code).join(", ")}.` : "";
  throw new Refusal(`There is no proposal ${code(asked)}.${known}`);
}
__name(decline, "decline");
async function ignoreOn(context, pull, id) {
  const { github, history, reply } = context;
  const [healPull] = await ownMarked(github, "heal", [pull]);
  if (healPull) {
    return decline(
      id,
      Object.keys(healPull.marker.fixes),
      `it leaves this pull request after the next run on ${code(pull.base.ref)}`
    );
  }
  const shown = await readShown(context);
  const ids = proposalsIn(shown.report).map((cause) => cause.id);
  const text = decline(id, ids, "it will not be proposed again for this pull request");
  await reply.write(text, { stage: "working" });
  await publish(github, { ...shown, remarks: await history?.remarksOn(shown.target.run.id) });
  return text;
}
__name(ignoreOn, "ignoreOn");
var ignore = {
  name: "ignore",
  usage: "id",
  description: "Declines a proposal, so that it is not made again.",
  where: "pull",
  run(context) {
    const id = readProposalId(context);
    if (id === void 0) throw new UsageError("Name the proposal: `/restitch status` lists the ids.");
    return ignoreOn(context, openPull(context), id);
  }
};

// src/commands/table/pipeline.ts
var pipeline = {
  name: "pipeline",
  usage: "[name] [--env NAME] [--site NAME]",
  description: "Runs a regression pipeline.",
  where: "both",
  run(context) {
    const { words, flags } = readArguments(context.args, {
      words: { ...NAME, max: 1 },
      flags: { env: NAME, site: NAME }
    });
    return dispatch(context, pipeline, { pipeline: words[0], ...flags });
  }
};

// src/commands/table/status.ts
var HISTORY_DAYS = 30;
var ROOM_FOR_PROPOSALS = 3e4;
var healPullLine = /* @__PURE__ */ __name(({ healPull }, branch) => healPull ? `The heal pull request for ${code(branch)} is #${healPull.item.number}.` : `No heal pull request is open for ${code(branch)}.`, "healPullLine");
async function describePull(github, pull) {
  const decisions = await readDecisions(github, { pull, branch: pull.head.ref, fork: isFork(pull) });
  const { target, report } = await readPublished(github, pull.number) ?? {};
  if (!decisions.summary) return "Restitch has reported no failure on this pull request.";
  const summaryLink = `[Summary](${decisions.summary.item.html_url})`;
  if (!target || !report) return `The last run has no report to read. ${summaryLink}`;
  const failed = report.tests.filter(failedInRun).length;
  const headline = report.runError ? "The tests could not run" : `${plural(failed, "test")} failed`;
  const rows = proposalsIn(report).map((cause) => [
    code(cause.id),
    placeLink(target, cause),
    code(cause.now ?? ""),
    decisions.declined.has(cause.id) ? "Declined" : `Reported as ${cause.confidence} confidence`
  ]);
  return paragraphs(
    `**${headline} at ${shortSha(target.sha)}.** ${summaryLink}${runLink(target)}`,
    target.sha !== pull.head.sha && `The branch has since moved to ${shortSha(pull.head.sha)}.`,
    fittedTable(["Proposal", "Where", "New locator", "State"], rows, ROOM_FOR_PROPOSALS),
    !isFork(pull) && healPullLine(decisions, pull.head.ref)
  );
}
__name(describePull, "describePull");
async function describeDefaultBranch(github) {
  const branch = (await github.getRepository()).default_branch;
  return healPullLine(await readDecisions(github, { branch, fork: false }), branch);
}
__name(describeDefaultBranch, "describeDefaultBranch");
async function describeHistory(history) {
  const { runs, healed, brokenLocators, merged, declined } = await history.totalsOfLast(HISTORY_DAYS);
  const heals = `${healed} of ${plural(brokenLocators, "test")} with a broken locator healed`;
  return `In the last ${HISTORY_DAYS} days: ${plural(runs, "run")}, ${heals}, ${plural(merged, "heal pull request")} merged and ${declined} closed.`;
}
__name(describeHistory, "describeHistory");
var status = {
  name: "status",
  usage: "",
  description: "Says what Restitch last found here, with the ids of its proposals.",
  where: "both",
  run: /* @__PURE__ */ __name(async ({ github, pull, history }) => paragraphs(
    await (pull ? describePull(github, pull) : describeDefaultBranch(github)),
    history && await describeHistory(history)
  ), "run")
};

// src/commands/table/index.ts
var COMMANDS = [
  heal,
  apply,
  ignore,
  generate,
  acceptance,
  audit,
  pipeline,
  status,
  help
];

// src/commands/answer.ts
var PROBLEMS = {
  several: "That comment holds more than one command, so none was run. Give each its own comment.",
  "too-long": "That command is too long, so it was not run."
};
function misplacement({ name, where }, { isPull }) {
  if (where === "both" || where === "pull" === isPull) return void 0;
  return `\`/restitch ${name}\` works only on ${where === "pull" ? "a pull request" : "an issue"}.`;
}
__name(misplacement, "misplacement");
async function carryOut(services, request, reply) {
  const { github } = services;
  const { parsed } = request;
  if (!await canWrite(github, request.author))
    return "Restitch takes commands only from people with write access to this repository.";
  if ("problem" in parsed) return PROBLEMS[parsed.problem];
  const command = COMMANDS.find(({ name }) => name === parsed.name);
  if (!command) return `There is no command ${code(parsed.name)}.

${helpText(COMMANDS)}`;
  const misplaced = misplacement(command, request);
  if (misplaced) return misplaced;
  try {
    if (parsed.args.length && !command.usage) throw new UsageError("That command takes no arguments.");
    const pull = request.isPull ? await github.getPull(request.issue) : void 0;
    return await command.run({ ...services, request, args: parsed.args, pull, reply, commands: COMMANDS });
  } catch (error) {
    return explain(error, command);
  }
}
__name(carryOut, "carryOut");
var receiveCommand = /* @__PURE__ */ __name((github, { commentId }) => acknowledge(github, commentId), "receiveCommand");
function answerCommand(services, request) {
  return untilSettled(services.github, async () => {
    const reply = await Reply.to(services.github, request.issue, request.commentId);
    if (reply.state && reply.state.stage !== "working") return reply.state;
    const text = await carryOut(services, request, reply);
    if (text !== void 0) await reply.write(text, { stage: "done" });
    return reply.state;
  });
}
__name(answerCommand, "answerCommand");

// src/commands/finish.ts
async function finishCommand(services, run) {
  const { github } = services;
  const asked = await requestOfRun(github, run);
  return asked !== void 0 && finishReply(services, asked, run);
}
__name(finishCommand, "finishCommand");
function finishReply(services, asked, run) {
  return untilSettled(services.github, async () => {
    const reply = await Reply.to(services.github, asked.issue, asked.commentId);
    const { command: name, run: awaited = run.id, attempt: shown = 0 } = reply.state ?? {};
    const command = COMMANDS.find((candidate) => candidate.name === name);
    if (!command || awaited !== run.id || shown >= run.run_attempt) return false;
    await completeReply(services, command, reply, run);
    return true;
  });
}
__name(finishReply, "finishReply");

export {
  commandRequestSchema,
  requestIn,
  detailedRunSchema,
  getDetailedRun,
  Reply,
  requestOfRun,
  findRunFor,
  receiveCommand,
  answerCommand,
  finishCommand,
  finishReply
};
