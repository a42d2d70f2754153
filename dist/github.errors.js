import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  oneLine,
  truncate
} from "./text.markdown.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  SetupError,
  messageOf
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/github/errors.ts
var failureSchema = external_exports.object({
  response: external_exports.object({ status: external_exports.number(), headers: external_exports.record(external_exports.string(), external_exports.unknown()) })
});
function failureOf(error) {
  const response = failureSchema.safeParse(error).data?.response;
  if (!response) return {};
  const { status, headers } = response;
  if (status !== 403 && status !== 429) return { status };
  if (headers["retry-after"] !== void 0) return { status, retryAfterSeconds: Number(headers["retry-after"]) };
  if (headers["x-ratelimit-remaining"] === "0") {
    const untilReset = Math.ceil(Number(headers["x-ratelimit-reset"]) - Date.now() / 1e3);
    return { status, retryAfterSeconds: Math.max(1, untilReset) };
  }
  return status === 429 || /rate limit/i.test(messageOf(error)) ? { status, retryAfterSeconds: 60 } : { status };
}
__name(failureOf, "failureOf");
function remedyFor({ status, retryAfterSeconds }, message) {
  if (retryAfterSeconds !== void 0) return `The token is rate limited. Try again in ${retryAfterSeconds} seconds.`;
  if (status === void 0) return "Check the network and the API address, then try again.";
  if (status >= 500) return "GitHub is having trouble. Try again later.";
  if (status === 401) return "The token is wrong or has expired. Give Restitch a valid one.";
  if (/not permitted to create/i.test(message)) {
    return 'Turn on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General, or use the App.';
  }
  if (/permission to create labels/i.test(message)) {
    return 'Create the labels that the settings name, or add "issues: write" to the permissions.';
  }
  if (status === 403) {
    return 'Publishing needs "actions: read", "contents: write" and "pull-requests: write". A run for a fork or Dependabot has a read-only token, so publish from a workflow_run workflow. An App needs the permissions in docs/guides/app.md in Restitch.';
  }
  if (status === 404) return "Check that it exists, and that the token can see the repository.";
  if (status === 410) return "It has expired. Run the tests again.";
  return "Check the repository's rules and settings against that message.";
}
__name(remedyFor, "remedyFor");
var GitHubError = class extends SetupError {
  static {
    __name(this, "GitHubError");
  }
  /** Undefined when no answer came. */
  status;
  /** Set when a rate limit refused the request, which then had no effect. */
  retryAfterSeconds;
  constructor(request, cause) {
    const failure = failureOf(cause);
    const message = truncate(oneLine(messageOf(cause)), 400);
    super(failure.status ? `GitHub answered ${failure.status} to ${request}.` : `GitHub did not answer ${request}.`, {
      reason: message,
      remedy: remedyFor(failure, message),
      cause
    });
    this.status = failure.status;
    this.retryAfterSeconds = failure.retryAfterSeconds;
  }
  /** The request may or may not have taken effect. */
  get uncertain() {
    return this.status === void 0 || this.status >= 500;
  }
  /** Trying again later can succeed with nothing else changed. */
  get transient() {
    return this.uncertain || this.retryAfterSeconds !== void 0;
  }
};
var isRefusal = /* @__PURE__ */ __name((error, ...statuses) => error instanceof GitHubError && !error.transient && statuses.includes(error.status ?? 0), "isRefusal");
async function unlessMissing(request) {
  try {
    return await request;
  } catch (error) {
    if (isRefusal(error, 404)) return void 0;
    throw error;
  }
}
__name(unlessMissing, "unlessMissing");

export {
  GitHubError,
  isRefusal,
  unlessMissing
};
