// A scripted stand-in for the Messages API, on loopback.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { ANSWER_TOOL } from '../../src/model/tool.ts';
import { blocksOf, faultsOf, historyOf } from './messages-rules.ts';

const API_KEY = 'sk-ant-scripted-server-key';
const ERROR_TYPES = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

type Message = { kind: 'message'; content: any[]; stopReason: string; outputTokens?: number };
export type Reply = Message | { kind: 'http'; status: number; body: unknown } | { kind: 'hang' };

export interface MessagesRequest {
  body: any;
  headers: http.IncomingHttpHeaders;
  /** 0 for the first request of a job. */
  turn: number;
  system: string;
  /** The first user message. */
  prompt: string;
  toolNames: string[];
  /** The results that this request adds to the conversation. */
  results: { text: string; isError: boolean }[];
  /** Why the server refused it, if it did. */
  refused?: string;
}

export type Script = Reply[] | ((request: MessagesRequest) => Reply | Promise<Reply>);

export function toolCall(name: string, input: object = {}): Message {
  return { kind: 'message', content: [{ type: 'tool_use', name, input }], stopReason: 'tool_use' };
}

/** The final answer of a job. */
export function answer(value: unknown): Message {
  return toolCall(ANSWER_TOOL, { answer: value });
}

export function text(words: string): Message {
  return { kind: 'message', content: [{ type: 'text', text: words }], stopReason: 'end_turn' };
}

/** Several calls, or text and calls, in one reply. */
export function together(...replies: Message[]): Message {
  return { kind: 'message', content: replies.flatMap(({ content }) => content), stopReason: 'tool_use' };
}

export function refusal(): Message {
  return { kind: 'message', content: [], stopReason: 'refusal' };
}

/** A reply that used all of `max_tokens`. */
export function cutOff(start: Message = text('The element is')): Message {
  return { ...start, outputTokens: Infinity };
}

/** The SDK retries 429 and 5xx, and each try takes a reply from a list. */
export function httpError(status: number, message = 'Scripted failure'): Reply {
  return {
    kind: 'http',
    status,
    body: { type: 'error', error: { type: ERROR_TYPES[status] ?? 'api_error', message } },
  };
}

export function hang(): Reply {
  return { kind: 'hang' };
}

export async function startMessagesServer(script: Script) {
  const requests: MessagesRequest[] = [];
  const issued = new Map<string, { thinking: string; history: string }>();
  const cached = new Set<string>();
  let next = 0;

  async function replyTo(incoming: http.IncomingMessage, request: MessagesRequest): Promise<Reply> {
    const refuse = (status: number, why: string) => httpError(status, (request.refused = why));
    if (incoming.method !== 'POST' || !incoming.url?.endsWith('/v1/messages')) return refuse(404, 'Not found');
    if (incoming.headers.authorization !== `Bearer ${API_KEY}`) return refuse(401, 'Invalid API key');
    if (!incoming.headers['anthropic-version']) return refuse(400, 'anthropic-version: header is required');
    const [fault] = faultsOf(request.body, issued);
    if (fault) return refuse(400, fault);
    const reply = Array.isArray(script) ? script[next++] : await script(request);
    return reply ?? refuse(400, 'The script has no reply left');
  }

  function messageFor(body, reply: Message) {
    const thinking = { type: 'thinking', thinking: 'Considering the page.', signature: randomUUID() };
    issued.set(thinking.signature, { thinking: thinking.thinking, history: historyOf(body) });
    const blocks = reply.content.map((block) =>
      block.type === 'tool_use' ? { ...block, id: `toolu_${randomUUID()}`, caller: { type: 'direct' } } : block,
    );
    const content = blocks.length ? [thinking, ...blocks] : [];
    const wanted = reply.outputTokens ?? tokensOf(content);
    return {
      id: `msg_${randomUUID()}`,
      type: 'message',
      role: 'assistant',
      model: body.model,
      content,
      stop_reason: wanted > body.max_tokens ? 'max_tokens' : reply.stopReason,
      stop_sequence: null,
      usage: { ...inputUsage(body, cached), output_tokens: Math.min(wanted, body.max_tokens) },
    };
  }

  async function handle(incoming: http.IncomingMessage, response: http.ServerResponse) {
    let reply: Reply;
    try {
      const request = readRequest(await json(incoming), incoming.headers);
      requests.push(request);
      reply = await replyTo(incoming, request);
      if (reply.kind === 'message') reply = { kind: 'http', status: 200, body: messageFor(request.body, reply) };
    } catch (error) {
      reply = httpError(400, `The scripted server failed: ${String(error)}`);
    }
    if (reply.kind !== 'http') return;
    response.writeHead(reply.status, { 'content-type': 'application/json', 'retry-after-ms': '1' });
    response.end(JSON.stringify(reply.body));
  }

  const server = http.createServer((incoming, response) => void handle(incoming, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    env: { ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: url },
    requests,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

export type MessagesServer = Awaited<ReturnType<typeof startMessagesServer>>;

function textOf(content): string {
  return blocksOf(content)
    .flatMap((block) => block.text ?? [])
    .join('\n');
}

function readRequest(body, headers): MessagesRequest {
  const messages = body.messages ?? [];
  return {
    body,
    headers,
    turn: messages.filter(({ role }) => role === 'assistant').length,
    system: textOf(body.system),
    prompt: textOf(messages[0]?.content),
    toolNames: (body.tools ?? []).map(({ name }) => name),
    results: blocksOf(messages.at(-1)?.content)
      .filter(({ type }) => type === 'tool_result')
      .map((block) => ({ text: textOf(block.content), isError: block.is_error ?? false })),
  };
}

/** Four characters to a token, and about 1,500 tokens for an image. */
function tokensOf(value): number {
  return Math.ceil(JSON.stringify(value, (_, item) => (item?.type === 'image' ? 'x'.repeat(6000) : item)).length / 4);
}

/** The longest prefix that an earlier request marked is read from the cache; the rest, up to the last mark, is written. */
function inputUsage(body, cached: Set<string>) {
  const lengths = Array.from({ length: body.messages.length + 1 }, (_, length) => length);
  const size = (length?: number) =>
    length === undefined ? 0 : tokensOf([body.system, body.tools, body.messages.slice(0, length)]);
  const marks = [
    ...(blocksOf(body.system).some((block) => block.cache_control) ? [0] : []),
    ...(body.cache_control ? [body.messages.length] : []),
  ];
  const read = size(
    lengths.findLast((length) => length <= (marks.at(-1) ?? -1) && cached.has(historyOf(body, length))),
  );
  const written = size(marks.at(-1)) - read;
  for (const mark of marks) cached.add(historyOf(body, mark));
  return {
    input_tokens: size(body.messages.length) - read - written + 3,
    cache_creation_input_tokens: marks.length ? written : null,
    cache_read_input_tokens: marks.length ? read : null,
  };
}
