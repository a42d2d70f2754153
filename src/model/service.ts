import Anthropic, { APIConnectionError, APIError } from '@anthropic-ai/sdk';
import { z } from 'zod';
import { messageOf } from '../config/errors.ts';
import type { ModelSettings } from '../config/sections/model.ts';
import type { Tokens } from './usage.ts';

export type Request = Pick<Anthropic.MessageCreateParams, 'system' | 'tools' | 'messages' | 'max_tokens'>;

export interface Reply {
  content: Anthropic.ContentBlock[];
  stopReason: string;
  tokens: Tokens;
}

/** `maybeBilled`: the service may have done the work, although no usage came back. */
export type Sent = { reply: Reply } | { failure: string; maybeBilled: boolean };
export type Send = (request: Request, signal: AbortSignal) => Promise<Sent>;

const count = z.number().min(0);
const blockSchema = z.union([
  z.object({ type: z.literal('text'), text: z.string() }),
  z.object({ type: z.literal('tool_use'), id: z.string(), name: z.string(), input: z.looseObject({}) }),
  z.object({ type: z.string().refine((type) => type !== 'text' && type !== 'tool_use') }),
]);
const messageSchema = z.object({
  content: z.array(blockSchema),
  stop_reason: z.string(),
  usage: z.object({
    input_tokens: count,
    output_tokens: count,
    cache_creation_input_tokens: count.nullish(),
    cache_read_input_tokens: count.nullish(),
  }),
});

/** The one model still in service that answers 400 to an effort. */
const TAKES_NO_EFFORT = /claude-haiku-4-5/;
const NOT_A_MESSAGE = 'The model service sent something that is not a Messages API reply. Check the base URL.';
const STATUS_LINES: Record<number, string> = {
  401: 'The model service rejected the API key (401). Check ANTHROPIC_API_KEY.',
  402: 'The model service wants payment (402). Check the billing of the account.',
  403: 'The API key may not make this request (403). Check its permissions.',
  404: 'The model service does not know this model or address (404). Check model.name and the base URL.',
  429: 'The model service is rate limiting this key (429). Try again later, or raise its limits.',
  529: 'The model service is overloaded (529). Try again later.',
};

/** The only module that loads the SDK. */
export function connect(settings: ModelSettings, apiKey: string, baseURL: string): Send {
  const timeout = Math.ceil(settings.timeoutSeconds * 1000);
  const client = new Anthropic({
    apiKey,
    baseURL,
    maxRetries: settings.retries,
    // Our own deadline comes first: the SDK would repeat a request that timed out, and each try may be billed.
    timeout: timeout + 60_000,
    logLevel: 'off',
    openTelemetry: false,
  });
  return async (request, signal) => {
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), timeout);
    try {
      const message = await client.messages.create(
        {
          ...request,
          model: settings.name,
          ...(!TAKES_NO_EFFORT.test(settings.name) && { output_config: { effort: settings.effort } }),
          cache_control: { type: 'ephemeral' },
        },
        { signal: AbortSignal.any([signal, deadline.signal]) },
      );
      return readMessage(message);
    } catch (error) {
      if (!deadline.signal.aborted) return describeFailure(error, baseURL);
      const failure = `The model service did not reply within ${settings.timeoutSeconds} s. Try again, or raise model.timeoutSeconds.`;
      return { failure, maybeBilled: true };
    } finally {
      clearTimeout(timer);
    }
  };
}

function readMessage(message: Anthropic.Message): Sent {
  const parsed = messageSchema.safeParse(message);
  if (!parsed.success) return { failure: NOT_A_MESSAGE, maybeBilled: true };
  const { usage, stop_reason: stopReason } = parsed.data;
  const tokens = {
    inputTokens: usage.input_tokens,
    cacheWriteTokens: usage.cache_creation_input_tokens ?? 0,
    cacheReadTokens: usage.cache_read_input_tokens ?? 0,
    outputTokens: usage.output_tokens,
  };
  return { reply: { content: message.content, stopReason, tokens } };
}

function describeFailure(error: unknown, baseURL: string): Sent {
  if (error instanceof APIError && typeof error.status === 'number') {
    const line = `The model service answered ${error.status}: ${error.apiMessage ?? 'no reason given.'}`;
    return { failure: STATUS_LINES[error.status] ?? line, maybeBilled: false };
  }
  const failure =
    error instanceof APIConnectionError
      ? `Cannot reach the model service at ${new URL(baseURL).host}. Check the network and the base URL.`
      : `The request to the model service failed: ${messageOf(error)}`;
  return { failure, maybeBilled: true };
}
