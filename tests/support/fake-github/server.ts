import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { isPermitted } from './permissions.ts';
import type { FakeRepository } from './repository.ts';

export interface Identity {
  login: string;
  type: 'User' | 'Bot';
  readOnly?: boolean;
  permissions?: Record<string, string>;
}

export interface FakeRequest {
  /** The pattern that matched, such as `GET /repos/{owner}/{repo}`. */
  route: string;
  method: string;
  path: string;
  params: Record<string, string>;
  query: URLSearchParams;
  headers: http.IncomingHttpHeaders;
  /** Parsed when it is JSON. */
  body: any;
  raw: Buffer;
  identity: Identity;
  /** On routes with `{owner}` and `{repo}`. */
  repository: FakeRepository;
  server: FakeServer;
  /** It came to `/api/v3`, and is answered as by an older Enterprise Server. */
  isEnterprise: boolean;
  status?: number;
}

class Reply {
  status;
  body;
  headers;

  constructor(status, body, headers) {
    this.status = status;
    this.body = body;
    this.headers = headers;
  }
}

/** For a handler whose answer is not a plain 200. `body` is JSON data or bytes. */
export const reply = (status, body?, headers = {}) => new Reply(status, body, headers);

export function refuse(status, message, errors?): never {
  throw reply(status, { message, errors });
}

/** One page of a list, with GitHub's Link header. `key` wraps the list in an object. */
export function paged({ query, path, server }: FakeRequest, items, key?) {
  const size = Math.min(Number(query.get('per_page') ?? 30), server.maxPageSize);
  const page = Number(query.get('page') ?? 1);
  const slice = items.slice((page - 1) * size, page * size);
  const next = new URLSearchParams({ ...Object.fromEntries(query), page: String(page + 1) }).toString();
  const headers = page * size < items.length ? { link: `<${server.url}${path}?${next}>; rel="next"` } : {};
  return reply(200, key ? { total_count: items.length, [key]: slice } : slice, headers);
}

type Handler = (request: FakeRequest) => unknown;
/** Part of `METHOD /path` or of the route's pattern, or a test of the request. */
type Match = string | RegExp | ((request: FakeRequest) => boolean);
type Interceptor = (request: FakeRequest, proceed: () => Promise<Reply>) => Promise<Reply | undefined>;

function matches(match: Match, request: FakeRequest) {
  if (typeof match === 'function') return match(request);
  const names = [request.route, `${request.method} ${request.path}`];
  return names.some((name) => (typeof match === 'string' ? name.includes(match) : match.test(name)));
}

export class FakeServer {
  url = '';
  /** Lower it to make every list run over several pages. */
  maxPageSize = 100;
  readonly repositories = new Map<string, FakeRepository>();
  readonly tokens = new Map<string, Identity>();
  /** Asked about a token that `tokens` does not hold, such as an App's JWT. */
  readonly authenticators: ((token: string) => Identity | undefined)[] = [];
  /** Every request, in order of arrival. */
  readonly requests: FakeRequest[] = [];
  #routes: { route: string; pattern: RegExp; handler: Handler; anonymous: boolean }[] = [];
  #faults: { match: Match; times: number; intercept: Interceptor }[] = [];
  #server = http.createServer((incoming, outgoing) => void this.#serve(incoming, outgoing));

  /** The requests to repositories that changed something. */
  get writes() {
    return this.requests.filter(
      ({ method, repository, status = 500 }) => method !== 'GET' && repository && status < 300,
    );
  }

  /** `{name}` is one segment and `{name*}` the rest of the path. The route that was added last wins. */
  route(route: string, handler: Handler, { anonymous = false } = {}) {
    const source = route.replaceAll('.', '\\.').replace(/\{(\w+)(\*?)\}/g, (_, name, rest) => {
      return `(?<${name}>${rest ? '.+' : '[^/]+'})`;
    });
    this.#routes.unshift({ route, pattern: new RegExp(`^${source}$`), handler, anonymous });
  }

  /** Stands between the next matching requests and their handler. Returning nothing drops the connection. */
  intercept(match: Match, intercept: Interceptor, times = 1) {
    this.#faults.push({ match, times, intercept });
  }

  /** Answers with an error, and changes nothing. */
  fail(match: Match, status, { message = 'Injected failure', times = 1, headers = {} } = {}) {
    this.intercept(match, async () => reply(status, { message }, headers), times);
  }

  rateLimit(match: Match, { seconds = 0, times = 1 } = {}) {
    const message = 'You have exceeded a secondary rate limit.';
    this.fail(match, 403, { message, times, headers: { 'retry-after': String(seconds) } });
  }

  /** Carries the request out, and then drops the connection or answers with `status`. */
  loseReply(match: Match, { status = 0, times = 1 } = {}) {
    const lose: Interceptor = async (_, proceed) => {
      await proceed();
      return status ? reply(status, { message: 'Server Error' }) : undefined;
    };
    this.intercept(match, lose, times);
  }

  /** Keeps the next matching request waiting until `release()`: before it is carried out or, with `applied`, after. */
  hold(match: Match, { applied = false } = {}) {
    let release!: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    const reached = new Promise<FakeRequest>((resolve) => {
      this.intercept(match, async (request, proceed) => {
        const answer = applied ? await proceed() : undefined;
        resolve(request);
        await released;
        return answer ?? proceed();
      });
    });
    return { reached, release };
  }

  clearFaults() {
    this.#faults = [];
  }

  async listen() {
    await new Promise<void>((resolve) => this.#server.listen(0, '127.0.0.1', resolve));
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  async close() {
    this.#server.closeAllConnections();
    await new Promise((resolve) => this.#server.close(resolve));
  }

  async #serve(incoming: http.IncomingMessage, outgoing: http.ServerResponse) {
    const raw = await buffer(incoming).catch(() => undefined);
    if (!raw) return;
    const { method = 'GET', headers } = incoming;
    const { pathname, searchParams: query } = new URL(incoming.url!, this.url);
    // It also answers at an Enterprise Server's addresses.
    const path = pathname.replace(/^\/api(?:\/v3(?!\/graphql)|(?=\/graphql))/, '');
    const found = this.#routes.find(({ pattern }) => pattern.test(`${method} ${path}`));
    const groups = Object.entries(found?.pattern.exec(`${method} ${path}`)?.groups ?? {});
    const params = Object.fromEntries(groups.map(([name, value]) => [name, decodeURIComponent(value)]));
    const token = headers.authorization?.replace(/^(token|bearer) /i, '') ?? '';
    const request = {
      route: found?.route ?? '',
      method,
      path,
      params,
      query,
      headers,
      raw,
      server: this,
      isEnterprise: path !== pathname,
      body: raw.length && headers['content-type']?.includes('json') ? JSON.parse(raw.toString()) : {},
      identity: this.tokens.get(token) ?? this.authenticators.map((ask) => ask(token)).find(Boolean),
      repository: this.repositories.get(`${params.owner}/${params.repo}`),
    } as FakeRequest;
    this.requests.push(request);

    const proceed = async () => {
      const answer = await this.#answer(request, found);
      request.status = answer.status;
      return answer;
    };
    const fault = this.#faults.find(({ match, times }) => times > 0 && matches(match, request));
    if (fault) fault.times--;
    const answer = await (fault ? fault.intercept(request, proceed) : proceed());
    if (!answer) return void outgoing.destroy();
    request.status ??= answer.status;
    const isBytes = answer.body instanceof Uint8Array || Buffer.isBuffer(answer.body);
    const content = isBytes ? answer.body : (JSON.stringify(answer.body) ?? '');
    outgoing.writeHead(answer.status, {
      'content-type': isBytes ? 'application/octet-stream' : 'application/json; charset=utf-8',
      'content-length': Buffer.byteLength(content),
      ...answer.headers,
    });
    outgoing.end(content);
  }

  async #answer(request: FakeRequest, found) {
    try {
      if (!found) refuse(404, 'Not Found');
      if (!found.anonymous && !request.identity) refuse(401, 'Bad credentials');
      if (request.params.repo && !request.repository) refuse(404, 'Not Found');
      if (request.repository && !isPermitted(request)) refuse(403, 'Resource not accessible by integration');
      const result = await found.handler(request);
      return result instanceof Reply ? result : reply(200, result);
    } catch (error) {
      if (error instanceof Reply) return error;
      console.error(`The fake GitHub failed on ${request.method} ${request.path}`, error);
      return reply(500, { message: String(error) });
    }
  }
}
