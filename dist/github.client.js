import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  getOctokit
} from "./vendor.octokit.plugin-rest-endpoint-methods.js";
import {
  GitHubError,
  isRefusal,
  unlessMissing
} from "./github.errors.js";
import {
  silentProgress
} from "./runtime.progress.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  SetupError,
  describeIssues
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/github/api.ts
import { setTimeout as sleep } from "node:timers/promises";
var API_VERSION = "2022-11-28";
var TRIES = 3;
var PAGE_SIZE = 100;
var MAX_PAGES = 100;
var REQUEST_MS = 6e4;
var DOWNLOAD_MS = 6e5;
var GitHubApi = class {
  static {
    __name(this, "GitHubApi");
  }
  #octokit;
  #options;
  #signal;
  #defaults;
  /** `defaults` fill the placeholders of the routes that have them. */
  constructor(octokit, options = {}, defaults = {}) {
    const { maxWaitSeconds = 60, retryDelayMs = 1e3, progress = silentProgress } = options;
    this.#octokit = octokit;
    this.#options = { maxWaitSeconds, retryDelayMs, progress };
    this.#signal = options.signal;
    this.#defaults = defaults;
  }
  /** Throws `GitHubError`. A POST that may have taken effect is never sent again, unless it is `repeatable`. */
  async request(route, parameters, schema, options) {
    return validate(route, schema, (await this.#send(route, parameters, options)).data);
  }
  /** Every item of a paged list. `key` names the list when the reply wraps it in an object. */
  async list(route, parameters, item, key) {
    const items = [];
    for await (const page of this.pages(route, parameters, item, key)) items.push(...page);
    return items;
  }
  /** A list page by page, for callers that stop early. Follows both numbered pages and cursors. */
  async *pages(route, parameters, item, key) {
    let position = {};
    for (let count = 0; count < MAX_PAGES; count++) {
      const { data, headers } = await this.#send(route, { per_page: PAGE_SIZE, ...parameters, ...position });
      yield validate(route, external_exports.array(item), key ? data?.[key] : data);
      const next = /<([^>]+)>;\s*rel="next"/.exec(String(headers.link))?.[1];
      if (!next) return;
      position = Object.fromEntries(new URL(next).searchParams);
    }
    throw new SetupError(`Cannot read all of ${route}.`, {
      reason: `The list has more than ${MAX_PAGES} pages.`,
      remedy: "Restitch does not act on part of a list. Use a fresh pull request or run."
    });
  }
  /** A download, as it arrives. Leaving the loop early ends it. */
  async *download(route, parameters) {
    const { data } = await this.#send(route, parameters, { stream: true });
    try {
      yield* data;
    } catch (cause) {
      throw new GitHubError(route, cause);
    }
  }
  async #send(route, parameters, { repeatable = !route.startsWith("POST "), stream = false } = {}) {
    const defaults = Object.entries(this.#defaults).filter(([name]) => route.includes(`{${name}}`));
    const all = { ...Object.fromEntries(defaults), ...parameters };
    for (let attempt = 1; ; attempt++) {
      this.#signal?.throwIfAborted();
      try {
        return await this.#octokit.request(route, {
          ...all,
          headers: { "x-github-api-version": API_VERSION, ...parameters.headers },
          request: {
            retries: 0,
            parseSuccessResponseBody: !stream,
            signal: AbortSignal.timeout(stream ? DOWNLOAD_MS : REQUEST_MS)
          }
        });
      } catch (cause) {
        const request = route.replace(/\{(\w+)\}/g, (_, name) => String(all[name]));
        const error = new GitHubError(request, cause);
        if (attempt === TRIES || error.uncertain && !repeatable || !await this.pauseAfter(error, attempt)) {
          throw error;
        }
      }
    }
  }
  /** Waits until another try makes sense. False, at once, when it does not. */
  async pauseAfter(error, attempt) {
    const { maxWaitSeconds, retryDelayMs, progress } = this.#options;
    const seconds = error.retryAfterSeconds;
    if (seconds === void 0 ? !error.uncertain : !(seconds <= maxWaitSeconds)) return false;
    const pause = seconds === void 0 ? retryDelayMs * 2 ** (attempt - 1) : seconds * 1e3;
    progress.info(`${error.message} Trying again in ${Math.ceil(pause / 1e3)} s.`);
    await sleep(pause);
    return true;
  }
};
function validate(route, schema, data) {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  throw new SetupError(`Cannot understand GitHub's answer to ${route}.`, {
    reason: describeIssues(parsed.error),
    remedy: `Check that the API address is GitHub's, and that it serves API version ${API_VERSION}.`
  });
}
__name(validate, "validate");

// src/github/schemas.ts
var userSchema = external_exports.object({ login: external_exports.string(), type: external_exports.string().optional() }).nullable();
var repositoryRefSchema = external_exports.object({ id: external_exports.number(), full_name: external_exports.string() });
var repositorySchema = repositoryRefSchema.extend({ html_url: external_exports.string(), default_branch: external_exports.string() });
var runSchema = external_exports.object({
  id: external_exports.number(),
  run_attempt: external_exports.int().default(1),
  workflow_id: external_exports.number(),
  event: external_exports.string(),
  status: external_exports.string().nullable(),
  conclusion: external_exports.string().nullable(),
  html_url: external_exports.string(),
  head_sha: external_exports.string(),
  head_branch: external_exports.string().nullable(),
  repository: repositoryRefSchema,
  /** Null once a fork is deleted. */
  head_repository: repositoryRefSchema.nullable()
});
var artifactSchema = external_exports.object({
  id: external_exports.number(),
  name: external_exports.string(),
  size_in_bytes: external_exports.number(),
  expired: external_exports.boolean()
});
var pullEndSchema = external_exports.object({ ref: external_exports.string(), sha: external_exports.string(), repo: repositoryRefSchema.nullable() });
var bodySchema = external_exports.string().nullish().transform((body) => body ?? "");
var pullSchema = external_exports.object({
  number: external_exports.int(),
  state: external_exports.enum(["open", "closed"]),
  merged_at: external_exports.string().nullish(),
  closed_at: external_exports.string().nullish(),
  title: external_exports.string(),
  body: bodySchema,
  html_url: external_exports.string(),
  user: userSchema,
  labels: external_exports.array(external_exports.object({ name: external_exports.string() })).default([]),
  head: pullEndSchema,
  base: pullEndSchema
});
var commentSchema = external_exports.object({ id: external_exports.number(), body: bodySchema, html_url: external_exports.string(), user: userSchema });
var issueEventSchema = external_exports.object({ event: external_exports.string(), created_at: external_exports.string() });
var shaSchema = external_exports.object({ sha: external_exports.string() });
var commitSchema = shaSchema.extend({ message: external_exports.string(), tree: shaSchema, parents: external_exports.array(shaSchema) });
var contentSchema = external_exports.object({ content: external_exports.string(), encoding: external_exports.literal("base64") }).transform(({ content }) => Buffer.from(content, "base64"));

// src/github/client.ts
var REPO = "/repos/{owner}/{repo}";
var WORKFLOW_ACCOUNT = "github-actions[bot]";
var refSchema = external_exports.object({ ref: external_exports.string() });
var loginSchema = external_exports.object({ login: external_exports.string() });
var GitHub = class extends GitHubApi {
  static {
    __name(this, "GitHub");
  }
  owner;
  #login;
  /** `repository` is `owner/name`. */
  constructor(octokit, repository, options = {}) {
    const [, owner, repo] = /^([\w-][\w.-]*)\/(?!\.\.?$)([\w.-]+)$/.exec(repository) ?? [];
    if (!owner || !repo) {
      throw new SetupError(`"${repository}" does not name a GitHub repository.`, {
        reason: "A repository is written as its owner, a slash and its name.",
        remedy: "Write it like acme/shop."
      });
    }
    super(octokit, options, { owner, repo });
    this.owner = owner;
    this.#login = options.login;
  }
  /** The account that the token writes as. */
  async login() {
    return this.#login ??= await this.#askLogin();
  }
  /** What a workflow's own token does starts no other workflow by itself. */
  async isWorkflowToken() {
    return await this.login() === WORKFLOW_ACCOUNT;
  }
  /** Whether this token's account wrote a comment or opened a pull request. */
  async wrote({ user }) {
    return user?.login.toLowerCase() === (await this.login()).toLowerCase();
  }
  async #askLogin() {
    const viewerSchema = external_exports.object({ data: external_exports.object({ viewer: loginSchema }).nullish() });
    const questions = [
      async () => (await this.request("GET /user", {}, loginSchema)).login,
      // An installation's token, which a workflow's is, may not read /user.
      async () => {
        const query = "{ viewer { login } }";
        return (await this.request("POST /../graphql", { query }, viewerSchema, { repeatable: true })).data?.viewer.login;
      }
    ];
    for (const ask of questions) {
      try {
        const login = await ask();
        if (login) return login;
      } catch (error) {
        if (!isRefusal(error, 403, 404)) throw error;
      }
    }
    return WORKFLOW_ACCOUNT;
  }
  getRepository() {
    return this.request(`GET ${REPO}`, {}, repositorySchema);
  }
  /** The run as its latest attempt left it. */
  getRun(id) {
    return this.request(`GET ${REPO}/actions/runs/{id}`, { id }, runSchema);
  }
  listRuns(headSha) {
    return this.list(`GET ${REPO}/actions/runs`, { head_sha: headSha }, runSchema, "workflow_runs");
  }
  listArtifacts(runId) {
    return this.list(`GET ${REPO}/actions/runs/{runId}/artifacts`, { runId }, artifactSchema, "artifacts");
  }
  downloadArtifact(id) {
    return this.download(`GET ${REPO}/actions/artifacts/{id}/zip`, { id });
  }
  downloadTarball(ref) {
    return this.download(`GET ${REPO}/tarball/{ref}`, { ref });
  }
  getPull(number) {
    return this.request(`GET ${REPO}/pulls/{number}`, { number }, pullSchema);
  }
  /** The pull requests from a branch, newest first. `owner` is a fork's. */
  listPulls(branch, state, owner = this.owner) {
    return this.list(`GET ${REPO}/pulls`, { head: `${owner}:${branch}`, state }, pullSchema);
  }
  listOpenPullsInto(base) {
    return this.list(`GET ${REPO}/pulls`, { base, state: "open" }, pullSchema);
  }
  /** What has happened to an issue or a pull request, oldest first. */
  async listEvents(number) {
    return await unlessMissing(this.list(`GET ${REPO}/issues/{number}/events`, { number }, issueEventSchema)) ?? [];
  }
  createPull(pull) {
    return this.request(`POST ${REPO}/pulls`, pull, pullSchema);
  }
  updatePull(number, changes) {
    return this.request(`PATCH ${REPO}/pulls/{number}`, { number, ...changes }, pullSchema);
  }
  async addLabels(number, labels) {
    await this.request(`POST ${REPO}/issues/{number}/labels`, { number, labels }, external_exports.unknown(), { repeatable: true });
  }
  /** The comments on an issue or a pull request, oldest first. */
  listComments(number) {
    return this.list(`GET ${REPO}/issues/{number}/comments`, { number }, commentSchema);
  }
  createComment(number, body) {
    return this.request(`POST ${REPO}/issues/{number}/comments`, { number, body }, commentSchema);
  }
  updateComment(id, body) {
    return this.request(`PATCH ${REPO}/issues/comments/{id}`, { id, body }, commentSchema);
  }
  /** The commit at the tip of a branch. */
  async getBranch(branch) {
    const parameters = { ref: `heads/${branch}` };
    const found = this.request(`GET ${REPO}/git/ref/{ref}`, parameters, external_exports.object({ object: shaSchema }));
    return (await unlessMissing(found))?.object.sha;
  }
  /** Whether any branch is named `folder/…`. */
  async hasBranchesUnder(folder) {
    const found = this.request(`GET ${REPO}/git/matching-refs/{ref}`, { ref: `heads/${folder}` }, external_exports.array(refSchema));
    return (await unlessMissing(found))?.some(({ ref }) => ref.startsWith(`refs/heads/${folder}/`)) ?? false;
  }
  async createBranch(branch, sha) {
    await this.request(`POST ${REPO}/git/refs`, { ref: `refs/heads/${branch}`, sha }, external_exports.unknown());
  }
  /** Without `force`, GitHub refuses with 422 unless `sha` descends from the tip. */
  async moveBranch(branch, sha, { force }) {
    await this.request(`PATCH ${REPO}/git/refs/{ref}`, { ref: `heads/${branch}`, sha, force }, external_exports.unknown());
  }
  getCommit(sha) {
    return this.request(`GET ${REPO}/git/commits/{sha}`, { sha }, commitSchema);
  }
  async createTree(baseTree, files) {
    const tree = files.map(({ path, content, executable }) => ({
      path,
      content,
      type: "blob",
      mode: executable ? "100755" : "100644"
    }));
    const parameters = { base_tree: baseTree, tree };
    return (await this.request(`POST ${REPO}/git/trees`, parameters, shaSchema, { repeatable: true })).sha;
  }
  /** Names no author, because only then does GitHub sign an App's commit. */
  async createCommit(commit) {
    return (await this.request(`POST ${REPO}/git/commits`, commit, shaSchema, { repeatable: true })).sha;
  }
  getBlob(sha) {
    return unlessMissing(this.request(`GET ${REPO}/git/blobs/{sha}`, { sha }, contentSchema));
  }
  /** A file of up to 1 MB. */
  getFile(path, ref) {
    return unlessMissing(this.request(`GET ${REPO}/contents/{path}`, { path, ref }, contentSchema));
  }
};

// src/github/connect.ts
var requesterFor = /* @__PURE__ */ __name((token, apiUrl) => getOctokit(token, apiUrl ? { baseUrl: apiUrl.replace(/\/$/, "") } : {}), "requesterFor");
var connect = /* @__PURE__ */ __name(({ token, repository, apiUrl, ...options }) => new GitHub(requesterFor(token, apiUrl), repository, options), "connect");

export {
  GitHubApi,
  userSchema,
  runSchema,
  REPO,
  GitHub,
  requesterFor,
  connect
};
