import { z } from 'zod';
import { messageOf, SetupError } from '../config/errors.ts';
import { oneLine, truncate } from '../text/markdown.ts';

/** What every Octokit puts on a failed request. A network failure has no `response`. */
const failureSchema = z.object({
  response: z.object({ status: z.number(), headers: z.record(z.string(), z.unknown()) }),
});

interface Failure {
  /** Undefined when no answer came. */
  status?: number;
  /** Set when a rate limit refused the request. */
  retryAfterSeconds?: number;
}

function failureOf(error: unknown): Failure {
  const response = failureSchema.safeParse(error).data?.response;
  if (!response) return {};
  const { status, headers } = response;
  if (status !== 403 && status !== 429) return { status };
  if (headers['retry-after'] !== undefined) return { status, retryAfterSeconds: Number(headers['retry-after']) };
  if (headers['x-ratelimit-remaining'] === '0') {
    const untilReset = Math.ceil(Number(headers['x-ratelimit-reset']) - Date.now() / 1000);
    return { status, retryAfterSeconds: Math.max(1, untilReset) };
  }
  // GitHub asks for a minute's pause when a secondary limit names no time.
  return status === 429 || /rate limit/i.test(messageOf(error)) ? { status, retryAfterSeconds: 60 } : { status };
}

function remedyFor({ status, retryAfterSeconds }: Failure, message: string): string {
  if (retryAfterSeconds !== undefined) return `The token is rate limited. Try again in ${retryAfterSeconds} seconds.`;
  if (status === undefined) return 'Check the network and the API address, then try again.';
  if (status >= 500) return 'GitHub is having trouble. Try again later.';
  if (status === 401) return 'The token is wrong or has expired. Give Restitch a valid one.';
  if (/not permitted to create/i.test(message)) {
    return 'Turn on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General, or use the App.';
  }
  if (/permission to create labels/i.test(message)) {
    return 'Create the labels that the settings name, or add "issues: write" to the permissions.';
  }
  if (status === 403) {
    return 'Publishing needs "actions: read", "contents: write" and "pull-requests: write". A run for a fork or Dependabot has a read-only token, so publish from a workflow_run workflow. An App needs the permissions in docs/guides/app.md in Restitch.';
  }
  if (status === 404) return 'Check that it exists, and that the token can see the repository.';
  if (status === 410) return 'It has expired. Run the tests again.';
  return "Check the repository's rules and settings against that message.";
}

export class GitHubError extends SetupError {
  /** Undefined when no answer came. */
  readonly status: number | undefined;
  /** Set when a rate limit refused the request, which then had no effect. */
  readonly retryAfterSeconds: number | undefined;

  constructor(request: string, cause: unknown) {
    const failure = failureOf(cause);
    const message = truncate(oneLine(messageOf(cause)), 400);
    super(failure.status ? `GitHub answered ${failure.status} to ${request}.` : `GitHub did not answer ${request}.`, {
      reason: message,
      remedy: remedyFor(failure, message),
      cause,
    });
    this.status = failure.status;
    this.retryAfterSeconds = failure.retryAfterSeconds;
  }

  /** The request may or may not have taken effect. */
  get uncertain(): boolean {
    return this.status === undefined || this.status >= 500;
  }

  /** Trying again later can succeed with nothing else changed. */
  get transient(): boolean {
    return this.uncertain || this.retryAfterSeconds !== undefined;
  }
}

/** True for a lasting refusal with one of these statuses. A rate limit's 403 is not one. */
export const isRefusal = (error: unknown, ...statuses: number[]): error is GitHubError =>
  error instanceof GitHubError && !error.transient && statuses.includes(error.status ?? 0);

export async function unlessMissing<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (isRefusal(error, 404)) return undefined;
    throw error;
  }
}
