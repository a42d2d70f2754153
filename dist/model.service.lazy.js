import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  APIConnectionError,
  APIError,
  Anthropic
} from "./vendor.anthropic-ai.sdk.2.js";
import "./vendor.anthropic-ai.sdk.3.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  messageOf
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/model/service.ts
var count = external_exports.number().min(0);
var blockSchema = external_exports.union([
  external_exports.object({ type: external_exports.literal("text"), text: external_exports.string() }),
  external_exports.object({ type: external_exports.literal("tool_use"), id: external_exports.string(), name: external_exports.string(), input: external_exports.looseObject({}) }),
  external_exports.object({ type: external_exports.string().refine((type) => type !== "text" && type !== "tool_use") })
]);
var messageSchema = external_exports.object({
  content: external_exports.array(blockSchema),
  stop_reason: external_exports.string(),
  usage: external_exports.object({
    input_tokens: count,
    output_tokens: count,
    cache_creation_input_tokens: count.nullish(),
    cache_read_input_tokens: count.nullish()
  })
});
var TAKES_NO_EFFORT = /claude-haiku-4-5/;
var NOT_A_MESSAGE = "The model service sent something that is not a Messages API reply. Check the base URL.";
var STATUS_LINES = {
  401: "The model service rejected the API key (401). Check ANTHROPIC_API_KEY.",
  402: "The model service wants payment (402). Check the billing of the account.",
  403: "The API key may not make this request (403). Check its permissions.",
  404: "The model service does not know this model or address (404). Check model.name and the base URL.",
  429: "The model service is rate limiting this key (429). Try again later, or raise its limits.",
  529: "The model service is overloaded (529). Try again later."
};
function connect(settings, apiKey, baseURL) {
  const timeout = Math.ceil(settings.timeoutSeconds * 1e3);
  const client = new Anthropic({
    apiKey,
    baseURL,
    maxRetries: settings.retries,
    // Our own deadline comes first: the SDK would repeat a request that timed out, and each try may be billed.
    timeout: timeout + 6e4,
    logLevel: "off",
    openTelemetry: false
  });
  return async (request, signal) => {
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), timeout);
    try {
      const message = await client.messages.create(
        {
          ...request,
          model: settings.name,
          ...!TAKES_NO_EFFORT.test(settings.name) && { output_config: { effort: settings.effort } },
          cache_control: { type: "ephemeral" }
        },
        { signal: AbortSignal.any([signal, deadline.signal]) }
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
__name(connect, "connect");
function readMessage(message) {
  const parsed = messageSchema.safeParse(message);
  if (!parsed.success) return { failure: NOT_A_MESSAGE, maybeBilled: true };
  const { usage, stop_reason: stopReason } = parsed.data;
  const tokens = {
    inputTokens: usage.input_tokens,
    cacheWriteTokens: usage.cache_creation_input_tokens ?? 0,
    cacheReadTokens: usage.cache_read_input_tokens ?? 0,
    outputTokens: usage.output_tokens
  };
  return { reply: { content: message.content, stopReason, tokens } };
}
__name(readMessage, "readMessage");
function describeFailure(error, baseURL) {
  if (error instanceof APIError && typeof error.status === "number") {
    const line = `The model service answered ${error.status}: ${error.apiMessage ?? "no reason given."}`;
    return { failure: STATUS_LINES[error.status] ?? line, maybeBilled: false };
  }
  const failure = error instanceof APIConnectionError ? `Cannot reach the model service at ${new URL(baseURL).host}. Check the network and the base URL.` : `The request to the model service failed: ${messageOf(error)}`;
  return { failure, maybeBilled: true };
}
__name(describeFailure, "describeFailure");
export {
  connect
};
