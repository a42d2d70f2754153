import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { describeIssues, SetupError } from '../config/errors.ts';
import { silentProgress, type Progress } from '../runtime/progress.ts';
import { GitHubError } from './errors.ts';

export const API_VERSION = '2022-11-28';

const TRIES = 3;
const PAGE_SIZE = 100;
const MAX_PAGES = 100;
const REQUEST_MS = 60_000;
const DOWNLOAD_MS = 600_000;

export type Parameters = Record<string, unknown>;

interface Reply {
  status: number;
  headers: Record<string, string | number | undefined>;
  data: unknown;
}

/** The part of Octokit that we use. The clients of @actions/github and Probot both have it. */
export interface Requester {
  request(route: string, parameters?: Parameters): Promise<Reply>;
}

export interface ApiOptions {
  /** The longest rate limit to sit out, 60 by default. */
  maxWaitSeconds?: number;
  /** The pause before the first retry, which then doubles. */
  retryDelayMs?: number;
  progress?: Progress;
  /** Once it aborts, nothing more is sent. */
  signal?: AbortSignal;
}

interface RequestOptions {
  /** A POST that does no harm when it is sent twice. */
  repeatable?: boolean;
}

/** Validated requests to GitHub's REST API. Routes are Octokit's: `GET /repos/{owner}/{repo}/pulls`. */
export class GitHubApi {
  readonly #octokit: Requester;
  readonly #options: Required<Omit<ApiOptions, 'signal'>>;
  readonly #signal: AbortSignal | undefined;
  readonly #defaults: Parameters;

  /** `defaults` fill the placeholders of the routes that have them. */
  constructor(octokit: Requester, options: ApiOptions = {}, defaults: Parameters = {}) {
    const { maxWaitSeconds = 60, retryDelayMs = 1000, progress = silentProgress } = options;
    this.#octokit = octokit;
    this.#options = { maxWaitSeconds, retryDelayMs, progress };
    this.#signal = options.signal;
    this.#defaults = defaults;
  }

  /** Throws `GitHubError`. A POST that may have taken effect is never sent again, unless it is `repeatable`. */
  async request<T>(route: string, parameters: Parameters, schema: z.ZodType<T>, options?: RequestOptions): Promise<T> {
    return validate(route, schema, (await this.#send(route, parameters, options)).data);
  }

  /** Every item of a paged list. `key` names the list when the reply wraps it in an object. */
  async list<T>(route: string, parameters: Parameters, item: z.ZodType<T>, key?: string): Promise<T[]> {
    const items: T[] = [];
    for await (const page of this.pages(route, parameters, item, key)) items.push(...page);
    return items;
  }

  /** A list page by page, for callers that stop early. Follows both numbered pages and cursors. */
  async *pages<T>(route: string, parameters: Parameters, item: z.ZodType<T>, key?: string): AsyncGenerator<T[]> {
    let position: Parameters = {};
    for (let count = 0; count < MAX_PAGES; count++) {
      const { data, headers } = await this.#send(route, { per_page: PAGE_SIZE, ...parameters, ...position });
      yield validate(route, z.array(item), key ? (data as Parameters | null)?.[key] : data);
      const next = /<([^>]+)>;\s*rel="next"/.exec(String(headers.link))?.[1];
      if (!next) return;
      // Only the query is taken, so the token never follows a link to another host.
      position = Object.fromEntries(new URL(next).searchParams);
    }
    throw new SetupError(`Cannot read all of ${route}.`, {
      reason: `The list has more than ${MAX_PAGES} pages.`,
      remedy: 'Restitch does not act on part of a list. Use a fresh pull request or run.',
    });
  }

  /** A download, as it arrives. Leaving the loop early ends it. */
  async *download(route: string, parameters: Parameters): AsyncGenerator<Uint8Array> {
    const { data } = await this.#send(route, parameters, { stream: true });
    try {
      yield* data as AsyncIterable<Uint8Array>;
    } catch (cause) {
      throw new GitHubError(route, cause);
    }
  }

  async #send(
    route: string,
    parameters: Parameters,
    { repeatable = !route.startsWith('POST '), stream = false }: RequestOptions & { stream?: boolean } = {},
  ): Promise<Reply> {
    const defaults = Object.entries(this.#defaults).filter(([name]) => route.includes(`{${name}}`));
    const all = { ...Object.fromEntries(defaults), ...parameters };
    for (let attempt = 1; ; attempt++) {
      this.#signal?.throwIfAborted();
      try {
        return await this.#octokit.request(route, {
          ...all,
          headers: { 'x-github-api-version': API_VERSION, ...(parameters.headers as Parameters | undefined) },
          request: {
            retries: 0,
            parseSuccessResponseBody: !stream,
            signal: AbortSignal.timeout(stream ? DOWNLOAD_MS : REQUEST_MS),
          },
        });
      } catch (cause) {
        const request = route.replace(/\{(\w+)\}/g, (_, name: string) => String(all[name]));
        const error = new GitHubError(request, cause);
        if (attempt === TRIES || (error.uncertain && !repeatable) || !(await this.pauseAfter(error, attempt))) {
          throw error;
        }
      }
    }
  }

  /** Waits until another try makes sense. False, at once, when it does not. */
  async pauseAfter(error: GitHubError, attempt: number): Promise<boolean> {
    const { maxWaitSeconds, retryDelayMs, progress } = this.#options;
    const seconds = error.retryAfterSeconds;
    if (seconds === undefined ? !error.uncertain : !(seconds <= maxWaitSeconds)) return false;
    const pause = seconds === undefined ? retryDelayMs * 2 ** (attempt - 1) : seconds * 1000;
    progress.info(`${error.message} Trying again in ${Math.ceil(pause / 1000)} s.`);
    await sleep(pause);
    return true;
  }
}

function validate<T>(route: string, schema: z.ZodType<T>, data: unknown): T {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  throw new SetupError(`Cannot understand GitHub's answer to ${route}.`, {
    reason: describeIssues(parsed.error),
    remedy: `Check that the API address is GitHub's, and that it serves API version ${API_VERSION}.`,
  });
}
